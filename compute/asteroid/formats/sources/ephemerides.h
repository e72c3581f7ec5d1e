#pragma once

#include "compute/asteroid/model/observations.h"

namespace skybeam::asteroid {

struct EphemerisTable {
    std::filesystem::path origin;
    std::vector<EphemerisPoint> points; ///< In rising order.
    std::int64_t targetNumber = 0;      ///< Of the asteroid, if the table names one that has a number.
    bool isOptional = false; ///< Without points, lightcurves are then read as they stand, and get no ephemeris.

    /// Places at single times, in rising order. Each serves the images within half an hour, if there are no points.
    std::vector<EphemerisPoint> snapshots;

    [[nodiscard]] bool isWaived() const { return isOptional && points.empty(); }

    /// Adds the points of another, but none for an epoch that it has. Throws an InputError if the two disagree there.
    void merge(const EphemerisTable& other);
    /// The points that observations from `firstJd` to `lastJd` need. Throws an InputError that names `data` if some
    /// are missing. SHAPE joins points by straight lines in RA and Dec, so wide steps are filled in along the path in
    /// space.
    [[nodiscard]] Ephemeris covering(double firstJd, double lastJd, const std::filesystem::path& data) const;
    /// Throws an InputError if the points around a time within the table leave the direction uncertain by a degree.
    void requireFineAt(double jd, const std::filesystem::path& data) const;
};

/// An observer table, from the Earth, of JPL's Horizons with astrometric RA and Dec and the range, as text, CSV or the
/// API's JSON; rows as an obs file has them; or ADAM's rows of vectors for single images.
EphemerisTable readEphemerisTable(const std::filesystem::path& path);

/// The ecliptic J2000 vector from the Earth to the Sun in AU, good to about 0.01 degrees from 1800 to 2050.
Vec3 sunFromEarthAu(double jd);

} // namespace skybeam::asteroid
