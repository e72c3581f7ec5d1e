// The tracer of offsets against the general one, which cases_test holds to SHADOW3's rays.
#include "support.h"

#include "compute/beamline/kernels/rounding.h"
#include "compute/device/cpu.h"
#include "tests/support/harness_checks.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

Element coatedMirror(Shape shape, double distanceM, double imageDistanceM, double orientationDeg = 0) {
    Element mirror = placed(ElementKind::Mirror, distanceM, imageDistanceM);
    mirror.orientationDeg = orientationDeg;
    mirror.edit<Figure>().shape = shape;
    mirror.edit<Coating>() = {.kind = CoatingKind::Single, .material = {"Rh"}, .surfaceRoughnessNm = 0.3};
    return mirror;
}

Setup lineNamed(const std::string& name) {
    Setup setup{.source = {.bandwidthEv = 4, .sShare = 0.7, .phaseDeg = 40}};
    Source& s = setup.source;
    std::vector<Element>& line = setup.elements;
    if (name == "toroid") {
        line = {placed(ElementKind::Slit, 20, 0), coatedMirror(Shape::Toroid, 10, 10)};
        line[0].edit<Screen>() = {.opening = Opening::Ellipse, .absorbs = true, .material = {"Be"}};
        line[1].edit<Outline>() = {OutlineShape::Ring, 300, 2};
        line[1].edit<Outline>().holeLengthMm = 20;
        line[1].edit<Outline>().holeWidthMm = 0.1;
    } else if (name == "skew mirrors") { // At these angles s and p differ, in strength and in phase.
        s.energyEv = 200;
        for (const double orientationDeg : {25, 70, 200}) {
            line.push_back(coatedMirror(Shape::Plane, 2, 1, orientationDeg));
            line.back().edit<Glancing>().grazingMrad = 200;
        }
        line.insert(line.begin() + 1, placed(ElementKind::IdealLens, 1, 0));
    } else if (name == "misaligned") {
        line = {coatedMirror(Shape::Ellipsoid, 30, 5)};
        line[0].movement = {30, 500, 4, 3, 200, 100};
        line[0].edit<Outline>() = {OutlineShape::Rectangle, 400, 20};
        line[0].edit<HeightErrors>().kind = HeightKind::Random;
    } else if (name == "monochromator") {
        line = {placed(ElementKind::Monochromator, 25, 0), coatedMirror(Shape::Sphere, 5, 10, 90)};
        line[0].edit<Pair>().pitchUrad = {0, 8};
        setup.plot = {.horizontal = Column::Energy, .vertical = Column::AngleZ, .colourByEnergy = true};
    } else if (name == "lenses") {
        s.lines = "9000:1 10000:2";
        line = {placed(ElementKind::Lens, 30, 8), coatedMirror(Shape::Plane, 1, 1, 30)};
    } else {
        s.profile = Profile::Ellipse;
        s.spread = Spread::Cone;
        s.depth = Depth::Gaussian;
        s.depthMm = 300;
        s.bandwidthEv = 0;
        line = {placed(ElementKind::Slit, 10, 3)};
        line[0].edit<Screen>() = {.opening = Opening::Polygons, .blocks = true, .polygonsUm = "0 0, 90 0, 0 50"};
        setup.plot.weighted = false;
    }
    return setup;
}

Binning binningOf(const Setup& setup, const Program& program) {
    Beam rays(1000);
    traceOnCpu(program.view(), 0, rays);
    std::erase_if(rays, [](const Ray& ray) { return !ray.isGood(); });
    Binning binning{.referenceEv = (program.band.minEv + program.band.maxEv) / 2, .weighted = setup.plot.weighted};
    for (int i = 0; i < 2; ++i) {
        const Column column = i == 0 ? setup.plot.horizontal : setup.plot.vertical;
        const Moments moments = momentsOf(rays, [&](const Ray& ray) { return valueOf(ray, column); });
        (i == 0 ? binning.horizontal : binning.vertical) = {column, moments.mean - 2 * moments.sigma, 1 / moments.sigma,
                                                            4};
        binning.widths[i] = {moments.mean, moments.sigma};
    }
    return binning;
}

