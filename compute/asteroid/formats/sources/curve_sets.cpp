#include "compute/asteroid/formats/sources/curve_sets.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <map>

namespace skybeam::asteroid {
namespace fs = std::filesystem;

double julianDate(std::string_view text, const FilePosition& where) {
    const double jd = parseNumber(text, where, TEXT("a Julian date"));
    if (!isJulianDate(text))
        throw InputError(where, TEXT("'%1' is no Julian date of recent centuries; write it in full, like 2455817.7359"),
                         excerpt(text));
    return jd;
}

/// Of the cells date, magnitude and, optionally, error.
Photometry pointOf(const std::vector<std::string>& cells, double errorMag, const FilePosition& where) {
    if (cells.size() < 2)
        throw InputError(where, TEXT("this row needs a Julian date and a magnitude; it is cut short"));
    const double error =
        cells.size() > 2 && !cells[2].empty() ? parseNumber(cells[2], where, TEXT("a magnitude's error")) : 0;
    const Photometry point{julianDate(cells[0], where), parseNumber(cells[1], where, TEXT("a magnitude")),
                           error > 0 ? error : errorMag};
    if (std::abs(point.magnitude) > 50)
        throw InputError(where, TEXT("the magnitude is %1; each row must hold a date, a magnitude and its error"),
                         point.magnitude);
    return point;
}

void setPoints(DataSet& set, std::vector<Photometry> points, bool isCalibrated) {
    std::ranges::stable_sort(points, {}, &Photometry::jd);
    set.curve.pointCount = static_cast<int>(points.size());
    set.curve.calfact.state = isCalibrated ? State::Constant : State::Free;
    set.curve.points = std::make_shared<const std::vector<Photometry>>(std::move(points));
}

void dropRepeats(std::vector<DataSet>& sets, const JobContext& job) {
    constexpr double sameDays = 5e-7;
    constexpr double sameMag = 1e-6;
    std::multimap<double, std::pair<const DataSet*, double>> seen; // By time, with the magnitude.
    std::map<fs::path, int> counts;
    for (DataSet& set : sets) {
        if (!set.isLightcurve()) continue;
        std::vector<Photometry> kept;
        for (const Photometry& point : *set.curve.points) {
            // Within a curve, equal times may only be rounded. Across curves of one band, they are one exposure.
            const auto isSame = [&](const auto& entry) {
                const auto& [other, magnitude] = entry.second;
                return other->curve.band == set.curve.band &&
                       (std::abs(magnitude - point.magnitude) < sameMag || (other != &set && !set.curve.band.empty()));
            };
            if (std::any_of(seen.lower_bound(point.jd - sameDays), seen.upper_bound(point.jd + sameDays), isSame))
                continue;
            if (!seen.contains(point.jd)) seen.insert({point.jd, {&set, point.magnitude}});
            kept.push_back(point);
        }
        if (kept.size() == set.curve.points->size()) continue;
        counts[set.location] += static_cast<int>(set.curve.points->size() - kept.size());
        setPoints(set, std::move(kept), !set.curve.calfact.isFree());
    }
    std::erase_if(sets, [](const DataSet& set) { return set.isLightcurve() && set.curve.pointCount == 0; });
    for (const auto& [path, count] : counts)
        job.warn(FilePosition(path).annotate({TEXT("points left out because they repeat earlier ones: %1"), count}));
}

void placeInSunlight(DataSet& set, const EphemerisTable& table, double firstJd, double lastJd) {
    set.ephemeris = table.covering(firstJd, lastJd, set.location);
    std::vector<EphemerisPoint> sun;
    for (const EphemerisPoint& point : *set.ephemeris)
        sun.push_back(ephemerisPointOf(point.date, sunFromEarthAu(point.date.jd())));
    set.sun = std::make_shared<const std::vector<EphemerisPoint>>(std::move(sun));
}

DataSet observedSet(const fs::path& path, std::vector<Photometry> points, const EphemerisTable& table, bool isReduced,
                    bool isCalibrated) {
    DataSet set{.kind = SetKind::Lightcurve, .location = path};
    if (table.isWaived()) {
        setPoints(set, std::move(points), isCalibrated);
        return set;
    }
    const auto [first, last] = std::ranges::minmax(points, {}, &Photometry::jd);
    placeInSunlight(set, table, first.jd, last.jd);
    for (Photometry& point : points) {
        table.requireFineAt(point.jd, path);
        const Vec3 asteroid = positionAt(*set.ephemeris, point.jd, table.origin);
        if (!isReduced) point.magnitude -= 5 * std::log10(norm(asteroid) * norm(asteroid - sunFromEarthAu(point.jd)));
    }
    setPoints(set, std::move(points), isCalibrated);
    return set;
}

} // namespace skybeam::asteroid
