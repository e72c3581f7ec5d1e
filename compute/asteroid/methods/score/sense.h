#pragma once

#include "compute/asteroid/methods/score/result.h"

// Checks of a model that its reduced chi-square does not make.
namespace skybeam::asteroid {

struct EchoScore {
    double chi2 = 0;
    double count = 0;
    double excess = 0; ///< Of chi-square over what noise would give, under the weights and the masks.
    double power = 0;  ///< The same for no model at all; 0 for a lightcurve.

    [[nodiscard]] double reduced() const { return count > 0 ? chi2 / count : 0; }
};

/// Of each set, over the pixels in which the data or the model stand out of the noise, and over all points of a
/// lightcurve. Empty sky would dilute any misfit.
std::vector<EchoScore> echoScores(const Result& result);

/// What an optical image should count for beside other data. Its misfit is mostly that of the point-spread function,
/// and so repeats in all the pixels that this covers. It is 1 for an image that is met to its noise.
double trustInImage(const Frame& frame, const FrameScore& score);

/// The least and the greatest latitude on the body from which a set sees it.
std::pair<double, double> subObserverLatitudesDeg(const Problem& problem, const DataSet& set);

/// Whether the frame's sdev is a measured one, and not the 1 km² that stands in for it.
inline bool hasRadarScale(const DataSet& set, const Frame& frame) {
    return set.isRadar() && frame.sdevKm2 != 1;
}

/// Reasons to distrust the model: a spin far from the principal axis, outlying calibrations, and sets that it misses.
std::vector<Message> doubtsAbout(const Result& result);

} // namespace skybeam::asteroid
