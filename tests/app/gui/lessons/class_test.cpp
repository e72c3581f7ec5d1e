// A teacher records, edits and packs a lesson, students answer and hand in, and the teacher reads the summary.
// With SKYBEAM_SHOTS naming a folder, pictures of each stage are saved there.
#include "app/gui/languages.h"
#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_editor.h"
#include "app/gui/lessons/summary_dialog.h"
#include "compute/core/files.h"
#include "student.h"
#include "tests/compute/lessons/small_lesson.h"
#include "widgets/text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QTableWidget>
#include <QTranslator>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

void shoot(QWidget& widget, const QString& name) {
    if (const QString folder = qEnvironmentVariable("SKYBEAM_SHOTS"); !folder.isEmpty()) {
        QTest::qWait(100);
        widget.grab().save(folder + '/' + name + ".png");
    }
}

/// Anybody in the class, with an account whose state is kept in `state`. A large screen gets a large window.
class Person : public Student {
public:
    explicit Person(const fs::path& state) {
        if (window().screen()->size().width() >= 2560) window().resize(2560, 1440);
        window().startAutosaving(state);
    }

    template <class T>
    T& part(const QString& name = {}) {
        T* found = name.isEmpty() ? window().findChild<T*>() : window().findChild<T*>(name);
        require(found != nullptr, "no widget " + name.toStdString());
        return *found;
    }
    void use(const QString& button) {
        require(part<QWidget>(button).isVisible() && part<QWidget>(button).isEnabled(),
                button.toStdString() + " is out of use");
        QTest::mouseClick(&part<QWidget>(button), Qt::LeftButton);
        await();
    }
    void useWithFile(const QString& button, const fs::path& path) {
        use(button);
        chooseFile(path);
        await();
    }
    void command(const QString& entry, const fs::path& path = {}) {
        path.empty() ? part<QAction>(entry).trigger() : triggerWithFile(entry, path);
        await();
    }
    void write(const QString& field, const QString& text) {
        require(part<QWidget>(field).isVisible(), field.toStdString() + " is hidden");
        typeInto(part<QWidget>(field), text);
    }
    void pick(const QString& name, int index) {
        auto& box = part<QComboBox>(name);
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(index, 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
        window().activateWindow();
    }
    /// Switches an entry of the menu of views or of controls.
    void offer(const QString& button, const QString& name) {
        emit part<QPushButton>(button).menu()->aboutToShow();
        part<QPushButton>(button).findChild<QAction*>("offer." + name)->trigger();
    }
    void tab(int index) {
        QTabBar* bar = part<QTabWidget>("stepTabs").tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }
    [[nodiscard]] std::string complaint() { return part<LessonEditor>().findChild<Notice*>()->text().toStdString(); }
    void await() {
        const auto isIdle = [this] {
            return std::ranges::none_of(window().findChildren<LessonEditor*>(), &LessonEditor::isBusy) &&
                   std::ranges::none_of(window().findChildren<SummaryDialog*>(), &SummaryDialog::isBusy);
        };
        waitUntil(isIdle, "the editor or the summary");
        rest();
    }
    void handIn(const QString& name, const fs::path& folder) {
        write("studentName", name);
        useWithFile("handIn", folder);
    }
};

/// Three stars of magnitude 4, the outer two 1.5° from the middle one.
void recordLesson(Person& teacher, const Scratch& desk) {
    desk.write("sky/three.csv", "ra_deg,dec_deg,mag\n100,0,4\n100,1.5,4\n100,-1.5,4\n");
    teacher.openFile(desk.write("p.skybeam",
                                "format = 1\nworkspace = 'stars'\n[input]\ncatalog = 'sky/three.csv'\n"
                                "[attitude]\nra_deg = 100\ndec_deg = 0\n[camera]\nwidth_px = 96\nfov_deg = 4\n"));
    teacher.command("recordLesson");
    shoot(teacher.window(), "1-empty");
    teacher.write("draftTitle", "Three stars");
    teacher.use("addStep");
    teacher.write("stepHeading", "Light");
    teacher.write("stepText", R"(The signal is $$S = F \frac{\pi D^2}{4} t$$ for <b>any</b> star.)");
    teacher.part<QPushButton>("startPicture").menu()->actions().front()->trigger();
    teacher.chooseFile(builtInLessonFolder() / "pictures/baseline.svg");
    teacher.write("startCaption", "A drawing.");
    shoot(teacher.window(), "2-start");

    teacher.type("exposure.aperture_mm", "10");
    teacher.use("addStep");
    teacher.write("stepText", "We will double the aperture.");
    teacher.offer("startViews", "centroid_error");
    teacher.offer("startViews", "star_field");
    teacher.tab(1);
    teacher.pick("questionKind", 1);
    teacher.write("stepQuestion", "How much more light?");
    teacher.write("stepChoices", "Twice\n$2^2$ times");
    teacher.use("tryLesson");
    CHECK_CONTAINS(teacher.complaint(), "Step 2: Say which choice is right.");
    teacher.pick("rightChoice", 1);
    shoot(teacher.window(), "3-question");
    teacher.type("exposure.aperture_mm", "20");
    teacher.tab(2);
    teacher.use("resultRecord");
    teacher.write("stepExplanation", "The area counts.");
    shoot(teacher.window(), "4-result");

    teacher.use("addStep");
    teacher.write("stepText", "The field is 4° wide.");
    teacher.offer("startControls", "camera.fov_deg");
    teacher.tab(1);
    teacher.pick("questionKind", 3);
    teacher.write("stepQuestion", "Leave one star in view.");
    teacher.write("goalName", "stars");
    teacher.write("goalMost", "1");
    shoot(teacher.window(), "5-goal");

    teacher.use("addStep");
    teacher.write("stepText", "Look at the field.");
    teacher.tab(1);
    teacher.pick("questionKind", 2);
    teacher.write("stepQuestion", "How far apart are the stars?");
    teacher.write("rightNumber", "1.5");
    teacher.write("tolerance", "10%");
    teacher.write("answerUnit", "deg");
    teacher.use("stepUp");
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().c_str()); }

    void aLessonGoesFromTheTeacherToTheClassAndTheAnswersComeBack() {
        const Scratch school;
        const fs::path pack = school / "week.lessonpack";
        const fs::path tray = school / "tray";
        fs::create_directory(tray);
        Person teacher(school / "teacher");
        {
            const Scratch desk;
            recordLesson(teacher, desk);
            teacher.useWithFile("saveLesson", desk / "three.lesson");
            teacher.useWithFile("packLesson", pack);
            QCOMPARE(teacher.complaint(), "");
            QCOMPARE(readLesson(desk / "three.lesson").steps.size(), 4U);
            teacher.use("tryLesson");
            QCOMPARE(teacher.shown("lessonQuestion"), "How far apart are the stars?");
            shoot(teacher.window(), "6-try");
            teacher.press("endLesson");
            QVERIFY(teacher.part<LessonEditor>().close());
        }
        {
            Person first(school / "first");
            first.openFile(pack);
            first.rest();
            QCOMPARE(first.error(), "");
            CHECK_CONTAINS(first.shown("lessonText"), "for &lt;b&gt;any");
            QVERIFY(first.find<QWidget>("lessonPicture").isVisible());
            shoot(first.window(), "7-text");
            first.press("lessonNext");
            QCOMPARE(first.number("exposure.aperture_mm"), 10);
            QCOMPARE(first.visibleControls(), QStringList{"exposure.aperture_mm"});
            first.predict(1);
            QCOMPARE(first.number("exposure.aperture_mm"), 20);
            QCOMPARE(first.visibleViews(), QStringList{"star"});
            shoot(first.window(), "8-reveal");
            first.press("lessonNext");
            first.write("lessonNumber", "many\n");
            QVERIFY(!first.shown("numberHint").empty());
            first.write("lessonNumber", "99 arcmin\n"); // 1.65°, just within the tolerance.
            first.rest();
            CHECK_CONTAINS(first.shown("lessonVerdict"), "Just as you predicted.");
            shoot(first.window(), "9-number");
            first.press("lessonNext");
            QCOMPARE(first.shown("goalFigure"), "Now: 3");
            QVERIFY(!first.find<QWidget>("lessonNext").isEnabled());
            first.type("camera.fov_deg", "2");
            first.rest();
            QCOMPARE(first.shown("goalFigure"), "Reached: 1");
            shoot(first.window(), "a-goal");
            first.press("lessonNext");
            QCOMPARE(first.number("camera.fov_deg"), 2); // Without a recorded result, the student's own stays.
            first.press("lessonNext");
            QCOMPARE(first.shown("lessonScore"), "Answered: 3 of 3. Right: 3.");
            first.handIn("<i>Student A</i>", tray);
            shoot(first.window(), "b-hand-in");

            // The next student has the same computer.
            first.start(pack);
            CHECK_CONTAINS(first.shown("lessonWelcome"), "<i>Student A</i> has begun");
            shoot(first.window(), "c-welcome");
            first.press("restartLesson");
            first.press("lessonNext");
            first.predict(0);
            first.press("lessonNext");
            first.write("lessonNumber", "3\n");
            first.rest();
            first.press("lessonNext");
            first.press("giveUp");
            QCOMPARE(first.shown("lessonVerdict"), "You did not reach the goal.");
            first.command("handInAnswers");
            first.handIn("=Student B", tray);
        }
        teacher.command("summariseAnswers", tray);
        auto& summary = teacher.part<SummaryDialog>();
        QStringList facts;
        for (const QLabel* label : summary.findChildren<QLabel*>("summaryFacts")) facts << label->text().left(13);
        QCOMPARE(facts, QStringList(3, "Right: 1 of 2"));
        QCOMPARE(summary.findChild<QTableWidget*>()->item(0, 0)->text(), "<i>Student A</i>");
        shoot(summary, "d-summary");
        summary.findChild<QTabWidget*>()->setCurrentIndex(1);
        shoot(summary, "e-students");
        teacher.useWithFile("saveSummary", school / "marks.csv");
        CHECK_CONTAINS(readBytes(school / "marks.csv"), ",2,3,3,0,\"Twice\",0,3,0,3,0");
        CHECK_CONTAINS(readBytes(school / "marks.csv"), "\"'=Student B\"");
    }

    void answersSurviveACrashAndStayOnceTheResultIsSeen() {
        const Scratch scratch;
        const fs::path lesson = scratch.write("a.lesson", smallLesson());
        Person before(scratch / "state");
        before.start(lesson);
        before.predict(0);
        before.press("lessonNext");
        before.press("choice3");
        fs::copy(scratch / "state/answers", scratch / "answers"); // What a kill would leave.

        Person after(scratch.path());
        after.start(lesson);
        after.key(Qt::Key_2);
        QVERIFY(after.find<QAbstractButton>("choice1").isChecked());
        after.press("resumeLesson");
        QCOMPARE(after.shown("lessonText"), "Now the lens.");
        QVERIFY(after.find<QAbstractButton>("choice3").isChecked());

        const fs::path kept = fs::directory_iterator(scratch / "answers")->path();
        writeFile(kept, "format = ");
        after.start(lesson);
        CHECK_CONTAINS(after.shown("lessonWelcome"), "cannot be read");
        after.predict(1);
        QCOMPARE(readBytes(kept), "format = ");
    }

    void editingLosesNothing() {
        const Scratch scratch;
        const fs::path lesson = scratch.write("a.lesson", "# Mine.\n" + smallLesson());
        Person teacher(scratch / "state");
        teacher.command("editLesson", lesson);
        QCOMPARE(teacher.number("exposure.time_s"), 0.001);
        teacher.use("removeStep"); // The second step has gone on from this one's result.
        teacher.use("startShow");
        QCOMPARE(teacher.number("exposure.time_s"), 0.002);
        teacher.use("undoStep");
        QCOMPARE(teacher.part<QListWidget>("draftSteps").count(), 2);
        teacher.write("stepText", "An equation without an $end");
        teacher.use("saveLesson");
        CHECK_CONTAINS(teacher.complaint(), "Step 1: the equation '$end' has no end");

        teacher.window().close();
        QTest::mouseClick(teacher.part<QMessageBox>("unsavedLesson").button(QMessageBox::Cancel), Qt::LeftButton);
        QVERIFY(teacher.window().isVisible());
        const auto isCurrent = [](const fs::path& path) { return readBytes(path).find("$end") != std::string::npos; };
        waitUntil([&] { return std::ranges::any_of(lessonsIn(scratch / "state/drafts"), isCurrent); },
                  "the copy of the draft");
        QVERIFY(LessonEditor::leftovers(teacher.window()).empty());
        const fs::path copy = lessonsIn(scratch / "state/drafts").front();
        fs::copy(copy, scratch / "state/drafts/crashed.lesson");

        teacher.window().activateWindow();
        teacher.write("stepText", "Mended.");
        teacher.useWithFile("saveLesson", scratch / "b.lesson"); // It asks, as the comment would be lost.
        QVERIFY(readBytes(lesson).starts_with("# Mine.") && !fs::exists(copy));
        teacher.write("stepText", "Again.");
        teacher.use("saveLesson");
        QCOMPARE(readLesson(scratch / "b.lesson").steps[0].text, "Again.");

        teacher.command("recoverLesson");
        QCOMPARE(teacher.part<QPlainTextEdit>("stepText").toPlainText(), "An equation without an \\$end");
    }

    void theEditorFitsInEachLanguage() {
        for (const QString& language : languageCodes().mid(1)) {
            installLanguage(language);
            const Scratch state;
            Person teacher(state.path());
            const QSize size = teacher.window().size();
            teacher.command("editLesson", builtInLessonFolder() / "undersampling.lesson");
            teacher.part<QListWidget>("draftSteps").setCurrentRow(3);
            teacher.use("tryLesson");
            teacher.tab(2);
            teacher.rest();
            shoot(teacher.window(), "f-" + language);
            QCOMPARE(teacher.window().size(), size);
            for (const QPushButton* button : teacher.part<LessonEditor>().findChildren<QPushButton*>())
                QVERIFY2(!button->isVisible() || button->menu() || button->width() >= button->sizeHint().width(),
                         qPrintable(button->text()));
            qDeleteAll(qApp->findChildren<QTranslator*>());
        }
    }

private:
    Scratch cache_;
};

SKYBEAM_WINDOW_TEST_MAIN(ClassTest)
#include "class_test.moc"
