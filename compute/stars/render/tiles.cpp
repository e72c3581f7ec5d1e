#include "compute/stars/render/tiles.h"

#include "compute/device/cpu.h"
#include "compute/stars/render/psf.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace skybeam::stars {
namespace {

constexpr std::int64_t batchSize = 1 << 13;

int bitsToHold(int sidePx, int leastBits) {
    return std::max<int>(leastBits, std::bit_width(static_cast<unsigned>(sidePx - 1)));
}

} // namespace

struct TiledSpots::Scratch {
    std::array<PlacedSpot, batchSize> spots;
    std::array<std::int32_t, batchSize> tiles;
};

// A tile of 128 x 32 pixels, with the margin that its stamps reach, fits the first-level cache.
TiledSpots::TiledSpots(std::span<const Spot> spots, int width, int height, int sidePx, const JobContext& job)
    : width_(width),
      height_(height),
      sidePx_(sidePx),
      widthBits_(bitsToHold(sidePx, 7)),
      heightBits_(bitsToHold(sidePx, 5)),
      columns_(((width + sidePx) >> widthBits_) + 1),
      rows_(((height + sidePx) >> heightBits_) + 1),
      batches_((spots.size() + batchSize - 1) / batchSize) {
    PerThread<Scratch> scratch;
    parallelFor(std::ssize(spots), batchSize, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        batches_[first / batchSize] = sortBatch(spots.subspan(first, end - first), scratch.local());
    });
}

TiledSpots::Batch TiledSpots::sortBatch(std::span<const Spot> spots, Scratch& scratch) const {
    Batch batch{.starts = std::vector<std::int32_t>(columns_ * rows_ + 2)};
    // Copies, which the stores below cannot be suspected of changing.
    const auto [width, height, side, widthBits, heightBits, columns] =
        std::array{width_, height_, sidePx_, widthBits_, heightBits_, columns_};
    int count = 0;
    for (const Spot& spot : spots) {
        if (!touchesFrame(spot, width, height, side)) continue;
        const StampPlace x = stampPlace(spot.xPx, side);
        const StampPlace y = stampPlace(spot.yPx, side);
        const int left = x.first + side;
        const int top = y.first + side;
        const int tile = (top >> heightBits) * columns + (left >> widthBits);
        scratch.spots[count] = {static_cast<std::int16_t>(left & ((1 << widthBits) - 1)),
                                static_cast<std::int16_t>(top & ((1 << heightBits) - 1)), x.phase, y.phase,
                                spot.electrons};
        scratch.tiles[count++] = tile;
        ++batch.starts[tile + 2];
    }
    // Entry tile + 1 starts as the tile's beginning and ends as the next one's.
    std::partial_sum(batch.starts.begin(), batch.starts.end(), batch.starts.begin());
    batch.spots = std::make_unique_for_overwrite<PlacedSpot[]>(count);
    for (int i = 0; i < count; ++i) batch.spots[batch.starts[scratch.tiles[i] + 1]++] = scratch.spots[i];
    return batch;
}

} // namespace skybeam::stars
