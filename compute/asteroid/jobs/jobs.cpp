#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/jobs/common.h"
#include "compute/asteroid/jobs/lightcurve_jobs.h"
#include "compute/asteroid/jobs/orbit_and_map.h"
#include "compute/asteroid/jobs/paper_jobs.h"
#include "compute/asteroid/jobs/recognise.h"
#include "compute/asteroid/jobs/reports.h"
#include "compute/asteroid/jobs/shape_actions.h"
#include "compute/asteroid/jobs/start_files.h"
#include "compute/asteroid/methods/checks.h"
#include "compute/asteroid/methods/fit/reconstruct.h"
#include "compute/asteroid/methods/outputs/outputs.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/schemas.h"
#include "compute/asteroid/methods/start/start.h"
#include "compute/asteroid/methods/tools/tools.h"
#include "compute/core/text.h"
#include "compute/jobs/run.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace skybeam::asteroid {
namespace {

using jobs::Loaded, jobs::Output, jobs::Run;
using Work = std::function<Report(const Setup&, Run&)>;

void keepSurface(jobs::Products& products, const Result& result) {
    const Mesh& mesh = result.evaluation.scene->surface.mesh;
    std::vector<double> vertices;
    std::vector<std::int32_t> facets;
    for (const Vec3& v : mesh.vertices) vertices.insert(vertices.end(), {v.x, v.y, v.z});
    for (const Facet& facet : mesh.facets) facets.insert(facets.end(), facet.begin(), facet.end());
    products.keep("vertices", std::move(vertices), 3);
    products.keep("facets", std::move(facets), 3);
}

void keepPictures(jobs::Products& products, const Result& result) {
    keepSurface(products, result);
    const Observations& observations = result.problem.observations;
    for (const SetKind kind : {SetKind::DelayDoppler, SetKind::Doppler, SetKind::OpticalImage})
        for (const Place place : placesOf(observations, kind))
            for (const auto& [name, layer] : {std::pair{"observed_", Layer::Observed}, {"modelled_", Layer::Modelled}})
                products.keep(name + frameTag(observations, place.set, place.frame),
                              std::make_shared<const Picture>(framePicture(result, place, layer)));
}

Report runEvaluate(const Setup& setup, Run& context) {
    if (!context.hasOutput()) { // A loop or a study seldom looks at the frames, so they are drawn only on request.
        const Result result{setup.problem, setup.evaluator->evaluate(setup.problem, context.device(), context.job)};
        warnOfScore(result, context.job);
        context.products.keepLater([problem = setup.problem](jobs::Products& products) {
            JobContext job;
            keepPictures(products, evaluate(problem, {}, job));
        });
        return scoreReport(result);
    }
    const auto result = std::make_shared<const Result>(evaluate(setup.problem, context.device(), context.job));
    writeOutputs(context, frameFiles(result));
    context.products.keepLater([result](jobs::Products& products) { keepPictures(products, *result); });
    return scoreReport(*result);
}

/// Hands out the fitted model, and proposes it for the document. Call it before the model is written.
void takeFit(Run& context, Setup setup, const Result& result) {
    if (result.outcome == Outcome::Stopped) context.markUnfinished();
    keepSurface(context.products, result);
    setup.adopt(result);
    propose(context, std::move(setup));
}

Report runFit(const Setup& setup, Run& context) {
    checkOutputs(context, modelFiles(setup.problem, "fitted", setup.hasOwnData()));
    FitParams params = setup.fit;
    if (context.hasOutput()) params.checkpoints.folder = context.outputIn({});
    const Result result = fit(setup.problem, params, context.device(), context.job);
    takeFit(context, setup, result);
    writeOutputs(context, modelFiles(result.problem, "fitted", setup.hasOwnData(), result.outcome));
    return fitReport(result);
}

Report runReconstruct(const Setup& setup, Run& context) {
    checkOutputs(context, reconstructionFiles(setup.problem, setup.hasOwnData()));
    JobContext building = context.job.stage(0, setup.paper.members > 0 ? 0.6 : 1);
    const std::filesystem::path folder = context.hasOutput() ? context.outputIn({}) : "";
    const Result result = reconstruct(setup.problem, context.device(), building, {}, setup.scan, {.folder = folder});
    OutputFiles files;
    Report report;
    try {
        if (result.outcome != Outcome::Stopped)
            report = tabulate(result, setup.paper, context, context.job.stage(0.6, 1), files);
    } catch (const Cancelled&) { // The model is finished, and `table` gives its errors later.
        context.job.warn(TEXT("the model is finished, but its errors were stopped; the job 'table' gives them"));
    }
    takeFit(context, setup, result);
    for (int number = 1; const Rival& rival : result.rivals)
        files.push_back(textFile("rival_" + std::to_string(number++) + ".mod", formatMod(rival.model)));
    std::ranges::copy(reconstructionFiles(result.problem, setup.hasOwnData(), result.outcome),
                      std::back_inserter(files));
    writeOutputs(context, files);
    Report whole = reconstructionReport(result);
    if (!report.empty()) whole.update(report);
    return whole;
}

Report runPoles(const Setup& setup, Run& context) {
    checkOutputs(context, scanFiles(setup.problem, {}, setup.hasOwnData()));
    const SpinScan scan = scanSpins(setup.problem, setup.scan, context.device(), context.job, context.ledger());
    if (context.writes()) writeOutputs(context, scanFiles(setup.problem, scan, setup.hasOwnData()));
    return scanReport(scan);
}

Report runCovar(const Setup& setup, Run& context) {
    const Uncertainties uncertainties = estimateUncertainties(setup.problem, context.device(), context.job);
    writeOutputs(context, {covarianceFile(uncertainties)});
    return uncertaintiesReport(uncertainties);
}

Report runSave(const Setup& setup, Run& context) {
    if (setup.input.obs.empty()) {
        writeOutputs(context, modelFiles(setup.problem, "model", false));
        return shapeReport(setup.problem);
    }
    const Result result = evaluate(setup.problem, context.device(), context.job);
    writeOutputs(context, modelFiles(result.problem, "model", setup.hasOwnData()));
    return scoreReport(result);
}

Report writeSurface(const Setup& setup, const std::filesystem::path& path) {
    if (!path.empty()) writeMesh(path, surfaceOf(setup.problem.model, setup.problem.options.thetaSteps).mesh);
    return shapeReport(setup.problem);
}

Report runMesh(const Setup& setup, Run& context) {
    return writeSurface(setup, context.hasOutput() ? context.outputFile() : "");
}

Report runWavefront(const Setup& setup, Run& context) {
    return writeSurface(setup, context.hasOutput() ? context.outputIn(setup.input.mod.filename() += ".wf") : "");
}

Report runView(const Setup& setup, Run& context) {
    for (const auto& [key, value] : setup.problem.options.otherKeys)
        if ((key.starts_with("plot_") || key == "mark_unseen" || key == "view_highlight") &&
            value.find("yes") != std::string::npos)
            context.job.warn(
                FilePosition(setup.input.par).annotate({TEXT("%1 is not supported, so the view has no marks"), key}));
    const OutputFile file = viewFile(setup.problem);
    writeOutputs(context, {file});
    Report report = shapeReport(setup.problem);
    report["file"] = file.name.string();
    return report;
}

Report runMoments(const Setup& setup, Run& context) {
    writeOutputs(context, principalViewFiles(setup.problem));
    return shapeReport(setup.problem);
}

Work workOf(const Tool& tool) {
    return [&tool](const Setup& setup, Run& context) {
        Setup changed = setup;
        tool.apply(changed.problem, context.job);
        if (const std::filesystem::path name = setup.problem.options.otherKey("convex_file");
            tool.action == "convexhull" && name.has_filename())
            writeOutputs(context,
                         {{name.filename(), modelFiles({.model = changed.problem.model}, {}, false).front().write}});
        return runSave(changed, context);
    };
}

Report runAction(const Setup& setup, Run& context) {
    struct Action {
        std::string name;
        Work work;
        bool needsData;
        bool needsOutput = true;
    };
    std::vector<Action> actions{{"fit", runFit, true},
                                {"write", runEvaluate, true, false},
                                {"format", runSave, true},
                                {"covar", runCovar, true, false},
                                {"moments", runMoments, false, false},
                                {"view", runView, false},
                                {"area", runArea, false, false},
                                {"slice", runSlice, false},
                                {"split", runSplit, false},
                                {"sample", runSample, false},
                                {"orbit", runOrbit, true, false},
                                {"map", runMap, true, false},
                                {"wavefront", runWavefront, false}};
    for (const Tool& tool : tools()) actions.push_back({std::string(tool.action), workOf(tool), tool.needsData});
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
    std::vector<std::string> sections; ///< Of those that only some jobs read.
    bool usesRanks = false;
    jobs::Panel panel;
};

/// A new model, from a file or a fit, stands as it is: what was said of the old one goes.
void makeWayFor(Settings& settings, const std::string& name) {
    const Settings::Entry* changed = settings.find("changed.mod");
    const bool hasOwnModel = changed && !toString(changed->value).empty();
    if (name == "changed.mod" || (hasOwnModel && (name == "input.mod" || name == "input.mesh" || name == "vertices")))
        for (const std::string_view old : {"changed.mod", "shape.", "spin.", "free."}) settings.remove(old);
    if (name == "input.obs")
        for (const std::string_view old : {"changed.obs", "changed.masks"}) settings.remove(old);
}

jobs::Job command(const std::string& name, Text help, const Usage& usage, const Work& work) {
    static Setup defaults;
    Sections offered = formSections(defaults);
    std::vector<std::string> ignored{"fit", "scan", "view", "search", "table", "gravity", "orbit", "map"};
    std::erase_if(ignored, [&](const std::string& special) { return std::ranges::count(usage.sections, special) > 0; });
    std::erase_if(offered, [&](const Section& section) { return std::ranges::count(ignored, section.name) > 0; });
    return {.name = name,
            .help = help,
            .sections = offered,
            .flags = {{"PAR", {"input.par"}, true},
                      {"MOD", {"input.mod"}, true},
                      {"OBS", {"input.obs"}, usage.obsFile == ObsFile::Required}},
            .output = usage.output,
            .outputHelp = usage.outputHelp,
            .run = [work](Run& context) { return work(context.setup<Setup>(), context); },
            .usesRanks = usage.usesRanks,
            .load = loaderFor(usage.obsFile),
            .ignoredSections = ignored,
            .addsToFolder = name == "view" || name == "action",
            .panel = usage.panel};
}

Report runStart(Run& context) {
    const auto& start = context.setup<Start>();
    const Result result =
        evaluate(startProblem(start.sources, start.params, context.job), context.device(), context.job);
    writeOutputs(context, modelFiles(result.problem, "start", true));
    return scoreReport(result);
}

jobs::Job startCommand() {
    static Start defaults;
    return {.name = "start",
            .help = TEXT("Makes a par, a mod and an obs file from frames or lightcurves and a Horizons table."),
            .sections = sections(defaults),
            .flags = dataArguments(),
            .output = Output::Folder,
            .outputHelp = TEXT("A folder for start.par, start.mod, start.obs and a copy of the data."),
            .run = runStart,
            .load = loadStart};
}

} // namespace

