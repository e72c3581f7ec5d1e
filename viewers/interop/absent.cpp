#include "viewers/interop/graphics_resource.h"

namespace skybeam {

bool drivesCurrentContext(const Device&) {
    return false;
}
cudaGraphicsResource* registerTexture(unsigned) {
    throwCudaAbsent();
}
void unregisterTexture(cudaGraphicsResource*) noexcept {}
void copyIntoTexture(const CudaStream&, cudaGraphicsResource*, DeviceSpan<const float>, int) {
    throwCudaAbsent();
}

} // namespace skybeam
