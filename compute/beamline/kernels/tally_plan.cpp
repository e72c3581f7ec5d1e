// Chooses the tracer for statistics and images, by a bound of its rounding and by a sample of the rays.
#include "compute/beamline/kernels/rounding.h"
#include "compute/beamline/kernels/tracer.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

constexpr int sampledRays = 2048;
constexpr int boundedRays = 12;
constexpr double raysInCore = 32;

// The most that the bound of single precision's rounding may be, as a share of:
constexpr double mostOfCore = 0.02;  // the width of the beam's core, to which the errors add in quadrature;
constexpr double mostOfBin = 0.5;    // a bin of the picture;
constexpr double mostOfFlux = 0.001; // a ray's intensity, and the beam's size on an aperture.

/// The most that the tracer of offsets may differ from the general one. The first two are shares of an rms size.
struct Agreement {
    double scatter; ///< The rms difference of the rays. It adds in quadrature to a size.
    double bias;    ///< The change of the mean, or of the rms size.
    double weight;  ///< The differences of the intensities, over their sum.
};
constexpr Agreement singleAgreement{3e-3, 3e-4, 1e-4};
constexpr Agreement doubleAgreement{1e-6, 1e-6, 1e-5};

static_assert(static_cast<int>(Column::Energy) == offsetValues - 1, "the first columns are the tallied values");

using Sample = std::vector<TalliedRay>;

Sample generalSample(const Program& program, double referenceEv) {
    Beam rays(sampledRays);
    traceOnCpu(program.view(), 0, rays);
    Sample sample(rays.size());
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const Ray& ray = rays[i];
        if (!ray.isGood()) continue;
        sample[i] = {{ray.positionM.x, ray.positionM.z, ray.direction.x / ray.direction.y,
                      ray.direction.z / ray.direction.y, ray.wavenumberPerM * evPerWavenumber - referenceEv},
                     ray.intensity(),
                     ray.s.re * ray.s.re + ray.s.im * ray.s.im,
                     true};
    }
    return sample;
}

template <class Term>
double sumOver(const Sample& sample, const Term& term) {
    double sum = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) sum += sample[i].weight * term(i);
    return sum;
}

/// The general tracer's rays, and what they show of the beam.
class ExactSample {
public:
    ExactSample(const Program& program, const Binning& binning)
        : rays_(generalSample(program, binning.referenceEv)),
          binning_(binning),
          weight_(sumOver(rays_, [](std::size_t) { return 1; })),
          effectiveRays_(weight_ / meanOf([&](std::size_t i) { return rays_[i].weight; })) {
        for (int value = 0; value < offsetValues; ++value)
            means_[value] = meanOf([&](std::size_t i) { return rays_[i].values[value]; });
        for (const int axis : {0, 1})
            if (const double spread = covariance(2 + axis, 2 + axis); spread > 1e-24)
                focusM_[axis] = -covariance(axis, 2 + axis) / spread;
    }

    /// A few rays prove nothing, and the squares of a very faint beam underflow.
    [[nodiscard]] bool isTelling() const { return effectiveRays_ > 20 && weight_ > 1e-3; }

    [[nodiscard]] bool allowsSingle(const OffsetView<double>& view) const {
        const RoundingBound bound = roundingBoundOf(view, typicalIndices(), focusM_);
        bool allows = bound.weight <= mostOfFlux && bound.atEdges <= mostOfFlux;
        for (const int axis : {0, 1}) {
            for (const int value : {axis, 2 + axis})
                allows = allows && bound.values[value] <= mostOfCore * coreWidth(value);
            allows = allows && bound.atFociM[axis] <= mostOfCore * coreWidth(axis, focusM_[axis]);
            const BinAxis& shown = axis == 0 ? binning_.horizontal : binning_.vertical;
            const int value = static_cast<int>(shown.column);
            allows = allows && bound.values[value] * shown.binsPerUnit <= mostOfBin &&
                     (shown.column != Column::Energy || bound.values[value] <= mostOfCore * coreWidth(value));
        }
        return allows;
    }

    /// Sets the plan's error, foci and centres, and returns the program with those. Null unless the rays agree.
    template <class T>
    std::shared_ptr<const OffsetProgram<T>> adopt(OffsetProgram<T> offsets, const Agreement& allowed,
                                                  TallyPlan& plan) const {
        Sample quick(rays_.size());
        sampleOffsets(offsets.view(), quick);
        const std::optional<double> error = compare(quick, allowed);
        if (!error) return nullptr;
        plan.error = *error;
        for (const int axis : {0, 1}) plan.focusM[axis] = offsets.binning.focusM[axis] = static_cast<T>(focusM_[axis]);
        for (int i = 0; i < offsetValues; ++i)
            plan.centres[i] = offsets.binning.centres[i] =
                static_cast<T>(means_[i] + (i < 2 ? plan.focusM[i] * means_[2 + i] : 0));
        return std::make_shared<const OffsetProgram<T>>(std::move(offsets));
    }

private:
    template <class Term>
    [[nodiscard]] double meanOf(const Term& term) const {
        return sumOver(rays_, term) / weight_;
    }

