#pragma once

#include "compute/device/cuda/launch.cuh"
#include "compute/fourier/cuda/transfers.h"

#include <algorithm>

// An array stays in registers only if every loop over it is unrolled.
#ifdef __CUDACC__
#define SKYBEAM_UNROLLED _Pragma("unroll")
#else
#define SKYBEAM_UNROLLED _Pragma("GCC unroll 16")
#endif

// The kernels that move the sorted points of one layer onto all the planes that they reach, and back. Side is the
// support rounded up to 8 or 16, and Depth is that too, or 1 where w plays no part.
namespace skybeam::fourier {
namespace {

template <class T>
__device__ T fractionOf(WordOf<T> word, int bits, T unit) {
    return static_cast<T>(word & ((WordOf<T>{1} << bits) - 1)) * unit;
}

/// The points of one layer, and how they meet the grids.
template <class T>
struct LayerView {
    DeviceSpan<const FixedPoint<T>> points;
    DeviceSpan<Pair<T>> values;
    DeviceSpan<const T> taps; ///< Rows of Side coefficients, the highest power first.
    DeviceSpan<const T> wTaps;
    DeviceSpan<Pair<T>> grids;
    int fractionBits;
    T unit; ///< Of the last of those bits.
    int cellsX, cellsY;
    int support, wSupport;
    int mirrored;                    ///< So many of the first planes lie at w < 0, and go to their mirror images.
    std::int64_t starts[maxSupport]; ///< Of each plane's grid.

    /// A cell's index in a grid, and that of its mirror image.
    __device__ void locate(int x, int y, std::int64_t& direct, std::int64_t& opposite) const {
        const int width = cellsX;
        const int height = cellsY;
        if (x >= width) x -= width;
        if (y >= height) y -= height;
        direct = std::int64_t{y} * width + x;
        opposite = std::int64_t{y > 0 ? height - y : 0} * width + (x > 0 ? width - x : 0);
    }
};

/// The first cell that a point's kernel reaches, and its weights.
template <class T, int Side, int Depth>
struct Footprint {
    int x, y;
    T alongX[Side] = {};
    T alongY[Side] = {};
    T alongW[Depth] = {};

    __device__ Footprint(const LayerView<T>& view, std::int64_t index) {
        const FixedPoint<T> point = view.points[index];
        const int bits = view.fractionBits;
        x = static_cast<int>(point.x >> bits);
        y = static_cast<int>(point.y >> bits);
        const T offsetX = 2 * fractionOf(point.x, bits, view.unit) - 1;
        const T offsetY = 2 * fractionOf(point.y, bits, view.unit) - 1;
        const T offsetW = 2 * fractionOf(point.layer >> 1, bits, view.unit) - 1;
        for (const T *row = view.taps.data, *end = row + view.taps.size; row != end; row += Side) {
            SKYBEAM_UNROLLED
            for (int tap = 0; tap < Side; ++tap) {
                alongX[tap] = alongX[tap] * offsetX + row[tap];
                alongY[tap] = alongY[tap] * offsetY + row[tap];
            }
        }
        for (const T *row = view.wTaps.data, *end = row + view.wTaps.size; row != end; row += Side) {
            SKYBEAM_UNROLLED
            for (int tap = 0; tap < Depth; ++tap) alongW[tap] = alongW[tap] * offsetW + row[tap];
        }
    }
};

/// A footprint in shared memory. The weight of a cell stands at that cell's number modulo Side.
template <class T, int Side, int Depth>
struct alignas(16) Staged {
    Pair<T> alongX[Side]; ///< Times the strength.
    T alongY[Side];
    T alongW[Depth];
    std::int64_t corner; ///< The first cell's row times 2^32, and its column.

