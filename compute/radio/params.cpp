#include "compute/radio/params.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

std::vector<Choice> productChoices() {
    return {{"auto", TEXT("Automatic")}, {"i", TEXT("I")},   {"q", TEXT("Q")},   {"u", TEXT("U")},   {"v", TEXT("V")},
            {"rr", TEXT("RR")},          {"ll", TEXT("LL")}, {"rl", TEXT("RL")}, {"lr", TEXT("LR")}, {"xx", TEXT("XX")},
            {"yy", TEXT("YY")},          {"xy", TEXT("XY")}, {"yx", TEXT("YX")}};
}

} // namespace

const Schema<InputParams>& inputSchema() {
    using P = InputParams;
    static const Schema<P> schema{
        "input",
        TEXT("Data"),
        {
            field("file", &P::file)
                .label(TEXT("Visibilities"))
                .help(TEXT("A UVFITS file, a Measurement Set or HEC text. Without one, an observation is simulated.")),
            field("source", &P::source)
                .label(TEXT("Source"))
                .help(TEXT("The name or number of the source to image. Empty takes the first.")),
            field("stokes", &P::stokes)
                .label(TEXT("Product"))
                .choices(productChoices())
                .help(TEXT("A Stokes parameter or one correlation. Automatic takes I, or else the first correlation.")),
            field("first_channel", &P::firstChannel)
                .label(TEXT("First channel"))
                .atLeast(1)
                .advanced()
                .help(TEXT("Channels count from 1, through all IFs or spectral windows.")),
            field("last_channel", &P::lastChannel)
                .label(TEXT("Last channel"))
                .atLeast(0)
                .advanced()
                .help(TEXT("0 means the file's last channel.")),
            field("hands", &P::hands)
                .label(TEXT("Stokes weights"))
                .advanced()
                .choices({{"inverse_variance", TEXT("Inverse variance")},
                          {"minimum", TEXT("Minimum")},
                          {"pooled", TEXT("Pooled")}})
                .help(TEXT("How two correlations are combined. WSClean uses the minimum. Pooled is for I only, and "
                           "accepts a single hand.")),
            field("column", &P::column)
                .label(TEXT("Data column"))
                .advanced()
                .choices({{"auto", TEXT("Automatic")},
                          {"data", TEXT("DATA")},
                          {"corrected_data", TEXT("CORRECTED_DATA")},
                          {"model_data", TEXT("MODEL_DATA")}})
                .help(TEXT("For a Measurement Set. Automatic takes CORRECTED_DATA if it exists.")),
            field("text_frequency_hz", &P::textFrequencyHz)
                .label(TEXT("Frequency of text"))
                .unit("Hz")
                .shownAs("MHz", 1e-6)
                .range(0, 1e15)
                .advanced()
                .help(TEXT("For HEC text, which does not record its frequency. 0 assumes the format's usual 100 MHz.")),
            field("text_axes", &P::textAxes)
                .label(TEXT("Axes of text"))
                .advanced()
                .choices({{"as_stored", TEXT("As stored")},
                          {"negate_u", TEXT("Negate u")},
                          {"negate_u_w", TEXT("Negate u and w")}})
                .help(TEXT("For HEC text: the right-ascension switch of the programs that write it.")),
            field("flag_table", &P::flagTable)
                .label(TEXT("Apply flag table"))
                .advanced()
                .help(TEXT("Leave out what the newest AIPS FG table of a UVFITS file lists.")),
            field("memory_gb", &P::memoryGb)
                .label(TEXT("Memory budget"))
                .unit("GB")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("Visibilities that need more are kept in a temporary file, and stream from it in chunks. "
                           "Images come on top. 0 takes half of the machine's memory.")),
        }};
    return schema;
}

