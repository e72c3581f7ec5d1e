#pragma once

#include "compute/asteroid/model/observations.h"

#include <optional>

// Rough measures of a body, straight from its data.
namespace skybeam::asteroid {

/// Of one frame, in its cells from 0.
struct Blob {
    double firstRow = 0, lastRow = 0, firstColumn = 0, lastColumn = 0; ///< Between which nearly all of the signal lies.
};
/// Nothing if no signal stands out of the noise, which must have the mean 0 and the variance 1.
std::optional<Blob> findBlob(const Image<float>& sigmas);

/// The body in an optical image, in its pixels from 0.
struct Disc {
    double column = 0, row = 0;
    double diameter = 0;  ///< Of the area above half the peak, which blurring hardly changes.
    double haloShare = 0; ///< Of the light, beyond one and a half radii.
};
std::optional<Disc> findDisc(const Image<float>& sigmas);

struct Noise {
    double mean = 0;
    double deviation = 0;
    double count = 0;
};
/// Of the pixels at the frame's rim, without those that stand far out.
Noise noiseOf(const Image<float>& frame);

/// Each is nothing if the data do not show it.
std::optional<double> elongationFromLightcurves(const Observations& observations);
/// From the longest chord or else from the depth of echoes and the width of optical images.
std::optional<double> diameterFromFramesKm(const Observations& observations);
/// The diameter times the spin in radians a day, from the bandwidth of echoes, as if seen from the equator.
std::optional<double> breadthKmRadPerDay(const Observations& observations);

} // namespace skybeam::asteroid
