#include "app/gui/stars/bench_display.h"
#include "app/gui/stars/opening.h"
#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/project.h"
#include "compute/stars/formats/catalogs/read.h"
#include "compute/stars/formats/photograph.h"
#include "compute/stars/methods/imaging/frame_files.h"
#include "compute/stars/methods/loading.h"
#include "tests/harness/harness.h"
#include "tests/support/gestures.h"
#include "tests/support/interop_checks.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

using namespace skybeam;
using namespace skybeam::testing;
using stars::Frame;
using stars::Setup;

namespace {

Setup setupOf(const std::filesystem::path& project) {
    JobContext job;
    Settings settings = readProject(project).settings;
    return stars::loadSetup(settings, job);
}

Frame frameOf(const Setup& setup) {
    JobContext job;
    return stars::renderFrame(setup, {}, job);
}

QPointF pixelOf(const std::string& name, const Frame& frame) {
    const stars::Star* star = frame.setup.catalog->find(name);
    const auto pixel = frame.view.camera.project(frame.view.attitude() * star->at(frame.setup.sky.epochYr)).value();
    return {pixel.x, pixel.y};
}

struct StarsWindow : WindowDriver {
    Scratch scratch;

    explicit StarsWindow(DevicePreference device = DevicePreference::Cpu)
        : WindowDriver({stars::workspaceInfo()}, device) {}

