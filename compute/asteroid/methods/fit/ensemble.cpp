#include "compute/asteroid/methods/fit/ensemble.h"

#include "compute/asteroid/methods/fit/reweighting.h"
#include "compute/asteroid/methods/fit/rigid_fit.h"
#include "compute/asteroid/methods/fit/search.h"
#include "compute/asteroid/methods/tools/coarsen.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/harmonics.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/random-inl.h"

#include <cstring>
#include <numeric>

namespace skybeam::asteroid {
namespace {

bool hasFree(Problem& problem, Group group) {
    return std::ranges::count(parametersOf(problem), group, &Parameter::group) > 0;
}

/// Adds relief of the size that real bodies have. Under the fitted surface, a member would find the fitted pole again.
void addRelief(Component& component, double radiusKm, const std::function<double()>& draw) {
    constexpr int degree = 6;
    if (component.isAnalytic()) return;
    std::vector<double> series(harmonicCount(degree));
    for (int k = harmonicCount(1); k < std::ssize(series); ++k)
        series[k] = 0.1 * radiusKm * draw() / std::pow(harmonicDegreeOf(k), 2);
    for (std::size_t k = 0; k < component.values.size(); ++k) {
        Param& value = component.values[k];
        if (!value.isFree()) continue;
        if (!component.base) {
            value.value += k < series.size() ? series[k] : 0;
            continue;
        }
        const std::vector<double> terms = harmonicTerms(degree, unit(component.base->mesh.vertices[k]));
        value.value += std::inner_product(series.begin(), series.end(), terms.begin(), 0.0);
    }
}

/// Members come in pairs of opposite signs, which steadies the spread of so few.
void disturb(Problem& problem, int member) {
    namespace random = lanes::SKYBEAM_LANES;
    auto draw = [member, item = 0]() mutable {
        const random::RandomBits bits = random::randomBits(3, item++, member / 2);
        double first = 0;
        double second = 0;
        random::normalPair(bits.a, bits.b, first, second);
        return std::clamp(member % 2 == 0 ? first : -first, -2.0, 2.0);
    };
    const Vec3 factors{std::exp(0.02 * draw()), std::exp(0.02 * draw()), std::exp(0.1 * draw())};
    if (hasFree(problem, Group::Shape)) stretch(problem.model, factors);
    const double radiusKm = Moments(surfaceOf(problem.model)).radiusKm() / std::ssize(problem.model.components);
    for (Component& component : problem.model.components) addRelief(component, radiusKm, std::ref(draw));
    // The points of the sky grid leave ripples in chi-square, which move a fit as noise does.
    problem.options.skyWidthKm *= 1.06 + 0.03 * draw();
    const Vec3 tilt{draw(), draw()};
    Spin& spin = problem.model.spin;
    if (!spin.isPrincipalAxis() || !std::ranges::all_of(spin.anglesDeg, &Param::isFree)) return;
    const double tiltDeg = hasFreeSurface(problem) ? 2.5 : 5; // New relief moves the best pole too.
    const double azimuth = std::atan2(tilt.y, tilt.x);
    const Vec3 deg = eulerAnglesDeg(eulerMatrix({azimuth, tiltDeg * radPerDeg * norm(tilt), -azimuth}) *
                                    eulerMatrix(radPerDeg * valuesOf(spin.anglesDeg)));
    for (int axis = 0; axis < 3; ++axis) spin.anglesDeg[axis].value = deg[axis];
}

/// Turns the whole body about an ecliptic axis.
void turnAbout(const Vec3& axis, double rad, Spin& spin) {
    const Mat3 toAxis = eulerMatrix({std::atan2(axis.x, -axis.y), angleBetweenRad(axis, {0, 0, 1}), 0});
    const Vec3 deg = eulerAnglesDeg(eulerMatrix(radPerDeg * valuesOf(spin.anglesDeg)) * transposed(toAxis) *
                                    eulerMatrix({rad, 0, 0}) * toAxis);
    for (int k = 0; k < 3; ++k) spin.anglesDeg[k].value = deg[k];
}

/// Echoes from one place in the sky stay the same when the body is turned about the line of sight.
struct LooseTurn {
    Vec3 axis;
    double rad = 0; ///< So far can it turn, either way, before the data object.
};

LooseTurn looseTurnOf(const Problem& problem, const Device& device, const JobContext& job) {
    const DataSet& set = problem.observations.sets.front();
    if (!set.isRadar() || set.frames.empty() || !std::ranges::all_of(problem.model.spin.anglesDeg, &Param::isFree))
        return {};
    LooseTurn loose{sightlineAt(set, set.frames[set.frames.size() / 2].date.jd(), true, set.location).toObserver.z};
    Evaluator evaluator(problem, makeRenderer(device, job));
    const Result result = resultOf(problem, evaluator);
    for (const double deg : {10, 20, 40, 80}) {
        for (const int sign : {-1, 1}) {
            Problem turned = problem;
            turnAbout(loose.axis, sign * deg * radPerDeg, turned.model.spin);
            if (evaluator.evaluate(turned).chi2 > result.evaluation.chi2 + marginChi2(result)) return loose;
        }
        loose.rad = deg * radPerDeg;
    }
    return loose;
}

Problem refitted(const Problem& start, const Device& device, const JobContext& job) {
    // A member that stopped earlier than a fit does would keep a part of its start, and pass that off as an error.
    Problem problem = fitRigidly(start, 2e-4, hasFreeSurface(start) ? 4 : 30, device, job);
    if (!hasFreeSurface(problem)) return problem;
    Search search(problem, 0, device, job, {});
    fitQuasiNewton(search, 2e-3 * shareToGain(search), 12);
    return search.at(search.best());
}

} // namespace

std::vector<Problem> refitEnsemble(const Problem& problem, int members, const Device& device, const JobContext& job,
                                   const Ledger& ledger) {
    constexpr double cellsPerRadius = 30;
    if (members == 0) return {};
    Evaluator evaluator(problem, makeRenderer(device, job));
    const Result result = resultOf(problem, evaluator);
    const Problem standIn =
        coarsened(withGlintsDimmed(result), Moments(result.evaluation.scene->surface).radiusKm() / cellsPerRadius);
    const LooseTurn loose = looseTurnOf(standIn, device, job);
    const auto work = [&](int member, JobContext&) {
        Problem start = bootstrapped(standIn, member);
        disturb(start, member);
        if (loose.rad > 0) turnAbout(loose.axis, loose.rad * (4.0 * (member + 0.5) / members - 2), start.model.spin);
        Problem fitted = refitted(start, device, job);
        std::string bytes;
        for (const Parameter& parameter : parametersOf(fitted, false))
            bytes.append(reinterpret_cast<const char*>(&parameter.param->value), sizeof(double));
        return bytes;
    };
    std::vector<Problem> ensemble;
    for (const std::string& bytes :
         shareOut({.count = members, .work = work, .onThreads = true}, ledger, job).results) {
        const std::vector<Parameter> parameters = parametersOf(ensemble.emplace_back(problem), false);
        for (std::size_t k = 0; k < parameters.size() && (k + 1) * sizeof(double) <= bytes.size(); ++k)
            std::memcpy(&parameters[k].param->value, &bytes[k * sizeof(double)], sizeof(double));
    }
    return ensemble;
}

} // namespace skybeam::asteroid
