#pragma once

#include "compute/radio/methods/calibration/closures.h"

namespace skybeam::radio {

/// Averaged visibilities, as the terms of closure quantities.
struct ClosureData {
    std::vector<Uvw> uvw;
    std::vector<Complex> values;
    double fluxJy = 0; ///< The image's if that is known, and otherwise the whole source's.
    bool isFluxKnown = false;
    double siteWavelengths = 0; ///< Baselines up to this length see `fluxJy`, whatever the image's flux.
    std::vector<std::vector<ClosureGroup::Link>> groups; ///< Their links follow each other in the lists above.
};

struct RegularisedImage {
    Image<double> modelJy;
    double phaseMisfit = 0;     ///< Chi-square for each independent closure phase.
    double amplitudeMisfit = 0; ///< The same for each amplitude, with the gains that suit it.
};

/// Minimises chi-square plus the image's entropy against a round Gaussian, its total variation and the square of that.
/// The image is positive and lies about the centre of the field.
RegularisedImage regularisedImage(const ClosureData& data, const fourier::Field& field, double priorRad,
                                  JobContext& job, const std::function<void(const Image<double>&)>& watch);

} // namespace skybeam::radio
