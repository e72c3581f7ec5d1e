#pragma once

#include "compute/measure/grid.h"

namespace skybeam::measure {

/// How the values of a density add up to a total, such as Jy/beam to Jy, or W/mm² to W.
struct FluxRule {
    std::string unit;
    double perPixel = 0; ///< The total in a pixel whose value is 1, if that is the same everywhere.
    double perArea = 0;  ///< Otherwise, the same for each square unit of the grid's metric.

    [[nodiscard]] double inPixel(double area) const { return perPixel + perArea * area; }
};

/// Nothing unless the grid's unit is per beam, per pixel or per area. Without a restoring beam, a rule per beam gives
/// NaN.
std::optional<FluxRule> fluxRuleOf(const Grid& grid);

} // namespace skybeam::measure
