#include "compute/asteroid/jobs/reports.h"

#include "compute/asteroid/methods/score/sense.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/spin.h"

#include <nlohmann/json.hpp>

namespace skybeam::asteroid {
namespace {

Report toReport(const Vec3& v) {
    return {v.x, v.y, v.z};
}

Report setsReport(const Result& result) {
    Report sets = Report::array();
    for (std::size_t s = 0; s < result.evaluation.sets.size(); ++s) {
        const SetScore& score = result.evaluation.sets[s];
        sets.push_back({{"type", setKindNames[static_cast<int>(result.problem.observations.sets[s].kind)]},
                        {"chi2", score.chi2},
                        {"dof", score.dof}});
    }
    return sets;
}

Report trialsReport(const std::vector<PoleTrial>& trials) {
    Report list = Report::array();
    for (const PoleTrial& trial : trials) {
        const Spin& spin = trial.problem.model.spin;
        list.push_back({{"pole_lambda_deg", spin.poleLambdaDeg()},
                        {"pole_beta_deg", spin.poleBetaDeg()},
                        {"phase_deg", wrappedAnglesDeg(valuesOf(spin.anglesDeg)).z},
                        {"period_h", spin.periodH()},
                        {"objective", trial.objective}});
    }
    return list;
}

Report shapeReport(const Problem& problem, const Surface& surface) {
    const Moments moments = centralMoments(surface);
    const Vec3& c = moments.centreKm;
    const auto moved = [&](const Vec3& row, const Vec3& axis) { // By Steiner's theorem, which saves a second sum.
        return row + moments.volumeKm3 * (dot(c, c) * axis - dot(c, axis) * c);
    };
    const Mat3 atOrigin{moved(moments.inertiaKm5.x, {1, 0, 0}), moved(moments.inertiaKm5.y, {0, 1, 0}),
                        moved(moments.inertiaKm5.z, {0, 0, 1})};
    const Spin spin = withPositiveRate(problem.model.spin);
    const Mat3& axes = moments.principalAxes;
    const Mat3& inertia = moments.inertiaKm5;
    return {{"vertices", surface.mesh.vertices.size()},
            {"facets", surface.mesh.facets.size()},
            {"volume_km3", moments.volumeKm3},
            {"area_km2", areaKm2(surface)},
            {"diameter_km", 2 * moments.radiusKm()},
            {"extents_km", toReport(extentsKm(surface))},
            {"com_km", toReport(moments.centreKm)},
            {"inertia_km5", {toReport(inertia.x), toReport(inertia.y), toReport(inertia.z)}},
            {"inertia_about_origin_km5", {toReport(atOrigin.x), toReport(atOrigin.y), toReport(atOrigin.z)}},
            {"principal_moments_km5", toReport(moments.principalKm5)},
            {"principal_axes", {toReport(axes.x), toReport(axes.y), toReport(axes.z)}},
            {"equivalent_ellipsoid_km", toReport(2 * moments.semiAxesKm())},
            {"pole_lambda_deg", spin.poleLambdaDeg()},
            {"pole_beta_deg", spin.poleBetaDeg()},
            {"period_h", spin.periodH()}};
}

} // namespace

Report shapeReport(const Problem& problem) {
    return shapeReport(problem, surfaceOf(problem.model, problem.options.thetaSteps));
}

Report scoreReport(const Result& result) {
    const Evaluation& evaluation = result.evaluation;
    Report report{{"objective", evaluation.objective},
                  {"chi2", evaluation.chi2},
                  {"dof", evaluation.dof},
                  {"reduced_chi2", evaluation.chi2 / evaluation.dof},
                  {"sets", setsReport(result)},
                  {"penalties", Report::object()},
                  {"penalty_weights", Report::object()},
                  {"flags", Report::array()}};
    report.update(shapeReport(result.problem, evaluation.scene->surface));
    for (const OccultationScore& event : evaluation.occultations)
        report["occultations"].push_back(
            {{"chi2", event.chi2}, {"rms_km", event.rmsKm}, {"centre_km", {event.centreKm.x, event.centreKm.y}}});
    for (const PenaltyValue& penalty : evaluation.penalties) {
        const std::string name(penaltyNames[static_cast<int>(penalty.penalty)]);
        report["penalties"][name] = penalty.weight * penalty.base;
        report["penalty_weights"][name] = result.problem.options.weight(penalty.penalty);
    }
    for (std::size_t i = 0; i < flagNames.size(); ++i)
        if (evaluation.flags.all[i].raised) report["flags"].push_back(flagNames[i]);
    return report;
}

Report fitReport(const Result& result) {
    constexpr std::array outcomes{"evaluated",       "running",   "converged", "reached_target",
                                  "iteration_limit", "bad_model", "stopped",   "doubtful"};
    Report report = scoreReport(result);
    report["start_objective"] = result.history.front().objective;
    report["evaluations"] = result.evaluations;
    report["outcome"] = outcomes[static_cast<int>(result.outcome)];
    return report;
}

Report reconstructionReport(const Result& result) {
    Report report = fitReport(result);
    for (std::size_t s = 0; const EchoScore& score : echoScores(result))
        report["sets"][s++]["echo_reduced_chi2"] = score.reduced();
    report["rivals"] = Report::array();
    for (const Rival& rival : result.rivals) {
        const Spin spin = withPositiveRate(rival.model.spin);
        report["rivals"].push_back({{"pole_lambda_deg", spin.poleLambdaDeg()},
                                    {"pole_beta_deg", spin.poleBetaDeg()},
                                    {"period_h", spin.periodH()},
                                    {"diameter_km", 2 * Moments(surfaceOf(rival.model)).radiusKm()},
                                    {"reduced_chi2", rival.reducedChi2},
                                    {"is_possible", rival.isPossible}});
    }
    return report;
}

Report scanReport(const SpinScan& scan) {
    Report report{{"poles", trialsReport(scan.poles)}};
    if (!scan.periods.empty()) report["periods"] = trialsReport(scan.periods);
    report["skipped"] = scan.skipped;
    return report;
}

Report uncertaintiesReport(const Uncertainties& uncertainties) {
    Report parameters = Report::array();
    for (std::size_t i = 0; i < uncertainties.values.size(); ++i)
        parameters.push_back({{"name", uncertainties.names[i].english()},
                              {"value", uncertainties.values[i]},
                              {"error", uncertainties.errors[i]}});
    return {{"parameters", parameters}};
}

} // namespace skybeam::asteroid
