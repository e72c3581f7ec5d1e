#include "compute/device/cuda/conveyor.h"
#include "compute/device/launcher_checks.h"
#include "compute/device/pixels.h"

namespace skybeam {

CudaInventory findCudaDevices() {
    return {.whyNone = TEXT("this build has no CUDA; set SKYBEAM_CUDA=1 and build again")};
}

double freeDeviceBytes(const Device&) {
    throwCudaAbsent();
}
bool stillWorks(const Device&) {
    return false;
}
CudaStream::CudaStream(const Device&) {
    throwCudaAbsent();
}
void CudaStream::synchronise() const {
    throwCudaAbsent();
}
void CudaStream::waitFor(const CudaStream&) const {
    throwCudaAbsent();
}
std::shared_ptr<void> CudaStream::allocate(std::size_t) const {
    throwCudaAbsent();
}
void CudaStream::downloadAll(const std::vector<Download>&) const {
    throwCudaAbsent();
}
void CudaStream::uploadBytes(void*, const void*, std::size_t) const {
    throwCudaAbsent();
}
void CudaStream::copyBytes(void*, const void*, std::size_t) const {
    throwCudaAbsent();
}
void CudaStream::setBytes(void*, int, std::size_t) const {
    throwCudaAbsent();
}
void Conveyor::uploadItems(const CudaStream&, void*, std::int64_t, std::int64_t, const Handler&) {
    throwCudaAbsent();
}
void Conveyor::downloadItems(const CudaStream&, const void*, std::int64_t, std::int64_t, const Handler&) {
    throwCudaAbsent();
}
void drawNormals(const CudaStream&, const NormalDrawer&) {
    throwCudaAbsent();
}
std::array<float, 4> rankedOnDevice(const CudaStream&, DeviceSpan<const float>, std::int64_t, double, double) {
    throwCudaAbsent();
}
double sumOnDevice(const CudaStream&, DeviceSpan<const double>) {
    throwCudaAbsent();
}

} // namespace skybeam
