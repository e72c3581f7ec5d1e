#include "compute/beamline/kernels/tracer.h"

#include "compute/beamline/kernels/one_ray.h"
#include "compute/beamline/kernels/tally-inl.h"
#include "compute/device/work.h"

#include <bit>

namespace skybeam::beamline {

std::unique_ptr<Tracer> makeTracer(const Program& program, const Device& offered, std::int64_t talliedRays,
                                   const TallyPlan& plan) {
    // Counted in the PTX: 1,820 instructions in double precision for a ray of the KB example, 27,000 through 40 lenses.
    // As offsets, the harness counts about half as many.
    const double instructions = static_cast<double>(talliedRays) * (plan.inSingle || plan.inDouble ? 0.5 : 1) *
                                (700 + 340.0 * static_cast<double>(program.fusedSteps.size()));
    const auto givenBytes = static_cast<double>(program.given ? program.given->size() * sizeof(Ray) : 0);
    const Cost cost = plan.inSingle
                          ? Cost{instructions / 4e10, 12.0 * static_cast<double>(talliedRays), 3 * instructions}
                          : Cost{instructions / 2e10, instructions, 3 * instructions, givenBytes};
    const Device device =
        deviceFor(offered, {{"beamline.elements", "beamline.sources", "beamline.histogram"}, cost, givenBytes});
    return device.isCuda() ? makeCudaTracer(program.view(), program.pool, device) : makeCpuTracer(program);
}

void advance(const Program& program, Span<const Step> steps, Span<Ray> rays) {
    traceOnCpu({.given = rays, .steps = steps, .pool = program.pool.data()}, 0, rays);
}

double valueOf(const Ray& ray, Column column) {
    return scalar::columnOf(std::bit_cast<scalar::Rays>(ray), column);
}

bool isSelected(const Ray& ray, Selection selection) {
    return scalar::isSelected(std::bit_cast<scalar::Rays>(ray), selection);
}

bool isAccepted(const AcceptanceWindow& window, const Ray& ray) {
    return scalar::passes(window, std::bit_cast<scalar::Rays>(ray));
}

Ray tracePlainly(const ProgramView& view, std::int64_t index) {
    return std::bit_cast<Ray>(traceOne(view, index));
}

} // namespace skybeam::beamline
