#include "compute/asteroid/formats/sources/ephemerides.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/core/calendar.h"
#include "compute/core/characters.h"
#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

double timeOf(const EphemerisPoint& point) {
    return point.date.jd();
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Finds a row's values by the names above them: between the same commas, or in the same columns.
class Heading {
public:
    Heading(std::string_view text, const FilePosition& where)
        : text_(text),
          mark_(has(text, ";")    ? ';'
                : has(text, ",")  ? ','
                : has(text, "\t") ? '\t'
                                  : ' ') {
        const auto names = mark_ != ' ' ? split(text, mark_) : splitWords(text);
        const auto find = [&](auto matches) {
            const auto name = std::ranges::find_if(names, [&](std::string_view each) { return matches(trim(each)); });
            return name == names.end() ? std::string_view() : *name;
        };
        const auto isAstrometric = [](std::string_view name) {
            return (has(name, "icrf") || has(name, "j2000")) && !has(name, "r-app") && !has(name, "rfct");
        };
        date_ = find([](std::string_view name) {
            return name.starts_with("date") && !has(name, "zone") && !has(name, "tt") && !has(name, "tdb") &&
                   !has(name, "ct") && !has(name, "ut+") && !has(name, "ut-");
        });
        ra_ = find([&](std::string_view name) { return name.starts_with("r.a.") && isAstrometric(name); });
        dec_ = find([&](std::string_view name) { return name.starts_with("dec") && isAstrometric(name); });
        range_ = find([](std::string_view name) { return name == "delta"; });
        if (date_.empty() || ra_.empty() || range_.empty())
            throw InputError(where,
                             TEXT("this table lacks the time in UT, the astrometric RA and Dec, or the range 'delta'; "
                                  "ask Horizons for an observer table with the quantities 1 and 20"));
    }

    [[nodiscard]] EphemerisPoint pointOf(std::string_view row, const FilePosition& where) const {
        const std::optional<Fields> counted = fieldsByCount(row);
        const Fields fields = counted ? *counted : fieldsByPlace(row);
        const std::vector<std::string>& angles = fields.angles;
        const std::vector<std::string>& range = fields.range;
        const auto date = parseTime(join(fields.date, " "));
        if (!date || (angles.size() != 2 && angles.size() != 6) || range.size() != 1)
            throw InputError(where,
                             TEXT("'%1' does not line up with the table's heading; save the table again as Horizons "
                                  "gives it"),
                             excerpt(trim(row)));
        const auto angle = [&](std::size_t first, Text what) {
            double sum = 0;
            for (std::size_t k = 0; k < angles.size() / 2; ++k)
                sum += std::abs(parseNumber(angles[first + k], where, what)) / std::pow(60, k);
            return angles[first].starts_with('-') ? -sum : sum;
        };
        const double distance = parseNumber(range[0], where, TEXT("a distance"));
        constexpr double mostAu = 1000; // Nothing is seen from farther, or from nearer than so many km.
        return {*date, angle(0, TEXT("a right ascension")) * (angles.size() == 6 ? 15 : 1),
                angle(angles.size() / 2, TEXT("a declination")), distance > mostAu ? distance / kmPerAu : distance};
    }

private:
    struct Fields {
        std::vector<std::string> date, angles, range;
    };

    [[nodiscard]] Fields fieldsByPlace(std::string_view row) const {
        Fields fields{wordsUnder(date_, row), wordsUnder(ra_, row), wordsUnder(range_, row)};
        if (!dec_.empty()) std::ranges::copy(wordsUnder(dec_, row), std::back_inserter(fields.angles));
        return fields;
    }

    /// For a table that has lost its alignment, as when copied from a web page. It must start with the time and the
    /// position, and have one word for each later name.
    [[nodiscard]] std::optional<Fields> fieldsByCount(std::string_view row) const {
        const auto names = splitWords(text_);
        const std::int64_t leading = dec_.empty() ? 2 : 3;
        const std::int64_t later = std::ssize(names) - leading;
        const std::int64_t afterRange = names.end() - std::ranges::find(names, "delta");
        if (mark_ == ',' || mark_ == ';' || afterRange < 1 || afterRange > later || names[0] != trim(date_) ||
            names[1] != trim(ra_) || (!dec_.empty() && names[2] != trim(dec_)))
            return std::nullopt;
        const std::vector<std::string> words = io::cellsOf(row);
        if (std::ssize(words) < later + 3) return std::nullopt;
        const auto dateEnd = words.begin() + (isJulianDate(words[0]) ? 1 : 2);
        const auto anglesEnd = words.end() - later;
        const auto isNumber = [](const std::string& word) { return toNumber(word).has_value(); };
        const auto angles = std::find_if(dateEnd, anglesEnd, isNumber); // After the marks for daylight and the Moon.
        if (angles == anglesEnd || anglesEnd - angles != (toInteger(*angles) ? 6 : 2)) return std::nullopt;
        return Fields{{words.begin(), dateEnd}, {angles, anglesEnd}, {*(words.end() - afterRange)}};
    }

    [[nodiscard]] std::vector<std::string> wordsUnder(std::string_view name, std::string_view row) const {
        const std::int64_t first = name.data() - text_.data();
        if (mark_ != ' ') {
            const auto cells = split(row, mark_);
            const std::size_t index = std::ranges::count(text_.substr(0, first), mark_);
            return index < cells.size() ? io::cellsOf(std::string(cells[index]) + ';') : std::vector<std::string>();
        }
        std::vector<std::string> words;
        for (const std::string_view word : splitWords(row))
            if (const std::int64_t at = word.data() - row.data();
                at < first + std::ssize(name) && at + std::ssize(word) > first)
                words.emplace_back(word);
        return words;
    }

    std::string_view text_;
    char mark_; ///< Between cells, or a blank for fixed columns.
    std::string_view date_, ra_, dec_, range_;
};

void addPoint(const EphemerisPoint& point, const FilePosition& where, EphemerisTable& table) {
    if (std::abs(point.decDeg) > 90 || !(point.distanceAu > 0))
        throw InputError(where, TEXT("the declination is %1 and the distance %2; mend this row"), point.decDeg,
                         point.distanceAu);
    table.points.push_back(point);
}

void readHorizons(const std::string& text, EphemerisTable& table) {
    std::optional<Heading> heading;
    Line names;
    for (const Line& line : nonBlankLines(text)) {
        const FilePosition where{table.origin, line.number};
        const std::string_view bare = trim(line.text);
        const bool isMark = bare.find('$') != std::string_view::npos;
        if (isMark && has(bare, "$$soe")) {
            heading.emplace(names.text, FilePosition(table.origin, names.number));
        } else if (isMark && has(bare, "$$eoe")) {
            heading.reset();
        } else if (heading) {
            // Horizons marks the gaps that its cut-offs leave.
            if (!bare.starts_with('>') && !holdsNothing(io::withoutRemark(bare)))
                addPoint(heading->pointOf(line.text, where), where, table);
        } else if (bare.starts_with("center body name")) {
            if (!has(bare, "earth") || has(bare, "bary"))
                throw InputError(where, TEXT("this table is not seen from the Earth; ask Horizons for one from the "
                                             "observatory or the geocentre"));
        } else if (bare.starts_with("target body name") && has(bare, "sun (10)")) {
            throw InputError(where, TEXT("this table is the Sun's, which is worked out here; choose the asteroid's"));
        } else if (bare.starts_with("target body name")) {
            // A numbered asteroid is named like "1 Ceres (A801 AA)", and another like "(2019 OK)".
            const auto words = splitWords(bare.substr(bare.find(':') + 1));
            const bool isDesignation = words.size() > 1 && words[1].size() >= 2 && !words[1].starts_with('(') &&
                                       std::ranges::all_of(words[1].substr(2), isDigit);
            const std::int64_t number = words.empty() || isDesignation ? 0 : toInteger(words[0]).value_or(0);
            table.merge({.origin = table.origin, .targetNumber = number});
        } else if (!bare.starts_with('*') && !io::cellsOf(bare).empty()) {
            names = line;
        }
    }
    if (heading)
        throw InputError(table.origin, TEXT("the table never reaches $$EOE; it is cut short, so save it again"));
}

void readRows(const std::string& text, EphemerisTable& table) {
    for (const Line& line : nonBlankLines(text)) {
        const FilePosition where{table.origin, line.number};
        const std::vector<std::string> cells = io::cellsOf(line.text.substr(0, line.text.find('{')));
        if (cells.empty() ||
            (table.points.empty() && (cells.size() == 1 || !toNumber(cells[0]) || !toNumber(cells[1]))))
            continue;
        const auto date = cells.size() == 9 ? parseTime(join(std::span(cells).first(6), " ")) : std::nullopt;
        if (!date)
            throw InputError(where,
                             TEXT("'%1' is not year, month, day, hour, minute, second, RA, Dec and distance; mend it"),
                             excerpt(trim(line.text)));
        addPoint({*date, parseNumber(cells[6], where, TEXT("a right ascension")),
                  parseNumber(cells[7], where, TEXT("a declination")),
                  parseNumber(cells[8], where, TEXT("a distance"))},
                 where, table);
    }
}

/// The path over one step of a table, as a polynomial in space through the step's ends and their near neighbours. A
/// close approach is almost straight there, however fast it crosses the sky.
class Arc {
public:
    static constexpr double mostErrorDeg = 1;

    /// The step leads up to the point `end`.
    Arc(const std::vector<EphemerisPoint>& points, std::ptrdiff_t end) {
        const double days = timeOf(points[end]) - timeOf(points[end - 1]);
        for (const std::ptrdiff_t k : {end - 1, end, end - 2, end + 1, end - 3, end + 2}) {
            if (k < 0 || k >= std::ssize(points) || jds_.size() == 4) continue;
            // A point much nearer than the step would magnify the table's rounding, and one much farther says nothing.
            const double gap =
                std::max(timeOf(points[end - 1]) - timeOf(points[k]), timeOf(points[k]) - timeOf(points[end]));
            if (jds_.size() >= 2 && (gap > 3 * days || gap < days / 30)) continue;
            jds_.push_back(timeOf(points[k]));
            terms_.push_back(eclipticOf(points[k]));
        }
        ends_ = {terms_[0], terms_[1]};
        for (std::size_t order = 1; order < terms_.size(); ++order) // Newton's divided differences.
            for (std::size_t k = terms_.size() - 1; k >= order; --k)
                terms_[k] = (1 / (jds_[k] - jds_[k - order])) * (terms_[k] - terms_[k - 1]);
    }

    /// The last term stands for those that are missing. A straight line misses what gravity can do in the time.
    [[nodiscard]] double errorDegAt(double jd) const {
        constexpr double sunAuPerDay2 = 3e-4;
        constexpr double earthAu3PerDay2 = 9e-10;
        const Vec3 place = at(jd, terms_.size());
        const double au = norm(place);
        const double pull = sunAuPerDay2 * std::min(1.3, 2 * au) + earthAu3PerDay2 / (au * au);
        const double errorAu =
            terms_.size() > 2 ? norm(place - at(jd, terms_.size() - 1)) : pull * (jd - jds_[0]) * (jds_[1] - jd) / 2;
        return errorAu / au / radPerDeg;
    }

    /// Appends points within the step, if it is wide and its path is known.
    void fill(std::vector<EphemerisPoint>& points) const {
        constexpr double widestDeg = 1;
        constexpr double longestDays = 5; // For the Sun, which gets the same epochs.
        const double days = jds_[1] - jds_[0];
        const double movedDeg = norm(ends_[1] - ends_[0]) / std::min(norm(ends_[0]), norm(ends_[1])) / radPerDeg;
        const double width = std::max(
            angleBetweenRad(ends_[0], ends_[1]) / radPerDeg > widestDeg ? movedDeg / widestDeg : 0, days / longestDays);
        if (width <= 1 || !(errorDegAt(jds_[0] + days / 2) < 10 * mostErrorDeg)) return;
        const int pieces = static_cast<int>(std::min({std::ceil(2 * width), 400.0, days * secondsPerDay / 2}));
        for (int k = 1; k < pieces; ++k) {
            const Date date = Date::fromJd(jds_[0] + days * k / pieces);
            points.push_back(ephemerisPointOf(date, at(date.jd(), terms_.size())));
        }
    }

private:
    [[nodiscard]] Vec3 at(double jd, std::size_t termCount) const {
        Vec3 place;
        for (std::size_t k = termCount; k-- > 0;) place = terms_[k] + (jd - jds_[k]) * place;
        return place;
    }

    std::vector<double> jds_;
    std::vector<Vec3> terms_;
    std::array<Vec3, 2> ends_;
};

/// ADAM's rows: a Julian date, the ecliptic vectors from the asteroid to the Sun and to the Earth, and optionally the
/// date at the asteroid. There are none if the file starts otherwise.
std::vector<EphemerisPoint> readSnapshots(const fs::path& path) {
    const Text what = TEXT("a Julian date, and the ecliptic vectors to the Sun and to the Earth in AU");
    std::vector<EphemerisPoint> snapshots;
    for (io::RowReader rows(path); rows.next();) {
        const bool isRow = (rows.isNumbers(7) || rows.isNumbers(8)) && isRecent(rows.number(0, what));
        if (!isRow && snapshots.empty()) break;
        const auto vectorAt = [&](int first) {
            return isRow ? Vec3{rows.number(first, what), rows.number(first + 1, what), rows.number(first + 2, what)}
                         : Vec3();
        };
        const Vec3 toEarth = vectorAt(4);
        if (!(norm(toEarth) > 1e-5 && norm(vectorAt(1) - toEarth - sunFromEarthAu(rows.number(0, what))) < 0.02 &&
              norm(toEarth) < 1e4))
            throw InputError(rows.where(), TEXT("this line must hold %1; mend it"), what);
        snapshots.push_back(ephemerisPointOf(Date::fromJd(rows.number(0, what)), -1 * toEarth));
    }
    return snapshots;
}

Ephemeris snapshotsCovering(const EphemerisTable& table, double firstJd, double lastJd, const fs::path& data) {
    constexpr double reachDays = 1.0 / 48;
    const auto nearest = [&](double jd) {
        const auto point = std::ranges::min_element(
            table.snapshots, {}, [&](const EphemerisPoint& each) { return std::abs(each.date.jd() - jd); });
        if (std::abs(point->date.jd() - jd) > reachDays)
            throw InputError(table.origin, TEXT("no row lies within half an hour of %1, the time of '%2'; add one"),
                             Date::fromJd(jd).text(), data.filename());
        return point;
    };
    const auto first = nearest(firstJd);
    std::vector<EphemerisPoint> points(first, nearest(lastJd) + 1);
    points.push_back(points.back());
    points.back().date = Date::fromJd(points.back().date.jd() + 2 * reachDays);
    points.insert(points.begin(), *first);
    points.front().date = Date::fromJd(first->date.jd() - 2 * reachDays - lightDaysPerAu * first->distanceAu);
    return std::make_shared<const std::vector<EphemerisPoint>>(std::move(points));
}

} // namespace

