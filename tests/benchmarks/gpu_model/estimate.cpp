#include "estimate.h"

#include "compute/core/error.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"
#include "tests/benchmarks/bench.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"

#include <algorithm>
#include <ctime>

namespace skybeam::bench {
namespace {

constexpr int cores = 8;

// The card has 24 multiprocessors at 2.3 GHz, each with 128 lanes for floats and 2 for doubles. A slow unit for doubles
// is easily kept busy, whereas few kernels issue more than two instructions in five clocks.
constexpr double clocksPerS = 24 * 2.3e9;
constexpr double doublesPerS = 0.8 * 2 * clocksPerS;
constexpr double instructionsPerS = 0.4 * 128 * clocksPerS;
constexpr double atomicsPerS = 2 * clocksPerS;
constexpr double fillingThreads = 24 * 256;
constexpr double memoryBytesPerS = 200e9;
constexpr double busBytesPerS = 8e9;
constexpr double callS = 4e-6; ///< A launch or a copy.
constexpr double waitS = 10e-6;
/// Integer work is not counted, so each load or store stands for it too.
constexpr double instructionsPerAccess = 3;
/// An FFT reads and writes its lines once for each axis, and the harness counts each axis.
constexpr double fftTrips = 2;

double cpuSeconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double kernelSeconds(const harness::Launch& launch) {
    const double instructions = launch.doubles + launch.floats + instructionsPerAccess * launch.accesses;
    return std::max({launch.doubles / doublesPerS, instructions / instructionsPerS, launch.atomics / atomicsPerS}) *
           std::max(1.0, fillingThreads / static_cast<double>(launch.threads));
}

} // namespace

void reportEstimate(const std::string& name, const std::string& work, int blockStride, const Preparation& prepare) {
    const ThreadLimit limit(1);
    const double coreS = [onCpu = prepare({})] {
        const double firstS = cpuSeconds(onCpu);
        return firstS > 5 ? firstS : std::min(firstS, cpuSeconds(onCpu));
    }();

    harness::options() = {.blockStride = blockStride};
    const std::function<void()> onGpu = prepare(testing::harnessDevice());
    harness::counts() = {};
    const double wholeS = cpuSeconds(onGpu);
    const harness::Counts& counts = harness::counts();
    require(!counts.launches.empty(), "the work has run on the harness");

    double doubles = 0;
    double kernelsS = fftTrips * static_cast<double>(counts.bytesTransformed) / memoryBytesPerS;
    for (const harness::Launch& launch : counts.launches) {
        doubles += launch.doubles;
        kernelsS += kernelSeconds(launch);
    }
    const double busS = static_cast<double>(counts.bytesMoved) / busBytesPerS;
    const double callsS = callS * static_cast<double>(std::ssize(counts.launches) + counts.uploads + counts.downloads) +
                          waitS * static_cast<double>(counts.waits);
    const double hostS = (wholeS - counts.harnessSeconds) / cores;
    const double totalS = kernelsS + busS + callsS + hostS;
    const auto share = [&](double seconds) { return formatFixed(100 * seconds / totalS, 0) + '%'; };
    report({name,
            "ESTIMATE for an RTX 4060, against an eighth of this core's time",
            totalS,
            coreS / cores,
            {},
            work + "; " + formatScientific(doubles, 1) + " FP64 instructions in " +
                std::to_string(counts.launches.size()) + " launches; kernels " + share(kernelsS) + ", copies " +
                share(busS) + ", calls and waits " + share(callsS) + ", host " + share(hostS)});
}

} // namespace skybeam::bench
