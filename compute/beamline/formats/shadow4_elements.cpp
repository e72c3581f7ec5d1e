// The optical elements of shadow4, in OASYS 1 and 2. Their lengths are in metres, but for those of lenses.
#include "compute/beamline/formats/materials.h"
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// The first releases called some settings by ShadowOui's names.
std::string eitherKey(const OasysNode& node, const std::string& rest) {
    return (node.settings.contains("oe_" + rest) ? "oe_" : "mirror_") + rest;
}

/// `side` is incidence or reflection.
double shadow4GrazingMrad(const OasysNode& node, const std::string& side) {
    node.allow("angles_respect_to", 1);
    return node.is("angles_respect_to", 1) ? node.number(side + "_angle_mrad")
                                           : (90 - node.number(side + "_angle_deg")) * radPerDeg / milli;
}

Glancing shadow4Angles(const OasysNode& node) {
    const double inMrad = shadow4GrazingMrad(node, "incidence");
    const double outMrad = shadow4GrazingMrad(node, "reflection");
    return {inMrad, inMrad != outMrad, outMrad};
}

Passage shadow4Passage(const OasysNode& node) {
    if (node.is("angles_respect_to", 0))
        return {node.number("incidence_angle_deg"), node.number("reflection_angle_deg")};
    const Glancing angles = shadow4Angles(node);
    return {90 - angles.grazingMrad * milli / radPerDeg, 90 - angles.exitGrazingMrad * milli / radPerDeg};
}

/// Slits and lenses hide their angles and their orientation, and do not use them.
Element onAxis(const OasysNode& node, const Optic& optic) {
    return {.optic = optic,
            .distanceM = node.number("source_plane_distance"),
            .imageDistanceM = node.number("image_plane_distance")};
}

Element oriented(const OasysNode& node, const Optic& optic) {
    Element element = onAxis(node, optic);
    const std::string key = eitherKey(node, "orientation_angle");
    node.allow(key, 4);
    element.orientationDeg = node.is(key, 4) ? node.number(key + "_user_value") : 90 * node.number(key);
    return element;
}

/// shadow4 gives an ellipse or a parabola by its size and the pole's distance from the focus.
void setTypedFigure(const OasysNode& node, Figure& f) {
    const double toFocusM = node.number("angle_of_majax_and_pole");
    double sine = 0;
    if (f.shape == Shape::Ellipsoid) {
        f.objectM = toFocusM;
        f.imageM = 2 * node.number("ellipse_hyperbola_semi_major_axis") - toFocusM;
        sine = node.number("ellipse_hyperbola_semi_minor_axis") / std::sqrt(f.objectM * f.imageM);
    } else if (f.shape == Shape::Paraboloid) {
        f.objectM = f.imageM = toFocusM;
        sine = std::sqrt(node.number("paraboloid_parameter") / (2 * toFocusM));
    } else {
        if (f.shape == Shape::Hyperboloid) node.refuse("surface_shape_parameters"); // shadow4 cannot trace it either.
        f.design = Design::Radii;
        f.radiusM = node.number(f.shape == Shape::Sphere ? "spherical_radius" : "torus_major_radius");
        if (f.shape == Shape::Toroid) f.minorRadiusM = node.number("torus_minor_radius");
        return;
    }
    if (!(sine > 0 && sine <= 1)) node.refuse("angle_of_majax_and_pole");
    f.design = Design::Foci;
    f.designGrazingMrad = std::asin(sine) / milli;
}

void setDesignedFigure(const OasysNode& node, Figure& f) {
    const bool ownFoci = node.is("focii_and_continuation_plane", 1);
    const bool isSagittal = f.shape == Shape::Sphere && f.curving == Curving::Sagittal;
    const bool isSaddle = f.torusPole == TorusPole::ConcaveConvex || f.torusPole == TorusPole::ConvexConcave;
    if (!ownFoci && !isSagittal && !isSaddle) return;
    const double p = node.number(ownFoci ? "object_side_focal_distance" : "source_plane_distance");
    const double q = node.number(ownFoci ? "image_side_focal_distance" : "image_plane_distance");
    const double grazingMrad = ownFoci && node.is("incidence_angle_respect_to_normal_type", 1)
                                   ? (90 - node.number("incidence_angle_respect_to_normal")) * radPerDeg / milli
                                   : shadow4GrazingMrad(node, "incidence");
    if (isSagittal || isSaddle) {
        f.design = Design::Radii;
        f.minorRadiusM = 2 * p * q / (p + q) * std::sin(grazingMrad * milli);
        f.radiusM = isSagittal ? f.minorRadiusM : 2 * p * q / (p + q) / std::sin(grazingMrad * milli);
        return;
    }
    f.design = Design::Foci;
    f.objectM = p;
    f.imageM = q;
    f.designGrazingMrad = grazingMrad;
}

