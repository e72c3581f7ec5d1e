#include "compute/measure/cut.h"

#include <algorithm>

namespace skybeam::measure {
namespace {

double interpolatedAt(const Image<float>& pixels, Point at) {
    if (!(at.x >= -0.5 && at.x <= pixels.width() - 0.5 && at.y >= -0.5 && at.y <= pixels.height() - 0.5)) return NAN;
    const auto between = [](double position, int size, const auto& valueAt) -> double {
        position = std::clamp(position, 0.0, size - 1.0);
        const auto nearest = static_cast<int>(std::lround(position));
        if (std::abs(position - nearest) < 1e-6) return valueAt(nearest);
        const auto below = static_cast<int>(position);
        return valueAt(below) + (position - below) * (valueAt(below + 1) - valueAt(below));
    };
    return between(at.y, pixels.height(), [&](int y) {
        return between(at.x, pixels.width(), [&](int x) -> double { return pixels.at(x, y); });
    });
}

} // namespace

double distanceBetween(const Grid& grid, Point from, Point to) {
    if (grid.sky) {
        const auto first = grid.sky->directionAt(from);
        const auto second = grid.sky->directionAt(to);
        return first && second ? angleBetweenRad(*first, *second) / radPerArcsec : NAN;
    }
    return lengthOf(metricAt(grid, from).value_or(Metric()).perPixel * (to - from));
}

std::string distanceUnitOf(const Grid& grid) {
    return grid.sky ? "arcsec" : metricAt(grid, {}).value_or(Metric{.unit = "px"}).unit;
}

Cut cutAlong(const Placed& line, const Image<float>& pixels, const Grid& grid) {
    // Only a line that lies mostly outside the picture is longer or wider.
    const double mostSteps = 2.0 * (pixels.width() + pixels.height());
    const double widthPx = line.region.shape == Shape::Projection ? line.region.outer.x * line.axes.scale() : 0;
    const auto lanes = static_cast<int>(std::clamp(std::round(widthPx), 1.0, mostSteps));
    Cut cut{.unit = distanceUnitOf(grid)};
    double behind = 0;
    for (std::size_t end = 1; end < line.points.size(); ++end) {
        const Point start = line.points[end - 1];
        const Point along = line.points[end] - start;
        const double length = lengthOf(along);
        const Point aside = length > 0 ? widthPx / length * Point{-along.y, along.x} : Point();
        const auto steps = static_cast<int>(std::clamp(std::ceil(length - 1e-6), 1.0, mostSteps));
        for (int step = end == 1 ? 0 : 1; step <= steps; ++step) {
            const Point at = start + 1.0 * step / steps * along;
            double sum = 0;
            int count = 0;
            for (int lane = 0; lane < lanes; ++lane) {
                const double value = interpolatedAt(pixels, at + (lane + 0.5) / lanes * aside);
                if (!std::isfinite(value)) continue;
                sum += value;
                ++count;
            }
            cut.distances.push_back(behind + distanceBetween(grid, start, at));
            cut.values.push_back(count > 0 ? sum / count : NAN);
        }
        behind = cut.distances.back();
    }
    return cut;
}

} // namespace skybeam::measure
