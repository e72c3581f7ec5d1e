#include "tests/fuzz/target.h"

#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/measure/ds9.h"
#include "compute/measure/fits_cube.h"
#include "compute/measure/levels.h"
#include "compute/measure/raster.h"

namespace skybeam::fuzz {
namespace {

/// A project holds what the writer has made, so that must open again.
void readRegionFile(const Input& input) {
    const measure::Regions regions = measure::readRegions(input.file("a.reg"));
    const measure::Grid grid{
        .width = 16, .height = 16, .sky = measure::orthographicSky({}, {202.5, 47.2}, {8, 8}, 1e-4)};
    for (const measure::Region& region : regions | std::views::take(100))
        if (const auto placed = place(region, grid))
            require(!placed->outlines().empty() && stripesOf(*placed, 16, 16).size() <= 256 + 8 * region.points.size(),
                    "too many pixels");
    try {
        for (const std::string& text : {regionLine(regions), regionFileText(regions)})
            require(measure::parseRegions(text, {}).size() == regions.size(), "regions were lost");
    } catch (const InputError& error) {
        throw InternalError(error.what());
    }
}

void readCube(const Input& input) {
    const measure::FitsCube cube(input.file("a.fits"), {}, {});
    const measure::FitsCube::Plane first(cube.depths().size());
    const measure::Grid grid = cube.gridOf(first);
    static_cast<void>(cube.read(first, 0, 0, std::min(grid.width, 16), std::min(grid.height, 16)));
    positionText(grid, {});
}

std::vector<std::string> smallCube(const std::filesystem::path& folder) {
    writeFitsImage(folder / "seed.fits", Image<float>(4, 3, 1),
                   {{"CTYPE1", "RA---SIN"},
                    {"CTYPE2", "DEC--SIN"},
                    {"CDELT1", -0.001},
                    {"CDELT2", 0.001},
                    {"CTYPE3", "FREQ"},
                    {"CRVAL3", 1e9},
                    {"BMAJ", 0.003},
                    {"BMIN", 0.002}},
                   4);
    return {"cube\n" + readBytes(folder / "seed.fits"), "levels\n-1, 0.5 10% 3sigma"};
}

std::vector<Target> list() {
    return {{.name = "ds9_regions",
             .read = readRegionFile,
             .words = {"global", "galactic", "linear", "wcs", "epanda", "n=", "text={", "tag={units a|b}", "background",
                       "# ruler(", "||", ":60", "\"", "point"}},
            {.name = "images",
             .read = chosenByFirstLine(
                 {{"cube", readCube}, {"levels", [](const Input& input) { measure::parseLevels(input.bytes, {}); }}}),
             .prepare = smallCube}};
}

const Registration registration(list);

} // namespace
} // namespace skybeam::fuzz
