#include "compute/lessons/lesson.h"

#include "compute/core/files.h"
#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/core/project.h"
#include "compute/core/text.h"
#include "compute/lessons/entry.h"
#include "compute/lessons/rich_text.h"

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

using lessons::Entry, lessons::Table;
using Keys = std::vector<std::string>;

constexpr std::size_t longestName = 100;
constexpr std::size_t mostListed = 1000;
constexpr std::size_t mostSet = 100'000;

Value valueOf(const Entry& entry) {
    if (const auto* on = entry.node->as_boolean()) return on->get();
    if (const auto* whole = entry.node->as_integer()) return whole->get();
    if (const auto* number = entry.node->as_floating_point()) return number->get();
    if (const auto* text = entry.node->as_string()) return text->get();
    throw InputError(entry.where, TEXT("'%1' must be one number, true, false or a text in quotes"), entry.key);
}

/// The values below a table, by their dotted names. So psf.sigma_px = 1 and "psf.sigma_px" = 1 are the same.
void flatten(const Entry& table, const std::string& prefix, std::map<std::string, Entry>& values) {
    constexpr int mostDots = 2; // As in views.dirty.stretch.
    for (const auto& [key, entry] : table.members()) {
        const std::string name = prefix + (key.size() > longestName ? entry.key : key);
        if (entry.node->is_table() && std::ranges::count(name, '.') < mostDots)
            flatten(entry, name + '.', values);
        else if (!values.emplace(name, entry).second)
            throw InputError(entry.where, TEXT("'%1' is given twice; remove one"), name);
    }
}

void readValues(const Entry& set, LessonScene& scene) {
    constexpr std::string_view views = "views.";
    std::map<std::string, Entry> values;
    flatten(set, "", values);
    if (values.size() > mostSet)
        throw InputError(set.where, TEXT("a step sets at most %1 parameters; put them in a project"), mostSet);
    for (const auto& [name, entry] : values) {
        if (name.starts_with(views))
            scene.looks.add(name.substr(views.size()), valueOf(entry), entry.where);
        else
            scene.values.add(name, valueOf(entry), entry.where, entry.where.file.parent_path());
    }
}

fs::path fileOf(const Entry& entry) {
    std::string name = entry.string();
    std::ranges::replace(name, '\\', '/');
    return entry.where.file.parent_path() / name;
}

std::optional<Expectation::Range> rangeOf(const Table& table, const std::string& key) {
    return table.find(key) ? std::optional(table.at(key).range()) : std::nullopt;
}

Expectation readExpectation(const Entry& entry) {
    const Table table(entry, {"figure", "x", "y", "before", "after", "ratio", "trend"});
    Expectation result{table.at("figure").name(), rangeOf(table, "x"),     rangeOf(table, "y"),
                       rangeOf(table, "before"),  rangeOf(table, "after"), rangeOf(table, "ratio")};
    if (const Entry* trend = table.find("trend")) {
        requireKnown(trend->name(), {"rises", "falls"}, TEXT("there is no trend '%1'"));
        result.trend = trend->name().name == "rises" ? Expectation::Trend::Rises : Expectation::Trend::Falls;
    } else if (!result.before && !result.after && !result.ratio) {
        throw InputError(entry.where, TEXT("this expects nothing of the figure; add before, after, ratio or trend"));
    }
    return result;
}

Expectation readGoal(const Entry& entry) {
    const Table table(entry, {"figure", "x", "y", "at_least", "at_most"});
    const Entry* least = table.find("at_least");
    const Entry* most = table.find("at_most");
    const Expectation::Range range{least ? least->number() : -INFINITY, most ? most->number() : INFINITY};
    if ((!least && !most) || range.low > range.high)
        throw InputError(entry.where, TEXT("a goal needs a lower limit, an upper one, or both in that order; give "
                                           "at_least or at_most"));
    return {.figure = table.at("figure").name(), .x = rangeOf(table, "x"), .y = rangeOf(table, "y"), .after = range};
}

