#pragma once

#include "compute/asteroid/model/model.h"

namespace skybeam::asteroid {

/// How the body has turned since the spin state's epoch.
struct Turn {
    Mat3 sinceEpoch; ///< Times the Euler matrix of the epoch, it takes ecliptic to body coordinates.
    Vec3 radPerDay;  ///< Along the body's axes.
};

/// For times in any order.
std::vector<Turn> turnsAt(const Spin& spin, const std::vector<double>& jds);

/// The inverse of `eulerMatrix`, wrapped.
Vec3 eulerAnglesDeg(const Mat3& rotation);

/// Ecliptic, at the epoch.
Vec3 poleOf(const Spin& spin);

/// The same rotation about the positive pole. A spin about −z becomes that of the body turned over about its x axis.
Spin withPositiveRate(Spin spin);

/// From the ecliptic to the body.
Mat3 orientationAt(const Spin& spin, double jd);

} // namespace skybeam::asteroid
