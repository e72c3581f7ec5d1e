#pragma once

#include "compute/beamline/kernels/offsets.h"
#include "compute/beamline/kernels/tally-inl.h"
#include "compute/device/cuda/launch.cuh"
#include "compute/device/cuda/reduce.cuh"

// What the GPU's two tracers share.
namespace skybeam::beamline {

inline constexpr int tallyThreads = 128;

/// A tracer's sums and histograms.
struct DeviceTally {
    DeviceSpan<double> totals, bins, widthSums;

    template <class T>
    __device__ void add(const scalar::DepositOf<T>& deposit) const {
        if (deposit.goodWeight > 0) {
            const double weight = deposit.goodWeight;
            const double square = deposit.goodWeight * deposit.goodWeight;
            for (const T place : deposit.widthCells) {
                const int cell = 2 * static_cast<int>(place);
                atomicAdd(&widthSums[cell], weight);
                atomicAdd(&widthSums[cell + 1], square);
            }
        }
        if (deposit.bin < 0) return;
        const std::int64_t at = 2 * static_cast<std::int64_t>(deposit.bin);
        atomicAdd(&bins[at], static_cast<double>(deposit.weight));
        atomicAdd(&bins[at + 1], static_cast<double>(deposit.weightedEv));
    }

    /// Every thread calls it once, at its end.
    __device__ void addTotals(const double (&own)[sums::Count]) const {
        for (int i = 0; i < sums::Count; ++i) {
            const double sum = warpSum(own[i]);
            if (threadIdx.x % warpThreads == 0) atomicAdd(&totals[i], sum);
        }
    }
};

/// Holds a program of offsets on a GPU, and queues its kernel.
class OffsetLauncher {
public:
    virtual ~OffsetLauncher() = default;
    /// As many as keep a small card busy for a few milliseconds.
    [[nodiscard]] virtual std::int64_t fillingRays() const = 0;
    virtual void tally(std::int64_t first, std::int64_t count, const DeviceTally& into) const = 0;
};

template <class T>
std::unique_ptr<OffsetLauncher> makeOffsetLauncher(const CudaStream& stream, const OffsetProgram<T>& program);

} // namespace skybeam::beamline
