#include "compute/beamline/kernels/tracer.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/beamline/kernels/cpu_tracer.cpp"
#include <hwy/foreach_target.h>

#include "compute/beamline/kernels/histogram-inl.h"
#include "compute/beamline/kernels/source-inl.h"
#include "compute/beamline/kernels/trace-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

constexpr int width = laneCount<double>;
constexpr int batchRays = 64; // With what a surface adds, they take half of the first cache.
constexpr int batchPacks = batchRays / width;
using Batch = Rays[batchPacks];

/// Copies one ray between its own struct and its lane of a batch.
void copyNumbers(const void* from, std::size_t fromStride, void* to, std::size_t toStride) {
    for (std::size_t offset = 0; offset < sizeof(Ray); offset += sizeof(double))
        std::memcpy(static_cast<char*>(to) + offset * toStride, static_cast<const char*>(from) + offset * fromStride,
                    sizeof(double));
}

void* laneOf(Batch& batch, int ray) {
    return reinterpret_cast<char*>(&batch[ray / width]) + ray % width * sizeof(double);
}

HWY_NOINLINE void emitBatch(const ProgramView& view, std::int64_t first, Batch& batch) {
    if (view.given.size == 0) return emitRays(view.pool, view.emission, first, batch);
    for (int i = 0; i < batchRays; ++i)
        copyNumbers(&view.given[std::min(first + i, view.given.size - 1)], 1, laneOf(batch, i), width);
}

HWY_NOINLINE void traceBatch(const ProgramView& view, Batch& batch) {
    runSteps(view.pool, view.steps, batch);
}

void traceRange(const ProgramView& view, std::int64_t first, Span<Ray> result) {
    Batch batch;
    for (std::int64_t done = 0; done < result.size; done += batchRays) {
        emitBatch(view, first + done, batch);
        traceBatch(view, batch);
        for (int i = 0; i < batchRays && done + i < result.size; ++i)
            copyNumbers(laneOf(batch, i), width, &result[done + i], 1);
    }
}

void tallyRange(const ProgramView& view, const Binning& binning, std::int64_t first, std::int64_t end, Sums& sums,
                Span<double> bins, Span<double> widthSums) {
    Batch batch;
    Doubles total[sums::Count];
    for (Doubles& each : total) each = 0.0;
    Histogram<double, batchRays> histogram(bins, widthSums);
    for (; first < end; first += batchRays) {
        emitBatch(view, first, batch);
        traceBatch(view, batch);
        histogram.addWaitingBins();
        for (int i = 0; i < batchPacks; ++i) {
            if (first + batchRays > end) {
                const Truths beyond = iota(static_cast<double>(first + i * width)) >= static_cast<double>(end);
                lose(batch[i], beyond, flags::notEmitted);
                batch[i].tries = select(beyond, Doubles(0.0), batch[i].tries);
            }
            histogram.hold(i, tallyRays(batch[i], binning, total));
        }
        histogram.addWidths();
    }
    histogram.addWaitingBins();
    for (int i = 0; i < sums::Count; ++i) sums[i] += sumOfLanes(total[i]);
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::beamline {
namespace {

HWY_EXPORT(traceRange);
HWY_EXPORT(tallyRange);

constexpr std::int64_t raysPerTask = 1024;

class CpuTracer final : public Tracer {
public:
    explicit CpuTracer(const Program& program) : view_(program.view()) {}

    void trace(std::int64_t first, Span<Ray> result) override { traceOnCpu(view_, first, result); }

    void startTally(const TallyPlan& plan) override {
        plan_ = plan;
        shares_ = {};
    }

    void tally(std::int64_t first, std::int64_t count) override {
        parallelFor(count, raysPerTask, [&](std::int64_t from, std::int64_t end) {
            Share& share = shares_.local(plan_.binning);
            if (plan_.inSingle)
                tallyOffsets(plan_.inSingle->view(), first + from, first + end, share.sums.data(), share.bins,
                             share.widthSums);
            else if (plan_.inDouble)
                tallyOffsets(plan_.inDouble->view(), first + from, first + end, share.sums.data(), share.bins,
                             share.widthSums);
            else
                HWY_DYNAMIC_DISPATCH(tallyRange)(view_, plan_.binning, first + from, first + end, share.sums,
                                                 share.bins, share.widthSums);
        });
    }

    Harvest harvest(bool meanEnergy) override {
        const int columns = plan_.binning.horizontal.bins;
        const int rows = plan_.binning.vertical.bins;
        Share all(plan_.binning);
        for (const auto& share : shares_.all()) {
            if (!share) continue;
            std::ranges::transform(all.sums, share->sums, all.sums.begin(), std::plus());
            std::ranges::transform(all.bins, share->bins, all.bins.begin(), std::plus());
            std::ranges::transform(all.widthSums, share->widthSums, all.widthSums.begin(), std::plus());
        }
        Harvest result{plan_.aboutOrigin(all.sums),
                       std::vector<double>(columns + rows),
                       {Image<float>(columns, rows)},
                       all.widthSums};
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const double* bin = &all.bins[2 * (1 + row * columns + column)];
                result.profiles[column] += bin[0];
                result.profiles[columns + row] += bin[0];
                result.picture.pixels.at(column, row) = pixelOf(bin[0], bin[1], plan_.binning.referenceEv, meanEnergy);
            }
        }
        return result;
    }

private:
    /// What one thread has gathered.
    struct Share {
        Sums sums{};
        std::vector<double> bins;
        std::vector<double> widthSums = std::vector<double>(widthSumCount);

        explicit Share(const Binning& binning) : bins(2 * (1 + binning.horizontal.bins * binning.vertical.bins)) {}
    };

    ProgramView view_;
    TallyPlan plan_;
    PerThread<Share> shares_;
};

} // namespace

void traceOnCpu(const ProgramView& view, std::int64_t first, Span<Ray> result) {
    parallelFor(result.size, raysPerTask, [&](std::int64_t from, std::int64_t end) {
        HWY_DYNAMIC_DISPATCH(traceRange)(view, first + from, result.subspan(from, end - from));
    });
}

std::unique_ptr<Tracer> makeCpuTracer(const Program& program) {
    return std::make_unique<CpuTracer>(program);
}

} // namespace skybeam::beamline
#endif
