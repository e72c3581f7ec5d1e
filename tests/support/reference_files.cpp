#include "tests/support/reference_files.h"

#include "compute/core/files.h"
#include "compute/core/resources.h"

#include <nlohmann/json.hpp>

namespace skybeam::testing {

std::filesystem::path referencePath(const std::filesystem::path& name) {
    return programFolder().parent_path() / "reference" / name;
}

bool hasReferenceFiles() {
    return std::filesystem::is_directory(referencePath("radio/data"));
}

nlohmann::json readJson(const std::filesystem::path& path) {
    return nlohmann::json::parse(readText(path));
}

} // namespace skybeam::testing
