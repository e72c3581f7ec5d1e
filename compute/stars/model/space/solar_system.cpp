#include "compute/stars/model/space/solar_system.h"

#include "compute/core/constants.h"
#include "compute/core/erfa.h"
#include "compute/core/error.h"
#include "compute/stars/model/geometry/attitude.h"
#include "compute/stars/model/space/moon_terms.h"

#include <algorithm>
#include <ranges>

namespace skybeam::stars {
namespace {

Vec3 vectorOf(const double (&parts)[3]) {
    return {parts[0], parts[1], parts[2]};
}

Mat3 matrixOf(const double (&rows)[3][3]) {
    return {vectorOf(rows[0]), vectorOf(rows[1]), vectorOf(rows[2])};
}

Vec3 moonAt(double days) {
    const double centuries = days / 36525;
    const std::array arguments{
        astEraFad03(centuries),  astEraFalp03(centuries),
        astEraFal03(centuries),  astEraFaf03(centuries),
        astEraFaom03(centuries), 18 * astEraFave03(centuries) - 16 * astEraFae03(centuries) - astEraFal03(centuries)};
    Vec3 sums;
    for (const MoonTerm& term : moonTerms) {
        double phase = 0;
        for (int i = 0; i < std::ssize(arguments); ++i) phase += term.multiples[i] * arguments[i];
        sums[term.coordinate] += term.sine * std::sin(phase) + term.cosine * std::cos(phase);
    }
    const double longitude = arguments[3] + arguments[4] + sums.x * radPerArcsec;
    const double latitude = sums.y * radPerArcsec;
    double precession[3][3];
    astEraPmat06(j2000Jd, days, precession);
    const Mat3 toEcliptic = eulerMatrix({0, astEraObl06(j2000Jd, days), 0}) * matrixOf(precession);
    return transposed(toEcliptic) * (sums.z * Vec3{std::cos(latitude) * std::cos(longitude),
                                                   std::cos(latitude) * std::sin(longitude), std::sin(latitude)});
}

/// ERFA's numbers.
enum PlanetNumber { Mercury = 1, Venus, Mars = 4, Jupiter, Saturn, Uranus, Neptune };

struct PlanetFacts {
    Text name;
    PlanetNumber number;
    std::array<double, 7> mags; ///< V at 1 au from the Sun and the Earth, by powers of the phase angle in degrees.
};
/// The magnitudes are those of Mallama and Hilton 2018. The tests compare them with Skyfield's.
const std::array<PlanetFacts, planetCount> planetFacts{
    {{TEXT("Mercury"), Mercury, {-0.613, 6.3280e-2, -1.6336e-3, 3.3644e-5, -3.4265e-7, 1.6893e-9, -3.0334e-12}},
     {TEXT("Venus"), Venus, {-4.384, -1.044e-3, 3.687e-4, -2.814e-6, 8.938e-9}},
     {TEXT("Mars"), Mars, {-1.601, 2.267e-2, -1.302e-4}},
     {TEXT("Jupiter"), Jupiter, {-9.395, -3.7e-4, 6.16e-4}},
     {TEXT("Saturn"), Saturn, {-8.914, 0.026}},
     {TEXT("Uranus"), Uranus, {-7.110}},
     {TEXT("Neptune"), Neptune, {-6.89}}}};

double magAtOneAu(const PlanetFacts& facts, double days, const Vec3& fromSun, const Vec3& fromEarth) {
    const double phaseDeg = angleBetweenRad(fromSun, fromEarth) / radPerDeg;
    // The clouds of a thin crescent scatter forward.
    if (facts.number == Venus && phaseDeg > 163.7) return 236.05828 + phaseDeg * (-2.81914 + phaseDeg * 8.39034e-3);
    double mag = 0;
    for (const double term : facts.mags | std::views::reverse) mag = mag * phaseDeg + term;
    const auto latitudesRad = [&](const SkyPosition& pole) {
        return std::pair(angleBetweenRad(direction(pole), fromSun) - pi / 2,
                         angleBetweenRad(direction(pole), fromEarth) - pi / 2);
    };
    if (facts.number == Saturn) { // Its rings add light if the Sun and the Earth see the same side of them.
        const auto [ofSun, ofEarth] = latitudesRad({40.589, 83.537});
        return mag - std::sin(std::sqrt(std::max(ofSun * ofEarth, 0.0))) * (1.825 + 0.378 * std::exp(-2.25 * phaseDeg));
    }
    if (facts.number == Uranus) { // Its poles are brighter than its equator.
        const auto [ofSun, ofEarth] = latitudesRad({257.311, -15.175});
        return mag - 8.4e-4 * (std::abs(ofSun) + std::abs(ofEarth)) / 2 / radPerDeg;
    }
    // Neptune brightened from 1980 to 2000.
    return facts.number == Neptune ? mag - 0.11 * std::clamp(days / (20 * 365.25) + 1, 0.0, 1.0) : mag;
}

Planet planetAt(const PlanetFacts& facts, double days, const Vec3& earthAu) {
    double state[2][3];
    astEraPlan94(j2000Jd, days, facts.number, state);
    const double lightDays = norm(vectorOf(state[0]) - earthAu) * kmPerAu * 1000 / speedOfLightMPerS / secondsPerDay;
    const Vec3 fromSunAu = vectorOf(state[0]) - lightDays * vectorOf(state[1]);
    const Vec3 fromEarthAu = fromSunAu - earthAu;
    return {kmPerAu * fromEarthAu,
            magAtOneAu(facts, days, fromSunAu, fromEarthAu) + 5 * std::log10(norm(fromSunAu) * norm(fromEarthAu))};
}

} // namespace

Text planetName(int planet) {
    return planetFacts.at(planet).name;
}

SolarSystem solarSystemAt(const Date& date) {
    const double days = date.terrestrialS() / secondsPerDay;
    double heliocentric[2][3], barycentric[2][3];
    if (!std::isfinite(days) || astEraEpv00(j2000Jd, days, heliocentric, barycentric) != 0)
        throw InputError(TEXT("the year %1 lies outside the ephemeris of the Sun, which runs from 1900 to 2100; give "
                              "another date"),
                         std::floor(date.epochYr()));
    const Vec3 earthAu = vectorOf(heliocentric[0]);
    SolarSystem system{kmPerAu / secondsPerDay * vectorOf(barycentric[1]), -kmPerAu * earthAu, moonAt(days)};
    for (int i = 0; i < planetCount; ++i) system.planets[i] = planetAt(planetFacts[i], days, earthAu);
    return system;
}

Mat3 fromIcrsToEarth(const Date& date) {
    double matrix[3][3];
    astEraC2t00b(j2000Jd, date.terrestrialS() / secondsPerDay, j2000Jd, date.universalS() / secondsPerDay, 0, 0,
                 matrix);
    return matrixOf(matrix);
}

} // namespace skybeam::stars
