#include "compute/beamline/kernels/program.h"

#include <algorithm>
#include <optional>

namespace skybeam::beamline {
namespace {

/// Rays that fly on through the same medium need not stop at an image plane. SHADOW3's paths depend on the stop, and
/// so does the side that a ray meets of a conic that misses its pole.
bool isPassedThrough(const std::vector<Step>& steps, std::size_t drift) {
    const auto next =
        std::find_if(steps.begin() + static_cast<std::ptrdiff_t>(drift) + 1, steps.end(), [](const Step& step) {
            return step.kind != Step::Kind::Transform && step.kind != Step::Kind::Screen;
        });
    return !steps[drift].shadow3Compatible && next != steps.end() && next->kind != Step::Kind::ThinLens &&
           (next->kind != Step::Kind::Surface || next->surface.shape.conic[9] == 0) &&
           steps[drift].medium.isSameAs(next->kind == Step::Kind::Surface ? next->surface.before : next->medium);
}

} // namespace

bool Program::passesKnownFlux() const {
    return std::ranges::all_of(stages, &Stage::hasEfficiency);
}

ProgramView Program::view() const {
    return {emission, given ? Span<const Ray>(*given) : Span<const Ray>(), fusedSteps, pool.data()};
}

ProgramView Program::sourceView() const {
    ProgramView result = view();
    result.steps = {};
    return result;
}

ProgramView sampledAtRandom(ProgramView view) {
    Emission& e = view.emission;
    for (Law* law : {&e.x, &e.y, &e.z, &e.vx, &e.vz})
        if (law->gridPoints > 1) law->gridPoints = 0;
    return view;
}

std::vector<Step> fuseSteps(const std::vector<Step>& steps) {
    std::vector<Step> fused;
    std::optional<Frame> owed; // The changes of frame that the rays have not yet made.
    for (std::size_t i = 0; i < steps.size(); ++i) {
        Step step = steps[i];
        const bool hasFrame = step.kind != Step::Kind::Surface && step.kind != Step::Kind::ThinLens;
        if (owed && hasFrame) step.frame = owed->then(step.frame);
        if (step.kind == Step::Kind::Transform || (step.kind == Step::Kind::Drift && isPassedThrough(steps, i))) {
            owed = step.frame;
            continue;
        }
        if (owed && !hasFrame) fused.push_back({.frame = *owed});
        if (step.kind != Step::Kind::Screen) owed.reset();
        fused.push_back(step);
    }
    if (owed) fused.push_back({.frame = *owed});
    return fused;
}

} // namespace skybeam::beamline
