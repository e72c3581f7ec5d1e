#include "compute/asteroid/fit/pole_scan.h"

#include "compute/asteroid/fit/search.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/tools/coarsen.h"
#include "compute/asteroid/tools/reshape.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <atomic>

namespace skybeam::asteroid {
namespace {

constexpr double cellsPerRadius = 6;
constexpr int refinedCount = 5;

/// Fibonacci's spiral, as the first two Euler angles.
std::pair<double, double> poleAnglesDeg(int index, int count) {
    constexpr double goldenAngleDeg = 137.50776405;
    return {std::fmod(index * goldenAngleDeg, 360), std::acos(1 - (2 * index + 1.0) / count) / radPerDeg};
}

/// Sets the third Euler angle to the best of a whole turn.
void findPhase(Problem& problem, const Device& device, const JobContext& job) {
    constexpr int phases = 8;
    const double spanDeg = problem.model.components.size() == 1 ? 180 : 360;
    Evaluator evaluator(problem, makeRenderer(device, job));
    double& phaseDeg = problem.model.spin.anglesDeg[2].value;
    std::pair<double, double> best{std::numeric_limits<double>::infinity(), phaseDeg};
    for (int k = 0; k < phases; ++k, phaseDeg += spanDeg / phases)
        best = std::min(best, {evaluator.evaluate(problem).objective, phaseDeg});
    phaseDeg = best.second;
}

PoleTrial fitBriefly(const Problem& problem, int iterations, const Device& device, const JobContext& job) {
    Search search(problem, 0, device, job, {});
    fitLeastSquares(search, 1e-3, iterations);
    return {search.at(search.best()), search.bestObjective()};
}

} // namespace

std::vector<PoleTrial> scanPoles(const Problem& problem, const Device& device, const JobContext& job) {
    constexpr int count = scannedPoles;
    requireNoLawByFacet(problem.model);
    Problem start = coarsened(problem, Moments(surfaceOf(problem.model)).radiusKm() / cellsPerRadius);
    start.options.thetaSteps = 0;
    for (Component& component : start.model.components) {
        if (!component.isAnalytic()) component = asEllipsoid(component, false);
        component.thetaSteps = 12;
    }
    setFree(start, Group::Shape, true);
    setFree(start, Group::Phase, true);

    std::vector<PoleTrial> trials(count + 1);
    std::atomic<int> done = 0;
    const auto runEach = [&](int end, const std::function<PoleTrial(int)>& run) {
        parallelFor(end, device.isCuda() ? end : 1, [&](std::int64_t first, std::int64_t last) {
            for (auto i = static_cast<int>(first); i < last; ++i) {
                trials[i] = run(i);
                job.setProgress(++done, count + 1 + refinedCount);
            }
        });
        std::ranges::stable_sort(trials, {}, &PoleTrial::objective);
    };
    runEach(count + 1, [&](int i) {
        Problem trial = start;
        setFree(trial, Group::Pole, false);
        Params3& angles = trial.model.spin.anglesDeg;
        if (i > 0) std::tie(angles[0].value, angles[1].value) = poleAnglesDeg(i - 1, count);
        findPhase(trial, device, job);
        return fitBriefly(trial, 2, device, job);
    });
    runEach(std::min(count + 1, refinedCount), [&](int i) {
        Problem trial = trials[i].problem;
        setFree(trial, Group::Pole, true);
        return fitBriefly(trial, 10, device, job);
    });
    return trials;
}

Picture poleMap(const std::vector<PoleTrial>& trials) {
    Picture map{.pixels = Image<float>(180, 90),
                .x = {TEXT("Ecliptic longitude"), "°", 1, 2},
                .y = {TEXT("Ecliptic latitude"), "°", -89, 2},
                .valueLabel = TEXT("Objective")};
    std::vector<Vec3> poles(trials.size());
    std::ranges::transform(trials, poles.begin(), &PoleTrial::pole);
    for (int y = 0; y < map.pixels.height(); ++y) {
        for (int x = 0; x < map.pixels.width(); ++x) {
            const Vec3 here = poleToward(map.x.coordinate(x), map.y.coordinate(y));
            const auto nearest = std::ranges::max_element(poles, {}, [&](const Vec3& pole) { return dot(pole, here); });
            map.pixels.at(x, y) = static_cast<float>(std::min(trials[nearest - poles.begin()].objective, 1e30));
        }
    }
    return map;
}

} // namespace skybeam::asteroid
