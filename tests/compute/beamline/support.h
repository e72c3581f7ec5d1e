#pragma once

#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/beamline/model/columns.h"
#include "compute/core/numbers.h"
#include "compute/core/project.h"
#include "tests/support/memory_cap.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace skybeam::beamline {

inline std::filesystem::path casePath(const std::string& name) {
    return testing::referencePath("beamline/cases") / name;
}

/// Adds each warning to the text, on a line of its own.
inline JobContext jobThatNotes(std::string& warnings) {
    return JobContext({}, {.warning = [&](const Message& message) { warnings += message.english() + '\n'; }});
}

/// `assignments` are as --set takes them.
inline Setup openSetup(const std::filesystem::path& system, const std::vector<std::string>& assignments = {},
                       JobContext job = {}) {
    Settings settings;
    settings.add("input.system", system.string());
    for (const std::string& assignment : assignments) settings.addAssignment(assignment, {});
    Setup setup = loadSetup(settings, job);
    settings.requireAllApplied();
    return setup;
}

inline std::string warningsOf(const Setup& setup) {
    std::string warnings;
    checkSetup(setup, jobThatNotes(warnings));
    return warnings;
}

inline Source pointSource(double halfAngleUrad, double energyEv = 10'000, int points = 21) {
    const double a = halfAngleUrad;
    return {.energyEv = energyEv,
            .profile = Profile::Point,
            .spread = Spread::Flat,
            .xMinUrad = -a,
            .xMaxUrad = a,
            .zMinUrad = -a,
            .zMaxUrad = a,
            .coherent = true,
            .sampling = Sampling::WholeGrid,
            .gridVx = points,
            .gridVz = points};
}

inline Element placed(ElementKind kind, double distanceM, double imageDistanceM) {
    Element element = newElement(kind);
    element.distanceM = distanceM;
    element.imageDistanceM = imageDistanceM;
    return element;
}

inline double spreadOf(const Beam& rays, Column column) {
    const auto [low, high] = std::ranges::minmax(rays, {}, [&](const Ray& ray) { return valueOf(ray, column); });
    return std::ranges::all_of(rays, &Ray::isGood) ? valueOf(high, column) - valueOf(low, column) : 1e9;
}

inline Beam raysOf(const Setup& setup, const Device& device = {}) {
    const Program program = compile(setup);
    Beam rays(program.rays);
    makeTracer(program, device)->trace(0, rays);
    return rays;
}

inline BeamStatistics beamOf(const Setup& setup) {
    JobContext job;
    return traceBeam(setup, {}, job).beam;
}

/// Within the limits that the cases advise, widened for our smaller count of rays. Under the sanitizers, a 25th of the
/// rays meets limits that are five times as wide.
inline std::string statisticsFaults(Setup setup, const nlohmann::json& expected) {
    constexpr int slack = testing::isSanitized ? 5 : 1;
    setup.source.rays /= slack * slack;
    const BeamStatistics beam = beamOf(setup);
    const double unitM = metresPer(setup.tracing.unit);
    const double noise = 1 / std::sqrt(std::min(beam.effectiveRays, expected["effective_rays"].get<double>()));
    std::string faults;
    const auto check = [&](const std::string& name, double ours, double theirs, double allowed) {
        if (!(std::abs(ours - theirs) <= slack * allowed))
            faults += name + " is " + formatNumber(ours, 6) + ", not " + formatNumber(theirs, 6) + "; ";
    };
    const double intensity = expected["intensity_per_ray"];
    check("good", beam.goodFraction, expected["good_fraction"], 0.005);
    check("intensity", beam.intensityPerRay, intensity, intensity < 0.1 ? 0.05 * intensity : 0.005);
    check("s", beam.sFraction, expected["s_fraction"], 0.005);
    for (const auto& [name, moments, scale] : {std::tuple("x", beam.xM, unitM),
                                               {"z", beam.zM, unitM},
                                               {"vx", beam.xRad, 1},
                                               {"vz", beam.zRad, 1},
                                               {"energy_eV", beam.energyEv, 1}}) {
        const double mean = expected["columns"][name]["mean"];
        const double sigma = expected["columns"][name]["sigma"];
        if (name[0] == 'v' && std::hypot(mean, sigma) > 0.01) continue; // Ours are slopes, and theirs sines.
        const double rounding = 1e-6 * std::abs(mean) + 1e-15;
        check(std::string("mean ") + name, moments.mean / scale, mean, (5 * noise + 0.01) * sigma + rounding);
        check(std::string("sigma ") + name, moments.sigma / scale, sigma, 0.02 * sigma + rounding);
    }
    return faults;
}

/// The largest difference, as a share of the expected peak.
template <class Actual, class Expected>
double errorOverPeak(const Actual& actual, const Expected& expected) {
    if (actual.size() != expected.size()) return 1e9;
    double worst = 0;
    for (std::size_t i = 0; i < expected.size(); ++i)
        if (const double error = std::abs(actual.data()[i] - expected.data()[i]); !(error <= worst))
            worst = std::isnan(error) ? 1e9 : error;
    return worst / std::ranges::max(expected);
}

} // namespace skybeam::beamline
