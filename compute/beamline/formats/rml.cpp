// RAY-UI's beamlines (.rml). Its lengths are in mm. Its Z runs along the beam and its X to the left, so our x, y and z
// are its -X, Z and Y; and it turns its frame back after each element, where ours stays turned.
#include "compute/beamline/formats/materials.h"
#include "compute/beamline/formats/systems.h"
#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"

#include <pugixml.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace skybeam::beamline {
namespace {

/// RAY-UI works other parameters out from these, and stores the results; or they do not change the rays.
constexpr std::string_view harmlessInRml =
    "entranceArmLength exitArmLength entranceArmLengthSag exitArmLengthSag entranceArmLengthMer exitArmLengthMer "
    "armLength secondSurface gratingMount deviationAngle halfConeAngle cFactor designEnergy designEnergyMounting "
    "designGrazingIncAngle systemMount premirrorShiftZ premirrorMountPsi0 pimpaleAlpha1 pimpaleAlpha2 pimpaleAlpha3 "
    "pimpaleX0 pimpaleY0 distancePremirrorGrating sourcePulseType sourcePulseLength photonFlux dSpacing2 "
    "offsetAngleType misalignmentCoordinateSystem electronDistributionType lineProfile gratingEfficiency blazeAngle "
    "aspectAngle grooveDepth grooveRatio multilayerFourierCoefficients multilayerIntegrationSteps fullEfficiency "
    "reflectivitySenkrecht reflectivityParallel materialSubstrate elementSubstrate densitySubstrate "
    "roughnessSubstrate thicknessSubstrate surfaceCoating profileKind reflectivityPhase "
    // From version 1.16 on, files also hold whatever the window displays.
    "horDivDeg horDivSec magFieldStrength critEnergy totalPowerWatt photonWavelength iterationDeltaZ "
    "iterationNumberOfSteps alpha beta alpha1 beta1 atomicWeightSubstrate atomicWeightCoating1 coatingBilayerThickness "
    "coatingThicknessRatio elementMovement grazingAlpha grazingBeta grazingDeviationAngle azimuthalAlpha azimuthalBeta "
    "calculatedPhotonEnergy antiBlazeAngleDisplay grooveBottom grooveTop virtualSourceDistance centerEllipsoidY0 "
    "centerEllipsoidZ0 tangentAngleEllipsoid RxyUpstreamEdge RxyCenter RxyDownstreamEdge shortHalfAxisC parameter_a33 "
    "parameter_a34 parameter_a44 fieldGridNx fieldGridNy fieldPixelSizeX fieldPixelSizeY";

/// One source or element. It remembers which parameters have been asked for, so that none is passed over.
class RmlObject {
public:
    explicit RmlObject(pugi::xml_node node)
        : type(node.attribute("type").value()),
          isRecent(node.root().child("lab").child("version").text().as_double() > 1.155) {
        for (const pugi::xml_node& param : node.children("param")) params_[param.attribute("id").value()] = param;
    }

    [[nodiscard]] bool has(const std::string& id) const { return params_.contains(id); }
    std::string text(const std::string& id) {
        if (!has(id)) throw InputError(TEXT("its parameter %1 is missing; save the file again in RAY-UI"), id);
        asked_.insert(id);
        return std::string(trim(params_[id].child_value()));
    }
    double number(const std::string& id) { return parseNumber(text(id), {}, Message::plain(id)); }
    double number(const std::string& id, double fallBack) { return has(id) ? number(id) : fallBack; }
    double metres(const std::string& id) { return number(id) * milli; }
    /// One of the values from 0 to `most`.
    int choice(const std::string& id, int most, int fallBack = 0) {
        const double value = number(id, fallBack);
        if (value < 0 || value > most || value != std::round(value)) refuse(id);
        return static_cast<int>(value);
    }
    /// RAY-UI's switches have 0 for yes.
    bool isOn(const std::string& id) { return choice(id, 1, 1) == 0; }

    /// Of its centre, in mm, as RAY-UI has worked it out.
    [[nodiscard]] Vector worldPosition() const {
        if (!has("worldPosition")) return {};
        const auto along = [&](const char* axis) { return params_.at("worldPosition").child(axis).text().as_double(); };
        return {along("x"), along("y"), along("z")};
    }

