#pragma once

#include "compute/lessons/lesson.h"

namespace skybeam {

/// What a lesson's text is to call a file.
using FileNaming = std::function<std::string(const std::filesystem::path&)>;
/// By its path from this folder.
FileNaming namingFrom(const std::filesystem::path& folder);

/// The lesson in the newest format. It checks nothing: `parseLesson` tells whether the text is a lesson.
std::string formatLesson(const Lesson& lesson, const FileNaming& nameOf);

} // namespace skybeam
