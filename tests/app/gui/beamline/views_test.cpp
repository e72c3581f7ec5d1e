// The live views and the scan.
#include "driving.h"

#include "tests/support/interop_checks.h"

using namespace skybeam;
using namespace skybeam::testing;

class ViewsTest : public QObject {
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

SKYBEAM_WINDOW_TEST_MAIN(ViewsTest)
#include "views_test.moc"
