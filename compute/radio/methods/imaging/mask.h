#pragma once

#include "compute/measure/grid.h"
#include "compute/measure/region.h"
#include "compute/radio/model/setup.h"

namespace skybeam::radio {

/// The image's pixels, along the axes east and north in arcseconds, and on the sky.
measure::Grid gridOf(const ImagingParams& imaging, const Description& facts);

/// The setup's boxes as regions: those of a list of corners lie along the axes of `gridOf`. Bad text is an InputError.
measure::Regions cleanRegions(const Setup& setup, const JobContext& job = {});
/// The way back. Upright boxes alone become a list of corners, to the nearest pixel, and any others the words of DS9.
std::string boxesText(const measure::Regions& regions, const ImagingParams& imaging, const Description& facts);

/// Not zero where the setup's boxes or its mask let CLEAN look; everywhere if it has neither. A mask with sky
/// coordinates is laid on the image by those, and an excluded region is taken out of all. Throws an InputError if no
/// pixel is left.
Image<std::uint8_t> cleanMask(const Setup& setup, const Description& facts);

} // namespace skybeam::radio
