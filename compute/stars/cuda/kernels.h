#pragma once

#include "compute/device/cuda/runtime.h"
#include "compute/stars/render/readout.h"
#include "compute/stars/render/spot.h"
#include "compute/stars/render/stamps.h"

// Each function queues work on the stream. Spots must lie within half a million pixels of the frame.
namespace skybeam::stars {

struct DeviceImage {
    DeviceSpan<float> pixels;
    int width = 0;
    int height = 0;
};

/// A stamp table in texture memory.
struct StampTexture {
    std::shared_ptr<void> owner;
    unsigned long long object = 0;
    int sidePx = 0;
    int phases = 0;
    bool isCubic = false;
    bool isSeparable = false;
};
StampTexture bindTexture(const CudaStream& stream, const StampTable& table);

/// For the circular Gaussian, and for every other shape.
void spreadStarCentric(const CudaStream& stream, DeviceSpan<const Spot> spots, const Psf& psf, DeviceImage image);
void spreadStarCentric(const CudaStream& stream, DeviceSpan<const Spot> spots, const PsfKernel& psf,
                       DeviceSpan<const float> samples, DeviceImage image);
void spreadAdaptive(const CudaStream& stream, DeviceSpan<const Spot> spots, const StampTexture& texture,
                    DeviceImage image);
void addDeposits(const CudaStream& stream, DeviceSpan<const Deposit> deposits, DeviceImage image);
void readOut(const CudaStream& stream, const Readout& readout, DeviceImage image);

} // namespace skybeam::stars
