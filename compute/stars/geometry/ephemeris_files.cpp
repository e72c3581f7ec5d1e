// Readers of CCSDS attitude ephemerides (504.0-B, versions 1 and 2, as text) and of tables of quaternions.
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/stars/catalog/lines.h"
#include "compute/stars/geometry/ephemeris.h"

#include <algorithm>
#include <chrono>
#include <map>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;
using Segment = Ephemeris::Segment;
using Words = std::vector<std::string_view>;

std::optional<double> toDecimal(std::string_view cell) {
    std::string text(cell);
    std::ranges::replace(text, ',', '.');
    return toNumber(text);
}

/// Days and seconds apart, because one double would round a date to a microsecond.
struct Time {
    std::int64_t day = 0;
    double seconds = 0;
};

/// 2026-01-01T00:00:10.5, or by day of year 2026-001T00:00:10.5.
std::optional<Time> toDate(std::string_view text) {
    if (text.ends_with('Z')) text.remove_suffix(1);
    const auto middle = text.find_first_of("T ");
    if (middle == std::string_view::npos) return std::nullopt;
    const Words date = split(text.substr(0, middle), '-');
    const Words clock = split(text.substr(middle + 1), ':');
    if (date.size() < 2 || date.size() > 3 || clock.size() != 3) return std::nullopt;
    const auto within = [](std::string_view word, int least, int most) {
        const auto number = toInteger(word);
        return number && *number >= least && *number <= most ? std::optional(static_cast<int>(*number)) : std::nullopt;
    };
    const auto year = within(date[0], 1000, 9999);
    const auto month = date.size() == 3 ? within(date[1], 1, 12) : 1;
    const auto day = within(date.back(), 1, date.size() == 3 ? 31 : 366);
    const auto hour = within(clock[0], 0, 23);
    const auto minute = within(clock[1], 0, 59);
    const auto second = toDecimal(clock[2]);
    if (!year || !month || !day || !hour || !minute || !second || *second < 0 || *second >= 61) return std::nullopt;
    const std::chrono::sys_days firstOfMonth = std::chrono::year(*year) / *month / 1;
    return Time{firstOfMonth.time_since_epoch().count() + *day - 1, 3600 * *hour + 60 * *minute + *second};
}

/// Collects the samples of a file, and checks each.
class SampleList {
public:
    void startSegment(Segment segment) { segments_.push_back(std::move(segment)); }

    void add(std::string_view timeText, const std::array<std::string_view, 4>& cells, const FilePosition& where) {
        auto time = toDate(timeText);
        if (const auto seconds = toDecimal(timeText)) time = Time{0, *seconds};
        if (!time)
            throw InputError(where, TEXT("the time '%1' cannot be read; give seconds, or 2026-01-01T00:00:10.5"),
                             excerpt(timeText));
        if (!origin_) origin_ = time;
        Ephemeris::Sample sample{.timeS = 86400.0 * static_cast<double>(time->day - origin_->day) +
                                          (time->seconds - origin_->seconds),
                                 .line = where.line};
        for (int i = 0; i < 4; ++i) {
            const auto number = toDecimal(cells[i]);
            sample.numbers[i] = number ? *number : parseNumber(cells[i], where, TEXT("the quaternion's component"));
        }
        const auto [a, b, c, d] = sample.numbers;
        if (const double norm = length(Quaternion{{a, b, c}, d}); std::abs(norm - 1) > 0.01)
            throw InputError(where, TEXT("this quaternion has length %1; an attitude needs one of length 1"), norm);
        auto& samples = segments_.back().samples;
        // A segment may start at the instant at which the one before it ends.
        if (samples.empty() ? sample.timeS < latestS_ : sample.timeS <= latestS_)
            throw InputError(where, TEXT("this time is no later than the one before it; sort the samples by time"));
        latestS_ = sample.timeS;
        samples.push_back(sample);
    }

