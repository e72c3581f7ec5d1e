#include "app/gui/beamline/workspace.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/beamline/methods/waves/wave_optics.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/project.h"
#include "tests/support/gestures.h"
#include "tests/support/interop_checks.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

using namespace skybeam;
using namespace skybeam::testing;
using beamline::Setup;

namespace {

std::filesystem::path casePath(const std::string& name) {
    return referencePath("beamline/cases") / name;
}

Setup openSetup(const std::filesystem::path& system) {
    Settings settings;
    settings.add("input.system", system.string());
    JobContext job;
    return beamline::loadSetup(settings, job);
}

/// Both images on the screen, against jobs of the test's own.
std::string imageFaults(WindowDriver& driver, const Setup& setup) {
    JobContext job;
    auto& beam = driver.find<ImageView>("beam");
    beam.setOverlay({});
    return pixelFaults(beam, traceBeam(setup, {}, job).image->pixels) +
           pixelFaults(driver.find<ImageView>("diffraction"),
                       (showsDetector(setup) ? diffract(setup, {}, job).picture : propagateWaves(setup, job).intensity)
                           ->pixels);
}

void selectRow(WindowDriver& driver, int row) {
    auto& list = driver.find<QListWidget>("elements");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

void press(WindowDriver& driver, const char* button) {
    QTest::mouseClick(&driver.find<QToolButton>(button), Qt::LeftButton);
    driver.waitUntilIdle();
}

/// Opens a button's menu, and clicks an entry.
void pick(WindowDriver& driver, const char* name, const QString& entry) {
    auto& button = driver.find<QToolButton>(name);
    QMenu* menu = button.menu();
    emit menu->aboutToShow(); // Some menus are filled only then.
    const QList<QAction*> actions = menu->actions();
    const auto index = std::ranges::find(actions, entry, &QAction::text) - actions.begin();
    require(index < actions.size(), "no entry " + entry.toStdString());
    QTimer clicker;
    QObject::connect(&clicker, &QTimer::timeout, menu, [&] {
        if (menu->isVisible())
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[index]).center());
    });
    clicker.start(10);
    QTest::mouseClick(&button, Qt::LeftButton);
    waitUntil([&] { return !menu->isVisible(); }, "the menu");
    driver.waitUntilIdle();
}

void chooseIn(WindowDriver& driver, const char* name, const QString& entry) {
    auto& box = driver.find<QComboBox>(name);
    require(box.isVisible() && box.findText(entry) >= 0, "no choice " + entry.toStdString());
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(entry), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    driver.waitUntilIdle();
}

PlotView& openTab(WindowDriver& driver, const char* name) {
    auto& plot = driver.find<PlotView>(name);
    auto* tabs = qobject_cast<QTabWidget*>(plot.parentWidget()->parentWidget());
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(tabs->indexOf(&plot)).center());
    return plot;
}

void openPanel(WindowDriver& driver, const QString& label) {
    QTabBar* bar = driver.find<QTabWidget>("jobTabs").tabBar();
    for (int i = 0; i < bar->count(); ++i)
        if (bar->tabText(i) == label) QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
    driver.waitUntilIdle();
}

