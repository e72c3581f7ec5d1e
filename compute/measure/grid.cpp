#include "compute/measure/grid.h"

#include "compute/core/numbers.h"
#include "compute/core/units.h"

#include <algorithm>

namespace skybeam::measure {
namespace {

/// Its rows point west, north and at the place.
Mat3 compassAt(LonLat place) {
    const Vec3 towards = unitVectorOf(place);
    const Vec3 west{std::sin(place.lonDeg * radPerDeg), -std::cos(place.lonDeg * radPerDeg), 0};
    return {west, cross(west, towards), towards};
}

} // namespace

std::optional<LonLat> Sky::placeAt(Point pixel, const SkyFrame& in) const {
    const auto direction = directionAt(pixel);
    return direction ? std::optional(lonLatOf(in.fromIcrs(*direction))) : std::nullopt;
}

std::optional<Mat2> Sky::degreesPerPixel(Point pixel, const SkyFrame& in) const {
    const auto place = placeAt(pixel, in);
    if (!place) return std::nullopt;
    const Mat3 compass = compassAt(*place);
    const auto over = [&](double step) -> std::optional<Mat2> {
        std::array<Point, 2> columns;
        for (int axis = 0; axis < 2; ++axis) {
            const Point way = axis == 0 ? Point{step, 0} : Point{0, step};
            const auto ahead = directionAt(pixel + way);
            const auto behind = directionAt(pixel - way);
            if (!ahead || !behind) return std::nullopt;
            const Vec3 change = compass * (in.fromIcrs(*ahead) - in.fromIcrs(*behind));
            columns.at(axis) = 0.5 / step / radPerDeg * Point{change.x, change.y};
        }
        const Mat2 slopes{columns[0], columns[1]};
        return std::isnormal(slopes.determinant()) ? std::optional(slopes) : std::nullopt;
    };
    // Across a pixel of VLBI, rounding would spoil the difference.
    constexpr double leastStepDeg = 1e-5;
    const auto first = over(0.1);
    return first && 0.1 * first->scale() < leastStepDeg ? over(leastStepDeg / first->scale()) : first;
}

std::shared_ptr<const Sky> orthographicSky(const SkyFrame& frame, LonLat centre, Point centrePixel, double cellRad) {
    const Mat3 compass = compassAt(centre);
    const auto directionAt = [=](Point pixel) -> std::optional<Vec3> {
        const Point offset = cellRad * (pixel - centrePixel);
        const double rest = 1 - offset.x * offset.x - offset.y * offset.y;
        if (!(rest > 0)) return std::nullopt;
        return frame.toIcrs(transposed(compass) * Vec3{offset.x, offset.y, std::sqrt(rest)});
    };
    const auto pixelOf = [=](const Vec3& direction) -> std::optional<Point> {
        const Vec3 seen = compass * frame.fromIcrs(direction);
        if (!(seen.z > 0)) return std::nullopt;
        return centrePixel + 1 / cellRad * Point{seen.x, seen.y};
    };
    return std::make_shared<const Sky>(Sky{frame, directionAt, pixelOf});
}

Mat2 beamCovariance(double majorDeg, double minorDeg, double angleDeg, const Mat2& degreesPerPixel) {
    const Mat2 sigmas = degreesPerPixel.inverse() * Mat2::rotation(90 + angleDeg) *
                        Mat2::scaling(majorDeg / widthPerSigma, minorDeg / widthPerSigma);
    return sigmas * sigmas.transposed();
}

Grid gridOf(const Picture& picture) {
    return {picture.pixels.width(), picture.pixels.height(), picture.x, picture.y, picture.valueUnit};
}

std::optional<Metric> metricAt(const Grid& grid, Point pixel) {
    if (grid.sky) {
        const auto degrees = grid.sky->degreesPerPixel(pixel, grid.sky->frame);
        return degrees ? std::optional(Metric{3600 * *degrees, "arcsec"}) : std::nullopt;
    }
    const auto yStep = inUnit({grid.y.step, grid.y.unit}, grid.x.unit);
    if (!yStep || !std::isnormal(grid.x.step * *yStep)) return std::nullopt;
    return Metric{Mat2::scaling(grid.x.step, *yStep), grid.x.unit};
}

PixelMap pixelMap(const Grid& from, const Grid& to) {
    if (from.sky && to.sky)
        return [first = from.sky, second = to.sky](Point pixel) {
            const auto direction = first->directionAt(pixel);
            return direction ? second->pixelOf(*direction) : std::nullopt;
        };
    const auto factorOf = [](const Axis& a, const Axis& b) {
        return a.label.english() == b.label.english() ? inUnit({1, a.unit}, b.unit) : std::nullopt;
    };
    const auto alongX = factorOf(from.x, to.x);
    const auto alongY = factorOf(from.y, to.y);
    if (!alongX || !alongY) return {};
    return [=](Point pixel) {
        return Point{to.x.pixel(*alongX * from.x.coordinate(pixel.x)),
                     to.y.pixel(*alongY * from.y.coordinate(pixel.y))};
    };
}

bool countsHours(const SkyFrame& frame) {
    return frame.system != SkySystem::Galactic && frame.system != SkySystem::Ecliptic;
}

std::string sexagesimal(double value, int decimals, bool withPlus) {
    const double perSecond = std::pow(10, decimals);
    const double seconds = std::round(std::abs(value) * 3600 * perSecond) / perSecond;
    const double minutes = std::floor(seconds / 60);
    const auto padded = [](double number, int places) {
        return (number < 10 ? "0" : "") + formatFixed(number, places);
    };
    const char* const sign = value < 0 && seconds > 0 ? "-" : withPlus ? "+" : "";
    return sign + padded(std::floor(minutes / 60), 0) + ':' + padded(std::fmod(minutes, 60), 0) + ':' +
           padded(seconds - 60 * minutes, decimals);
}

std::array<std::string, 2> skyTexts(LonLat place, const SkyFrame& frame, double pixelDeg) {
    const int decimals = static_cast<int>(std::clamp(std::ceil(-std::log10(360 * pixelDeg)), 1.0, 8.0));
    if (!countsHours(frame))
        return {formatFixed(place.lonDeg, decimals + 3) + "°", formatFixed(place.latDeg, decimals + 3) + "°"};
    return {sexagesimal(place.lonDeg / 15, decimals + 1), sexagesimal(place.latDeg, decimals, true)};
}

std::string positionText(const Grid& grid, Point pixel) {
    if (const auto degrees = grid.sky ? grid.sky->degreesPerPixel(pixel, grid.sky->frame) : std::nullopt) {
        const SkyFrame& frame = grid.sky->frame;
        const auto [lon, lat] = skyTexts(grid.sky->placeAt(pixel, frame).value(), frame, degrees->scale());
        return lon + ' ' + lat + (frame.isIcrs() ? "" : " (" + frame.name() + ')');
    }
    const auto along = [](const Axis& axis, double at) {
        return formatNumber(axis.coordinate(at), 6) + (axis.unit.empty() ? "" : ' ' + axis.unit);
    };
    return along(grid.x, pixel.x) + ", " + along(grid.y, pixel.y);
}

} // namespace skybeam::measure
