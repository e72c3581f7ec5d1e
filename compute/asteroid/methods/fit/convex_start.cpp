#include "compute/asteroid/methods/fit/convex_start.h"

#include "compute/asteroid/formats/spin_files.h"
#include "compute/asteroid/methods/lightcurves/convex_seed.h"
#include "compute/asteroid/methods/tools/coarsen.h"
#include "compute/asteroid/model/moments.h"

namespace skybeam::asteroid {

ConvexStart convexStartFor(const Problem& problem, const ScanParams& scan, const JobContext& job) {
    constexpr std::size_t fewestPoints = 150;
    constexpr double shadowsRad = 50 * radPerDeg; // Hollows show in lightcurves only through their shadows.
    constexpr double hollowsCells = 20;           // An image shows them if the body spans so many pixels.
    constexpr std::size_t mostStarts = 4;
    const auto& sets = problem.observations.sets;
    const Spin& spin = problem.model.spin;
    const auto isPlainLight = [](const DataSet& set) {
        return !set.isRadar() && valuesOf(set.angleOffsetsDeg) == Vec3();
    };
    if (!std::ranges::all_of(sets, isPlainLight) || problem.model.components.size() > 1 || !isPlainSpin(spin) ||
        spin.degPerDay2[2].value != 0)
        return {};
    const LightRuns runs = lightRunsOf(problem.observations);
    if (runs.empty()) return {};
    const ConvexData data(runs);
    if (data.points.size() < fewestPoints + runs.size() || data.geometryCount() < 3) return {};
    SearchParams search{scan.periodFromH, scan.periodToH};
    if (scan.periodToH == 0 && scan.periodFromH == 0) {
        // A free period is a guess that is good to a few per cent.
        search.holdsPeriod = !spin.degPerDay[2].isFree();
        search.fromH = spin.periodH() * (search.holdsPeriod ? 1 - 1e-14 : 0.97);
        search.toH = spin.periodH() * (search.holdsPeriod ? 1 + 1e-14 : 1.03);
    }
    const auto isInvertedLaw = [&](const DataSet& set) {
        const Law& law = problem.model.opticalLaws[set.law];
        return (!set.isLightcurve() || set.curve.calfact.isFree()) && law.kind == LawKind::Kaasalainen &&
               law.variation == Variation::Uniform;
    };
    ConvexStart convex{.isEnough =
                           std::ranges::all_of(sets, isInvertedLaw) &&
                           std::ranges::max(data.points, {}, &ConvexData::Point::phaseRad).phaseRad < shadowsRad};
    for (const ConvexSolution& solution : invertLightcurves(runs, search, job, problem.observations).solutions) {
        if (convex.starts.size() == mostStarts) break;
        Problem& start = convex.starts.emplace_back(problem);
        seedWith(start, solution);
        if (search.holdsPeriod) start.model.spin.degPerDay = spin.degPerDay;
        convex.possibleCount += solution.isRival;
    }
    const double diameterKm = 2 * Moments(surfaceOf(convex.starts.front().model)).radiusKm();
    if (const auto cellKm = finestCellKm(problem); cellKm && diameterKm > hollowsCells * *cellKm)
        convex.isEnough = false;
    return convex;
}

} // namespace skybeam::asteroid
