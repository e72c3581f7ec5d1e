#include "star_helpers.h"

#include "compute/core/files.h"
#include "compute/device/cpu.h"
#include "compute/stars/formats/catalogs/read.h"
#include "compute/stars/kernels/draws.h"
#include "compute/stars/methods/imaging/truth.h"
#include "compute/stars/methods/timing/timings.h"
#include "tests/support/harness_checks.h"
#include "tests/support/memory_cap.h"
#include "tests/support/schema_checks.h"

using namespace skybeam;
using namespace skybeam::stars;
using namespace skybeam::testing;

namespace {

Image<double> imageIn(const Json& rows) {
    Image<double> image(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) image.at(x, y) = rows[y][x];
    return image;
}

Image<float> spread(const std::vector<Spot>& spots, const Psf& psf, Simulator simulator, int width, int height,
                    const Device& device = {}) {
    return Imager(std::make_shared<Stamps>(psf), device).expose({width, height, spots}, simulator).pixels;
}

PsfImagePtr lopsidedImage() {
    auto image = std::make_shared<Image<double>>(21, 17);
    for (int y = 0; y < 17; ++y)
        for (int x = 0; x < 21; ++x) image->at(x, y) = 7 * std::exp(-(std::pow(x - 12, 2) + std::pow(y - 7, 2)) / 4);
    return image;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT
private slots:
    void everyKernelPassesOnTheHarness() { QCOMPARE(harnessFaults(deviceChecks()), ""); }

    void everyParameterIsWellFormed() {
        Setup setup;
        QCOMPARE(schemaFaults(sections(setup)), "");
    }

    void stampsMatchGalSim() {
        const Json file = caseFile("psf.json");
        for (const Json& star : file["stars"]) {
            for (const PixelModel model : {PixelModel::Integrated, PixelModel::Sampled}) {
                const Image<double> expected = imageIn(star[model == PixelModel::Sampled ? "sampled" : "integrated"]);
                const Psf psf({.sigmaPx = star["sigma_px"], .pixelModel = model, .stampPx = 25});
                const std::vector<Spot> spots{{star["x"], star["y"], 1, 0}};
                const double peak = std::ranges::max(expected);
                CHECK_NEAR(largestDifference(spreadSequentially(spots, psf, 11, 11), expected), 0,
                           file["tolerance_abs_double"]);
                const auto check = [&](const Device& device) {
                    CHECK_NEAR(largestDifference(spread(spots, psf, Simulator::StarCentric, 11, 11, device), expected),
                               0, file["tolerance_abs_float"]);
                    if (psf.detailPx() < 1 && device.isCuda()) return; // Its table would be coarse at this stamp size.
                    CHECK_NEAR(largestDifference(spread(spots, psf, Simulator::Adaptive, 11, 11, device), expected), 0,
                               tableTolerance * std::max(peak, psf.share(0, 0)));
                };
                forEachInstructionSet([&] { check({}); });
                check(harnessDevice());
            }
        }
    }

    void thePapersSceneMatches() {
        const Json scene = caseFile("psf.json")["paper_scene"];
        std::vector<Spot> spots;
        for (const Json& star : scene["stars_x_y_mag"])
            spots.push_back({star[0], star[1], static_cast<float>(1000 * std::pow(2.512, -star[2].get<double>())), 0});
        const Psf psf({.pixelModel = PixelModel::Sampled, .stampPx = 26});
        for (const Device& device : {Device{}, harnessDevice()})
            CHECK_NEAR(
                largestDifference(spread(spots, psf, Simulator::StarCentric, 12, 12, device), imageIn(scene["image"])),
                0, 1e-4);
    }

    void aStampHoldsTheFluxThatItShould() {
        const Json file = caseFile("psf.json");
        for (const Json& each : file["flux_in_square_stamp"]) {
            const Psf psf({.sigmaPx = each["sigma_px"], .stampPx = each["side_px"]});
            const double middle = psf.sidePx() % 2 == 0 ? 15.5 : 15;
            const auto flux = [&](double at) {
                return sumOf(spread({{at, at, 1, 0}}, psf, Simulator::StarCentric, 32, 32));
            };
            CHECK_NEAR(flux(middle), each["star_at_stamp_centre"], 1e-6);
            CHECK_NEAR(flux(middle + 0.5), each["worst_case_half_pixel_off"], 1e-6);
        }
    }

    void randomFieldsKeepTheirFluxWhenTheSkyOrTheCameraTurns() {
        for (int seed = 0; seed < 6; ++seed) {
            int count = 0;
            const auto draw = [&] { return uniforms(seed, Draw::Benchmark, 0, count++)[0]; };
            std::vector<std::pair<Vec3, double>> seen(12); // In the camera's frame, well within its 4 degrees.
            for (auto& [where, mag] : seen) {
                where = {0.04 * (draw() - 0.5), 0.04 * (draw() - 0.5), 1};
                mag = 4 + 3 * draw();
            }
            const auto setupAt = [&](const Pointing& pointing) {
                std::vector<Row> rows(seen.size());
                std::ranges::transform(seen, rows.begin(), [&](const auto& star) {
                    return rowAt(skyPosition(transposed(attitudeOf(pointing)) * star.first), star.second);
                });
                Setup setup = setupWith(rows);
                setup.attitude.pointing = pointing;
                setup.camera = {.widthPx = 64, .fovDeg = 4};
                setup.psf.stampPx = 16;
                setup.simulator.method = seed % 2 == 0 ? Simulator::StarCentric : Simulator::Adaptive;
                return setup;
            };
            const auto anyPointing = [&] { return Pointing{360 * draw(), 180 * draw() - 90, 180 * draw()}; };
            Setup setup = setupAt(anyPointing());
            const Image<float> image = frameOf(setup).picture->pixels;
            const double tolerance = 1e-4 * std::ranges::max(image);
            double electrons = 0;
            for (const auto& [where, mag] : seen) electrons += electronsFrom(mag, setup.exposure);
            CHECK_NEAR(sumOf(image) / electrons, 1, 1e-4);
            CHECK_NEAR(largestDifference(frameOf(setupAt(anyPointing())).picture->pixels.host(), image), 0, tolerance);

            // The same camera in millimetres and micrometres, upside down.
            setup.camera.scaleFrom = ScaleFrom::FocalLength;
            setup.camera.pixelPitchUm = 2 + 20 * draw();
            setup.camera.focalLengthMm = 32e-3 * setup.camera.pixelPitchUm / std::tan(2 * radPerDeg);
            setup.attitude.pointing.rollDeg += 180;
            Image<float> turned = frameOf(setup).picture->pixels;
            std::ranges::reverse(turned);
            CHECK_NEAR(largestDifference(turned, image), 0, tolerance);
        }
    }

    void trailsMatchAndKeepTheirFlux() {
        const Json file = caseFile("psf.json");
        for (const Json& trail : file["trails"]) {
            const auto pixel = [&](const char* key) { return Pixel{trail[key][0], trail[key][1]}; };
            const CameraParams params{.widthPx = 16, .fovDeg = 0.01};
            const Camera camera(params);
            const Vec3 start = camera.unproject(pixel("start"));
            Setup setup = setupWith({rowAt(skyPosition(transposed(attitudeOf(Pointing{})) * start))});
            setup.attitude.pointing = {};
            setup.camera = params;
            setup.psf = {.sigmaPx = trail["sigma_px"], .stampPx = 32};
            setup.motion.rateDegPerS =
                (1 / (radPerDeg * setup.exposure.timeS)) * cross(camera.unproject(pixel("end")), start);
            for (const Device& device : {Device{}, harnessDevice()}) {
                Image<double> image(frameOf(setup, device).picture->pixels.host());
                for (double& value : image) value /= electronsFrom(5, setup.exposure);
                CHECK_NEAR(largestDifference(image, imageIn(trail["integrated"])), 0, file["tolerance_abs_float"]);
                CHECK_NEAR(sumOf(image), trail["sum"], 2e-6);
            }
        }
    }

    void crowdedFramesMatchTheReferenceOnAnyThreads() {
        // Spots beyond every edge, across tiles and batches, with stamps below and above a vector and a tile.
        for (const PsfParams& params : {PsfParams{},
                                        {.sigmaPx = 0.1, .stampPx = 3},
                                        {.sigmaPx = 7},
                                        {.stampPx = 1},
                                        {.sigmaPx = 0.8, .stampPx = 7},
                                        {.stampPx = 16},
                                        {.sigmaPx = 0.7, .stampPx = 12}}) {
            const Psf psf(params);
            std::vector<Spot> spots = benchmarkSpots(params.sigmaPx > 1    ? 100
                                                     : params.stampPx == 3 ? 20000
                                                                           : 5000,
                                                     330);
            for (Spot& spot : spots) spot = {spot.xPx - 15, spot.yPx / 2 - 15, spot.electrons};
            spots.insert(spots.end(), {{NAN, 5, 1, 0}, {1e300, 5, 1, 0}});
            const Image<double> expected = spreadSequentially(spots, psf, 301, 131);
            forEachInstructionSet([&] {
                const Image<float> image = spread(spots, psf, Simulator::StarCentric, 301, 131);
                CHECK_NEAR(largestDifference(image, expected) / std::ranges::max(expected), 0, 1e-6);
                const ThreadLimit one(1);
                QVERIFY(image == spread(spots, psf, Simulator::StarCentric, 301, 131));
            });
        }
    }

    void otherShapesHaveTheirMoments() {
        // A pixel adds 1/12 to each variance, and a disc a quarter of its squared radius.
        const Spot spot{20.3, 19.8, 1, 0};
        const auto momentsOf = [&](const Psf& psf, const Spot& about) {
            return secondMoments(spread({spot}, psf, Simulator::Adaptive, 40, 40), about) - Vec3{1 / 12.0, 1 / 12.0, 0};
        };
        const Psf ellipse({.shape = PsfShape::Elliptical, .axisRatio = 2, .angleDeg = 30});
        CHECK_NEAR(norm(momentsOf(ellipse, spot) - Vec3{3.25, 1.75, 0.75 * std::sqrt(3)}), 0, 1e-3);
        const Psf disc({.shape = PsfShape::Defocused, .defocusRadiusPx = 4});
        CHECK_NEAR(norm(momentsOf(disc, spot) - Vec3{5, 5, 0}), 0, 1e-3);
        CHECK_NEAR(sumOf(spread({spot}, disc, Simulator::Adaptive, 40, 40)), 1, 1e-5);
        // The image's peak is 2 samples right of and 1 above its middle; interpolation adds 1/6 of a sample squared.
        const Psf file({.shape = PsfShape::File, .oversampling = 2}, lopsidedImage());
        CHECK_NEAR(norm(momentsOf(file, {21.3, 19.3, 1, 0}) - Vec3{13 / 24.0, 13 / 24.0, 0}), 0, 1e-3);
    }

    void theAiryDiscHoldsItsKnownShare() {
        const Psf psf({.shape = PsfShape::Airy, .airyRadiusPx = 3});
        double share = 0;
        for (int i = 0; i < 3000; ++i) share += twoPi * (i + 0.5) * 1e-6 * psf.density((i + 0.5) / 1000, 0);
        CHECK_NEAR(share, 0.837785, 1e-5); // 1 - J0^2 at the first zero of J1.
        CHECK_NEAR(psf.density(1.8, 2.4), 0, 1e-7);
    }

    void everyShapeMatchesTheReferenceInBothFastSimulators() {
        constexpr PixelModel sampled = PixelModel::Sampled;
        const std::vector<Spot> spots{{9.37, 8.81, 1, 0}, {0.52, 19.06, 1, 0}};
        for (const PsfParams& params : {PsfParams{},
                                        {.shape = PsfShape::Airy, .stampPx = 12},
                                        {.shape = PsfShape::Moffat, .sigmaPx = 0.6, .moffatBeta = 1.5},
                                        {.shape = PsfShape::Airy, .airyRadiusPx = 30, .stampPx = 19},
                                        {.shape = PsfShape::Defocused, .sigmaPx = 0.3, .defocusRadiusPx = 3},
                                        {.shape = PsfShape::Elliptical, .sigmaPx = 0.4, .axisRatio = 3, .angleDeg = 70},
                                        {.shape = PsfShape::Elliptical, .angleDeg = 20, .pixelModel = sampled},
                                        {.shape = PsfShape::File, .oversampling = 2, .stampPx = 8},
                                        {.shape = PsfShape::File, .oversampling = 3.3},
                                        {.shape = PsfShape::File, .oversampling = 2, .pixelModel = sampled}}) {
            const auto stamps = std::make_shared<Stamps>(Psf(params, lopsidedImage()));
            QCOMPARE_LE(stamps->tableError({}), tableTolerance);
            const double peak = std::ranges::max(stamps->table({}).shares);
            const Image<double> expected = spreadSequentially(spots, stamps->psf(), 20, 20);
            const auto check = [&](const Device& device) {
                const auto error = [&](Simulator simulator) {
                    const Picture picture = Imager(stamps, device).expose({20, 20, spots}, simulator);
                    return largestDifference(picture.pixels.host(), expected) / peak;
                };
                CHECK_NEAR(error(Simulator::StarCentric), 0, 2e-6);
                CHECK_NEAR(error(Simulator::Adaptive), 0, tableTolerance);
            };
            forEachInstructionSet([&] { check({}); });
            check(harnessDevice());
        }
    }

    void aTablesStatedErrorBoundsARoughImagesToo() {
        auto speckles = std::make_shared<Image<double>>(15, 15);
        for (std::size_t i = 0; i < speckles->size(); ++i) speckles->data()[i] = uniforms(2, Draw::Benchmark, 0, i)[0];
        const auto stamps = std::make_shared<Stamps>(Psf({.shape = PsfShape::File, .oversampling = 2.7}, speckles));
        QCOMPARE_LE(stamps->tableError({}), tableTolerance);
        for (const Spot& spot : benchmarkSpots(50, 1)) {
            const std::vector<Spot> one{{spot.xPx + 5, spot.yPx + 5, 1, 0}};
            CHECK_NEAR(largestDifference(Imager(stamps, {}).expose({11, 11, one}, Simulator::Adaptive).pixels.host(),
                                         spreadSequentially(one, stamps->psf(), 11, 11)),
                       0, tableTolerance * std::ranges::max(stamps->table({}).shares));
        }
    }

    void theSelectionTableFollowsTheTimings() {
        const SimulatorTimings timings{{{10, 10, 9, 2, 1}, {20, 10, 9, 1, 2}, {40, 10, 9, 2, 1}}, {{20, 20, 9, 2, 1}}};
        QCOMPARE(timings.crossover().value_or(0), 4000);
        const auto table = timings.selectionTable();
        QCOMPARE(table.size(), 3U);
        QVERIFY(table[0].simulator == Simulator::StarCentric && table[0].from.stars == 10 && table[0].to.stars == 20);
        QVERIFY(table[1].simulator == Simulator::Adaptive && table[1].from.stars == 40);
    }

    void autoFollowsThePsfAndTheSpotsAlone() {
        const Scratch cache; // What a stopwatch has left there has no say.
        qputenv("XDG_CACHE_HOME", cache.path().c_str());
        writeFile(cache / "skybeam/stars-crossover-CPU", "1\n");
        QCOMPARE(chooseSimulator(Stamps{Psf({})}, 1 << 20, {}).simulator, Simulator::StarCentric);
        const Stamps airy{Psf({.shape = PsfShape::Airy})};
        const std::int64_t from = chooseSimulator(airy, 0, {}).crossoverSpots.value();
        QCOMPARE(chooseSimulator(airy, from - 1, {}).simulator, Simulator::StarCentric);
        QCOMPARE(chooseSimulator(airy, from, {}).simulator, Simulator::Adaptive);
        const Stamps tooSharp{
            Psf({.shape = PsfShape::Elliptical, .sigmaPx = 0.05, .pixelModel = PixelModel::Sampled, .stampPx = 60})};
        const SimulatorChoice refused = chooseSimulator(tooSharp, 1 << 20, {});
        QCOMPARE(refused.simulator, Simulator::StarCentric);
        QCOMPARE_GT(refused.tableError.value_or(0), tableTolerance);
    }

    void aBrightStarHasNoEdge() {
        // The reference has a stamp that covers the frame, and one of the stars lies outside the frame.
        for (const auto& [params, mag] : {std::pair{PsfParams{}, -12.7},
                                          {{.shape = PsfShape::Elliptical, .axisRatio = 2, .angleDeg = 80}, -12.7},
                                          {{.shape = PsfShape::Defocused, .defocusRadiusPx = 3}, -12.7},
                                          {{.shape = PsfShape::Airy}, -1.5},
                                          {{.shape = PsfShape::Moffat}, -1.5}}) {
            for (const double rateDegPerS : {0.0, 0.05}) {
                Setup setup = setupWith({rowAt({0.003, 0.002}, mag), rowAt({0.348, 0.2}, mag)});
                setup.attitude.pointing = {};
                setup.camera = {.widthPx = 48, .fovDeg = 0.5625};
                setup.motion.rateDegPerS = {rateDegPerS, 0, 0};
                setup.psf = params;
                setup.simulator.method = Simulator::StarCentric;
                const Image<float> image = frameOf(setup).picture->pixels;
                setup.psf.stampPx = 120;
                setup.simulator.method =
                    params.shape == PsfShape::Gaussian ? Simulator::Sequential : Simulator::StarCentric;
                const Image<float> expected = frameOf(setup).picture->pixels;
                for (std::size_t i = 0; i < image.size(); ++i)
                    CHECK_NEAR(image.data()[i], expected.data()[i], 0.1 + 0.02 * expected.data()[i]);
            }
        }
    }

    void theMoonFillsTheFirstPixelOutsideItsStamp() {
        Setup setup = setupWith({rowAt({10, 20}, -12.7)});
        setup.attitude.pointing = {10, 20, 0};
        setup.camera.widthPx = 64;
        const double share =
            (std::erfc(5 / std::sqrt(2)) - std::erfc(6 / std::sqrt(2))) * std::erf(1 / std::sqrt(2)) / 4;
        for (const Device& device : {Device{}, harnessDevice()})
            CHECK_NEAR(frameOf(setup, device).picture->pixels.at(37, 32) / electronsFrom(-12.7, setup.exposure), share,
                       1e-3 * share);
    }

    void aSlowFrameIsPreviewedWithItsLightInPlace() {
        Setup setup = setupWith({rowAt({83.8, -1.2})});
        setup.camera.widthPx = 256;
        JobContext job;
        std::vector<Frame> previews;
        const auto render = [&] {
            return renderFrame(setup, {}, job, [&](const Frame& frame) { previews.push_back(frame); });
        };
        render();
        QVERIFY(previews.empty());
        setup.psf = {.shape = PsfShape::Defocused, .sigmaPx = 0.6, .defocusRadiusPx = 35};
        setup.simulator.method = Simulator::Adaptive;
        QVERIFY(!render().isPreview);
        QVERIFY(previews.size() == 1 && previews[0].isPreview);
        const Image<float>& rough = previews[0].picture->pixels;
        CHECK_NEAR(sumOf(rough) / electronsFrom(5, setup.exposure), 1, 0.01);
        CHECK_NEAR(secondMoments(rough, {127.5, 127.5}).x / (35 * 35 / 4.0), 1, 0.02);
    }

    void centroidsOfIsolatedStarsEqualTheTruth() {
        Setup setup{.sky = {.faintestMag = 8}, .sensor = {.noise = false}, .catalog = builtInCatalog()};
        const Frame frame = frameOf(setup);
        const StarInspector inspector(frame);
        int isolated = 0;
        for (const Spot& star : *frame.stars) {
            const auto isNear = [&](const Spot& other) {
                return std::hypot(other.xPx - star.xPx, other.yPx - star.yPx) < 17;
            };
            if (std::ranges::count_if(*frame.stars, isNear) > 1 ||
                !frame.view.camera.contains({star.xPx, star.yPx}, -7))
                continue;
            Vec3 sums;
            for (int y = static_cast<int>(star.yPx) - 5; y <= star.yPx + 6; ++y)
                for (int x = static_cast<int>(star.xPx) - 5; x <= star.xPx + 6; ++x)
                    sums = sums + frame.picture->pixels.at(x, y) * Vec3{1.0 * x, 1.0 * y, 1};
            CHECK_NEAR(std::hypot(sums.x / sums.z - star.xPx, sums.y / sums.z - star.yPx), 0, 1e-3);
            CHECK_NEAR(sums.z / star.electrons, 1, 1e-4);
            const Pixel measured = inspector.centroidOf(star).value();
            CHECK_NEAR(std::hypot(measured.x - star.xPx, measured.y - star.yPx), 0, 1e-3);
            ++isolated;
        }
        QCOMPARE_GT(isolated, 100);
    }

    void aFrameTooLargeIsRefusedBeforeItStarts() {
        if (isSanitized) QSKIP("memory cannot be capped");
        Setup setup = setupWith({rowAt({0, 0}, 5)});
        setup.camera.widthPx = setup.camera.heightPx = 32768;
        CHECK_CONTAINS(refusalUnderCap([&] { frameOf(setup); }), "GB of memory");
    }

    void aStoppedJobEnds() {
        const std::stop_source source;
        source.request_stop();
        JobContext job(source.get_token());
        QVERIFY_THROWS_EXCEPTION(Cancelled, renderFrame({.catalog = builtInCatalog()}, {}, job));
    }
};

SKYBEAM_TEST_MAIN(RenderTest)
#include "render_test.moc"
