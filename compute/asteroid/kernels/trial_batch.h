#pragma once

#include "compute/asteroid/kernels/renderer.h"
#include "compute/device/cpu.h"

#include <future>
#include <semaphore>

namespace skybeam::asteroid {

/// Runs trials in step, so that a GPU draws the next scenes of all of them in one graph. Each trial has a thread, but
/// no more of those compute at once than the job may use. The trials must share what a Renderer's scenes share.
class TrialBatch {
public:
    static constexpr int mostTrials = 64;

    explicit TrialBatch(std::unique_ptr<Renderer> gpu) : gpu_(std::move(gpu)) {}

    /// Calls `trial` for each number below `count`, and passes on the first exception when all have ended.
    void run(int count, const std::function<void(int)>& trial);
    /// For use within a trial. It gives no derivatives.
    [[nodiscard]] std::unique_ptr<Renderer> renderer();

private:
    class Member;
    struct Request {
        std::span<const Scene* const> scenes;
        bool keepsImages;
        std::promise<std::vector<Rendering>> answer;
    };

    std::vector<Rendering> ask(std::span<const Scene* const> scenes, bool keepImages);
    void answer(std::vector<Request>& requests, bool keepImages);

    std::unique_ptr<Renderer> gpu_;
    std::counting_semaphore<> cores_{threadCount()};
    std::mutex mutex_;
    std::condition_variable allWait_;
    std::vector<Request> waiting_;
    int running_ = 0; ///< The trials that have not ended.
};

} // namespace skybeam::asteroid
