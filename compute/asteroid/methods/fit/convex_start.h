#pragma once

#include "compute/asteroid/methods/fit/pole_scan.h"

namespace skybeam::asteroid {

struct ConvexStart {
    std::vector<Problem> starts; ///< Best first.
    std::size_t possibleCount = 0;
    bool isEnough = false; ///< No fit of a surface with hollows could improve on them.
};

/// The solutions of a convex inversion, as starts for a reconstruction. There are none unless the problem has
/// enough lightcurves, no echoes, and one component with a plain spin.
ConvexStart convexStartFor(const Problem& problem, const ScanParams& scan, const JobContext& job);

} // namespace skybeam::asteroid
