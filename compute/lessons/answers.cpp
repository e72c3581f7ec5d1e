#include "compute/lessons/answers.h"

#include "compute/core/files.h"
#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/stamps.h"
#include "compute/core/text.h"
#include "compute/core/units.h"
#include "compute/lessons/entry.h"
#include "compute/lessons/rich_text.h"

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

constexpr int answersFormat = 1;
constexpr int mostAnswersMegabytes = 24; // The longest questions and choices that a lesson may have take 20.
const std::vector<std::string> kindNames{"choice", "number", "goal"};

std::string questionLines(const Answer& answer) {
    using lessons::tomlOf;
    std::string text = "\n[[answer]]\nstep = " + std::to_string(answer.step + 1) +
                       "\nkind = " + tomlOf(kindNames.at(static_cast<int>(answer.kind) - 1)) +
                       "\nquestion = " + tomlOf(answer.question) + '\n';
    if (!answer.choices.empty()) text += "choices = " + lessons::tomlOfList(answer.choices) + '\n';
    if (!answer.unit.empty()) text += "unit = " + tomlOf(answer.unit) + '\n';
    return text + "right = " + tomlOf(answer.right) + '\n';
}

std::string checkedWords(const lessons::Entry& entry) {
    // A lesson of format 1 may fill a text with dollar signs, each of which has a backslash here.
    const auto* text = entry.node->as_string();
    std::string words = text && plainTextOf(text->get()).size() <= 10'000 ? text->get() : entry.string();
    static_cast<void>(htmlOf(words, entry.where));
    return words;
}

Answer readAnswer(const lessons::Entry& entry, int earliestStep) {
    const lessons::Table table(entry, {"step", "kind", "question", "choices", "unit", "right", "given", "final"});
    const LessonName kind = table.at("kind").name();
    requireKnown(kind, kindNames, TEXT("there is no kind of question '%1'"));
    Answer answer{.step = table.at("step").wholeNumber(earliestStep + 1, mostLessonSteps) - 1,
                  .kind = static_cast<QuestionKind>(std::ranges::find(kindNames, kind.name) - kindNames.begin() + 1),
                  .question = checkedWords(table.at("question")),
                  .unit = table.find("unit") ? table.at("unit").string() : "",
                  .right = table.at("right").range(),
                  .isFinal = table.find("final") && table.at("final").isOn()};
    if (answer.kind == QuestionKind::Choice || table.find("choices"))
        for (const lessons::Entry& choice : table.at("choices").list(2, mostChoices))
            answer.choices.push_back(checkedWords(choice));
    if (const lessons::Entry* given = table.find("given"))
        answer.given = answer.kind == QuestionKind::Choice
                           ? given->wholeNumber(1, static_cast<int>(answer.choices.size()))
                           : given->number();
    return answer;
}

bool isCopyOf(const AnswerSheet& sheet, const fs::path& path) {
    try {
        const AnswerSheet other = readAnswers(path);
        return other.sitting == sheet.sitting && other.student == sheet.student;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

std::string AnswerSheet::lessonKey() const {
    std::string text = lesson;
    for (const Answer& answer : answers) text += questionLines(answer);
    return checksumOfBytes(text);
}

int AnswerSheet::givenCount() const {
    return static_cast<int>(std::ranges::count_if(answers, [](const Answer& each) { return each.given.has_value(); }));
}

int AnswerSheet::rightCount() const {
    return static_cast<int>(std::ranges::count_if(answers, &Answer::isRight));
}

AnswerSheet blankSheet(const Lesson& lesson) {
    if (lesson.untranslated) return blankSheet(*lesson.untranslated);
    AnswerSheet sheet{.lesson = lesson.title};
    for (int number = 0; const LessonStep& step : lesson.steps) {
        if (step.kind != QuestionKind::None)
            sheet.answers.push_back({number, step.kind, step.question, step.choices, step.unit, step.rightAnswers()});
        ++number;
    }
    return sheet;
}

AnswerSheet readAnswers(const fs::path& path) {
    const toml::table document =
        lessons::parseToml(readTextUpTo(path, mostAnswersMegabytes), path,
                           TEXT("these are not a lesson's answers (%1); have them handed in again"));
    const lessons::Entry root{&document, "", {path, 1}};
    if (root.format() > answersFormat)
        throw InputError(root.where,
                         TEXT("the answers have format %1, and this version reads up to %2; update Skybeam"),
                         root.format(), answersFormat);
    if (root.format() < 1 || !root.members().contains("end"))
        throw InputError(root.where,
                         TEXT("the answers lack their first or their last line; have them handed in again"));
    const lessons::Table table(root, {"format", "lesson", "student", "sitting", "attempt", "saved", "answer", "end"});
    static_cast<void>(lessons::Table(table.at("end"), {}));
    AnswerSheet sheet{.lesson = table.at("lesson").string(),
                      .student = table.find("student") ? table.at("student").string() : "",
                      .sitting = table.at("sitting").string(),
                      .attempt = table.at("attempt").wholeNumber(1, 1'000'000),
                      .saved = table.at("saved").string()};
    for (const lessons::Entry& each : table.at("answer").list(1, mostLessonSteps))
        sheet.answers.push_back(readAnswer(each, sheet.answers.empty() ? 0 : sheet.answers.back().step + 1));
    return sheet;
}

std::string formatAnswers(const AnswerSheet& sheet) {
    using lessons::tomlOf;
    std::string text = "format = " + std::to_string(answersFormat) + "\nlesson = " + tomlOf(sheet.lesson) + '\n';
    if (!trim(sheet.student).empty()) text += "student = " + tomlOf(sheet.student) + '\n';
    text += "sitting = " + tomlOf(sheet.sitting) + "\nattempt = " + std::to_string(sheet.attempt) +
            "\nsaved = " + tomlOf(sheet.saved) + '\n';
    for (const Answer& answer : sheet.answers) {
        text += questionLines(answer);
        if (answer.given)
            text += "given = " +
                    (answer.kind == QuestionKind::Choice ? formatNumber(*answer.given) : tomlOf(*answer.given)) + '\n';
        if (answer.isFinal) text += "final = true\n";
    }
    return text + "\n[end]\n";
}

fs::path handIn(const AnswerSheet& sheet, const fs::path& folder) {
    const std::string name = safeFileName(sheet.student + " - " + sheet.lesson);
    fs::path path = folder / (name + std::string(answersExtension));
    std::error_code unreadable;
    for (int count = 2; fs::exists(fs::symlink_status(path, unreadable)) && !isCopyOf(sheet, path); ++count)
        path = folder / (name + " (" + std::to_string(count) + ')' + std::string(answersExtension));
    writeFile(path, formatAnswers(sheet));
    return path;
}

std::optional<double> typedAnswer(std::string_view text, const std::string& unit) {
    const auto quantity = toQuantity(trim(text));
    if (!quantity) return {};
    if (trim(quantity->unit).empty() || trim(quantity->unit) == unit) return quantity->number;
    const auto converted = unit.empty() ? std::nullopt : inUnit(*quantity, unit);
    return converted ? toNumber(formatNumber(*converted, 14)) : std::nullopt;
}

} // namespace skybeam
