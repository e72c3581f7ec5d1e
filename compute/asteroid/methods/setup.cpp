#include "compute/asteroid/methods/setup.h"

#include "compute/asteroid/formats/companions.h"
#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/occultation_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/formats/spin_files.h"
#include "compute/asteroid/methods/schemas.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/methods/tools/simulate.h"
#include "compute/asteroid/model/harmonics.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/weights.h"
#include "compute/core/files.h"
#include "compute/core/input_cache.h"
#include "compute/core/numbers.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

std::string textOf(const fs::path& path, FileKind expected) {
    constexpr std::array names{"par", "mod", "obs", "mesh"};
    const char* name = names[static_cast<int>(expected)];
    if (path.empty())
        throw InputError(
            TEXT("there is no %1 file; open a par, a mod and an obs file together, or keep them in one folder"), name);
    std::string text = readText(path);
    if (const auto kind = kindOfFile(path); kind && kind != expected)
        throw InputError(path, TEXT("this is a SHAPE %1 file, not the %2 file; the order is par, mod, obs"),
                         names[static_cast<int>(*kind)], name);
    return text;
}

Model withMesh(Model model, const fs::path& path) {
    model.components = {componentOf(readMesh(path))};
    return model;
}

Problem readProblem(const InputParams& input, ObsFile obsFile, const JobContext& job,
                    std::vector<fs::path>& filesRead) {
    Problem problem{parsePar(textOf(input.par, FileKind::Par), input.par, job),
                    parseMod(textOf(input.mod, FileKind::Mod), input.mod, job)};
    if (obsFile == ObsFile::Required || !input.obs.empty())
        problem.observations = parseObs(textOf(input.obs, FileKind::Obs), input.obs, job);
    if (!input.mesh.empty()) problem.model = withMesh(problem.model, input.mesh);
    if (!input.spin.empty())
        problem.model.spin = withSpinFile(problem.model.spin, readText(input.spin), input.spin, input.spinBody);
    if (!input.occultations.empty()) problem.observations.occultationFile.clear();
    filesRead = loadAdditions(problem.observations, input.dataFolder, job);
    if (!input.occultations.empty()) {
        problem.observations.occultationFile = filesRead.emplace_back(input.occultations);
        problem.observations.occultations = readOccultations(input.occultations);
    }
    if (input.truth.empty()) {
        std::ranges::copy(loadData(problem, input.dataFolder, job), std::back_inserter(filesRead));
    } else {
        const bool isMesh = kindOfFile(input.truth) == FileKind::Mesh;
        simulateData(problem,
                     isMesh ? withMesh(problem.model, input.truth)
                            : parseMod(textOf(input.truth, FileKind::Mod), input.truth),
                     input.seed, job);
    }
    applyWeights(problem.observations, input.weights);
    applyMaskBoxes(problem.observations, input.masks);
    filesRead.insert(filesRead.end(), {input.par, input.mod, input.obs, input.mesh, input.spin, input.truth});
    return problem;
}

/// The mesh that a program has given as rows of vertices, in km, and of facets, which count vertices from 0.
std::optional<Mesh> suppliedMesh(const Settings& settings) {
    const auto vertices = suppliedArray(settings, "vertices", 3);
    const auto facets = suppliedArray(settings, "facets", 3);
    if (!vertices && !facets) return {};
    const auto isVertex = [&](double index) {
        return index >= 0 && index < vertices->height() && index == std::floor(index);
    };
    if (!vertices || !facets || !std::ranges::all_of(*facets, isVertex))
        throw InputError(TEXT("a mesh takes vertices, and facets that count them from 0; give both"));
    Mesh mesh;
    for (int y = 0; y < vertices->height(); ++y)
        mesh.vertices.push_back({vertices->at(0, y), vertices->at(1, y), vertices->at(2, y)});
    const Image<int> corners(*facets);
    for (int y = 0; y < corners.height(); ++y)
        mesh.facets.push_back({corners.at(0, y), corners.at(1, y), corners.at(2, y)});
    requireSolid(mesh, {"facets"});
    return mesh;
}

