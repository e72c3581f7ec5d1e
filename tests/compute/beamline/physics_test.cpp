// The default, correct physics, against theory.
#include "support.h"

#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/trace/scan.h"
#include "compute/beamline/methods/trace/survey.h"
#include "compute/beamline/model/columns.h"
#include "compute/device/cpu.h"

#include <cstring>

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

Diffraction detector(double distanceM, double halfUm, int pixels, DiffractionMethod method) {
    return {.rays = 3000,
            .distanceM = distanceM,
            .xFromUm = -halfUm,
            .xToUm = halfUm,
            .zFromUm = -halfUm,
            .zToUm = halfUm,
            .xPixels = pixels,
            .zPixels = pixels,
            .method = method};
}

double sinc(double x) {
    return x == 0 ? 1 : std::sin(x) / x;
}

} // namespace

class PhysicsTest : public QObject {
    Q_OBJECT
private slots:
    /// SHADOW3 takes the far side of such an ellipse.
    void stronglyDemagnifyingKbFocusesAPoint() {
        Element kb = placed(ElementKind::KbPair, 150, 0.06);
        kb.edit<Pair>().separationM = 0.05;
        const Beam rays = raysOf({.source = pointSource(0.15), .elements = {kb}});
        CHECK_NEAR(spreadOf(rays, Column::X), 0, 5e-11);
        CHECK_NEAR(spreadOf(rays, Column::Z), 0, 5e-11);
        CHECK_NEAR(spreadOf(rays, Column::Path), 0, 1e-12);
    }

    void pitchMovesTheFocusByTwiceItsAngle() {
        Element mirror = placed(ElementKind::Mirror, 30, 2);
        mirror.edit<Figure>().shape = Shape::Ellipsoid;
        const Setup setup{.source = pointSource(1), .elements = {mirror}, .scan = {"element1.pitch_urad", -3, 3, 3}};
        JobContext job;
        const auto points = scanParameter(setup, {}, job).points;
        CHECK_NEAR(points[0].beam.zM.mean, 2 * 3e-6 * 2, 2e-9);
        CHECK_NEAR(points[1].beam.zM.mean, 0, 1e-12);
        CHECK_NEAR(points[2].beam.zM.mean, -2 * 3e-6 * 2, 2e-9);
    }

    void hyperboloidHasAVirtualPointFocus() {
        for (const auto& [pM, qM] : {std::pair(10.0, 4.0), std::pair(5.0, 9.0)}) {
            Element mirror = placed(ElementKind::Mirror, pM, -qM);
            mirror.edit<Glancing>().grazingMrad = 40;
            mirror.edit<Figure>() = {.shape = Shape::Hyperboloid,
                                     .convex = pM > qM,
                                     .design = Design::Foci,
                                     .objectM = pM,
                                     .imageM = qM,
                                     .designGrazingMrad = 40};
            const Beam rays = raysOf({.source = pointSource(300), .elements = {mirror}});
            CHECK_NEAR(spreadOf(rays, Column::Z), 0, 1e-11);
            CHECK_NEAR(rays[0].pathM, pM - qM, 1e-11); // Backward steps count backwards.
        }
    }

    void toroidTurnedRoundIsTheSameToroid() {
        Element mirror = placed(ElementKind::Mirror, 30, 15);
        mirror.edit<Figure>().shape = Shape::Toroid;
        const Beam plain = raysOf({.source = pointSource(30), .elements = {mirror}});
        mirror.movement.yawUrad = pi / micro;
        const Beam turned = raysOf({.source = pointSource(30), .elements = {mirror}});
        for (std::size_t i = 0; i < plain.size(); ++i) CHECK_NEAR(turned[i].positionM.z, plain[i].positionM.z, 1e-12);
        CHECK_NEAR(spreadOf(plain, Column::X), 0, 0.01 * 45 * 60e-6); // A hundredth of the unfocused width.
    }

