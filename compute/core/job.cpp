#include "compute/core/job.h"

#include <algorithm>

namespace skybeam {

void JobContext::throwIfStopped() const {
    if (stopRequested()) throw Cancelled();
}

void JobContext::setProgress(double done, double total) const {
    if (listeners_.progress && total > 0) listeners_.progress(std::clamp(done / total, 0.0, 1.0));
}

void JobContext::warn(const Message& message) const {
    if (listeners_.warning) listeners_.warning(message);
}

JobContext JobContext::stage(double from, double to) const {
    JobContext step = *this;
    if (listeners_.progress)
        step.listeners_.progress = [whole = listeners_.progress, from, to](double done) {
            whole(from + done * (to - from));
        };
    return step;
}

bool JobContext::snapshotDue() {
    const auto now = std::chrono::steady_clock::now();
    if (now < nextSnapshot_) return false;
    nextSnapshot_ = now + std::chrono::milliseconds(50);
    return true;
}

} // namespace skybeam