/// The text leaves out where the data are, so that a project can move.
std::string portableText(Observations observations) {
    for (DataSet& set : observations.sets) {
        set.location = "/data";
        for (Frame& frame : set.frames)
            if (!frame.psfFile.empty()) frame.psfFile = "/data";
    }
    observations.occultationFile.clear();
    return formatObs(observations, {});
}

/// Gives changed observations the data that were read for the original ones.
Observations withDataOf(const Observations& original, Observations changed) {
    const auto sameLayout = [](const DataSet& a, const DataSet& b) {
        return a.kind == b.kind && a.frames.size() == b.frames.size() && a.radar.rows == b.radar.rows &&
               a.radar.columns == b.radar.columns && a.curve.pointCount == b.curve.pointCount;
    };
    if (!std::ranges::equal(original.sets, changed.sets, sameLayout))
        throw InputError(original.origin,
                         TEXT("its sets are no longer those that the project has changed; remove 'obs' from the "
                              "project's section [changed]"));
    changed.origin = original.origin;
    changed.occultationFile = original.occultationFile;
    changed.occultations = original.occultations;
    for (std::size_t s = 0; s < changed.sets.size(); ++s) {
        DataSet& set = changed.sets[s];
        set.location = original.sets[s].location;
        set.line = original.sets[s].line;
        set.curve.points = original.sets[s].curve.points;
        for (std::size_t f = 0; f < set.frames.size(); ++f) {
            set.frames[f].pixels = original.sets[s].frames[f].pixels;
            set.frames[f].masked = original.sets[s].frames[f].masked;
            set.frames[f].line = original.sets[s].frames[f].line;
            set.frames[f].psfFile = original.sets[s].frames[f].psfFile;
            set.frames[f].psf = original.sets[s].frames[f].psf;
        }
    }
    return changed;
}

void measure(const Model& model, const Surface& surface, Measures& measures) {
    const Vec3 extents = extentsKm(surface);
    measures.diameterKm = 2 * Moments(surface).radiusKm();
    measures.xOverY = extents.x / extents.y;
    measures.yOverZ = extents.y / extents.z;
    const Component& first = model.components.front();
    const int count = static_cast<int>(first.values.size());
    if (first.kind == ComponentKind::Harmonic) measures.degree = harmonicDegreeOf(count - 1);
    if (first.base && geodesicVertexCount(measures.vertices) != count) measures.vertices = count;
}

/// The input files' problem, with the changes that a project or a program holds for it.
Setup changedSetup(const Settings& settings, Setup setup) {
    Problem problem = *setup.asRead;
    if (const auto mesh = suppliedMesh(settings)) problem.model.components = {componentOf(*mesh)};
    if (!setup.changed.mod.empty()) problem.model = parseMod(setup.changed.mod, "changed.mod");
    if (!setup.changed.obs.empty())
        problem.observations =
            withDataOf(problem.observations, parseObs(setup.changed.obs, "changed.obs", JobContext()));
    applyChangedMasks(problem.observations, setup.changed.masks);
    setup.adopt(std::move(problem));
    setup.evaluator = std::make_shared<KeptEvaluator>();
    return setup;
}

} // namespace

void Setup::adopt(Problem next) {
    problem = std::move(next);
    remeasure();
}

void Setup::adopt(const Result& result) {
    problem = result.problem;
    measure(problem.model, result.evaluation.scene->surface, measures);
}

bool Setup::hasOwnData() const {
    return isSimulated() || !input.masks.empty() ||
           (asRead && !formatChangedMasks(problem.observations, asRead->observations).empty());
}

void Setup::edit(const std::function<void(Problem&)>& change) {
    Problem next = problem;
    change(next);
    resolveTies(next);
    // What no file may hold is refused here too, or a saved project would not open.
    parseMod(formatMod(next.model), input.mod.filename());
    parseObs(portableText(next.observations), input.obs.filename(), JobContext());
    static_cast<void>(SceneBuilder(next));
    adopt(std::move(next));
}

void Setup::remeasure() {
    measure(problem.model, surfaceOf(problem.model, problem.options.thetaSteps), measures);
}

