// Device memory: each allocation ends at an unmapped page, starts full of NaN, and is closed to the host.
#include "tests/harness/harness.h"

#include <cuda_runtime.h>
#include <sys/mman.h>
#include <unistd.h>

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
    std::recursive_mutex mutex;
    std::map<const char*, Allocation> allocations;
    int openings = 0;

    void protect(int rights) const {
        for (const auto& [first, each] : allocations) mprotect(each.mapping, each.usableBytes, rights);
    }
};

Memory& memory() {
    static auto* const instance = new Memory; // Buffers may be freed while the program exits.
    return *instance;
}

std::size_t roundUp(std::size_t bytes, std::size_t unit) {
    return (bytes + unit - 1) / unit * unit;
}

cudaError_t invalid(const char* what) {
    reportViolation(what);
    return cudaErrorInvalidValue;
}

} // namespace

DeviceAccess::DeviceAccess() : lock_(memory().mutex) {
    if (memory().openings++ == 0) memory().protect(PROT_READ | PROT_WRITE);
}

DeviceAccess::~DeviceAccess() {
    if (--memory().openings == 0) memory().protect(PROT_NONE);
}

bool isDeviceMemory(const void* first, std::size_t bytes) {
    const std::scoped_lock lock(memory().mutex);
    const auto* start = static_cast<const char*>(first);
    auto found = memory().allocations.upper_bound(start);
    if (found == memory().allocations.begin()) return false;
    --found;
    return static_cast<std::size_t>(start - found->first) + bytes <= found->second.bytes;
}

std::size_t allocationCount() {
    const std::scoped_lock lock(memory().mutex);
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
    *result = first;
    return cudaSuccess;
}

cudaError_t cudaFree(void* first) {
    if (!first) return cudaSuccess;
    const std::scoped_lock lock(memory().mutex);
    const auto freed = memory().allocations.extract(static_cast<const char*>(first));
    if (!freed) return invalid("memory that is not an allocation was freed");
    munmap(freed.mapped().mapping, freed.mapped().usableBytes + pageBytes);
    return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind, cudaStream_t) {
    const DeviceAccess access;
    const auto fits = [&](const void* first, bool onDevice) {
        return onDevice ? isDeviceMemory(first, bytes) : !isDeviceMemory(first, 1);
    };
    if (!fits(to, kind != cudaMemcpyDeviceToHost) || !fits(from, kind != cudaMemcpyHostToDevice))
        return invalid("a copy has the wrong direction or overruns its allocation");
    std::memcpy(to, from, bytes);
    return cudaSuccess;
}

cudaError_t cudaMemsetAsync(void* to, int byte, std::size_t bytes, cudaStream_t) {
    const DeviceAccess access;
    if (!isDeviceMemory(to, bytes)) return invalid("memory outside an allocation was cleared");
    std::memset(to, byte, bytes);
    return cudaSuccess;
}
