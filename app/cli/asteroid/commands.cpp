#include "app/cli/asteroid/reports.h"
#include "compute/asteroid/checks.h"
#include "compute/asteroid/files/mesh_files.h"
#include "compute/asteroid/files/outputs.h"
#include "compute/asteroid/fit/reconstruct.h"
#include "compute/asteroid/setup.h"
#include "compute/asteroid/tools/tools.h"
#include "compute/core/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace skybeam::asteroid {
namespace {

using Work = Report (*)(const Setup&, CommandContext&);

/// Refuses to replace an input.
void checkOutputs(const CommandContext& context, const OutputFiles& files) {
    if (!context.hasOutput()) return;
    for (const OutputFile& file : files) static_cast<void>(context.outputIn(file.name));
}

void writeOutputs(const CommandContext& context, const OutputFiles& files) {
    checkOutputs(context, files);
    if (context.hasOutput()) writeAll(files, context.outputIn({}));
}

Report runEvaluate(const Setup& setup, CommandContext& context) {
    const auto result = std::make_shared<const Result>(evaluate(setup.problem, context.device(), context.job));
    writeOutputs(context, frameFiles(result));
    return scoreReport(*result);
}

Report runFit(const Setup& setup, CommandContext& context) {
    checkOutputs(context, modelFiles(setup.problem, "fitted", setup.isSimulated()));
    FitParams params = setup.fit;
    if (context.hasOutput()) params.checkpointFolder = context.outputIn({});
    const Result result = fit(setup.problem, params, context.device(), context.job);
    writeOutputs(context, modelFiles(result.problem, "fitted", setup.isSimulated()));
    return fitReport(result);
}

Report runReconstruct(const Setup& setup, CommandContext& context) {
    checkOutputs(context, reconstructionFiles(setup.problem, setup.isSimulated()));
    const Result result = reconstruct(setup.problem, context.device(), context.job);
    writeOutputs(context, reconstructionFiles(result.problem, setup.isSimulated()));
    return fitReport(result);
}

Report runPoles(const Setup& setup, CommandContext& context) {
    return polesReport(scanPoles(setup.problem, context.device(), context.job));
}

Report runCovar(const Setup& setup, CommandContext& context) {
    const Uncertainties uncertainties = estimateUncertainties(setup.problem, context.device(), context.job);
    writeOutputs(context, {covarianceFile(uncertainties)});
    return uncertaintiesReport(uncertainties);
}

Report runSave(const Setup& setup, CommandContext& context) {
    if (setup.input.obs.empty()) {
        writeOutputs(context, modelFiles(setup.problem, "model", false));
        return shapeReport(setup.problem);
    }
    const Result result = evaluate(setup.problem, context.device(), context.job);
    writeOutputs(context, modelFiles(result.problem, "model", setup.isSimulated()));
    return scoreReport(result);
}

Report writeSurface(const Setup& setup, const std::filesystem::path& path) {
    if (!path.empty()) writeMesh(path, surfaceOf(setup.problem.model, setup.problem.options.thetaSteps).mesh);
    return shapeReport(setup.problem);
}

Report runMesh(const Setup& setup, CommandContext& context) {
    return writeSurface(setup, context.hasOutput() ? context.outputFile() : "");
}

Report runWavefront(const Setup& setup, CommandContext& context) {
    return writeSurface(setup, context.hasOutput() ? context.outputIn(setup.input.mod.filename() += ".wf") : "");
}

Report runTool(const Setup& setup, CommandContext& context) {
    Setup changed = setup;
    std::ranges::find(tools(), setup.problem.options.action, &Tool::action)->apply(changed.problem, context.job);
    return runSave(changed, context);
}

Report runAction(const Setup& setup, CommandContext& context) {
    struct Action {
        std::string name;
        Work work;
        bool needsData;
        bool needsOutput = true;
    };
    std::vector<Action> actions{
        {"fit", runFit, true},
        {"write", runEvaluate, true, false},
        {"format", runSave, true},
        {"covar", runCovar, true, false},
        {"moments", [](const Setup& of, CommandContext&) { return shapeReport(of.problem); }, false, false},
        {"wavefront", runWavefront, false}};
    for (const Tool& tool : tools()) actions.push_back({std::string(tool.action), runTool, tool.needsData});
    const std::string& name = setup.problem.options.action;
    const auto action = std::ranges::find(actions, name, &Action::name);
    if (action == actions.end()) {
        std::vector<std::string> names(actions.size());
        std::ranges::transform(actions, names.begin(), &Action::name);
        throw InputError(setup.input.par, TEXT("the action '%1' is not supported; choose one of %2"), excerpt(name),
                         join(names, ", "));
    }
    if (action->needsData && setup.input.obs.empty())
        throw InputError(setup.input.par, TEXT("the action '%1' needs an obs file; name one"), name);
    if (action->needsOutput && !context.hasOutput())
        throw InputError(setup.input.par,
                         TEXT("the action '%1' writes files, and never over its inputs; name a folder with --out"),
                         name);
    return action->work(setup, context);
}

struct Usage {
    Output output = Output::None;
    Text outputHelp;
    ObsFile obsFile = ObsFile::Required;
    bool fits = false;
};

Command command(const char* name, Text help, const Usage& usage, Work work) {
    static Setup defaults;
    Sections offered = formSections(defaults);
    if (!usage.fits) std::erase_if(offered, [](const Section& section) { return section.name == "fit"; });
    return {.name = name,
            .help = help,
            .sections = offered,
            .flags = {{"PAR", {"input.par"}, true},
                      {"MOD", {"input.mod"}, true},
                      {"OBS", {"input.obs"}, usage.obsFile == ObsFile::Required}},
            .output = usage.output,
            .outputHelp = usage.outputHelp,
            .run = [work, obsFile = usage.obsFile](CommandContext& context) {
                const Setup setup = loadSetup(context.settings, context.job, obsFile);
                for (const auto& path : setup.filesRead) context.protect(path);
                context.settings.requireAllApplied();
                return work(setup, context);
            }};
}

} // namespace