    Ephemeris finish(const fs::path& path) {
        std::erase_if(segments_, [](const Segment& segment) { return segment.samples.empty(); });
        if (segments_.empty()) throw InputError(path, TEXT("the file holds no attitude sample; copy it again"));
        return {path, std::move(segments_)};
    }

private:
    std::vector<Segment> segments_;
    std::optional<Time> origin_;
    double latestS_ = 0;
};

struct Keyword {
    std::string value;
    FilePosition where;
};
using Metadata = std::map<std::string, Keyword>;

Segment segmentFor(const Metadata& metadata, const FilePosition& where) {
    const auto keyword = [&](const std::string& key, const char* usual = nullptr) {
        if (const auto found = metadata.find(toLower(key)); found != metadata.end()) return found->second;
        if (!usual) throw InputError(where, TEXT("the metadata before this line lack %1; add it"), key);
        return Keyword{usual, where};
    };
    const auto isFirstOf = [&](const std::string& key, const char* first, const char* second) {
        const Keyword given = keyword(key, first);
        if (!equalsIgnoringCase(given.value, first) && !equalsIgnoringCase(given.value, second))
            throw InputError(given.where, TEXT("%1 is '%2'; it must be %3 or %4"), key, excerpt(given.value), first,
                             second);
        return equalsIgnoringCase(given.value, first);
    };
    const auto isSky = [&](const std::string& key) {
        const std::string frame = toLower(keyword(key).value);
        return frame.starts_with("icrf") || frame == "icrs" || frame == "gcrf" || frame == "eme2000" ||
               frame == "j2000";
    };
    if (const Keyword type = keyword("ATTITUDE_TYPE"); !toLower(type.value).starts_with("quaternion"))
        throw InputError(type.where, TEXT("ATTITUDE_TYPE %1 is not read; export quaternions"), excerpt(type.value));
    if (isSky("REF_FRAME_A") == isSky("REF_FRAME_B"))
        throw InputError(keyword("REF_FRAME_A").where,
                         TEXT("one of REF_FRAME_A and REF_FRAME_B must be ICRF, GCRF or EME2000, and the other the "
                              "body's; export the attitude against such a frame"));
    const bool startsFromSky = isSky("REF_FRAME_A") == isFirstOf("ATTITUDE_DIR", "A2B", "B2A");
    return {.scalar = isFirstOf("QUATERNION_TYPE", "LAST", "FIRST") ? ScalarPlace::Last : ScalarPlace::First,
            .sense = startsFromSky ? RotationSense::SkyToBody : RotationSense::BodyToSky};
}

bool isAem(std::string_view text) {
    return toLower(text.substr(0, 4096)).find("ccsds_aem_vers") != std::string::npos;
}

Ephemeris readAem(const std::vector<Line>& lines, const fs::path& path) {
    SampleList samples;
    Metadata metadata;
    bool isInData = false;
    for (const Line& line : lines) {
        const FilePosition where{path, line.number};
        const Words words = splitWords(line.text);
        const std::string first = toLower(words[0]);
        if (first == "comment" || first.starts_with('#')) continue;
        if (first == "meta_start" || first == "data_stop") metadata.clear();
        if (first == "data_start") samples.startSegment(segmentFor(metadata, where));
        if (first == "data_start" || first == "data_stop") {
            isInData = first == "data_start";
        } else if (isInData) {
            if (words.size() < 5)
                throw InputError(where, TEXT("a sample needs a time and four numbers; mend the line, or copy the file "
                                             "again"));
            samples.add(words[0], {words[1], words[2], words[3], words[4]}, where);
        } else if (const auto equals = line.text.find('='); equals != std::string_view::npos) {
            metadata[toLower(trim(line.text.substr(0, equals)))] = {std::string(trim(line.text.substr(equals + 1))),
                                                                    where};
        }
    }
    if (isInData || !metadata.empty())
        throw InputError({path, lines.back().number}, TEXT("the file ends without DATA_STOP; copy it again"));
    return samples.finish(path);
}

