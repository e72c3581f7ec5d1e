#include "compute/asteroid/render/renderer.h"
#include "compute/device/cuda/runtime.h"

namespace skybeam::asteroid {

std::unique_ptr<Renderer> makeCudaRenderer(const Device&, const JobContext&) {
    throwCudaAbsent();
}

} // namespace skybeam::asteroid