Setup loadSetup(Settings& settings, JobContext& job, ObsFile obsFile) {
    Setup setup;
    settings.apply(inputSchema().bind(setup.input));
    settings.apply(changedSchema().bind(setup.changed));
    const auto read =
        readOnce(settings, obsFile == ObsFile::Required ? "problem" : "model", inputSchema().bind(setup.input), job,
                 [&](const JobContext& reading, std::vector<fs::path>& files) {
                     Problem problem = readProblem(setup.input, obsFile, reading, files);
                     return std::pair(std::move(problem), files);
                 });
    setup.asRead = {read, &read->first};
    setup.filesRead = read->second;
    if (settings.cache && settings.supplied.empty()) {
        const auto make = [&](JobContext&, std::vector<fs::path>&) {
            return std::make_shared<Setup>(changedSetup(settings, setup));
        };
        setup = *std::static_pointer_cast<const Setup>(
            settings.cache->get("changed", InputCache::keyOf(changedSchema().bind(setup.changed), read), job, make));
    } else {
        setup = changedSetup(settings, setup);
    }
    settings.apply(editingSections(setup));
    // Files that do not fit together are refused now, while the open work is still there.
    if (!setup.input.obs.empty()) setup.evaluator->prepare(setup.problem);
    return setup;
}

Sections formSections(Setup& setup) {
    Sections all = editingSections(setup);
    all.push_back(inputSchema().bind(setup.input));
    return all;
}

Sections sections(Setup& setup) {
    if (setup.asRead) {
        const auto unlessEqual = [](std::string text, const std::string& original) {
            return text == original ? "" : std::move(text);
        };
        setup.changed = {
            unlessEqual(formatMod(setup.problem.model), formatMod(setup.asRead->model)),
            unlessEqual(portableText(setup.problem.observations), portableText(setup.asRead->observations)),
            formatChangedMasks(setup.problem.observations, setup.asRead->observations)};
    }
    Sections all = editingSections(setup);
    all.insert(all.begin(), inputSchema().bind(setup.input));
    all.push_back(changedSchema().bind(setup.changed));
    return all;
}

Sections sectionsOutlasting(Setup& setup, const std::string& key, const std::string& value) {
    // The changed observations take the place of those that are read, so the new list must reach them too.
    if (key == "weights") {
        Observations ofFile = parseObs(readText(setup.input.obs), setup.input.obs, {});
        Observations listed = setup.asRead->observations;
        for (const SetKind kind : {SetKind::DelayDoppler, SetKind::Doppler, SetKind::Lightcurve, SetKind::OpticalImage})
            for (const Place place : placesOf(listed, kind))
                if (double& weight = weightAt(setup.problem.observations, place);
                    weight == weightAt(listed, place) && std::ranges::count(placesOf(ofFile, kind), place) > 0)
                    weight = weightAt(ofFile, place);
        applyWeights(setup.problem.observations, value);
    }
    if (key == "spin_file")
        setup.problem.model.spin =
            value.empty() ? parseMod(readText(setup.input.mod), setup.input.mod).spin
                          : withSpinFile(setup.problem.model.spin, readText(value), value, setup.input.spinBody);
    if (const fs::path& file = setup.input.spin; key == "spin_body" && !file.empty())
        setup.problem.model.spin = withSpinFile(setup.problem.model.spin, readText(file), file,
                                                static_cast<int>(toInteger(value).value_or(0)));
    Sections kept = sections(setup);
    if (key == "mod" || key == "mesh") setup.changed.mod.clear();
    if (key == "obs") setup.changed = {.mod = setup.changed.mod};
    std::erase_if(kept, [&](const Section& section) {
        const bool isFromPar = section.name == "sky" || section.name == "penalties" || section.name == "view" ||
                               section.name == "orbit" || section.name == "map";
        return isFromPar ? key == "par"
                         : section.name == "input" || section.name == "shape" || section.name == "spin" ||
                               section.name == "free";
    });
    return kept;
}

} // namespace skybeam::asteroid
