#include "compute/measure/placement.h"

#include "compute/core/units.h"
#include "compute/measure/ds9.h"

#include <algorithm>

namespace skybeam::measure {
namespace {

/// The way between a region's coordinates and one grid's pixels.
class Coordinates {
public:
    Coordinates(const Region& region, const Grid& grid)
        : grid_(grid), frame_(region.frame.value_or(grid.sky ? grid.sky->frame : SkyFrame())) {
        const auto meant = [&](System system) {
            const bool isPlainWcs = region.system == System::Sky && !region.frame && !grid.sky;
            return system == System::Sky && isPlainWcs ? System::Linear : system;
        };
        system_ = meant(region.system);
        sizeSystem_ = meant(region.sizeSystem);
        const auto x = region.units ? inUnit({1, (*region.units)[0]}, grid.x.unit) : 1.0;
        const auto y = region.units ? inUnit({1, (*region.units)[1]}, grid.y.unit) : 1.0;
        factors_ = {x.value_or(1), y.value_or(1)};
        if ((system_ == System::Sky || sizeSystem_ == System::Sky) && !grid.sky)
            obstacle = TEXT("it is on the sky, and the picture has no sky coordinates");
        // On a picture of the sky, DS9 would not take linear coordinates along the same axes.
        if (system_ == System::Linear && (!x || !y || (grid.sky && !region.units)))
            obstacle = TEXT("it was drawn on other axes");
    }

    [[nodiscard]] std::optional<Point> pixelOf(Point at) const {
        switch (system_) {
        case System::Image: return at - Point{1, 1};
        case System::Physical: return grid_.physicalMatrix * at + grid_.physicalOffset - Point{1, 1};
        case System::Linear: return Point{grid_.x.pixel(factors_.x * at.x), grid_.y.pixel(factors_.y * at.y)};
        default: return grid_.sky->pixelOf(frame_.toIcrs(unitVectorOf({at.x, at.y})));
        }
    }

    [[nodiscard]] std::optional<Point> at(Point pixel) const {
        switch (system_) {
        case System::Image: return pixel + Point{1, 1};
        case System::Physical: return grid_.physicalMatrix.inverse() * (pixel + Point{1, 1} - grid_.physicalOffset);
        case System::Linear:
            return Point{grid_.x.coordinate(pixel.x) / factors_.x, grid_.y.coordinate(pixel.y) / factors_.y};
        default:
            const auto place = grid_.sky->placeAt(pixel, frame_);
            return place ? std::optional(Point{place->lonDeg, place->latDeg}) : std::nullopt;
        }
    }

    /// From sizes along the system's axes to pixels.
    [[nodiscard]] std::optional<Mat2> axesAt(Point pixel) const {
        const auto directions = stepsOf(system_, pixel);
        if (sizeSystem_ == system_) return directions;
        const auto sizes = stepsOf(sizeSystem_, pixel);
        if (!directions || !sizes) return std::nullopt;
        return sizes->scale() / directions->scale() * *directions;
    }

    Message obstacle;

private:
    [[nodiscard]] std::optional<Mat2> stepsOf(System system, Point pixel) const {
        switch (system) {
        case System::Image: return Mat2();
        case System::Physical: return grid_.physicalMatrix;
        case System::Linear: return Mat2::scaling(factors_.x / grid_.x.step, factors_.y / grid_.y.step);
        default:
            const auto degrees = grid_.sky->degreesPerPixel(pixel, frame_);
            return degrees ? std::optional(degrees->inverse()) : std::nullopt;
        }
    }

    const Grid& grid_;
    SkyFrame frame_;
    System system_;
    System sizeSystem_;
    Point factors_; ///< The axes' units for each of the region's.
};

/// How far out a point lies: 1 on the outline with these half sizes.
double reachOf(Point local, Point half, Shape shape) {
    const Point share{local.x / half.x, local.y / half.y};
    return shape == Shape::Box ? std::max(std::abs(share.x), std::abs(share.y))
                               : std::sqrt(share.x * share.x + share.y * share.y);
}

std::vector<Point> arcOf(const Region& region, Point half) {
    if (!(half.x > 0 && half.y > 0)) return {Point()};
    const auto towards = [&](double deg) {
        const Point way = Mat2::rotation(deg).x;
        return 1 / reachOf(way, half, region.shape) * way;
    };
    std::vector<std::pair<double, Point>> byAngle{{0, towards(region.fromDeg)}};
    const int count = region.shape == Shape::Box ? 4 : 96;
    for (int i = 0; i < count; ++i) {
        const Point unit = Mat2::rotation(360.0 * i / count) * (region.shape == Shape::Box ? Point{1, 1} : Point{1, 0});
        const Point corner{unit.x * half.x, unit.y * half.y};
        const double deg = wrappedDeg(angleDegOf(corner) - region.fromDeg);
        if (deg < region.toDeg - region.fromDeg) byAngle.emplace_back(deg, corner);
    }
    std::ranges::stable_sort(byAngle, {}, &std::pair<double, Point>::first);
    std::vector<Point> arc;
    arc.reserve(byAngle.size() + 1);
    for (const auto& [deg, corner] : byAngle) arc.push_back(corner);
    arc.push_back(towards(region.toDeg));
    return arc;
}

} // namespace

bool Placed::contains(Point pixel) const {
    if (region.shape == Shape::Polygon) {
        bool isInside = false;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point a = points[i];
            const Point b = points[(i + 1) % points.size()];
            if ((a.y > pixel.y) != (b.y > pixel.y) && pixel.x < a.x + (b.x - a.x) * (pixel.y - a.y) / (b.y - a.y))
                isInside = !isInside;
        }
        return isInside;
    }
    if (!region.isCentred()) return false;
    const Point local = axes.inverse() * (pixel - points[0]);
    if (!(region.outer.x > 0 && region.outer.y > 0 && reachOf(local, region.outer, region.shape) < 1)) return false;
    if (region.inner.x > 0 && region.inner.y > 0 && reachOf(local, region.inner, region.shape) < 1) return false;
    return !region.isSector() || wrappedDeg(angleDegOf(local) - region.fromDeg) < region.toDeg - region.fromDeg;
}

