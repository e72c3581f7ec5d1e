#include "compute/radio/model/params.h"

// What is learnt from visibilities beyond one image: models, gains, plots and spectra.
namespace skybeam::radio {

const Schema<ModelParams>& modelSchema() {
    using P = ModelParams;
    static const Schema<P> schema{
        "model",
        TEXT("Source model"),
        {
            field("model_file", &P::file)
                .label(TEXT("Model file"))
                .help(TEXT("A model in Difmap's format. A v after a number lets the fit change it.")),
            field("components", &P::components)
                .label(TEXT("Components"))
                .help(TEXT(
                    "The lines of a Difmap model, with semicolons between them. They take the place of the file's.")),
        }};
    return schema;
}

const Schema<FitParams>& fitSchema() {
    using P = FitParams;
    static const Schema<P> schema{
        "fit",
        TEXT("Model fit"),
        {
            field("fit_to", &P::data)
                .label(TEXT("Fit to"))
                .choices({{"visibilities", TEXT("Visibilities")},
                          {"amplitudes", TEXT("Amplitudes and closure phases")},
                          {"closures", TEXT("Closure quantities")}})
                .help(TEXT("Closure phases do not depend on the antennas' phases, and closure amplitudes not on their "
                           "gains.")),
            field("add", &P::additions)
                .label(TEXT("Add components"))
                .range(0, 50)
                .help(TEXT("Adds up to so many components at the residual's peak, for as long as the data support "
                           "them. Without a model, 0 stands for 4.")),
            field("bootstrap", &P::bootstrap)
                .label(TEXT("Bootstrap trials"))
                .range(0, 100'000)
                .help(
                    TEXT("Fits so many resampled copies of the data, for errors that allow for correlated residuals.")),
            field("redshift", &P::redshift)
                .label(TEXT("Redshift"))
                .range(0, 20)
                .advanced()
                .help(TEXT("Brightness temperatures are multiplied by 1 + z.")),
            field("iterations", &P::iterations)
                .label(TEXT("Iteration limit"))
                .atLeast(0)
                .advanced()
                .help(TEXT("0 compares the model with the data, and changes nothing.")),
            field("seed", &P::seed)
                .label(TEXT("Seed"))
                .atLeast(0)
                .advanced()
                .help(TEXT("The same seed gives the same bootstrap trials.")),
        }};
    return schema;
}

const Schema<MapParams>& mapSchema() {
    using P = MapParams;
    static const Schema<P> schema{
        "map",
        TEXT("Self-calibration"),
        {
            field("method", &P::method)
                .label(TEXT("Method"))
                .choices({{"auto", TEXT("Automatic")},
                          {"hybrid", TEXT("Hybrid mapping")},
                          {"closures", TEXT("Closure quantities")}})
                .help(TEXT("Hybrid mapping takes turns of CLEAN and self-calibration. Closure quantities suit a few "
                           "stations, and are taken for an array like the EHT, or when a compact flux is given.")),
            field("compact_flux_jy", &P::compactFluxJy)
                .label(TEXT("Compact flux"))
                .unit("Jy")
                .range(0, 1e9)
                .enabledWhen("method", {"auto", "closures"})
                .help(TEXT("The flux of an image from closure quantities. 0 finds it from the data.")),
            field("prior_arcsec", &P::priorArcsec)
                .label(TEXT("Width of the prior"))
                .unit("″")
                .range(0, 1e6)
                .advanced()
                .enabledWhen("method", {"auto", "closures"})
                .help(TEXT("Of the round Gaussian that such an image starts from and leans to. 0 takes the narrowest "
                           "with which the data are fitted.")),
            field("solve_amplitudes", &P::solvesAmplitudes)
                .label(TEXT("Solve for amplitudes"))
                .help(TEXT("Corrects the antennas' amplitudes after their phases. Hybrid mapping keeps their geometric "
                           "mean at 1.")),
            field("phase_interval_s", &P::phaseIntervalS)
                .label(TEXT("Interval of the phases"))
                .unit("s")
                .range(0, 1e9)
                .help(TEXT(
                    "The time that one solution spans, within a scan. 0 takes the shortest that the signal allows.")),
            field("amplitude_interval_s", &P::amplitudeIntervalS)
                .label(TEXT("Interval of the amplitudes"))
                .unit("s")
                .range(0, 1e9)
                .enabledWhen("solve_amplitudes", {"true"})
                .help(TEXT("0 takes the whole observation, and shorter times only if the data call for them.")),
            field("min_snr", &P::leastSnr)
                .label(TEXT("Least signal to noise"))
                .range(0, 100)
                .advanced()
                .help(TEXT("An antenna's data are flagged where its phase is found less surely than this.")),
            field("rounds", &P::rounds)
                .label(TEXT("Most rounds"))
                .range(0, 1000)
                .advanced()
                .enabledWhen("method", {"auto", "hybrid"})
                .help(TEXT(
                    "Of each stage of hybrid mapping. 0 calibrates once, against the source model or else a point.")),
            field("save_data", &P::savesData)
                .label(TEXT("Save the calibrated data"))
                .advanced()
                .help(TEXT("Writes them as UVFITS beside the map.")),
        }};
    return schema;
}

const Schema<PlotParams>& plotSchema() {
    using P = PlotParams;
    static const Schema<P> schema{
        "plot",
        TEXT("Plot of the data"),
        {
            field("show", &P::quantity)
                .label(TEXT("Show"))
                .choices({{"amplitude", TEXT("Amplitude")},
                          {"phase", TEXT("Phase")},
                          {"real", TEXT("Real part")},
                          {"imaginary", TEXT("Imaginary part")},
                          {"closure_phase", TEXT("Closure phase")},
                          {"closure_amplitude", TEXT("Log closure amplitude")}})
                .help(TEXT("What is plotted, for the data and for the source model.")),
            field("against", &P::against)
                .label(TEXT("Against"))
                .choices({{"baseline", TEXT("Baseline")}, {"time", TEXT("Time")}, {"channel", TEXT("Channel")}})
                .help(TEXT("For a closure quantity, the baseline is the longest of its antennas.")),
            field("antennas", &P::antennas)
                .label(TEXT("Antennas"))
                .help(TEXT("One antenna shows its baselines, and several those among them. A closure phase takes "
                           "three, and a closure amplitude four. Empty takes all, or the first few.")),
        }};
    return schema;
}

const Schema<CubeParams>& cubeSchema() {
    using P = CubeParams;
    static const Schema<P> schema{
        "cube",
        TEXT("Spectral cube"),
        {
            field("rest_mhz", &P::restMhz)
                .label(TEXT("Rest frequency"))
                .unit("MHz")
                .range(0, 1e9)
                .help(TEXT("Of the line, for radio velocities. 0 takes the file's.")),
            field("line_free", &P::lineFree)
                .label(TEXT("Line-free channels"))
                .help(TEXT("'first last', with semicolons between ranges. The continuum is fitted to them in each row, "
                           "and subtracted. Empty subtracts nothing.")),
            field("continuum_order", &P::continuumOrder)
                .label(TEXT("Order of the continuum"))
                .range(0, 1)
                .advanced()
                .help(TEXT("0 fits a constant, and 1 a slope too.")),
            field("moment_sigma", &P::momentSigma)
                .label(TEXT("Threshold of the moments"))
                .unit("σ")
                .range(0, 100)
                .advanced()
                .help(TEXT("Only channels this far from zero count for the mean velocity and its spread.")),
        }};
    return schema;
}

} // namespace skybeam::radio
