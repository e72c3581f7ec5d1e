#include "setups.h"

#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/radio/kernels/gridder.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "compute/radio/methods/study.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"
#include "tests/support/memory_cap.h"

#include <random>

using namespace skybeam;
using namespace skybeam::radio;
using namespace skybeam::testing;

namespace {

/// Points of 2 and 1 Jy at the pixels (16, 40) and (48, 24) of a field 11 degrees wide.
Setup twoPoints() {
    Setup setup;
    setup.array = {.design = ArrayDesign::Spiral, .antennas = 14, .radiusM = 120};
    setup.observing.times = 20;
    setup.observing.frequencyMhz = 150;
    setup.sky = {SkyKind::Double, 64 * 600, 3};
    setup.imaging = {.sizePx = 64, .cellArcsec = 600, .weighting = Weighting::Uniform};
    return setup;
}

} // namespace

class ImagingTest : public QObject {
    Q_OBJECT
private slots:
    void kernelsPassOnTheHarness() { QCOMPARE(harnessFaults(deviceChecks()), ""); }

    void imagesForAViewStayOnTheGpu() {
        const Setup setup = twoPoints();
        Device device = harnessDevice();
        device.feedsViews = true;
        JobContext job;
        harness::counts() = {};
        const ImagingResult result = makeImages(setup, device, job, [](const ImagingResult&) {});
        const ImagingResult onCpu = imagesOf(setup);
        CHECK_NEAR(result.dirty.pixels.peak(), onCpu.dirty.pixels.peak(), 1e-4);
        CHECK_NEAR(result.dirtyBeam.pixels.peak(), 1, 1e-4);
        QVERIFY(result.dirty.picture->pixels.isOnDevice() && result.dirtyBeam.picture->pixels.isOnDevice());
        QCOMPARE_LT(harness::counts().bytesDownloaded, 1000);
        CHECK_NEAR(relativeError(*result.dirty.pixels, *onCpu.dirty.pixels), 0, 2e-5);
    }

    void cleansImagesStayOnTheGpu() {
        Setup setup = twoPoints();
        setup.clean = {.method = CleanMethod::CottonSchwab, .thresholdJy = 0.05};
        Device device = harnessDevice();
        device.feedsViews = true;
        JobContext job;
        const ImagingResult result = makeImages(setup, device, job, [](const ImagingResult&) {});
        const ImagingResult onCpu = imagesOf(setup);
        QCOMPARE_GE(result.clean->majorCycles, 2);
        QCOMPARE(result.clean->iterations, onCpu.clean->iterations);
        CHECK_NEAR(result.clean->spreadJy, onCpu.clean->spreadJy, 1e-5);
        for (const auto image :
             {&ImagingResult::dirty, &ImagingResult::model, &ImagingResult::residual, &ImagingResult::restored}) {
            // A picture comes down only once.
            harness::counts() = {};
            CHECK_NEAR(relativeError(*(result.*image).pixels, *(onCpu.*image).pixels), 0, 2e-3);
            QCOMPARE(harness::counts().bytesDownloaded, std::int64_t{64 * 64 * sizeof(float)});
        }
    }

    void visibilitiesStayOnTheGpuThroughMajorCycles() {
        const Samples samples = observationOf(twoPoints(), {}, {})->samples;
        const fourier::Field field = fieldOf({.sizePx = 16, .cellArcsec = 2400});
        Image<double> model(16, 16);
        model.at(4, 10) = 2;
        model.at(12, 6) = 1;
        Gridder gridder(samples.uvw, field, {}, harnessDevice());
        gridder.observe(model, samples.weights, {});
        harness::counts() = {};
        const Image<double> seen = gridder.observe(model, samples.weights, {});
        QCOMPARE(harness::counts().bytesMoved, 2 * 4 * 16 * 16);
        Gridder exact(samples.uvw, field, {.kind = GridderKind::Exact}, {});
        CHECK_NEAR(relativeError(seen, exact.image({samples.values, samples.weights}, {})), 0, 2e-5);
    }

