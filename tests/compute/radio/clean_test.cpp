// Where CLEAN looks, and where it stops by itself.
#include "inputs.h"

#include "compute/core/project.h"
#include "compute/radio/methods/imaging/mask.h"
#include "compute/radio/methods/simulation/simulator.h"

#include <numeric>

using namespace skybeam;
using namespace skybeam::radio;
using namespace skybeam::testing;

namespace {

/// The file's setup, with its weights multiplied, since their scale is arbitrary in most files.
Setup reweighted(const std::string& name, Values values, double factor) {
    values.insert(values.end(), {{"input.file", inputPath(name)}, {"clean.clean", "cotton_schwab"}});
    Setup setup = setupWith(values);
    Observation observation = *setup.recorded;
    for (double& weight : observation.samples.weights) weight *= factor;
    setup.recorded = std::make_shared<Observation>(observation);
    return setup;
}

/// A point of 5 Jy in a box of 21 pixels, in an image of 256 pixels of an arcsecond.
Setup boxedPoint(const Values& flags) {
    Settings settings = readProject(inputPath("point.skybeam")).settings;
    for (const auto& [name, value] : flags) settings.add(name, value, FilePosition("--set"));
    JobContext job;
    return loadSetup(settings, job);
}

} // namespace

class CleanTest : public QObject {
    Q_OBJECT
private slots:
    void aSparseArraysNoiseIsNotFitted() {
        constexpr double noiseJy =
            3.9e-4; // The file's weights are inverse variances, and this is 1 / sqrt of their sum.
        for (const double factor : {1.0, 1e-4, 1e3}) {
            for (const CleanMethod method : {CleanMethod::CottonSchwab, CleanMethod::Hogbom}) {
                Setup setup = reweighted("sparse.uvfits", {}, factor);
                setup.clean.method = method;
                const CleanProgress end = imagesOf(setup).clean.value();
                QCOMPARE(end.outcome, CleanOutcome::Threshold);
                CHECK_NEAR(end.thresholdJy / noiseJy, 3, 0.3);
                CHECK_NEAR(end.noiseJy / noiseJy, 1, 0.1);
            }
        }
        const Imaged tooDeep(inputPath("sparse.uvfits"), {{"imaging.size_px", "256"}, {"clean.threshold_jy", 1e-4}});
        CHECK_CONTAINS(tooDeep.warnings, "below the data's noise");
    }

    void sidelobesAreNotTakenForNoise() {
        for (const char* weighting : {"uniform", "natural"}) {
            for (const double factor : {1.0, 1e-6}) {
                std::string warnings;
                JobContext job = warningInto(warnings);
                const Setup setup = reweighted("ring.uvfits",
                                               {{"imaging.size_px", "128"},
                                                {"imaging.cell_arcsec", 2e-6},
                                                {"imaging.weighting", weighting},
                                                {"clean.boxes", "44 44 84 84"},
                                                {"clean.beam_major_arcsec", 2e-5}},
                                               factor);
                const CleanProgress end = makeImages(setup, {}, job).clean.value();
                QCOMPARE(end.outcome, CleanOutcome::Threshold);
                CHECK_NEAR(end.modelFluxJy, 0.6, 0.03); // Each of its beams keeps up to 3 sigma in the residual.
                QVERIFY(end.noiseJy < 1e-3);
                QCOMPARE(warnings, "");
            }
        }
    }

    void aLargeSourceIsCleanedTowardsTheNoise() {
        const Setup setup{.array = {.design = ArrayDesign::Spiral, .antennas = 14, .radiusM = 1500},
                          .observing = {.times = 40, .noiseJy = 0.02},
                          .sky = {.fluxJy = 5},
                          .imaging = {.sizePx = 256},
                          .clean = {.method = CleanMethod::CottonSchwab}};
        const CleanProgress end = imagesOf(setup).clean.value();
        QCOMPARE(end.outcome, CleanOutcome::Threshold);
        QVERIFY(end.noiseJy < 2.5 * 0.02 / std::sqrt(91 * 40));
    }

    void calibrationErrorsAreNotCleanedAway() {
        Setup setup{
            .observing = {.times = 60, .noiseJy = 1e-3}, .sky = {.kind = SkyKind::Point}, .imaging = {.sizePx = 128}};
        Observation observation = *observationOf(setup, {}, {});
        for (std::size_t i = 0; i < observation.rows.size(); ++i) { // Each antenna is up to 6 degrees out.
            const Row& row = observation.rows[i];
            observation.samples.values[i] *=
                std::polar(1.0, 0.1 * (std::sin(row.antenna1 * 2.4) - std::sin(row.antenna2 * 2.4)));
        }
        setup.recorded = std::make_shared<Observation>(observation);
        setup.clean.method = CleanMethod::CottonSchwab;
        const CleanProgress end = imagesOf(setup).clean.value();
        QCOMPARE(end.outcome, CleanOutcome::Threshold);
        QVERIFY(end.noiseJy > 50 * 1e-3 / std::sqrt(351 * 60));
    }

