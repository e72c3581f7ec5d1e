#include "estimate.h"

#include "compute/core/error.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"
#include "tests/benchmarks/bench.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"

#include <algorithm>
#include <ctime>
#include <map>
#include <utility>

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

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double cpuSeconds(const std::function<void()>& work) {
    const double startS = cpuSeconds();
    work();
    return cpuSeconds() - startS;
}

double kernelSeconds(const harness::Launch& launch) {
    const double instructions = launch.doubles + launch.floats + instructionsPerAccess * launch.accesses;
    const double issueS =
        std::max({launch.doubles / doublesPerS, instructions / instructionsPerS, launch.atomics / atomicsPerS});
    return std::max(issueS * std::max(1.0, fillingThreads / static_cast<double>(launch.threads)),
                    launch.bytes / memoryBytesPerS);
}

/// Plays the steps in time. The card, the bus and the host each do one thing at a time, and work side by side only as
/// far as the streams' order and the host's waits allow. Each kernel of a graph is charged as a launch of its own.
class Timeline {
public:
    double nowS = 0; ///< For the host.
    double kernelsS = 0, fftsS = 0, fillsS = 0, busS = 0, hostS = 0;

    Timeline(const harness::Counts& counts, double hostFromS, double hostToS) : launch_(counts.launches.begin()) {
        for (const harness::Step& step : counts.steps) {
            compute(step.hostSeconds - std::exchange(hostFromS, step.hostSeconds));
            play(step);
        }
        compute(hostToS - hostFromS);
        nowS = std::max({nowS, cardFreeS_, busFreeS_});
    }

private:
    void compute(double coreS) {
        nowS += coreS / cores;
        hostS += coreS / cores;
    }

    void play(const harness::Step& step) {
        using Kind = harness::Step::Kind;
        double endS = nowS;
        for (const std::uint32_t number : step.after) endS = std::max(endS, endsS_[number]);
        const auto occupy = [&](double& freeS, double& busyS, double seconds) {
            busyS += seconds;
            endS = freeS = std::max(endS, freeS) + callS + seconds;
            nowS = step.holdsHost ? endS : nowS + callS;
        };
        if (step.kind == Kind::Launch) occupy(cardFreeS_, kernelsS, kernelSeconds(*launch_++));
        if (step.kind == Kind::Fft) occupy(cardFreeS_, fftsS, fftTrips * step.bytes / memoryBytesPerS);
        if (step.kind == Kind::Fill) occupy(cardFreeS_, fillsS, step.bytes / memoryBytesPerS);
        if (step.kind == Kind::Upload || step.kind == Kind::Download)
            occupy(busFreeS_, busS, step.bytes / busBytesPerS);
        if (step.kind == Kind::Wait) nowS = endS + waitS;
        if (step.kind != Kind::Wait) endsS_[step.number] = endS;
    }

    std::vector<harness::Launch>::const_iterator launch_;
    std::map<std::uint32_t, double> endsS_;
    double cardFreeS_ = 0, busFreeS_ = 0;
};

} // namespace

void reportEstimate(const std::string& name, const std::string& work, int blockStride, const Preparation& prepare) {
    const ThreadLimit limit(1);
    const double coreS = [onCpu = prepare({})] {
        const double firstS = cpuSeconds(onCpu);
        return firstS > 5 ? firstS : std::min(firstS, cpuSeconds(onCpu));
    }();

    harness::options() = {.blockStride = blockStride, .isPriced = true};
    const std::function<void()> onGpu = prepare(testing::harnessDevice());
    harness::counts() = {};
    const double startS = cpuSeconds();
    onGpu();
    const harness::Counts& counts = harness::counts();
    const Timeline timeline(counts, startS, cpuSeconds() - counts.harnessSeconds);
    require(!counts.launches.empty(), "the work has run on the harness");

    double doubles = 0;
    for (const harness::Launch& launch : counts.launches) doubles += launch.doubles;
    const auto share = [&](double seconds) { return formatFixed(100 * seconds / timeline.nowS, 0) + '%'; };
    report({name,
            "ESTIMATE for an RTX 4060, against an eighth of this core's time",
            timeline.nowS,
            coreS / cores,
            {},
            work + "; " + formatScientific(doubles, 1) + " FP64 instructions in " +
                std::to_string(counts.launches.size()) + " launches; busy: kernels " + share(timeline.kernelsS) +
                ", FFTs " + share(timeline.fftsS) + ", clearing " + share(timeline.fillsS) + ", bus " +
                share(timeline.busS) + ", host " + share(timeline.hostS)});
}

} // namespace skybeam::bench
