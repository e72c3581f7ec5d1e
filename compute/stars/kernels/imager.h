#pragma once

#include "compute/device/picture.h"
#include "compute/stars/kernels/projection.h"
#include "compute/stars/kernels/readout.h"
#include "compute/stars/kernels/simulators.h"

#include <optional>

namespace skybeam {
struct Cost;
}

namespace skybeam::stars {

/// Everything that reaches the sensor in one exposure.
struct Exposure {
    int width = 0;
    int height = 0;
    std::span<const Spot> spots;
    std::span<const Deposit> deposits;
    std::optional<Readout> readout; ///< Without one, the picture is in mean electrons.
    bool blooms = false;            ///< It needs a readout, and keeps the work on the CPU.
};

/// What is known of a catalogue's stars that a GPU has projected and drawn.
struct DrawnSky {
    /// A few stars that follow each other in the catalogue, of which some light the sensor.
    struct Group {
        float mostElectrons;
        std::int32_t first, end;
    };
    std::vector<Group> groups;
    std::int64_t countOnSensor = 0;
    /// While this lives the catalogue stays on the GPU, also for other imagers.
    std::shared_ptr<const void> resident;
};

/// Adds the deposits to a picture of starlight, and reads it out.
Picture finishOnCpu(Image<float> starlight, const Exposure& exposure, const JobContext& job);

/// Makes pictures on one device with one PSF. On a GPU its buffers and its texture last from frame to frame. Under
/// `auto` it moves to the GPU once that pays.
class Imager {
public:
    Imager(std::shared_ptr<const Stamps> stamps, const Device& device);
    Imager(const Imager&) = delete;
    Imager& operator=(const Imager&) = delete;
    ~Imager();

    [[nodiscard]] const Stamps& stamps() const { return *stamps_; }

    /// The simulator must not be Auto. The sequential one always runs on the CPU. The picture has no labels.
    Picture expose(const Exposure& exposure, Simulator simulator, const JobContext& job = {});

    /// Whether a GPU would project this sky itself. That takes a crowded frame, a pinhole and the circular Gaussian.
    [[nodiscard]] bool projects(const SteadySky& sky) const { return gpu_ && suitsProjection(sky); }
    /// False if the next frame of a catalogue of this size is sure to be projected on the CPU.
    [[nodiscard]] bool mayGetGpu(std::int64_t mostStars) const;
    /// Names the next frame's sky, for which `auto` may take the GPU.
    void expect(const SteadySky& sky, bool isNoisy);
    /// For such a sky, with the star-centric simulator and no blooming. The exposure has only the other spots.
    Picture expose(const SteadySky& sky, const Exposure& exposure, DrawnSky& drawn);

private:
    struct Gpu;
    void askForGpu(const Cost& cost);
    [[nodiscard]] Cost costOf(double pixels, bool isNoisy, double spots, double evaluationsPerSpot) const;
    [[nodiscard]] bool suitsProjection(const SteadySky& sky) const;
    [[nodiscard]] Picture exposeOnCpu(const Exposure& exposure, Simulator simulator, const JobContext& job) const;
    void spreadOnGpu(const Exposure& exposure, Simulator simulator, const JobContext& job);

    std::shared_ptr<const Stamps> stamps_;
    Device offered_;
    int frames_ = 0; ///< That the CPU has made.
    std::unique_ptr<Gpu> gpu_;
};

} // namespace skybeam::stars
