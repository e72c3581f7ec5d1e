#pragma once

#include "compute/asteroid/methods/start/start.h"
#include "compute/jobs/job.h"

// The input of the jobs that take bare data in place of SHAPE's files.
namespace skybeam::asteroid {

struct Start {
    std::filesystem::path data;
    std::filesystem::path ephemeris;
    std::string moreData; ///< A file in each line, relative to the folder that holds `data`.
    StartParams params;
    std::vector<Source> sources;

    /// Finds the sources, and returns their paths.
    std::vector<std::filesystem::path> find(const JobContext& job);
};

/// "input", and then those of `startSections`.
Sections sections(Start& start);

/// DATA, EPHEMERIS and any number of further files.
std::vector<jobs::Flag> dataArguments();

jobs::Loaded loadStart(Settings& settings, JobContext& job);

} // namespace skybeam::asteroid