    [[nodiscard]] double deviation(std::size_t ray, int value) const {
        return rays_[ray].values[value] - means_[value];
    }

    [[nodiscard]] double covariance(int a, int b) const {
        return meanOf([&](std::size_t i) { return deviation(i, a) * deviation(i, b); });
    }

    /// Each stands for an equal part of the intensity.
    [[nodiscard]] std::vector<std::int64_t> typicalIndices() const {
        std::vector<std::int64_t> indices;
        double parts = 0.5;
        for (std::int64_t i = 0; i < std::ssize(rays_); ++i) {
            parts += boundedRays * rays_[i].weight / weight_;
            if (parts >= static_cast<double>(indices.size() + 1)) indices.push_back(i);
        }
        return indices;
    }

    /// The width that would hold all the light at its greatest density. A place may be taken further on.
    [[nodiscard]] double coreWidth(int value, double furtherM = 0) const {
        std::vector<std::pair<double, double>> sorted;
        for (const TalliedRay& ray : rays_)
            if (ray.weight > 0)
                sorted.emplace_back(ray.values[value] + (value < 2 ? furtherM * ray.values[2 + value] : 0), ray.weight);
        std::ranges::sort(sorted);
        const double share = std::min(raysInCore / effectiveRays_, 0.5);
        double least = sorted.back().first - sorted.front().first;
        double held = 0;
        for (std::size_t first = 0, last = 0; last < sorted.size(); ++last) {
            held += sorted[last].second;
            while (held >= share * weight_) {
                least = std::min(least, sorted[last].first - sorted[first].first);
                held -= sorted[first++].second;
            }
        }
        return least / share;
    }

    /// Returns the largest scatter of the positions if the two samples agree.
    [[nodiscard]] std::optional<double> compare(const Sample& quick, const Agreement& allowed) const {
        double difference = 0;
        for (std::size_t i = 0; i < rays_.size(); ++i) {
            if (rays_[i].isGood != quick[i].isGood) return std::nullopt;
            difference +=
                std::max(std::abs(rays_[i].weight - quick[i].weight), std::abs(rays_[i].sWeight - quick[i].sWeight));
        }
        if (!(difference <= allowed.weight * weight_)) return std::nullopt;
        double worst = 0;
        for (int value = 0; value < offsetValues; ++value) {
            const auto error = [&](std::size_t i) { return quick[i].values[value] - rays_[i].values[value]; };
            // A beam of one energy has no size in that, but the general tracer's rounding.
            const double size =
                std::sqrt(covariance(value, value)) + (sums::X + value == sums::Energy ? 1e-9 / allowed.bias : 1e-30);
            const double scatter = std::sqrt(meanOf([&](std::size_t i) { return error(i) * error(i); })) / size;
            const double shift = meanOf(error) / size;
            const double growth = meanOf([&](std::size_t i) { return error(i) * deviation(i, value); }) / (size * size);
            if (!(scatter <= allowed.scatter && std::abs(shift) <= allowed.bias && std::abs(growth) <= allowed.bias))
                return std::nullopt;
            if (value < 2) worst = std::max(worst, scatter);
        }
        return worst;
    }

    Sample rays_;
    const Binning& binning_;
    double weight_, effectiveRays_;
    std::array<double, offsetValues> means_{};
    std::array<double, 2> focusM_{};
};

} // namespace

TallyPlan planTally(const Program& program, const Binning& binning, Precision precision) {
    TallyPlan plan{binning};
    std::optional<OffsetProgram<double>> offsets = offsetProgramOf<double>(program, binning);
    if (!offsets) return plan;
    const ExactSample exact(program, binning);
    if (!exact.isTelling()) return plan;
    if (precision == Precision::Automatic && exact.allowsSingle(offsets->view()))
        if (auto single = offsetProgramOf<float>(program, binning))
            plan.inSingle = exact.adopt(std::move(*single), singleAgreement, plan);
    if (!plan.inSingle) plan.inDouble = exact.adopt(std::move(*offsets), doubleAgreement, plan);
    return plan;
}

Sums TallyPlan::aboutOrigin(Sums total) const {
    const double weight = total[sums::Weight];
    for (int i = 0; i < 2; ++i)
        total[sums::XVx + i] +=
            centres[i] * total[sums::Vx + i] + centres[2 + i] * (total[sums::X + i] + centres[i] * weight);
    for (int i = 0; i < offsetValues; ++i) {
        total[sums::XX + i] += centres[i] * (2 * total[sums::X + i] + centres[i] * weight);
        total[sums::X + i] += centres[i] * weight;
    }
    for (int i = 0; i < 2; ++i) {
        total[sums::X + i] -= focusM[i] * total[sums::Vx + i];
        total[sums::XX + i] -= focusM[i] * (2 * total[sums::XVx + i] - focusM[i] * total[sums::VxVx + i]);
        total[sums::XVx + i] -= focusM[i] * total[sums::VxVx + i];
    }
    return total;
}

} // namespace skybeam::beamline
