#pragma once

#include "compute/asteroid/model/scene.h"
#include "compute/device/work.h"

namespace skybeam::asteroid {

/// Of one evaluation, without any round trip to the GPU.
Cost costOf(const Scene& scene, bool keepImages, bool hasGradient);

} // namespace skybeam::asteroid
