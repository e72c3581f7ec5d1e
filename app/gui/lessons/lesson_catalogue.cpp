#include "app/gui/lessons/lesson_catalogue.h"

#include "compute/core/resources.h"
#include "compute/lessons/archive.h"
#include "widgets/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;

fs::path builtInLessonFolder() {
    return resourcePath("lessons");
}

fs::path ownLessonFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) / "skybeam" / "lessons";
}

std::vector<fs::path> lessonsIn(const fs::path& folder) {
    std::vector<fs::path> paths;
    for (const QString& name : QDir(fromPath(folder)).entryList(QDir::Files, QDir::Name | QDir::IgnoreCase))
        if (isLessonFile(toPath(name))) paths.push_back(folder / toPath(name));
    return paths;
}

fs::path lessonNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const fs::path& folder : {builtInLessonFolder(), ownLessonFolder()}) {
        for (const fs::path& path : lessonsIn(folder)) {
            if (path.stem() == name) return path;
            names.push_back(path.stem());
        }
    }
    refuseUnknown({name, {"--lesson"}}, names, TEXT("there is no lesson '%1'"));
}

std::string inUsersLanguage(const std::string& text) {
    // translations/update files the built-in lessons' texts under this context.
    return text.find('\0') != std::string::npos ? text
                                                : QCoreApplication::translate("Lessons", text.c_str()).toStdString();
}

Lesson loadLesson(const fs::path& path, const JobContext& job) {
    if (isLessonPack(path)) {
        const fs::path cache = toPath(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
        return readLesson(cachedLesson(path, cache / "skybeam" / "lessons", job));
    }
    Lesson lesson = readLesson(path);
    if (std::error_code missing; !fs::equivalent(fs::absolute(path).parent_path(), builtInLessonFolder(), missing))
        return lesson;
    lesson.untranslated = std::make_shared<const Lesson>(lesson);
    lesson.title = inUsersLanguage(lesson.title);
    for (LessonStep& step : lesson.steps) {
        for (std::string* text :
             {&step.title, &step.text, &step.question, &step.explanation, &step.start.caption, &step.reveal.caption})
            *text = inUsersLanguage(*text);
        std::ranges::transform(step.choices, step.choices.begin(), inUsersLanguage);
    }
    return lesson;
}

} // namespace skybeam
