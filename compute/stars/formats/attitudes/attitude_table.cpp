#include "compute/stars/formats/attitudes/attitude_table.h"

#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/table.h"
#include "compute/stars/formats/attitudes/samples.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <set>

namespace skybeam::stars {
namespace {

constexpr std::array namedKeys{"qx", "qy", "qz", "qw"};
constexpr std::array countedKeys{"q1", "q2", "q3", "q4"};
constexpr std::size_t formFromZero = 2;

io::TableSpec makeAttitudeSpec() {
    const auto form = [](bool isNamed, std::array<std::string_view, 4> ends, bool hasStem = true) {
        const std::array named{TEXT("Quaternion's x"), TEXT("Quaternion's y"), TEXT("Quaternion's z"),
                               TEXT("Quaternion's scalar")};
        const std::array counted{TEXT("First number"), TEXT("Second number"), TEXT("Third number"),
                                 TEXT("Fourth number")};
        io::Form columns{
            {"time", TEXT("Time"),
             "time t timestamp times datetime mjd:mjd jd:jd epoch utc elapsed unixtime unix posixtime met epsec:s date",
             io::Kind::Time, "s"}};
        for (int i = 0; i < 4; ++i) {
            std::string names;
            for (const std::string_view stem : splitWords(hasStem ? "q quat quaternion orientation att attitude" : "="))
                for (const std::string_view end : splitWords(ends[i])) names.append(stem).append(end).append(" ");
            columns.push_back({(isNamed ? namedKeys : countedKeys)[i], (isNamed ? named : counted)[i], names});
        }
        columns.push_back({"date", TEXT("Day"), "=date =day", io::Kind::Text, "", false});
        return columns;
    };
    return {.role = "attitudes",
            .title = TEXT("Attitudes"),
            .forms = {form(true, {"x i", "y j", "z k", "w s c r scalar real 0 4"}),
                      form(true, {"1", "2", "3", "c s w scalar"}), form(true, {"1", "2", "3", "0"}),
                      form(false, {"1", "2", "3", "4"}), form(true, {"x", "y", "z", "w"}, false)},
            .example = "time=1 [s], qx=2, qy=3, qz=4, qw=5",
            .usualOrder = [](io::Cells row) { return row.size() == 5 ? "time=1, q1=2, q2=3, q3=4, q4=5" : ""; },
            .leastNumbers = 4,
            .dropsRows = false};
}

const io::TableSpec& attitudeSpec() {
    static const io::TableSpec spec = makeAttitudeSpec();
    return spec;
}

struct AttitudeRow {
    SampleTime time; ///< A bare number is held as its seconds, in the column's unit.
    std::array<double, 4> numbers;
    std::int64_t line;

    [[nodiscard]] double count() const {
        return secondsPerDay * static_cast<double>(time.instant.day) + time.instant.seconds;
    }
};

/// The rows that telemetry has spoilt. A few are left out and named, and more refuse the file.
class SpoiltRows {
public:
    /// A dropout says itself that it holds no attitude. Of such rows a quarter may go, and of damaged ones a twentieth.
    void addDropout(const FilePosition& where, const Message& why) { why_.emplace(where.line, where.annotate(why)); }
    void addDamaged(std::int64_t line, const Message& why) {
        why_.emplace(line, why);
        if (damaged_++ == 0) firstDamaged_ = why;
    }

    void report(std::size_t keptRows, const JobContext& job) const {
        if (why_.empty()) return;
        const std::size_t all = keptRows + why_.size();
        const Message& first = why_.begin()->second;
        if (20 * damaged_ > all) throw InputError(TEXT("%1"), firstDamaged_);
        if (4 * why_.size() > all)
            throw InputError(TEXT("%1; %2 of the %3 rows lack a value, so check the columns or remove those rows"),
                             first, why_.size(), all);
        constexpr std::size_t mostNamed = 20;
        std::vector<std::string> lines;
        for (const auto& [line, why] : why_ | std::views::take(mostNamed)) lines.push_back(std::to_string(line));
        if (why_.size() > mostNamed) lines.emplace_back("...");
        job.warn({TEXT("%1. Rows left out as unusable: %2 of %3, in the lines %4"), first, why_.size(), all,
                  join(lines, ", ")});
    }

private:
    std::map<std::int64_t, Message> why_; ///< By line.
    std::size_t damaged_ = 0;
    Message firstDamaged_;
};

/// Looked up once, and not for each row.
struct AttitudeColumns {
    const io::Column* time;
    std::array<const io::Column*, 4> numbers{};

