#include "compute/asteroid/jobs/lightcurve_jobs.h"

#include "compute/asteroid/methods/schemas.h"

#include <utility>

namespace skybeam::asteroid {
namespace {

Sections photometrySections(PhotometryInput& input) {
    Sections all = sections(input.start);
    std::erase_if(all, [](const Section& section) { return section.name == "body"; });
    all.push_back(searchSchema().bind(input.search));

    return all;
}

jobs::Loaded loadPhotometry(Settings& settings, JobContext& job) {
    const auto input = std::make_shared<PhotometryInput>();
    if (!settings.has("input.data")) {
        jobs::Loaded loaded = loaderFor(ObsFile::Required)(settings, job);
        input->setup = std::static_pointer_cast<const Setup>(std::exchange(loaded.setup, input));
        input->search = input->setup->search;

        return loaded;
    }
    jobs::Loaded loaded{input, photometrySections(*input)};
    settings.apply(loaded.sections);
    settings.requireAllApplied();
    loaded.inputs = input->start.find(job);
    return loaded;
}

} // namespace

Observations PhotometryInput::observations(bool forInversion, const JobContext& job) const {
    if (setup) return setup->problem.observations;
    for (const Source& source : start.sources)
        if (source.kind == SourceKind::Frame && !forInversion)
            throw InputError(
                source.path,
                TEXT("this is a frame or a spectrum, and only lightcurves are searched; name those alone"));
    Observations read = observationsOf(start.sources, start.params, job, forInversion);
    if (const auto set = std::ranges::find_if(read.sets, &DataSet::isRadar); set != read.sets.end())
        throw InputError(set->location,
                         TEXT("this is an echo, which an inversion cannot use; fit it with 'start' and 'reconstruct'"));
    return read;
}

jobs::Job withPhotometryInput(jobs::Job job) {
    static PhotometryInput defaults;
    job.sections = photometrySections(defaults);
    std::erase_if(job.sections,
                  [&](const Section& section) { return std::ranges::count(job.ignoredSections, section.name) > 0; });
    job.ignoredSections.insert(job.ignoredSections.end(),
                               {"fit", "scan", "view", "penalties", "free", "table", "gravity", "orbit", "map"});
    job.flags = dataArguments();
    job.load = loadPhotometry;
    return job;
}

} // namespace skybeam::asteroid
