#pragma once

#include "compute/device/check.h"
#include "compute/stars/render/imager.h"
#include "compute/stars/scene.h"

namespace skybeam::stars {

/// A picture with the truth behind it.
struct Frame {
    Setup setup;
    View view;
    PicturePtr picture;
    std::shared_ptr<const std::vector<Spot>> stars; ///< As in `Scene`.
    std::shared_ptr<const Stamps> stamps;
    Simulator simulator = Simulator::Auto; ///< The one that ran.

    /// The catalogue's stars whose centres lie on the sensor.
    [[nodiscard]] std::int64_t starCount() const;
};

/// Renders frames of one setup. What they have in common is made once.
class Renderer {
public:
    Renderer(Setup setup, const Device& device);
    Frame render(int frame, const JobContext& job);

private:
    void warnOnce(Simulator simulator, const JobContext& job);

    Setup setup_;
    Device device_;
    std::shared_ptr<const Stamps> stamps_;
    Imager imager_;
    bool hasWarned_ = false;
};

/// The frame `setup.sequence.frame`.
Frame renderFrame(const Setup& setup, const Device& device, JobContext& job);

std::vector<DeviceCheck> deviceChecks();

} // namespace skybeam::stars