    explicit AttitudeColumns(const io::Table& table) : time(&table["time"]) {
        std::ranges::transform(table["qx"] ? namedKeys : countedKeys, numbers.begin(),
                               [&](const char* key) { return &table[key]; });
    }
};

/// Nothing for a dropout. Throws an InputError for a damaged row.
std::optional<AttitudeRow> attitudeRowOf(io::Table& table, const AttitudeColumns& columns, const FilePosition& where,
                                         SpoiltRows& spoilt) {
    const io::Column& time = *columns.time;
    const auto dropOut = [&](const io::Column& column) {
        spoilt.addDropout(table.where(), {TEXT("the column '%1' has '%2', which is no usable value"),
                                          excerpt(column.heading), excerpt(table.text(column))});
        return std::nullopt;
    };
    if (io::marksMissing(table.text(time))) return dropOut(time);
    AttitudeRow row{.line = table.line()};
    for (int i = 0; i < 4; ++i) {
        const auto number = table.optionalNumber(*columns.numbers[i]);
        if (!number) return dropOut(*columns.numbers[i]);
        row.numbers[i] = *number;
    }
    // Telemetry has zeros while the tracker has no solution.
    if (row.numbers == std::array<double, 4>{}) return dropOut(*columns.numbers[0]);
    std::string_view cell = table.text(time);
    if (time.scale == 1 && (cell.ends_with('s') || cell.ends_with('S'))) cell.remove_suffix(1);
    const auto count = toDecimal(cell);
    // The table refuses a mark that may be one for thousands.
    if (count && cell.find_first_of(".,") == cell.size() - 4 && cell == table.text(time))
        static_cast<void>(table.number(time));
    const auto instant = count ? std::nullopt : toInstant(table.timeText(time, table["date"]));
    if (count ? !(std::abs(*count * time.scale) < 1e19) : !instant)
        throw InputError(table.where(), TEXT("the time '%1' cannot be read; give seconds, or 2026-01-01T00:00:10.5"),
                         excerpt(table.text(time)));
    row.time = {count ? Instant{0, *count} : *instant, !count};
    requireUnitLength(row.numbers, where);
    return row;
}

/// Leaves out the rows for which `whyNot(index)` gives a reason.
void dropDamaged(std::vector<AttitudeRow>& rows, const std::filesystem::path& path, SpoiltRows& spoilt,
                 const std::function<Message(std::size_t)>& whyNot) {
    std::set<std::int64_t> lines;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Message why = whyNot(i);
        if (why.empty()) continue;
        spoilt.addDamaged(rows[i].line, FilePosition(path, rows[i].line).annotate(why));
        lines.insert(rows[i].line);
    }
    std::erase_if(rows, [&](const AttitudeRow& row) { return lines.contains(row.line); });
}

/// A packet that was lost leaves a 0 for one number. Where that number was small, the length stays near 1, but not as
/// near as in the rows around it.
Message lostNumberAt(std::span<const AttitudeRow> rows, std::size_t i) {
    if (rows.size() < 20 || i == 0 || i + 1 == rows.size()) return {};
    const auto excess = [&](std::size_t k) {
        const auto [a, b, c, d] = rows[k].numbers;
        return length(Quaternion{{a, b, c}, d}) - 1;
    };
    for (int part = 0; part < 4; ++part) {
        const double before = rows[i - 1].numbers[part], after = rows[i + 1].numbers[part];
        if (rows[i].numbers[part] == 0 && before * after > 0 &&
            -excess(i) > 2e-4 + 20 * std::max(std::abs(excess(i - 1)), std::abs(excess(i + 1))))
            return {TEXT("this quaternion has length %1; an attitude needs one of length 1"), 1 + excess(i)};
    }
    return {};
}

/// Marks the most rows whose times rise, by patience sorting.
std::vector<bool> risingRows(std::span<const AttitudeRow> rows) {
    std::vector<std::size_t> ends, before(rows.size());
    const auto timeOf = [&](std::size_t i) {
        return std::pair(rows[i].time.instant.day, rows[i].time.instant.seconds);
    };
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool rises = ends.empty() || timeOf(ends.back()) < timeOf(i);
        const auto place = rises ? ends.end() : std::ranges::lower_bound(ends, timeOf(i), {}, timeOf);
        if (place != ends.end() && timeOf(*place) == timeOf(i)) continue;
        before[i] = place == ends.begin() ? i : place[-1];
        place == ends.end() ? ends.push_back(i) : void(*place = i);
    }
    std::vector<bool> isKept(rows.size());
    for (std::size_t i = ends.empty() ? 0 : ends.back(); i < rows.size() && !isKept[i]; i = before[i]) isKept[i] = true;
    return isKept;
}

