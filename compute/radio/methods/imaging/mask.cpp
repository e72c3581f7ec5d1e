#include "compute/radio/methods/imaging/mask.h"

#include "compute/core/constants.h"
#include "compute/measure/ds9.h"
#include "compute/measure/raster.h"

#include <algorithm>
#include <mutex>

namespace skybeam::radio {
namespace {

void copyByPixels(const Setup& setup, Image<std::uint8_t>& mask) {
    const Image<double>& file = setup.maskFile->pixels;
    if (file.width() != mask.width() || file.height() != mask.height())
        throw InputError(setup.clean.mask, TEXT("the mask has %1 by %2 pixels, and the image %3; make them equal"),
                         file.width(), file.height(), mask.width());
    std::ranges::transform(file, mask.begin(), [](double pixel) { return std::abs(pixel) > 0; });
}

/// Each pixel of the image takes the nearest of the mask's.
void copyBySky(const Setup& setup, const Description& facts, Image<std::uint8_t>& mask) {
    static std::mutex coordinatesInUse; // Copies of a setup share them.
    const std::scoped_lock lock(coordinatesInUse);
    const auto& [pixels, coordinates] = *setup.maskFile;
    const SkyFrame frame = coordinates->frame();
    const bool isSameFrame = frame == facts.frame || (frame.isIcrs() && facts.frame.isIcrs());
    const Mat3 toSky = transposed(axesAt({facts.raDeg, facts.decDeg}));
    const double cellRad = setup.imaging.cellArcsec * radPerArcsec;
    const int centre = mask.width() / 2;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            const double l = (centre - x) * cellRad;
            const double m = (y - centre) * cellRad;
            if (l * l + m * m >= 1) continue;
            const Vec3 direction = toSky * Vec3{l, m, std::sqrt(1 - l * l - m * m)};
            const auto at =
                coordinates->pixelOf(lonLatOf(isSameFrame ? direction : frame.fromIcrs(facts.frame.toIcrs(direction))));
            if (!at) continue;
            const double column = std::floor((*at)[0] + 0.5);
            const double row = std::floor((*at)[1] + 0.5);
            if (column >= 0 && column < pixels.width() && row >= 0 && row < pixels.height())
                mask.at(x, y) = std::abs(pixels.at(static_cast<int>(column), static_cast<int>(row))) > 0 ? 1 : 0;
        }
    }
}

bool listsCorners(std::string_view boxes) {
    const auto first = boxes.find_first_not_of(" \t\n;+-");
    return first == std::string_view::npos || boxes.find_first_of(".0123456789") == first;
}

} // namespace

measure::Grid gridOf(const ImagingParams& imaging, const Description& facts) {
    const int centre = imaging.sizePx / 2;
    const double cell = imaging.cellArcsec;
    return {.width = imaging.sizePx,
            .height = imaging.sizePx,
            .x = {TEXT("East"), "arcsec", centre * cell, -cell},
            .y = {TEXT("North"), "arcsec", -centre * cell, cell},
            .sky = measure::orthographicSky(facts.frame, {facts.raDeg, facts.decDeg}, {1.0 * centre, 1.0 * centre},
                                            cell * radPerArcsec)};
}

measure::Regions cleanRegions(const Setup& setup, const JobContext& job) {
    if (!listsCorners(setup.clean.boxes)) return measure::parseRegions(setup.clean.boxes, "clean.boxes", job);
    const measure::Grid grid = gridOf(setup.imaging, {});
    measure::Regions regions;
    for (std::vector<double>& box : parseGroups(setup.clean.boxes, 4, "clean.boxes")) {
        for (double& pixel : box) pixel = std::floor(std::clamp(pixel, -1e6, 1e6) + 0.5);
        measure::Region& region = regions.emplace_back(regionOnAxes(grid));
        region.points = {{grid.x.coordinate((box[0] + box[2]) / 2), grid.y.coordinate((box[1] + box[3]) / 2)}};
        region.outer = grid.y.step / 2 * measure::Point{std::abs(box[2] - box[0]) + 1, std::abs(box[3] - box[1]) + 1};
    }
    return regions;
}

std::string boxesText(const measure::Regions& regions, const ImagingParams& imaging, const Description& facts) {
    const measure::Grid grid = gridOf(imaging, facts);
    std::string corners;
    for (const measure::Region& region : regions) {
        measure::Region plain = regionOnAxes(grid);
        std::tie(plain.units, plain.points, plain.outer) = std::tie(region.units, region.points, region.outer);
        const auto placed = region == plain ? place(region, grid) : std::nullopt;
        if (!placed) return regionLine(regions);
        const measure::Point centre = placed->points[0];
        const measure::Point half{region.outer.x * lengthOf(placed->axes.x), region.outer.y * lengthOf(placed->axes.y)};
        const auto low = [](double middle, double reach) {
            return std::min(std::ceil(middle - reach), std::round(middle)) + 0.0;
        };
        const auto high = [](double middle, double reach) {
            return std::max(std::floor(middle + reach), std::round(middle)) + 0.0;
        };
        corners = withGroup(
            corners, {low(centre.x, half.x), low(centre.y, half.y), high(centre.x, half.x), high(centre.y, half.y)});
    }
    return corners;
}

Image<std::uint8_t> cleanMask(const Setup& setup, const Description& facts) {
    const int size = setup.imaging.sizePx;
    const bool hasRegionFile = !setup.clean.mask.empty() && !setup.maskFile;
    measure::Regions regions = hasRegionFile ? measure::readRegions(setup.clean.mask) : measure::Regions();
    std::ranges::move(cleanRegions(setup), std::back_inserter(regions));
    const bool looksEverywhere = !setup.maskFile && std::ranges::all_of(regions, &measure::Region::isExcluded);
    Image<std::uint8_t> mask(size, size, looksEverywhere ? 1 : 0);
    if (setup.maskFile && setup.maskFile->coordinates)
        copyBySky(setup, facts, mask);
    else if (setup.maskFile)
        copyByPixels(setup, mask);
    addToMask(mask, regions, gridOf(setup.imaging, facts), hasRegionFile ? setup.clean.mask : "clean.boxes");
    if (std::ranges::max(mask) == 0)
        throw InputError(TEXT("the boxes and the mask leave CLEAN no pixel of the image; move or remove them"));
    return mask;
}

} // namespace skybeam::radio
