#pragma once

#include "compute/asteroid/result.h"

namespace skybeam::asteroid {

/// A model with one pole, after a short fit to coarse data.
struct PoleTrial {
    Problem problem; ///< Coarse.
    double objective = 0;

    /// Ecliptic.
    [[nodiscard]] Vec3 pole() const { return eulerMatrix(radPerDeg * valuesOf(problem.model.spin.anglesDeg)).z; }
};

inline Vec3 poleToward(double lambdaDeg, double betaDeg) {
    return eulerMatrix(radPerDeg * Vec3{lambdaDeg + 90, 90 - betaDeg, 0}).z;
}

inline constexpr int scannedPoles = 40;

/// Tries the model's own pole and so many others, spread evenly over the sky, each with an ellipsoid whose axes and
/// phase are fitted. The trials come best first. The best few are refined with their poles free.
std::vector<PoleTrial> scanPoles(const Problem& problem, const Device& device, const JobContext& job);

/// The objective of the nearest trial, over ecliptic longitude and latitude.
Picture poleMap(const std::vector<PoleTrial>& trials);

} // namespace skybeam::asteroid
