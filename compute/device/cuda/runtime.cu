#include "compute/device/cuda/conveyor.h"
#include "compute/device/cuda/launch.cuh"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <mutex>

namespace skybeam {
namespace {

/// What all streams share. It is never destroyed, because buffers may be freed while the program exits.
struct Shared {
    std::mutex mutex;
    std::map<int, cudaMemPool_t> pools; ///< Null where the driver has none, as on some virtual GPUs.
    std::vector<char*> idleStaging;
};

Shared& shared() {
    static auto* const instance = new Shared;
    return *instance;
}

constexpr std::size_t blockBytes = 8 << 20;

/// Pinning takes milliseconds, so blocks of pinned memory are handed on.
char* borrowPinned() {
    const std::scoped_lock lock(shared().mutex);
    void* block = nullptr;
    if (shared().idleStaging.empty()) {
        checkCuda(cudaHostAlloc(&block, blockBytes, cudaHostAllocPortable), "pinning memory");
    } else {
        block = shared().idleStaging.back();
        shared().idleStaging.pop_back();
    }
    return static_cast<char*>(block);
}

void returnPinned(char* block) {
    const std::scoped_lock lock(shared().mutex);
    if (block) shared().idleStaging.push_back(block);
}

int attribute(cudaDeviceAttr which, int ordinal) {
    int value = 0;
    cudaDeviceGetAttribute(&value, which, ordinal);
    return value;
}

/// The GPU must be selected.
cudaMemPool_t poolOf(int ordinal) {
    const std::scoped_lock lock(shared().mutex);
    if (const auto found = shared().pools.find(ordinal); found != shared().pools.end()) return found->second;
    cudaMemPool_t pool = nullptr;
    if (attribute(cudaDevAttrMemoryPoolsSupported, ordinal) != 0) {
        cudaMemPoolProps properties{};
        properties.allocType = cudaMemAllocationTypePinned;
        properties.location.type = cudaMemLocationTypeDevice;
        properties.location.id = ordinal;
        checkCuda(cudaMemPoolCreate(&pool, &properties), "creating a memory pool");
        // The pool keeps an eighth of the card for the next job, and leaves the rest to other programs.
        std::size_t unused = 0;
        std::size_t total = 0;
        checkCuda(cudaMemGetInfo(&unused, &total), "asking for the free memory");
        std::uint64_t kept = total / 8;
        checkCuda(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept), "sizing a memory pool");
    }
    return shared().pools[ordinal] = pool;
}

/// For clean-up, which any thread may come to do.
template <class Action>
void withDevice(int ordinal, const Action& action) {
    int selected = ordinal;
    cudaGetDevice(&selected);
    cudaSetDevice(ordinal);
    action();
    if (selected != ordinal) cudaSetDevice(selected);
}

std::string releaseName(int version) {
    return std::to_string(version / 1000) + '.' + std::to_string(version % 1000 / 10);
}

std::string megabytes(double bytes) {
    return std::to_string(std::llround(bytes / 1e6)) + " MB";
}

} // namespace

std::string explainCudaError(cudaError_t status) {
    std::string text = cudaGetErrorString(status);
    int driver = 0;
    cudaDriverGetVersion(&driver);
    if (status == cudaErrorInsufficientDriver && driver == 0) return "there is no NVIDIA driver";
    const std::string releases = "; the driver is for CUDA " + releaseName(driver) + ", and this build is from CUDA " +
                                 releaseName(CUDART_VERSION);
    if (status == cudaErrorInsufficientDriver)
        return text + releases + ", which needs driver " + (CUDART_VERSION < 13000 ? "525" : "580") + " or later";
    if (status == cudaErrorUnsupportedPtxVersion || status == cudaErrorNoKernelImageForDevice)
        return text + releases +
               " and has no machine code for this card; delete the build folder and build on this machine, or use a "
               "package";
    return text;
}

CudaInventory findCudaDevices() {
    CudaInventory inventory;
    int count = 0;
    cudaError_t status = cudaGetDeviceCount(&count);
    for (int ordinal = 0; status == cudaSuccess && ordinal < count; ++ordinal) {
        cudaDeviceProp properties{};
        status = cudaGetDeviceProperties(&properties, ordinal);
        if (status != cudaSuccess) break;
        const Card card{10 * properties.major + properties.minor, properties.multiProcessorCount,
                        1e3 * attribute(cudaDevAttrClockRate, ordinal),
                        attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio, ordinal)};
        inventory.devices.push_back({ordinal, properties.name, card, nullptr});
    }
    cudaGetLastError();
    if (inventory.devices.empty())
        inventory.whyNone = {TEXT("no usable NVIDIA GPU was found (%1)"), explainCudaError(status)};
    return inventory;
}

