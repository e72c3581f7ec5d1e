#pragma once

#include <cassert>
#include <concepts>
#include <cstdint>
#include <ranges>
#include <type_traits>

/// Marks a function that both the CPU and CUDA kernels call.
#ifdef __CUDACC__
#define HOST_DEVICE __host__ __device__
#else
#define HOST_DEVICE
#endif

namespace skybeam {

/// A view of an array that functors can carry to either device. It owns nothing.
template <class T>
struct Span {
    T* data = nullptr;
    std::int64_t size = 0;

    Span() = default;
    HOST_DEVICE Span(T* first, std::int64_t count) : data(first), size(count) {}
    template <class U>
        requires std::same_as<const U, T>
    HOST_DEVICE Span(Span<U> other) : data(other.data), size(other.size) {}
    template <class Range>
        requires requires(Range& range) {
            { range.data() } -> std::convertible_to<T*>;
        }
    Span(Range& range) : data(range.data()), size(static_cast<std::int64_t>(range.size())) {}

    HOST_DEVICE T& operator[](std::int64_t i) const {
        assert(i >= 0 && i < size);
        return data[i];
    }
    HOST_DEVICE T* begin() const { return data; }
    HOST_DEVICE T* end() const { return data + size; }
    HOST_DEVICE Span subspan(std::int64_t first, std::int64_t count) const { return {data + first, count}; }
};

} // namespace skybeam
