#pragma once

#include "compute/lessons/answers.h"

// What a teacher learns from a folder of answers.
namespace skybeam {

struct HandedIn {
    std::filesystem::path file; ///< From the folder.
    AnswerSheet sheet;
};

struct QuestionSummary {
    /// Each choice; or too low, right and too high; or reached and not reached.
    struct Share {
        Message label; ///< That of a choice may hold an equation.
        bool isRight = false;
        int count = 0;
    };

    Answer question;
    std::vector<Share> shares;
    int answered = 0;
    int right = 0;
    std::optional<double> median; ///< Of numbers and goals.
};

/// The sheets that have the same questions and the same right answers.
struct LessonSummary {
    std::string title; ///< With a number, where several versions of a lesson have been answered.
    std::vector<HandedIn> students;
    std::vector<QuestionSummary> questions;
};

struct ClassSummary {
    std::vector<LessonSummary> lessons; ///< The one with the most students first.
    std::vector<Message> warnings;      ///< One for each file that does not count, and for names that come twice.
    std::vector<std::filesystem::path> files;
};

/// Reads the folder and those within it. It throws an InputError if no file can be counted.
ClassSummary summariseFolder(const std::filesystem::path& folder);

/// A row for each student, and two columns for each step that has a question. No cell is a formula.
std::string summaryCsv(const ClassSummary& summary);

} // namespace skybeam