    void theTunedExactSumIsThePlainOne() {
        const Samples samples = observationOf(twoPoints(), {}, {})->samples;
        const fourier::Field field = fieldOf({.sizePx = 13, .cellArcsec = 3000});
        Image<double> plain(13, 13);
        for (int y = 0; y < 13; ++y)
            for (int x = 0; x < 13; ++x)
                plain.at(x, y) =
                    exactPixel(samples.uvw, {samples.values}, field, x, y).real() / std::ssize(samples.uvw);
        forEachInstructionSet([&] {
            Gridder gridder(samples.uvw, field, {.kind = GridderKind::Exact}, {});
            CHECK_NEAR(relativeError(gridder.image({samples.values}, {}), plain), 0, 1e-13);
        });
    }

    void randomSamplesKeepTheirSymmetries() {
        for (int seed = 0; seed < 6; ++seed) {
            std::mt19937_64 generator(seed);
            const auto draw = [&] { return std::uniform_real_distribution<double>(-1, 1)(generator); };
            const int size = 17 + 2 * seed; // Odd, so that a quarter turn maps the pixels onto each other.
            const double cellArcsec = 1500 + 500 * draw();
            Samples samples;
            for (int i = 0; i < 60; ++i)
                samples.add({40 * draw(), 40 * draw(), 30 * draw()}, {draw(), draw()}, 1.5 + draw(), 0);
            const auto imageOf = [&](const Samples& some, double cell, bool isCurved = true) {
                return Gridder(some.uvw, fieldOf({.sizePx = size, .cellArcsec = cell, .wCorrection = isCurved}),
                               {.accuracy = 1e-9}, {})
                    .image({some.values, some.weights}, {});
            };
            const Image<double> image = imageOf(samples, cellArcsec);

            Samples turned = samples;
            for (Uvw& each : turned.uvw) each = {each.v, -each.u, each.w};
            Image<double> expected(size, size);
            for (int y = 0; y < size; ++y)
                for (int x = 0; x < size; ++x) expected.at(size - 1 - y, x) = image.at(x, y);
            CHECK_NEAR(relativeError(imageOf(turned, cellArcsec), expected), 0, 1e-8);

            // Neither the weights' unit nor the order of a baseline's antennas counts, nor on a flat sky the unit of
            // angles.
            Samples other = samples;
            for (std::int64_t i = 0; i < other.size(); ++i) {
                other.uvw[i] = {-1000 * samples.uvw[i].u, -1000 * samples.uvw[i].v, 0};
                other.values[i] = std::conj(samples.values[i]);
                other.weights[i] *= 1e-12;
            }
            CHECK_NEAR(relativeError(imageOf(other, cellArcsec / 1000, false), imageOf(samples, cellArcsec, false)), 0,
                       1e-8);

            // Prediction is the adjoint of imaging, and gives the whole flux on a baseline of no length.
            Image<double> model(size, size);
            for (double& pixel : model) pixel = 1 + draw();
            samples.add({}, 0, 0, 0);
            const auto predicted =
                Gridder(samples.uvw, fieldOf({.sizePx = size, .cellArcsec = cellArcsec}), {.accuracy = 1e-9}, {})
                    .predict(model, {});
            const double fluxJy = std::reduce(model.begin(), model.end());
            CHECK_NEAR(std::abs(predicted.back() - fluxJy), 0, 1e-8 * fluxJy);
            double inSamples = 0;
            for (std::int64_t i = 0; i < samples.size(); ++i)
                inSamples += samples.weights[i] * (samples.values[i] * std::conj(predicted[i])).real();
            CHECK_NEAR(inSamples / std::reduce(samples.weights.begin(), samples.weights.end()),
                       std::transform_reduce(model.begin(), model.end(), image.begin(), 0.0), 1e-8 * fluxJy);
        }
    }