std::vector<std::vector<Point>> Placed::outlines() const {
    std::vector<std::vector<Point>> lines{points};
    if (region.shape == Shape::Polygon) lines[0].push_back(points[0]);
    if (region.shape == Shape::Projection && region.outer.x > 0 && points[0] != points[1]) {
        const Point along = points[1] - points[0];
        const Point aside = region.outer.x * axes.scale() / lengthOf(along) * Point{-along.y, along.x};
        lines.push_back({points[0], points[0] + aside, points[1] + aside, points[1]});
    }
    if (!region.isCentred()) return lines;
    lines = {arcOf(region, region.outer)};
    const std::vector<Point> hole = arcOf(region, region.inner);
    if (region.isSector()) {
        lines[0].insert(lines[0].end(), hole.rbegin(), hole.rend());
        lines[0].push_back(lines[0].front());
    } else if (hole.size() > 1) {
        lines.push_back(hole);
    }
    for (std::vector<Point>& line : lines)
        for (Point& point : line) point = points[0] + axes * point;
    return lines;
}

Message whyNotPlaced(const Region& region, const Grid& grid) {
    return Coordinates(region, grid).obstacle;
}

std::optional<Placed> place(const Region& region, const Grid& grid) {
    constexpr double farthestPx = 1e12;
    const Coordinates coordinates(region, grid);
    if (!coordinates.obstacle.empty()) return std::nullopt;
    Placed placed{region};
    for (const Point& point : region.points) {
        const auto pixel = coordinates.pixelOf(point);
        if (!pixel || !(lengthOf(*pixel) < farthestPx)) return std::nullopt;
        placed.points.push_back(*pixel);
    }
    const auto axes = coordinates.axesAt(placed.points.at(0));
    if (!axes || !std::isnormal(axes->determinant())) return std::nullopt;
    placed.axes = *axes * Mat2::rotation(region.angleDeg);
    for (const Point& half : {region.outer, region.inner})
        if (!(half.x * lengthOf(placed.axes.x) + half.y * lengthOf(placed.axes.y) < farthestPx)) return std::nullopt;
    if (region.shape == Shape::Vector) placed.points.push_back(placed.points[0] + region.outer.x * placed.axes.x);
    return placed;
}

std::optional<Point> coordinatesAt(const Region& region, const Grid& grid, Point pixel) {
    const Coordinates coordinates(region, grid);
    return coordinates.obstacle.empty() ? coordinates.at(pixel) : std::nullopt;
}

Region regionOnAxes(const Grid& grid) {
    return {.system = System::Linear, .sizeSystem = System::Linear, .units = {{grid.x.unit, grid.y.unit}}};
}

Region regionInWorld(const Grid& grid) {
    if (!grid.sky) return regionOnAxes(grid);
    return {.system = System::Sky,
            .sizeSystem = System::Sky,
            .frame = ds9Name(grid.sky->frame).empty() ? SkyFrame() : grid.sky->frame};
}

std::optional<Region> converted(const Region& region, const Grid& grid, const Region& like) {
    const auto placed = place(region, grid);
    const Coordinates target(like, grid);
    if (!placed || !target.obstacle.empty()) return std::nullopt;
    Region result = region;
    std::tie(result.system, result.sizeSystem, result.frame, result.units) =
        std::tie(like.system, like.sizeSystem, like.frame, like.units);
    for (std::size_t i = 0; i < result.points.size(); ++i) {
        const auto point = target.at(placed->points[i]);
        if (!point) return std::nullopt;
        result.points[i] = *point;
    }
    const auto axes = target.axesAt(placed->points[0]);
    if (!axes) return std::nullopt;
    const Mat2 change = axes->inverse() * placed->axes;
    const Mat2 stretch = region.shape == Shape::Circle ? Mat2::scaling(change.scale(), change.scale())
                                                       : Mat2::scaling(lengthOf(change.x), lengthOf(change.y));
    result.outer = stretch * region.outer;
    result.inner = stretch * region.inner;
    const double turnDeg = wrappedDeg(std::round(1e6 * angleDegOf(change.x)) / 1e6);
    if (region.isSector()) {
        const double firstDeg = change.determinant() > 0 ? region.fromDeg : -region.toDeg;
        result.fromDeg = wrappedDeg(firstDeg + (region.shape == Shape::Circle ? turnDeg : 0));
        result.toDeg = result.fromDeg + region.toDeg - region.fromDeg;
    }
    if (region.shape == Shape::Box || region.shape == Shape::Ellipse || region.shape == Shape::Vector)
        result.angleDeg = region.shape == Shape::Vector || region.isSector() ? turnDeg : std::fmod(turnDeg, 180);
    return result;
}

Regions forOtherPrograms(Regions regions, const Grid& grid) {
    for (Region& region : regions)
        if (grid.sky && region.system == System::Linear && (!region.isSector() || region.shape == Shape::Circle))
            region = converted(region, grid, regionInWorld(grid)).value_or(region);
    return regions;
}

} // namespace skybeam::measure
