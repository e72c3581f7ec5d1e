#pragma once

#include "compute/asteroid/observations/observations.h"

namespace skybeam::asteroid {

/// The geometry of one instant, which no model changes. Vectors are ecliptic.
struct Sightline {
    double jd = 0;     ///< When the light left the asteroid.
    Mat3 toObserver;   ///< Rows: west, north and toward the observer.
    Vec3 skyRadPerDay; ///< The apparent spin that motion across the sky adds.
    Mat3 toSun;        ///< For lightcurves. Its third row points at the Sun.
    double phaseRad = 0;
};

/// Throws an InputError for a time outside the set's ephemeris.
Sightline sightlineAt(const DataSet& set, double observerJd, bool correctLightTime, const FilePosition& where);

} // namespace skybeam::asteroid
