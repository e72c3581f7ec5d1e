#pragma once

#include "compute/core/image.h"
#include "compute/measure/placement.h"

// Which pixels a region holds: those whose centres lie strictly within it.
namespace skybeam::measure {

/// The pixels of one row from `first` up to, but without, `end`.
struct Stripe {
    int y = 0;
    int first = 0;
    int end = 0;
};

/// In the order of the rows. A spot holds its own pixel, and a line none.
std::vector<Stripe> stripesOf(const Placed& placed, int width, int height);

/// The pixels that the excluded regions hold; empty if there is no such region.
Image<std::uint8_t> excludedPixels(const Regions& regions, const Grid& grid);
std::vector<Stripe> without(const std::vector<Stripe>& stripes, const Image<std::uint8_t>& excluded);

/// Sets the pixels of the regions to 1, and then those of the excluded ones to 0. It throws an InputError for a region
/// that holds no pixels by its shape, or whose coordinates the grid lacks.
void addToMask(Image<std::uint8_t>& mask, const Regions& regions, const Grid& grid, const FilePosition& where);

} // namespace skybeam::measure
