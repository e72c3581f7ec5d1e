#include "compute/beamline/formats/link.h"

#include <cmath>
#include <complex>

namespace skybeam::beamline {
namespace {

constexpr double uradPerDeg = radPerDeg / micro;

void exchangeKind(const Link& link, Element& e) {
    const bool transmits = e.find<Refractor>() || e.get<Crystal>().laue;
    const std::int64_t passage = link.integer("F_REFRAC", e.find<Empty>() ? 2 : transmits);
    const bool isCrystal = link.is("F_CRYSTAL", e.find<Crystal>());
    const bool isGrating = link.is("F_GRATING", e.find<Grating>());
    if (passage < 0 || passage > 2 || (passage == 1 && isGrating && !isCrystal)) link.refuse("F_REFRAC");
    if (passage != 2 && isCrystal && isGrating) link.refuse("F_GRATING");
    if (!link.reading()) return;
    e.optic = passage == 2   ? Optic(Empty{})
              : isCrystal    ? Optic(SingleCrystal{.crystal = {.laue = passage == 1}})
              : isGrating    ? Optic(Grating{.ruling = {.grooves = GrooveProfile::Unknown}})
              : passage == 1 ? Optic(Refractor{})
                             : Optic(Mirror{});
}

void exchangePlace(const Link& link, Element& e) {
    link.length("T_SOURCE", e.distanceM);
    link.length("T_IMAGE", e.imageDistanceM);
    link.number("ALPHA", e.orientationDeg);
    link.number("ALPHA_S", e.azimuthDeg);
    if (auto* passage = e.find<Passage>()) {
        link.number("T_INCIDENCE", passage->incidenceDeg);
        link.number("T_REFLECTION", passage->exitDeg);
        return;
    }
    auto& g = e.edit<Glancing>();
    if (!g.ownExitAngle) g.exitGrazingMrad = g.grazingMrad;
    link.grazing("T_INCIDENCE", g.grazingMrad);
    link.grazing("T_REFLECTION", g.exitGrazingMrad);
    g.ownExitAngle = g.exitGrazingMrad != g.grazingMrad;
}

void exchangeMovement(const Link& link, Movement& m, const std::array<const char*, 6>& names) {
    link.length(names[0], m.xUm, micro);
    link.length(names[1], m.yUm, micro);
    link.length(names[2], m.zUm, micro);
    link.number(names[3], m.pitchUrad, uradPerDeg);
    link.number(names[4], m.rollUrad, uradPerDeg);
    link.number(names[5], m.yawUrad, uradPerDeg);
}

void exchangeBeamShift(const Link& link, BeamShift& b) {
    b.active = link.is("FSTAT", b.active);
    if (!b.active) return;
    exchangeMovement(link, b.own, {"X_SOUR", "Y_SOUR", "Z_SOUR", "X_SOUR_ROT", "Y_SOUR_ROT", "Z_SOUR_ROT"});
    link.length("RDSOUR", b.distanceM);
    link.number("RTHETA", b.incidenceDeg);
    link.length("OFF_SOUX", b.xUm, micro);
    link.length("OFF_SOUY", b.yUm, micro);
    link.length("OFF_SOUZ", b.zUm, micro);
}

void exchangeScreen(const Link& link, Screen& s, std::size_t index) {
    const auto name = [&](std::string_view array) { return Variables::entryName(array, index); };
    s.before = link.is(name("I_SCREEN"), s.before);
    link.length(name("SL_DIS"), s.distanceM);
    if (link.is(name("I_SLIT"), s.opening != Opening::Open)) {
        link.choice(name("K_SLIT"), s.opening,
                    {{0, Opening::Rectangle}, {1, Opening::Ellipse}, {2, Opening::Polygons}});
        s.blocks = link.is(name("I_STOP"), s.blocks);
        link.length(name("RX_SLIT"), s.widthUm, micro);
        link.length(name("RZ_SLIT"), s.heightUm, micro);
        link.length(name("CX_SLIT"), s.centreXUm, micro);
        link.length(name("CZ_SLIT"), s.centreZUm, micro);
        if (s.opening == Opening::Polygons) link.file(name("FILE_SCR_EXT"), s.polygonFile);
    } else {
        s.opening = Opening::Open;
    }
    s.absorbs = link.is(name("I_ABS"), s.absorbs);
    if (!s.absorbs) return;
    link.length(name("THICK"), s.thicknessUm, micro);
    link.file(name("FILE_ABS"), s.material.file);
}

void exchangeScreens(const Link& link, Element& e) {
    if (link.is("F_SCREEN", !e.screens.empty())) {
        const std::int64_t count = link.integer("N_SCREEN", std::ssize(e.screens));
        if (count < 0 || count > Variables::arrayLength) link.refuse("N_SCREEN");
        e.screens.resize(count);
        for (std::size_t i = 0; i < e.screens.size(); ++i) exchangeScreen(link, e.screens[i], i);
    }
    e.imageSlit.active = link.is("FSLIT", e.imageSlit.active);
    if (!e.imageSlit.active) return;
    link.length("SLLEN", e.imageSlit.widthUm, micro);
    link.length("SLWID", e.imageSlit.heightUm, micro);
    link.number("SLTILT", e.imageSlit.tiltDeg);
}

/// SHADOW3 mixes a typed parameter with a focal distance; ours is the parabola that results.
void exchangeParabola(const Link& link, Figure& f) {
    Variables& v = link.variables();
    const double cosSquared = std::pow(std::cos(v.number("T_INCIDENCE") * radPerDeg), 2);
    link.length("PARAM", f.radiusM);
    if (link.is("F_DEFAULT", false) && link.reading()) {
        f.radiusM = cosSquared *
                    (2 * v.number(f.focusing ? "T_IMAGE" : "T_SOURCE") * link.unitM() * (1 - cosSquared) + f.radiusM);
        return;
    }
    double focalM = f.radiusM / (2 * cosSquared);
    link.length(f.focusing ? "SIMAG" : "SSOUR", focalM);
    f.radiusM = cosSquared * (2 * focalM * (1 - cosSquared) + f.radiusM);
}

void exchangeDesign(const Link& link, Figure& f) {
    if (!link.is("F_EXT", f.design == Design::Radii)) {
        f.design = link.is("F_DEFAULT", f.design == Design::Distances) ? Design::Distances : Design::Foci;
        if (f.design == Design::Distances) return;
        link.length("SSOUR", f.objectM);
        link.length("SIMAG", f.imageM);
        link.grazing("THETA", f.designGrazingMrad);
        return;
    }
    f.design = Design::Radii;

    if (f.shape == Shape::Paraboloid) return exchangeParabola(link, f);
    link.length(f.shape == Shape::Sphere ? "RMIRR" : f.shape == Shape::Toroid ? "R_MAJ" : "AXMAJ", f.radiusM);
    if (f.shape != Shape::Sphere) link.length(f.shape == Shape::Toroid ? "R_MIN" : "AXMIN", f.minorRadiusM);
    if (f.shape == Shape::Ellipsoid) link.number("ELL_THE", f.poleAngleDeg);
    if (f.shape != Shape::Hyperboloid || link.is("F_DEFAULT", true)) return;
    // The pole then lies at SSOUR from the first focus, whatever T_SOURCE is.
    f.design = Design::Foci;
    link.length("SSOUR", f.objectM);
    f.imageM = f.objectM - 2 * f.radiusM;
    const double sine = std::abs(f.minorRadiusM) / std::sqrt(f.objectM * f.imageM);
    if (!(sine <= 1)) link.refuse("SSOUR");
    f.designGrazingMrad = std::asin(sine) / milli;
}

void exchangeCurving(const Link& link, Figure& f) {
    f.convex = link.is("F_CONVEX", f.convex);
    if (!link.is("FCYL", f.curving != Curving::Both)) return;
    if (f.curving != Curving::Oblique) f.cylinderAngleDeg = f.curving == Curving::Sagittal ? 90 : 0;
    link.number("CIL_ANG", f.cylinderAngleDeg);
    f.curving = f.cylinderAngleDeg == 0    ? Curving::Tangential
                : f.cylinderAngleDeg == 90 ? Curving::Sagittal
                                           : Curving::Oblique;
}

void exchangeFigure(const Link& link, Figure& f) {
    using enum Shape;
    link.choice("FMIRR", f.shape,
                {{5, Plane},
                 {1, Sphere},
                 {2, Ellipsoid},
                 {3, Toroid},
                 {4, Paraboloid},
                 {6, Codling},
                 {7, Hyperboloid},
                 {8, Cone},
                 {9, Polynomial},
                 {10, Conic}});
    if (f.shape == Codling) {
        link.length("COD_LEN", f.codlingWidthMm, milli);
        link.length("COD_WID", f.codlingHeightMm, milli);
    }
    if (f.shape == Plane || f.shape == Codling) return;
    if (f.shape == Polynomial) return link.file("FILE_MIR", f.polynomialFile);
    if (f.shape == Toroid)
        link.choice("F_TORUS", f.torusPole,
                    {{0, TorusPole::ConcaveConcave},
                     {1, TorusPole::ConcaveConvex},
                     {2, TorusPole::ConvexConcave},
                     {3, TorusPole::ConvexConvex}});
    else
        exchangeCurving(link, f);
    if (f.shape == Paraboloid) f.focusing = link.is("F_SIDE", f.focusing);
    if (f.shape != Cone && f.shape != Conic) return exchangeDesign(link, f);
    if (!link.reading()) link.variables().set("F_EXT", 1);
    if (f.shape == Cone) return link.number("CONE_A", f.coneAngleDeg);
    for (std::size_t i = 0; i < f.conic.size(); ++i)
        link.number(Variables::entryName("CCC", i), f.conic[i], std::pow(link.unitM(), i < 6 ? -2 : i < 9 ? -1 : 0));
}

/// SHADOW gives a rectangle by its reach to either side of the pole.
void exchangeExtent(const Link& link, const std::string& name, double& sizeMm, double& centreMm) {
    double plusMm = sizeMm / 2 + centreMm;
    double minusMm = sizeMm / 2 - centreMm;
    link.length(name + '1', plusMm, milli);
    link.length(name + '2', minusMm, milli);
    sizeMm = plusMm + minusMm;
    centreMm = (plusMm - minusMm) / 2;
}

void exchangeOutline(const Link& link, Outline& o) {
    if (!link.is("FHIT_C", o.shape != OutlineShape::Unlimited)) return;
    link.choice("FSHAPE", o.shape, {{1, OutlineShape::Rectangle}, {2, OutlineShape::Ellipse}, {3, OutlineShape::Ring}});
    if (o.shape == OutlineShape::Rectangle) {
        exchangeExtent(link, "RWIDX", o.widthMm, o.centreXMm);
        exchangeExtent(link, "RLEN", o.lengthMm, o.centreYMm);
        return;
    }
    if (o.centreXMm != 0 || o.centreYMm != 0) link.refuse("FSHAPE");
    link.length("RWIDX2", o.widthMm, milli / 2);
    link.length("RLEN2", o.lengthMm, milli / 2);
    if (o.shape != OutlineShape::Ring) return;
    link.length("RWIDX1", o.holeWidthMm, milli / 2);
    link.length("RLEN1", o.holeLengthMm, milli / 2);
}

void exchangeCoating(const Link& link, Coating& c) {
    const std::int64_t mode = link.integer("F_REFLEC", c.kind == CoatingKind::None ? 0 : 1 + c.averaged);
    if (mode == 0) return;
    if (mode != 1 && mode != 2) link.refuse("F_REFLEC");
    c.averaged = mode == 2;
    if (c.surfaceRoughnessNm > 0 && c.kind != CoatingKind::MultilayerFile) link.refuse("F_ROUGHNESS");
    link.choice("F_REFL", c.kind,
                {{0, CoatingKind::Single}, {1, CoatingKind::Constants}, {2, CoatingKind::MultilayerFile}});
    if (c.kind == CoatingKind::MultilayerFile) link.expect("F_THICK");
    if (c.kind != CoatingKind::Constants)
        return link.file("FILE_REFL", c.kind == CoatingKind::Single ? c.material.file : c.multilayerFile);
    // SHADOW states the permittivity, as 1 - ALFA + i GAMMA.
    double alfa = c.delta * (2 - c.delta) + c.beta * c.beta;
    double gamma = 2 * c.beta * (1 - c.delta);
    link.number("ALFA", alfa);
    link.number("GAMMA", gamma);
    if (!link.reading()) return;
    const std::complex<double> index = std::sqrt(std::complex(1 - alfa, gamma));
    c.delta = (std::complex(alfa, -gamma) / (1.0 + index)).real();
    c.beta = index.imag();
}

void exchangeHeights(const Link& link, HeightErrors& h) {
    if (!link.is("F_RIPPLE", h.kind != HeightKind::None)) return;
    link.choice("F_G_S", h.kind, {{0, HeightKind::Ripple}, {2, HeightKind::Map}});
    if (h.kind == HeightKind::Map) return link.file("FILE_RIP", h.file);
    link.length("X_RIP_AMP", h.amplitudeXNm, nano);
    link.length("Y_RIP_AMP", h.amplitudeYNm, nano);
    link.length("X_RIP_WAV", h.periodXMm, milli);
    link.length("Y_RIP_WAV", h.periodYMm, milli);
    link.number("X_PHASE", h.phaseXDeg);
    link.number("Y_PHASE", h.phaseYDeg);
}

void exchangeTuning(const Link& link, double& energyEv) {
    const bool isWavelength = link.is("F_PHOT_CENT", false);
    link.energy(isWavelength ? "R_LAMBDA" : "PHOT_CENT", energyEv, isWavelength);
}

void exchangeRecording(const Link& link, Ruling& r) {
    for (const char* name : {"F_PW", "F_PW_C", "F_VIRTUAL"}) link.expect(name);
    link.number("HOLO_W", r.recordingNm, mPerAngstrom / nano);
    for (int i = 0; i < 2; ++i) {
        link.length("HOLO_R" + std::to_string(i + 1), r.recordingM[i]);
        link.number(i == 0 ? "HOLO_DEL" : "HOLO_GAM", r.recordingDeg[i]);
        link.number("HOLO_RT" + std::to_string(i + 1), r.recordingAzimuthDeg[i]);
    }
}

void exchangeRuling(const Link& link, Ruling& r) {
    link.choice(
        "F_RULING", r.kind,
        {{0, RulingKind::Even}, {1, RulingKind::EvenOnSurface}, {2, RulingKind::Holographic}, {5, RulingKind::Varied}});
    link.number("ORDER", r.order);
    const double unitsPerMm = milli / link.unitM();
    if (r.kind == RulingKind::Holographic)
        exchangeRecording(link, r);
    else
        link.number("RULING", r.linesPerMm, unitsPerMm);
    if (r.kind == RulingKind::Varied) {
        r.signedTerms = link.is("F_RUL_ABS", r.signedTerms);
        for (int i = 0; i < 4; ++i)
            link.number("RUL_A" + std::to_string(i + 1), r.terms[i], std::pow(unitsPerMm, i + 2));
    }
    if (!link.is("F_CENTRAL", r.mount != Mount::Untuned)) return;
    link.choice("F_MONO", r.mount,
                {{0, Mount::FixedDeviation}, {1, Mount::Rowland}, {2, Mount::FixedIncidence}, {3, Mount::FixedExit}});
    exchangeTuning(link, r.energyEv);
}

void exchangeCrystal(const Link& link, Crystal& c) {
    if (link.is("F_MOSAIC", c.mosaicDeg > 0)) {
        link.number("SPREAD_MOS", c.mosaicDeg);
        link.length("THICKNESS", c.thicknessMm, milli);
        if (!(c.mosaicDeg > 0)) link.refuse("SPREAD_MOS");
    }
    link.expect("F_JOHANSSON");
    link.file("FILE_REFL", c.file);
    c.tuned = link.is("F_CENTRAL", c.tuned);
    if (c.tuned) exchangeTuning(link, c.energyEv);
    if (link.is("F_BRAGG_A", c.asymmetryDeg != 0)) link.number("A_BRAGG", c.asymmetryDeg);
    if (link.reading() && !c.laue && c.mosaicDeg == 0) {
        const double statedMm = link.variables().number("THICKNESS") * link.unitM() / milli;
        c.thicknessMm = statedMm > 0 ? statedMm : thickCrystalMm;
    }
    if (!c.laue) return;
    link.length("THICKNESS", c.thicknessMm, milli);
    link.choice("ORDER", c.laueOrder, {{-1, -1}, {1, 1}});
}

void exchangeFillings(const Link& link, Refractor& r) {
    const std::int64_t fromFiles =
        link.integer("F_R_IND", (r.before.material.isGiven() ? 1 : 0) + (r.after.material.isGiven() ? 2 : 0));
    if (fromFiles < 0 || fromFiles > 3) link.refuse("F_R_IND");
    for (const int side : {1, 2}) {
        Filling& filling = side == 1 ? r.before : r.after;
        const std::string suffix = side == 1 ? "OBJ" : "IMA";
        link.number("R_IND_" + suffix, filling.index);
        link.number("R_ATTENUATION_" + suffix, filling.attenuationPerCm);
        if ((fromFiles & side) != 0) link.file("FILE_R_IND_" + suffix, filling.material.file);
    }
}

void exchangeSurface(const Link& link, Element& e) {
    for (const char* name : {"F_ROUGHNESS", "F_FACET", "F_SEGMENT", "F_KOMA", "FZP"}) link.expect(name);
    exchangeFigure(link, e.edit<Figure>());
    exchangeOutline(link, e.edit<Outline>());
    exchangeHeights(link, e.edit<HeightErrors>());
    if (auto* crystal = e.find<Crystal>()) exchangeCrystal(link, *crystal);
    if (auto* refractor = e.find<Refractor>()) exchangeFillings(link, *refractor);
    if (auto* coating = e.find<Coating>()) exchangeCoating(link, *coating);
    if (auto* ruling = e.find<Ruling>()) exchangeRuling(link, *ruling);
    // Tuning at a fixed deviation switches the movement on, and replaces X_ROT.
    const bool turnsToTune = e.get<Ruling>().mount == Mount::FixedDeviation;
    if (link.is("F_MOVE", e.movement != Movement{}) || turnsToTune)
        exchangeMovement(link, e.movement, {"OFFX", "OFFY", "OFFZ", "X_ROT", "Y_ROT", "Z_ROT"});
    if (turnsToTune) e.movement.pitchUrad = 0;
}

/// To SHADOW, a slit is an empty element that goes straight through, with a screen at its pole.
void recogniseSlit(Element& e) {
    if (e.optic != Optic(Empty{}) || e.screens.empty() || e.screens[0].distanceM != 0) return;
    if (e.screens.size() > 1 && e.screens[0].before) return;
    e.screens[0].before = false;
    e.optic = e.screens[0];
    e.screens.erase(e.screens.begin());
}

} // namespace

void exchange(const Link& link, Element& element) {
    if (link.is("IDUMMY", false))
        throw InputError(link.variables().where("IDUMMY"),
                         TEXT("IDUMMY marks an end.NN file, which is a result; give the start.NN instead"));
    exchangeKind(link, element);
    exchangePlace(link, element);
    exchangeBeamShift(link, element.beamShift);
    exchangeScreens(link, element);
    if (element.kind() != ElementKind::Empty) exchangeSurface(link, element);
    if (link.reading()) recogniseSlit(element);
}

} // namespace skybeam::beamline
