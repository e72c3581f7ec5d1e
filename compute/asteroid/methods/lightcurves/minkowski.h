#pragma once

#include "compute/asteroid/model/mesh.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

/// The convex polyhedron whose faces have these unit normals and areas, which Minkowski showed to be unique. The areas
/// are first changed as little as will close the surface. The normals must cover the sphere, and have no symmetry that
/// would make four faces meet in a corner.
Mesh solveMinkowski(const std::vector<Vec3>& normals, std::vector<double> areas, const JobContext& job);

/// The distances of that polyhedron's faces from a point within it, for each of several sets of areas. All but the
/// first set must lie near that one, since they are solved to first order in the difference.
std::vector<std::vector<double>> minkowskiHeights(const std::vector<Vec3>& normals,
                                                  std::vector<std::vector<double>> areaSets, const JobContext& job);

} // namespace skybeam::asteroid
