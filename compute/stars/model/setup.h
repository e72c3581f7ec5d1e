#pragma once

#include "compute/core/settings.h"
#include "compute/stars/model/catalog.h"
#include "compute/stars/model/curve.h"
#include "compute/stars/model/detection.h"
#include "compute/stars/model/geometry/camera.h"
#include "compute/stars/model/geometry/ephemeris.h"
#include "compute/stars/model/psf.h"
#include "compute/stars/model/simulator.h"
#include "compute/stars/model/space/orbit.h"

// The schemas in schemas/ say what each parameter means.
namespace skybeam::stars {

enum class Preset { None, Tracker, CubeSat, Ground };

struct InputParams {
    CatalogParams catalog;
    std::filesystem::path attitudeFile;
    std::filesystem::path psfFile;
    std::filesystem::path photograph;
    std::string attitudeColumns;
    bool mirrorsPhotograph = false;
    std::filesystem::path cameraFile, centroidFile, orbitFile, baffleFile, jitterFile, responseFile, answerFile;
    std::string centroidColumns, baffleColumns, jitterColumns, responseColumns, answerColumns;
    std::filesystem::path clockFile;
    int spiceId = 0;
    std::string satellite;
    bool operator==(const InputParams&) const = default;
};

enum class AttitudeSource { Pointing, Star, Quaternion, File, Random, Nadir, Sun };

struct AttitudeParams {
    AttitudeSource source = AttitudeSource::Pointing;
    std::string star = "Alnilam";
    Pointing pointing{83.8, -1.2, 0};
    std::array<double, 4> quaternion{0, 0, 0, 1};
    ScalarPlace scalar = ScalarPlace::Last;
    RotationSense sense = RotationSense::SkyToBody;
    Quaternion mounting;
    int interpolationDegree = 0;
    double longestGapS = 0;
};

enum class RateAxes { Camera, Body };

struct MotionParams {
    Vec3 rateDegPerS;
    Vec3 velocityKmPerS;
    RateAxes rateAxes = RateAxes::Camera;
    double jitterArcsec = 0;
    double jitterHz = 20;
};

enum class ObserverPlace { Nowhere, Earth, Elements, File };

struct OrbitParams {
    ObserverPlace observer = ObserverPlace::Nowhere;
    std::string date;
    OrbitElements elements;
    bool showsBodies = true;
    double sunExclusionDeg = 35, earthExclusionDeg = 25, moonExclusionDeg = 15;
    double baffleAttenuation = 1e-9;
};

enum class Response { Visual, Band, File };
enum class Bayer { None, Rggb, Bggr, Grbg, Gbrg };

struct ExposureParams {
    double timeS = 0.2;
    double apertureMm = 25;
    double transmission = 0.85;
    double quantumEfficiency = 0.6;
    double zeroPointPerSCm2 = 3.66e6;
    double lineTimeS = 0;
    Response response = Response::Visual;
    double bandFromNm = 400, bandToNm = 800;
    Bayer bayer = Bayer::None;
};

struct SkyParams {
    double epochYr = standardEpochYr;
    double faintestMag = 30;
    double backgroundMagPerArcsec2 = 22;
    double strayEPerS = 0;
    double strayGradient = 0;
    double strayAngleDeg = 0;
    int falseStars = 0;
    double falseStarMag = 5;
    bool hasStatisticalStars = true;
};

struct SensorParams {
    bool noise = true;
    std::int64_t seed = 1;
    double readNoiseE = 6;
    double darkEPerS = 10;
    double fullWellE = 20000;
    double gainDnPerE = 0.2;
    double offsetDn = 64;
    int bits = 12;
    double prnu = 0.01;
    double dsnuE = 1;
    int hotPixels = 0;
    double hotPixelEPerS = 5000;
    double cosmicRaysPerS = 0;
    std::int64_t patternSeed = 1;
    double warmingK = 0;
    double doublingK = 7;
    bool blooms = false;
};

struct SequenceParams {
    int frames = 10;
    double intervalS = 0.2;
    double startS = 0;
    int frame = 0;
    int index = 0;
    int step = 0;
};

struct SimulatorParams {
    Simulator method = Simulator::Auto;
};

enum class FrameFormat { Fits, Png, Tiff, Raw };

struct FileParams {
    bool truth = false;
    FrameFormat format = FrameFormat::Fits;
};

enum class SolverScale { Auto, Camera, Unknown };

struct SolverParams {
    SolverScale scale = SolverScale::Auto;
    double thresholdSigma = 5;
    int mostStars = 100;
    bool tracks = true;
};

struct CalibrationParams {
    std::string terms;
};

enum class RollSense { ThroughEast, ThroughWest };

struct QualificationParams {
    int attitudes = 400;
    int points = 5;
    double fastestDegPerS = 0;
    double timelineS = 0;
    RollSense answersRoll = RollSense::ThroughEast;
};

/// The attitude that another program has found for a frame, before its conventions are applied.
struct Answer {
    int frame = 0;
    std::optional<Pointing> pointing;
    std::array<double, 4> quaternion{};
    std::optional<ScalarPlace> scalar; ///< If the headings say.
};

/// All that a job needs. It is cheap to copy.
struct Setup {
    InputParams input;
    Preset preset = Preset::None;
    AttitudeParams attitude;
    CameraParams camera;
    PsfParams psf;
    ExposureParams exposure;
    SkyParams sky;
    SensorParams sensor;
    MotionParams motion;
    SequenceParams sequence;
    SimulatorParams simulator;
    FileParams files;
    OrbitParams orbit;
    SolverParams solver;
    CalibrationParams calibration;
    QualificationParams qualification;

    CatalogPtr catalog;
    std::shared_ptr<const Ephemeris> ephemeris;
    PsfImagePtr psfImage;
    PsfFacts psfFacts;
    std::shared_ptr<const Image<float>> photograph;
    std::vector<std::filesystem::path> photographs; ///< If the input is a folder. The first is `photograph`.
    std::shared_ptr<const std::vector<Detection>> centroids;
    std::shared_ptr<const OrbitFile> orbitFile;
    CurvePtr baffle;   ///< The logarithm of the attenuation, by degrees off the boresight.
    CurvePtr jitter;   ///< Square arcseconds per hertz, by hertz.
    CurvePtr response; ///< By nanometres.
    std::shared_ptr<const std::vector<Answer>> answers;
};

/// Everything that a project file stores. The input section comes first, and the preset second.
Sections sections(Setup& setup);

/// The files that no output may replace.
std::vector<std::filesystem::path> inputFiles(const Setup& setup);

/// Sets the camera, PSF, exposure, sky and sensor to the preset's.
void applyPreset(Setup& setup, Preset preset);

/// The simulator's key in project files.
std::string keyOf(Simulator simulator);

} // namespace skybeam::stars
