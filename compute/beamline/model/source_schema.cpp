#include "compute/beamline/model/fields.h"
#include "compute/beamline/model/source.h"

namespace skybeam::beamline {
namespace {

const std::vector<std::string> generated{"geometric", "gaussian_undulator", "bending_magnet",
                                         "wiggler",   "undulator",          "undulator_file"};
const std::vector<std::string> electronBeams{generated.begin() + 1, generated.end()};

Fields<Source> commonFields() {
    return {
        row("kind", &Source::kind, "", TEXT("Kind"), TEXT("What emits the rays."))
            .choices({{"geometric", TEXT("Geometric")},
                      {"gaussian_undulator", TEXT("Gaussian undulator")},
                      {"bending_magnet", TEXT("Bending magnet")},
                      {"wiggler", TEXT("Wiggler")},
                      {"undulator", TEXT("Computed undulator")},
                      {"undulator_file", TEXT("Undulator file")},
                      {"ray_file", TEXT("Ray file")}}),
        row("rays", &Source::rays, "", TEXT("Rays"), TEXT("How many rays to trace. A full grid has its own count."))
            .range(1, 1e13)
            .enabledWhen("kind", generated),
        row("seed", &Source::seed, "", TEXT("Seed"), TEXT("The same seed gives the same rays."))
            .atLeast(0)
            .enabledWhen("kind", generated)
            .advanced(),
        row("file", &Source::file, "", TEXT("File"),
            TEXT("The rays, the undulator's distributions, or a wiggler's trajectory, table of y in m and B in T, or "
                 "table of harmonics and their B in T."))
            .enabledWhen("kind", {"wiggler", "undulator_file", "ray_file"}),
        when<Source>("kind", {"geometric", "gaussian_undulator", "undulator"},
                     {row("energy_ev", &Source::energyEv, "eV", TEXT("Photon energy"), TEXT("The centre of the band."))
                          .positive(),
                      row("bandwidth_ev", &Source::bandwidthEv, "eV", TEXT("Bandwidth"),
                          TEXT("The full width of the band; 0 gives one line."))
                          .atLeast(0)
                          .step(0.5)}),
        row("photons_per_s", &Source::photonsPerS, "1/s", TEXT("Flux"),
            TEXT("The photons that the source emits within its band, which give flux and power downstream; 0 if "
                 "unknown."))
            .atLeast(0)
            .enabledWhen("kind", {"geometric", "gaussian_undulator", "undulator_file", "ray_file"})};
}

Fields<Source> crossSectionFields() {
    return {
        row("profile", &Source::profile, "", TEXT("Profile"), TEXT("The source's cross-section."))
            .choices({{"point", TEXT("Point")},
                      {"rectangle", TEXT("Rectangle")},
                      {"ellipse", TEXT("Ellipse")},
                      {"gaussian", TEXT("Gaussian")}})
            .enabledWhen("kind", {"geometric"}),
        when<Source>(
            "profile", {"gaussian"},
            {row("sigma_x_um", &Source::sigmaXUm, "µm", TEXT("Size x, rms"), TEXT("The horizontal size.")).atLeast(0),
             row("sigma_z_um", &Source::sigmaZUm, "µm", TEXT("Size z, rms"), TEXT("The vertical size.")).atLeast(0)}),
        when<Source>(
            "profile", {"rectangle", "ellipse"},
            {row("width_um", &Source::widthUm, "µm", TEXT("Width"), TEXT("The full horizontal size.")).atLeast(0),
             row("height_um", &Source::heightUm, "µm", TEXT("Height"), TEXT("The full vertical size.")).atLeast(0)}),
        row("depth", &Source::depth, "", TEXT("Depth"), TEXT("How the source extends along the beam."))
            .choices({{"none", TEXT("None")}, {"uniform", TEXT("Uniform")}, {"gaussian", TEXT("Gaussian")}})
            .enabledWhen("kind", {"geometric"})
            .advanced(),
        row("depth_mm", &Source::depthMm, "mm", TEXT("Length"),
            TEXT("The full length if uniform, the rms length if Gaussian."))
            .atLeast(0)
            .enabledWhen("depth", {"uniform", "gaussian"})
            .advanced()};
}

Fields<Source> anglesFields() {
    const Text limit = TEXT("A limit on the angle from the axis.");
    return {
        row("spread", &Source::spread, "", TEXT("Angles"), TEXT("How directions are distributed."))
            .choices({{"flat", TEXT("Flat")}, {"gaussian", TEXT("Gaussian")}, {"cone", TEXT("Cone")}})
            .enabledWhen("kind", {"geometric"}),
        when<Source>("spread", {"gaussian"},
                     {row("divergence_x_urad", &Source::divergenceXUrad, "µrad", TEXT("Divergence x, rms"),
                          TEXT("The horizontal divergence."))
                          .atLeast(0),
                      row("divergence_z_urad", &Source::divergenceZUrad, "µrad", TEXT("Divergence z, rms"),
                          TEXT("The vertical divergence."))
                          .atLeast(0)}),
        row("clips_x", &Source::clipsX, "", TEXT("Limit x angles"), TEXT("Cuts the horizontal Gaussian off."))
            .enabledWhen("spread", {"gaussian"})
            .advanced(),
        advancedWhen<Source>("clips_x", {"true"},
                             {row("clip_x_min_urad", &Source::clipXMinUrad, "µrad", TEXT("x angle from"), limit),
                              row("clip_x_max_urad", &Source::clipXMaxUrad, "µrad", TEXT("x angle to"), limit)}),
        row("clips_z", &Source::clipsZ, "", TEXT("Limit z angles"), TEXT("Cuts the vertical Gaussian off."))
            .enabledWhen("spread", {"gaussian"})
            .advanced(),
        advancedWhen<Source>("clips_z", {"true"},
                             {row("clip_z_min_urad", &Source::clipZMinUrad, "µrad", TEXT("z angle from"), limit),
                              row("clip_z_max_urad", &Source::clipZMaxUrad, "µrad", TEXT("z angle to"), limit)}),
        when<Source>("spread", {"flat"},
                     {row("x_min_urad", &Source::xMinUrad, "µrad", TEXT("x angle from"), limit).range(-1.57e6, 1.57e6),
                      row("x_max_urad", &Source::xMaxUrad, "µrad", TEXT("x angle to"), limit).range(-1.57e6, 1.57e6),
                      row("z_min_urad", &Source::zMinUrad, "µrad", TEXT("z angle from"), limit).range(-1.57e6, 1.57e6),
                      row("z_max_urad", &Source::zMaxUrad, "µrad", TEXT("z angle to"), limit).range(-1.57e6, 1.57e6)}),
        when<Source>(
            "spread", {"cone"},
            {row("cone_min_urad", &Source::coneMinUrad, "µrad", TEXT("Inner half angle"), limit).range(0, 3.1416e6),
             row("cone_max_urad", &Source::coneMaxUrad, "µrad", TEXT("Outer half angle"), limit).range(0, 3.1416e6)})};
}

Fields<Source> lightAndGridFields() {
    const Text points = TEXT("Evenly spaced values, both ends included.");
    return {
        advancedWhen<Source>(
            "kind", {"geometric", "gaussian_undulator"},
            {row("coherent", &Source::coherent, "", TEXT("In phase"), TEXT("Starts every ray with the same phase.")),
             row("s_share", &Source::sShare, "", TEXT("Polarisation"),
                 TEXT("The amplitude share As / (As + Ap): 1 is horizontal, 0 vertical."))
                 .range(0, 1)
                 .step(0.05),
             row("phase_deg", &Source::phaseDeg, "°", TEXT("Phase of p"),
                 TEXT("The p phase less the s phase; 90 with a share of 0.5 is circular."))
                 .step(5)}),
        advancedWhen<Source>(
            "kind", {"geometric"},
            {row("lines", &Source::lines, "", TEXT("Spectral lines"),
                 TEXT("Energies in eV that replace the band, each with an optional weight: 8048:2 8028:1.")),
             row("energy_sigma_ev", &Source::sigmaEv, "eV", TEXT("Line width, rms"),
                 TEXT("Makes the spectrum within the band a Gaussian; 0 leaves it flat."))
                 .atLeast(0),
             row("energy_peak_ev", &Source::peakEv, "eV", TEXT("Line peak"),
                 TEXT("The Gaussian's centre; 0 takes the band's."))
                 .atLeast(0),
             row("spectrum_file", &Source::spectrumFile, "", TEXT("Spectrum file"),
                 TEXT("A table of energies in eV and photons per eV, which replaces the band.")),
             row("spectrum_columns", &Source::spectrumColumns, "", TEXT("Spectrum's columns"),
                 TEXT("Where the headings do not say: the columns by name or number, with units, like energy=1 [keV], "
                      "flux=3 [1/0.1%bw]."))
                 .advanced(),
             row("sampling", &Source::sampling, "", TEXT("Sampling"),
                 TEXT("A grid in angle needs flat angles. A Gaussian size stays random."))
                 .choices({{"random", TEXT("Random")},
                           {"grid", TEXT("Grid")},
                           {"space_grid", TEXT("Grid in space")},
                           {"angle_grid", TEXT("Grid in angle")}})}),
        advancedWhen<Source>("sampling", {"grid", "space_grid"},
                             {row("grid_x", &Source::gridX, "", TEXT("Points in x"), points).range(1, 4001),
                              row("grid_y", &Source::gridY, "", TEXT("Points in y"), points).range(1, 1001),
                              row("grid_z", &Source::gridZ, "", TEXT("Points in z"), points).range(1, 4001)}),
        advancedWhen<Source>("sampling", {"grid", "angle_grid"},
                             {row("grid_vx", &Source::gridVx, "", TEXT("Angles in x"), points).range(1, 10001),
                              row("grid_vz", &Source::gridVz, "", TEXT("Angles in z"), points).range(1, 10001)})};
}

Fields<Source> magnetsFields() {
    return {
        when<Source>(
            "kind", {"bending_magnet", "wiggler"},
            {row("energy_min_ev", &Source::energyMinEv, "eV", TEXT("Energy from"),
                 TEXT("The lowest photon energy. A trajectory file has its own."))
                 .positive(),
             row("energy_max_ev", &Source::energyMaxEv, "eV", TEXT("Energy to"), TEXT("The highest photon energy."))
                 .positive()}),
        when<Source>("kind", {"bending_magnet"},
                     {row("radius_m", &Source::radiusM, "m", TEXT("Orbit radius"),
                          TEXT("Positive if the electrons turn towards +x.")),
                      row("fan_min_mrad", &Source::fanMinMrad, "mrad", TEXT("Fan from"), TEXT("Where the arc starts."))
                          .range(-1000, 1000),
                      row("fan_max_mrad", &Source::fanMaxMrad, "mrad", TEXT("Fan to"), TEXT("Where the arc ends."))
                          .range(-1000, 1000)}),
        advancedWhen<Source>("kind", {"bending_magnet", "wiggler"},
                             {row("elevation_min_mrad", &Source::elevationMinMrad, "mrad", TEXT("Elevation from"),
                                  TEXT("Lower rays are drawn again.")),
                              row("elevation_max_mrad", &Source::elevationMaxMrad, "mrad", TEXT("Elevation to"),
                                  TEXT("Higher rays are drawn again."))}),
        row("length_m", &Source::lengthM, "m", TEXT("Undulator length"),
            TEXT("Sets the size and divergence of one electron's light."))
            .positive()
            .enabledWhen("kind", {"gaussian_undulator"}),
        row("harmonic", &Source::harmonic, "", TEXT("Harmonic"),
            TEXT("The odd harmonic that is tuned to the photon energy. With it, the flux and the power follow from the "
                 "period and the ring; with 0, the flux is as typed."))
            .range(0, 199)
            .enabledWhen("kind", {"gaussian_undulator"}),
        row("wiggler_field", &Source::wigglerField, "", TEXT("Field"), TEXT("Where the electrons' path comes from."))
            .choices({{"sinusoid", TEXT("K and period")},
                      {"field_table", TEXT("Field table")},
                      {"trajectory", TEXT("SHADOW trajectory")},
                      {"harmonics", TEXT("Field harmonics")}})
            .enabledWhen("kind", {"wiggler"}),
        nameOrFile("field_points", &Source::fieldPoints, &Source::file, TEXT("Field's points"),
                   TEXT("In place of a file: y in m and B in T of each point, like -0.1 0, 0 1.2, 0.1 0."))
            .enabledWhen("wiggler_field", {"field_table"}),
        row("field_columns", &Source::fieldColumns, "", TEXT("Field's columns"),
            TEXT("Where the headings do not say: the columns by name or number, with units, like position=1 [mm], "
                 "field=3 [T]."))
            .enabledWhen("wiggler_field", {"field_table", "harmonics"})
            .advanced(),
        when<Source>(
            "kind", {"wiggler", "undulator"},
            {row("k", &Source::deflection, "", TEXT("K"), TEXT("The deflection parameter of a sinusoidal field."))
                 .range(0.001, 1000),
             row("period_mm", &Source::periodMm, "mm", TEXT("Period"),
                 TEXT("The length of one period of a sinusoidal field."))
                 .positive()
                 .enabledWhen("kind", {"wiggler", "undulator", "gaussian_undulator"}),
             row("periods", &Source::periods, "", TEXT("Periods"),
                 TEXT("How often the sinusoid, or the field table, repeats."))
                 .range(1, 2000)}),
        when<Source>("kind", {"undulator"},
                     {row("k_horizontal", &Source::horizontalDeflection, "", TEXT("K, horizontal field"),
                          TEXT("That of a horizontal field a quarter period behind the vertical one: 0 is planar, and "
                               "K itself is helical."))
                          .range(0, 100),
                      row("aperture_urad", &Source::apertureUrad, "µrad", TEXT("Half aperture"),
                          TEXT("The largest angle from an electron's axis at which light is emitted. 0 takes all the "
                               "light that the "
                               "first apertures can pass."))
                          .range(0, 1e4),
                      row("photon_size", &Source::hasPhotonSize, "", TEXT("Photon size"),
                          TEXT("Adds the Gaussian size of one electron's light to that of the electron beam."))}),
        row("back_propagate", &Source::isBackPropagated, "", TEXT("Back-propagate"),
            TEXT("Takes that size from the far field, carried back to the undulator's middle, in place of a Gaussian."))
            .enabledWhen("photon_size", {"true"})
            .advanced(),
        row("tune_up_to_k", &Source::largestK, "", TEXT("Tune up to K"),
            TEXT("Sets K, up to this, so that the odd harmonic with the most flux lies at the photon energy; 0 keeps K "
                 "as typed."))
            .range(0, 100)
            .enabledWhen("kind", {"undulator"}),
        row("soft_fan", &Source::softFan, "", TEXT("Soft edges"),
            TEXT("The light of each point of the arc opens horizontally as it does vertically, as in shadow4."))
            .enabledWhen("kind", {"bending_magnet"})
            .advanced(),
        row("reverse_field", &Source::reversesField, "", TEXT("Reverse the field"),
            TEXT("Mirrors the orbit. With K and a period, this gives the orbit of shadow4."))
            .enabledWhen("wiggler_field", {"sinusoid", "field_table", "harmonics"})
            .advanced()};
}

Fields<Source> orbitShiftsFields() {
    const std::vector<Choice> zeros{{"entry", TEXT("At the entry")}, {"middle", TEXT("Mid-range")},
                                    {"least", TEXT("At its least")}, {"greatest", TEXT("At its greatest")},
                                    {"at_zero", TEXT("At y = 0")},   {"typed", TEXT("Typed shift")}};
    return {advancedWhen<Source>("wiggler_field", {"sinusoid", "field_table", "harmonics"},
                                 {row("orbit_angle_zero", &Source::angleZero, "", TEXT("Orbit angle is 0"),
                                      TEXT("Where the orbit runs along the axis."))
                                      .choices(zeros),
                                  row("orbit_x_zero", &Source::placeZero, "", TEXT("Orbit x is 0"),
                                      TEXT("Where the orbit crosses the axis."))
                                      .choices(zeros)}),
            row("orbit_angle_mrad", &Source::angleShiftMrad, "mrad", TEXT("Orbit angle"),
                TEXT("The orbit's angle at the entry."))
                .step(0.1)
                .enabledWhen("orbit_angle_zero", {"typed"})
                .advanced(),
            row("orbit_x_um", &Source::placeShiftUm, "µm", TEXT("Orbit shift"), TEXT("Moves the orbit along x."))
                .step(10)
                .enabledWhen("orbit_x_zero", {"typed"})
                .advanced()};
}

Fields<Source> acceptanceFields() {
    const std::array<std::string, 4> keys{"accept_x_min", "accept_x_max", "accept_z_min", "accept_z_max"};
    const std::array labels{TEXT("Accept x from"), TEXT("Accept x to"), TEXT("Accept z from"), TEXT("Accept z to")};
    return {row("acceptance", &Source::acceptance, "", TEXT("Acceptance"),
                TEXT("Rays outside it are drawn again, so that none is wasted. The flux allows for them."))
                .choices({{"all", TEXT("Everything")}, {"slit", TEXT("A slit")}, {"angles", TEXT("Angles")}})
                .enabledWhen("kind", generated)
                .advanced(),
            advancedWhen<Source>("acceptance", {"slit"},
                                 {row("accept_distance_m", &Source::acceptanceDistanceM, "m", TEXT("Slit at"),
                                      TEXT("Its distance from the source.")),
                                  numbered<Source>(keys.size(),
                                                   [&](std::size_t i) {
                                                       return row(keys[i] + "_um", &Source::acceptanceUm, i, "µm",
                                                                  labels[i], TEXT("An edge of the slit."));
                                                   })}),
            advancedWhen<Source>("acceptance", {"angles"}, {numbered<Source>(keys.size(), [&](std::size_t i) {
                                     return row(keys[i] + "_urad", &Source::acceptanceUrad, i, "µrad", labels[i],
                                                TEXT("A limit on the angle from the axis."));
                                 })})};
}

Fields<Source> electronsFields() {
    return {
        when<Source>(
            "kind", {"bending_magnet", "wiggler", "undulator", "gaussian_undulator"},
            {row("ring_energy_gev", &Source::ringEnergyGev, "GeV", TEXT("Ring energy"), TEXT("The electrons' energy."))
                 .range(0.01, 1000),
             row("current_ma", &Source::currentMa, "mA", TEXT("Ring current"), TEXT("Scales flux and power."))
                 .positive()}),
        row("energy_spread", &Source::energySpread, "", TEXT("Energy spread"),
            TEXT("The electrons' relative rms spread of energy. Storage rings have about 0.001."))
            .range(0, 0.02)
            .step(1e-4)
            .enabledWhen("kind", {"undulator"}),
        when<Source>("kind", electronBeams,
                     {row("electron_sigma_x_um", &Source::electronSigmaXUm, "µm", TEXT("Electron size x"),
                          TEXT("The rms size at the waist."))
                          .atLeast(0),
                      row("electron_sigma_z_um", &Source::electronSigmaZUm, "µm", TEXT("Electron size z"),
                          TEXT("The rms size at the waist."))
                          .atLeast(0),
                      row("electron_divergence_x_urad", &Source::electronDivergenceXUrad, "µrad",
                          TEXT("Electron angle x"), TEXT("The rms divergence: the emittance over the size."))
                          .atLeast(0),
                      row("electron_divergence_z_urad", &Source::electronDivergenceZUrad, "µrad",
                          TEXT("Electron angle z"), TEXT("The rms divergence: the emittance over the size."))
                          .atLeast(0)}),
        advancedWhen<Source>("kind", {"bending_magnet", "wiggler", "undulator", "undulator_file"},
                             {row("waist_x_m", &Source::waistXM, "m", TEXT("From x waist"),
                                  TEXT("How far the device's centre lies after the electron waist."))
                                  .step(0.1),
                              row("waist_z_m", &Source::waistZM, "m", TEXT("From z waist"),
                                  TEXT("How far the device's centre lies after the electron waist."))
                                  .step(0.1)})};
}

} // namespace

const Schema<Source>& sourceSchema() {
    static const Schema<Source> schema("source", TEXT("Source"),
                                       Fields<Source>{commonFields(), crossSectionFields(), anglesFields(),
                                                      lightAndGridFields(), magnetsFields(), orbitShiftsFields(),
                                                      electronsFields(), acceptanceFields(),
                                                      row("formulas", &Source::formulas, "", TEXT("Formulas"),
                                                          TEXT("Ties parameters to others, with semicolons between, "
                                                               "like grazing_mrad = 30000 / source.energy_ev."))
                                                          .advanced()});
    return schema;
}

} // namespace skybeam::beamline
