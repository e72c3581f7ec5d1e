#pragma once

#include "compute/core/image.h"
#include "compute/device/cuda/runtime.h"

#include <complex>
#include <memory>

// Fast Fourier transforms, without normalisation. T is float or double.
namespace skybeam::fourier {

/// The sign of the exponent.
enum class Sign { Negative = -1, Positive = 1 };

/// The smallest multiple of `step` from `atLeast` up that has no prime factor above 5. `step` must have none itself.
int goodFftSize(int atLeast, int step = 2);

/// A one-dimensional transform on the CPU. Any thread may make one, and several may run the same one at once.
template <class T>
class Fft {
public:
    Fft(int length, Sign sign);

    /// Both arrays are aligned to 64 bytes, as a Buffer is, and do not overlap. The input is left as it was.
    void run(const std::complex<T>* input, std::complex<T>* output) const;

private:
    std::shared_ptr<void> plan_;
};

/// Transforms an image in place, on all threads.
template <class T>
void transformImage(ImageSpan<std::complex<T>> image, Sign sign);

/// Lines of one length within an array of complex numbers.
struct Lines {
    int count = 0;
    int length = 0;
    int along = 1; ///< The strides within and between lines.
    int between = 0;
};

/// A transform on a GPU, through cuFFT, of a whole image or of each of some lines. A missing library is a DeviceError.
template <class T>
class DeviceFft {
public:
    DeviceFft(const CudaStream& stream, int width, int height);
    DeviceFft(const CudaStream& stream, Lines lines);

    /// Queues a transform in place, of (real, imaginary) pairs.
    void run(DeviceSpan<T> pairs, Sign sign) const;

private:
    std::shared_ptr<int> plan_;
};

} // namespace skybeam::fourier
