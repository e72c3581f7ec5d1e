#pragma once

#include "compute/core/message.h"
#include "compute/core/span.h"
#include "compute/device/device.h"

#include <memory>

struct CUstream_st;

// The CUDA runtime for code that includes no CUDA header. Every failure is a DeviceError.
namespace skybeam {

struct CudaInventory {
    std::vector<Device> devices;
    Message whyNone;
};
/// Never throws: any trouble means that there is no device.
CudaInventory findCudaDevices();

/// What the CUDA entry points do in a build without CUDA.
[[noreturn]] void throwCudaAbsent();

/// A view of device memory. Kernels take these, so that a host array cannot be passed by mistake.
template <class T>
struct DeviceSpan : Span<T> {
    DeviceSpan() = default;
    HOST_DEVICE explicit DeviceSpan(T* first, std::int64_t count) : Span<T>(first, count) {}
    template <class U>
        requires std::same_as<const U, T>
    HOST_DEVICE DeviceSpan(DeviceSpan<U> other) : Span<T>(other.data, other.size) {}

    HOST_DEVICE DeviceSpan subspan(std::int64_t first, std::int64_t count) const {
        return DeviceSpan(this->data + first, count);
    }
};

/// Uninitialised memory on the calling thread's device, which a CudaStream selects.
std::shared_ptr<void> allocateOnDevice(std::size_t bytes);

template <class T>
class DeviceBuffer {
public:
    DeviceBuffer() = default;
    explicit DeviceBuffer(std::int64_t count) : memory_(allocateOnDevice(count * sizeof(T))), size_(count) {}
    DeviceBuffer(DeviceBuffer&&) noexcept = default;
    DeviceBuffer& operator=(DeviceBuffer&&) noexcept = default;

    [[nodiscard]] std::int64_t size() const { return size_; }
    [[nodiscard]] DeviceSpan<T> span() const { return DeviceSpan<T>(static_cast<T*>(memory_.get()), size_); }

private:
    std::shared_ptr<void> memory_;
    std::int64_t size_ = 0;
};

/// An ordered queue of work on one GPU. Making one selects that GPU for the calling thread.
class CudaStream {
public:
    explicit CudaStream(const Device& device);

    [[nodiscard]] CUstream_st* handle() const { return stream_.get(); }
    [[nodiscard]] const Device& device() const { return device_; }
    void synchronise() const;

    /// Copies `to.size` elements. The host array may change as soon as this returns.
    template <class T>
    void upload(const T* from, DeviceSpan<T> to) const {
        copyBytes(to.data, from, to.size * sizeof(T), Direction::ToDevice);
    }
    template <class Range>
    [[nodiscard]] auto upload(const Range& from) const {
        DeviceBuffer<std::ranges::range_value_t<Range>> buffer(std::ssize(from));
        upload(std::data(from), buffer.span());
        return buffer;
    }
    /// Waits for the stream.
    template <class T>
    void download(DeviceSpan<T> from, std::remove_const_t<T>* to) const {
        copyBytes(to, from.data, from.size * sizeof(T), Direction::ToHost);
    }
    template <class T>
    [[nodiscard]] auto download(DeviceSpan<T> from) const {
        std::vector<std::remove_const_t<T>> result(from.size);
        download(from, result.data());
        return result;
    }
    template <class T>
    void copy(DeviceSpan<const std::type_identity_t<T>> from, DeviceSpan<T> to) const {
        copyBytes(to.data, from.data, from.size * sizeof(T), Direction::WithinDevice);
    }
    /// Sets every byte.
    template <class T>
    void clear(DeviceSpan<T> target, int byte = 0) const {
        setBytes(target.data, byte, target.size * sizeof(T));
    }

private:
    enum class Direction { ToDevice, ToHost, WithinDevice };
    void copyBytes(void* to, const void* from, std::size_t bytes, Direction direction) const;
    void setBytes(void* to, int byte, std::size_t bytes) const;

    Device device_;
    std::shared_ptr<CUstream_st> stream_;
};

} // namespace skybeam
