#pragma once

#include "compute/core/image.h"
#include "compute/core/job.h"
#include "compute/stars/kernels/aligned.h"
#include "compute/stars/model/spot.h"

#include <memory>
#include <span>

namespace skybeam::stars {

/// Of the tiles for all but large stamps.
inline constexpr int smallTileWidth = 128;

/// A spot within its tile. The high bits of each coordinate count pixels to its stamp's corner, and the others hold the
/// complement of its phase.
struct TiledSpot {
    std::uint32_t x, y;
    float electrons;
};

/// The same, taken apart.
struct PlacedSpot {
    std::uint32_t phaseX; ///< As in StampPlace, times 2^32.
    std::uint32_t phaseY;
    float electrons;
    int left; ///< The stamp's first column and row, from the corner of its tile.
    int top;
};

/// In [0, 1).
inline float phaseOf(std::uint32_t phase) {
    return static_cast<float>(phase >> 9) * 0x1p-23F;
}

/// A tile with the margin that its stamps reach, and where the frame's edges lie in it.
struct Canvas : ImageSpan<float> {
    int frameLeft, frameTop, frameRight, frameBottom;
    int widthBits, heightBits; ///< Of the tile.
    /// The rows of the image that the tile will be added to, and the step between them. They are only fetched ahead.
    const float* under;
    std::size_t underStep, underRows;

    [[nodiscard]] PlacedSpot placed(const TiledSpot& spot) const {
        return {~(spot.x << widthBits), ~(spot.y << heightBits), spot.electrons,
                static_cast<int>(spot.x >> (32 - widthBits)), static_cast<int>(spot.y >> (32 - heightBits))};
    }
};

/// Spots sorted by the tile that holds the top-left corner of their stamp, in their given order within a tile.
/// The tiles start one stamp above and left of the frame. A stamp reaches only into the next row of tiles.
class TiledSpots {
public:
    TiledSpots(std::span<const Spot> spots, int width, int height, int sidePx, const JobContext& job);

    [[nodiscard]] int sidePx() const { return sidePx_; }
    [[nodiscard]] int widthBits() const { return widthBits_; }
    [[nodiscard]] int heightBits() const { return heightBits_; }
    [[nodiscard]] int tileWidth() const { return 1 << widthBits_; }
    [[nodiscard]] int tileHeight() const { return 1 << heightBits_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }

    /// Each batch of the input is sorted by itself, within the cache of the thread that has it.
    [[nodiscard]] int batches() const { return static_cast<int>(batches_.size()); }
    /// A vector may read `stampPadding` spots beyond the end.
    [[nodiscard]] std::span<const TiledSpot> in(int batch, int column, int row) const {
        const Batch& from = batches_[batch];
        const int tile = row * columns_ + column;
        return {from.spots.get() + from.starts[tile], from.spots.get() + from.starts[tile + 1]};
    }

private:
    struct Batch {
        std::unique_ptr<TiledSpot[]> spots;
        std::vector<std::int32_t> starts;
    };
    [[nodiscard]] Batch sortBatch(std::span<const Spot> spots) const;

    int width_, height_, sidePx_;
    int widthBits_, heightBits_;
    int columns_, rows_;
    std::vector<Batch> batches_;
};

} // namespace skybeam::stars
