#include "compute/radio/kernels/vector_ops.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/radio/kernels/vector_ops.cpp"
#include <hwy/foreach_target.h>

#include "compute/radio/kernels/exact-inl.h"
#include "compute/radio/kernels/profile-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::radio::SKYBEAM_LANES {

constexpr int batchSamples = 256;
using Column = std::array<double, batchSamples>;

struct Batch {
    Column u{}, v{}, w{}, real{}, imaginary{};
};

void addComponent(const Component& source, int count, Batch& batch) {
    const double radiusSquared = source.eastRad * source.eastRad + source.northRad * source.northRad;
    const Doubles depth = depthAt(radiusSquared);
    const bool hasSize = source.majorRad != 0 || source.minorRad != 0;
    const double east = hasSize ? pi * std::sin(source.angleRad) : 0;
    const double north = hasSize ? pi * std::cos(source.angleRad) : 0;
    for (int i = 0; i < count; i += laneCount<double>) {
        const Doubles u = load(&batch.u[i]);
        const Doubles v = load(&batch.v[i]);
        Doubles amplitude = source.fluxJy;
        if (hasSize) {
            const Doubles along = (u * east + v * north) * source.majorRad;
            const Doubles across = (u * north - v * east) * source.minorRad;
            const Doubles qSquared = along * along + across * across;
            if (source.shape == Shape::Gaussian && all(qSquared > 110.0)) continue;
            Doubles share;
            Doubles slope;
            profilesOf(source.shape, qSquared, share, slope);
            amplitude *= share;
        }
        Doubles sine;
        Doubles cosine;
        sinCosTurns(u * source.eastRad + v * source.northRad + load(&batch.w[i]) * depth, sine, cosine);
        store(mulAdd(amplitude, cosine, load(&batch.real[i])), &batch.real[i]);
        store(mulAdd(amplitude, sine, load(&batch.imaginary[i])), &batch.imaginary[i]);
    }
}

void componentSums(Span<const Component> components, Span<const Uvw> uvw, Complex* values) {
    for (std::int64_t first = 0; first < uvw.size; first += batchSamples) {
        const int count = std::min<std::int64_t>(batchSamples, uvw.size - first);
        Batch batch;
        for (int i = 0; i < count; ++i) {
            batch.u[i] = uvw[first + i].u;
            batch.v[i] = uvw[first + i].v;
            batch.w[i] = uvw[first + i].w;
        }
        for (const Component& source : components) addComponent(source, count, batch);
        for (int i = 0; i < count; ++i) values[first + i] = {batch.real[i], batch.imaginary[i]};
    }
}

void exactRow(Span<const Term> terms, const fourier::Field& field, int y, double* row) {
    const int fromCentreY = y - field.height / 2;
    for (int x = 0; x < field.width; x += laneCount<double>) {
        const int fromCentreX = x - field.width / 2;
        const Doubles sum = sumAtPixels(terms, field, iota<double>(fromCentreX), 1.0 * fromCentreY);
        storeFirst(sum + loadFirst(row + x, field.width - x), row + x, field.width - x);
    }
}

void scaledKernel(const float* from, std::int64_t fromPitch, std::complex<float> value, int columns, int rows,
                  float* to, std::int64_t toPitch) {
    for (int x = 0; x < 2 * columns; x += laneCount<float>) {
        const auto inRow = iota<float>(x) < 2.0F * static_cast<float>(columns);
        const Floats real = select(inRow, Floats(value.real()), 0.0F);
        const Floats imaginary =
            select(inRow, Floats(hn::OddEven(Floats(value.imag()).v, Floats(-value.imag()).v)), 0.0F);
        for (int y = 0; y < rows; ++y) {
            const Floats kernel = load(from + 2 * y * fromPitch + x);
            float* const cells = to + 2 * y * toPitch + x;
            store(mulAdd<float>(hn::Reverse2(Tag<float>(), kernel.v), imaginary, mulAdd(kernel, real, load(cells))),
                  cells);
        }
    }
}

LANES_FUNCTION Floats eligibleSize(Floats residual, Floats eligible) {
    return max(residual * abs(eligible), -(residual * eligible));
}

