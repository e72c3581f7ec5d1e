// Runs wait for their turn, outlast edits, and leave cards that are compared, restored, saved and recovered.
#include "app/gui/shelf/card_list.h"
#include "app/gui/shelf/run_comparison.h"
#include "app/gui/shelf/run_queue.h"
#include "app/gui/shelf/run_records.h"
#include "compute/core/files.h"
#include "compute/core/resources.h"
#include "tests/support/gestures.h"
#include "tests/support/shown.h"
#include "widgets/parameter_form.h"
#include "widgets/tabs.h"
#include "widgets/text.h"

#include <QCborValue>
#include <QClipboard>
#include <QDir>
#include <QPlainTextEdit>
#include <QProcess>

#include <thread>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

struct Level {
    double height = 1;
    double factor = 2;
};

const Schema<Level> levelSchema{"level",
                                TEXT("Level"),
                                {field("height", &Level::height).label(TEXT("Height")).help(TEXT("Of the corner.")),
                                 field("factor", &Level::factor).label(TEXT("Factor")).help(TEXT("Of one run."))}};

/// While it is set, a run waits half way.
std::atomic<bool> gateIsShut;

/// Its picture is 0 apart from one corner. Its long jobs multiply that corner's height, and plot the old and the new
/// one.
class LevelWorkspace : public Workspace {
public:
    LevelWorkspace() { setViews(splitViews(Qt::Horizontal, {{image_, 1}, {steps_, 1}}), {"image"}); }

    Commit load(Settings& settings, JobContext&) override {
        Level level;
        settings.apply(levelSchema.bind(level));
        return [this, level] { level_ = level; };
    }
    void refresh() override {
        startJob(
            "Level", [height = level_.height](const Device&, JobContext&, const Publish<double>&) { return height; },
            [this](double height) { display(height); });
    }
    Sections sections() override { return {levelSchema.bind(level_)}; }
    std::vector<LongJob> longJobs() override {
        return {{"multiply", "Multiply", {}, [this] { multiply(level_.factor); }},
                {"negate", "Negate", {}, [this] { multiply(-1); }}};
    }

private:
    void multiply(double factor) {
        const auto job = [factor, height = level_.height](const Device&, JobContext& context, const Publish<double>&) {
            context.setProgress(1, 2);
            for (; gateIsShut; std::this_thread::sleep_for(std::chrono::milliseconds(1))) context.throwIfStopped();
            if (factor == 0) throw InputError(TEXT("nothing would be left"));
            if (factor > 100) context.warn(TEXT("that is a lot\nrm -rf x"));
            return factor * height;
        };
        startJob("Multiply", job, [this, before = level_.height](double height) {
            level_.height = height;
            steps_->setSeries({{.x = {0, 1}, .y = {before, height}}});
            display(height);
            emit formOutdated();
        });
    }
    void display(double height) {
        Picture picture{.pixels = Image<float>(40, 30)};
        picture.pixels.at(0, 0) = static_cast<float>(height);
        image_->setPicture(std::make_shared<const Picture>(std::move(picture)));
        emit figuresChanged({{"Corner", QString::number(height)}});
    }

    Level level_;
    ImageView* image_ = new ImageView("image", "Image");
    PlotView* steps_ = new PlotView("steps", "Steps");
};

struct Shelving : WindowDriver {
    Scratch scratch;

    using WindowDriver::WindowDriver;
    Shelving()
        : WindowDriver({{.name = "level", .title = TEXT("Level"), .create = [] { return new LevelWorkspace; }}}) {
        window().newDocument(0);
        waitUntilIdle();
    }

    void waitForRuns() {
        waitUntil([&] { return !page().queue().isBusy() && !page().shelf().isPacking() && !window().isBusy(); },
                  "the runs");
    }
    void run(const QString& job) {
        trigger("job." + job);
        waitForRuns();
    }
    void set(const std::string& field, const QString& text) {
        type(field, text);
        waitUntilIdle();
    }
    [[nodiscard]] CardPtr card(int number) {
        CardPtr found = page().shelf().current()->find(number);
        require(found != nullptr, "no card " + std::to_string(number));
        return found;
    }
    [[nodiscard]] QString corner(int number) { return card(number)->figures.at(0).value; }
    void select(const std::vector<int>& numbers) {
        if (!page().isShelfShown()) click("showShelf");
        auto& list = find<CardList>();
        QCoreApplication::processEvents();
        list.clearSelection();
        for (const int number : numbers) {
            const QListWidgetItem* item = list.findItems(card(number)->title(), Qt::MatchExactly).at(0);
            list.scrollToItem(item);
            QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier, list.visualItemRect(item).center());
        }
    }
    void restore(int number) {
        select({number});
        click("restoreRun");
        waitUntilIdle();
    }
    RunComparison& compare(const std::vector<int>& numbers) {
        select(numbers);
        click("compareRuns");
        RunComparison* dialog = window().findChildren<RunComparison*>().back();
        waitUntil([&] { return !dialog->isBusy(); }, "the comparison");
        return *dialog;
    }
    /// Corners of 2, 6 and 30.
    void makeThreeRuns() {
        run("multiply");
        for (const char* factor : {"3", "5"}) {
            set("level.factor", factor);
            run("multiply");
        }
    }
    [[nodiscard]] std::string banner() { return find<Notice>().text().toStdString(); }
};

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

