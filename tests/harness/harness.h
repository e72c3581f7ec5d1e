#pragma once

#include <cstddef>
#include <mutex>
#include <set>
#include <string>
#include <vector>

// What tests, and the stand-ins themselves, can ask of the CUDA harness.
namespace skybeam::harness {

/// Change these only while no job runs.
struct Options {
    bool hasDevice = true;
    bool launchesFail = false;
    bool registrationFails = false; ///< As when the display is on another GPU.
    bool reverseOrder = false;      ///< Of blocks, warps and threads.
    std::string removedBarrier;     ///< The "file:line" of a __syncthreads that is to do nothing.
};
Options& options();

/// The "file:line" of each __syncthreads that has been reached.
std::set<std::string>& reachedBarriers();

/// Records a breach of CUDA's rules. The call that made it also returns an error.
void reportViolation(std::string what);
std::vector<std::string> takeViolations();

/// Device memory faults when touched, except while one of these lives. It also makes other threads' calls wait.
class DeviceAccess {
public:
    DeviceAccess();
    DeviceAccess(const DeviceAccess&) = delete;
    DeviceAccess& operator=(const DeviceAccess&) = delete;
    ~DeviceAccess();

private:
    std::unique_lock<std::recursive_mutex> lock_;
};

/// Whether these bytes lie within one allocation.
bool isDeviceMemory(const void* first, std::size_t bytes);
std::size_t allocationCount();

} // namespace skybeam::harness
