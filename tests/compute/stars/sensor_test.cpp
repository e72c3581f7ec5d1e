#include "compute/stars/formats/catalogs/read.h"
#include "star_helpers.h"

#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/stars/methods/imaging/truth.h"
#include "tests/support/harness_checks.h"

using namespace skybeam;
using namespace skybeam::stars;
using namespace skybeam::testing;

namespace {

/// A dark sky and an ideal sensor that counts electrons, for one second.
Setup flatField(double signalE, int sizePx = 501) {
    Setup setup = setupWith({rowAt({270, 0})});
    setup.camera.widthPx = sizePx;
    setup.exposure.timeS = 1;
    setup.sky = {.backgroundMagPerArcsec2 = 50, .strayEPerS = signalE};
    setup.sensor = {.readNoiseE = 0,
                    .darkEPerS = 0,
                    .fullWellE = 1e6,
                    .gainDnPerE = 1,
                    .offsetDn = 0,
                    .bits = 16,
                    .prnu = 0,
                    .dsnuE = 0};
    return setup;
}

Image<float> pixelsOf(const Setup& setup, const Device& device = {}) {
    return frameOf(setup, device).picture->pixels;
}

double meanOf(const Image<float>& image) {
    return sumOf(image) / static_cast<double>(image.size());
}

double covariance(const Image<float>& a, const Image<float>& b, std::size_t shift = 0) {
    const double meanA = meanOf(a);
    const double meanB = meanOf(b);
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += (a.data()[i] - meanA) * (b.data()[(i + shift) % a.size()] - meanB);
    return sum / static_cast<double>(a.size());
}

} // namespace

class SensorTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", cache_.path().c_str()); }

    void electronsFollowTheApertureAndTheExactBase() {
        const Json file = caseFile("photometry.json");
        for (const Json& each : file["electrons"]) {
            Setup setup = setupWith({rowAt({83.8, -1.2}, each["mag"])});
            setup.camera.widthPx = 32;
            setup.exposure = {each["exposure_s"], each["aperture_diameter_mm"], each["transmission"],
                              each["quantum_efficiency"]};
            CHECK_NEAR(sumOf(pixelsOf(setup)) / each["electrons"].get<double>(), 1, 3e-6);
        }
        for (const Json& each : file["magnitude_base"])
            CHECK_NEAR(electronsFrom(each["mag"], {}) / electronsFrom(0, {}), each["exact"], 1e-12);
    }

    void momentsFollowEmva1288() {
        const Json file = caseFile("photometry.json");
        for (const Json& each : file["sensor"]) {
            const auto check = [&](const Device& device, int sizePx) {
                Setup setup = flatField(each["signal_e"], sizePx);
                setup.sensor = {.readNoiseE = each["read_noise_e"],
                                .darkEPerS = each["dark_e"],
                                .gainDnPerE = each["gain_dn_per_e"],
                                .offsetDn = each["offset_dn"],
                                .bits = each["bits"],
                                .prnu = 0,
                                .dsnuE = 0};
                const Image<float> image = pixelsOf(setup, device);
                const double variance = each["variance_dn2"];
                CHECK_NEAR(meanOf(image), each["mean_dn"], 5 * std::sqrt(variance) / sizePx);
                CHECK_NEAR(covariance(image, image) / variance, 1, 5 * std::sqrt(2) / sizePx);
                for (const int shift : {1, 2, sizePx})
                    CHECK_NEAR(covariance(image, image, shift) / variance, 0, 5.0 / sizePx);
            };
            forEachInstructionSet([&] { check({}, 501); });
            check(harnessDevice(), 101);
        }
    }

    void theSkyFollowsEachPixelsSolidAngle_data() {
        QTest::addColumn<CameraParams>("camera");
        const auto row = [](const char* name, CameraParams camera) {
            camera.widthPx = 96;
            camera.heightPx = 72;
            QTest::newRow(name) << camera;
        };
        row("40 degrees", {.fovDeg = 40});
        row("120 degrees", {.fovDeg = 120});
        row("off axis", {.fovDeg = 60, .aspect = 1.3, .axisXPx = 20, .axisYPx = -9});
        row("barrel", {.fovDeg = 60, .distortion = {.k1 = -0.2, .k2 = 0.05}});
        row("tangential", {.fovDeg = 40, .distortion = {.k1 = 0.1, .p1 = 0.004, .p2 = -0.006}});
        row("fisheye", {.fovDeg = 160, .distortion = {.k1 = 0.02}, .lens = Lens::Fisheye});
    }

    void theSkyFollowsEachPixelsSolidAngle() {
        QFETCH(const CameraParams, camera);
        const bool isPinhole = camera.lens == Lens::Pinhole;
        const double halfRad = camera.fovDeg * radPerDeg / 2, focalPx = 48 / (isPinhole ? std::tan(halfRad) : halfRad);
        const double axialArcsec2 = std::pow(focalPx * radPerArcsec, -2) / camera.aspect;
        // So much light that its shot noise is lost in the tolerance.
        constexpr double axialE = 5e8, gain = 1e-4;
        Setup setup = flatField(0);
        setup.camera = camera;
        setup.sky.backgroundMagPerArcsec2 = 5;
        setup.exposure.timeS *= axialE / (electronsFrom(5, setup.exposure) * axialArcsec2);
        setup.sensor.fullWellE = 1e9;
        setup.sensor.gainDnPerE = gain;
        const double k1 = camera.distortion.k1, k2 = camera.distortion.k2;
        const double p1 = camera.distortion.p1, p2 = camera.distortion.p2;
        const auto check = [&](const Device& device) {
            const Image<float> image = pixelsOf(setup, device);
            for (int row = 0; row < 72; row += 10) {
                for (int column = 0; column < 96; column += 19) {
                    const double wantedX = (column - 47.5 - camera.axisXPx) / focalPx;
                    const double wantedY = (row - 35.5 - camera.axisYPx) / (focalPx * camera.aspect);
                    double x = wantedX, y = wantedY, r2 = 0, radial = 1;
                    for (int step = 0; step < 100; ++step) {
                        r2 = x * x + y * y;
                        radial = 1 + k1 * r2 + k2 * r2 * r2;
                        x = (wantedX - 2 * p1 * x * y - p2 * (r2 + 2 * x * x)) / radial;
                        y = (wantedY - 2 * p2 * x * y - p1 * (r2 + 2 * y * y)) / radial;
                    }
                    const double growth = 2 * k1 + 4 * k2 * r2;
                    const double jacobian = (radial + growth * x * x + 2 * p1 * y + 6 * p2 * x) *
                                                (radial + growth * y * y + 6 * p1 * y + 2 * p2 * x) -
                                            std::pow(growth * x * y + 2 * p1 * x + 2 * p2 * y, 2);
                    const double ideal = isPinhole ? std::pow(1 + r2, -1.5) : std::sin(std::sqrt(r2)) / std::sqrt(r2);
                    CHECK_NEAR(image.at(column, row) / (gain * axialE * ideal / jacobian), 1, p1 == 0 ? 2e-3 : 1e-2);
                }
            }
        };
        forEachInstructionSet([&] { check({}); });
        check(harnessDevice());
    }

    void countsArePoisson() {
        for (const double mean : {0.05, 2.0, 9.9, 10.1, 300.0}) {
            const Image<float> image = pixelsOf(flatField(mean));
            std::vector<double> counts(1000);
            for (const float count : image) ++counts.at(static_cast<int>(count));
            double chi2 = 0;
            int bins = 0;
            for (int k = 0; k < 1000; ++k) {
                const double expected =
                    static_cast<double>(image.size()) * std::exp(k * std::log(mean) - mean - std::lgamma(k + 1));
                QVERIFY(expected > 1e-4 || counts[k] == 0);
                if (expected < 10) continue;
                chi2 += std::pow(counts[k] - expected, 2) / expected;
                ++bins;
            }
            QCOMPARE_LT(chi2, bins + 5 * std::sqrt(2 * bins));
        }
    }

    void readNoiseIsNormalIntoItsTails() {
        Setup setup = flatField(0, 1000);
        setup.sensor.readNoiseE = 1000;
        setup.sensor.offsetDn = 30000;
        const Image<float> image = pixelsOf(setup);
        for (const double sigmas : {-4.0, -3.2, -2.0, -0.5, 0.0, 1.0, 3.0, 3.4, 4.0}) {
            const auto below = std::ranges::count_if(image, [&](float dn) { return dn <= 30000 + 1000 * sigmas; });
            const double share = std::erfc(-(sigmas + 0.0005) / std::sqrt(2)) / 2;
            CHECK_NEAR(static_cast<double>(below), 1e6 * share, 4e3 * std::sqrt(share * (1 - share)));
        }
    }

    void darkCurrentDoublesWithEachStepOfWarming() {
        Setup setup = flatField(0, 200);
        setup.sensor.darkEPerS = 50;
        setup.sensor.doublingK = 6;
        setup.sensor.warmingK = 18;
        CHECK_NEAR(meanOf(pixelsOf(setup)), 400, 0.5);
    }

    void fixedPatternsStayFromFrameToFrame() {
        Setup setup = flatField(1000);
        setup.sensor.prnu = 0.02;
        setup.sensor.dsnuE = 15;
        const Image<float> first = pixelsOf(setup);
        setup.sequence.frame = 1;
        CHECK_NEAR(covariance(first, pixelsOf(setup)), 15 * 15 + 20 * 20, 20);
        for (const int shift : {1, 16, 32, 501}) CHECK_NEAR(covariance(first, first, shift), 0, 20);
        setup.sensor.patternSeed = 2;
        CHECK_NEAR(covariance(first, pixelsOf(setup)), 0, 20);
    }

    void theWellAndTheConverterSaturate() {
        Setup setup = flatField(1e9, 20);
        setup.sensor.fullWellE = 3000;
        QCOMPARE(meanOf(pixelsOf(setup)), 3000);
        setup.sensor.bits = 10;
        QCOMPARE(meanOf(pixelsOf(setup)), 1023);
    }

    void skyIsVignettedAndStrayLightSlopes() {
        Setup setup = flatField(0, 200);
        setup.sky.backgroundMagPerArcsec2 = 18;
        setup.camera.vignetting = 0.3;
        // Over a square, the means of r^2 and r^4 are 1/3 and 7/45 of the corner's, and cos^3 is about 1 - 1.5 r^2.
        const double share = 1 - 0.3 / 3 - 3 * std::pow(std::tan(6 * radPerDeg), 2) * (1.0 / 3 - 0.3 * 7 / 45);
        const double arcsecPerPx = std::tan(6 * radPerDeg) / 100 / radPerArcsec;
        CHECK_NEAR(meanOf(pixelsOf(setup)) / (electronsFrom(18, setup.exposure) * arcsecPerPx * arcsecPerPx), share,
                   1e-3);

        setup = flatField(40000, 201);
        setup.sky.strayGradient = 0.5;
        setup.sky.strayAngleDeg = 90;
        const Image<float> image = pixelsOf(setup);
        CHECK_NEAR(image.at(3, 0), 20100, 700);
        CHECK_NEAR(image.at(3, 200), 59900, 1200);
    }

    void starsAreVignettedToo() {
        Setup setup = setupWith({rowAt({0, 5.99})});
        setup.attitude.pointing = {};
        setup.camera.vignetting = 0.4; // The middle of an edge is at half the corner's r^2.
        CHECK_NEAR(starsOf(setup).at(0).electrons / electronsFrom(5, setup.exposure), 0.8, 1e-3);
    }

    void hotPixelsStayWhileRaysAndFalseStarsMove() {
        Setup setup = flatField(0);
        setup.sensor.hotPixels = 400;
        const Image<float> hot = pixelsOf(setup);
        CHECK_NEAR(sumOf(hot), 400 * 5000, 5 * 20 * 5000);
        setup.sequence.frame = 1;
        CHECK_NEAR(covariance(hot, pixelsOf(setup)) / covariance(hot, hot), 1, 0.01);

        setup.sensor.hotPixels = 0;
        setup.sensor.cosmicRaysPerS = 1000; // The mean path through a layer is twice its depth.
        const Image<float> rays = pixelsOf(setup);
        CHECK_NEAR(sumOf(rays) / (1000 * 2 * 800), 1, 0.25);
        setup.sequence.frame = 2;
        CHECK_NEAR(covariance(rays, pixelsOf(setup)) / covariance(rays, rays), 0, 0.05);

        setup.sky.falseStars = 7;
        const Frame frame = frameOf(setup);
        QCOMPARE(frame.stars->size(), 7U);
        QCOMPARE(frame.starCount(), 0);
        for (const Spot& star : *frame.stars) CHECK_NEAR(StarInspector(frame).truthOf(star).mag, 5, 1);
        setup.sequence.frame = 3;
        QVERIFY(starsOf(setup)[0].xPx != frame.stars->at(0).xPx);
    }

    void theSnrIsThatOfTheNoiseEquivalentArea() {
        Setup setup = flatField(50, 64);
        setup.attitude.pointing = {270, 0, 0};
        setup.psf = {.sigmaPx = 2, .pixelModel = PixelModel::Sampled};
        setup.sensor.readNoiseE = 30;
        const Frame frame = frameOf(setup);
        const double signal = electronsFrom(5, setup.exposure);
        CHECK_NEAR(*StarInspector(frame).truthOf(frame.stars->at(0)).snr,
                   signal / std::sqrt(signal + 16 * pi * (950 + 1 / 12.0)), 1e-3);
    }

    void theSeedAloneFixesTheFrame() {
        Setup setup{.camera = {.widthPx = 333, .heightPx = 97}, .catalog = builtInCatalog()};
        setup.simulator.method = Simulator::StarCentric;
        const Image<float> image = pixelsOf(setup);
        const ThreadLimit one(1);
        QVERIFY(image == pixelsOf(setup));
        // Another device draws the same numbers, so only rounding can tip a pixel.
        const Image<float> onGpu = pixelsOf(setup, harnessDevice());
        CHECK_NEAR(largestDifference(image, onGpu), 0, 1);
        setup.sensor.seed = 2;
        QVERIFY(largestDifference(image, pixelsOf(setup)) > 5);
    }

private:
    Scratch cache_;
};

SKYBEAM_TEST_MAIN(SensorTest)
#include "sensor_test.moc"
