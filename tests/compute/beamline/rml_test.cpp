// RAY-UI's beamlines. Where a test says so, the numbers are those of RAY-UI's rays for the same parameters.
#include "support.h"

#include "compute/core/text.h"

using namespace skybeam;
using namespace skybeam::beamline;
using namespace skybeam::testing;

namespace {

/// `parameters` is like "a=1 b=2", and a name that starts with ! is switched off.
std::string object(const std::string& type, const std::string& parameters) {
    std::string text = "<object name='" + type + "' type='" + type + "'>";
    for (const std::string_view word : splitWords(parameters)) {
        const bool isOff = word.starts_with('!');
        const auto parts = split(word.substr(isOff ? 1 : 0), '=');
        text += "<param id='" + std::string(parts[0]) + (isOff ? "' enabled='F'>" : "' enabled='T'>") +
                std::string(parts[1]) + "</param>";
    }
    return text + "</object>\n";
}

std::string source(const std::string& more = {}) {
    return object("Matrix Source",
                  "numberRays=196 sourceWidth=0 sourceHeight=0 horDiv=1 verDiv=1 photonEnergy=100 " + more);
}

std::string surface(const std::string& type, const std::string& more) {
    return object(type, "totalWidth=50 totalLength=200 distancePreceding=10000 " + more);
}

Setup openRml(const std::string& objects) {
    const Scratch scratch;
    return openSetup(scratch.write("b.rml", "<lab><version>1.15</version><beamline>\n" + objects +
                                                object("ImagePlane", "distanceImagePlane=1000") + "</beamline></lab>"));
}

constexpr std::string_view misaligned = " alignmentError=0 translationXerror=1 translationYerror=2 translationZerror=3 "
                                        "rotationXerror=1 rotationYerror=2 rotationZerror=3";

} // namespace

class RmlTest : public QObject {
    Q_OBJECT

private slots:
    /// RAY-UI's, for the first ray of its matrix source, with X turned into our x.
    void misalignedSurfacesSendTheCornerRayWhereRayUiDoes() {
        const std::string grating =
            "lineDensity=1000 orderDiffraction=1 alpha=5.356547628 beta=-4.64345237 azimuthalAngle=7.5";
        for (const auto& [element, xMm, zMm] :
             {std::tuple(surface("Plane Mirror", "grazingIncAngle=10" + std::string(misaligned)), 6.5463, -3.5754),
              {surface("Plane Grating", grating), 3.925, -6.7307},
              {surface("Plane Grating", grating + std::string(misaligned)), 9.6397, -9.1452}}) {
            const Program program = compile(openRml(source() + element));
            Beam ray{{.positionM = {32.5e-6, 0, -20e-6},
                      .direction = {0.5e-3, std::sqrt(1 - 0.5e-6), 0.5e-3},
                      .sAxis = {1, 0, 0},
                      .pAxis = {0, 0, 1},
                      .s = {1, 0},
                      .wavenumberPerM = 100 / evPerWavenumber}};
            advance(program, program.stepsBetween(0, program.stages.back().endStep), ray);
            CHECK_NEAR(ray[0].positionM.x / milli, xMm, 1e-3);
            CHECK_NEAR(ray[0].positionM.z / milli, zMm, 1e-3);
        }
    }

    void azimuthsDoNotAddUp() {
        const Program program =
            compile(openRml(source() + surface("Plane Mirror", "grazingIncAngle=2 azimuthalAngle=90") +
                            surface("Plane Mirror", "grazingIncAngle=3 azimuthalAngle=0")));
        const Vector end = program.stages.back().imageToLab.shiftM;
        CHECK_NEAR(end.x, (10 + std::cos(6 * radPerDeg)) * std::sin(4 * radPerDeg), 1e-9);
        CHECK_NEAR(end.z, std::sin(6 * radPerDeg), 1e-9);
        QCOMPARE(bearingOfX(program), Bearing::Horizontal);
    }

    void figuresComeFromTheStoredAxesAndRadii() {
        const std::string arms = "grazingIncAngle=10 entranceArmLength=10000 exitArmLength=1000 ";
        const std::string axes = "longHalfAxisA=5500 shortHalfAxisB=549.1237529 designGrazingIncAngle=";
        CHECK_NEAR(beamOf(openRml(source() + surface("Ellipsoid", arms + axes + "10"))).zM.sigma, 0, 1e-9);
        // RAY-UI's, from 200 rays of which four repeat.
        const BeamStatistics beam = beamOf(openRml(source() + surface("Ellipsoid", arms + axes + "10.1")));
        CHECK_NEAR(beam.xM.sigma, 34.09e-6, 0.8e-6);
        CHECK_NEAR(beam.zM.sigma, 103.9e-6, 2e-6);
        const Setup toroid =
            openRml(source() + surface("Toroid", "grazingIncAngle=10 longRadius=10470.49178 shortRadius=315.7239593"));
        CHECK_NEAR(beamOf(toroid).zM.mean, -55.3e-6, 2e-6);
    }

