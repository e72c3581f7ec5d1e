#pragma once

#include "compute/radio/data/observation.h"
#include "compute/radio/params.h"

namespace skybeam::radio {

/// Each sample's weight in the image. Empty for natural weighting without a taper: the data's own weights then serve.
///
/// With G the sum of the weights W in a sample's uv cell, uniform weighting gives W / G, and Briggs weighting
/// W / (1 + G f^2) with f^2 = (5 * 10^-R)^2 sum(W) / sum(G^2). The cells are those of the unpadded image.
std::vector<double> imagingWeights(const Samples& samples, const ImagingParams& imaging, const JobContext& job);

/// The number of samples whose fringes the pixels are too coarse for.
std::int64_t countUndersampled(const Samples& samples, const ImagingParams& imaging);

/// About 2.5 pixels to half the finest fringe, rounded down to two digits.
double proposeCellArcsec(const Samples& samples);
/// A power of two that holds twice the largest structure that the short baselines see, within 256 to 1024.
int proposeSizePx(const Samples& samples, double cellArcsec);

} // namespace skybeam::radio
