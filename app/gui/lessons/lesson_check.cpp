#include "app/gui/lessons/lesson_check.h"

#include "app/gui/lessons/lessons.h"
#include "app/gui/lessons/measures.h"
#include "app/gui/main_window.h"
#include "compute/core/plain_text.h"
#include "widgets/text.h"

#include <QJsonArray>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

class Rehearsal {
public:
    Rehearsal(MainWindow& window, std::function<void()> settle, fs::path screenshot)
        : window_(window),
          player_(*window.lessons().player()),
          settle_(std::move(settle)),
          screenshot_(std::move(screenshot)) {}

    QJsonObject play() {
        const Lesson& lesson = player_.lesson();
        QJsonArray steps;
        for (int step = 0; step < std::ssize(lesson.steps); ++step) steps << playStep(step);
        return {{"lesson", QString::fromStdString(lesson.title)},
                {"workspace", QString::fromStdString(lesson.workspace.name)},
                {"steps", steps},
                {"faults", QJsonArray::fromStringList(faults_)},
                {"written", written_}};
    }

private:
    QJsonObject playStep(int number) {
        const LessonStep& step = player_.lesson().steps[number];
        const std::vector<Expectation> all = figuresOf(step);
        const std::vector<double> before = playScene(LessonPlace::of(number, false), all);
        const std::vector<double> after = step.hasResult() ? playScene(LessonPlace::of(number, true), all) : before;
        if (const auto fault = faultOfGoal(step, before)) faults_ << toQString(*fault);
        QJsonArray figures;
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Expectation& expected = all[i];
            figures << QJsonObject{
                {"figure", QString::fromStdString(expected.figure.name)}, {"before", before[i]}, {"after", after[i]}};
            for (const Message& fault : faultsOf(expected, before[i], after[i])) faults_ << toQString(fault);
        }
        return {{"title", QString::fromStdString(step.title)}, {"figures", figures}};
    }

    std::vector<double> playScene(LessonPlace place, const std::vector<Expectation>& figures) {
        if (place.index > 0) carryOut([&] { player_.show(place); });
        if (!screenshot_.empty()) {
            fs::path path = screenshot_.parent_path() / screenshot_.stem();
            path += '-' + std::to_string(place.step() + 1) + (place.isRevealed() ? 'b' : 'a');
            path += screenshot_.extension();
            carryOut([&] { window_.saveScreenshot(path); });
            written_ << fromPath(path);
        }
        std::vector<double> numbers;
        numbers.reserve(figures.size());
        for (const Expectation& each : figures) numbers.push_back(measureFigure(each, player_.page()));
        return numbers;
    }

    void carryOut(const std::function<void()>& action) {
        QTimer::singleShot(0, &window_, action); // Within `settle`, which hears of a failure.
        settle_();
    }

    MainWindow& window_;
    LessonPlayer& player_;
    std::function<void()> settle_;
    fs::path screenshot_;
    QStringList faults_;
    QJsonArray written_;
};

} // namespace

QJsonObject checkLesson(MainWindow& window, const std::function<void()>& settle, const fs::path& screenshot) {
    require(window.lessons().player() != nullptr, "no lesson to check");
    return Rehearsal(window, settle, screenshot).play();
}

std::string formatLessonCheck(const QJsonObject& report) {
    const auto number = [](const QJsonValue& value) {
        return value.isDouble() ? QString::number(value.toDouble(), 'g', 5) : QString("-");
    };
    QStringList lines{report["lesson"].toString()};
    for (int count = 0; const auto& step : report["steps"].toArray()) {
        lines << QString("%1. %2").arg(++count).arg(step.toObject()["title"].toString());
        for (const auto& each : step.toObject()["figures"].toArray()) {
            const QJsonObject figure = each.toObject();
            lines << QString("   %1 %2 → %3")
                         .arg(figure["figure"].toString().leftJustified(28), number(figure["before"]),
                              number(figure["after"]));
        }
    }
    const QJsonArray faults = report["faults"].toArray();
    for (const auto& fault : faults) lines << fault.toString();
    lines << (faults.empty() ? Lessons::tr("Every step gives what the lesson expects.")
                             : Lessons::tr("Some results are not what the lesson expects; mend the lines above."));
    std::string text;
    for (const QString& line : lines) text += withoutControls(line.toStdString()) + '\n';
    return text;
}

} // namespace skybeam
