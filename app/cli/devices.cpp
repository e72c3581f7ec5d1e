#include "app/cli/devices.h"

#include "compute/device/cpu.h"
#include "compute/device/cuda/runtime.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace skybeam {

std::vector<DeviceCheck> allChecks(const std::vector<std::vector<DeviceCheck>>& ofEngines) {
    std::vector<DeviceCheck> checks = launcherChecks();
    for (const auto& list : ofEngines)
        for (const auto& check : list)
            if (std::ranges::count(checks, check.name, &DeviceCheck::name) == 0) checks.push_back(check);
    return checks;
}

Report deviceReport(const std::vector<DeviceCheck>& checks, const JobContext& job) {
    Report report;
    report["devices"].push_back(
        {{"kind", "cpu"}, {"name", "CPU"}, {"threads", threadCount()}, {"instruction_set", instructionSet()}});
    const CudaInventory inventory = findCudaDevices();
    if (inventory.devices.empty()) {
        report["no_gpu"] = inventory.whyNone.english();
        if (!checks.empty()) job.warn({TEXT("no kernel was checked: %1"), inventory.whyNone});
    }
    for (const auto& device : inventory.devices) {
        Report entry{{"kind", "cuda"}, {"name", device.name}, {"ordinal", device.cudaOrdinal}};
        for (const auto& check : checks) {
            job.throwIfStopped();
            const CheckResult result = runCheck(check, device);
            Report row{{"name", check.name},
                       {"passed", result.failure.empty()},
                       {"error", result.error},
                       {"tolerance", check.tolerance},
                       {"cpu_seconds", result.cpuSeconds},
                       {"device_seconds", result.deviceSeconds}};
            if (!result.failure.empty()) row["failure"] = result.failure.english();
            entry["checks"].push_back(row);
            report["passed"] = report.value("passed", true) && result.failure.empty();
        }
        report["devices"].push_back(entry);
    }
    return report;
}

} // namespace skybeam
