#pragma once

#include "compute/device/cuda/launch.cuh"
#include "compute/stars/kernels/cuda/kernels.h"

namespace skybeam::stars {

__device__ inline void addToPixel(const DeviceImage& image, int x, int y, float electrons) {
    if (x < 0 || x >= image.width || y < 0 || y >= image.height) return;
    const float counts = fminf(electrons * image.countsPerElectron, 0x1p62F);
    const float whole = truncf(counts);
    const long long parts[2] = {static_cast<long long>(whole), static_cast<int>((counts - whole) * 0x1p31F)};
    const std::int64_t first = 2 * (static_cast<std::int64_t>(y) * image.width + x);
    for (int i = 0; i < 2; ++i)
        if (parts[i] != 0) atomicAdd(&image.sums[first + i], static_cast<unsigned long long>(parts[i]));
}

} // namespace skybeam::stars
