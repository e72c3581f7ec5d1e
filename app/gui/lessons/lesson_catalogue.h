#pragma once

#include "compute/core/job.h"
#include "compute/lessons/lesson.h"

// Where lessons are kept.
namespace skybeam {

std::filesystem::path builtInLessonFolder();
/// A teacher's own, in the user's data folder.
std::filesystem::path ownLessonFolder();

/// Sorted by name. A folder that cannot be read has none.
std::vector<std::filesystem::path> lessonsIn(const std::filesystem::path& folder);
/// A built-in lesson or one of the user's own, by its file's name without the ending.
std::filesystem::path lessonNamed(const std::string& name);

/// Reads a lesson, or unpacks a pack into the user's cache. A built-in one comes in the user's language, and any other
/// as it is written.
Lesson loadLesson(const std::filesystem::path& path, const JobContext& job = {});
/// A built-in lesson's text in the user's language. Any other text stays as it is.
std::string inUsersLanguage(const std::string& text);

} // namespace skybeam
