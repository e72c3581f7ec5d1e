#include "compute/radio/methods/imaging/clean.h"

#include "compute/device/cpu.h"
#include "compute/device/ranks.h"
#include "compute/radio/methods/imaging/minor_cycle.h"
#include "compute/radio/methods/imaging/multiscale.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/model/observation.h"

#include <algorithm>
#include <numeric>

namespace skybeam::radio {
namespace {

/// Decides how deep CLEAN goes. The residual's own spread cannot decide it on a sparse array: at first that is the
/// source's sidelobes, and later it falls without end as CLEAN fits the noise.
class StoppingRule {
public:
    StoppingRule(const CleanProblem& problem, const CleanParams& params)
        : problem_(problem), params_(params), sidelobes_(robustNoise(problem.beam)) {}

    /// Brings the state's figures up to date. `findsSky` says that the last round's components mostly had one sign,
    /// which those of noise and of errors do not.
    void measure(CleanState& state, bool findsSky, const JobContext& job) const {
        CleanProgress& progress = state.progress;
        const ResidualFigures figures =
            problem_.onDevice ? problem_.onDevice->images->measure(state.residualOnDevice) : figuresOf(state.residual);
        progress.peakJy = figures.peakJy;
        progress.outsidePeakJy = figures.outsidePeakJy;
        progress.spreadJy = figures.spreadJy;
        progress.modelFluxJy = std::reduce(state.model.begin(), state.model.end());
        if (progress.iterations == 0 || (!progress.floorIsSettled && isNearFloor(progress))) measureFloor(state, job);
        progress.noiseJy = std::max(progress.spreadJy, progress.floorIsSettled ? progress.noiseFloorJy : 0);
        progress.thresholdJy = params_.thresholdJy > 0
                                   ? params_.thresholdJy
                                   : params_.autoSigma * std::max(progress.noiseFloorJy, errorsJy(progress, findsSky));
    }

    /// How far the next round may go.
    [[nodiscard]] double goalJy(const CleanProgress& progress) const {
        const bool awaitsFloor = !progress.floorIsSettled && params_.thresholdJy == 0 && params_.autoSigma > 0;
        return awaitsFloor ? std::max(progress.thresholdJy, surelySky() * progress.noiseFloorJy) : progress.thresholdJy;
    }

private:
    [[nodiscard]] ResidualFigures figuresOf(const Image<double>& residual) const {
        ResidualFigures figures{.spreadJy = robustNoise(residual)};
        for (std::size_t i = 0; i < residual.size(); ++i) {
            double& peakJy = problem_.mask.data()[i] != 0 ? figures.peakJy : figures.outsidePeakJy;
            peakJy = std::max(peakJy, std::abs(residual.data()[i]));
        }
        return figures;
    }

    /// In standard deviations. No image has noise this high, so what CLEAN takes above it hardly lowers the floor.
    [[nodiscard]] double surelySky() const { return std::max(5.0, params_.autoSigma); }

    [[nodiscard]] bool isSparse() const { return sidelobes_ > 0.01; }

    [[nodiscard]] bool isNearFloor(const CleanProgress& progress) const {
        return progress.peakJy <= 1.1 * surelySky() * progress.noiseFloorJy;
    }

    void measureFloor(CleanState& state, const JobContext& job) const {
        CleanProgress& progress = state.progress;
        double measuredJy = problem_.thermalNoise(state.model, job);
        if (params_.method == CleanMethod::CottonSchwab && ranks().count() > 1) { // All must decide alike.
            if (!ranks().isFirst()) measuredJy = 0;
            ranks().sum({&measuredJy, 1});
        }
        // A small fall is more likely noise that the components have taken up than sky that they have removed.
        if (progress.iterations == 0 || measuredJy < 0.8 * progress.noiseFloorJy) progress.noiseFloorJy = measuredJy;
        progress.floorIsSettled = isNearFloor(progress);
        if (!progress.floorIsSettled) return;
        // Sources far outside the image count as noise in the visibilities, and may do less harm than that. The
        // residual's spread shows it, but less surely on a sparse array, whose noise lies in a few fringes.
        progress.noiseFloorJy = std::min(progress.noiseFloorJy, (isSparse() ? 4 : 1) * progress.spreadJy);
    }

    /// The share of the residual's spread that cleaning within the mask cannot remove, such as that of calibration
    /// errors. What is left within the mask is allowed the sidelobes of 50 beams as bright as its peak.
    [[nodiscard]] double errorsJy(const CleanProgress& progress, bool findsSky) const {
        const double ownVariance = 50 * std::pow(sidelobes_ * progress.peakJy, 2);
        const double fromOutsideJy =
            progress.outsidePeakJy > 2 * progress.peakJy ? sidelobes_ * progress.outsidePeakJy : 0;
        double restJy = std::sqrt(std::max(0.0, std::pow(progress.spreadJy, 2) - ownVariance));
        // A larger source has more sidelobes than that, so CLEAN goes on in small steps for as long as it finds sky.
        if (findsSky && params_.autoSigma > 0)
            restJy = std::min(restJy, std::max((isSparse() ? 1 : 2) * progress.noiseFloorJy,
                                               0.75 * progress.peakJy / params_.autoSigma));
        return std::max(restJy, fromOutsideJy);
    }