    [[noreturn]] void refuse(const std::string& id) const {
        throw InputError(TEXT("%1 = %2 is not supported; change it in RAY-UI"), excerpt(id),
                         excerpt(has(id) ? params_.at(id).child_value() : ""));
    }

    /// Whatever is left must be switched off, zero or harmless.
    void requireAllUnderstood() const {
        static const std::vector<std::string_view> harmless = splitWords(harmlessInRml);
        for (const auto& [id, param] : params_) {
            if (asked_.contains(id) || std::string_view(param.attribute("enabled").value()) == "F") continue;
            if (id.starts_with("world") && !isRecent)
                throw InputError(TEXT("it is placed by %1; place it by its distance and angles in RAY-UI"),
                                 excerpt(id));
            const std::string_view value = trim(param.child_value());
            if (!value.empty() && toNumber(value) != 0.0 && std::ranges::count(harmless, id) == 0) refuse(id);
        }
    }

    std::string type;
    bool isRecent; ///< From version 1.16 on, the places that RAY-UI has worked out are switched on too.

private:
    std::map<std::string, pugi::xml_node> params_;
    std::set<std::string> asked_;
};

void setRmlEnergies(RmlObject& o, Source& s) {
    if (o.choice("energyDistributionType", 1, 1) == 0) o.refuse("energyDistributionType");
    o.choice("energySpreadType", 0);
    s.energyEv = o.number("photonEnergy");
    s.bandwidthEv = o.number("energySpread", 0) * (o.choice("energySpreadUnit", 1) == 1 ? s.energyEv / 100 : 1);
}

/// From the Stokes parameters. Our source is fully polarised.
void setRmlPolarisation(RmlObject& o, Source& s) {
    const double linear = o.number("linearPol_0", 1);
    const double diagonal = o.number("linearPol_45", 0);
    const double circular = o.number("circularPol", 0);
    if (std::abs(linear) > 1 || std::abs(std::hypot(linear, diagonal, circular) - 1) > 0.02) o.refuse("linearPol_0");
    s.sShare = std::sqrt(1 + linear) / (std::sqrt(1 + linear) + std::sqrt(1 - linear));
    if (diagonal != 0 || circular != 0) s.phaseDeg = std::atan2(circular, -diagonal) / radPerDeg;
}

/// Gaussians are given by their sigmas, and hard edges by their full widths.
void setRmlPoint(RmlObject& o, Source& s) {
    const bool isMatrix = o.type == "Matrix Source";
    const auto isGaussian = [&](const char* first, const char* second) {
        if (o.choice(first, 1) != o.choice(second, 1)) o.refuse(second);
        return o.choice(first, 1) == 1;
    };
    s.profile =
        isGaussian("sourceWidthDistribution", "sourceHeightDistribution") ? Profile::Gaussian : Profile::Rectangle;
    s.spread = isGaussian("horDivDistribution", "verDivDistribution") ? Spread::Gaussian : Spread::Flat;
    s.widthUm = s.sigmaXUm = o.metres("sourceWidth") / micro;
    s.heightUm = s.sigmaZUm = o.metres("sourceHeight") / micro;
    s.divergenceXUrad = o.number("horDiv") * milli / micro;
    s.divergenceZUrad = o.number("verDiv") * milli / micro;
    s.xMinUrad = -(s.xMaxUrad = s.divergenceXUrad / 2);
    s.zMinUrad = -(s.zMaxUrad = s.divergenceZUrad / 2);
    if (!isMatrix) return;
    s.sampling = Sampling::AngleGrid;
    s.gridVx = s.gridVz = static_cast<int>(std::min(std::sqrt(static_cast<double>(s.rays)), 1e4));
    s.rays = std::int64_t{s.gridVx} * s.gridVz;
}

/// The light's own size and divergence are Kim's, or with RAY-UI's "accurate" setting Walker's.
void setRmlUndulator(RmlObject& o, Source& s) {
    const bool isAccurate = o.choice("sigmaType", 1) == 1;
    const double wavelengthM = hcEvM / s.energyEv;
    const double lengthM = o.number("undulatorLength");
    const double sizeUm = (isAccurate ? 1.5 : std::sqrt(2.0)) * std::sqrt(wavelengthM * lengthM) / twoPi / micro;
    const double angleUrad = (isAccurate ? 0.53 : std::sqrt(0.5)) * std::sqrt(wavelengthM / lengthM) / micro;
    s.sigmaXUm = std::hypot(o.number("electronSigmaX"), sizeUm);
    s.sigmaZUm = std::hypot(o.number("electronSigmaY"), sizeUm);
    s.divergenceXUrad = std::hypot(o.number("electronSigmaXs"), angleUrad);
    s.divergenceZUrad = std::hypot(o.number("electronSigmaYs"), angleUrad);
}

/// Where a file states no current, RAY-UI's fluxes are for 100 mA.
void setRmlDipole(RmlObject& o, Source& s) {
    s.kind = SourceKind::BendingMagnet;
    s.ringEnergyGev = o.number("electronEnergy");
    s.currentMa = o.number("ringCurrent", 100);
    s.radiusM = o.number("bendingRadius") * (o.choice("electronEnergyOrientation", 1) == 0 ? -1 : 1);
    s.electronSigmaXUm = o.metres("sourceWidth") / micro;
    s.electronSigmaZUm = o.metres("sourceHeight") / micro;
    s.electronDivergenceXUrad = 0;
    s.electronDivergenceZUrad = o.number("verEbeamDiv");
    s.fanMinMrad = -(s.fanMaxMrad = o.number("horDiv") / 2);
    s.elevationMinMrad = -(s.elevationMaxMrad = o.number("verDiv", 2000) / 2);
    s.energyMinEv = s.energyEv - s.bandwidthEv / 2;
    s.energyMaxEv = s.energyEv + s.bandwidthEv / 2;
}

std::optional<Source> rmlSource(RmlObject& o) {
    const bool isDipole = o.type == "Dipole Source" || o.type == "Dipole";
    const bool isUndulator = o.type == "Simple Undulator";
    if (!isDipole && !isUndulator && o.type != "Point Source" && o.type != "Matrix Source") return std::nullopt;
    Source s{.rays = static_cast<std::int64_t>(std::clamp(o.number("numberRays"), 1.0, 1e12))};
    setRmlEnergies(o, s);
    o.isOn("alignmentError"); // A source's errors must be zero.
    if (isDipole) {
        setRmlDipole(o, s);
    } else {
        isUndulator ? setRmlUndulator(o, s) : setRmlPoint(o, s);
        setRmlPolarisation(o, s);
        if (const double depthMm = o.number("sourceDepth", 0); depthMm > 0)
            std::tie(s.depth, s.depthMm) = std::pair(Depth::Uniform, depthMm);
    }
    sourceSchema().validate(s);
    return s;
}

Figure rmlFigure(RmlObject& o) {
    const auto curving = [&] { return o.choice("figureRotation", 1) == 0 ? Curving::Both : Curving::Tangential; };
    if (o.type == "Sphere" || o.type == "Spherical Mirror" || o.type == "Spherical Grating" || o.type == "Cylinder") {
        const double radiusM = o.metres("radius");
        return {.shape = Shape::Sphere,
                .curving = o.type != "Cylinder"                ? Curving::Both
                           : o.choice("bendingRadius", 1) == 0 ? Curving::Tangential
                                                               : Curving::Sagittal,
                .convex = radiusM < 0,
                .design = Design::Radii,
                .radiusM = std::abs(radiusM)};
    }
    if (o.type == "Toroid" || o.type == "Toroidal Grating") {
        if (o.number("surfaceBending", 1) != 1) o.refuse("surfaceBending");
        return {.shape = Shape::Toroid,
                .design = Design::Radii,
                .radiusM = o.metres("longRadius"),
                .minorRadiusM = o.metres("shortRadius")};
    }
    if (o.type == "Paraboloid")
        return {.shape = Shape::Paraboloid,
                .curving = curving(),
                .design = Design::Radii,
                .radiusM = std::abs(o.metres("parameter_P")),
                .focusing = o.choice("parameter_P_type", 1) == 1};
    if (o.type != "Ellipsoid") return {};
    // The half axes give the ellipse, and the design angle the pole on it.
    const double a = o.metres("longHalfAxisA");
    const double grazingRad = o.number("designGrazingIncAngle") * radPerDeg;
    const double squareM2 = a * a - std::pow(o.metres("shortHalfAxisB") / std::sin(grazingRad), 2);
    if (!(squareM2 > -1e-6 * a * a)) o.refuse("designGrazingIncAngle");
    const double offM =
        std::copysign(std::sqrt(std::max(squareM2, 0.0)), o.number("entranceArmLength") - o.number("exitArmLength"));
    return {.shape = Shape::Ellipsoid,
            .curving = curving(),
            .design = Design::Foci,
            .objectM = a + offM,
            .imageM = a - offM,
            .designGrazingMrad = grazingRad / milli};
}

Material rmlSubstrate(RmlObject& o) {
    return {o.text(o.has("elementSubstrate") ? "elementSubstrate" : "materialSubstrate"), o.number("densitySubstrate")};
}

struct RmlLayer {
    Material material;
    double thicknessNm = 0;
    double roughnessNm = 0; ///< Of its top.
};

/// `which` is Coating1, Coating2 or TopLayer.
RmlLayer rmlLayer(RmlObject& o, const std::string& which) {
    return {{o.text("material" + which), o.number("density" + which)},
            o.number("thickness" + which),
            o.number("roughness" + which, 0)};
}

/// The source's energy, and the steepest angle on a surface.
struct RmlLight {
    double energyEv = 0, grazingMrad = 0;

