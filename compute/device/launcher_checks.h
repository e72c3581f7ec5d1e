#pragma once

#include "compute/core/random-inl.h"
#include "compute/device/cuda/runtime.h"

// The kernels behind `launcherChecks`.
namespace skybeam {

struct NormalDrawer {
    Span<double> values;

    HOST_DEVICE void operator()(std::int64_t i) const {
        const auto bits = lanes::scalar::randomBits(1, i, 0);
        double unused = 0;
        lanes::scalar::normalPair(bits.a, bits.b, values[i], unused);
    }
};

void drawNormals(const CudaStream& stream, const NormalDrawer& drawer);
double sumOnDevice(const CudaStream& stream, DeviceSpan<const double> values);

} // namespace skybeam
