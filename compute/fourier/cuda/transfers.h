#pragma once

#include "compute/device/cuda/conveyor.h"
#include "compute/fourier/plan.h"

// What crosses the bus, in the precision of the plan. The host's threads narrow it a piece at a time. T is float or
// double.
namespace skybeam::fourier {

template <class T>
using WordOf = std::conditional_t<std::is_same_v<T, float>, std::uint32_t, std::uint64_t>;

/// The words of `fixPoints`.
template <class T>
struct FixedPoint {
    WordOf<T> x, y, layer;
};

template <class T>
struct alignas(2 * sizeof(T)) Pair {
    T real, imaginary;
};

template <class T>
class Transfers {
public:
    DeviceBuffer<FixedPoint<T>> places(const CudaStream& stream, const Plan& plan, Span<const Point> points,
                                       const JobContext& job);
    void strengths(const CudaStream& stream, const Strengths& strengths, DeviceSpan<Pair<T>> to, const JobContext& job);
    DeviceBuffer<T> numbers(const CudaStream& stream, Span<const double> numbers, const JobContext& job);
    void download(const CudaStream& stream, DeviceSpan<const T> from, double* to);

private:
    Conveyor conveyor_;
};

} // namespace skybeam::fourier
