#include "compute/beamline/kernels/cuda_tally.cuh"
#include "compute/beamline/kernels/one_ray.h"
#include "compute/beamline/kernels/tracer_interface.h"
#include "compute/device/cuda/resident.h"

#include <algorithm>
#include <bit>
#include <span>

namespace skybeam::beamline {
namespace {

struct RayWriter {
    ProgramView view;
    std::int64_t first;
    DeviceSpan<Ray> result;

    __device__ void operator()(std::int64_t i) const { result[i] = std::bit_cast<Ray>(traceOne(view, first + i)); }
};

/// A ray lives in one thread's registers from the source to its bin, and never reaches memory.
__global__ void __launch_bounds__(tallyThreads)
    tallyKernel(ProgramView view, Binning binning, std::int64_t first, std::int64_t count, DeviceTally tally) {
    double total[sums::Count] = {};
    for (std::int64_t i = globalThreadIndex(); i < count; i += static_cast<std::int64_t>(gridDim.x) * blockDim.x)
        tally.add(scalar::tallyRays(traceOne(view, first + i), binning, total));
    tally.addTotals(total);
}

struct Painter {
    Binning binning;
    bool meanEnergy;
    DeviceSpan<const double> bins;
    DeviceSpan<double> profiles;
    DeviceSpan<float> pixels;

    __device__ void operator()(std::int64_t i) const {
        const double weight = bins[2 * i];
        const int columns = binning.horizontal.bins;
        pixels[i] = pixelOf(weight, bins[2 * i + 1], binning.referenceEv, meanEnergy);
        if (weight == 0) return;
        atomicAdd(&profiles[i % columns], weight);
        atomicAdd(&profiles[columns + i / columns], weight);
    }
};

class CudaTracer final : public Tracer {
public:
    CudaTracer(const ProgramView& view, Span<const double> pool, const Device& device)
        : stream_(device), view_{view.emission} {
        steps_ = stream_.upload(std::span(view.steps.data, view.steps.size));
        pool_ = stream_.upload(std::span(pool.data, pool.size));
        given_ = stream_.upload(std::span(view.given.data, view.given.size));
        view_.given = given_.span();
        view_.steps = steps_.span();
        view_.pool = pool_.span().data;
    }

    [[nodiscard]] std::int64_t fillingRays() const override {
        if (offsets_) return offsets_->fillingRays();
        // A ray that must pass a slit may be drawn thousands of times, and a stop waits for the launch.
        const bool isRedrawn = view_.emission.window.kind != AcceptanceWindow::Kind::Everything;
        return std::int64_t{tallyThreads} * (isRedrawn ? stream_.device().card.multiprocessors : fillingBlocks_);
    }

    void trace(std::int64_t first, Span<Ray> result) override {
        const DeviceSpan<Ray> rays = traced_.sized(stream_, result.size);
        forEach(stream_, "trace rays", rays.size, RayWriter{view_, first, rays});
        stream_.download(rays, result.data);
    }

    void startTally(const TallyPlan& plan) override {
        plan_ = plan;
        offsets_ = plan.inSingle   ? makeOffsetLauncher(stream_, *plan.inSingle)
                   : plan.inDouble ? makeOffsetLauncher(stream_, *plan.inDouble)
                                   : nullptr;
        const Binning& binning = plan.binning;
        const int pixels = binning.horizontal.bins * binning.vertical.bins;
        totals_ = DeviceBuffer<double>(stream_, sums::Count);
        bins_ = DeviceBuffer<double>(stream_, 2 * pixels);
        profiles_ = DeviceBuffer<double>(stream_, binning.horizontal.bins + binning.vertical.bins);
        pixels_ = DeviceBuffer<float>(stream_, pixels);
        widthSums_ = DeviceBuffer<double>(stream_, widthSumCount);
        stream_.clear(widthSums_.span());
        stream_.clear(totals_.span());
        stream_.clear(bins_.span());
    }

    void tally(std::int64_t first, std::int64_t count) override {
        const DeviceTally into{totals_.span(), bins_.span(), widthSums_.span()};
        if (offsets_)
            offsets_->tally(first, count, into);
        else
            launch(stream_, "trace and bin rays", tallyKernel, std::min(blocksFor(count, tallyThreads), fillingBlocks_),
                   tallyThreads, view_, plan_.binning, first, count, into);
        stream_.synchronise(); // The caller sizes its batches by their time, and may be asked to stop.
    }

    Harvest harvest(bool meanEnergy) override {
        stream_.clear(profiles_.span());
        forEach(stream_, "paint bins", pixels_.size(),
                Painter{plan_.binning, meanEnergy, bins_.span(), profiles_.span(), pixels_.span()});
        Harvest result;
        result.profiles.resize(profiles_.size());
        result.widthSums.resize(widthSumCount);
        result.picture = pictureFromDevice(
            stream_, pixels_.span(), plan_.binning.horizontal.bins, plan_.binning.vertical.bins,
            {Download(profiles_.span(), result.profiles.data()), Download(totals_.span(), result.sums.data()),
             Download(widthSums_.span(), result.widthSums.data())});
        result.sums = plan_.aboutOrigin(result.sums);
        return result;
    }

private:
    CudaStream stream_;
    unsigned fillingBlocks_ = fillingBlocks(stream_, tallyKernel, tallyThreads);
    ProgramView view_;
    TallyPlan plan_;
    std::unique_ptr<OffsetLauncher> offsets_;
    DeviceBuffer<Step> steps_;
    DeviceBuffer<Ray> given_;
    Resident<Ray> traced_;
    DeviceBuffer<double> pool_, totals_, bins_, profiles_, widthSums_;
    DeviceBuffer<float> pixels_;
};

} // namespace

std::unique_ptr<Tracer> makeCudaTracer(const ProgramView& view, Span<const double> pool, const Device& device) {
    return std::make_unique<CudaTracer>(view, pool, device);
}

} // namespace skybeam::beamline
