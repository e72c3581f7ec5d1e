#pragma once

#include "compute/core/job.h"

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace skybeam {

enum class JobState { Idle, Running, Finished, Stopped, Failed };

/// Runs one job at a time on a worker thread. Starting a job stops the one before it, and whatever that one still
/// reports is dropped: a late result never replaces a newer one. No call but the destructor waits for a job.
class JobRunner {
public:
    /// A snapshot bound to the code that shows it. The owner's thread calls it.
    using Delivery = std::function<void()>;
    using Job = std::function<void(JobContext&, const Publish<Delivery>&)>;

    /// The newest run's state, and what it has reported since the last `take`.
    struct Update {
        JobState state = JobState::Idle;
        double progress = -1; ///< Negative until the job reports any.
        Delivery delivery;    ///< Only the newest is kept.
        std::vector<Message> warnings;
        std::exception_ptr failure;
    };

    /// `wake` is called from a worker when `take` has news; it must not block.
    explicit JobRunner(std::function<void()> wake);
    ~JobRunner();

    void start(Job job);
    /// The job may still publish, for example the best model so far.
    void stop();
    Update take();

private:
    void work();
    void run(const Job& job, std::uint64_t number, const std::stop_token& stop);
    void report(std::uint64_t number, const std::function<void(Update&)>& change);

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable waiting_;
    Job pending_;
    std::stop_source stop_;
    std::uint64_t newest_ = 0;
    Update update_;
    bool woken_ = false;
    bool closing_ = false;
    // Two, so that a new job need not wait for the old one to notice its stop.
    std::array<std::jthread, 2> workers_;
};

} // namespace skybeam
