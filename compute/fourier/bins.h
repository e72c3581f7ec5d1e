#pragma once

#include "compute/fourier/buffer.h"
#include "compute/fourier/plan.h"

namespace skybeam::fourier {

/// Points of one layer whose kernels start in the same tile. Tiles are numbered with y fastest.
struct Bin {
    int layer = 0;
    int tile = 0;
    std::uint32_t first = 0; ///< In `Bins::order`.
    std::uint32_t count = 0;
    bool crowded = false; ///< The tile holds many points of this layer, perhaps in several bins.
    bool sparse = false;  ///< The tile holds few points in any layer.
};

/// Above this count a tile is crowded. Summing more into one cell at a stretch would lose digits in floats.
inline constexpr std::uint32_t pointsPerRun = 1024;

struct Bins {
    Buffer<std::uint32_t> order; ///< The points' indices, bin after bin.
    std::vector<Bin> all;        ///< By layer, then by tile.

    /// Both ends are included.
    [[nodiscard]] Span<const Bin> ofLayers(int first, int last) const;
};

Bins sortIntoBins(const Plan& plan, Span<const Point> points, const JobContext& job);

} // namespace skybeam::fourier
