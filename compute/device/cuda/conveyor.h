#pragma once

#include "compute/device/cuda/runtime.h"

#include <functional>

namespace skybeam {

/// Moves large arrays through a ring of pinned pieces, so that the host makes or reads one while the bus carries
/// another. One thread may use it at a time, with the streams of the GPU that it has selected.
class Conveyor {
public:
    /// Makes or reads so many items from `first` on. It may write eight more, which are dropped.
    using Handler = std::function<void(std::int64_t first, std::int64_t count, void* piece)>;

    /// It waits only for pieces to come free, and not for the last copies.
    template <class T>
    void upload(const CudaStream& stream, DeviceSpan<T> to, const Handler& make) {
        uploadItems(stream, to.data, to.size, sizeof(T), make);
    }
    template <class T>
    void download(const CudaStream& stream, DeviceSpan<const T> from, const Handler& read) {
        downloadItems(stream, from.data, from.size, sizeof(T), read);
    }

private:
    class Ring;
    Ring& ring();
    void uploadItems(const CudaStream& stream, void* to, std::int64_t count, std::int64_t itemBytes,
                     const Handler& make);
    void downloadItems(const CudaStream& stream, const void* from, std::int64_t count, std::int64_t itemBytes,
                       const Handler& read);

    std::shared_ptr<Ring> ring_;
};

} // namespace skybeam
