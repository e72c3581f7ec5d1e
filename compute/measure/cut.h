#pragma once

#include "compute/measure/placement.h"

namespace skybeam::measure {

/// A picture's values along a line.
struct Cut {
    std::vector<double> distances;
    std::vector<double> values; ///< NaN outside the picture and beside pixels without data.
    std::string unit;           ///< Of the distances: that of the grid's metric, or else pixels.
};

/// Interpolated linearly, at even steps of at most a pixel. A projection is averaged over its width, which lies to the
/// left of its line, as in DS9.
Cut cutAlong(const Placed& line, const Image<float>& pixels, const Grid& grid);

/// On the sky it follows the great circle. It is in the unit of a cut, and NaN for a pixel off the sky.
double distanceBetween(const Grid& grid, Point from, Point to);
std::string distanceUnitOf(const Grid& grid);

} // namespace skybeam::measure
