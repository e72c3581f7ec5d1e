#pragma once

#include "compute/core/span.h"

#include <vector>

namespace skybeam {

/// Rows of pixels with x fastest, owned by someone else.
template <class T>
struct ImageSpan {
    T* data = nullptr;
    int width = 0;
    int height = 0;

    HOST_DEVICE T& at(int x, int y) const {
        assert(x >= 0 && x < width && y >= 0 && y < height);
        return data[static_cast<std::int64_t>(y) * width + x];
    }
};

/// Rows of pixels with x fastest.
template <class T>
class Image {
public:
    Image() = default;
    Image(int width, int height, T value = T{})
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, value) {}
    template <class U>
    explicit Image(const Image<U>& other)
        : width_(other.width()), height_(other.height()), pixels_(other.begin(), other.end()) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] std::size_t size() const { return pixels_.size(); }
    [[nodiscard]] bool empty() const { return pixels_.empty(); }

    T* data() { return pixels_.data(); }
    [[nodiscard]] const T* data() const { return pixels_.data(); }
    T* begin() { return data(); }
    T* end() { return data() + size(); }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] const T* end() const { return data() + size(); }

    ImageSpan<T> span() { return {data(), width_, height_}; }
    [[nodiscard]] ImageSpan<const T> span() const { return {data(), width_, height_}; }
    T& at(int x, int y) { return span().at(x, y); }
    [[nodiscard]] const T& at(int x, int y) const { return span().at(x, y); }

    bool operator==(const Image&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> pixels_;
};

} // namespace skybeam
