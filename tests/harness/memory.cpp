// Device memory: each allocation ends at an unmapped page, starts full of NaN, and is closed to the host.
#include "tests/harness/order.h"

#include <cuda_runtime.h>
#include <sys/mman.h>
#include <unistd.h>

#include <ctime>
#include <map>

namespace skybeam::harness {
namespace {

const std::size_t pageBytes = sysconf(_SC_PAGESIZE);

struct Allocation {
    char* mapping;
    std::size_t usableBytes;
    std::size_t bytes;
};

struct Memory {
    std::map<const char*, Allocation> allocations;
    std::map<const char*, std::vector<char>> pinned;
    std::size_t usedBytes = 0;
    int openings = 0;
    double openedSeconds = 0; ///< The CPU time at the outermost opening.

    void protect(int rights) const {
        if (options().isPriced) return; // Gigabytes take milliseconds to open and close.
        for (const auto& [first, each] : allocations) mprotect(each.mapping, each.usableBytes, rights);
    }
};

Memory& memory() {
    static auto* const instance = new Memory; // Buffers may be freed while the program exits.
    return *instance;
}

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::size_t roundUp(std::size_t bytes, std::size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

bool isPinned(const void* address) {
    const auto* const byte = static_cast<const char*>(address);
    auto found = memory().pinned.upper_bound(byte);
    if (found == memory().pinned.begin()) return false;
    --found;
    return byte < found->first + found->second.size();
}

cudaError_t invalid(const char* what) {
    reportViolation(what);
    return cudaErrorInvalidValue;
}

} // namespace

DeviceAccess::DeviceAccess() : lock_(stateMutex()) {
    if (memory().openings++ > 0) return;
    memory().openedSeconds = cpuSeconds();
    memory().protect(PROT_READ | PROT_WRITE);
}

DeviceAccess::~DeviceAccess() {
    if (--memory().openings > 0) return;
    memory().protect(PROT_NONE);
    counts().harnessSeconds += cpuSeconds() - memory().openedSeconds;
}

double hostSeconds() {
    return (memory().openings > 0 ? memory().openedSeconds : cpuSeconds()) - counts().harnessSeconds;
}

bool isDeviceMemory(const void* first, std::size_t bytes) {
    const std::scoped_lock lock(stateMutex());
    const auto* start = static_cast<const char*>(first);
    auto found = memory().allocations.upper_bound(start);
    if (found == memory().allocations.begin()) return false;
    --found;
    return static_cast<std::size_t>(start - found->first) + bytes <= found->second.bytes;
}

std::size_t allocationCount() {
    const std::scoped_lock lock(stateMutex());
    return memory().allocations.size();
}

bool holdsHostPointer(const void* argument, std::size_t bytes) {
    for (std::size_t offset = 0; offset + sizeof(char*) <= bytes; offset += sizeof(char*)) {
        char* word = nullptr;
        std::memcpy(static_cast<void*>(&word), static_cast<const char*>(argument) + offset, sizeof word);
        // The heap, the stack and the program lie up here. Lower down, a pair of integers may pass for an address.
        const auto address = reinterpret_cast<std::uintptr_t>(word);
        if (address >> 44 < 5 || address >> 48 != 0 || isDeviceMemory(word, 0)) continue;
        unsigned char resident = 0;
        if (mincore(word - address % pageBytes, 1, &resident) == 0) return true;
    }
    return false;
}

cudaError_t refuseHostPointer() {
    return invalid("a kernel was given a pointer to host memory");
}

} // namespace skybeam::harness

using namespace skybeam::harness;

cudaError_t cudaMalloc(void** result, std::size_t bytes) {
    const DeviceAccess access;
    if (memory().usedBytes + bytes > options().memoryBytes) return cudaErrorMemoryAllocation;
    const std::size_t usable = roundUp(bytes, pageBytes);
    auto* mapping =
        static_cast<char*>(mmap(nullptr, usable + pageBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (mapping == MAP_FAILED) return cudaErrorMemoryAllocation;
    if (mprotect(mapping, usable, PROT_READ | PROT_WRITE) != 0) {
        munmap(mapping, usable + pageBytes);
        return cudaErrorMemoryAllocation;
    }
    std::memset(mapping, 0xFF, usable);
    char* first = mapping + usable - roundUp(bytes, 16);
    memory().allocations[first] = {mapping, usable, bytes};
    memory().usedBytes += bytes;
    watchMemory(first, bytes);
    ++counts().allocations;
    *result = first;
    return cudaSuccess;
}

cudaError_t cudaFree(void* first) {
    if (!first) return cudaSuccess;
    const std::scoped_lock lock(stateMutex());
    const auto freed = memory().allocations.extract(static_cast<const char*>(first));
    if (!freed) return invalid("memory that is not an allocation was freed");
    memory().usedBytes -= freed.mapped().bytes;
    forgetMemory(first);
    const double start = cpuSeconds(); // A GPU's pool takes memory back at no cost to the host.
    munmap(freed.mapped().mapping, freed.mapped().usableBytes + pageBytes);
    if (memory().openings == 0) counts().harnessSeconds += cpuSeconds() - start;
    return cudaSuccess;
}

// Taking and giving back count as writes, because the pool hands the same bytes to others before and after.
cudaError_t cudaMallocFromPoolAsync(void** result, std::size_t bytes, cudaMemPool_t, cudaStream_t stream) {
    const DeviceAccess access;
    if (const cudaError_t error = cudaMalloc(result, bytes)) return error;
    beginOperation(stream);
    noteAccess(*result, bytes, Access::Write);
    return cudaSuccess;
}

cudaError_t cudaFreeAsync(void* first, cudaStream_t stream) {
    const std::scoped_lock lock(stateMutex());
    beginOperation(stream);
    if (const auto found = memory().allocations.find(static_cast<const char*>(first));
        found != memory().allocations.end())
        noteAccess(first, found->second.bytes, Access::Write);
    return cudaFree(first);
}

cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps*) {
    *pool = reinterpret_cast<cudaMemPool_t>(&memory()); // The one pool keeps nothing, so that every overrun faults.
    return cudaSuccess;
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) {
    return cudaSuccess;
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t, cudaMemPoolAttr, void* value) {
    const std::scoped_lock lock(stateMutex());
    *static_cast<std::uint64_t*>(value) = memory().usedBytes;
    return cudaSuccess;
}

cudaError_t cudaMemGetInfo(std::size_t* unused, std::size_t* total) {
    const std::scoped_lock lock(stateMutex());
    *total = options().memoryBytes;
    *unused = *total - std::min(*total, memory().usedBytes);
    return options().isLost ? cudaErrorLaunchFailure : cudaSuccess;
}

cudaError_t cudaHostAlloc(void** result, std::size_t bytes, unsigned) {
    const std::scoped_lock lock(stateMutex());
    std::vector<char> block(bytes);
    char* const first = block.data();
    memory().pinned[first] = std::move(block);
    *result = first;
    return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind, cudaStream_t stream) {
    const DeviceAccess access;
    const auto fits = [&](const void* first, bool onDevice) {
        return onDevice ? isDeviceMemory(first, bytes) : !isDeviceMemory(first, 1);
    };
    if (!fits(to, kind != cudaMemcpyDeviceToHost) || !fits(from, kind != cudaMemcpyHostToDevice))
        return invalid("a copy has the wrong direction or overruns its allocation");
    const auto size = static_cast<double>(bytes);
    beginOperation(stream,
                   kind == cudaMemcpyDeviceToDevice
                       ? Step{.kind = Step::Kind::Fill, .bytes = 2 * size}
                       : Step{.kind = kind == cudaMemcpyHostToDevice ? Step::Kind::Upload : Step::Kind::Download,
                              .bytes = size,
                              .holdsHost = !isPinned(from) && !isPinned(to)});
    noteAccess(from, bytes, Access::Read);
    noteAccess(to, bytes, Access::Write);
    std::memcpy(to, from, bytes);
    if (kind == cudaMemcpyDeviceToDevice) return cudaSuccess;
    ++(kind == cudaMemcpyHostToDevice ? counts().uploads : counts().downloads);
    counts().bytesMoved += static_cast<std::int64_t>(bytes);
    if (kind == cudaMemcpyDeviceToHost) counts().bytesDownloaded += static_cast<std::int64_t>(bytes);

    // A copy to or from pinned memory may happen at any time until the host has waited for it.
    if (!isPinned(from) && !isPinned(to)) return cudaSuccess;
    std::string content(static_cast<const char*>(from), bytes);
    if (isPinned(to)) {
        std::memset(to, 0xFF, bytes);
        whenAwaited([to, content = std::move(content)] { std::memcpy(to, content.data(), content.size()); });
    } else {
        whenAwaited([from, content = std::move(content)] {
            if (std::memcmp(from, content.data(), content.size()) != 0)
                reportViolation("the host changed pinned memory during a copy; a wait is missing");
        });
    }
    return cudaSuccess;
}

cudaError_t cudaMemsetAsync(void* to, int byte, std::size_t bytes, cudaStream_t stream) {
    const DeviceAccess access;
    if (!isDeviceMemory(to, bytes)) return invalid("memory outside an allocation was cleared");
    beginOperation(stream, {.kind = Step::Kind::Fill, .bytes = static_cast<double>(bytes)});
    noteAccess(to, bytes, Access::Write);
    std::memset(to, byte, bytes);
    return cudaSuccess;
}
