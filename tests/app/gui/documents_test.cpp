// Opening, saving, undoing and recovering: no work is lost.
#include "open_ramp.h"

#include "compute/core/files.h"
#include "viewers/scene_view.h"
#include "widgets/notice.h"

#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <sys/resource.h>

#include <csignal>

using namespace skybeam;
using namespace skybeam::testing;

class DocumentsTest : public QObject {
    Q_OBJECT
private slots:
    void aMovedProjectOffersToLocateItsData_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("renamed") << "locateFile" << "data/new name.txt" << "data/new name.txt";
        QTest::newRow("moved") << "locateFolder" << "data/old.txt" << "data";
    }
    void aMovedProjectOffersToLocateItsData() {
        QFETCH(QString, button);
        QFETCH(QString, file);
        QFETCH(QString, chosen);
        OpenRamp driver;
        driver.scratch.write(file.toStdString(), "ramp 3");
        const auto project = driver.scratch.write(
            "p.skybeam",
            "format = 1\nworkspace = \"ramp\"\n[input]\nfile = \"gone/old.txt\"\n[ramp]\ntilt = \"falling\"");
        driver.openFile(project);
        CHECK_CONTAINS(driver.error(), "old.txt");
        QCOMPARE(driver.faults(2), "");
        driver.click(button);
        driver.chooseFile(driver.scratch / chosen.toStdString());
        QCOMPARE(driver.faults(-3), "");
        QVERIFY(driver.page().history().hasUnsavedWork());
        driver.press(Qt::Key_S);
        CHECK_CONTAINS(readText(project), file.toStdString());
    }

    void aFullDiskLeavesTheOldProjectWhole() {
        OpenRamp driver;
        driver.triggerWithFile("saveProject", driver.scratch / "p");
        const std::string before = readBytes(driver.scratch / "p.skybeam");
        driver.type("ramp.slope", "9");
        driver.waitUntilIdle();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{40, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &full) == 0);
        driver.window().saveProject(driver.scratch / "p.skybeam");
        driver.waitUntilIdle();
        setrlimit(RLIMIT_FSIZE, &usual);
        CHECK_CONTAINS(driver.error(), "p.skybeam: the file cannot be written");
        QCOMPARE(readBytes(driver.scratch / "p.skybeam"), before);
        QCOMPARE(QDir(driver.scratch.path()).entryList(QDir::Files | QDir::Hidden).join(' '), "p.skybeam two.txt");
        QVERIFY(driver.page().history().hasUnsavedWork());
    }

    void editsLongJobsAndOpeningsAreUndoneOneAtATime() {
        OpenRamp driver;
        driver.type("ramp.slope", "5");
        driver.choose("ramp.tilt", "falling");
        driver.click("climb");
        waitUntil([&] { return driver.number("ramp.slope") == 20; }, "the climb");
        driver.click("climb");
        driver.waitUntilIdle();
        driver.window().openFiles({driver.scratch.write("nine.txt", "ramp 9")});
        driver.waitUntilIdle();
        driver.find<QLineEdit>("ramp.slope").setFocus();
        for (const double slope : {-21, -5, 5, 2, 2}) {
            driver.press(Qt::Key_Z);
            QCOMPARE(driver.faults(slope), "");
        }
        QVERIFY(driver.page().documentTitle().endsWith("two.txt"));
        for (const double slope : {5, -5}) {
            driver.press(Qt::Key_Y);
            QCOMPARE(driver.faults(slope), "");
        }
        driver.type("ramp.slope", "7");
        driver.press(Qt::Key_Y);
        QCOMPARE(driver.faults(-7), "");
    }

    void closingAsksOnlyAboutWorkThatWouldBeLost() {
        OpenRamp driver;
        driver.type("ramp.slope", "5");
        QVERIFY(!driver.window().close());
        driver.answer(QMessageBox::Cancel);
        driver.press(Qt::Key_Z);
        QVERIFY(!driver.page().history().hasUnsavedWork());
        driver.press(Qt::Key_Y);

        const auto project = driver.scratch / "kept" / "p.skybeam";
        std::filesystem::create_directory(project.parent_path());
        QVERIFY(!driver.window().close());
        driver.answer(QMessageBox::Save);
        driver.chooseFile(project);
        QVERIFY(!driver.window().isVisible());
        CHECK_CONTAINS(readText(project), "slope = 5.0");

        // Save knows the name by now. When it fails, the window stays.
        driver.window().show();
        driver.type("ramp.slope", "6");
        driver.press(Qt::Key_S);
        CHECK_CONTAINS(readText(project), "slope = 6.0");
        OpenRamp other;
        other.window().saveProject(project);
        other.waitUntilIdle();
        other.type("ramp.slope", "8");
        std::filesystem::remove_all(project.parent_path());
        static_cast<void>(driver.scratch.write("kept", "a file in the folder's place"));
        QVERIFY(!other.window().close());
        other.answer(QMessageBox::Save);
        other.waitUntilIdle();
        CHECK_CONTAINS(other.error(), "cannot be written");
        QVERIFY(other.window().isVisible());
    }

    void undoAfterSaveAsKeepsTheNewName() {
        OpenRamp driver;
        driver.triggerWithFile("saveProject", driver.scratch / "baseline");
        const std::string baseline = readBytes(driver.scratch / "baseline.skybeam");
        driver.type("ramp.slope", "5");
        driver.choose("ramp.tilt", "falling");
        driver.triggerWithFile("saveProject", driver.scratch / "trial");
        driver.press(Qt::Key_Z);
        QVERIFY(driver.window().windowTitle().contains("trial.skybeam*"));
        driver.press(Qt::Key_S);
        QCOMPARE(readBytes(driver.scratch / "baseline.skybeam"), baseline);

        // Undoing the opening of another project goes back to this one, under its new name.
        driver.openFile(driver.scratch / "baseline.skybeam");
        driver.press(Qt::Key_Z);
        QCOMPARE(driver.page().projectPath(), driver.scratch / "trial.skybeam");
        driver.openFile(driver.scratch / "trial.skybeam");
        QCOMPARE(driver.faults(5), "");
    }

    void saveDuringSaveAsGoesToTheNewName() {
        OpenRamp driver;
        driver.triggerWithFile("saveProject", driver.scratch / "baseline");
        const std::string baseline = readBytes(driver.scratch / "baseline.skybeam");
        driver.type("ramp.slope", "5");
        driver.window().saveProject(driver.scratch / "trial.skybeam");
        driver.window().findChild<QAction*>("save")->trigger();
        driver.waitUntilIdle();
        QCOMPARE(readBytes(driver.scratch / "baseline.skybeam"), baseline);
    }

    void openingAsksAboutWorkThatItWouldReplace() {
        OpenRamp driver;
        driver.leaveQuestionsOpen();
        const auto nine = driver.scratch.write("nine.txt", "ramp 9");
        const auto openAndAnswer = [&](QMessageBox::StandardButton button) {
            driver.window().openFiles({nine});
            waitUntil([&] { return driver.question(); }, "the question");
            driver.answer(button);
            driver.waitUntilIdle();
        };
        const auto isMarked = [&] {
            return driver.window().windowTitle().contains('*') &&
                   driver.window().findChild<QTabBar*>("workspaces")->tabText(0) == "Ramp*";
        };
        QVERIFY(!isMarked());
        driver.type("ramp.slope", "5");
        QVERIFY(isMarked());
        openAndAnswer(QMessageBox::Cancel);
        QCOMPARE(driver.faults(5), "");
        QVERIFY(isMarked());

        openAndAnswer(QMessageBox::Save);
        driver.chooseFile(driver.scratch / "five.skybeam");
        QCOMPARE(driver.faults(9), "");
        QVERIFY(!isMarked());

        driver.type("ramp.slope", "6");
        openAndAnswer(QMessageBox::Discard);
        QCOMPARE(driver.faults(9), "");
        driver.openFile(driver.scratch / "five.skybeam"); // Nothing is lost, so nothing is asked.
        QCOMPARE(driver.faults(5), "");
    }

    void savingAsksIfAnotherWindowHasChangedTheFile() {
        OpenRamp first;
        const auto project = first.scratch / "p.skybeam";
        first.triggerWithFile("saveProject", project);
        OpenRamp second;
        second.openFile(project);
        first.type("ramp.slope", "5");
        first.press(Qt::Key_S);
        const std::string saved = readBytes(project);

        second.type("ramp.slope", "6");
        const auto saveAndPress = [&](const char* button) {
            second.press(Qt::Key_S);
            auto* box = second.window().findChild<QMessageBox*>("changedFile");
            require(box != nullptr, "the window did not ask");
            (button ? box->findChild<QAbstractButton*>(button) : box->button(QMessageBox::Cancel))->click();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            second.waitUntilIdle();
        };
        saveAndPress(nullptr);
        QCOMPARE(readBytes(project), saved);
        QVERIFY(second.page().hasUnsavedWork());
        saveAndPress("replace");
        CHECK_CONTAINS(readText(project), "slope = 6.0");
        QVERIFY(!second.page().hasUnsavedWork());
    }

    void recoveryIsOfferedOnEveryPageAndReplacesNothingUnasked() {
        const Scratch state;
        for (const char* slope : {"5", "6"})
            state.write(std::string("dead") + slope + ".ramp.skybeam",
                        std::string("format = 1\nworkspace = \"ramp\"\n[ramp]\nslope = ") + slope);
        WorkspaceInfo other = rampWorkspace();
        other.name = "other";
        other.settingsFor = [](const auto&) { return std::nullopt; };
        WindowDriver driver({other, rampWorkspace()});
        driver.leaveQuestionsOpen();
        driver.window().startAutosaving(state.path());
        driver.openFile(state.write("two.txt", "ramp 2"));
        QCOMPARE(driver.page().info().name, "ramp");
        QVERIFY(driver.find<QPushButton>("recoverWork").isVisible());

        const auto leftovers = [&] { return QDir(state.path()).entryList({"dead*.skybeam"}).size(); };
        driver.click("recoverWork");
        waitUntil([&] { return leftovers() == 1; }, "the first recovery");
        const double recovered = driver.number("ramp.slope");
        QVERIFY(recovered == 5 || recovered == 6);
        driver.click("recoverWork");
        waitUntil([&] { return leftovers() == 0; }, "the second recovery");
        QCOMPARE(driver.number("ramp.slope"), 11 - recovered);
        driver.trigger("nextDocument");
        QCOMPARE(driver.number("ramp.slope"), recovered);
    }

    void anEditThatEndsAJobWithoutACardSaysSo() {
        OpenRamp driver;
        driver.page().startLongJob("climb");
        waitUntil([&] { return driver.number("ramp.slope") == 20; }, "the climb");
        driver.choose("ramp.tilt", "falling");
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.label("jobStatus"), "Climb: stopped at 50%");
    }

    void aViewLeftBehindByAFailedJobSaysSoAndGetsNoWrongRecord() {
        OpenRamp driver;
        auto& image = driver.find<ImageView>();
        driver.type("ramp.slope", "66");
        driver.waitUntilIdle();
        CHECK_CONTAINS(image.remark().toStdString(), "Older result");
        driver.window().exportView(image, driver.scratch / "old.csv");
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.error(), "older than the parameters");
        QVERIFY(!std::filesystem::exists(driver.scratch / "old.csv"));
        driver.press(Qt::Key_Z);
        QCOMPARE(image.remark(), "");
    }

    void pinsAreSavedAndDamagedResultsLeaveTheParameters() {
        OpenRamp first;
        first.find<View>("image").setComparison(Comparison::Difference);
        first.find<View>("plot").pin();
        QVERIFY(first.page().hasUnsavedWork());
        first.type("ramp.slope", "5");
        const auto project = first.scratch / "p.skybeam";
        const auto results = first.scratch / "p.skybeam-results";
        first.triggerWithFile("saveProject", project);
        QVERIFY(!first.page().hasUnsavedWork());

        OpenRamp second;
        second.openFile(project);
        QVERIFY(!second.page().hasUnsavedWork());
        QCOMPARE(second.find<ImageView>().rendering().picture->pixels.at(10, 7), (5 - 2) * 10);
        const auto& curves = second.find<PlotView>().shown().curves;
        QCOMPARE(std::ranges::find(curves, true, &PlotCurve::isPinned)->series->y.at(10), 2 * 10);
        second.window().exportView(second.find<View>("plot"), second.scratch / "both.csv");
        second.waitUntilIdle();
        CHECK_CONTAINS(readText(second.scratch / "both.csv.skybeam"), "Pinned: ramp.slope = 2");

        const std::string whole = readBytes(results);
        for (const std::string& bytes : {whole.substr(0, whole.size() / 2), std::string("text"), std::string()}) {
            bytes.empty() ? static_cast<void>(std::filesystem::remove(results)) : writeFile(results, bytes);
            second.openFile(project);
            CHECK_CONTAINS(second.find<Notice>().text().toStdString(), bytes.empty() ? "is missing" : "damaged");
            QCOMPARE(second.error(), "");
            QCOMPARE(second.number("ramp.slope"), 5);
        }

        writeFile(results, whole);
        for (View* view : first.page().findChildren<View*>()) view->unpin();
        first.press(Qt::Key_S);
        QVERIFY(!std::filesystem::exists(results));
    }

    void whatACrashLeavesIsRecovered() {
        const Scratch state;
        const std::filesystem::path& folder = state.path();
        OpenRamp first;
        const auto projects = [&] { return QDir(folder).entryList({"*.skybeam"}); };
        first.window().startAutosaving(folder);
        first.type("ramp.slope", "5");
        waitUntil([&] { return projects().size() == 1; }, "the autosave");
        QVERIFY(Recovery({}, folder).leftovers().empty()); // Its program still runs.
        QFile::copy(folder / projects().front().toStdString(), folder / "dead.ramp.skybeam");
        first.press(Qt::Key_Z);
        {
            OpenRamp second;
            second.window().startAutosaving(folder);
            CHECK_CONTAINS(second.find<Notice>().text().toStdString(), "Recover Unsaved Work");
            second.window().findChild<QAction*>("recover")->trigger();
            second.waitUntilIdle();
            QCOMPARE(second.faults(5), "");
            QVERIFY(second.page().history().hasUnsavedWork());
            waitUntil([&] { return !projects().contains("dead.ramp.skybeam"); }, "the leftover to go");
            QVERIFY(!projects().empty());
        }
        waitUntil([&] { return projects().empty(); }, "the autosaves to go");
    }

    void aRecentFileOpensAgain() {
        const Scratch state;
        OpenRamp driver;
        driver.window().startAutosaving(state.path());
        for (const char* name : {"3 & 4", "5"})
            driver.openFile(driver.scratch.write(name, std::string("ramp ") + name[0]));
        const auto* recent = driver.window().findChild<QMenu*>("recent");
        emit qobject_cast<QMenu*>(recent->parent())->aboutToShow();
        QVERIFY(recent->actions().at(1)->text().endsWith("3 && 4"));
        recent->actions().at(1)->trigger();
        driver.waitUntilIdle();
        QCOMPARE(driver.faults(3), "");
    }

    void aBadFileLeavesTheWorkAlone_data() {
        QTest::addColumn<std::string>("name");
        QTest::addColumn<std::string>("content");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* name, const std::string& content, const std::string& message) {
            QTest::newRow(name) << std::string(name) << content << message;
        };
        row("missing", "", "no such file");
        row("empty", "", "is empty");
        row("foreign", "<b>hello</b>", "nothing that Skybeam opens");
        row("cut", "ramp 1e", "cut:1: slope");
        row("broken.skybeam", "format = 1\nworkspace = \"ramp\"\n[ramp]\nslop = 3",
            "broken.skybeam:4: there is no parameter");
    }
    void aBadFileLeavesTheWorkAlone() {
        QFETCH(std::string, name);
        QFETCH(std::string, content);
        QFETCH(std::string, message);
        OpenRamp driver;
        driver.type("ramp.slope", "5");
        if (name != "missing") driver.scratch.write(name, content);
        driver.window().openFiles({driver.scratch / name});
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.error(), message);
        QCOMPARE(driver.number("ramp.slope"), 5);
        QCOMPARE(driver.faults(5), "");
    }

    void editingAnInputLoadsItOrGoesBack() {
        OpenRamp driver;
        const QString four = QString::fromStdString(driver.scratch.write("four.txt", "ramp 4"));
        driver.type("input.file", four);
        driver.waitUntilIdle();
        QCOMPARE(driver.faults(4), "");
        driver.type("input.file", four + ".missing");
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.error(), "no such file");
        QCOMPARE(driver.find<QLineEdit>("input.file").text(), four);
    }

    void aSavedProjectOpensAsItWas() {
        OpenRamp driver;
        driver.type("ramp.slope", "7");
        driver.triggerWithFile("saveProject", driver.scratch / "kept");
        CHECK_CONTAINS(readText(driver.scratch / "kept.skybeam"), "file = \"two.txt\"");
        driver.openFile(driver.scratch / "two.txt");
        QCOMPARE(driver.number("ramp.slope"), 2);
        driver.openFile(driver.scratch / "kept.skybeam");
        QCOMPARE(driver.faults(7), "");

        driver.window().saveProject(driver.scratch / "two.txt");
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.error(), "never overwritten");
    }

    void aProjectHoldsItsViews() {
        OpenRamp driver;
        driver.triggerWithFile("saveProject", driver.scratch / "plain");
        auto& image = driver.find<ImageView>();
        image.setImageStyle({.map = ColourMap::Grey, .stretch = Stretch::Log});
        turnWheel(image.surface(), {40, 30}, 3);
        drag(driver.find<SceneView>().surface(), {20, 20}, {90, 50});
        const QTransform zoomed = image.pixelToSurface();
        driver.triggerWithFile("saveProject", driver.scratch / "kept");
        const std::string text = readText(driver.scratch / "kept.skybeam");
        CHECK_CONTAINS(text, "[views.scene]");
        QVERIFY(text.find("[views.plot]") == std::string::npos);

        driver.openFile(driver.scratch / "plain.skybeam");
        QVERIFY(image.imageStyle().map == ImageStyle().map && image.pixelToSurface() != zoomed);
        driver.openFile(driver.scratch / "kept.skybeam");
        QVERIFY(image.imageStyle().map == ColourMap::Grey && image.imageStyle().stretch == Stretch::Log);
        CHECK_NEAR(image.pixelToSurface().dx(), zoomed.dx(), 1e-6);
        CHECK_NEAR(image.pixelToSurface().m11(), zoomed.m11(), 1e-6);
        QCOMPARE(driver.page().projectText(driver.scratch.path()), text);

        driver.openFile(driver.scratch.write("odd.skybeam", text + "[views.gone]\nstretch = 1\n"));
        QCOMPARE(driver.error(), "");
        CHECK_CONTAINS(driver.find<Notice>().text().toStdString(), "gone.stretch");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(DocumentsTest)
#include "documents_test.moc"
