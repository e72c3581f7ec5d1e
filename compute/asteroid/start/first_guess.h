#pragma once

#include "compute/asteroid/observations/observations.h"

#include <optional>

// Rough measures of a body, straight from its data.
namespace skybeam::asteroid {

/// Of one frame, in its cells from 0.
struct Blob {
    double firstRow = 0, lastRow = 0, firstColumn = 0, lastColumn = 0; ///< Between which nearly all of the signal lies.
};
/// Nothing if no signal stands out of the noise, which must have the mean 0 and the variance 1.
std::optional<Blob> findBlob(const Image<float>& sigmas);

/// The median and a robust standard deviation of the pixels at the frame's rim.
std::pair<double, double> noiseOf(const Image<float>& frame);

/// Each is nothing if the data do not show it.
std::optional<double> periodFromLightcurvesH(const Observations& observations);
std::optional<double> elongationFromLightcurves(const Observations& observations);
/// From the depth of echoes and the width of optical images.
std::optional<double> diameterFromFramesKm(const Observations& observations);
/// The diameter times the spin in radians a day, from the bandwidth of echoes, as if seen from the equator.
std::optional<double> breadthKmRadPerDay(const Observations& observations);

} // namespace skybeam::asteroid
