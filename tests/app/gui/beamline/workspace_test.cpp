#include "app/gui/beamline/workspace.h"
#include "compute/beamline/diffraction/diffraction.h"
#include "compute/beamline/trace/trace.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/project.h"
#include "tests/support/testing.h"
#include "tests/support/view_checks.h"
#include "tests/support/window_driver.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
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
           pixelFaults(driver.find<ImageView>("diffraction"), diffract(setup, {}, job).picture->pixels);
}

void selectRow(WindowDriver& driver, int row) {
    auto& list = driver.find<QListWidget>("elements");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

void press(WindowDriver& driver, const char* button) {
    QTest::mouseClick(&driver.find<QToolButton>(button), Qt::LeftButton);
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
        driver.find<QToolButton>("add_element")
            .menu()
            ->actions()[static_cast<int>(beamline::ElementKind::Lens)]
            ->trigger();
        driver.waitUntilIdle();
        QVERIFY(driver.figure("Intensity") != open);
        press(driver, "duplicate_element");
        press(driver, "move_up");
        press(driver, "move_up");
        QCOMPARE(toString(driver.value("element2.name")), "Pinhole");
        QCOMPARE(toString(driver.value("element3.kind")), "lens");
        press(driver, "remove_element");
        driver.find<QListWidget>("elements").item(2)->setCheckState(Qt::Unchecked);
        driver.waitUntilIdle();
        QCOMPARE(driver.figure("Intensity"), open);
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

    void aScanRunsAndStops() {
        WindowDriver& driver = *driver_;
        driver.openExample("beamline");
        driver.type("scan.points", "5");
        driver.waitUntilIdle();
        driver.click("scan");
        driver.waitUntilIdle();
        auto& plot = driver.find<PlotView>("scan");
        QCOMPARE(plot.series()[1].x, (std::vector<double>{-10, -5, 0, 5, 10}));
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

    void raysAccumulateUntilTheWindowCloses() {
        driver_->openExample("beamline");
        selectRow(*driver_, 0);
        driver_->type("source.rays", "1e12");
        const auto& beam = driver_->find<ImageView>("beam");
        const float peak = std::ranges::max(beam.picture()->pixels);
        waitUntil([&] { return std::ranges::max(beam.picture()->pixels) > 2 * peak; }, "more rays");
        QVERIFY(driver_->window().close());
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
        QVERIFY(driver.find<ImageView>("beam").picture()->onDevice);
        QCOMPARE(imageFaults(driver, setup), "");
    }
};

SKYBEAM_WINDOW_TEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
