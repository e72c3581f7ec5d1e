#pragma once

#include "compute/core/schema.h"

#include <array>
#include <optional>

// Everything that a radio project stores. docs/radio.md describes it for users.
namespace skybeam::radio {

/// How two correlations' weights give that of a Stokes parameter.
enum class HandsRule { InverseVariance, Minimum, Pooled };
enum class DataColumn { Auto, Data, Corrected, Model };
enum class TextAxes { AsStored, NegateU, NegateUAndW };

/// What is read. A change here needs the files to be read again.
struct InputParams {
    std::filesystem::path file; ///< Without one, the observation is simulated.
    std::string source;
    std::string stokes = "auto";
    int firstChannel = 1;
    int lastChannel = 0;
    HandsRule hands = HandsRule::InverseVariance;
    DataColumn column = DataColumn::Auto;
    double textFrequencyHz = 0;
    TextAxes textAxes = TextAxes::AsStored;
    bool flagTable = true;
    bool ignoresCalibration = false;
    double memoryGb = 0; ///< For the visibilities, read or simulated.
    std::array<std::filesystem::path, 3> moreFiles;
    double shiftEastArcsec = 0;
    double shiftNorthArcsec = 0;
    double averageS = 0;

    // These two are no parameters. Skybeam sets them for readings of its own.
    bool keepsCorrelations = false;
    std::optional<std::pair<double, double>> centreDeg; ///< The phase centre that the rows are turned to.

    bool operator==(const InputParams&) const = default;
};

enum class ArrayDesign { Y, Spiral, Ring, File, VlaA, VlaB, VlaC, VlaD, AlmaCompact, AlmaWide, Meerkat, Vlba, Eht };

struct ArrayParams {
    ArrayDesign design = ArrayDesign::Y;
    int antennas = 27;
    double radiusM = 2000;
    double latitudeDeg = 34;
    std::filesystem::path layout;
    double layoutLatitudeDeg = 34; ///< For a layout that does not give its own.
    std::string moves;             ///< "antenna east north; ...", in metres.
    std::string layoutColumns;
    std::string moreDesigns; ///< "vla_c, vla_d": further configurations, as is the next.
    std::filesystem::path secondLayout;

    bool operator==(const ArrayParams&) const = default;
};

struct ObservingParams {
    double rightAscensionDeg = 300;
    double declinationDeg = 40;
    double startHourAngleH = -4;
    double durationH = 8;
    int times = 160;
    double frequencyMhz = 5000;
    int channels = 1;
    double channelWidthMhz = 50;
    double noiseJy = 0;
    std::int64_t seed = 1;
    std::string date; ///< Of the transit, in UTC. Without one the sky is fixed.
    double lowestElevationDeg = 0;
    double integrationS = 0;
    double sefdJy = 400;
    double gainErrorPercent = 0;
    double phaseErrorDeg = 0;
    double phaseTimeS = 600;

    bool operator==(const ObservingParams&) const = default;
};

enum class SkyKind { Galaxy, Point, Double, Lattice, File };

struct SkyParams {
    SkyKind kind = SkyKind::Galaxy;
    double extentArcsec = 160;
    double fluxJy = 10;
    std::filesystem::path file;
    std::string columns;

    bool operator==(const SkyParams&) const = default;
};

/// What is left out of the image. The file itself is never changed.
struct FlagParams {
    double elapsedPercent = 100;
    std::string antennas;
    std::string hours;      ///< "from to; ..."
    std::string amplitudes; ///< "shortest longest faintest brightest; ...", in wavelengths and Jy.
    std::string points;     ///< "time 1 2 phase -180 0 BR FD; ...": a box on any plot, and the antennas on show.
    double shortestWavelengths = 0;
    double longestWavelengths = 0;

    bool operator==(const FlagParams&) const = default;
};

enum class Weighting { Natural, Uniform, Briggs };

struct ImagingParams {
    int sizePx = 512;
    double cellArcsec = 1;
    Weighting weighting = Weighting::Natural;
    double robust = 0;
    double taperArcsec = 0;
    bool wCorrection = true;
    bool correctsPrimaryBeam = false;
    double dishM = 0;

