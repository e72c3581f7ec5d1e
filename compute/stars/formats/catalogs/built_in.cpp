// The files of resources/catalogs, whose scripts describe their layouts.
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/resources.h"
#include "compute/core/stamps.h"
#include "compute/core/text.h"
#include "compute/stars/formats/catalogs/read.h"
#include "compute/stars/formats/catalogs/readers.h"
#include "compute/stars/formats/kept_files.h"

#include <zlib.h>

#include <charconv>
#include <unordered_map>

namespace skybeam::stars {
namespace {

/// The columns are tyc, name, vmag, pmra and pmdec; a blank leaves Tycho-2's value as it is.
void amendWith(const std::vector<std::string_view>& cells, Row& row) {
    row.name = cells.at(1);
    if (const auto mag = toNumber(cells.at(2))) row.mag = mag;
    if (const auto motion = toNumber(cells.at(3))) row.pmRaMasPerYr = motion;
    if (const auto motion = toNumber(cells.at(4))) row.pmDecMasPerYr = motion;
}

/// The lines of a table that starts with Tycho's number, by that identifier.
std::unordered_map<std::string, std::string_view> linesByIdentifier(const std::string& text) {
    std::unordered_map<std::string, std::string_view> lines;
    for (const Line& line : nonBlankLines(text))
        lines["TYC " + std::string(line.text.substr(0, line.text.find(',')))] = line.text;
    return lines;
}

void addFaintStars(CatalogBuilder& builder) {
    constexpr std::size_t rows = 311498, columns = 9;
    const std::filesystem::path path = resourcePath("catalogs/tycho2_v10.bin.gz");
    std::vector<std::uint8_t> planes(4 * columns * rows);
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.c_str(), "rb"), gzclose);
    if (!file || gzread(file.get(), planes.data(), static_cast<unsigned>(planes.size())) != std::ssize(planes))
        throw InputError(path, TEXT("the built-in catalogue is damaged; install Skybeam again"));
    builder.expectMoreRows(1.25 * 45631 / (45631 + rows));
    std::array<std::int64_t, 3> sums{};
    for (std::size_t i = 0; i < rows; ++i) {
        const auto cell = [&](std::size_t column, double unit) -> std::optional<double> {
            const std::uint8_t* const low = &planes[4 * column * rows + i];
            const std::int64_t code = low[0] | low[rows] << 8 | low[2 * rows] << 16 | std::int64_t{low[3 * rows]} << 24;
            if (code == 0) return std::nullopt;
            const std::int64_t whole = (code - 1) >> 1 ^ -((code - 1) & 1);
            return unit * static_cast<double>(column < sums.size() ? sums[column] += whole : whole);
        };
        const auto tyc = static_cast<int>(cell(0, 1).value());
        std::array<char, 48> name{'T', 'Y', 'C'};
        char* end = &name[3];
        for (const auto& [mark, number] : {std::pair{' ', tyc >> 17}, {'-', tyc >> 2 & 0x7FFF}, {'-', (tyc & 3) + 1}}) {
            *end = mark;
            end = std::to_chars(end + 1, end + 12, number).ptr;
        }
        builder.add({.identifier = {name.data(), end},
                     .ra = cell(1, 1e-6),
                     .decDeg = cell(2, 1e-6),
                     .mag = cell(6, 0.01),
                     .epochYr = standardEpochYr + cell(3, 0.01).value(),
                     .pmRaMasPerYr = cell(4, 0.1),
                     .pmDecMasPerYr = cell(5, 0.1),
                     .facts = {static_cast<float>(cell(7, 0.01).value_or(NAN)),
                               static_cast<std::int32_t>(cell(8, 1).value_or(0))}});
    }
}

CatalogPtr readFromResources() {
    const std::string supplement = readText(resourcePath("catalogs/bright_stars.csv"));
    const std::string numbers = readText(resourcePath("catalogs/hr_numbers.csv.gz"));
    const JobContext job;
    CatalogBuilder builder({.path = resourcePath("catalogs/tycho2_v8.csv.gz")}, job);
    builder.amend = [amendments = linesByIdentifier(supplement), hr = linesByIdentifier(numbers)](Row& row) {
        if (const auto found = amendments.find(row.identifier); found != amendments.end())
            amendWith(split(found->second, ','), row);
        if (const auto found = hr.find(row.identifier); found != hr.end())
            row.facts.hr = static_cast<std::int32_t>(toInteger(split(found->second, ',').at(1)).value());
    };
    readDelimitedText(LineReader(builder.path()), builder);
    builder.amend = {};
    addFaintStars(builder);
    builder.setCompleteTo(10);
    return builder.finish();
}

} // namespace

CatalogPtr builtInCatalog(const KeptFiles& files) {
    std::string key = "built-in catalogue " SKYBEAM_CATALOG_SOURCES;
    for (const char* name : {"bright_stars.csv", "hr_numbers.csv.gz", "tycho2_v8.csv.gz", "tycho2_v10.bin.gz"})
        key += ' ' + checksumOf(resourcePath(std::string("catalogs/") + name));
    if (const auto bytes = files.find(key)) return std::make_shared<Catalog>(*bytes);
    CatalogPtr catalog = readFromResources();
    files.keep(key, catalog->bytes());
    return catalog;
}

CatalogPtr builtInCatalog() {
    static const CatalogPtr catalog = builtInCatalog(KeptFiles::inUserCache());
    return catalog;
}

} // namespace skybeam::stars
