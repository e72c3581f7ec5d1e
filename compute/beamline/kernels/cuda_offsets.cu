#include "compute/beamline/kernels/cuda_tally.cuh"
#include "compute/beamline/kernels/offsets-inl.h"

#include <algorithm>

namespace skybeam::beamline {
namespace {

/// A thread sums this many rays in their own precision, before it adds them to its totals.
constexpr int raysPerPartialSum = 32;

template <class T>
__global__ void __launch_bounds__(tallyThreads)
    offsetKernel(OffsetView<T> view, std::int64_t first, std::int64_t count, DeviceTally tally) {
    const std::int64_t stride = static_cast<std::int64_t>(gridDim.x) * blockDim.x;
    double total[sums::Count] = {};
    for (std::int64_t i = globalThreadIndex(); i < count;) {
        T partial[scalar::offsetSums] = {};
        int rays = 0;
        for (; rays < raysPerPartialSum && i < count; ++rays, i += stride) {
            scalar::OffsetRays<T> ray[1];
            scalar::emitOffsets(view.pool, view.source, first + i, ray);
            scalar::traceOffsets(view.pool, view.steps, ray);
            scalar::addMoments(ray[0], view.binning, partial);
            tally.add(scalar::depositOf(ray[0], view.binning));
        }
        for (int j = 0; j < scalar::offsetSums; ++j) total[j] += partial[j];
        total[sums::Tries] += rays;
    }
    tally.addTotals(total);
}

template <class T>
class TypedOffsetLauncher final : public OffsetLauncher {
public:
    TypedOffsetLauncher(const CudaStream& stream, const OffsetProgram<T>& program)
        : stream_(stream),
          steps_(stream.upload(program.steps)),
          pool_(stream.upload(program.pool)),
          view_(program.view()) {
        view_.steps = steps_.span();
        view_.pool = pool_.span().data;
    }

    [[nodiscard]] std::int64_t fillingRays() const override {
        const std::int64_t stepsPerThread = sizeof(T) == sizeof(float) ? 512 : 32;
        return std::int64_t{tallyThreads} * fillingBlocks_ * std::max<std::int64_t>(stepsPerThread / steps_.size(), 1);
    }

    void tally(std::int64_t first, std::int64_t count, const DeviceTally& into) const override {
        launch(stream_, "trace and bin offsets", offsetKernel<T>,
               std::min(blocksFor(count, tallyThreads), fillingBlocks_), tallyThreads, view_, first, count, into);
    }

private:
    CudaStream stream_;
    unsigned fillingBlocks_ = fillingBlocks(stream_, offsetKernel<T>, tallyThreads);
    DeviceBuffer<OffsetStep<T>> steps_;
    DeviceBuffer<T> pool_;
    OffsetView<T> view_;
};

} // namespace

template <class T>
std::unique_ptr<OffsetLauncher> makeOffsetLauncher(const CudaStream& stream, const OffsetProgram<T>& program) {
    return std::make_unique<TypedOffsetLauncher<T>>(stream, program);
}

template std::unique_ptr<OffsetLauncher> makeOffsetLauncher(const CudaStream&, const OffsetProgram<float>&);
template std::unique_ptr<OffsetLauncher> makeOffsetLauncher(const CudaStream&, const OffsetProgram<double>&);

} // namespace skybeam::beamline
