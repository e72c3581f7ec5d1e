#include "compute/asteroid/methods/fit/reweighting.h"

#include "compute/asteroid/methods/score/sense.h"
#include "compute/asteroid/methods/tools/first_guess.h"
#include "compute/asteroid/model/weights.h"
#include "compute/core/random-inl.h"

#include <numeric>

namespace skybeam::asteroid {
namespace {

std::vector<double*> unitWeights(Observations& observations) {
    std::vector<double*> weights;
    for (const SetKind kind : {SetKind::DelayDoppler, SetKind::OpticalImage, SetKind::Doppler, SetKind::Lightcurve})
        for (const Place place : placesOf(observations, kind))
            if (double& weight = weightAt(observations, place); weight > 0) weights.push_back(&weight);
    return weights;
}

double noiseChi2Of(const Frame& frame) {
    const FramePixels& pixels = *frame.pixels;
    return frame.weight * (pixels.mask.empty() ? static_cast<double>(pixels.sigmas.size())
                                               : std::accumulate(pixels.mask.begin(), pixels.mask.end(), 0.0));
}

/// The mean square beyond what noise can reach, within so many columns and rows of each pixel.
Image<double> powerAround(const FramePixels& pixels, int columns, int rows) {
    const int width = pixels.sigmas.width();
    const int height = pixels.sigmas.height();
    Image<double> sums(width + 1, height + 1); // Of all that lies before a corner.
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            sums.at(x + 1, y + 1) =
                sums.at(x, y + 1) + sums.at(x + 1, y) - sums.at(x, y) +
                (pixels.mask.empty() || pixels.mask.at(x, y) > 0 ? std::pow(pixels.sigmas.at(x, y), 2) - 1 : 0);
    Image<double> power(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int left = std::max(0, x - columns);
            const int right = std::min(width, x + columns + 1);
            const int low = std::max(0, y - rows);
            const int high = std::min(height, y + rows + 1);
            const double sum = sums.at(right, high) - sums.at(left, high) - sums.at(right, low) + sums.at(left, low);
            const double count = (right - left) * (high - low);
            power.at(x, y) = std::max(0.0, sum - 3 * std::sqrt(2 * count)) / count;
        }
    }
    return power;
}

void dimGlints(Frame& frame, double strength) {
    constexpr double reachShare = 1.0 / 12; // Of the echo: about so far from its place may a model put a glint.
    const auto blob = findBlob(frame.pixels->sigmas);
    if (!blob) return;
    const int columns = static_cast<int>(std::ceil(reachShare * (blob->lastColumn - blob->firstColumn)));
    const int rows = frame.pixels->sigmas.height() > 1
                         ? static_cast<int>(std::ceil(reachShare * (blob->lastRow - blob->firstRow)))
                         : 0;
    const Image<double> power = powerAround(*frame.pixels, columns, rows);
    const double least = std::max(1.0, 10 / std::sqrt((2 * columns + 1.0) * (2 * rows + 1.0)));
    std::vector<double> echo;
    std::ranges::copy_if(power, std::back_inserter(echo), [&](double each) { return each > least; });
    if (echo.empty()) return;
    const auto median = echo.begin() + std::ssize(echo) / 2;
    std::ranges::nth_element(echo, median);
    FramePixels pixels = *frame.pixels;
    if (pixels.mask.empty()) std::ranges::fill(pixels.mask = Image<double>(power.width(), power.height()), 1);
    for (std::size_t k = 0; k < power.size(); ++k)
        pixels.mask.data()[k] /= 1 + strength * strength * power.data()[k] / *median;
    frame.pixels = std::make_shared<const FramePixels>(std::move(pixels));
}

void dimAll(Frame& frame, double factor) {
    FramePixels pixels = *frame.pixels;
    if (pixels.mask.empty()) pixels.mask = Image<double>(pixels.sigmas.width(), pixels.sigmas.height(), 1);
    for (double& weight : pixels.mask) weight *= factor;
    frame.pixels = std::make_shared<const FramePixels>(std::move(pixels));
}

} // namespace

double noiseChi2(const Problem& problem) {
    double sum = 0;
    for (const DataSet& set : problem.observations.sets) {
        if (set.isLightcurve()) sum += set.curve.weight * set.curve.pointCount;
        for (const Frame& frame : set.frames) sum += noiseChi2Of(frame);
    }
    for (const Occultation& event : problem.observations.occultations) sum += event.dof();
    return sum;
}

double excessChi2(const Result& result) {
    double sum = 0;
    for (const EchoScore& score : echoScores(result)) sum += score.excess;
    for (const OccultationScore& score : result.evaluation.occultations) sum += score.chi2;
    for (const Occultation& event : result.problem.observations.occultations) sum -= event.dof();
    return std::max(sum, 0.0);
}

double marginChi2(const Result& best) {
    return 12 * std::max(1.0, best.evaluation.chi2 / best.evaluation.dof) + 0.15 * excessChi2(best);
}

double shareToGain(Search& search) {
    const Evaluation evaluation = search.evaluate(search.best(), Detail::Images);
    const double excess = excessChi2({search.at(search.best()), evaluation});
    return std::clamp(4 * excess / evaluation.dof / evaluation.objective, 0.03, 1.0);
}

Problem withGlintsDimmed(const Result& result) {
    constexpr double harmlessShare = 0.2;
    constexpr double mostShare = 0.6;
    double missed = 0;
    double power = 0;
    for (std::size_t s = 0; const EchoScore& score : echoScores(result)) {
        if (!result.problem.observations.sets[s++].isRadar()) continue;
        missed += score.excess;
        power += score.power;
    }
    Problem problem = result.problem;
    const double share = missed > 0 && power > 0 ? std::min(std::sqrt(missed / power), mostShare) : 0;
    for (DataSet& set : problem.observations.sets)
        for (Frame& frame : set.frames)
            if (set.isRadar() && share > harmlessShare) dimGlints(frame, 10 * (share - harmlessShare));
    auto& sets = problem.observations.sets;
    if (std::ranges::count(sets, SetKind::OpticalImage, &DataSet::kind) == std::ssize(sets)) return problem;
    for (const auto [s, f] : placesOf(problem.observations, SetKind::OpticalImage))
        if (Frame& frame = sets[s].frames[f]; frame.psf)
            dimAll(frame, trustInImage(frame, result.evaluation.sets[s].frames[f]));
    return problem;
}

Problem withMasksOf(const Observations& original, Problem problem) {
    for (std::size_t s = 0; s < original.sets.size(); ++s)
        for (std::size_t f = 0; f < original.sets[s].frames.size(); ++f)
            problem.observations.sets[s].frames[f].pixels = original.sets[s].frames[f].pixels;
    return problem;
}

int unitCount(const Observations& observations) {
    Observations copy = observations;
    return static_cast<int>(unitWeights(copy).size());
}

Problem foldOf(Problem problem, bool heldOut) {
    for (int k = 0; double* weight : unitWeights(problem.observations))
        if ((k++ % 4 == 1) != heldOut) *weight = 0;
    return problem;
}

Problem bootstrapped(Problem problem, int member) {
    namespace random = lanes::SKYBEAM_LANES;
    std::vector<double*> weights = unitWeights(problem.observations);
    for (Occultation& event : problem.observations.occultations)
        for (Chord& chord : event.chords) weights.push_back(&chord.weight);
    for (int k = 0; double* weight : weights)
        *weight *= -std::log(random::uniform(random::randomBits(2, k++, member).a));
    return problem;
}

} // namespace skybeam::asteroid
