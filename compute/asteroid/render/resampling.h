#pragma once

#include "compute/core/span.h"

#include <cmath>

namespace skybeam::asteroid {

/// The cubic is Keys's convolution, which is also the bicubic through central differences.
enum class Resampling { Nearest, Bilinear, Cubic };

/// The weight of a sample that lies `distance` pixels away along one axis.
HOST_DEVICE inline double tapWeight(Resampling method, double distance) {
    const double x = std::abs(distance);
    if (method != Resampling::Cubic) return method == Resampling::Nearest ? 1 : 1 - x;
    return x <= 1 ? (1.5 * x - 2.5) * x * x + 1 : ((2.5 - 0.5 * x) * x - 4) * x + 2;
}

/// The value at (x, y) of a picture that `at(i, j)` gives for any whole coordinates.
template <class Picture>
HOST_DEVICE double resample(Resampling method, const Picture& at, double x, double y) {
    if (!(std::abs(x) < 1e8 && std::abs(y) < 1e8)) return 0;
    const int taps = method == Resampling::Nearest ? 1 : method == Resampling::Bilinear ? 2 : 4;
    const int left = static_cast<int>(std::floor(x + 1 - 0.5 * taps));
    const int bottom = static_cast<int>(std::floor(y + 1 - 0.5 * taps));
    double sum = 0;
    for (int j = bottom; j < bottom + taps; ++j)
        for (int i = left; i < left + taps; ++i) sum += tapWeight(method, x - i) * tapWeight(method, y - j) * at(i, j);
    return sum;
}

} // namespace skybeam::asteroid
