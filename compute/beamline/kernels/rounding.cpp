// A running error analysis (Wilkinson 1963). Every step may add an error to each of a ray's coordinates, and the
// derivatives of the steps after it carry that error to the end. The magnitudes of all that arrive there add up.
#include "compute/beamline/kernels/rounding.h"

#include "compute/beamline/kernels/offsets-inl.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skybeam::beamline {
namespace {

constexpr double unitRoundoff = 0x1p-24;
// The roundings on the longest way through a step, from a ray's coordinates and the step's constants to:
constexpr double changeRoundings = 10; // the change that it makes to a coordinate;
constexpr double sumRoundings = 3;     // the sum of that change and the coordinate;
constexpr double heightRoundings = 8;  // twice the height of a free figure, over the ray's distance from its pole.

/// x, z, their slopes and the detuning, and then the logarithm of the intensity.
using State = std::array<double, offsetValues + 1>;
using OneRay = scalar::OffsetRays<double>;
constexpr double OneRay::* coordinates[] = {&OneRay::xM, &OneRay::zM, &OneRay::slopeX, &OneRay::slopeZ,
                                            &OneRay::detuning};

State stateOf(const OneRay& ray) {
    return {ray.xM, ray.zM, ray.slopeX, ray.slopeZ, ray.detuning, std::log(scalar::norm(ray.s) + scalar::norm(ray.p))};
}

/// A ray, and what has become of each error that it may have met.
class ErringRay {
public:
    ErringRay(const OffsetView<double>& view, std::int64_t index) : pool_(view.pool) {
        scalar::emitOffsets(pool_, view.source, index, ray_);
    }

    [[nodiscard]] State state() const { return stateOf(ray_[0]); }

    void mayErr(int coordinate, double roundedSize) {
        if (roundedSize > 0) errors_.emplace_back()[coordinate] = unitRoundoff * roundedSize;
    }

    [[nodiscard]] double boundOf(int coordinate) const {
        double sum = 0;
        for (const State& error : errors_) sum += std::abs(error[coordinate]);
        return sum;
    }

    /// Of x or z, so far on.
    [[nodiscard]] double boundAt(int axis, double distanceM) const {
        const State now = state();
        double sum = unitRoundoff * sumRoundings * (std::abs(now[axis]) + std::abs(now[2 + axis] * distanceM));
        for (const State& error : errors_) sum += std::abs(error[axis] + error[2 + axis] * distanceM);
        return sum;
    }

    void pass(OffsetStep<double> step) {
        if (step.kind != OffsetKind::Screen) advance(std::exchange(step.advanceM, 0));
        constexpr double nudge = 1e-10;
        const State before = state();
        std::array<State, offsetValues> changes; // For each coordinate, the derivatives of what the step adds.
        for (int j = 0; j < offsetValues; ++j) {
            OneRay nudged[1] = {ray_[0]};
            nudged[0].*coordinates[j] += nudge;
            scalar::traceOffsets(pool_, {&step, 1}, nudged);
            changes[j] = stateOf(nudged[0]);
            changes[j][j] -= nudge;
        }
        scalar::traceOffsets(pool_, {&step, 1}, ray_);
        const State after = state();
        for (State& change : changes)
            for (std::size_t i = 0; i < change.size(); ++i) change[i] = (change[i] - after[i]) / nudge;
        for (State& error : errors_) {
            const State old = error;
            for (int j = 0; j < offsetValues; ++j)
                for (std::size_t i = 0; i < error.size(); ++i) error[i] += changes[j][i] * old[j];
        }
        for (const int i : {0, 1, 2, 3, offsetValues}) {
            if (i < offsetValues && step.kind == OffsetKind::Screen) continue;
            double change = 0;
            for (int j = 0; j < offsetValues; ++j) change += std::abs(changes[j][i] * before[j]);
            change = std::max(change, std::abs(after[i] - before[i]));
            double size = changeRoundings * change + sumRoundings * (i < offsetValues ? std::abs(after[i]) : 1);
            if (i < 2 && step.figure == OffsetFigure::Free)
                size += heightRoundings * std::hypot(before[0], before[1], step.frame.shiftM.x);
            mayErr(i, size);
        }
    }

private:
    void advance(double distanceM) {
        scalar::advanceOffsets(distanceM, ray_[0]);
        ray_[0].startM -= distanceM;
        const State now = state();
        for (int axis = 0; axis < 2 && distanceM != 0; ++axis) {
            for (State& error : errors_) error[axis] += error[2 + axis] * distanceM;
            mayErr(axis, std::abs(now[axis]) + 2 * std::abs(now[2 + axis] * distanceM));
        }
    }

    const double* pool_;
    OneRay ray_[1];
    std::vector<State> errors_;
};

template <class Quantity>
double meanOver(const std::vector<ErringRay>& rays, const Quantity& quantity) {
    double sum = 0;
    for (const ErringRay& ray : rays) sum += quantity(ray);
    return sum / static_cast<double>(rays.size());
}

/// Good rays fill an opening that is narrower than the beam, so their spread measures the smaller of the two.
double shareAtEdges(const std::vector<ErringRay>& rays, int axis, double distanceM) {
    const auto placeM = [&](const ErringRay& ray) { return ray.state()[axis] + ray.state()[2 + axis] * distanceM; };
    const double meanM = meanOver(rays, placeM);
    const double spreadM = std::sqrt(meanOver(rays, [&](const auto& ray) { return std::pow(placeM(ray) - meanM, 2); }));
    return meanOver(rays, [&](const ErringRay& ray) { return ray.boundAt(axis, distanceM); }) / (spreadM + 1e-30);
}

} // namespace

RoundingBound roundingBoundOf(const OffsetView<double>& view, std::span<const std::int64_t> indices,
                              const std::array<double, 2>& focusM) {
    std::vector<ErringRay> rays;
    for (const std::int64_t index : indices) rays.emplace_back(view, index);
    for (int i = 0; i < offsetValues; ++i) {
        const double size = meanOver(rays, [&](const ErringRay& ray) { return std::abs(ray.state()[i]); });
        for (ErringRay& ray : rays) ray.mayErr(i, changeRoundings * (size + std::abs(ray.state()[i])));
    }
    RoundingBound bound;
    for (const OffsetStep<double>& step : view.steps) {
        if (step.outline.kind != RegionKind::Everything || step.hole.kind != RegionKind::Everything)
            for (const int axis : {0, 1})
                bound.atEdges = std::max(bound.atEdges, shareAtEdges(rays, axis, step.advanceM));
        for (ErringRay& ray : rays) ray.pass(step);
    }
    for (int i = 0; i < offsetValues; ++i)
        bound.values[i] = meanOver(rays, [&](const ErringRay& ray) { return ray.boundOf(i); });
    bound.values.back() *= view.binning.referenceEv;
    for (const int axis : {0, 1})
        bound.atFociM[axis] = meanOver(rays, [&](const ErringRay& ray) { return ray.boundAt(axis, focusM[axis]); });
    bound.weight = meanOver(rays, [](const ErringRay& ray) { return ray.boundOf(offsetValues); });
    return bound;
}

} // namespace skybeam::beamline
