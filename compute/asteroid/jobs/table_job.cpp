#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/spin_files.h"
#include "compute/asteroid/jobs/paper_jobs.h"
#include "compute/asteroid/methods/fit/ensemble.h"
#include "compute/asteroid/methods/outputs/paper_table.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/score/parameters.h"
#include "compute/asteroid/methods/score/sense.h"
#include "compute/asteroid/model/spin.h"

#include <nlohmann/json.hpp>

namespace skybeam::asteroid {
namespace {

/// The members' poles, and the circle of their scatter, which reaches at least to their mean. Returns its radius.
double showPoleRegion(jobs::Products& products, const Spin& spin, const std::vector<Result>& members) {
    constexpr int steps = 72;
    jobs::Chart chart{{TEXT("Ecliptic longitude"), "°"},
                      {TEXT("Ecliptic latitude"), "°"},
                      {{TEXT("Refits"), {}, {}, jobs::Chart::Curve::Look::Markers}, {TEXT("One standard error")}}};
    const auto add = [&](jobs::Chart::Curve& curve, const Vec3& pole) {
        curve.x.push_back(spin.poleLambdaDeg() +
                          std::remainder(std::atan2(pole.y, pole.x) / radPerDeg - spin.poleLambdaDeg(), 360));
        curve.y.push_back(90 - angleBetweenRad(pole, {0, 0, 1}) / radPerDeg);
    };
    std::vector<Vec3> poles;
    Vec3 mean;
    for (const Result& member : members) {
        add(chart.curves[0], poles.emplace_back(poleOf(withPositiveRate(member.problem.model.spin))));
        mean += poles.back();
    }
    double rad = 0;
    for (const Vec3& pole : poles)
        rad = std::hypot(rad, angleBetweenRad(pole, unit(mean)) / std::sqrt(std::max(std::ssize(poles) - 1.0, 1.0)));
    rad = std::max(rad, angleBetweenRad(unit(mean), poleOf(spin)));
    for (int k = 0; k <= steps; ++k)
        add(chart.curves[1],
            (eulerMatrix({twoPi * k / steps, rad, 0}) * eulerMatrix(radPerDeg * valuesOf(spin.anglesDeg))).z);
    products.show("pole", std::move(chart));
    return rad / radPerDeg;
}

} // namespace

Report tabulate(const Result& result, const PaperParams& params, jobs::Run& run, const JobContext& job,
                OutputFiles& files) {
    constexpr double looseShare = 0.12;
    Problem problem = result.problem;
    if (params.members > 0 && parametersOf(problem).empty())
        job.warn(TEXT("no parameter is free, so the table has no errors; free those that were fitted"));
    std::vector<Result> members;
    for (const Problem& member :
         refitEnsemble(problem, parametersOf(problem).empty() ? 0 : params.members, run.device(), job)) {
        Evaluator evaluator(member, makeRenderer(run.device(), job));
        members.push_back(resultOf(member, evaluator));
    }
    const std::vector<Quantity> quantities = quantitiesOf(result, members);
    Report report;
    jobs::Sheet sheet{
        {{"quantity", TEXT("Quantity")}, {"value", TEXT("Value")}, {"error", TEXT("Error")}, {"unit", TEXT("Unit")}}};
    for (const Quantity& quantity : quantities) {
        Report& entry = report["table"][quantity.key] = {{"value", quantity.value}};
        if (quantity.error > 0) entry["error"] = quantity.error;
        sheet.rows.push_back({quantity.label, quantity.value,
                              quantity.error > 0 ? jobs::Sheet::Cell(quantity.error) : Message(),
                              Message::plain(quantity.unit)});
        if (quantity.key == "y_over_z" && quantity.error > looseShare * quantity.value)
            job.warn(
                TEXT("the data hardly constrain the polar axis, and so the volume; views from other latitudes would"));
    }
    run.products.show("quantities", std::move(sheet));
    if (const auto& events = problem.observations.occultations; !events.empty())
        run.products.show("chords", chordsChart(events, result.evaluation.scene->surface.mesh, problem.model.spin));
    files.push_back(textFile("table.csv", quantitiesCsv(quantities)));
    files.push_back(textFile("table.tex", quantitiesLatex(quantities)));
    const Spin spin = withPositiveRate(problem.model.spin);
    if (isPlainSpin(spin)) {
        files.push_back(textFile("spin.txt", formatDamitSpin(spin)));
        files.push_back(textFile("spin.tpc", formatPck(problem.model.spin, params.naifId)));
        if (!isPlainSpin(problem.model.spin))
            job.warn(TEXT("the model spins about its −z axis, which the table gives as the pole; spin.txt holds for "
                          "the shape turned by 180° about its x axis"));
    } else if (run.writes()) {
        job.warn(TEXT("spin.txt and spin.tpc cannot hold tumbling, libration or impulses, so they are not written"));
    }
    std::ranges::copy(principalViewFiles(problem), std::back_inserter(files));
    std::ranges::copy(sheetFiles(std::make_shared<const Result>(result)), std::back_inserter(files));
    if (members.empty()) return report;
    report["pole_error_deg"] = showPoleRegion(run.products, spin, members);
    const Mesh& mesh = result.evaluation.scene->surface.mesh;
    const std::vector<double> errorsKm = surfaceErrorsKm(result, members);
    run.products.show("surface_error",
                      std::make_shared<const Picture>(surfaceMap(mesh.vertices, errorsKm, TEXT("Error"), "km")));
    files.push_back(textFile("shape_errors.ply", formatPaintedMesh(mesh, errorsKm, "error_km")));
    return report;
}

Report runTable(const Setup& setup, jobs::Run& run) {
    const Result result = evaluate(setup.problem, run.device(), run.job);
    for (const Message& doubt : doubtsAbout(result)) run.job.warn(doubt);
    OutputFiles files;
    Report report = tabulate(result, setup.paper, run, run.job, files);
    if (run.writes()) writeOutputs(run, files);
    return report;
}

jobs::Panel tablePanel() {
    using Kind = jobs::Panel::View::Kind;
    return {.label = TEXT("Tabulate"),
            .views = {{"quantities", TEXT("Quantities"), Kind::Sheet},
                      {"surface_error", TEXT("Error of the surface"), Kind::Picture},
                      {"pole", TEXT("Poles of the refits"), Kind::Chart},
                      {"chords", TEXT("Occultations"), Kind::Chart}},
            .figures = {{"table.diameter_km.value", TEXT("Diameter"), "km", "table.diameter_km.error"},
                        {"table.volume_km3.value", TEXT("Volume"), "km³", "table.volume_km3.error"},
                        {"pole_error_deg", TEXT("Error of the pole"), "°"}},
            .saveLabel = TEXT("Save Table and Figures…")};
}

} // namespace skybeam::asteroid
