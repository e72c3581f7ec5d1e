#include "compute/radio/methods/imaging/sky_pixels.h"

#include <algorithm>
#include <mutex>

namespace skybeam::radio {

struct SkyPixels::State {
    std::shared_ptr<const Image<double>> image;
    const Pixels onDevice;
    std::mutex fetching;
};

SkyPixels::SkyPixels(Image<double> image)
    : state_(std::make_shared<State>(std::make_shared<Image<double>>(std::move(image)))) {}

SkyPixels::SkyPixels(Pixels onDevice) : state_(std::make_shared<State>(nullptr, std::move(onDevice))) {}

std::shared_ptr<const Image<double>> SkyPixels::shared() const {
    if (!state_) return nullptr;
    const std::scoped_lock lock(state_->fetching);
    if (!state_->image) state_->image = std::make_shared<Image<double>>(state_->onDevice.host());
    return state_->image;
}

double SkyPixels::peak() const {
    const Pixels& remote = state_->onDevice;
    if (!remote.isOnDevice()) return std::ranges::max(**this);
    return rankedOnDevice(CudaStream(remote.device()), remote.deviceSpan(), 1, 0, 1)[1];
}

} // namespace skybeam::radio