    /// Whether under a thousandth of the amplitude returns through the layer, so that what lies beneath does not count.
    [[nodiscard]] bool endsIn(const RmlLayer& layer) const {
        const std::vector<double> twice = materialAt(layer.material, {energyEv}).rows;
        const std::complex<double> sineSquared(std::pow(std::sin(grazingMrad * milli), 2) - twice[0], twice[1]);
        return std::exp(-2 * energyEv / evPerWavenumber * layer.thicknessNm * nano * std::sqrt(sineSquared).imag()) <
               1e-3;
    }
};

Coating solidCoating(const RmlLayer& layer) {
    return {.kind = CoatingKind::Single, .material = layer.material, .surfaceRoughnessNm = layer.roughnessNm};
}

/// In our multilayer, the upper material's top is as rough as the substrate's.
Coating pairedCoating(const RmlLayer& substrate, const RmlLayer& lower, const RmlLayer& upper, int pairs) {
    const double periodNm = lower.thicknessNm + upper.thicknessNm;
    return {.kind = CoatingKind::Multilayer,
            .substrate = substrate.material,
            .lower = lower.material,
            .upper = upper.material,
            .periodNm = periodNm,
            .lowerShare = lower.thicknessNm / periodNm,
            .roughnessNm = upper.roughnessNm,
            .pairs = pairs,
            .ownUpperRoughness = true,
            .upperRoughnessNm = lower.roughnessNm};
}

/// The choices are no coating, one, two in turns, and those under a top layer. The first coating is the lowest.
/// Only grooves in one material have an efficiency, so an opaque coating of a grating stands for the whole of it.
Coating rmlCoating(RmlObject& o, const RmlLight& light) {
    if (o.choice("reflectivityType", 1) == 0) return {};
    const RmlLayer substrate{rmlSubstrate(o), 0, o.number("roughnessSubstrate", 0)};
    const int choice = o.choice("surfaceCoating", 3);
    if (choice == 0) return solidCoating(substrate);
    const RmlLayer first = rmlLayer(o, "Coating1");
    if (choice == 1 && o.type.ends_with("Grating") && light.endsIn(first)) return solidCoating(first);
    // Vacuum makes up the pair.
    if (choice == 1) return pairedCoating(substrate, first, {{"H", 1e-12}, 0, substrate.roughnessNm}, 1);
    const RmlLayer second = rmlLayer(o, "Coating2");
    const int layers = o.choice("numberLayer", 4000, 2);
    if (layers == 0 || layers % 2 == 1) o.refuse("numberLayer");
    if (choice == 2) {
        if (first.thicknessNm == 0 && second.thicknessNm == 0) return solidCoating(substrate);
        if (substrate.roughnessNm != second.roughnessNm && !light.endsIn(first)) o.refuse("roughnessSubstrate");
        return pairedCoating(substrate, first, second, layers / 2);
    }
    const RmlLayer top = rmlLayer(o, "TopLayer");
    if (!light.endsIn(first)) o.refuse("surfaceCoating");
    if (top.roughnessNm != first.roughnessNm) o.refuse("roughnessTopLayer");
    return pairedCoating(first, second, top, 1);
}

/// With an unknown profile, the typed efficiency stands for the coating too.
void setRmlGrooves(RmlObject& o, double energyEv, Grating& g) {
    using enum GrooveProfile;
    Ruling& r = g.ruling;
    r.grooves = Unknown;
    if (o.choice("reflectivityType", 1) == 0) return;
    r.grooves = std::array{Blazed, Sinusoidal, Lamellar, Typed}[o.choice("lineProfile", 3, 3)];
    const Coating coating = rmlCoating(o, {energyEv, std::max(g.glancing.grazingMrad, g.glancing.exitGrazingMrad)});
    if (r.grooves == Typed) {
        r.efficiency = o.number("gratingEfficiency", 1);
        return;
    }
    g.coating = coating;
    if (r.grooves == Blazed) {
        r.blazeDeg = o.number("blazeAngle");
        r.antiblazeDeg = 180 - o.number("aspectAngle") - r.blazeDeg;
    } else {
        r.depthNm = o.number("grooveDepth");
    }
    if (r.grooves != Lamellar) return;
    r.grooveShare = o.number("grooveRatio");
    if (o.number("aspectAngle", 90) != 90) o.refuse("aspectAngle");
}

/// RAY-UI counts inside orders as positive, and its line density is n (1 + 2 b2 Z + 3 b3 Z² + ...).
Grating rmlGrating(RmlObject& o, double energyEv) {
    Grating g{
        .glancing = {(90 - o.number("alpha")) * radPerDeg / milli, true, (90 + o.number("beta")) * radPerDeg / milli},
        .ruling = {.linesPerMm = o.number("lineDensity"), .order = -o.number("orderDiffraction")}};
    if (o.choice("lineSpacing", 1) == 1) {
        g.ruling.kind = RulingKind::Varied;
        for (int i = 0; i < 4; ++i) {
            const std::string id = "vlsParameterB" + std::to_string(i + 2);
            g.ruling.terms[i] =
                (i + 2) * g.ruling.linesPerMm * o.number(o.has(id) ? id : "vlsParameter" + std::to_string(i + 1));
        }
    }
    if (o.isRecent) o.choice("gratingMount", 0); // It has come to mean the plane of diffraction.
    setRmlGrooves(o, energyEv, g);
    return g;
}

Mirror rmlMirror(RmlObject& o, double energyEv) {
    const double grazingMrad = o.number("grazingIncAngle") * radPerDeg / milli;
    return {.glancing = {grazingMrad}, .coating = rmlCoating(o, {energyEv, grazingMrad})};
}

SingleCrystal rmlCrystal(RmlObject& o) {
    if (o.number("crystalType") != 1) o.refuse("crystalType");
    SingleCrystal c{.glancing = {o.number("grazingIncAngle") * radPerDeg / milli},
                    .crystal = {.reflection = "Si", .tuned = false, .thicknessMm = thickCrystalMm}};
    for (const char* index : {"firstMillerIndex", "secondMillerIndex", "thirdMillerIndex"})
        c.crystal.reflection += ' ' + std::to_string(o.choice(index, 99));
    return c;
}

/// Its slope errors are in seconds of arc.
void addRmlSurface(RmlObject& o, Element& e) {
    e.edit<Figure>() = rmlFigure(o);
    e.edit<Outline>() = {o.choice("geometricalShape", 1) == 0 ? OutlineShape::Rectangle : OutlineShape::Ellipse,
                         o.number("totalLength"), o.number("totalWidth")};
    if (o.isOn("slopeError")) {
        if (o.choice("profileKind", 2, 2) != 2) o.refuse("profileKind");
        constexpr double uradPerArcsec = radPerDeg / 3600 / micro;
        const HeightErrors heights{HeightKind::Random, o.number("slopeErrorMer") * uradPerArcsec,
                                   o.number("slopeErrorSag") * uradPerArcsec};
        if (heights.slopeErrorUrad != 0 || heights.sagittalErrorUrad != 0) e.edit<HeightErrors>() = heights;
    }
    if (!o.isOn("alignmentError")) return;
    const auto thousands = [&](const char* id) { return 1000 * o.number(id, 0); };
    e.movement = {-thousands("translationXerror"), thousands("translationZerror"), thousands("translationYerror"),
                  thousands("rotationXerror"),     -thousands("rotationZerror"),   -thousands("rotationYerror")};
    for (const char* id : {"rotationXerror", "rotationYerror", "rotationZerror"})
        if (o.isRecent && o.number(id, 0) != 0) o.refuse(id); // Their unit is known to be mrad only in earlier files.
    // Its roll and its yaw come in the other order, which amounts to a little more pitch.
    e.movement.pitchUrad -= e.movement.rollUrad * e.movement.yawUrad * micro;
    // Errors along the axes of an ellipse or a parabola are not those of the surface.
    if (e.movement != Movement{} && o.number("misalignmentCoordinateSystem", 1) != 1)
        o.refuse("misalignmentCoordinateSystem");
}

/// Older files give a slit's opening as its total size.
void addRmlScreen(RmlObject& o, Element& e) {
    const auto shaped = [&](int isRound, const std::string& width, const std::string& height) {
        return Screen{.opening = isRound != 0 ? Opening::Ellipse : Opening::Rectangle,
                      .widthUm = o.metres(width) / micro,
                      .heightUm = o.metres(height) / micro};
    };
    Screen s = shaped(o.choice("geometricalShape", 1), "totalWidth", "totalHeight");
    if (o.has("openingWidth")) s = shaped(o.choice("openingShape", 1), "openingWidth", "openingHeight");
    if (o.type == "Foil" && o.choice("transmissionType", 1) == 1) {
        o.choice("surfaceCoating", 0);
        s.absorbs = true;
        s.material = rmlSubstrate(o);
        s.thicknessUm = o.number("thicknessSubstrate") * nano / micro;
    }
    if (const int stop = o.choice("centralBeamstop", 2); stop > 0) {
        e.screens.push_back(o.has("stopWidth") ? shaped(stop - 1, "stopWidth", "stopHeight")
                                               : shaped(stop - 1, "totalWidthStop", "totalHeightStop"));
        e.screens[0].blocks = true;
    }
    e.optic = s;
    if (!o.isOn("alignmentError")) return;
    // The beam sees a tilted opening foreshortened.
    for (const char* id : {"rotationXerror", "rotationYerror"})
        if ((o.isRecent && o.number(id, 0) != 0) || std::abs(o.number(id, 0)) > 1000) o.refuse(id);
    const double cosX = std::cos(o.number("rotationXerror", 0) * milli);
    const double cosY = std::cos(o.number("rotationYerror", 0) * milli);
    if (cosX != 1 && cosY != 1) o.refuse("rotationYerror");
    const auto misalign = [&](Screen& each) {
        each.centreXUm = -o.metres("translationXerror") / micro;
        each.centreZUm = o.metres("translationYerror") / micro;
        each.widthUm *= cosY;
        each.heightUm *= cosX;
        if (each.absorbs) each.thicknessUm /= cosX * cosY;
    };
    misalign(e.edit<Screen>());
    std::ranges::for_each(e.screens, misalign);
}

/// A monochromator's premirror turns about an axis beside it, so the beam meets it away from its centre.
void centrePremirror(RmlObject& o, const Vector& previousMm, Element& e) {
    if (o.type != "Plane Mirror" || o.number("systemMount", 0) == 0) return;
    if (!o.has("worldPosition")) o.refuse("systemMount");
    const Vector at = o.worldPosition();
    const double apartMm = std::hypot(at.x - previousMm.x, at.y - previousMm.y, at.z - previousMm.z);
    e.edit<Outline>().centreYMm = (apartMm - e.distanceM / milli) / std::cos(e.get<Glancing>().grazingMrad * milli);
}

/// What an element needs to know of the object before it.
struct RmlPlace {
    double azimuthDeg = 0;
    Vector positionMm;
    double aheadM = 0; ///< An image plane's distance. The next one still counts from the element before that plane.
};

/// `place` becomes this element's.
Element rmlElement(RmlObject& o, const std::string& name, double energyEv, RmlPlace& place) {
    const auto isAmong = [&](const std::set<std::string>& types) { return types.contains(o.type); };
    Element e{.name = name};
    if (o.type == "ImagePlane")
        e.optic = Empty{};
    else if (isAmong({"Slit", "Foil"}))
        addRmlScreen(o, e);
    else if (isAmong({"Plane Grating", "Spherical Grating", "Toroidal Grating"}))
        e.optic = rmlGrating(o, energyEv);
    else if (o.type == "Crystal")
        e.optic = rmlCrystal(o);
    else if (isAmong({"Plane Mirror", "Sphere", "Spherical Mirror", "Cylinder", "Toroid", "Ellipsoid", "Paraboloid"}))
        e.optic = rmlMirror(o, energyEv);
    else
        throw InputError(TEXT("objects of the type '%1' are not supported; replace it in RAY-UI"), excerpt(o.type));
    if (e.find<Figure>()) addRmlSurface(o, e);
    const double distanceM = o.metres(o.type == "ImagePlane" ? "distanceImagePlane" : "distancePreceding");
    e.distanceM = distanceM - place.aheadM;
    const double ownDeg = o.number("azimuthalAngle", 0);
    e.orientationDeg = place.azimuthDeg - ownDeg;
    centrePremirror(o, place.positionMm, e);
    place = {ownDeg, o.worldPosition(), o.type == "ImagePlane" ? distanceM : 0};
    elementSchema().validate(e);
    return e;
}

} // namespace

