#pragma once

#include "compute/device/check.h"
#include "compute/stars/kernels/simulator_choice.h"
#include "compute/stars/methods/imaging/frame_stars.h"

namespace skybeam::stars {

/// A picture with the truth behind it.
struct Frame {
    Setup setup;
    View view;
    PicturePtr picture;
    FrameStars stars;
    std::shared_ptr<const Stamps> stamps;
    Simulator simulator = Simulator::Auto;           ///< The one that ran.
    std::optional<SimulatorChoice> choice;           ///< Why, if `auto` chose it.
    bool isPreview = false;                          ///< Its picture is rough, and for display only.
    std::shared_ptr<const std::vector<Star>> others; ///< As in `Scene`.

    /// The planet or the statistical star behind a spot, or null.
    [[nodiscard]] const Star* otherOf(const Spot& spot) const {
        return spot.source < falseStar ? &(*others)[otherSource(spot.source)] : nullptr;
    }
    [[nodiscard]] bool isStatistical(const Spot& spot) const { return otherOf(spot) && otherOf(spot)->label == 0; }
    /// The catalogue's stars whose centres lie on the sensor.
    [[nodiscard]] std::int64_t starCount() const { return stars.countOnSensor(); }
};

/// Renders frames of one setup. What they have in common is made once.
class Renderer {
public:
    Renderer(Setup setup, const Device& device);
    /// If the frame will take long, `publish` gets a preview first.
    Frame render(int frame, const JobContext& job, const Publish<Frame>& publish = {});

private:
    /// Each warning is given once, for the first frame that it holds for.
    void warnOf(const View& view, const JobContext& job);
    /// The view's sky, if the GPU is to project it.
    [[nodiscard]] std::optional<SteadySky> skyForGpu(const View& view);
    /// Draws the sky through each colour filter, and gives each pixel its own. Of the exposure it takes the sensor.
    Picture exposeMosaic(View view, Exposure exposure, Simulator simulator, const JobContext& job);

    Setup setup_;
    std::shared_ptr<const Stamps> stamps_;
    Imager imager_;
    bool hasWarned_ = false, hasWarnedOfGap_ = false, hasWarnedOfEnd_ = false, hasWarnedOfInterpolation_ = false;
    bool hasWarnedOfOrbit_ = false;
};

/// The frame `setup.sequence.frame`.
Frame renderFrame(const Setup& setup, const Device& device, JobContext& job, const Publish<Frame>& publish = {});

std::vector<DeviceCheck> deviceChecks();

} // namespace skybeam::stars
