#include "compute/stars/render/readout.h"

#include "compute/device/cpu.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/stars/render/readout.cpp"
#include <hwy/foreach_target.h>

#include "compute/stars/render/readout-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::stars::SKYBEAM_LANES {

HWY_FLATTEN void readOutRow(const Readout& readout, float* pixels, int width, int y) {
    constexpr int step = laneCount<float>;
    for (int x = 0; x < width; x += step) {
        const bool isWhole = x + step <= width;
        const Floats numbers =
            digitalNumbers(readout, isWhole ? load(pixels + x) : loadFirst(pixels + x, width - x), x, y);
        isWhole ? store(numbers, pixels + x) : storeFirst(numbers, pixels + x, width - x);
    }
}

} // namespace skybeam::stars::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::stars {

HWY_EXPORT(readOutRow);

void readOutOnCpu(const Readout& readout, ImageSpan<float> image, const JobContext& job) {
    parallelFor(image.height, 16, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        for (int y = static_cast<int>(first); y < end; ++y)
            HWY_DYNAMIC_DISPATCH(readOutRow)(readout, &image.at(0, y), image.width, y);
    });
}

} // namespace skybeam::stars
#endif