System readRml(const std::filesystem::path& path) {
    const std::string text = readSystemText(path);
    refuseXmlEntities(text, path);
    if (constexpr std::ptrdiff_t most = 1'000'000; std::ranges::count(text, '<') + std::ranges::count(text, '=') > most)
        throw InputError(path, TEXT("the workspace has over %1 %2, which is the limit; split it"), most,
                         TEXT("XML tags and attributes"));
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    const auto at = [&](std::ptrdiff_t offset) {
        return FilePosition(path, 1 + std::ranges::count(std::string_view(text).substr(0, offset), '\n'));
    };
    const pugi::xml_node line = document.child("lab").child("beamline");
    if (!parsed || !line)
        throw InputError(at(parsed ? 0 : parsed.offset),
                         TEXT("this is not a whole beamline of RAY-UI; it is cut short, or of another kind"));

    System system{.unit = LengthUnit::Millimetre, .files = {path}};
    bool hasSource = false;
    RmlPlace place;
    for (const pugi::xml_node& node : line.children()) {
        if (node.type() != pugi::node_element) continue;
        const std::string name = withoutControls(std::string_view(node.attribute("name").value()).substr(0, 1000));
        try {
            RmlObject object(node);
            const std::optional<Source> source = rmlSource(object);
            if (!source && std::string_view(node.name()) == "object")
                system.elements.push_back(rmlElement(object, name, system.source.energyEv, place));
            if (std::string_view(node.name()) != "object" || source.has_value() == hasSource)
                throw InputError(TEXT("it is out of order; give one source, and then the elements without groups"));
            if (source) system.source = *source;
            hasSource = true;
            object.requireAllUnderstood();
        } catch (const InputError& error) {
            throw InputError(at(node.offset_debug()), TEXT("the object '%1': %2"), excerpt(name), error.message());
        }
        requireFewElements(system.elements.size(), path);
    }
    if (!hasSource) throw InputError(path, TEXT("the beamline has no source; add one in RAY-UI"));
    return system;
}

} // namespace skybeam::beamline
