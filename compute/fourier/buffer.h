#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

namespace skybeam::fourier {

inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

/// Huge pages are cheaper to touch for the first time, and spare scattered reads their misses of the TLB.
inline void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(hugePageBytes, hugePageBytes, memory, bytes))
        madvise(memory, bytes / hugePageBytes * hugePageBytes, MADV_HUGEPAGE);
#endif
}

/// For a vector that will be read in scattered order.
template <class T>
void reserveHugePages(std::vector<T>& values, std::size_t count) {
    values.reserve(count);
    preferHugePages(values.data(), count * sizeof(T));
}

/// Uninitialised memory, aligned for vectors and FFTs.
template <class T>
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::int64_t count) : size_(count) {
        const std::size_t bytes = count * sizeof(T);
        const std::size_t alignment = bytes >= hugePageBytes ? hugePageBytes : 64;
        const std::size_t rounded = (bytes / alignment + 1) * alignment;
        memory_.reset(static_cast<T*>(std::aligned_alloc(alignment, rounded)));
        if (!memory_) throw std::bad_alloc();
        preferHugePages(memory_.get(), rounded);
    }

    [[nodiscard]] T* data() const { return memory_.get(); }
    [[nodiscard]] std::int64_t size() const { return size_; }
    T& operator[](std::int64_t i) const { return memory_.get()[i]; }

private:
    struct Free {
        void operator()(T* memory) const { std::free(memory); }
    };

    std::unique_ptr<T, Free> memory_;
    std::int64_t size_ = 0;
};

} // namespace skybeam::fourier
