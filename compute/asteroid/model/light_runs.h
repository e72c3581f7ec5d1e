#pragma once

#include "compute/asteroid/model/observations.h"

// Photometry as the period search and the convex inversion see it.
namespace skybeam::asteroid {

struct LightSample {
    double jd = 0; ///< At the asteroid, or at the observer if there is no ephemeris.
    double mag = 0;
    double errorMag = 0;
    Vec3 toSun, toEarth; ///< Ecliptic unit vectors, or 0 without an ephemeris.

    /// The direction from which the body would look most alike at opposition.
    [[nodiscard]] Vec3 bisector() const { return unit(toSun + toEarth); }
};

/// One lightcurve, in the order of time.
struct LightRun {
    std::vector<LightSample> samples;
    int zeroPoint = 0; ///< Runs with the same number are calibrated against each other.

    /// Whether its points lie too far apart to show single rotations, as a survey's do.
    [[nodiscard]] bool isSparse() const;
};
using LightRuns = std::vector<LightRun>;

/// The lightcurves that have a weight, in the order of their zero points.
LightRuns lightRunsOf(const Observations& observations);

/// How lightcurves are searched for a period and a pole.
struct SearchParams {
    double fromH = 0; ///< At 0 either end follows from the data.
    double toH = 0;
    int order = 4;
    int degree = 6;
    double mostYorpRadPerDay2 = 0;
    bool holdsPeriod = false; ///< For a range so narrow that it stands for one period.

    /// Throws an InputError if the range is empty.
    void requireRange() const;
};

} // namespace skybeam::asteroid
