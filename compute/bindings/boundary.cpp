#include "compute/bindings/boundary.h"

#include "compute/core/resources.h"

#include <atomic>
#include <mutex>

namespace skybeam {

struct Control::State {
    std::function<void(double)> onProgress;
    std::stop_source stop;
    std::atomic<double> progress = 0;
    std::mutex listening;
};

Control::Control(std::function<void(double)> onProgress) : state_(std::make_shared<State>()) {
    state_->onProgress = std::move(onProgress);
}

void Control::stop() const {
    state_->stop.request_stop();
}

double Control::progress() const {
    return state_->progress;
}

std::string v1::libraryVersion() {
    return std::string(version());
}

JobContext ControlAccess::contextOf(const Control& control, const std::function<void(const Message&)>& warn) {
    const auto progress = [state = control.state_](double fraction) {
        state->progress = fraction;
        const std::scoped_lock lock(state->listening);
        if (state->onProgress) state->onProgress(fraction);
    };
    const auto warning = [state = control.state_, warn](const Message& message) {
        const std::scoped_lock lock(state->listening);
        if (warn) warn(message);
    };
    return JobContext(control.state_->stop.get_token(), {progress, warning});
}

void throwAsPublic(const std::exception& error) {
    using enum Exception::Kind;
    if (const auto* already = dynamic_cast<const Exception*>(&error)) throw Exception(*already);
    throw Exception(dynamic_cast<const InputError*>(&error)  ? BadInput
                    : dynamic_cast<const Cancelled*>(&error) ? Stopped
                                                             : Failed,
                    describe(error).english());
}

} // namespace skybeam