    __device__ void fill(const LayerView<T>& view, std::int64_t index) {
        const Footprint<T, Side, Depth> print(view, index);
        const Pair<T> value = view.values[index];
        SKYBEAM_UNROLLED
        for (int tap = 0; tap < Side; ++tap) {
            alongX[(print.x + tap) & (Side - 1)] = {print.alongX[tap] * value.real,
                                                    print.alongX[tap] * value.imaginary};
            alongY[(print.y + tap) & (Side - 1)] = print.alongY[tap];
        }
        SKYBEAM_UNROLLED
        for (int tap = 0; tap < Depth; ++tap) alongW[tap] = print.alongW[tap];
        corner = std::int64_t{print.y} << 32 | print.x;
    }
};

/// The sums of one cell in all planes.
template <class T, int Depth>
struct CellSums {
    int x = -1;
    int y = -1;
    bool isEmpty = true;
    T real[Depth] = {};
    T imaginary[Depth] = {};

    __device__ void moveTo(const LayerView<T>& view, int newX, int newY, bool isReached) {
        if (newX != x || newY != y) flush(view);
        x = newX;
        y = newY;
        isEmpty = isEmpty && !isReached;
    }

    __device__ void flush(const LayerView<T>& view) {
        if (isEmpty) return;
        isEmpty = true;
        std::int64_t direct = 0;
        std::int64_t opposite = 0;
        view.locate(x, y, direct, opposite);
        Pair<T>* const grids = view.grids.data;
        const int mirrored = view.mirrored;
        const int planes = view.wSupport;
        SKYBEAM_UNROLLED
        for (int tap = 0; tap < Depth; ++tap) {
            if (tap < planes) {
                Pair<T>& cell = grids[view.starts[tap] + (tap < mirrored ? opposite : direct)];
                atomicAdd(&cell.real, real[tap]);
                atomicAdd(&cell.imaginary, tap < mirrored ? -imaginary[tap] : imaginary[tap]);
            }
            real[tap] = imaginary[tap] = 0;
        }
    }
};

constexpr int stagedPoints = 32;
/// Longer sums would lose digits in floats.
constexpr int mostPointsPerBlock = 1024;

/// A block takes a run of points, and works out their footprints into shared memory. Each thread owns the cells of two
/// places modulo Side, and sums all points there, in registers, until the footprints move off its cell (after Romein
/// 2012). The sort makes that rare where points are many.
template <class T, int Side, int Depth>
__global__ void spreadKernel(LayerView<T> view, int pointsPerBlock) {
    __shared__ Staged<T, Side, Depth> staged[stagedPoints];
    const auto thread = static_cast<int>(threadIdx.x);
    const int column = thread % Side;
    const int row = thread / Side;
    const int support = view.support;
    CellSums<T, Depth> upper;
    CellSums<T, Depth> lower;
    std::int64_t corner = -1;
    const std::int64_t start = std::int64_t{blockIdx.x} * pointsPerBlock;
    const std::int64_t end = start + pointsPerBlock < view.points.size ? start + pointsPerBlock : view.points.size;
    for (std::int64_t first = start; first < end; first += stagedPoints) {
        const int count = end - first < stagedPoints ? static_cast<int>(end - first) : stagedPoints;
        if (thread < count) staged[thread].fill(view, first + thread);
        __syncthreads();
        for (int k = 0; k < count; ++k) {
            const Staged<T, Side, Depth>& point = staged[k];
            if (const std::int64_t next = point.corner; next != corner) {
                corner = next;
                const auto x = static_cast<int>(corner & 0xFFFFFFFF);
                const auto y = static_cast<int>(corner >> 32);
                const int across = (column - x) & (Side - 1);
                const int down = (row - y) & (Side - 1);
                const int further = down ^ (Side / 2);
                upper.moveTo(view, x + across, y + down, across < support && down < support);
                lower.moveTo(view, x + across, y + further, across < support && further < support);
            }
            const Pair<T> term = point.alongX[column];
            const T upperTap = point.alongY[row];
            const T lowerTap = point.alongY[row + Side / 2];
            const Pair<T> above{term.real * upperTap, term.imaginary * upperTap};
            const Pair<T> below{term.real * lowerTap, term.imaginary * lowerTap};
            SKYBEAM_UNROLLED
            for (int tap = 0; tap < Depth; ++tap) {
                const T weight = point.alongW[tap];
                upper.real[tap] += weight * above.real;
                upper.imaginary[tap] += weight * above.imaginary;
                lower.real[tap] += weight * below.real;
                lower.imaginary[tap] += weight * below.imaginary;
            }
        }
        __syncthreads();
    }
    upper.flush(view);
    lower.flush(view);
}

template <class T, int Side, int Depth>
struct Interpolator {
    LayerView<T> view;

