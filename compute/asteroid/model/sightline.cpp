#include "compute/asteroid/model/sightline.h"

#include "compute/core/constants.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

constexpr double cosObliquity = 0.9174821430652418;
constexpr double sinObliquity = 0.3977769691126060;
constexpr Mat3 equatorialToEcliptic{{1, 0, 0}, {0, cosObliquity, sinObliquity}, {0, -sinObliquity, cosObliquity}};

struct Bearing {
    Vec3 direction;
    Vec3 directionPerDay;
    double distanceAu = 0;
};

/// The two points of an ephemeris around an epoch.
struct Interval {
    const EphemerisPoint &a, &b;
    double days, spanDays;

    [[nodiscard]] double distanceAu() const { return a.distanceAu + (b.distanceAu - a.distanceAu) * days / spanDays; }
};

Interval intervalAt(const std::vector<EphemerisPoint>& table, double jd, const FilePosition& where) {
    const auto timeOf = [](const EphemerisPoint& point) { return point.date.jd(); };
    const double firstJd = timeOf(table.front()), lastJd = timeOf(table.back());
    if (!(jd >= firstJd && jd <= lastJd))
        throw InputError(where, TEXT("the epoch %1 lies outside the ephemeris, which runs from %2 to %3; extend it"),
                         Date::fromJd(jd).text(), table.front().date.text(), table.back().date.text());
    // Most tables have even steps, and so need no search.
    if (jd > firstJd && jd < lastJd) {
        const auto steps = static_cast<double>(table.size() - 1);
        const auto i = static_cast<std::size_t>(std::min(steps * (jd - firstJd) / (lastJd - firstJd), steps - 1));
        if (const double startJd = timeOf(table[i]), endJd = timeOf(table[i + 1]); startJd < jd && jd <= endJd)
            return {table[i], table[i + 1], jd - startJd, endJd - startJd};
    }
    // With repeated epochs, this is still a segment of some length.
    const auto after = jd > firstJd ? std::ranges::lower_bound(table, jd, {}, timeOf)
                                    : std::ranges::upper_bound(table, jd, {}, timeOf);
    const double startJd = timeOf(after[-1]);
    return {after[-1], *after, jd - startJd, timeOf(*after) - startJd};
}

/// Linear in right ascension, declination and distance.
Bearing interpolate(const std::vector<EphemerisPoint>& table, double jd, const FilePosition& where) {
    const Interval interval = intervalAt(table, jd, where);
    const auto& [a, b, days, spanDays] = interval;
    const double raRate = radPerDeg * std::remainder(b.raDeg - a.raDeg, 360) / spanDays;
    const double decRate = radPerDeg * (b.decDeg - a.decDeg) / spanDays;
    const double ra = radPerDeg * a.raDeg + raRate * days;
    const double dec = radPerDeg * a.decDeg + decRate * days;
    const Vec3 outward{std::cos(ra), std::sin(ra), 0};
    const Vec3 east{-std::sin(ra), std::cos(ra), 0};
    const Vec3 north = Vec3{0, 0, std::cos(dec)} - std::sin(dec) * outward;
    return {equatorialToEcliptic * (std::cos(dec) * outward + Vec3{0, 0, std::sin(dec)}),
            equatorialToEcliptic * (raRate * std::cos(dec) * east + decRate * north), interval.distanceAu()};
}

} // namespace

Vec3 eclipticOf(const EphemerisPoint& point) {
    const double ra = radPerDeg * point.raDeg;
    const double dec = radPerDeg * point.decDeg;
    return point.distanceAu *
           (equatorialToEcliptic * Vec3{std::cos(dec) * std::cos(ra), std::cos(dec) * std::sin(ra), std::sin(dec)});
}

EphemerisPoint ephemerisPointOf(const Date& date, const Vec3& eclipticAu) {
    const Vec3 v = transposed(equatorialToEcliptic) * eclipticAu;
    return {date, std::fmod(std::atan2(v.y, v.x) / radPerDeg + 360, 360),
            std::atan2(v.z, std::hypot(v.x, v.y)) / radPerDeg, norm(v)};
}

bool isSamePlace(const EphemerisPoint& a, const EphemerisPoint& b) {
    constexpr double tolerance = 1e-4;
    return norm(eclipticOf(a) - eclipticOf(b)) <= tolerance * a.distanceAu;
}

Vec3 positionAt(const std::vector<EphemerisPoint>& table, double jd, const FilePosition& where) {
    const Bearing bearing = interpolate(table, jd, where);
    return bearing.distanceAu * bearing.direction;
}

double asteroidJdAt(const DataSet& set, double observerJd, bool correctLightTime, const FilePosition& where) {
    const double distanceAu = intervalAt(*set.ephemeris, observerJd, where).distanceAu();
    return observerJd - (correctLightTime ? lightDaysPerAu * distanceAu : 0);
}

Sightline sightlineAt(const DataSet& set, double observerJd, bool correctLightTime, const FilePosition& where) {
    Sightline line{.jd = asteroidJdAt(set, observerJd, correctLightTime, where)};
    const Bearing target = interpolate(*set.ephemeris, line.jd, where);
    const Vec3 z = -1 * target.direction;
    const Vec3 x = unit(cross(equatorialToEcliptic * Vec3{0, 0, 1}, z));
    line.toObserver = {x, cross(z, x), z};
    line.skyRadPerDay = cross(target.directionPerDay, target.direction);
    line.distanceAu = target.distanceAu;
    if (set.isRadar()) return line;

    const Bearing sun = interpolate(*set.sun, line.jd, where);
    const Vec3 s = unit(sun.distanceAu * sun.direction - target.distanceAu * target.direction);
    const Vec3 node = s.x == 0 && s.y == 0 ? Vec3{0, 1, 0} : unit({-s.y, s.x, 0});
    line.toSun = {node, cross(s, node), s};
    line.phaseRad = std::acos(std::clamp(dot(s, z), -1.0, 1.0));
    return line;
}

} // namespace skybeam::asteroid
