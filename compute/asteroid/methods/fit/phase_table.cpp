#include "compute/asteroid/methods/fit/phase_table.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

bool looksTheSameAfterHalfATurn(const Model& model) {
    const Component& first = model.components.front();
    return model.components.size() == 1 && first.kind == ComponentKind::Ellipsoid && first.offsetKm[0].value == 0 &&
           first.offsetKm[1].value == 0 && first.rotationDeg[1].value == 0;
}

} // namespace

PhaseTable::PhaseTable(Problem problem, Evaluator& evaluator)
    : degPerDay_(problem.model.spin.degPerDay[2].value),
      spanDeg_(looksTheSameAfterHalfATurn(problem.model) ? 180 : 360) {
    const int phases = static_cast<int>(spanDeg_ / 15);
    const double epochJd = problem.model.spin.epoch.jd();
    const auto& lines = evaluator.scenes().sightlines();
    const auto& sets = problem.observations.sets;
    for (std::size_t s = 0; s < sets.size(); ++s) {
        const SetPlan& plan = evaluator.scenes().plans()[s];
        const int views = sets[s].isLightcurve() ? plan.viewCount : sets[s].smearing.views;
        for (int first = plan.firstSightline; first < plan.firstSightline + plan.viewCount; first += views)
            rows_.push_back({(lines[first].jd + lines[first + views - 1].jd) / 2 - epochJd});
    }

    Image<double> samples(phases, static_cast<int>(rows_.size()));
    const auto turned = [&](int k) -> const Problem& {
        problem.model.spin.anglesDeg[2].value = spanDeg_ * k / phases;
        return problem;
    };
    evaluator.evaluateAll(phases, turned, Detail::Score, [&](int k, const Evaluation& evaluation) {
        for (int s = 0, row = 0; s < std::ssize(sets); ++s) {
            if (sets[s].isLightcurve()) samples.at(k, row++) = evaluation.sets[s].chi2 / evaluation.dof;
            for (const FrameScore& frame : evaluation.sets[s].frames)
                samples.at(k, row++) = frame.chi2 / evaluation.dof;
        }
    });
    for (int row = 0; row < samples.height(); ++row) {
        const auto around = [&](int k, int) { return samples.at((k + phases) % phases, row); };
        for (int entry = 0; entry < entries; ++entry)
            rows_[row].reducedChi2[entry] = resample(Resampling::Cubic, around, 1.0 * entry * phases / entries, 0);
    }
}

PhaseTable::Match PhaseTable::match(double degPerDay) const {
    std::array<double, entries> sums{};
    for (const Row& row : rows_) {
        const double turns = (degPerDay - degPerDay_) * row.days / spanDeg_;
        const int shift = static_cast<int>(std::lround((turns - std::floor(turns)) * entries)) % entries;
        for (int k = 0; k < entries - shift; ++k) sums[k] += row.reducedChi2[k + shift];
        for (int k = entries - shift; k < entries; ++k) sums[k] += row.reducedChi2[k + shift - entries];
    }
    const auto* best = std::ranges::min_element(sums);
    return {*best, degPerDay, spanDeg_ * static_cast<double>(best - sums.data()) / entries};
}

} // namespace skybeam::asteroid
