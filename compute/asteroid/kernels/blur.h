#pragma once

#include "compute/asteroid/kernels/echo_map.h"

// The CPU's convolution of an optical image with its point-spread function. The canvas covers the whole frame.
namespace skybeam::asteroid {

void blur(const FrameLayout& frame, const Scene& scene, Canvas& canvas);

/// From the derivatives with respect to the blurred cells, those with respect to the sharp ones.
void blurSlopesBack(const FrameLayout& frame, const Scene& scene, Canvas& canvas);

} // namespace skybeam::asteroid
