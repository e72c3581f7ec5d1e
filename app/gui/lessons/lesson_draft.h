#pragma once

#include "compute/lessons/lesson.h"

#include <QCoreApplication>

namespace skybeam {

/// A lesson while it is being written: the changes of its structure, what it still lacks, and its file.
class LessonDraft {
    Q_DECLARE_TR_FUNCTIONS(LessonDraft)
public:
    struct Fault {
        std::optional<int> step;
        QString text;
    };

    /// The lesson's paths must have been marked. One without a `path` has no file yet.
    explicit LessonDraft(Lesson lesson);

    /// Words and lists are edited in place. References into it last until the next of the five changes below.
    [[nodiscard]] Lesson& lesson() { return lesson_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }

    // Each of these leaves the other scenes showing what they did, unless those build on a job. They may have to read a
    // project, and then throw an InputError without changing anything.
    void insertStep(int step, LessonScene start);
    void removeStep(int step);
    void swapWithNext(int step);
    /// It takes the values, the looks and the job of `recorded`. Nothing takes a reveal away.
    void record(LessonPlace place, const std::optional<LessonScene>& recorded);
    /// Goes back to before the last of those.
    void undo();
    void forgetEarlier() { earlier_.clear(); }
    [[nodiscard]] bool canUndo() const { return !earlier_.empty(); }

    /// The first thing that keeps it from being a lesson.
    [[nodiscard]] std::optional<Fault> fault() const;
    /// As it would be read from a file. It must have no fault.
    [[nodiscard]] Lesson finished() const;

    [[nodiscard]] bool isUnsaved() const;
    /// Whether saving under the present name would lose nothing: no comments, and no changes by another program.
    [[nodiscard]] bool ownsFile() const;
    void saveAs(const std::filesystem::path& path);
    /// For recovery after a crash, with stand-ins for what is missing.
    void saveCopy(const std::filesystem::path& path) const;

private:
    void change(const std::function<void(Lesson&)>& edit);
    [[nodiscard]] std::string textIn(const std::filesystem::path& folder) const;

    Lesson lesson_;
    std::vector<Lesson> earlier_;
    std::string savedText_;
};

} // namespace skybeam
