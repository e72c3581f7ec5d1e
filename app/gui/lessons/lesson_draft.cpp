#include "app/gui/lessons/lesson_draft.h"

#include "compute/core/files.h"
#include "compute/core/text.h"
#include "compute/lessons/lesson_writer.h"
#include "compute/lessons/rich_text.h"
#include "widgets/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

/// Lets the scene do without those before it.
void detachScene(Lesson& lesson, int index) {
    if (index < lesson.sceneCount() && !lesson.scene({index}).standsAlone() && !lesson.buildsOnJob(index))
        lesson.scene({index}) = standingAlone(lesson, index);
}

bool lacksLimits(const LessonStep& step) {
    const auto [least, most] = step.rightAnswers();
    return !(least <= most) || (std::isinf(least) && std::isinf(most));
}

QString whatStepLacks(const LessonStep& step) {
    if (trim(step.text).empty()) return LessonDraft::tr("Write its text in the tab Beginning.");
    if (step.kind == QuestionKind::None) return {};
    if (trim(step.question).empty()) return LessonDraft::tr("Write its question.");
    if (step.kind == QuestionKind::Choice && (step.choices.size() < 2 || step.choices.size() > mostChoices))
        return LessonDraft::tr("Give two to nine choices, one on each line.");
    if (step.kind == QuestionKind::Choice && (step.answer < 0 || step.answer >= std::ssize(step.choices)))
        return LessonDraft::tr("Say which choice is right.");
    if (step.kind == QuestionKind::Number && !(std::isfinite(step.number) && step.tolerance >= 0))
        return LessonDraft::tr("Give the right number, and a tolerance such as 2 or 10%.");
    if (step.kind == QuestionKind::Goal && (step.goal.figure.name.empty() || lacksLimits(step)))
        return LessonDraft::tr("Choose the goal's figure, and give it a lower limit, an upper one, or both.");
    if (step.kind == QuestionKind::Goal && step.start.controls.empty())
        return LessonDraft::tr("Choose the controls that reach the goal in the tab Beginning.");
    return {};
}

void putStandIn(std::string& words, bool isNeeded) {
    if (isNeeded && trim(words).empty()) words = "…";
    try {
        static_cast<void>(htmlOf(words));
    } catch (const InputError&) {
        words = withoutEquations(words);
    }
}

void putStandIns(LessonStep& step) {
    putStandIn(step.text, true);
    putStandIn(step.question, true);
    for (std::string* words : {&step.explanation, &step.start.caption, &step.reveal.caption}) putStandIn(*words, false);
    step.choices.resize(std::clamp<std::size_t>(step.choices.size(), 2, mostChoices));
    for (std::string& choice : step.choices) putStandIn(choice, true);
    step.answer = std::clamp(step.answer, 0, static_cast<int>(step.choices.size()) - 1);
    if (step.kind == QuestionKind::Goal && !whatStepLacks(step).isEmpty()) step.kind = QuestionKind::Number;
    if (!std::isfinite(step.number)) step.number = 0;
    if (!(step.tolerance >= 0)) step.tolerance = 0;
}

} // namespace

LessonDraft::LessonDraft(Lesson lesson) : lesson_(std::move(lesson)) {
    if (!lesson_.path.empty()) savedText_ = textIn(lesson_.path.parent_path());
}

void LessonDraft::change(const std::function<void(Lesson&)>& edit) {
    constexpr std::size_t mostToUndo = 50;
    Lesson changed = lesson_;
    edit(changed);
    if (earlier_.size() == mostToUndo) earlier_.erase(earlier_.begin());
    earlier_.push_back(std::exchange(lesson_, std::move(changed)));
}

void LessonDraft::insertStep(int step, LessonScene start) {
    if (lesson_.steps.size() >= mostLessonSteps)
        throw InputError(TEXT("a lesson has at most %1 steps; begin another"), mostLessonSteps);
    change([&](Lesson& lesson) {
        if (2 * step < lesson.sceneCount() && lesson.buildsOnJob(2 * step))
            throw InputError(TEXT("step %1 builds on the job before it; record its start anew first"), step + 1);
        detachScene(lesson, 2 * step);
        lesson.steps.insert(lesson.steps.begin() + step,
                            {.answer = -1, .number = NAN, .tolerance = NAN, .start = start});
    });
}

