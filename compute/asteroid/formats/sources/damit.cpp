#include "compute/asteroid/formats/sources/damit.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"

#include <algorithm>
#include <set>
#include <utility>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

/// One of DAMIT's rows. Its time is the asteroid's, and its vectors lead from there.
struct DamitRow {
    double jd = 0;
    double intensity = 0;
    Vec3 toSun, toEarth;
};

DataSet damitSet(std::vector<DamitRow> rows, bool isCalibrated, double errorMag) {
    constexpr double stepDays = 0.02;
    constexpr double zeroPointMag = 15; // The intensities have no unit.
    std::ranges::stable_sort(rows, {}, &DamitRow::jd);
    // Rows far apart give rates that rounding does not spoil.
    std::vector<DamitRow> nodes{rows.front()};
    for (const DamitRow& row : rows)
        if (row.jd - nodes.back().jd >= stepDays) nodes.push_back(row);
    if (nodes.size() == 1) nodes.push_back(rows.back());
    const auto at = [&](double jd) {
        const auto after = std::ranges::upper_bound(nodes.begin() + 1, nodes.end() - 1, jd, {}, &DamitRow::jd);
        const DamitRow& before = *(after - 1);
        const double share = after->jd - before.jd > 1e-3 ? (jd - before.jd) / (after->jd - before.jd) : 0;
        return DamitRow{jd, 0, before.toSun + share * (after->toSun - before.toSun),
                        before.toEarth + share * (after->toEarth - before.toEarth)};
    };

    std::vector<Photometry> points;
    for (const DamitRow& row : rows) {
        double jd = row.jd;
        for (int step = 0; step < 2; ++step) jd = row.jd + lightDaysPerAu * norm(at(jd).toEarth);
        points.push_back({jd, zeroPointMag - 2.5 * std::log10(row.intensity), errorMag});
    }
    std::vector<double> epochs{rows.front().jd - stepDays};
    for (const DamitRow& node : nodes)
        if (node.jd - epochs.back() > stepDays / 2) epochs.push_back(node.jd);
    epochs.push_back(points.back().jd + stepDays);
    std::vector<EphemerisPoint> asteroid;
    std::vector<EphemerisPoint> sun;
    for (const double jd : epochs) {
        const Date date = Date::fromJd(jd);
        const DamitRow row = at(date.jd());
        asteroid.push_back(ephemerisPointOf(date, -1 * row.toEarth));
        sun.push_back(ephemerisPointOf(date, row.toSun - row.toEarth));
    }
    DataSet set{.kind = SetKind::Lightcurve,
                .ephemeris = std::make_shared<const std::vector<EphemerisPoint>>(std::move(asteroid)),
                .sun = std::make_shared<const std::vector<EphemerisPoint>>(std::move(sun))};
    setPoints(set, std::move(points), isCalibrated);
    set.curve.band = "DAMIT"; // Its zero point is its own.
    return set;
}

} // namespace

bool isDamit(std::string_view head) {
    constexpr std::size_t mostLines = 30;
    std::vector<std::vector<std::string>> rows;
    for (const Line& line : nonBlankLines(head))
        if (auto cells = io::cellsOf(line.text); !cells.empty() && rows.size() < mostLines)
            rows.push_back(std::move(cells));
    for (std::size_t k = 0; k + 2 < rows.size(); ++k)
        if (rows[k].size() == 1 && toInteger(rows[k][0]) && rows[k + 1].size() >= 2 && toInteger(rows[k + 1][0]) &&
            toInteger(rows[k + 1][1]) && rows[k + 2].size() >= 8 && isJulianDate(rows[k + 2][0]))
            return true;
    return false;
}

