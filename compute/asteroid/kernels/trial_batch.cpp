#include "compute/asteroid/kernels/trial_batch.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {

class TrialBatch::Member : public Renderer {
public:
    explicit Member(TrialBatch& batch) : batch_(batch) {}

    std::vector<Rendering> renderAll(std::span<const Scene* const> scenes, bool keepImages) override {
        return batch_.ask(scenes, keepImages);
    }
    Rendering render(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        require(gradient == nullptr, "a batch of trials is asked for no derivatives");
        return std::move(batch_.ask(std::array{&scene}, keepImages).front());
    }
    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        return render(scene, keepImages, gradient).echoes;
    }
    std::vector<double> renderLightKm2(const Scene& scene) override { return render(scene, false, nullptr).lightKm2; }
    void addLightGradient(const Scene& scene, const std::vector<double>&, SurfaceGradient& gradient) override {
        render(scene, false, &gradient);
    }
    /// All trials hold so many at once.
    [[nodiscard]] int batchSize(const Scene& scene) const override {
        return std::max(1, batch_.gpu_->batchSize(scene) / 8);
    }

private:
    TrialBatch& batch_;
};

std::unique_ptr<Renderer> TrialBatch::renderer() {
    return std::make_unique<Member>(*this);
}

std::vector<Rendering> TrialBatch::ask(std::span<const Scene* const> scenes, bool keepImages) {
    std::unique_lock lock(mutex_);
    waiting_.push_back({scenes, keepImages, {}});
    auto drawn = waiting_.back().answer.get_future();
    if (std::ssize(waiting_) == running_) allWait_.notify_one();
    lock.unlock();
    cores_.release();
    drawn.wait();
    cores_.acquire();
    return drawn.get();
}

void TrialBatch::answer(std::vector<Request>& requests, bool keepImages) {
    std::vector<const Scene*> scenes;
    for (const Request& request : requests)
        if (request.keepsImages == keepImages)
            scenes.insert(scenes.end(), request.scenes.begin(), request.scenes.end());
    std::vector<Rendering> drawn;
    std::exception_ptr failure;
    try {
        for (std::span<const Scene* const> rest = scenes; !rest.empty();) {
            const auto some = rest.first(std::min<std::size_t>(rest.size(), gpu_->batchSize(*rest.front())));
            std::ranges::move(gpu_->renderAll(some, keepImages), std::back_inserter(drawn));
            rest = rest.subspan(some.size());
        }
    } catch (...) {
        failure = std::current_exception();
    }
    auto next = std::make_move_iterator(drawn.begin());
    for (Request& request : requests) {
        if (request.keepsImages != keepImages) continue;
        if (failure) {
            request.answer.set_exception(failure);
        } else {
            const auto first = std::exchange(next, next + std::ssize(request.scenes));
            request.answer.set_value(std::vector<Rendering>(first, next));
        }
    }
}

void TrialBatch::run(int count, const std::function<void(int)>& trial) {
    const auto runOne = [&](int number) {
        cores_.acquire();
        const std::shared_ptr<void> ending(nullptr, [this](void*) {
            cores_.release();
            const std::scoped_lock ended(mutex_);
            if (--running_ == std::ssize(waiting_)) allWait_.notify_one();
        });
        trial(number);
    };
    std::vector<std::future<void>> trials;
    trials.reserve(count);
    std::exception_ptr failure;
    std::unique_lock lock(mutex_);
    try {
        for (; running_ < count; ++running_) trials.push_back(std::async(std::launch::async, runOne, running_));
    } catch (const std::system_error&) {
        failure = std::current_exception(); // The threads that have started still wait for answers.
    }
    // The calling thread has selected the GPU, so it does the drawing.
    while (true) {
        allWait_.wait(lock, [this] { return std::ssize(waiting_) == running_; });
        if (running_ == 0) break;
        std::vector<Request> requests = std::exchange(waiting_, {});
        lock.unlock();
        for (const bool keepImages : {false, true}) answer(requests, keepImages);
        lock.lock();
    }
    lock.unlock();
    if (failure) std::rethrow_exception(failure);
    for (std::future<void>& each : trials) each.get();
}

} // namespace skybeam::asteroid