/// So that the image stays that of the source's own count of rays.
void stopAccumulating(WindowDriver& driver) {
    driver.type("plot.accumulate_to", "0");
    driver.waitUntilIdle();
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT
    std::unique_ptr<WindowDriver> driver_;

private slots:
    void initTestCase() { driver_ = std::make_unique<WindowDriver>(std::vector{beamline::workspaceInfo()}); }

    void everyViewFollowsAnEditOfTheExample() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        stopAccumulating(driver);
        Setup setup = openSetup(examplePath("beamline"));
        QCOMPARE(imageFaults(driver, setup), "");
        QCOMPARE(curveFaults(driver.find<PlotView>("caustic")), "");
        QVERIFY(drawnShare(driver.find<SceneView>("layout").surface()) > 0.02);

        selectRow(driver, 3);
        driver.type("element3.pitch_urad", "1.5");
        driver.waitUntilIdle();
        setup.elements[2].movement.pitchUrad = 1.5;
        QCOMPARE(imageFaults(driver, setup), "");

        const Scratch scratch;
        driver.triggerWithFile("saveDiffraction", scratch / "d.fits");
        driver.triggerWithFile("saveProject", scratch / "p.skybeam");
        waitUntil([&] { return exists(scratch / "p.skybeam") && exists(scratch / "d.fits"); }, "the files");
        QVERIFY(openSetup(scratch / "p.skybeam").elements == setup.elements);
        QCOMPARE(FitsReader(scratch / "d.fits").image().width(), 256);
    }

    void theListAddsCopiesMovesDisablesAndRemoves() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        const QString open = driver.figure("Intensity");
        selectRow(driver, 1);
        pick(driver, "add_element", "Lens stack");
        QVERIFY(driver.figure("Intensity") != open);
        press(driver, "duplicate_element");
        press(driver, "move_up");
        press(driver, "move_up");
        QCOMPARE(toString(driver.value("element2.name")), "Pinhole");
        QCOMPARE(toString(driver.value("element3.kind")), "lens");
        press(driver, "remove_element");
        auto& list = driver.find<QListWidget>("elements");
        const QRect row = list.visualItemRect(list.item(2));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {row.left() + 12, row.center().y()});
        driver.waitUntilIdle();
        QCOMPARE(driver.figure("Intensity"), open);
    }

    void aBeamlineIsLaidOutOnTheBench() {
        WindowDriver& driver = *driver_;
        driver.window().findChild<QAction*>("new.beamline")->trigger();
        driver.waitUntilIdle();
        const auto add = [&](const char* kind, const std::string& section, const char* positionM) {
            pick(driver, "add_element", kind);
            driver.type(section + ".position_m", positionM);
            driver.waitUntilIdle();
        };
        selectRow(driver, 0);
        driver.type("source.rays", "20000");
        driver.choose("diffraction.view", "off"); // Until the line stands.
        stopAccumulating(driver);
        selectRow(driver, 1);
        add("Double crystal", "element2", "28");
        add("Bent mirror", "element3", "30");
        add("Slit or filter", "element4", "45");
        add("KB pair", "element5", "58");
        selectRow(driver, 3);
        pick(driver, "focus_element", "On 4  Slit or filter");
        selectRow(driver, 5);
        pick(driver, "focus_element", "At the end");
        QCOMPARE(driver.error(), "");
        // The bender images the source onto the slit, and the first KB mirror the slit onto the sample.
        CHECK_NEAR(driver.number("element5.pair_object_m"), 13, 1e-4);
        CHECK_NEAR(driver.number("element5.second_object_m"), 58, 1e-4);
        CHECK_NEAR(driver.number("element5.pair_image_m"), 2, 1e-9);
        selectRow(driver, 0);
        driver.type("source.energy_ev", "25000");
        driver.choose("diffraction.view", "auto");
        driver.waitUntilIdle();
        QCOMPARE(driver.number("element2.crystal_energy_ev"), 25'000.0);
        QVERIFY(driver.find<View>("diffraction").hasContent());
        // The front end and the crystals take all of the undulator's 0.633 E² B² L I, for B = K / (0.934 × 2 cm).
        const std::vector<double> watts = driver.find<PlotView>("power").series().at(0).y;
        const double teslas = driver.number("source.k") / (0.934 * 2);
        CHECK_NEAR((watts[0] + watts[1]) / (633 * 36 * teslas * teslas * 2 * 0.2), 1, 0.03);
        QCOMPARE(driver.error(), "");

        selectRow(driver, 0);
        driver.choose("diffraction.view", "off");
        driver.type("source.energy_ev", "10000");
        driver.type("scan.points", "3");
        driver.type("scan.rays_per_point", "20000");
        driver.waitUntilIdle();
        driver.click("scan");
        driver.waitUntilIdle();
        // The band of Si 111 is 1.4e-4 of the energy, and the beam's divergence adds to that at high energies.
        chooseIn(driver, "scan_quantity", "Bandwidth");
        const Series band = driver.find<PlotView>("scan").series().at(0);
        QCOMPARE(band.x, (std::vector{5000.0, 15'000.0, 25'000.0}));
        for (std::size_t i = 0; i < 3; ++i) CHECK_NEAR(band.y[i] / band.x[i], 0.7e-4, 0.35e-4);
        chooseIn(driver, "scan_quantity", "Flux");
        for (const double flux : driver.find<PlotView>("scan").series().at(0).y) CHECK_NEAR(std::log10(flux), 13.5, 1);
        chooseIn(driver, "scan_quantity", "Size");

        // Coddington's radius for 30 m and 15 m at 3 mrad takes a mean moment of 4.5 N m.
        selectRow(driver, 3);
        driver.type("element3.upstream_moment_n_m", "6");
        driver.toggle("element3.free_figure");
        driver.waitUntilIdle();
        chooseIn(driver, "beam_place", "After 4  Slit or filter");
        openPanel(driver, "Optimise");
        driver.choose("aims.goal", "vertical");
        driver.waitUntilIdle();
        driver.click("optimise");
        driver.waitUntilIdle();
        CHECK_NEAR(driver.number("element3.upstream_moment_n_m") + driver.number("element3.downstream_moment_n_m"), 9,
                   0.05);
        openPanel(driver, "Tolerances");
        driver.click("tolerances");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
        QVERIFY(driver.find<View>("tolerances_limits").hasContent());
        openPanel(driver, "Overview");

        auto& layout = driver.find<SceneView>("layout");
        QTest::mouseClick(layout.surface(), Qt::LeftButton, {},
                          layout.toSurface(layout.scene().labels[2].position).toPoint());
        QCOMPARE(driver.find<QListWidget>("elements").currentRow(), 2);

        auto& bench = driver.find<PlotView>("bench_side");
        const auto at = [&](double positionM) { return QPoint(qRound(bench.toSurface({positionM, 0}).x()), 30); };
        QTest::mouseClick(bench.surface(), Qt::LeftButton, {}, at(45));
        QCOMPARE(driver.find<QListWidget>("elements").currentRow(), 4);
        drag(bench.surface(), at(45), at(40));
        driver.waitUntilIdle();
        CHECK_NEAR(driver.number("element4.position_m"), 40, 0.3);
        QCOMPARE(driver.number("element5.position_m"), 58.0);
        CHECK_NEAR(driver.number("element5.distance_m"), 58 - driver.number("element4.position_m"), 1e-9);
    }

    void behindAHybridScreenTheWavesTakeThePlaceOfTheRays() {
        WindowDriver& driver = *driver_;
        const Scratch scratch;
        driver.openFile(scratch.write("h.skybeam",
                                      "format = 1\nworkspace = 'beamline'\n[source]\nsigma_x_um = 5\n"
                                      "[element1]\nkind = 'slit'\nopening_width_um = 20\n"
                                      "opening_height_um = 20\n[element2]\nkind = 'empty'\ndiffracts = true\n"));
        QCOMPARE(driver.error(), "");
        QVERIFY(driver.find<View>("diffraction").hasContent() && driver.find<View>("bench_side").hasContent());
        QVERIFY(!driver.find<View>("beam").hasContent());
    }

    void aRoundPinholeIsRoundAndEven() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        for (const char* name : {"beam", "diffraction"}) {
            const QSize size = driver.find<ImageView>(name).surface()->size();
            QCOMPARE_LE(std::abs(size.width() - size.height()), 1);
        }
        // Within the 20 um of its radius, each bin holds 3 x 3 rays.
        const Picture& beam = *driver.find<ImageView>("beam").picture();
        for (int y = 0; y < beam.pixels.height(); ++y)
            for (int x = 0; x < beam.pixels.width(); ++x)
                if (std::hypot(beam.x.coordinate(x), beam.y.coordinate(y)) < 19.5)
                    CHECK_NEAR(beam.pixels.at(x, y), 9, 1e-4);
    }

    void theKeysEditTheListAndEveryEditIsUndone() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        selectRow(driver, 0);
        driver.type("source.grid_vx", "21");
        driver.type("source.grid_vz", "21");
        driver.waitUntilIdle();
        selectRow(driver, 1);
        auto& list = driver.find<QListWidget>("elements");
        const auto keys = [&](QKeyCombination combination) {
            return [&list, combination] { pressKeys(list, combination); };
        };
        const auto entry = [&](const char* button, const char* text) {
            return [&driver, button, text] { pick(driver, button, text); };
        };
        QCOMPARE(
            undoFaults(driver, {keys(Qt::CTRL | Qt::SHIFT | Qt::Key_D), [&] { driver.type("element2.name", "Second"); },
                                keys(Qt::CTRL | Qt::Key_Up), keys(Qt::Key_Space), keys(Qt::CTRL | Qt::Key_Down),
                                keys(Qt::Key_Delete), entry("find_focus", "The focus in x"),
                                entry("find_focus", "The image plane"), entry("add_element", "A branch from here"),
                                entry("add_element", "Ideal lens"), [&] { chooseIn(driver, "branches", "Main line"); },
                                [&] { chooseIn(driver, "beam_place", "At the source"); }}),
            "");
    }

    void namesStayPlainText() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        selectRow(driver, 1);
        driver.type("element1.name", markedUpName);
        driver.waitUntilIdle();
        QVERIFY(driver.find<QListWidget>("elements").item(1)->text().endsWith(markedUpName));
        QVERIFY(driver.find<QComboBox>("beam_place").itemText(2).endsWith(markedUpName));
        QVERIFY(driver.find<PlotView>("losses").shownText().startsWith(markedUpName));
        QCOMPARE(markupFaults(driver.page()), "");
    }

    void aBranchForksKeepsItsEditsAndGoes() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-pinhole");
        selectRow(driver, 1);
        pick(driver, "add_element", "A branch from here");
        pick(driver, "add_element", "Transfocator");
        const QString throughAll = driver.figure("Intensity");
        driver.toggle("element2_stack3.enabled");
        driver.waitUntilIdle();
        QVERIFY(driver.figure("Intensity") != throughAll);
        driver.type("element2.stacks", "4");
        selectRow(driver, 1);
        driver.type("element1.opening_width_um", "30");
        chooseIn(driver, "branches", "Main line");
        QCOMPARE(driver.find<QListWidget>("elements").count(), 2);
        QCOMPARE(driver.number("element1.opening_width_um"), 30.0);
        pick(driver, "edit_branch", "Remove");
        QCOMPARE(toString(driver.value("element2_stack4.enabled")), "false");
        QCOMPARE(driver.error(), "");
    }

    void anyColumnIsShownAfterAnyElement() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline-monochromator");
        stopAccumulating(driver);
        selectRow(driver, 0);
        driver.type("source.rays", "1e5");
        chooseIn(driver, "beam_place", "After 2  Si 111");
        driver.choose("plot.horizontal", "energy");
        driver.choose("plot.vertical", "z_angle");
        driver.toggle("plot.colour_by_energy");
        driver.waitUntilIdle();
        const Picture& picture = *driver.find<ImageView>("beam").picture();
        QCOMPARE(picture.valueUnit, "eV");
        QCOMPARE(toString(driver.value("plot.after_element")), "2");
        for (int column = 0; column < picture.pixels.width(); ++column)
            if (const float energyEv = picture.pixels.at(column, 100); !std::isnan(energyEv))
                CHECK_NEAR(energyEv, picture.x.coordinate(column), picture.x.step);
        CHECK_CONTAINS(driver.figure("FWHM").toStdString(), "eV");
        CHECK_CONTAINS(driver.figure("Flux").toStdString(), "photons/s");
        CHECK_CONTAINS(openTab(driver, "power").shownText().toStdString(), "takes most");
        CHECK_CONTAINS(openTab(driver, "losses").shownText().toStdString(), "Window and slit stops most");

        selectRow(driver, 3);
        PlotView& footprint = openTab(driver, "footprint");
        chooseIn(driver, "footprint_quantity", "Angle");
        CHECK_NEAR(footprint.series()[0].y[0], 4, 0.1);
        QVERIFY(drawnShare(footprint.surface()) > 0.002);
    }

    void theFocusFinderGoesToTheFocus() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        selectRow(driver, 3);
        driver.type("element3.image_distance_m", "0.39");
        driver.waitUntilIdle();
        openTab(driver, "caustic");
        pick(driver, "find_focus", "The smallest spot");
        CHECK_NEAR(driver.number("plot.offset_mm"), 10, 0.05);
        pick(driver, "find_focus", "The image plane");
        QCOMPARE(driver.number("plot.offset_mm"), 0.0);
    }

    void draggingAPitchMovesTheFocus() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        selectRow(driver, 3);
        driver.type("element3.pitch_urad", "0");
        auto* grip = driver.find<QWidget>("element3.pitch_urad").findChild<QWidget*>("grip");
        drag(grip, grip->rect().center(), grip->rect().center() + QPoint(40, 0));
        driver.waitUntilIdle();
        const double pitchUrad = driver.number("element3.pitch_urad");
        QCOMPARE_GT(pitchUrad, 0.2);
        const Picture& picture = *driver.find<ImageView>("beam").picture();
        const auto row = (std::ranges::max_element(picture.pixels) - picture.pixels.begin()) / picture.pixels.width();
        CHECK_NEAR(picture.y.coordinate(static_cast<double>(row)), -2 * pitchUrad * 0.4, 0.12);
    }

    void aLostBeamIsExplainedAndComesBack() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        selectRow(driver, 1);
        driver.type("element1.opening_x_um", "9000");
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.error(), "lost at element 1 (Aperture)");
        driver.type("element1.opening_x_um", "0");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
        QVERIFY(driver.find<ImageView>("beam").picture());
    }

    void aScanFollowsItsElement() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        selectRow(driver, 2);
        openTab(driver, "scan");
        chooseIn(driver, "scan_parameter", "Pitch error");
        selectRow(driver, 0);
        pick(driver, "add_element", "Empty");
        QCOMPARE(toString(driver.value("scan.parameter")), "element3.pitch_urad");
        QCOMPARE(driver.find<QComboBox>("scan_parameter").placeholderText(), "element3.pitch_urad");
        press(driver, "move_down");
        press(driver, "move_down");
        QCOMPARE(toString(driver.value("scan.parameter")), "element2.pitch_urad");
        selectRow(driver, 2);
        press(driver, "remove_element");
        driver.click("scan");
        driver.waitUntilIdle();
        CHECK_CONTAINS(driver.error(), "its element was removed");
    }

    void aScanRunsAndStops() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        selectRow(driver, 2);
        openTab(driver, "scan");
        chooseIn(driver, "scan_parameter", "Pitch error");
        QCOMPARE(toString(driver.value("scan.parameter")), "element2.pitch_urad");
        driver.type("scan.points", "5");
        driver.waitUntilIdle();
        driver.click("scan");
        driver.waitUntilIdle();
        auto& plot = driver.find<PlotView>("scan");
        QCOMPARE(plot.series()[1].x, (std::vector<double>{-2, -1, 0, 1, 2}));
        QCOMPARE(curveFaults(plot), "");
        driver.type("scan.points", "100000");
        driver.waitUntilIdle();
        driver.click("scan");
        waitUntil([&] { return plot.series()[0].x.size() > 5; }, "points");
        driver.click("scan");
        driver.waitUntilIdle();
        QVERIFY(plot.series()[0].x.size() < 100'000);
    }

    void shadowsSystemsOpenAndBadFilesLeaveThem() {
        NEEDS_REFERENCE_FILES();
        WindowDriver& driver = *driver_;
        Setup setup;
        for (const char* file : {"kb_pair/systemfile.dat", "fresnel/start.01"}) {
            driver.openFile(casePath(file));
            stopAccumulating(driver);
            setup = openSetup(casePath(file));
            setup.source.rays = std::get<std::int64_t>(driver.value("source.rays"));
            QVERIFY(setup.source.rays >= 1'000'000);
            QCOMPARE(imageFaults(driver, setup), "");
        }
        const Scratch scratch;
        driver.openFile(scratch.write("star.01", readBytes(casePath("fresnel/star.01"), 999)));
        CHECK_CONTAINS(driver.error(), "cut short");
        QCOMPARE(imageFaults(driver, setup), "");
    }

    void aWorkspaceOffersItsBranches() {
        NEEDS_REFERENCE_FILES();
        WindowDriver& driver = *driver_;
        driver.openFile(casePath("tutorial_vls_pgm/workspace.ows"));
        QCOMPARE(toString(driver.value("element3.name")), "Plane Grating");
        QTest::keyClick(&driver.find<QComboBox>("branches"), Qt::Key_Down);
        waitUntil([&] { return toString(driver.value("element3.name")) == "Plane Grating (1)"; }, "the branch");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
    }

    void aWorkspaceWithoutItsFileIsMendedInTheForm() {
        WindowDriver& driver = *driver_;
        const Scratch scratch;
        driver.openFile(scratch.write(
            "w.ows",
            "<scheme version='2.0'><nodes><node id='0' qualified_name='orangecontrib.shadow.GeometricalSource'/>"
            "<node id='1' title='M' qualified_name='orangecontrib.shadow.PlaneMirror'/></nodes><links>"
            "<link source_node_id='0' sink_node_id='1' source_channel='Beam'/></links><node_properties>"
            "<properties node_id='0'>{'number_of_rays': 9, 'single_line_value': 9000}</properties>"
            "<properties node_id='1'>{'incidence_angle_deg': 89.9, 'reflectivity_type': 1, 'file_prerefl': 'rh.dat'}"
            "</properties></node_properties></scheme>"));
        CHECK_CONTAINS(driver.error(), "element 1 (M)");
        CHECK_CONTAINS(driver.error(), "rh.dat");
        selectRow(driver, 1);
        driver.type("element1.coating_material", "Rh");
        driver.waitUntilIdle();
        QCOMPARE(driver.error(), "");
        QVERIFY(driver.find<ImageView>("beam").picture());

        // Undo goes back to a beamline that cannot be traced, and a project may hold one.
        driver.page().history().undo();
        driver.waitUntilIdle();
        QCOMPARE(toString(driver.value("element1.coating_material")), "");
        driver.type("element1.coating_material", "Unobtainium");
        driver.openFile(scratch.write("broken.skybeam", driver.page().projectText(scratch.path())));
        QVERIFY(driver.page().documentTitle().endsWith("broken.skybeam"));
        CHECK_CONTAINS(driver.error(), "Unobtainium");
    }

    void raysAccumulateUntilTheWindowCloses() {
        driver_->openExample("beamline");
        const auto& beam = driver_->find<ImageView>("beam");
        const float peak = std::ranges::max(beam.picture()->pixels);
        waitUntil([&] { return std::ranges::max(beam.picture()->pixels) > 2 * peak; }, "more rays");
        QVERIFY(driver_->close());
        driver_.reset();
    }

    void aGpuShowsTheSame() {
        WindowDriver driver({beamline::workspaceInfo()}, DevicePreference::Cuda);
        Setup setup = openSetup(examplePath("beamline-pinhole"));
        setup.source.gridVx = setup.source.gridVz = 64;
        setup.plot.bins = 16;
        setup.diffraction = {.distanceM = 5, .xPixels = 24, .zPixels = 24};
        const Scratch scratch;
        driver.openFile(scratch.write("p.skybeam", formatProject("beamline", "", sections(setup), scratch.path())));
        for (const char* name : {"beam", "diffraction"}) QCOMPARE(downloadFaults(driver.find<ImageView>(name)), "");
        QCOMPARE(imageFaults(driver, setup), "");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
