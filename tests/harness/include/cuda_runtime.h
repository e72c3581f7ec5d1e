#pragma once

// Stands in for CUDA's header of this name, so that .cu files compile as C++ and run on the host.
// NOLINTBEGIN(readability-identifier-naming): the names are CUDA's.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <source_location>
#include <tuple>
#include <utility>

#define CUDART_VERSION 12090
#define __host__
#define __device__
// Otherwise the linker could give a kernel the host's copy of an inline function, which is neither watched nor counted.
#define __global__ __attribute__((flatten))
#define __forceinline__ inline
#define __launch_bounds__(...)
// One block runs at a time. The section lets the harness fill shared memory with NaN before each.
#define __shared__ static __attribute__((section("skybeam_shared")))

struct dim3 {
    unsigned x, y, z;
    constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1) : x(width), y(height), z(depth) {}
};
struct alignas(8) float2 {
    float x, y;
};
struct alignas(16) float4 {
    float x, y, z, w;
};
struct alignas(16) double2 {
    double x, y;
};

inline dim3 threadIdx, blockIdx, blockDim, gridDim;

enum cudaError_t {
    cudaSuccess = 0,
    cudaErrorInvalidValue = 1,
    cudaErrorMemoryAllocation = 2,
    cudaErrorInvalidConfiguration = 9,
    cudaErrorInsufficientDriver = 35,
    cudaErrorDevicesUnavailable = 46,
    cudaErrorNoDevice = 100,
    cudaErrorAlreadyMapped = 208,
    cudaErrorNoKernelImageForDevice = 209,
    cudaErrorNotMapped = 211,
    cudaErrorUnsupportedPtxVersion = 222,
    cudaErrorOperatingSystem = 304,
    cudaErrorLaunchFailure = 719
};
enum cudaMemcpyKind { cudaMemcpyHostToDevice = 1, cudaMemcpyDeviceToHost = 2, cudaMemcpyDeviceToDevice = 3 };
using cudaStream_t = struct CUstream_st*;
using cudaEvent_t = struct CUevent_st*;
using cudaGraph_t = struct CUgraph_st*;
using cudaGraphExec_t = struct CUgraphExec_st*;
using cudaGraphNode_t = struct CUgraphNode_st*;
using cudaMemPool_t = struct CUmemPoolHandle_st*;
inline constexpr unsigned cudaStreamNonBlocking = 1;
inline constexpr unsigned cudaEventDisableTiming = 2;
inline constexpr unsigned cudaHostAllocPortable = 1;
inline constexpr int cudaMemAllocationTypePinned = 1;
inline constexpr int cudaMemLocationTypeDevice = 1;
enum cudaDeviceAttr {
    cudaDevAttrClockRate = 13,
    cudaDevAttrSingleToDoublePrecisionPerfRatio = 87,
    cudaDevAttrMemoryPoolsSupported = 115
};
enum cudaMemPoolAttr {
    cudaMemPoolAttrReleaseThreshold = 4,
    cudaMemPoolAttrReservedMemCurrent = 5,
    cudaMemPoolAttrUsedMemCurrent = 7
};

struct cudaDeviceProp {
    char name[256];
    int major, minor, multiProcessorCount;
};
struct cudaMemPoolProps {
    int allocType;
    struct {
        int type, id;
    } location;
};
struct cudaLaunchConfig_t {
    dim3 gridDim;
    dim3 blockDim;
    cudaStream_t stream;
};
struct cudaKernelNodeParams {
    void* func;
    dim3 gridDim;
    dim3 blockDim;
    void** kernelParams;
};

const char* cudaGetErrorString(cudaError_t error);
cudaError_t cudaGetLastError();
cudaError_t cudaGetDeviceCount(int* count);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device);
cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device);
cudaError_t cudaDriverGetVersion(int* version);
cudaError_t cudaSetDevice(int device);
cudaError_t cudaGetDevice(int* device);
cudaError_t cudaDeviceSynchronize();
cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags);
cudaError_t cudaStreamDestroy(cudaStream_t stream);
cudaError_t cudaStreamSynchronize(cudaStream_t stream);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags);
cudaError_t cudaGraphDestroy(cudaGraph_t graph);
cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
                                   std::size_t count, const cudaKernelNodeParams* parameters);
cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags);
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable);
cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaKernelNodeParams* parameters);
cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream);
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags);
cudaError_t cudaMemGetInfo(std::size_t* unused, std::size_t* total);
cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps* properties);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value);
cudaError_t cudaMallocFromPoolAsync(void** memory, std::size_t bytes, cudaMemPool_t pool, cudaStream_t stream);
cudaError_t cudaFreeAsync(void* memory, cudaStream_t stream);
cudaError_t cudaHostAlloc(void** memory, std::size_t bytes, unsigned flags);
cudaError_t cudaMalloc(void** memory, std::size_t bytes);
cudaError_t cudaFree(void* memory);
cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind, cudaStream_t stream);
cudaError_t cudaMemsetAsync(void* to, int byte, std::size_t bytes, cudaStream_t stream);

