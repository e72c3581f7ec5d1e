// The built-in lessons, and two that version 0.2.0 shipped, taken in the window.
#include "app/gui/languages.h"
#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_words.h"
#include "app/gui/lessons/measures.h"
#include "compute/core/resources.h"
#include "student.h"
#include "viewers/image/image_view.h"
#include "widgets/notice.h"
#include "widgets/text.h"

#include <QLineEdit>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

QStringList sorted(const std::vector<LessonName>& names) {
    QStringList list;
    for (const LessonName& each : names) list << QString::fromStdString(each.name);
    list.sort();
    return list;
}

void checkScene(Student& student, const LessonScene& scene) {
    QVERIFY2(!student.find<Notice>().isVisible(), qPrintable(student.find<Notice>().text()));
    QCOMPARE(student.page().jobs().state(), JobState::Finished);
    QCOMPARE(student.page().findChild<QWidget*>("lessonPicture") != nullptr, !scene.picture.empty());
    QCOMPARE(student.visibleViews(), sorted(scene.views));
    QCOMPARE(student.visibleControls(), sorted(scene.controls));
    QCOMPARE(student.window().size(), QSize(1366, 768));
    QVERIFY(student.seesEverything());
    QVERIFY(!student.page().history().hasUnsavedWork());
}

std::string asShown(const std::string& words) {
    QLabel label;
    showWords(&label, words);
    return label.text().toStdString();
}

/// A wrong answer stays on the panel beside the right one, and so needs the most room.
void answerWrongly(Student& student, const LessonStep& step) {
    if (step.kind == QuestionKind::Choice) return student.predict(step.answer == 0 ? 1 : 0);
    if (step.kind == QuestionKind::Goal) return student.press("giveUp");
    student.typeInto(student.find<QLineEdit>("lessonNumber"), "-1234");
    student.press("lessonNext");
}

} // namespace

class BuiltInTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        installLanguage("de"); // Its texts need the most room.
        // Most of the time would go to drawing with a software OpenGL, which the viewers' own tests cover.
        DisplayChoice::instance().limitTo(DisplayPath::NoGl);
        student_ = std::make_unique<Student>(QStringList{"asteroid", "beamline", "radio", "stars"});
    }
    void cleanupTestCase() {
        student_->window().close();
        QVERIFY(!student_->window().isVisible());
        student_.reset();
    }

    void eachWorkspaceHasTwoLessonsAndEachFormIsUsed() {
        std::map<std::string, int> counts;
        std::set<QuestionKind> kinds;
        for (const fs::path& path : lessonsIn(builtInLessonFolder())) {
            const Lesson lesson = readLesson(path);
            ++counts[lesson.workspace.name];
            for (const LessonStep& step : lesson.steps) kinds.insert(step.kind);
        }
        for (const auto& info : allWorkspaces())
            if (info.name != "images") QCOMPARE_GE(counts[info.name], 2); // A viewer has no physics to teach.
        QCOMPARE(kinds.size(), 4U);
    }

    void everyLessonShowsWhatItTeaches_data() {
        QTest::addColumn<QString>("path");
        const fs::path checkout = fs::canonical(resourcePath("")).parent_path();
        for (const fs::path& path : lessonsIn(builtInLessonFolder()))
            QTest::newRow(path.stem().c_str()) << fromPath(path);
        for (const char* name : {"rolling-shutter", "undersampling"})
            QTest::addRow("released %s", name)
                << fromPath(checkout / "tests/compute/lessons/released" / name) + ".lesson";
    }
    void everyLessonShowsWhatItTeaches() {
        QFETCH(QString, path);
        const Lesson lesson = loadLesson(toPath(path));
        Student& student = *student_;
        lesson.untranslated ? student.menuEntry(lesson.path.stem())->trigger()
                            : student.window().openLesson(lesson.path);
        student.rest();
        QCOMPARE(student.page().info().name, lesson.workspace.name);
        for (const LessonStep& step : lesson.steps) {
            QCOMPARE(student.shown("lessonText"), asShown(step.text));
            QCOMPARE(student.shown("lessonExplanation"), "");
            checkScene(student, step.start);
            if (step.hasResult()) checkResult(student, step);
            if (QTest::currentTestFailed()) return;
            student.press("lessonNext");
        }
        student.press("lessonNext"); // Past the score.
        QVERIFY(!student.page().hasGuide());
        student.rest();
    }

    void theFirstUvPointsAreEasyToSee() {
        student_->start(lessonNamed("earth-rotation"), 1);
        const QImage image = student_->find<ImageView>("uv_grid").surface()->grab().toImage();
        int marked = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                marked += qGreen(image.pixel(x, y)) > 200 && qBlue(image.pixel(x, y)) < 99;
        QCOMPARE_GT(marked, 2 * 50); // Two discs, each over eight pixels wide.
    }

    void theTranslatedEquationsAreUnderstood() {
        installLanguage("zh_CN"); // The German ones have been shown.
        int equations = 0;
        for (const fs::path& path : lessonsIn(builtInLessonFolder()))
            for (const LessonStep& step : loadLesson(path).steps)
                for (const std::string& words : {step.text, step.question, step.explanation})
                    equations += asShown(words) != words;
        QCOMPARE_GE(equations, 10);
    }

private:
    static void checkResult(Student& student, const LessonStep& step) {
        QVERIFY(!step.expectations.empty());
        const std::vector<Expectation> figures = figuresOf(step);
        std::vector<double> before;
        before.reserve(figures.size());
        for (const Expectation& each : figures) before.push_back(measureFigure(each, student.page()));
        QVERIFY(!faultOfGoal(step, before));
        answerWrongly(student, step);
        QCOMPARE(student.shown("lessonExplanation"), asShown(step.explanation));
        checkScene(student, step.reveal);
        QCOMPARE(student.earlierCard() != nullptr, step.reveal.changesResults());
        for (std::size_t i = 0; const Expectation& each : figures)
            for (const Message& fault : faultsOf(each, before[i++], measureFigure(each, student.page())))
                QFAIL(fault.english().c_str());
    }

    std::unique_ptr<Student> student_;
};

SKYBEAM_WINDOW_TEST_MAIN(BuiltInTest)
#include "built_in_test.moc"
