#include "compute/asteroid/methods/fit/search.h"
#include "compute/core/files.h"
#include "compute/numerics/linear_algebra.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

/// Adds up many values in a few sums, with signs and places that look random but depend only on each value's number.
/// Dot products survive this closely (Clarkson and Woodruff's count sketch), so no Jacobian need be stored.
class Sketch {
public:
    Sketch(double* sums, int bits) : sums_(sums), bits_(bits) {}

    void add(std::uint64_t number, double value) {
        std::uint64_t hash = number * 0x9E3779B97F4A7C15U;
        hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
        sums_[hash >> (64 - bits_)] += hash >> (63 - bits_) & 1 ? value : -value;
    }

    /// Adds the calibrated model in standard deviations, weighted as in reduced chi-square, times `factor`.
    void addModel(const Search& search, const Evaluation& evaluation, double factor) {
        const Scene& scene = *evaluation.scene;
        auto layout = scene.frames.begin();
        std::uint64_t curvePoint = scene.measurements->weights.size();
        for (int s = 0; s < std::ssize(evaluation.sets); ++s) {
            const SetScore& set = evaluation.sets[s];
            for (const FrameScore& frame : set.frames) {
                const double scale = factor * frame.calfact * std::sqrt(layout->weight / evaluation.dof);
                std::int64_t pixel = (layout++)->firstPixel;
                for (const float km2 : frame.modelKm2) {
                    if (km2 != 0) add(pixel, scale * std::sqrt(scene.measurements->weights[pixel]) * km2);
                    ++pixel;
                }
            }
            const auto& modelled = set.curve.modelled;
            for (std::size_t i = 0; i < modelled.size(); ++i) {
                const double weight =
                    search.evaluator().curve(s).weights[i] * set.dof / modelled.size() / evaluation.dof;
                add(curvePoint++, factor * set.curve.calfact * std::sqrt(weight) * modelled[i]);
            }
        }
        for (const OccultationScore& event : evaluation.occultations)
            for (const double residual : event.residuals)
                add(curvePoint++, factor * residual / std::sqrt(evaluation.dof));
    }

private:
    double* sums_;
    int bits_;
};

double penaltyOf(const Evaluation& evaluation) {
    return evaluation.objective - evaluation.chi2 / evaluation.dof;
}

} // namespace

Quadratic approximate(Search& search, const Point& point, double reach) {
    const int count = static_cast<int>(point.size());
    const int bits = std::max(12, static_cast<int>(std::log2(count)) + 3);
    requireMemory(8.0 * count * (std::ldexp(1, bits) + 3.0 * count), TEXT("a fit of so many free parameters"));
    Image<double> sketches(1 << bits, count);
    std::vector<double> downhill(count);
    std::vector<double> penaltyCurvatures(count);
    // The centre comes first, and then the two sides of each parameter.
    const auto pointAt = [&](int k) {
        Point moved = point;
        if (k > 0) moved[(k - 1) / 2] += (k % 2 == 1 ? -reach : reach) * search.steps()[(k - 1) / 2];
        return moved;
    };
    Evaluation centre;
    Evaluation below;
    search.evaluateAll(2 * count + 1, pointAt, Detail::Images, [&](int k, Evaluation above) {
        if (k == 0 || k % 2 == 1) {
            (k == 0 ? centre : below) = std::move(above);
            return;
        }
        const auto legalOrCentre = [&](const Evaluation& side) {
            return side.flags.count() > centre.flags.count() || !std::isfinite(side.objective) ? &centre : &side;
        };
        const std::array used{legalOrCentre(below), legalOrCentre(above)};
        const double span = reach * static_cast<double>(2 - std::ranges::count(used, &centre));
        if (span == 0) return;
        const int i = k / 2 - 1;
        Sketch sketch(&sketches.at(0, i), bits);
        sketch.addModel(search, *used[1], 1 / span);
        sketch.addModel(search, *used[0], -1 / span);
        downhill[i] = (used[0]->objective - used[1]->objective) / span;
        penaltyCurvatures[i] =
            std::abs(penaltyOf(*used[0]) + penaltyOf(*used[1]) - 2 * penaltyOf(centre)) / (reach * reach);
    });
    Quadratic quadratic{std::move(downhill), numerics::productsOfRows(sketches), std::move(penaltyCurvatures)};
    for (double& product : quadratic.curvature) product *= 2;
    return quadratic;
}

void fitLeastSquares(Search& search, double tolerance, int maxIterations) {
    numerics::minimiseLeastSquares(
        search, [&](const Point& point, double reach) { return approximate(search, point, reach); }, tolerance,
        maxIterations);
}

} // namespace skybeam::asteroid
