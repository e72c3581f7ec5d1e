// Lessons in the window, taken as a student would.
#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lessons.h"
#include "compute/core/files.h"
#include "student.h"
#include "tests/compute/lessons/small_lesson.h"
#include "tests/support/program.h"
#include "viewers/image/image_view.h"
#include "widgets/text.h"

#include <QDropEvent>
#include <QMimeData>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

class PlayerTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", scratch_.path().c_str());
        DisplayChoice::instance().limitTo(DisplayPath::NoGl); // A software OpenGL is slow to start in each window.
    }
    void init() { small_ = scratch_.write("small.lesson", smallLesson()); }

    void theKeyboardAloneTakesALesson() {
        Student student;
        student.start(small_);
        QCOMPARE(student.find<QLabel>("lessonText").textFormat(), Qt::PlainText);
        for (const QWidget* each :
             student.find<QWidget>("lesson").findChildren<QWidget*>(QRegularExpression("^(choice|end)")))
            QVERIFY(!each->isVisible() || !each->accessibleName().isEmpty());
        student.key(Qt::Key_Return); // Nothing is revealed without a prediction.
        QCOMPARE(student.number("exposure.time_s"), 0.001);
        student.key(Qt::Key_2);
        student.key(Qt::Key_Return);
        QCOMPARE(student.number("exposure.time_s"), 0.002);
        QCOMPARE(student.shown("lessonVerdict"), "Just as you predicted.");
        student.key(Qt::Key_Return);
        student.key(Qt::Key_Down);
        student.key(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(student.shown("lessonVerdict"), "Not what you predicted.");
        student.key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(student.shown("lessonText"), "Now the lens.");
        QVERIFY(student.find<QAbstractButton>("choice2").isChecked());
    }

    void goingBackGivesWhatGoingForwardGave() {
        Student student;
        student.start(small_);
        std::vector states{student.state()};
        student.type("exposure.time_s", "0.5");
        student.predict(0);
        QCOMPARE(student.number("exposure.time_s"), 0.002);
        states.push_back(student.state());
        student.press("lessonNext");
        states.push_back(student.state());
        student.predict(0);
        QVERIFY(student.find<ImageView>("star").imageStyle().stretch == Stretch::Linear);
        for (; !states.empty(); states.pop_back()) {
            student.press("lessonBack");
            QCOMPARE(student.state(), states.back());
        }
    }

    void theRevealKeepsThePictureFromBeforeHoweverItIsReached() {
        Student student;
        const auto pixelsOf = [&](const char* view) {
            const auto& pixels = student.find<ImageView>(view).picture()->pixels;
            std::vector<float> row(pixels.width());
            for (int x = 0; x < pixels.width(); ++x) row[x] = pixels.at(x, pixels.height() / 2);
            return row;
        };
        student.start(small_);
        QVERIFY(!student.earlierCard());
        const std::vector<float> before = pixelsOf("star_field");
        student.type("exposure.time_s", "0.5"); // What the student has tried is not what the explanation speaks of.
        student.predict(0);
        for (int way = 0; way < 2; ++way) {
            QCOMPARE(pixelsOf("earlier_star_field"), before);
            QVERIFY(pixelsOf("star_field") != before);
            const auto placeOf = [](QWidget& view) { return QRect(view.mapToGlobal(QPoint()), view.size()); };
            const QRect old = placeOf(*student.earlierCard());
            const QRect now = placeOf(student.find<View>("star_field"));
            QVERIFY(old.right() < now.left() && old.top() == now.top());
            CHECK_NEAR(old.width(), now.width(), 8);
            student.start(small_, 0, true);
        }
        student.press("lessonNext");
        QVERIFY(!student.earlierCard());
    }

    void aStepBuildsOnTheFitBeforeItHoweverItIsReached() {
        const fs::path lesson =
            scratch_.write("fit.lesson", "format = 2\nworkspace = 'asteroid'\ntitle = 'Fit'\n[[step]]\nproject = '" +
                                             (builtInLessonFolder() / "asteroid/rock.skybeam").string() +
                                             "'\n"
                                             "views = ['residual']\n"
                                             "text = 'A ball.'\n"
                                             "question = 'Will it fit?'\n"
                                             "choices = ['Yes', 'No']\n"
                                             "answer = 2\n"
                                             "reveal.run = 'fit'\n"
                                             "explanation = 'It is longer.'\n"
                                             "[[step]]\n"
                                             "set.shape = { description = 'harmonic', degree = 3 }\n"
                                             "controls = ['shape.degree']\n"
                                             "views = ['residual']\n"
                                             "text = 'Waves.'\n");
        Student student({"asteroid"});
        student.start(lesson, 1);
        const double fitted = student.number("shape.x_over_y");
        QCOMPARE_GT(fitted, 1.15); // The first guess is a ball, and the truth 1.3 times as long as it is wide.
        const std::string state = student.state();
        student.type("shape.degree", "2");
        student.press("lessonBack");
        student.press("lessonNext");
        QCOMPARE(student.state(), state);

        student.start(lesson);
        student.press("choice1");
        student.click("lessonNext");
        waitUntil([&] { return !student.shown("lessonExplanation").empty(); }, "the fit to start");
        student.page().stop();
        student.rest();
        student.press("lessonNext");
        CHECK_NEAR(student.number("shape.x_over_y"), fitted, 1e-3);
    }

    void theUsersWorkIsSetAsideAndComesBack() {
        const Scratch recovery;
        Student student;
        student.window().startAutosaving(recovery.path());
        student.openExample("stars");
        student.type("attitude.dec_deg", "12.5");
        student.find<View>("star").viewSettings().set("stretch", std::string("log"));
        student.rest();
        const std::string work = student.state();
        const QStringList views = student.visibleViews();
        const auto isKept = [&] {
            return std::ranges::any_of(fs::directory_iterator(recovery.path()), [](const fs::path& path) {
                return path.extension() == ".skybeam" && readBytes(path).find("dec_deg = 12.5") != std::string::npos;
            });
        };
        waitUntil(isKept, "the autosave");

        student.start(small_, 1, true);
        student.start(small_); // A second lesson does not take the first for the user's work.
        QTest::qWait(3200);    // Past the next autosave.
        QVERIFY(isKept());
        student.press("endLesson");
        QCOMPARE(student.state(), work);
        QCOMPARE(student.visibleViews(), views);
        QVERIFY(student.page().history().hasUnsavedWork());

        student.start(small_);
        student.window().close();
        student.rest();
        student.answer(QMessageBox::Cancel);
        QCOMPARE(student.state(), work);
    }

    void openingAFileAsksAboutTheWorkThatALessonHasSetAside() {
        Student student;
        student.openExample("stars");
        student.type("attitude.dec_deg", "12.5");
        student.start(small_);
        student.leaveQuestionsOpen();
        student.window().openExample("stars-pleiades");
        waitUntil([&] { return student.question(); }, "the question");
        student.answer(QMessageBox::Cancel);
        QCOMPARE(student.number("attitude.dec_deg"), 12.5);
    }

    void whatIsTriedInALessonIsNoUnsavedWork() {
        Student student;
        student.openExample("stars");
        student.start(small_);
        student.type("exposure.time_s", "0.5");
        student.window().close();
        QVERIFY(!student.window().isVisible());
    }

    void openingSomethingElseOrUndoEndsTheLesson() {
        Student student;
        student.start(small_);
        student.openExample("stars-pleiades");
        QVERIFY(!student.page().hasGuide());
        const double before = student.number("camera.fov_deg");
        student.start(small_);
        student.page().history().undo();
        student.rest();
        QVERIFY(!student.page().hasGuide());
        QCOMPARE(student.number("camera.fov_deg"), before);
        QCOMPARE_GT(student.visibleControls().size(), 10);
    }

    void aTeachersLessonOpensFromTheMenuADialogAndADrop() {
        writeFile(ownLessonFolder() / "mine.lesson", smallLesson());
        writeFile(ownLessonFolder() / "torn.lesson", "format = ");
        Student student;
        QCOMPARE(student.menuEntry("mine")->text(), "Stars: <b>Light</b> && time");
        student.menuEntry("torn")->trigger();
        student.rest();
        CHECK_CONTAINS(student.error(), "torn.lesson:1");

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fromPath(small_))});
        const auto drop = [&] {
            QDragEnterEvent enter({600, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent release({600, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
            for (QEvent* event : std::array<QEvent*, 2>{&enter, &release})
                QCoreApplication::sendEvent(&student.window(), event);
        };
        for (const auto& open :
             std::vector<std::function<void()>>{[&] { student.menuEntry("mine")->trigger(); },
                                                [&] { student.triggerWithFile("openLesson", small_); }, drop}) {
            open();
            student.rest();
            QCOMPARE(student.shown("lessonQuestion"), "How much light?");
            student.press("endLesson");
            QVERIFY(!student.page().hasGuide());
        }
    }

    void aFaultyLessonNamesItsLineAndLeavesTheWork() {
        Student student;
        student.openExample("stars");
        student.type("attitude.dec_deg", "12.5");
        student.rest();
        const std::string work = student.state();
        const std::vector<std::array<std::string, 3>> cases{
            {"workspace = \"stars\"", "workspace = 'sun'", ":2: there is no workspace 'sun'"},
            {"example = \"stars\"", "example = 'starz'", ":6: there is no example 'starz'; did you mean 'stars'?"},
            {"example = \"stars\"", "example = 'radio'", ":5: this step opens a project of another workspace"},
            {"example = \"stars\"", "project = 'gone.skybeam'", "gone.skybeam is missing"},
            {"time_s = 0.001", "tim_s = 1", ":8: there is no parameter 'exposure.tim_s'; did you mean"},
            {"time_s = 0.001", "time_s = -1", ":8: time_s is -1"},
            {"[\"star\"]", "['sun']", ":33: there is no view 'sun'"},
            {"views = [\"star\"]", "run = 'rm'", ":33: there is no job 'rm'; choose one of sequence"}};
        for (const auto& [part, replacement, message] : cases) {
            student.start(scratch_.write("bad.lesson", smallLessonWith(part, replacement)));
            CHECK_CONTAINS(student.error(), message);
            QVERIFY(!student.page().hasGuide() && !student.window().lessons().player());
            QCOMPARE(student.state(), work);
        }
        student.start(scratch_.write("bad.lesson", smallLessonWith("[\"exposure.time_s\"]", "['exposure.time']")));
        CHECK_CONTAINS(student.error(), ":9: there is no control 'exposure.time'; did you mean");
        student.press("endLesson");
        QCOMPARE(student.state(), work);
    }

    void aPresentedLessonHasLargeTypeAndOneView() {
        Student student;
        student.start(lessonNamed("rolling-shutter"));
        const auto heightOf = [&](const char* label) { return student.find<QLabel>(label).fontMetrics().height(); };
        const int usual = heightOf("lessonText");
        student.window().setPresenting(true);
        student.rest();
        student.predict(0);
        QCOMPARE(student.visibleViews(), QStringList{"star_field"});
        QCOMPARE_GT(heightOf("lessonExplanation"), 1.3 * usual);
        QCOMPARE_GT(heightOf("lessonHeading"), heightOf("lessonExplanation"));
        student.window().setPresenting(false);
    }

    void theCommandChecksALessonAndSavesItsScenes() {
        const auto good = runSkybeam({"gui", small_, "--check", "--json", "--screenshot", scratch_ / "s.png"});
        QCOMPARE(good.status, 0);
        const auto figure = good.json()["steps"][0]["figures"][0];
        CHECK_NEAR(figure["after"].get<double>() / figure["before"].get<double>(), 2, 1e-3);
        QVERIFY(fs::exists(scratch_ / "s-1a.png") && fs::exists(scratch_ / "s-2b.png"));

        const std::string wrong = "ratio = [3, 4], before = [-2, -1], after = [0, 0], trend = 'falls'";
        const auto bad = runSkybeam(
            {"gui", scratch_.write("bad.lesson", smallLessonWith("ratio = [1.99, 2.01]", wrong)), "--check"});
        QCOMPARE(bad.status, 2);
        for (const std::string fault : {"starts at", "ends at", "changes by the factor 2, not by 3 to 4", "goes from"})
            CHECK_CONTAINS(bad.out, "bad.lesson:21: signal_e " + fault);
    }

    void theCommandRefusesWhatMakesNoSense() {
        const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
            {{"--lesson", "fringe"}, "did you mean 'fringes'"},
            {{"--lesson", "fringes", "--step", "60"}, "there is no step 60"},
            {{"--lesson", "fringes", "--step", "x"}, "--step"},
            {{"--lesson", "fringes", "--set", "a.b=1"}, "--set does not go with"},
            {{"--example", "stars", "--check"}, "--check needs a lesson"}};
        for (auto [words, message] : cases) {
            words.insert(words.begin(), {"gui", "--screenshot", scratch_ / "w.png"});
            const auto result = runSkybeam(words);
            CHECK_CONTAINS(result.err, message);
            QCOMPARE(result.status, 2);
        }
    }

private:
    Scratch scratch_;
    fs::path small_;
};

SKYBEAM_WINDOW_TEST_MAIN(PlayerTest)
#include "player_test.moc"
