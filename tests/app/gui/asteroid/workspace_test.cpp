#include "app/gui/asteroid/asteroid_workspace.h"
#include "app/gui/asteroid/start_dialog.h"
#include "compute/asteroid/methods/outputs/outputs.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/setup.h"
#include "compute/core/files.h"
#include "compute/core/project.h"
#include "tests/support/gestures.h"
#include "tests/support/interop_checks.h"
#include "viewers/scene_view.h"
#include "widgets/tabs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTreeWidget>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
using namespace testing;
namespace {

fs::path caseFile(const char* name) {
    return referencePath("asteroid/cases") / name;
}

Result resultOf(Settings settings) {
    JobContext job;
    return evaluate(loadSetup(settings, job).problem, {}, job);
}

Result zelindaWith(const std::vector<std::string>& edits) {
    Settings settings;
    settings.add("input.par", caseFile("zelinda/write.par").string());
    settings.add("input.mod", caseFile("zelinda/start.mod").string());
    settings.add("input.obs", caseFile("zelinda/case.obs").string());
    for (const auto& edit : edits) settings.addAssignment(edit, {});
    return resultOf(settings);
}

class Driver : public WindowDriver {
public:
    explicit Driver(DevicePreference device = DevicePreference::Cpu) : WindowDriver({workspaceInfo()}, device) {}

    double objective() { return QLocale().toDouble(figure("Objective")); }

    std::string imageFaults(const Result& result, Place place) {
        std::string faults = pixelFaults(find<ImageView>("sky"), skyPicture(result, place).pixels);
        for (const auto& [name, layer] :
             {std::pair{"observed", Layer::Observed}, {"modelled", Layer::Modelled}, {"residual", Layer::Residual}})
            if (const auto fault = pixelFaults(find<ImageView>(name), framePicture(result, place, layer).pixels);
                !fault.empty())
                faults.append(name).append(": ").append(fault);
        return faults;
    }

    void edit(const std::string& field, const QString& text) {
        type(field, text);
        waitUntilIdle();
    }