std::string outputOfShell(const QString& script) {
    QProcess shell;
    shell.start("sh", {"-c", "PATH=$0:$PATH; " + script, fromPath(programFolder())});
    shell.waitForFinished(-1);
    require(shell.exitCode() == 0, shell.readAllStandardError().toStdString());
    return shell.readAllStandardOutput().toStdString();
}

constexpr const char* smallBeamline = R"(format = 1
workspace = "beamline"
[source]
kind = "gaussian_undulator"
rays = 1000
[element1]
kind = "mirror"
distance_m = 20.0
image_distance_m = 10.0
grazing_mrad = 3.0
[plot]
accumulate_to = 0
[scan]
parameter = "element1.image_distance_m"
from = 2.0
to = 8.0
points = 3
rays_per_point = 1000
[diffraction]
view = "off"
)";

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

    void aRunOutOfSightGivesTheSameCardAsInFront_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("assignments");
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("edit");
        const QString radio = "array.antennas=6 observing.times=10 imaging.size_px=64 clean.iterations=50";
        QTest::newRow("fit") << "asteroid" << "fit.until=8" << "fit" << "spin.pole_beta_deg=10";
        QTest::newRow("poles") << "asteroid" << "scan.poles=2" << "poles" << "spin.pole_beta_deg=10";
        QTest::newRow("scan") << "" << "" << "scan" << "source.energy_ev=9000";
        QTest::newRow("CLEAN") << "radio" << radio << "image" << "imaging.robust=1";
        QTest::newRow("panel") << "radio" << radio << "map" << "imaging.robust=1";
    }
    void aRunOutOfSightGivesTheSameCardAsInFront() {
        QFETCH(QString, example);
        QFETCH(QString, assignments);
        QFETCH(QString, job);
        QFETCH(QString, edit);
        Shelving user(allWorkspaces());
        std::vector<std::string> values;
        for (const QString& each : assignments.split(' ', Qt::SkipEmptyParts)) values.push_back(each.toStdString());
        user.window().openFiles(
            {example.isEmpty() ? user.scratch.write("b.skybeam", smallBeamline) : examplePath(example.toStdString())},
            values);
        user.waitUntilIdle();
        const std::string section = edit.section('.', 0, 0).toStdString();
        const std::string key = edit.section('.', 1).section('=', 0, 0).toStdString();
        const Value before = user.value(section + '.' + key);
        user.page().requestRun(job);
        user.page().edit(section, key, edit.section('=', 1).toDouble()); // Before the job's first snapshot.
        user.waitForRuns();
        QCOMPARE(user.number(section + '.' + key), edit.section('=', 1).toDouble());
        user.trigger("undo");
        user.waitUntilIdle();
        QVERIFY(isSameValue(user.value(section + '.' + key), before));
        user.page().requestRun(job);
        user.waitForRuns();
        QCOMPARE(user.error(), "");

        const auto summaryOf = [&](int number) {
            QStringList texts;
            for (const Figure& figure : user.card(number)->figures) texts << figure.label + figure.value;
            return texts.join('|') + user.card(number)->contents.get().views.at(0).name;
        };
        QCOMPARE(user.card(1)->state, RunCard::State::Finished);
        QVERIFY(!user.card(1)->figures.empty());
        QCOMPARE(summaryOf(1), summaryOf(2));
        Shown inFront(user.page());
        inFront.cards.clear();
        user.page().edit(section, key, edit.section('=', 1).toDouble());
        user.restore(2);
        QCOMPARE(inFront.missingFrom(Shown(user.page())), "");
    }

    void aStudyGoesOnWithoutItsDialogAndItsCommandRepeatsIt() {
        Shelving user(allWorkspaces());
        user.openFile(user.scratch.write("b.skybeam", smallBeamline));
        user.page().form().reveal("source.energy_ev")->setFocus();
        user.trigger("showSweep");
        auto* dialog = user.window().findChild<QDialog*>("sweep");
        QVERIFY(!dialog->isModal());
        dialog->findChild<QAbstractButton*>("runSweep")->click();
        dialog->reject();
        user.page().edit("element1", "image_distance_m", 4.0);
        user.waitForRuns();
        user.triggerWithFile("saveProject", user.scratch / "p.skybeam");
        user.openFile(user.scratch / "p.skybeam");

        QCOMPARE(user.compare({1}).findChild<PlotView*>("compared")->series().at(0).x.size(), 11);
        user.triggerWithFile("saveRunTable", user.scratch / "kept.csv");
        user.trigger("copyRunCommand");
        outputOfShell(QGuiApplication::clipboard()->text() + " --device cpu --sweep-table " +
                      fromPath(user.scratch / "again.csv"));
        QCOMPARE(readText(user.scratch / "again.csv"), readText(user.scratch / "kept.csv"));

        user.run("scan");
        user.triggerWithFile("saveScan", user.scratch / "scan.csv");
        outputOfShell(QString::fromStdString(commandOfRun("beamline", *user.card(2))) + " --device cpu --out " +
                      fromPath(user.scratch / "same.csv"));
        QCOMPARE(readText(user.scratch / "same.csv"), readText(user.scratch / "scan.csv"));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(ShelfTest)
#include "shelf_test.moc"
