#include "compute/lessons/summary.h"

#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"
#include "compute/lessons/rich_text.h"

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

/// Learning platforms put each student's file into a folder of its own. Hidden files are the systems' own.
std::vector<fs::path> filesBelow(const fs::path& folder) {
    constexpr std::size_t mostFiles = 10'000;
    std::vector<fs::path> files;
    std::error_code problem;
    for (fs::recursive_directory_iterator each(folder, problem), end; !problem && each != end;
         each.increment(problem)) {
        if (std::error_code ignored; each->path().filename().native().starts_with('.'))
            each.disable_recursion_pending();
        else if (!each->is_directory(ignored) || each->is_symlink(ignored))
            files.push_back(each->path());
        if (files.size() > mostFiles)
            throw InputError(folder, TEXT("this holds over %1 files; name the folder that has just the answers"),
                             mostFiles);
    }
    if (problem)
        throw InputError(folder, TEXT("the folder cannot be read (%1); name the one that has the answers"),
                         problem.message());
    std::ranges::sort(files);
    return files;
}

/// Of several copies of one student's sitting, the last counts.
void admit(HandedIn handedIn, std::vector<HandedIn>& students, std::vector<Message>& warnings) {
    const AnswerSheet& sheet = handedIn.sheet;
    const auto copy = std::ranges::find_if(students, [&](const HandedIn& other) {
        return other.sheet.sitting == sheet.sitting && other.sheet.student == sheet.student;
    });
    if (copy != students.end()) {
        if (sheet.saved > copy->sheet.saved) std::swap(*copy, handedIn);
        warnings.push_back(
            FilePosition(handedIn.file)
                .annotate({TEXT("this is an earlier copy of %1, which counts in its place"), copy->file}));
        return;
    }
    const auto twin = std::ranges::find_if(students, [&](const HandedIn& other) {
        return other.sheet.sitting == sheet.sitting || equalsIgnoringCase(other.sheet.student, sheet.student);
    });
    if (twin != students.end())
        warnings.push_back(FilePosition(handedIn.file)
                               .annotate({twin->sheet.sitting == sheet.sitting
                                              ? TEXT("this comes from the same sitting as %1; both count")
                                              : TEXT("this has the same student's name as %1; both count"),
                                          twin->file}));
    students.push_back(std::move(handedIn));
}

QuestionSummary tally(const std::vector<HandedIn>& students, std::size_t index) {
    QuestionSummary summary{.question = students.front().sheet.answers[index]};
    const Answer& question = summary.question;
    if (question.kind == QuestionKind::Number)
        summary.shares = {{TEXT("Too low")}, {TEXT("Within the tolerance"), true}, {TEXT("Too high")}};
    else if (question.kind == QuestionKind::Goal)
        summary.shares = {{TEXT("Reached"), true}, {TEXT("Not reached")}};
    else
        for (int number = 0; const std::string& choice : question.choices)
            summary.shares.push_back({Message::plain(choice), question.right.holds(++number)});

    std::vector<double> numbers;
    for (const HandedIn& student : students) {
        const Answer& answer = student.sheet.answers[index];
        if (!answer.given) continue;
        const double given = numbers.emplace_back(*answer.given);
        summary.right += answer.isRight() ? 1 : 0;
        const int share = question.kind == QuestionKind::Choice ? static_cast<int>(given) - 1
                          : question.kind == QuestionKind::Goal ? (answer.isRight() ? 0 : 1)
                          : answer.isRight()                    ? 1
                                                                : (given < answer.right.low ? 0 : 2);
        ++summary.shares.at(share).count;
    }
    summary.answered = static_cast<int>(numbers.size());
    std::ranges::sort(numbers);
    if (question.kind != QuestionKind::Choice && !numbers.empty())
        summary.median = std::midpoint(numbers[(numbers.size() - 1) / 2], numbers[numbers.size() / 2]);
    return summary;
}