void readTolerance(const Entry& entry, LessonStep& step) {
    const auto* text = entry.node->as_string();
    const std::string_view share = text ? trim(text->get()) : "";
    step.isTolerancePercent = share.ends_with('%');
    step.tolerance = step.isTolerancePercent ? toNumber(share.substr(0, share.size() - 1)).value_or(NAN)
                                             : entry.node->value<double>().value_or(NAN);
    if (!(step.tolerance >= 0 && std::isfinite(step.tolerance)))
        throw InputError(entry.where, TEXT("the tolerance must not be negative; write it like 0.5 or \"10%\""));
}

/// Reads steps by the rules of one format.
class StepReader {
public:
    explicit StepReader(std::int64_t format) : isFirstFormat_(format == 1) {}

    [[nodiscard]] LessonStep read(const Entry& entry) const {
        const Table table =
            tableOf(entry, {"title", "text", "question", "choices", "answer", "reveal", "explanation", "expect"},
                    {"tolerance", "unit", "goal", "keep"});
        if (isFirstFormat_)
            for (const char* key : {"question", "explanation", "choices", "reveal"}) static_cast<void>(table.at(key));
        LessonStep step{.title = table.find("title") ? table.at("title").text() : "",
                        .text = words(table.at("text")),
                        .explanation = table.find("explanation") ? words(table.at("explanation")) : "",
                        .start = readScene(table, {}),
                        .hasReveal = table.find("reveal") != nullptr};
        readQuestion(table, step);
        step.reveal = step.hasReveal ? readScene(tableOf(table.at("reveal"), {}, {}), step.start)
                                     : LessonScene{.controls = step.start.controls, .views = step.start.views};
        if (const Entry* keep = table.find("keep"); keep && keep->node->is_boolean())
            step.keepsView = keep->isOn();
        else if (keep)
            step.keptView = keep->name();
        if (const Entry* expect = table.find("expect"))
            for (const Entry& each : expect->list(0, mostListed)) step.expectations.push_back(readExpectation(each));
        return step;
    }

private:
    /// It may hold a scene's keys too.
    [[nodiscard]] Table tableOf(const Entry& entry, Keys keys, Keys newerKeys) const {
        keys.insert(keys.end(), {"example", "project", "set", "run", "controls", "views"});
        newerKeys.insert(newerKeys.end(), {"defaults", "picture", "caption"});
        keys.insert(keys.end(), newerKeys.begin(), newerKeys.end());
        Table table(entry, keys);
        for (const std::string& key : newerKeys)
            if (isFirstFormat_ && table.find(key))
                throw InputError(table.at(key).where, TEXT("'%1' is newer than format 1; write format = 2"), key);
        return table;
    }

    /// Format 1 has no equations, so its dollar signs are themselves.
    [[nodiscard]] std::string words(const Entry& entry) const {
        std::string text = isFirstFormat_ ? withoutEquations(entry.text()) : entry.text();
        static_cast<void>(htmlOf(text, entry.where));
        return text;
    }

    /// What the table leaves out of the controls and the views stays as in `shown`.
    [[nodiscard]] LessonScene readScene(const Table& table, const LessonScene& shown) const {
        LessonScene scene{.controls = shown.controls, .views = shown.views, .where = table.where()};
        if (const Entry* example = table.find("example")) scene.example = example->name();
        if (const Entry* project = table.find("project")) {
            if (scene.standsAlone()) throw InputError(project->where, TEXT("name a project or an example, not both"));
            scene.project = fileOf(*project);
            if (!equalsIgnoringCase(scene.project.extension().string(), projectExtension))
                throw InputError(project->where, TEXT("'%1' is no project; open it, and use File > Save Project"),
                                 excerpt(project->string()));
        }
        if (const Entry* defaults = table.find("defaults"); defaults && defaults->isOn()) {
            if (scene.standsAlone())
                throw InputError(defaults->where,
                                 TEXT("'defaults' takes the place of a project or an example; remove one"));
            scene.usesDefaults = true;
        }
        if (const Entry* set = table.find("set")) readValues(*set, scene);
        if (const Entry* run = table.find("run")) scene.job = run->name();
        for (const auto& [key, names] : {std::pair{"controls", &scene.controls}, {"views", &scene.views}}) {
            const Entry* list = table.find(key);
            if (!list) continue;
            names->clear();
            for (const Entry& each : list->list(0, mostListed)) names->push_back(each.name());
        }
        if (table.find("picture") || table.find("caption")) scene.picture = fileOf(table.at("picture"));
        if (const Entry* caption = table.find("caption")) scene.caption = words(*caption);
        return scene;
    }