    bool operator==(const ImagingParams&) const = default;
};

enum class GridderKind { WStacking, Exact, Hec, WProjection };
/// Which part of a kernel its texture holds: all of it, one quadrant, or one radius.
enum class Shader { Full, Reflective, Isotropic };
enum class Sampling { Nearest, Linear };

struct GridderParams {
    GridderKind kind = GridderKind::WStacking;
    double accuracy = 1e-5;
    Shader shader = Shader::Reflective;
    Sampling sampling = Sampling::Linear;
    int textureSize = 256;
    int planes = 128;
    int resolution = 0;
    double padding = 1.25;
    int oversampling = 8;
    bool subregion = true;
    bool fourChannels = false;

    bool operator==(const GridderParams&) const = default;
};

struct StudyParams {
    std::string textureSizes = "32, 64, 128, 256";
    std::string planeCounts = "32, 128";

    bool operator==(const StudyParams&) const = default;
};

/// Which kernel is shown or saved. Projects do not store it.
struct KernelParams {
    double wWavelengths = 0;
};

enum class CleanMethod { None, CottonSchwab, Hogbom, Multiscale, Multifrequency };

struct CleanParams {
    CleanMethod method = CleanMethod::None;
    double thresholdJy = 0;
    double autoSigma = 3;
    int iterations = 100'000;
    double gain = 0.1;
    double majorGain = 0.8;
    std::string boxes; ///< "x y x y; ...": opposite corners, in pixels.
    std::filesystem::path mask;
    double beamMajorArcsec = 0;
    double beamMinorArcsec = 0;
    double beamAngleDeg = 0;
    double maskSigma = 4;
    double deepSigma = 0.5;

    bool operator==(const CleanParams&) const = default;
};

struct ModelParams {
    std::filesystem::path file;
    std::string components; ///< The lines of a Difmap model, between semicolons. They take the place of the file's.

    bool operator==(const ModelParams&) const = default;
};

enum class FittedData { Visibilities, Amplitudes, Closures };

struct FitParams {
    FittedData data = FittedData::Visibilities;
    int iterations = 200;
    int additions = 0;
    int bootstrap = 0;
    std::int64_t seed = 1;
    double redshift = 0;

    bool operator==(const FitParams&) const = default;
};

enum class MapMethod { Auto, Hybrid, Closures };

struct MapParams {
    MapMethod method = MapMethod::Auto;
    bool solvesAmplitudes = true;
    double phaseIntervalS = 0;
    double amplitudeIntervalS = 0;
    double leastSnr = 3;
    int rounds = 40;
    double compactFluxJy = 0;
    double priorArcsec = 0;
    bool savesData = true;

    bool operator==(const MapParams&) const = default;
};

enum class PlotAxis { Baseline, Time, Channel };
enum class PlotQuantity { Amplitude, Phase, Real, Imaginary, ClosurePhase, ClosureAmplitude };

struct PlotParams {
    PlotQuantity quantity = PlotQuantity::Amplitude;
    PlotAxis against = PlotAxis::Baseline;
    std::string antennas;

    bool operator==(const PlotParams&) const = default;
};

struct CubeParams {
    double restMhz = 0;
    std::string lineFree; ///< "first last; ..."
    int continuumOrder = 0;
    double momentSigma = 4;

    bool operator==(const CubeParams&) const = default;
};

const Schema<ModelParams>& modelSchema();
const Schema<FitParams>& fitSchema();
const Schema<MapParams>& mapSchema();
const Schema<PlotParams>& plotSchema();
const Schema<CubeParams>& cubeSchema();
const Schema<InputParams>& inputSchema();
const Schema<ArrayParams>& arraySchema();
const Schema<ObservingParams>& observingSchema();
const Schema<SkyParams>& skySchema();
const Schema<FlagParams>& flagSchema();
const Schema<GridderParams>& gridderSchema();
const Schema<StudyParams>& studySchema();
const Schema<KernelParams>& kernelSchema();
const Schema<CleanParams>& cleanSchema();

/// Reads a parameter of the form "1 2 3; 4 5 6", with `count` numbers in each group. `key` names it in an error.
std::vector<std::vector<double>> parseGroups(std::string_view text, int count, const std::string& key);
/// The same list with one more group.
std::string withGroup(const std::string& text, const std::vector<double>& group);
/// CLEAN's boxes in the pixels of another size or cell, so that they cover the same sky. A list that cannot be read
/// stays as it is.
std::string boxesOnGrid(const std::string& boxes, const ImagingParams& from, const ImagingParams& to);

} // namespace skybeam::radio
