#pragma once

#include "compute/device/cuda/runtime.h"

struct cudaGraphicsResource;

// CUDA's interop calls. The GL context that owns the texture must be current for each. Failures are DeviceErrors.
namespace skybeam {

/// Whether this GPU is behind the current GL context.
bool drivesCurrentContext(const Device& device);

/// The texture must be GL_TEXTURE_2D, and is to be overwritten whole each time that it is mapped.
cudaGraphicsResource* registerTexture(unsigned texture);
void unregisterTexture(cudaGraphicsResource* resource) noexcept;

/// Maps, copies on the device and unmaps, also after a failure. GL may draw when it returns.
void copyIntoTexture(const CudaStream& stream, cudaGraphicsResource* resource, DeviceSpan<const float> pixels,
                     int width);

} // namespace skybeam
