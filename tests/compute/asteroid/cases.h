#pragma once

#include "compute/asteroid/setup.h"
#include "compute/core/project.h"
#include "tests/support/reference_files.h"

namespace skybeam::asteroid {

inline std::filesystem::path casePath(const std::filesystem::path& name) {
    return testing::referencePath("asteroid/cases") / name;
}

inline Setup loadFiles(const std::filesystem::path& folder, const std::string& par, const std::string& mod,
                       const std::string& obs, JobContext job = {}) {
    Settings settings;
    settings.add("input.par", (folder / par).string());
    settings.add("input.mod", (folder / mod).string());
    settings.add("input.obs", (folder / obs).string());
    return loadSetup(settings, job);
}

inline Setup loadExample() {
    JobContext job;
    Settings settings = readProject(examplePath("asteroid")).settings;
    return loadSetup(settings, job);
}

} // namespace skybeam::asteroid
