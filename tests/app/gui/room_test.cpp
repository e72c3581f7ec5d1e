// Room to work: docks, layouts, several documents and the command palette.
#include "open_ramp.h"

#include "app/gui/docks/panes.h"
#include "compute/core/files.h"
#include "tests/harness/harness.h"
#include "viewers/scene_view.h"
#include "widgets/parameter_form.h"

#include <QDir>
#include <QDockWidget>
#include <QInputDialog>
#include <QListWidget>
#include <QSettings>
#include <QTabBar>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

/// Through the view's own menu.
void arrange(OpenRamp& user, const QString& view, const char* entry) {
    QMenu& menu = user.find<View>(view).menu();
    emit menu.aboutToShow();
    auto* action = menu.findChild<QAction*>(entry);
    require(action != nullptr, std::string("no entry ") + entry);
    action->trigger();
    QTest::qWait(50);
}

QString inSight(OpenRamp& user) {
    QStringList names;
    for (const View* view : user.page().findChildren<View*>())
        if (view->isVisible()) names << view->objectName();
    names.sort();
    return names.join(' ');
}

QRect placeOf(OpenRamp& user, const QString& name) {
    const auto& view = user.find<View>(name);
    return {view.mapToGlobal(QPoint()), view.size()};
}

QMenu& opened(OpenRamp& user, const char* name) {
    auto* menu = user.window().findChild<QMenu*>(name);
    emit qobject_cast<QMenu*>(menu->parent())->aboutToShow();
    emit menu->aboutToShow();
    return *menu;
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT
private slots:
    void init() { QSettings().clear(); }
    void cleanup() { QCOMPARE(harness::takeViolations(), std::vector<std::string>()); }

    void aViewIsMaximisedAndASmallWindowStartsSo() {
        OpenRamp user;
        QTest::mouseDClick(&user.find<View>("plot"), Qt::LeftButton, {}, {60, 10});
        QCOMPARE(inSight(user), "plot");
        QTRY_VERIFY(user.find<View>("plot").width() == user.page().workspace().width());
        QTest::keyClick(&user.find<QComboBox>("maximisedView"), Qt::Key_Down);
        QCOMPARE(inSight(user), "scene");
        user.press(Qt::Key_M);
        QCOMPARE(inSight(user), "image plot scene");
        QVERIFY(!user.page().isShelfShown());

        user.trigger("resetLayout");
        user.window().resize(960, 480);
        QTRY_COMPARE(inSight(user), "image");
        user.click("allViews");
        QCOMPARE(inSight(user), "image plot scene");
        user.window().resize(1900, 900);
        QTRY_VERIFY(user.page().isShelfShown());
    }

    void viewsAreSplitOffDuplicatedClosedAndPutBack() {
        OpenRamp user;
        const QRect usual = placeOf(user, "plot");
        arrange(user, "plot", "splitBelow");
        QTRY_COMPARE_GT(placeOf(user, "plot").top(), placeOf(user, "image").bottom());
        arrange(user, "scene", "closeView");
        QCOMPARE(inSight(user), "image plot");
        QTRY_COMPARE(placeOf(user, "image").width(), user.page().workspace().width());

        arrange(user, "image", "duplicate");
        auto& copy = user.find<ImageView>("image#2");
        QTRY_COMPARE_GT(placeOf(user, "image#2").left(), placeOf(user, "image").right());
        copy.setComparison(Comparison::Difference);
        QVERIFY(user.find<View>("image").isPinned());
        user.find<View>("image").setComparison(Comparison::None);
        user.type("ramp.slope", "5");
        user.waitUntilIdle();
        QTRY_COMPARE(copy.rendering().picture->pixels.at(10, 7), (5 - 2) * 10);
        QCOMPARE(pixelFaults(user.find<ImageView>("image"), ramp(5)), "");
        emit copy.exportRequested(user.scratch / "copy.csv");
        user.waitUntilIdle();
        CHECK_CONTAINS(readText(user.scratch / "copy.csv.skybeam"), "Pinned: ramp.slope = 2");
        user.type("ramp.slope", "66");
        user.waitUntilIdle();
        QVERIFY(copy.remark().startsWith("Older"));
        user.type("ramp.slope", "5");
        user.waitUntilIdle();

        arrange(user, "image#2", "maximise");
        QCOMPARE(inSight(user), "image#2");
        user.click("closeCopy");
        QTRY_VERIFY(!user.page().findChild<View*>("image#2"));
        user.click("allViews");
        user.click("putBack");
        opened(user, "closedViews").actions().at(0)->trigger();
        QTRY_COMPARE(placeOf(user, "plot"), usual);
        QCOMPARE(inSight(user), "image plot scene");
    }

    void aDetachedViewKeepsItsPictureAndInterop() {
        OpenRamp user(DevicePreference::Auto);
        auto& image = user.find<ImageView>();
        auto& scene = user.find<SceneView>();
        int slope = 2;
        for (const char* move : {"detach", "splitRight", "detach", "home"}) {
            arrange(user, "image", move);
            QCOMPARE(image.window() != &user.window(), move == std::string("detach"));
            QVERIFY(QTest::qWaitForWindowExposed(image.window()));
            QCOMPARE(pixelFaults(image, ramp(slope)), "");
            DisplayChoice::instance().noteTransfer(false); // Only the next picture can show the path to work.
            user.page().edit("ramp", "slope", 1.0 * ++slope);
            user.waitUntilIdle();
            QCOMPARE(pixelFaults(image, ramp(slope)), "");
            QCOMPARE(DisplayChoice::instance().path(), DisplayPath::Interop);
        }
        for (const char* move : {"detach", "home"}) {
            arrange(user, "scene", move);
            QVERIFY(QTest::qWaitForWindowExposed(scene.window()));
            QTRY_VERIFY(drawnShare(scene.surface()) > 0.05);
        }
    }

    void aPaneThatChangesItsWindowButNotItsSizeKeepsItsPicture() {
        OpenRamp user;
        auto& image = user.find<ImageView>();
        arrange(user, "image", "splitRight");
        image.setFixedSize(image.size()); // As while it is dragged out and in.
        for (const bool floats : {true, false}) {
            user.find<QDockWidget>("dock image").setFloating(floats);
            QVERIFY(QTest::qWaitForWindowExposed(image.window()));
            QTRY_COMPARE(pixelFaults(image, ramp(2)), "");
        }
    }

    void aCaptionWithoutRoomGetsItsOwnLine() {
        OpenRamp user;
        auto& plot = user.find<View>("plot");
        const auto* line = plot.findChild<QLabel*>("captionLine");
        plot.setCaption(QString(plot.width() / plot.fontMetrics().horizontalAdvance('0') - 4, '0'));
        QVERIFY(line->isVisible());
        plot.setCaption("0");
        QVERIFY(line->isHidden());
    }

    void layoutsAreNamedRememberedAndLeftAloneByALesson() {
        {
            OpenRamp first;
            first.window().keepLayout();
            arrange(first, "scene", "closeView");
            arrange(first, "plot", "duplicate");
            opened(first, "layouts").findChild<QAction*>("saveLayout")->trigger();
            auto* dialog = first.window().findChild<QInputDialog*>();
            dialog->setTextValue("R & D");
            dialog->accept();
            arrange(first, "image", "detach");
            QVERIFY(first.close());
        }
        OpenRamp second;
        second.window().keepLayout();
        QTRY_COMPARE(inSight(second), "image plot plot#2");
        QVERIFY(second.find<View>("image").window() != &second.window());
        second.page().focusOn(PageLayout::Focus{{}, {"image", "scene"}});
        QCOMPARE(inSight(second), "image scene");
        QVERIFY(second.find<View>("image").window() == &second.window());
        second.page().focusOn({});
        QTRY_COMPARE(inSight(second), "image plot plot#2");

        second.trigger("resetLayout");
        QTRY_COMPARE(inSight(second), "image plot scene");
        QAction* named = opened(second, "layouts").actions().at(0);
        QCOMPARE(named->text(), "R && D");
        named->trigger();
        QTRY_COMPARE(inSight(second), "image plot plot#2");
        QVERIFY(second.find<View>("image").window() == &second.window());
    }

    void severalDocumentsAreOpenMarkedAutosavedAndClosed() {
        const Scratch state;
        OpenRamp user;
        user.window().startAutosaving(state.path());
        user.leaveQuestionsOpen();
        auto* tabs = user.window().findChild<QTabBar*>("documents");
        const auto titles = [&] {
            QStringList all;
            for (int i = 0; i < tabs->count(); ++i) all << tabs->tabText(i).section('/', -1);
            return all.join('|');
        };
        QVERIFY(!tabs->isVisible());
        user.type("ramp.slope", "5");
        user.press(Qt::Key_N);
        QCOMPARE(user.faults(1), "");
        user.type("ramp.slope", "6");
        user.window().openFiles({user.scratch.write("nine.txt", "ramp 9")});
        waitUntil([&] { return user.question(); }, "the question");
        user.question()->findChild<QAbstractButton*>("keepBoth")->click();
        user.waitUntilIdle();
        QCOMPARE(user.faults(9), "");
        user.triggerWithFile("openBeside", user.scratch.write("bad.txt", "ramp x"));
        CHECK_CONTAINS(user.error(), "slope");
        QCOMPARE(titles(), "two.txt*|Untitled 1*|nine.txt");
        const auto autosaves = [&] { return QDir(state.path()).entryList({"*.skybeam"}).size(); };
        waitUntil([&] { return autosaves() == 2; }, "the autosaves");

        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        QCOMPARE(user.number("ramp.slope"), 5);
        user.press(Qt::Key_W);
        user.answer(QMessageBox::Save);
        user.chooseFile(user.scratch / "five.skybeam");
        CHECK_CONTAINS(readText(user.scratch / "five.skybeam"), "slope = 5");
        QCOMPARE(titles(), "Untitled 1*|nine.txt");
        QCOMPARE(user.number("ramp.slope"), 6);
        QTRY_COMPARE(autosaves(), 1);
        user.press(Qt::Key_Z);
        QCOMPARE(titles(), "Untitled 1|nine.txt");
        user.press(Qt::Key_W);
        QCOMPARE(user.faults(9), "");
        QVERIFY(!tabs->isVisible());
    }

    void thePaletteReachesMenusViewsButtonsAndParameters() {
        OpenRamp user;
        const auto run = [&](const char* words) {
            user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            auto* search = user.window().findChild<QLineEdit*>("commandSearch");
            QTest::keyClicks(search, words);
            require(user.window().findChild<QListWidget*>("commands")->count() > 0, std::string("no command ") + words);
            QTest::keyClick(search, Qt::Key_Return);
            QTest::qWait(50);
        };
        run("image stretch logar");
        QCOMPARE(user.find<ImageView>().imageStyle().stretch, Stretch::Log);
        user.find<View>("scene").setFocus();
        run("maximise");
        QTRY_COMPARE(inSight(user), "scene");
        user.click("allViews");
        run("plot maximise");
        QTRY_COMPARE(inSight(user), "plot");
        run("show scene");
        QTRY_COMPARE(inSight(user), "scene");
        run("button runs");
        QVERIFY(user.page().isShelfShown());
        run("RAMP offset");
        QVERIFY(user.find<QWidget>("ramp.offset").isVisible());
        run("new ramp");
        user.waitUntilIdle();
        QCOMPARE(user.page().documentTitle(), "Untitled 1");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(RoomTest)
#include "room_test.moc"