    void theStatedAccuracyHolds() {
        Setup setup = twoPoints();
        setup.gridder.kind = GridderKind::Exact;
        const Image<double> exact = *imagesOf(setup).dirty.pixels;
        for (const double accuracy : {1e-2, 1e-4, 1e-6, 1e-8, 1e-10}) {
            setup.gridder = {.accuracy = accuracy};
            CHECK_NEAR(relativeError(*imagesOf(setup).dirty.pixels, exact), 0, accuracy);
        }
    }

    void projectionsAgreeWithTheExactSum_data() {
        QTest::addColumn<GridderParams>("params");
        QTest::addColumn<double>("tolerance");
        using enum GridderKind;
        QTest::newRow("full") << GridderParams{.kind = Hec, .shader = Shader::Full, .planes = 16} << 1e-2;
        QTest::newRow("isotropic") << GridderParams{.kind = Hec, .shader = Shader::Isotropic} << 1e-2;
        QTest::newRow("nearest") << GridderParams{.kind = Hec, .sampling = Sampling::Nearest, .planes = 32} << 3e-2;
        QTest::newRow("whole grid, four channels")
            << GridderParams{.kind = Hec, .planes = 16, .resolution = 96, .subregion = false, .fourChannels = true}
            << 1e-2;
        QTest::newRow("tiled") << GridderParams{.kind = WProjection, .planes = 32, .oversampling = 32} << 3e-2;
    }
    void projectionsAgreeWithTheExactSum() {
        QFETCH(GridderParams, params);
        QFETCH(double, tolerance);
        Setup setup = twoPoints();
        setup.array.radiusM = 300; // Its longest baselines lie past the grid's edge, and so others cross it.
        setup.gridder.kind = GridderKind::Exact;
        const Image<double> exact = *imagesOf(setup).dirty.pixels;
        setup.gridder = params;
        CHECK_NEAR(errorInCircle(*imagesOf(setup).dirty.pixels, exact), 0, tolerance);
        if (params.kind == GridderKind::Hec) return;
        forEachInstructionSet([&] { CHECK_NEAR(relativeError(*imagesOf(setup).dirty.pixels, exact), 0, tolerance); });
    }

    void hecDrawsKernelsWiderThanAPoint() {
        // These kernels span about 400 cells, where Mesa's points end at 255.
        const std::vector<Uvw> uvw{{30, -200, 6000}, {-110, 40, -6000}};
        const fourier::Field field = fieldOf({.sizePx = 256, .cellArcsec = 160});
        const GridderParams params{.kind = GridderKind::Hec, .textureSize = 1024, .planes = 2};
        QVERIFY(Projection(field, params, 6000).halfSupport(6000) > 190);
        CHECK_NEAR(errorInCircle(Gridder(uvw, field, params, {}).image({}, {}),
                                 Gridder(uvw, field, {.kind = GridderKind::Exact}, {}).image({}, {})),
                   0, 1e-2);
    }

    void theStudyFindsThatFinerTexturesAreBetter() {
        Setup setup = twoPoints();
        setup.study = {"16, 128", "24"};
        JobContext job;
        const Study study = studyGridders(setup, {}, job);
        QCOMPARE(study.size(), 2U + 3 * 2 * 2);
        QVERIFY(study[0].error < 1e-5);
        for (std::size_t i = 2; i < study.size(); i += 2) QVERIFY(study[i + 1].error < study[i].error);
        QCOMPARE(study[3].kernelBytes, 128 * 128 * 24 * 8);
        QCOMPARE(study.back().kernelBytes, 128 * 24 * 8);
        CHECK_CONTAINS(formatStudy(study), "\nhec,isotropic,linear,128,24,");
    }

    void pixelsOffTheSkyAreZero() {
        Setup setup = twoPoints();
        setup.imaging = {.sizePx = 32, .cellArcsec = 14400};
        const Image<double> image = *imagesOf(setup).dirty.pixels;
        QCOMPARE(image.at(2, 2), 0.0);
        QVERIFY(image.at(2, 16) != 0);
    }