std::vector<AttitudeRow> attitudeRows(io::Table& table, const JobContext& job) {
    std::vector<AttitudeRow> rows;
    SpoiltRows spoilt;
    const AttitudeColumns columns(table);
    FilePosition where = table.where();
    for (std::int64_t lastLine = -1;; lastLine = table.line()) {
        try {
            if (!table.next()) break;
            where.line = table.line();
            const auto row = attitudeRowOf(table, columns, where, spoilt);
            if (!row) continue;
            if (!rows.empty() && rows.back().time.isDate != row->time.isDate)
                throw InputError(table.where(),
                                 TEXT("the times are partly dates and partly numbers; write them all alike"));
            const Instant* last = rows.empty() ? nullptr : &rows.back().time.instant;
            if (!last || last->day != row->time.instant.day || last->seconds != row->time.instant.seconds)
                rows.push_back(*row);
            else if (rows.back().numbers != row->numbers)
                spoilt.addDropout(table.where(), TEXT("this time has another attitude in the row before"));
        } catch (const InputError& error) {
            // Anything but a fault of this very row, such as a damaged archive, is one of the whole file.
            const std::string place = table.where().annotate(Message::plain("")).english();
            if (table.line() == lastLine || !std::string_view(error.what()).starts_with(place)) throw;
            spoilt.addDamaged(table.line(), error.message());
        }
    }
    const std::filesystem::path path = table.where().file;
    dropDamaged(rows, path, spoilt, [&](std::size_t i) { return lostNumberAt(rows, i); });
    std::size_t falls = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) falls += rows[i].count() < rows[i - 1].count();
    if (2 * falls > rows.size() - 1) std::ranges::reverse(rows);
    dropDamaged(rows, path, spoilt, [isKept = risingRows(rows)](std::size_t i) {
        return isKept[i] ? Message() : TEXT("this time is out of order; sort the samples by time");
    });
    spoilt.report(rows.size(), job);
    return rows;
}

/// The angle through which the body turns from the first row to the last, wherever the scalar stands.
double pathRad(std::span<const AttitudeRow> rows) {
    double sum = 0;
    for (std::size_t i = 1; i < rows.size(); ++i)
        sum += norm(turnBetween(bodyAttitude(rows[i - 1].numbers, {}, {}), bodyAttitude(rows[i].numbers, {}, {})));
    return sum;
}

