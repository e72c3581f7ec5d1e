#pragma once

#include <filesystem>
#include <span>

namespace skybeam {

/// Throws an InputError if `output` is one of the inputs, under whatever name.
void requireNotAnInput(const std::filesystem::path& output, std::span<const std::filesystem::path> inputs);

} // namespace skybeam
