#pragma once

#include "compute/core/project.h"

// A page's state as text that repeats its job elsewhere. Every parameter in use is spelled out, since what a missing
// one would be depends on the input files. Users' names stay quoted text.
namespace skybeam {

/// Linux allows 128 kB for one argument, which a fitted model exceeds, and nobody wants to paste that much.
inline constexpr std::size_t longestCommand = 100'000;

/// For a POSIX shell. An empty job is the workspace's first.
std::string formatCommand(const std::string& workspace, const std::string& job, const Sections& sections);
/// What follows that command for a study.
std::string formatStudyFlags(const std::vector<StudyTerm>& terms);
/// A command for parameters that a project holds.
std::string formatProjectCommand(const std::filesystem::path& project, const std::string& job);
std::string formatPython(const std::string& workspace, const std::string& job, const Sections& sections);

} // namespace skybeam
