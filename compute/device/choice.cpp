#include "compute/device/choice.h"

#include "compute/core/error.h"
#include "compute/core/job.h"
#include "compute/device/cpu.h"
#include "compute/device/cuda/runtime.h"
#include "compute/device/ranks.h"
#include "compute/device/work.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <map>
#include <mutex>
#include <utility>

namespace skybeam {
namespace {

// Estimates, until cards have been timed: of loading the driver, creating a context and running the checks; and of the
// streams, launches and waits that even the smallest work takes.
constexpr double startSeconds = 0.5;
constexpr double overheadSeconds = 1e-3;

bool savesAThird(double gpuSeconds, double cpuSeconds) {
    return gpuSeconds <= cpuSeconds * 2 / 3;
}

} // namespace

/// What is known of one card.
struct KnownGpu {
    Device device;
    int jobs = 0;
    bool hasStarted = false;
    Message whyLost;
    std::map<std::string, Message> checked; ///< With an empty message if it passed.

    /// Empty if all that the work names have passed.
    Message check(const std::vector<DeviceCheck>& engineChecks, const Work& work) {
        std::vector<DeviceCheck> needed = launcherChecks();
        std::ranges::copy_if(engineChecks, std::back_inserter(needed), [&](const DeviceCheck& each) {
            return std::ranges::any_of(work.checks,
                                       [&](const std::string& name) { return each.name.starts_with(name); });
        });
        hasStarted = true;
        for (const DeviceCheck& each : needed) {
            if (!checked.contains(each.name)) {
                // On the caller's thread, a check's parallel loop could take up a task that asks for the GPU again.
                const CheckResult result = std::async(std::launch::async, [&] {
                                               const WorkingAlone alone;
                                               return runCheck(each, device);
                                           }).get();
                if (!result.finished) return result.failure;
                checked[each.name] = result.failure;
            }
            if (!checked[each.name].empty()) return checked[each.name];
        }
        return {};
    }
};

struct DeviceChooser::Gpus {
    std::mutex mutex; ///< Also guards the offers' use of them.
    std::vector<KnownGpu> all;

    /// Empty if there is one.
    Message whyNone() {
        if (!all.empty()) return {};
        const CudaInventory inventory = findCudaDevices();
        for (const Device& device : inventory.devices) all.push_back({device});
        return inventory.whyNone;
    }

    /// The least busy. Among equals, the ranks on one machine take them in turn.
    KnownGpu& next() {
        const auto load = [](const KnownGpu& gpu) { return std::pair(!gpu.whyLost.empty(), gpu.jobs); };
        const std::size_t own = ranks().localRank();
        KnownGpu* best = &all[own % all.size()];
        for (KnownGpu& gpu : all)
            if (load(gpu) < load(*best)) best = &gpu;
        return *best;
    }
};

/// One job's claim on a GPU.
class DeviceOffer {
public:
    DeviceOffer(std::shared_ptr<DeviceChooser::Gpus> gpus, DevicePreference preference,
                const std::vector<DeviceCheck>& engineChecks, JobContext context)
        : gpus_(std::move(gpus)),
          isAutomatic_(preference == DevicePreference::Auto),
          checks_(engineChecks),
          context_(std::move(context)) {}

    [[nodiscard]] bool mayTake(double coreSeconds) const {
        const double cpuSeconds = coreSeconds / threadCount();
        if (isAutomatic_ && !savesAThird(overheadSeconds, cpuSeconds)) return false;
        const std::scoped_lock lock(gpus_->mutex);
        return !isClosed_ && (!isAutomatic_ || !gpus_->all.empty() || savesAThird(startSeconds, cpuSeconds));
    }

    Device take(const Work& work) {
        const bool isWeighed = isAutomatic_ && !work.followsData;
        if (isWeighed && !mayTake(work.cost.coreSeconds)) return {};
        const std::scoped_lock lock(gpus_->mutex);
        if (isClosed_) return {};
        if (Message whyNone = gpus_->whyNone(); !whyNone.empty()) {
            isClosed_ = true;
            record({.reason = std::move(whyNone)});
            return {};
        }
        KnownGpu& gpu = gpu_ ? *gpu_ : gpus_->next();
        const double gpuSeconds = estimatedSeconds(work.cost, gpu.device.card) + (gpu.hasStarted ? 0 : startSeconds);
        if (isWeighed && !savesAThird(gpuSeconds, work.cost.coreSeconds / threadCount())) return {};

        if (!std::exchange(gpu_, &gpu)) ++gpu.jobs;
        if (const Message obstacle = obstacleTo(work); !obstacle.empty()) {
            fallBack(obstacle);
            return {};
        }
        record({.device = gpu.device});
        return gpu.device;
    }

    /// False if the job has had no GPU.
    bool giveUp(const Message& why) {
        const std::scoped_lock lock(gpus_->mutex);
        if (gpu_) fallBack(why);
        return gpu_ != nullptr;
    }

    /// A Device may outlive its job.
    void end() {
        const std::scoped_lock lock(gpus_->mutex);
        isClosed_ = true;
        if (gpu_) --std::exchange(gpu_, nullptr)->jobs;
    }

    [[nodiscard]] DeviceChoice choice() const {
        const std::scoped_lock lock(choiceMutex_);
        return choice_;
    }