double freeDeviceBytes(const Device& device) {
    checkCuda(cudaSetDevice(device.cudaOrdinal), "selecting the device");
    std::size_t unused = 0;
    std::size_t total = 0;
    checkCuda(cudaMemGetInfo(&unused, &total), "asking for the free memory");
    std::uint64_t reserved = 0;
    std::uint64_t used = 0;
    if (auto* const pool = poolOf(device.cudaOrdinal)) {
        cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReservedMemCurrent, &reserved);
        cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used);
    }
    return static_cast<double>(unused + reserved) - static_cast<double>(used);
}

bool stillWorks(const Device& device) {
    // An error that spoils the context is returned by every later call. Asking also covers those that cuFFT has met.
    const cudaError_t selected = cudaSetDevice(device.cudaOrdinal);
    const cudaError_t status = selected == cudaSuccess ? cudaDeviceSynchronize() : selected;
    cudaGetLastError();
    return status == cudaSuccess || status == cudaErrorMemoryAllocation || status == cudaErrorDevicesUnavailable;
}

/// Pinned host memory, through which a copy runs while the host goes on. A stream borrows a block at its first copy.
class CudaStream::Staging {
public:
    explicit Staging(std::shared_ptr<CUstream_st> stream) : stream_(std::move(stream)) {}
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    ~Staging() {
        if (used_ > 0) cudaStreamSynchronize(stream_.get());
        returnPinned(block_);
    }

    /// Null if there is no room before the stream is next waited for.
    char* take(std::size_t bytes) {
        if (used_ + bytes > blockBytes) return nullptr;
        if (!block_) block_ = borrowPinned();
        char* const place = block_ + used_;
        used_ += (bytes + 255) / 256 * 256;
        return place;
    }
    void clear() { used_ = 0; }

private:
    std::shared_ptr<CUstream_st> stream_;
    char* block_ = nullptr;
    std::size_t used_ = 0;
};

CudaStream::CudaStream(const Device& device) : device_(device) {
    checkCuda(cudaSetDevice(device.cudaOrdinal), "selecting the device");
    cudaStream_t stream = nullptr;
    checkCuda(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "creating a stream");
    stream_.reset(stream, [](cudaStream_t finished) { cudaStreamDestroy(finished); });
    staging_ = std::make_shared<Staging>(stream_);
}

void CudaStream::synchronise() const {
    checkCuda(cudaStreamSynchronize(handle()), "waiting for a stream");
    staging_->clear();
}

void CudaStream::waitFor(const CudaStream& other) const {
    cudaEvent_t event = nullptr;
    checkCuda(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
    cudaError_t status = cudaEventRecord(event, other.handle());
    if (status == cudaSuccess) status = cudaStreamWaitEvent(handle(), event, 0);
    cudaEventDestroy(event); // CUDA keeps it for as long as a stream waits for it.
    checkCuda(status, "ordering two streams");
}

std::shared_ptr<void> CudaStream::allocate(std::size_t bytes) const {
    if (bytes == 0) return {};
    auto* const pool = poolOf(device_.cudaOrdinal);
    void* memory = nullptr;
    const cudaError_t status =
        pool ? cudaMallocFromPoolAsync(&memory, bytes, pool, handle()) : cudaMalloc(&memory, bytes);
    if (status == cudaErrorMemoryAllocation) {
        cudaGetLastError();
        throw DeviceError("out of memory: another " + megabytes(static_cast<double>(bytes)) + " are needed, and " +
                          megabytes(freeDeviceBytes(device_)) + " are free");
    }
    checkCuda(status, "allocating memory");
    return {memory, [stream = stream_, ordinal = device_.cudaOrdinal, isPooled = pool != nullptr](void* block) {
                withDevice(ordinal, [&] {
                    if (isPooled) {
                        cudaFreeAsync(block, stream.get());
                    } else {
                        cudaStreamSynchronize(stream.get());
                        cudaFree(block);
                    }
                });
            }};
}

void CudaStream::uploadBytes(void* to, const void* from, std::size_t bytes) const {
    if (bytes == 0) return;
    char* const staged = staging_->take(bytes);
    if (staged) std::memcpy(staged, from, bytes);
    checkCuda(cudaMemcpyAsync(to, staged ? staged : from, bytes, cudaMemcpyHostToDevice, handle()),
              "copying to the GPU");
    // CUDA does not promise that the call has finished with the host's array, even a pageable one.
    if (!staged) synchronise();
}

void CudaStream::downloadAll(const std::vector<Download>& copies) const {
    std::vector<char*> staged;
    for (const auto& [from, to, bytes] : copies) {
        char* const place = staged.emplace_back(bytes > 0 ? staging_->take(bytes) : nullptr);
        if (bytes > 0)
            checkCuda(cudaMemcpyAsync(place ? place : to, from, bytes, cudaMemcpyDeviceToHost, handle()),
                      "copying from the GPU");
    }
    synchronise();
    for (std::size_t i = 0; i < copies.size(); ++i)
        if (staged[i]) std::memcpy(copies[i].to, staged[i], copies[i].bytes);
}

void CudaStream::copyBytes(void* to, const void* from, std::size_t bytes) const {
    if (bytes > 0) checkCuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, handle()), "copying memory");
}

