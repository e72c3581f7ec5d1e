#include "compute/stars/methods/imaging/bodies.h"

#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/stars/kernels/solid_angles.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

constexpr double sunMagAtOneAu = -26.74, earthAlbedo = 0.3;

/// A sphere as the observer sees it. Its light is in units of a star of magnitude 0.
struct Disc {
    Vec3 towards;
    double sine = 0;     ///< Of its radius. It is 0 for the Earth without an orbit.
    Vec3 toSun;          ///< Zero for the Sun itself.
    double radiance = 0; ///< Per steradian, where the Sun stands overhead.
    double flux = 0;     ///< Of the Sun and the Moon.

    [[nodiscard]] double radiusRad() const { return std::asin(sine); }
    [[nodiscard]] bool covers(const Vec3& direction) const {
        return sine > 0 && dot(direction, towards) > std::sqrt(1 - sine * sine);
    }
    /// By Lambert's law. Beside the disc it is that of the limb.
    [[nodiscard]] double radianceAt(const Vec3& direction) const {
        if (toSun == Vec3{}) return radiance;
        const double along = dot(direction, towards);
        const double depth = along - std::sqrt(std::max(0.0, sine * sine - 1 + along * along));
        return radiance * std::max(0.0, dot(unit(depth * direction - towards), toSun));
    }
};

/// The nearest first.
enum DiscName { EarthDisc, MoonDisc, SunDisc };

std::array<Disc, 3> discsAround(const Surroundings& around) {
    const auto& system = around.system;
    const Vec3 sunKm = system.sunKm - around.positionKm(), moonKm = system.moonKm - around.positionKm();
    const double sunFlux = std::pow(10, -0.4 * sunMagAtOneAu) * std::pow(kmPerAu / norm(sunKm), 2);
    // The Earth and the Moon travel with the observer, so only the Sun shows the aberration of the stars.
    const Vec3 toSun = unit(unit(sunKm) + (1000 / speedOfLightMPerS) * around.velocityKmPerS());
    const double sunSine = sunRadiusKm / norm(sunKm), moonSine = std::min(1.0, moonRadiusKm / norm(moonKm));

    // The Moon's magnitude by its phase is Allen's, and its albedo is set so that Lambert's sphere gives that light.
    const Vec3 moonToSun = unit(system.sunKm - system.moonKm);
    const double phase = angleBetweenRad(-1 * moonKm, moonToSun), phaseDeg = phase / radPerDeg;
    const double lambert = 2 * moonSine * moonSine / 3 * (std::sin(phase) + (pi - phase) * std::cos(phase));
    const double moonFlux = std::min(sunFlux * lambert / pi,
                                     std::pow(10, -0.4 * (-12.73 + 0.026 * phaseDeg + 4e-9 * std::pow(phaseDeg, 4))) *
                                         std::pow(384400 / norm(moonKm), 2));
    return {
        {{unit(-1 * around.positionKm()), around.orbit ? std::min(1.0, earthRadiusKm / norm(around.positionKm())) : 0,
          unit(system.sunKm), earthAlbedo * sunFlux / pi},
         {unit(moonKm), moonSine, moonToSun, lambert > 0 ? moonFlux / lambert : 0, moonFlux},
         {toSun, sunSine, {}, sunFlux / (pi * sunSine * sunSine), sunFlux}}};
}

bool showsBodies(const Setup& setup, const View& view) {
    return view.surroundings && setup.orbit.showsBodies;
}

/// Those that may reach the sensor, in the camera's components.
std::vector<Disc> discsInView(const Setup& setup, const View& view) {
    std::vector<Disc> discs;
    if (!showsBodies(setup, view)) return discs;
    for (Disc disc : discsAround(*view.surroundings)) {
        disc.towards = view.attitude() * disc.towards;
        disc.toSun = view.attitude() * disc.toSun;
        if (disc.sine > 0 && angleBetweenRad(disc.towards, {0, 0, 1}) < disc.radiusRad() + view.camera.reachRad(20))
            discs.push_back(disc);
    }
    return discs;
}

/// Without a file, the lens strews a hundredth of the light within the field. The logarithm falls from the field's
/// corner to the exclusion angle, and by another factor of ten up to a right angle.
Curve baffleOf(const Setup& setup, const Camera& camera) {
    if (setup.baffle) return *setup.baffle;
    const OrbitParams& orbit = setup.orbit;
    const double cornerDeg = camera.reachRad(0) / radPerDeg;
    const double exclusionDeg = std::max(orbit.sunExclusionDeg, cornerDeg + 1);
    return {{cornerDeg, exclusionDeg, std::max(90.0, exclusionDeg + 1)},
            {std::log(1e-2), std::log(orbit.baffleAttenuation), std::log(orbit.baffleAttenuation / 10)}};
}

} // namespace

std::vector<Star> planetsOf(const Setup& setup, const View& view) {
    std::vector<Star> planets;
    for (int i = 0; i < planetCount && showsBodies(setup, view); ++i) {
        const Planet& planet = view.surroundings->system.planets[i];
        planets.push_back({.position = unit(planet.fromEarthKm - view.surroundings->positionKm()),
                           .mag = static_cast<float>(planet.mag),
                           .label = i + 1});
    }
    return planets;
}

bool mayShowDisc(const Setup& setup, const View& view) {
    return !discsInView(setup, view).empty();
}

