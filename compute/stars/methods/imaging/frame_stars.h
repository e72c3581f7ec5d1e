#pragma once

#include "compute/stars/kernels/imager.h"
#include "compute/stars/methods/imaging/scene.h"

namespace skybeam::stars {

/// A frame's stars, as in `Scene`. If a GPU has projected them, the CPU works out only those that are asked for. Copies
/// are cheap, and any thread may use one.
class FrameStars {
public:
    FrameStars() : FrameStars({}, {}) {}
    FrameStars(std::vector<Spot> all, const Camera& camera);
    FrameStars(const Setup& setup, const View& view, std::shared_ptr<const Stamps> stamps, DrawnSky drawn);

    /// All of them.
    const std::vector<Spot>& operator*() const;
    const std::vector<Spot>* operator->() const { return &**this; }

    /// The catalogue's stars whose centres lie on the sensor.
    [[nodiscard]] std::int64_t countOnSensor() const;
    /// Up to so many, in falling order of their electrons.
    [[nodiscard]] std::vector<Spot> brightest(std::size_t count) const;
    /// The same star as one of another frame.
    [[nodiscard]] std::optional<Spot> find(const Spot& star) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace skybeam::stars
