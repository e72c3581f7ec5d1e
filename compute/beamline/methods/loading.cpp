#include "compute/beamline/methods/loading.h"
#include "compute/beamline/formats/height_map.h"
#include "compute/beamline/formats/ray_file.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/methods/optics/compile.h"
#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/methods/workshop/workshop.h"
#include "compute/beamline/model/branches.h"
#include "compute/core/image.h"
#include "compute/core/input_cache.h"
#include "compute/core/numbers.h"
#include "compute/core/project.h"
#include "compute/core/text.h"

namespace skybeam::beamline {
namespace {

/// Waves that start in a focus give no pattern at all.
Diffraction diffractionFor(const System& system) {
    const Source& source = system.source;
    if (source.kind == SourceKind::RayFile || (source.kind == SourceKind::Geometric && source.coherent)) return {};
    return {.plane = EmitterPlane::LastElement};
}

/// Reads the tables that compiling will use, and tells the job of their columns.
void noteTables(const Setup& setup, const JobContext& job) {
    const auto note = [&](const CurveRequest& request, const std::string& setting) {
        if (request.file.empty()) return;
        const auto file = curveFileOf(setup, request, setting, job);
        if (!file->use) return;
        auto use = std::make_shared<TableUse>(*file->use);
        use->setting = setting; // Several elements may share one file.
        job.noteTable(use);
        for (const Message& warning : file->warnings) job.warn(warning);
    };
    const Source& source = setup.source;
    const bool isWiggler = source.kind == SourceKind::Wiggler;
    if (source.kind == SourceKind::Geometric)
        note({CurveKind::Spectrum, source.spectrumFile, source.spectrumColumns}, "source.spectrum_columns");
    if (isWiggler && source.wigglerField == WigglerField::FieldTable)
        note({CurveKind::Field, source.file, source.fieldColumns}, "source.field_columns");
    if (isWiggler && source.wigglerField == WigglerField::Harmonics)
        note({CurveKind::Harmonics, source.file, source.fieldColumns}, "source.field_columns");
    const double unitM = metresPer(setup.tracing.unit);
    for (std::size_t i = 0; i < setup.elements.size(); ++i) {
        Element element = setup.elements[i];
        const Section section = elementSchema().bind(element, "element" + std::to_string(i + 1), {});
        const auto& heights = element.get<HeightErrors>();
        const auto& ruling = element.get<Ruling>();
        const auto profile = heights.kind == HeightKind::Profile ? heights.file : std::filesystem::path();
        for (const auto& [key, request] : std::initializer_list<std::pair<std::string, CurveRequest>>{
                 {"height_columns", {CurveKind::Profile, profile, heights.columns, unitM}},
                 {"along_columns", {CurveKind::Profile, heights.along.file, heights.along.columns, unitM}},
                 {"across_columns", {CurveKind::Profile, heights.across.file, heights.across.columns, unitM}},
                 {"reflectivity_columns", curveOf(element.get<Coating>())},
                 {"ruling_columns", {CurveKind::Ruling, ruling.file, ruling.columns}}})
            if (element.enabled && !request.file.empty() && section.isEnabled(key))
                note(request, section.name + '.' + key);
    }
}

Setup applySettings(Settings& settings, JobContext& job, bool mayNameProject);

Setup openProject(const std::filesystem::path& path, JobContext& job) {
    Project project = readProject(path);
    if (project.workspace != "beamline")
        throw InputError(path, TEXT("this project belongs to the workspace '%1'; give one of a beamline"),
                         excerpt(project.workspace));
    OutputParams output;
    project.settings.apply(outputSchema().bind(output));
    Setup setup = applySettings(project.settings, job, false);
    project.settings.requireAllApplied();
    setup.systemFiles.push_back(path);
    return setup;
}

Setup openSystem(const Input& input, LengthUnit unit, JobContext& job) {
    System system = readSystem(input.system, input.branch, unit, job);
    Setup setup{.source = system.source,
                .elements = system.elements,
                .tracing = {.unit = system.unit,
                            .softTables = systemKindOf(input.system) == SystemKind::Rml ? SoftTables::Henke
                                                                                        : SoftTables::Xraylib},
                .diffraction = diffractionFor(system),
                .origin = input.system,
                .branches = system.branches,
                .branch = system.branch,
                .otherBranches = system.otherBranches,
                .refusedBranches = system.refusedBranches,
                .systemFiles = system.files};
    if (!system.forJobs.empty()) system.forJobs.apply(sections(setup));
    return setup;
}

/// The first row holds x, and the first column y, after one unused number. Two columns are y and a profile's heights.
HeightMap suppliedMap(const Image<double>& array, const std::string& name) {
    HeightMap map;
    const bool isProfile = array.width() == 2;
    for (int j = isProfile ? 0 : 1; j < array.height(); ++j) map.y.push_back(array.at(0, j));
    for (int i = 1; i < array.width() && array.height() > 0; ++i) {
        map.x.push_back(array.at(i, 0));
        for (int j = isProfile ? 0 : 1; j < array.height(); ++j) map.heights.push_back(array.at(i, j));
    }
    if (isProfile) map = extrudedProfile(map.y, map.heights, 10);
    if (!isWhole(map))
        throw InputError(TEXT("the array '%1' is not a height map; give at least 4 rising positions along each axis"),
                         name);
    return map;
}

/// Takes the arrays "rays" and "heightsN" that a program has supplied.
void takeArrays(const Settings& settings, Setup& setup) {
    for (const auto& [name, array] : settings.supplied) {
        if (!name.starts_with("heights")) continue;
        const std::int64_t number = toInteger(name.substr(7)).value_or(0);
        auto* heights = number >= 1 && number <= std::ssize(setup.elements)
                            ? setup.elements[number - 1].find<HeightErrors>()
                            : nullptr;
        if (!heights)
            throw InputError(
                TEXT("element %1 has no surface that could take a height map; choose a mirror, grating or crystal"),
                number);
        *heights = {.kind = HeightKind::Map,
                    .scale = heights->scale,
                    .given = std::make_shared<HeightMap>(suppliedMap(*array, name))};
    }
    const auto rows = suppliedArray(settings, "rays", 18);
    if (!rows) return;
    Beam rays;
    for (int i = 0; i < rows->height(); ++i) {
        RayColumns columns{};
        std::copy_n(&rows->at(0, i), columns.size(), columns.begin());
        const Ray& ray = rays.emplace_back(fromColumns(columns, metresPer(setup.tracing.unit)));
        if (const Vector& v = ray.direction;
            ray.isGood() && !(ray.wavenumberPerM > 0 && std::abs(std::hypot(v.x, v.y, v.z) - 1) < 1e-3))
            throw InputError(
                TEXT(
                    "ray %1 of the array has no energy, or its direction is not of length 1; give SHADOW's 18 columns"),
                i + 1);
    }
    setup.givenRays = std::make_shared<Beam>(std::move(rays));
    setup.source.kind = SourceKind::RayFile;
    setup.source.file.clear();
    if (!settings.has("diffraction.point_source")) setup.diffraction.pointSource = false;
}

/// Applies every section but [input] to a beamline that has been opened.
void applyOnTop(Settings& settings, const Input& input, Setup& setup) {
    applySections(settings, setup);
    // Whoever puts a point in phase or out of it wants to see what that does, and no stand-in for the point.
    if (setup.source.profile == Profile::Point && settings.has("source.coherent") &&
        !settings.has("diffraction.point_source"))
        setup.diffraction.pointSource = false;
    if (!input.branch.empty() && (input.system.empty() || setup.branches.empty())) openBranch(setup, input.branch);
    takeArrays(settings, setup);
    if (!input.beam.empty()) {
        setup.source.kind = SourceKind::RayFile;
        setup.source.file = input.beam;
    }
}

/// Why a branch cannot be traced, either as it is or with the user's settings; or nothing if it can.
Message faultOf(Setup setup, const BranchLine& line, Settings settings, const Input& input) {
    setup.source = line.source;
    setup.elements = line.elements;
    Message fault;
    for (const bool withSettings : {false, true}) {
        try {
            if (withSettings) applyOnTop(settings, input, setup);
            static_cast<void>(compile(setup));
            requireRaysSuffice(setup.elements);
            return {};
        } catch (const InputError& error) {
            if (fault.empty()) fault = error.message();
        }
    }
    return fault;
}

/// Opens the first branch of a workspace that can be traced, and a bare source only if no branch with optics can. If
/// there is none, the first one's fault shows later.
Setup openFirstWholeBranch(Input input, LengthUnit unit, const Settings& settings, JobContext& job) {
    std::vector<Message> warnings;
    JobContext quiet({}, {.warning = [&](const Message& warning) { warnings.push_back(warning); }});
    Setup first = openSystem(input, unit, quiet);
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < first.branches.size() && !first.otherBranches.empty(); ++i)
        if (!first.refusedBranches.contains(first.branches[i]) &&
            first.branches[i].starts_with(xoppyBranchPrefix) == first.branch.starts_with(xoppyBranchPrefix))
            order.push_back(i);
    Setup alone = first;
    alone.branches.clear();
    alone.otherBranches.clear();
    std::vector<BranchLine> lines{{first.branch, first.source, first.elements}}; // The others are seldom needed.
    std::vector<Message> passedOver;
    for (const bool withOptics : {true, false}) {
        for (const std::size_t i : order) {
            job.throwIfStopped();
            const std::string& name = first.branches[i];
            if (name != first.branch && lines.size() == 1) lines = linesOf(first);
            const auto line = std::ranges::find(lines, name, &BranchLine::name);
            if (line == lines.end() || line->elements.empty() == withOptics) continue;
            if (const Message fault = faultOf(alone, *line, settings, input); !fault.empty()) {
                passedOver.emplace_back(TEXT("the branch '%1' cannot be traced: %2"), excerpt(name), fault);
                continue;
            }
            for (const Message& warning : passedOver) job.warn(warning);
            if (!passedOver.empty())
                job.warn({TEXT("the branch '%1' is traced, since it is the first that can be"), excerpt(name)});
            input.branch = std::to_string(i + 1);
            if (name != first.branch) return openSystem(input, unit, job);
            for (const Message& warning : warnings) job.warn(warning);
            return first;
        }
    }
    if (!passedOver.empty())
        job.warn({TEXT("no branch can be traced as it is; choose one to see why: %1"), join(first.branches, ", ")});
    for (const Message& warning : warnings) job.warn(warning);
    return first;
}

Setup applySettings(Settings& settings, JobContext& job, bool mayNameProject) {
    Input input;
    Tracing tracing;
    settings.apply({inputSchema().bind(input), tracingSchema().bind(tracing)});
    Setup setup;
    if (toLower(input.system.extension().string()) == projectExtension) {
        if (!mayNameProject)
            throw InputError(input.system,
                             TEXT("a project that another one names cannot name a third; open this one itself"));
        setup = openProject(input.system, job);
        if (!input.branch.empty()) openBranch(setup, input.branch);
    } else if (!input.system.empty()) {
        const bool choosesBranch = input.branch.empty() && systemKindOf(input.system) == SystemKind::Workspace;
        setup = choosesBranch ? openFirstWholeBranch(input, tracing.unit, settings, job)
                              : openSystem(input, tracing.unit, job);
    }
    applyOnTop(settings, input, setup);
    settleIfPossible(setup);
    return setup;
}

} // namespace

Setup readSetup(Settings& settings, JobContext& job) {
    return applySettings(settings, job, true);
}

void checkSetup(const Setup& setup, const JobContext& job) {
    requireSoundFormulas(setup);
    noteTables(setup, job);
    warnOfLimits(setup, compile(setup), job);
}

Setup loadSetup(Settings& settings, JobContext& job) {
    Setup setup = readSetup(settings, job);
    checkSetup(setup, job);
    return setup;
}

} // namespace skybeam::beamline
