#include "compute/beamline/model/element.h"
#include "compute/beamline/model/field_list.h"

namespace skybeam::beamline {
namespace {

using List = FieldList<Element>;
using Words = std::vector<std::string>;

const std::vector<Choice> kinds{{"mirror", TEXT("Mirror")},
                                {"slit", TEXT("Slit or filter")},
                                {"grating", TEXT("Grating")},
                                {"crystal", TEXT("Crystal")},
                                {"lens", TEXT("Lens stack")},
                                {"transfocator", TEXT("Transfocator")},
                                {"ideal_lens", TEXT("Ideal lens")},
                                {"kb_pair", TEXT("KB pair")},
                                {"monochromator", TEXT("Double crystal")},
                                {"refractor", TEXT("Refracting surface")},
                                {"empty", TEXT("Empty")}};
const Words singleSurfaces{"mirror", "grating", "crystal", "refractor"};
const Words boundedSurfaces{"mirror", "grating", "crystal", "refractor", "kb_pair", "monochromator"};
const Words movable{"mirror", "grating", "crystal", "refractor", "kb_pair", "monochromator", "lens", "transfocator"};

template <class Params>
void addFormula(FieldList<Params>& list, const std::string& prefix, Material& m, Text label) {
    list.addName(prefix + "material", m.formula, m.file, label,
                 TEXT("An element, a formula or a NIST compound, such as Rh or B4C."));
    list.add(prefix + "density_g_cm3", m.densityGCm3, "g/cm³", TEXT("Density"),
             TEXT("0 takes the usual density of an element or a NIST compound."))
        .range(0, 100)
        .step(0.1)
        .advanced();
}

template <class Params>
void addMaterial(FieldList<Params>& list, const std::string& prefix, Material& m, Text label) {
    addFormula(list, prefix, m, label);
    list.add(prefix + "material_file", m.file, "", TEXT("Material file"),
             TEXT("A prerefl file, in place of a formula."));
}

template <class Params>
void addFilling(FieldList<Params>& list, const std::string& prefix, Filling& f, Text label) {
    addMaterial(list, prefix, f.material, label);
    list.add(prefix + "index", f.index, "", TEXT("Refractive index"), TEXT("Counts if no material is given."))
        .positive()
        .step(1e-6)
        .advanced();
    list.add(prefix + "attenuation_per_cm", f.attenuationPerCm, "1/cm", TEXT("Attenuation"),
             TEXT("Of the intensity. Counts if no material is given."))
        .atLeast(0)
        .advanced();
}

template <class Params>
void addScreen(FieldList<Params>& list, Screen& s, const std::string& key, const Words& values) {
    list.when(key, values);
    list.add("opening", s.opening, "", TEXT("Opening"), TEXT("The shape of the aperture."))
        .choices({{"none", TEXT("None")},
                  {"rectangle", TEXT("Rectangle")},
                  {"ellipse", TEXT("Ellipse")},
                  {"polygons", TEXT("Polygons")}});
    list.when("opening", {"rectangle", "ellipse"});
    list.add("opening_width_um", s.widthUm, "µm", TEXT("Width"), TEXT("The full size along x.")).atLeast(0);
    list.add("opening_height_um", s.heightUm, "µm", TEXT("Height"), TEXT("The full size along z.")).atLeast(0);
    list.add("opening_x_um", s.centreXUm, "µm", TEXT("Centre x"), TEXT("The aperture's offset from the axis.")).step(1);
    list.add("opening_z_um", s.centreZUm, "µm", TEXT("Centre z"), TEXT("The aperture's offset from the axis.")).step(1);
    list.when("opening", {"polygons"});
    list.add("polygon_file", s.polygonFile, "", TEXT("Polygon file"),
             TEXT("The count of polygons; then for each its count of corners, and x z for each corner."));
    list.when("opening", {"rectangle", "ellipse", "polygons"});
    list.add("blocks", s.blocks, "", TEXT("Beam stop"),
             TEXT("Blocks the inside of the shape, and passes the outside."));
    list.when(key, values);
    list.add("absorbs", s.absorbs, "", TEXT("Filter"), TEXT("Puts a foil across the beam."));
    list.when("absorbs");
    addMaterial(list, "filter_", s.material, TEXT("Material"));
    list.add("filter_thickness_um", s.thicknessUm, "µm", TEXT("Thickness"), TEXT("The foil's thickness.")).atLeast(0);
}

void addPlace(List& list) {
    Element& e = list.prototype;
    list.add("name", e.name, "", TEXT("Name"), TEXT("Your own name for the element.")).advanced();
    list.add("kind", e.kind, "", TEXT("Kind"), TEXT("What the element is.")).choices(kinds);
    list.add("enabled", e.enabled, "", TEXT("In the beam"),
             TEXT("An element that is out of the beam leaves only its length."))
        .advanced();
    list.add("distance_m", e.distanceM, "m", TEXT("Distance"),
             TEXT("From the previous image plane to the pole, or to the middle of a pair."));
    list.add("image_distance_m", e.imageDistanceM, "m", TEXT("Image distance"),
             TEXT("From the pole, or the middle of a pair, to the plane where the beam is shown and handed on."));
    list.add("orientation_deg", e.orientationDeg, "°", TEXT("Orientation"),
             TEXT("The turn about the beam from the previous element: 0 deflects towards +z, 90 towards -x. It turns x "
                  "and z for all that follows."))
        .step(90);
    list.when("kind", {"mirror", "grating", "crystal", "kb_pair"});
    list.add("grazing_mrad", e.grazingMrad, "mrad", TEXT("Grazing angle"),
             TEXT("Between the incoming axis and the surface. Tuning replaces it."))
        .range(-3142, 3142);
    list.advancedWhen("kind", {"mirror", "grating", "crystal"});
    list.add("own_exit_angle", e.ownExitAngle, "", TEXT("Other exit angle"),
             TEXT("The outgoing axis has a grazing angle of its own."));
    list.when("own_exit_angle");
    list.add("exit_grazing_mrad", e.exitGrazingMrad, "mrad", TEXT("Exit angle"),
             TEXT("Between the outgoing axis and the surface."))
        .range(-6284, 6284);
    list.when("kind", {"refractor", "empty"});
    list.add("incidence_deg", e.incidenceDeg, "°", TEXT("Incidence"), TEXT("Between the incoming axis and the normal."))
        .step(1);
    list.add("exit_deg", e.exitDeg, "°", TEXT("Exit"),
             TEXT("Between the outgoing axis and the normal; 180 goes straight through."))
        .step(1);
    list.when("kind", {"kb_pair", "monochromator"});
    list.add("separation_m", e.pair.separationM, "m", TEXT("Separation"),
             TEXT("Between the two poles, along the beam."))
        .atLeast(0);
    list.when("kind", {"kb_pair"});
    list.add("second_grazing_mrad", e.pair.secondGrazingMrad, "mrad", TEXT("Second angle"),
             TEXT("The second mirror's grazing angle."))
        .range(0.001, 1571);
    list.add("second_length_mm", e.pair.secondLengthMm, "mm", TEXT("Second length"),
             TEXT("The second mirror's length; 0 makes it as long as the first."))
        .atLeast(0)
        .advanced();
    list.add("elliptical", e.pair.elliptical, "", TEXT("Elliptical"),
             TEXT("Elliptical cylinders, or else circular ones."));
    list.advancedWhen("kind", {"kb_pair"});
    list.add("pair_object_m", e.pair.objectM, "m", TEXT("Object at"),
             TEXT("From the first focus to the middle of the pair; 0 takes the distance."));
    list.add("pair_image_m", e.pair.imageM, "m", TEXT("Focus at"),
             TEXT("From the middle of the pair to its focus; 0 takes the image distance."));
    list.when("kind", {"kb_pair", "monochromator"});
    const Text alone = TEXT("Turns this surface alone, clockwise about its own x.");
    list.add("first_pitch_urad", e.pair.pitchUrad[0], "µrad", TEXT("First pitch error"), alone).step(0.1);
    list.add("second_pitch_urad", e.pair.pitchUrad[1], "µrad", TEXT("Second pitch error"), alone).step(0.1);
}

void addMovement(List& list) {
    Movement& m = list.prototype.movement;
    list.when("kind", movable);
    list.add("pitch_urad", m.pitchUrad, "µrad", TEXT("Pitch error"),
             TEXT("A clockwise turn about x. The axis stays; several surfaces turn as one body about the first."))
        .step(0.1);
    list.advancedWhen("kind", movable);
    list.add("roll_urad", m.rollUrad, "µrad", TEXT("Roll error"),
             TEXT("A clockwise turn about y, which lies along the surface."))
        .step(10);
    list.add("yaw_urad", m.yawUrad, "µrad", TEXT("Yaw error"), TEXT("A clockwise turn about the normal.")).step(10);
    list.add("offset_x_um", m.xUm, "µm", TEXT("Offset x"), TEXT("A shift across the beam.")).step(1);
    list.add("offset_y_um", m.yUm, "µm", TEXT("Offset y"), TEXT("A shift along the surface.")).step(1);
    list.add("offset_z_um", m.zUm, "µm", TEXT("Offset z"), TEXT("A shift along the normal.")).step(1);
}

void addFigure(List& list) {
    Figure& f = list.prototype.figure;
    list.when("kind", singleSurfaces);
    list.add("shape", f.shape, "", TEXT("Shape"), TEXT("The figure of the surface."))
        .choices({{"plane", TEXT("Plane")},
                  {"sphere", TEXT("Sphere")},
                  {"ellipsoid", TEXT("Ellipsoid")},
                  {"toroid", TEXT("Toroid")},
                  {"paraboloid", TEXT("Paraboloid")},
                  {"hyperboloid", TEXT("Hyperboloid")},
                  {"cone", TEXT("Cone")},
                  {"conic", TEXT("Conic coefficients")},
                  {"polynomial", TEXT("Polynomial")},
                  {"codling", TEXT("Codling slit")}});
    list.when("shape", {"sphere", "ellipsoid", "paraboloid", "hyperboloid", "cone", "conic"});
    list.add("curving", f.curving, "", TEXT("Curved"), TEXT("A cylinder keeps the curve of one direction only."))
        .choices({{"both", TEXT("Both ways")},
                  {"tangential", TEXT("Tangentially")},
                  {"sagittal", TEXT("Sagittally")},
                  {"oblique", TEXT("Obliquely")}});
    list.add("convex", f.convex, "", TEXT("Convex"), TEXT("Curves away from the beam.")).advanced();
    list.when("curving", {"oblique"});
    list.add("cylinder_angle_deg", f.cylinderAngleDeg, "°", TEXT("Cylinder axis"), TEXT("Its angle from x.")).step(1);
    list.when("shape", {"sphere", "ellipsoid", "toroid", "paraboloid", "hyperboloid"});
    list.add("design", f.design, "", TEXT("Figure from"),
             TEXT("The figure follows the element's own distances and angle, or is fixed by foci or by radii."))
        .choices({{"distances", TEXT("Own distances")}, {"foci", TEXT("Foci")}, {"radii", TEXT("Radii")}});
    list.when("design", {"foci"});
    list.add("object_m", f.objectM, "m", TEXT("Object at"), TEXT("The distance p from the first focus."));
    list.add("image_m", f.imageM, "m", TEXT("Focus at"), TEXT("The distance q to the second focus."));
    list.add("design_grazing_mrad", f.designGrazingMrad, "mrad", TEXT("Design angle"),
             TEXT("The grazing angle that the figure is made for."));
    list.when("design", {"radii"});
    list.add("radius_m", f.radiusM, "m", TEXT("Radius"),
             TEXT("A sphere's radius, a toroid's tangential radius, a parabola's parameter, an ellipse's major "
                  "semi-axis, or a hyperbola's, (p - q) / 2."));
    list.add("minor_radius_m", f.minorRadiusM, "m", TEXT("Minor radius"),
             TEXT("A toroid's sagittal radius, or the minor semi-axis of an ellipse or hyperbola."));
    list.add("pole_angle_deg", f.poleAngleDeg, "°", TEXT("Pole angle"),
             TEXT("An ellipse's pole, as seen from its centre, from the major axis."))
        .advanced();
    list.when("shape", {"paraboloid"});
    list.add("focusing", f.focusing, "", TEXT("Focusing"),
             TEXT("Focuses a parallel beam, or else collimates a point."));
    list.advancedWhen("shape", {"toroid"});
    list.add("torus_pole", f.torusPole, "", TEXT("Pole"), TEXT("The curvature along, then across the beam."))
        .choices({{"concave_concave", TEXT("Concave, concave")},
                  {"concave_convex", TEXT("Concave, convex")},
                  {"convex_concave", TEXT("Convex, concave")},
                  {"convex_convex", TEXT("Convex, convex")}});
    list.when("shape", {"cone"});
    list.add("cone_angle_deg", f.coneAngleDeg, "°", TEXT("Half angle"),
             TEXT("The cone's apex is the pole, and its axis the normal."))
        .range(0, 89.999999);
    list.when("shape", {"codling"});
    const Text codling = TEXT("The full size of the slit that stands upright on the plane's pole.");
    list.add("codling_width_mm", f.codlingWidthMm, "mm", TEXT("Slit width"), codling).atLeast(0);
    list.add("codling_height_mm", f.codlingHeightMm, "mm", TEXT("Slit height"), codling).atLeast(0);
    list.when("shape", {"polynomial"});
    list.add("polynomial_file", f.polynomialFile, "", TEXT("Polynomial file"),
             TEXT("The degree, then i j k a for each term, ended by i = -1."));
    list.when("shape", {"conic"});
    const std::array terms{TEXT("x²"), TEXT("y²"), TEXT("z²"), TEXT("xy"), TEXT("yz"),
                           TEXT("xz"), TEXT("x"),  TEXT("y"),  TEXT("z"),  TEXT("Constant")};
    for (std::size_t i = 0; i < terms.size(); ++i)
        list.add("conic_" + std::to_string(i + 1), f.conic[i], "", terms[i],
                 TEXT("A coefficient of the surface's equation, for coordinates in metres."));
}

void addOutline(List& list) {
    Outline& o = list.prototype.outline;
    list.when("kind", boundedSurfaces);
    list.add("outline", o.shape, "", TEXT("Outline"), TEXT("Rays that land outside it are lost."))
        .choices({{"unlimited", TEXT("Unlimited")},
                  {"rectangle", TEXT("Rectangle")},
                  {"ellipse", TEXT("Ellipse")},
                  {"ring", TEXT("Ellipse with hole")}});
    list.when("outline", {"rectangle", "ellipse", "ring"});
    list.add("length_mm", o.lengthMm, "mm", TEXT("Length"), TEXT("The full size along the beam.")).atLeast(0);
    list.add("width_mm", o.widthMm, "mm", TEXT("Width"), TEXT("The full size across the beam.")).atLeast(0);
    list.add("outline_x_mm", o.centreXMm, "mm", TEXT("Outline centre x"), TEXT("The outline's offset from the pole."))
        .step(0.1)
        .advanced();
    list.add("outline_y_mm", o.centreYMm, "mm", TEXT("Outline centre y"), TEXT("The outline's offset from the pole."))
        .step(1)
        .advanced();
    list.when("outline", {"ring"});
    list.add("hole_length_mm", o.holeLengthMm, "mm", TEXT("Hole length"), TEXT("The full size along the beam."))
        .atLeast(0);
    list.add("hole_width_mm", o.holeWidthMm, "mm", TEXT("Hole width"), TEXT("The full size across the beam."))
        .atLeast(0);
}

void addCoating(List& list) {
    Coating& c = list.prototype.coating;
    list.when("kind", {"mirror", "grating", "kb_pair"});
    list.add("coating", c.kind, "", TEXT("Coating"), TEXT("Without one, every ray is reflected in full."))
        .choices({{"none", TEXT("Perfect")},
                  {"single", TEXT("One material")},
                  {"multilayer", TEXT("Multilayer")},
                  {"multilayer_file", TEXT("Multilayer file")},
                  {"constants", TEXT("δ and β")}});
    list.when("coating", {"single"});
    addMaterial(list, "coating_", c.material, TEXT("Material"));
    list.when("coating", {"constants"});
    list.add("delta", c.delta, "", TEXT("δ"), TEXT("The refractive index is 1 - δ + iβ."));
    list.add("beta", c.beta, "", TEXT("β"), TEXT("The refractive index is 1 - δ + iβ.")).atLeast(0);
    list.when("coating", {"multilayer"});
    addFormula(list, "upper_", c.upper, TEXT("Upper layer"));
    addFormula(list, "lower_", c.lower, TEXT("Lower layer"));
    addFormula(list, "substrate_", c.substrate, TEXT("Substrate"));
    list.add("layer_pairs", c.pairs, "", TEXT("Pairs"), TEXT("The count of periods.")).range(1, 2000);
    list.add("layer_period_nm", c.periodNm, "nm", TEXT("Period"), TEXT("The thickness of one pair.")).positive();
    list.add("lower_share", c.lowerShare, "", TEXT("Lower share"), TEXT("The lower layer's part of a period."))
        .range(0, 1)
        .step(0.01);
    list.add("roughness_nm", c.roughnessNm, "nm", TEXT("Roughness"), TEXT("The rms width of the interfaces."))
        .atLeast(0)
        .step(0.05);
    list.advancedWhen("coating", {"multilayer"});
    const std::array units{"1/m", "1/m²", "1/m³"};
    const std::array labels{TEXT("Grading, linear"), TEXT("Grading, square"), TEXT("Grading, cubic")};
    for (std::size_t i = 0; i < units.size(); ++i)
        list.add("grading_per_m" + std::to_string(i + 1), c.grading[i], units[i], labels[i],
                 TEXT("A coefficient of the period's relative change, as a polynomial in y."));
    list.add("own_upper_roughness", c.ownUpperRoughness, "", TEXT("Two roughnesses"),
             TEXT("The interface under the upper layer has a roughness of its own."));
    list.advancedWhen("own_upper_roughness");
    list.add("upper_roughness_nm", c.upperRoughnessNm, "nm", TEXT("Upper roughness"),
             TEXT("The rms width of the interface under the upper layer."))
        .atLeast(0)
        .step(0.05);
    list.when("coating", {"multilayer_file"});
    list.add("multilayer_file", c.multilayerFile, "", TEXT("Multilayer file"),
             TEXT("A file from SHADOW's pre_mlayer."));
    list.advancedWhen("coating", {"single", "multilayer", "multilayer_file", "constants"});
    list.add("averaged", c.averaged, "", TEXT("Mean of s and p"),
             TEXT("Gives both polarisations their mean reflectivity, and no phase."));
}

void addHeights(List& list) {
    HeightErrors& h = list.prototype.heights;
    list.when("kind", {"mirror", "grating", "crystal", "refractor", "kb_pair"});
    list.add("heights", h.kind, "", TEXT("Height errors"), TEXT("How the surface departs from its figure."))
        .choices({{"none", TEXT("None")},
                  {"random", TEXT("Slope error")},
                  {"map", TEXT("Height map")},
                  {"profile", TEXT("Measured profile")},
                  {"ripple", TEXT("Ripple")}});
    list.when("heights", {"random"});
    list.add("slope_error_urad", h.slopeErrorUrad, "µrad", TEXT("Slope error"),
             TEXT("The rms tangential slope of a random profile as long as the outline."))
        .atLeast(0)
        .step(0.05);
    list.add("sagittal_error_urad", h.sagittalErrorUrad, "µrad", TEXT("Sagittal error"),
             TEXT("The rms slope of a random profile across the outline."))
        .atLeast(0)
        .step(0.5);
    list.add("slope_seed", h.seed, "", TEXT("Profile seed"), TEXT("The same seed gives the same profile."))
        .atLeast(0)
        .advanced();
    list.when("heights", {"map", "profile"});
    list.add("height_file", h.file, "", TEXT("Height file"),
             TEXT("SHADOW's map, or a profile with y and the height on each line; both in the files' length unit."));
    list.when("heights", {"ripple"});
    const Text period = TEXT("The period of the cosine; 0 leaves it out.");
    list.add("ripple_y_nm", h.amplitudeYNm, "nm", TEXT("Amplitude along"), TEXT("The amplitude of the cosine."));
    list.add("ripple_y_period_mm", h.periodYMm, "mm", TEXT("Period along"), period);
    list.add("ripple_y_phase_deg", h.phaseYDeg, "°", TEXT("Phase along"), TEXT("The phase at the pole.")).step(5);
    list.add("ripple_x_nm", h.amplitudeXNm, "nm", TEXT("Amplitude across"), TEXT("The amplitude of the cosine."));
    list.add("ripple_x_period_mm", h.periodXMm, "mm", TEXT("Period across"), period);
    list.add("ripple_x_phase_deg", h.phaseXDeg, "°", TEXT("Phase across"), TEXT("The phase at the pole.")).step(5);
}

void addRuling(List& list) {
    Ruling& r = list.prototype.ruling;
    list.when("kind", {"grating"});
    list.add("order", r.order, "", TEXT("Order"), TEXT("The inside orders are negative.")).step(1);
    list.add("mount", r.mount, "", TEXT("Tuning"), TEXT("What stays as typed when the grating is set to an energy."))
        .choices({{"untuned", TEXT("None")},
                  {"fixed_deviation", TEXT("Fixed deviation")},
                  {"rowland", TEXT("Rowland circle")},
                  {"fixed_incidence", TEXT("Fixed incidence")},
                  {"fixed_exit", TEXT("Fixed exit")}});
    list.add("ruling", r.kind, "", TEXT("Ruling"), TEXT("How the lines are spaced."))
        .choices({{"even", TEXT("Even in projection")},
                  {"even_on_surface", TEXT("Even on the surface")},
                  {"varied", TEXT("Varied (VLS)")},
                  {"holographic", TEXT("Holographic")},
                  {"table", TEXT("Measured table")}});
    list.when("mount", {"fixed_deviation", "rowland", "fixed_incidence", "fixed_exit"});
    list.add("grating_energy_ev", r.energyEv, "eV", TEXT("Tuned to"), TEXT("The energy that leaves along the axis."))
        .positive();
    list.when("ruling", {"even", "even_on_surface", "varied"});
    list.add("lines_per_mm", r.linesPerMm, "1/mm", TEXT("Line density"), TEXT("At the pole."));
    list.when("ruling", {"varied"});
    const std::array units{"1/mm²", "1/mm³", "1/mm⁴", "1/mm⁵"};
    const std::array labels{TEXT("Linear term"), TEXT("Square term"), TEXT("Cubic term"), TEXT("Quartic term")};
    for (std::size_t i = 0; i < units.size(); ++i)
        list.add("lines_per_mm" + std::to_string(i + 2), r.terms[i], units[i], labels[i],
                 TEXT("A coefficient of the line density as a polynomial in y."));
    list.add("signed_terms", r.signedTerms, "", TEXT("Signed y"),
             TEXT("The polynomial is in y, or else in its magnitude."))
        .advanced();
    list.when("ruling", {"table"});
    list.add("ruling_file", r.file, "", TEXT("Ruling file"), TEXT("y in mm and the lines per mm there, on each line."));
    list.when("ruling", {"holographic"});
    list.add("recording_nm", r.recordingNm, "nm", TEXT("Recorded at"), TEXT("The wavelength of the recording light."))
        .positive();
    for (std::size_t i = 0; i < 2; ++i) {
        const std::string key = "recording" + std::to_string(i + 1);
        list.add(key + "_m", r.recordingM[i], "m", i == 0 ? TEXT("First source at") : TEXT("Second source at"),
                 TEXT("The recording source's distance from the pole."))
            .positive();
        list.add(key + "_deg", r.recordingDeg[i], "°", TEXT("Its angle"), TEXT("From the normal."));
        list.add(key + "_azimuth_deg", r.recordingAzimuthDeg[i], "°", TEXT("Its azimuth"),
                 TEXT("From y, about the normal."))
            .advanced();
    }
}

void addCrystal(List& list) {
    Crystal& c = list.prototype.crystal;
    list.when("kind", {"crystal", "monochromator"});
    list.addName("reflection", c.reflection, c.file, TEXT("Reflection"),
                 TEXT("A crystal and its Miller indices, such as Si 111 or Diamond 400."));
    list.add("crystal_file", c.file, "", TEXT("Crystal file"),
             TEXT("A file from SHADOW's bragg, in place of a reflection."));
    list.add("crystal_energy_ev", c.energyEv, "eV", TEXT("Tuned to"),
             TEXT("The energy at the centre of the reflection."))
        .positive()
        .step(0.5);
    list.add("temperature_factor", c.temperatureFactor, "", TEXT("Temperature factor"),
             TEXT("The Debye-Waller factor of a named reflection."))
        .range(0.001, 1)
        .advanced();
    list.when("kind", {"crystal"});
    list.add("tuned", c.tuned, "", TEXT("Tuned"),
             TEXT("Sets both angles for that energy, or else keeps them as typed."));
    list.add("asymmetry_deg", c.asymmetryDeg, "°", TEXT("Asymmetry"),
             TEXT("Between the lattice planes and the surface; 90 is symmetric for Laue."))
        .range(-180, 180)
        .step(1);
    list.add("laue", c.laue, "", TEXT("Laue"), TEXT("The beam passes through the crystal."));
    list.when("laue");
    list.add("crystal_thickness_mm", c.thicknessMm, "mm", TEXT("Thickness"), TEXT("Along the normal.")).positive();
    list.add("laue_order", c.laueOrder, "", TEXT("Side"), TEXT("-1 meets the planes from above, 1 from below."))
        .range(-1, 1)
        .advanced();
}

template <class Params>
void addStack(FieldList<Params>& list, Lens& l) {
    list.add("lenses", l.count, "", TEXT("Lenses"), TEXT("The count of lenses, each with two surfaces."))
        .range(0, 2000);
    addFilling(list, "lens_", l.filling, TEXT("Material"));
    list.add("lens_shape", l.shape, "", TEXT("Shape"), TEXT("The figure of each surface."))
        .choices({{"parabolic", TEXT("Parabolic")}, {"spherical", TEXT("Spherical")}, {"flat", TEXT("Flat")}});
    list.add("lens_planes", l.planes, "", TEXT("Focuses"), TEXT("A cylindrical lens focuses in one plane."))
        .choices({{"both", TEXT("Both ways")}, {"z", TEXT("Along z")}, {"x", TEXT("Along x")}});
    list.add("lens_radius_um", l.radiusUm, "µm", TEXT("Apex radius"), TEXT("The radius of curvature on the axis."))
        .positive();
    list.add("lens_web_um", l.webUm, "µm", TEXT("Web"), TEXT("A lens's thickness on the axis.")).atLeast(0);
    list.add("lens_pitch_mm", l.pitchMm, "mm", TEXT("Pitch"),
             TEXT("The length that each lens takes up, beyond the two distances."))
        .atLeast(0);
    list.add("lens_diameter_mm", l.diameterMm, "mm", TEXT("Diameter"), TEXT("The aperture; 0 is unlimited."))
        .atLeast(0)
        .step(0.05);
    list.add("empty_slots", l.emptySlots, "", TEXT("Empty slots"), TEXT("Each adds one pitch after the stack."))
        .atLeast(0)
        .advanced();
    list.add("lens_convex", l.convex, "", TEXT("Convex"), TEXT("Thickest on the axis, which spreads X-rays."))
        .advanced();
}

void addLenses(List& list) {
    Element& e = list.prototype;
    Lens& l = e.lens;
    list.when("kind", {"lens"});
    addStack(list, l);
    list.when("kind", {"transfocator"});
    list.addCount(
        "stacks", e.stacks, +[] { return newElement(ElementKind::Transfocator).stacks[0]; }, TEXT("Stacks"),
        TEXT("The count of cartridges, each of which can be moved into the beam."));
    list.when("kind", {"ideal_lens"});
    list.add("focal_x_m", l.focalXM, "m", TEXT("Focal length x"), TEXT("0 does not focus."));
    list.add("focal_z_m", l.focalZM, "m", TEXT("Focal length z"), TEXT("0 does not focus."));
    list.when("kind", {"refractor"});
    addFilling(list, "before_", e.before, TEXT("Material before"));
    addFilling(list, "after_", e.after, TEXT("Material after"));
}

void addRareOptions(List& list) {
    Element& e = list.prototype;
    list.advancedWhen("");
    list.add("azimuth_deg", e.azimuthDeg, "°", TEXT("Beam azimuth"), TEXT("Turns the incoming beam about the normal."))
        .step(0.1);
    list.addCount(
        "screens", e.screens, +[] { return Screen(); }, TEXT("Screens"),
        TEXT("The count of further apertures and foils before and after the element."));
    list.add("image_slit", e.imageSlit.active, "", TEXT("Image slit"), TEXT("Puts a slit in the image plane."));
    list.add("beam_shift", e.beamShift.active, "", TEXT("Move the beam"),
             TEXT("Displaces the incoming beam, as SHADOW's source movement does."));
    list.when("image_slit");
    list.add("image_slit_width_um", e.imageSlit.widthUm, "µm", TEXT("Slit width"), TEXT("The full size along x."))
        .atLeast(0);
    list.add("image_slit_height_um", e.imageSlit.heightUm, "µm", TEXT("Slit height"), TEXT("The full size along z."))
        .atLeast(0);
    list.add("image_slit_tilt_deg", e.imageSlit.tiltDeg, "°", TEXT("Slit tilt"), TEXT("From x towards z.")).step(1);
    list.when("beam_shift");
    BeamShift& b = e.beamShift;
    const Text own = TEXT("In the beam's own frame.");
    const Text elements = TEXT("In the element's frame.");
    list.add("beam_distance_m", b.distanceM, "m", TEXT("Beam distance"),
             TEXT("From the moved beam's origin to the pole."));
    list.add("beam_incidence_deg", b.incidenceDeg, "°", TEXT("Beam incidence"),
             TEXT("The moved beam's angle from the normal."));
    list.add("beam_x_um", b.own.xUm, "µm", TEXT("Beam shift x"), own).step(1);
    list.add("beam_y_um", b.own.yUm, "µm", TEXT("Beam shift y"), own).step(1);
    list.add("beam_z_um", b.own.zUm, "µm", TEXT("Beam shift z"), own).step(1);
    list.add("beam_pitch_urad", b.own.pitchUrad, "µrad", TEXT("Beam turn x"), own).step(1);
    list.add("beam_roll_urad", b.own.rollUrad, "µrad", TEXT("Beam turn y"), own).step(1);
    list.add("beam_yaw_urad", b.own.yawUrad, "µrad", TEXT("Beam turn z"), own).step(1);
    list.add("beam_offset_x_um", b.xUm, "µm", TEXT("Beam offset x"), elements).step(1);
    list.add("beam_offset_y_um", b.yUm, "µm", TEXT("Beam offset y"), elements).step(1);
    list.add("beam_offset_z_um", b.zUm, "µm", TEXT("Beam offset z"), elements).step(1);
}

} // namespace

Text kindLabel(ElementKind kind) {
    return kinds[static_cast<std::size_t>(kind)].label;
}

const Schema<Element>& elementSchema() {
    static const Schema<Element> schema = [] {
        List list;
        addPlace(list);
        addScreen(list, list.prototype.slit, "kind", {"slit"});
        for (const auto add : {addMovement, addCrystal, addRuling, addLenses, addFigure, addOutline, addCoating,
                               addHeights, addRareOptions})
            add(list);
        return Schema<Element>("element", TEXT("Element"), list.fields());
    }();
    return schema;
}

const Schema<Stack>& stackSchema() {
    static const Schema<Stack> schema = [] {
        FieldList<Stack> list;
        Stack& s = list.prototype;
        list.add("enabled", s.enabled, "", TEXT("In the beam"), TEXT("A stack that is out leaves only its length."));
        list.add("gap_m", s.gapM, "m", TEXT("Gap before"), TEXT("From the end of the previous stack."));
        addStack(list, s.lens);
        return Schema<Stack>("stack", TEXT("Stack"), list.fields());
    }();
    return schema;
}

const Schema<Screen>& screenSchema() {
    static const Schema<Screen> schema = [] {
        FieldList<Screen> list;
        Screen& s = list.prototype;
        list.add("before", s.before, "", TEXT("Before"),
                 TEXT("The screen stands before the element, or else after it."));
        list.add("distance_m", s.distanceM, "m", TEXT("Distance"), TEXT("From the pole, along the axis."));
        addScreen(list, s, "", {});
        return Schema<Screen>("screen", TEXT("Screen"), list.fields());
    }();
    return schema;
}

} // namespace skybeam::beamline
