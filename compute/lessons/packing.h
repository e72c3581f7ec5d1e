#pragma once

#include "compute/jobs/job.h"
#include "compute/lessons/lesson.h"

namespace skybeam {

/// Loads each scene to learn which of its values are paths, and notes those in its `files`, so that the lesson can be
/// written to another folder. A scene that does not load is known as far as it came.
void markFiles(Lesson& lesson, const jobs::Engine& engine, const JobContext& job);

/// Writes the lesson with its pictures and with every file that its scenes read, and returns their names in the pack.
/// The pack takes the place of `out` only once each of its scenes has loaded from the pack alone.
std::vector<std::string> packLesson(Lesson lesson, const jobs::Engine& engine, const std::filesystem::path& out,
                                    const JobContext& job);

} // namespace skybeam
