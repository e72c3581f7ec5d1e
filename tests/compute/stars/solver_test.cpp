#include "compute/core/files.h"
#include "compute/stars/formats/camera_file.h"
#include "compute/stars/formats/catalogs/read.h"
#include "compute/stars/formats/photograph.h"
#include "compute/stars/formats/wcs.h"
#include "compute/stars/methods/imaging/frame_files.h"
#include "compute/stars/methods/loading.h"
#include "compute/stars/methods/qualifying/qualification.h"
#include "compute/stars/methods/solving/calibration.h"
#include "compute/stars/methods/solving/solving.h"
#include "star_helpers.h"

#include <sys/stat.h>

using namespace skybeam;
using namespace skybeam::stars;
using namespace skybeam::testing;

namespace {

Setup smallTracker() {
    return {.attitude = {.pointing = {200, 35, 70}},
            .camera = {.widthPx = 512, .heightPx = 400},
            .catalog = builtInCatalog()};
}

/// Without any knowledge of the camera.
Solution solvedBlind(const Image<float>& picture, double epochYr = 2000) {
    return Solver(builtInCatalog(), {picture.width(), picture.height()}, false, {epochYr}).solve(picture);
}

Setup setupOfPhotographs(const std::filesystem::path& path) {
    Settings settings;
    settings.add("input.photograph", path.string());
    JobContext job;
    return loadSetup(settings, job);
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().c_str()); }

    void theIndexIsKeptAndADamagedOneIsBuiltAgain() {
        const Scratch folder;
        const auto patterns = [](const KeptFiles& files, double epochYr = 2000) {
            return StarIndex(builtInCatalog(), epochYr, files).tier(0, {}).bytes();
        };
        const auto inodeOf = [](const std::filesystem::path& path) {
            struct stat status{};
            stat(path.c_str(), &status);
            return status.st_ino;
        };
        const KeptFiles files(folder.path());
        const std::string fresh = patterns(files);
        const std::filesystem::path path = std::filesystem::directory_iterator(folder.path())->path();
        const auto inode = inodeOf(path);
        QVERIFY(patterns(files) == fresh);
        QCOMPARE(inodeOf(path), inode);

        const std::string whole = readBytes(path);
        std::string flipped = whole;
        flipped[whole.size() / 2] ^= 1;
        for (const std::string& damaged : {flipped, whole.substr(0, 9)}) {
            writeFile(path, damaged);
            QVERIFY(patterns(files) == fresh);
            QVERIFY(readBytes(path) == whole);
        }
        QVERIFY(patterns(KeptFiles(path / "no folder")) == fresh);

        // Other stars have other patterns, which push the first out of a small folder.
        QVERIFY(patterns(KeptFiles(folder.path(), whole.size() * 3 / 2), 3000) != fresh);
        QVERIFY(!std::filesystem::exists(path) && !std::filesystem::is_empty(folder.path()));
    }

    void theKeptCatalogueIsTheUnpackedOne() {
        const Scratch folder;
        const KeptFiles files(folder.path());
        const CatalogPtr fresh = builtInCatalog(files);
        QVERIFY(!std::filesystem::is_empty(folder.path()));
        const CatalogPtr kept = builtInCatalog(files);
        QVERIFY(kept->bytes() == fresh->bytes());
        const Star& vega = kept->named("Vega");
        QCOMPARE(kept->facts(vega).hr, 7001);
        QCOMPARE(kept->summary().completeToMag, 10.0);
        const auto index = &vega - kept->stars().data();
        QVERIFY(std::ranges::any_of(kept->near(direction({279.2347, 38.7837}), 1e-3, 2000),
                                    [&](const StarRange& range) { return range.first <= index && index < range.end; }));
    }

    void noiseThatNeighboursShareGivesNoStars() {
        Setup setup = smallTracker();
        setup.sky.faintestMag = -20;
        setup.sky.falseStars = 4;
        setup.sensor.hotPixels = 0;
        const Image<float> raw = frameOf(setup).picture->pixels.host();
        Image<float> picture(500, 390); // As a colour camera interpolates.
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                picture.at(x, y) = raw.at(x, y) + raw.at(x + 1, y) + raw.at(x, y + 1) + raw.at(x + 1, y + 1);
        CHECK_NEAR(1.0 * std::ssize(detectStars(picture, {}).stars), 4, 1);
    }

    void photographsSolveToHalfAPixel() {
        NEEDS_REFERENCE_FILES();
        const Json expected = readJson(referencePath("stars/data/expected.json"))["photographs"];
        for (const auto& [name, right] : expected.items()) {
            const Setup setup = setupOfPhotographs(referencePath("stars/data/" + name));
            const Solver solver = solverForPhotographs(setup);
            const AttitudeFit fit = solver.solve(*setup.photograph).fit.value();
            CHECK_NEAR(arcsecBetween(fit.plate.attitude.z, direction(positionOf(right))), 0, 10);
            CHECK_NEAR(pointingOf(fit.plate.attitude).rollDeg, right["roll_deg"], 0.02);
            CHECK_NEAR(Camera(solver.cameraOf(fit, false)).fovDeg(), right["fov_x_deg"], 0.005);
            QCOMPARE_LT(fit.rmsPx, 0.5);

            // The preset is to see about as many stars as the real camera does.
            Setup ground{.catalog = builtInCatalog()};
            applyPreset(ground, Preset::Ground);
            if (right["median_dn"] > 6000)
                ground.sky.backgroundMagPerArcsec2 -= 2.5 * std::log10(6416 / 2464.0); // Twilight.
            pointAt(ground, fit.plate.attitude);
            const auto count = [](const Image<float>& picture) {
                return 1.0 * std::ssize(detectStars(picture, {5, 10000}).stars);
            };
            CHECK_NEAR(count(frameOf(ground).picture->pixels.host()) / count(*setup.photograph), 1, 0.25);
        }
    }

    void anyFieldSolvesBlindAndMirrored() {
        for (const double fovDeg : {5, 17, 40}) {
            Setup setup = smallTracker();
            setup.camera.fovDeg = fovDeg;
            setup.camera.distortion.k1 = fovDeg == 40 ? -0.1 : 0;
            setup.sky.falseStars = 5;
            setup.sensor.hotPixels = 200;
            const Frame frame = frameOf(setup);
            Image<float> picture = frame.picture->pixels.host();
            for (const bool isMirrored : {false, true}) {
                const AttitudeFit fit = solvedBlind(picture).fit.value();
                QCOMPARE(fit.plate.isMirrored, isMirrored);
                CHECK_NEAR(turnArcsec(fit.plate.attitude, frame.view.attitude()), 0, 15);
                CHECK_NEAR(fit.plate.focalLengthPx / frame.view.camera.focalLengthPx(), 1, 5e-4);
                CHECK_NEAR(fit.k1, setup.camera.distortion.k1, 0.003);
                mirror(picture);
            }
        }
    }

    void everyPresetSolvesWithErrorsAsStated() {
        for (const Preset preset : {Preset::None, Preset::Tracker, Preset::CubeSat, Preset::Ground}) {
            Setup setup{.catalog = builtInCatalog()};
            applyPreset(setup, preset);
            setup.sky.falseStars = 5;
            const Score score = scoreOf(solveRandomFrames(setup, 20, {}));
            QCOMPARE(score.solved, 20);
            CHECK_NEAR(score.errorOverStated, 1, 0.35); // Sixty draws give it to a tenth.
        }
    }

    void noiseAndFalseStarsNeverSolve() {
        Setup setup = smallTracker();
        setup.sky.faintestMag = -20;
        setup.sky.falseStars = 40;
        for (int frame = 0; frame < 3; ++frame) {
            setup.sequence.frame = frame;
            QVERIFY(!solvedBlind(frameOf(setup).picture->pixels.host()).fit);
        }
    }

    void aFailureSaysWhy() {
        const auto why = [](const Setup& setup, double statedFovDeg = 12) {
            const Solver solver(builtInCatalog(), {.widthPx = 512, .heightPx = 400, .fovDeg = statedFovDeg}, true, {});
            const Solution solution = solver.solve(frameOf(setup).picture->pixels.host());
            return solution.fit ? "" : solver.whyUnsolved(solution).english();
        };
        Setup dark = smallTracker(), glaring = dark;
        CHECK_CONTAINS(why(dark, 20), "match at a field of view of 12°, and not at 20°");
        dark.exposure.timeS = 1e-5;
        CHECK_CONTAINS(why(dark), "too few stars");
        glaring.sky.strayEPerS = 1e7;
        CHECK_CONTAINS(why(glaring), "100% of the picture is saturated");
    }

    void aTurningRollingShutterIsTracked() {
        Setup setup = smallTracker();
        setup.motion.rateDegPerS = {0.3, 0.5, 0.2};
        setup.exposure.lineTimeS = 2e-4;
        const Solver solver = solverForFrames(setup, viewOf(setup, 0));
        Tracker tracker(solver);
        for (int number = 0; number < 4; ++number) {
            setup.sequence.frame = number;
            const Frame frame = frameOf(setup);
            const Solution solution = tracker.next(frame.picture->pixels.host());
            QCOMPARE(solution.wasTracked, number > 0);
            QVERIFY(solution.fit.value().isSheared);
            CHECK_NEAR(arcsecBetween(solution.fit->plate.attitude.z, frame.view.attitude().z), 0, 5);
        }
    }

    void anOffCentreLensGoesIntoTheWcsAndTheCamera() {
        Setup setup = smallTracker();
        setup.camera = {.widthPx = 512, .heightPx = 400, .fovDeg = 30, .aspect = 1.002, .axisXPx = 15, .axisYPx = -25};
        const Frame frame = frameOf(setup);
        Image<float> picture = frame.picture->pixels.host();
        mirror(picture);
        const Solver solver(builtInCatalog(), {512, 400}, false, {});
        const Solution solution = solver.solve(picture);
        const AttitudeFit& fit = solution.fit.value();
        const Scratch scratch;
        writeFitsImage(scratch / "a.fits", picture, [&] {
            FitsHeader cards = wcsCards(Camera(solver.cameraOf(fit, true)), pointingOf(fit.plate.attitude),
                                        [&](const Pixel& pixel) { return solver.rayOf(fit, pixel); });
            cards.push_back({"ROWORDER", std::string("TOP-DOWN")});
            return cards;
        }());
        const PhotographedView read = viewOfPhotograph(FitsReader(scratch / "a.fits")).value(); // By wcslib.
        for (const auto& [camera, attitude] :
             {closestView(solver, solution), {read.camera, attitudeOf(read.pointing)}}) {
            for (const Pixel& corner : {Pixel{20, 20}, {490, 20}, {490, 380}}) {
                const Vec3 star = transposed(frame.view.attitude()) * frame.view.camera.unproject(corner);
                const Pixel pixel = Camera(camera).project(attitude * star).value();
                CHECK_NEAR(std::hypot(pixel.x - corner.x, pixel.y - corner.y), 0, 0.1);
            }
        }
    }

    void openCvsFilesGiveItsPixels() {
        // The pixels are from projectPoints and fisheye.projectPoints of OpenCV 5.1.
        const Scratch scratch;
        const auto check = [&](const std::string& text, double scale, const std::array<double, 4>& right) {
            CameraParams params;
            readCameraFile(scratch.write("in", text), {}, params);
            for (const char* name : {"a.yml", "a.xml", "a.json"}) {
                const Camera camera(params);
                for (const auto& [seen, at] :
                     {std::pair{Vec3{0.3 * scale, -0.2 * scale, 1}, 0}, {{-0.45 * scale, 0.33 * scale, 1}, 2}}) {
                    const Pixel pixel = camera.project(seen).value();
                    CHECK_NEAR(std::hypot(pixel.x - right[at], pixel.y - right[at + 1]), 0, 1e-9);
                    CHECK_NEAR(arcsecBetween(camera.unproject(pixel), seen), 0, 1e-6);
                    Setup setup = setupWith({rowAt(skyPosition(transposed(attitudeOf(Pointing{})) * seen))});
                    setup.attitude.pointing = {};
                    setup.camera = params;
                    CHECK_NEAR(starsOf(setup).at(0).yPx, right[at + 1], 1e-8);
                }
                params = {};
                readCameraFile(scratch.write(name, formatCameraFile(name, camera)), {}, params);
            }
        };
        const std::string size = "image_width: 1280\nimage_height: 960\n";
        check(
            "%YAML:1.0\n---\n" + size +
                "camera_matrix: !!opencv-matrix\n   rows: 3\n   cols: 3\n   dt: d\n   data: [ 1210.5, 0., 655.25, 0., "
                "1198.75,\n"
                "      470.5, 0., 0., 1. ]\ndist_coeffs: [[-0.28, 0.09, 1.2e-3, -8e-4, -0.01, 0.02, -0.005, 0.001]]\n",
            1, {1004.371021109506, 240.1157605610517, 155.18653295945603, 833.8825737039693});
        const std::string fisheye =
            size + "K: [484.2, 0, 655.25, 0, 479.5, 470.5, 0, 0, 1]\nD: [-0.03, 0.01, -0.004, 0.0005]\n";
        check(fisheye + "distortion_model: equidistant\n", 3,
              {981.8441433036907, 254.88401250981732, 262.1631442612268, 755.9655955657661});
        const std::string matrix = size + "K: [900, 0, 600, 0, 900, 400, 0, 0, 1]\n";
        for (const auto& [text, part] : std::vector<std::pair<std::string, std::string>>{
                 {fisheye, "in:4: four coefficients may be"},
                 {matrix + "D: [0, 0, 0, 0, 0, 0, 0, 0, 0.1, 0, 0, 0]\n", "thin prism"},
                 {matrix + "D: [0, 0", "the YAML is damaged"},
                 {size + "K: [900, 2, 600, 0, 900, 400, 0, 0, 1]\n", "in:3: a skew"}}) {
            CameraParams params;
            CHECK_CONTAINS(refusalOf([&] { readCameraFile(scratch.write("in", text), {}, params); }), part);
        }
    }

    void aCalibrationFindsTheCameraThatMadeItsPictures() {
        Setup setup = smallTracker();
        setup.attitude.source = AttitudeSource::Random;
        setup.camera = {.widthPx = 512,
                        .heightPx = 400,
                        .fovDeg = 25,
                        .distortion = {-0.15, 0, 0.002, -0.001},
                        .vignetting = 0.3,
                        .aspect = 1.002,
                        .axisXPx = 9,
                        .axisYPx = -6};
        setup.psf.sigmaPx = 0.8;
        setup.exposure.timeS = 0.05;
        setup.sky.backgroundMagPerArcsec2 = 18;
        const Scratch folder;
        for (setup.sequence.frame = 0; setup.sequence.frame < 4; ++setup.sequence.frame)
            writeFrame(folder / (std::to_string(setup.sequence.frame) + ".png"), frameOf(setup));
        const Calibration found = calibrate(setupOfPhotographs(folder.path()), {});
        CameraParams right = setup.camera, fitted = found.fit.camera;
        right.focalLengthPx = Camera(right).focalLengthPx();
        for (const CameraTerm term : {CameraTerm::FocalLength, CameraTerm::Aspect, CameraTerm::AxisX, CameraTerm::AxisY,
                                      CameraTerm::K1, CameraTerm::P1})
            CHECK_NEAR(termOf(fitted, term), termOf(right, term), 4 * found.fit.errors[static_cast<int>(term)]);
        CHECK_NEAR(fitted.distortion.k1, -0.15, 0.002);
        CHECK_NEAR(found.sigmaPx.value, 0.8, 0.03);
        CHECK_NEAR(found.vignetting.value, 0.3, 0.03);
        // 3.66e6 photons on 4.909 square centimetres, of which 0.85 x 0.6 count, in 0.05 s and at 0.2 DN each.
        CHECK_NEAR(found.zeroPointMag.value, 2.5 * std::log10(3.66e6 * 4.909 * 0.51 * 0.05 * 0.2), 0.03);
        const double varianceE2 = backgroundVarianceE2(readoutOf(setup, viewOf(setup, 0)), Camera(right), {256, 200});
        CHECK_NEAR(found.noiseDn.value / (0.2 * std::sqrt(varianceE2)), 1, 0.15);
    }

    void esasLensIsAPincushion() {
        NEEDS_REFERENCE_FILES();
        Setup setup = setupOfPhotographs(referencePath("stars/data"));
        setup.sky.epochYr = 2019.574;
        const Calibration found = calibrate(setup, {});
        CHECK_NEAR(found.fit.camera.distortion.k1, 0.10, 0.02);
        QCOMPARE_LT(found.brightRmsPx, 0.13);
    }

    void anotherProgramsAnswersAreScored() {
        const Scratch scratch;
        Settings settings;
        settings.add("input.answers",
                     scratch
                         .write("a.csv", "file,RA,Dec,Roll\nframe_000000.png,10,20.001,330\nframe_000001.png,,,\n"
                                         "frame_000002.png,10,20,329.99\nframe_000003.png,50,20,330\n")
                         .string());
        for (const char* each : {"attitude.ra_deg=10", "attitude.dec_deg=20", "attitude.roll_deg=30",
                                 "sequence.frames=5", "qualification.answers_roll=west"})
            settings.addAssignment(each, {});
        JobContext job;
        const Score score = scoreOf(qualify(loadSetup(settings, job), job).trials);
        QCOMPARE(std::vector({score.frames, score.solved, score.wrong}), std::vector({5, 2, 1}));
        CHECK_NEAR(score.acrossArcsec, 3.6 / 2, 1e-6); // One of four coordinates is off by 3.6.
        CHECK_NEAR(score.aboutArcsec, 36 / std::sqrt(2), 1e-6);
    }

private:
    Scratch cache_;
};

SKYBEAM_TEST_MAIN(SolverTest)
#include "solver_test.moc"
