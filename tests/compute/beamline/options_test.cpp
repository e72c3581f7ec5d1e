// The less common options of sources, elements and plots, against theory and other programs.
#include "support.h"

#include "compute/beamline/methods/export/ray_output.h"
#include "compute/beamline/methods/trace/survey.h"
#include "compute/core/files.h"

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

Source oneRay(double xUrad, double zUrad, double energyEv = 10'000) {
    Source source = pointSource(0, energyEv, 1);
    source.xMinUrad = source.xMaxUrad = std::atan(xUrad * micro) / micro;
    source.zMinUrad = source.zMaxUrad = std::atan(zUrad * micro) / micro;
    return source;
}

Setup throughShadowsFiles(Setup setup, const Scratch& scratch) {
    const std::int64_t rays = std::exchange(setup.source.rays, 10);
    setup.tracing.writesSystem = true;
    writeRayFiles(setup, scratch.path(), {});
    return openSetup(scratch.path(), {"source.rays=" + std::to_string(rays)});
}

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    /// The values are those of shadow4 0.1.93 for the same ray: x, z, vx, vz and the path. SHADOW3 gets each wrong.
    void geometryAgreesWithShadow4_data() {
        QTest::addColumn<Source>("source");
        QTest::addColumn<Element>("element");
        QTest::addColumn<std::vector<double>>("expected");
        Element mirror = placed(ElementKind::Mirror, 150, 0.1);
        mirror.edit<Figure>() = {.shape = Shape::Ellipsoid, .design = Design::Foci, .objectM = 150, .imageM = 0.05};
        QTest::newRow("strong demagnification")
            << oneRay(0.1, 0.3) << mirror
            << std::vector{-2.06920185061e-05, 5.17266287834e-05, -0.000413840113034, 0.0010345319302, 150.100000031};
        Element grating = placed(ElementKind::Grating, 5, 5);
        grating.edit<Glancing>().grazingMrad = 100;
        grating.edit<Ruling>() = {RulingKind::Varied, 600, -1, Mount::FixedExit, 1000, {0.3, 5e-5}};
        QTest::newRow("varied grating at a fixed exit")
            << oneRay(200, 300, 1000) << grating
            << std::vector{0.00200000240885, -0.00270525263822, 0.000199999987, -0.000215567860217};
    }

    void geometryAgreesWithShadow4() {
        QFETCH(Source, source);
        QFETCH(Element, element);
        QFETCH(std::vector<double>, expected);
        const Ray ray = raysOf({.source = source, .elements = {element}})[0];
        const std::array ours{ray.positionM.x, ray.positionM.z, ray.direction.x, ray.direction.z, ray.pathM};
        for (std::size_t i = 0; i < expected.size(); ++i) CHECK_NEAR(ours[i] / expected[i], 1, i < 4 ? 1e-6 : 1e-11);
    }

    /// Elliptical light through lenses and a crystal, where SHADOW3's phases at the sample are wrong.
    void polarisationAgreesWithShadow4() {
        Source source = oneRay(3, -0.5);
        source.sShare = 0.7;
        source.phaseDeg = 40;
        Element lens = placed(ElementKind::Lens, 30, 1);
        lens.edit<Lens>() = {.count = 3, .filling = {.index = 1 - 3.4e-6, .attenuationPerCm = 1}};
        const Ray ray = raysOf({.source = source, .elements = {lens, placed(ElementKind::Crystal, 1, 1)}})[0];
        CHECK_NEAR(ray.direction.x / -1.53578103896e-05, 1, 1e-3);
        CHECK_NEAR(valueOf(ray, Column::SIntensity), 0.775873707073, 0.003);
        CHECK_NEAR(valueOf(ray, Column::PIntensity), 0.14186381831, 0.001);
        CHECK_NEAR(valueOf(ray, Column::Phase) / radPerDeg, 39.0551790234, 0.2);
    }

    void coatingsGiveFresnelsPhases() {
        Source source = oneRay(0, 0, 2000);
        source.sShare = 0.5;
        Element mirror = placed(ElementKind::Mirror, 1, 1);
        mirror.edit<Coating>() = {.kind = CoatingKind::Constants, .delta = 0.05, .beta = 0.02};
        for (const double grazingRad : {0.1, 0.4, 1.2}) {
            mirror.edit<Glancing>().grazingMrad = grazingRad / milli;
            const std::complex<double> indexSquared = std::pow(std::complex(0.95, 0.02), 2);
            const double sine = std::sin(grazingRad);
            const auto inner = std::sqrt(indexSquared - 1.0 + sine * sine);
            const auto ratio =
                (indexSquared * sine - inner) / (indexSquared * sine + inner) * (sine + inner) / (sine - inner);
            CHECK_NEAR(valueOf(raysOf({.source = source, .elements = {mirror}})[0], Column::Phase), std::arg(ratio),
                       1e-12);
        }
        // Layers of one material are that material.
        mirror.edit<Glancing>().grazingMrad = 20;
        mirror.edit<Coating>() = {
            .kind = CoatingKind::Single, .material = {"Ni"}, .substrate = {"Ni"}, .lower = {"Ni"}, .upper = {"Ni"}};
        const Ray single = raysOf({.source = source, .elements = {mirror}})[0];
        mirror.edit<Coating>().kind = CoatingKind::Multilayer;
        const Ray layered = raysOf({.source = source, .elements = {mirror}})[0];
        for (const Column phase : {Column::SPhase, Column::PPhase})
            CHECK_NEAR(valueOf(layered, phase), valueOf(single, phase), 1e-3);
    }

    /// The phase rises by half a turn over the 1.33 eV of the plateau, and by 2 radians over that width in its middle.
    void aCrystalDelaysTheLightThatItReflects() {
        const auto phaseAt = [](double energyEv) {
            return valueOf(
                raysOf({.source = oneRay(0, 0, energyEv), .elements = {placed(ElementKind::Crystal, 1, 1)}})[0],
                Column::SPhase);
        };
        CHECK_NEAR(std::remainder(phaseAt(10'000.05) - phaseAt(9999.95), twoPi) / 0.1, 2 / 1.33, 0.06);
    }

    void anAcceptanceKeepsEveryRayAndTheFlux() {
        Element slit = placed(ElementKind::Slit, 20, 0);
        slit.edit<Screen>() = {.widthUm = 4000, .heightUm = 1000, .centreXUm = 1000};
        const Setup plain{.source = {.kind = SourceKind::BendingMagnet, .rays = 200'000}, .elements = {slit}};
        Setup bounded = plain;
        bounded.source.rays = 10'000;
        bounded.source.acceptance = Acceptance::Slit;
        bounded.source.acceptanceDistanceM = 20;
        bounded.source.acceptanceUm = {-1000, 3000, -500, 500};
        const BeamStatistics expected = beamOf(plain);
        const Scratch scratch;
        for (const Setup& setup : {bounded, throughShadowsFiles(bounded, scratch)}) {
            const BeamStatistics beam = beamOf(setup);
            QCOMPARE(beam.goodFraction, 1.0);
            CHECK_NEAR(1e4 / static_cast<double>(beam.raysTried) / expected.goodFraction, 1, 0.05);
            CHECK_NEAR(beam.photonsPerS / expected.photonsPerS, 1, 0.05);
            CHECK_NEAR(beam.energyEv.mean / expected.energyEv.mean, 1, 0.03);
        }
        const Program program = compile(bounded);
        const Beam rays = raysOf(bounded);
        for (int i = 0; i < 100; ++i) QCOMPARE(tracePlainly(program.view(), i).tries, rays[i].tries);
        // Within one standard deviation each way.
        Setup angles{
            .source = {.rays = 20'000, .acceptance = Acceptance::Angles, .acceptanceUrad = {-10, 10, -10, 10}}};
        CHECK_NEAR(2e4 / static_cast<double>(beamOf(angles).raysTried), 0.6827 * 0.6827, 0.01);
        angles.source.acceptanceUrad[1] = -10;
        CHECK_CONTAINS(refusalOf([&] { beamOf(angles); }), "within the acceptance");
    }

    void computedSourcesSurviveShadowsFiles() {
        for (const SourceKind kind : {SourceKind::Wiggler, SourceKind::Undulator}) {
            const Setup setup{.source = {.kind = kind,
                                         .rays = 3000,
                                         .energyEv = 8000,
                                         .bandwidthEv = 50,
                                         .periods = 10,
                                         .hasPhotonSize = true}};
            const Scratch scratch;
            const BeamStatistics expected = beamOf(setup);
            const BeamStatistics beam = beamOf(throughShadowsFiles(setup, scratch));
            CHECK_NEAR(beam.energyEv.sigma / expected.energyEv.sigma, 1, 1e-4);
            CHECK_NEAR(beam.xRad.sigma / expected.xRad.sigma, 1, 1e-4);
            CHECK_NEAR(beam.zM.sigma / expected.zM.sigma, 1, 1e-4);
        }
    }

    /// A uniform field of 1 T bends 6 GeV by 49.965 mrad in a metre.
    void aFieldTableKeepsItsPlaceAndItsOrbitCanBeCentred() {
        const Scratch scratch;
        Source source{.kind = SourceKind::Wiggler,
                      .rays = 20'000,
                      .wigglerField = WigglerField::FieldTable,
                      .periods = 1,
                      .file = scratch.write("b.txt", "0 1\n0.03 1\n0.06 1\n0.1 1\n")};
        CHECK_NEAR(beamOf({.source = source}).xRad.mean, -49.965e-3 * 0.05, 4e-5);
        CHECK_NEAR(momentsOf(raysOf({.source = source}), [](const Ray& ray) { return ray.positionM.y; }).mean, 0.05,
                   1e-3);
        source.angleZero = OrbitZero::Middle;
        CHECK_NEAR(beamOf({.source = source}).xRad.mean, 0, 4e-5);
        // One harmonic is a sinusoid, with K = 93.37 B times the period.
        source = {.kind = SourceKind::Wiggler, .rays = 1000, .deflection = 93.373 * 1.5 * 0.02};
        const double expected = beamOf({.source = source}).photonsPerS;
        source.wigglerField = WigglerField::Harmonics;
        source.file = scratch.write("h.txt", "1 1.5\n");
        CHECK_NEAR(beamOf({.source = source}).photonsPerS / expected, 1, 1e-4);
    }

    void spectraAreDrawnAsGiven() {
        const Moments line =
            beamOf({.source = {.rays = 50'000, .bandwidthEv = 100, .sigmaEv = 3, .peakEv = 10'010}}).energyEv;
        CHECK_NEAR(line.mean, 10'010, 0.06);
        CHECK_NEAR(line.sigma, 3, 0.05);
        const Scratch scratch; // A ramp has its mean at two thirds.
        const auto ramp = scratch.write("s.csv", "eV,flux\n100,0\n200,1\n300,2\n400,3\n");
        CHECK_NEAR(beamOf({.source = {.rays = 50'000, .spectrumFile = ramp}}).energyEv.mean, 300, 1.5);
        const auto turned = scratch.write("t.csv", "Flux;Energy (eV)\n0;100\n1;200\n2;300\n3;400\n");
        CHECK_NEAR(beamOf({.source = {.rays = 50'000, .spectrumFile = turned}}).energyEv.mean, 300, 1.5);
    }

    /// The places are those that SHADOW3 gives.
    void gridsFillEllipsesAndCountAsShadowsDo() {
        const Scratch scratch;
        const std::string ellipse = "FSOUR = 2\nWXSOU = 1\nWZSOU = 2\nIDO_X_S = 5\nIDO_Z_S = 3\nNPOINT = 4\nFGRID = ";
        const Beam rays = raysOf(openSetup(scratch.write("start.00", ellipse + "1")));
        QCOMPARE(rays.size(), 15U);
        CHECK_NEAR(rays[4].positionM.x / centi, 0.2185, 1e-4);
        CHECK_NEAR(rays[14].positionM.z / centi, -1.9021, 1e-4);
        QCOMPARE(raysOf(openSetup(scratch.write("start.00", ellipse + "2"))).size(), 60U);
    }

    /// The coefficients are those that SHADOW3 gives.
    void aHyperboloidIsPlacedByItsAxesAndItsDistance() {
        const Scratch scratch;
        scratch.write("start.00", "FSOUR = 0");
        for (const std::string distance : {"T_SOURCE = 1000", "F_DEFAULT = 0\nSSOUR = 1000"}) {
            const Program program = compile(
                openSetup(scratch.write("start.01", "FMIRR = 7\nF_EXT = 1\nAXMAJ = 300\nAXMIN = 22\n" + distance)));
            const double* conic = program.steps[program.stages[0].surfaceStep].surface.shape.conic;
            CHECK_NEAR(conic[2] * centi * centi, -0.002052504591368228, 1e-15);
            CHECK_NEAR(conic[4] * centi * centi, 0.0003351901109345554, 1e-15);
            CHECK_NEAR(conic[8] * centi, 0.1916531915253564, 1e-13);
        }
    }

    void aCodlingSlitStandsOnItsMirror() {
        const Scratch scratch;
        scratch.write("start.00", "FSOUR = 1\nWXSOU = 2\nWZSOU = 2\nNPOINT = 40000");
        CHECK_NEAR(beamOf(openSetup(scratch.write("start.01", "FMIRR = 6\nCOD_LEN = 1\nCOD_WID = 0.5"))).goodFraction,
                   0.125, 0.006);
    }

    void aTabulatedRulingEqualsThePolynomialItSamples() {
        Element varied = placed(ElementKind::Grating, 25, 8);
        varied.edit<Ruling>() = {RulingKind::Varied, 800, -1, Mount::FixedIncidence, 800, {0.3}};
        const Scratch scratch;
        Element table = varied;
        table.edit<Ruling>().kind = RulingKind::Tabulated;
        table.edit<Ruling>().file = scratch.write("n.txt", "y density\n-20 794\n-3 799.1\n1 800.3\n20 806\n");
        const Beam expected = raysOf({.source = pointSource(30, 800), .elements = {varied}});
        const Beam rays = raysOf({.source = pointSource(30, 800), .elements = {table}});
        for (std::size_t i = 0; i < rays.size(); ++i) {
            QCOMPARE(rays[i].isGood(), std::abs(expected[i].hitYM) <= 0.02);
            CHECK_NEAR(rays[i].positionM.z, expected[i].positionM.z, 1e-12);
            CHECK_NEAR(rays[i].pathM, expected[i].pathM, 1e-13);
        }
    }

    void aTransfocatorsPowerIsThatOfItsStacksInTheBeam() {
        Element transfocator = placed(ElementKind::Transfocator, 1, 0); // Of 1, 2 and 4 lenses.
        const Source parallel{.rays = 500, .divergenceXUrad = 0, .divergenceZUrad = 0};
        const double lengthM = raysOf({.source = oneRay(0, 0), .elements = {transfocator}})[0].pathM;
        for (const int lenses : {7, 5, 1}) {
            transfocator.edit<Transfocator>().stacks[1].enabled = lenses == 7;
            transfocator.edit<Transfocator>().stacks[2].enabled = lenses > 1;
            CHECK_NEAR(beamOf({.source = parallel, .elements = {transfocator}}).focusZM /
                           (100e-6 / (2 * lenses * 3.408e-6)),
                       1, 0.015);
            CHECK_NEAR(raysOf({.source = oneRay(0, 0), .elements = {transfocator}})[0].pathM, lengthM, 1e-8);
        }
    }

    void eachHalfOfAPairHasAPitchOfItsOwn() {
        Element crystals = placed(ElementKind::Monochromator, 10, 1);
        crystals.movement.pitchUrad = 5; // As one body, they keep the beam's direction.
        CHECK_NEAR(raysOf({.source = oneRay(0, 0), .elements = {crystals}})[0].direction.z, 0, 1e-13);
        crystals.edit<Pair>().pitchUrad[1] = 3;
        CHECK_NEAR(raysOf({.source = oneRay(0, 0), .elements = {crystals}})[0].direction.z, -6e-6, 1e-12);
    }

    void sagittalErrorsSpreadTheBeamByTheGrazingAngle() {
        Element mirror = placed(ElementKind::Mirror, 10, 1);
        mirror.edit<Outline>() = {OutlineShape::Rectangle, 300, 2};
        mirror.edit<HeightErrors>() = {HeightKind::Random, 0, 10};
        const Source wide{
            .rays = 20'000, .profile = Profile::Rectangle, .widthUm = 2000, .divergenceXUrad = 0, .divergenceZUrad = 0};
        CHECK_NEAR(beamOf({.source = wide, .elements = {mirror}}).xRad.sigma / (2 * 10e-6 * 3e-3), 1, 0.02);
    }

    /// Such a map has broken rays elsewhere: the toroid does not exist at its edges.
    void aMapWiderThanAToroidsTubeDoesNoHarm() {
        const Scratch scratch;
        Element toroid = placed(ElementKind::Mirror, 30, 15);
        toroid.edit<Figure>().shape = Shape::Toroid; // The tube's radius is 6 cm.
        const Beam expected = raysOf({.source = pointSource(30), .elements = {toroid}});
        toroid.edit<HeightErrors>() = {
            .kind = HeightKind::Map,
            .file = scratch.write("h.dat", "4 4\n-90 -9 9 90\n-50 0 0 0 0\n-1 0 0 0 0\n1 0 0 0 0\n50 0 0 0 0\n")};
        const Beam rays = raysOf({.source = pointSource(30), .elements = {toroid}});
        for (std::size_t i = 0; i < rays.size(); ++i) {
            QVERIFY(rays[i].isGood());
            CHECK_NEAR(rays[i].positionM.z, expected[i].positionM.z, 1e-11);
        }
    }

    void aMaterialTableMayBeOfAnyLength() {
        constexpr int count = 20'001;
        std::string text = "5e8 5.2e8 1e3 0\n" + std::to_string(count) + '\n';
        for (int i = 0; i < 2 * count; ++i) text += i < count ? "1e-5\n" : formatNumber(1e-12 * (i - count)) + '\n';
        const Scratch scratch;
        Element filter = placed(ElementKind::Slit, 1, 0);
        filter.edit<Screen>() = {.absorbs = true, .material = {.file = scratch.write("long.dat", text)}};
        const double perCm = 10'200 / evPerWavenumber * centi;
        CHECK_NEAR(raysOf({.source = oneRay(0, 0, 10'200), .elements = {filter}})[0].intensity(),
                   std::exp(-perCm * 1e-12 * (perCm - 5e8) / 1e3 * 0.01), 1e-9);
    }

    void aNamedMaterialReplacesTheSystemsFile() {
        const Scratch scratch;
        scratch.write("start.00", "FSOUR = 0\nF_PHOT = 0\nPH1 = 10000\nNPOINT = 10");
        scratch.write("start.01", "T_INCIDENCE = 89.828113\nF_REFLEC = 1\nFILE_REFL = absent.dat");
        CHECK_NEAR(beamOf(openSetup(scratch.path(), {"element1.coating_material=Rh"})).intensityPerRay, 0.9457,
                   0.01); // As xrt.
    }

    void footprintsAndGrazingAnglesFollowTheGeometry() {
        Setup setup{.source = {.rays = 20'000, .profile = Profile::Point},
                    .elements = {placed(ElementKind::Mirror, 10, 1)}};
        const Footprint footprint = surveyBeamline(setup, 20'000, {}).elements[0].footprints[0];
        CHECK_NEAR(footprint.yM.sigma / (10 * 10e-6 / 3e-3), 1, 0.02);
        CHECK_NEAR(footprint.grazingRad.sigma / 10e-6, 1, 0.02);
        setup.source = oneRay(0, 40);
        CHECK_NEAR(valueOf(raysOf(setup)[0], Column::Grazing), 3e-3 - 40e-6, 1e-13);
    }

    void theImageShowsLostRaysAndOtherPlanes() {
        Element slit = placed(ElementKind::Slit, 10, 0);
        slit.edit<Screen>() = {.widthUm = 110, .heightUm = 110, .absorbs = true, .material = {"Al"}};
        Setup setup{
            .source = pointSource(10), .elements = {slit}, .plot = {.selection = Selection::Lost, .weighted = false}};
        JobContext job;
        double shown = 0;
        for (const double count : traceBeam(setup, {}, job).horizontal.intensity) shown += count;
        QCOMPARE(shown, 21.0 * 21 - 11 * 11);
        setup.plot = {.offsetMm = -4000};
        CHECK_NEAR(beamOf(setup).xM.sigma, 6 * 1e-6 * std::sqrt(10), 1e-12);
        CHECK_NEAR(commonFocusM(beamOf(setup)), -6, 1e-9);
    }

    void stokesParametersAreShadows() {
        Source source = oneRay(0, 0);
        source.sShare = 0.75;
        source.phaseDeg = 30;
        const Ray ray = raysOf({.source = source})[0];
        CHECK_NEAR(valueOf(ray, Column::Stokes1), 0.8, 1e-14);
        CHECK_NEAR(valueOf(ray, Column::Stokes2), 0.6 * std::cos(30 * radPerDeg), 1e-14);
        CHECK_NEAR(valueOf(ray, Column::Stokes3), -0.3, 1e-14);
        CHECK_NEAR(valueOf(ray, Column::Wavelength), 1.23984e-10, 1e-15);
    }
};

SKYBEAM_TEST_MAIN(OptionsTest)
#include "options_test.moc"
