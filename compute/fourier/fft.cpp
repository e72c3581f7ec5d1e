#include "compute/fourier/fft.h"

#include "compute/core/error.h"
#include "compute/device/cpu.h"
#include "compute/fourier/buffer.h"

#include <fftw3.h>

#include <algorithm>
#include <mutex>

namespace skybeam::fourier {
namespace {

/// Only FFTW's execute functions are thread-safe.
std::mutex& plannerMutex() {
    static std::mutex mutex;
    return mutex;
}

// Measuring would cost more than most jobs take, and would make the rounding differ from run to run.
constexpr unsigned plannerFlags = FFTW_ESTIMATE | FFTW_PRESERVE_INPUT;

fftw_complex* asFftw(const std::complex<double>* values) {
    return reinterpret_cast<fftw_complex*>(const_cast<std::complex<double>*>(values));
}
fftwf_complex* asFftw(const std::complex<float>* values) {
    return reinterpret_cast<fftwf_complex*>(const_cast<std::complex<float>*>(values));
}

/// Transforms `count` lines of `length` values; `along` and `between` are the strides within and between lines.
template <class T>
void transformLines(std::complex<T>* data, int count, int length, std::int64_t along, std::int64_t between, Sign sign) {
    constexpr int batch = 8; // Neighbouring columns share cache lines.
    const Fft<T> fft(length, sign);
    const std::int64_t pitch = (length + 15) / 8 * 8;
    PerThread<Buffer<std::complex<T>>> scratch;
    parallelFor(count, batch, [&](std::int64_t first, std::int64_t end) {
        std::complex<T>* input = scratch.local(2 * batch * pitch).data();
        std::complex<T>* output = input + batch * pitch;
        for (int i = 0; i < length; ++i)
            for (auto line = first; line < end; ++line)
                input[(line - first) * pitch + i] = data[line * between + i * along];
        for (int line = 0; line < end - first; ++line) fft.run(input + line * pitch, output + line * pitch);
        for (int i = 0; i < length; ++i)
            for (auto line = first; line < end; ++line)
                data[line * between + i * along] = output[(line - first) * pitch + i];
    });
}

} // namespace

int goodFftSize(int atLeast, int step) {
    for (int multiple = std::max(1, (atLeast + step - 1) / step);; ++multiple) {
        int rest = multiple;
        for (const int prime : {2, 3, 5})
            while (rest % prime == 0) rest /= prime;
        if (rest == 1) return multiple * step;
    }
}

template <class T>
Fft<T>::Fft(int length, Sign sign) {
    const Buffer<std::complex<T>> input(length);
    const Buffer<std::complex<T>> output(length);
    const auto destroy = [](void* plan) {
        const std::scoped_lock lock(plannerMutex());
        if constexpr (std::is_same_v<T, float>)
            fftwf_destroy_plan(static_cast<fftwf_plan>(plan));
        else
            fftw_destroy_plan(static_cast<fftw_plan>(plan));
    };
    void* plan = nullptr;
    {
        const std::scoped_lock lock(plannerMutex());
        const int exponent = static_cast<int>(sign);
        if constexpr (std::is_same_v<T, float>)
            plan = fftwf_plan_dft_1d(length, asFftw(input.data()), asFftw(output.data()), exponent, plannerFlags);
        else
            plan = fftw_plan_dft_1d(length, asFftw(input.data()), asFftw(output.data()), exponent, plannerFlags);
    }
    require(plan != nullptr, "FFTW made no plan");
    plan_.reset(plan, destroy);
}

template <class T>
void Fft<T>::run(const std::complex<T>* input, std::complex<T>* output) const {
    if constexpr (std::is_same_v<T, float>)
        fftwf_execute_dft(static_cast<fftwf_plan>(plan_.get()), asFftw(input), asFftw(output));
    else
        fftw_execute_dft(static_cast<fftw_plan>(plan_.get()), asFftw(input), asFftw(output));
}

template <class T>
void transformImage(ImageSpan<std::complex<T>> image, Sign sign) {
    transformLines(image.data, image.height, image.width, 1, image.width, sign);
    transformLines(image.data, image.width, image.height, image.width, 1, sign);
}

template class Fft<float>;
template class Fft<double>;
template void transformImage(ImageSpan<std::complex<float>>, Sign);
template void transformImage(ImageSpan<std::complex<double>>, Sign);

} // namespace skybeam::fourier
