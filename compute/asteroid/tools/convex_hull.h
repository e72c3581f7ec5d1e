#pragma once

#include "compute/asteroid/model/mesh.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

/// The points must not lie in one plane. The mesh keeps only those that are its corners.
Mesh convexHull(const std::vector<Vec3>& points, const JobContext& job);

} // namespace skybeam::asteroid
