#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

namespace skybeam::fourier {

/// Uninitialised memory, aligned for vectors and FFTs. A large one asks for huge pages, which are several times cheaper
/// to touch for the first time.
template <class T>
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::int64_t count) : size_(count) {
        constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
        const std::size_t bytes = count * sizeof(T);
        const std::size_t alignment = bytes >= hugePageBytes ? hugePageBytes : 64;
        const std::size_t rounded = (bytes / alignment + 1) * alignment;
        memory_.reset(static_cast<T*>(std::aligned_alloc(alignment, rounded)));
        if (!memory_) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
        if (alignment == hugePageBytes) madvise(memory_.get(), rounded, MADV_HUGEPAGE);
#endif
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
