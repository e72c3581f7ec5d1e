#pragma once

#include <cuda_runtime.h>

namespace skybeam {

inline constexpr int warpThreads = 32;

/// The sum over a full warp, in its first lane.
template <class T>
__device__ T warpSum(T value) {
    for (int offset = warpThreads / 2; offset > 0; offset /= 2) value += __shfl_down_sync(0xFFFFFFFFU, value, offset);
    return value;
}

/// The sum over a one-dimensional block of whole warps, in its first thread. Every thread must call it.
/// `partial` is shared memory for one value a warp; a second use of the same memory needs a barrier first.
template <class T>
__device__ T blockSum(T value, T* partial) {
    const unsigned lane = threadIdx.x % warpThreads;
    const unsigned warp = threadIdx.x / warpThreads;
    value = warpSum(value);
    if (lane == 0) partial[warp] = value;
    __syncthreads();
    return warp == 0 ? warpSum(lane < blockDim.x / warpThreads ? partial[lane] : T{}) : T{};
}

} // namespace skybeam
