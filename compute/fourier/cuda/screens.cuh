#pragma once

#include "compute/fourier/cuda/sorting.cuh"
#include "compute/fourier/cuda/spreading.cuh"
#include "compute/fourier/placement-inl.h"

// The phases and corrections that points and pixels get on either side of the grids.
namespace skybeam::fourier {
namespace {

template <class T>
__device__ Pair<T> phasorOf(T turns) {
    Pair<T> phasor{};
    scalar::sinCosTurns(turns, phasor.imaginary, phasor.real);
    return phasor;
}

/// The phase that a point's strength gains from its w.
template <class T>
struct PointPhases {
    DeviceSpan<const FixedPoint<T>> points;
    DeviceSpan<const Count> places;
    DeviceSpan<const T> layerTurns; ///< At the start of each layer, reduced in double precision.
    T turnsPerLayer;
    int fractionBits;
    T unit;

    __device__ Pair<T> of(WordOf<T> layer) const {
        return phasorOf(layerTurns[layer >> 1 >> fractionBits] +
                        turnsPerLayer * fractionOf(layer >> 1, fractionBits, unit));
    }
};

/// Puts the strengths in sorted order, with the conjugation and phase of their placement.
template <class T>
struct StrengthSorter {
    PointPhases<T> phases;
    DeviceSpan<const Pair<T>> given;
    DeviceSpan<Pair<T>> sorted;

    __device__ void operator()(std::int64_t i) const {
        const Count place = phases.places[i];
        const WordOf<T> layer = phases.points[place].layer;
        const Pair<T> turn = phases.of(layer);
        const T real = given[i].real;
        const T imaginary = layer % 2 == 1 ? -given[i].imaginary : given[i].imaginary;
        sorted[place] = {real * turn.real - imaginary * turn.imaginary, real * turn.imaginary + imaginary * turn.real};
    }
};

template <class T>
struct ValueUnsorter {
    PointPhases<T> phases;
    DeviceSpan<const Pair<T>> sorted;
    DeviceSpan<T> values;

    __device__ void operator()(std::int64_t i) const {
        const Count place = phases.places[i];
        const WordOf<T> layer = phases.points[place].layer;
        const Pair<T> turn = phases.of(layer);
        const Pair<T> value = sorted[place];
        const T imaginary = value.imaginary * turn.real - value.real * turn.imaginary;
        values[2 * i] = value.real * turn.real + value.imaginary * turn.imaginary;
        values[2 * i + 1] = layer % 2 == 1 ? -imaginary : imaginary;
    }
};

template <class T>
struct Weigher {
    DeviceSpan<const Count> places;
    DeviceSpan<const T> weights;
    DeviceSpan<Pair<T>> sorted;

    __device__ void operator()(std::int64_t i) const {
        Pair<T>& value = sorted[places[i]];
        value = {value.real * weights[i], value.imaginary * weights[i]};
    }
};

/// What every plane needs of a pixel. The four quadrants of the image share one table.
template <class T>
struct PixelFacts {
    WordOf<T> halfTurns; ///< From one plane to the next, in fixed point, so that its multiples wrap round exactly.
    T correction;
};

template <class T>
struct PixelTabulator {
    Plan plan;
    DeviceSpan<const double> alongX, alongY; ///< From the edge to the centre.
    DeviceSpan<PixelFacts<T>> facts;
    bool isSquare; ///< Its two axes are alike, so half of the table gives the rest.