    void polynomialSurfaceEqualsTheConicItSpells() {
        const Scratch scratch;
        Element sphere = placed(ElementKind::Mirror, 10, 5);
        sphere.edit<Glancing>().grazingMrad = 500;
        sphere.edit<Figure>() = {.shape = Shape::Sphere, .design = Design::Radii, .radiusM = 2};
        Element polynomial = sphere; // The sphere's equation in cm, times 1 + x / 100.
        polynomial.edit<Figure>() = {
            .shape = Shape::Polynomial,
            .polynomialFile = scratch.write(
                "p",
                "3\n2 0 0 1\n0 2 0 1\n0 0 2 1\n0 0 1 -400\n3 0 0 .01\n1 2 0 .01\n1 0 2 .01\n1 0 1 -4\n-1 0 0 0\n")};
        const Beam expected = raysOf({.source = pointSource(3000), .elements = {sphere}});
        const Beam rays = raysOf({.source = pointSource(3000), .elements = {polynomial}});
        for (std::size_t i = 0; i < rays.size(); ++i) CHECK_NEAR(rays[i].positionM.x, expected[i].positionM.x, 1e-12);
    }

    void slopeErrorDoublesIntoTheBeam() {
        Element mirror = placed(ElementKind::Mirror, 10, 1);
        mirror.edit<Outline>() = {OutlineShape::Rectangle, 300, 20};
        mirror.edit<HeightErrors>() = {.kind = HeightKind::Random, .slopeErrorUrad = 0.5};
        const Source parallel{.rays = 100'000,
                              .profile = Profile::Rectangle,
                              .heightUm = 1000,
                              .divergenceXUrad = 0,
                              .divergenceZUrad = 0};
        CHECK_NEAR(beamOf({.source = parallel, .elements = {mirror}}).zRad.sigma, 1e-6, 1e-8);

        // A measured profile z = y² / 2R, in cm, focuses at R sin(grazing) / 2.
        const Scratch scratch;
        mirror.edit<HeightErrors>() = {
            .kind = HeightKind::Profile,
            .file = scratch.write("p.csv", "y,height\n-20,0.002\n-10,0.0005\n0,0\n5,0.000125\n20,0.002\n")};
        CHECK_NEAR(beamOf({.source = parallel, .elements = {mirror}}).focusZM + 1, 1000 * 0.003 / 2, 0.03);
    }

    /// By Fermat's principle, rays that meet in a focus have equal paths there.
    void pathsAreEqualAtAFocus_data() {
        QTest::addColumn<Element>("element");
        QTest::addColumn<double>("energyEv");
        const double wavelengthMm = hcEvM / 800 / milli;
        const double incidence = pi / 2 - 0.03;
        const double exit = std::asin(std::sin(incidence) - wavelengthMm * 800);
        const auto cosSquared = [](double rad) { return std::pow(std::cos(rad), 2); };
        Element vls = placed(ElementKind::Grating, 25, 8);
        vls.edit<Ruling>() = {
            RulingKind::Varied,
            800,
            -1,
            Mount::FixedIncidence,
            800,
            {(cosSquared(incidence) / 25e3 + cosSquared(exit) / 8e3) / wavelengthMm,
             -1.5 * (std::sin(incidence) * cosSquared(incidence) / 625e6 - std::sin(exit) * cosSquared(exit) / 64e6) /
                 wavelengthMm}};
        QTest::newRow("varied ruling") << vls << 800.0;
        Element rowland = placed(ElementKind::Grating, 2, 1);
        rowland.edit<Glancing>().grazingMrad = 500;
        rowland.edit<Figure>().shape = Shape::Sphere;
        rowland.edit<Ruling>() = {RulingKind::EvenOnSurface, 1200, -1, Mount::Rowland, 20};
        QTest::newRow("ruling on the surface") << rowland << 20.0;
        rowland.edit<Ruling>().kind = RulingKind::Holographic;
        rowland.edit<Ruling>().recordingM = {1e4, 1e4};
        QTest::newRow("hologram") << rowland << 20.0;
        Element lens = placed(ElementKind::Lens, 25, 0);
        lens.edit<Lens>().count = 10;
        const double focalM = 100e-6 / (2 * 10 * 3.408e-6); // Delta of beryllium at 10 keV, from Henke's tables.
        lens.imageDistanceM = 1 / (1 / focalM - 1 / 25.0) - 0.01;
        QTest::newRow("lenses") << lens << 10'000.0;
        QTest::newRow("ideal lens") << placed(ElementKind::IdealLens, 26, 1.04) << 10'000.0;
    }
    void pathsAreEqualAtAFocus() {
        QFETCH(Element, element);
        QFETCH(double, energyEv);
        Source source = pointSource(5, energyEv);
        source.gridVx = 1;
        const Beam rays = raysOf({.source = source, .elements = {element}});
        CHECK_NEAR(spreadOf(rays, Column::Z), 0, 0.005 * element.distanceM * 10e-6);
        CHECK_NEAR(spreadOf(rays, Column::Path), 0, 0.25 * hcEvM / energyEv);
    }