void EphemerisTable::merge(const EphemerisTable& other) {
    snapshots.insert(snapshots.end(), other.snapshots.begin(), other.snapshots.end());
    std::ranges::stable_sort(snapshots, {}, timeOf);
    snapshots.erase(std::ranges::unique(snapshots, {}, &EphemerisPoint::date).begin(), snapshots.end());
    if (origin.empty()) origin = other.origin;
    if (targetNumber > 0 && other.targetNumber > 0 && targetNumber != other.targetNumber)
        throw InputError(other.origin, TEXT("there are tables of the asteroids %1 and %2; keep those of one"),
                         targetNumber, other.targetNumber);
    targetNumber = std::max(targetNumber, other.targetNumber);
    points.insert(points.end(), other.points.begin(), other.points.end());
    std::ranges::stable_sort(points, {}, timeOf);
    const auto clash = std::ranges::adjacent_find(points, [](const EphemerisPoint& a, const EphemerisPoint& b) {
        return a.date == b.date && !isSamePlace(a, b);
    });
    if (clash != points.end())
        throw InputError(other.origin,
                         TEXT("the ephemerides give two places for %1; keep the rows of one body and one observatory"),
                         clash->date.text());
    points.erase(std::ranges::unique(points, {}, &EphemerisPoint::date).begin(), points.end());
}