/// Of a stretch that ends within a batch.
Harvest harvestOf(const Program& program, const TallyPlan& plan, const Device& device) {
    const auto tracer = makeTracer(program, device);
    tracer->startTally(plan);
    tracer->tally(5'000'000'001, 3001);
    return tracer->harvest(false);
}

/// In single precision, a ray or two may change their bins.
void compareHarvests(const Harvest& ours, const Harvest& right, double tolerance) {
    const Sums& a = ours.sums;
    const Sums& b = right.sums;
    for (const int i : {sums::Good, sums::Weight, sums::WeightSquared, sums::Tries})
        CHECK_NEAR(a[i] / b[i], 1, tolerance);
    CHECK_NEAR(a[sums::SWeight], b[sums::SWeight], tolerance * b[sums::Weight]);
    for (int i = 0; i < offsetValues; ++i) {
        CHECK_NEAR(a[sums::X + i], b[sums::X + i],
                   tolerance * std::sqrt(b[sums::XX + i] * b[sums::Weight]) + 1e-8 * (i == 4));
        CHECK_NEAR(a[sums::XX + i], b[sums::XX + i], tolerance * b[sums::XX + i] + 1e-18 * (i == 4));
    }
    for (int i = 0; i < 2; ++i)
        CHECK_NEAR(a[sums::XVx + i], b[sums::XVx + i], tolerance * std::sqrt(b[sums::XX + i] * b[sums::VxVx + i]));
    CHECK_NEAR(errorOverPeak(ours.picture.pixels, right.picture.pixels), 0, 100 * tolerance);
    const auto cumulative = [](std::vector<double> values) {
        std::partial_sum(values.begin(), values.end(), values.begin());
        return values;
    };
    CHECK_NEAR(errorOverPeak(cumulative(ours.widthSums), cumulative(right.widthSums)), 0, 10 * tolerance);
}

} // namespace

class OffsetsTest : public QObject {
    Q_OBJECT
private slots:
    void bothPrecisionsGiveTheGeneralTracersSums_data() {
        QTest::addColumn<std::string>("name");
        for (const char* name : {"toroid", "skew mirrors", "misaligned", "monochromator", "lenses", "cone"})
            QTest::newRow(name) << std::string(name);
    }
    void bothPrecisionsGiveTheGeneralTracersSums() {
        QFETCH(std::string, name);
        const Setup setup = lineNamed(name);
        const Program program = compile(setup);
        const Binning binning = binningOf(setup, program);
        const Harvest right = harvestOf(program, {binning}, {});
        const TallyPlan single = planTally(program, binning, Precision::Automatic);
        const TallyPlan exact = planTally(program, binning, Precision::Double);
        QVERIFY(exact.inDouble && !exact.inSingle);
        QVERIFY(single.inSingle);
        const auto check = [&](const Device& device) {
            compareHarvests(harvestOf(program, single, device), right, 1e-4);
            compareHarvests(harvestOf(program, exact, device), right, name == "lenses" ? 1e-5 : 1e-8);
        };
        forEachInstructionSet([&] { check({}); });
        check(harnessDevice());
    }

    void theBoundHoldsTheRoundingErrors_data() { bothPrecisionsGiveTheGeneralTracersSums_data(); }
    void theBoundHoldsTheRoundingErrors() {
        QFETCH(std::string, name);
        const Setup setup = lineNamed(name);
        const Program program = compile(setup);
        const Binning binning = binningOf(setup, program);
        const auto exact = offsetProgramOf<double>(program, binning).value();
        std::vector<TalliedRay> right(300);
        std::vector<TalliedRay> single(right.size());
        sampleOffsets(exact.view(), right);
        sampleOffsets(offsetProgramOf<float>(program, binning).value().view(), single);
        std::vector<std::int64_t> good;
        for (std::int64_t i = 0; i < std::ssize(right); ++i)
            if (right[i].isGood && single[i].isGood) good.push_back(i);
        const RoundingBound bound = roundingBoundOf(exact.view(), good, {});
        for (int value = 0; value < offsetValues; ++value) {
            double sum = 0;
            for (const std::int64_t i : good) sum += std::abs(single[i].values[value] - right[i].values[value]);
            const double mean = sum / static_cast<double>(good.size());
            QCOMPARE_LE(mean, bound.values[value] / 2);
            if (value < 2) QCOMPARE_GE(mean, bound.values[value] / 300);
        }
    }

