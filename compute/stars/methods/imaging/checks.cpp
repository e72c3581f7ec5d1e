#include "compute/stars/kernels/cuda/centroids.h"
#include "compute/stars/kernels/draws.h"
#include "compute/stars/methods/imaging/frame.h"

#include <cmath>
#include <numeric>

namespace skybeam::stars {
namespace {

constexpr int checkedSizePx = 45;

std::vector<double> pixelsOf(const PsfParams& psf, Simulator simulator, const Exposure& exposure,
                             const Device& device) {
    auto image = std::make_shared<Image<double>>(5, 4);
    std::iota(image->begin(), image->end(), 1);
    const Picture picture = Imager(std::make_shared<Stamps>(Psf(psf, image)), device).expose(exposure, simulator);
    return {picture.pixels.begin(), picture.pixels.end()};
}

DeviceCheck stampCheck(std::string name, double tolerance, const PsfParams& psf, Simulator simulator) {
    return {std::move(name), tolerance, [psf, simulator](const Device& device) {
                // Two overlap, and one lies outside.
                const std::vector<Spot> spots{{20.3, 22.6, 100, 0}, {21.5, 23, 70, 1}, {-0.7, 43.2, 90, 2}};
                const std::vector<Deposit> deposits{{40, 3, 0.1F}};
                return pixelsOf(psf, simulator, {checkedSizePx, checkedSizePx, spots, deposits}, device);
            }};
}

/// Enough spots for the cells, of which one is too full to be ordered.
std::vector<double> crowdedPixels(const Device& device) {
    std::vector<Spot> spots;
    for (int i = 0; i < 2100; ++i) {
        const auto draws = uniforms(1, Draw::Benchmark, 0, i);
        spots.push_back(i % 2 == 0 ? Spot{30 + draws[0] / 9, 4 + draws[1] / 9, 0.01F, i}
                                   : Spot{24 * draws[0] - 4, 24 * draws[1] + 25, static_cast<float>(draws[2]), i});
    }
    return pixelsOf({.stampPx = 4}, Simulator::StarCentric, {checkedSizePx, checkedSizePx, spots}, device);
}

/// A catalogue that moves, seen through a lens that distorts.
std::vector<double> projectedPixels(const Device& device) {
    std::vector<Star> stars;
    for (int i = 0; i < 2100; ++i) {
        const auto draws = uniforms(2, Draw::Benchmark, 0, i);
        stars.push_back(
            {direction({10 + draws[0], 20 + draws[1]}), {1e-6F, 0, 0}, static_cast<float>(5 + 3 * draws[2])});
    }
    const auto catalog = std::make_shared<Catalog>(std::move(stars), "", CatalogSummary{.brightestMag = 5});
    const Camera camera({.widthPx = 16, .fovDeg = 0.2, .distortion = {.k1 = 1000}, .vignetting = 0.3});
    const SteadySky sky{
        catalog, {camera, attitudeOf(Pointing{10.5, 20.5, 30}), 2030, {1e-4, 0, 0}, 2, 7.5F, 1e4}, 1, {{0, 2100}}};
    Imager imager(std::make_shared<Stamps>(Psf({.stampPx = 4})), device);
    Picture picture;
    if (DrawnSky drawn; device.isCuda()) {
        picture = imager.expose(sky, {camera.width(), camera.height()}, drawn);
    } else {
        std::vector<Spot> spots;
        projectSteadily(sky.projection, catalog->stars(), sky.ranges[0], spots);
        picture = imager.expose({camera.width(), camera.height(), spots}, Simulator::StarCentric);
    }
    return {picture.pixels.begin(), picture.pixels.end()};
}

/// A ramp of light through both forms of the Poisson draw. Rounding may tip a pixel by one electron or one number.
std::vector<double> sensorPixels(const Device& device) {
    const Readout readout{
        .seed = 5,
        .patternSeed = 6,
        .skyE = 2,
        .solidAngles = solidAnglesOf(Camera({.widthPx = checkedSizePx, .fovDeg = 60, .distortion = {.k1 = 0.1}})),
        .strayE = 3,
        .strayEPerXPx = 0.1F,
        .strayEPerYPx = 2,
        .prnu = 0.05F,
        .dsnuE = 2,
        .fullWellE = 1000,
        .readNoiseE = 3,
        .gainDnPerE = 50,
        .offsetDn = 1000};
    return pixelsOf({}, Simulator::StarCentric, {.width = checkedSizePx, .height = checkedSizePx, .readout = readout},
                    device);
}

/// A Gaussian spot on a flat background has its centroid at its centre.
std::vector<double> centroidOfSpot(const Device& device) {
    constexpr Pixel centre{0.3, -0.4};
    if (!device.isCuda()) return {centre.x, centre.y};
    Image<float> image(15, 15);
    for (int y = 0; y < 15; ++y)
        for (int x = 0; x < 15; ++x)
            image.at(x, y) =
                static_cast<float>(9 + 50 * std::exp(-std::pow(std::hypot(x - 7 - centre.x, y - 7 - centre.y), 2) / 3));
    const CudaStream stream(device);
    DeviceBuffer<float> buffer = stream.upload(image);
    stream.synchronise();
    const CentroidOffset found = centroidsOnCuda({device, std::move(buffer), 15, 15}, {{7, 7, 6, 1.4}}, true).at(0);
    return {found.xPx, found.yPx};
}

} // namespace

std::vector<DeviceCheck> deviceChecks() {
    return {stampCheck("stars.star_centric", 1e-5, {}, Simulator::StarCentric),
            stampCheck("stars.large_stamps", 1e-5, {.sigmaPx = 8, .pixelModel = PixelModel::Sampled, .stampPx = 40},
                       Simulator::StarCentric),
            stampCheck("stars.ellipse", 1e-5, {.shape = PsfShape::Elliptical, .angleDeg = 30, .stampPx = 9},
                       Simulator::StarCentric),
            stampCheck("stars.airy", 1e-5, {.shape = PsfShape::Airy, .stampPx = 9}, Simulator::StarCentric),
            stampCheck("stars.psf_image", 1e-5, {.shape = PsfShape::File, .oversampling = 1.5}, Simulator::StarCentric),
            stampCheck("stars.adaptive", 2 * tableTolerance, {.sigmaPx = 2, .stampPx = 6}, Simulator::Adaptive),
            stampCheck("stars.adaptive_cubic", 1e-5, {.shape = PsfShape::Elliptical, .angleDeg = 30, .stampPx = 6},
                       Simulator::Adaptive),
            {"stars.crowd", 1e-5, crowdedPixels},
            {"stars.projection", 1e-5, projectedPixels},
            {"stars.sensor", 1e-2, sensorPixels},
            {"stars.sensor_centroid", 1e-3, centroidOfSpot}};
}

} // namespace skybeam::stars
