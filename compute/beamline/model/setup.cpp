#include "compute/beamline/model/setup.h"

#include "compute/beamline/optics/program.h"
#include "compute/core/project.h"
#include "compute/core/text.h"

namespace skybeam::beamline {
namespace {

std::string elementSection(std::size_t index) {
    return "element" + std::to_string(index + 1);
}

std::string screenSection(std::size_t element, std::size_t screen) {
    return elementSection(element) + "_screen" + std::to_string(screen + 1);
}

/// An incoherent source would give only speckle, and waves that start in a focus give no pattern at all.
Diffraction diffractionFor(const System& system) {
    const Source& source = system.source;
    if (source.kind == SourceKind::RayFile || (source.kind == SourceKind::Geometric && source.coherent)) return {};
    const bool endsDownstream = !system.elements.empty() && system.elements.back().imageDistanceM > 0;
    return {.pointSource = true, .plane = endsDownstream ? EmitterPlane::LastElement : EmitterPlane::Image};
}

void warnOfSmallMaps(const Setup& setup, const Program& program, const JobContext& job) {
    for (const Stage& stage : program.stages) {
        if (stage.surfaceStep < 0) continue;
        const Surface& surface = program.steps[stage.surfaceStep].surface;
        const auto covers = [&](const Grid& grid, int axis) {
            const double halfM = 0.999 * surface.outline.halfM[axis];
            const double centreM = surface.outline.centreM[axis];
            return grid.first <= centreM - halfM && program.pool[grid.offset + grid.count - 1] >= centreM + halfM;
        };
        if (surface.heights.kind == SurfaceHeights::Kind::Map &&
            !(covers(surface.heights.x, 0) && covers(surface.heights.y, 1)))
            job.warn({TEXT("%1: the height map does not cover the surface, and rays that land beside it are lost"),
                      describe(setup.elements[stage.element], stage.element)});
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
    return {.source = system.source,
            .elements = system.elements,
            .tracing = {.unit = system.unit},
            .diffraction = diffractionFor(system),
            .origin = input.system,
            .branches = system.branches,
            .branch = system.branch,
            .systemFiles = system.files};
}

Setup applySettings(Settings& settings, JobContext& job, bool mayNameProject) {
    Input input;
    Tracing tracing;
    settings.apply({inputSchema().bind(input), tracingSchema().bind(tracing)});
    Setup setup;
    if (input.system.extension() == projectExtension) {
        if (!mayNameProject)
            throw InputError(input.system,
                             TEXT("a project that another one names cannot name a third; open this one itself"));
        setup = openProject(input.system, job);
    } else if (!input.system.empty()) {
        setup = openSystem(input, tracing.unit, job);
    }
    if (!input.branch.empty() && setup.branches.empty())
        throw InputError(TEXT("there is no branch '%1': only an OASYS workspace has branches"), excerpt(input.branch));

    while (settings.hasSection(elementSection(setup.elements.size()))) setup.elements.emplace_back();
    for (std::size_t i = 0; i < setup.elements.size(); ++i)
        for (auto& screens = setup.elements[i].screens; settings.hasSection(screenSection(i, screens.size()));)
            screens.emplace_back();
    settings.apply(sections(setup));
    if (!input.beam.empty()) {
        setup.source.kind = SourceKind::RayFile;
        setup.source.file = input.beam;
        if (!settings.has("diffraction.point_source")) setup.diffraction.pointSource = false;
    }
    setup.input = {};
    return setup;
}

} // namespace

Sections elementSections(Setup& setup, std::size_t index) {
    Element& element = setup.elements.at(index);
    Sections result{elementSchema().bind(element, elementSection(index), {TEXT("Element %1"), index + 1})};
    for (std::size_t i = 0; i < element.screens.size(); ++i)
        result.push_back(screenSchema().bind(element.screens[i], screenSection(index, i),
                                             {TEXT("Screen %1 of element %2"), i + 1, index + 1}));
    return result;
}

Sections sections(Setup& setup) {
    Sections result{inputSchema().bind(setup.input), sourceSchema().bind(setup.source)};
    for (std::size_t i = 0; i < setup.elements.size(); ++i)
        for (Section& section : elementSections(setup, i)) result.push_back(std::move(section));
    result.insert(result.end(), {tracingSchema().bind(setup.tracing), plotSchema().bind(setup.plot),
                                 diffractionSchema().bind(setup.diffraction), scanSchema().bind(setup.scan)});
    return result;
}

Setup loadSetup(Settings& settings, JobContext& job) {
    Setup setup = applySettings(settings, job, true);
    warnOfSmallMaps(setup, compile(setup), job);
    return setup;
}

} // namespace skybeam::beamline
