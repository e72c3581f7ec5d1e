#pragma once

#include "compute/asteroid/model/observations.h"

namespace skybeam::asteroid {

inline constexpr double kmPerAu = 1.4959787061e8;
inline constexpr double lightDaysPerAu = 5.775518328e-3;

/// Between a point of an ephemeris and the ecliptic vector to it, in AU.
Vec3 eclipticOf(const EphemerisPoint& point);
EphemerisPoint ephemerisPointOf(const Date& date, const Vec3& eclipticAu);
/// Whether two points give the same place, as far as tables are rounded.
bool isSamePlace(const EphemerisPoint& a, const EphemerisPoint& b);

/// Interpolated as SHAPE does. Throws an InputError for a time outside the table.
Vec3 positionAt(const std::vector<EphemerisPoint>& table, double jd, const FilePosition& where);

/// The geometry of one instant, which no model changes. Vectors are ecliptic.
struct Sightline {
    double jd = 0;     ///< When the light left the asteroid.
    Mat3 toObserver;   ///< Rows: west, north and toward the observer.
    Vec3 skyRadPerDay; ///< The apparent spin that motion across the sky adds.
    Mat3 toSun;        ///< For optical data. Its third row points at the Sun.
    double phaseRad = 0;
    double distanceAu = 0;
};

/// Throws an InputError for a time outside the set's ephemeris.
Sightline sightlineAt(const DataSet& set, double observerJd, bool correctLightTime, const FilePosition& where);
/// The same line's `jd` alone, which is much quicker.
double asteroidJdAt(const DataSet& set, double observerJd, bool correctLightTime, const FilePosition& where);

} // namespace skybeam::asteroid
