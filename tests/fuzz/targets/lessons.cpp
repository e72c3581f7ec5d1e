#include "tests/fuzz/target.h"

#include "compute/core/files.h"
#include "compute/core/resources.h"
#include "compute/lessons/answers.h"
#include "compute/lessons/archive.h"
#include "compute/lessons/lesson_writer.h"
#include "compute/lessons/rich_text.h"

namespace skybeam::fuzz {
namespace {

namespace fs = std::filesystem;

/// The editor and the packer count on what is read being written, and read again, with the same questions.
void rewriteLesson(const Input& input) {
    const Lesson lesson = readLesson(input.file("a.lesson"));
    const std::string text = formatLesson(lesson, [](const fs::path& path) { return path.filename().string(); });
    require(blankSheet(parseLesson(text, "b.lesson")).lessonKey() == blankSheet(lesson).lessonKey(),
            "a question changed");
}

void readSheet(const Input& input) {
    const AnswerSheet sheet = readAnswers(input.file("a.answers"));
    for (const Answer& answer : sheet.answers)
        require(answer.kind != QuestionKind::Choice ||
                    answer.given.value_or(1) <= static_cast<double>(answer.choices.size()),
                "the answer is no choice");
    formatAnswers(sheet);
}

void readWords(const Input& input) {
    const std::string html = htmlOf(input.bytes);
    for (const char* tag : {"<img", "<a ", "<link", "<style"})
        require(html.find(tag) == std::string::npos, "words became markup");
    plainTextOf(input.bytes);
}

void readPack(const Input& input) {
    const PassingFolder passing(input.folder);
    unpackArchive(input.file("a.lessonpack"), passing.path() / "out");
    require(std::distance(fs::directory_iterator(passing.path()), {}) == 1, "something was written beside the folder");
}

std::vector<std::string> lessonSeeds(const fs::path& folder) {
    const fs::path path = resourcePath("lessons") / "aberrations.lesson";
    AnswerSheet sheet = blankSheet(readLesson(path));
    sheet.sitting = sheet.saved = "1";
    for (Answer& answer : sheet.answers) answer.given = 1;
    const fs::path pack = folder / "seed.lessonpack";
    writeArchive(
        pack, {{.name = "a.lesson", .bytes = "format = 2"}, {.name = "data/"}, {.name = "data/a", .bytes = "1"}}, pack);
    return {"lesson\n" + readBytes(path), "answers\n" + formatAnswers(sheet), "pack\n" + readBytes(pack),
            R"(words
A \$ and $x_i^2 \le \sqrt{2\pi}$, so $$\frac{\lambda}{2 \sin\theta} = 3\,\text{µm}$$)"};
}

std::vector<Target> lessonTargets() {
    return {{.name = "lessons_for_a_class",
             .read = chosenByFirstLine(
                 {{"lesson", rewriteLesson}, {"answers", readSheet}, {"words", readWords}, {"pack", readPack}}),
             .prepare = lessonSeeds,
             .words = {"[[step]]", "[[answer]]", "goal", "tolerance", "defaults", "keep", "given", "$$", "\\frac",
                       "\\sqrt", "\\text", "\\left", "../", "PK\x01\x02", "inf", "nan"}}};
}

const Registration lessonRegistration(lessonTargets);

} // namespace
} // namespace skybeam::fuzz
