#include "compute/fourier/fft.h"

#include "compute/core/error.h"

#include <cuda_runtime.h>
#include <cufft.h>
#include <dlfcn.h>

#include <string>

namespace skybeam::fourier {
namespace {

#ifdef __CUDACC__
/// cuFFT is loaded at its first use, so that the program starts on a machine without it. Those of CUDA 12 and 13 have
/// the same interface and bring their own runtime, so either will do.
void* findInCufft(const char* name) {
    static void* const library = [] {
        const std::string own = "libcufft.so." + std::to_string(CUFFT_VER_MAJOR);
        void* found = dlopen(own.c_str(), RTLD_NOW);
#ifdef SKYBEAM_CUDA_LIBRARIES
        if (!found) found = dlopen((SKYBEAM_CUDA_LIBRARIES "/" + own).c_str(), RTLD_NOW);
#endif
        for (const char* other : {"libcufft.so.11", "libcufft.so.12"})
            if (!found) found = dlopen(other, RTLD_NOW);
        return found;
    }();
    void* const function = library ? dlsym(library, name) : nullptr;
    if (!function) throw DeviceError("neither libcufft.so.11 nor libcufft.so.12 can be loaded; install cuFFT");
    return function;
}
#define CUFFT(function) reinterpret_cast<decltype(&function)>(findInCufft(#function))
#else
#define CUFFT(function) function // The harness's stand-in.
#endif

void check(cufftResult status, const char* what) {
    if (status == CUFFT_ALLOC_FAILED) throw DeviceError(std::string(what) + ": out of memory");
    if (status != CUFFT_SUCCESS) throw DeviceError(std::string(what) + ": cuFFT status " + std::to_string(status));
}

template <class T>
constexpr cufftType typeOf = std::is_same_v<T, float> ? CUFFT_C2C : CUFFT_Z2Z;

std::shared_ptr<cufftHandle> tiedTo(const CudaStream& stream, cufftHandle plan) {
    std::shared_ptr<cufftHandle> owner(
        new cufftHandle(plan), [destroy = CUFFT(cufftDestroy), stream](const cufftHandle* finished) {
            cudaStreamSynchronize(stream.handle()); // A stopped job's transform may still use the plan's work area.
            destroy(*finished);
            delete finished;
        });
    check(CUFFT(cufftSetStream)(plan, stream.handle()), "choosing an FFT's stream");
    return owner;
}

} // namespace

template <class T>
DeviceFft<T>::DeviceFft(const CudaStream& stream, int width, int height) {
    cufftHandle plan = 0;
    check(CUFFT(cufftPlan2d)(&plan, height, width, typeOf<T>), "planning an FFT");
    plan_ = tiedTo(stream, plan);
}

template <class T>
DeviceFft<T>::DeviceFft(const CudaStream& stream, Lines lines) {
    cufftHandle plan = 0;
    int* const length = &lines.length;
    check(CUFFT(cufftPlanMany)(&plan, 1, length, length, lines.along, lines.between, length, lines.along, lines.between,
                               typeOf<T>, lines.count),
          "planning an FFT");
    plan_ = tiedTo(stream, plan);
}

template <class T>
void DeviceFft<T>::run(DeviceSpan<T> pairs, Sign sign) const {
    const int direction = sign == Sign::Negative ? CUFFT_FORWARD : CUFFT_INVERSE;
    if constexpr (std::is_same_v<T, float>) {
        auto* const data = reinterpret_cast<cufftComplex*>(pairs.data);
        check(CUFFT(cufftExecC2C)(*plan_, data, data, direction), "running an FFT");
    } else {
        auto* const data = reinterpret_cast<cufftDoubleComplex*>(pairs.data);
        check(CUFFT(cufftExecZ2Z)(*plan_, data, data, direction), "running an FFT");
    }
}

template class DeviceFft<float>;
template class DeviceFft<double>;

} // namespace skybeam::fourier