Ephemeris EphemerisTable::covering(double firstJd, double lastJd, const fs::path& data) const {
    if (points.empty() && !snapshots.empty()) return snapshotsCovering(*this, firstJd, lastJd, data);
    if (points.empty())
        throw InputError(
            data, TEXT("these data need an ephemeris; add a Horizons observer table with the quantities 1 and 20"));
    const auto last = std::ranges::lower_bound(points, lastJd, {}, timeOf);
    const auto near = std::ranges::lower_bound(points, firstJd, {}, timeOf);
    const double leftJd = near == points.end() ? firstJd : firstJd - 1.05 * lightDaysPerAu * near->distanceAu;
    const auto afterFirst = std::ranges::upper_bound(points, leftJd, {}, timeOf);
    if (last == points.end() || afterFirst == points.begin())
        throw InputError(origin,
                         TEXT("the ephemeris runs from %1 to %2, but '%3' needs it from %4, when its first light left "
                              "the asteroid, to %5; extend it"),
                         points.front().date.text(), points.back().date.text(), data.filename(),
                         Date::fromJd(leftJd).text(), Date::fromJd(lastJd).text());
    for (const double jd : {firstJd, lastJd}) requireFineAt(jd, data);
    std::vector<EphemerisPoint> filled{*(afterFirst - 1)};
    for (auto point = afterFirst; point <= last; ++point) {
        Arc(points, point - points.begin()).fill(filled);
        filled.push_back(*point);
    }
    return std::make_shared<const std::vector<EphemerisPoint>>(std::move(filled));
}

