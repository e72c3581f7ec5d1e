#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <typeindex>
#include <vector>

struct CUstream_st; // NOLINT(readability-identifier-naming): CUDA names it so.

// What tests, and the stand-ins themselves, can ask of the CUDA harness.
namespace skybeam::harness {

/// Change these only while no job runs.
struct Options {
    bool hasDevice = true;
    bool hasFft = true;
    bool hasPools = true;
    int multiprocessors = 24; ///< With the next, and a clock of 2.3 GHz, this is a laptop's RTX 4060.
    int floatsPerDouble = 64;
    std::size_t memoryBytes = std::size_t{8} << 30;
    int launchMilliseconds = 0; ///< Each launch lasts at least so long.

    /// From a kernel's fourth launch on, or from its first atomic operation, only one block in so many (a power of two)
    /// runs, and stands for the others in the counts. FFTs are then skipped. That makes results wrong, and jobs of real
    /// size affordable. Kernels without floating-point work, such as a sort's, still run whole.
    int blockStride = 1;
    /// Counts each launch's traffic in the card's memory, and lists the steps. Device memory then stays open to the
    /// host.
    bool isPriced = false;

    bool launchesFail = false;      ///< With an error that loses the GPU.
    bool isLost = false;            ///< Such an error has happened.
    bool driverIsOld = false;       ///< It cannot compile the build's PTX.
    bool registrationFails = false; ///< As when the display is on another GPU.

    bool reverseOrder = false; ///< Of blocks, warps and threads.
    bool findsRaces = false;   ///< It takes ten times the device memory, and some time.

    std::string removedBarrier;    ///< The "file:line" of a __syncthreads that is to do nothing.
    std::string plainAtomic;       ///< The "file:line" of an atomic operation that is to count as a plain update.
    std::int64_t skippedWait = -1; ///< The wait of a stream for another that is to do nothing, counted as in Counts.
};
Options& options();

/// What the threads of one launch have done together. All but the grid is 0 in a build with AddressSanitizer.
struct Launch {
    std::int64_t blocks = 0;
    std::int64_t threads = 0;
    double doubles = 0; ///< Instructions in double precision, where a product and a sum fuse as long as both last.
    double floats = 0;  ///< The same in single precision.
    double accesses = 0;
    double atomics = 0;
    double bytes = 0; ///< Between the card's memory and its cache, if the work is priced.
};

/// An operation of a stream, or a wait of the host.
struct Step {
    enum class Kind { Other, Launch, Fft, Fill, Upload, Download, Wait };
    Kind kind = Kind::Other;
    std::uint32_t number = 0;         ///< Of an operation.
    std::vector<std::uint32_t> after; ///< The operations that must have ended before it.
    double hostSeconds = 0;           ///< The process's CPU time outside the harness when it was asked for.
    double bytes = 0;                 ///< That a fill reads and writes, or that an FFT or a transfer is given.
    bool holdsHost = false;           ///< A transfer of pageable memory does.
};

/// What the program has asked of CUDA. A test may reset it.
struct Counts {
    std::int64_t inventories = 0; ///< Questions for the list of GPUs, which load the driver.
    std::int64_t starts = 0;      ///< Selections of a GPU, the first of which creates its context.
    std::int64_t waits = 0;       ///< Of the host for a stream or an event.
    std::int64_t deviceWaits = 0; ///< Of the host for the whole GPU.
    std::int64_t streamWaits = 0; ///< Of a stream for another.
    std::int64_t allocations = 0;
    std::int64_t uploads = 0;
    std::int64_t downloads = 0;
    std::int64_t bytesMoved = 0; ///< By those two.
    std::int64_t bytesDownloaded = 0;
    std::int64_t graphs = 0; ///< That have been launched. Their kernels are among the launches.
    std::int64_t graphsBuilt = 0;
    std::vector<Launch> launches;
    std::vector<Step> steps;
    std::map<std::type_index, int> launchesOf; ///< By the types of the kernel's parameters.
    double harnessSeconds = 0;                 ///< The CPU time that has gone into playing the GPU.
};
Counts& counts();

/// The "file:line" of each __syncthreads that has been reached.
std::set<std::string>& reachedBarriers();

/// The same for atomic operations while races are sought, and for those of them that have met another thread's work.
std::set<std::string>& reachedAtomics();
std::set<std::string>& contendedAtomics();

/// False in a build with AddressSanitizer, where kernels' plain loads and stores are not seen.
bool seesKernelsAccesses();

/// Records a breach of CUDA's rules. Unless it is a race, the call that made it also returns an error.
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

enum class Access { Read, Write, Atomic };

/// Starts a stream's next operation, to which later accesses belong. Both need a DeviceAccess.
void beginOperation(CUstream_st* stream, Step step = {});
void noteAccess(const void* first, std::size_t bytes, Access access);

} // namespace skybeam::harness
