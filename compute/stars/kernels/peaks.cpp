#include "compute/stars/kernels/peaks.h"

#include <algorithm>
#include <array>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/stars/kernels/peaks.cpp"
#include <hwy/foreach_target.h>

#include "compute/core/lanes-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::stars::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

constexpr int stepPx = laneCount<float>;

/// The mean and the standard deviation after clipping at three of those. NaN takes no part, and pads the values to a
/// whole vector.
void clipMoments(const float* values, int count, float* meanAndSigma) {
    float mean = 0, limit = 3e38F, sigma = 0;
    for (int i = 0; i < count && mean == 0; ++i) mean = std::isfinite(values[i]) ? values[i] : 0;
    for (int round = 0; round < 8; ++round) {
        Floats kept = 0.0F, sum = 0.0F, squares = 0.0F;
        for (int i = 0; i < count; i += stepPx) {
            const Floats offset = load(values + i) - mean;
            const Mask<float> isKept = abs(offset) <= limit;
            const Floats clipped = select(isKept, offset, 0.0F);
            kept += select(isKept, Floats(1.0F), 0.0F);
            sum += clipped;
            squares = mulAdd(clipped, clipped, squares);
        }
        const float share = 1 / std::max(sumOfLanes(kept), 1.0F);
        const float shift = share * sumOfLanes(sum);
        const float before = sigma;
        mean += shift;
        sigma = std::sqrt(std::max(share * sumOfLanes(squares) - shift * shift, 0.0F));
        if (round > 0 && sigma >= 0.9F * before) break;
        limit = 3 * sigma;
    }
    meanAndSigma[0] = mean;
    meanAndSigma[1] = sigma;
}

void peaksOfRows(ImageSpan<const float> image, const Image<float>& thresholds, double blockHeightPx,
                 std::vector<Peak>& peaks) {
    const int width = image.width, pitch = width + 4 * stepPx;
    std::vector<float> rows(4 * static_cast<std::size_t>(pitch), -INFINITY);
    float* const columns = rows.data() + stepPx;
    float *above = columns + pitch, *middle = above + pitch, *below = middle + pitch;
    for (int y = 1; y + 1 < image.height; ++y) {
        const float* const row = &image.at(0, y);
        int x = 0;
        for (; x + stepPx <= width; x += stepPx)
            store(mulAdd(load(row + x), 2.0F, load(row + x - width) + load(row + x + width)), columns + x);
        for (; x < width; ++x) columns[x] = 2 * row[x] + (row[x - width] + row[x + width]);
        for (x = 0; x < width; x += stepPx)
            store(mulAdd(load(columns + x), 2.0F, load(columns + x - 1) + load(columns + x + 1)) * 0.0625F, below + x);

        const double place = (y - 0.5) / blockHeightPx - 0.5; // Of the row before this one, which is now judged.
        const int first = std::clamp(static_cast<int>(place), 0, std::max(thresholds.height() - 2, 0));
        const float* const upper = &thresholds.at(0, first);
        const float* const lower = &thresholds.at(0, std::min(first + 1, thresholds.height() - 1));
        const auto share = static_cast<float>(place - first);
        for (x = 0; x < width && y > 1; x += stepPx) {
            const Floats value = load(middle + x);
            const Floats excess = value - mulAdd(load(lower + x) - load(upper + x), share, load(upper + x));
            if (!any(excess > 0.0F)) continue;
            // Of equal neighbours the last one counts.
            const Floats before =
                max(max(load(above + x - 1), load(above + x)), max(load(above + x + 1), load(middle + x - 1)));
            const Floats after =
                max(max(load(below + x - 1), load(below + x)), max(load(below + x + 1), load(middle + x + 1)));
            const Mask<float> isPeak = excess > 0.0F && value >= before && value > after;
            if (!any(isPeak)) continue;
            alignas(64) float excesses[stepPx];
            store(select(isPeak, excess, 0.0F), excesses);
            for (int i = 0; i < stepPx; ++i)
                if (excesses[i] > 0 && excesses[i] < 1e37F) peaks.push_back({x + i, y - 1, excesses[i]});
        }
        std::swap(above, middle);
        std::swap(middle, below);
    }
}

} // namespace skybeam::stars::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::stars {

HWY_EXPORT(clipMoments);
HWY_EXPORT(peaksOfRows);

namespace {
constexpr int usualBlockPx = 64, sampledRows = 4, widestVector = 16;
/// The noise is taken from differences, which a slope of the sky leaves alone. They span more than a colour filter's
/// period, and than the blur of its interpolation.
constexpr int noiseLagPx = 4;
} // namespace