CommandGroup commandGroup() {
    using enum Output;
    return {
        .name = "asteroid",
        .help = TEXT("Asteroid shapes from radar and lightcurves, in SHAPE's files."),
        .commands =
            {command("evaluate", TEXT("Scores a model against observations."),
                     {OptionalFolder, TEXT("A folder for the observed, modelled and residual frames.")}, runEvaluate),
             command("fit", TEXT("Fits the free parameters. Interrupted, it writes its best model so far."),
                     {Folder, TEXT("A folder for fitted.mod and fitted.obs."), ObsFile::Required, true}, runFit),
             command("reconstruct", TEXT("Builds a shape model unattended: pole search, harmonics, then vertices."),
                     {Folder, TEXT("A folder for fitted.par, fitted.mod, fitted.obs and shape.obj.")}, runReconstruct),
             command("poles", TEXT("Ranks poles all over the sky by how well an ellipsoid fits."), {}, runPoles),
             command("covar", TEXT("Estimates the formal errors of the free parameters."),
                     {OptionalFolder, TEXT("A folder for covar.dat.")}, runCovar),
             command("save", TEXT("Writes the model and the observations, as edited, converted or simulated."),
                     {Folder, TEXT("A folder for model.mod, model.obs and any simulated data."), ObsFile::Optional},
                     runSave),
             command("mesh", TEXT("Writes the model's surface."),
                     {File, TEXT("An .obj, .stl or .ply file."), ObsFile::Optional}, runMesh),
             command("action", TEXT("Does what the par file's action says, as SHAPE would."),
                     {OptionalFolder, TEXT("A folder for what the action writes."), ObsFile::Optional, true},
                     runAction)},
        .deviceChecks = deviceChecks()};
}

} // namespace skybeam::asteroid
