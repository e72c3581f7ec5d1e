#include "app/gui/radio/radio_workspace.h"

#include "app/gui/radio/map_marks.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/project.h"
#include "compute/measure/ds9.h"
#include "compute/measure/readings.h"
#include "compute/radio/kernels/projection.h"
#include "compute/radio/methods/fitting/model_fit.h"
#include "compute/radio/methods/loading.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "tests/harness/harness.h"
#include "tests/support/gestures.h"
#include "tests/support/interop_checks.h"
#include "viewers/measuring/measuring_layer.h"

#include <QPushButton>
#include <QSlider>
#include <QTabWidget>
#include <QTableWidget>
#include <QToolButton>
#include <nlohmann/json.hpp>

using namespace skybeam;
using namespace skybeam::radio;
using namespace skybeam::testing;

namespace {

struct RadioWindow : WindowDriver {
    Scratch scratch;

    explicit RadioWindow(DevicePreference device = DevicePreference::Cpu) : WindowDriver({workspaceInfo()}, device) {}

    /// Brings a view's tab to the front.
    template <class T = ImageView>
    T& view(const QString& name) {
        T& found = find<T>(name);
        for (QTabWidget* tabs : page().findChildren<QTabWidget*>())
            for (QWidget* tab = &found; tab; tab = tab->parentWidget())
                if (tabs->indexOf(tab) >= 0) tabs->setCurrentWidget(tab);
        QApplication::processEvents();
        return found;
    }

    /// What the command line would make of the project as it would be saved now.
    ImagingResult expected() {
        Project project = readProject(scratch.write("now.skybeam", page().projectText(scratch.path())));
        JobContext job;
        return makeImages(loadSetup(project.settings, job), {}, job, [](const ImagingResult&) {});
    }

    std::string faults(const QString& name, const PicturePtr& picture) {
        return pixelFaults(view(name), picture->pixels);
    }

    /// Waits for the plot, which follows the other jobs unasked.
    void waitForPlot(const std::function<bool()>& isThere) {
        waitUntil(isThere, "the plot");
        waitUntilIdle();
    }

    SourceModel model() { return sourceModelOf({.model = {.components = toString(value("model.components"))}}); }

