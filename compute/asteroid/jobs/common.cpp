#include "compute/asteroid/jobs/common.h"

#include "compute/asteroid/methods/schemas.h"
#include "compute/core/files.h"

namespace skybeam::asteroid {

void checkOutputs(const jobs::Run& context, const OutputFiles& files) {
    if (!context.hasOutput()) return;
    for (const OutputFile& file : files) static_cast<void>(context.outputIn(file.name));
}

void writeOutputs(const jobs::Run& context, const OutputFiles& files) {
    checkOutputs(context, files);
    if (context.hasOutput()) writeAll(files, context.outputIn({}));
}

OutputFile textFile(const std::filesystem::path& name, std::string text) {
    return {name, [contents = std::move(text)](const std::filesystem::path& path) { writeFile(path, contents); }};
}

jobs::Load loaderFor(ObsFile obsFile) {
    return [obsFile](Settings& settings, JobContext& job) {
        const auto setup = std::make_shared<Setup>(loadSetup(settings, job, obsFile));
        Sections all = formSections(*setup);
        all.push_back(changedSchema().bind(setup->changed));
        return jobs::Loaded{setup, all, setup->filesRead};
    };
}

void propose(jobs::Run& context, Setup setup) {
    Sections moved = asteroid::sections(setup);
    std::erase_if(moved, [](const Section& section) {
        return section.name != "changed" && section.name != "sky" && section.name != "penalties";
    });
    context.changes = settingsOf(valuesOf(moved));
}

jobs::Chart chordsChart(const std::vector<Occultation>& events, const Mesh& mesh, const Spin& spin) {
    jobs::Chart chart{{TEXT("West"), "km"}, {TEXT("North"), "km"}};
    const std::vector<Edge> edges = edgesOf(mesh.facets);
    const double spacingKm =
        2.2 * norm(std::ranges::max(mesh.vertices, {}, [](const Vec3& vertex) { return norm(vertex); }));
    for (std::size_t e = 0; e < events.size(); ++e) {
        const auto add = [&](std::span<const Vec3> points, const Vec3& origin, int colour) {
            auto& curve = chart.curves.emplace_back(jobs::Chart::Curve{.colour = colour});
            for (const Vec3& point : points) {
                curve.x.push_back(point.x - origin.x + spacingKm * e);
                curve.y.push_back(point.y - origin.y);
            }
        };
        add(outlineIn(events[e], mesh, spin), {}, 1);
        const Vec3 centreKm = scoreOccultation(events[e], mesh, edges, spin).centreKm;
        for (const Chord& chord : events[e].chords) add(chord.endsKm, centreKm, chord.isMiss ? 2 : 0);
    }
    return chart;
}

jobs::Solid solidOf(const Mesh& mesh, const std::string& unit) {
    jobs::Solid solid{.triangles = mesh.facets, .unit = unit};
    for (const Vec3& v : mesh.vertices)
        solid.points.push_back({static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)});
    return solid;
}

} // namespace skybeam::asteroid
