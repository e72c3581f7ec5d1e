#include "compute/fourier/cuda/transfers.h"

#include "compute/device/cpu.h"
#include "compute/fourier/cpu/vector_ops.h"

#include <algorithm>

namespace skybeam::fourier {
namespace {

constexpr std::int64_t itemsPerTask = 1 << 12;

/// `fill(first, count, to)` makes some items, and may overwrite eight more after the last of a piece.
template <class Item, class Fill>
void uploadMade(Conveyor& conveyor, const CudaStream& stream, DeviceSpan<Item> all, const JobContext& job,
                const Fill& fill) {
    conveyor.upload(stream, all, [&](std::int64_t start, std::int64_t size, void* piece) {
        job.throwIfStopped();
        parallelFor(size, itemsPerTask, [&](std::int64_t first, std::int64_t end) {
            fill(start + first, end - first, static_cast<Item*>(piece) + first);
        });
    });
}

} // namespace

template <class T>
DeviceBuffer<FixedPoint<T>> Transfers<T>::places(const CudaStream& stream, const Plan& plan, Span<const Point> points,
                                                 const JobContext& job) {
    DeviceBuffer<FixedPoint<T>> all(stream, points.size);
    uploadMade(conveyor_, stream, all.span(), job, [&](std::int64_t first, std::int64_t count, FixedPoint<T>* to) {
        fixPoints(plan, points.subspan(first, count), reinterpret_cast<WordOf<T>*>(to));
    });
    return all;
}

template <class T>
void Transfers<T>::strengths(const CudaStream& stream, const Strengths& strengths, DeviceSpan<Pair<T>> to,
                             const JobContext& job) {
    uploadMade(conveyor_, stream, to, job, [&](std::int64_t first, std::int64_t count, Pair<T>* some) {
        const auto [values, weights] = strengths;
        for (std::int64_t i = 0; i < count; ++i) {
            const Complex value =
                (values.size > 0 ? values[first + i] : 1) * (weights.size > 0 ? weights[first + i] : 1);
            some[i] = {static_cast<T>(value.real()), static_cast<T>(value.imag())};
        }
    });
}

template <class T>
DeviceBuffer<T> Transfers<T>::numbers(const CudaStream& stream, Span<const double> numbers, const JobContext& job) {
    DeviceBuffer<T> all(stream, numbers.size);
    uploadMade(conveyor_, stream, all.span(), job,
               [&](std::int64_t first, std::int64_t count, T* to) { std::copy_n(&numbers[first], count, to); });
    return all;
}

template <class T>
void Transfers<T>::download(const CudaStream& stream, DeviceSpan<const T> from, double* to) {
    conveyor_.download(stream, from, [&](std::int64_t start, std::int64_t size, void* piece) {
        parallelFor(size, itemsPerTask, [&](std::int64_t first, std::int64_t end) {
            std::copy_n(static_cast<const T*>(piece) + first, end - first, to + start + first);
        });
    });
}

template class Transfers<float>;
template class Transfers<double>;

} // namespace skybeam::fourier
