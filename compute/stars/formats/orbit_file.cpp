#include "compute/stars/formats/orbit_file.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/lines.h"
#include "compute/core/numbers.h"
#include "compute/stars/formats/attitudes/samples.h"
#include "compute/stars/formats/mean_elements.h"
#include "compute/stars/model/space/solar_system.h"

#include <map>
#include <utility>

namespace skybeam::stars {
namespace {

bool isElementLine(std::string_view line, char number) {
    line = trim(line);
    return line.size() >= 60 && line[0] == number && line[1] == ' ';
}

/// One of the two lines, whose fields stand in fixed columns.
class ElementLine {
public:
    ElementLine(const Line& line, const std::filesystem::path& path)
        : text_(trim(line.text)), where_(path, line.number) {
        if (text_.size() < 68 || text_[text_[0] == '1' ? 23 : 11] != '.')
            throw InputError(
                where_,
                TEXT("a line of two-line elements has 69 characters in fixed columns; copy it again, with its blanks"));
        int sum = 0;
        for (const char c : text_.substr(0, 68)) sum += c == '-' ? 1 : c >= '0' && c <= '9' ? c - '0' : 0;
        if (text_.size() > 68 && text_[68] != '0' + sum % 10)
            throw InputError(where_, TEXT("this line's checksum should be %1; copy it again, or mend its last digit"),
                             sum % 10);
    }

    /// Columns count from 1, as in the format's description.
    [[nodiscard]] std::string field(int first, int last) const {
        return std::string(text_.substr(first - 1, last - first + 1));
    }
    [[nodiscard]] double number(int first, int last) const { return parsed(field(first, last)); }
    [[nodiscard]] double fraction(int first, int last) const { return parsed("0." + field(first, last)); }
    /// Like "-11606-4", for -0.11606e-4.
    [[nodiscard]] double packed(int first) const {
        if (trim(field(first, first + 7)).empty()) return 0;
        return (text_[first - 1] == '-' ? -1 : 1) * fraction(first + 1, first + 5) *
               std::pow(10, number(first + 6, first + 7));
    }

private:
    [[nodiscard]] double parsed(const std::string& text) const {
        return parseNumber(text, where_, TEXT("the element"));
    }

    std::string_view text_;
    FilePosition where_;
};

OrbitFile::ElementSet elementSetOfLines(const Line& first, const Line& second, const std::filesystem::path& path) {
    const FilePosition where(path, first.number);
    const ElementLine one(first, path), two(second, path);
    if (one.field(3, 7) != two.field(3, 7))
        throw InputError(where, TEXT("two-line elements need a line 1 and then a line 2; copy them again"));
    if (const std::string model = one.field(63, 63); model != "0" && model != " " && model != "2")
        throw InputError(where, TEXT("these elements are of type %1, and not for SGP4; get those of type 0"),
                         excerpt(model));
    const double year = one.number(19, 20), day = one.number(21, 32);
    if (!(year >= 0 && day >= 0 && day < 368))
        throw InputError(where, TEXT("the epoch of these elements is no date; copy them again"));
    const std::int64_t newYear = dayNumber(static_cast<int>(year) + (year < 57 ? 2000 : 1900), 1, 1).value();
    return elementSetOf({{newYear + static_cast<std::int64_t>(day) - 1, (day - std::floor(day)) * secondsPerDay}},
                        {one.number(34, 43), one.packed(45), one.packed(54), two.number(9, 16), two.number(18, 25),
                         two.fraction(27, 33), two.number(35, 42), two.number(44, 51), two.number(53, 63)},
                        first.number);
}

std::vector<ListedElements> elementsOfLines(const std::vector<Line>& lines, const std::filesystem::path& path) {
    std::vector<ListedElements> list;
    std::string_view name;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view text = trim(lines[i].text);
        if (!isElementLine(text, '1') && !isElementLine(text, '2')) {
            name = text.substr(text.starts_with("0 ") ? 2 : 0);
            continue;
        }
        if (!isElementLine(text, '1') || i + 1 == lines.size() || !isElementLine(lines[i + 1].text, '2'))
            throw InputError({path, lines[i].number},
                             TEXT("two-line elements need a line 1 and then a line 2; copy them again"));
        list.push_back({std::string(text.substr(2, 5)), std::string(std::exchange(name, {})),
                        std::string(text.substr(9, 8)),
                        [one = lines[i], two = lines[i + 1], &path] { return elementSetOfLines(one, two, path); }});
        ++i;
    }
    return list;
}

class OemReader {
public:
    explicit OemReader(OrbitFile& file) : file_(file) {}

