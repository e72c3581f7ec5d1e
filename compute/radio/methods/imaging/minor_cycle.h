#pragma once

#include "compute/core/image.h"
#include "compute/radio/kernels/device_clean.h"

namespace skybeam::radio {

/// Twice the width, with a margin for whole vectors.
int cleanBeamWidth(int imageWidth);

/// Högbom's iterations on those runs of pixels that hold an eligible value of at least `floorJy`. With a floor of 0
/// it follows the whole image. With a higher one it is Clark's minor cycle, and the rest must be worked out afresh.
class MinorCycle {
public:
    struct Peak {
        int x = 0;
        int y = 0;
        float value = 0;
    };

    /// The beam has `cleanBeamWidth` by twice the height, and must outlive this.
    MinorCycle(const Image<float>& beam, const Image<double>& residual, const Image<std::uint8_t>& mask,
               double floorJy);
    /// `eligible` is as in a PixelRun.
    MinorCycle(const Image<float>& beam, const Image<float>& residual, const Image<float>& eligible, double floorJy);
    MinorCycle(const Image<float>& beam, const std::vector<PlacedRun>& runs);

    [[nodiscard]] double peakJy() const { return peak_.magnitude; }
    /// Only while `peakJy` is above 0.
    [[nodiscard]] Peak peak() const;
    /// For the present peak.
    void setEligibility(const Peak& peak, float eligible);
    void subtract(const Peak& at, float fluxJy);
    void store(Image<double>& residual) const;

private:
    [[nodiscard]] std::pair<int, int> startOf(std::int64_t run) const;

    const Image<float>& beam_;
    std::vector<PixelRun> runs_;
    std::vector<std::int64_t> offsets_; ///< Of each run's first pixel, in rows as long as the beam's.
    std::vector<RunPeak> peaks_;
    RunPeak peak_;
};

} // namespace skybeam::radio
