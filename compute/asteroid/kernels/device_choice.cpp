#include "compute/asteroid/kernels/device_choice.h"

#include "compute/asteroid/kernels/renderer.h"
#include "compute/core/constants.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

/// Starts on the CPU, and asks for the GPU before each evaluation until it has one.
class ChoosingRenderer : public Renderer {
public:
    ChoosingRenderer(Device offered, const JobContext& job) : offered_(std::move(offered)), job_(job) {}

    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        return inner_->renderEchoes(scene, keepImages, gradient);
    }
    Rendering render(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        return inner_->render(scene, keepImages, gradient);
    }
    std::vector<Rendering> renderAll(std::span<const Scene* const> scenes, bool keepImages) override {
        return inner_->renderAll(scenes, keepImages);
    }
    std::vector<double> renderLightKm2(const Scene& scene) override { return inner_->renderLightKm2(scene); }
    void addLightGradient(const Scene& scene, const std::vector<double>& weights, SurfaceGradient& gradient) override {
        inner_->addLightGradient(scene, weights, gradient);
    }
    [[nodiscard]] int batchSize(const Scene& scene) const override { return inner_->batchSize(scene); }
    [[nodiscard]] Device viewsDevice() const override { return inner_->viewsDevice(); }
    std::vector<FramePictures> picturesOnDevice(const Scene& scene) override { return inner_->picturesOnDevice(scene); }

    void expect(const Scene& scene, bool keepImages, bool hasGradient) override {
        if (isOnGpu_) return;
        Cost each = costOf(scene, keepImages, hasGradient);
        each.roundTrips = 1;
        coreSeconds_ += each.coreSeconds;
        Cost cost = each.times(coreSeconds_ / each.coreSeconds);
        cost.busBytes += 16.0 * static_cast<double>(scene.measurements->weights.size());
        const Device device = deviceFor(offered_, {{"asteroid."}, cost});
        isOnGpu_ = device.isCuda();
        if (isOnGpu_) inner_ = makeCudaRenderer(device, job_);
    }

private:
    Device offered_;
    const JobContext& job_;
    std::unique_ptr<Renderer> inner_ = makeCpuRenderer(job_);
    bool isOnGpu_ = false;
    double coreSeconds_ = 0; ///< So far.
};

} // namespace

// The counts are the harness's, and the times those of the benchmarks `gpu_gradient` and `gpu_poles`.
Cost costOf(const Scene& scene, bool keepImages, bool hasGradient) {
    const auto radar = static_cast<double>(scene.radarViews.size());
    const auto sunlit = static_cast<double>(scene.opticalViews.size() + scene.cameraViews.size());
    const auto facets = static_cast<double>(scene.surface.mesh.facets.size());
    const auto cells = static_cast<double>(scene.measurements->weights.size());
    const double pixels = scene.sky.pixelCount();
    const double covered = std::fmin(pixels, 0.6 * pi * std::pow(scene.surface.radiusKm / scene.sky.pixelKm, 2));
    const double pictures = radar + 2 * sunlit;
    const double passes = hasGradient ? 2 : 1;
    const double hostSeconds = 5e-6 + 100e-9 * facets + (keepImages ? 2e-9 * cells : 0);
    return {.coreSeconds =
                hostSeconds + 15e-9 * facets * pictures + (hasGradient ? 90e-9 : 20e-9) * covered * (radar + sunlit),
            .doubles = 110 * facets * pictures + passes * covered * (80 * radar + 600 * sunlit) + 40 * cells,
            .others = 300 * facets * pictures + passes * (60 * pixels + 900 * covered) * (radar + sunlit),
            .busBytes = 50 * facets + 400 * pictures + (keepImages ? 4 * cells : 0),
            .memoryBytes = 8 * pixels * pictures,
            .hostSeconds = hostSeconds};
}

std::unique_ptr<Renderer> makeRenderer(const Device& offered, const JobContext& job) {
    if (offered.offer && !insistsOnGpu(offered)) return std::make_unique<ChoosingRenderer>(offered, job);
    const Device device = deviceFor(offered, {.checks = {"asteroid."}});
    return device.isCuda() ? makeCudaRenderer(device, job) : makeCpuRenderer(job);
}

} // namespace skybeam::asteroid