std::string cellsOf(const Answer& answer) {
    if (!answer.given) return ",,";
    const std::string given = answer.kind == QuestionKind::Choice
                                  ? csvCell(plainTextOf(answer.choices.at(static_cast<int>(*answer.given) - 1)))
                                  : formatNumber(*answer.given, 14);
    return ',' + given + (answer.isRight() ? ",1" : ",0");
}

} // namespace

ClassSummary summariseFolder(const fs::path& folder) {
    ClassSummary summary;
    std::map<std::string, std::vector<HandedIn>> byLesson;
    for (const fs::path& path : filesBelow(folder)) {
        const fs::path name = path.lexically_relative(folder);
        try {
            if (!equalsIgnoringCase(path.extension().string(), answersExtension))
                throw InputError(name, TEXT("this is passed over, as its name does not end in %1"), answersExtension);
            summary.files.push_back(path);
            AnswerSheet sheet = readAnswers(path);
            if (sheet.student.empty()) sheet.student = path.stem();
            std::vector<HandedIn>& students = byLesson[sheet.lessonKey()];
            admit({name, std::move(sheet)}, students, summary.warnings);
        } catch (const InputError& error) {
            summary.warnings.push_back(error.message());
            if (!summary.files.empty() && summary.files.back() == path && byLesson.empty())
                std::swap(summary.warnings.front(), summary.warnings.back()); // It says best why nothing counts.
        }
    }
    if (summary.files.empty())
        throw InputError(folder, TEXT("no file here ends in %1; name the folder that has the answers"),
                         answersExtension);
    if (byLesson.empty()) throw InputError(TEXT("%1"), summary.warnings.front());

    for (auto& [key, students] : byLesson) {
        std::ranges::stable_sort(students, {}, [](const HandedIn& each) { return toLower(each.sheet.student); });
        LessonSummary& lesson = summary.lessons.emplace_back(students.front().sheet.lesson);
        for (std::size_t i = 0; i < students.front().sheet.answers.size(); ++i)
            lesson.questions.push_back(tally(students, i));
        lesson.students = std::move(students);
    }
    std::ranges::stable_sort(summary.lessons, std::greater{},
                             [](const LessonSummary& each) { return each.students.size(); });
    std::map<std::string, int> versions;
    for (LessonSummary& lesson : summary.lessons) {
        const int version = ++versions[lesson.title];
        if (version == 1) continue;
        lesson.title += " (" + std::to_string(version) + ')';
        for (const HandedIn& student : lesson.students)
            summary.warnings.push_back(
                FilePosition(student.file)
                    .annotate({TEXT("its questions or right answers differ from the others'; it counts under '%1'"),
                               excerpt(lesson.title)}));
    }
    return summary;
}

std::string summaryCsv(const ClassSummary& summary) {
    std::set<int> steps;
    for (const LessonSummary& lesson : summary.lessons)
        for (const QuestionSummary& each : lesson.questions) steps.insert(each.question.step);
    // Without the byte order mark, Excel garbles names beyond ASCII.
    std::string text = "\uFEFFlesson,student,file,saved,attempt,questions,answered,right";
    for (const int step : steps)
        text += ",step_" + std::to_string(step + 1) + ",step_" + std::to_string(step + 1) + "_right";
    for (const LessonSummary& lesson : summary.lessons) {
        for (const auto& [file, sheet] : lesson.students) {
            text += '\n' + csvCell(lesson.title) + ',' + csvCell(sheet.student) + ',' + csvCell(file.string()) + ',' +
                    csvCell(sheet.saved);
            for (const int count :
                 {sheet.attempt, static_cast<int>(sheet.answers.size()), sheet.givenCount(), sheet.rightCount()})
                text += ',' + std::to_string(count);
            for (const int step : steps) {
                const auto answer = std::ranges::find(sheet.answers, step, &Answer::step);
                text += answer == sheet.answers.end() ? ",," : cellsOf(*answer);
            }
        }
    }
    return text + '\n';
}

} // namespace skybeam
