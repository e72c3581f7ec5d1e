#include "compute/radio/formats/other_layouts.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/lines.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"
#include "compute/radio/model/earth.h"

#include <algorithm>
#include <array>

namespace skybeam::radio {
namespace {

constexpr std::array oskarLayouts{"layout.txt", "layout_enu.txt", "layout_ecef.txt", "layout_wgs84.txt"};

struct WordLine {
    std::vector<std::string> words;
    FilePosition where;

    /// All words from `first` on, with zeros for those that may be left out.
    [[nodiscard]] std::vector<double> numbers(std::size_t first, std::size_t least, std::size_t most) const {
        if (words.size() < first + least || words.size() > first + most)
            throw InputError(where, TEXT("the line needs from %1 to %2 numbers, and has %3; correct it"), least, most,
                             words.size() - first);
        std::vector<double> values(most);
        for (std::size_t i = first; i < words.size(); ++i) {
            values[i - first] = parseNumber(words[i], where, TEXT("the value"));
            if (std::abs(values[i - first]) > 1e9)
                throw InputError(where, TEXT("%1 must be within ±%2"), excerpt(words[i]), 1e9);
        }
        return values;
    }
    void requirePlace(double longitudeDeg, double latitudeDeg) const {
        if (std::abs(latitudeDeg) > 90 || std::abs(longitudeDeg) > 360)
            throw InputError(where, TEXT("the latitude must be within ±90°, and the longitude within ±360°"));
    }
};

std::vector<WordLine> wordLinesOf(std::string_view text, const std::filesystem::path& path) {
    std::vector<WordLine> lines;
    for (const Line& line : nonBlankLines(text)) {
        std::string plain(line.text.substr(0, line.text.find('#')));
        std::ranges::replace_if(plain, [](char c) { return c == ',' || c == '='; }, ' ');
        if (const auto words = splitWords(plain); !words.empty())
            lines.push_back({{words.begin(), words.end()}, {path, line.number}});
    }
    return lines;
}

void addAntenna(Layout& layout, double eastM, double northM, double upM) {
    layout.antennas.push_back({"A" + std::to_string(layout.antennas.size() + 1), eastM, northM, upM});
}

/// Empty unless the path is a telescope model, or the layout at its top.
std::filesystem::path oskarLayoutAt(const std::filesystem::path& path) {
    std::error_code unknown;
    for (const char* name : oskarLayouts) {
        std::filesystem::path file = path.filename() == name ? path : path / name;
        if (std::filesystem::exists(file, unknown) &&
            std::filesystem::exists(file.parent_path() / "position.txt", unknown))
            return file;
    }
    return {};
}

Layout readOskar(const std::filesystem::path& file, const JobContext& job) {
    const bool isGeodetic = file.filename() == "layout_wgs84.txt";
    const bool isEarthCentred = file.filename() == "layout_ecef.txt";
    Layout layout;
    bool hasErrors = false;
    for (const WordLine& line : wordLinesOf(readText(file), file)) {
        std::vector<double> place = line.numbers(0, isEarthCentred ? 3 : 2, isGeodetic ? 3 : 6);
        if (isGeodetic) {
            line.requirePlace(place[0], place[1]);
            const auto [axisM, planeM] = cylindricalPositionM(place[1], place[2]);
            place = {axisM * std::cos(place[0] * radPerDeg), axisM * std::sin(place[0] * radPerDeg), planeM};
        }
        hasErrors |= std::any_of(place.begin() + 3, place.end(), [](double errorM) { return errorM != 0; });
        addAntenna(layout, place[0], place[1], place[2]);
    }
    if (hasErrors) job.warn(FilePosition(file).annotate(TEXT("the errors of the positions are not simulated")));
    if (isGeodetic || isEarthCentred) {
        localise(layout);
        return layout;
    }
    const std::filesystem::path siteFile = file.parent_path() / "position.txt";
    const std::vector<WordLine> lines = wordLinesOf(readText(siteFile), siteFile);
    if (lines.size() != 1) throw InputError(siteFile, TEXT("the file needs one line, with a longitude and a latitude"));
    const std::vector<double> site = lines[0].numbers(0, 2, 3);
    lines[0].requirePlace(site[0], site[1]);
    return {layout.telescope, site[1], site[0], site[2], layout.antennas};
}

/// friendlyVRI has lines of "key = value" and of two numbers. APSYNSIM starts every line with a word in capitals.
Layout readKeywordLayout(const std::filesystem::path& path, const JobContext& job) {
    Layout layout;
    std::vector<std::string> unused;
    for (const WordLine& line : wordLinesOf(readText(path), path)) {
        const std::string& key = line.words[0];
        if (key == "ANTENNA" || toNumber(key)) {
            const std::vector<double> place = line.numbers(key == "ANTENNA" ? 1 : 0, 2, 2);
            addAntenna(layout, place[0], place[1], 0);
        } else if (key == "LATITUDE" || key == "latitude_deg") {
            layout.latitudeDeg = line.numbers(1, 1, 1)[0];
            line.requirePlace(0, *layout.latitudeDeg);
        } else if (key == "telescope") {
            layout.telescope = join(std::span(line.words).subspan(1), " ");
        } else if (key == "ANTENNA2" || key == "DECLINATION" || key == "HOUR_ANGLE" || key == "WAVELENGTH") {
            if (std::ranges::count(unused, key) == 0) unused.push_back(key);
        } else if (key != "config" && key != "diameter_m" && key != "DIAMETER") {
            throw InputError(line.where, TEXT("'%1' is no keyword of friendlyVRI or APSYNSIM; correct or remove it"),
                             excerpt(key));
        }
    }
    if (!unused.empty())
        job.warn(FilePosition(path).annotate(
            {TEXT("only the first array and its latitude are read, and not %1; the section observing sets the rest"),
             join(unused, ", ")}));
    return layout;
}

/// The place that a line of katpoint starts with: a name, a latitude and a longitude with colons, and a height.
std::optional<Layout> katpointSiteOf(const std::vector<std::string_view>& fields) {
    if (fields.size() < 4 || fields[1].find(':') == std::string_view::npos) return std::nullopt;
    const auto latitudeDeg = io::toSexagesimal(trim(fields[1]));
    const auto longitudeDeg = io::toSexagesimal(trim(fields[2]));
    const auto heightM = toNumber(fields[3]);
    if (!latitudeDeg || !longitudeDeg || !heightM || std::abs(*heightM) > 1e5) return std::nullopt;
    return Layout{.latitudeDeg = latitudeDeg, .longitudeDeg = *longitudeDeg, .heightM = *heightM};
}

/// A table of places with colons has headings, or no sixth field with several numbers.
bool holdsKatpoint(const std::filesystem::path& path) {
    const std::string start = readStart(path, 4096);
    for (const Line& line : nonBlankLines(start)) {
        if (trim(line.text).starts_with('#')) continue;
        const auto fields = split(line.text, ',');
        return fields.size() > 5 && splitWords(fields[5]).size() >= 3 && katpointSiteOf(fields);
    }
    return false;
}

/// The sixth field starts with the offsets east, north and up from the line's place. The others are of the dish.
Layout readKatpoint(const std::filesystem::path& path) {
    const std::string text = readText(path);
    Layout layout;
    for (const Line& line : nonBlankLines(text)) {
        if (trim(line.text).starts_with('#')) continue;
        const auto fields = split(line.text, ',');
        const auto site = katpointSiteOf(fields);
        WordLine offsets{{}, {path, line.number}};
        if (!site)
            throw InputError(offsets.where,
                             TEXT("an antenna of katpoint starts like m000, -30:42:39.8, 21:26:38.0, 1086.6; "
                                  "correct the line"));
        offsets.requirePlace(site->longitudeDeg, site->latitudeDeg.value());
        for (const std::string_view word : splitWords(fields.size() > 5 ? fields[5] : ""))
            if (offsets.words.size() < 3) offsets.words.emplace_back(word);
        const std::vector<double> localM = offsets.numbers(0, 0, 3);
        const auto [x, y, z] = earthCentredPositionM({"", localM[0], localM[1], localM[2]}, *site);
        const double sine = std::sin(site->longitudeDeg * radPerDeg);
        const double cosine = std::cos(site->longitudeDeg * radPerDeg);
        layout.antennas.push_back({std::string(trim(fields[0])), x * cosine - y * sine, x * sine + y * cosine, z});
    }
    localise(layout);
    return layout;
}

} // namespace

bool holdsOtherLayout(const std::filesystem::path& path) {
    return !oskarLayoutAt(path).empty() || holdsKatpoint(path) ||
           std::ranges::any_of(wordLinesOf(readStart(path, 4096), path), [](const WordLine& line) {
               const auto& words = line.words;
               return (words.size() == 2 && words[0] == "latitude_deg" && toNumber(words[1])) ||
                      (words.size() == 3 && words[0] == "ANTENNA" && toNumber(words[1]));
           });
}

Layout readOtherLayout(const std::filesystem::path& path, const JobContext& job) {
    const std::filesystem::path oskar = oskarLayoutAt(path);
    if (!oskar.empty()) return readOskar(oskar, job);
    return holdsKatpoint(path) ? readKatpoint(path) : readKeywordLayout(path, job);
}

} // namespace skybeam::radio
