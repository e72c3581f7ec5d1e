#pragma once

#include "compute/core/settings.h"

#include <optional>
#include <set>

// A lesson file, as docs/lesson-files.md describes it.
namespace skybeam {

/// Format 2 added steps without a choice, pictures, equations and `defaults`.
inline constexpr int lessonFormat = 2;
inline constexpr std::string_view lessonExtension = ".lesson";
inline constexpr std::string_view packExtension = ".lessonpack";
inline constexpr std::size_t mostLessonSteps = 200;
inline constexpr std::size_t mostChoices = 9;

/// A name from the file that only a workspace can check.
struct LessonName {
    std::string name;
    FilePosition where;
};

/// What the page shows before an answer, or after it. Unless it stands alone, it goes on from the scene before.
struct LessonScene {
    LessonName example;
    std::filesystem::path project;
    bool usesDefaults = false; ///< It starts from the workspace's defaults, as a recorded scene does.
    Settings values;
    std::set<std::string> files; ///< The names of those values that are known to be paths.
    Settings looks;              ///< How views show their data, as "view.key".
    LessonName job;
    std::vector<LessonName> controls;
    std::vector<LessonName> views;
    std::filesystem::path picture;
    std::string caption;
    FilePosition where;

    [[nodiscard]] bool standsAlone() const { return !example.name.empty() || !project.empty() || usesDefaults; }
    [[nodiscard]] bool changesResults() const { return standsAlone() || !values.empty() || !job.name.empty(); }
};

/// What a number on the screen must do when the result is revealed.
struct Expectation {
    struct Range {
        double low = 0;
        double high = 0;
        [[nodiscard]] bool holds(double number) const { return number >= low && number <= high; }
    };
    enum class Trend { Any, Rises, Falls };

    LessonName figure;
    std::optional<Range> x, y; ///< The part of a view that is measured, along its axes.
    std::optional<Range> before, after, ratio;
    Trend trend = Trend::Any;
};

enum class QuestionKind { None, Choice, Number, Goal };

/// Its text, question, choices, explanation and captions may hold equations; see rich_text.h.
struct LessonStep {
    std::string title;
    std::string text;
    QuestionKind kind = QuestionKind::None;
    std::string question;
    std::vector<std::string> choices;
    int answer = 0; ///< Of a choice, from 0.
    double number = 0;
    double tolerance = 0;
    bool isTolerancePercent = false;
    std::string unit; ///< Of a number or a goal.
    Expectation goal; ///< Its `after` is the range to reach.
    std::string explanation;
    LessonScene start;
    bool hasReveal = false; ///< Without one, the page stays as it is, and `reveal` sets nothing.
    LessonScene reveal;
    bool keepsView = true; ///< Whether a view from before the reveal stays beside the new one.
    LessonName keptView;   ///< Empty for the step's first.
    std::vector<Expectation> expectations;

    /// Whether anything follows the start.
    [[nodiscard]] bool hasResult() const { return kind != QuestionKind::None || hasReveal || !explanation.empty(); }
    /// The answers that count as right. Choices count from 1.
    [[nodiscard]] Expectation::Range rightAnswers() const;
};

/// A scene's place in its lesson: step 0 starts at 0 and is revealed at 1, step 1 starts at 2, and so on.
struct LessonPlace {
    int index = 0;

    static LessonPlace of(int step, bool revealed) { return {2 * step + (revealed ? 1 : 0)}; }
    [[nodiscard]] int step() const { return index / 2; }
    [[nodiscard]] bool isRevealed() const { return index % 2 == 1; }
};

struct Lesson {
    std::filesystem::path path;
    LessonName workspace;
    std::string title;
    std::vector<LessonStep> steps;
    std::shared_ptr<const Lesson> untranslated; ///< Null unless this is a translation.

    [[nodiscard]] int sceneCount() const { return 2 * static_cast<int>(steps.size()); }
    [[nodiscard]] const LessonScene& scene(LessonPlace place) const {
        return place.isRevealed() ? steps.at(place.step()).reveal : steps.at(place.step()).start;
    }
    [[nodiscard]] LessonScene& scene(LessonPlace place) {
        return place.isRevealed() ? steps.at(place.step()).reveal : steps.at(place.step()).start;
    }
    /// The place before (-1) or after (1) this one, if there is one. A step of text alone has no second place.
    [[nodiscard]] std::optional<LessonPlace> neighbour(LessonPlace place, int way) const;
    /// The last scene up to this one that stands alone.
    [[nodiscard]] int originOf(int index) const;
    /// Whether the scene starts from what an earlier scene's job has found.
    [[nodiscard]] bool buildsOnJob(int index) const;
};

/// By its ending: a lesson, or a pack of one with its data.
bool isLessonFile(const std::filesystem::path& path);
bool isLessonPack(const std::filesystem::path& path);

/// Reads that one file, and none that it names. Texts come with single spaces, and "\n\n" between paragraphs.
Lesson readLesson(const std::filesystem::path& path);
/// `path` is the file that the text is from, and where relative paths start.
Lesson parseLesson(std::string_view text, const std::filesystem::path& path);

/// The same scene from the defaults, with the values of its project and of the scenes since. It reads that project.
LessonScene standingAlone(const Lesson& lesson, int index);

/// "png", "jpeg" or "svg", by the file's first bytes. Anything else is an InputError.
std::string pictureFormatOf(const std::filesystem::path& path);

/// Throws an InputError that offers the nearest of the `known` names, or all. `problem` has the name as %1.
[[noreturn]] void refuseUnknown(const LessonName& name, const std::vector<std::string>& known, Text problem);
/// The same, unless the name is known.
void requireKnown(const LessonName& name, const std::vector<std::string>& known, Text problem);

} // namespace skybeam
