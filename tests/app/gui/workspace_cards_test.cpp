// The real workspaces' jobs and studies leave whole cards, whether or not they run in sight.
#include "flat_mirror.h"
#include "shelf_driver.h"
#include "shell_output.h"

#include "app/gui/shelf/run_records.h"
#include "compute/core/files.h"
#include "tests/support/shown.h"
#include "widgets/parameter_form.h"

#include <QAbstractButton>
#include <QClipboard>

using namespace skybeam;
using namespace skybeam::testing;

class WorkspaceCardsTest : public QObject {
    Q_OBJECT
private slots:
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
        ShelfDriver user(allWorkspaces());
        std::vector<std::string> values;
        for (const QString& each : assignments.split(' ', Qt::SkipEmptyParts)) values.push_back(each.toStdString());
        user.window().openFiles(
            {example.isEmpty() ? user.scratch.write("b.skybeam", flatMirror) : examplePath(example.toStdString())},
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
        ShelfDriver user(allWorkspaces());
        user.openFile(user.scratch.write("b.skybeam", flatMirror));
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
        // The beam only widens behind a flat mirror, so each curve is least at the first point.
        for (const int curve : {0, 1}) {
            const Figure figure = user.card(2)->figures.at(curve);
            QVERIFY(figure.label.contains(user.find<PlotView>("scan").series().at(curve).name));
            QVERIFY(figure.label.endsWith("least") && figure.value.endsWith("at 2 m"));
        }
        user.triggerWithFile("saveScan", user.scratch / "scan.csv");
        outputOfShell(QString::fromStdString(commandOfRun("beamline", *user.card(2))) + " --device cpu --out " +
                      fromPath(user.scratch / "same.csv"));
        QCOMPARE(readText(user.scratch / "same.csv"), readText(user.scratch / "scan.csv"));
    }

    void aScanThatNobodyHasChosenLiesAboutThePresentPlace() {
        ShelfDriver user(allWorkspaces());
        user.window().openFiles({user.scratch.write("b.skybeam", flatMirror)},
                                {"scan.parameter=element1.distance_m", "scan.from=1", "scan.to=2"});
        user.waitUntilIdle();
        user.run("scan");
        CHECK_NEAR(user.find<PlotView>("scan").series().at(0).x.at(1), 20, 1e-9);
    }
};

SKYBEAM_WINDOW_TEST_MAIN(WorkspaceCardsTest)
#include "workspace_cards_test.moc"
