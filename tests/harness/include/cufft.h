#pragma once

// Stands in for cuFFT's header of this name, with a plain transform of its own that shares nothing with FFTW.
// NOLINTBEGIN(readability-identifier-naming): the names are cuFFT's.

#include "tests/harness/harness.h"

#include <cuda_runtime.h>

#include <complex>
#include <map>
#include <numbers>
#include <vector>

enum cufftResult {
    CUFFT_SUCCESS = 0,
    CUFFT_INVALID_PLAN = 1,
    CUFFT_ALLOC_FAILED = 2,
    CUFFT_INVALID_VALUE = 4,
    CUFFT_SETUP_FAILED = 7
};
enum cufftType { CUFFT_C2C = 0x29, CUFFT_Z2Z = 0x69 };
inline constexpr int CUFFT_FORWARD = -1;
inline constexpr int CUFFT_INVERSE = 1;
using cufftHandle = int;
using cufftComplex = float2;
using cufftDoubleComplex = double2;

namespace skybeam::harness {

struct FftPlan {
    int rows;
    int columns;
    cufftType type;
    int along = 0; ///< With strides, only the rows are transformed.
    int between = 0;
    cudaStream_t stream = nullptr;
};
inline std::map<cufftHandle, FftPlan> fftPlans;
inline cufftHandle lastFftPlan = 0;

using FftValues = std::vector<std::complex<double>>;

/// Stockham's transform, one prime factor at a time. `roots` holds the roots of unity of the line's length.
[[gnu::no_sanitize("thread")]] inline void plainFft(FftValues& line, FftValues& spare, const FftValues& roots) {
    const std::size_t length = line.size();
    for (std::size_t done = 1, factor = 2; done < length; done *= factor) {
        while (length / done % factor != 0) ++factor;
        const std::size_t rest = length / done / factor;
        std::ranges::fill(spare, 0);
        for (std::size_t k = 0; k < done * factor; ++k) {
            for (std::size_t j = 0; j < factor; ++j) {
                const std::complex<double> root = roots[k * j * rest % length];
                const std::size_t from = (k % done * factor + j) * rest;
                for (std::size_t i = 0; i < rest; ++i) spare[k * rest + i] += root * line[from + i];
            }
        }
        line.swap(spare);
    }
}

template <class Pair>
void plainFftOfLines(Pair* data, std::size_t count, std::size_t length, std::size_t along, std::size_t between,
                     int sign) {
    FftValues roots(length);
    FftValues line(length);
    FftValues spare(length);
    for (std::size_t i = 0; i < length; ++i) roots[i] = std::polar(1.0, sign * 2 * std::numbers::pi * i / length);
    for (std::size_t index = 0; index < count; ++index) {
        Pair* const first = data + index * between;
        for (std::size_t i = 0; i < length; ++i) line[i] = {first[i * along].x, first[i * along].y};
        plainFft(line, spare, roots);
        for (std::size_t i = 0; i < length; ++i) {
            first[i * along].x = line[i].real();
            first[i * along].y = line[i].imag();
        }
    }
}

template <class Pair>
cufftResult runFft(cufftHandle handle, cufftType type, const Pair* input, Pair* output, int sign) {
    const DeviceAccess access;
    const auto found = fftPlans.find(handle);
    if (found == fftPlans.end() || found->second.type != type || !found->second.stream) {
        reportViolation("an FFT was run with a plan that is gone, of another type, or not tied to a stream");
        return CUFFT_INVALID_PLAN;
    }
    const std::size_t rows = found->second.rows;
    const std::size_t columns = found->second.columns;
    const bool isWhole = found->second.along == 0;
    const std::size_t along = isWhole ? 1 : found->second.along;
    const std::size_t between = isWhole ? columns : found->second.between;
    const std::size_t bytes = ((rows - 1) * between + (columns - 1) * along + 1) * sizeof(Pair);
    if (input != output || !isDeviceMemory(output, bytes)) {
        reportViolation("an FFT is not in place, or reaches outside device memory");
        return CUFFT_INVALID_VALUE;
    }
    const std::size_t onceForEachAxis = (isWhole ? 2 : 1) * rows * columns * sizeof(Pair);
    beginOperation(found->second.stream, {.kind = Step::Kind::Fft, .bytes = static_cast<double>(onceForEachAxis)});
    noteAccess(output, bytes, Access::Write);
    if (options().blockStride > 1) return CUFFT_SUCCESS;
    plainFftOfLines(output, rows, columns, along, between, sign);
    if (isWhole) plainFftOfLines(output, columns, rows, columns, 1, sign);
    return CUFFT_SUCCESS;
}

} // namespace skybeam::harness

inline cufftResult cufftPlan2d(cufftHandle* handle, int rows, int columns, cufftType type) {
    const skybeam::harness::DeviceAccess access;
    if (!skybeam::harness::options().hasFft) return CUFFT_SETUP_FAILED;
    *handle = ++skybeam::harness::lastFftPlan;
    skybeam::harness::fftPlans[*handle] = {rows, columns, type};
    return CUFFT_SUCCESS;
}
inline cufftResult cufftPlanMany(cufftHandle* handle, int rank, int* length, int* inputLength, int along, int between,
                                 int* outputLength, int outputAlong, int outputBetween, cufftType type, int count) {
    const skybeam::harness::DeviceAccess access;
    if (rank != 1 || !inputLength || !outputLength || along != outputAlong || between != outputBetween || count < 1)
        return CUFFT_INVALID_VALUE;
    if (const cufftResult result = cufftPlan2d(handle, count, *length, type)) return result;
    skybeam::harness::fftPlans[*handle] = {count, *length, type, along, between};
    return CUFFT_SUCCESS;
}
inline cufftResult cufftSetStream(cufftHandle handle, cudaStream_t stream) {
    const skybeam::harness::DeviceAccess access;
    skybeam::harness::fftPlans.at(handle).stream = stream;
    return CUFFT_SUCCESS;
}
inline cufftResult cufftDestroy(cufftHandle handle) {
    const skybeam::harness::DeviceAccess access;
    return skybeam::harness::fftPlans.erase(handle) == 1 ? CUFFT_SUCCESS : CUFFT_INVALID_PLAN;
}
inline cufftResult cufftExecC2C(cufftHandle handle, cufftComplex* input, cufftComplex* output, int direction) {
    return skybeam::harness::runFft(handle, CUFFT_C2C, input, output, direction);
}
inline cufftResult cufftExecZ2Z(cufftHandle handle, cufftDoubleComplex* input, cufftDoubleComplex* output,
                                int direction) {
    return skybeam::harness::runFft(handle, CUFFT_Z2Z, input, output, direction);
}

// NOLINTEND(readability-identifier-naming)