Figure shadow4Conic(const OasysNode& node) {
    Figure f{.shape = Shape::Conic};
    for (std::size_t i = 0; i < f.conic.size(); ++i) f.conic[i] = node.number("conic_coefficient_" + std::to_string(i));
    return f;
}

Figure shadow4Figure(const OasysNode& node) {
    using enum Shape;
    node.allow("surface_shape_type", 6);
    Figure f{.shape = std::array{Plane, Sphere, Ellipsoid, Hyperboloid, Paraboloid, Toroid,
                                 Conic}[node.count("surface_shape_type")]};
    if (f.shape == Plane) return f;
    if (f.shape == Conic) return shadow4Conic(node);
    if (f.shape == Toroid) {
        node.allow("toroidal_mirror_pole_location", 3);
        f.torusPole = static_cast<TorusPole>(node.count("toroidal_mirror_pole_location"));
    } else {
        f.convex = node.is("surface_curvature", 1);
        f.focusing = f.shape == Paraboloid && node.is("focus_location", 0);
        if (node.is("is_cylinder", 1))
            f.curving = node.is("cylinder_orientation", 0) ? Curving::Tangential : Curving::Sagittal;
    }
    if (node.is("surface_shape_parameters", 1))
        setTypedFigure(node, f);
    else
        setDesignedFigure(node, f);
    // Its hyperbola passes through the two foci, and so is convex where the image is the nearer.
    const bool ownFoci = f.design == Design::Foci;
    if (f.shape == Shape::Hyperboloid &&
        (ownFoci ? f.objectM > f.imageM : node.number("source_plane_distance") > node.number("image_plane_distance")))
        f.convex = !f.convex;
    // shadow4's radius is always that at the pole, and ours that of the torus's outer equator.
    if (f.torusPole == TorusPole::ConcaveConvex || f.torusPole == TorusPole::ConvexConcave)
        f.radiusM += 2 * f.minorRadiusM;
    return f;
}

/// Adds what all surfaces share: the orientation, the outline, the height map and the movement.
Element shadow4Surface(const OasysNode& node, const Optic& optic) {
    Element element = oriented(node, optic);
    if (node.number("is_infinite", 0, 1) == 0) {
        const auto mm = [&](const std::string& axis, double sign) {
            return (node.number("dim_" + axis + "_plus") + sign * node.number("dim_" + axis + "_minus")) / milli;
        };
        node.allow(eitherKey(node, "shape"), 1);
        element.edit<Outline>() = {node.is(eitherKey(node, "shape"), 0) ? OutlineShape::Rectangle
                                                                        : OutlineShape::Ellipse,
                                   mm("y", 1), mm("x", 1), mm("x", -1) / 2, mm("y", -1) / 2};
    }
    node.allow("modified_surface", 1);
    if (node.is("modified_surface", 1))
        element.edit<HeightErrors>() = {
            .kind = HeightKind::Map, .file = node.path("ms_defect_file_name"), .unit = MapUnit::Metre};
    if (node.is("oe_movement", 0)) return element;
    node.allow("oe_movement_angle_um", 3);
    const double radPerUnit = std::array{radPerDeg, milli, 1.0, radPerDeg / 3600}[node.count("oe_movement_angle_um")];
    const auto um = [&](const std::string& axis) { return node.number("oe_movement_offset_" + axis) / micro; };
    const auto urad = [&](const std::string& axis) {
        return node.number("oe_movement_rotation_" + axis) * radPerUnit / micro;
    };
    element.movement = {um("x"), um("y"), um("z"), urad("x"), urad("y"), urad("z")};
    return element;
}

Coating measuredCoating(const OasysNode& node, bool overAngle) {
    return {.kind = overAngle ? CoatingKind::AngleTable : CoatingKind::EnergyTable,
            .tableFile = node.path("file_refl"),
            .tableColumns = overAngle ? "angle=1 [mrad], reflectivity=2" : "energy=1 [eV], reflectivity=2"};
}

