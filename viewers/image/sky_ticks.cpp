#include "viewers/image/sky_ticks.h"

#include "compute/core/numbers.h"
#include "widgets/text.h"

namespace skybeam {
namespace {

/// In seconds of time or of arc.
double roundSexagesimalStep(double wanted) {
    if (wanted < 0.7) {
        const double decade = std::pow(10.0, std::floor(std::log10(wanted)));
        return decade * (wanted > 7 * decade ? 10 : wanted > 3 * decade ? 5 : wanted > 1.4 * decade ? 2 : 1);
    }
    for (const double unit : {1, 60, 3600})
        for (const double count : {1, 2, 5, 10, 15, 30})
            if (count * unit >= 0.62 * wanted) return count * unit;
    return 30 * 3600;
}

EdgeTicks skyEdgeTicks(const measure::Sky& sky, measure::Point from, measure::Point to, bool isLongitude,
                       double count) {
    constexpr int steps = 48;
    const bool isEquatorial = measure::countsHours(sky.frame);
    const double secondsPerDeg = isLongitude && isEquatorial ? 240 : 3600;
    std::vector<double> seconds; // Without the jump at 360°, and NaN off the sky.
    double lastDeg = NAN, low = INFINITY, high = -INFINITY;
    for (int i = 0; i <= steps; ++i) {
        const auto place = sky.placeAt(from + 1.0 * i / steps * (to - from), sky.frame);
        double deg = !place ? NAN : isLongitude ? place->lonDeg : place->latDeg;
        if (std::isfinite(lastDeg)) deg = lastDeg + std::remainder(deg - lastDeg, 360);
        seconds.push_back(deg * secondsPerDeg);
        if (!place) continue;
        lastDeg = deg;
        low = std::min(low, seconds.back());
        high = std::max(high, seconds.back());
    }
    const Text name = isEquatorial ? (isLongitude ? TEXT("Right ascension") : TEXT("Declination"))
                                   : (isLongitude ? TEXT("Longitude") : TEXT("Latitude"));
    EdgeTicks ticks{.title = toQString(name) + ", " + QString::fromStdString(sky.frame.name())};
    if (!(high - low > 1e-9)) return ticks;
    const double wanted = (high - low) / std::max(count, 2.5);
    const double step = isEquatorial || wanted > 5 * 3600 ? roundSexagesimalStep(wanted)
                                                          : 3600 * roundSexagesimalStep(wanted / 36'000) * 10;
    const int decimals =
        std::max(0, -static_cast<int>(std::floor(std::log10(isEquatorial ? step : step / 3600) + 1e-9)));
    for (int i = 0; i < steps; ++i) {
        const auto [least, most] = std::minmax(seconds[i], seconds[i + 1]);
        const double tick = std::ceil(least / step) * step;
        if (!(tick < most) || std::isnan(seconds[i + 1])) continue;
        const double deg = isLongitude ? wrappedDeg(tick / secondsPerDeg + 1e-13) : tick / secondsPerDeg + 0.0;
        std::string label = isEquatorial ? measure::sexagesimal(deg * secondsPerDeg / 3600, decimals, !isLongitude)
                                         : formatFixed(deg, decimals) + "°";
        if (isEquatorial && step >= 60) label.resize(label.size() - 3);
        ticks.marks.emplace_back((i + (tick - seconds[i]) / (seconds[i + 1] - seconds[i])) / steps,
                                 QString::fromStdString(label));
    }
    return ticks;
}

} // namespace

std::optional<std::array<EdgeTicks, 2>> skyTicks(const measure::Sky& sky, measure::Point bottomLeft,
                                                 measure::Point topRight, QSizeF counts) {
    const auto slopes = sky.degreesPerPixel(0.5 * (bottomLeft + topRight), sky.frame);
    if (!slopes) return std::nullopt;
    const bool isUpright = std::abs(slopes->x.x) >= std::abs(slopes->x.y);
    std::array ticks{skyEdgeTicks(sky, bottomLeft, {topRight.x, bottomLeft.y}, isUpright, counts.width()),
                     skyEdgeTicks(sky, bottomLeft, {bottomLeft.x, topRight.y}, !isUpright, counts.height())};
    // The edges of a map of the whole sky lie off it.
    return ticks[0].marks.empty() && ticks[1].marks.empty() ? std::nullopt : std::optional(ticks);
}

} // namespace skybeam
