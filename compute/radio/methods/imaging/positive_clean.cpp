#include "compute/radio/methods/imaging/positive_clean.h"

#include "compute/radio/methods/imaging/multiscale.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/methods/imaging/scale_space.h"

#include <algorithm>
#include <numeric>

namespace skybeam::radio {
namespace {

class PositiveClean {
public:
    PositiveClean(const CleanProblem& problem, const JobContext& job) : problem_(problem), job_(job) { measure(); }

    CleanState run() {
        using enum ScaleSpace::Growth;
        advance(Peaks);
        settle(Spreading);
        // Faint parts that were taken while the bright ones were incomplete may be their sidelobes. Real ones return.
        CleanState first = state_;
        space_.prune(0.05);
        observe();
        settle(None);
        settle(Spreading);
        return std::move(state_.progress.spreadJy < 1.3 * first.progress.spreadJy ? state_ : first);
    }

private:
    /// Until two rounds together gain little.
    void settle(ScaleSpace::Growth growth) {
        std::vector spreadsJy{state_.progress.spreadJy};
        while (spreadsJy.size() < 3 || (spreadsJy.size() < 40 && spreadsJy.back() < 0.95 * spreadsJy.end()[-3])) {
            advance(growth);
            spreadsJy.push_back(state_.progress.spreadJy);
        }
    }

    void advance(ScaleSpace::Growth growth) {
        Image<float> residual(state_.residual);
        const ScaleSpace::Round round = space_.improvePositive(residual, state_.progress.noiseFloorJy, growth, job_);
        state_.progress.iterations += round.iterations;
        state_.progress.thresholdJy = round.deepestJy;
        observe();
    }

    void observe() {
        state_.model = space_.model();
        takeFromFirstRank(state_.model);
        state_.residual = problem_.observe(state_.model, job_);
        std::ranges::transform(problem_.dirty, state_.residual, state_.residual.begin(), std::minus());
        ++state_.progress.majorCycles;
        measure();
    }

    void measure() {
        CleanProgress& progress = state_.progress;
        std::array figures{robustNoise(state_.residual, 10'000), problem_.thermalNoise(state_.model, job_)};
        takeFromFirstRank(figures);
        progress.spreadJy = figures[0];
        // A small fall is more likely noise that the components have taken up than sky that they have removed.
        if (progress.majorCycles == 0 || figures[1] < 0.8 * progress.noiseFloorJy) progress.noiseFloorJy = figures[1];
        progress.noiseJy = std::max(progress.spreadJy, progress.noiseFloorJy);
        progress.modelFluxJy = std::reduce(state_.model.begin(), state_.model.end());
        progress.peakJy = progress.outsidePeakJy = 0;
        for (std::size_t i = 0; i < state_.residual.size(); ++i) {
            double& peakJy = problem_.mask.data()[i] != 0 ? progress.peakJy : progress.outsidePeakJy;
            peakJy = std::max(peakJy, std::abs(state_.residual.data()[i]));
        }
    }

    const CleanProblem& problem_;
    const JobContext& job_;
    ScaleSpace space_{problem_.beam, problem_.mask, true};
    CleanState state_{space_.model(), problem_.dirty, {.outcome = CleanOutcome::Threshold, .floorIsSettled = true}};
};

} // namespace

bool mayBeFalseHole(double holeJy, double peakJy, const CleanProgress& progress) {
    // A source that is negative itself, as an absorption line is, has no higher peak beside it.
    return holeJy >= 6.5 * progress.noiseJy && peakJy >= 4 * holeJy;
}

double falseDepthJy(const Image<double>& restored, const CleanProgress& progress) {
    double holeJy = -std::ranges::min(restored);
    if (!mayBeFalseHole(holeJy, std::ranges::max(restored), progress) || holeJy < 6.5 * robustNoise(restored))
        holeJy = 0;
    takeFromFirstRank({&holeJy, 1});
    return holeJy;
}

CleanState cleanPositive(const CleanProblem& problem, const JobContext& job) {
    return PositiveClean(problem, job).run();
}

} // namespace skybeam::radio
