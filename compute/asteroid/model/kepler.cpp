#include "compute/asteroid/model/kepler.h"

#include "compute/asteroid/model/sightline.h"
#include "compute/core/constants.h"

#include <array>
#include <limits>

namespace skybeam::asteroid {
namespace {

/// Stumpff's functions c0 to c3, which turn the sines of an ellipse into the hyperbolic ones without a break.
std::array<double, 4> stumpff(double z) {
    if (std::abs(z) > 0.01) {
        const double root = std::sqrt(std::abs(z));
        const double c0 = z > 0 ? std::cos(root) : std::cosh(root);
        const double c1 = (z > 0 ? std::sin(root) : std::sinh(root)) / root;
        return {c0, c1, (1 - c0) / z, (1 - c1) / z};
    }
    const double c2 = (1 - z / 12 * (1 - z / 30 * (1 - z / 56 * (1 - z / 90)))) / 2;
    const double c3 = (1 - z / 20 * (1 - z / 42 * (1 - z / 72 * (1 - z / 110)))) / 6;
    return {1 - z * c2, 1 - z * c3, c2, c3};
}

} // namespace

double KeplerOrbit::periodDays() const {
    if (eccentricity >= 1) return std::numeric_limits<double>::infinity();
    return twoPi * std::sqrt(std::pow(pericentreKm / (1 - eccentricity), 3) / gmKm3PerDay2);
}

OrbitState KeplerOrbit::at(double jd) const {
    constexpr int halvings = 100;
    const double gm = gmKm3PerDay2;
    const double days = std::remainder(jd - pericentreJd, periodDays());
    const double binding = gm * (1 - eccentricity) / pericentreKm;
    // The time rises with the universal anomaly at the rate of the distance, which is never below the pericentre's.
    double low = 0;
    double high = std::abs(days) / pericentreKm;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        const auto c = stumpff(binding * middle * middle);
        (middle * (pericentreKm * c[1] + gm * middle * middle * c[3]) < std::abs(days) ? low : high) = middle;
    }
    const double anomaly = std::copysign(low, days);
    const auto c = stumpff(binding * anomaly * anomaly);
    const double momentum = std::sqrt(gm * pericentreKm * (1 + eccentricity));
    const Vec3 km{pericentreKm - gm * anomaly * anomaly * c[2], momentum * anomaly * c[1], 0};
    const Mat3 equatorialAxes{eclipticOf({{}, 0, 0, 1}), eclipticOf({{}, 90, 0, 1}), eclipticOf({{}, 0, 90, 1})};
    const Mat3 toEcliptic = transposed(eulerMatrix(radPerDeg * anglesDeg) * equatorialAxes);
    return {toEcliptic * km, toEcliptic * (1 / norm(km) * Vec3{-gm * anomaly * c[1], momentum * c[0], 0})};
}

} // namespace skybeam::asteroid
