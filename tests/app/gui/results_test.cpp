// A result belongs to the job and the parameters that made it, and a project brings it back.
#include "shell_output.h"

#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/resources.h"
#include "tests/support/program.h"
#include "tests/support/shown.h"
#include "tests/support/window_driver.h"
#include "viewers/scene_view.h"
#include "viewers/table_view.h"
#include "viewers/view_content.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

/// Rhodium's critical angle is about 6.7 mrad at 10 keV and 3.4 mrad at 20 keV.
constexpr const char* mirrorProject = R"(format = 1
workspace = "beamline"
[source]
kind = "gaussian_undulator"
rays = 5000
energy_ev = 10000.0
[element1]
kind = "mirror"
distance_m = 24.0
image_distance_m = 12.0
grazing_mrad = 3.0
shape = "toroid"
coating = "single"
coating_material = "Rh"
[plot]
accumulate_to = 0
[scan]
parameter = "element1.grazing_mrad"
from = 2.0
to = 8.0
points = 7
rays_per_point = 2000
[diffraction]
point_source = true
emit_from = "element"
rays = 2000
)";

struct Workbench : WindowDriver {
    Scratch scratch;

    Workbench() : WindowDriver(allWorkspaces()) {}
    void open(const std::string& example, const std::vector<std::string>& assignments) {
        window().openExample(example, assignments);
        waitUntilIdle();
        require(error().empty(), error());
    }
    void run(const QString& job) {
        trigger("job." + job);
        waitUntilIdle();
    }
    /// Lets the edit come to rest.
    void change(const std::string& field, const QString& text) {
        type(field, text);
        waitUntilIdle();
        page().history().settle();
    }
    fs::path save() {
        triggerWithFile("saveProject", scratch / "saved.skybeam");
        return scratch / "saved.skybeam";
    }
    std::string remark(const QString& view) { return find<View>(view).remark().toStdString(); }
    std::string status() { return find<QLabel>("jobStatus").text().toStdString(); }
};

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT
private slots:
    void anOlderScanSaysSoKeepsItsRecordAndReopens() {
        Workbench first;
        first.openFile(first.scratch.write("mirror.skybeam", mirrorProject));
        first.run("scan");
        QVERIFY(first.page().hasUnsavedWork());
        first.find<QComboBox>("scan_quantity").setCurrentText("Intensity");
        first.find<View>("beam").pin();
        first.change("diffraction.rays", "3000"); // The scan does not read it.
        QCOMPARE(first.remark("scan"), "");
        first.change("source.energy_ev", "20000");
        CHECK_CONTAINS(first.remark("scan"), "Older result");
        QCOMPARE(first.remark("beam"), "");
        const fs::path project = first.save();

        Workbench second;
        second.openFile(project);
        QCOMPARE(Shown(first.page()).missingFrom(Shown(second.page())), "");
        QVERIFY(second.find<View>("scan").isVisible() && second.find<View>("beam").isPinned());
        QCOMPARE_GT(second.find<PlotView>("scan").series().at(0).y.at(3), 80); // Per cent at 5 mrad.
        CHECK_CONTAINS(second.remark("scan"), "Older result");
        QVERIFY(!second.page().hasUnsavedWork());
        for (Workbench* each : {&first, &second}) {
            each->triggerWithFile("saveScan", each->scratch / "scan.csv");
            const auto again =
                runSkybeam({"run", each->scratch / "scan.csv.skybeam", "--out", each->scratch / "again.csv"});
            QCOMPARE(again.err, "");
            QCOMPARE(readText(each->scratch / "again.csv"), readText(each->scratch / "scan.csv"));
        }
        first.change("source.energy_ev", "10000");
        QCOMPARE(first.remark("scan"), "");
    }

    void aProjectEditedByHandMarksItsResultsAsOlder() {
        Workbench bench;
        bench.openFile(bench.scratch.write("mirror.skybeam", mirrorProject));
        bench.run("scan");
        const fs::path project = bench.save();
        bench.openFile(project);
        QCOMPARE(bench.remark("scan"), "");
        bench.window().openFiles({project}, {"element1.distance_m=25"});
        bench.waitUntilIdle();
        CHECK_CONTAINS(bench.remark("scan"), "Older result");
        writeFile(project, QString::fromStdString(readText(project)).replace("= 24.0", "= 25.0").toStdString());
        bench.openFile(project);
        QCOMPARE(bench.number("element1.distance_m"), 25);
        CHECK_CONTAINS(bench.remark("scan"), "Older result");
    }

    void eachViewsRecordNamesItsOwnJob() {
        Workbench bench;
        bench.openFile(bench.scratch.write("mirror.skybeam", mirrorProject));
        bench.run("scan");
        for (const auto& [view, job] : {std::pair{"scan", "scan"},
                                        {"diffraction", "waves"},
                                        {"beam", "trace"},
                                        {"caustic", "caustic"},
                                        {"losses", "survey"}}) {
            const fs::path table = bench.scratch / (std::string(view) + ".csv");
            bench.window().exportView(bench.find<View>(view), table);
            bench.waitUntilIdle();
            QCOMPARE(readProject(table.string() + ".skybeam").job, job);
        }
    }

    void polesErrorsAndTheFitsProgressReopen() {
        Workbench first;
        first.open("asteroid", {"scan.poles=4", "fit.until=5.5"});
        for (const char* job : {"fit", "poles", "covar"}) first.run(job);
        QCOMPARE(first.remark("history"), ""); // The fit's own changes do not outdate it.
        const auto errorsOf = [](Workbench& bench) {
            QStringList errors;
            for (const TableRow& row : bench.find<TableView>("parameters").content().rows)
                if (row.cells.at(2).number) errors << row.cells[2].text;
            return errors;
        };
        QVERIFY(!errorsOf(first).empty());
        const Shown shown(first.page());
        QVERIFY(shown.results.contains("history") && shown.results.contains("poles") &&
                shown.results.contains("ranking"));

        Workbench second;
        second.openFile(first.save());
        QCOMPARE(shown.missingFrom(Shown(second.page())), "");
        QCOMPARE(errorsOf(second), errorsOf(first));
        auto& ranking = second.find<QTreeWidget>("ranking");
        QTreeWidgetItem* const last = ranking.topLevelItem(0)->child(ranking.topLevelItem(0)->childCount() - 1);
        emit ranking.itemClicked(last, 0);
        second.waitUntilIdle();
        CHECK_NEAR(second.number("spin.pole_beta_deg"), last->data(1, Qt::UserRole).toDouble(), 1e-6);
        QVERIFY(errorsOf(second).empty());
    }

    void aStoppedCleanAndAStudyReopen() {
        Workbench first;
        first.open("radio", {"array.antennas=8", "observing.times=20", "imaging.size_px=64", "clean.clean=none",
                             "clean.gain=0.001", "clean.auto_sigma=0", "clean.iterations=2000000000",
                             "study.texture_sizes=32", "study.plane_counts=2"});
        first.run("study");
        first.click("image");
        waitUntil([&] { return first.find<View>("model").hasContent(); }, "CLEAN to find something");
        first.page().stop();
        first.waitUntilIdle();
        CHECK_CONTAINS(first.find<View>("restored").shownText().toStdString(), "stopped at iteration");

        Workbench second;
        second.openFile(first.save());
        for (const char* view : {"restored", "residual", "model"})
            QVERIFY(second.find<ImageView>(view).picture()->pixels == first.find<ImageView>(view).picture()->pixels);
        QCOMPARE(second.find<View>("restored").shownText(), first.find<View>("restored").shownText());
        QCOMPARE(second.figure("CLEAN flux"), first.figure("CLEAN flux"));
        QVERIFY(!second.page().hasUnsavedWork());
        for (Workbench* each : {&first, &second}) {
            each->triggerWithFile("save_restored", each->scratch / "restored.fits");
            each->triggerWithFile("save_study", each->scratch / "study.csv");
        }
        QVERIFY(FitsReader(second.scratch / "restored.fits").image() ==
                FitsReader(first.scratch / "restored.fits").image());
        QCOMPARE(readText(second.scratch / "study.csv"), readText(first.scratch / "study.csv"));
    }

    void aTableThatNoWorkspaceRestoresIsShownUntilItsOwnerFillsIt() {
        auto* tree = new QTreeWidget;
        TableView view("t", "Table", tree);
        view.restoreContent({.rows = {{{{"Name"}, {"Value"}}, true}, {{{"a"}, {"0.33", 1 / 3.0}}}}});
        QCOMPARE(view.content().rows.at(1).cells.at(1).number, 1 / 3.0);
        tree->addTopLevelItem(new QTreeWidgetItem({"b"}));
        QCOMPARE(view.content().rows.at(1).cells.at(0).text, "b");
    }

    void turningTheViewLeavesAReconstructionRunning() {
        Workbench bench;
        bench.open("asteroid", {});
        bench.click("reconstruct");
        bench.type("view.view_long", "45");
        int snapshots = 0;
        connect(&bench.page().workspace(), &Workspace::figuresChanged, &bench.page(), [&] { ++snapshots; });
        waitUntil([&] { return snapshots >= 2 || !bench.page().jobs().isRunning(); }, "the job to go on");
        QCOMPARE(bench.status(), "Reconstruction…");
        QCOMPARE(bench.number("view.view_long"), 45);
        bench.type("spin.pole_beta_deg", "10");
        bench.waitUntilIdle();
        CHECK_CONTAINS(bench.status(), "Run 1 Reconstruct goes on in the background");
        QCOMPARE(bench.number("view.view_long"), 45);
    }

    void theViewsCatchUpWithAnEditThatAScanHasPassedOver() {
        Workbench bench;
        bench.openFile(bench.scratch.write("mirror.skybeam", mirrorProject));
        bench.click("scan");
        bench.page().edit("source", "rays", std::int64_t{7000}); // Before the event loop can end the scan.
        bench.waitUntilIdle();
        QCOMPARE(bench.find<PlotView>("scan").series().at(0).x.size(), 7);
        CHECK_CONTAINS(bench.status(), "Scan: done");
        CHECK_CONTAINS(bench.find<View>("beam").shownText().toStdString(), "7e3 rays");
    }

    void aModelTooLongForACommandLineIsCopiedAsItsProject() {
        Workbench bench;
        bench.open("asteroid", {"shape.description=vertex", "shape.vertices=2562"});
        bench.change("shape.diameter_km", "0.9");
        bench.window().findChild<QAction*>("copyCommand")->trigger();
        CHECK_CONTAINS(bench.error(), "too long");
        bench.click("saveAndCopy");
        bench.chooseFile(bench.scratch / "it's long.skybeam");
        QCOMPARE(bench.error(), "");
        const std::string report = outputOfShell(QGuiApplication::clipboard()->text() + " --device cpu --json");
        const double objective = nlohmann::json::parse(report).at("objective");
        CHECK_NEAR(QLocale().toDouble(bench.figure("Objective")), objective, 1e-6 * objective);
    }

    void anglesAreTypedInPartsAndAnExponentStaysInSight() {
        Workbench bench;
        bench.open("stars", {"attitude.source=pointing", "attitude.roll_deg=2.718282e-12", "camera.width_px=64",
                             "camera.height_px=64"});
        bench.type("attitude.ra_deg", "5h35m17s");
        bench.type("attitude.dec_deg", "-05:22:30");
        CHECK_NEAR(bench.number("attitude.ra_deg"), 83.820833, 1e-6);
        QCOMPARE(bench.number("attitude.dec_deg"), -5.375);
        auto& roll = bench.find<QLineEdit>("attitude.roll_deg");
        const int gripLeft = roll.findChild<QWidget*>("grip")->x();
        QVERIFY(roll.text().endsWith("e-12"));
        QCOMPARE(roll.cursorPositionAt({gripLeft - 1, roll.height() / 2}), roll.text().size());
    }

    void aScenesLabelsFollowItsCamera() {
        SceneView view("s", "Scene");
        view.setScene(
            {.lines = {{.paths = {{{0, -1, 0}, {0, 1, 0}}}, .colour = Qt::red}}, .labels = {{{1, 0, 0}, "MMM"}}});
        view.setCamera({.towardsViewer = {0, 0, 1}, .up = {0, 1, 0}, .radius = 2});
        view.resize(400, 300);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const auto isInked = [&](bool onTheRight) {
            const QImage screen = onScreen(view.surface());
            const QImage side =
                screen.copy(onTheRight ? screen.width() / 2 + 20 : 0, 0, screen.width() / 2 - 20, screen.height());
            for (int i = 0; i < side.width() * side.height(); ++i)
                if (side.pixel(i % side.width(), i / side.width()) != side.pixel(0, 0)) return true;
            return false;
        };
        QTRY_VERIFY(isInked(true) && !isInked(false));
        view.setPose({.turnDeg = 180});
        QTRY_VERIFY(isInked(false) && !isInked(true));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(ResultsTest)
#include "results_test.moc"
