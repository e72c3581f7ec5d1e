#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>

namespace skybeam::testing {

/// A path below SKYBEAM_REFERENCE_DIR, which defaults to the folder `shared` beside the checkout.
std::filesystem::path referencePath(const std::filesystem::path& name = {});
bool hasReferenceFiles();

/// Include <nlohmann/json.hpp> to use the result.
nlohmann::json readJson(const std::filesystem::path& path);

} // namespace skybeam::testing
