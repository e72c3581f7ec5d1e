#include "compute/fourier/cpu/vector_ops.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/fourier/cpu/vector_ops.cpp"
#include <hwy/foreach_target.h>

#include "compute/fourier/cpu/spreading-inl.h"
#include "compute/fourier/cpu/strips-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::fourier::SKYBEAM_LANES {

/// The points from `first` on.
LANES_FUNCTION Placement placeSome(const Plan& plan, Span<const Point> points, std::int64_t first) {
    std::array<Point, laneCount<double>> tail;
    const Point* source = &points[first];
    if (const std::int64_t count = points.size - first; count < laneCount<double>)
        source = std::copy_n(source, count, tail.data()) - count;
    Doubles u;
    Doubles v;
    Doubles w;
    hn::LoadInterleaved3(Tag<double>(), reinterpret_cast<const double*>(source), u.v, v.v, w.v);
    return place(plan, u, v, w);
}

/// Adding 2^52 leaves a whole number in the low bits.
template <class Word>
LANES_FUNCTION auto asWords(Doubles whole) {
    const Tag<std::uint64_t> wide;
    const auto bits = hn::And(hn::BitCast(wide, (whole + 0x1p52).v), hn::Set(wide, (std::uint64_t{1} << 52) - 1));
    if constexpr (sizeof(Word) == 8)
        return bits;
    else
        return hn::TruncateTo(hn::Rebind<Word, Tag<double>>(), bits);
}

LANES_FUNCTION Doubles inUnits(Doubles position, double end, double units) {
    return min(max(roundToEven(position * units), 0.0), end * units - 1);
}

template <class Word>
void fix(const Plan& shared, Span<const Point> points, Word* words) {
    const Plan plan = shared;
    const double units = std::ldexp(1.0, plan.fractionBits());
    for (std::int64_t first = 0; first < points.size; first += laneCount<double>) {
        const Placement at = placeSome(plan, points, first);
        const Doubles layer = inUnits(at.layer - 1.0 * plan.firstLayer(), plan.layerCount(), units);
        hn::StoreInterleaved3(
            asWords<Word>(inUnits(at.x, plan.cellsX, units)), asWords<Word>(inUnits(at.y, plan.cellsY, units)),
            asWords<Word>(layer * 2.0 + (0.5 - at.sign * 0.5)), hn::Rebind<Word, Tag<double>>(), words + 3 * first);
    }
}

void fixNarrow(const Plan& plan, Span<const Point> points, std::uint32_t* words) {
    fix(plan, points, words);
}

void fixWide(const Plan& plan, Span<const Point> points, std::uint64_t* words) {
    fix(plan, points, words);
}

void label(const Plan& shared, Span<const Point> points, std::int64_t firstIndex, std::uint64_t* items) {
    const Plan plan = shared;
    const int tilesX = plan.cellsX / tileCells;
    for (std::int64_t first = 0; first < points.size; first += laneCount<double>) {
        const std::int64_t count = std::min<std::int64_t>(laneCount<double>, points.size - first);
        const Placement at = placeSome(plan, points, first);
        constexpr double perSide = 1.0 * tileCells / squareCells;
        const Doubles squareX = floor(min(max(at.x, 0.0), plan.cellsX - 1.0) * (1.0 / squareCells));
        const Doubles squareY = floor(min(max(at.y, 0.0), plan.cellsY - 1.0) * (1.0 / squareCells));
        const Doubles tileX = floor(squareX * (1 / perSide));
        const Doubles tileY = floor(squareY * (1 / perSide));
        const Doubles layer = min(floor(at.layer), 1.0 * plan.lastLayer) - 1.0 * plan.firstLayer();
        const Doubles bin = (layer * (1.0 * tilesX) + tileX) * (1.0 * plan.tilesY()) + tileY;
        const Doubles square = (squareX - tileX * perSide) * perSide + squareY - tileY * perSide;
        // Adding 2^52 leaves a whole number in the low bits.
        const Doubles number = bin * (1.0 * squaresPerTile) + square + 0x1p52;
        const Words bits = hn::BitCast(Tag<std::uint64_t>(), number.v);
        storeFirst((bits << 32) | iota<std::uint64_t>(firstIndex + first), items + first, count);
    }
}

void frequencyStrip(const Plan& plan, int x, int rows, double* frequencies) {
    for (int y = 0; y < rows; ++y)
        for (int line = 0; line < linesPerStrip; line += laneCount<double>)
            store(planeFrequency(plan, iota<double>(x + line), 1.0 * y), frequencies + y * linesPerStrip + line);
}

void correctionRow(const KernelShape& shape, const double* frequencies, int count, double* factors) {
    for (int x = 0; x < count; x += laneCount<double>)
        storeFirst(correctionAt(shape, loadFirst(frequencies + x, count - x)), factors + x, count - x);
}

template <class T>
void add(const T* from, T* to, int count) {
    for (int i = 0; i < count; i += laneCount<T>) store(load(from + i) + load(to + i), to + i);
}

template <class T, int Width>
VectorOps<T> opsOfWidth() {
    return {.width = Width,
            .spread = spread<T, Width>,
            .interpolate = interpolate<T, Width>,
            .add = add<T>,
            .locate = locateLoose<T, Width>,
            .addSlab = addSlab<T, Width>,
            .addLoose = addLoose<T, Width>,
            .setSlab = setSlab<T, Width>,
            .readLoose = readLoose<T, Width>,
            .transformLines = transformLines<T>,
            .putBlocks = putBlocks<T>,
            .takeBlocks = takeBlocks<T>,
            .addScreened = addScreened<T>,
            .setScreened = setScreened<T>};
}

VectorOps<float> floatOps() {
    return opsOfWidth<float, 8>();
}

VectorOps<double> doubleOps(int support) {
    return support <= 8 ? opsOfWidth<double, 8>() : opsOfWidth<double, maxSupport>();
}

} // namespace skybeam::fourier::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::fourier {

HWY_EXPORT(fixNarrow);
HWY_EXPORT(fixWide);
HWY_EXPORT(label);
HWY_EXPORT(frequencyStrip);
HWY_EXPORT(correctionRow);
HWY_EXPORT(floatOps);
HWY_EXPORT(doubleOps);

void labelPoints(const Plan& plan, Span<const Point> points, std::int64_t firstIndex, std::uint64_t* items) {
    HWY_DYNAMIC_DISPATCH(label)(plan, points, firstIndex, items);
}

void fixPoints(const Plan& plan, Span<const Point> points, std::uint32_t* words) {
    HWY_DYNAMIC_DISPATCH(fixNarrow)(plan, points, words);
}

void fixPoints(const Plan& plan, Span<const Point> points, std::uint64_t* words) {
    HWY_DYNAMIC_DISPATCH(fixWide)(plan, points, words);
}

void planeFrequencies(const Plan& plan, int x, int rows, double* frequencies) {
    HWY_DYNAMIC_DISPATCH(frequencyStrip)(plan, x, rows, frequencies);
}

void corrections(const KernelShape& shape, const double* frequencies, int count, double* factors) {
    HWY_DYNAMIC_DISPATCH(correctionRow)(shape, frequencies, count, factors);
}

template <>
VectorOps<float> vectorOps(const Plan&) {
    return HWY_DYNAMIC_DISPATCH(floatOps)();
}

template <>
VectorOps<double> vectorOps(const Plan& plan) {
    return HWY_DYNAMIC_DISPATCH(doubleOps)(std::max(plan.kernel.support, plan.wKernel.support));
}

} // namespace skybeam::fourier
#endif
