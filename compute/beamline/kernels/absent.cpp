#include "compute/beamline/kernels/field_sum.h"
#include "compute/beamline/kernels/tracer.h"

namespace skybeam::beamline {

std::unique_ptr<Tracer> makeCudaTracer(const ProgramView&, Span<const double>, const Device&) {
    throwCudaAbsent();
}

std::unique_ptr<DeviceField> makeDeviceField(const Detector&, const Device&) {
    throwCudaAbsent();
}

} // namespace skybeam::beamline
