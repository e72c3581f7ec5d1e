#pragma once

#include <filesystem>
#include <string_view>

namespace skybeam {

std::string_view version();

/// The folder that holds the running program.
std::filesystem::path programFolder();

/// A file that ships with Skybeam, by its path below `resources/`.
std::filesystem::path resourcePath(const std::filesystem::path& name);

} // namespace skybeam