std::vector<DataSet> readDamit(const fs::path& path, const std::vector<Line>& lines, double errorMag,
                               const JobContext& job) {
    auto line = std::ranges::find_if(lines, [](const Line& each) { // After any title.
        return std::ranges::all_of(io::cellsOf(each.text),
                                   [](const std::string& cell) { return toNumber(cell).has_value(); }) &&
               !io::cellsOf(each.text).empty();
    });
    FilePosition where(path);
    std::set<std::size_t> widened; // The kinds of line, by their count, that have been seen with more cells.
    const auto nextCells = [&](std::size_t count, Text what, std::size_t most) {
        std::vector<std::string> cells;
        for (; cells.empty() && line != lines.end(); ++line) {
            cells = io::cellsOf(line->text);
            where.line = line->number;
        }
        if (cells.empty())
            throw InputError(where, TEXT("the file ends before %1; it is cut short, or a count above is too large"),
                             what);
        // A row of data in place of a curve's head means that a count is wrong.
        if (cells.size() < count || cells.size() > most || (count == 2 && isJulianDate(cells[0])))
            throw InputError(where, TEXT("'%1' is not %2; mend it, or check the counts above"),
                             excerpt(join(cells, " ")), what);
        if (cells.size() > count && widened.insert(count).second)
            job.warn(where.annotate({TEXT("here and in lines like it, what follows %1 is left out: '%2'"), what,
                                     excerpt(join(std::span(cells).subspan(count), " "))}));
        return cells;
    };
    std::vector<DataSet> sets;
    bool hasStrayed = false;
    std::pair<double, Vec3> recentSun; // A date, and where the Earth saw the Sun then.
    const Text curveCount = TEXT("the number of lightcurves");
    const std::string total = nextCells(1, curveCount, 1)[0];
    for (auto left = parseInteger(total, where, curveCount); left > 0; --left) {
        const auto head = nextCells(2, TEXT("a lightcurve's number of points and its flag"), 100);
        const std::int64_t flag = parseInteger(head[1], where, TEXT("a lightcurve's flag"));
        if (flag != 0 && flag != 1)
            throw InputError(
                where, TEXT("the flag is %1; write 0 for a relative lightcurve, or 1 for a calibrated one"), flag);
        std::vector<DamitRow> rows;
        for (auto points = parseInteger(head[0], where, TEXT("a lightcurve's number of points")); points > 0;
             --points) {
            const auto cells = nextCells(8, TEXT("a date, an intensity and the vectors to the Sun and the Earth"), 10);
            const auto number = [&](int k) {
                return parseNumber(cells[k], where, k == 1 ? TEXT("an intensity") : TEXT("a coordinate"));
            };
            const DamitRow row{julianDate(cells[0], where),
                               number(1),
                               {number(2), number(3), number(4)},
                               {number(5), number(6), number(7)}};
            if (!(row.intensity > 0 && norm(row.toEarth) > 0 && norm(row.toEarth) < 1000 && norm(row.toSun) < 1000 &&
                  norm(row.toSun - row.toEarth) > 0))
                throw InputError(where,
                                 TEXT("the intensity must be above 0, and the vectors distances in AU; mend this row"));
            // Equatorial or swapped vectors would put the Earth elsewhere.
            const Vec3 sunAu = row.toSun - row.toEarth;
            if (std::abs(row.jd - recentSun.first) > 0.2) recentSun = {row.jd, sunFromEarthAu(row.jd)};
            const double offDeg = angleBetweenRad(sunAu, recentSun.second) / radPerDeg;
            if (std::abs(norm(sunAu) - 1) < 0.05 && offDeg > 3 && !std::exchange(hasStrayed, true))
                job.warn(where.annotate({TEXT("these vectors put the observer %1° from the Earth; unless it is a "
                                              "spacecraft, check that they are ecliptic, with the Sun's first"),
                                         std::round(offDeg)}));
            rows.push_back(row);
        }
        if (!rows.empty()) sets.push_back(damitSet(std::move(rows), flag == 1, errorMag));
    }
    if (const auto more =
            std::find_if(line, lines.end(), [](const Line& rest) { return !io::cellsOf(rest.text).empty(); });
        more != lines.end()) {
        // People lower the first count to leave the last curves out, but a curve that goes on has a wrong count.
        const FilePosition next{path, more->number};
        if (isJulianDate(io::cellsOf(more->text)[0]))
            throw InputError(next, TEXT("the file goes on after its %1 lightcurves; mend the counts"), total);
        job.warn(
            next.annotate({TEXT("the first line counts %1 lightcurves, so the rest of the file is left out"), total}));
    }
    return sets;
}

} // namespace skybeam::asteroid
