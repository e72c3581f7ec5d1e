#include "viewers/measuring/handles.h"

#include "viewers/measuring/measuring_layer.h"

#include <QLineF>

namespace skybeam {
namespace {

using measure::Point;
using measure::Shape;

void addSizeHandles(const measure::Placed& placed, bool mayTurn, const QTransform& toScreen,
                    std::vector<Handle>& handles) {
    const measure::Region& region = placed.region;
    const auto at = [&](Point side, Point half) {
        return toScreen.map(toQt(placed.points[0] + placed.axes * Point{side.x * half.x, side.y * half.y}));
    };
    const bool isBox = region.shape == Shape::Box;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Point side = measure::Mat2::rotation(90 * quarter) * Point{1, isBox ? 1.0 : 0.0};
        handles.push_back({Handle::Kind::Outer, at(side, region.outer), 0, side});
        if (region.inner != Point()) handles.push_back({Handle::Kind::Inner, at(side, region.inner), 0, side});
    }
    if (!mayTurn || region.shape == Shape::Circle) return;
    const QLineF up(at({}, {}), at({0, 1}, region.outer));
    if (up.length() > 0) handles.push_back({Handle::Kind::Turn, up.pointAt(1 + 16 / up.length())});
}

} // namespace

std::vector<Handle> handlesOf(const measure::Placed& placed, const measure::Grid& grid,
                              const QTransform& pixelToScreen) {
    std::vector<Handle> handles;
    const std::vector<Point>& points = placed.points;
    if (placed.region.isCentred()) {
        // Between axes of different quantities there is no angle.
        const bool mayTurn = placed.region.system != measure::System::Linear || metricAt(grid, points[0]);
        addSizeHandles(placed, mayTurn, pixelToScreen, handles);
        return handles;
    }
    for (int i = 0; i < std::ssize(points); ++i) {
        const QLineF edge = pixelToScreen.map(QLineF(toQt(points[i]), toQt(points[(i + 1) % points.size()])));
        handles.push_back({Handle::Kind::Corner, edge.p1(), i});
        if (placed.region.shape == Shape::Polygon && edge.length() > 30)
            handles.push_back({Handle::Kind::NewCorner, edge.center(), i + 1});
    }
    return handles;
}

std::optional<measure::Region> pulled(const measure::Placed& placed, const measure::Grid& grid, const Handle& handle,
                                      Point pixel) {
    measure::Region region = placed.region;
    const Point local = placed.axes.inverse() * (pixel - placed.points[0]);
    if (handle.kind == Handle::Kind::Turn) {
        region.angleDeg = wrappedDeg(std::round(10 * (region.angleDeg + angleDegOf(local) - 90)) / 10);
    } else if (handle.kind == Handle::Kind::Outer || handle.kind == Handle::Kind::Inner) {
        const bool isOuter = handle.kind == Handle::Kind::Outer;
        const Point least{0.25 / lengthOf(placed.axes.x), 0.25 / lengthOf(placed.axes.y)};
        Point& half = isOuter ? region.outer : region.inner;
        if (handle.side.x != 0) half.x = std::max(std::abs(local.x), least.x);
        if (handle.side.y != 0) half.y = std::max(std::abs(local.y), least.y);
        if (region.shape == Shape::Circle) half.x = half.y = std::max(lengthOf(local), least.x);
        if (region.inner.x >= region.outer.x || region.inner.y >= region.outer.y) return std::nullopt;
    } else if (region.shape == Shape::Vector && handle.index == 1) {
        region.outer.x = lengthOf(local);
        region.angleDeg = wrappedDeg(region.angleDeg + angleDegOf(local));
    } else {
        const auto point = coordinatesAt(region, grid, pixel);
        if (!point) return std::nullopt;
        if (handle.kind == Handle::Kind::NewCorner) region.points.emplace(region.points.begin() + handle.index);
        region.points.at(handle.index) = *point;
    }
    return region;
}

std::optional<measure::Region> shifted(const measure::Placed& placed, const measure::Grid& grid, Point by) {
    measure::Region region = placed.region;
    for (std::size_t i = 0; i < region.points.size(); ++i) {
        const auto point = coordinatesAt(region, grid, placed.points[i] + by);
        if (!point) return std::nullopt;
        region.points[i] = *point;
    }
    return region;
}

} // namespace skybeam
