#include "compute/asteroid/methods/lightcurves/convex_seed.h"

#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/moments.h"
#include "compute/core/constants.h"

namespace skybeam::asteroid {

Model seededWith(Model model, const ConvexSolution& solution) {
    constexpr int vertices = 642;
    requireNoLawByFacet(model);
    const double radiusKm =
        solution.resolved ? solution.resolved->diameterKm / 2 : Moments(surfaceOf(model)).radiusKm();
    model.components = {asVertices(componentOf(solution.mesh), vertices)};
    const double factor = radiusKm / Moments(surfaceOf(model)).radiusKm();
    stretch(model, {factor, factor, factor});
    model.spin = solution.spin;
    for (Param& angle : model.spin.anglesDeg) angle.state = State::Free;
    model.spin.degPerDay[2].state = State::Free;
    const PhaseFunction& phase = solution.phase;
    for (Law& law : model.opticalLaws) {
        if (law.kind != LawKind::Kaasalainen || law.variation != Variation::Uniform) continue;
        const std::array values{convexLambert / (4 + convexLambert), std::max(phase.amplitude, 0.0),
                                phase.widthRad / radPerDeg, std::min(phase.slopePerRad * radPerDeg, 0.0)};
        for (std::size_t k = 0; k < values.size(); ++k) law.values[k + 1].value = values[k];
    }
    return model;
}

void seedWith(Problem& problem, const ConvexSolution& solution) {
    problem.model = seededWith(problem.model, solution);
    for (std::size_t k = 0; DataSet& set : problem.observations.sets) {
        if (set.kind != SetKind::OpticalImage || !solution.resolved) continue;
        for (std::size_t f = 0; const Frame& fitted : solution.resolved->images.problem.observations.sets[k].frames) {
            set.frames[f].offsetPx = fitted.offsetPx;
            set.frames[f++].blurPx2 = fitted.blurPx2;
        }
        ++k;
    }
    problem.options.skyWidthKm = std::max(problem.options.skyWidthKm, 2.6 * surfaceOf(problem.model).radiusKm);
}

} // namespace skybeam::asteroid