    void theFloorIsTheThermalNoiseUnderAnyWeighting() {
        // An empty sky's dirty image is nothing but noise.
        for (const Weighting weighting : {Weighting::Natural, Weighting::Uniform}) {
            Setup setup{.array = {.antennas = 12}, .observing = {.times = 60, .channels = 2, .noiseJy = 0.05}};
            setup.imaging = {.sizePx = 192, .cellArcsec = 1, .weighting = weighting};
            setup.sky = {SkyKind::Double, 40, 0};
            const Image<double> empty = *imagesOf(setup).dirty.pixels;
            const double noiseJy =
                std::sqrt(std::transform_reduce(empty.begin(), empty.end(), empty.begin(), 0.0) / 192 / 192);
            setup.sky.fluxJy = 30;
            setup.clean.method = CleanMethod::CottonSchwab;
            const CleanProgress held = imagesOf(setup).clean.value();
            CHECK_NEAR(held.noiseFloorJy / noiseJy, 1, 0.15);
            setup.input.memoryGb = 2e-4;
            CHECK_NEAR(imagesOf(setup).clean->noiseFloorJy / held.noiseFloorJy, 1, 0.01);
        }
    }

    void boxesStayOnTheSky() {
        QCOMPARE(boxedPoint({{"imaging.size_px", "384"}}).clean.boxes, "182 182 202 202");
        CHECK_NEAR(imagesOf(boxedPoint({{"imaging.size_px", "384"}})).clean->modelFluxJy, 5, 0.01);
        // The box reaches 10.5 arcseconds from the centre.
        QCOMPARE(boxedPoint({{"imaging.cell_arcsec", 0.5}}).clean.boxes, "107.5 107.5 148.5 148.5");
        QCOMPARE(boxedPoint({{"imaging.size_px", "64"}, {"clean.boxes", "1 2 3 4"}}).clean.boxes, "1 2 3 4");
        Setup setup = boxedPoint({});
        for (const auto& [key, value] : {std::pair("cell_arcsec", "3"), {"size_px", "33"}, {"cell_arcsec", "1"}})
            imagingSchema().bind(setup).set(key, value);
        QCOMPARE(setup.clean.boxes, "6 6 26 26");
    }

    void aSourceOutsideTheBoxesIsPointedOut() {
        for (const char* threshold : {"0", "0.01"}) {
            std::string warnings;
            JobContext job = warningInto(warnings);
            makeImages(boxedPoint({{"clean.boxes", "20 20 40 40"}, {"clean.threshold_jy", threshold}}), {}, job);
            CHECK_CONTAINS(warnings, "lies outside the boxes");
        }
    }

    void regionsServeAsBoxesAndMasks() {
        const Scratch scratch;
        const auto maskOf = [](const char* key, const std::string& value) {
            return cleanMask(setupWith({{key, value}, {"imaging.size_px", "40"}, {"imaging.cell_arcsec", 0.8}}),
                             {.raDeg = 300, .decDeg = 0});
        };
        // 4 to 8 arcseconds east of the centre are the columns 10 to 15, and 2 to 4 north the rows 22.5 to 25.
        const std::string box = "icrs; box(20:00:00.4,+00:00:03,4.2\",2.2\")";
        QVERIFY(maskOf("clean.boxes", box) == maskOf("clean.boxes", "10 23 15 25"));
        QVERIFY(maskOf("clean.mask", scratch.write("a.reg", box).string()) == maskOf("clean.boxes", "10 23 15 25"));
        QCOMPARE(std::ranges::count(maskOf("clean.boxes", "image; -box(5,5,3,3)"), 0), 9);
        CHECK_CONTAINS(refusalOf([&] { maskOf("clean.boxes", "image; line(1,1,5,5)"); }), "is a line");
        CHECK_CONTAINS(refusalOf([&] { maskOf("clean.mask", scratch.write("b.reg", "image\nblob(1)").string()); }),
                       "b.reg:2");
    }

    void aMaskStaysOnTheSky() {
        const Scratch scratch;
        Image<float> pixels(8, 8);
        pixels.at(1, 6) = 1; // It covers 5 to 7 arcseconds east, and 3 to 5 north.
        writeFitsImage(scratch / "mask.fits", pixels,
                       {{"CTYPE1", "RA---SIN"},
                        {"CTYPE2", "DEC--SIN"},
                        {"CRPIX1", 5.0},
                        {"CRPIX2", 5.0},
                        {"CRVAL1", 300.0},
                        {"CRVAL2", 40.0},
                        {"CDELT1", -2.0 / 3600},
                        {"CDELT2", 2.0 / 3600}});
        const Setup setup = setupWith({{"clean.mask", (scratch / "mask.fits").string()},
                                       {"imaging.size_px", "40"},
                                       {"imaging.cell_arcsec", 0.8}});
        Image<std::uint8_t> expected(40, 40);
        for (const int y : {24, 25, 26})
            for (const int x : {12, 13}) expected.at(x, y) = 1;
        QVERIFY(cleanMask(setup, {.raDeg = 300, .decDeg = 40}) == expected);
        CHECK_CONTAINS(refusalOf([&] { cleanMask(setup, {.raDeg = 301, .decDeg = 40}); }), "no pixel");
    }
};

SKYBEAM_TEST_MAIN(CleanTest)
#include "clean_test.moc"
