#include "compute/radio/model/frames.h"

#include "compute/core/calendar.h"
#include "compute/core/constants.h"
#include "compute/core/erfa.h"
#include "compute/core/module.h"
#include "compute/core/text.h"
#include "compute/radio/model/casa/measures.h"

#include <array>
#include <mutex>

namespace skybeam::radio {
namespace {

/// A place's axes as vectors of the frame that `convert` takes directions to.
template <class Convert>
Mat3 convertedAxes(const LonLat& place, const Convert& convert) {
    // Aberration is no rotation, so north is found from a point close by.
    const Mat3 axes = axesAt(place);
    const Vec3 towards = convert(axes.z);
    const Vec3 east = unit(cross(convert(unit(axes.z + 1e-4 * axes.y)), towards));
    return {east, cross(towards, east), towards};
}

/// A direction of one of casacore's frames in J2000.
Vec3 j2000Of(const Vec3& direction, const char* frame, double timeJd) {
    static std::mutex measuresInUse;
    const std::scoped_lock lock(measuresInUse);
    static const auto convert =
        reinterpret_cast<decltype(&skybeamConvertToJ2000)>(findInModule("casa_measures", "skybeamConvertToJ2000"));
    std::array xyz{direction.x, direction.y, direction.z};
    convert(frame, timeJd - modifiedEpochJd, xyz.data());
    return {xyz[0], xyz[1], xyz[2]};
}

} // namespace

PhaseCentre centreOfCasa(const LonLat& place, std::string_view frame, double timeJd) {
    using enum SkySystem;
    const double year = julianYearOf(timeJd);
    const std::array<std::pair<const char*, SkyFrame>, 10> frames{{{"", j2000Frame},
                                                                   {"J2000", j2000Frame},
                                                                   {"ICRS", {Icrs}},
                                                                   {"B1950", {Fk4, 1950}},
                                                                   {"B1950_VLA", {Fk4, 1950}},
                                                                   {"JMEAN", {Fk5, year}},
                                                                   {"BMEAN", {Fk4, year}},
                                                                   {"ECLIPTIC", {Ecliptic}},
                                                                   {"MECLIPTIC", {Ecliptic, year}},
                                                                   {"GALACTIC", {Galactic}}}};
    const bool hasDate = std::abs(year - 2000) < 150;
    for (const auto& [name, known] : frames)
        if (equalsIgnoringCase(name, frame) && (hasDate || std::abs(known.equinoxYr - 2000) < 150))
            return {place, known};
    for (const char* name : {"APP", "JTRUE", "BTRUE", "TECLIPTIC", "SUPERGAL"}) {
        if (!equalsIgnoringCase(name, frame) || !hasDate || !(std::abs(place.latDeg) <= 90)) continue;
        const Mat3 axes = convertedAxes(place, [&](const Vec3& each) { return j2000Of(each, name, timeJd); });
        return {lonLatOf(axes.z), j2000Frame, axes};
    }
    return {.place = place, .unreadFrame = std::string(frame)};
}

PhaseCentre centreOfFits(const LonLat& place, std::string_view axis, std::string_view system,
                         std::optional<double> equinoxYr, double timeJd) {
    using enum SkySystem;
    const std::string name = toLower(system);
    if (axis == "GLON" || name == "galactic") return {place, {Galactic}};
    if (axis == "ELON") return {place, {Ecliptic, equinoxYr.value_or(2000)}};
    if (axis == "SLON") return centreOfCasa(place, "SUPERGAL", timeJd);
    if (name == "gappt") return centreOfCasa(place, "APP", timeJd);
    if (name == "icrs" || name == "icrf") return {place, {Icrs}};
    if (name == "fk4" || name == "b1950") return {place, {Fk4, equinoxYr.value_or(1950)}};
    if (name == "fk4-no-e" || name == "fk4noeterms") return {place, {Fk4NoETerms, equinoxYr.value_or(1950)}};
    if (name.empty() && equinoxYr.value_or(2000) < 1984) return {place, {Fk4, *equinoxYr}};
    if (name.empty() || name == "fk5" || name == "j2000") return {place, {Fk5, equinoxYr.value_or(2000)}};
    return {.place = place, .unreadFrame = std::string(system)};
}

bool isEquatorial(const SkyFrame& frame) {
    return frame.system != SkySystem::Galactic && frame.system != SkySystem::Ecliptic;
}

Mat3 axesAt(const LonLat& place) {
    const double sinLon = std::sin(place.lonDeg * radPerDeg);
    const double cosLon = std::cos(place.lonDeg * radPerDeg);
    const double sinLat = std::sin(place.latDeg * radPerDeg);
    const double cosLat = std::cos(place.latDeg * radPerDeg);
    return {
        {-sinLon, cosLon, 0}, {-sinLat * cosLon, -sinLat * sinLon, cosLat}, {cosLat * cosLon, cosLat * sinLon, sinLat}};
}

Mat3 axesOfFrame(const SkyFrame& other, const LonLat& place, const SkyFrame& frame) {
    const Mat3 toOther = transposed(other.rotationToIcrs()) * frame.rotationToIcrs();
    return axesAt(lonLatOf(toOther * unitVectorOf(place))) * toOther;
}

Mat3 apparentAxes(const LonLat& place, double timeJd) {
    constexpr double lightDaysPerAu = 499.004783836 / secondsPerDay;
    double m[3][3], earth[2][3];
    astEraPnm80(timeJd, 0, m);
    astEraPlan94(timeJd, 0, 3, earth); // Its velocity gives the aberration to 0.02".
    const Mat3 toDate{{m[0][0], m[0][1], m[0][2]}, {m[1][0], m[1][1], m[1][2]}, {m[2][0], m[2][1], m[2][2]}};
    const Vec3 aberration = lightDaysPerAu * Vec3{earth[1][0], earth[1][1], earth[1][2]};
    return convertedAxes(place, [&](const Vec3& each) { return toDate * unit(each + aberration); });
}

double julianYearOf(double timeJd) {
    return 2000 + (timeJd - j2000Jd) / 365.25;
}

double siderealTimeDeg(double timeJd) {
    return astEraGst94(timeJd, 0) / radPerDeg;
}

} // namespace skybeam::radio
