#pragma once

#include "compute/core/image.h"

#include <algorithm>

// The passes of star detection that touch every pixel.
namespace skybeam::stars {

/// The sky's level and a pixel's noise, measured in blocks and interpolated between their middles.
class Background {
public:
    explicit Background(ImageSpan<const float> image);

    [[nodiscard]] float levelAt(double x, double y) const { return interpolated(level_, x, y); }
    [[nodiscard]] float noiseAt(double x, double y) const {
        return noise_.at(blockOf(x, blockWidthPx_, noise_.width()), blockOf(y, blockHeightPx_, noise_.height()));
    }
    /// How much more noise is left after smoothing than independent pixels would leave. It is above 1 where neighbours
    /// share their noise, as after a colour camera's interpolation.
    [[nodiscard]] float noiseGain() const { return noiseGain_; }
    [[nodiscard]] float highestLevel() const { return std::ranges::max(level_); }
    /// The share of the blocks that are all but flat, at the highest level of any.
    [[nodiscard]] double saturatedShare() const { return saturatedShare_; }

    /// For each row of blocks and each column of pixels: the level, plus so many times the noise.
    [[nodiscard]] Image<float> thresholds(int width, float noises) const;
    [[nodiscard]] double blockHeightPx() const { return blockHeightPx_; }

private:
    static int blockOf(double px, double blockPx, int count);
    [[nodiscard]] float measuredNoiseGain(ImageSpan<const float> image) const;
    [[nodiscard]] float interpolated(const Image<float>& grid, double x, double y) const;

    Image<float> level_, noise_;
    double blockWidthPx_, blockHeightPx_;
    double saturatedShare_ = 0;
    float noiseGain_ = 1;
};

/// The binomial filter of 3 x 3 pixels.
inline float smoothedAt(ImageSpan<const float> image, int x, int y) {
    const auto along = [](const float* at) { return at[-1] + 2 * at[0] + at[1]; };
    const float* const at = &image.at(x, y);
    return (along(at - image.width) + 2 * along(at) + along(at + image.width)) / 16;
}

/// Its noise, over that of one pixel.
inline constexpr float smoothedNoise = 6.0F / 16;

struct Peak {
    std::int32_t x, y;
    float excess; ///< Of the smoothed picture over the threshold.
};

/// The local maxima of the smoothed picture that stand so many of its standard deviations above the background.
std::vector<Peak> findPeaks(ImageSpan<const float> image, const Background& background, float sigmas);

} // namespace skybeam::stars
