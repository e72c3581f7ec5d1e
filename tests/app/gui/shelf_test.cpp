// Runs wait for their turn, outlast edits, and leave cards that are compared, restored, saved and recovered.
#include "level_workspace.h"

#include "app/gui/phrases.h"
#include "compute/core/files.h"
#include "compute/core/resources.h"
#include "tests/support/gestures.h"
#include "tests/support/shown.h"
#include "widgets/tabs.h"
#include "widgets/text.h"

#include <QCborValue>
#include <QDir>
#include <QPlainTextEdit>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

void pickIn(RunComparison& dialog, const char* box, const QString& text) {
    auto* list = dialog.findChild<QComboBox*>(box);
    require(list->findText(text) >= 0, "no choice " + text.toStdString());
    list->setCurrentText(text);
    emit list->activated(list->currentIndex());
    waitUntil([&] { return !dialog.isBusy(); }, "the comparison");
}

QString tableOf(const RunComparison& dialog) {
    QString text;
    for (const TableRow& row : dialog.findChild<View*>("runs")->content().rows)
        for (const TableCell& cell : row.cells) text += cell.text + (&cell == &row.cells.back() ? '\n' : '|');
    return text;
}

} // namespace

class ShelfTest : public QObject {
    Q_OBJECT
private slots:
    void init() { gateIsShut = false; }

    void aRunLeavesACardThatIsNamedNotedRestoredAndDeleted() {
        Shelving user;
        user.makeThreeRuns();
        QCOMPARE(user.corner(3), "30");
        QCOMPARE(user.card(3)->lineage().join('|'), "Since run 2:|Level: Factor 5, was 3");
        QVERIFY(!QImage::fromData(user.card(3)->contents.get().thumbnail).isNull());

        user.select({1});
        QTest::keyClicks(&user.find<QLineEdit>("runName"), markedUpName);
        QTest::keyClicks(&user.find<QLineEdit>("runNote"), "a good start");
        QCOMPARE(user.card(1)->note, "a good start");
        QCOMPARE(markupFaults(user.window()), "");
        user.find<View>("image").pin();
        user.restore(1);
        QCOMPARE(user.number("level.height"), 2);
        QCOMPARE(user.number("level.factor"), 2);
        QCOMPARE(user.find<PlotView>("steps").series().at(0).y, (std::vector<double>{1, 2}));
        QCOMPARE(user.find<View>("steps").remark(), "");
        QVERIFY(user.find<View>("image").isPinned());
        user.trigger("undo");
        user.waitUntilIdle();
        QCOMPARE(user.number("level.height"), 30);
        QVERIFY(user.find<View>("steps").remark().startsWith("Older result"));

        user.trigger("keep");
        user.waitForRuns();
        QCOMPARE(user.card(4)->parent, 1);
        QCOMPARE(user.corner(4), "30");
        user.select({2, 3});
        user.trigger("deleteRuns");
        user.window().findChild<QMessageBox*>("deleteCards")->findChild<QAbstractButton*>("delete")->click();
        QCOMPARE(user.find<CardList>().count(), 2);
    }

    void runsWaitTheirTurnAndOutlastEdits() {
        Shelving user;
        gateIsShut = true;
        user.click("multiply"); // 1 × 2
        user.click("negate");   // Goes on from its result.
        user.click("negate");   // Asks for nothing new.
        user.set("level.height", "10");
        user.click("multiply"); // 10 × 2
        user.set("level.factor", "0");
        user.click("multiply");
        user.set("level.factor", "7");
        user.click("multiply"); // 10 × 7, which the page still has when its turn comes.
        QTRY_VERIFY(user.find<QLabel>("jobStatus")
                        .text()
                        .contains("Run 1 Multiply goes on in the background, at 50% · 4 waiting"));
        QCOMPARE(user.figure("Corner"), "10");
        QVERIFY(user.page().isShelfShown());

        gateIsShut = false;
        user.waitForRuns();
        QCOMPARE((QStringList{user.corner(1), user.corner(2), user.corner(3), user.corner(5)}.join(' ')), "2 -2 20 70");
        QCOMPARE(user.card(4)->failure, "nothing would be left");
        CHECK_CONTAINS(user.banner(), "Run 4 Multiply: nothing would be left");
        QCOMPARE(user.number("level.height"), 70);
        user.restore(2);
        QCOMPARE(user.find<PlotView>("steps").series().at(0).y, (std::vector<double>{2, -2}));
    }

