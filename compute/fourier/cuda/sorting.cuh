#pragma once

#include "compute/device/cuda/launch.cuh"
#include "compute/fourier/cuda/transfers.h"

// Sorts points by layer, tile and cell, in two passes of counting. The first counts the points of each tile. That gives
// each tile up to eight slots for a point, and at most one for a cell, so the slots are few even where the grid is
// large. The second counts the points of each slot, whose running sum is their order.
namespace skybeam::fourier {
namespace {

using Count = unsigned;
constexpr int countsPerThread = 128;

struct RunSummer {
    DeviceSpan<const Count> counts;
    DeviceSpan<Count> sums;

    __device__ void operator()(std::int64_t run) const {
        const DeviceSpan<const Count> all = counts;
        Count sum = 0;
        for (std::int64_t i = run * countsPerThread; i < (run + 1) * countsPerThread && i < all.size; ++i)
            sum += all[i];
        sums[run] = sum;
    }
};

struct RunScanner {
    DeviceSpan<Count> counts;
    DeviceSpan<const Count> starts; ///< Empty for a single run.

    __device__ void operator()(std::int64_t run) const {
        const DeviceSpan<Count> all = counts;
        Count sum = starts.size > 0 ? starts[run] : 0;
        for (std::int64_t i = run * countsPerThread; i < (run + 1) * countsPerThread && i < all.size; ++i) {
            const Count count = all[i];
            all[i] = sum;
            sum += count;
        }
    }
};

/// Replaces each count by the sum of those before it.
inline void scan(const CudaStream& stream, DeviceSpan<Count> counts) {
    const std::int64_t runs = blocksFor(counts.size, countsPerThread);
    const DeviceBuffer<Count> starts(stream, runs > 1 ? runs : 0);
    if (runs > 1) {
        forEach(stream, "sum counts", runs, RunSummer{counts, starts.span()});
        scan(stream, starts.span());
    }
    forEach(stream, "scan counts", runs, RunScanner{counts, starts.span()});
}

/// Tiles are numbered by layer, then by row.
template <class T>
struct Tiling {
    int fractionBits, tilesX, tilesY;

    __device__ std::int64_t tileOf(const FixedPoint<T>& point) const {
        const auto whole = [this](WordOf<T> word) { return static_cast<std::int64_t>(word >> fractionBits); };
        return (whole(point.layer) / 2 * tilesY + whole(point.y) / tileCells) * tilesX + whole(point.x) / tileCells;
    }

    /// `firstSlots` has each tile's. Within a tile, slots follow Morton's curve, which keeps neighbours together.
    __device__ Count slotOf(const FixedPoint<T>& point, DeviceSpan<const Count> firstSlots) const {
        static_assert(tileCells == 32);
        const auto spaced = [this](WordOf<T> word) {
            Count bits = static_cast<Count>(word >> fractionBits) % tileCells;
            bits = (bits | bits << 4) & 0x10F;
            bits = (bits | bits << 2) & 0x133;
            return (bits | bits << 1) & 0x155;
        };
        const std::int64_t tile = tileOf(point);
        const Count first = firstSlots[tile];
        return first +
               (spaced(point.y) << 1 | spaced(point.x)) * (firstSlots[tile + 1] - first) / (tileCells * tileCells);
    }
};

template <class T>
struct TileCounter {
    Tiling<T> tiling;
    DeviceSpan<const FixedPoint<T>> points;
    DeviceSpan<Count> tiles;

    __device__ void operator()(std::int64_t i) const { atomicAdd(&tiles[tiling.tileOf(points[i])], 1U); }
};

struct SlotDealer {
    DeviceSpan<Count> tiles;
    Count slotsPerPoint;

    __device__ void operator()(std::int64_t i) const {
        const std::uint64_t most = std::uint64_t{tiles[i]} * slotsPerPoint;
        Count slots = tileCells * tileCells;
        while (slots > most) slots /= 2;
        tiles[i] = slots;
    }
};

template <class T>
struct SlotCounter {
    Tiling<T> tiling;
    DeviceSpan<const FixedPoint<T>> points;
    DeviceSpan<const Count> firstSlots;
    DeviceSpan<Count> slots;
    DeviceSpan<Count> ranks;

    __device__ void operator()(std::int64_t i) const {
        ranks[i] = atomicAdd(&slots[tiling.slotOf(points[i], firstSlots)], 1U);
    }
};

/// Turns each point's rank within its slot into its place among all.
template <class T>
struct PointMover {
    Tiling<T> tiling;
    DeviceSpan<const FixedPoint<T>> points;
    DeviceSpan<const Count> firstSlots;
    DeviceSpan<const Count> firstPoints;
    DeviceSpan<Count> ranks;
    DeviceSpan<FixedPoint<T>> sorted;

    __device__ void operator()(std::int64_t i) const {
        const FixedPoint<T> point = points[i];
        const Count place = ranks[i] + firstPoints[tiling.slotOf(point, firstSlots)];
        ranks[i] = place;
        sorted[place] = point;
    }
};

struct RowFinder {
    int tilesX;
    DeviceSpan<const Count> firstSlots;
    DeviceSpan<const Count> firstPoints;
    DeviceSpan<Count> rowStarts;

    __device__ void operator()(std::int64_t row) const { rowStarts[row] = firstPoints[firstSlots[row * tilesX]]; }
};

template <class T>
struct SortedPoints {
    DeviceBuffer<FixedPoint<T>> points;
    DeviceBuffer<Count> places;    ///< Where each of the given points has gone.
    DeviceBuffer<Count> rowStarts; ///< The first point of each layer's rows of tiles, and then the count of all.
};

template <class T>
SortedPoints<T> sortOnDevice(const CudaStream& stream, const Plan& plan, DeviceSpan<const FixedPoint<T>> points) {
    const Tiling<T> tiling{plan.fractionBits(), plan.cellsX / tileCells, plan.tilesY()};
    const DeviceBuffer<Count> tiles(stream, std::int64_t{plan.layerCount()} * plan.tileCount() + 1);
    stream.clear(tiles.span());
    forEach(stream, "count tiles", points.size, TileCounter<T>{tiling, points, tiles.span()});
    const Count slotsPerPoint = points.size < 500'000'000 ? 8 : 1; // Slots are numbered in 32 bits.
    forEach(stream, "deal slots", tiles.size(), SlotDealer{tiles.span(), slotsPerPoint});
    scan(stream, tiles.span());

    const std::int64_t slotCount = stream.download(tiles.span().subspan(tiles.size() - 1, 1))[0];
    const DeviceBuffer<Count> slots(stream, slotCount + 1);
    SortedPoints<T> sorted{{stream, points.size}, {stream, points.size}, {}};
    stream.clear(slots.span());
    forEach(stream, "count slots", points.size,
            SlotCounter<T>{tiling, points, tiles.span(), slots.span(), sorted.places.span()});
    scan(stream, slots.span());
    forEach(stream, "move points", points.size,
            PointMover<T>{tiling, points, tiles.span(), slots.span(), sorted.places.span(), sorted.points.span()});

    sorted.rowStarts = {stream, std::int64_t{plan.layerCount()} * plan.tilesY() + 1};
    forEach(stream, "find rows", sorted.rowStarts.size(),
            RowFinder{tiling.tilesX, tiles.span(), slots.span(), sorted.rowStarts.span()});
    return sorted;
}

} // namespace
} // namespace skybeam::fourier
