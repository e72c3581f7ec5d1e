#include "compute/asteroid/jobs/start_files.h"

#include "compute/core/text.h"

namespace skybeam::asteroid {
namespace {

bool holdsLightcurves(const std::filesystem::path& path) {
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) return true;
    const auto kind = kindOfSource(path);
    return kind && kind != SourceKind::Horizons && kind != SourceKind::Frame;
}

} // namespace

std::vector<std::filesystem::path> Start::find(const JobContext& job) {
    std::vector named{data};
    // An ephemeris of no known kind goes to its own reader, which says what is wrong with it.
    const bool namesData = !ephemeris.empty() && (!moreData.empty() || holdsLightcurves(ephemeris));
    if (namesData) named.push_back(ephemeris);
    for (const Line& line : nonBlankLines(moreData))
        named.push_back((data.parent_path() / line.text).lexically_normal());
    sources = findSources(named, job, params.listColumns);
    if (!ephemeris.empty() && !namesData) sources.push_back({ephemeris, SourceKind::Horizons});
    std::vector<std::filesystem::path> paths(sources.size());
    std::ranges::transform(sources, paths.begin(), &Source::path);
    return paths;
}

Sections sections(Start& start) {
    static const Schema<Start> schema{
        "input",
        TEXT("Files"),
        {field("data", &Start::data)
             .label(TEXT("Data"))
             .help(TEXT("A frame, a file of lightcurves (DAMIT, ALCDEF or date, magnitude, error), a folder of such "
                        "files, or a "
                        "list of them with rows like 'frame.dat 2002-02-06T02:03:25 SDEV COM_ROW'.")),
         field("ephemeris", &Start::ephemeris)
             .label(TEXT("Ephemeris"))
             .help(TEXT("A saved Horizons observer table with the quantities 1 and 20. DAMIT's lightcurves need none. "
                        "A second file of lightcurves may stand here too.")),
         field("more_data", &Start::moreData)
             .label(TEXT("More data"))
             .help(TEXT("Any further files of either kind. As a parameter, it has one in each line, relative to the "
                        "folder of the first."))}};
    Sections all = startSections(start.params);
    all.insert(all.begin(), schema.bind(start));
    return all;
}

std::vector<jobs::Flag> dataArguments() {
    return {{"DATA", {"input.data"}, true}, {"EPHEMERIS", {"input.ephemeris"}}, {"MORE", {"input.more_data"}}};
}

jobs::Loaded loadStart(Settings& settings, JobContext& job) {
    const auto start = std::make_shared<Start>();
    jobs::Loaded loaded{start, sections(*start)};
    settings.apply(loaded.sections);
    settings.requireAllApplied();
    loaded.inputs = start->find(job);
    return loaded;
}

} // namespace skybeam::asteroid
