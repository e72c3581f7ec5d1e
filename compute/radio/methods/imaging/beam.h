#pragma once

#include "compute/radio/methods/imaging/visibilities.h"

#include <optional>

namespace skybeam::radio {

/// A Gaussian's full widths at half maximum.
struct Beam {
    double majorArcsec = 0;
    double minorArcsec = 0;
    double angleDeg = 0; ///< Of the major axis, from north through east.
};

/// The Gaussian that best fits the dirty beam's main lobe. The lobe is sampled on pixels of its own, so the fit does
/// not depend on the image's cell. Nothing if the baselines do not close a lobe, as when they lie on one line.
std::optional<Beam> fitBeam(Span<const Uvw> uvw, Span<const double> weights, const JobContext& job);

/// The beam on a square of odd size, as far as it matters within an image of this width.
Image<double> stampOf(const Beam& beam, double cellArcsec, int imageWidth);

/// The residual plus the model convolved with the beam.
Image<double> restore(const Image<double>& model, const Image<double>& residual, const Beam& beam, double cellArcsec);

/// The dirty beam without w, which is the same at every pixel, as CLEAN needs it for this field.
Image<float> cleanBeamOf(const Visibilities& data, const fourier::Field& imageField, const Device& device,
                         const JobContext& job);

} // namespace skybeam::radio
