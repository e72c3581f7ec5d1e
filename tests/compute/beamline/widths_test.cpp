// The FWHM and the waist of a beam, against formulas.
#include "support.h"

#include "compute/beamline/formats/ray_file.h"
#include "compute/beamline/methods/trace/survey.h"

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

constexpr double fwhmPerSigma = 2.354820045;

TraceResult traced(const Setup& setup) {
    JobContext job;
    return traceBeam(setup, {}, job);
}

/// Over many seeds: the mean of the vertical FWHM, its scatter, and the mean of its stated error.
struct Trials {
    double mean = 0, scatter = 0, error = 0;

    Trials(Setup setup, int count) {
        setup.plot.bins = 8;
        double squares = 0;
        for (setup.source.seed = 1; setup.source.seed <= count; ++setup.source.seed) {
            const SideHistogram side = traced(setup).vertical;
            mean += side.fwhm / count;
            squares += side.fwhm * side.fwhm / count;
            error += side.fwhmError / count;
        }
        scatter = std::sqrt(squares - mean * mean);
    }
};

} // namespace

class WidthsTest : public QObject {
    Q_OBJECT

private slots:
    void theFwhmDoesNotDependOnThePicture() {
        Element mirror = placed(ElementKind::Mirror, 20, 10);
        mirror.edit<Glancing>().grazingMrad = 8;
        mirror.edit<Figure>().shape = Shape::Sphere;
        Setup setup{.source = {.rays = 200'000, .sigmaXUm = 4, .sigmaZUm = 4, .spread = Spread::Flat},
                    .elements = {mirror}};
        const double usualFwhm = traced(setup).vertical.fwhm;
        setup.tracing.precision = Precision::Double;
        const SideHistogram expected = traced(setup).vertical;
        CHECK_NEAR(usualFwhm, expected.fwhm, 0.002 * expected.fwhmError); // Some pictures need double precision.
        CHECK_NEAR(expected.fwhm, fwhmPerSigma * 4 * 10 / 20, 3 * expected.fwhmError);
        QCOMPARE_LT(expected.fwhmError, 0.04);
        for (const Plot& plot :
             {Plot{.fixedLimits = true, .verticalFrom = -4000, .verticalTo = 4000},
              Plot{.fixedLimits = true, .horizontalFrom = 900, .horizontalTo = 901},
              Plot{.selection = Selection::Lost, .weighted = false, .bins = 8}, Plot{.bins = 1000}}) {
            setup.plot = plot;
            CHECK_NEAR(traced(setup).vertical.fwhm, expected.fwhm, 1e-9);
        }
    }

    void aGaussiansFwhmIsUnbiasedAndItsErrorIsItsScatter_data() {
        QTest::addColumn<int>("rays");
        QTest::addColumn<int>("trials");
        QTest::addColumn<double>("allowedBias");
        QTest::newRow("a thousand rays") << 1000 << 200 << 0.015;
        QTest::newRow("as in a workspace") << 10'000 << 150 << 0.005;
        QTest::newRow("as in a scan") << 200'000 << 40 << 0.0025;
    }
    void aGaussiansFwhmIsUnbiasedAndItsErrorIsItsScatter() {
        QFETCH(int, rays);
        QFETCH(int, trials);
        QFETCH(double, allowedBias);
        if (isSanitized && rays > 1000) QSKIP("The sanitizers learn nothing from more rays.");
        const Trials found({.source = {.rays = rays, .sigmaZUm = 1 / fwhmPerSigma}}, trials);
        CHECK_NEAR(found.mean, 1, allowedBias);
        CHECK_NEAR(found.error / found.scatter, 1, 0.3);
    }

    /// A parabolic lens passes exp(-mu z² / R), so that an even beam leaves as a Gaussian of unequal rays.
    void theErrorAllowsForUnequalWeights() {
        Element lens = placed(ElementKind::Lens, 1, 0);
        lens.edit<Lens>() = {.filling = {.attenuationPerCm = 100}, .planes = LensPlanes::Vertical, .radiusUm = 100};
        const Source even{.rays = 10'000, .profile = Profile::Rectangle, .heightUm = 1000, .divergenceZUrad = 0};
        const Trials found({.source = even, .elements = {lens}}, isSanitized ? 30 : 100);
        CHECK_NEAR(found.mean, 2 * std::sqrt(std::log(2) * 100 * 100), 1.5);
        CHECK_NEAR(found.error / found.scatter, 1, 0.3);
    }

    void otherShapesHaveTheirOwnWidths() {
        const auto near = [](const SideHistogram& side, double expected, double share) {
            return std::abs(side.fwhm - expected) < std::min(share * expected, 4 * side.fwhmError);
        };
        Source source{.rays = 200'000, .profile = Profile::Rectangle, .heightUm = 70};
        QVERIFY(near(traced({.source = source}).vertical, 70, 0.005));
        source.profile = Profile::Ellipse;
        QVERIFY(near(traced({.source = source}).vertical, 70 * std::sqrt(0.75), 0.01));

        // A triangle of 2 eV at its base holds a third of the light, on a floor that is a hundred times as wide.
        const Scratch scratch;
        const Plot spectrum{.vertical = Column::Energy};
        source.spectrumFile = scratch.write("s.txt", "9900 1\n9999 1\n10000 101\n10001 1\n10100 1\n");
        QVERIFY(near(traced({.source = source, .plot = spectrum}).vertical, 1.01, 0.15));

        source.spectrumFile.clear();
        QCOMPARE(traced({.source = source, .plot = spectrum}).vertical.fwhm, 0.0);
        source.lines = "8028:3 8048:4"; // Both reach half of the peak.
        QVERIFY(near(traced({.source = source, .plot = spectrum}).vertical, 20, 0.05));
    }

    void theOrderOfAFilesRaysDoesNotMatter() {
        Beam rays = raysOf({.source = {.rays = 50'000, .sigmaZUm = 1 / fwhmPerSigma}});
        std::ranges::sort(rays, {}, [](const Ray& ray) { return std::abs(ray.positionM.z); });
        const Scratch scratch;
        const auto file = scratch.write("begin.dat", rayFileHeader(std::ssize(rays)) + rayRecords(rays, centi, 18));
        const SideHistogram side = traced({.source = {.kind = SourceKind::RayFile, .file = file}}).vertical;
        CHECK_NEAR(side.fwhm, 1, 0.035);
        QCOMPARE_LT(side.fwhmError, 0.015);
    }

    /// Light from an even depth L has the waist (L / sqrt(12)) times its divergence, beside its own size.
    void aSourcesWaistAllowsForItsDepth() {
        const BeamStatistics rod = beamOf(
            {.source = {.rays = 100'000, .sigmaXUm = 3, .sigmaZUm = 0, .depth = Depth::Uniform, .depthMm = 2000}});
        CHECK_NEAR(rod.waistXM / micro, std::hypot(3, 20 / std::sqrt(12)), 0.06);
        CHECK_NEAR(rod.waistZM / micro, 20 / std::sqrt(12), 0.06);
        CHECK_NEAR(causticOf(rod).sigmaZM[150] / micro, 20 / std::sqrt(12), 0.06);

        Setup wiggler{.source = {.kind = SourceKind::Wiggler,
                                 .rays = 50'000,
                                 .ringEnergyGev = 3,
                                 .energyMinEv = 10'000,
                                 .energyMaxEv = 10'010,
                                 .deflection = 15,
                                 .periodMm = 80,
                                 .periods = 20}};
        const BeamStatistics alone = beamOf(wiggler);
        CHECK_NEAR(alone.waistXM / micro, 592, 10);
        CHECK_NEAR(alone.waistZM / micro, 46, 1);
        wiggler.elements = {placed(ElementKind::Empty, 0, 0)};
        CHECK_NEAR(alone.waistXM, beamOf(wiggler).waistXM, 1e-12);
        CHECK_NEAR(alone.focusZM, beamOf(wiggler).focusZM, 1e-9);
    }
};

SKYBEAM_TEST_MAIN(WidthsTest)
#include "widths_test.moc"
