#include "compute/fourier/engine.h"
#include "compute/fourier/fft.h"

namespace skybeam::fourier {

template <class T>
DeviceFft<T>::DeviceFft(const CudaStream&, int, int) {
    throwCudaAbsent();
}
template <class T>
DeviceFft<T>::DeviceFft(const CudaStream&, Lines) {
    throwCudaAbsent();
}
template <class T>
void DeviceFft<T>::run(DeviceSpan<T>, Sign) const {
    throwCudaAbsent();
}
template class DeviceFft<float>;
template class DeviceFft<double>;

std::unique_ptr<Engine> makeCudaEngine(const Plan&, Span<const Point>, const Device&, const JobContext&) {
    throwCudaAbsent();
}

} // namespace skybeam::fourier