    /// Two points seen by a small array, without CLEAN.
    void openSmallProject() {
        openFile(scratch.write("small.skybeam",
                               "format = 1\nworkspace = \"radio\"\n[array]\nantennas = 9\n[observing]\n"
                               "times = 40\n[sky]\nmodel = \"double\"\nextent_arcsec = 32.0\n[imaging]\n"
                               "size_px = 64\ncell_arcsec = 0.5\n"));
    }
};

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QCOMPARE(harness::takeViolations(), std::vector<std::string>()); }

    void theExampleShowsEveryView() {
        RadioWindow window;
        window.openExample("radio");
        QCOMPARE(window.figure("Visibilities"), QLocale().toString(351 * 120));
        const ImagingResult result = window.expected();
        QCOMPARE(window.faults("uv_grid", result.uv.amplitude), "");
        QCOMPARE(window.faults("uv_weights", result.uv.weight), "");
        QCOMPARE(window.faults("dirty", result.dirty.picture), "");
        QCOMPARE(window.faults("beam", result.dirtyBeam.picture), "");
        QCOMPARE(window.faults("restored", result.restored.picture), "");
        const double peakJy = QLocale().toDouble(window.figure("Peak").section(' ', 0, 0));
        CHECK_NEAR(peakJy / std::ranges::max(*result.restored.pixels), 1, 1e-3);
        QVERIFY(drawnShare(window.view("residual").surface()) > 0.3);
        QVERIFY(drawnShare(window.view("model").surface()) > 0.005);
        QCOMPARE(curveFaults(window.view<PlotView>("amplitudes")), "");
        QCOMPARE(curveFaults(window.view<PlotView>("array")), "");
    }

    void m87OpensAndBadFilesLeaveItAlone() {
        NEEDS_REFERENCE_FILES();
        RadioWindow window;
        const std::filesystem::path file = referencePath("radio/data/uvfits/vlba_m87_8ghz.uvfits");
        window.openFile(file);
        QCOMPARE(window.number("imaging.cell_arcsec"), 0.00017);
        window.type("imaging.size_px", "256");
        window.type("imaging.cell_arcsec", "0.0002");
        window.waitUntilIdle();
        QCOMPARE(window.figure("Peak"), "1.527 Jy/beam");

        window.openFile(window.scratch.write("cut.uvfits", readBytes(file, 100'000)));
        CHECK_CONTAINS(window.error(), "cut short");
        QCOMPARE(window.faults("dirty", window.expected().dirty.picture), "");

        window.choose("input.stokes", "i"); // Reading the file again keeps the image's size and cell.
        window.waitUntilIdle();
        window.triggerWithFile("save_dirty", window.scratch / "m87.fits");
        waitUntil([&] { return std::filesystem::exists(window.scratch / "m87.fits"); }, "the saved image");
        const Image<double> saved = FitsReader(window.scratch / "m87.fits").image();
        const nlohmann::json known = readJson(referencePath("radio/cases/vlba_m87_8ghz.json"));
        for (const auto& pixel : known["pixels_x_y_value"])
            CHECK_NEAR(saved.at(pixel[0], pixel[1]), pixel[2].get<double>(), 1.5e-4);
    }

    void handsOnTheViewsEditTheProject() {
        RadioWindow window;
        window.openSmallProject();
        QTest::keyClick(&window.find<QSlider>("robustness"), Qt::Key_Home);
        QCOMPARE(window.number("imaging.robust"), -2);

        auto& array = window.view<PlotView>("array");
        const Antenna last = makeLayout({.antennas = 9}, nullptr).antennas.back();
        drag(array.surface(), array.toSurface({last.eastM, last.northM}).toPoint(),
             array.toSurface({-1000, 1000}).toPoint());
        const auto move = parseGroups(toString(window.value("array.moves")), 3, "").at(0);
        QCOMPARE(move[0], 9);
        CHECK_NEAR(move[1], -1000, 40);
        CHECK_NEAR(move[2], 1000, 40);
        window.waitUntilIdle();
        QCOMPARE(window.faults("beam", window.expected().dirtyBeam.picture), "");

        // A box round the brighter point, which has two thirds of the 10 Jy.
        QTest::mouseClick(&window.find<QPushButton>("draw_boxes"), Qt::LeftButton);
        ImageView& dirty = window.view("dirty");
        drag(dirty.surface(), dirty.pixelToSurface().map(QPointF(7.6, 31.6)).toPoint(),
             dirty.pixelToSurface().map(QPointF(24.4, 48.4)).toPoint());
        window.waitUntilIdle();
        QCOMPARE(toString(window.value("clean.boxes")), "8 32 24 48");
        const ImagingResult boxed = window.expected();
        QCOMPARE(boxed.model.pixels->at(48, 24), 0.0);
        QCOMPARE(window.faults("restored", boxed.restored.picture), "");
        window.type("imaging.size_px", "96");
        window.waitUntilIdle();
        QCOMPARE(toString(window.value("clean.boxes")), "24 48 40 64");

        auto& amplitudes = window.view<PlotView>("amplitudes");
        drag(amplitudes.surface(), amplitudes.toSurface({5, 9}).toPoint(), amplitudes.toSurface({30, 4}).toPoint(),
             Qt::ShiftModifier);
        window.waitUntilIdle();
        const auto box = parseGroups(toString(window.value("flags.flag_amplitudes")), 4, "").at(0);
        CHECK_NEAR(box[1], 30'000, 600);
        QVERIFY(window.expected().usableVisibilities < 36 * 40);
        QCOMPARE(window.figure("Visibilities"), QLocale().toString(qlonglong{window.expected().usableVisibilities}));

        QTest::mouseClick(&window.find<QPushButton>("propose"), Qt::LeftButton);
        waitUntil([&] { return window.number("imaging.cell_arcsec") != 0.5; }, "the proposal");
    }

    void everyKindOfEditIsUndoneInPlace() {
        RadioWindow window;
        window.openSmallProject();
        int cleared = 0;
        ImageView& dirty = window.view("dirty");
        connect(&dirty, &ImageView::scaleChanged, this, [&] { cleared += !dirty.picture(); });
        const auto moveAntenna = [&] {
            auto& array = window.view<PlotView>("array");
            const Antenna last = makeLayout({.antennas = 9}, nullptr).antennas.back();
            drag(array.surface(), array.toSurface({last.eastM, last.northM}).toPoint(),
                 array.toSurface({-1000, 1000}).toPoint());
        };
        const auto propose = [&] {
            window.click("propose");
            waitUntil([&] { return window.number("imaging.cell_arcsec") != 0.5; }, "the proposal");
        };
        const auto flag = [&] { dragWithKeys(window.view<PlotView>("amplitudes"), {-12, -5}, Qt::ShiftModifier); };
        window.click("draw_boxes");
        QCOMPARE(undoFaults(window,
                            {[&] { QTest::keyClick(&window.find<QSlider>("robustness"), Qt::Key_Home); },
                             [&] { QTest::keyClick(&window.find<QSlider>("elapsed"), Qt::Key_PageDown); }, moveAntenna,
                             flag, [&] { dragWithKeys(dirty, {3, 3}); }, [&] { window.click("clear_boxes"); },
                             [&] { window.choose("clean.clean", "none"); }, propose}),
                 "");
        QCOMPARE(cleared, 0);
        disconnect(&dirty, nullptr, this, nullptr);
    }

    void aDroppedSkyKeepsTheArray() {
        RadioWindow window;
        window.openSmallProject();
        drop(window.window(), {window.scratch.write("sky.csv", "east_arcsec,north_arcsec,flux_jy\n0,0,0.004\n")});
        window.waitUntilIdle();
        QCOMPARE(window.figure("Visibilities"), QLocale().toString(36 * 40));
        QCOMPARE(window.figure("Peak"), "4 mJy/beam");
    }

    void neighbouringDishesDoNotSwampTheFirstImage() {
        NEEDS_REFERENCE_FILES();
        RadioWindow window;
        window.openFile(referencePath("radio/data/uvfits/eht_m87_2017_101_lo.uvfits"));
        QCOMPARE(toString(window.value("imaging.weighting")), "uniform");
        QCOMPARE(window.view("dirty").picture()->pixels.width(), 128);
    }

    void withoutWTheEdgeBlursAndTheEarthTurnsAgain() {
        RadioWindow window;
        // Points of 2 and 1 Jy, 3 degrees from the centre, under a tilted array.
        window.openFile(window.scratch.write(
            "wide.skybeam",
            "format = 1\nworkspace = \"radio\"\n[array]\ndesign = \"ring\"\nantennas = 12\nradius_m = 350.0\n"
            "[observing]\ndec_deg = -10.0\ntimes = 20\nfrequency_mhz = 150.0\n[sky]\nmodel = \"double\"\n"
            "extent_arcsec = 51200.0\nflux_jy = 3.0\n[imaging]\nsize_px = 256\ncell_arcsec = 200.0\n"));
        const auto brighterPoint = [&] { return window.view("dirty").picture()->pixels.at(128 - 64, 128 + 32); };
        CHECK_NEAR(brighterPoint(), 2, 0.1);
        window.toggle("imaging.w_correction");
        window.waitUntilIdle();
        QVERIFY(brighterPoint() < 1);

        QTest::keyClick(&window.find<QSlider>("elapsed"), Qt::Key_Home);
        window.waitUntilIdle();
        QCOMPARE(window.figure("Visibilities"), "66");
        QTest::mouseClick(&window.find<QPushButton>("replay"), Qt::LeftButton);
        window.waitUntilIdle();
        QCOMPARE(window.figure("Visibilities"), QLocale().toString(66 * 20));
    }

    void theKernelAndTheStudyAreShown() {
        RadioWindow window;
        window.openExample("radio-wide-field");
        const ImagingResult result = window.expected();
        ImageView& kernel = window.view("kernel");
        const PicturePtr widest = kernelPicture(result.imaging, {}, result.largestW);
        waitUntil([&] { return kernel.picture() != nullptr; }, "the kernel");
        QCOMPARE(window.faults("kernel", widest), "");
        QTest::keyClick(&window.find<QSlider>("kernel_w"), Qt::Key_Home);
        waitUntil([&] { return kernel.picture()->x.step < widest->x.step / 2; }, "a narrower kernel");
        auto& anyW = window.find<QLineEdit>("kernel_any_w");
        anyW.selectAll();
        QTest::keyClicks(&anyW, "-400");
        QTest::keyClick(&anyW, Qt::Key_Return);
        const double typedStep = kernelPicture(result.imaging, {}, 400)->x.step;
        waitUntil([&] { return kernel.picture()->x.step == typedStep; }, "the typed kernel");

        window.openSmallProject();
        window.type("study.texture_sizes", "32");
        window.type("study.plane_counts", "4");
        window.waitUntilIdle();
        window.trigger("job.study");
        window.waitUntilIdle();
        auto& study = window.find<StudyView>();
        QVERIFY(study.isVisible());
        QVERIFY(drawnShare(study.surface()) > 0.01);
        const QTableWidget& trials = *window.view<TrialsView>("trials").findChild<QTableWidget*>();
        QCOMPARE(trials.rowCount(), 8);
        QCOMPARE(trials.item(2, 0)->text(), "Full");
        QCOMPARE(trials.item(2, 6)->data(Qt::UserRole).toDouble(), 32 * 32 * 4 * 8e-6);

        window.type("input.memory_gb", "0.0001");
        window.waitUntilIdle();
        QCOMPARE(window.figure("Visibilities"), QLocale().toString(36 * 40));
        QVERIFY(window.expected().chunks > 1);
    }

    void aLongJobStopsAndTheWindowClosesOnAnother() {
        RadioWindow window;
        window.openSmallProject();
        window.type("observing.times", "20000");
        window.type("imaging.size_px", "1024");
        window.choose("gridder.gridder", "exact"); // Minutes of work.
        auto& button = window.find<QPushButton>("image");
        waitUntil([&] { return button.text() != "CLEAN"; }, "the Stop button");
        window.click("image");
        window.waitUntilIdle();
        QCOMPARE(button.text(), "CLEAN");
        window.click("image");
        QCOMPARE(toString(window.value("clean.clean")), "cotton_schwab");
        QVERIFY(window.close());
    }

    void cudaDrawsTheSameViews() {
        RadioWindow window(DevicePreference::Cuda);
        window.openSmallProject();
        for (const char* name : {"uv_grid", "dirty", "beam"}) QCOMPARE(downloadFaults(window.view(name)), "");
        const ImagingResult result = window.expected();
        QCOMPARE(window.faults("uv_grid", result.uv.amplitude), "");
        QCOMPARE(window.faults("dirty", result.dirty.picture), "");
    }

    void componentsAreClickedDraggedFittedAndUndone() {
        RadioWindow window;
        window.openSmallProject();
        ImageView& residual = window.view("plot_residual");
        window.waitForPlot([&] { return residual.hasContent(); });
        const auto at = [&](double x, double y) { return residual.pixelToSurface().map(QPointF(x, y)).toPoint(); };
        QTest::mouseClick(residual.surface(), Qt::LeftButton, {}, at(16, 40));
        window.waitForPlot([&] { return window.find<PlotView>("plot_data").series().size() == 2; });
        CHECK_NEAR(window.model().at(0).eastRad / radPerArcsec, 8, 0.1);
        CHECK_NEAR(window.model().at(0).northRad / radPerArcsec, 4, 0.1);

        // The second component starts in the wrong place, and is dragged on to the fainter point.
        QTest::mouseClick(residual.surface(), Qt::LeftButton, {}, at(40, 10));
        const std::string beforeDrag = toString(window.value("model.components"));
        QTest::mousePress(residual.surface(), Qt::LeftButton, {}, at(40, 10));
        for (const QPoint place : {at(44, 16), at(48, 24)}) {
            const PicturePtr before = residual.picture();
            QTest::mouseMove(residual.surface(), place);
            window.waitForPlot([&] { return residual.picture() != before; });
        }
        QTest::mouseRelease(residual.surface(), Qt::LeftButton, {}, at(48, 24));
        CHECK_NEAR(window.model().at(1).eastRad / radPerArcsec, -8, 0.1);
        pressKeys(residual, Qt::CTRL | Qt::Key_Z);
        window.waitUntilIdle();
        QCOMPARE(toString(window.value("model.components")), beforeDrag);
        pressKeys(residual, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        window.waitUntilIdle();

        const Component round = window.model().at(0);
        drag(residual.surface(), at(16, 40 + round.majorRad / radPerArcsec), at(12, 40));
        CHECK_NEAR(window.model().at(0).majorRad / radPerArcsec, 4, 0.2);
        CHECK_NEAR(window.model().at(0).angleRad / radPerDeg, 90, 4);
        window.waitUntilIdle();

        window.type("model.components", "6v 8944v 63v; 3v 8944v -116v");
        window.view("fit_residual");
        window.waitUntilIdle();
        window.click("fit");
        window.waitUntilIdle();
        CHECK_NEAR(window.model().at(0).fluxJy, 20.0 / 3, 1e-3);
        CHECK_NEAR(window.model().at(1).fluxJy, 10.0 / 3, 1e-3);
        window.view("plot_residual");
        window.waitForPlot([&] { return std::ranges::max(residual.picture()->pixels.host()) < 1e-3; });
        QTest::mouseClick(residual.surface(), Qt::LeftButton, Qt::ShiftModifier, at(16, 40));
        QCOMPARE(window.model().size(), 1U);
    }

    void anyPlotFlags() {
        RadioWindow window;
        window.openSmallProject();
        auto& plot = window.view<PlotView>("plot_data");
        window.choose("plot.against", "time");
        window.choose("plot.show", "closure_phase");
        window.waitForPlot([&] { return plot.hasContent() && plot.series()[0].x.size() == 40; });
        const auto pickTwoHours = [&] {
            drag(plot.surface(), {qRound(plot.toSurface({2.1, 0}).x()), -5},
                 {qRound(plot.toSurface({4.1, 0}).x()), plot.surface()->height() + 5}, Qt::ShiftModifier);
        };
        pickTwoHours();
        window.waitForPlot([&] { return plot.series()[0].x.size() < 40; });
        const auto lost = 40 - std::ssize(plot.series()[0].x);
        CHECK_NEAR(lost, 10, 1);
        QCOMPARE(window.expected().usableVisibilities, 36 * 40 - 3 * lost);

        window.type("plot.antennas", " ");
        window.choose("plot.show", "phase");
        window.waitForPlot([&] { return plot.series()[0].x.size() > 1000; });
        const std::size_t before = plot.series()[0].x.size();
        pickTwoHours();
        window.waitForPlot([&] { return plot.series()[0].x.size() < before; });
        QCOMPARE(std::ssize(plot.series()[0].x), 36 * (40 - lost));
    }

    void oneButtonCalibratesAndDrawsContours() {
        RadioWindow window;
        window.openSmallProject();
        window.type("observing.noise_jy", "0.1");
        window.type("observing.phase_error_deg", "90");
        ImageView& map = window.view("map_restored");
        window.waitUntilIdle();
        window.click("map");
        window.waitUntilIdle();
        CHECK_NEAR(std::ranges::max(map.picture()->pixels.host()), 20.0 / 3, 0.3);
        QCOMPARE(window.find<PlotView>("map_phases").series().size(), 9U);
        const QImage withContours = onScreen(map.surface());
        QTest::mouseClick(&window.find<QToolButton>("map_restored_contours"), Qt::LeftButton);
        QVERIFY(onScreen(map.surface()) != withContours);

        // The map's own beam turns its sum into the sky's flux, also after the project has been opened again.
        const auto flux = [&] {
            const measure::Regions all = measure::parseRegions("image; box(32,33,28,28)", {});
            const JobContext job;
            return measure::Gauge(map.picture()->pixels, map.layer().grid(), all, job)
                .measure(0, false)
                .find("flux")
                ->value;
        };
        CHECK_NEAR(flux(), 20.0 / 3, 0.3); // Self-calibration has put the brighter point in the middle.
        const double before = flux();
        window.triggerWithFile("saveProject", window.scratch / "mapped.skybeam");
        window.openExample("radio");
        window.openFile(window.scratch / "mapped.skybeam");
        QCOMPARE(flux(), before);
    }

    void theSpectrumFollowsThePointer() {
        RadioWindow window;
        window.openFile(referencePath("radio/fitting/cube/line.uvfits"));
        ImageView& moment = window.view("cube_moment0");
        window.type("imaging.size_px", "128");
        window.type("imaging.cell_arcsec", "15");
        window.type("cube.line_free", "1 5; 20 24");
        window.waitUntilIdle();
        window.click("cube");
        window.waitUntilIdle();
        const nlohmann::json known = readJson(referencePath("radio/fitting/cube/expected.json"));
        for (const auto& point : known["points"]) {
            QTest::mouseMove(moment.surface(), moment.pixelToSurface().map(QPointF(point["x"], point["y"])).toPoint());
            const QString place = QString("%1, %2").arg(point["x"].get<int>()).arg(point["y"].get<int>());
            auto& spectrum = window.find<PlotView>("cube_spectrum");
            waitUntil([&] { return spectrum.shownText().endsWith(place); }, "the spectrum");
            for (int i = 0; i < 24; ++i)
                CHECK_NEAR(spectrum.series().at(0).y.at(i), point["true_spectrum"][i].get<double>(), 0.008);
        }
    }

    void aRealArrayBringsItsOwnScale() {
        RadioWindow window;
        window.openSmallProject();
        window.choose("array.design", "vlba");
        window.waitUntilIdle();
        QCOMPARE(window.number("observing.frequency_mhz"), 15'000);
        QVERIFY(window.number("imaging.cell_arcsec") < 2e-4 && window.number("sky.extent_arcsec") < 0.01);
    }

    void claimsOnlyItsOwnFiles() {
        const Scratch scratch;
        const auto claims = [](const std::filesystem::path& path) {
            return workspaceInfo().settingsFor({path}).has_value();
        };
        writeFitsImage(scratch / "picture.fits", Image<float>(2, 2));
        QVERIFY(!claims(scratch / "picture.fits") && !claims(scratch.path()));
        QVERIFY(!claims(scratch.write("stars.csv", "ra,dec,mag\n1,2,3\n")));
        QVERIFY(claims(scratch.write("vis.csv", "1\n1 2 3 4 5 6\n")));
        QVERIFY(claims(scratch.write("array.cfg", "# coordsys=LOC\n0 0 0\n1 1 0\n")));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