void LessonDraft::removeStep(int step) {
    change([&](Lesson& lesson) {
        const int next = 2 * step + 2;
        if (next < lesson.sceneCount() && lesson.buildsOnJob(next) && lesson.originOf(next) >= 2 * step)
            throw InputError(TEXT("step %1 builds on the job before it; record its start anew first"), step + 2);
        detachScene(lesson, next);
        lesson.steps.erase(lesson.steps.begin() + step);
    });
}

void LessonDraft::swapWithNext(int step) {
    change([&](Lesson& lesson) {
        for (int each = std::min(step + 2, static_cast<int>(lesson.steps.size()) - 1); each >= step; --each) {
            if (lesson.buildsOnJob(2 * each))
                throw InputError(TEXT("step %1 builds on the job before it; record its start anew first"), each + 1);
            detachScene(lesson, 2 * each);
        }
        std::swap(lesson.steps[step], lesson.steps[step + 1]);
    });
}

void LessonDraft::record(LessonPlace place, const std::optional<LessonScene>& recorded) {
    change([&](Lesson& lesson) {
        LessonStep& step = lesson.steps[place.step()];
        detachScene(lesson, place.index + (place.isRevealed() || step.hasReveal ? 1 : 2));
        LessonScene& scene = lesson.scene(place);
        if (place.isRevealed() && !step.hasReveal) scene = {.controls = step.start.controls, .views = step.start.views};
        if (place.isRevealed()) step.hasReveal = recorded.has_value();
        if (!recorded) {
            scene = {};
            return;
        }
        LessonScene next = *recorded;
        if (!scene.views.empty()) next.views = scene.views;
        if (!scene.controls.empty()) next.controls = scene.controls;
        next.picture = scene.picture;
        next.caption = scene.caption;
        if (step.start.controls.empty()) step.start.controls = next.controls;
        scene = std::move(next);
    });
}

void LessonDraft::undo() {
    if (earlier_.empty()) return;
    earlier_.back().path = lesson_.path;
    lesson_ = std::move(earlier_.back());
    earlier_.pop_back();
}

std::string LessonDraft::textIn(const fs::path& folder) const {
    return formatLesson(lesson_, namingFrom(folder));
}

std::optional<LessonDraft::Fault> LessonDraft::fault() const {
    if (lesson_.steps.empty()) return Fault{{}, tr("Set the page up, and press Add Step.")};
    if (trim(lesson_.title).empty()) return Fault{{}, tr("Give the lesson a title.")};
    for (int number = 0; number < std::ssize(lesson_.steps); ++number) {
        QString problem = whatStepLacks(lesson_.steps[number]);
        try {
            if (problem.isEmpty())
                parseLesson(
                    formatLesson({{}, lesson_.workspace, lesson_.title, {lesson_.steps[number]}}, namingFrom("/")), {});
        } catch (const InputError& error) {
            problem = toQString(error.message());
        }
        if (!problem.isEmpty()) return Fault{number, tr("Step %1: %2").arg(number + 1).arg(problem)};
    }
    return {};
}

Lesson LessonDraft::finished() const {
    const fs::path path = lesson_.path.empty() ? "untitled.lesson" : lesson_.path;
    return parseLesson(textIn(path.parent_path()), path);
}

bool LessonDraft::isUnsaved() const {
    return lesson_.path.empty() ? !lesson_.steps.empty() : textIn(lesson_.path.parent_path()) != savedText_;
}

bool LessonDraft::ownsFile() const {
    try {
        return !lesson_.path.empty() && readBytes(lesson_.path) == savedText_;
    } catch (const InputError&) {
        return false;
    }
}

void LessonDraft::saveAs(const fs::path& path) {
    if (!isLessonFile(path) || isLessonPack(path))
        throw InputError(path, TEXT("a lesson's name ends in %1; choose such a name"), lessonExtension);
    const std::string text = textIn(path.parent_path());
    parseLesson(text, path); // Whatever is saved opens again.
    writeFile(path, text);
    lesson_.path = path;
    savedText_ = text;
}

void LessonDraft::saveCopy(const fs::path& path) const {
    Lesson copy = lesson_;
    if (trim(copy.title).empty()) copy.title = "…";
    std::ranges::for_each(copy.steps, putStandIns);
    const std::string text = formatLesson(copy, namingFrom(path.parent_path()));
    parseLesson(text, path);
    writeFile(path, text);
}

} // namespace skybeam
