#include "tests/support/reference_files.h"

#include "compute/core/files.h"
#include "compute/core/resources.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

namespace skybeam::testing {

std::filesystem::path referencePath(const std::filesystem::path& name) {
    if (const char* folder = std::getenv("SKYBEAM_REFERENCE_DIR")) return folder / name;
    const auto checkout = std::filesystem::canonical(resourcePath("")).parent_path();
    return checkout.parent_path() / "shared" / name;
}

bool hasReferenceFiles() {
    return std::filesystem::is_directory(referencePath("stars/cases"));
}

nlohmann::json readJson(const std::filesystem::path& path) {
    return nlohmann::json::parse(readText(path));
}

} // namespace skybeam::testing