    void readQuestion(const Table& table, LessonStep& step) const {
        const auto refuse = [&](const Keys& keys, const char* other) {
            for (const std::string& key : keys)
                if (const Entry* entry = table.find(key))
                    throw InputError(entry->where, TEXT("'%1' does not go with '%2'; remove one"), key, other);
        };
        if (std::ranges::none_of(Keys{"question", "choices", "answer", "tolerance", "unit", "goal"},
                                 [&](const std::string& key) { return table.find(key) != nullptr; }))
            return;
        step.question = words(table.at("question"));
        if (const Entry* unit = table.find("unit")) step.unit = unit->text();
        if (const Entry* choices = table.find("choices")) {
            refuse({"tolerance", "unit", "goal"}, "choices");
            step.kind = QuestionKind::Choice;
            for (const Entry& choice : choices->list(2, mostChoices)) step.choices.push_back(words(choice));
            const Entry& answer = table.at("answer");
            const std::int64_t number = answer.node->value_exact<std::int64_t>().value_or(0);
            if (number < 1 || number > std::ssize(step.choices))
                throw InputError(answer.where, TEXT("'answer' must be the number of the right choice, from 1 to %1"),
                                 step.choices.size());
            step.answer = static_cast<int>(number - 1);
        } else if (const Entry* goal = table.find("goal")) {
            refuse({"answer", "tolerance"}, "goal");
            step.kind = QuestionKind::Goal;
            step.goal = readGoal(*goal);
            if (step.start.controls.empty())
                throw InputError(goal->where,
                                 TEXT("a goal is reached with controls, and this step has none; name some"));
        } else if (const Entry* tolerance = table.find("tolerance")) {
            step.kind = QuestionKind::Number;
            step.number = table.at("answer").number();
            readTolerance(*tolerance, step);
        } else {
            throw InputError(
                table.at("question").where,
                TEXT("this question cannot be answered; add choices, a goal, or an answer with a tolerance"));
        }
    }

    bool isFirstFormat_;
};

} // namespace

Expectation::Range LessonStep::rightAnswers() const {
    if (kind == QuestionKind::Goal) return goal.after.value_or(Expectation::Range());
    if (kind != QuestionKind::Number) return {answer + 1.0, answer + 1.0};
    // An answer that is typed exactly at a limit must not miss it by a rounding error.
    const auto rounded = [](double limit) { return toNumber(formatNumber(limit, 14)).value_or(limit); };
    const double reach = isTolerancePercent ? std::abs(number) * tolerance / 100 : tolerance;
    return {std::min(number, rounded(number - reach)), std::max(number, rounded(number + reach))};
}

std::optional<LessonPlace> Lesson::neighbour(LessonPlace place, int way) const {
    for (place.index += way; place.index >= 0 && place.index < sceneCount(); place.index += way)
        if (!place.isRevealed() || steps[place.step()].hasResult()) return place;
    return {};
}

int Lesson::originOf(int index) const {
    while (index > 0 && !scene({index}).standsAlone()) --index;
    return index;
}

bool Lesson::buildsOnJob(int index) const {
    for (int each = originOf(index); each < index; ++each)
        if (!scene({each}).job.name.empty()) return true;
    return false;
}

bool isLessonPack(const fs::path& path) {
    return equalsIgnoringCase(path.extension().string(), packExtension);
}

bool isLessonFile(const fs::path& path) {
    return equalsIgnoringCase(path.extension().string(), lessonExtension) || isLessonPack(path);
}

Lesson readLesson(const fs::path& path) {
    return parseLesson(readTextUpTo(path, mostTomlMegabytes), path);
}