    void aTaperSetsTheBeam() {
        // Evenly filled, the uv plane gives a beam that is the taper itself.
        std::vector<Uvw> uvw;
        std::vector<double> weights;
        for (int v = -40; v <= 40; ++v) {
            for (int u = -40; u <= 40; ++u) {
                uvw.push_back({1e3 * u, 1e3 * v});
                const double along = (u * std::sin(0.5) + v * std::cos(0.5)) * 1e3 * 12 * radPerArcsec;
                const double across = (u * std::cos(0.5) - v * std::sin(0.5)) * 1e3 * 8 * radPerArcsec;
                weights.push_back(std::exp(-pi * pi * (along * along + across * across) / (4 * std::numbers::ln2)));
            }
        }
        const Beam beam = fitBeam(uvw, weights, {}).value();
        CHECK_NEAR(beam.majorArcsec, 12, 0.02);
        CHECK_NEAR(beam.minorArcsec, 8, 0.02);
        CHECK_NEAR(beam.angleDeg, 0.5 / radPerDeg, 0.1);

        auto observation = std::make_shared<Observation>(Observation{.rows = {{}}});
        for (const Uvw& each : uvw) observation->samples.add(each, 1, 1, 0);
        const Setup setup{
            .input = {.file = "grid"}, .imaging = {.sizePx = 32, .taperArcsec = 10}, .recorded = observation};
        CHECK_NEAR(imagesOf(setup).dirty.pixels->at(16 + 3, 16 + 4), 0.5, 1e-3);
    }

    void cleanRecoversTwoPoints() {
        for (const CleanMethod method : {CleanMethod::CottonSchwab, CleanMethod::Hogbom}) {
            Setup setup = twoPoints();
            setup.clean = {.method = method, .thresholdJy = 1e-4, .beamMajorArcsec = 2400};
            if (method == CleanMethod::Hogbom) { // It needs a field narrow enough to be flat.
                setup.observing.frequencyMhz *= 1e4;
                for (double* angle : {&setup.sky.extentArcsec, &setup.imaging.cellArcsec, &setup.clean.beamMajorArcsec})
                    *angle /= 1e4;
            }
            forEachInstructionSet([&] {
                const ImagingResult result = imagesOf(setup);
                QCOMPARE(result.clean->outcome, CleanOutcome::Threshold);
                CHECK_NEAR(result.clean->modelFluxJy, 3, 5e-3);
                CHECK_NEAR(result.restored.pixels->at(16, 40), 2, 0.01);
                CHECK_NEAR(result.restored.pixels->at(48 + 2, 24), 0.5, 0.01); // Half a beam away.
            });
        }
    }

    void cleanKeepsToItsBoxesAndItsLimit() {
        Setup setup = twoPoints();
        setup.clean = {
            .method = CleanMethod::CottonSchwab, .thresholdJy = 1e-9, .iterations = 25, .boxes = "50 26 46 22"};
        const ImagingResult result = imagesOf(setup);
        QCOMPARE(result.clean->outcome, CleanOutcome::IterationLimit);
        QCOMPARE(result.clean->iterations, 25);
        QCOMPARE(result.model.pixels->at(16, 40), 0.0);
        QVERIFY(result.model.pixels->at(48, 24) > 0.5);
        setup.clean.boxes = "100 100 120 120";
        CHECK_CONTAINS(refusalOf([&] { imagesOf(setup); }), "no pixel");
    }

