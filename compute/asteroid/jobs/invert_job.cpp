#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/formats/spin_files.h"
#include "compute/asteroid/jobs/lightcurve_jobs.h"
#include "compute/asteroid/methods/lightcurves/convex_seed.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/constants.h"
#include "compute/core/numbers.h"

#include <nlohmann/json.hpp>

namespace skybeam::asteroid {
namespace {

Report solutionReport(const ConvexSolution& solution, bool withYorp) {
    const Spin& spin = solution.spin;
    Report report{{"pole_lambda_deg", spin.poleLambdaDeg()},
                  {"pole_beta_deg", spin.poleBetaDeg()},
                  {"period_h", spin.periodH()},
                  {"rms", solution.rms},
                  {"reduced_chi2", solution.reducedChi2},
                  {"is_rival", solution.isRival},
                  {"pole_error_deg", solution.poleErrorDeg},
                  {"pole_lambda_error_deg", solution.lambdaErrorDeg},
                  {"pole_beta_error_deg", solution.betaErrorDeg},
                  {"period_error_h", solution.periodErrorH},
                  {"t0_jd", spin.epoch.jd()},
                  {"phi0_deg", wrappedDeg(spin.anglesDeg[2].value + 90)},
                  {"a_over_b", solution.axes.x / solution.axes.y},
                  {"b_over_c", solution.axes.y / solution.axes.z},
                  {"axis_tilt_deg", solution.axisTiltDeg},
                  {"phase_a", solution.phase.amplitude},
                  {"phase_d_rad", solution.phase.widthRad},
                  {"phase_k_per_rad", solution.phase.slopePerRad}};
    if (withYorp)
        report.update({{"yorp_rad_day2", radPerDeg * spin.degPerDay2[2].value},
                       {"yorp_error_rad_day2", solution.yorpErrorRadPerDay2}});
    if (const auto& resolved = solution.resolved) {
        report.update({{"diameter_km", resolved->diameterKm},
                       {"diameter_error_km", resolved->diameterErrorKm},
                       {"resolved_chi2", resolved->cost}});
        if (resolved->chordRmsKm) report["chord_rms_km"] = *resolved->chordRmsKm;
    }
    return report;
}

std::string solutionsCsv(const Report& solutions) {
    std::string text;
    for (const auto& [key, value] : solutions.front().items()) text += key + ',';
    for (const Report& solution : solutions) {
        text.back() = '\n';
        for (const Report& value : solution) text += value.dump() + ',';
    }
    text.back() = '\n';
    return text;
}

OutputFiles convexFiles(const Inversion& inversion, const LightRuns& runs, const Model& seed) {
    OutputFiles files;
    for (int number = 1; const ConvexSolution& solution : inversion.solutions) {
        const std::string tag = std::to_string(number++);
        const PhaseFunction& phase = solution.phase;
        const std::string scattering = formatNumber(phase.amplitude, 6) + ' ' + formatNumber(phase.widthRad, 6) + ' ' +
                                       formatNumber(phase.slopePerRad, 6) + '\n' + formatNumber(convexLambert) + '\n';
        files.push_back(textFile("spin_" + tag + ".txt", formatDamitSpin(solution.spin, scattering)));
        files.push_back(textFile("shape_" + tag + ".txt", formatDamitShape(solution.mesh)));
        files.push_back({"shape_" + tag + ".obj",
                         [mesh = solution.mesh](const std::filesystem::path& path) { writeMesh(path, mesh); }});
        files.push_back(textFile("convex_" + tag + ".mod", formatMod(seededWith(seed, solution))));
    }
    std::string table = "curve,jd,mag,model_mag\n";
    auto residual = inversion.solutions.front().residualsMag.begin();
    for (std::size_t r = 0; r < runs.size(); ++r)
        for (const LightSample& sample : runs[r].samples)
            table += std::to_string(r) + ',' + formatFixed(sample.jd, 6) + ',' + formatFixed(sample.mag, 5) + ',' +
                     formatFixed(sample.mag - *residual++, 5) + '\n';
    files.push_back(textFile("lightcurves.csv", table));
    return files;
}

/// The curves stand side by side, each about its own mean.
jobs::Chart curvesChart(const ConvexSolution& solution, const LightRuns& runs) {
    using enum jobs::Chart::Curve::Look;
    jobs::Chart chart{{TEXT("Point")},
                      {TEXT("Magnitude"), "mag", false, true},
                      {{TEXT("Observed"), {}, {}, Markers}, {TEXT("Modelled")}}};
    std::size_t point = 0;
    for (const LightRun& run : runs) {
        double mean = 0;
        for (const LightSample& sample : run.samples) mean += sample.mag / std::ssize(run.samples);
        for (const LightSample& sample : run.samples) {
            for (auto& curve : chart.curves) curve.x.push_back(static_cast<double>(point));
            chart.curves[0].y.push_back(sample.mag - mean);
            chart.curves[1].y.push_back(sample.mag - mean - solution.residualsMag[point++]);
        }
    }
    return chart;
}

/// Shows how the best solution meets the images, and returns what was fitted for each.
Report showImages(jobs::Products& products, const Result& images) {
    Report list = Report::array();
    for (const auto [s, f] : imagePlaces(images.problem.observations)) {
        const Frame& frame = images.problem.observations.sets[s].frames[f];
        const FrameScore& score = images.evaluation.sets[s].frames[f];
        list.push_back({{"name", frame.name},
                        {"offset_px", {frame.offsetPx[0].value, frame.offsetPx[1].value}},
                        {"blur_px2", frame.blurPx2.value},
                        {"weight", frame.weight},
                        {"reduced_chi2", score.chi2 / score.dof}});
    }
    for (const auto& [name, layer] : {std::pair{"observed", Layer::Observed}, {"residual", Layer::Residual}})
        products.show(name, std::make_shared<const Picture>(contactSheet(images, layer)));
    return list;
}

void showInversion(jobs::Products& products, const Inversion& inversion, const LightRuns& runs) {
    using enum jobs::Chart::Curve::Look;
    const ConvexSolution& best = inversion.solutions.front();
    products.show("shape", solidOf(best.mesh, best.resolved ? "km" : ""));
    products.show("curves", curvesChart(best, runs));
    products.show("periodogram", jobs::Chart{{TEXT("Period"), "h"},
                                             {TEXT("Share of the variance")},
                                             {{{}, inversion.periodsH, inversion.shares, Markers}}});
    jobs::Sheet sheet{{{"verdict", TEXT("Verdict")},
                       {"pole_lambda_deg", TEXT("λ, °")},
                       {"pole_beta_deg", TEXT("β, °")},
                       {"pole_error_deg", TEXT("Error, °")},
                       {"period_h", TEXT("Period, h")},
                       {"rms", TEXT("Residual")}}};
    jobs::Chart poles{{TEXT("Ecliptic longitude"), "°"}, {TEXT("Ecliptic latitude"), "°"}};
    for (const ConvexSolution& solution : inversion.solutions) {
        const Spin& spin = solution.spin;
        sheet.rows.push_back({solution.isRival ? Message(TEXT("possible")) : Message(TEXT("ruled out")),
                              spin.poleLambdaDeg(), spin.poleBetaDeg(), solution.poleErrorDeg, spin.periodH(),
                              solution.rms});
        auto& cloud = poles.curves.emplace_back(
            jobs::Chart::Curve{.name = {TEXT("Solution %1"), sheet.rows.size()}, .look = Markers});
        for (const Vec3& pole : solution.refitPoles) {
            cloud.x.push_back(wrappedDeg(std::atan2(pole.y, pole.x) / radPerDeg));
            cloud.y.push_back(std::asin(std::clamp(pole.z, -1.0, 1.0)) / radPerDeg);
        }
    }
    products.show("ranking", std::move(sheet));
    products.show("poles", std::move(poles));
}

void warnOfInversion(const Inversion& inversion, const JobContext& job) {
    constexpr double mostTiltDeg = 25;
    if (!inversion.isUnique())
        job.warn({TEXT("the data leave the period or the pole open: %1 solutions fit alike, from %2 directions of "
                       "view; lightcurves of further apparitions would settle them"),
                  std::ranges::count(inversion.solutions, true, &ConvexSolution::isRival), inversion.geometryCount});
    const auto rival =
        std::ranges::find(inversion.solutions.begin() + 1, inversion.solutions.end(), true, &ConvexSolution::isRival);
    if (inversion.isUnique() && rival != inversion.solutions.end())
        job.warn({TEXT("a second pole, at %1°, %2°, fits nearly as well, and the best pole's errors do not cover it; "
                       "occultations or resolved images would tell the two apart"),
                  std::round(rival->spin.poleLambdaDeg()), std::round(rival->spin.poleBetaDeg())});
    if (const double deg = inversion.solutions.front().axisTiltDeg; deg > mostTiltDeg)
        job.warn({TEXT("the shape's shortest axis lies %1° from its spin axis, so its height is not to be trusted; "
                       "views from higher latitudes would settle it"),
                  std::round(deg)});
}

Report runInvert(jobs::Run& run) {
    const auto& input = run.setup<PhotometryInput>();
    const Observations observations = input.observations(true, run.job);
    const LightRuns runs = lightRunsOf(observations);
    const Inversion inversion = invertLightcurves(runs, input.search, run.job, observations);
    const ConvexSolution& best = inversion.solutions.front();
    warnOfInversion(inversion, run.job);
    showInversion(run.products, inversion, runs);
    if (!observations.occultations.empty())
        run.products.show("chords", chordsChart(observations.occultations, best.mesh, best.spin));
    Report solutions = Report::array();
    for (const ConvexSolution& solution : inversion.solutions)
        solutions.push_back(solutionReport(solution, input.search.mostYorpRadPerDay2 > 0));

    if (input.setup || run.hasOutput()) {
        const StartParams body{.diameterKm = best.resolved ? best.resolved->diameterKm : 1,
                               .periodH = best.spin.periodH()};
        Problem seed = input.setup ? input.setup->problem : problemFor(observations, body, {});
        seedWith(seed, best);
        if (input.setup) {
            Setup proposed = *input.setup;
            proposed.adopt(seed);
            propose(run, proposed);
        }
        if (run.hasOutput()) {
            OutputFiles files = convexFiles(inversion, runs, seed.model);
            std::ranges::copy(modelFiles(seed, "start", true), std::back_inserter(files));
            files.push_back(textFile("solutions.csv", solutionsCsv(solutions)));
            writeOutputs(run, files);
        }
    }
    Report report{{"is_unique", inversion.isUnique()},
                  {"curves", runs.size()},
                  {"points", best.residualsMag.size()},
                  {"geometries", inversion.geometryCount},
                  {"solutions", solutions}};
    if (best.resolved && best.resolved->images.evaluation.scene)
        report["images"] = showImages(run.products, best.resolved->images);
    return report;
}

} // namespace

jobs::Job invertJob() {
    using Kind = jobs::Panel::View::Kind;
    return withPhotometryInput(
        {.name = "invert",
         .help = TEXT("Finds the sidereal period, the pole and a convex shape from dense or sparse lightcurves."),
         .output = jobs::Output::OptionalFolder,
         .outputHelp = TEXT("A folder for each solution's shape and spin, and for SHAPE's files of the best."),
         .run = runInvert,
         .panel = {
             .label = TEXT("Invert"),
             .views = {{"shape", TEXT("Convex shape"), Kind::Solid},
                       {"ranking", TEXT("Solutions"), Kind::Sheet},
                       {"curves", TEXT("Lightcurves"), Kind::Chart},
                       {"poles", TEXT("Poles of the refits"), Kind::Chart},
                       {"periodogram", TEXT("Periodogram"), Kind::Chart},
                       {"chords", TEXT("Occultations"), Kind::Chart},
                       {"observed", TEXT("Images")},
                       {"residual", TEXT("Their residuals"), Kind::Residual}},
             .figures = {{"solutions.0.period_h", TEXT("Period"), "h", "solutions.0.period_error_h"},
                         {"solutions.0.pole_lambda_deg", TEXT("Pole longitude"), "°",
                          "solutions.0.pole_lambda_error_deg"},
                         {"solutions.0.pole_beta_deg", TEXT("Pole latitude"), "°", "solutions.0.pole_beta_error_deg"},
                         {"solutions.0.diameter_km", TEXT("Diameter"), "km", "solutions.0.diameter_error_km"}},
             .saveLabel = TEXT("Save Convex Models…")}});
}

} // namespace skybeam::asteroid