Coating shadow4Coating(const OasysNode& node) {
    if (node.is("reflectivity_flag", 0)) return {};
    node.allow("reflectivity_source", 6);
    const int source = node.count("reflectivity_source");
    if (source == 4) node.refuse("reflectivity_source");
    if (source == 2 || source == 3) return measuredCoating(node, source == 2);
    Coating c{.kind = source == 1 ? CoatingKind::Constants : CoatingKind::Single,
              .surfaceRoughnessNm = node.number("coating_roughness") * mPerAngstrom / nano};
    if (source == 0) c.material.file = node.path("file_refl");
    if (source > 4) c.material = {node.text("coating_material"), node.number("coating_density")};
    if (source == 1)
        std::tie(c.delta, c.beta) =
            std::pair(node.number("refraction_index_delta"), node.number("refraction_index_beta"));
    return c;
}

Element coatedMirror(const OasysNode& node, const Coating& coating) {
    return shadow4Surface(
        node,
        Mirror{.glancing = {shadow4GrazingMrad(node, "incidence")}, .figure = shadow4Figure(node), .coating = coating});
}

Element shadow4Mirror(const OasysNode& node) {
    return coatedMirror(node, shadow4Coating(node));
}

/// The structure is written like [C,Pt]x30+Si, with the upper layer first.
Element shadow4Multilayer(const OasysNode& node) {
    node.allow("reflectivity_source", 5);
    const int source = node.count("reflectivity_source");
    if (source == 3) node.refuse("reflectivity_source");
    if (source == 0)
        return coatedMirror(node, {.kind = CoatingKind::MultilayerFile, .multilayerFile = node.path("file_refl")});
    if (source < 3) return coatedMirror(node, measuredCoating(node, source == 1));
    std::string text = node.text("structure");
    std::ranges::replace_if(
        text, [](char c) { return std::string_view("[,]+").find(c) != std::string_view::npos; }, ' ');
    const auto words = splitWords(text);
    const auto pairs = words.size() == 4 && words[2].starts_with('x') ? toInteger(words[2].substr(1)) : std::nullopt;
    if (!pairs)
        throw InputError(TEXT("the structure '%1' is not understood; write it like [C,Pt]x30+Si"),
                         excerpt(node.text("structure")));
    if (!node.is("roughness_S", 0)) node.refuse("roughness_S");
    constexpr double nmPerAngstrom = mPerAngstrom / nano;
    return coatedMirror(node, {.kind = CoatingKind::Multilayer,
                               .substrate = {std::string(words[3]), node.number("density_S")},
                               .lower = {std::string(words[1]), node.number("density_E")},
                               .upper = {std::string(words[0]), node.number("density_O")},
                               .periodNm = node.number("period") * nmPerAngstrom,
                               .lowerShare = node.number("Gamma"),
                               .roughnessNm = node.number("roughness_E") * nmPerAngstrom,
                               .pairs = static_cast<int>(std::clamp<std::int64_t>(*pairs, 0, 1'000'000)),
                               .ownUpperRoughness = node.number("roughness_O") != node.number("roughness_E"),
                               .upperRoughnessNm = node.number("roughness_O") * nmPerAngstrom});
}

Element shadow4Grating(const OasysNode& node) {
    node.allow("f_ruling", 1);
    Ruling ruling{
        .linesPerMm = node.number("ruling") * milli, .order = node.number("order"), .grooves = GrooveProfile::Unknown};
    if (node.is("f_ruling", 1)) {
        ruling.kind = RulingKind::Varied;
        const std::array terms{"linear", "quadratic", "cubic", "quartic"};
        for (int i = 0; i < 4; ++i)
            ruling.terms[i] = node.number(std::string("ruling_coeff_") + terms[i]) * std::pow(milli, i + 2);
    }
    return shadow4Surface(node,
                          Grating{.glancing = shadow4Angles(node), .figure = shadow4Figure(node), .ruling = ruling});
}

