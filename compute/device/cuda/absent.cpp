#include "compute/device/launcher_checks.h"

namespace skybeam {

CudaInventory findCudaDevices() {
    return {.whyNone = TEXT("this build has no CUDA; set SKYBEAM_CUDA=1 and build again")};
}

std::shared_ptr<void> allocateOnDevice(std::size_t) {
    throwCudaAbsent();
}
CudaStream::CudaStream(const Device&) {
    throwCudaAbsent();
}
void CudaStream::synchronise() const {
    throwCudaAbsent();
}
void CudaStream::copyBytes(void*, const void*, std::size_t, Direction) const {
    throwCudaAbsent();
}
void CudaStream::setBytes(void*, int, std::size_t) const {
    throwCudaAbsent();
}
void drawNormals(const CudaStream&, const NormalDrawer&) {
    throwCudaAbsent();
}
double sumOnDevice(const CudaStream&, DeviceSpan<const double>) {
    throwCudaAbsent();
}

} // namespace skybeam
