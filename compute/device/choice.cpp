#include "compute/device/choice.h"

#include "compute/core/error.h"
#include "compute/device/cpu.h"
#include "compute/device/cuda/runtime.h"
#include "compute/device/ranks.h"

#include <algorithm>

namespace skybeam {

DeviceChoice DeviceChooser::choose(DevicePreference preference, const std::vector<DeviceCheck>& engineChecks) {
    if (preference == DevicePreference::Cpu) return {};
    const CudaInventory inventory = findCudaDevices();
    const std::scoped_lock lock(mutex_);
    if (failure_.empty() && inventory.devices.empty()) return {.reason = inventory.whyNone};

    // The ranks on one machine take its GPUs in turn.
    const auto own = [&] { return inventory.devices[ranks().localRank() % inventory.devices.size()]; };
    std::vector<DeviceCheck> checks = launcherChecks();
    checks.insert(checks.end(), engineChecks.begin(), engineChecks.end());
    for (const auto& check : checks) {
        if (!failure_.empty() || std::ranges::count(passed_, check.name) > 0) continue;
        failure_ = runCheck(check, own()).failure;
        if (failure_.empty()) passed_.push_back(check.name);
    }
    if (failure_.empty()) return {.device = own()};
    return {.reason = {TEXT("the GPU is not used: %1"), failure_}, .fellBack = true};
}

void DeviceChooser::runWithFallBack(DevicePreference preference, const std::vector<DeviceCheck>& engineChecks,
                                    const std::function<void(const DeviceChoice&)>& job) {
    const DeviceChoice choice = choose(preference, engineChecks);
    try {
        job(choice);
        return;
    } catch (const DeviceError& error) {
        // One rank cannot start again while the others go on.
        if (!choice.device.isCuda() || ranks().count() > 1) throw;
        const std::scoped_lock lock(mutex_);
        failure_ = error.message();
    }
    job(choose(preference, engineChecks));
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