    void aWaistKeepsItsDigitsFarFromIt() {
        // The beam is 3000 times as wide as its source, so the two squares differ in their eighth digit.
        const Setup setup{
            .source = {.rays = 200'000, .sigmaXUm = 1, .sigmaZUm = 1, .divergenceXUrad = 100, .divergenceZUrad = 100},
            .elements = {placed(ElementKind::Empty, 30, 0)}};
        JobContext job;
        const BeamStatistics beam = traceBeam(setup, {}, job).beam;
        CHECK_NEAR(beam.waistXM / micro, 1, 0.01);
        CHECK_NEAR(beam.waistZM / micro, 1, 0.01);
    }

    void detailsThatFloatsWouldBlurTakeDoubles() {
        Setup focus{
            .source = {.rays = 100'000, .sigmaXUm = 30, .sigmaZUm = 30, .divergenceXUrad = 4, .divergenceZUrad = 4},
            .elements = {placed(ElementKind::IdealLens, 50, 0.5)}};
        focus.elements[0].edit<IdealLens>().focalXM = focus.elements[0].edit<IdealLens>().focalZM = 50 * 0.5 / 50.5;
        JobContext job;
        QVERIFY(traceBeam(focus, {}, job).isSingle);
        const std::function<void(Setup&)> changes[] = {
            [](Setup& s) { // Bins of 0.02 nm.
                s.plot = {.fixedLimits = true, .horizontalFrom = -0.002, .horizontalTo = 0.002};
            },
            [](Setup& s) { // A slit in the focus.
                s.elements.push_back(placed(ElementKind::Slit, 0, 1));
                s.elements.back().edit<Screen>().widthUm = 0.1;
            },
            [](Setup& s) { // A focus of 0.1 nm that lies before the image.
                s.source.sigmaXUm = 0.01;
                s.elements[0].imageDistanceM = 1;
            }};
        for (const auto& change : changes) {
            Setup setup = focus;
            change(setup);
            QVERIFY(!traceBeam(setup, {}, job).isSingle);
        }
    }

    void aFocusThatFloatsWouldBlurTakesDoubles() {
        // The lens makes the source a hundred times smaller, and is lit over 100 µm rms.
        for (const auto& [sigmaUm, isSingle] : {std::pair(30.0, true), {0.01, false}}) {
            Setup setup{.source = {.rays = 100'000,
                                   .sigmaXUm = sigmaUm,
                                   .sigmaZUm = sigmaUm,
                                   .divergenceXUrad = 2,
                                   .divergenceZUrad = 2},
                        .elements = {placed(ElementKind::IdealLens, 50, 0.5)}};
            setup.elements[0].edit<IdealLens>().focalXM = setup.elements[0].edit<IdealLens>().focalZM = 50 * 0.5 / 50.5;
            JobContext job;
            const TraceResult result = traceBeam(setup, {}, job);
            QCOMPARE(result.isSingle, isSingle);
            CHECK_NEAR(result.beam.zM.sigma / (sigmaUm * micro / 100), 1, 0.01);
            setup.tracing.precision = Precision::Double;
            const TraceResult exact = traceBeam(setup, {}, job);
            QVERIFY(!exact.isSingle);
            CHECK_NEAR(result.beam.zM.sigma / exact.beam.zM.sigma, 1, 1e-5);
            CHECK_NEAR(result.vertical.fwhm / exact.vertical.fwhm, 1, 1e-3);
        }
    }

    void whatItLacksGoesToTheGeneralTracer() {
        const std::function<void(Setup&)> changes[] = {
            [](Setup& s) { s.source.kind = SourceKind::BendingMagnet; },
            [](Setup& s) { s.source.acceptance = Acceptance::Angles; },
            [](Setup& s) { s.tracing.shadow3Compatible = true; },
            [](Setup& s) { s.plot.horizontal = Column::Path; },
            [](Setup& s) { s.elements[1].edit<Coating>().kind = CoatingKind::Multilayer; },
            [](Setup& s) {
                s.elements.push_back(newElement(ElementKind::Monochromator));
                s.source.lines = "10000:1 30000:1";
            }};
        for (const auto& change : changes) {
            Setup setup = lineNamed("toroid");
            change(setup);
            const Program program = compile(setup);
            QVERIFY(!offsetProgramOf<double>(program, binningOf(setup, program)));
        }
    }
};

SKYBEAM_TEST_MAIN(OffsetsTest)
#include "offsets_test.moc"
