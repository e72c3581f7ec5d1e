#include "viewers/interop/graphics_resource.h"

#include "compute/device/cuda/launch.cuh"

#include <cuda_gl_interop.h>

#include <algorithm>
#include <array>

namespace skybeam {

bool drivesCurrentContext(const Device& device) {
    std::array<int, 16> ordinals{};
    unsigned count = 0;
    if (cudaGLGetDevices(&count, ordinals.data(), ordinals.size(), cudaGLDeviceListAll) != cudaSuccess) {
        cudaGetLastError();
        return false;
    }
    return std::count(ordinals.begin(), ordinals.begin() + std::min<std::size_t>(count, ordinals.size()),
                      device.cudaOrdinal) > 0;
}

cudaGraphicsResource* registerTexture(unsigned texture) {
    cudaGraphicsResource* resource = nullptr;
    checkCuda(cudaGraphicsGLRegisterImage(&resource, texture, GL_TEXTURE_2D, cudaGraphicsRegisterFlagsWriteDiscard),
              "registering a texture");
    return resource;
}

void unregisterTexture(cudaGraphicsResource* resource) noexcept {
    if (cudaGraphicsUnregisterResource(resource) != cudaSuccess) cudaGetLastError();
}

void copyIntoTexture(const CudaStream& stream, cudaGraphicsResource* resource, DeviceSpan<const float> pixels,
                     int width) {
    checkCuda(cudaGraphicsMapResources(1, &resource, stream.handle()), "mapping a texture");
    cudaArray_t array = nullptr; // It may differ from one mapping to the next.
    cudaError_t copied = cudaGraphicsSubResourceGetMappedArray(&array, resource, 0, 0);
    const std::size_t rowBytes = width * sizeof(float);
    if (copied == cudaSuccess)
        copied = cudaMemcpy2DToArrayAsync(array, 0, 0, pixels.data, rowBytes, rowBytes, pixels.size / width,
                                          cudaMemcpyDeviceToDevice, stream.handle());
    const cudaError_t unmapped = cudaGraphicsUnmapResources(1, &resource, stream.handle());
    checkCuda(copied, "copying into a texture");
    checkCuda(unmapped, "unmapping a texture");
}

} // namespace skybeam