    void streamingChangesNoImage() {
        Setup setup = twoPoints();
        setup.observing.noiseJy = 0.1;
        setup.flags = {.elapsedPercent = 70, .antennas = "3", .amplitudes = "0 20 0 2"};
        setup.imaging = {.sizePx = 64, .cellArcsec = 600, .weighting = Weighting::Briggs, .taperArcsec = 600};
        setup.gridder.accuracy = 1e-8;
        setup.clean = {.method = CleanMethod::CottonSchwab, .thresholdJy = 0.1};
        const auto watched = [&] {
            JobContext job;
            return makeImages(setup, {}, job, [](const ImagingResult&) {});
        };
        const ImagingResult held = watched();
        setup.input.memoryGb = 5e-5;
        const ImagingResult streamed = watched();
        QVERIFY(held.chunks == 1 && streamed.chunks > 4);
        QCOMPARE(streamed.usableVisibilities, held.usableVisibilities);
        QCOMPARE(streamed.amplitudes->amplitudesJy, held.amplitudes->amplitudesJy);
        QCOMPARE(streamed.beam->majorArcsec, held.beam->majorArcsec);
        CHECK_NEAR(relativeError(*streamed.dirty.pixels, *held.dirty.pixels), 0, 2e-8);
        CHECK_NEAR(relativeError(*streamed.dirtyBeam.pixels, *held.dirtyBeam.pixels), 0, 2e-8);
        CHECK_NEAR(relativeError(*streamed.restored.pixels, *held.restored.pixels), 0, 1e-3);
    }

    void stoppingCleanKeepsItsModel() {
        Setup setup = twoPoints();
        setup.clean = {.method = CleanMethod::CottonSchwab, .thresholdJy = 1e-4};
        const std::stop_source stop;
        JobContext job(stop.get_token());
        const ImagingResult result = makeImages(setup, {}, job, [&](const ImagingResult& snapshot) {
            if (snapshot.clean) stop.request_stop();
        });
        QCOMPARE(result.clean->outcome, CleanOutcome::Stopped);
        QVERIFY(result.clean->modelFluxJy > 1 && result.restored.picture);
    }

    void aReplayFillsTheGridFromTheFirstInstant() {
        std::vector<std::int64_t> counts;
        JobContext job;
        replay(twoPoints(), {}, job, [&](const ImagingResult& frame) {
            if (frame.uv.amplitude && frame.dirty.picture) counts.push_back(frame.usableVisibilities);
        });
        QCOMPARE(counts.at(0), 14 * 13 / 2);
        QVERIFY(std::ranges::is_sorted(counts));
    }

    void theUvGridHoldsEachSampleAndItsConjugate() {
        auto observation = std::make_shared<Observation>(Observation{.rows = {{}}});
        observation->samples.add({20, 10}, {3, 4}, 1, 0);
        observation->samples.add({-21, -9}, {1, 0}, 3, 0);
        JobContext job;
        const UvPictures pictures = gridUv({observation, {}, {}, {}, job}, {3, 10}, {}, job);
        QCOMPARE(pictures.amplitude->x.coordinate(1), 20.0);
        QCOMPARE(pictures.amplitude->pixels.at(1, 4), 2.0F);
        QCOMPARE(pictures.amplitude->pixels.at(5, 2), 2.0F);
        QCOMPARE(pictures.weight->pixels.at(5, 2), 2.0F);
        QVERIFY(std::isnan(pictures.amplitude->pixels.at(5, 4)));
    }

    void aCoarseCellWarnsAndAHugeImageIsRefused() {
        auto observation = std::make_shared<Observation>(Observation{.rows = {{}}});
        for (const double u : {1e3, 2e5, -3e5}) observation->samples.add({u, 5e4}, 1, 1, 0);
        Setup setup{.input = {.file = "three"}, .imaging = {.sizePx = 32, .cellArcsec = 1}, .recorded = observation};
        std::string warnings;
        JobContext job = warningInto(warnings);
        makeImages(setup, {}, job);
        CHECK_CONTAINS(warnings, "too coarse for 2 of the 3 samples; 0.13″");
        setup.imaging.sizePx = 900'000;
        CHECK_CONTAINS(refusalUnderCap([&] { imagesOf(setup); }), "GB");
    }
};

SKYBEAM_TEST_MAIN(ImagingTest)
#include "imaging_test.moc"