jobs::Engine engine() {
    using enum Output;
    static ChangedFiles changed;
    jobs::Engine group{
        .name = "asteroid",
        .help = TEXT("Asteroid shapes from radar and lightcurves, in SHAPE's files."),
        .jobs = {command("evaluate", TEXT("Scores a model against observations."),
                         {OptionalFolder, TEXT("A folder for the observed, modelled and residual frames.")},
                         runEvaluate),
                 command("fit", TEXT("Fits the free parameters. Interrupted, it writes its best model so far."),
                         {Folder, TEXT("A folder for fitted.mod and fitted.obs."), ObsFile::Required, {"fit"}}, runFit),
                 command("reconstruct", TEXT("Builds a shape model unattended: pole search, harmonics, then vertices."),
                         {Folder,
                          TEXT("A folder for fitted.par, fitted.mod, fitted.obs, shape.obj, the rivals, and the table "
                               "with errors."),
                          ObsFile::Required,
                          {"scan", "table"}},
                         runReconstruct),
                 command("poles",
                         TEXT("Ranks poles all over the sky, and periods in a range, by how well an ellipsoid fits."),
                         {OptionalFolder,
                          TEXT("A folder for poles.csv, periods.csv, and best.mod and best.obs with the best spin."),
                          ObsFile::Required,
                          {"scan"},
                          true},
                         runPoles),
                 startCommand(), periodJob(), invertJob(),
                 command("table",
                         TEXT("Gives the table and the figures of a paper, with errors from an ensemble of refits."),
                         {OptionalFolder,
                          TEXT("A folder for table.csv, table.tex, the spin files and the pictures."),
                          ObsFile::Required,
                          {"table"},
                          true,
                          tablePanel()},
                         runTable),
                 command("gravity",
                         TEXT("Gives the gravity, the potential and the slope of each facet, for a uniform density."),
                         {OptionalFile, TEXT("A CSV table."), ObsFile::Optional, {"gravity"}, false, gravityPanel()},
                         runGravity),
                 command("orbit", TEXT("Scores a binary or a triple, whose satellites follow Kepler's orbits."),
                         {OptionalFolder,
                          TEXT("A folder for the observed, modelled and residual frames."),
                          ObsFile::Required,
                          {"orbit"},
                          false,
                          orbitPanel()},
                         runOrbit),
                 command("map", TEXT("Shows which places on the body give which parts of an echo."),
                         {OptionalFolder,
                          TEXT("A folder for pictures of the sky and of the echo, and a list of the facets."),
                          ObsFile::Required,
                          {"map"},
                          false,
                          mapPanel()},
                         runMap),
                 command("covar", TEXT("Estimates the formal errors of the free parameters."),
                         {OptionalFolder, TEXT("A folder for covar.dat.")}, runCovar),
                 command("save", TEXT("Writes the model and the observations, as edited, converted or simulated."),
                         {Folder, TEXT("A folder for model.mod, model.obs and any simulated data."), ObsFile::Optional},
                         runSave),
                 command("mesh", TEXT("Writes the model's surface."),
                         {File, TEXT("An .obj, .stl or .ply file."), ObsFile::Optional}, runMesh),
                 command("view", TEXT("Draws the model from one direction."),
                         {Folder, TEXT("A folder for view_LON_LAT.pgm."), ObsFile::Optional, {"view"}}, runView),
                 command("moments", TEXT("Gives the volume, the centre of mass, the inertia and the principal axes."),
                         {OptionalFolder, TEXT("A folder for six views along the principal axes."), ObsFile::Optional},
                         runMoments),
                 command("action", TEXT("Does what the par file's action says, as SHAPE would."),
                         {OptionalFolder,
                          TEXT("A folder for what the action writes."),
                          ObsFile::Optional,
                          {"fit", "view", "orbit", "map"}},
                         runAction)},
        .deviceChecks = deviceChecks(),
        .moreSections = {changedSchema().bind(changed)},
        .load = loaderFor(ObsFile::Required),
        .makeWayFor = makeWayFor,
        .recognise = settingsForShapeFiles,
        .arrays = {"vertices", "facets"}};
    for (const Tool& tool : tools())
        group.jobs.push_back(command(std::string(tool.action), tool.help,
                                     {Folder, TEXT("A folder for model.mod and model.obs."),
                                      tool.needsData ? ObsFile::Required : ObsFile::Optional},
                                     workOf(tool)));
    return group;
}

} // namespace skybeam::asteroid