float largestOfRow(const float* residual, const float* eligible, int count) {
    Floats largest = 0.0F;
    int x = 0;
    for (; x + laneCount<float> <= count; x += laneCount<float>)
        largest = max(largest, eligibleSize(load(residual + x), load(eligible + x)));
    largest = max(largest, eligibleSize(loadFirst(residual + x, count - x), loadFirst(eligible + x, count - x)));
    return hn::ReduceMax(Tag<float>(), largest.v);
}

void weightedRows(const float* from, Span<const WeightedRow> rows, float* to, int count) {
    constexpr int width = laneCount<float>;
    int x = 0;
    for (; x + 4 * width <= count; x += 4 * width) {
        Floats a = load(to + x), b = load(to + x + width), c = load(to + x + 2 * width), d = load(to + x + 3 * width);
        for (const WeightedRow& row : rows) {
            const float* const values = from + row.offset + x;
            a = mulAdd(load(values), row.weight, a);
            b = mulAdd(load(values + width), row.weight, b);
            c = mulAdd(load(values + 2 * width), row.weight, c);
            d = mulAdd(load(values + 3 * width), row.weight, d);
        }
        store(a, to + x);
        store(b, to + x + width);
        store(c, to + x + 2 * width);
        store(d, to + x + 3 * width);
    }
    for (; x < count; x += width) {
        Floats sum = loadFirst(to + x, count - x);
        for (const WeightedRow& row : rows) sum = mulAdd(loadFirst(from + row.offset + x, count - x), row.weight, sum);
        storeFirst(sum, to + x, count - x);
    }
}

RunPeak beamSubtraction(Span<PixelRun> runs, const std::int64_t* offsets, const float* beam, float flux) {
    RunPeak peak;
    for (std::int64_t i = 0; i < runs.size; ++i) {
        Floats largest = 0.0F;
        for (int j = 0; j < PixelRun::length; j += laneCount<float>) {
            const Floats residual = mulAdd(load(beam + offsets[i] + j), -flux, load(&runs[i].residual[j]));
            store(residual, &runs[i].residual[j]);
            largest = max(largest, eligibleSize(residual, load(&runs[i].eligible[j])));
        }
        if (any(largest > peak.magnitude)) peak = {hn::ReduceMax(Tag<float>(), largest.v), i};
    }
    return peak;
}

} // namespace skybeam::radio::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::radio {

HWY_EXPORT(componentSums);
HWY_EXPORT(exactRow);
HWY_EXPORT(scaledKernel);
HWY_EXPORT(beamSubtraction);
HWY_EXPORT(largestOfRow);
HWY_EXPORT(weightedRows);

float largestEligible(const float* residual, const float* eligible, int count) {
    return HWY_DYNAMIC_DISPATCH(largestOfRow)(residual, eligible, count);
}

void addWeightedRows(const float* from, Span<const WeightedRow> rows, float* to, int count) {
    HWY_DYNAMIC_DISPATCH(weightedRows)(from, rows, to, count);
}

void sumComponents(Span<const Component> components, Span<const Uvw> uvw, Complex* values) {
    HWY_DYNAMIC_DISPATCH(componentSums)(components, uvw, values);
}

void addExactRow(Span<const Term> terms, const fourier::Field& field, int y, double* row) {
    HWY_DYNAMIC_DISPATCH(exactRow)(terms, field, y, row);
}

void addScaledKernel(const std::complex<float>* from, std::int64_t fromPitch, std::complex<float> value, int columns,
                     int rows, std::complex<float>* to, std::int64_t toPitch) {
    HWY_DYNAMIC_DISPATCH(scaledKernel)(reinterpret_cast<const float*>(from), fromPitch, value, columns, rows,
                                       reinterpret_cast<float*>(to), toPitch);
}

RunPeak subtractBeam(Span<PixelRun> runs, const std::int64_t* offsets, const float* beam, float flux) {
    return HWY_DYNAMIC_DISPATCH(beamSubtraction)(runs, offsets, beam, flux);
}

} // namespace skybeam::radio
#endif
