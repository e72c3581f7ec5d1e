#include "compute/asteroid/methods/fit/fit.h"

#include "compute/asteroid/methods/fit/search.h"
#include "compute/asteroid/methods/tools/coarsen.h"
#include "compute/asteroid/model/moments.h"
#include "compute/numerics/line_search.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

/// Among harmonic coefficients and vertices, adjoint derivatives pay from the first count on. Up to the second,
/// differences are affordable too, and they see past the ripples that a coarse sky grid leaves in the objective.
constexpr int fewestForAdjoints = 16;
constexpr int mostForDifferences = 100;
constexpr double finalTolerance = 1e-4;

/// Line searches need no derivatives, and so find the dips that the jumps of single sky pixels leave.
void polish(Search& search, bool withSurface) {
    for (std::size_t i = 0; i < search.parameters().size(); ++i) {
        if (!withSurface && search.parameters()[i].component >= 0) continue;
        Point point = search.best();
        const auto objective = [&](double value) {
            point[i] = value;
            return search.objective(point);
        };
        numerics::minimiseAlongLine(objective, {point[i], search.bestObjective()}, search.steps()[i], 0,
                                    0.02 * search.steps()[i]);
        search.report();
    }
}

/// Summed echoes and a coarse mesh bring an ellipsoid most of the way for a tenth of the cost, and hide the glints that
/// slow a fit. The search keeps that point only if it is also better on the real data. Smaller frames gain little, and
/// a lightcurve on so coarse a grid can lead into a worse minimum.
void approachCoarsely(Search& search, const Device& device, const JobContext& job) {
    constexpr int thetaSteps = 14;
    constexpr double cellsPerRadius = 6;
    constexpr double leastRowsPerCell = 8;
    const Problem& problem = search.at(search.best());
    const auto isByFacet = [](const Law& law) { return law.variation == Variation::PerFacet; };
    if (!std::ranges::all_of(problem.model.components, &Component::isAnalytic) ||
        std::ranges::any_of(problem.model.radarLaws, isByFacet) ||
        std::ranges::any_of(problem.model.opticalLaws, isByFacet) ||
        !std::ranges::all_of(problem.observations.sets, &DataSet::isRadar) ||
        placesOf(problem.observations, SetKind::DelayDoppler).empty() || problem.options.gamma != 1)
        return;

    const double radiusKm = Moments(surfaceOf(problem.model, thetaSteps)).radiusKm();
    if (radiusKm / cellsPerRadius < leastRowsPerCell * resolutionKm(problem)) return;
    Problem standIn = coarsened(problem, radiusKm / cellsPerRadius);
    standIn.options.thetaSteps = thetaSteps;
    Search coarse(std::move(standIn), 0, device, job, {});
    fitLeastSquares(coarse, 3e-3, 12);
    search.evaluate(coarse.best());
    search.report();
}

} // namespace

void fitAllTogether(Search& search, double tolerance) {
    constexpr int mostRounds = 10;
    const auto isOfSurface = [](const Parameter& parameter) { return parameter.component >= 0; };
    const auto surfaceCount = std::ranges::count_if(search.parameters(), isOfSurface);
    for (int round = 0; round < mostRounds; ++round) {
        if (surfaceCount >= fewestForAdjoints) fitQuasiNewton(search, tolerance);
        if (surfaceCount <= mostForDifferences)
            fitLeastSquares(search, surfaceCount >= fewestForAdjoints ? 10 * tolerance : tolerance);
        const double before = search.bestObjective();
        polish(search, surfaceCount <= mostForDifferences);
        if (!(before - search.bestObjective() > 10 * tolerance * before)) return;
    }
}

Result fit(const Problem& problem, const FitParams& params, const Device& device, JobContext& job,
           const Publish<Result>& publish) {
    Search search(problem, params.until, device, job, publish,
                  params.method == Method::Sequential ? Search::Moves::One : Search::Moves::Many);
    if (search.parameters().empty())
        throw InputError(TEXT("no parameter is free; mark some with f in the mod or obs file"));
    if (!std::isfinite(search.bestObjective()))
        throw InputError(TEXT("the starting model has no finite objective; check its size and its scattering laws"));
    const SequentialOptions& options = problem.options.sequential;
    if (params.method == Method::Auto && (options.firstParameter > 0 || options.maxIterations > 0))
        job.warn(
            TEXT("first_fitpar and term_maxiter govern only the sequential method; the automatic one moves every free "
                 "parameter until it converges"));
    Outcome outcome = Outcome::Converged;
    try {
        if (search.useCheckpoints(params.checkpoints.folder, params.method == Method::Sequential ? "sequential" : ""))
            job.warn({TEXT("this fit was cut off before, and goes on from its checkpoint at the objective %1"),
                      search.bestObjective()});
        if (params.method == Method::Sequential) {
            outcome = fitSequentially(search, job);
        } else {
            approachCoarsely(search, device, job);
            fitAllTogether(search, finalTolerance);
        }
    } catch (const Search::TargetReached&) {
        outcome = Outcome::ReachedTarget;
    } catch (const Cancelled&) {
        outcome = Outcome::Stopped;
    }
    params.checkpoints.outlast(outcome) ? search.saveCheckpoint() : search.removeCheckpoint();
    Result result = search.finish(outcome);
    warnOfFlags(result.evaluation.flags, job);
    return result;
}

} // namespace skybeam::asteroid
