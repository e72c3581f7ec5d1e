#include "compute/fourier/cuda/transfers.h"

#include "compute/device/cpu.h"
#include "compute/fourier/cpu/vector_ops.h"

#include <algorithm>

namespace skybeam::fourier {
namespace {

constexpr std::int64_t pieceBytes = 9 << 20;
constexpr std::int64_t itemsPerTask = 1 << 14;

/// `fill(first, count, to)` makes some items, and may overwrite eight more after the last of all.
template <class Item, class Fill>
DeviceBuffer<Item> uploadMade(const CudaStream& stream, std::int64_t count, const JobContext& job, const Fill& fill) {
    DeviceBuffer<Item> all(stream, count);
    constexpr std::int64_t mostItems = pieceBytes / sizeof(Item);
    const Buffer<Item> piece(std::min(count, mostItems) + 8);
    for (std::int64_t start = 0; start < count; start += mostItems) {
        job.throwIfStopped();
        const std::int64_t size = std::min(mostItems, count - start);
        parallelFor(size, itemsPerTask,
                    [&](std::int64_t first, std::int64_t end) { fill(start + first, end - first, &piece[first]); });
        stream.upload(piece.data(), all.span().subspan(start, size));
    }
    return all;
}

} // namespace

template <class T>
DeviceBuffer<FixedPoint<T>> Transfers<T>::places(const CudaStream& stream, const Plan& plan, Span<const Point> points,
                                                 const JobContext& job) {
    return uploadMade<FixedPoint<T>>(
        stream, points.size, job, [&](std::int64_t first, std::int64_t count, FixedPoint<T>* to) {
            fixPoints(plan, points.subspan(first, count), reinterpret_cast<WordOf<T>*>(to));
        });
}

template <class T>
DeviceBuffer<Pair<T>> Transfers<T>::strengths(const CudaStream& stream, const Strengths& strengths, std::int64_t count,
                                              const JobContext& job) {
    return uploadMade<Pair<T>>(stream, count, job, [&](std::int64_t first, std::int64_t some, Pair<T>* to) {
        const auto [values, weights] = strengths;
        for (std::int64_t i = 0; i < some; ++i) {
            const Complex value =
                (values.size > 0 ? values[first + i] : 1) * (weights.size > 0 ? weights[first + i] : 1);
            to[i] = {static_cast<T>(value.real()), static_cast<T>(value.imag())};
        }
    });
}

template <class T>
DeviceBuffer<T> Transfers<T>::numbers(const CudaStream& stream, Span<const double> numbers, const JobContext& job) {
    return uploadMade<T>(stream, numbers.size, job, [&](std::int64_t first, std::int64_t count, T* to) {
        std::copy_n(&numbers[first], count, to);
    });
}

template <class T>
void Transfers<T>::download(const CudaStream& stream, DeviceSpan<const T> from, double* to) {
    constexpr std::int64_t mostItems = pieceBytes / sizeof(T);
    const Buffer<T> piece(std::min(from.size, mostItems));
    for (std::int64_t start = 0; start < from.size; start += mostItems) {
        const std::int64_t size = std::min(mostItems, from.size - start);
        stream.download(from.subspan(start, size), piece.data());
        parallelFor(size, itemsPerTask, [&](std::int64_t first, std::int64_t end) {
            std::copy_n(&piece[first], end - first, to + start + first);
        });
    }
}

template struct Transfers<float>;
template struct Transfers<double>;

} // namespace skybeam::fourier
