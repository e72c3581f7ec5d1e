#include "open_ramp.h"

#include "compute/core/files.h"
#include "tests/harness/harness.h"
#include "viewers/scene_view.h"
#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/parameter_form.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

using namespace skybeam;
using namespace skybeam::testing;

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        harness::options() = {};
        DisplayChoice::instance().limitTo(DisplayPath::Interop);
    }
    void cleanup() { QCOMPARE(harness::takeViolations(), std::vector<std::string>()); }

    void everyKindOfViewShowsTheResult() {
        OpenRamp driver;
        QCOMPARE(driver.faults(2), "");
        QVERIFY(!driver.faults(0.5).empty());
        QCOMPARE(curveFaults(driver.find<PlotView>()), "");
        QVERIFY(drawnShare(driver.find<SceneView>().surface()) > 0.05);
        QCOMPARE(driver.figure("Corner"), "94");
    }

    void editsReachTheView() {
        OpenRamp driver;
        driver.type("ramp.slope", "0.25");
        driver.choose("ramp.tilt", "falling");
        driver.waitUntilIdle();
        QCOMPARE(driver.faults(-0.25), "");

        QWidget* const slope = driver.find<ParameterForm>().reveal("ramp.slope");
        QTest::keyClick(slope, Qt::Key_Up);
        drag(slope->findChild<QWidget*>("grip"), {5, 5}, {5 + 3 * 4, 5});
        driver.waitUntilIdle();
        QCOMPARE(driver.faults(-4.25), "");
    }

    void aDependentFieldAppearsInItsShownUnit() {
        OpenRamp driver;
        QVERIFY(!driver.find<ParameterForm>().reveal("ramp.offset_m"));
        driver.toggle("ramp.offset");
        QCOMPARE(driver.find<QLineEdit>("ramp.offset_m").text(), "2");
        driver.type("ramp.offset_m", "5e1 mm");
        QCOMPARE(driver.number("ramp.offset_m"), 0.05);
        for (const auto& [text, metres] : {std::pair{"1e-4", 1e-7}, {"3 um", 3e-6}, {"0.2m", 0.2}}) {
            driver.type("ramp.offset_m", text);
            QCOMPARE(driver.number("ramp.offset_m"), metres);
        }
        QCOMPARE(driver.find<QLineEdit>("ramp.offset_m").text(), "200");
        driver.type("ramp.offset_m", "3 mrad");
        CHECK_CONTAINS(driver.error(), "write it in mm");
    }

    void aGermanLocaleHasDecimalCommasInFieldsButNotInFiles() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        OpenRamp driver;
        driver.toggle("ramp.offset");
        driver.type("ramp.offset_m", "1,5e-1 cm");
        driver.type("ramp.slope", "2,5");
        QCOMPARE(driver.find<QLineEdit>("ramp.offset_m").text(), "1,5");
        CHECK_CONTAINS(driver.page().projectText("/"), "slope = 2.5\n");
        CHECK_CONTAINS(driver.page().projectText("/"), "offset_m = 0.0015\n");
        driver.type("ramp.slope", "3.5");
        QCOMPARE(driver.find<QLineEdit>("ramp.slope").text(), "3,5");
    }

    void aSearchFindsHiddenFieldsAndAResetBringsTheDefaultBack() {
        OpenRamp driver;
        driver.press(Qt::Key_F);
        QTest::keyClicks(QApplication::focusWidget(), "ADDS an");
        QVERIFY(driver.find<QWidget>("ramp.offset").isVisible() && !driver.find<QWidget>("ramp.slope").isVisible());
        driver.press(Qt::Key_Return, {});
        QCOMPARE(driver.page().form().focusedField(), "ramp.offset");
        driver.press(Qt::Key_Space, {});
        QVERIFY(driver.value("ramp.offset") == Value(true));
        driver.press(Qt::Key_D);
        QVERIFY(driver.value("ramp.offset") == Value(false));
        driver.press(Qt::Key_F);
        driver.press(Qt::Key_Escape, {});
        QVERIFY(!driver.find<QWidget>("ramp.offset").isVisible() && driver.find<QWidget>("ramp.slope").isVisible());

        emit driver.find<QWidget>("ramp.slope").customContextMenuRequested({3, 3});
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().front()->text(), "Reset to Default (1)");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        driver.waitUntilIdle();
        QCOMPARE(driver.faults(1), "");
    }

    void aPresentationHasLargeTypeAndOneView() {
        OpenRamp driver;
        const auto shown = [&] {
            QStringList names;
            for (const View* view : driver.page().findChildren<View*>())
                if (view->isVisible()) names << view->objectName();
            names.sort();
            return names.join(' ');
        };
        const auto typeSize = [&] { return driver.find<FigureStrip>().font().pointSizeF(); };
        const double usual = typeSize();
        driver.press(Qt::Key_F5, {});
        QCOMPARE(shown(), "image");
        QCOMPARE(typeSize(), 1.5 * usual);
        QTRY_VERIFY(driver.find<ImageView>().width() > 0.95 * driver.window().width());
        driver.press(Qt::Key_PageDown, {});
        QCOMPARE(shown(), "plot");
        driver.press(Qt::Key_B);
        driver.type("ramp.slope", "4");
        driver.press(Qt::Key_PageUp, {});
        QCOMPARE(driver.faults(4), "");
        driver.press(Qt::Key_Escape, {});
        QCOMPARE(shown(), "image plot scene");
        QCOMPARE(typeSize(), usual);

        driver.page().focusOn(PageLayout::Focus{{"ramp.offset"}, {"plot", "scene"}});
        QCOMPARE(shown(), "plot scene");
        QVERIFY(driver.find<QWidget>("ramp.offset").isVisible() && !driver.find<QWidget>("ramp.slope").isVisible());
        driver.page().focusOn({});
        QCOMPARE(shown(), "image plot scene");
    }

    void tabsWithoutRoomFoldIntoAList() {
        QWidget holder;
        auto* tabs = new Tabs("tabs", "Tabs");
        tabs->setParent(&holder);
        for (const char* label : {"The first page", "Not on offer", "The third page"}) tabs->add(new QWidget, label);
        tabs->setTabVisible(1, false);
        tabs->resize(500, 100);
        holder.show();
        auto* list = tabs->findChild<QComboBox*>();
        QVERIFY(!list->isVisible());
        tabs->resize(150, 100);
        QTRY_VERIFY(list->isVisible());
        QTest::keyClick(list, Qt::Key_Down);
        QCOMPARE(tabs->currentIndex(), 2);
        tabs->setCurrentIndex(0);
        QCOMPARE(list->currentText(), "The first page");
        tabs->resize(500, 100);
        QTRY_VERIFY(!list->isVisible());
    }

    void theLayoutIsRemembered() {
        const auto imageShare = [](OpenRamp& driver) {
            QCoreApplication::processEvents();
            return 1.0 * driver.find<ImageView>().width() / driver.page().workspace().width();
        };
        {
            OpenRamp first;
            QVERIFY(!first.window().keepLayout());
            first.window().resize(1200, 700);
            QTRY_VERIFY(first.page().width() == 1200);
            const auto* splitter = qobject_cast<QSplitter*>(first.find<ImageView>().parent());
            drag(splitter->handle(1), {3, 50}, {3 - splitter->width() / 4, 50});
            QCOMPARE_LT(imageShare(first), 0.5);
            QVERIFY(first.close());
        }
        OpenRamp second;
        QVERIFY(second.window().keepLayout());
        QTRY_COMPARE(second.window().size(), QSize(1200, 700));
        QCOMPARE_LT(imageShare(second), 0.5);
        second.window().findChild<QAction*>("resetLayout")->trigger();
        CHECK_NEAR(imageShare(second), 0.6, 0.01);
    }

    void aRefusedValueChangesNothing() {
        OpenRamp driver;
        for (const char* text : {"101", "steep", "nan", ""}) {
            driver.type("ramp.slope", text);
            CHECK_CONTAINS(driver.error(), "Slope");
            QCOMPARE(driver.find<QLineEdit>("ramp.slope").text(), "2");
        }
        driver.type("ramp.slope", "3");
        QCOMPARE(driver.error(), "");
    }

    void aJobsErrorsAndWarningsLastAsLongAsTheirCause() {
        OpenRamp driver;
        driver.type("ramp.slope", "66");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "this slope cannot be drawn");
        QCOMPARE(driver.faults(2), "");
        driver.type("ramp.slope", "77");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
        QCOMPARE(driver.find<Notice>().text(), "this slope is steep");
        driver.type("ramp.slope", "1");
        driver.waitUntilIdle();
        QVERIFY(driver.find<Notice>().isHidden());
    }

    void aLateResultNeverReplacesANewerOne() {
        OpenRamp driver;
        stubbornJobsWait = true;
        stubbornJobsEnded = 0;
        driver.type("ramp.slope", "13");
        driver.type("ramp.slope", "0.5");
        driver.waitUntilIdle();
        const bool oldJobStillRan = stubbornJobsEnded == 0;
        stubbornJobsWait = false;
        stubbornJobsWait.notify_all();
        waitUntil([] { return stubbornJobsEnded == 1; }, "the old job");
        QVERIFY(oldJobStillRan);
        QCOMPARE(driver.faults(0.5), "");
    }

    void runBecomesStopAndTheLastResultIsKept() {
        OpenRamp driver;
        driver.click("climb");
        QCOMPARE(driver.find<QPushButton>("climb").text(), "Stop");
        waitUntil([&] { return driver.find<QLineEdit>("ramp.slope").text() == "20"; }, "a live snapshot");
        QVERIFY(driver.find<QProgressBar>().isVisible());
        driver.click("climb");
        driver.waitUntilIdle();
        QCOMPARE(driver.number("ramp.slope"), 21);
        QCOMPARE(driver.find<QPushButton>("climb").text(), "Climb");
        CHECK_CONTAINS(driver.label("jobStatus"), "stopped");
    }

    void anEditDuringALongJobWins() {
        OpenRamp driver;
        driver.click("climb");
        driver.type("ramp.slope", "3");
        driver.waitUntilIdle();
        QCOMPARE(driver.faults(3), "");
        QCOMPARE(driver.number("ramp.slope"), 3);
    }

    void closingEndsTheJob() {
        OpenRamp driver;
        driver.click("climb");
        QVERIFY(driver.close());
        driver.waitUntilIdle();
        QCOMPARE(driver.page().jobs().state(), JobState::Stopped);
    }

    void eachDisplayPathShowsThePictureAndIsNamed_data() {
        QTest::addColumn<DevicePreference>("device");
        QTest::addColumn<DisplayPath>("limit");
        QTest::addColumn<bool>("registrationFails");
        QTest::addColumn<QString>("name");
        QTest::newRow("GPU") << DevicePreference::Auto << DisplayPath::Interop << false << "CUDA-GL interop";
        QTest::newRow("GPU, upload forced")
            << DevicePreference::Auto << DisplayPath::HostUpload << false << "host upload";
        QTest::newRow("screen on another GPU")
            << DevicePreference::Auto << DisplayPath::Interop << true << "host upload";
        QTest::newRow("GPU, no GL") << DevicePreference::Auto << DisplayPath::NoGl << false << "no GL";
        QTest::newRow("CPU") << DevicePreference::Cpu << DisplayPath::Interop << false << "host upload";
    }
    void eachDisplayPathShowsThePictureAndIsNamed() {
        QFETCH(DevicePreference, device);
        QFETCH(DisplayPath, limit);
        QFETCH(bool, registrationFails);
        QFETCH(QString, name);
        harness::options().registrationFails = registrationFails;
        DisplayChoice::instance().limitTo(limit);
        OpenRamp driver(device);
        QCOMPARE(driver.faults(2), "");
        QTRY_COMPARE(driver.find<QLabel>("displayInUse").text(), "Display: " + name);
        CHECK_CONTAINS(driver.label("deviceInUse"), device == DevicePreference::Cpu ? "CPU" : "CUDA");
        QCOMPARE(driver.find<SceneView>().surface() == nullptr, limit == DisplayPath::NoGl);
    }

    void aFailingGpuFallsBackAndSaysWhy() {
        harness::options().launchesFail = true;
        OpenRamp driver(DevicePreference::Auto);
        QCOMPARE(driver.faults(2), "");
        CHECK_CONTAINS(driver.label("deviceInUse"), "CPU");
        CHECK_CONTAINS(driver.find<Notice>().text().toStdString(), "the GPU is not used");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(WindowTest)
#include "window_test.moc"