    void read(const std::vector<Line>& lines) {
        bool hasBegun = false, isInCovariance = false;
        for (const Line& line : lines) {
            where_ = {file_.path, line.number};
            const auto words = splitWords(line.text);
            const std::string first = toLower(words[0]);
            hasBegun = hasBegun || first.starts_with("ccsds_oem_vers"); // What stands before it is a title.
            isInCovariance = first == "covariance_start" || (isInCovariance && first != "meta_start");
            if (!hasBegun || isInCovariance || first == "comment" || first.starts_with('#')) continue;
            if (first == "meta_start") {
                finishSegment();
            } else if (first == "meta_stop") {
                startSegment();
            } else if (const std::size_t equals = line.text.find('='); equals != std::string_view::npos) {
                addKeyword(trim(line.text.substr(0, equals)), trim(line.text.substr(equals + 1)));
            } else {
                addState(words);
            }
        }
        finishSegment();
        if (file_.segments.empty()) throw InputError(file_.path, TEXT("the file holds no state; copy it again"));
    }

private:
    void addKeyword(std::string_view key, std::string_view value) {
        constexpr std::string_view known =
            "ccsds_oem_vers classification creation_date originator message_id object_name object_id center_name "
            "ref_frame "
            "ref_frame_epoch time_system start_time useable_start_time useable_stop_time stop_time interpolation "
            "interpolation_degree";
        if (std::ranges::count(splitWords(known), toLower(key)) == 0)
            throw InputError(where_, TEXT("'%1' is no keyword of an OEM; correct it, or make the line a COMMENT"),
                             excerpt(key));
        keywords_[toLower(key)] = {std::string(value), where_};
    }

    [[nodiscard]] const std::string& valueOf(const char* key) const {
        const auto found = keywords_.find(toLower(key));
        if (found == keywords_.end())
            throw InputError(where_, TEXT("the metadata before this line lack %1; add it"), key);
        return found->second.first;
    }
    [[noreturn]] void refuse(const char* key, const char* remedy) const {
        throw InputError(keywords_.at(toLower(key)).second, TEXT("%1 '%2' is not read; export the orbit with %3"), key,
                         excerpt(valueOf(key)), remedy);
    }
    [[nodiscard]] Date dateOf(std::string_view text, const FilePosition& where) const {
        const auto instant = toInstant(text);
        if (!instant || !(std::abs(Date{*instant}.epochYr() - 2000) < 1000))
            throw InputError(where, TEXT("the date '%1' cannot be read; write it like 2026-03-20T12:00:00"),
                             excerpt(text));
        return {*instant, scale_};
    }
    [[nodiscard]] std::optional<Date> dateAt(const char* key) const {
        const auto found = keywords_.find(key);
        return found == keywords_.end() ? std::nullopt
                                        : std::optional(dateOf(found->second.first, found->second.second));
    }

    void startSegment() {
        if (!equalsIgnoringCase(valueOf("CENTER_NAME"), "EARTH")) refuse("CENTER_NAME", "EARTH");
        scale_.clear();
        for (const std::string_view each : splitWords("UTC TAI TT GPS TDB TCB TCG UT1"))
            if (equalsIgnoringCase(valueOf("TIME_SYSTEM"), each)) scale_ = each;
        if (scale_.empty()) refuse("TIME_SYSTEM", "UTC");
        const auto axes = ccsdsAxes(valueOf("REF_FRAME"));
        if (!axes || axes->moving > MovingAxes::Earth) refuse("REF_FRAME", "EME2000, GCRF, TEME, ITRF");
        axes_ = *axes;
        axesEpoch_ = dateAt("ref_frame_epoch");
        if (!file_.segments.empty() && keywords_["object_id"].first != object_)
            throw InputError(where_, TEXT("%1 changes from '%2' to '%3'; give each its own file"), "OBJECT_ID",
                             excerpt(object_), excerpt(keywords_["object_id"].first));
        object_ = keywords_["object_id"].first;
        segment_ = {.line = where_.line};
    }

