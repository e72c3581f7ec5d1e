#pragma once

#include "compute/core/job.h"
#include "compute/measure/grid.h"

namespace skybeam::measure {

struct Contour {
    double level = 0;
    std::vector<std::array<Point, 2>> pieces; ///< In pixels, each within one square of four pixels' centres.
};

/// By marching squares. With `map`, the pieces are in the pixels of another grid. It throws an InputError beyond
/// `mostPieces`, as for a level within the noise of a large picture.
std::vector<Contour> contoursOf(const Image<float>& pixels, const std::vector<double>& levels, std::size_t mostPieces,
                                const PixelMap& map = {}, const JobContext& job = {});

} // namespace skybeam::measure
