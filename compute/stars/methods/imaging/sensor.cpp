#include "compute/core/constants.h"
#include "compute/stars/kernels/draws.h"
#include "compute/stars/methods/imaging/scene.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

// A minimum-ionising particle frees about 80 electrons in a micrometre of silicon; the layer is taken as 10 thick, and
// as deep as a pixel is wide.
constexpr double electronsPerCrossing = 800;
constexpr double longestTrackPx = 50;
constexpr double mostCosmicRays = 1e6;

/// The time in which the dark currents as given would leave as much charge as they do in the warmed sensor.
double darkSeconds(const SensorParams& sensor, const View& view) {
    return view.exposureS * std::exp2(sensor.warmingK / sensor.doublingK);
}

void addTrack(const std::array<double, 4>& draws, const Camera& camera, std::vector<Deposit>& deposits) {
    // An even flux through a plane has the square of the cosine of incidence uniform.
    const double lengthPx = std::min(std::sqrt(1 / draws[3] - 1), longestTrackPx);
    const double electrons = electronsPerCrossing * std::hypot(1, lengthPx);
    const int steps = 1 + static_cast<int>(4 * lengthPx);
    for (int step = 0; step < steps; ++step) {
        const double alongPx = lengthPx * (step + 0.5) / steps;
        const double x = draws[0] * camera.width() + alongPx * std::cos(twoPi * draws[2]);
        const double y = draws[1] * camera.height() + alongPx * std::sin(twoPi * draws[2]);
        if (x >= 0 && x < camera.width() && y >= 0 && y < camera.height())
            deposits.push_back({static_cast<int>(x), static_cast<int>(y), static_cast<float>(electrons / steps)});
    }
}

} // namespace

Readout readoutOf(const Setup& setup, const View& view) {
    const SensorParams& sensor = setup.sensor;
    const Camera& camera = view.camera;
    const double arcsec2PerPx = axialSteradians(camera) / (radPerArcsec * radPerArcsec);
    const double strayE = setup.sky.strayEPerS * view.exposureS;
    const double strayEPerPx = strayE * setup.sky.strayGradient / (camera.width() / 2.0);
    const auto single = [](double value) { return static_cast<float>(std::min(value, 1e30)); };
    return {.seed = static_cast<std::uint64_t>(sensor.seed),
            .frame = view.stream,
            .patternSeed = static_cast<std::uint64_t>(sensor.patternSeed),
            .centreXPx = single(camera.centre().x),
            .centreYPx = single(camera.centre().y),
            .skyE = single(electronsFrom(setup.sky.backgroundMagPerArcsec2, setup.exposure) * arcsec2PerPx),
            .solidAngles = solidAnglesOf(camera),
            .vignettingPerPx2 = single(camera.vignettingPerPx2()),
            .strayE = single(strayE + view.bodiesStrayE),
            .strayEPerXPx = single(strayEPerPx * std::cos(setup.sky.strayAngleDeg * radPerDeg)),
            .strayEPerYPx = single(strayEPerPx * std::sin(setup.sky.strayAngleDeg * radPerDeg)),
            .darkE = single(sensor.darkEPerS * darkSeconds(sensor, view)),
            .prnu = single(sensor.prnu),
            .dsnuE = single(sensor.dsnuE),
            .fullWellE = single(sensor.fullWellE),
            .readNoiseE = single(sensor.readNoiseE),
            .gainDnPerE = single(sensor.gainDnPerE),
            .offsetDn = single(sensor.offsetDn),
            .largestDn = single((1 << sensor.bits) - 1)};
}

double backgroundLightE(const Readout& readout, const Camera& camera, const Pixel& pixel) {
    const double strayE = readout.strayE + readout.strayEPerXPx * (pixel.x - camera.centre().x) +
                          readout.strayEPerYPx * (pixel.y - camera.centre().y);
    return readout.skyE * readout.solidAngles.at(pixel) * camera.throughput(pixel) + std::max(strayE, 0.0);
}

double backgroundVarianceE2(const Readout& readout, const Camera& camera, const Pixel& pixel) {
    return backgroundLightE(readout, camera, pixel) + readout.darkE + std::pow(readout.readNoiseE, 2) +
           std::pow(readout.gainDnPerE, -2) / 12;
}

std::vector<Deposit> depositsOf(const Setup& setup, const View& view, const JobContext& job) {
    const SensorParams& sensor = setup.sensor;
    const double hotPixelE = std::min(sensor.hotPixelEPerS * darkSeconds(sensor, view), 1e30);
    std::vector<Deposit> deposits;
    for (int i = 0; i < sensor.hotPixels; ++i) {
        const auto draws = uniforms(sensor.patternSeed, Draw::HotPixel, 0, i);
        deposits.push_back({static_cast<int>(draws[0] * view.camera.width()),
                            static_cast<int>(draws[1] * view.camera.height()),
                            static_cast<float>(-std::log(draws[2]) * hotPixelE)});
    }
    const double meanHits = sensor.cosmicRaysPerS * view.exposureS;
    if (meanHits > mostCosmicRays)
        throw InputError(TEXT("%1 cosmic rays would hit one frame; lower sensor.cosmic_rays_per_s"), meanHits);
    // A Poisson process: the waits between hits are exponential.
    double waited = 0;
    for (std::uint64_t hit = 0;; ++hit) {
        job.throwIfStopped();
        waited -= std::log(uniforms(sensor.seed, Draw::CosmicRay, view.stream, 2 * hit)[0]);
        if (waited >= meanHits) return deposits;
        addTrack(uniforms(sensor.seed, Draw::CosmicRay, view.stream, 2 * hit + 1), view.camera, deposits);
    }
}

} // namespace skybeam::stars
