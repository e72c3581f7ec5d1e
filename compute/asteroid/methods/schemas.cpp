#include "compute/asteroid/methods/schemas.h"

#include "compute/asteroid/methods/action_schemas.h"
#include "compute/asteroid/methods/score/parameters.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/harmonics.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {
namespace {

constexpr int mostDegreeToConvert = 24;

bool isClose(double a, double b) {
    return std::abs(a - b) <= 1e-9 * std::max(1.0, std::abs(a));
}

/// A number that is worked out from the model. `change` is called only for another value.
template <class Get, class Change>
Field<Setup> derived(const std::string& key, Get get, Change change) {
    return field<Setup>(key, get, [get, change](Setup& setup, double value) {
        if (!isClose(get(setup), value)) change(setup, value);
    });
}

/// A measure of the shape, which is changed by stretching each axis by some power of the factor that is asked for.
Field<Setup> measure(const std::string& key, double Measures::* member, Vec3 powers) {
    return derived(
        key, [member](Setup& setup) { return setup.measures.*member; },
        [=](Setup& setup, double value) {
            constexpr int mostTries =
                5; // Grids are not stretched with the surface, so the first try may miss a little.
            const double diameterKm = setup.measures.diameterKm;
            for (int tries = 0; tries < mostTries && setup.asRead && !isClose(setup.measures.*member, value); ++tries) {
                const double factor = value / setup.measures.*member;
                const double size = member == &Measures::diameterKm ? 1 : diameterKm / setup.measures.diameterKm;
                stretch(setup.problem.model, size * Vec3{std::pow(factor, powers.x), std::pow(factor, powers.y),
                                                         std::pow(factor, powers.z)});
                setup.remeasure();
            }
            if (!setup.asRead || isClose(setup.measures.*member, value)) setup.measures.*member = value;
        });
}

ComponentKind kindOf(Setup& setup) {
    const auto& components = setup.problem.model.components;
    return components.empty() ? ComponentKind::Ellipsoid : components.front().kind;
}

void convert(Setup& setup, ComponentKind kind) {
    Problem problem = setup.problem;
    requireNoLawByFacet(problem.model);
    if (kind == ComponentKind::Harmonic && kindOf(setup) != kind && setup.measures.degree > mostDegreeToConvert)
        throw InputError(TEXT("a shape can be converted to harmonics up to degree %1; raise the degree afterwards"),
                         mostDegreeToConvert);
    for (Component& component : problem.model.components) {
        component = kind == ComponentKind::Vertex     ? asVertices(component, setup.measures.vertices)
                    : kind == ComponentKind::Harmonic ? asHarmonics(component, setup.measures.degree)
                                                      : asEllipsoid(component, kind == ComponentKind::Ovoid);
    }
    if (setup.asRead) setup.adopt(std::move(problem));
}

Field<Setup> resolution(const std::string& key, int Measures::* member, ComponentKind kind) {
    return field<Setup>(
        key, [member](Setup& setup) { return setup.measures.*member; },
        [=](Setup& setup, int value) {
            const int before = std::exchange(setup.measures.*member, value);
            const bool changes = kind == ComponentKind::Vertex ? geodesicVertexCount(value) != before && value != before
                                                               : value != before;
            if (changes && kindOf(setup) == kind) convert(setup, kind);
        });
}

const Schema<Setup>& shapeSchema() {
    static const Schema<Setup> schema{
        "shape",
        TEXT("Shape"),
        {measure("diameter_km", &Measures::diameterKm, {1, 1, 1})
             .label(TEXT("Diameter"))
             .unit("km")
             .range(1e-6, 1e5)
             .help(TEXT("Of the sphere of equal volume. Changing it scales the whole model.")),
         measure("x_over_y", &Measures::xOverY, {2.0 / 3, -1.0 / 3, -1.0 / 3})
             .label(TEXT("Length / width"))
             .range(0.02, 50)
             .step(0.02)
             .help(TEXT("The extent along the body's x axis over that along y. Changing it keeps the volume.")),
         measure("y_over_z", &Measures::yOverZ, {1.0 / 3, 1.0 / 3, -2.0 / 3})
             .label(TEXT("Width / height"))
             .range(0.02, 50)
             .step(0.02)
             .help(TEXT("The extent along the body's y axis over that along z. Changing it keeps the volume.")),
         field<Setup>("description", kindOf,
                      [](Setup& setup, ComponentKind kind) {
                          if (kind != kindOf(setup)) convert(setup, kind);
                      })
             .label(TEXT("Description"))
             .choices({{"ellipsoid", TEXT("Ellipsoid")},
                       {"ovoid", TEXT("Ovoid")},
                       {"harmonic", TEXT("Harmonics")},
                       {"vertex", TEXT("Vertices")}})
             .help(TEXT("Choosing another converts every component, and frees its shape.")),
         resolution("degree", &Measures::degree, ComponentKind::Harmonic)
             .label(TEXT("Degree"))
             .range(0, maxHarmonicDegree)
             .enabledWhen("description", {"harmonic"})
             .help(TEXT("The highest degree of the harmonic series.")),
         resolution("vertices", &Measures::vertices, ComponentKind::Vertex)
             .label(TEXT("Vertices"))
             .range(4, 1'000'000)
             .step(500)
             .enabledWhen("description", {"vertex"})
             .help(TEXT("Changing it samples each component anew, on the nearest even mesh of 10 n² + 2 vertices."))},
        Defaults::None};
    return schema;
}

/// Euler angle `index`, which is `offset + sign * value`.
Field<Setup> angle(const std::string& key, int index, double offsetDeg, double sign) {
    const auto get = [=](Setup& setup) {
        const double deg = sign * (wrappedAnglesDeg(valuesOf(setup.problem.model.spin.anglesDeg))[index] - offsetDeg);
        return index == 0 && deg < 0 ? deg + 360 : deg;
    };
    return derived(key, get,
                   [=](Setup& setup, double deg) {
                       Params3& angles = setup.problem.model.spin.anglesDeg;
                       const Vec3 wrapped = wrappedAnglesDeg(valuesOf(angles));
                       for (int i = 0; i < 3; ++i) angles[i].value = i == index ? offsetDeg + sign * deg : wrapped[i];
                   })
        .unit("°")
        .step(1);
}

const Schema<Setup>& spinSchema() {
    const auto periodH = [](Setup& setup) { return setup.problem.model.spin.periodH(); };
    const auto setPeriodH = [](Setup& setup, double hours) {
        Params3& rates = setup.problem.model.spin.degPerDay;
        const Vec3 axis = norm(valuesOf(rates)) > 0 ? unit(valuesOf(rates)) : Vec3{0, 0, 1};
        for (int i = 0; i < 3; ++i) rates[i].value = hoursDegPerDay / hours * axis[i];
    };
    static const Schema<Setup> schema{
        "spin",
        TEXT("Spin"),
        {angle("pole_lambda_deg", 0, 90, 1)
             .label(TEXT("Pole longitude"))
             .range(-360, 720)
             .help(TEXT("The ecliptic longitude of the body's z axis at the spin state's epoch.")),
         angle("pole_beta_deg", 1, 90, -1)
             .label(TEXT("Pole latitude"))
             .range(-90, 90)
             .help(TEXT("Its ecliptic latitude.")),
         angle("phase_deg", 2, 0, 1)
             .label(TEXT("Phase"))
             .range(-360, 720)
             .help(TEXT("The third Euler angle at the spin state's epoch.")),
         derived("period_h", periodH, setPeriodH)
             .label(TEXT("Period"))
             .unit("h")
             .range(1e-4, 1e10)
             .step(0.001)
             .help(TEXT("The sidereal period of one turn about the spin vector."))},
        Defaults::None};
    return schema;
}

/// On if any of the group is free. Tied values follow their partners.
Field<Setup> freedom(const std::string& key, Group group) {
    const auto isFree = [group](Setup& setup) {
        return std::ranges::count(parametersOf(setup.problem), group, &Parameter::group) > 0;
    };
    return field<Setup>(key, isFree, [=](Setup& setup, bool on) {
        if (on != isFree(setup)) setFree(setup.problem, group, on);
    });
}

const Schema<Setup>& freeSchema() {
    static const Schema<Setup> schema{
        "free",
        TEXT("Free in the fit"),
        {freedom("shape", Group::Shape).label(TEXT("Shape")).help(TEXT("Axes, harmonic coefficients or vertices.")),
         freedom("pole", Group::Pole).label(TEXT("Pole")).help(TEXT("The first two Euler angles.")),
         freedom("phase", Group::Phase).label(TEXT("Phase")).help(TEXT("The third Euler angle.")),
         freedom("period", Group::Period).label(TEXT("Period")).help(TEXT("The spin vector.")),
         freedom("radar_albedo", Group::RadarAlbedo)
             .label(TEXT("Radar albedo"))
             .advanced()
             .help(TEXT("The reflectivity of each radar scattering law.")),
         freedom("optical_albedo", Group::OpticalAlbedo)
             .label(TEXT("Optical albedo"))
             .advanced()
             .help(TEXT("The albedo of each optical scattering law.")),
         freedom("delay", Group::Delay)
             .label(TEXT("Delay correction"))
             .advanced()
             .help(TEXT("The polynomials that correct the ephemeris's delay.")),
         freedom("image_offsets", Group::ImageOffset)
             .label(TEXT("Image offsets"))
             .advanced()
             .help(TEXT("Where the centre of mass lies in each optical image."))},
        Defaults::None};
    return schema;
}

const Schema<FitParams>& fitSchema() {
    static const Schema<FitParams> schema{
        "fit",
        TEXT("Fit"),
        {field("method", &FitParams::method)
             .label(TEXT("Method"))
             .choices({{"auto", TEXT("Automatic")}, {"sequential", TEXT("Sequential")}})
             .help(TEXT(
                 "The automatic method moves every free parameter together until it converges. The sequential one is "
                 "SHAPE's: only it heeds the par file's steps, tolerances, first_fitpar, term_* and vary_*.")),
         field("until", &FitParams::until)
             .label(TEXT("Stop at objective"))
             .atLeast(0)
             .step(0.01)
             .advanced()
             .help(TEXT("The fit ends once the objective is this low. At 0 it runs until it converges."))}};
    return schema;
}

const Schema<ScanParams>& scanSchema() {
    static const Schema<ScanParams> schema{
        "scan",
        TEXT("Pole and period scan"),
        {field("period_from_h", &ScanParams::periodFromH)
             .label(TEXT("Shortest period"))
             .unit("h")
             .range(0, 1e6)
             .step(0.1)
             .help(
                 TEXT("The scan, and a reconstruction, search the periods from this one. At 0 they keep the model's.")),
         field("period_to_h", &ScanParams::periodToH)
             .label(TEXT("Longest period"))
             .unit("h")
             .range(0, 1e6)
             .step(0.1)
             .help(TEXT("The other end of that range.")),
         field("poles", &ScanParams::poles)
             .label(TEXT("Poles"))
             .range(1, 5000)
             .step(10)
             .advanced()
             .help(TEXT("How many are tried besides the model's own, spread evenly over the sky."))}};
    return schema;
}

const Schema<PaperParams>& paperSchema() {
    static const Schema<PaperParams> schema{
        "table",
        TEXT("Table with errors"),
        {field("members", &PaperParams::members)
             .label(TEXT("Refits"))
             .range(0, 1000)
             .step(2)
             .help(TEXT("The number of refits from which the errors come. At 0 there are no errors.")),
         field("naif_id", &PaperParams::naifId)
             .label(TEXT("NAIF number"))
             .advanced()
             .help(TEXT("Of the body in the SPICE kernel: 2000000 plus the asteroid's number."))}};
    return schema;
}

const Schema<GravityParams>& gravitySchema() {
    static const Schema<GravityParams> schema{"gravity",
                                              TEXT("Gravity"),
                                              {field("density_kg_m3", &GravityParams::densityKgPerM3)
                                                   .label(TEXT("Density"))
                                                   .unit("kg/m³")
                                                   .range(10, 25000)
                                                   .step(100)
                                                   .help(TEXT("It is taken to be the same throughout the body."))}};
    return schema;
}

const Schema<ViewOptions>& viewSchema() {
    const auto longitude = [](const char* key, double ViewOptions::* member) {
        return field(key, member).unit("°").step(5);
    };
    const auto latitude = [&](const char* key, double ViewOptions::* member) {
        return longitude(key, member).range(-90, 90);
    };
    static const Schema<ViewOptions> schema{
        "view",
        TEXT("View"),
        {longitude("view_long", &ViewOptions::longitudeDeg)
             .label(TEXT("Longitude"))
             .help(TEXT("The view shows the model from above this longitude on the body.")),
         latitude("view_lat", &ViewOptions::latitudeDeg)
             .label(TEXT("Latitude"))
             .help(TEXT("And from above this latitude.")),
         field("view_scatlaw", &ViewOptions::law)
             .label(TEXT("Scattering"))
             .advanced()
             .choices({{"lambertian", TEXT("Lambert")}, {"radar", TEXT("Radar law")}, {"optical", TEXT("Optical law")}})
             .help(TEXT("Lambert's law, or the model's first radar or optical law.")),
         field("view_shadows", &ViewOptions::shadows)
             .label(TEXT("Shadows"))
             .advanced()
             .help(TEXT("Lights the model from the Sun's direction, not from the viewer's.")),
         longitude("view_sunlong", &ViewOptions::sunLongitudeDeg)
             .label(TEXT("Sun's longitude"))
             .advanced()
             .enabledWhen("view_shadows", {"true"})
             .help(TEXT("The longitude on the body at which the Sun is overhead.")),
         latitude("view_sunlat", &ViewOptions::sunLatitudeDeg)
             .label(TEXT("Sun's latitude"))
             .advanced()
             .enabledWhen("view_shadows", {"true"})
             .help(TEXT("The latitude at which it is overhead."))}};
    return schema;
}

const Schema<Options>& skySchema() {
    static const Schema<Options> schema{
        "sky",
        TEXT("Sky grid"),
        {field("pos_pixels", &Options::skyPixels)
             .label(TEXT("Pixels"))
             .range(3, maxSkyPixels)
             .step(10)
             .help(TEXT("Along each side of the plane-of-sky grid. Its pixels should be smaller than the radar's.")),
         field("pos_width_km", &Options::skyWidthKm)
             .label(TEXT("Width"))
             .unit("km")
             .positive()
             .help(TEXT("Of the plane-of-sky grid, which must hold the model from every side.")),
         field("pos_smooth", &Options::smoothNormals)
             .label(TEXT("Smooth normals"))
             .advanced()
             .help(TEXT("Interpolates the normals across each facet."))}};
    return schema;
}

Field<Options> penaltyField(Penalty penalty, Text label, Text help) {
    return field<Options>(std::string(penaltyNames[static_cast<int>(penalty)]),
                          [penalty](Options& options) -> double& { return options.weight(penalty); })
        .label(label)
        .help(help)
        .step(0.1);
}

const Schema<Options>& penaltySchema() {
    using enum Penalty;
    static const Schema<Options> schema{
        "penalties",
        TEXT("Penalty weights"),
        {penaltyField(Nonsmooth, TEXT("Roughness"), TEXT("Against sharp angles between neighbouring facets.")),
         penaltyField(Concavity, TEXT("Concavity"), TEXT("Against concave edges.")),
         penaltyField(ComDev, TEXT("Centre of mass"), TEXT("Keeps the centre of a uniform body at the origin."))
             .advanced(),
         penaltyField(InertiaDevUni, TEXT("Principal axes"),
                      TEXT("Keeps a uniform body's principal axes along the model's."))
             .advanced(),
         penaltyField(NonPaUni, TEXT("Short-axis spin"),
                      TEXT("Keeps a uniform body's largest moment about the z axis."))
             .advanced()}};
    return schema;
}

} // namespace