    [[nodiscard]] bool insists() const { return !isAutomatic_ && !choice().fellBack; }

private:
    Message obstacleTo(const Work& work) {
        if (!gpu_->whyLost.empty()) return gpu_->whyLost;
        if (Message failure = gpu_->check(checks_, work); !failure.empty()) return failure;
        const double freeBytes = work.deviceBytes > 0 ? freeDeviceBytes(gpu_->device) : 0;
        if (work.deviceBytes <= freeBytes) return {};
        return {TEXT("this job needs %1 MB of its memory, and %2 MB are free"), std::llround(work.deviceBytes / 1e6),
                std::llround(freeBytes / 1e6)};
    }

    void fallBack(const Message& why) {
        if (gpu_->whyLost.empty() && !stillWorks(gpu_->device)) gpu_->whyLost = why;
        isClosed_ = true;
        const Message reason(TEXT("the GPU is not used: %1"), why);
        record({.reason = reason, .fellBack = true});
        context_.warn(reason);
    }

    void record(DeviceChoice choice) {
        const std::scoped_lock lock(choiceMutex_);
        choice_ = std::move(choice);
    }

    std::shared_ptr<DeviceChooser::Gpus> gpus_;
    bool isAutomatic_;
    const std::vector<DeviceCheck>& checks_;
    JobContext context_;
    KnownGpu* gpu_ = nullptr;
    bool isClosed_ = false;
    mutable std::mutex choiceMutex_; ///< Its own, so that a snapshot never waits for another job's checks.
    DeviceChoice choice_{.reason = TEXT("no GPU is expected to save a third of this job's time")};
};

DeviceChooser::DeviceChooser() : gpus_(std::make_shared<Gpus>()) {}

void DeviceChooser::runWithFallBack(DevicePreference preference, const std::vector<DeviceCheck>& engineChecks,
                                    const JobContext& context, const std::function<void(const DeviceChoice&)>& job) {
    if (preference == DevicePreference::Cpu) return job({});
    if (preference == DevicePreference::Cuda) {
        std::unique_lock lock(gpus_->mutex);
        const Message whyNone = gpus_->whyNone();
        lock.unlock();
        if (!whyNone.empty()) return job({.reason = whyNone});
    }
    const auto offer = std::make_shared<DeviceOffer>(gpus_, preference, engineChecks, context);
    const std::shared_ptr<void> ending(nullptr, [&](void*) { offer->end(); });
    try {
        return job({.device = {.offer = offer}});
    } catch (const DeviceError& error) {
        // One rank cannot start again while the others go on.
        if (ranks().count() > 1 || !offer->giveUp(error.message())) throw;
    }
    job(offer->choice());
}

int DeviceChooser::workingGpus() const {
    const std::scoped_lock lock(gpus_->mutex);
    return static_cast<int>(std::ranges::count_if(gpus_->all, [](const KnownGpu& gpu) { return gpu.whyLost.empty(); }));
}

DeviceChoice choiceSoFar(const DeviceChoice& offered) {
    return offered.device.offer ? offered.device.offer->choice() : offered;
}

Device deviceFor(const Device& offered, const Work& work) {
    Device device = offered.offer ? offered.offer->take(work) : offered;
    device.feedsViews = offered.feedsViews;
    return device;
}

bool mayTakeGpu(const Device& offered, double coreSeconds) {
    return offered.offer ? offered.offer->mayTake(coreSeconds) : offered.isCuda();
}

bool insistsOnGpu(const Device& offered) {
    return offered.offer ? offered.offer->insists() : offered.isCuda();
}

double estimatedSeconds(const Cost& cost, const Card& card) {
    constexpr double busBytesPerS = 8e9;
    constexpr double roundTripSeconds = 60e-6;
    // Scaled from the 200 GB/s of a laptop's RTX 4060.
    const double memoryBytesPerS = 8.3e9 * card.multiprocessors;
    // The cards for data centres up to the A100, and Turing, have 64 lanes in a multiprocessor. All others have 128.
    const bool isNarrow = card.generation == 60 || (card.generation >= 70 && card.generation <= 80);
    const double floatsPerS = (isNarrow ? 64.0 : 128.0) * card.multiprocessors * card.clockHz;
    // A slow unit for doubles is easily kept busy, whereas few kernels issue more than two instructions in five clocks.
    const double doubleSeconds = cost.doubles * card.floatsPerDouble / (0.8 * floatsPerS);
    const double issueSeconds = (cost.doubles + cost.others) / (0.4 * floatsPerS);
    return overheadSeconds + std::max(doubleSeconds, issueSeconds) + cost.memoryBytes / memoryBytesPerS +
           cost.busBytes / busBytesPerS + cost.roundTrips * roundTripSeconds + cost.hostSeconds / threadCount();
}

Message describe(const Device& device) {
    if (device.isCuda()) return {TEXT("CUDA, %1"), device.name};
    if (threadCount() == 1) return {TEXT("CPU, one thread, %1"), instructionSet()};
    return {TEXT("CPU, %1 threads, %2"), threadCount(), instructionSet()};
}

void throwCudaAbsent() {
    throw DeviceError("this build has no CUDA");
}

} // namespace skybeam
