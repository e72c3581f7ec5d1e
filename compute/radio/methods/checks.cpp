#include "compute/radio/kernels/device_clean.h"
#include "compute/radio/kernels/gridder.h"
#include "compute/radio/methods/imaging/imager.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/methods/simulation/simulator.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

ObservationPtr tinyObservation() {
    Setup setup;
    setup.array = {.design = ArrayDesign::Ring, .antennas = 6, .radiusM = 50};
    setup.observing.times = 10;
    setup.observing.frequencyMhz = 150;
    setup.sky = {.kind = SkyKind::Double, .extentArcsec = 20'000};
    return observationOf(setup, {}, {});
}

std::vector<double> imageWith(const GridderParams& params, const Device& device) {
    const Samples samples = tinyObservation()->samples;
    Gridder gridder(samples.uvw, fieldOf({.sizePx = 18, .cellArcsec = 1500}), params, device);
    const Image<double> image = gridder.image({samples.values, samples.weights}, {});
    return {image.begin(), image.end()};
}

std::vector<double> uvGrid(const Device& device) {
    JobContext job;
    const UvPictures pictures = gridUv({tinyObservation(), {}, {}, {}, job}, {8, 6.1}, device, job);
    std::vector<double> numbers(pictures.amplitude->pixels.begin(), pictures.amplitude->pixels.end());
    numbers.insert(numbers.end(), pictures.weight->pixels.begin(), pictures.weight->pixels.end());
    std::ranges::replace_if(numbers, [](double number) { return std::isnan(number); }, -1.0);
    return numbers;
}

/// The restored image of one major cycle, the residual's figures, and the sum of its runs within the mask.
std::vector<double> majorCycle(Device device) {
    constexpr int size = 18;
    constexpr double cellArcsec = 1500;
    const Beam beam{3000, 2000, 30};
    device.feedsViews = true;
    const Samples samples = tinyObservation()->samples;
    Gridder gridder(samples.uvw, fieldOf({.sizePx = size, .cellArcsec = cellArcsec}), {.accuracy = 1e-3}, device);
    Image<double> model(size, size);
    model.at(3, 5) = 0.4;
    model.at(17, 12) = -0.2;
    Image<std::uint8_t> mask(size, size);
    std::fill_n(mask.begin(), size * size / 3, 1);
    ResidualFigures figures;
    std::vector<double> numbers;
    double sumOfRuns = 0;
    if (device.isCuda()) {
        const auto images = makeDeviceClean(gridder.imageOnDevice({samples.values, samples.weights}, {}), mask,
                                            scatteredIndices(std::ssize(mask), noisePixels));
        const Pixels residual =
            images->residualOf(gridder.observeOnDevice(images->imageOf(model), samples.weights, {}));
        const Pixels restored = images->restored(model, residual, stampOf(beam, cellArcsec, size));
        numbers.assign(restored.begin(), restored.end());
        figures = images->measure(residual);
        for (const PlacedRun& placed : images->runsAbove(residual, 1e-9))
            for (const float pixel : placed.run.residual) sumOfRuns += pixel;
    } else {
        Image<double> residual = gridder.image({samples.values, samples.weights}, {});
        std::ranges::transform(residual, gridder.observe(model, samples.weights, {}), residual.begin(), std::minus());
        const Image<double> restored = restore(model, residual, beam, cellArcsec);
        numbers.assign(restored.begin(), restored.end());
        figures.spreadJy = robustNoise(residual);
        for (std::size_t i = 0; i < residual.size(); ++i) {
            double& peakJy = mask.data()[i] != 0 ? figures.peakJy : figures.outsidePeakJy;
            peakJy = std::max(peakJy, std::abs(residual.data()[i]));
            sumOfRuns += mask.data()[i] * residual.data()[i];
        }
    }
    numbers.insert(numbers.end(), {figures.peakJy, figures.outsidePeakJy, figures.spreadJy, sumOfRuns / size});
    return numbers;
}

} // namespace

std::vector<DeviceCheck> deviceChecks() {
    std::vector<DeviceCheck> checks = fourier::deviceChecks();
    checks.push_back({"radio.uv_grid", 1e-6, uvGrid});
    checks.push_back({"radio.clean", 2e-3, majorCycle});
    checks.push_back(
        {"radio.exact", 1e-11, [](const Device& device) { return imageWith({.kind = GridderKind::Exact}, device); }});
    const GridderParams tiled{.kind = GridderKind::WProjection, .planes = 4, .oversampling = 4};
    checks.push_back({"radio.w_projection", 1e-3, [tiled](const Device& device) { return imageWith(tiled, device); }});
    return checks;
}

} // namespace skybeam::radio
