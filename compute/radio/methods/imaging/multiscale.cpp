#include "compute/radio/methods/imaging/multiscale.h"

#include "compute/device/ranks.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/methods/imaging/scale_space.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace skybeam::radio {
namespace {

class MultiscaleClean {
public:
    MultiscaleClean(const CleanProblem& problem, const CleanParams& params) : problem_(problem), params_(params) {
        measure(JobContext());
        firstPeakJy_ = lowestPeakJy_ = peakAnywhereJy_;
    }

    [[nodiscard]] CleanState& state() { return state_; }
    [[nodiscard]] double shareDone() const {
        return std::log(firstPeakJy_ / lowestPeakJy_) / std::log(std::max(2.0, firstPeakJy_ / deepLevelJy()));
    }

    /// One major cycle. It changes the state only as a whole.
    CleanOutcome advance(const JobContext& job) {
        // The margins spare a further major cycle for what the last one's minor cycles have neglected.
        const bool searches = peakAnywhereJy_ > (params_.thresholdJy >= searchLevelJy() ? 1 : 1.1) * searchLevelJy();
        if (!searches && peakWhereFoundJy_ <= (params_.thresholdJy > 0 ? 1 : 1.3) * deepLevelJy())
            return CleanOutcome::Threshold;
        if (state_.progress.iterations >= params_.iterations) return CleanOutcome::IterationLimit;
        const double peakJy = searches ? peakAnywhereJy_ : peakWhereFoundJy_;
        const ScaleSpace::Tally tally = space_.descend(
            residual_,
            {searches ? ScaleSpace::Search::Anywhere : ScaleSpace::Search::WhereFound,
             std::max(0.97 * (searches ? searchLevelJy() : deepLevelJy()), (1 - params_.majorGain) * peakJy),
             params_.gain, params_.iterations - state_.progress.iterations},
            job);
        std::array counts{1.0 * tally.iterations, 1.0 * tally.positives, 1.0 * tally.negatives};
        takeFromFirstRank(counts);
        if (searches) findsSky_ = std::abs(counts[1] - counts[2]) > 0.5 * (counts[1] + counts[2]);

        CleanState next{space_.model(), {}, state_.progress};
        takeFromFirstRank(next.model);
        next.residual = problem_.observe(next.model, job);
        std::ranges::transform(problem_.dirty, next.residual, next.residual.begin(), std::minus());
        next.progress.iterations += std::max(1, static_cast<int>(counts[0]));
        ++next.progress.majorCycles;
        CleanState before = std::exchange(state_, std::move(next));
        measure(job);
        if (!(peakAnywhereJy_ < 3 * lowestPeakJy_)) {
            state_ = std::move(before);
            return CleanOutcome::Diverged;
        }
        lowestPeakJy_ = std::min(lowestPeakJy_, peakAnywhereJy_);
        return CleanOutcome::Running;
    }

private:
    /// The residual's spread may be only the sidelobes of what is left, so the search goes on below it for as long as
    /// the new components mostly have one sign, which those of noise and of errors do not.
    [[nodiscard]] double searchLevelJy() const {
        const CleanProgress& progress = state_.progress;
        // A sparse array's image has few independent beams, whose errors seldom reach three times their spread.
        double levelJy =
            params_.maskSigma * std::max(progress.noiseFloorJy, (isSparse_ ? 0.75 : 1) * progress.spreadJy);
        if (findsSky_)
            levelJy = std::min(levelJy, std::max(params_.maskSigma * progress.noiseFloorJy, 0.5 * peakAnywhereJy_));
        return std::max({levelJy, params_.thresholdJy, 1e-6 * firstPeakJy_});
    }

    [[nodiscard]] double deepLevelJy() const {
        return std::max(params_.thresholdJy > 0 ? params_.thresholdJy : params_.deepSigma * state_.progress.noiseJy,
                        1e-6 * firstPeakJy_);
    }

    void measure(const JobContext& job) {
        CleanProgress& progress = state_.progress;
        residual_ = Image<float>(state_.residual);
        progress.peakJy = progress.outsidePeakJy = 0;
        for (std::size_t i = 0; i < residual_.size(); ++i) {
            double& peakJy = problem_.mask.data()[i] != 0 ? progress.peakJy : progress.outsidePeakJy;
            peakJy = std::max(peakJy, std::abs(state_.residual.data()[i]));
        }
        progress.modelFluxJy = std::reduce(state_.model.begin(), state_.model.end());
        progress.spreadJy = robustNoise(residual_, 10'000);
        std::array figures{problem_.thermalNoise(state_.model, job),
                           space_.peakJy(residual_, ScaleSpace::Search::Anywhere),
                           space_.peakJy(residual_, ScaleSpace::Search::WhereFound)};
        takeFromFirstRank(figures);
        // A small fall is more likely noise that the components have taken up than sky that they have removed.
        if (progress.iterations == 0 || figures[0] < 0.8 * thermalJy_) thermalJy_ = figures[0];
        // Sources far outside the image count as noise in the visibilities, and may do less harm than that.
        progress.noiseFloorJy = std::min(thermalJy_, (isSparse_ ? 4 : 1) * progress.spreadJy);
        progress.noiseJy = std::max(progress.spreadJy, progress.noiseFloorJy);
        peakAnywhereJy_ = figures[1];
        peakWhereFoundJy_ = figures[2];
        progress.thresholdJy = deepLevelJy();
        progress.floorIsSettled = true;
    }

    const CleanProblem& problem_;
    const CleanParams& params_;
    const bool isSparse_ = robustNoise(problem_.beam, 10'000) > 0.01;
    ScaleSpace space_{problem_.beam, problem_.mask, false};
    CleanState state_{Image<double>(problem_.dirty.width(), problem_.dirty.height()), problem_.dirty};
    Image<float> residual_;
    double thermalJy_ = 0;
    double peakAnywhereJy_ = 0;
    double peakWhereFoundJy_ = 0;
    double firstPeakJy_ = 0;
    double lowestPeakJy_ = 0;
    bool findsSky_ = true;
};

} // namespace

void takeFromFirstRank(Span<double> numbers) {
    if (ranks().count() == 1) return;
    if (!ranks().isFirst()) std::ranges::fill(numbers, 0.0);
    ranks().sum(numbers);
}

CleanState cleanMultiscale(const CleanProblem& problem, const CleanParams& params, JobContext& job,
                           const std::function<void(const CleanState&)>& watch) {
    MultiscaleClean cleaner(problem, params);
    CleanOutcome outcome = CleanOutcome::Running;
    try {
        for (double done = 0; (outcome = cleaner.advance(job.stage(done, done))) == CleanOutcome::Running;) {
            done = cleaner.shareDone();
            job.setProgress(done, 1);
            if (watch && job.snapshotDue()) watch(cleaner.state());
        }
    } catch (const Cancelled&) {
        outcome = CleanOutcome::Stopped;
    }
    cleaner.state().progress.outcome = outcome;
    return std::move(cleaner.state());
}

} // namespace skybeam::radio