    void addState(const std::vector<std::string_view>& words) {
        if (!segment_ || (words.size() != 7 && words.size() != 10))
            throw InputError(where_,
                             TEXT("a sample needs a time and %1 numbers; mend the line, or copy the file again"), 6);
        const Date date = dateOf(words[0], where_);
        Vec3 position, velocity;
        for (int i = 0; i < 6; ++i)
            (i < 3 ? position : velocity)[i % 3] = parseDecimal(words[i + 1], where_, TEXT("the sample's number"));
        if (!(norm(position) > 6300 && norm(position) < 3e6 && norm(velocity) < 100))
            throw InputError(where_,
                             TEXT("this state is no orbit about the Earth; give kilometres, and kilometres a second"));
        const bool turns = axes_.moving == MovingAxes::Earth;
        if (turns) velocity += cross({0, 0, earthRateRadPerS}, position);
        const Mat3 toIcrs =
            transposed(turns ? fromIcrsToEarth(date) : fromIcrsTo(axes_.sky, axesEpoch_.value_or(date).epochYr()));
        auto& samples = segment_->samples;
        if (!samples.empty() && !(date.terrestrialS() > samples.back().terrestrialS + 1e-4))
            throw InputError(where_, TEXT("this time is no later than the one before it; sort the samples by time"));
        if (samples.empty()) segment_->from = date;
        segment_->to = date;
        samples.push_back({date.terrestrialS(), {toIcrs * position, toIcrs * velocity}});
    }

    void finishSegment() {
        if (!segment_) return;
        if (const auto from = dateAt("useable_start_time");
            from && from->terrestrialS() > segment_->from.terrestrialS())
            segment_->from = *from;
        if (const auto to = dateAt("useable_stop_time"); to && to->terrestrialS() < segment_->to.terrestrialS())
            segment_->to = *to;
        if (!segment_->samples.empty()) file_.segments.push_back(std::move(*segment_));
        segment_.reset();
        keywords_.clear();
    }

    OrbitFile& file_;
    FilePosition where_;
    std::map<std::string, std::pair<std::string, FilePosition>> keywords_;
    std::string scale_, object_;
    CcsdsAxes axes_;
    std::optional<Date> axesEpoch_;
    std::optional<OrbitFile::Segment> segment_;
};

bool isOem(std::string_view text) {
    return !trim(text).starts_with('<') && toLower(text.substr(0, 4096)).find("ccsds_oem_vers") != std::string::npos;
}

} // namespace

OrbitFile readOrbitFile(const std::filesystem::path& path, std::string_view satellite) {
    const std::string text = readText(path);
    OrbitFile file{path};
    if (isOem(text)) {
        if (!trim(satellite).empty())
            throw InputError(path, TEXT("an OEM holds one satellite; leave input.satellite out"));
        OemReader(file).read(nonBlankLines(text));
        return file;
    }
    const auto list = resemblesOmm(text) ? elementsOfOmm(text, path) : elementsOfLines(nonBlankLines(text), path);
    if (list.empty())
        throw InputError(
            path,
            TEXT("this holds no two-line elements, no CCSDS OMM and no OEM as text; check that it is the right file"));
    file.elementSets = chosenElements(list, satellite, path);
    return file;
}

bool resemblesOrbitFile(const std::filesystem::path& path) {
    const std::string start = readStart(path, 4096);
    const std::vector<Line> lines = nonBlankLines(start);
    const auto arePair = [](const Line& one, const Line& two) {
        return isElementLine(one.text, '1') && isElementLine(two.text, '2') &&
               trim(one.text).substr(2, 5) == trim(two.text).substr(2, 5);
    };
    return isOem(start) || resemblesOmm(start) || std::ranges::adjacent_find(lines, arePair) != lines.end();
}

} // namespace skybeam::stars
