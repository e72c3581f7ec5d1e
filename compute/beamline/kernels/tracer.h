#pragma once

#include "compute/beamline/kernels/program.h"
#include "compute/beamline/kernels/tracer_interface.h"

namespace skybeam::beamline {

/// Takes the quickest tracer that agrees with the general one on a sample of the rays.
TallyPlan planTally(const Program& program, const Binning& binning, Precision precision);

/// A GPU pays only for rays that stay on it, so `auto` goes by the number that are to be tallied, and by their plan.
std::unique_ptr<Tracer> makeTracer(const Program& program, const Device& offered, std::int64_t talliedRays = 0,
                                   const TallyPlan& plan = {});
std::unique_ptr<Tracer> makeCpuTracer(const Program& program);

/// Emits and traces on the CPU's threads and vectors. `result` may be the view's given rays.
void traceOnCpu(const ProgramView& view, std::int64_t first, Span<Ray> result);
/// Takes rays through these steps of the program.
void advance(const Program& program, Span<const Step> steps, Span<Ray> rays);
/// In metres, radians or eV.
double valueOf(const Ray& ray, Column column);
bool isSelected(const Ray& ray, Selection selection);
bool isAccepted(const AcceptanceWindow& window, const Ray& ray);

/// One ray at a time, in plain double precision: the reference for the other paths.
Ray tracePlainly(const ProgramView& view, std::int64_t index);

} // namespace skybeam::beamline
