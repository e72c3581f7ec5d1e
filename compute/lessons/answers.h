#pragma once

#include "compute/lessons/lesson.h"

// What a student has answered, as it is kept and handed in.
namespace skybeam {

inline constexpr std::string_view answersExtension = ".answers";

/// It repeats its question, so that a folder of answers can be read without the lesson.
struct Answer {
    int step = 0; ///< From 0.
    QuestionKind kind = QuestionKind::Choice;
    std::string question;
    std::vector<std::string> choices;
    std::string unit;
    Expectation::Range right;

    std::optional<double> given; ///< A choice from 1, a number in the unit, or the figure that a goal has come to.
    bool isFinal = false;        ///< The student has seen the result.

    [[nodiscard]] bool isRight() const { return given && right.holds(*given); }
};

struct AnswerSheet {
    std::string lesson; ///< Its title.
    std::string student;
    std::string sitting; ///< Random, and the same in each copy of these answers.
    int attempt = 1;     ///< How often the lesson has been begun afresh under the student's account.
    std::string saved;   ///< The time, in a form that sorts.
    std::vector<Answer> answers;

    /// The same for all sheets whose lesson has this title, these questions and these right answers.
    [[nodiscard]] std::string lessonKey() const;
    [[nodiscard]] int givenCount() const;
    [[nodiscard]] int rightCount() const;
};

/// A translated lesson's sheet is in the original language, so that a class of several languages has one summary.
AnswerSheet blankSheet(const Lesson& lesson);

AnswerSheet readAnswers(const std::filesystem::path& path);
std::string formatAnswers(const AnswerSheet& sheet);

/// Writes the sheet under the student's and the lesson's names, and returns the path. It replaces only an earlier copy
/// of the same student's sitting, so a class can share the folder.
std::filesystem::path handIn(const AnswerSheet& sheet, const std::filesystem::path& folder);

/// A number as a student types it, in `unit`: "12.4", "12.4 arcsec", "0.2 arcmin". Nothing for any other text.
std::optional<double> typedAnswer(std::string_view text, const std::string& unit);

} // namespace skybeam