    __device__ void operator()(std::int64_t i) const {
        const auto x = static_cast<int>(i % alongX.size);
        const auto y = static_cast<int>(i / alongX.size);
        if (isSquare && x > y) return;
        const double frequency = scalar::planeFrequency(plan, x, y);
        const double taper = alongX[alongX.size - 1 - x] * alongY[alongY.size - 1 - y];
        constexpr double halfRange = sizeof(T) == sizeof(float) ? 0x1p31 : 0x1p63;
        facts[i] = {static_cast<WordOf<T>>(llrint(frequency * halfRange)),
                    static_cast<T>(taper * scalar::correctionAt(plan.wKernel, frequency))};
        if (isSquare) facts[x * alongX.size + y] = facts[i];
    }
};

/// Moves planes between the transformed grids and the image, through their phase screens and the kernels' correction.
/// A thread takes the four pixels that share their facts, and reads and writes them once for all the planes.
template <class T>
struct Screen {
    int width, height, cellsX, cellsY;
    int firstPlane, planeCount;
    int halfOffset; ///< Twice the distance of plane 0 from w = 0.
    int gridCount;  ///< The planes take the grids in turn.
    int parts;      ///< Of a pixel when adding to the image; 0 to fill the grids from the image.
    T scale;
    DeviceSpan<const PixelFacts<T>> facts;
    DeviceSpan<Pair<T>> grids;
    DeviceSpan<T> pixels;

    __device__ void operator()(std::int64_t i) const {
        const Screen own = *this;
        const auto right = static_cast<int>(i % (own.width / 2 + 1));
        const auto up = static_cast<int>(i / (own.width / 2 + 1));
        const PixelFacts<T> pixel = own.facts[i];
        std::int64_t cells[4]; // -1 for a pixel that the image lacks, or that an earlier quadrant has.
        std::int64_t places[4];
        Pair<T> sums[4] = {};
        SKYBEAM_UNROLLED
        for (int k = 0; k < 4; ++k) {
            const int x = k % 2 == 0 ? right : -right;
            const int y = k < 2 ? up : -up;
            const bool exists = (k % 2 == 0 || x < 0) && (k < 2 || y < 0) && x + own.width / 2 < own.width &&
                                y + own.height / 2 < own.height;
            cells[k] =
                exists ? std::int64_t{y < 0 ? y + own.cellsY : y} * own.cellsX + (x < 0 ? x + own.cellsX : x) : -1;
            places[k] = std::int64_t{y + own.height / 2} * own.width + x + own.width / 2;
        }
        for (int plane = own.firstPlane; plane < own.firstPlane + own.planeCount; ++plane) {
            const Pair<T> factor = own.factorOf(pixel, plane);
            Pair<T>* const grid = own.grids.data + std::int64_t{plane % own.gridCount} * own.cellsX * own.cellsY;
            SKYBEAM_UNROLLED
            for (int k = 0; k < 4; ++k) {
                if (cells[k] < 0) continue;
                if (own.parts == 0) {
                    grid[cells[k]] = {own.pixels[places[k]] * factor.real, own.pixels[places[k]] * factor.imaginary};
                    continue;
                }
                const Pair<T> value = grid[cells[k]];
                sums[k].real += value.real * factor.real + value.imaginary * factor.imaginary;
                sums[k].imaginary += value.imaginary * factor.real - value.real * factor.imaginary;
            }
        }
        SKYBEAM_UNROLLED
        for (int k = 0; k < 4; ++k) {
            if (cells[k] < 0 || own.parts == 0) continue;
            own.pixels[own.parts * places[k]] += sums[k].real;
            if (own.parts == 2) own.pixels[2 * places[k] + 1] += sums[k].imaginary;
        }
    }

    __device__ Pair<T> factorOf(const PixelFacts<T>& pixel, int plane) const {
        constexpr T perWord = sizeof(T) == sizeof(float) ? 0x1p-32 : 0x1p-64;
        const auto turns = static_cast<std::make_signed_t<WordOf<T>>>(pixel.halfTurns *
                                                                      static_cast<WordOf<T>>(2 * plane + halfOffset));
        const Pair<T> turn = phasorOf(static_cast<T>(turns) * perWord);
        const T size = scale * pixel.correction;
        return {size * turn.real, size * turn.imaginary};
    }
};

} // namespace
} // namespace skybeam::fourier
