#pragma once

#include "compute/stars/kernels/projection.h"
#include "compute/stars/kernels/readout.h"
#include "compute/stars/model/geometry/path.h"
#include "compute/stars/model/setup.h"
#include "compute/stars/model/space/solar_system.h"
#include "compute/stars/model/spot.h"

// What a camera sees in one exposure, before any of it is drawn.
namespace skybeam::stars {

/// What stands around an observer who has a place and a date.
struct Surroundings {
    std::optional<OrbitState> orbit; ///< Nothing at the Earth's centre.
    SolarSystem system;

    [[nodiscard]] Vec3 positionKm() const { return orbit ? orbit->positionKm : Vec3{}; }
    [[nodiscard]] Vec3 velocityKmPerS() const {
        return system.earthVelocityKmPerS + (orbit ? orbit->velocityKmPerS : Vec3{});
    }
};

/// Of a colour sensor. `All` is the mean of its pixels.
enum class Filter { All, Red, Green, Blue };

/// The camera during one frame.
struct View {
    Camera camera;
    int frame = 0;
    std::uint64_t stream = 0; ///< Of its random draws.
    double startS = 0;
    double exposureS = 0;
    double lineTimeS = 0;
    double epochYr = standardEpochYr;
    std::optional<Date> date; ///< Of its start, if the attitude file has dates or the observer a place.
    Mat3 startAttitude;
    Vec3 rateRadPerS;                 ///< The mean.
    std::shared_ptr<const Path> path; ///< Null if the rate is steady.
    Doubts doubts;
    Vec3 velocityKmPerS;                      ///< About the barycentre, for aberration.
    std::optional<Surroundings> surroundings; ///< At the middle of the exposure.
    Message orbitDoubt;
    double bodiesStrayE = 0; ///< In each pixel, from the Sun, the Moon and the Earth.
    Filter filter = Filter::All;

    /// The middle of the middle row's exposure, from the start of the first row.
    [[nodiscard]] double middleS() const { return exposureS / 2 + lineTimeS * camera.centre().y; }
    /// The mean over the middle row's exposure.
    [[nodiscard]] Mat3 attitude() const {
        return (path ? path->mean() : turnMatrix(middleS() * rateRadPerS)) * startAttitude;
    }
    /// About how long a straight trail is that spreads a star at this place as much as its motion does.
    [[nodiscard]] double trailPx(const Pixel& at) const {
        if (!path && rateRadPerS == Vec3{}) return 0;
        const Vec3 seen = camera.unproject(at);
        return camera.focalLengthPx() *
               (path ? std::sqrt(12) * path->spreadRad(seen) : norm(cross(rateRadPerS, seen)) * exposureS);
    }
};

/// Throws an InputError if the setup gives no attitude for this frame.
View viewOf(const Setup& setup, int frame);

/// Makes the setup's present frame start with this attitude. It is then given as RA, Dec and roll.
void pointAt(Setup& setup, const Mat3& startAttitude);

/// From a star on the boresight.
double electronsFrom(double mag, const ExposureParams& exposure);

struct Scene {
    /// Each star whose stamp reaches the sensor, with all its electrons. It stands where it is at the middle of its
    /// exposure or, if the rate is not steady, at its mean place.
    std::vector<Spot> stars;
    /// If the camera turns or the lens blurs its field, the points that share those electrons.
    std::vector<Spot> trails;
    bool isSmeared = false;
    /// The planets, whose labels are their numbers from 1, and then the statistical stars.
    std::vector<Star> others;

    /// What is drawn.
    [[nodiscard]] std::span<const Spot> points() const { return isSmeared ? trails : stars; }
};

Scene sceneOf(const Setup& setup, const View& view, const Psf& psf, const JobContext& job = {});
/// The same, but of the catalogue it has only these ranges.
Scene partOfScene(const Setup& setup, const View& view, const Psf& psf, const std::vector<StarRange>& ranges,
                  const JobContext& job = {});

/// Nothing unless each of the catalogue's stars is one spot, and no disc may hide it.
std::optional<SteadySky> steadySkyOf(const Setup& setup, const View& view, const Psf& psf);

/// The light of bright stars outside their stamps, down to a twentieth of a dark pixel's noise or of an electron.
std::vector<Deposit> wingsOf(const Setup& setup, const View& view, const Psf& psf, const JobContext& job = {});

/// The sensor's numbers for this frame.
Readout readoutOf(const Setup& setup, const View& view);
/// What a pixel gets from the sky and from stray light.
double backgroundLightE(const Readout& readout, const Camera& camera, const Pixel& pixel);
/// Of a pixel without starlight, from frame to frame.
double backgroundVarianceE2(const Readout& readout, const Camera& camera, const Pixel& pixel);
/// Hot pixels and the tracks of cosmic rays.
std::vector<Deposit> depositsOf(const Setup& setup, const View& view, const JobContext& job = {});

} // namespace skybeam::stars
