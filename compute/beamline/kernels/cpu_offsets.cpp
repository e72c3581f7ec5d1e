#include "compute/beamline/kernels/offsets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/beamline/kernels/cpu_offsets.cpp"
#include <hwy/foreach_target.h>

#include "compute/beamline/kernels/histogram-inl.h"
#include "compute/beamline/kernels/offsets-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

template <class T>
struct OffsetBatch {
    static constexpr int size = 512 / sizeof(T); // With what a surface adds, they take half of the first cache.
    static constexpr int packs = size / laneCount<T>;
    OffsetRays<T> rays[packs];

    HWY_NOINLINE void emit(const OffsetView<T>& view, std::int64_t first) {
        emitOffsets(view.pool, view.source, first, rays);
    }
    HWY_NOINLINE void trace(const OffsetView<T>& view) { traceOffsets(view.pool, view.steps, rays); }
};

template <class T>
void sampleOffsetBatches(const OffsetView<T>& view, Span<TalliedRay> result) {
    OffsetBatch<T> batch;
    for (std::int64_t first = 0; first < result.size; first += batch.size) {
        batch.emit(view, first);
        batch.trace(view);
        T columns[offsetValues + 3][batch.size];
        for (int i = 0; i < batch.packs; ++i) {
            const OffsetMoments<T> moments = momentsOf(batch.rays[i], view.binning);
            const int at = i * laneCount<T>;
            for (int j = 0; j < offsetValues; ++j) store(moments.values[j], columns[j] + at);
            store(moments.weight, columns[offsetValues] + at);
            store(moments.sWeight, columns[offsetValues + 1] + at);
            store(select(batch.rays[i].good, Pack<T>(1.0F), 0.0F), columns[offsetValues + 2] + at);
        }
        for (int i = 0; i < batch.size && first + i < result.size; ++i)
            result[first + i] = {{columns[0][i], columns[1][i], columns[2][i], columns[3][i], columns[4][i]},
                                 columns[offsetValues][i],
                                 columns[offsetValues + 1][i],
                                 columns[offsetValues + 2][i] > 0};
    }
}

template <class T>
void tallyOffsetBatches(const OffsetView<T>& view, std::int64_t first, std::int64_t end, double* totals,
                        Span<double> bins, Span<double> widthSums) {
    OffsetBatch<T> batch;
    Histogram<T, batch.size> histogram(bins, widthSums);
    const OffsetBinning<T> binning = view.binning;
    totals[sums::Tries] += static_cast<double>(end - first);
    for (; first < end; first += batch.size) {
        batch.emit(view, first);
        for (int i = 0; i < batch.packs && first + batch.size > end; ++i)
            batch.rays[i].good = iota(static_cast<T>(i * laneCount<T>)) < static_cast<T>(end - first);
        batch.trace(view);
        histogram.addWaitingBins();
        Pack<T> total[offsetSums];
        SKYBEAM_UNROLL
        for (Pack<T>& each : total) each = 0.0F;
        for (const OffsetRays<T>& each : batch.rays) addMoments(each, binning, total);
        for (int i = 0; i < batch.packs; ++i) histogram.hold(i, depositOf(batch.rays[i], binning));
        SKYBEAM_UNROLL
        for (int i = 0; i < offsetSums; ++i) totals[i] += sumOfLanes(total[i]);
        histogram.addWidths();
    }
    histogram.addWaitingBins();
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::beamline {

template <class T>
void sampleOffsets(const OffsetView<T>& view, Span<TalliedRay> result) {
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(sampleOffsetBatches<T>)(view, result);
}

template <class T>
void tallyOffsets(const OffsetView<T>& view, std::int64_t first, std::int64_t end, double* totals, Span<double> bins,
                  Span<double> widthSums) {
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(tallyOffsetBatches<T>)(view, first, end, totals, bins, widthSums);
}

template void sampleOffsets(const OffsetView<float>&, Span<TalliedRay>);
template void sampleOffsets(const OffsetView<double>&, Span<TalliedRay>);
template void tallyOffsets(const OffsetView<float>&, std::int64_t, std::int64_t, double*, Span<double>, Span<double>);
template void tallyOffsets(const OffsetView<double>&, std::int64_t, std::int64_t, double*, Span<double>, Span<double>);

} // namespace skybeam::beamline
#endif
