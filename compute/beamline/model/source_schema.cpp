#include "compute/beamline/model/field_list.h"
#include "compute/beamline/model/source.h"

namespace skybeam::beamline {
namespace {

using List = FieldList<Source>;
const std::vector<std::string> generated{"geometric", "gaussian_undulator", "bending_magnet",
                                         "wiggler",   "undulator",          "undulator_file"};
const std::vector<std::string> electronBeams{generated.begin() + 1, generated.end()};

void addCommon(List& list) {
    Source& s = list.prototype;
    list.add("kind", s.kind, "", TEXT("Kind"), TEXT("What emits the rays."))
        .choices({{"geometric", TEXT("Geometric")},
                  {"gaussian_undulator", TEXT("Gaussian undulator")},
                  {"bending_magnet", TEXT("Bending magnet")},
                  {"wiggler", TEXT("Wiggler")},
                  {"undulator", TEXT("Computed undulator")},
                  {"undulator_file", TEXT("Undulator file")},
                  {"ray_file", TEXT("Ray file")}});
    list.when("kind", generated);
    list.add("rays", s.rays, "", TEXT("Rays"), TEXT("How many rays to trace. A full grid has its own count."))
        .range(1, 1e13);
    list.advancedWhen("kind", generated);
    list.add("seed", s.seed, "", TEXT("Seed"), TEXT("The same seed gives the same rays.")).atLeast(0);
    list.when("kind", {"wiggler", "undulator_file", "ray_file"});
    list.add("file", s.file, "", TEXT("File"),
             TEXT("The rays, the undulator's distributions, or a wiggler's trajectory or table of y in m and B in T."));
    list.when("kind", {"geometric", "gaussian_undulator", "undulator"});
    list.add("energy_ev", s.energyEv, "eV", TEXT("Photon energy"), TEXT("The centre of the band.")).positive();
    list.add("bandwidth_ev", s.bandwidthEv, "eV", TEXT("Bandwidth"),
             TEXT("The full width of the band; 0 gives one line."))
        .atLeast(0)
        .step(0.5);
}

void addCrossSection(List& list) {
    Source& s = list.prototype;
    list.when("kind", {"geometric"});
    list.add("profile", s.profile, "", TEXT("Profile"), TEXT("The source's cross-section."))
        .choices({{"point", TEXT("Point")},
                  {"rectangle", TEXT("Rectangle")},
                  {"ellipse", TEXT("Ellipse")},
                  {"gaussian", TEXT("Gaussian")}});
    list.when("profile", {"gaussian"});
    list.add("sigma_x_um", s.sigmaXUm, "µm", TEXT("Size x, rms"), TEXT("The horizontal size.")).atLeast(0);
    list.add("sigma_z_um", s.sigmaZUm, "µm", TEXT("Size z, rms"), TEXT("The vertical size.")).atLeast(0);
    list.when("profile", {"rectangle", "ellipse"});
    list.add("width_um", s.widthUm, "µm", TEXT("Width"), TEXT("The full horizontal size.")).atLeast(0);
    list.add("height_um", s.heightUm, "µm", TEXT("Height"), TEXT("The full vertical size.")).atLeast(0);
    list.advancedWhen("kind", {"geometric"});
    list.add("depth", s.depth, "", TEXT("Depth"), TEXT("How the source extends along the beam."))
        .choices({{"none", TEXT("None")}, {"uniform", TEXT("Uniform")}, {"gaussian", TEXT("Gaussian")}});
    list.advancedWhen("depth", {"uniform", "gaussian"});
    list.add("depth_mm", s.depthMm, "mm", TEXT("Length"),
             TEXT("The full length if uniform, the rms length if Gaussian."))
        .atLeast(0);
}

void addAngles(List& list) {
    Source& s = list.prototype;
    const Text limit = TEXT("A limit on the angle from the axis.");
    list.when("kind", {"geometric"});
    list.add("spread", s.spread, "", TEXT("Angles"), TEXT("How directions are distributed."))
        .choices({{"flat", TEXT("Flat")}, {"gaussian", TEXT("Gaussian")}, {"cone", TEXT("Cone")}});
    list.when("spread", {"gaussian"});
    list.add("divergence_x_urad", s.divergenceXUrad, "µrad", TEXT("Divergence x, rms"),
             TEXT("The horizontal divergence."))
        .atLeast(0);
    list.add("divergence_z_urad", s.divergenceZUrad, "µrad", TEXT("Divergence z, rms"),
             TEXT("The vertical divergence."))
        .atLeast(0);
    list.advancedWhen("spread", {"gaussian"});
    list.add("clips_x", s.clipsX, "", TEXT("Limit x angles"), TEXT("Cuts the horizontal Gaussian off."));
    list.advancedWhen("clips_x");
    list.add("clip_x_min_urad", s.clipXMinUrad, "µrad", TEXT("x angle from"), limit);
    list.add("clip_x_max_urad", s.clipXMaxUrad, "µrad", TEXT("x angle to"), limit);
    list.advancedWhen("spread", {"gaussian"});
    list.add("clips_z", s.clipsZ, "", TEXT("Limit z angles"), TEXT("Cuts the vertical Gaussian off."));
    list.advancedWhen("clips_z");
    list.add("clip_z_min_urad", s.clipZMinUrad, "µrad", TEXT("z angle from"), limit);
    list.add("clip_z_max_urad", s.clipZMaxUrad, "µrad", TEXT("z angle to"), limit);
    list.when("spread", {"flat"});
    list.add("x_min_urad", s.xMinUrad, "µrad", TEXT("x angle from"), limit).range(-1.57e6, 1.57e6);
    list.add("x_max_urad", s.xMaxUrad, "µrad", TEXT("x angle to"), limit).range(-1.57e6, 1.57e6);
    list.add("z_min_urad", s.zMinUrad, "µrad", TEXT("z angle from"), limit).range(-1.57e6, 1.57e6);
    list.add("z_max_urad", s.zMaxUrad, "µrad", TEXT("z angle to"), limit).range(-1.57e6, 1.57e6);
    list.when("spread", {"cone"});
    list.add("cone_min_urad", s.coneMinUrad, "µrad", TEXT("Inner half angle"), limit).range(0, 3.1416e6);
    list.add("cone_max_urad", s.coneMaxUrad, "µrad", TEXT("Outer half angle"), limit).range(0, 3.1416e6);
}

void addFieldAndGrid(List& list) {
    Source& s = list.prototype;
    list.advancedWhen("kind", {"geometric", "gaussian_undulator"});
    list.add("coherent", s.coherent, "", TEXT("In phase"), TEXT("Starts every ray with the same phase."));
    list.add("s_share", s.sShare, "", TEXT("Polarisation"),
             TEXT("The amplitude share As / (As + Ap): 1 is horizontal, 0 vertical."))
        .range(0, 1)
        .step(0.05);
    list.add("phase_deg", s.phaseDeg, "°", TEXT("Phase of p"),
             TEXT("The p phase less the s phase; 90 with a share of 0.5 is circular."))
        .step(5);
    list.advancedWhen("kind", {"geometric"});
    list.add("lines", s.lines, "", TEXT("Spectral lines"),
             TEXT("Energies in eV that replace the band, each with an optional weight: 8048:2 8028:1."));
    list.add("sampling", s.sampling, "", TEXT("Sampling"), TEXT("Grids need a point or rectangle, and flat angles."))
        .choices({{"random", TEXT("Random")},
                  {"grid", TEXT("Grid")},
                  {"space_grid", TEXT("Grid in space")},
                  {"angle_grid", TEXT("Grid in angle")}});
    const Text points = TEXT("Evenly spaced values, both ends included.");
    list.advancedWhen("sampling", {"grid", "space_grid"});
    list.add("grid_x", s.gridX, "", TEXT("Points in x"), points).range(1, 4001);
    list.add("grid_y", s.gridY, "", TEXT("Points in y"), points).range(1, 1001);
    list.add("grid_z", s.gridZ, "", TEXT("Points in z"), points).range(1, 4001);
    list.advancedWhen("sampling", {"grid", "angle_grid"});
    list.add("grid_vx", s.gridVx, "", TEXT("Angles in x"), points).range(1, 10001);
    list.add("grid_vz", s.gridVz, "", TEXT("Angles in z"), points).range(1, 10001);
}

void addMagnets(List& list) {
    Source& s = list.prototype;
    list.when("kind", {"bending_magnet", "wiggler"});
    list.add("energy_min_ev", s.energyMinEv, "eV", TEXT("Energy from"),
             TEXT("The lowest photon energy. A trajectory file has its own."))
        .positive();
    list.add("energy_max_ev", s.energyMaxEv, "eV", TEXT("Energy to"), TEXT("The highest photon energy.")).positive();
    list.when("kind", {"bending_magnet"});
    list.add("radius_m", s.radiusM, "m", TEXT("Orbit radius"), TEXT("Positive if the electrons turn towards +x."));
    list.add("fan_min_mrad", s.fanMinMrad, "mrad", TEXT("Fan from"), TEXT("Where the arc starts.")).range(-1000, 1000);
    list.add("fan_max_mrad", s.fanMaxMrad, "mrad", TEXT("Fan to"), TEXT("Where the arc ends.")).range(-1000, 1000);
    list.advancedWhen("kind", {"bending_magnet", "wiggler"});
    list.add("elevation_min_mrad", s.elevationMinMrad, "mrad", TEXT("Elevation from"),
             TEXT("Lower rays are drawn again."));
    list.add("elevation_max_mrad", s.elevationMaxMrad, "mrad", TEXT("Elevation to"),
             TEXT("Higher rays are drawn again."));
    list.when("kind", {"gaussian_undulator"});
    list.add("length_m", s.lengthM, "m", TEXT("Undulator length"),
             TEXT("Sets the size and divergence of one electron's light."))
        .positive();
    list.when("kind", {"wiggler"});
    list.add("wiggler_field", s.wigglerField, "", TEXT("Field"), TEXT("Where the electrons' path comes from."))
        .choices({{"sinusoid", TEXT("K and period")},
                  {"field_table", TEXT("Field table")},
                  {"trajectory", TEXT("SHADOW trajectory")}});
    list.when("kind", {"wiggler", "undulator"});
    list.add("k", s.deflection, "", TEXT("K"), TEXT("The deflection parameter of a sinusoidal field."))
        .range(0.001, 1000);
    list.add("period_mm", s.periodMm, "mm", TEXT("Period"), TEXT("The length of one period of a sinusoidal field."))
        .positive();
    list.add("periods", s.periods, "", TEXT("Periods"), TEXT("How often the sinusoid, or the field table, repeats."))
        .range(1, 2000);
    list.when("kind", {"undulator"});
    list.add("aperture_urad", s.apertureUrad, "µrad", TEXT("Half aperture"),
             TEXT("The largest angle from an electron's axis at which light is emitted."))
        .range(0.01, 1e4);
}

void addElectrons(List& list) {
    Source& s = list.prototype;
    list.when("kind", {"bending_magnet", "wiggler", "undulator"});
    list.add("ring_energy_gev", s.ringEnergyGev, "GeV", TEXT("Ring energy"), TEXT("The electrons' energy."))
        .range(0.01, 1000);
    list.add("current_ma", s.currentMa, "mA", TEXT("Ring current"), TEXT("Scales flux and power.")).positive();
    list.when("kind", electronBeams);
    list.add("electron_sigma_x_um", s.electronSigmaXUm, "µm", TEXT("Electron size x"),
             TEXT("The rms size at the waist."))
        .atLeast(0);
    list.add("electron_sigma_z_um", s.electronSigmaZUm, "µm", TEXT("Electron size z"),
             TEXT("The rms size at the waist."))
        .atLeast(0);
    list.add("electron_divergence_x_urad", s.electronDivergenceXUrad, "µrad", TEXT("Electron angle x"),
             TEXT("The rms divergence: the emittance over the size."))
        .atLeast(0);
    list.add("electron_divergence_z_urad", s.electronDivergenceZUrad, "µrad", TEXT("Electron angle z"),
             TEXT("The rms divergence: the emittance over the size."))
        .atLeast(0);
    list.advancedWhen("kind", {"bending_magnet", "wiggler", "undulator", "undulator_file"});
    list.add("waist_x_m", s.waistXM, "m", TEXT("From x waist"),
             TEXT("How far the device's centre lies after the electron waist."))
        .step(0.1);
    list.add("waist_z_m", s.waistZM, "m", TEXT("From z waist"),
             TEXT("How far the device's centre lies after the electron waist."))
        .step(0.1);
}

} // namespace

const Schema<Source>& sourceSchema() {
    static const Schema<Source> schema = [] {
        List list;
        for (const auto add : {addCommon, addCrossSection, addAngles, addFieldAndGrid, addMagnets, addElectrons})
            add(list);
        return Schema<Source>("source", TEXT("Source"), list.fields());
    }();
    return schema;
}

} // namespace skybeam::beamline