const Schema<InputParams>& inputSchema() {
    static const Schema<InputParams> schema{
        "input",
        TEXT("Files"),
        {field("par", &InputParams::par)
             .label(TEXT("Options (par)"))
             .help(TEXT("SHAPE's par file, with the sky grid and the penalties.")),
         field("mod", &InputParams::mod)
             .label(TEXT("Model (mod)"))
             .help(TEXT("SHAPE's mod file, with the shape, the scattering laws and the spin.")),
         field("obs", &InputParams::obs)
             .label(TEXT("Data (obs)"))
             .help(TEXT("SHAPE's obs file, which lists the observations.")),
         field("data_folder", &InputParams::dataFolder)
             .label(TEXT("Data folder"))
             .advanced()
             .help(TEXT("Where the data are, if neither where the obs file says nor beside it.")),
         field("mesh", &InputParams::mesh)
             .label(TEXT("Mesh"))
             .advanced()
             .help(TEXT("An OBJ or PDS mesh, in km, that takes the place of the mod file's shape.")),
         field("spin_file", &InputParams::spin)
             .label(TEXT("Spin file"))
             .advanced()
             .help(TEXT("DAMIT's spin or IAUspin file, or a SPICE text PCK, in place of the mod file's spin.")),
         field("spin_body", &InputParams::spinBody)
             .label(TEXT("Body in the PCK"))
             .atLeast(0)
             .advanced()
             .help(TEXT("Its NAIF number, if the kernel holds several: 2000000 plus the asteroid's number.")),
         field("occultations", &InputParams::occultations)
             .label(TEXT("Chords"))
             .advanced()
             .help(TEXT("A file of occultation chords in ADAM's format, which are fitted with the other data.")),
         field("truth", &InputParams::truth)
             .label(TEXT("Simulate from"))
             .advanced()
             .help(TEXT("A mod file, or a mesh with the model's spin and laws. The data are then simulated from it, "
                        "not read.")),
         field("seed", &InputParams::seed)
             .label(TEXT("Noise seed"))
             .atLeast(0)
             .advanced()
             .help(TEXT("Chooses the noise of simulated data.")),
         field("weights", &InputParams::weights)
             .label(TEXT("Weights"))
             .advanced()
             .help(TEXT("Replaces weights of the obs file. '0=2 1.3=0' gives set 0 the weight 2, and drops frame 3 of "
                        "set 1.")),
         field("masks", &InputParams::masks)
             .label(TEXT("Mask boxes"))
             .advanced()
             .help(TEXT(
                 "'0=20:90,10:60' keeps only columns 20 to 90 and rows 10 to 60 of set 0's frames. '0.1!=30:34,40:41' "
                 "drops that box from its frame 1."))}};
    return schema;
}