void hideBehindDiscs(const Setup& setup, const View& view, Scene& scene) {
    for (const Disc& disc : discsInView(setup, view))
        for (std::vector<Spot>* spots : {&scene.stars, &scene.trails})
            std::erase_if(*spots, [&](const Spot& spot) {
                return spot.source != falseStar && disc.covers(view.camera.unproject({spot.xPx, spot.yPx}));
            });
}

std::vector<Deposit> discsOf(const Setup& setup, const View& view, const JobContext& job) {
    const std::vector<Disc> discs = discsInView(setup, view);
    if (discs.empty()) return {};
    const Camera& camera = view.camera;
    const double focalPx = camera.focalLengthPx();
    const double electronsPerRadiance = electronsFrom(0, setup.exposure) * axialSteradians(camera);
    const SolidAngles solidAngles = solidAnglesOf(camera);
    // A GPU adds in fixed point, and the Sun's full light would leave no digits for the stars.
    const double mostE = setup.sensor.noise ? 1000 * setup.sensor.fullWellE : 1e30;
    constexpr int runPx = 16;
    std::vector<std::vector<Deposit>> rows(camera.height());
    parallelFor(camera.height(), 1, [&](std::int64_t row, std::int64_t) {
        job.throwIfStopped();
        const int y = static_cast<int>(row);
        for (int x = 0; x < camera.width(); ++x) {
            const Pixel pixel{1.0 * x, 1.0 * y};
            const Vec3 seen = camera.unproject(pixel);
            double radiance = 0, clear = 1, nearestPx = INFINITY;
            for (const Disc& disc : discs) {
                const double outsidePx = focalPx * (angleBetweenRad(seen, disc.towards) - disc.radiusRad());
                const double share = clear * std::clamp(0.5 - outsidePx, 0.0, 1.0);
                radiance += share > 0 ? share * disc.radianceAt(seen) : 0;
                clear -= share;
                nearestPx = std::min(nearestPx, outsidePx);
            }
            const double electrons = radiance * electronsPerRadiance * solidAngles.at(pixel) * camera.throughput(pixel);
            if (electrons > 0) rows[y].push_back({x, y, static_cast<float>(std::min(electrons, mostE))});
            if (nearestPx > 3 * runPx) x += runPx;
        }
    });
    std::vector<Deposit> deposits;
    for (const auto& row : rows) deposits.insert(deposits.end(), row.begin(), row.end());
    return deposits;
}

double strayElectronsOf(const Setup& setup, const View& view) {
    if (!showsBodies(setup, view)) return 0;
    const Curve baffle = baffleOf(setup, view.camera);
    const Mat3 attitude = view.attitude();
    // No light falls on the aperture from behind, unless the curve says so.
    const double widestDeg = std::max(90.0, std::min(baffle.x.back(), 180.0));
    const auto passed = [&](double angleDeg) { return angleDeg < widestDeg ? std::exp(baffle.at(angleDeg)) : 0; };
    const auto discs = discsAround(*view.surroundings);
    const Disc& earth = discs[EarthDisc];
    double flux = 0;
    for (const Disc& disc : {discs[MoonDisc], discs[SunDisc]})
        if (!earth.covers(disc.towards))
            flux += disc.flux * passed(angleBetweenRad(disc.towards, attitude.z) / radPerDeg);
    // The Earth is added up in rings about the boresight, along each of which the baffle is the same.
    const double middleRad = angleBetweenRad(earth.towards, attitude.z), radiusRad = earth.radiusRad();
    const double fromRad = std::max(0.0, middleRad - radiusRad),
                 toRad = std::min(middleRad + radiusRad, widestDeg * radPerDeg);
    const Vec3 aside = cross(attitude.z, earth.towards);
    const Vec3 across = norm(aside) > 1e-9 ? unit(aside) : attitude.x, along = cross(across, attitude.z);
    constexpr int rings = 100, arcs = 16;
    for (int ring = 0; ring < rings && earth.sine > 0 && fromRad < toRad; ++ring) {
        const double angleRad = std::lerp(fromRad, toRad, (ring + 0.5) / rings);
        const double cosine = (std::cos(radiusRad) - std::cos(angleRad) * std::cos(middleRad)) /
                              (std::sin(angleRad) * std::sin(middleRad) + 1e-30);
        const double halfRad = std::acos(std::clamp(cosine, -1.0, 1.0));
        double radiance = 0;
        for (int arc = 0; arc < arcs; ++arc) {
            const double turnRad = halfRad * ((2 * arc + 1.0) / arcs - 1);
            radiance += earth.radianceAt(std::cos(angleRad) * attitude.z +
                                         std::sin(angleRad) * (std::cos(turnRad) * along + std::sin(turnRad) * across));
        }
        flux += radiance * passed(angleRad / radPerDeg) * std::sin(angleRad) * (toRad - fromRad) / rings * 2 * halfRad /
                arcs;
    }
    return flux * electronsFrom(0, setup.exposure) / (1.0 * view.camera.width() * view.camera.height());
}

BodyAngles bodyAngles(const Surroundings& around, const Vec3& boresight) {
    const auto discs = discsAround(around);
    const auto degreesTo = [&](DiscName name) { return angleBetweenRad(discs[name].towards, boresight) / radPerDeg; };
    const Disc& earth = discs[EarthDisc];
    return {degreesTo(SunDisc), around.orbit ? degreesTo(EarthDisc) - earth.radiusRad() / radPerDeg : 180,
            degreesTo(MoonDisc), earth.covers(discs[SunDisc].towards), earth.covers(discs[MoonDisc].towards)};
}

} // namespace skybeam::stars
