#include "compute/radio/kernels/device_clean.h"
#include "compute/radio/kernels/exact.h"
#include "compute/radio/kernels/tiled.h"
#include "compute/radio/kernels/uv_sums.h"

namespace skybeam::radio {

Image<double> exactImageOnCuda(Span<const Term>, const fourier::Field&, const Device&, const JobContext&) {
    throwCudaAbsent();
}

Image<Cell> projectOnCuda(const TiledWork&, Span<const Cell>, const Device&, const JobContext&) {
    throwCudaAbsent();
}

std::unique_ptr<DeviceClean> makeDeviceClean(const Pixels&, const Image<std::uint8_t>&,
                                             const std::vector<std::int64_t>&) {
    throwCudaAbsent();
}

std::unique_ptr<UvAccumulator> makeCudaUvAccumulator(const UvGeometry&, const Device&) {
    throwCudaAbsent();
}

} // namespace skybeam::radio