namespace skybeam::harness {

cudaError_t runGrid(const cudaLaunchConfig_t& config, const std::function<void()>& thread);
bool holdsHostPointer(const void* argument, std::size_t bytes);
cudaError_t refuseHostPointer();
void blockBarrier(const std::source_location& where);
/// Waits for the lanes of `mask`, and returns what each lane of the warp offered.
const std::uint64_t* exchangeInWarp(unsigned mask, std::uint64_t offer);
int lane();
void trap();
void noteAtomic(const void* target, std::size_t bytes, const std::source_location& where);

template <class T>
bool holdsHostPointer(T argument) {
    static_assert(std::is_trivially_copyable_v<T>, "a kernel's argument is copied as bytes");
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(&argument);
#endif
    return holdsHostPointer(static_cast<const void*>(&argument), sizeof(T));
}

template <class T>
T shuffle(unsigned mask, T value, int source) {
    static_assert(std::is_arithmetic_v<T>);
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof(T));
    const std::uint64_t* offers = exchangeInWarp(mask, bits);
    if (source >= 0 && source < 32) std::memcpy(&value, offers + source, sizeof(T));
    return value;
}

/// Threads take turns and are never interrupted, so a plain update is atomic. The search for races sees only the note.
template <class T, class Change>
[[gnu::no_sanitize("thread")]] T update(T* target, const std::source_location& where, Change change) {
    noteAtomic(target, sizeof(T), where);
    const T before = *target;
    *target = change(before);
    return before;
}

} // namespace skybeam::harness

template <class Kernel>
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, Kernel, int, std::size_t) {
    *blocks = 2;
    return cudaSuccess;
}

template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* config, void (*kernel)(Parameters...), Arguments&&... given) {
    static_assert((sizeof(Parameters) + ... + 0) <= 4096, "a kernel takes at most 4096 bytes of arguments");
    const auto run = [&](Parameters... arguments) {
        if ((skybeam::harness::holdsHostPointer(arguments) || ...)) return skybeam::harness::refuseHostPointer();
        return skybeam::harness::runGrid(*config, [&] { kernel(arguments...); });
    };
    return run(std::forward<Arguments>(given)...);
}

namespace skybeam::harness {

/// A kernel with copies of its arguments, and what makes one from a node's list of their addresses.
using BoundKernel = std::function<cudaError_t(const cudaLaunchConfig_t&)>;
using KernelBinder = BoundKernel (*)(const void* kernel, void** arguments);
void noteBinder(const void* kernel, KernelBinder binder);

/// A node names its kernel by a bare address, whose parameters CUDA knows and the harness must be told.
template <class... Parameters>
void* addressForNode(void (*kernel)(Parameters...)) {
    noteBinder(reinterpret_cast<void*>(kernel), [](const void* address, void** arguments) -> BoundKernel {
        return [typed = reinterpret_cast<void (*)(Parameters...)>(const_cast<void*>(address)),
                copies = std::tuple<Parameters...>{*static_cast<Parameters*>(*arguments++)...}](
                   const cudaLaunchConfig_t& config) {
            return std::apply([&](const auto&... each) { return cudaLaunchKernelEx(&config, typed, each...); }, copies);
        };
    });
    return reinterpret_cast<void*>(kernel);
}

} // namespace skybeam::harness

inline void __syncthreads(std::source_location where = std::source_location::current()) {
    skybeam::harness::blockBarrier(where);
}
inline void __trap() {
    skybeam::harness::trap();
}
inline void __syncwarp(unsigned mask = 0xFFFFFFFFU) {
    skybeam::harness::exchangeInWarp(mask, 0);
}
template <class T>
T __shfl_sync(unsigned mask, T value, int source) {
    return skybeam::harness::shuffle(mask, value, source & 31);
}
template <class T>
T __shfl_down_sync(unsigned mask, T value, int offset) {
    return skybeam::harness::shuffle(mask, value, skybeam::harness::lane() + offset);
}
template <class T>
T __shfl_xor_sync(unsigned mask, T value, int bits) {
    return skybeam::harness::shuffle(mask, value, skybeam::harness::lane() ^ bits);
}

template <class T>
T atomicAdd(T* target, std::type_identity_t<T> value, std::source_location where = std::source_location::current()) {
    return skybeam::harness::update(target, where, [=](T before) { return before + value; });
}
template <std::integral T>
T atomicMax(T* target, std::type_identity_t<T> value, std::source_location where = std::source_location::current()) {
    return skybeam::harness::update(target, where, [=](T before) { return std::max(before, value); });
}
template <std::integral T>
T atomicMin(T* target, std::type_identity_t<T> value, std::source_location where = std::source_location::current()) {
    return skybeam::harness::update(target, where, [=](T before) { return std::min(before, value); });
}
template <std::integral T>
T atomicOr(T* target, std::type_identity_t<T> value, std::source_location where = std::source_location::current()) {
    return skybeam::harness::update(target, where, [=](T before) { return before | value; });
}
template <std::integral T>
T atomicCAS(T* target, std::type_identity_t<T> expected, std::type_identity_t<T> value,
            std::source_location where = std::source_location::current()) {
    return skybeam::harness::update(target, where, [=](T before) { return before == expected ? value : before; });
}

// NOLINTEND(readability-identifier-naming)
