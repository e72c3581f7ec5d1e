#pragma once

#include <numbers>

namespace skybeam {

inline constexpr double pi = std::numbers::pi;
inline constexpr double twoPi = 2 * pi;
inline constexpr double radPerDeg = pi / 180;
inline constexpr double radPerArcsec = radPerDeg / 3600;
inline constexpr double speedOfLightMPerS = 299792458.0;

} // namespace skybeam