/// Which cells of a table's rows hold what.
struct TableLayout {
    char delimiter = ',';
    std::array<std::size_t, 5> places{0, 1, 2, 3, 4}; ///< The time, then the four numbers.
    std::optional<ScalarPlace> scalar;
    bool isHeader = false;
};

std::optional<TableLayout> layoutOfHeader(const Words& cells, char delimiter) {
    std::vector<std::string> names;
    for (const auto cell : cells) {
        names.push_back(toLower(cell));
        std::erase_if(names.back(), [](unsigned char c) { return std::isalnum(c) == 0; });
    }
    const auto time = std::ranges::find_if(names, [](const std::string& name) {
        return name.starts_with("time") || name == "t" || name == "ts" || name == "utc" || name == "epoch";
    });
    using Set = std::array<const char*, 4>;
    // Numbered components run from q0, the scalar, or up to q4, the scalar.
    for (const Set& set : {Set{"qx", "qy", "qz", "qw"}, Set{"x", "y", "z", "w"}, Set{"q1", "q2", "q3", "qc"},
                           Set{"q1", "q2", "q3", "q0"}, Set{"q1", "q2", "q3", "q4"}}) {
        TableLayout layout{delimiter, {static_cast<std::size_t>(time - names.begin())}, ScalarPlace::Last, true};
        for (int i = 0; i < 4; ++i) layout.places[i + 1] = std::ranges::find(names, set[i]) - names.begin();
        if (std::ranges::max(layout.places) < names.size()) return layout;
    }
    return std::nullopt;
}

std::optional<TableLayout> layoutOf(std::string_view line) {
    CellSplitter splitter;
    for (const char delimiter : std::string_view("\t;|, ")) {
        if (!splitter.split(line.substr(line.starts_with('#') ? 1 : 0), delimiter)) continue;
        const Words& cells = splitter.cells();
        if (const auto layout = layoutOfHeader(cells, delimiter)) return layout;
        if (cells.size() == 5 && !line.starts_with('#') && std::all_of(cells.begin() + 1, cells.end(), toDecimal))
            return TableLayout{delimiter};
    }
    return std::nullopt;
}

Ephemeris readTable(const std::vector<Line>& lines, const fs::path& path) {
    SampleList samples;
    std::optional<TableLayout> layout;
    CellSplitter splitter;
    for (const Line& line : lines) {
        if (!layout) {
            layout = layoutOf(line.text);
            if (layout) samples.startSegment({.scalar = layout->scalar});
            if (!layout || layout->isHeader) continue;
        }
        if (isComment(line.text) || holdsNothing(line.text)) continue;
        const FilePosition where{path, line.number};
        if (!splitter.split(line.text, layout->delimiter) ||
            splitter.cells().size() <= std::ranges::max(layout->places))
            throw InputError(where,
                             TEXT("a sample needs a time and four numbers; mend the line, or copy the file again"));
        const auto cell = [&](int i) { return splitter.cells()[layout->places[i]]; };
        samples.add(cell(0), {cell(1), cell(2), cell(3), cell(4)}, where);
    }
    if (!layout)
        throw InputError(path,
                         TEXT("this is neither a CCSDS AEM text nor a table of attitudes; a table starts with the "
                              "line time_s,qx,qy,qz,qw"));
    return samples.finish(path);
}

} // namespace

Ephemeris readEphemeris(const fs::path& path) {
    const std::string text = readText(path);
    if (trim(text).starts_with('<'))
        throw InputError(path, TEXT("the XML form of AEM is not read; export the text form (KVN)"));
    const std::vector<Line> lines = nonBlankLines(text);
    return isAem(text) ? readAem(lines, path) : readTable(lines, path);
}

bool resemblesEphemeris(const fs::path& path) {
    try {
        const std::string head = decodeText(readBytes(path, 4096), path);
        return isAem(head) || std::ranges::any_of(nonBlankLines(head), [](const Line& line) {
                   const auto layout = layoutOf(line.text);
                   return layout && layout->isHeader;
               });
    } catch (const InputError&) {
        return false;
    }
}

} // namespace skybeam::stars