    /// Waits for a file dialog, and gives it a path.
    void answer(const fs::path& path) {
        waitUntil([&] { return window().findChild<QFileDialog*>() != nullptr; }, "a file dialog");
        auto* name = window().findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(QString::fromStdString(fs::absolute(path)));
        QTest::keyClick(name, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// A row of the moments' table.
    QString fact(const QString& name) {
        auto& table = find<QTreeWidget>("moments");
        bringToFront(&table);
        return table.findItems(name, Qt::MatchExactly).at(0)->text(1);
    }
};

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT
private slots:
    void theExampleFillsEveryView() {
        Driver driver;
        driver.openExample("asteroid");
        const Result result = resultOf(readProject(examplePath("asteroid")).settings);
        QCOMPARE(driver.imageFaults(result, {0, 0}), "");
        QCOMPARE_GT(drawnShare(driver.find<SceneView>("model").surface()), 0.1);
        QCOMPARE(driver.find<PlotView>("spectrum").series()[1].y, spectrumOf(result, {3, 0}).modelled);
        QCOMPARE(curveFaults(driver.find<PlotView>("spectrum")), "");

        auto& list = driver.find<QComboBox>("observation");
        QTest::keyClick(&list, Qt::Key_Down);
        QCOMPARE(driver.imageFaults(result, {0, 1}), "");
        QTest::keyClick(&list, Qt::Key_End);
        QCOMPARE(pixelFaults(driver.find<ImageView>("sky"), skyPicture(result, {4, 0}).pixels), "");
        QCOMPARE(curveFaults(driver.find<PlotView>("lightcurve")), "");
        driver.find<QCheckBox>("all_frames").click();
        QCOMPARE(driver.find<ImageView>("modelled").picture()->pixels.width(), 5 * 106 - 2);
    }

    void aClickOnTheLeadingEdgeLightsTheNearestFacets() {
        Driver driver;
        driver.openExample("asteroid");
        auto& view = driver.find<ImageView>("modelled");
        const Image<float>& pixels = view.picture()->pixels;
        const auto first = std::ranges::find_if(pixels, [](float sigmas) { return sigmas > 3; }) - pixels.begin();
        const QPointF cell(first % pixels.width(), static_cast<int>(first / pixels.width()));
        QTest::mouseClick(view.surface(), Qt::LeftButton, {}, view.pixelToSurface().map(cell).toPoint());

        const Result result = resultOf(readProject(examplePath("asteroid")).settings);
        const Mesh& mesh = result.evaluation.scene->surface.mesh;
        const auto depthKm = [&](const Vec3& point) { return dot(point, skyAxes(result, {}).z); };
        const double nearestKm = depthKm(std::ranges::max(mesh.vertices, {}, depthKm));
        const auto& colours = driver.find<SceneView>("model").scene().meshes[0].triangleColours;
        int lit = 0;
        for (std::size_t f = 0; f < colours.size(); ++f) {
            if (qBlue(colours[f]) < 0xE0) continue;
            ++lit;
            CHECK_NEAR(depthKm(centroid(mesh, mesh.facets[f])), nearestKm, 0.08);
        }
        QCOMPARE_GT(lit, 0);
    }

    void zelindaFollowsEditsAndFits() {
        NEEDS_REFERENCE_FILES();
        Driver driver;
        driver.openFile(caseFile("zelinda/start.mod"));
        QCOMPARE(driver.objective(), 2.721822);
        QCOMPARE(driver.imageFaults(zelindaWith({}), {}), "");
        driver.edit("shape.diameter_km", "100");
        driver.edit("spin.pole_beta_deg", "45");
        QCOMPARE(driver.imageFaults(zelindaWith({"shape.diameter_km=100", "spin.pole_beta_deg=45"}), {}), "");

        const Scratch scratch;
        const double edited = driver.objective();
        driver.openFile(scratch.write("cut.mod", readText(caseFile("zelinda/start.mod")).substr(0, 600)));
        QVERIFY(!driver.error().empty());
        QCOMPARE(driver.objective(), edited);

        driver.openFile(caseFile("zelinda/case.obs"));
        driver.click("fit");
        driver.waitUntilIdle();
        QCOMPARE_LE(driver.objective(), 2.5254);
        QCOMPARE(curveFaults(driver.find<PlotView>("history")), "");

        driver.openFile(caseFile("betulia/start.mod"));
        QCOMPARE(driver.objective(), 4.748494);
        QVERIFY(!driver.find<ImageView>("observed").isVisible());
    }

    void anEditOfTheInputKeepsTheModel() {
        Driver driver;
        driver.openExample("asteroid");
        driver.edit("shape.diameter_km", "1.1");
        driver.edit("input.weights", "0=2");
        Settings settings = readProject(examplePath("asteroid")).settings;
        settings.add("shape.diameter_km", 1.1);
        settings.add("input.weights", "0=2");
        CHECK_NEAR(driver.objective(), resultOf(settings).evaluation.objective, 1e-5);
        driver.edit("input.weights", "1=3");
        settings.add("input.weights", "1=3");
        CHECK_NEAR(driver.objective(), resultOf(settings).evaluation.objective, 1e-5);
    }

    void aStoppedFitIsKeptAndSaved() {
        Driver driver;
        driver.openExample("asteroid");
        const double start = driver.objective();
        driver.click("fit");
        waitUntil([&] { return driver.objective() < start; }, "a better model");
        driver.click("fit");
        driver.waitUntilIdle();
        const double stopped = driver.objective();

        const Scratch scratch;
        driver.triggerWithFile("saveProject", scratch / "kept.skybeam");
        CHECK_NEAR(resultOf(readProject(scratch / "kept.skybeam").settings).evaluation.objective, stopped, 1e-6);
        driver.triggerWithFile("save_model", scratch.path());
        driver.triggerWithFile("save_frames", scratch.path());
        driver.triggerWithFile("save_mesh", scratch / "shape.stl");
        QVERIFY(fs::exists(scratch / "res_02_05.fits") && fs::exists(scratch / "shape.stl"));

        driver.openFile(scratch / "fitted.mod");
        QCOMPARE(driver.error(), "");
        CHECK_NEAR(driver.objective(), stopped, 2e-6);

        driver.click("fit");
        QVERIFY(driver.close());
        driver.waitUntilIdle();
        QCOMPARE(driver.page().jobs().state(), JobState::Stopped);
    }

    void toolsAndLongJobsShowTheirResults() {
        Driver driver;
        driver.openFile(caseFile("ellipsoid/truth.mod"));
        const double latitudeDeg = driver.number("spin.pole_beta_deg");
        driver.find<QAction>("mirror").trigger();
        driver.waitUntilIdle();
        CHECK_NEAR(driver.number("spin.pole_beta_deg"), -latitudeDeg, 1e-9);

        driver.click("poles");
        driver.waitUntilIdle();
        auto& map = driver.find<ImageView>("poles");
        const Image<float>& pixels = map.picture()->pixels;
        QCOMPARE(pixelFaults(map, pixels), "");
        QTest::mouseClick(map.surface(), Qt::LeftButton, {},
                          map.pixelToSurface().map(QPointF(20, 45 + latitudeDeg / 2)).toPoint());
        driver.waitUntilIdle();
        CHECK_NEAR(driver.number("spin.pole_beta_deg"), latitudeDeg, 20);

        QAbstractItemModel& table = *driver.find<QTreeView>("parameters").model();
        const QModelIndex length =
            table.match(table.index(0, 0), Qt::DisplayRole, "2a (km)", 1, Qt::MatchEndsWith | Qt::MatchRecursive).at(0);
        table.setData(length.siblingAtColumn(1), "1.5", Qt::EditRole);
        driver.waitUntilIdle();
        QVERIFY(driver.figure("Extents").startsWith("1.5 "));
        table.setData(length.parent(), Qt::Checked, Qt::CheckStateRole);
        driver.waitUntilIdle();
        QCOMPARE(length.data(Qt::CheckStateRole), Qt::Checked);
        driver.click("covar");
        driver.waitUntilIdle();
        QCOMPARE_GT(length.siblingAtColumn(2).data().toDouble(), 0.0);

        driver.click("reconstruct");
        driver.waitUntilIdle();
        QCOMPARE_LT(driver.objective(), 1.0);
        QCOMPARE(toString(driver.value("shape.description")), "harmonic"); // An ellipsoid supports no finer detail.
    }

    void thePanelsGiveTheirFigures() {
        Driver driver;
        const auto figureOf = [&](const char* job, const char* name) {
            driver.click(job);
            driver.waitUntilIdle();
            return QLocale().toDouble(driver.figure(name).section(' ', 0, 0).remove(u'°'));
        };
        driver.openFile(caseFile("ellipsoid/truth.mod"));
        CHECK_NEAR(figureOf("table", "Diameter"), driver.number("shape.diameter_km"), 0.01);
        QCOMPARE_GT(figureOf("gravity", "Mean slope"), 1.0);

        bringToFront(&driver.find<View>("map_sky"));
        driver.edit("map.map_dellim", "12 15");
        driver.edit("map.map_doplim", "20 30");
        QCOMPARE_GT(figureOf("map", "Cross section"), 0.0);
        bringToFront(&driver.find<View>("orbit_sky"));
        driver.edit("orbit.satellite", QString::fromStdString(caseFile("ellipsoid/truth.mod")));
        driver.edit("orbit.semimajor_axis_km", "2.5");
        driver.edit("orbit.orbit_period_days", "0.5");
        CHECK_NEAR(figureOf("orbit", "Orbital period"), 12, 1e-3);
        QCOMPARE(driver.error(), "");
    }

    void theInvertTabFindsASpinAndItsSize() {
        const Scratch folder;
        const fs::path sparse = referencePath("asteroid/inversion/sparse");
        const Problem start =
            startProblem(findSources({sparse / "sim.txt"}, {}), {.periodH = 6, .occultations = sparse / "sim.occ"}, {});
        fs::create_directory(folder.path() / "data");
        writeAll(modelFiles(start, "start", true), folder.path());
        Driver driver;
        driver.openFile(folder.path() / "start.obs");
        bringToFront(&driver.find<View>("invert_curves"));
        driver.edit("search.from_h", "6.2");
        driver.edit("search.to_h", "6.4");
        driver.click("invert");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
        const auto figure = [&](const char* name) {
            return QLocale().toDouble(driver.figure(name).section(' ', 0, 0));
        };
        CHECK_NEAR(figure("Period"), 6.283917, 1e-3);
        CHECK_NEAR(figure("Diameter"), 120, 8);
        for (const char* view : {"invert_curves", "invert_poles", "invert_chords"})
            QVERIFY2(!driver.find<PlotView>(view).series().empty(), view);
        driver.click("invertAdopt");
        driver.waitUntilIdle();
        CHECK_NEAR(driver.number("spin.period_h"), 6.283917, 1e-4);
        CHECK_NEAR(driver.number("shape.diameter_km"), 120, 8);
        driver.page().history().settle();
        QCOMPARE(driver.find<View>("invert_curves").remark(), "");
        driver.triggerWithFile("saveReport", folder.path() / "report.html");
        for (const char* expected : {"Kaasalainen", ".dat</td>"})
            CHECK_CONTAINS(readText(folder.path() / "report.html"), expected);
    }

    void weightsAndPaintedMasksCountAndAreKept() {
        Driver driver;
        driver.openExample("asteroid");
        const auto dof = [&] {
            driver.waitUntilIdle();
            return QLocale().toDouble(driver.fact("Degrees of freedom"));
        };
        const double others = dof() - 104 * 104;
        auto& weight = driver.find<QLineEdit>("weight");
        weight.selectAll();
        QTest::keyClicks(&weight, "2");
        QTest::keyClick(&weight, Qt::Key_Return);
        QCOMPARE(dof(), others + 2 * 104 * 104);

        auto& view = driver.find<ImageView>("observed");
        const auto paint = [&](int tool, QPointF from, QPointF to) {
            driver.find<QComboBox>("mask_tool").setCurrentIndex(tool);
            drag(view.surface(), view.pixelToSurface().map(from).toPoint(), view.pixelToSurface().map(to).toPoint());
            return dof() - others;
        };
        QCOMPARE(paint(3, {10, 20}, {89, 79}), 2.0 * 80 * 60);
        QCOMPARE_LT(paint(1, {30, 70}, {60, 70}), 2.0 * (80 * 60 - 30 * 5));
        QCOMPARE(paint(2, {30, 70}, {60, 70}), 2.0 * 80 * 60);

        const Scratch scratch;
        driver.triggerWithFile("saveProject", scratch / "kept.skybeam");
        QCOMPARE(resultOf(readProject(scratch / "kept.skybeam").settings).evaluation.dof, others + 2 * 80 * 60);
        driver.find<QAction>("clear_mask").trigger();
        QCOMPARE(dof(), others + 2 * 104 * 104);
        driver.window().findChild<QAction*>("undo")->trigger();
        QCOMPARE(dof(), others + 2 * 80 * 60);
    }

    void theTableOfParametersShowsThePoleAndThePeriod() {
        Driver driver;
        driver.openExample("asteroid");
        QAbstractItemModel& rows = *driver.find<QTreeView>("parameters").model();
        const auto valueOf = [&](const char* name) {
            return rows.match(rows.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).at(0).siblingAtColumn(1);
        };
        QCOMPARE(valueOf("Pole longitude (°)").data(Qt::UserRole).toDouble(), 80.0);
        QCOMPARE(valueOf("Pole latitude (°)").data(Qt::UserRole).toDouble(), 55.0);
        QCOMPARE(valueOf("Period (h)").data(Qt::UserRole).toDouble(), 5.0);
        QVERIFY(!rows.setData(valueOf("Period (h)"), "0"));
        QVERIFY(rows.setData(valueOf("Period (h)"), "6"));
        driver.waitUntilIdle();
        QCOMPARE(driver.number("spin.period_h"), 6.0);
    }

    void everyKindOfEditIsUndoneAndRedone() {
        Driver driver;
        driver.openExample("asteroid");
        auto& list = driver.find<QComboBox>("observation");
        auto& brush = driver.find<QComboBox>("mask_tool");
        auto& frame = driver.find<ImageView>("observed");
        auto& tree = driver.find<QTreeView>("parameters");
        const auto tool = [&](const char* name) { return [&driver, name] { driver.find<QAction>(name).trigger(); }; };
        const auto inTree = [&](const char* row, Qt::Key key) {
            bringToFront(&tree);
            const QAbstractItemModel& rows = *tree.model();
            tree.setCurrentIndex(rows.match(rows.index(0, 0), Qt::DisplayRole, row, 1, Qt::MatchRecursive).at(0));
            QTest::keyClick(&tree, key);
        };
        const auto typeValue = [&] {
            inTree("Rotation phase (°)", Qt::Key_Return);
            auto* editor = tree.findChild<QLineEdit*>();
            QTest::keyClicks(editor, "70");
            QTest::keyClick(editor, Qt::Key_Return);
        };
        const auto fitBriefly = [&] {
            const double start = driver.objective();
            driver.click("fit");
            waitUntil([&] { return driver.objective() < start; }, "a better model");
            driver.click("fit");
        };
        QTest::keyClick(&list, Qt::Key_Down);
        brush.setCurrentIndex(1);
        QCOMPARE(undoFaults(driver,
                            {[&] { drag(frame.surface(), {40, 60}, {90, 60}); }, [&] { dragWithKeys(frame, {3, 2}); },
                             tool("copy_mask"), [&] { QTest::keyClick(&driver.find<QLineEdit>("weight"), Qt::Key_Up); },
                             tool("copy_weight"), [&] { inTree("Pole", Qt::Key_Space); }, typeValue, fitBriefly,
                             tool("mirror"), [&] { driver.type("shape.diameter_km", "1.2"); },
                             [&] { driver.choose("shape.description", "ellipsoid"); }}),
                 "");
        QCOMPARE(list.currentIndex(), 1);
        QCOMPARE(brush.currentIndex(), 1);
        QCOMPARE(frame.shownText().left(7), "mar14_1");
    }

    void dataThatHaveMovedAreAskedFor() {
        NEEDS_REFERENCE_FILES();
        Driver driver;
        const Scratch scratch;
        const fs::path original = referencePath("asteroid/data/zelinda");
        for (const char* name : {"zel.fpar", "zel.mod", "zel.obs"}) scratch.write(name, readBytes(original / name));
        driver.window().openFiles({scratch / "zel.obs"});
        driver.answer(original / "data");
        driver.waitUntilIdle();
        QCOMPARE(driver.objective(), 2.721822);
        QCOMPARE(driver.error(), "");

        driver.openFile(referencePath("asteroid/data/shapes/4769castalia.tab"));
        QCOMPARE(driver.fact("Volume"), "0.66782 km³");
    }

    void bareLightcurvesStartAProblem() {
        NEEDS_REFERENCE_FILES();
        Driver driver;
        driver.window().openFiles({referencePath("asteroid/data/lightcurves/damit_test_lcs_rel.txt")});
        const auto dialog = [&] { return driver.window().findChild<StartDialog*>(); };
        waitUntil([&] { return dialog() && !dialog()->isBusy(); }, "the dialog's list");
        const Scratch scratch;
        QTest::mouseClick(dialog()->findChild<QPushButton*>("create"), Qt::LeftButton);
        driver.answer(scratch.path());
        waitUntil([&] { return driver.page().isLoaded(); }, "the new files");
        driver.waitUntilIdle();
        QCOMPARE(driver.find<QComboBox>("observation").count(), 37);
        CHECK_NEAR(driver.number("spin.period_h"), 5.76198, 0.02);
        QCOMPARE(curveFaults(driver.find<PlotView>("lightcurve")), "");
        QCOMPARE_GT(driver.find<PlotView>("lightcurve").width(), 2 * driver.find<PlotView>("lightcurve").height());
    }

    void theStartDialogTakesDropsAndKeysAndShowsNamesAsTheyAre() {
        const Scratch scratch;
        QWidget parent;
        auto* dialog = new StartDialog(&parent);
        dialog->show();
        QVERIFY(QTest::qWaitForWindowExposed(dialog));
        dialog->activateWindow();
        auto* create = dialog->findChild<QPushButton*>("create");
        QVERIFY(!create->isEnabled());
        drop(*dialog, {scratch.write("<b>x & y.txt", "2451545.0 12.1 0.02\n2451545.1 12.3 0.02\n")});
        waitUntil([&] { return create->isEnabled(); }, "the dialog's list");
        auto* table = dialog->findChild<QTableWidget*>("sources");
        QCOMPARE(table->item(0, 0)->text(), "<b>x & y.txt");
        QVERIFY(table->item(0, 0)->toolTip().contains("&lt;b&gt;x &amp; y.txt"));
        table->selectRow(0);
        pressKeys(*table, Qt::Key_Delete);
        QCOMPARE(table->rowCount(), 0);
        QVERIFY(!create->isEnabled());
    }

    void cudaShowsTheSame() {
        NEEDS_REFERENCE_FILES();
        Driver driver(DevicePreference::Cuda);
        driver.openFile(caseFile("zelinda/fit.par"));
        QCOMPARE(driver.objective(), 2.721822);
        for (const char* view : {"sky", "modelled", "residual"})
            QCOMPARE(skybeam::testing::downloadFaults(driver.find<ImageView>(view)), "");
        QCOMPARE(driver.imageFaults(zelindaWith({}), {}), "");
    }
};

} // namespace skybeam::asteroid

SKYBEAM_WINDOW_TEST_MAIN(skybeam::asteroid::WorkspaceTest)
#include "workspace_test.moc"