    void runsAreStoppedAndClosingAsksAboutThem() {
        Shelving user;
        gateIsShut = true;
        user.click("multiply");
        user.set("level.height", "10");
        user.click("negate");
        user.triggerWithFile("saveProject", user.scratch / "p.skybeam");
        QVERIFY(!user.window().close());
        CHECK_CONTAINS(user.question()->informativeText().toStdString(), "will be stopped");
        user.answer(QMessageBox::Cancel);

        user.select({2});
        user.click("restoreRun"); // It is Stop now.
        QCOMPARE(user.card(2)->outcome(), "stopped");
        user.trigger("stop");
        user.waitForRuns();
        QCOMPARE(user.card(1)->outcome(), "stopped at 50%");

        user.click("multiply");
        user.openFile(user.scratch / "p.skybeam");
        QVERIFY(!user.page().queue().isBusy());
        QCOMPARE(user.card(1)->state, RunCard::State::Stopped);
        user.restore(1);
        QCOMPARE(user.number("level.height"), 1);
    }

    void runsCompareAsATableAsCurvesAndAsPictures() {
        Shelving user;
        user.makeThreeRuns();
        RunComparison& dialog = user.compare({1, 2, 3});
        for (const char* row :
             {"Corner|2|6|30\n", "Level: Factor|2|3|5\n", "Level: Height|1|2|6\n", "Level: Height|2|6|30\n"})
            CHECK_CONTAINS(tableOf(dialog).toStdString(), row);

        const auto* image = dialog.findChild<ImageView*>("compared");
        const auto corner = [&] { return image->rendering().picture->pixels.at(0, 0); };
        for (const float height : {30.0F, 2.0F, 6.0F}) {
            QTRY_COMPARE(corner(), height);
            QCOMPARE(image->rendering().scale.limits.high, 30);
        }
        pickIn(dialog, "comparedHow", "Difference");
        pickIn(dialog, "comparedRun", "3 Multiply");
        pickIn(dialog, "subtractedRun", "2 Multiply");
        QCOMPARE(corner(), 24.0F);

        pickIn(dialog, "comparedView", "Steps");
        auto* plot = dialog.findChild<PlotView*>("compared");
        QCOMPARE(plot->shown().curves.at(0).series->y, (std::vector<double>{6 - 1, 30 - 2}));
        pickIn(dialog, "comparedHow", "Overlaid");
        QCOMPARE(plot->series().size(), 3);
        QCOMPARE(plot->series().at(1).name, "2 Multiply");
        QCOMPARE(plot->series().at(1).y, (std::vector<double>{2, 6}));
        emit plot->exportRequested(user.scratch / "all.csv");
        user.waitUntilIdle();
        CHECK_CONTAINS(readText(user.scratch / "all.csv.skybeam"), "Compared with run 2: level.factor = 3");
    }

    void cardsAreSavedAndACutOrDamagedFileIsNoticed() {
        Shelving user;
        user.makeThreeRuns();
        const fs::path project = user.scratch / "p.skybeam";
        const fs::path results = user.scratch / "p.skybeam-results";
        user.triggerWithFile("saveProject", project);
        QVERIFY(!user.page().hasUnsavedWork());
        user.page().shelf().describe(2, "Second", "A note");
        QVERIFY(user.page().hasUnsavedWork() && user.window().windowTitle().contains('*'));
        const Shown shown(user.page());
        // The second time, the cards are copied out of the file that is being replaced.
        for (int time = 0; time < 2; ++time) {
            user.trigger("save");
            user.waitUntilIdle();
            user.openFile(project);
            QCOMPARE(shown.missingFrom(Shown(user.page())), "");
            QVERIFY(!user.page().hasUnsavedWork());
        }
        user.restore(2);
        QCOMPARE(user.number("level.height"), 6);

        const std::string whole = readBytes(results);
        const auto flipped = [&](std::size_t place) {
            std::string bytes = whole;
            bytes[place] ^= 1;
            return bytes;
        };
        for (const std::string& bytes : {flipped(200), whole.substr(0, whole.size() - 1), flipped(whole.size() - 99)}) {
            writeFile(results, bytes);
            user.openFile(project);
            QTRY_VERIFY(user.banner().find("cut off or damaged") != std::string::npos);
            QCOMPARE(user.number("level.height"), 30);
        }
        user.restore(1); // The damage lies in the last card.
        QCOMPARE(user.number("level.height"), 2);
        user.restore(3);
        CHECK_CONTAINS(user.error(), "cut off or damaged");
        QCOMPARE(user.number("level.height"), 2);
    }

    void cardsSpeakTheLanguageInWhichTheyAreOpened() {
        PhraseBook english;
        QCoreApplication::installTranslator(&english);
        Shelving user;
        for (const char* height : {"2", "3"}) {
            user.set("level.height", height);
            user.trigger("keep");
        }
        user.page().shelf().describe(1, "Height", "Result");
        user.triggerWithFile("saveProject", user.scratch / "p.skybeam");

        PhraseBook german;
        QVERIFY(german.load("skybeam_de", fromPath(programFolder() / "../share/locale/skybeam")));
        QCoreApplication::installTranslator(&german);
        user.openFile(user.scratch / "p.skybeam");
        QCOMPARE(user.card(2)->title(), "2 Ergebnis");
        CHECK_CONTAINS(user.card(2)->lineage().at(1).toStdString(), "Höhe 3");
        QCOMPARE(user.card(1)->name + user.card(1)->note, "HeightResult"); // The user's own words.
    }

