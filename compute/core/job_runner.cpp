#include "compute/core/job_runner.h"

#include <utility>

namespace skybeam {

JobRunner::JobRunner(std::function<void()> wake) : wake_(std::move(wake)) {
    for (auto& worker : workers_) worker = std::jthread([this] { work(); });
}

JobRunner::~JobRunner() {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    ++newest_;
    stop_.request_stop();
    waiting_.notify_all();
}

void JobRunner::start(Job job) {
    const std::scoped_lock lock(mutex_);
    std::exchange(stop_, {}).request_stop();
    ++newest_;
    pending_ = std::move(job);
    update_ = {.state = JobState::Running};
    waiting_.notify_one();
}

void JobRunner::stop() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
}

JobRunner::Update JobRunner::take() {
    const std::scoped_lock lock(mutex_);
    woken_ = false;
    return std::exchange(update_, {.state = update_.state, .progress = update_.progress});
}

void JobRunner::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        waiting_.wait(lock, [this] { return closing_ || pending_; });
        if (closing_) return;
        const Job job = std::exchange(pending_, {});
        const auto number = newest_;
        const auto stop = stop_.get_token();
        lock.unlock();
        run(job, number, stop);
    }
}

void JobRunner::run(const Job& job, std::uint64_t number, const std::stop_token& stop) {
    JobContext context(
        stop,
        {.progress = [&](double fraction) { report(number, [&](Update& u) { u.progress = fraction; }); },
         .warning = [&](const Message& text) { report(number, [&](Update& u) { u.warnings.push_back(text); }); }});
    JobState state = JobState::Finished;
    std::exception_ptr failure;
    try {
        job(context, [&](Delivery delivery) { report(number, [&](Update& u) { std::swap(u.delivery, delivery); }); });
        if (stop.stop_requested()) state = JobState::Stopped;
    } catch (const Cancelled&) {
        state = JobState::Stopped;
    } catch (const std::exception&) {
        state = JobState::Failed;
        failure = std::current_exception();
    }
    report(number, [&](Update& u) {
        u.state = state;
        u.failure = failure;
    });
}

void JobRunner::report(std::uint64_t number, const std::function<void(Update&)>& change) {
    {
        const std::scoped_lock lock(mutex_);
        if (number != newest_) return;
        change(update_);
        if (std::exchange(woken_, true)) return;
    }
    wake_();
}

} // namespace skybeam
