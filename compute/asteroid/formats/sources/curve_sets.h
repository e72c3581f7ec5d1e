#pragma once

#include "compute/asteroid/formats/sources/ephemerides.h"
#include "compute/core/job.h"

// What the readers of photometry share.
namespace skybeam::asteroid {

double julianDate(std::string_view text, const FilePosition& where);
/// Reads the cells date, magnitude and, optionally, error.
Photometry pointOf(const std::vector<std::string>& cells, double errorMag, const FilePosition& where);

/// Sorts the points into the set. A calibrated curve gets a constant calibration factor.
void setPoints(DataSet& set, std::vector<Photometry> points, bool isCalibrated);
/// Gives an optical set its two ephemerides for observations from `firstJd` to `lastJd`.
void placeInSunlight(DataSet& set, const EphemerisTable& table, double firstJd, double lastJd);
/// Makes a set of points with the observer's times. Unless `isReduced`, it reduces their magnitudes to 1 AU.
DataSet observedSet(const std::filesystem::path& path, std::vector<Photometry> points, const EphemerisTable& table,
                    bool isReduced, bool isCalibrated);

/// An observation that is given twice, as in two downloads from an archive, must count once.
void dropRepeats(std::vector<DataSet>& sets, const JobContext& job);

} // namespace skybeam::asteroid
