#include "compute/radio/formats/source_db.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/lines.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/core/units.h"
#include "compute/io/headings.h"

#include <algorithm>
#include <map>

namespace skybeam::radio {
namespace {

/// Only Stokes I is simulated, so the fields of polarisation change nothing.
constexpr std::string_view sourceDbFields =
    "name type patch category ra dec i q u v majoraxis minoraxis orientation orientationisabsolute referencefrequency "
    "spectralindex logarithmicsi rotationmeasure polarizedfraction polarizationangle referencewavelength";

/// Commas within brackets or quotation marks part no fields.
std::vector<std::string_view> sourceDbCells(std::string_view line) {
    std::vector<std::string_view> cells;
    std::size_t start = 0;
    bool isQuoted = false, isList = false;
    for (std::size_t i = 0; i <= line.size(); ++i) {
        const char c = i < line.size() ? line[i] : ',';
        isQuoted = isQuoted != (c == '\'' || c == '"');
        isList = c == '[' || (isList && c != ']');
        if (c != ',' || (i < line.size() && (isQuoted || isList))) continue;
        cells.push_back(trim(line.substr(start, i - start)));
        start = i + 1;
    }
    return cells;
}

std::string_view withoutEnds(std::string_view text, std::string_view marks) {
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

/// The fields of "format = Name, ..." or "# (Name, ...) = format", or nothing for any other line.
std::optional<std::string_view> declaredFields(std::string_view line) {
    line = withoutEnds(line, "# \t\r");
    const std::size_t first = line.find('='), last = line.rfind('=');
    if (first == std::string_view::npos) return std::nullopt;
    if (equalsIgnoringCase(trim(line.substr(0, first)), "format")) return line.substr(first + 1);
    if (equalsIgnoringCase(trim(line.substr(last + 1)), "format")) return withoutEnds(line.substr(0, last), "() \t");
    return std::nullopt;
}

/// One line's values by their fields' names in small letters, with the format's defaults for empty ones.
class SourceDbRow {
public:
    SourceDbRow(std::string_view fields, FilePosition where) : where_(std::move(where)) {
        for (const std::string_view field : sourceDbCells(fields)) {
            const std::size_t equals = std::min(field.find('='), field.size());
            const std::string_view name = trim(field.substr(0, equals));
            if (!io::isAmong(toLower(name), sourceDbFields))
                throw InputError(where_, TEXT("the field '%1' is not read; remove it, or write one of %2"),
                                 excerpt(name), std::string(sourceDbFields));
            defaults_.emplace_back(toLower(name), withoutEnds(field.substr(equals), "='\" "));
        }
    }

    void take(const Line& line) {
        where_.line = line.number;
        const auto cells = sourceDbCells(line.text);
        for (std::size_t i = 0; i < std::max(cells.size(), defaults_.size()); ++i) {
            const std::string_view cell = i < cells.size() ? withoutEnds(cells[i], "'\"") : "";
            if (i < defaults_.size())
                values_[defaults_[i].first] = cell.empty() ? defaults_[i].second : cell;
            else if (!cell.empty())
                throw InputError(where_, TEXT("this line has more values than the format names; mend one of them"));
        }
    }

    std::string_view text(const char* name) { return values_[name]; }
    double number(const char* name) { return text(name).empty() ? 0 : numberIn(text(name), name); }
    [[nodiscard]] double numberIn(std::string_view cell, const char* name) const {
        return parseNumber(cell, where_, Message::plain(name));
    }
    [[nodiscard]] const FilePosition& where() const { return where_; }

private:
    FilePosition where_;
    std::vector<std::pair<std::string, std::string_view>> defaults_;
    std::map<std::string, std::string_view> values_;
};

/// A number without a unit is in radians.
double placeDegOf(SourceDbRow& row, const char* name, std::optional<double> (*fromParts)(std::string_view)) {
    const std::string_view text = row.text(name);
    if (text.ends_with("deg")) return row.numberIn(text.substr(0, text.size() - 3), name);
    if (const auto degrees = fromParts(text)) return *degrees;
    return row.numberIn(text.substr(0, text.size() - (text.ends_with("rad") ? 3 : 0)), name) / radPerDeg;
}

double powerLawIndexOf(SourceDbRow& row) {
    const bool isLogarithmic = !equalsIgnoringCase(row.text("logarithmicsi"), "false");
    const std::string_view list = withoutEnds(row.text("spectralindex"), "[] ");
    std::vector<double> terms;
    if (!list.empty())
        for (const std::string_view term : split(list, ',')) terms.push_back(row.numberIn(term, "SpectralIndex"));
    while (!terms.empty() && terms.back() == 0) terms.pop_back();
    if (terms.size() > (isLogarithmic ? 1 : 0))
        throw InputError(row.where(),
                         TEXT("this spectrum is no plain power law; give one logarithmic term, or the flux "
                              "at the frequency that is observed"));
    if (!terms.empty() && !(row.number("referencefrequency") > 0))
        throw InputError(row.where(), TEXT("this source has a spectral index and no reference frequency; add one"));
    return terms.empty() ? 0 : terms[0];
}

} // namespace

std::optional<double> sexagesimalRaDeg(std::string_view text) {
    return fromSexagesimal(text, "deg", true);
}

std::optional<double> sexagesimalDecDeg(std::string_view text) {
    std::string parts(text);
    if (std::ranges::count(parts, '.') >= 2)
        for (int part = 0; part < 2; ++part) parts[parts.find('.')] = ':';
    return fromSexagesimal(parts, "deg", false);
}

bool holdsSourceDb(const std::filesystem::path& path) {
    const std::string start = readStart(path, 8192);
    for (const Line& line : nonBlankLines(start)) {
        if (const auto fields = declaredFields(line.text)) return toLower(*fields).find("type") != std::string::npos;
        if (!trim(line.text).starts_with('#')) break;
    }
    return false;
}

PlacedSources readSourceDb(const std::filesystem::path& path) {
    const std::string text = readText(path);
    std::optional<SourceDbRow> row;
    PlacedSources sources;
    for (const Line& line : nonBlankLines(text)) {
        if (const auto fields = declaredFields(line.text)) {
            row.emplace(*fields, FilePosition(path, line.number));
            continue;
        }
        if (!row || trim(line.text).starts_with('#')) continue;
        row->take(line);
        if (row->text("name").empty() && row->text("i").empty()) continue; // It only gives a patch its place.
        const std::string type = toLower(row->text("type"));
        if (!io::isAmong(type, "point gaussian"))
            throw InputError(row->where(), TEXT("the type '%1' is not read; write POINT or GAUSSIAN"), excerpt(type));
        const double radPerUnit = type == "gaussian" ? radPerArcsec : 0;
        sources.places.push_back(
            {placeDegOf(*row, "ra", sexagesimalRaDeg), placeDegOf(*row, "dec", sexagesimalDecDeg)});
        if (std::abs(sources.places.back().lonDeg) > 360 || std::abs(sources.places.back().latDeg) > 90)
            throw InputError(row->where(),
                             TEXT("this place is not on the sky; a plain number is in radians, so add deg"));
        sources.components.push_back({.fluxJy = row->numberIn(row->text("i"), "I"),
                                      .majorRad = radPerUnit * row->number("majoraxis"),
                                      .minorRad = radPerUnit * row->number("minoraxis"),
                                      .angleRad = radPerDeg * row->number("orientation"),
                                      .referenceHz = row->number("referencefrequency"),
                                      .spectralIndex = powerLawIndexOf(*row)});
    }
    return sources;
}

} // namespace skybeam::radio
