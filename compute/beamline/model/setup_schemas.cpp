#include "compute/beamline/model/columns.h"
#include "compute/beamline/model/fields.h"
#include "compute/beamline/model/setup.h"

namespace skybeam::beamline {

std::vector<Choice> unitChoices() {
    return {{"m", TEXT("m")}, {"cm", TEXT("cm")}, {"mm", TEXT("mm")}};
}

std::string symbolOf(LengthUnit unit) {
    return unitChoices()[static_cast<std::size_t>(unit)].key;
}

const Schema<Input>& inputSchema() {
    static const Schema<Input> schema(
        "input", TEXT("Input"),
        Fields<Input>{
            row("system", &Input::system, "", TEXT("System"),
                TEXT("A folder of start.NN files, an OASYS workspace or script, a project or a ray file.")),
            row("branch", &Input::branch, "", TEXT("Branch"),
                TEXT("The branch of a workspace or project, by its name or number; the first if empty.")),
            row("beam", &Input::beam, "", TEXT("Beam"), TEXT("A ray file to trace in place of the source."))});
    return schema;
}

const Schema<Tracing>& tracingSchema() {
    static const Schema<Tracing> schema(
        "tracing", TEXT("Tracing"),
        Fields<Tracing>{
            row("shadow3_compatible", &Tracing::shadow3Compatible, "", TEXT("As SHADOW3"),
                TEXT("Repeats SHADOW3's known errors of phase, path and figure, so that rays match one by one.")),
            row("unit", &Tracing::unit, "", TEXT("Files' unit"),
                TEXT("The length unit of ray files, height maps and polygons. A system that states one sets it."))
                .choices(unitChoices()),
            row("soft_constants", &Tracing::softTables, "", TEXT("Soft X-ray constants"),
                TEXT("The tables of named materials from 100 eV to 5 keV. SHADOW and OASYS use those of xraylib."))
                .choices({{"henke", TEXT("Henke")}, {"xraylib", TEXT("xraylib")}}),
            advanced<Tracing>(
                {row("precision", &Tracing::precision, "", TEXT("Precision"),
                     TEXT("Of statistics and images. Automatic takes single precision where a bound of its rounding "
                          "shows "
                          "that it suffices. Ray files always have double precision."))
                     .choices({{"auto", TEXT("Automatic")}, {"double", TEXT("Double")}}),
                 row("write_footprints", &Tracing::writesFootprints, "", TEXT("Write footprints"),
                     TEXT("Writes mirr.NN as well.")),
                 row("write_screens", &Tracing::writesScreens, "", TEXT("Write screens"),
                     TEXT("Writes screen.NNMM as well.")),
                 row("write_system", &Tracing::writesSystem, "", TEXT("Write the system"),
                     TEXT("Writes start.NN, end.NN, systemfile.dat and the material files that SHADOW3 needs.")),
                 row("columns", &Tracing::columns, "", TEXT("Columns"),
                     TEXT("The columns of the ray files that are written: 12, 13 or 18."))
                     .range(12, 18),
                 row("ray_output", &Tracing::rayOutput, "", TEXT("Ray output"),
                     TEXT("Under MPI: one set of ray files; each rank's share as star.01-1 and so on; or only "
                          "histogram.fits."))
                     .choices({{"merged", TEXT("Ray files")},
                               {"per_rank", TEXT("Files for each rank")},
                               {"histogram", TEXT("Histogram only")}})})});
    return schema;
}

const Schema<Plot>& plotSchema() {
    const Text help = TEXT("In µm, µrad or eV; mm on a footprint, mrad for the grazing angle, m for the path and "
                           "degrees for the phase.");
    static const Schema<Plot> schema(
        "plot", TEXT("Beam image"),
        Fields<Plot>{
            row("after_element", &Plot::afterElement, "", TEXT("After element"),
                TEXT("Where the beam is shown and measured: 0 is the source, and -1 the end."))
                .atLeast(-1)
                .advanced(),
            row("horizontal", &Plot::horizontal, "", TEXT("Horizontal"),
                TEXT("The quantity along the image's first axis."))
                .choices(columnChoices()),
            row("vertical", &Plot::vertical, "", TEXT("Vertical"), TEXT("The quantity along the image's second axis."))
                .choices(columnChoices()),
            row("colour_by_energy", &Plot::colourByEnergy, "", TEXT("Colour by energy"),
                TEXT("Shows each bin's mean energy in place of its intensity.")),
            row("offset_mm", &Plot::offsetMm, "mm", TEXT("Further along"),
                TEXT("Shows the beam this far after the image plane, or before it if negative."))
                .step(0.1),
            row("rays_shown", &Plot::selection, "", TEXT("Rays shown"),
                TEXT("Lost rays go on as if nothing had stopped them. The figures always count good rays."))
                .choices({{"good", TEXT("Good")}, {"lost", TEXT("Lost")}, {"all", TEXT("All")}})
                .advanced(),
            row("weighted", &Plot::weighted, "", TEXT("By intensity"),
                TEXT("Weights each ray by its intensity, or else counts it."))
                .advanced(),
            row("accumulate_to", &Plot::mostRays, "", TEXT("Accumulate to"),
                TEXT("While nothing is edited, the window goes on adding rays up to this count."))
                .range(0, 1e13)
                .advanced(),
            row("bins", &Plot::bins, "", TEXT("Bins"), TEXT("Along each axis.")).range(8, 2048).advanced(),
            row("fixed_limits", &Plot::fixedLimits, "", TEXT("Fixed limits"),
                TEXT("Keeps the axes as typed, or else they follow the beam.")),
            when<Plot>("fixed_limits", {"true"},
                       {row("horizontal_from", &Plot::horizontalFrom, "", TEXT("Left"), help),
                        row("horizontal_to", &Plot::horizontalTo, "", TEXT("Right"), help),
                        row("vertical_from", &Plot::verticalFrom, "", TEXT("Bottom"), help),
                        row("vertical_to", &Plot::verticalTo, "", TEXT("Top"), help)})});
    return schema;
}

const Schema<Diffraction>& diffractionSchema() {
    const Text from = TEXT("The first pixel. With equal limits, they follow the pattern.");
    const Text to = TEXT("A plane's pixels stop one step before this; a line includes it.");
    static const Schema<Diffraction> schema(
        "diffraction", TEXT("Diffraction"),
        Fields<Diffraction>{
            row("view", &Diffraction::view, "", TEXT("View"),
                TEXT("What the window's Diffraction view shows. Automatic takes the detector for a source in phase, or "
                     "if the "
                     "detector has been placed, and otherwise the waves at the beam's own place."))
                .choices({{"auto", TEXT("Automatic")},
                          {"waves", TEXT("Waves")},
                          {"detector", TEXT("Detector")},
                          {"off", TEXT("Off")}}),
            row("point_source", &Diffraction::pointSource, "", TEXT("Coherent point"),
                TEXT("Shrinks a source that is not in phase to one point and one energy, which shows the diffraction "
                     "limit.")),
            row("emit_from", &Diffraction::plane, "", TEXT("Waves start at"),
                TEXT("The plane in which each ray becomes a spherical wave."))
                .choices({{"image", TEXT("Final image plane")}, {"element", TEXT("Last element")}}),
            row("distance_m", &Diffraction::distanceM, "m", TEXT("Detector at"),
                TEXT("The distance from that plane. 0 takes the image plane, or where fringes show well."))
                .atLeast(0),
            row("rays", &Diffraction::rays, "", TEXT("Rays"),
                TEXT("How many rays of a source to trace for the sum. A ray file or a grid counts whole."))
                .range(1, 1e9),
            advanced<Diffraction>(
                {row("detector", &Diffraction::shape, "", TEXT("Detector"),
                     TEXT("A plane as in FFresnel2D, or a line through the axis as in FFresnel."))
                     .choices({{"plane", TEXT("Plane")}, {"line", TEXT("Line")}}),
                 row("x_from_um", &Diffraction::xFromUm, "µm", TEXT("x from"), from).step(1),
                 row("x_to_um", &Diffraction::xToUm, "µm", TEXT("x to"), to).step(1),
                 row("x_pixels", &Diffraction::xPixels, "", TEXT("x pixels"), TEXT("Along x, or along the line."))
                     .range(1, 65536)}),
            advancedWhen<Diffraction>(
                "detector", {"plane"},
                {row("z_from_um", &Diffraction::zFromUm, "µm", TEXT("z from"), from).step(1),
                 row("z_to_um", &Diffraction::zToUm, "µm", TEXT("z to"), to).step(1),
                 row("z_pixels", &Diffraction::zPixels, "", TEXT("z pixels"), TEXT("Along z.")).range(1, 65536)}),
            row("line_angle_deg", &Diffraction::lineAngleDeg, "°", TEXT("Line angle"), TEXT("From x towards z."))
                .step(15)
                .enabledWhen("detector", {"line"})
                .advanced(),
            advanced<Diffraction>(
                {row("method", &Diffraction::method, "", TEXT("Method"),
                     TEXT("direct adds the wave of every ray at every pixel, and fast does that with a non-uniform "
                          "FFT. auto takes the quicker for a ray file, and waves through the whole beamline wherever "
                          "such a sum would be wrong."))
                     .choices({{"auto", TEXT("Automatic")}, {"direct", TEXT("Direct sum")}, {"fast", TEXT("Fast")}}),
                 row("gpu_algorithm", &Diffraction::gpuAlgorithm, "", TEXT("GPU threads"),
                     TEXT("Whether a GPU's thread owns a pixel or a ray in the direct sum."))
                     .choices({{"image", TEXT("One a pixel")}, {"ray", TEXT("One a ray")}}),
                 row("override_energy_ev", &Diffraction::energyEv, "eV", TEXT("Override energy"),
                     TEXT("Gives every wave this energy; 0 keeps the rays' own."))
                     .atLeast(0),
                 row("keep_lost_rays", &Diffraction::keepsLostRays, "", TEXT("Keep lost rays"),
                     TEXT("Rays that an aperture stopped emit as well.")),
                 row("use_phases", &Diffraction::usesPhases, "", TEXT("Use s and p phases"),
                     TEXT("Without them, only the optical path sets a wave's phase."))})});
    return schema;
}

const Schema<WaveOptics>& wavesSchema() {
    static const Schema<WaveOptics> schema(
        "waves", TEXT("Waves"),
        Fields<WaveOptics>{
            row("at_ev", &WaveOptics::energyEv, "eV", TEXT("Waves at"),
                TEXT("The photon energy of the waves. 0 takes the middle of what the beamline passes."))
                .atLeast(0)
                .advanced(),
            row("tolerance", &WaveOptics::tolerance, "", TEXT("Tolerance"),
                TEXT("The grids are refined until the widths, the peaks and the flux change by less than this share."))
                .range(0.0005, 0.1)
                .advanced()});
    return schema;
}

const Schema<SpectrumRange>& spectrumSchema() {
    const Text help = TEXT("With equal limits, they follow the source, or the first crystal.");
    static const Schema<SpectrumRange> schema(
        "spectrum", TEXT("Spectrum"),
        Fields<SpectrumRange>{
            row("from_ev", &SpectrumRange::fromEv, "eV", TEXT("Energy from"), help).range(0, 7e5),
            row("to_ev", &SpectrumRange::toEv, "eV", TEXT("Energy to"), help).range(0, 7e5),
            row("points", &SpectrumRange::points, "", TEXT("Points"), TEXT("How many values, both ends included."))
                .range(2, 1'000'000)});
    return schema;
}

const Schema<HeatLoad>& powerSchema() {
    static const Schema<HeatLoad> schema(
        "power", TEXT("Heat load"),
        Fields<HeatLoad>{row("element", &HeatLoad::element, "", TEXT("Map of element"),
                             TEXT("The element whose map is shown and saved. 0 takes the mirror, crystal or grating "
                                  "that absorbs most, or else the element that does."))
                             .atLeast(0),
                         row("rays", &HeatLoad::rays, "", TEXT("Rays"),
                             TEXT("How many rays stand for the white beam. More of them make sharper maps."))
                             .range(10'000, 2e7)
                             .advanced()});
    return schema;
}

const Schema<VlsAim>& vlsSchema() {
    static const Schema<VlsAim> schema(
        "vls", TEXT("VLS"),
        Fields<VlsAim>{
            row("element", &VlsAim::element, "", TEXT("Grating"), TEXT("Its number. 0 takes the first grating."))
                .atLeast(0),
            row("object_m", &VlsAim::objectM, "m", TEXT("Object at"),
                TEXT("Before the grating, or negative for a virtual object. 0 takes it from the beam that arrives.")),
            row("image_m", &VlsAim::imageM, "m", TEXT("Focus at"),
                TEXT("Behind the grating. 0 takes the next slit, or else the end of the beamline."))});
    return schema;
}

const Schema<std::string>& openBranchSchema() {
    static const Schema<std::string> schema(
        "branch", TEXT("Branch"),
        {field<std::string>("name", [](std::string& name) -> std::string& { return name; })
             .label(TEXT("Name"))
             .help(TEXT("The name of the open branch."))});
    return schema;
}

const Schema<Branch>& branchSchema() {
    static const Schema<Branch> schema(
        "branch2", TEXT("Branch"),
        Fields<Branch>{
            row("name", &Branch::name, "", TEXT("Name"), TEXT("The name of the branch.")),
            row("parent", &Branch::parent, "", TEXT("Leaves from"),
                TEXT("The number of an earlier branch; 1 is the open one."))
                .atLeast(1),
            row("shared", &Branch::shared, "", TEXT("After element"),
                TEXT("The last element that the two have in common; 0 is the source, and -1 gives it its own."))
                .atLeast(-1)});
    return schema;
}

const Schema<Aims>& aimsSchema() {
    static const Schema<Aims> schema(
        "aims", TEXT("Optimisation and tolerances"),
        Fields<Aims>{row("goal", &Aims::goal, "", TEXT("Goal"),
                         TEXT("What Optimise seeks, at the place where the beam is shown. Sizes are rms, and "
                              "horizontal and vertical are the laboratory's."))
                         .choices({{"density", TEXT("Most flux density")},
                                   {"area", TEXT("Smallest spot")},
                                   {"horizontal", TEXT("Smallest width")},
                                   {"vertical", TEXT("Smallest height")},
                                   {"divergence", TEXT("Least divergence")},
                                   {"bandwidth", TEXT("Narrowest band")},
                                   {"flux", TEXT("Most flux")}}),
                     row("growth_percent", &Aims::growthPercent, "%", TEXT("Spot may grow"),
                         TEXT("A tolerance lets the rms width or height grow by so much."))
                         .range(1, 1000),
                     row("shift_percent", &Aims::shiftPercent, "%", TEXT("Spot may move"),
                         TEXT("A tolerance lets the centre move by this share of the rms size in that direction."))
                         .range(1, 1000),
                     row("loss_percent", &Aims::lossPercent, "%", TEXT("Flux may fall"),
                         TEXT("A tolerance lets the flux fall by so much."))
                         .range(1, 80)});
    return schema;
}

const Schema<Scan>& scanSchema() {
    static const Schema<Scan> schema(
        "scan", TEXT("Scan"),
        Fields<Scan>{
            row("parameter", &Scan::parameter, "", TEXT("Parameter"),
                TEXT("A number of the source or an element, by its name in a project, such as element2.pitch_urad.")),
            row("from", &Scan::from, "", TEXT("From"), TEXT("The first value, in the parameter's unit.")),
            row("to", &Scan::to, "", TEXT("To"), TEXT("The last value.")),
            row("points", &Scan::points, "", TEXT("Points"), TEXT("How many values, both ends included."))
                .range(2, 100'000),
            row("rays_per_point", &Scan::rays, "", TEXT("Rays a point"), TEXT("How many rays to trace for each value."))
                .range(1, 1e12)});
    return schema;
}

} // namespace skybeam::beamline
