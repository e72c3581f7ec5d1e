#pragma once

#include "compute/device/pixels.h"

namespace skybeam::radio {

/// The numbers of an image, or none. It is used like a shared pointer. Numbers that a GPU has made for a view come down
/// when somebody first reads them, which may throw a DeviceError.
class SkyPixels {
public:
    SkyPixels() = default;
    explicit SkyPixels(Image<double> image);
    explicit SkyPixels(Pixels onDevice);

    explicit operator bool() const { return state_ != nullptr; }
    bool operator==(const SkyPixels&) const = default;
    [[nodiscard]] std::shared_ptr<const Image<double>> shared() const;
    const Image<double>& operator*() const { return *shared(); }
    const Image<double>* operator->() const { return shared().get(); }

    /// The highest value. It leaves the numbers where they are.
    [[nodiscard]] double peak() const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace skybeam::radio