    void unitsAndSignsAreConverted() {
        const Setup setup = openRml(
            source("energySpreadUnit=1 energySpread=3") +
            surface("Plane Grating", "lineDensity=1000 orderDiffraction=1 alpha=88 beta=-80 lineSpacing=1 "
                                     "vlsParameterB2=1e-4 vlsParameterB3=1e-7 vlsParameterB4=0 vlsParameterB5=0 "
                                     "reflectivityType=1 materialSubstrate=Au densitySubstrate=19.3 lineProfile=3 "
                                     "gratingEfficiency=0.2 slopeError=0 slopeErrorMer=0.1 slopeErrorSag=0"));
        QCOMPARE(setup.source.bandwidthEv, 3.0);
        QCOMPARE(setup.elements[0].get<Ruling>().efficiency, 0.2);
        CHECK_NEAR(setup.elements[0].get<Ruling>().terms[0], 0.2, 1e-12);
        CHECK_NEAR(setup.elements[0].get<Ruling>().terms[1], 3e-4, 1e-15);
        CHECK_NEAR(setup.elements[0].get<HeightErrors>().slopeErrorUrad, 0.48481, 1e-5);
    }

    /// From Parratt's recursion over all the layers, with the factors of Névot and Croce and xraylib's indices.
    void coatingsReflectAsTheirLayersDo() {
        const auto layer = [](const std::string& which, const std::string& material, const std::string& density,
                              const std::string& nm, const std::string& roughness) {
            return " material" + which + '=' + material + " density" + which + '=' + density + " thickness" + which +
                   '=' + nm + " roughness" + which + '=' + roughness;
        };
        const auto coated = [](const std::string& type, const std::string& more) {
            return openRml(source("horDiv=0 verDiv=0 photonEnergy=6000") +
                           surface(type, "reflectivityType=1 materialSubstrate=Si densitySubstrate=2.32 "
                                         "roughnessSubstrate=0.5 " +
                                             more));
        };
        const std::string capped = "surfaceCoating=3" + layer("Coating1", "Ir", "22.39", "30", "0.3") +
                                   layer("Coating2", "Cr", "7.18", "6", "0.2") +
                                   layer("TopLayer", "B4C", "2.25", "4", "0.3");
        for (const auto& [more, reflectivity] :
             {std::pair("grazingIncAngle=0.6 surfaceCoating=1" + layer("Coating1", "Pt", "21.41", "3", "0.3"), 0.3610),
              {"grazingIncAngle=0.4 surfaceCoating=2" + layer("Coating1", "Ru", "12.39", "30", "0.3") +
                   layer("Coating2", "B4C", "2.25", "16", "0.1"),
               0.7779},
              {"grazingIncAngle=0.4 " + capped, 0.7384},
              {"grazingIncAngle=1.55 surfaceCoating=2 numberLayer=40" + layer("Coating1", "W", "19.3", "1.5", "0.2") +
                   layer("Coating2", "C", "2.2", "2.5", "0.5"),
               0.6028}})
            CHECK_NEAR(beamOf(coated("Plane Mirror", more)).intensityPerRay, reflectivity, 0.002);
        // At this angle the light reaches the substrate, and so meets four materials.
        CHECK_CONTAINS(refusalOf([&] { coated("Plane Mirror", "grazingIncAngle=5 " + capped); }), "surfaceCoating = 3");
        const Setup grating =
            coated("Plane Grating", "lineDensity=300 orderDiffraction=1 alpha=89.8 beta=-89.3 lineProfile=2 "
                                    "grooveDepth=5 grooveRatio=0.6 surfaceCoating=1" +
                                        layer("Coating1", "Pt", "21.41", "50", "0"));
        QVERIFY(compile(grating).passesKnownFlux());
    }

    void anImagePlaneLeavesTheNextElementWhereItIs() {
        const Setup setup = openRml(source() + object("ImagePlane", "distanceImagePlane=4000") +
                                    surface("Plane Mirror", "grazingIncAngle=2"));
        CHECK_NEAR(compile(setup).stages.back().imageToLab.shiftM.y, 10 + std::cos(4 * radPerDeg), 1e-9);
    }

    void aTiltedSlitIsForeshortened() {
        const Setup setup =
            openRml(source() + object("Slit", "totalWidth=2 totalHeight=1 distancePreceding=1000 "
                                              "alignmentError=0 translationXerror=0 translationYerror=0 "
                                              "rotationXerror=500"));
        CHECK_NEAR(setup.elements[0].get<Screen>().widthUm, 2000, 1e-9);
        CHECK_NEAR(setup.elements[0].get<Screen>().heightUm, 877.58, 0.01);
    }

    void whatIsNotModelledIsRefusedByNameAndLine() {
        const auto mirror = [](const std::string& more) {
            return surface("Plane Mirror", "grazingIncAngle=2 " + more);
        };
        openRml(source() + mirror("!thermalDistortionAmp=3"));
        for (const auto& [objects, fault] : {std::pair(source() + mirror("thermalDistortionAmp=3"), "b.rml:3"),
                                             {source() + mirror("newThing=1"), "newThing = 1"},
                                             {source() + mirror("worldPosition=1"), "placed by worldPosition"},
                                             {source() + mirror("grazingIncAngle=x"), "grazingIncAngle"},
                                             {source() + surface("Reflection Zoneplate", ""), "Reflection Zoneplate"},
                                             {source("linearPol_0=0.5"), "linearPol_0"},
                                             {source() + source(), "out of order"},
                                             {source() + "<group/>", "out of order"},
                                             {mirror(""), "out of order"},
                                             {source() + "<object", "cut short"}})
            CHECK_CONTAINS(refusalOf([&] { openRml(objects); }), fault);
    }
};

SKYBEAM_TEST_MAIN(RmlTest)

#include "rml_test.moc"
