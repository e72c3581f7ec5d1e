#include "tests/fuzz/target.h"

#include "app/gui/movies/movie_plan.h"
#include "compute/core/files.h"
#include "compute/core/resources.h"
#include "compute/jobs/study_terms.h"
#include "compute/lessons/lesson.h"

namespace skybeam::fuzz {
namespace {

/// The player counts on these.
void readSteps(const Input& input) {
    const Lesson lesson = readLesson(input.file("a.lesson"));
    require(lesson.scene({0}).standsAlone(), "nothing is opened");
    for (const LessonStep& step : lesson.steps)
        require(step.kind != QuestionKind::Choice || (step.answer >= 0 && step.answer < std::ssize(step.choices)),
                "the answer is no choice");
}

void readSweep(const Input& input) {
    require(!jobs::sweptValues(jobs::parseStudyTerm("sweep", input.bytes)).empty(), "a sweep has no values");
}

void readScan(const Input& input) {
    MoviePlan plan{.frames = 5};
    parseScan(input.bytes, plan);
    for (const FieldKind kind : {FieldKind::Number, FieldKind::Integer})
        scanValues(plan, {.kind = kind, .unit = "m", .shownUnit = "m"});
}

std::vector<std::string> builtIn(const std::filesystem::path& /*folder*/) {
    std::vector<std::string> lessons;
    for (const auto& entry : std::filesystem::directory_iterator(resourcePath("lessons")))
        if (isLessonFile(entry.path())) lessons.push_back("lesson\n" + readBytes(entry.path()));
    return lessons;
}

std::vector<Target> list() {
    return {{.name = "lessons_and_flags",
             .read = chosenByFirstLine({{"lesson", readSteps}, {"sweep", readSweep}, {"scan", readScan}}),
             .prepare = builtIn,
             .words = {"[[step]]", "[step.reveal]", "[[step.expect]]", "example", "project", "set.views.", "run",
                       "trend", "\"rises\"", "'''", "\\u0000", "nan", "inf", ":log"}}};
}

const Registration registration(list);

} // namespace
} // namespace skybeam::fuzz
