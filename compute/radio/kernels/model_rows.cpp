#include "compute/radio/kernels/model_rows.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/radio/kernels/model_rows.cpp"
#include <hwy/foreach_target.h>

#include "compute/radio/kernels/profile-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::radio::SKYBEAM_LANES {

void addBlob(const Blob& blob, const SampleColumns& samples, double* slopes, double* sum) {
    const int count = samples.size();
    const double radiusSquared = blob.eastRad * blob.eastRad + blob.northRad * blob.northRad;
    const double n = std::sqrt(1 - radiusSquared);
    const double depth = -radiusSquared / (1 + n);
    for (int i = 0; i < count; i += laneCount<double>) {
        const Doubles u = load(&samples.u[i]);
        const Doubles v = load(&samples.v[i]);
        const Doubles w = load(&samples.w[i]);
        const Doubles logRatio = load(&samples.logHz[i]) - blob.logReferenceHz;
        Doubles scale = load(&samples.scale[i]);
        if (blob.spectralIndex != 0) scale *= exp(max(min(logRatio * blob.spectralIndex, 100.0), -100.0));
        Doubles share = 1.0;
        Doubles slope = 0.0;
        if (blob.shape != Shape::Point)
            profilesOf(blob.shape, u * u * blob.eastEast + u * v * (2 * blob.eastNorth) + v * v * blob.northNorth,
                       share, slope);
        Doubles sine;
        Doubles cosine;
        sinCosTurns(u * blob.eastRad + v * blob.northRad + w * depth, sine, cosine);
        sine *= scale;
        cosine *= scale;
        const Doubles real = cosine * share * blob.fluxJy;
        const Doubles imaginary = sine * share * blob.fluxJy;
        store(load(sum + i) + real, sum + i);
        store(load(sum + count + i) + imaginary, sum + count + i);

        double* row = slopes + i;
        const auto put = [&](Doubles factor, Doubles ofReal, Doubles ofImaginary) HWY_ATTR {
            store(factor * ofReal, row);
            store(factor * ofImaginary, row + count);
            row += 2 * count;
        };
        if (blob.free.flux) put(share, cosine, sine);
        if (blob.free.position) {
            put((u - w * (blob.eastRad / n)) * twoPi, -imaginary, real);
            put((v - w * (blob.northRad / n)) * twoPi, -imaginary, real);
        }
        slope *= blob.fluxJy;
        if (blob.free.elongation) {
            put(slope * u * u, cosine, sine);
            put(slope * u * v * 2.0, cosine, sine);
            put(slope * v * v, cosine, sine);
        } else if (blob.free.size) {
            put(slope * (u * u + v * v), cosine, sine);
        }
        if (blob.free.index) put(logRatio, real, imaginary);
    }
}

void modelRows(Span<const Blob> blobs, const SampleColumns& samples, double* rows) {
    const std::int64_t length = 2 * samples.size();
    double* sum = rows;
    for (const Blob& blob : blobs) sum += blob.freeCount() * length;
    std::fill_n(sum, length, 0.0);
    for (const Blob& blob : blobs) {
        addBlob(blob, samples, rows, sum);
        rows += blob.freeCount() * length;
    }
}

/// Three rows by three fill the registers, and need fewer loads than multiplications.
void rowProducts(const double* rows, int count, int length, double* matrix) {
    constexpr int side = 3;
    const auto rowsFrom = [&](int first) {
        const auto row = [&](int step) { return rows + std::int64_t{std::min(first + step, count - 1)} * length; };
        return std::array{row(0), row(1), row(2)};
    };
    for (int y = 0; y < count; y += side) {
        const std::array own = rowsFrom(y);
        for (int x = 0; x <= y; x += side) {
            const std::array others = rowsFrom(x);
            std::array<Doubles, side * side> sums;
            HWY_UNROLL(9)
            for (int k = 0; k < side * side; ++k) sums[k] = 0.0;
            for (int i = 0; i < length; i += laneCount<double>) {
                HWY_UNROLL(9)
                for (int k = 0; k < side * side; ++k)
                    sums[k] = mulAdd(load(own[k / side] + i), load(others[k % side] + i), sums[k]);
            }
            HWY_UNROLL(9)
            for (int k = 0; k < side * side; ++k)
                if (const int row = y + k / side, column = x + k % side; row < count && column <= row)
                    matrix[std::int64_t{row} * count + column] += sumOfLanes(sums[k]);
        }
    }
}

} // namespace skybeam::radio::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::radio {

HWY_EXPORT(modelRows);
HWY_EXPORT(rowProducts);

void fillModelRows(Span<const Blob> blobs, const SampleColumns& samples, double* rows) {
    HWY_DYNAMIC_DISPATCH(modelRows)(blobs, samples, rows);
}

void addRowProducts(const double* rows, int count, int length, double* matrix) {
    HWY_DYNAMIC_DISPATCH(rowProducts)(rows, count, length, matrix);
}

} // namespace skybeam::radio
#endif
