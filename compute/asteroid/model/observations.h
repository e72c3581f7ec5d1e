#pragma once

#include "compute/asteroid/model/model.h"
#include "compute/asteroid/model/occultation.h"
#include "compute/core/image.h"

// What an obs file holds, with the data that it names.
namespace skybeam::asteroid {

/// J2000, as seen from the observer.
struct EphemerisPoint {
    Date date;
    double raDeg = 0;
    double decDeg = 0;
    double distanceAu = 0;
};
using Ephemeris = std::shared_ptr<const std::vector<EphemerisPoint>>;

enum class SetKind { DelayDoppler, Doppler, Lightcurve, OpticalImage };
/// As an obs file spells them, in the order of SetKind.
inline constexpr auto setKindNames =
    std::to_array<std::string_view>({"delay-doppler", "doppler", "lightcurve", "plane-of-sky"});

enum class CodeMethod { Short, LongOriginal, LongModified };

/// The part of a frame that its mask keeps: the box around its positive weights.
struct FramePixels {
    int firstRow = 0; ///< From 0, in the whole frame.
    int firstColumn = 0;
    Image<float> sigmas;    ///< In standard deviations of the noise. Doppler runs along x, and delay along y.
    Image<double> mask;     ///< Empty without one.
    Image<float> uncropped; ///< Empty without a mask.

    [[nodiscard]] const Image<float>& whole() const { return uncropped.empty() ? sigmas : uncropped; }
    /// The weight of every pixel of the whole frame.
    [[nodiscard]] Image<double> wholeMask() const;
};

/// Keeps the box around the mask's positive weights, of which there must be one. An empty mask keeps all.
FramePixels cropped(const Image<float>& sigmas, const Image<double>& mask);

struct Frame {
    std::string name;
    Date date;
    double sdevKm2 = 1;
    Param calfact{1};
    double calfactReach = 0; ///< Above 0, a free calibration stays within this factor of 1. No file holds it.
    double looks = 0;
    double comRow = 1;             ///< From 1.
    double northDeg = 0;           ///< Of an optical image, clockwise from up.
    std::array<Param, 2> offsetPx; ///< Of the centre of mass from an optical image's centre, toward west and north.
    double weight = 1;
    bool masked = false;
    std::int64_t line = 0; ///< In the obs file.
    std::shared_ptr<const FramePixels> pixels;
    std::filesystem::path psfFile; ///< Of an optical image that has a point-spread function.
    std::shared_ptr<const Image<float>> psf;
    Param blurPx2; ///< The variance that the image has beyond that function, since the seeing changes.
    bool operator==(const Frame&) const = default;
};

inline constexpr int maxRowsPerBaud = 16;

/// A spectrum is a frame of one row.
struct RadarSetup {
    double transmitterMhz = 2380;
    int rows = 1;
    double rowUs = 1;
    int samplesPerBaud = 1;
    int stride = 1;
    CodeMethod code = CodeMethod::LongModified;
    int columns = 1;
    double columnHz = 1;
    double comColumn = 1; ///< From 1.
    double dcColumn = 1;
    int fftLength = 1;
    Date delayEpoch;
    std::vector<Param> delayCoefficients; ///< In microseconds for each power of days.
    Param dopplerScale{1};
    bool operator==(const RadarSetup&) const = default;
};

struct Photometry {
    double jd = 0; ///< At the observer.
    double magnitude = 0;
    double errorMag = 0;
};

struct Lightcurve {
    int epochCount = -1;        ///< As in the file: listed epochs, 0 for a range, or negative for the data's own.
    std::vector<double> epochs; ///< The listed Julian dates, or start, stop and step.
    int pointCount = 0;
    Param calfact{1, State::Free};
    double weight = 1;
    std::shared_ptr<const std::vector<Photometry>> points;
    bool isStandIn = false; ///< Its epochs are few on purpose, for speed.
    std::string band;       ///< As the file of photometry names it. An obs file has a scattering law for each instead.
    bool operator==(const Lightcurve&) const = default;
};

struct Smearing {
    int views = 1;
    double intervalS = 1;
    bool centred = true;
    bool operator==(const Smearing&) const = default;

    /// The view that has the frame's own time.
    [[nodiscard]] int mainView() const { return centred ? views / 2 : 0; }
    [[nodiscard]] double viewJd(double jd, int view) const { return jd + (view - mainView()) * intervalS / 86400; }
};

struct DataSet {
    int node = -1;
    Params3 angleOffsetsDeg;
    Params3 spinOffsetsDegPerDay;
    SetKind kind = SetKind::DelayDoppler;
    int law = 0;
    Ephemeris ephemeris;
    Ephemeris sun; ///< For lightcurves and optical images.
    Smearing smearing;
    std::filesystem::path location; ///< The frames' folder or the lightcurve's file; once loaded, where it was found.
    std::int64_t line = 0;          ///< Of the location in the obs file.
    RadarSetup radar;
    double pixelArcsec = 1; ///< Of optical images.
    std::vector<Frame> frames;
    Lightcurve curve;
    bool operator==(const DataSet&) const = default;

    [[nodiscard]] bool isRadar() const { return kind == SetKind::DelayDoppler || kind == SetKind::Doppler; }
    [[nodiscard]] bool isLightcurve() const { return kind == SetKind::Lightcurve; }
};

struct Observations {
    std::filesystem::path origin; ///< The obs file, for messages.
    std::vector<DataSet> sets;
    std::filesystem::path occultationFile; ///< Empty for none.
    std::vector<Occultation> occultations;
};

/// A frame of a set, or one of a lightcurve's calculation epochs.
struct Place {
    int set = 0;
    int frame = 0;
    bool operator==(const Place&) const = default;
};

/// The frames of all sets of one kind; for lightcurves, the first epoch of each.
std::vector<Place> placesOf(const Observations& observations, SetKind kind);
/// The delay-Doppler frames, and then the optical images.
std::vector<Place> imagePlaces(const Observations& observations);

/// False for relative lightcurves alone.
bool showsSize(const Observations& observations);

/// Gives each value marked '=' that of its partner, or throws an InputError if it has none.
void resolveTies(Observations& observations);

/// The Julian dates, at the observer, at which the obs file asks for a lightcurve to be rendered.
std::vector<double> listedEpochs(const Lightcurve& curve);
/// Whether a spline through those can follow this spin to each point of the data.
bool epochsFollow(const Lightcurve& curve, const Spin& spin);
/// The listed epochs if they follow the spin, and otherwise the data's own.
std::vector<double> calculationEpochs(const Lightcurve& curve, const Spin& spin);
/// Lists only so many of those as lie `leastDeg` of rotation apart, with the ends of each run.
void thinEpochs(Lightcurve& curve, const Spin& spin, double leastDeg);

} // namespace skybeam::asteroid
