// Chooses the tracer for statistics and images, by a sample of the rays.
#include "compute/beamline/kernels/tracer.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

constexpr int sampledRays = 2048;

/// The most that the tracer of offsets may differ from the general one. The first two are shares of an rms size.
struct Agreement {
    double scatter; ///< The rms difference of the rays. It adds in quadrature to a size.
    double bias;    ///< The change of the mean, or of the rms size.
    double weight;  ///< The differences of the intensities, over their sum.
};
constexpr Agreement singleAgreement{3e-3, 3e-4, 1e-4};
constexpr Agreement doubleAgreement{1e-6, 1e-6, 1e-5};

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

/// Returns the largest scatter of the positions if the two samples agree, and sets the means.
std::optional<double> compareSamples(const Sample& exact, const Sample& quick, const Agreement& allowed,
                                     std::array<double, offsetValues>& means) {
    double weight = 0;
    double squares = 0;
    double difference = 0;
    for (std::size_t i = 0; i < exact.size(); ++i) {
        if (exact[i].isGood != quick[i].isGood) return std::nullopt;
        weight += exact[i].weight;
        squares += exact[i].weight * exact[i].weight;
        difference +=
            std::max(std::abs(exact[i].weight - quick[i].weight), std::abs(exact[i].sWeight - quick[i].sWeight));
    }
    // A few rays prove nothing, and the squares of a very faint beam underflow.
    if (!(weight * weight > 20 * squares && weight > 1e-3 && difference <= allowed.weight * weight))
        return std::nullopt;
    double worst = 0;
    for (int value = 0; value < offsetValues; ++value) {
        const auto meanOf = [&](const auto& term) {
            double sum = 0;
            for (std::size_t i = 0; i < exact.size(); ++i)
                sum += exact[i].weight * term(exact[i].values[value], quick[i].values[value]);
            return sum / weight;
        };
        const double mean = means[value] = meanOf([](double a, double) { return a; });
        // A beam of one energy has no size in that, but the general tracer's rounding.
        const double size = std::sqrt(meanOf([&](double a, double) { return (a - mean) * (a - mean); })) +
                            (sums::X + value == sums::Energy ? 1e-9 / allowed.bias : 1e-30);
        const double scatter = std::sqrt(meanOf([](double a, double b) { return (b - a) * (b - a); })) / size;
        const double shift = meanOf([](double a, double b) { return b - a; }) / size;
        const double growth = meanOf([&](double a, double b) { return (b - a) * (a - mean); }) / (size * size);
        if (!(scatter <= allowed.scatter && std::abs(shift) <= allowed.bias && std::abs(growth) <= allowed.bias))
            return std::nullopt;
        if (value < 2) worst = std::max(worst, scatter);
    }
    return worst;
}

/// Null unless it agrees with the general tracer, whose sample is made when it is first needed.
template <class T>
std::shared_ptr<const OffsetProgram<T>> checkedOffsets(const Program& program, const Agreement& allowed, Sample& exact,
                                                       TallyPlan& plan) {
    std::optional<OffsetProgram<T>> offsets = offsetProgramOf<T>(program, plan.binning);
    if (!offsets) return nullptr;
    if (exact.empty()) exact = generalSample(program, plan.binning.referenceEv);
    Sample quick(exact.size());
    sampleOffsets(offsets->view(), quick);
    std::array<double, offsetValues> means{};
    const std::optional<double> error = compareSamples(exact, quick, allowed, means);
    if (!error) return nullptr;
    plan.error = *error;
    for (int i = 0; i < offsetValues; ++i) plan.centres[i] = offsets->binning.centres[i] = static_cast<T>(means[i]);
    return std::make_shared<const OffsetProgram<T>>(std::move(*offsets));
}

} // namespace

TallyPlan planTally(const Program& program, const Binning& binning, Precision precision) {
    TallyPlan plan{binning};
    Sample exact;
    if (precision == Precision::Automatic) plan.inSingle = checkedOffsets<float>(program, singleAgreement, exact, plan);
    if (!plan.inSingle) plan.inDouble = checkedOffsets<double>(program, doubleAgreement, exact, plan);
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
    return total;
}

} // namespace skybeam::beamline