void CudaStream::setBytes(void* to, int byte, std::size_t bytes) const {
    if (bytes > 0) checkCuda(cudaMemsetAsync(to, byte, bytes, handle()), "clearing memory");
}

/// Pieces are counted on and on, and take the places of a block in turn.
class Conveyor::Ring {
public:
    static constexpr std::int64_t places = 4;
    static constexpr std::int64_t pieceBytes = blockBytes / places;
    std::int64_t next = 0;

    Ring() = default;
    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;
    ~Ring() {
        for (const Place& place : places_) {
            if (place.isBusy) cudaEventSynchronize(place.copied);
            if (place.copied) cudaEventDestroy(place.copied);
        }
        returnPinned(block_);
    }

    /// Its memory, once the last copy of that place has ended.
    char* await(std::int64_t piece) {
        Place& place = places_[piece % places];
        if (place.isBusy) checkCuda(cudaEventSynchronize(place.copied), "waiting for a copy");
        place.isBusy = false;
        return block_ + piece % places * pieceBytes;
    }

    /// Queues the copy of the next piece.
    void copy(const CudaStream& stream, void* to, const void* from, std::int64_t bytes, cudaMemcpyKind kind) {
        Place& place = places_[next++ % places];
        if (!place.copied)
            checkCuda(cudaEventCreateWithFlags(&place.copied, cudaEventDisableTiming), "creating an event");
        checkCuda(cudaMemcpyAsync(to, from, bytes, kind, stream.handle()), "copying a piece");
        checkCuda(cudaEventRecord(place.copied, stream.handle()), "marking a copy");
        place.isBusy = true;
    }

private:
    struct Place {
        cudaEvent_t copied = nullptr;
        bool isBusy = false;
    };
    char* block_ = borrowPinned();
    std::array<Place, places> places_;
};

Conveyor::Ring& Conveyor::ring() {
    if (!ring_) ring_ = std::make_shared<Ring>();
    return *ring_;
}

void Conveyor::uploadItems(const CudaStream& stream, void* to, std::int64_t count, std::int64_t itemBytes,
                           const Handler& make) {
    const std::int64_t most = Ring::pieceBytes / itemBytes - 8;
    for (std::int64_t first = 0; first < count; first += most) {
        const std::int64_t size = std::min(most, count - first);
        char* const piece = ring().await(ring().next);
        make(first, size, piece);
        ring().copy(stream, static_cast<char*>(to) + first * itemBytes, piece, size * itemBytes,
                    cudaMemcpyHostToDevice);
    }
}

void Conveyor::downloadItems(const CudaStream& stream, const void* from, std::int64_t count, std::int64_t itemBytes,
                             const Handler& read) {
    const std::int64_t most = Ring::pieceBytes / itemBytes;
    std::int64_t piece = ring().next;
    for (std::int64_t first = 0, queued = 0; first < count; first += most, ++piece) {
        for (; queued < count && ring().next < piece + Ring::places; queued += most)
            ring().copy(stream, ring().await(ring().next), static_cast<const char*>(from) + queued * itemBytes,
                        std::min(most, count - queued) * itemBytes, cudaMemcpyDeviceToHost);
        read(first, std::min(most, count - first), ring().await(piece));
    }
}

} // namespace skybeam
