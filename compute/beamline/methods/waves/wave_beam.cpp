#include "compute/beamline/methods/waves/wave_beam.h"

#include <numeric>

namespace skybeam::beamline::coherence {
namespace {

constexpr double mostWork = 4e9;
constexpr double workPerTransfer = 100; ///< For each value.

/// Between the outermost places at which a profile has this share of its peak.
Range rangeAbove(const LineProfile& profile, double share) {
    const std::vector<double>& y = profile.sharesPerM;
    const int count = static_cast<int>(y.size());
    const double level = share * profile.peakPerM;
    const WaveGrid grid{profile.windowM, count};
    int first = 0;
    int last = count - 1;
    while (first < last && y[first] < level) ++first;
    while (last > first && y[last] < level) --last;
    const auto beyond = [&](int inside, int outside) {
        return outside < 0 || outside >= count || !(y[inside] > y[outside])
                   ? 0.5
                   : (y[inside] - level) / (y[inside] - y[outside]);
    };
    return {grid.placeM(first - beyond(first, first - 1)), grid.placeM(last + beyond(last, last + 1))};
}

} // namespace

double totalOf(const Projection& projection) {
    const std::vector<double> cells = projection.intensity();
    return std::accumulate(cells.begin(), cells.end(), 0.0);
}

WaveBeam::WaveBeam(const WaveProblem& problem, WavePlan wavePlan, const Effort& effort, const JobContext& job)
    : plan(std::move(wavePlan)), effort_(effort), wavelengthM_(problem.source.wavelengthM) {
    light = problem.source.light(plan.source, effort, job);
    for (const Station& station : plan.stations) {
        const auto refuse = [&] {
            return Unsampled(TEXT("%1: the two axes are mixed so much here that the light's modes do not fit; narrow "
                                  "the beam before it"),
                             describe(problem.setup.elements[station.element], station.element));
        };
        for (const int i : {0, 1}) {
            if (!station.legs[i]) continue;
            const double values =
                1.0 * std::ssize(light.branches) * light.branches[0].along[i].height() * station.legs[i]->to.count;
            if (light.branches.size() > 1 && values > 8e6) throw refuse();
            light.transfer(i, Transfer(*station.legs[i], wavelengthM_), job);
            work += workPerTransfer * values;
        }
        if (station.mask.empty()) continue;
        if (light.branches.size() > 1 && light.work() > mostWork) throw refuse();
        light.compress(effort.lostShare() / 2, job);
        if (!light.applyMask(station.mask, 0.008 / (1 << effort.level), job) || light.work() > mostWork) throw refuse();
        work += 2 * light.work();
    }
    light.compress(effort.lostShare() / 4, job);
    for (const int i : {0, 1}) projections[i] = light.projection(i, job);
    flux = totalOf(projections[0]);
    if (!(flux * plan.transmission > 0))
        throw InputError(TEXT("no light of the source reaches the end; check the apertures"));
    for (const int i : {0, 1}) {
        const Range litM = rangeAbove(profile(i, plan.end[i].extent.all.placesM(), 128, 0, job), 0.004);
        end[i] = profile(i, litM.widened(0.1 * litM.width()), 512, 0, job);
        work += workPerTransfer * projections[i].rows.height() * static_cast<double>(end[i].sharesPerM.size());
    }
}

Transfer WaveBeam::transferTo(int axis, const WaveGrid& grid, double furtherM) const {
    const Course course = plan.end[axis].moved(Abcd::drift(furtherM));
    return {{.from = course.grid,
             .way = course.way,
             .to = grid,
             .fadedCycles = std::max(course.fadedCycles, effort_.edgeCycles() + course.grid.count / 12.0)},
            wavelengthM_};
}

int WaveBeam::pointsAcross(int axis, const Range& windowM, double furtherM) const {
    const Patch patch = plan.end[axis].extent.all.moved(Abcd::drift(furtherM)).clipped(windowM);
    if (patch.isEmpty()) return 1;
    const double points = 2 * windowM.width() * patch.slopesRad(patch.bestFront()).width() / wavelengthM_;
    return static_cast<int>(std::clamp(points, 1.0, 1e7 / std::max(projections[axis].rows.height(), 500)));
}

LineProfile WaveBeam::profile(int axis, const Range& windowM, int points, double furtherM,
                              const JobContext& job) const {
    const WaveGrid grid{windowM, points * ((pointsAcross(axis, windowM, furtherM) + points - 1) / points)};
    LineProfile result{windowM, projections[axis].after(transferTo(axis, grid, furtherM), job).intensity()};
    for (double& share : result.sharesPerM) share *= plan.transmission / grid.stepM();
    const auto peak = std::ranges::max_element(result.sharesPerM);
    result.peakPerM = *peak;
    result.peakAtM = grid.placeM(static_cast<double>(peak - result.sharesPerM.begin()));
    result.fwhmM = rangeAbove(result, 0.5).width();
    return result;
}

Image<double> WaveBeam::picture(const Box& windowsM, const PerAxis<int>& pixels, bool averages,
                                const JobContext& job) const {
    PerAxis<int> cells{1, 1};
    for (int i = 0; i < 2 && averages; ++i)
        cells[i] = std::clamp((pointsAcross(i, windowsM[i]) + pixels[i] / 2) / pixels[i], 1,
                              light.branches.size() > 1 ? 4 : 64);
    Image<double> result = light.picture(
        {transferTo(0, {windowsM[0], pixels[0] * cells[0]}), transferTo(1, {windowsM[1], pixels[1] * cells[1]})}, cells,
        job);
    const double perM2 = plan.transmission * pixels[0] * pixels[1] / (windowsM[0].width() * windowsM[1].width());
    for (double& value : result) value *= perM2;
    return result;
}

} // namespace skybeam::beamline::coherence