/// The unit of times whose column states none. It is seconds, unless the values cannot be.
const char* unitFromTimes(std::span<const AttitudeRow> rows, const io::Table& table, const JobContext& job) {
    const double first = rows.front().count();
    const double span = rows.back().count() - first;
    const auto isRecentIn = [&](double unitsPerS) { return first >= 9e8 * unitsPerS && first < 4.2e9 * unitsPerS; };
    const char* unit = isRecentIn(1e3) ? "ms" : isRecentIn(1e6) ? "µs" : isRecentIn(1e9) ? "ns" : nullptr;
    // The years 2000 to 2100, as a spreadsheet, an MJD or a JD counts them.
    if ((first >= 36526 && first < 88069) || (first >= 2451545 && first < 2488070)) {
        constexpr double fastestRadPerS = 100 * radPerDeg;
        const auto hasDigitsBelow = [&](double step) {
            return std::ranges::any_of(
                rows, [&](const AttitudeRow& row) { return std::abs(std::remainder(row.count(), step)) > 2e-9; });
        };
        const double turnRad = span < 100 && hasDigitsBelow(1) ? pathRad(rows) : 0;
        if (turnRad > fastestRadPerS * span)
            unit = first > 1e6 ? "JD" : first >= 51544 ? "MJD" : "d";
        else if (turnRad > 1e-9 || (span < 1000 && hasDigitsBelow(1e-6)))
            table.refuse({TEXT("the time '%1' may count days or seconds; name its column time_d or time_s"),
                          formatNumber(first)},
                         rows.front().line);
    }
    if (!unit) return "s";
    job.warn(table.whereHeadings().annotate(
        {TEXT("the times state no unit and cannot be seconds, so they are read as %1"), unit}));
    io::noteUnit(job, table.use(), "time", unit);
    return unit;
}

/// Counts from a known epoch become dates.
SampleTime timeOfCount(double count, const io::Unit& unit, const io::Column& column) {
    const bool isUnix = column.name.starts_with("unix") || column.name.starts_with("posix");
    const bool isJulian = unit.symbol == "JD" || unit.symbol == "MJD";
    const double epochJd = column.offsetJd + (unit.symbol == "MJD" ? modifiedEpochJd : 0);
    const double days = isJulian ? count + (epochJd - unixEpochJd) : count * unit.size / secondsPerDay;
    if (!(isUnix || isJulian) || std::abs(days) > 25'000 + (days > 0 ? 60'000 : 0))
        return {{0, count * unit.size}, false};
    const double day = std::floor(days);
    const double seconds =
        isUnix ? count * unit.size - day * secondsPerDay : (count - (day - (epochJd - unixEpochJd))) * secondsPerDay;
    return {{static_cast<std::int64_t>(day), seconds}, true};
}

} // namespace

Ephemeris readAttitudeTable(const std::filesystem::path& path, const std::string& columns, const JobContext& job) {
    io::Table table(path, attitudeSpec(), {columns, "input.attitude_columns"}, job);
    const std::vector<AttitudeRow> rows = attitudeRows(table, job);
    const io::Column& time = table["time"];
    const io::Unit* unit = time.unit;
    if (!unit && !rows.empty() && !rows[0].time.isDate)
        unit = io::findUnit(unitFromTimes(rows, table, job), io::Kind::Time);
    SampleList samples;
    // Some count the scalar of q1 to q4 as the first, and some as the fourth.
    samples.startSegment({.scalar = table["qx"] ? std::optional(ScalarPlace::Last) : std::nullopt});
    FilePosition where(path);
    for (const AttitudeRow& row : rows) {
        where.line = row.line;
        samples.add(row.time.isDate ? row.time : timeOfCount(row.count(), *unit, time), row.numbers, where);
    }
    return samples.finish(path);
}

bool hasAttitudeHeadings(std::string_view start) {
    const auto columns = io::headedColumns(start, attitudeSpec());
    return columns && std::all_of(columns->all().begin() + 1, columns->all().begin() + 5,
                                  [](const io::Column& each) { return each.index >= 0; });
}

std::string choiceOfNumbersFromZero(const std::filesystem::path& path) {
    const auto columns = io::headedColumns(readStart(path, 1 << 17), attitudeSpec());
    if (!columns || columns->form() != formFromZero || !(*columns)["qw"]) return {};
    std::vector<std::string> parts(4);
    for (int i = 0; i < 4; ++i) parts[i] = io::choiceOf(countedKeys[i], (*columns)[namedKeys[(i + 3) % 4]].heading);
    return join(parts, ", ");
}

} // namespace skybeam::stars