/// OASYS 1 numbers the crystals as xraylib does, and OASYS 2, which has the DABAX settings, as DABAX does.
Element shadow4Crystal(const OasysNode& node) {
    node.allow("diffraction_calculation", 3);
    if (node.number("is_thick", 0, 1) == 0) node.refuse("is_thick");
    Crystal crystal{.tuned = node.is("crystal_auto_setting", 1),
                    .asymmetryDeg = node.is("asymmetric_cut", 1) ? node.number("planes_angle") : 0,
                    .thicknessMm = thickCrystalMm};
    if (crystal.tuned)
        crystal.energyEv = node.is("units_in_use", 0) ? node.number("photon_energy")
                                                      : hcEvM / (node.number("photon_wavelength") * mPerAngstrom);
    if (node.number("diffraction_calculation") >= 2) {
        crystal.file = node.path("file_crystal_parameters");
    } else {
        const int number = node.count("user_defined_crystal");
        const std::vector<std::string> names = crystalNames();
        crystal.reflection = node.settings.contains("DABAX_F0_FILE_INDEX") ? dabaxCrystal(number)
                             : number >= 0 && number < std::ssize(names)   ? names[number]
                                                                           : "";
        if (crystal.reflection.empty()) node.refuse("user_defined_crystal");
        for (const char* index : {"user_defined_h", "user_defined_k", "user_defined_l"})
            crystal.reflection += ' ' + std::to_string(node.count(index));
    }
    return shadow4Surface(
        node, SingleCrystal{.glancing = shadow4Angles(node), .figure = shadow4Figure(node), .crystal = crystal});
}

/// After 0 for constants, the choices come in threes for the object's side, the image's and both: from files, from
/// xraylib and from DABAX.
Element shadow4Interface(const OasysNode& node) {
    node.allow("optical_constants_refraction_index", 9);
    const int choice = node.count("optical_constants_refraction_index");
    const auto filling = [&](const std::string& side, int bit, const char* indexKey) -> Filling {
        if (choice == 0 || (((choice - 1) % 3 + 1) & bit) == 0)
            return {{}, node.number(indexKey), node.number("attenuation_in_" + side + "_medium") * centi};
        if (choice <= 3) return {{.file = node.path("file_prerefl_for_" + side + "_medium")}};
        return {{node.text("material_" + side), node.number("density_" + side)}};
    };
    return shadow4Surface(node, Refractor{.passage = shadow4Passage(node),
                                          .figure = shadow4Conic(node),
                                          .before = filling("object", 1, "refraction_index_in_object_medium"),
                                          .after = filling("image", 2, "refractive_index_in_image_medium")});
}

Element shadow4Screen(const OasysNode& node) {
    node.allow("aperture_shape", 1);
    node.allow("absorption", 3);
    Screen s{.opening = Opening::Open};
    if (node.is("aperturing", 1))
        s = {.opening = node.is("aperture_shape", 0) ? Opening::Rectangle : Opening::Ellipse,
             .blocks = node.is("open_slit_solid_stop", 1),
             .widthUm = node.number("slit_width_xaxis") / micro,
             .heightUm = node.number("slit_height_zaxis") / micro,
             .centreXUm = node.number("slit_center_xaxis") / micro,
             .centreZUm = node.number("slit_center_zaxis") / micro};
    s.absorbs = !node.is("absorption", 0);
    if (s.absorbs) {
        s.thicknessUm = node.number("thickness") / micro;
        s.material = node.is("absorption", 1) ? Material{.file = node.path("opt_const_file_name")}
                                              : Material{node.text("material"), node.number("density")};
    }
    return onAxis(node, s);
}

Element shadow4Empty(const OasysNode& node) {
    return oriented(node, Empty{shadow4Passage(node)});
}

/// The other type is given by the two distances that it images.
Element shadow4IdealLens(const OasysNode& node) {
    node.allow("ideal_lens_type", 1);
    const auto inverse = [](double value) { return value == 0 ? 0 : 1 / value; };
    const auto focalM = [&](const std::string& axis) {
        return node.is("ideal_lens_type", 0)
                   ? node.number("focal_" + axis)
                   : inverse(inverse(node.number("focal_p_" + axis)) + inverse(node.number("focal_q_" + axis)));
    };
    return onAxis(node, IdealLens{focalM("x"), focalM("z")});
}

Element shadow4Movement(const OasysNode& node) {
    node.allow("angle_um", 3);
    return movedBeam(node, std::array{1.0, radPerDeg, milli, radPerDeg / 3600}[node.count("angle_um")]);
}