const Schema<ArrayParams>& arraySchema() {
    using P = ArrayParams;
    const std::vector<std::string> generated{"y", "spiral", "ring"};
    static const Schema<P> schema{
        "array",
        TEXT("Array"),
        {
            field("design", &P::design)
                .label(TEXT("Design"))
                .choices({{"y", TEXT("Y, like the VLA")},
                          {"spiral", TEXT("Spiral")},
                          {"ring", TEXT("Ring")},
                          {"file", TEXT("From a file")}})
                .help(TEXT("The rule that places the antennas.")),
            field("antennas", &P::antennas)
                .label(TEXT("Antennas"))
                .range(2, 2047)
                .enabledWhen("design", generated)
                .help(TEXT("The number of baselines grows with its square.")),
            field("radius_m", &P::radiusM)
                .label(TEXT("Radius"))
                .unit("m")
                .range(1, 1e7)
                .enabledWhen("design", generated)
                .help(TEXT("The distance of the farthest antenna from the centre. It sets the resolution.")),
            field("latitude_deg", &P::latitudeDeg)
                .label(TEXT("Latitude"))
                .unit("°")
                .range(-90, 90)
                .step(1)
                .enabledWhen("design", generated)
                .help(TEXT("Of the site; north is positive.")),
            field("layout", &P::layout)
                .label(TEXT("Layout file"))
                .enabledWhen("design", {"file"})
                .help(TEXT("Antenna positions, as a CASA .cfg file or a table of east, north and up.")),
            field("layout_latitude_deg", &P::layoutLatitudeDeg)
                .label(TEXT("Layout's latitude"))
                .unit("°")
                .range(-90, 90)
                .step(1)
                .advanced()
                .enabledWhen("design", {"file"})
                .help(TEXT("For a layout file that does not say where it stands.")),
            field("moves", &P::moves)
                .label(TEXT("Moved antennas"))
                .advanced()
                .help(TEXT("New places, as 'number east north' in metres, with semicolons between antennas.")),
        }};
    return schema;
}