const Schema<ChangedFiles>& changedSchema() {
    static const Schema<ChangedFiles> schema{
        "changed",
        TEXT("Changes"),
        {field("mod", &ChangedFiles::mod)
             .label(TEXT("Model"))
             .advanced()
             .help(TEXT("The text of a mod file that takes the place of the input's. A project keeps an edited or "
                        "fitted model here.")),
         field("obs", &ChangedFiles::obs)
             .label(TEXT("Observations"))
             .advanced()
             .help(TEXT("The text of an obs file that takes the place of the input's, with the same data.")),
         field("masks", &ChangedFiles::masks)
             .label(TEXT("Masks"))
             .advanced()
             .help(TEXT("The masks that have been painted, as runs of equal weights."))}};
    return schema;
}

const Schema<SearchParams>& searchSchema() {
    static const Schema<SearchParams> schema{
        "search",
        TEXT("Lightcurve search"),
        {field("from_h", &SearchParams::fromH)
             .label(TEXT("Shortest period"))
             .unit("h")
             .range(0, 1e5)
             .step(0.1)
             .help(TEXT("The period search and the inversion start here. At 0 it follows from the data.")),
         field("to_h", &SearchParams::toH)
             .label(TEXT("Longest period"))
             .unit("h")
             .range(0, 1e5)
             .step(0.1)
             .help(TEXT("The other end of that range.")),
         field("order", &SearchParams::order)
             .label(TEXT("Fourier order"))
             .range(1, 10)
             .advanced()
             .help(TEXT("The number of harmonics in the period search.")),
         field("convex_degree", &SearchParams::degree)
             .label(TEXT("Convex degree"))
             .range(2, 12)
             .advanced()
             .help(TEXT("The highest degree of the harmonics that describe a convex shape.")),
         field("yorp_rad_day2", &SearchParams::mostYorpRadPerDay2)
             .label(TEXT("YORP up to"))
             .unit("rad/d²")
             .range(0, 1e-3)
             .step(1e-8)
             .advanced()
             .help(TEXT(
                 "The inversion scans spin accelerations up to this size, of either sign. At 0 the spin is steady."))}};
    return schema;
}

Sections editingSections(Setup& setup) {
    return {shapeSchema().bind(setup),
            spinSchema().bind(setup),
            freeSchema().bind(setup),
            fitSchema().bind(setup.fit),
            scanSchema().bind(setup.scan),
            searchSchema().bind(setup.search),

            paperSchema().bind(setup.paper),
            gravitySchema().bind(setup.gravity),
            orbitSchema().bind(setup),
            mapSchema().bind(setup.problem.options),
            penaltySchema().bind(setup.problem.options),
            skySchema().bind(setup.problem.options),
            viewSchema().bind(setup.problem.options.view)};
}

} // namespace skybeam::asteroid
