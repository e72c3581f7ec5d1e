#pragma once

#include "compute/device/check.h"

#include <mutex>

namespace skybeam {

enum class DevicePreference { Auto, Cpu, Cuda };

struct DeviceChoice {
    Device device;
    Message reason;        ///< Why this is the CPU although a GPU was allowed.
    bool fellBack = false; ///< There is a GPU, and it has failed.
};

/// Picks the device for each job. A GPU must pass the launcher's checks and the engine's own before its first use;
/// once it has failed, here or in a job, it is not used again. Any thread may call this.
class DeviceChooser {
public:
    /// May take a moment, so call it on a worker.
    DeviceChoice choose(DevicePreference preference, const std::vector<DeviceCheck>& engineChecks);

    /// Calls `job` with the chosen device. After a DeviceError it calls it again with the CPU.
    void runWithFallBack(DevicePreference preference, const std::vector<DeviceCheck>& engineChecks,
                         const std::function<void(const DeviceChoice&)>& job);

private:
    std::mutex mutex_;
    std::vector<std::string> passed_;
    Message failure_;
};

/// For example "CPU, 8 threads, AVX2".
Message describe(const Device& device);

} // namespace skybeam
