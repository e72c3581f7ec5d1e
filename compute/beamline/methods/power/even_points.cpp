#include "compute/beamline/methods/power/even_points.h"

#include "compute/core/constants.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace skybeam::beamline {

double normalBelow(double deviate) {
    return std::abs(deviate) > 6 ? (deviate > 0 ? 1 : 0) : std::erfc(-deviate / std::numbers::sqrt2) / 2;
}

double normalAt(double share) {
    constexpr int cells = 4096;
    static const std::vector<double> table = [] {
        std::vector<double> deviates;
        double x = -3.9;
        for (int i = 0; i <= cells; ++i) {
            const double wanted = std::clamp(1.0 * i / cells, 0.2 / cells, 1 - 0.2 / cells);
            for (int round = 0; round < 6; ++round)
                x += std::clamp((wanted - normalBelow(x)) * std::sqrt(twoPi) * std::exp(x * x / 2), -0.3, 0.3);
            deviates.push_back(x);
        }
        return deviates;
    }();
    const double place = std::clamp(share, 0.0, 1 - 1e-12) * cells;
    const int i = static_cast<int>(place);
    return std::lerp(table[i], table[i + 1], place - i);
}

EvenPoint evenPoint(std::int64_t index) {
    static const EvenPoint steps{std::numbers::phi, std::sqrt(2.0),  std::sqrt(3.0),  std::sqrt(7.0), std::sqrt(11.0),
                                 std::sqrt(13.0),   std::sqrt(19.0), std::sqrt(23.0), std::sqrt(29.0)};
    EvenPoint point{};
    for (std::size_t i = 0; i < point.size(); ++i) {
        const double all = 0.5 + steps[i] * static_cast<double>(index);
        point[i] = all - static_cast<double>(static_cast<std::int64_t>(all));
    }
    return point;
}

} // namespace skybeam::beamline