    __device__ void operator()(std::int64_t i) const {
        const Footprint<T, Side, Depth> print(view, i);
        const Pair<T>* const grids = view.grids.data;
        const int support = view.support;
        const int mirrored = view.mirrored;
        const int planes = view.wSupport;
        Pair<T> sum{0, 0};
        for (int down = 0; down < support; ++down) {
            for (int across = 0; across < support; ++across) {
                std::int64_t direct = 0;
                std::int64_t opposite = 0;
                view.locate(print.x + across, print.y + down, direct, opposite);
                Pair<T> column{0, 0};
                SKYBEAM_UNROLLED
                for (int tap = 0; tap < Depth; ++tap) {
                    if (tap >= planes) continue;
                    const Pair<T> cell = grids[view.starts[tap] + (tap < mirrored ? opposite : direct)];
                    column.real += print.alongW[tap] * cell.real;
                    column.imaginary += print.alongW[tap] * (tap < mirrored ? -cell.imaginary : cell.imaginary);
                }
                const T weight = print.alongX[across] * print.alongY[down];
                sum.real += weight * column.real;
                sum.imaginary += weight * column.imaginary;
            }
        }
        view.values[i] = sum;
    }
};

template <class T>
struct LayerKernels {
    int side;
    /// Adds the points' values to the grids.
    void (*spread)(const CudaStream& stream, const LayerView<T>& view);
    /// Sets them from the grids.
    void (*interpolate)(const CudaStream& stream, const LayerView<T>& view);
};

template <class T, int Side, int Depth>
void spreadLayer(const CudaStream& stream, const LayerView<T>& view) {
    constexpr int threads = Side * Side / 2;
    const auto kernel = spreadKernel<T, Side, Depth>;
    // Two rounds at least, since a run that is cut short costs a flush.
    const std::int64_t rounds = view.points.size / stagedPoints / (8 * fillingBlocks(stream, kernel, threads));
    const auto pointsPerBlock =
        static_cast<int>(std::clamp<std::int64_t>(rounds * stagedPoints, 2 * stagedPoints, mostPointsPerBlock));
    launch(stream, "spread", kernel, blocksFor(view.points.size, pointsPerBlock), threads, view, pointsPerBlock);
}

template <class T, int Side, int Depth>
void interpolateLayer(const CudaStream& stream, const LayerView<T>& view) {
    forEach(stream, "interpolate", view.points.size, Interpolator<T, Side, Depth>{view});
}

template <class T, int Side>
LayerKernels<T> kernelsOfSide(const Plan& plan) {
    if (plan.wKernel.support == 1) return {Side, spreadLayer<T, Side, 1>, interpolateLayer<T, Side, 1>};
    return {Side, spreadLayer<T, Side, Side>, interpolateLayer<T, Side, Side>};
}

template <class T>
LayerKernels<T> layerKernels(const Plan& plan) {
    if constexpr (std::is_same_v<T, double>)
        if (std::max(plan.kernel.support, plan.wKernel.support) > 8) return kernelsOfSide<T, maxSupport>(plan);
    return kernelsOfSide<T, 8>(plan);
}

} // namespace
} // namespace skybeam::fourier
