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

} // namespace skybeam::asteroid