/// The piling thickness is the gap between two lenses. All stacks of a transfocator have the first one's aperture.
Lens shadow4Stack(const OasysNode& node, std::size_t i, int count, const char* webKey) {
    for (const auto& [key, most] : {std::pair("surface_shape", 2),
                                    {"has_finite_diameter", 2},
                                    {"ri_calculation_mode", 3},
                                    {"cylinder_angle", 1},
                                    {"flag_add_mesh_surface_entrance", 0},
                                    {"flag_add_mesh_surface_exit", 0}})
        node.allow(key, most);
    Lens lens{.count = count,
              .shape = std::array{LensShape::Flat, LensShape::Spherical,
                                  LensShape::Parabolic}[node.count("surface_shape", i)],
              .planes = node.is("is_cylinder", 0, i)      ? LensPlanes::Both
                        : node.is("cylinder_angle", 0, i) ? LensPlanes::Vertical
                                                          : LensPlanes::Horizontal,
              .convex = node.is("convex_to_the_beam", 1, i),
              .webUm = node.number(webKey, i),
              .pitchMm = node.number(webKey, i) * milli + node.number("piling_thickness", i),
              .diameterMm = node.is("has_finite_diameter", 0) ? 0 : node.number("diameter") * milli,
              .square = node.is("has_finite_diameter", 2)};
    if (lens.shape != LensShape::Flat) lens.radiusUm = node.number("radius", i);
    const int mode = node.count("ri_calculation_mode", i);
    if (mode == 0)
        lens.filling = {{}, node.number("refraction_index", i), node.number("attenuation_coefficient", i) * centi};
    if (mode == 1) lens.filling.material.file = node.path("prerefl_file", i);
    if (mode > 1) lens.filling.material = {node.text("material", i), node.number("density", i)};
    // A transfocator from before these two settings takes the widget's first values.
    if (mode > 1 && node.kind == "shadow4.OWTransfocator" && !node.settings.contains("material") && i < 2)
        lens.filling.material = i == 0 ? Material{"Be", 1.848} : Material{"Al", 2.7};
    return lens;
}

/// shadow4 measures to a stack's outer apexes, and we to the ends of its pitches. An empty stack is as long as one web.
double overhangM(const Lens& lens) {
    return lens.count == 0 ? -lens.webUm * micro / 2 : (lens.pitchMm * milli - lens.webUm * micro) / 2;
}

Element shadow4Lenses(const OasysNode& node) {
    const Lens lens = shadow4Stack(node, 0, node.kind == "shadow4.OWLens" ? 1 : node.count("n_lens"), "interthickness");
    Element element = onAxis(node, lens);
    element.distanceM -= overhangM(lens);
    element.imageDistanceM -= overhangM(lens);
    return element;
}

/// The space that is named for the end of each stack comes before it, and only OASYS 2 hands it on.
Element shadow4Transfocator(const OasysNode& node) {
    const std::size_t count = node.settings.contains("n_lenses") ? node.settings.at("n_lenses").size() : 0;
    if (constexpr std::size_t mostStacks = 100; count > mostStacks)
        throw InputError(TEXT("it has over %1 stacks of lenses, which is the limit; split it"), mostStacks);
    Transfocator transfocator;
    double owedM = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Lens lens = shadow4Stack(node, i, node.count("n_lenses", i), "thickness");
        const double spaceM =
            node.settings.contains("DABAX_F1F2_FILE_INDEX") ? node.number("empty_space_after_last_interface", i) : 0;
        stackSchema().validate(transfocator.stacks.emplace_back(true, spaceM - owedM - overhangM(lens), lens));
        owedM = overhangM(lens);
    }
    Element element = onAxis(node, transfocator);
    element.imageDistanceM -= owedM;
    return element;
}

} // namespace

Element (*shadow4ElementReader(const std::string& kind))(const OasysNode&) {
    static const std::map<std::string, Element (*)(const OasysNode&)> known{
        {"shadow4.OWMirror", shadow4Mirror},
        {"shadow4.OWMultilayer", shadow4Multilayer},
        {"shadow4.OWGrating", shadow4Grating},
        {"shadow4.OWCrystal", shadow4Crystal},
        {"shadow4.OWRefractiveInterface", shadow4Interface},
        {"shadow4.OWScreenSlits", shadow4Screen},
        {"shadow4.OWEmptyElement", shadow4Empty},
        {"shadow4.OWIdealLens", shadow4IdealLens},
        {"shadow4.OWBeamMovement", shadow4Movement},
        {"shadow4.OWLens", shadow4Lenses},
        {"shadow4.OWCRL", shadow4Lenses},
        {"shadow4.OWTransfocator", shadow4Transfocator}};
    return known.contains(kind) ? known.at(kind) : nullptr;
}

} // namespace skybeam::beamline
