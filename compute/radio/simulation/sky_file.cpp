// Model skies from pictures and from lists of sources.
#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/pictures/grey_levels.h"
#include "compute/core/text.h"
#include "compute/radio/data/text_table.h"
#include "compute/radio/simulation/sky.h"

#include <algorithm>
#include <numeric>

namespace skybeam::radio {
namespace {

void scale(Image<double>& picture, double factor) {
    for (double& pixel : picture) pixel *= factor;
}

Sky pictureSky(Image<double> pixels) {
    std::ranges::replace_if(pixels, [](double pixel) { return !std::isfinite(pixel); }, 0.0);
    return {.pictureJy = std::move(pixels)};
}

Sky readFitsPicture(const std::filesystem::path& path) {
    const FitsReader file(path);
    Sky sky = pictureSky(file.image());
    if (!file.text("CTYPE2").value_or("").starts_with("DEC")) return sky;
    const double pixelDeg = std::abs(file.number("CDELT2").value_or(file.number("CD2_2").value_or(0)));
    sky.pixelRad = pixelDeg * radPerDeg;
    const double beamAreaDeg2 =
        file.number("BMAJ").value_or(0) * file.number("BMIN").value_or(0) * pi / (4 * std::numbers::ln2);
    if (equalsIgnoringCase(file.text("BUNIT").value_or(""), "JY/BEAM") && beamAreaDeg2 > 0 && pixelDeg > 0)
        scale(sky.pictureJy, pixelDeg * pixelDeg / beamAreaDeg2);
    return sky;
}

Sky skyOfLevels(Image<double> levels, const std::filesystem::path& path) {
    reverseRows(levels);
    Sky sky = pictureSky(std::move(levels));
    const double total = std::reduce(sky.pictureJy.begin(), sky.pictureJy.end());
    if (!(total > 1e-300 && std::isfinite(total)))
        throw InputError(path, TEXT("the picture is black; choose one with light on a dark ground"));
    scale(sky.pictureJy, 1 / total);
    sky.hasFlux = false;
    return sky;
}

/// From the first source of a list that began with its count: "l m flux", with l and m in the HEC programs' usual cell.
/// Those programs divide each flux by n.
Sky readHecSources(TextTable& table, double count) {
    constexpr double cellRad = 6.39708380288950e-6;
    Sky sky;
    do {
        const double l = table.number(0, TEXT("east")) * cellRad;
        const double m = table.number(1, TEXT("north")) * cellRad;
        if (table.cells().size() != 3 || l * l + m * m >= 1)
            throw InputError(table.where(),
                             TEXT("this is no source on the sky; write l m flux, with l and m in cells"));
        sky.components.push_back({l, m, table.number(2, TEXT("the flux")) / std::sqrt(1 - l * l - m * m)});
    } while (table.next());
    if (static_cast<double>(sky.components.size()) != count)
        throw InputError(table.where().file, TEXT("the first line promises %1 sources, and there are %2; correct it"),
                         count, sky.components.size());
    return sky;
}

struct SkyColumns {
    std::optional<std::size_t> east, north, flux, major, minor, angle;
};

std::optional<SkyColumns> skyHeadingsOf(const TextTable& table) {
    const SkyColumns columns{table.findHeading({"east"}),  table.findHeading({"north"}),
                             table.findHeading({"flux"}),  table.findHeading({"major"}),
                             table.findHeading({"minor"}), table.findHeading({"angle", "pa"})};
    return columns.east && columns.north && columns.flux ? std::optional(columns) : std::nullopt;
}

/// From the first source on.
Sky readRows(TextTable& table, const SkyColumns& columns) {
    const auto optional = [&](std::optional<std::size_t> column, Text quantity, double otherwise) {
        const bool isGiven = column && *column < table.cells().size() && !table.cells()[*column].empty();
        return isGiven ? table.number(*column, quantity) : otherwise;
    };
    Sky sky;
    do {
        const double majorArcsec = optional(columns.major, TEXT("the major axis"), 0);
        sky.components.push_back({table.number(columns.east.value(), TEXT("east")) * radPerArcsec,
                                  table.number(columns.north.value(), TEXT("north")) * radPerArcsec,
                                  table.number(columns.flux.value(), TEXT("the flux")), majorArcsec * radPerArcsec,
                                  optional(columns.minor, TEXT("the minor axis"), majorArcsec) * radPerArcsec,
                                  optional(columns.angle, TEXT("the angle"), 0) * radPerDeg});
        if (std::hypot(sky.components.back().eastRad, sky.components.back().northRad) >= 1)
            throw InputError(table.where(), TEXT("the source is beyond the horizon; give offsets in arcseconds"));
    } while (table.next());
    return sky;
}

/// A lone number is a title if headings follow it, and so are headings.
Sky readComponents(const std::filesystem::path& path) {
    TextTable table(path);
    std::optional<double> count;
    std::optional<SkyColumns> columns;
    while (table.next()) {
        if (const auto found = skyHeadingsOf(table))
            columns = found;
        else if (columns && !table.holdsUnits())
            return readRows(table, *columns);
        if (const auto lone = table.tryNumber(0); lone && table.cells().size() == 1) count = lone;
        if (count && table.cells().size() == 3 && table.numberCount() == 3) return readHecSources(table, *count);
        if (!columns) continue;
        for (const auto& column : {columns->east, columns->north, columns->major, columns->minor})
            table.requireUnit(column, "arcsec");
        table.requireUnit(columns->flux, "jy");
        table.requireUnit(columns->angle, "deg");
    }
    throw InputError(path, TEXT("the file lists no sources; give a picture, or a table with the columns "
                                "east_arcsec, north_arcsec and flux_jy"));
}

} // namespace

Sky readSky(const std::filesystem::path& path) {
    if (readBytes(path, 6) == "SIMPLE") return readFitsPicture(path);
    if (auto levels = readGreyLevels(path)) return skyOfLevels(std::move(*levels), path);
    return readComponents(path);
}

} // namespace skybeam::radio
