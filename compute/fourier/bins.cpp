#include "compute/fourier/bins.h"

#include "compute/device/cpu.h"
#include "compute/fourier/cpu/vector_ops.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace skybeam::fourier {
namespace {

constexpr std::int64_t chunkPoints = 1 << 17;
constexpr std::uint32_t maxBinPoints = 16 * pointsPerRun; // So that threads can share an array's dense core.

/// One stable pass of a radix sort, on `bits` bits from `shift` up.
void sortByDigit(const Buffer<std::uint64_t>& from, const Buffer<std::uint64_t>& to, int shift, int bits,
                 const JobContext& job) {
    const std::int64_t digits = std::int64_t{1} << bits;
    const std::int64_t chunks = from.size() / chunkPoints + 1;
    const auto digitOf = [shift, digits](std::uint64_t item) { return (item >> shift) & (digits - 1); };
    std::vector<std::uint32_t> places(chunks * digits);
    parallelFor(from.size(), chunkPoints, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        std::uint32_t* counts = &places[first / chunkPoints * digits];
        for (auto i = first; i < end; ++i) ++counts[digitOf(from[i])];
    });
    std::uint32_t total = 0;
    for (std::int64_t digit = 0; digit < digits; ++digit)
        for (std::int64_t chunk = 0; chunk < chunks; ++chunk)
            total += std::exchange(places[chunk * digits + digit], total);
    parallelFor(from.size(), chunkPoints, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        std::uint32_t* next = &places[first / chunkPoints * digits];
        for (auto i = first; i < end; ++i) to[next[digitOf(from[i])]++] = from[i];
    });
}

/// Items with the number of the bin and square in the high half and the point's index in the low half, in ascending
/// order.
Buffer<std::uint64_t> sortedItems(const Plan& plan, Span<const Point> points, const JobContext& job) {
    Buffer<std::uint64_t> items(points.size);
    Buffer<std::uint64_t> spare(points.size);
    parallelFor(points.size, chunkPoints, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        labelPoints(plan, points.subspan(first, end - first), first, &items[first]);
    });
    const auto layers = static_cast<std::uint64_t>(plan.layerCount());
    const int bits = std::bit_width(layers * plan.tileCount() * squaresPerTile - 1);
    const int passes = (bits + 10) / 11;
    const int bitsPerPass = (bits + passes - 1) / passes;
    for (int pass = 0; pass < passes; ++pass) {
        sortByDigit(items, spare, 32 + pass * bitsPerPass, bitsPerPass, job);
        std::swap(items, spare);
    }
    return items;
}

void markSparse(const Plan& plan, std::vector<Bin>& bins) {
    // At about this count, visiting the points once for each plane costs as much as the memory that it saves.
    const std::uint32_t fewPoints = plan.wKernel.support > 1 ? 160 : 64;
    std::vector<std::uint32_t> largest(plan.tileCount());
    for (const Bin& bin : bins) largest[bin.tile] = std::max(largest[bin.tile], bin.count);
    for (Bin& bin : bins) bin.sparse = largest[bin.tile] < fewPoints;
}

} // namespace

Span<const Bin> Bins::ofLayers(int first, int last) const {
    const auto begin = std::ranges::lower_bound(all, first, {}, &Bin::layer);
    const auto end = std::ranges::upper_bound(all, last, {}, &Bin::layer);
    return {all.data() + (begin - all.begin()), end - begin};
}

Bins sortIntoBins(const Plan& plan, Span<const Point> points, const JobContext& job) {
    const Buffer<std::uint64_t> items = sortedItems(plan, points, job);
    Bins bins{Buffer<std::uint32_t>(points.size)};
    parallelFor(points.size, chunkPoints, [&](std::int64_t first, std::int64_t end) {
        for (auto i = first; i < end; ++i) bins.order[i] = static_cast<std::uint32_t>(items[i]);
    });
    const std::uint64_t* const begin = items.data();
    for (std::int64_t first = 0; first < points.size;) {
        const std::uint64_t number = (items[first] >> 32) / squaresPerTile;
        const auto isInBin = [number](std::uint64_t item) { return (item >> 32) / squaresPerTile == number; };
        std::int64_t step = 8;
        while (first + step < points.size && isInBin(items[first + step])) step *= 2;
        const std::int64_t end =
            std::partition_point(begin + first, begin + std::min(first + step, points.size), isInBin) - begin;
        Bin bin{.layer = plan.firstLayer() + static_cast<int>(number / plan.tileCount()),
                .tile = static_cast<int>(number % plan.tileCount()),
                .crowded = end - first > pointsPerRun};
        for (; first < end; first += bin.count) {
            bin.first = first;
            bin.count = std::min<std::int64_t>(maxBinPoints, end - first);
            bins.all.push_back(bin);
        }
    }
    markSparse(plan, bins.all);
    return bins;
}

} // namespace skybeam::fourier