const Schema<ObservingParams>& observingSchema() {
    using P = ObservingParams;
    static const Schema<P> schema{
        "observing",
        TEXT("Observation"),
        {
            field("dec_deg", &P::declinationDeg)
                .label(TEXT("Declination"))
                .unit("°")
                .range(-90, 90)
                .step(1)
                .help(TEXT("Baselines trace circles at the pole, and straight lines at the equator.")),
            field("ra_deg", &P::rightAscensionDeg)
                .label(TEXT("Right ascension"))
                .unit("°")
                .range(0, 360)
                .step(1)
                .advanced()
                .help(TEXT("It only labels the files that are written.")),
            field("start_h", &P::startHourAngleH)
                .label(TEXT("First hour angle"))
                .unit("h")
                .range(-12, 12)
                .step(0.25)
                .help(TEXT("0 is the source's transit.")),
            field("duration_h", &P::durationH)
                .label(TEXT("Duration"))
                .unit("h")
                .range(0, 24)
                .step(0.25)
                .help(TEXT("Samples taken while the source is below the horizon are left out.")),
            field("times", &P::times)
                .label(TEXT("Time steps"))
                .range(1, 100'000)
                .advanced()
                .help(TEXT("Evenly spaced, with both ends included.")),
            field("frequency_mhz", &P::frequencyMhz)
                .label(TEXT("Frequency"))
                .unit("MHz")
                .range(1, 1e7)
                .help(TEXT("Of the first channel.")),
            field("channels", &P::channels)
                .label(TEXT("Channels"))
                .range(1, 65536)
                .advanced()
                .help(TEXT("Each channel samples the uv plane at another radius.")),
            field("channel_width_mhz", &P::channelWidthMhz)
                .label(TEXT("Channel width"))
                .unit("MHz")
                .range(1e-6, 1e6)
                .advanced()
                .help(TEXT("The step from one channel to the next.")),
            field("noise_jy", &P::noiseJy)
                .label(TEXT("Noise"))
                .unit("Jy")
                .range(0, 1e9)
                .step(0.01)
                .help(TEXT("The standard deviation of each visibility's real and imaginary part.")),
            field("seed", &P::seed)
                .label(TEXT("Seed"))
                .atLeast(0)
                .advanced()
                .help(TEXT("The same seed gives the same noise.")),
        }};
    return schema;
}

const Schema<SkyParams>& skySchema() {
    using P = SkyParams;
    static const Schema<P> schema{
        "sky",
        TEXT("Sky"),
        {
            field("model", &P::kind)
                .label(TEXT("Model"))
                .choices({{"galaxy", TEXT("Radio galaxy")},
                          {"point", TEXT("One point")},
                          {"double", TEXT("Two points")},
                          {"lattice", TEXT("Lattice")},
                          {"file", TEXT("From a file")}})
                .help(TEXT("What the array looks at.")),
            field("sky_file", &P::file)
                .label(TEXT("Sky file"))
                .enabledWhen("model", {"file"})
                .help(TEXT("A FITS, PNG, TIFF or JPEG picture, or a table of points and Gaussians.")),
            field("extent_arcsec", &P::extentArcsec)
                .label(TEXT("Extent"))
                .unit("″")
                .range(1e-9, 250'000)
                .help(TEXT("The width of a built-in model, or of a picture that has no scale of its own.")),
            field("flux_jy", &P::fluxJy)
                .label(TEXT("Total flux"))
                .unit("Jy")
                .range(0, 1e9)
                .help(TEXT("The sum over a built-in model, or over a PNG, TIFF or JPEG picture.")),
        }};
    return schema;
}

const Schema<FlagParams>& flagSchema() {
    using P = FlagParams;
    static const Schema<P> schema{
        "flags",
        TEXT("Selection"),
        {
            field("elapsed_percent", &P::elapsedPercent)
                .label(TEXT("Time elapsed"))
                .unit("%")
                .range(0, 100)
                .step(1)
                .help(TEXT(
                    "Use only the start of the observation. Raise it to see the Earth's turning fill the uv plane.")),
            field("flag_antennas", &P::antennas)
                .label(TEXT("Flagged antennas"))
                .help(TEXT("Names or numbers of antennas to leave out, separated by commas.")),
            field("flag_hours", &P::hours)
                .label(TEXT("Flagged times"))
                .advanced()
                .help(TEXT("'from to' in hours since the first sample, with semicolons between ranges.")),
            field("flag_amplitudes", &P::amplitudes)
                .label(TEXT("Flagged amplitudes"))
                .advanced()
                .help(TEXT("Boxes on the amplitude plot: two baseline lengths in wavelengths, then two amplitudes in "
                           "Jy. Semicolons separate boxes.")),
        }};
    return schema;
}

const Schema<ImagingParams>& imagingSchema() {
    using P = ImagingParams;
    static const Schema<P> schema{
        "imaging",
        TEXT("Image"),
        {
            field("size_px", &P::sizePx)
                .label(TEXT("Size"))
                .unit("px")
                .range(2, 1'000'000)
                .step(32)
                .help(TEXT("Pixels along one side. Unless given, it is proposed from the shortest baselines.")),
            field("cell_arcsec", &P::cellArcsec)
                .label(TEXT("Cell"))
                .unit("″")
                .range(1e-9, 100'000)
                .help(TEXT("The width of a pixel. Unless given, it is proposed from the longest baseline.")),
            field("weighting", &P::weighting)
                .label(TEXT("Weighting"))
                .choices({{"natural", TEXT("Natural")}, {"uniform", TEXT("Uniform")}, {"briggs", TEXT("Briggs")}})
                .help(TEXT("Trades sensitivity against resolution.")),
            field("robust", &P::robust)
                .label(TEXT("Robustness"))
                .range(-2, 2)
                .step(0.1)
                .enabledWhen("weighting", {"briggs"})
                .help(TEXT("-2 is close to uniform weighting, and 2 close to natural. The definition is WSClean's.")),
            field("taper_arcsec", &P::taperArcsec)
                .label(TEXT("Taper"))
                .unit("″")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("Smooths the image with a Gaussian of this full width at half maximum. 0 is none.")),
            field("w_correction", &P::wCorrection)
                .label(TEXT("Correct for w"))
                .help(TEXT("Allows for the sky's curvature. Without it, the edge of a wide field blurs.")),
        }};
    return schema;
}

const Schema<GridderParams>& gridderSchema() {
    using P = GridderParams;
    const std::vector<std::string> projecting{"hec", "wprojection"};
    static const Schema<P> schema{
        "gridder",
        TEXT("Gridder"),
        {
            field("gridder", &P::kind)
                .label(TEXT("Gridder"))
                .choices({{"wstacking", TEXT("W-stacking")},
                          {"exact", TEXT("Exact sum")},
                          {"hec", TEXT("HEC")},
                          {"wprojection", TEXT("W-projection")}})
                .help(TEXT("W-stacking reaches a stated accuracy, and is the quickest. The exact sum is for small "
                           "problems. The other two are those of the HEC thesis.")),
            field("accuracy", &P::accuracy)
                .label(TEXT("Accuracy"))
                .range(1e-10, 1e-2)
                .enabledWhen("gridder", {"wstacking"})
                .help(TEXT("The relative L2 error allowed against the exact sum. Below 1e-6, images are written in "
                           "double precision.")),
            field("shader", &P::shader)
                .label(TEXT("Shader"))
                .enabledWhen("gridder", {"hec"})
                .choices({{"full", TEXT("Full")}, {"reflective", TEXT("Reflective")}, {"isotropic", TEXT("Isotropic")}})
                .help(TEXT("Whether a texture holds a whole kernel, one quadrant or one radius. Isotropic leaves the "
                           "image's corners empty.")),
            field("sampling", &P::sampling)
                .label(TEXT("Sampling"))
                .enabledWhen("gridder", {"hec"})
                .choices({{"nearest", TEXT("Nearest")}, {"linear", TEXT("Linear")}})
                .help(TEXT("How textures are read, within a plane and between planes.")),
            field("texture_size", &P::textureSize)
                .label(TEXT("Texture size"))
                .range(4, 2048)
                .enabledWhen("gridder", {"hec"})
                .help(TEXT("Samples along one side of a kernel's texture.")),
            field("planes", &P::planes)
                .label(TEXT("W planes"))
                .range(2, 2048)
                .enabledWhen("gridder", projecting)
                .help(TEXT("The number of kernels, evenly spaced in the square root of w.")),
            field("oversampling", &P::oversampling)
                .label(TEXT("Oversampling"))
                .range(1, 128)
                .enabledWhen("gridder", {"wprojection"})
                .help(TEXT("Kernel samples in each cell, along each axis.")),
            field("padding", &P::padding)
                .label(TEXT("Padding"))
                .range(1.1, 3)
                .step(0.05)
                .advanced()
                .enabledWhen("gridder", projecting)
                .help(TEXT("The least size of the uv grid, over that of the image.")),
            field("resolution", &P::resolution)
                .label(TEXT("Resolution"))
                .range(0, 4096)
                .advanced()
                .enabledWhen("gridder", projecting)
                .help(TEXT("Samples across the phase screen from which a kernel is made. 0 takes as many as its "
                           "support needs.")),
            field("subregion", &P::subregion)
                .label(TEXT("Sub-region"))
                .advanced()
                .enabledWhen("gridder", {"hec"})
                .help(TEXT("Render only the rectangle of the grid that the kernels reach.")),
            field("four_channels", &P::fourChannels)
                .label(TEXT("Four channels"))
                .advanced()
                .enabledWhen("gridder", {"hec"})
                .help(TEXT("Grid the weights too, in two more colour channels, and normalise the image by their sum.")),
        }};
    return schema;
}

const Schema<StudyParams>& studySchema() {
    using P = StudyParams;
    static const Schema<P> schema{"study",
                                  TEXT("Study"),
                                  {
                                      field("texture_sizes", &P::textureSizes)
                                          .label(TEXT("Texture sizes"))
                                          .help(TEXT("Those that the study tries, separated by commas.")),
                                      field("plane_counts", &P::planeCounts)
                                          .label(TEXT("Plane counts"))
                                          .help(TEXT("Those that the study tries, separated by commas.")),
                                  }};
    return schema;
}

const Schema<KernelParams>& kernelSchema() {
    static const Schema<KernelParams> schema{"kernel",
                                             TEXT("Kernel"),
                                             {field("w", &KernelParams::wWavelengths)
                                                  .label(TEXT("w"))
                                                  .unit("λ")
                                                  .help(TEXT("The baseline's length along the line of sight."))}};
    return schema;
}

const Schema<CleanParams>& cleanSchema() {
    using P = CleanParams;
    const std::vector<std::string> cleaning{"cotton_schwab", "hogbom"};
    static const Schema<P> schema{
        "clean",
        TEXT("CLEAN"),
        {
            field("clean", &P::method)
                .label(TEXT("Method"))
                .choices({{"none", TEXT("None")}, {"cotton_schwab", TEXT("Cotton-Schwab")}, {"hogbom", TEXT("Högbom")}})
                .help(TEXT("Cotton-Schwab subtracts the model from the visibilities. Högbom works on the image alone, "
                           "and suits narrow fields.")),
            field("threshold_jy", &P::thresholdJy)
                .label(TEXT("Threshold"))
                .unit("Jy")
                .range(0, 1e12)
                .enabledWhen("clean", cleaning)
                .help(TEXT("Stop when the residual's peak is this low. 0 follows the noise.")),
            field("auto_sigma", &P::autoSigma)
                .label(TEXT("Automatic threshold"))
                .unit("σ")
                .range(0, 100)
                .step(0.5)
                .advanced()
                .enabledWhen("clean", cleaning)
                .help(TEXT("With a threshold of 0, stop at this multiple of the residual's noise.")),
            field("iterations", &P::iterations)
                .label(TEXT("Iteration limit"))
                .atLeast(0)
                .enabledWhen("clean", cleaning)
                .help(TEXT("The most components to subtract.")),
            field("gain", &P::gain)
                .label(TEXT("Gain"))
                .range(0.001, 1)
                .step(0.01)
                .advanced()
                .enabledWhen("clean", cleaning)
                .help(TEXT("The share of the peak that one iteration subtracts.")),
            field("major_gain", &P::majorGain)
                .label(TEXT("Major-cycle gain"))
                .range(0.05, 0.99)
                .step(0.05)
                .advanced()
                .enabledWhen("clean", cleaning)
                .help(
                    TEXT("The share by which the peak falls before the residual and its noise are worked out afresh.")),
            field("boxes", &P::boxes)
                .label(TEXT("Boxes"))
                .enabledWhen("clean", cleaning)
                .help(TEXT("Where CLEAN may look: 'x y x y' of opposite corners, in pixels from 0, with semicolons "
                           "between boxes. Empty is everywhere.")),
            field("mask", &P::mask)
                .label(TEXT("Mask"))
                .advanced()
                .enabledWhen("clean", cleaning)
                .help(TEXT("A FITS image of the same size, not zero where CLEAN may look. It adds to the boxes.")),
            field("beam_major_arcsec", &P::beamMajorArcsec)
                .label(TEXT("Beam, major axis"))
                .unit("″")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("The restoring beam's full width at half maximum. 0 takes the fit to the dirty beam.")),
            field("beam_minor_arcsec", &P::beamMinorArcsec)
                .label(TEXT("Beam, minor axis"))
                .unit("″")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("0 makes a beam of your own round.")),
            field("beam_angle_deg", &P::beamAngleDeg)
                .label(TEXT("Beam, angle"))
                .unit("°")
                .range(-180, 180)
                .step(1)
                .advanced()
                .help(TEXT("Of your beam's major axis, from north through east.")),
        }};
    return schema;
}

std::vector<std::vector<double>> parseGroups(std::string_view text, int count, const std::string& key) {
    std::vector<std::vector<double>> groups;
    for (const std::string_view piece : split(text, ';')) {
        std::string spaced(piece);
        std::ranges::replace(spaced, ',', ' ');
        const auto words = splitWords(spaced);
        if (words.empty()) continue;
        if (std::ssize(words) != count)
            throw InputError(FilePosition(key), TEXT("'%1' needs %2 numbers; separate groups with semicolons"),
                             excerpt(trim(piece)), count);
        auto& group = groups.emplace_back();
        for (const std::string_view word : words)
            group.push_back(parseNumber(word, FilePosition(key), TEXT("the value")));
    }
    return groups;
}

std::string withGroup(const std::string& text, const std::vector<double>& group) {
    std::vector<std::string> words;
    words.reserve(group.size());
    for (const double number : group) words.push_back(formatNumber(number, 6));
    return (trim(text).empty() ? "" : text + "; ") + join(words, " ");
}

} // namespace skybeam::radio