    void everyMountSendsItsEnergyAlongTheAxis() {
        for (const Mount mount : {Mount::FixedDeviation, Mount::FixedIncidence, Mount::FixedExit}) {
            Element grating = placed(ElementKind::Grating, 5, 5);
            grating.edit<Glancing>().grazingMrad = 100;
            grating.edit<Ruling>().mount = mount;
            CHECK_NEAR(raysOf({.source = pointSource(0, 1000, 1), .elements = {grating}})[0].direction.z, 0, 1e-13);
        }
    }

    void lensesKeepThePolarisation() {
        Element lens = placed(ElementKind::Lens, 30, 1);
        lens.edit<Lens>().count = 5;
        Setup setup{.source = {.rays = 2000, .divergenceXUrad = 3, .divergenceZUrad = 3},
                    .elements = {lens, placed(ElementKind::Crystal, 1, 1)}};
        CHECK_NEAR(beamOf(setup).sFraction, 1, 1e-6);
        CHECK_NEAR(beamOf({.source = setup.source, .elements = {lens}}).sFraction, 1, 1e-9);
        CHECK_NEAR(beamOf(setup).energyEv.mean, 10'000, 1e-8);
        setup.tracing.shadow3Compatible = true;
        QVERIFY(beamOf(setup).sFraction < 0.9);
    }

    void lensStackTurnsAsOneBody() {
        Element lens = placed(ElementKind::Lens, 1, 1);
        lens.edit<Lens>().count = 4;
        lens.edit<Lens>().shape = LensShape::Flat;
        lens.movement.pitchUrad = 0.1 / micro;
        const Ray ray = raysOf({.source = pointSource(0, 10'000, 1), .elements = {lens}})[0];
        // The last face lies three pitches and a web behind the first, about which they turn.
        CHECK_NEAR(std::abs(ray.hitYM), (3 * 2e-3 + 30e-6) * std::tan(0.1), 1e-9);
        CHECK_NEAR(ray.direction.z, 0, 1e-12);
    }

    void constantsGiveFresnelsReflectivity() {
        Element mirror = placed(ElementKind::Mirror, 1, 1);
        mirror.edit<Coating>() = {.kind = CoatingKind::Constants, .delta = 2e-5, .beta = 2e-6};
        for (const double grazingMrad : {2.0, 6.3, 12.0}) {
            mirror.edit<Glancing>().grazingMrad = grazingMrad;
            const double sine = std::sin(grazingMrad * milli);
            const auto inside = std::sqrt(sine * sine + std::complex(-2e-5, 2e-6) * std::complex(2 - 2e-5, 2e-6));
            CHECK_NEAR(raysOf({.source = pointSource(0, 10'000, 1), .elements = {mirror}})[0].intensity(),
                       std::norm((sine - inside) / (sine + inside)), 1e-10);
        }
    }

    /// The values are those of xrt 2.0.0 with Chantler's tables, whose factors differ from xraylib's by a percent.
    void reflectivitiesAgreeWithXrt_data() {
        QTest::addColumn<Element>("element");
        QTest::addColumn<double>("energyEv");
        QTest::addColumn<double>("s");
        QTest::addColumn<double>("p");
        Element mirror = placed(ElementKind::Mirror, 1, 1);
        mirror.edit<Coating>().kind = CoatingKind::Single;
        QTest::newRow("rhodium") << mirror << 1e4 << 0.9457 << 0.9457;
        mirror.edit<Glancing>().grazingMrad = 9;
        QTest::newRow("rhodium beyond its edge") << mirror << 1e4 << 0.0405 << 0.0405;
        mirror.edit<Glancing>().grazingMrad = 21.3;
        mirror.edit<Coating>().kind = CoatingKind::Multilayer;
        QTest::newRow("tungsten and silicon") << mirror << 1e4 << 0.8004 << 0.8002;
        Element crystal = placed(ElementKind::Crystal, 1, 1);
        crystal.edit<Crystal>().tuned = false;
        crystal.edit<Glancing>().grazingMrad = std::asin(hcEvM / 5000 / (2 * 3.135416e-10)) / milli + 0.06;
        QTest::newRow("Bragg") << crystal << 5e3 << 0.7951 << 0.7130;
        crystal.edit<Crystal>() = {.reflection = "Si 220", .laue = true, .thicknessMm = 0.005};
        QTest::newRow("Laue") << crystal << 1e4 << 0.5274 << 0.3616;
    }
    void reflectivitiesAgreeWithXrt() {
        QFETCH(Element, element);
        QFETCH(double, energyEv);
        QFETCH(double, s);
        QFETCH(double, p);
        Setup setup{.source = pointSource(0, energyEv, 1), .elements = {element}};
        CHECK_NEAR(raysOf(setup)[0].intensity(), s, 0.03 * s);
        setup.source.sShare = 0;
        CHECK_NEAR(raysOf(setup)[0].intensity(), p, 0.03 * p);
    }

    void aluminiumAbsorbsAsNistHasIt() {
        Element filter = placed(ElementKind::Slit, 1, 0);
        filter.edit<Screen>().absorbs = true;
        CHECK_NEAR(beamOf({.source = pointSource(0), .elements = {filter}}).intensityPerRay,
                   std::exp(-26.23 * 2.699 * 0.01), 0.002);
    }

    /// Silicon 111 has an intrinsic width of 1.33e-4 in energy, and Bragg's angle at 10 keV is 11.40°.
    void dispersiveCrystalsNarrowTheBandAndParallelOnesDoNot() {
        Setup setup{.source = {.rays = 100'000, .bandwidthEv = 8, .divergenceZUrad = 0},
                    .elements = {placed(ElementKind::Crystal, 1, 0)},
                    .plot = {.vertical = Column::Energy}};
        JobContext job;
        CHECK_NEAR(traceBeam(setup, {}, job).vertical.fwhm, 1.33 * 1.06,
                   0.08); // The half-height lies 6 % beyond the plateau.
        CHECK_NEAR(surveyBeamline(setup, 10, job).elements[0].grazingRad / radPerDeg, 11.404, 0.003);
        setup.source.divergenceZUrad = 100;
        setup.source.bandwidthEv = 40;
        setup.elements.push_back(setup.elements[0]);
        setup.plot.bins = 100;
        QVERIFY(traceBeam(setup, {}, job).vertical.fwhm < 1.5);
        setup.elements[1].orientationDeg = 180;
        CHECK_NEAR(beamOf(setup).energyEv.sigma, 10'000 * 100e-6 / std::tan(11.404 * radPerDeg), 0.15);
    }

    void symmetricLaueDispersesAndWeakensP() {
        Element laue = placed(ElementKind::Crystal, 1, 1);
        laue.edit<Crystal>() = {.reflection = "Si 220", .asymmetryDeg = 90, .laue = true, .thicknessMm = 1e-5};
        Source source = pointSource(0, 10'000, 1);
        source.sShare = 0.5;
        const double braggRad = std::asin(hcEvM / 10'000 / (2 * 1.9201e-10));
        // So thin a slab scatters kinematically.
        CHECK_NEAR(valueOf(raysOf({.source = source, .elements = {laue}})[0], Column::SShare),
                   1 / (1 + std::pow(std::cos(2 * braggRad), 2)), 1e-4);
        source.energyEv = 10'001;
        CHECK_NEAR(std::abs(raysOf({.source = source, .elements = {laue}})[0].direction.z), 2e-4 * std::tan(braggRad),
                   1e-7);
    }

    void synchrotronSourcesHaveTheTextbookFlux() {
        // 2.457e13 E[GeV] I[A] G1 photons/s for each mrad and 0.1 % band; G1 is 0.6514 at the critical energy.
        const double criticalEv = 2218.3 * 27 / 10;
        Source source{.kind = SourceKind::BendingMagnet,
                      .rays = 50'000,
                      .ringEnergyGev = 3,
                      .currentMa = 500,
                      .energyMinEv = 0.9995 * criticalEv,
                      .energyMaxEv = 1.0005 * criticalEv,
                      .radiusM = 10};
        CHECK_NEAR(beamOf({.source = source}).photonsPerS / (2.457e13 * 3 * 0.5 * 0.6514), 1, 0.02);
        // On the axis it is 1.327e13 E² I H2 for each mrad², and H2 is 1.454 there.
        source.elevationMinMrad = -0.01;
        source.elevationMaxMrad = 0.01;
        CHECK_NEAR(beamOf({.source = source}).photonsPerS / (1.327e13 * 9 * 0.5 * 1.454 * 0.02), 1, 0.02);
        // So the spectrum on the axis is H2(y) / y, with H2 = y² K(2/3, y/2)², which is harder than the whole fan's.
        source.energyMinEv = 0.1 * criticalEv;
        source.energyMaxEv = 3 * criticalEv;
        double photons = 0;
        double energy = 0;
        for (int i = 0; i < 290; ++i) {
            const double y = 0.105 + 0.01 * i;
            photons += y * std::pow(std::cyl_bessel_k(2.0 / 3, y / 2), 2);
            energy += y * y * std::pow(std::cyl_bessel_k(2.0 / 3, y / 2), 2);
        }
        CHECK_NEAR(beamOf({.source = source}).energyEv.mean / (criticalEv * energy / photons), 1, 0.02);
        // A wiggler radiates 633 E² B² L I watts in all, with B = K / (93.37 period).
        source = {.kind = SourceKind::Wiggler,
                  .rays = 400'000,
                  .ringEnergyGev = 3,
                  .currentMa = 500,
                  .energyMinEv = 1,
                  .energyMaxEv = 3e5,
                  .deflection = 15,
                  .periodMm = 100,
                  .periods = 20};
        CHECK_NEAR(beamOf({.source = source}).powerW / (633 * 9 * std::pow(15 / 9.337, 2) * 2 * 0.5), 1, 0.015);
        // On its axis an undulator gives 1.744e14 N² E² I F1 photons/s for each mrad² and 0.1 % band.
        const double factor = std::pow((std::cyl_bessel_j(0, 1 / 6.0) - std::cyl_bessel_j(1, 1 / 6.0)) / 1.5, 2);
        const double fundamentalEv = 9.4963 * 9 / (0.02 * 1.5);
        source = {.kind = SourceKind::Undulator,
                  .rays = 1000,
                  .energyEv = fundamentalEv,
                  .bandwidthEv = 1e-4 * fundamentalEv,
                  .ringEnergyGev = 3,
                  .currentMa = 500,
                  .deflection = 1,
                  .periodMm = 20,
                  .periods = 50,
                  .apertureUrad = 1};
        CHECK_NEAR(beamOf({.source = source}).photonsPerS / (1.744e14 * 2500 * 9 * 0.5 * factor * pi * 1e-6 * 0.1), 1,
                   0.01);
    }

    void raysDependOnNeitherThreadsNorLanes() {
        for (const char* name : {"beamline", "beamline-monochromator"}) {
            const Setup setup = openSetup(examplePath(name), {"source.rays=5000"});
            const Beam rays = raysOf(setup);
            {
                const ThreadLimit one(1);
                QVERIFY(std::memcmp(raysOf(setup).data(), static_cast<const void*>(rays.data()),
                                    rays.size() * sizeof(Ray)) == 0); // NOLINT(bugprone-suspicious-memory-comparison)
            }
            const Program program = compile(setup);
            forEachInstructionSet([&] {
                const Beam again = raysOf(setup);
                for (int i = 0; i < 500; ++i) {
                    const Ray plain = tracePlainly(program.view(), i);
                    QCOMPARE(again[i].flag, plain.flag);
                    CHECK_NEAR(again[i].positionM.z, plain.positionM.z, plain.isGood() ? 1e-11 : 1e9);
                    CHECK_NEAR(again[i].intensity(), plain.intensity(), plain.isGood() ? 1e-7 : 1e9);
                }
            });
        }
    }

    void farFieldsAreAirysAndYoungs() {
        const double wavelengthM = hcEvM / 10'000;
        Element hole = placed(ElementKind::Slit, 1000, 0);
        hole.edit<Screen>() = {.opening = Opening::Ellipse, .widthUm = 10, .heightUm = 10};
        Element open = hole;
        open.edit<Screen>().opening = Opening::Rectangle;
        Element bar = placed(ElementKind::Slit, 0, 0);
        bar.edit<Screen>() = {.blocks = true, .widthUm = 6};
        for (const DiffractionMethod method : {DiffractionMethod::Direct, DiffractionMethod::Fast}) {
            Setup setup{.source = pointSource(0.005 * 199 / 200, 10'000, 200),
                        .elements = {hole},
                        .diffraction = detector(200, 8000, 32, method)};
            const Image<double> airy = diffract(setup, {}, {}).intensity;
            setup.elements = {open, bar};
            const Image<double> young = diffract(setup, {}, {}).intensity;
            for (int i = 17; i < 32; ++i) {
                const double perM = pi * (i - 16) * 500e-6 / (wavelengthM * 200);
                CHECK_NEAR(airy.at(16, i) / airy.at(16, 16),
                           std::pow(2 * std::cyl_bessel_j(1, perM * 10e-6) / (perM * 10e-6), 2), 1e-3);
                CHECK_NEAR(young.at(i, 16) / young.at(16, 16), std::pow(sinc(perM * 2e-6) * std::cos(perM * 8e-6), 2),
                           1e-3);
            }
        }
    }

    void sumsAgreeWithThePlainOne_data() {
        QTest::addColumn<Source>("source");
        QTest::addColumn<Diffraction>("diffraction");
        QTest::addColumn<int>("leastTransforms");
        Source source{.profile = Profile::Rectangle, .widthUm = 30, .heightUm = 20, .coherent = true, .sShare = 0.6};
        QTest::newRow("narrow") << source << detector(5, 60, 41, DiffractionMethod::Fast) << 1;
        source.lines = "8000 11000";
        QTest::newRow("two energies") << source << detector(5, 60, 40, DiffractionMethod::Fast) << 2;
        source.lines.clear();
        source.bandwidthEv = 0.02;
        source.depth = Depth::Uniform;
        source.depthMm = 0.005;
        QTest::newRow("a band and a depth") << source << detector(5, 60, 40, DiffractionMethod::Fast) << 2;
        source = {.energyEv = 2,
                  .profile = Profile::Rectangle,
                  .widthUm = 2,
                  .heightUm = 2,
                  .spread = Spread::Cone,
                  .coneMaxUrad = 3e5,
                  .coherent = true};
        QTest::newRow("wide angles") << source << detector(0.01, 4000, 40, DiffractionMethod::Fast) << 0;
        source.coneMaxUrad = 2e4;
        QTest::newRow("moderate angles") << source << detector(0.1, 1000, 40, DiffractionMethod::Fast) << 2;
    }
    void sumsAgreeWithThePlainOne() {
        QFETCH(Source, source);
        QFETCH(Diffraction, diffraction);
        QFETCH(int, leastTransforms);
        Setup setup{.source = source, .diffraction = diffraction};
        const EmittedLight light = emitWaves(setup, {}, {});
        Image<double> plain(diffraction.xPixels, diffraction.zPixels);
        for (int row = 0; row < plain.height(); ++row)
            for (int column = 0; column < plain.width(); ++column)
                plain.at(column, row) = plainIntensity(light.emitters, detectorOf(diffraction), column, row) / 3000;
        const DiffractionResult fast = diffract(setup, {}, {});
        CHECK_NEAR(errorOverPeak(fast.intensity, plain), 0, 5e-5);
        QVERIFY(fast.transforms >= leastTransforms);
        setup.diffraction.method = DiffractionMethod::Direct;
        forEachInstructionSet([&] { CHECK_NEAR(errorOverPeak(diffract(setup, {}, {}).intensity, plain), 0, 1e-5); });
    }

    void proposedDetectorHoldsThePattern() {
        for (const char* name : {"beamline", "beamline-grating", "beamline-lenses", "beamline-pinhole"}) {
            const Image<double> image =
                diffract(openSetup(examplePath(name),
                                   {"diffraction.rays=20000", "diffraction.x_pixels=64", "diffraction.z_pixels=64"}),
                         {}, {})
                    .intensity;
            const double peak = std::ranges::max(image);
            for (int i = 0; i < 64; ++i) QVERIFY2(std::max(image.at(i, 0), image.at(0, i)) < 0.05 * peak, name);
            QVERIFY2(std::ranges::count_if(image, [&](double value) { return value > 0.1 * peak; }) > 20, name);
        }
    }
};

SKYBEAM_TEST_MAIN(PhysicsTest)
#include "physics_test.moc"
