#include "compute/beamline/trace/tracer.h"

#include "compute/beamline/trace/one_ray.h"

#include <bit>

namespace skybeam::beamline {

std::unique_ptr<Tracer> makeTracer(const Program& program, const Device& device) {
    return device.isCuda() ? makeCudaTracer(program, device) : makeCpuTracer(program);
}

void advance(const Program& program, Span<const Step> steps, Span<Ray> rays) {
    traceOnCpu({.given = rays, .steps = steps, .pool = program.pool.data()}, 0, rays);
}

bool isAccepted(const AcceptanceWindow& window, const Ray& ray) {
    return scalar::passes(window, std::bit_cast<scalar::Rays>(ray));
}

Ray tracePlainly(const ProgramView& view, std::int64_t index) {
    return std::bit_cast<Ray>(traceOne(view, index));
}

} // namespace skybeam::beamline