void EphemerisTable::requireFineAt(double jd, const fs::path& data) const {
    const auto next = std::ranges::lower_bound(points, jd, {}, timeOf);
    if (next == points.begin() || next == points.end()) return;
    if (!(Arc(points, next - points.begin()).errorDegAt(jd) < Arc::mostErrorDeg))
        throw InputError(origin,
                         TEXT("'%1' needs the asteroid's place between %2 and %3, which lie too far apart to give it; "
                              "ask Horizons for a finer step there"),
                         data.filename(), (next - 1)->date.text(), next->date.text());
}

EphemerisTable readEphemerisTable(const fs::path& path) {
    std::string text = toLower(readText(path));
    if (has(text, "$$soe\\n")) { // The API's JSON holds the whole table in one string.
        for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos; ++at) text.replace(at, 2, " \n");
    }
    std::erase(text, '"');
    EphemerisTable read{.origin = path};
    if (!has(text, "$$soe")) read.snapshots = readSnapshots(path);
    if (read.snapshots.empty()) (has(text, "$$soe") ? readHorizons : readRows)(text, read);
    EphemerisTable table;
    table.merge(read);
    if (table.points.size() < 2 && table.snapshots.empty())
        throw InputError(path,
                         TEXT("this holds fewer than two ephemeris points; ask Horizons for an observer table with the "
                              "quantities 1 and 20"));
    return table;
}

Vec3 sunFromEarthAu(double jd) {
    // Standish's mean elements of the Earth and Moon's orbit.
    const double centuries = (jd - j2000Jd) / 36525;
    const double e = 0.01671123 - 0.00004392 * centuries;
    const double perihelion = radPerDeg * (102.93768193 + 0.32327364 * centuries);
    const double mean = radPerDeg * (100.46457166 + 35999.37244981 * centuries) - perihelion;
    double eccentric = mean;
    for (int step = 0; step < 8; ++step) eccentric = mean + e * std::sin(eccentric);
    const Vec3 inOrbit{std::cos(eccentric) - e, std::sqrt(1 - e * e) * std::sin(eccentric), 0};
    return -1.00000261 * (transposed(eulerMatrix({0, -0.01294668 * radPerDeg * centuries, perihelion})) * inOrbit);
}

} // namespace skybeam::asteroid