    ImageView& field() { return find<ImageView>("star_field"); }
    QPoint onSurface(QPointF pixel) { return field().pixelToSurface().map(pixel).toPoint(); }
    /// What the command line would make of the project as it stands.
    Frame savedFrame() { return frameOf(setupOf(scratch.write("saved.skybeam", page().projectText(scratch.path())))); }
    std::string faults() {
        waitUntilIdle();
        return error() + pixelFaults(field(), savedFrame().picture->pixels);
    }
};

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", cache_.path().c_str());
        window_ = std::make_unique<StarsWindow>();
    }
    void init() { window_->openExample("stars"); }

    void theExampleShowsInEveryView() {
        const Frame frame = frameOf(setupOf(examplePath("stars")));
        QCOMPARE(pixelFaults(window_->field(), frame.picture->pixels), "");
        QCOMPARE(window_->figure("Simulator"), "Star-centric");
        QCOMPARE(window_->figure("Stars in view"), QLocale().toString(qlonglong{frame.starCount()}));
        QCOMPARE(curveFaults(window_->find<PlotView>("centroid_error")), "");

        const QPointF bellatrix = pixelOf("Bellatrix", frame);
        QTest::mouseClick(window_->field().surface(), Qt::LeftButton, {}, window_->onSurface(bellatrix) + QPoint(2, 1));
        QCOMPARE(window_->figure("Star"), "Bellatrix");
        QCOMPARE(window_->figure("Magnitude"), "1.64");
        Image<float> closeUp(15, 15);
        for (int y = 0; y < 15; ++y)
            for (int x = 0; x < 15; ++x)
                closeUp.at(x, y) =
                    frame.picture->pixels.at(bellatrix.toPoint().x() - 7 + x, bellatrix.toPoint().y() - 7 + y);
        QCOMPARE(pixelFaults(window_->find<ImageView>("star"), closeUp), "");
    }

    void theOtherExamplesShow() {
        for (const auto& example : stars::workspaceInfo().examples) {
            window_->openExample(example.name);
            QCOMPARE(window_->error(), "");
            QVERIFY(window_->field().picture()->pixels == frameOf(setupOf(examplePath(example.name))).picture->pixels);
        }
    }

    void editsReachThePictureAndTheProject() {
        window_->choose("preset.name", "cubesat");
        window_->type("psf.sigma_px", "2");
        window_->type("attitude.roll_deg", "40");
        QCOMPARE(window_->faults(), "");
        QCOMPARE(window_->field().picture()->pixels.width(), 1280);
        QCOMPARE(window_->savedFrame().setup.psf.sigmaPx, 2);
    }

    void theSkyFollowsTheHandAcrossThePole() {
        QTest::keyClicks(&window_->find<QLineEdit>("goToStar"), "kochab");
        QVERIFY(QApplication::activePopupWidget() != nullptr); // The names that match.
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        window_->waitUntilIdle();
        QCOMPARE_LT((pixelOf("Kochab", window_->savedFrame()) - QPointF(449.5, 429.5)).manhattanLength(), 1e-6);
        QCOMPARE(window_->figure("Star"), "Kochab");
        window_->choose("attitude.source", "pointing");
        window_->type("attitude.dec_deg", "86");
        window_->waitUntilIdle();

        const QPoint from = window_->onSurface(pixelOf("Polaris", window_->savedFrame()));
        drag(window_->field().surface(), from, from + QPoint(20, 200));
        QCOMPARE(window_->faults(), "");
        const QPoint after = window_->onSurface(pixelOf("Polaris", window_->savedFrame()));
        QCOMPARE_LE((after - from - QPoint(20, 200)).manhattanLength(), 2);
        QCOMPARE_GT(std::abs(window_->number("attitude.ra_deg") - 82), 120);
    }

    void anUnknownStarChangesNothing() {
        auto& goTo = window_->find<QLineEdit>("goToStar");
        goTo.setText("Betelguese");
        QTest::keyClick(&goTo, Qt::Key_Return);
        CHECK_CONTAINS(window_->error(), "did you mean 'Betelgeuse'");
        QCOMPARE(toString(window_->value("attitude.source")), "pointing");
    }

    void theWheelZoomsAboutThePointer() {
        const QPoint rigel = window_->onSurface(pixelOf("Rigel", window_->savedFrame()));
        turnWheel(window_->field().surface(), rigel, 2);
        QCOMPARE(window_->faults(), "");
        QCOMPARE_LT(window_->number("camera.fov_deg"), 20);
        QCOMPARE_LE((window_->onSurface(pixelOf("Rigel", window_->savedFrame())) - rigel).manhattanLength(), 2);
    }

    void theKeysSteerAndEveryEditIsUndone() {
        ImageView& field = window_->field();
        window_->type("attitude.dec_deg", "0");
        window_->waitUntilIdle();
        pressKeys(field, Qt::Key_Left); // A twentieth of the frame's 27 degrees, to the east.
        const double stepDeg = std::atan(std::tan(13.5 * radPerDeg) / 10) / radPerDeg;
        CHECK_NEAR(window_->number("attitude.ra_deg"), 83 + stepDeg, 0.001);
        const auto goTo = [&] {
            window_->find<QLineEdit>("goToStar").setText("Vega");
            QTest::keyClick(&window_->find<QLineEdit>("goToStar"), Qt::Key_Return);
        };
        QCOMPARE(undoFaults(*window_,
                            {[&] { drag(field.surface(), {100, 100}, {160, 130}); }, goTo,
                             [&] { pressKeys(field, Qt::Key_Plus); }, [&] { window_->choose("preset.name", "ground"); },
                             [&] { dragWithKeys(field, {4, 0}); }}),
                 "");
    }

    void aFaintPatchIsShownWithItsNamesAsTheyAre() {
        const std::string name = markedUpName;
        window_->openFile(window_->scratch.write("cone.csv", "name,ra_deg,dec_deg,mag\n" + name +
                                                                 ",200,40,16\nB,200,40.02,17\nC,200,39.98,18\n"));
        CHECK_NEAR(window_->number("attitude.dec_deg"), 40, 1e-6);
        CHECK_NEAR(window_->number("camera.fov_deg"), 1.2 * 0.04, 1e-5);
        QCOMPARE(window_->figure("Stars in view"), "3");
        QCOMPARE(window_->figure("Star"), markedUpName);
        QCOMPARE_GT(QLocale().toDouble(window_->figure("SNR")), 50);
        QCOMPARE(markupFaults(window_->page()), "");
    }

    void overlaysComeAndGo() {
        for (const char* name : {"showGrid", "showNames", "showTruth"}) {
            const QImage before = onScreen(window_->field().surface());
            window_->find<QAction>(name).toggle();
            QVERIFY(onScreen(window_->field().surface()) != before);
            window_->find<QAction>(name).toggle();
            QVERIFY(onScreen(window_->field().surface()) == before);
        }
    }

    void realCataloguesOpenWithTheirStarsInView() {
        NEEDS_REFERENCE_FILES();
        window_->openFile(referencePath("stars/data/BSC5.bin"));
        QCOMPARE(window_->faults(), "");
        QCOMPARE(window_->number("attitude.ra_deg"), 83);
        QCOMPARE(window_->savedFrame().setup.catalog->stars().size(), 9096U);
        window_->openFile(referencePath("stars/data/gaia_cone.fits"));
        QCOMPARE(window_->figure("Stars in view"), "300");
        window_->openFile(referencePath("stars/cases/slew_v2.aem"));
        CHECK_NEAR(stars::pointingOf(window_->savedFrame().view.startAttitude).rollDeg, 30, 1e-6);
        CHECK_NEAR(window_->number("sky.epoch_yr"), 2026, 0.01);
    }

    void aPhotographBlinks() {
        NEEDS_REFERENCE_FILES();
        window_->openFile(referencePath("stars/data/sky_alt60_azi-135.png"));
        ImageView& field = window_->field();
        QCOMPARE(field.picture()->pixels.height(), 768);
        QCOMPARE_LT((pixelOf("HR 5947", window_->savedFrame()) - QPointF(489.92, 584.99)).manhattanLength(), 0.5);
        waitUntil([&] { return field.rendering().picture != field.picture(); }, "the photograph");
        const Image<float>& shown = field.rendering().picture->pixels;
        QCOMPARE_GT(shown.at(490, 585), field.rendering().scale.limits.high); // Epsilon Coronae Borealis.
        waitUntil([&] { return field.rendering().picture == field.picture(); }, "the frame");
    }

    void aMirroredPhotographIsSolvedCalibratedAndQualified() {
        const Frame lyra = frameOf({.attitude = {.pointing = {282, 36, 50}},
                                    .camera = {.widthPx = 400, .fovDeg = 15},
                                    .catalog = stars::builtInCatalog()});
        Image<float> picture = lyra.picture->pixels.host();
        stars::mirror(picture);
        writeFitsImage(window_->scratch / "lyra.fits", picture);
        window_->openFile(window_->scratch / "lyra.fits");
        window_->waitUntilIdle();
        QCOMPARE(window_->error(), ""); // The view blinks, so its pixels are either picture's.
        CHECK_NEAR(window_->number("attitude.roll_deg"), 50, 0.01);
        QCOMPARE_LT((pixelOf("Vega", window_->savedFrame()) - pixelOf("Vega", lyra)).manhattanLength(), 0.1);
        QVERIFY(*window_->savedFrame().setup.photograph == lyra.picture->pixels.host());

        auto& tabs = window_->find<QTabWidget>("jobTabs");
        const auto goTo = [&](int tab) {
            QTest::mouseClick(tabs.tabBar(), Qt::LeftButton, {}, tabs.tabBar()->tabRect(tab).center());
            window_->waitUntilIdle();
        };
        goTo(1);
        waitUntil([&] { return !window_->figure("Matched").isEmpty(); }, "the solution");
        QCOMPARE_GT(window_->figure("Matched").toInt(), 80);
        goTo(2);
        window_->click("calibrate");
        window_->waitUntilIdle();
        window_->click("calibrateAdopt");
        window_->waitUntilIdle();
        CHECK_NEAR(window_->number("camera.focal_length_px"), 200 / std::tan(7.5 * radPerDeg), 0.5);
        goTo(3);
        window_->type("qualification.attitudes", "8");
        window_->type("qualification.points", "2");
        window_->waitUntilIdle();
        window_->click("qualify");
        window_->waitUntilIdle();
        QCOMPARE(window_->find<PlotView>("qualify_solved_by_rate").series().at(0).y.at(0), 100);
        goTo(0);
    }

    void aSolvedPhotographAimsTheCamera() {
        // North up and east left with the bottom row first, and the reference pixel 10 rows below the middle.
        Image<float> photograph(101, 81);
        photograph.at(3, 0) = 1;
        writeFitsImage(window_->scratch / "solved.fits", photograph,
                       {{"CTYPE1", std::string("RA---TAN")},
                        {"CTYPE2", std::string("DEC--TAN")},
                        {"CRVAL1", 280.0},
                        {"CRVAL2", 38.0},
                        {"CRPIX1", 51.0},
                        {"CRPIX2", 31.0},
                        {"CDELT1", -0.01},
                        {"CDELT2", 0.01}});
        window_->openFile(window_->scratch / "solved.fits");
        CHECK_NEAR(window_->number("attitude.ra_deg"), 280, 1e-9);
        CHECK_NEAR(window_->number("attitude.dec_deg"), 38.1, 1e-5); // A thousandth of a pixel.
        CHECK_NEAR(std::remainder(window_->number("attitude.roll_deg"), 360), 0, 1e-6);
        CHECK_NEAR(window_->number("camera.fov_deg"), 1.01, 1e-4);
        QCOMPARE(window_->savedFrame().setup.photograph->at(3, 80), 1);

        const Setup turned{
            .attitude = {.pointing = {10, -70, 125}}, .camera = {.widthPx = 90}, .catalog = stars::builtInCatalog()};
        stars::writeFrame(window_->scratch / "own.fits", frameOf(turned));
        window_->openFile(window_->scratch / "own.fits");
        CHECK_NEAR(window_->number("attitude.roll_deg"), 125, 1e-9);
        CHECK_NEAR(window_->number("camera.fov_deg"), 12, 1e-9);
    }

    void aBadFileLeavesTheWorkAlone() {
        window_->type("attitude.ra_deg", "100");
        window_->waitUntilIdle();
        const PicturePtr before = window_->field().picture();
        for (const auto& [text, part] : {std::pair{"ra,dec,mag\n50,1,2\n6", "bad:3"},
                                         {"x,y,mag\n1,2,3\n", "none of them gives ra, dec"},
                                         {"Dear reader\n", "nothing that Skybeam opens"},
                                         {"", "empty"}}) {
            window_->openFile(window_->scratch.write("bad", text));
            CHECK_CONTAINS(window_->error(), part);
            QCOMPARE(window_->field().picture(), before);
            QCOMPARE(window_->number("attitude.ra_deg"), 100);
        }
    }

    void aSequencePlaysAndStops() {
        window_->type("motion.rate_y_deg_s", "1");
        window_->type("sequence.frames", "100000");
        window_->click("sequence");
        waitUntil([&] { return std::get<std::int64_t>(window_->value("sequence.frame")) >= 3; }, "three frames");
        QVERIFY(!window_->figure("Frame rate").isEmpty());
        window_->click("sequence");
        QCOMPARE(window_->faults(), "");
    }

    void framesAndSequencesAreSaved() {
        const Scratch& scratch = window_->scratch;
        window_->type("sequence.frames", "2");
        window_->waitUntilIdle();
        const PicturePtr first = window_->field().picture();
        window_->triggerWithFile("saveFrame", scratch / "a.tiff");
        window_->triggerWithFile("saveTruth", scratch / "a.csv");
        window_->triggerWithFile("saveSequence", scratch.path());
        waitUntil(
            [&] {
                return exists(scratch / "attitudes.csv") && exists(scratch / "a.csv") && exists(scratch / "a.tiff");
            },
            "the files");
        QVERIFY(stars::readPhotograph(scratch / "a.tiff") == first->pixels.host());
        QCOMPARE(readText(scratch / "a.csv"), readText(scratch / "frame_000000.truth.csv"));
    }

    void savingASequenceCanBeStopped() {
        const Scratch folder;
        window_->type("camera.width_px", "64");
        window_->type("camera.height_px", "64");
        window_->type("sequence.frames", "5000");
        window_->waitUntilIdle();
        QTimer hand; // The driver waits for the job.
        connect(&hand, &QTimer::timeout, [&] {
            if (window_->find<QPushButton>("sequence").text() == "Stop" && exists(folder / "frame_000001.fits")) {
                hand.stop();
                window_->click("sequence");
            }
        });
        hand.start(10);
        window_->triggerWithFile("saveSequence", folder.path());
        QVERIFY(!hand.isActive());
        auto* names = window_->field().findChild<QAction*>("showNames"); // They would cover much of so small a frame.
        names->trigger();
        QCOMPARE(window_->faults(), "");
        names->trigger();
        QVERIFY(!exists(folder / "attitudes.csv"));
    }

    void theBenchDisplayIsExactToThePixel() {
        window_->type("camera.width_px", "1024");
        window_->type("camera.height_px", "500");
        window_->waitUntilIdle();
        QMenu* monitors = window_->find<QToolButton>("fullScreen").menu();
        emit monitors->aboutToShow();
        monitors->actions().constFirst()->trigger();
        auto& display = window_->find<stars::BenchDisplay>();
        QVERIFY(QTest::qWaitForWindowExposed(&display));
        const QImage screen = onScreen(&display);
        QCOMPARE(screen.size(), display.screen()->size());
        const Image<float>& pixels = window_->field().picture()->pixels;
        const QPoint corner((screen.width() - 1024) / 2, (screen.height() - 500) / 2);
        for (int y = 0; y < 500; ++y)
            for (int x = 0; x < 1024; ++x)
                CHECK_NEAR(qGray(screen.pixel(corner + QPoint(x, y))), pixels.at(x, y) * 255 / 4095, 0.501);
        QTest::keyClick(&display, Qt::Key_Escape);
        QVERIFY(!display.isVisible());
    }

    void theSimulatorsAreTimedAndTheWindowClosesMeanwhile() {
        window_->trigger("job.benchmark");
        auto& plot = window_->find<PlotView>("time_by_stars");
        waitUntil([&] { return !plot.series().empty() && plot.series()[0].x.size() >= 6; }, "six timings");
        QVERIFY(plot.isVisible());
        QCOMPARE(plot.series()[2].x[5], 1024);
        QVERIFY(window_->close());
        window_ = std::make_unique<StarsWindow>(DevicePreference::Cuda);
    }

    void aFrameFromTheGpuShows() {
        // They would cover a tenth of so small a frame's stars.
        for (const char* overlay : {"showGrid", "showNames"}) window_->trigger(overlay);
        window_->type("camera.width_px", "200");
        window_->type("camera.height_px", "160");
        window_->waitUntilIdle();
        QCOMPARE(downloadFaults(window_->field()), "");
        QCOMPARE(window_->faults(), "");
        window_.reset();
        QCOMPARE(harness::takeViolations(), std::vector<std::string>());
    }

private:
    Scratch cache_;
    std::unique_ptr<StarsWindow> window_;
};

SKYBEAM_WINDOW_TEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
