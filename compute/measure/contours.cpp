#include "compute/measure/contours.h"

#include <algorithm>
#include <utility>

namespace skybeam::measure {
namespace {

void traceSquare(Point corner, const std::array<double, 4>& values, Contour& contour) {
    constexpr std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const double level = contour.level;
    std::array<Point, 4> crossings;
    int count = 0;
    for (int from = 0; from < 4; ++from) {
        const int to = (from + 1) % 4;
        if ((values[from] > level) == (values[to] > level)) continue;
        const double share = (level - values[from]) / (values[to] - values[from]);
        crossings[count++] = corner + corners[from] + share * (corners[to] - corners[from]);
    }
    // At a saddle, the value in the middle says which corners are joined.
    const bool isMiddleAbove = values[0] + values[1] + values[2] + values[3] > 4 * level;
    const int turn = count == 4 && isMiddleAbove != (values[0] > level) ? 1 : 0;
    for (int i = 0; i + 1 < count; i += 2)
        contour.pieces.push_back({crossings[i + turn], crossings[(i + turn + 1) % 4]});
}

void mapPieces(Contour& contour, const PixelMap& map, const JobContext& job) {
    for (const auto& [from, to] : std::exchange(contour.pieces, {})) {
        job.throwIfStopped();
        const auto first = map(from);
        const auto second = map(to);
        if (first && second) contour.pieces.push_back({*first, *second});
    }
}

} // namespace

std::vector<Contour> contoursOf(const Image<float>& pixels, const std::vector<double>& levels, std::size_t mostPieces,
                                const PixelMap& map, const JobContext& job) {
    std::vector<Contour> contours;
    contours.reserve(levels.size());
    for (const double level : levels) contours.push_back({level});
    std::ranges::sort(contours, {}, &Contour::level);
    for (int y = 0; y + 1 < pixels.height(); ++y) {
        job.throwIfStopped();
        for (int x = 0; x + 1 < pixels.width(); ++x) {
            const std::array<double, 4> values{pixels.at(x, y), pixels.at(x + 1, y), pixels.at(x + 1, y + 1),
                                               pixels.at(x, y + 1)};
            if (!std::isfinite(values[0] + values[1] + values[2] + values[3])) continue;
            const auto [least, most] = std::ranges::minmax(values);
            for (auto contour = std::ranges::lower_bound(contours, least, {}, &Contour::level);
                 contour != contours.end() && contour->level < most; ++contour)
                traceSquare({1.0 * x, 1.0 * y}, values, *contour);
        }
        std::size_t count = 0;
        for (const Contour& contour : contours) count += contour.pieces.size();
        if (count > mostPieces)
            throw InputError(TEXT("the contours have over %1 pieces; choose levels further above the noise"),
                             mostPieces);
    }
    if (map)
        for (Contour& contour : contours) mapPieces(contour, map, job);
    return contours;
}

} // namespace skybeam::measure
