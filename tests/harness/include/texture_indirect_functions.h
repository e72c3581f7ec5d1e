#pragma once

// Stands in for CUDA's texture objects: pitched two-dimensional floats, clamped and filtered linearly.
// NOLINTBEGIN(readability-identifier-naming): the names are CUDA's.

#include <cuda_runtime.h>

#include <map>

using cudaTextureObject_t = unsigned long long;
enum cudaResourceType { cudaResourceTypePitch2D = 3 };
enum cudaChannelFormatKind { cudaChannelFormatKindSigned = 0, cudaChannelFormatKindFloat = 2 };
enum cudaTextureAddressMode { cudaAddressModeWrap = 0, cudaAddressModeClamp = 1 };
enum cudaTextureFilterMode { cudaFilterModePoint = 0, cudaFilterModeLinear = 1 };

struct cudaChannelFormatDesc {
    int x, y, z, w;
    cudaChannelFormatKind f;
};
struct cudaResourceDesc {
    int resType;
    struct {
        struct {
            void* devPtr;
            cudaChannelFormatDesc desc;
            std::size_t width, height, pitchInBytes;
        } pitch2D;
    } res;
};
struct cudaTextureDesc {
    cudaTextureAddressMode addressMode[3];
    cudaTextureFilterMode filterMode;
};

namespace skybeam::harness {
inline std::map<cudaTextureObject_t, cudaResourceDesc> textures;
}

inline cudaError_t cudaCreateTextureObject(cudaTextureObject_t* object, const cudaResourceDesc* resource,
                                           const cudaTextureDesc* sampling, const void* /*view*/) {
    const auto& plane = resource->res.pitch2D;
    const bool isModelled = resource->resType == cudaResourceTypePitch2D && plane.desc.x == 32 && plane.desc.y == 0 &&
                            sampling->filterMode == cudaFilterModeLinear &&
                            sampling->addressMode[0] == cudaAddressModeClamp &&
                            sampling->addressMode[1] == cudaAddressModeClamp;
    const bool isLegal = plane.pitchInBytes % 32 == 0 && plane.width * sizeof(float) <= plane.pitchInBytes &&
                         std::max(plane.width, plane.height) <= 65000 &&
                         !skybeam::harness::holdsHostPointer(plane.devPtr);
    if (!isModelled || !isLegal) return cudaErrorInvalidValue;
    static cudaTextureObject_t last = 0;
    *object = ++last;
    skybeam::harness::textures[*object] = *resource;
    return cudaSuccess;
}

inline cudaError_t cudaDestroyTextureObject(cudaTextureObject_t object) {
    return skybeam::harness::textures.erase(object) == 1 ? cudaSuccess : cudaErrorInvalidValue;
}

/// As on a GPU, the weights of the interpolation have eight bits of fraction.
template <std::same_as<float> T>
T tex2D(cudaTextureObject_t object, float x, float y) {
    const auto& plane = skybeam::harness::textures.at(object).res.pitch2D;
    const auto texel = [&](float column, float row) {
        const auto clamped = [](float index, std::size_t size) {
            return static_cast<std::size_t>(std::clamp(index, 0.0F, static_cast<float>(size - 1)));
        };
        return static_cast<const float*>(plane.devPtr)[clamped(row, plane.height) * plane.pitchInBytes / sizeof(float) +
                                                       clamped(column, plane.width)];
    };
    const float left = std::floor(x - 0.5F);
    const float top = std::floor(y - 0.5F);
    const float right = std::round((x - 0.5F - left) * 256) / 256;
    const float lower = std::round((y - 0.5F - top) * 256) / 256;
    return std::lerp(std::lerp(texel(left, top), texel(left + 1, top), right),
                     std::lerp(texel(left, top + 1), texel(left + 1, top + 1), right), lower);
}

// NOLINTEND(readability-identifier-naming)