    void aReportOfTheOverviewHasItsCardsNameUntilAnEdit() {
        Shelving user;
        user.makeThreeRuns();
        user.page().shelf().describe(2, "The second try", "Worth a look");
        user.restore(2);
        user.triggerWithFile("saveReport", user.scratch / "a.html");
        CHECK_CONTAINS(readText(user.scratch / "a.html"), "<h1>The second try</h1>");
        CHECK_CONTAINS(readText(user.scratch / "a.html"), "Worth a look");
        user.set("level.height", "7");
        user.triggerWithFile("saveReport", user.scratch / "b.doc");
        CHECK_CONTAINS(user.error(), ".html");
        user.triggerWithFile("saveReport", user.scratch / "b.html");
        QCOMPARE(user.error(), "");
        QVERIFY(readText(user.scratch / "b.html").find("second try") == std::string::npos);
    }

    void resultsOfTheFirstFormatOpen() {
        Shelving user;
        const fs::path project = user.scratch.write(
            "p.skybeam", "format = 2\nworkspace = \"level\"\n[views.kept_results]\nfile = \"p.skybeam-results\"\n");
        const auto bytesOf = [](const std::vector<double>& numbers) {
            return QByteArray(reinterpret_cast<const char*>(numbers.data()), 8 * std::ssize(numbers));
        };
        const QVariantMap curve{{"x", bytesOf({0, 1})}, {"y", bytesOf({3, 4})}};
        const QVariantMap view{
            {"name", "steps"},
            {"origin", QVariantMap{{"job", QByteArray("multiply")}, {"finished", true}}},
            {"content", QVariantMap{{"curves", QVariantList{curve}}, {"map_area", bytesOf({0, 0, 0, 0})}}}};
        const QVariantMap all{{"skybeam_results", 1}, {"views", QVariantList{view}}};
        user.scratch.write("p.skybeam-results", QCborValue::fromVariant(all).toCbor().toStdString());
        user.openFile(project);
        QCOMPARE(user.find<PlotView>("steps").series().at(0).y, (std::vector<double>{3, 4}));
    }

    void cardsSurviveACrashAndTheOpeningOfAnotherFile() {
        const Scratch state;
        const Scratch left;
        Shelving first;
        first.window().startAutosaving(state.path());
        first.makeThreeRuns();
        const Shown shown(first.page());
        first.page().history().settle();
        waitUntil([&] { return first.window().isAutosaved(); }, "the autosave");
        for (const QFileInfo& file : QDir(state.path()).entryInfoList({"*.skybeam*"}))
            fs::copy(file.filesystemFilePath(), left.path());

        first.openFile(first.scratch.write("other.skybeam", "format = 1\nworkspace = \"level\"\n"));
        QCOMPARE(first.find<CardList>().count(), 0);
        first.trigger("undo");
        first.waitUntilIdle();
        QCOMPARE(first.find<CardList>().count(), 3);

        Shelving second;
        second.window().startAutosaving(left.path());
        second.trigger("recover");
        second.waitUntilIdle();
        waitUntil(
            [&] {
                return QDir(left.path()).entryList({"*-runs"}) != QDir(state.path()).entryList({"*-runs"}) &&
                       QDir(left.path()).entryList({"*-runs"}).size() == 1;
            },
            "the leftover to go");
        QCOMPARE(shown.missingFrom(Shown(second.page())), "");
        QCOMPARE(second.page().documentTitle(), "Recovered work: Untitled 1");
        second.restore(2);
        QCOMPARE(second.find<PlotView>("steps").series().at(0).y, (std::vector<double>{2, 6}));
    }

    void theLogKeepsWarningsAndTheCommandsOfDeletedCards() {
        Shelving user;
        user.set("level.factor", "200");
        user.run("multiply");
        user.type("level.height", "tall");
        user.page().shelf().remove({1});
        user.page().setShelfShown(true);
        auto& log = user.find<QListWidget>("log");
        bringToFront(&log);
        QCOMPARE(log.count(), 4);
        CHECK_CONTAINS(log.item(1)->text().toStdString(), "that is a lot");
        CHECK_CONTAINS(log.item(3)->text().toStdString(), "tall");
        log.setCurrentRow(1);
        QCOMPARE(user.find<QPlainTextEdit>("loggedCommand").toPlainText(),
                 "skybeam run --workspace level --job multiply --set level.height=1 --set level.factor=200");
        user.click("saveLog");
        user.chooseFile(user.scratch / "log.txt");
        CHECK_CONTAINS(readText(user.scratch / "log.txt"), "that is a lot rm -rf x\n# ");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(ShelfTest)
#include "shelf_test.moc"
