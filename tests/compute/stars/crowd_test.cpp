// Crowded frames on a GPU, which projects the catalogue itself.
#include "compute/stars/kernels/draws.h"
#include "compute/stars/kernels/resident_stars.h"
#include "compute/stars/methods/timing/timings.h"
#include "star_helpers.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"

using namespace skybeam;
using namespace skybeam::stars;
using namespace skybeam::testing;

namespace {

/// Stars with motions and colours, in and around a small frame at the scale of a telescope.
Setup crowdedSky(int count = 4000) {
    std::vector<Row> rows;
    for (int i = 0; i < count; ++i) {
        const auto draws = uniforms(3, Draw::Benchmark, 0, i);
        rows.push_back({.ra = 83.75 + 0.1 * draws[0],
                        .decDeg = -1.25 + 0.1 * draws[1],
                        .mag = 6 + 8 * draws[2],
                        .epochYr = 2000,
                        .pmRaMasPerYr = 900 * draws[3],
                        .pmDecMasPerYr = -300 * draws[3],
                        .facts = {i % 9 == 0 ? NAN : static_cast<float>(4 * draws[3] - 1)}});
    }
    Setup setup = setupWith(rows);
    setup.camera = {.widthPx = 90, .heightPx = 70, .fovDeg = 0.07};
    setup.attitude.pointing.rollDeg = 25;
    return setup;
}

Device screensGpu() {
    Device device = harnessDevice();
    device.feedsViews = true;
    return device;
}

} // namespace

class CrowdTest : public QObject {
    Q_OBJECT
private slots:
    void cellsMatchTheReferenceForAnyStamp() {
        std::vector<Spot> spots = benchmarkSpots(3000, 60);
        for (Spot& spot : spots) spot = {spot.xPx - 10, spot.yPx - 10, spot.electrons};
        for (const int side : {1, 10, 13, 14, widestCrowdStampPx}) {
            const Psf psf({.sigmaPx = 0.2 + side / 8.0, .stampPx = side});
            const Image<double> expected = spreadSequentially(spots, psf, 41, 37);
            const Picture picture =
                Imager(std::make_shared<Stamps>(psf), harnessDevice()).expose({41, 37, spots}, Simulator::StarCentric);
            CHECK_NEAR(largestDifference(picture.pixels.host(), expected) / std::ranges::max(expected), 0, 1e-6);
        }
    }

    void theGpusProjectionMatchesThatInDoublePrecision() {
        Setup plain = crowdedSky(), full = plain;
        full.camera.distortion = {2e4, 1e9, 3, -2, 1e15, 1e4, 2e9, 1e14};
        full.camera.vignetting = 0.4;
        full.camera.aspect = 1.1;
        full.camera.axisXPx = 7.3;
        full.sky = {.faintestMag = 13, .falseStars = 3};
        full.sky.epochYr = 2031.7;
        full.motion.velocityKmPerS = {20, -10, 5};
        full.exposure.response = Response::Band;
        for (Setup setup : {plain, full}) {
            const Frame frame = frameOf(setup, harnessDevice());
            setup.simulator.method = Simulator::Sequential;
            const Frame expected = frameOf(setup);
            const Image<float>& right = expected.picture->pixels.host();
            CHECK_NEAR(largestDifference(frame.picture->pixels.host(), right) / std::ranges::max(right), 0, 1e-6);
            QCOMPARE(frame.starCount(), expected.starCount());
            const std::vector<Spot> brightest = expected.stars.brightest(20);
            QVERIFY(std::ranges::equal(frame.stars.brightest(20), brightest, {}, &Spot::xPx, &Spot::xPx));
            for (const Spot& star : brightest) QCOMPARE(frame.stars.find(star).value().yPx, star.yPx);
            QVERIFY(std::ranges::equal(*frame.stars, *expected.stars, {}, &Spot::xPx, &Spot::xPx));
        }
    }

    void aShownFrameMovesNeitherStarsNorPixelsAndIsTheSameInEveryRun() {
        Setup setup = crowdedSky();
        setup.sensor.noise = true;
        setup.sensor.hotPixels = 0;
        setup.exposure.timeS = 0.01;
        const Frame first = frameOf(setup, screensGpu());
        harness::counts() = {};
        harness::options().reverseOrder = true;
        const Frame second = frameOf(setup, screensGpu());
        harness::options().reverseOrder = false;
        const harness::Counts asked = harness::counts();
        QCOMPARE_LE(std::ssize(asked.launches), 7);
        QCOMPARE(asked.waits, 1);
        QCOMPARE_LE(asked.bytesDownloaded, 1100); // The picture has 25,200 bytes, and the stars 176,000.
        QCOMPARE_LE(asked.bytesMoved, 11000);     // Most are the PSF's.
        for (const harness::Launch& launch : asked.launches) QCOMPARE(launch.doubles, 0);
        QVERIFY(first.picture->pixels.host() == second.picture->pixels.host());
    }

    void ofALargeCatalogueOnlyTheViewsSurroundingsAreHeld() {
        std::vector<Star> stars((1 << 21) + 1);
        for (int i = 0; i < std::ssize(stars); ++i)
            stars[i] = {direction({360 * std::fmod(i * std::numbers::phi, 1), 20.0 * i / (1 << 21) - 10}), {}, 9};
        Setup setup = crowdedSky(1);
        setup.catalog = std::make_shared<Catalog>(std::move(stars), "", CatalogSummary{.brightestMag = 9});
        setup.camera.fovDeg = 2.5;
        Frame shown;
        // The first two straddle RA 0, and the last lies elsewhere.
        for (const auto& [raDeg, uploads] : {std::pair{0.1, true}, {359.95, false}, {40, true}}) {
            setup.attitude.pointing.raDeg = raDeg;
            harness::counts() = {};
            shown = frameOf(setup, screensGpu());
            QCOMPARE(harness::counts().bytesMoved > 50'000, uploads);
            QCOMPARE_LT(harness::counts().bytesMoved, 1'000'000);
            const Image<float> right = frameOf(setup).picture->pixels.host();
            CHECK_NEAR(largestDifference(shown.picture->pixels.host(), right) / std::ranges::max(right), 0, 1e-6);
        }
    }
};

SKYBEAM_TEST_MAIN(CrowdTest)
#include "crowd_test.moc"