    const CleanProblem& problem_;
    const CleanParams& params_;
    double sidelobes_; ///< Their standard deviation, as a share of the beam's peak.
};

/// Ranks on different CPUs round differently in their minor cycles. All else that they decide follows from this state.
void followFirstRank(CleanState& state) {
    if (ranks().count() == 1) return;
    if (!ranks().isFirst()) std::ranges::fill(state.model, 0.0);
    ranks().sum(state.model);
    double iterations = ranks().isFirst() ? state.progress.iterations : 0;
    ranks().sum({&iterations, 1});
    state.progress.iterations = static_cast<int>(iterations);
}

/// One round of iterations, and the residual that it leaves.
CleanState advance(const CleanProblem& problem, const CleanParams& params, const StoppingRule& rule, CleanState state,
                   const JobContext& job) {
    const bool followsAll = params.method == CleanMethod::Hogbom;
    CleanProgress& progress = state.progress;
    // A little below the threshold, so that what the minor cycle neglects seldom calls for another round.
    const double floorJy =
        std::max((followsAll ? 1 : 0.95) * rule.goalJy(progress), (1 - params.majorGain) * progress.peakJy);
    const CleanOnDevice* const gpu = problem.onDevice;
    MinorCycle cycle = gpu ? MinorCycle(problem.beam, gpu->images->runsAbove(state.residualOnDevice, floorJy))
                           : MinorCycle(problem.beam, state.residual, problem.mask, followsAll ? 0 : floorJy);
    double netJy = 0;
    double grossJy = 0;
    do {
        job.throwIfStopped();
        const MinorCycle::Peak peak = cycle.peak();
        const auto fluxJy = static_cast<float>(params.gain * peak.value);
        state.model.at(peak.x, peak.y) += fluxJy;
        cycle.subtract(peak, fluxJy);
        netJy += fluxJy;
        grossJy += std::abs(fluxJy);
    } while (++progress.iterations < params.iterations && cycle.peakJy() > floorJy &&
             cycle.peakJy() < 2 * progress.peakJy);
    if (followsAll) {
        cycle.store(state.residual);
    } else if (gpu) {
        state.residualOnDevice = gpu->images->residualOf(gpu->observe(gpu->images->imageOf(state.model), job));
        ++progress.majorCycles;
    } else {
        followFirstRank(state);
        state.residual = problem.observe(state.model, job);
        std::ranges::transform(problem.dirty, state.residual, state.residual.begin(), std::minus());
        ++progress.majorCycles;
    }
    rule.measure(state, std::abs(netJy) > 0.5 * grossJy, job);
    return state;
}

} // namespace

CleanState clean(const CleanProblem& problem, const CleanParams& params, JobContext& job,
                 const std::function<void(const CleanState&)>& watch) {
    require(problem.beam.width() == cleanBeamWidth(problem.mask.width()) &&
                problem.beam.height() >= 2 * problem.mask.height(),
            "the beam is too small for CLEAN");
    if (params.method == CleanMethod::Multiscale || params.method == CleanMethod::Multifrequency)
        return cleanMultiscale(problem, params, job, watch);
    CleanState state{Image<double>(problem.mask.width(), problem.mask.height()), problem.dirty};
    if (problem.onDevice) state.residualOnDevice = problem.onDevice->dirty;
    const StoppingRule rule(problem, params);
    rule.measure(state, false, JobContext());
    const double firstPeakJy = state.progress.peakJy;
    const auto ended = [&](CleanOutcome outcome) {
        state.progress.outcome = outcome;
        return std::move(state);
    };
    for (double lowestPeakJy = firstPeakJy;; lowestPeakJy = std::min(lowestPeakJy, state.progress.peakJy)) {
        // Residuals are floats, which end at about this share of the first peak.
        const double goalJy = std::max(state.progress.thresholdJy, 1e-7 * firstPeakJy);
        if (state.progress.peakJy <= goalJy * (1 + 1e-6)) return ended(CleanOutcome::Threshold);
        if (state.progress.iterations >= params.iterations) return ended(CleanOutcome::IterationLimit);
        const double done = std::log(firstPeakJy / lowestPeakJy) / std::log(firstPeakJy / goalJy);
        job.setProgress(done, 1);
        try {
            CleanState next = advance(problem, params, rule, state, job.stage(done, done));
            if (!(next.progress.peakJy < 1.9 * lowestPeakJy)) return ended(CleanOutcome::Diverged);
            state = std::move(next);
        } catch (const Cancelled&) {
            return ended(CleanOutcome::Stopped);
        }
        if (watch && job.snapshotDue()) watch(state);
    }
}

} // namespace skybeam::radio
