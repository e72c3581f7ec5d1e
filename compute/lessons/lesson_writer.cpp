#include "compute/lessons/lesson_writer.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/lessons/entry.h"

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

using lessons::tomlOf, lessons::tomlOfList;

std::vector<std::string> plainNames(const std::vector<LessonName>& names) {
    std::vector<std::string> plain(names.size());
    std::ranges::transform(names, plain.begin(), &LessonName::name);
    return plain;
}

/// A name of so many bare words stands as it is, and any other in quotes.
std::string dottedKey(const std::string& name, std::size_t words) {
    const auto parts = split(name, '.');
    const auto isBare = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
    };
    return parts.size() == words && std::ranges::all_of(parts, isBare) ? name : tomlOf(name);
}

/// The figure and its part, as the start of an inline table.
std::string figureTerms(const Expectation& expectation) {
    std::string text = "{ figure = " + tomlOf(expectation.figure.name);
    if (expectation.x) text += ", x = " + tomlOf(*expectation.x);
    if (expectation.y) text += ", y = " + tomlOf(*expectation.y);
    return text;
}

class LessonWriter {
public:
    explicit LessonWriter(const FileNaming& nameOf) : nameOf_(nameOf) {}

    std::string write(const Lesson& lesson) {
        line("format", std::to_string(lessonFormat));
        words("workspace", lesson.workspace.name);
        words("title", lesson.title);
        for (const LessonStep& each : lesson.steps) step(each);
        return std::move(text_);
    }

private:
    void line(const std::string& key, const std::string& toml) { text_ += key + " = " + toml + '\n'; }
    void words(const std::string& key, const std::string& text) {
        if (!trim(text).empty()) line(key, tomlOf(text));
    }

    void step(const LessonStep& step) {
        text_ += "\n[[step]]\n";
        words("title", step.title);
        words("text", step.text);
        question(step);
        words("explanation", step.explanation);
        step.keepsView ? words("keep", step.keptView.name) : line("keep", "false");
        expectations(step.expectations);
        scene(step.start, {});
        if (!step.hasReveal) return;
        text_ += "\n[step.reveal]\n";
        scene(step.reveal, step.start);
    }

    void question(const LessonStep& step) {
        if (step.kind == QuestionKind::None) return;
        words("question", step.question);
        if (step.kind == QuestionKind::Choice) {
            line("choices", tomlOfList(step.choices));
            line("answer", std::to_string(step.answer + 1));
            return;
        }
        if (step.kind == QuestionKind::Number) {
            line("answer", tomlOf(step.number));
            line("tolerance",
                 step.isTolerancePercent ? tomlOf(formatNumber(step.tolerance) + '%') : tomlOf(step.tolerance));
        } else {
            const auto [least, most] = step.rightAnswers();
            line("goal", figureTerms(step.goal) + (std::isinf(least) ? "" : ", at_least = " + tomlOf(least)) +
                             (std::isinf(most) ? "" : ", at_most = " + tomlOf(most)) + " }");
        }
        words("unit", step.unit);
    }

    void expectations(const std::vector<Expectation>& all) {
        if (all.empty()) return;
        text_ += "expect = [\n";
        for (const Expectation& each : all) {
            text_ += "    " + figureTerms(each);
            for (const auto& [key, range] :
                 {std::pair{", before = ", each.before}, {", after = ", each.after}, {", ratio = ", each.ratio}})
                if (range) text_ += key + tomlOf(*range);
            if (each.trend != Expectation::Trend::Any)
                text_ += each.trend == Expectation::Trend::Rises ? R"(, trend = "rises")" : R"(, trend = "falls")";
            text_ += " },\n";
        }
        text_ += "]\n";
    }

    void scene(const LessonScene& scene, const LessonScene& shown) {
        if (!scene.picture.empty()) words("picture", nameOf_(scene.picture));
        if (!scene.picture.empty()) words("caption", scene.caption);
        if (const auto names = plainNames(scene.controls); names != plainNames(shown.controls))
            line("controls", tomlOfList(names));
        if (const auto names = plainNames(scene.views); names != plainNames(shown.views))
            line("views", tomlOfList(names));
        words("run", scene.job.name);
        words("example", scene.example.name);
        if (!scene.project.empty()) words("project", nameOf_(scene.project));
        if (scene.usesDefaults) line("defaults", "true");
        std::map<std::string, Value> values; // Sorted, so that a lesson which is read and written again stays the same.
        for (const Settings::Entry* entry : scene.values.entries()) {
            const bool isFile = scene.files.contains(entry->name) && !toString(entry->value).empty();
            values[dottedKey(entry->name, 2)] = isFile ? nameOf_(entry->folder / toString(entry->value)) : entry->value;
        }
        for (const Settings::Entry* entry : scene.looks.entries())
            values[dottedKey("views." + entry->name, 3)] = entry->value;
        for (const auto& [key, value] : values) line("set." + key, tomlOf(value));
    }

    const FileNaming& nameOf_;
    std::string text_;
};

} // namespace

FileNaming namingFrom(const fs::path& folder) {
    return [from = fs::absolute(folder / ".")](const fs::path& file) {
        std::error_code unreadable;
        const fs::path name = fs::proximate(fs::absolute(file), from, unreadable);
        return (unreadable ? fs::absolute(file) : name).string();
    };
}

std::string formatLesson(const Lesson& lesson, const FileNaming& nameOf) {
    return LessonWriter(nameOf).write(lesson);
}

} // namespace skybeam
