#include "compute/stars/kernels/cuda/centroids.h"
#include "compute/stars/kernels/cuda/crowd.h"

namespace skybeam::stars {

std::vector<CentroidOffset> centroidsOnCuda(const Pixels&, const std::vector<CentroidWindow>&, bool) {
    throwCudaAbsent();
}
StampTexture bindTexture(const CudaStream&, const StampTable&) {
    throwCudaAbsent();
}
void spreadStarCentric(const CudaStream&, DeviceSpan<const Spot>, const Psf&, DeviceImage) {
    throwCudaAbsent();
}
void spreadStarCentric(const CudaStream&, DeviceSpan<const Spot>, const PsfKernel&, DeviceSpan<const float>,
                       DeviceImage) {
    throwCudaAbsent();
}
void spreadAdaptive(const CudaStream&, DeviceSpan<const Spot>, const StampTexture&, DeviceImage) {
    throwCudaAbsent();
}
void placeSpots(const CudaStream&, DeviceSpan<const Spot>, const Crowd&) {
    throwCudaAbsent();
}
void projectStars(const CudaStream&, DeviceSpan<const DeviceStar>, DeviceSpan<const StarPiece>, const SteadySky&,
                  const Crowd&, DeviceSpan<GroupSummary>) {
    throwCudaAbsent();
}
void spreadCrowd(const CudaStream&, const Crowd&, const AxisShares&, DeviceSpan<const float>, DeviceImage) {
    throwCudaAbsent();
}
void addDeposits(const CudaStream&, DeviceSpan<const Deposit>, DeviceImage) {
    throwCudaAbsent();
}
void readOut(const CudaStream&, const std::optional<Readout>&, DeviceImage, DeviceSpan<float>) {
    throwCudaAbsent();
}

} // namespace skybeam::stars
