#include "compute/measure/raster.h"

#include <algorithm>

namespace skybeam::measure {
namespace {

int firstPixelFrom(double position, int size) {
    return static_cast<int>(std::clamp(std::ceil(position), 0.0, 1.0 * size));
}

void addPolygonRow(const std::vector<Point>& corners, int y, int width, std::vector<Stripe>& stripes) {
    std::vector<double> crossings;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point a = corners[i];
        const Point b = corners[(i + 1) % corners.size()];
        if ((a.y > y) != (b.y > y)) crossings.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
        if (const Stripe stripe{y, firstPixelFrom(crossings[i], width), firstPixelFrom(crossings[i + 1], width)};
            stripe.first < stripe.end)
            stripes.push_back(stripe);
}

void addPixel(std::vector<Stripe>& stripes, int x, int y) {
    if (!stripes.empty() && stripes.back().y == y && stripes.back().end == x)
        ++stripes.back().end;
    else
        stripes.push_back({y, x, x + 1});
}

void fillRegion(Image<std::uint8_t>& mask, const Region& region, const Grid& grid, std::uint8_t value) {
    if (const auto placed = place(region, grid))
        for (const Stripe& stripe : stripesOf(*placed, grid.width, grid.height))
            std::fill_n(&mask.at(stripe.first, stripe.y), stripe.end - stripe.first, value);
}

} // namespace

std::vector<Stripe> stripesOf(const Placed& placed, int width, int height) {
    std::vector<Stripe> stripes;
    const Region& region = placed.region;
    if (region.shape == Shape::Spot) {
        const Point pixel{std::floor(placed.points[0].x + 0.5), std::floor(placed.points[0].y + 0.5)};
        if (pixel.x >= 0 && pixel.x < width && pixel.y >= 0 && pixel.y < height)
            addPixel(stripes, static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }
    if (!region.hasArea()) return stripes;
    if (region.shape == Shape::Polygon) {
        const auto [lowest, highest] = std::ranges::minmax(placed.points, {}, &Point::y);
        for (int y = firstPixelFrom(lowest.y, height); y < firstPixelFrom(highest.y, height); ++y)
            addPolygonRow(placed.points, y, width, stripes);
        return stripes;
    }
    const Mat2 half = placed.axes * Mat2::scaling(region.outer.x, region.outer.y);
    const Point reach{std::abs(half.x.x) + std::abs(half.y.x), std::abs(half.x.y) + std::abs(half.y.y)};
    const Point low = placed.points[0] - reach;
    const Point high = placed.points[0] + reach;
    const int first = firstPixelFrom(low.x, width);
    const int end = firstPixelFrom(high.x, width);
    for (int y = firstPixelFrom(low.y, height); y < firstPixelFrom(high.y, height); ++y)
        for (int x = first; x < end; ++x)
            if (placed.contains({1.0 * x, 1.0 * y})) addPixel(stripes, x, y);
    return stripes;
}

Image<std::uint8_t> excludedPixels(const Regions& regions, const Grid& grid) {
    Image<std::uint8_t> excluded;
    for (const Region& region : regions) {
        if (!region.isExcluded) continue;
        if (excluded.empty()) excluded = {grid.width, grid.height};
        fillRegion(excluded, region, grid, 1);
    }
    return excluded;
}

std::vector<Stripe> without(const std::vector<Stripe>& stripes, const Image<std::uint8_t>& excluded) {
    if (excluded.empty()) return stripes;
    std::vector<Stripe> kept;
    for (const Stripe& stripe : stripes)
        for (int x = stripe.first; x < stripe.end; ++x)
            if (excluded.at(x, stripe.y) == 0) addPixel(kept, x, stripe.y);
    return kept;
}

void addToMask(Image<std::uint8_t>& mask, const Regions& regions, const Grid& grid, const FilePosition& where) {
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const Region& region = regions[i];
        if (region.isLine())
            throw InputError(where, TEXT("region %1 is a line, which holds no pixels; remove it"), i + 1);
        if (const Message why = whyNotPlaced(region, grid); !why.empty())
            throw InputError(where, TEXT("region %1 cannot be used: %2"), i + 1, why);
        if (!region.isExcluded) fillRegion(mask, region, grid, 1);
    }
    for (const Region& region : regions)
        if (region.isExcluded) fillRegion(mask, region, grid, 0);
}

} // namespace skybeam::measure
