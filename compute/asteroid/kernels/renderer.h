#pragma once

#include "compute/asteroid/kernels/sky_point.h"
#include "compute/core/job.h"
#include "compute/device/picture.h"

#include <span>

namespace skybeam::asteroid {

struct Echoes {
    std::vector<EchoSums> sums;          ///< Of each frame.
    std::vector<Image<float>> imagesKm2; ///< Cropped and uncalibrated; only on request.
};

struct Rendering {
    Echoes echoes;
    std::vector<double> lightKm2;
};

/// One frame's pictures, left on the GPU that has rendered them. The last two are in standard deviations.
struct FramePictures {
    Pixels km2; ///< As in `Echoes`.
    Pixels modelled;
    Pixels residual;
};

/// Renders scenes that share their topology, sky grid and measurements. One thread may call it at a time.
/// It throws Cancelled when its job is stopped.
class Renderer {
public:
    virtual ~Renderer() = default;

    /// Names the next evaluation, before which a renderer may change its device.
    virtual void expect(const Scene&, bool /*keepImages*/, bool /*hasGradient*/) {}
    /// Draws the radar frames and the optical images. With `gradient`, it adds the derivatives of the frames'
    /// chi-square there.
    virtual Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) = 0;
    /// The sum of brightness times area for each optical view.
    virtual std::vector<double> renderLightKm2(const Scene& scene) = 0;
    /// Adds the derivatives of the sum of `weights` times those.
    virtual void addLightGradient(const Scene& scene, const std::vector<double>& weights,
                                  SurfaceGradient& gradient) = 0;
    /// The echoes and the light together, for which a GPU needs one upload.
    virtual Rendering render(const Scene& scene, bool keepImages, SurfaceGradient* gradient) {
        return {renderEchoes(scene, keepImages, gradient), renderLightKm2(scene)};
    }
    /// How many scenes of this size `renderAll` should get at once.
    [[nodiscard]] virtual int batchSize(const Scene&) const { return 1; }
    /// The echoes and the light of each.
    virtual std::vector<Rendering> renderAll(std::span<const Scene* const> scenes, bool keepImages) {
        std::vector<Rendering> all;
        for (const Scene* scene : scenes) all.push_back(render(*scene, keepImages, nullptr));
        return all;
    }
    /// The GPU from which views take their pictures, or the CPU if there is none.
    [[nodiscard]] virtual Device viewsDevice() const { return {}; }
    /// Those of the last echoes, if that device is a GPU.
    virtual std::vector<FramePictures> picturesOnDevice(const Scene&) { return {}; }
};

/// The tuned path of a device. Under `auto` it moves to the GPU once that pays. `job` must outlive it.
std::unique_ptr<Renderer> makeRenderer(const Device& device, const JobContext& job);
std::unique_ptr<Renderer> makeCpuRenderer(const JobContext& job);
std::unique_ptr<Renderer> makeCudaRenderer(const Device& device, const JobContext& job);
/// For a run of scenes that differ in a few facets each: it draws those alone, and leaves anything more to `whole`.
std::unique_ptr<Renderer> makePatchRenderer(std::unique_ptr<Renderer> whole);
/// The formulas as plainly as they can be written, to test the others against. It gives no derivatives.
std::unique_ptr<Renderer> makeReferenceRenderer();

/// One plain picture of the sky grid; x runs west and y north. `sun` is a direction in body coordinates.
Image<SkyPoint> renderSky(const Body& body, const Mat3& toSky, const Vec3& sun);
/// The same with mu set to 0 wherever no sunlight falls.
Image<SkyPoint> renderSunlitSky(const Body& body, const OpticalView& view);
/// The cosine of incidence on the sky grid, drawn and left on a GPU. Without `light`, it comes from the observer.
Pixels skyOnCuda(const Scene& scene, const Mat3& toSky, const OpticalView* light, const Device& device);

} // namespace skybeam::asteroid
