#include "app/cli/command.h"

#include "compute/asteroid/checks.h"
#include "compute/asteroid/files/mesh_files.h"
#include "compute/asteroid/files/outputs.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/setup.h"

#include <nlohmann/json.hpp>

namespace skybeam::asteroid {
namespace {

Report toReport(const Vec3& v) {
    return {v.x, v.y, v.z};
}

Report setsReport(const Result& result) {
    constexpr std::array types{"delay-doppler", "doppler", "lightcurve"};
    Report sets = Report::array();
    for (std::size_t s = 0; s < result.evaluation.sets.size(); ++s) {
        const SetScore& score = result.evaluation.sets[s];
        sets.push_back({{"type", types[static_cast<int>(result.problem.observations.sets[s].kind)]},
                        {"chi2", score.chi2},
                        {"dof", score.dof}});
    }
    return sets;
}

Report scoreReport(const Result& result) {
    const Evaluation& evaluation = result.evaluation;
    const Moments moments(evaluation.scene->surface);
    Report report{{"objective", evaluation.objective},
                  {"chi2", evaluation.chi2},
                  {"dof", evaluation.dof},
                  {"reduced_chi2", evaluation.chi2 / evaluation.dof},
                  {"sets", setsReport(result)},
                  {"penalties", Report::object()},
                  {"flags", Report::array()},
                  {"volume_km3", moments.volumeKm3},
                  {"area_km2", areaKm2(evaluation.scene->surface)},
                  {"extents_km", toReport(extentsKm(evaluation.scene->surface))},
                  {"com_km", toReport(moments.centreKm)},
                  {"principal_moments_km5", toReport(moments.principalKm5)},
                  {"pole_lambda_deg", result.problem.model.spin.poleLambdaDeg()},
                  {"pole_beta_deg", result.problem.model.spin.poleBetaDeg()}};
    for (const PenaltyValue& penalty : evaluation.penalties)
        report["penalties"][std::string(penaltyNames[static_cast<int>(penalty.penalty)])] =
            penalty.weight * penalty.base;
    for (std::size_t i = 0; i < flagNames.size(); ++i)
        if (evaluation.flags.all[i].raised) report["flags"].push_back(flagNames[i]);
    return report;
}

Report fitReport(const Result& result) {
    constexpr std::array outcomes{"evaluated",       "running",   "converged", "reached_target",
                                  "iteration_limit", "bad_model", "stopped"};
    Report report = scoreReport(result);
    report["start_objective"] = result.history.front().objective;
    report["evaluations"] = result.evaluations;
    report["outcome"] = outcomes[static_cast<int>(result.outcome)];
    return report;
}

Setup load(CommandContext& context) {
    Setup setup = loadSetup(context.settings, context.job);
    for (const auto& path : setup.filesRead) context.protect(path);
    return setup;
}

/// Refuses to replace an input.
void checkOutputs(const CommandContext& context, const OutputFiles& files) {
    if (!context.hasOutput()) return;
    for (const OutputFile& file : files) static_cast<void>(context.outputIn(file.name));
}

void writeOutputs(const CommandContext& context, const OutputFiles& files) {
    checkOutputs(context, files);
    if (context.hasOutput()) writeAll(files, context.outputIn({}));
}

Report runEvaluate(CommandContext& context) {
    const Setup setup = load(context);
    const auto result = std::make_shared<const Result>(evaluate(setup.problem, context.device(), context.job));
    writeOutputs(context, frameFiles(result));
    return scoreReport(*result);
}

Report runFit(CommandContext& context) {
    const Setup setup = load(context);
    checkOutputs(context, modelFiles(setup.problem, "fitted", setup.isSimulated()));
    const Result result = fit(setup.problem, setup.fit, context.device(), context.job);
    writeOutputs(context, modelFiles(result.problem, "fitted", setup.isSimulated()));
    return fitReport(result);
}

Report runSave(CommandContext& context) {
    const Setup setup = load(context);
    const Result result = evaluate(setup.problem, context.device(), context.job);
    writeOutputs(context, modelFiles(result.problem, "model", setup.isSimulated()));
    return scoreReport(result);
}

Report runMesh(CommandContext& context) {
    const Setup setup = load(context);
    static_cast<void>(context.device());
    const Surface surface = surfaceOf(setup.problem.model, setup.problem.options.thetaSteps);
    if (context.hasOutput()) writeMesh(context.outputFile(), surface.mesh);
    return {{"vertices", surface.mesh.vertices.size()},
            {"facets", surface.mesh.facets.size()},
            {"volume_km3", Moments(surface).volumeKm3}};
}

Command command(const char* name, Text help, Output output, Text outputHelp, Report (*run)(CommandContext&)) {
    static Setup defaults;
    return {.name = name,
            .help = help,
            .sections = sections(defaults),
            .flags = {{"PAR", {"input.par"}, true}, {"MOD", {"input.mod"}, true}, {"OBS", {"input.obs"}, true}},
            .output = output,
            .outputHelp = outputHelp,
            .run = run};
}

} // namespace

CommandGroup commandGroup() {
    return {
        .name = "asteroid",
        .help = TEXT("Asteroid shapes from radar and lightcurves, in SHAPE's files."),
        .commands =
            {command("evaluate", TEXT("Scores a model against observations."), Output::OptionalFolder,
                     TEXT("A folder for the observed, modelled and residual frames."), runEvaluate),
             command("fit", TEXT("Fits the free parameters. Interrupted, it writes its best model so far."),
                     Output::Folder, TEXT("A folder for fitted.mod and fitted.obs."), runFit),
             command(
                 "save",
                 TEXT("Writes the model and the observations, as edited, converted or simulated, in SHAPE's layout."),
                 Output::Folder, TEXT("A folder for model.mod, model.obs and any simulated data."), runSave),
             command("mesh", TEXT("Writes the model's surface."), Output::File, TEXT("An .obj, .stl or .ply file."),
                     runMesh)},
        .deviceChecks = deviceChecks()};
}

} // namespace skybeam::asteroid
