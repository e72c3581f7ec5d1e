#include "compute/stars/kernels/tiles.h"

#include "compute/device/cpu.h"
#include "compute/stars/model/psf.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/stars/kernels/tiles.cpp"
#include <hwy/foreach_target.h>

#include "compute/core/lanes-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::stars::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

/// Gives each spot two words: the x and y of its `TiledSpot`, and its electrons and its tile. Spots that miss the frame
/// get the tile after the last. Both arrays need room for `stampPadding` more. While it waits for memory it
/// counts the spots of each tile, and fetches as many places from `ahead` on.
HWY_FLATTEN void findTiles(std::span<const Spot> spots, const TiledSpots& tiles, int width, int height,
                           std::uint64_t* places, std::uint64_t* electronsAndTiles, std::int32_t* counts,
                           const TiledSpot* ahead) {
    static_assert(sizeof(Spot) == 24 && offsetof(Spot, electrons) == 16);
    constexpr std::size_t perVector = laneCount<double>;
    const Tag<std::uint64_t> whole;
    const Tag<std::uint32_t> halves;
    const auto joined = [&](Words low, Words high) HWY_ATTR {
        return Words(hn::BitCast(whole, hn::OddEven(hn::BitCast(halves, high.v), hn::BitCast(halves, low.v))));
    };
    // This is `stampPlace` without conversions. Around `farPx` the low 32 bits of a double are its fraction, and the
    // others count whole numbers.
    const std::uint64_t side = tiles.sidePx();
    const Doubles origin = farPx + 0.5 * tiles.sidePx();
    const Words farthest = std::bit_cast<std::uint64_t>(1.0 * farPx) + (side << 32 | 0xFFFFFFFFU);
    const auto lastEnds = hn::BitCast(halves, Words((height + side - 2) << 32 | (width + side - 2)).v);
    const Words columns = tiles.columns(), outside = static_cast<std::uint64_t>(tiles.columns()) * tiles.rows();
    const int widthBits = tiles.widthBits(), heightBits = tiles.heightBits();
    const auto place = [&](const Spot* from, std::size_t i) HWY_ATTR {
        Doubles xPx, yPx, rest;
        hn::LoadInterleaved3(Tag<double>(), &from->xPx, xPx.v, yPx.v, rest.v);
        // The high halves are the stamp's first pixel plus its side. They are huge for NaN.
        const Words x = farthest - Words(hn::BitCast(whole, (origin - xPx).v));
        const Words y = farthest - Words(hn::BitCast(whole, (origin - yPx).v));
        const auto ends = hn::Sub(hn::BitCast(halves, joined(x >> 32, y).v), hn::Set(halves, 1));
        const Words beyond = hn::BitCast(whole, hn::Xor(hn::Min(ends, lastEnds), ends));
        const Words tile = multiplyLowHalves(y >> (32 + heightBits), columns) + (x >> (32 + widthBits));
        store(joined(x >> widthBits, y << (32 - heightBits)), places + i);
        store(joined(hn::BitCast(whole, rest.v), select(beyond == Words(0), tile, outside) << 32),
              electronsAndTiles + i);
    };
    constexpr std::size_t run = stampPadding;
    std::size_t counted = 0, i = 0;
    for (; i + run <= spots.size(); i += run) {
        const Spot* const later = &spots[std::min(i + 8 * run, spots.size() - run)];
#pragma GCC unroll 6
        for (std::size_t byte = 0; byte < run * sizeof(Spot); byte += 64)
            __builtin_prefetch(reinterpret_cast<const char*>(later) + byte);
#pragma GCC unroll 3
        for (std::size_t byte = 0; byte < run * sizeof(TiledSpot); byte += 64)
            __builtin_prefetch(reinterpret_cast<const char*>(ahead + i) + byte, 1, 2);
        for (std::size_t k = i; k < i + run; k += perVector) place(&spots[k], k);
        if (i == 0) continue;
#pragma GCC unroll 16
        for (std::size_t k = 0; k < run; ++k) ++counts[electronsAndTiles[counted + k] >> 32];
        counted += run;
    }
    std::array<Spot, run> last{};
    std::ranges::copy(spots.subspan(i), last.begin());
    for (std::size_t k = 0; k < run; k += perVector) place(&last[k], i + k);
    for (; counted < spots.size(); ++counted) ++counts[electronsAndTiles[counted] >> 32];
}

} // namespace skybeam::stars::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::stars {

HWY_EXPORT(findTiles);

namespace {

constexpr std::int64_t batchSize = 1 << 14;

int bitsToHold(int sidePx) {
    return std::bit_width(static_cast<unsigned>(sidePx - 1));
}

} // namespace

// A tile of 128 x 32 pixels, with the margin that small stamps reach, fits the first-level cache.
TiledSpots::TiledSpots(std::span<const Spot> spots, int width, int height, int sidePx, const JobContext& job)
    : width_(width),
      height_(height),
      sidePx_(sidePx),
      widthBits_(bitsToHold(std::max(sidePx, smallTileWidth))),
      heightBits_(bitsToHold(std::max(sidePx, 32))),
      columns_(((width + sidePx) >> widthBits_) + 1),
      rows_(((height + sidePx) >> heightBits_) + 1),
      batches_((spots.size() + batchSize - 1) / batchSize) {
    parallelFor(std::ssize(spots), batchSize, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        batches_[first / batchSize] = sortBatch(spots.subspan(first, end - first));
    });
}

TiledSpots::Batch TiledSpots::sortBatch(std::span<const Spot> spots) const {
    alignas(64) std::array<std::uint64_t, batchSize + stampPadding> places, electronsAndTiles;
    Batch batch{std::make_unique_for_overwrite<TiledSpot[]>(spots.size() + stampPadding),
                std::vector<std::int32_t>(columns_ * rows_ + 3)};
    std::int32_t* const starts = batch.starts.data();
    TiledSpot* const sorted = batch.spots.get();
    HWY_DYNAMIC_DISPATCH(findTiles)(spots, *this, width_, height_, places.data(), electronsAndTiles.data(), starts + 2,
                                    sorted);
    // Entry tile + 1 starts as the tile's beginning and ends as the next one's.
    std::partial_sum(batch.starts.begin(), batch.starts.end(), batch.starts.begin());
#pragma GCC unroll 4
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const std::uint64_t word = electronsAndTiles[i];
        TiledSpot* const spot = sorted + starts[(word >> 32) + 1]++;
        std::memcpy(spot, &places[i], sizeof(places[i]));
        spot->electrons = std::bit_cast<float>(static_cast<std::uint32_t>(word));
    }
    return batch;
}

} // namespace skybeam::stars
#endif