Lesson parseLesson(std::string_view text, const fs::path& path) {
    const toml::table document = lessons::parseToml(
        text, path, TEXT("this is not a valid lesson (%1); mend the line, or check that it is the right file"));
    const Entry root{&document, "", {path, 1}};
    const std::int64_t format = root.format();
    if (format < 1)
        throw InputError(root.where, TEXT("this is not a Skybeam lesson; one starts with the line format = 2"));
    if (format > lessonFormat)
        throw InputError(root.members().at("format").where,
                         TEXT("the lesson has format %1, and this version reads up to %2; update Skybeam"), format,
                         lessonFormat);
    const Table table(root, {"format", "workspace", "title", "step"});
    Lesson lesson{path, table.at("workspace").name(), table.at("title").text()};
    const Entry* steps = table.find("step");
    if (!steps || !steps->node->is_array_of_tables())
        throw InputError(steps ? steps->where : root.where,
                         TEXT("the lesson has no steps; start each with the line [[step]]"));
    for (const Entry& each : steps->list(1, mostLessonSteps)) lesson.steps.push_back(StepReader(format).read(each));
    if (LessonScene& first = lesson.steps.front().start; !first.standsAlone()) {
        if (format == 1)
            throw InputError(first.where, TEXT("the first step has nothing to show; give it an example or a project"));
        first.example = lesson.workspace;
    }
    return lesson;
}

LessonScene standingAlone(const Lesson& lesson, int index) {
    const int first = lesson.originOf(index);
    const LessonScene& origin = lesson.scene({first});
    Project project{.workspace = lesson.workspace.name};
    if (!origin.example.name.empty()) {
        requireKnown(origin.example, exampleNames(), TEXT("there is no example '%1'"));
        project = readProject(examplePath(origin.example.name));
    } else if (!origin.project.empty()) {
        if (std::error_code unreadable; !fs::exists(origin.project, unreadable))
            throw InputError(origin.where, TEXT("the project %1 is missing; name it as seen from the lesson's folder"),
                             origin.project);
        project = readProject(origin.project);
    }
    if (project.workspace != lesson.workspace.name)
        throw InputError(origin.where, TEXT("this step opens a project of another workspace; a lesson stays in %1"),
                         lesson.workspace.name);
    LessonScene scene = lesson.scene({index});
    scene.example = {};
    scene.project.clear();
    scene.usesDefaults = true;
    scene.values = std::move(project.settings);
    scene.looks = std::move(project.views);
    for (int each = first; each <= index; ++each) {
        const LessonScene& earlier = lesson.scene({each});
        scene.values.add(earlier.values);
        scene.looks.add(earlier.looks);
        scene.files.insert(earlier.files.begin(), earlier.files.end());
    }
    return scene;
}

std::string pictureFormatOf(const fs::path& path) {
    const std::string start = readBytes(path, 4096);
    if (start.starts_with("\x89PNG")) return "png";
    if (start.starts_with("\xFF\xD8\xFF")) return "jpeg";
    if (start.find("<svg") != std::string::npos) return "svg";
    throw InputError(path, TEXT("a lesson's picture is a PNG, JPEG or SVG file; save it as one of those"));
}

void refuseUnknown(const LessonName& name, const std::vector<std::string>& known, Text problem) {
    constexpr std::size_t mostToList = 30;
    const Message what(problem, excerpt(name.name));
    if (const std::string match = nearestMatch(excerpt(name.name), known); !match.empty())
        throw InputError(name.where, TEXT("%1; did you mean '%2'?"), what, match);
    if (known.empty() || known.size() > mostToList)
        throw InputError(name.where, TEXT("%1; remove it, or look up its name in the manual"), what);
    throw InputError(name.where, TEXT("%1; choose one of %2"), what, join(known, ", "));
}

void requireKnown(const LessonName& name, const std::vector<std::string>& known, Text problem) {
    if (std::ranges::count(known, name.name) == 0) refuseUnknown(name, known, problem);
}

} // namespace skybeam