Background::Background(ImageSpan<const float> image)
    : level_(std::max(1, (image.width + usualBlockPx / 2) / usualBlockPx),
             std::max(1, (image.height + usualBlockPx / 2) / usualBlockPx)),
      noise_(level_),
      blockWidthPx_(1.0 * image.width / level_.width()),
      blockHeightPx_(1.0 * image.height / level_.height()) {
    constexpr int room = sampledRows * 2 * usualBlockPx + widestVector;
    float values[room], differences[room];
    bool isWhole = true;
    for (int row = 0; row < level_.height(); ++row) {
        for (int column = 0; column < level_.width(); ++column) {
            const int left = static_cast<int>(column * blockWidthPx_);
            const int width = static_cast<int>((column + 1) * blockWidthPx_) - left;
            int count = 0;
            for (int i = 0; i < sampledRows; ++i, count += width)
                std::copy_n(&image.at(left, static_cast<int>((row + (i + 0.5) / sampledRows) * blockHeightPx_)), width,
                            values + count);
            std::fill_n(values + count, widestVector + noiseLagPx, NAN);
            for (int i = 0; i < count; i += 4)
                for (int k = 0; k < 4; ++k) differences[i + k] = values[i + k + noiseLagPx] - values[i + k];
            for (int i = 1; i <= sampledRows; ++i)
                std::fill_n(differences + i * width - std::min(width, noiseLagPx), noiseLagPx, NAN);
            std::fill_n(differences + count, widestVector, NAN);
            float level[2], change[2];
            HWY_DYNAMIC_DISPATCH(clipMoments)(values, count, level);
            HWY_DYNAMIC_DISPATCH(clipMoments)(differences, count, change);
            level_.at(column, row) = level[0];
            noise_.at(column, row) = change[1] * 0.717F; // One over the root of 2, and of what the clipping leaves.
            isWhole = isWhole && values[0] == std::floor(values[0]);
        }
    }
    const float highest = highestLevel();
    for (std::size_t i = 0; i < noise_.size(); ++i) {
        float& noise = noise_.data()[i];
        // Full wells show the read noise alone. Light that filled them to less would have ten times as much.
        if (noise < 0.002F * highest && level_.data()[i] > 0.99F * highest)
            saturatedShare_ += 1.0 / static_cast<double>(noise_.size());
        // Whole numbers hide a noise below half a step.
        noise = std::max({noise, isWhole ? 0.5F : 0, 1e-5F * std::abs(level_.data()[i])});
    }
    noiseGain_ = measuredNoiseGain(image);
}

float Background::measuredNoiseGain(ImageSpan<const float> image) const {
    constexpr int runs = 32, runPx = 32, strideOfRuns = 13;
    const int room = image.width - 2 - noiseLagPx - 2 * runPx;
    if (room < 0 || image.height < 2 * runs) return 1;
    std::array<float, std::size_t{runs} * runPx> changes{};
    for (int run = 0; run < runs; ++run) {
        const int left = 1 + room * (run * strideOfRuns % runs) / runs, y = 1 + (image.height - 2) * run / runs;
        const float expected = smoothedNoise * noiseAt(left + runPx, y);
        for (int i = 0, x = left; i < runPx; ++i, x += 2)
            changes[run * runPx + i] = (smoothedAt(image, x + noiseLagPx, y) - smoothedAt(image, x, y)) / expected;
    }
    float moments[2];
    HWY_DYNAMIC_DISPATCH(clipMoments)(changes.data(), runs * runPx, moments);
    // So few samples, and the faint stars among them, leave a small excess in any picture.
    const float gain = moments[1] * 0.717F;
    return gain > 1.25F ? std::min(gain, 1 / smoothedNoise) : 1;
}

int Background::blockOf(double px, double blockPx, int count) {
    return std::clamp(static_cast<int>((px + 0.5) / blockPx), 0, count - 1);
}

/// Beyond the outer blocks' middles the slope goes on, as vignetting does.
float Background::interpolated(const Image<float>& grid, double x, double y) const {
    const double across = (x + 0.5) / blockWidthPx_ - 0.5, down = (y + 0.5) / blockHeightPx_ - 0.5;
    const int left = std::clamp(static_cast<int>(across), 0, std::max(grid.width() - 2, 0));
    const int top = std::clamp(static_cast<int>(down), 0, std::max(grid.height() - 2, 0));
    const int right = std::min(left + 1, grid.width() - 1), bottom = std::min(top + 1, grid.height() - 1);
    const auto along = [&](int row) {
        return grid.at(left, row) + (across - left) * (grid.at(right, row) - grid.at(left, row));
    };
    return static_cast<float>(along(top) + (down - top) * (along(bottom) - along(top)));
}

Image<float> Background::thresholds(int width, float noises) const {
    Image<float> all(width + widestVector, level_.height());
    for (int row = 0; row < level_.height(); ++row) {
        const auto at = [&](int column) { return level_.at(column, row) + noises * noise_.at(column, row); };
        for (int left = 0, x = 0; x < width; ++left) {
            const int right = std::min(left + 1, level_.width() - 1);
            const int end = right + 1 == level_.width() ? width : static_cast<int>((right + 0.5) * blockWidthPx_);
            const auto slope = static_cast<float>((at(right) - at(left)) / blockWidthPx_);
            const auto start = static_cast<float>(at(left) - slope * ((left + 0.5) * blockWidthPx_ - 0.5));
            for (; x < end; ++x) all.at(x, row) = start + slope * static_cast<float>(x);
        }
    }
    return all;
}

std::vector<Peak> findPeaks(ImageSpan<const float> image, const Background& background, float sigmas) {
    std::vector<Peak> peaks;
    HWY_DYNAMIC_DISPATCH(peaksOfRows)
    (image, background.thresholds(image.width, sigmas * smoothedNoise * background.noiseGain()),
     background.blockHeightPx(), peaks);
    return peaks;
}

} // namespace skybeam::stars
#endif
