#pragma once

#include "compute/asteroid/jobs/common.h"

// SHAPE's actions `orbit` and `map`, which are jobs of their own too.
namespace skybeam::asteroid {

Report runOrbit(const Setup& setup, jobs::Run& run);
jobs::Panel orbitPanel();

Report runMap(const Setup& setup, jobs::Run& run);
jobs::Panel mapPanel();

} // namespace skybeam::asteroid
