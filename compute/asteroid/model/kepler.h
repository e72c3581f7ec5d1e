#pragma once

#include "compute/core/vec3.h"

namespace skybeam::asteroid {

/// Newton's constant in km³ / (kg day²), as SHAPE has it, so that a mass gives the same period there.
inline constexpr double orbitGravity = 4.98232e-10;

/// A satellite's place and velocity relative to its primary, along the ecliptic's axes.
struct OrbitState {
    Vec3 km;
    Vec3 kmPerDay;
};

/// An ellipse, a parabola or a hyperbola.
struct KeplerOrbit {
    double pericentreKm = 1;
    double eccentricity = 0;
    double gmKm3PerDay2 = 1;
    double pericentreJd = 0; ///< At the asteroid.
    /// The ascending node, the inclination and the argument of the pericentre, on the equator of J2000 as in SHAPE.
    Vec3 anglesDeg;

    /// Infinite unless the orbit is closed.
    [[nodiscard]] double periodDays() const;
    [[nodiscard]] OrbitState at(double jd) const;
};

} // namespace skybeam::asteroid
