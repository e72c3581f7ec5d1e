#include "compute/stars/selection.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <fstream>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;
constexpr double never = INFINITY;

/// What a spot adds to the quantity in which a crossover is kept. For a circular Gaussian that is the frame's stamp
/// pixels. Tables of other shapes differ widely in size, so for them it is the evaluations saved for each entry made.
double workPerSpot(const Psf& psf) {
    const double stampPixels = psf.sidePx() * psf.sidePx();
    return psf.isSeparable() ? stampPixels : stampPixels * evaluationsPerPixel(psf) / plannedEntries(psf);
}

/// Empty if the user has no cache folder.
fs::path crossoverFile(const Device& device, bool isSeparable) {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    if (!(cache && *cache) && !(home && *home)) return {};
    std::string name = device.name + (isSeparable ? "" : "-other-shapes");
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
    return (cache && *cache ? fs::path(cache) : fs::path(home) / ".cache") / "skybeam" / ("stars-crossover-" + name);
}

std::optional<double> readCrossover(const fs::path& file) {
    std::string word;
    std::ifstream(file) >> word;
    const auto work = word == "never" ? never : toNumber(word);
    return work >= 0 ? work : std::nullopt;
}

void writeCrossover(const fs::path& file, double work) {
    writeFile(file, (work == never ? "never" : formatNumber(work)) + '\n');
}

/// Times both simulators with one star and with many, and finds where the two straight lines meet.
double measureCrossover(bool isSeparable, const Device& device, const JobContext& job) {
    constexpr int sizePx = 256;
    constexpr int runs = 5;
    constexpr double enoughS = 5e-4;
    const ThreadLimit one(1); // Waking another thread takes as long as the differences that are sought.
    const Psf psf(isSeparable ? PsfParams{} : PsfParams{.shape = PsfShape::Airy, .stampPx = 16});
    std::vector<Spot> spots = benchmarkSpots(32, sizePx);
    const auto seconds = [&](std::size_t count, Simulator simulator) {
        return pictureSeconds(std::span(spots).first(count), sizePx, psf, simulator, device, job);
    };
    const auto bestOfTwo = [&](std::size_t count) {
        return std::min(seconds(count, Simulator::StarCentric), seconds(count, Simulator::StarCentric));
    };
    const double overheadS = bestOfTwo(1);
    while (spots.size() < 1 << 17 && bestOfTwo(spots.size()) < 2 * overheadS + enoughS)
        spots = benchmarkSpots(4 * std::ssize(spots), sizePx);

    std::array<double, 4> best{never, never, never, never};
    for (int run = 0; run < 4 * runs; ++run)
        best[run % 4] = std::min(best[run % 4], seconds(run % 4 < 2 ? 1 : spots.size(),
                                                        run % 2 == 0 ? Simulator::StarCentric : Simulator::Adaptive));
    const double tableCostS = std::max(0.0, best[1] - best[0]);
    const double savingPerSpotS = (best[2] - best[3] + tableCostS) / static_cast<double>(spots.size() - 1);
    return savingPerSpotS > 0 ? (1 + tableCostS / savingPerSpotS) * workPerSpot(psf) : never;
}

/// Holds a folder against other threads and processes while it lives.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
        if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() {
        if (descriptor_ >= 0) close(descriptor_);
    }

private:
    int descriptor_;
};

double crossoverFor(bool isSeparable, const Device& device, const JobContext& job) {
    const double typical = isSeparable ? never : 20;
    const fs::path file = crossoverFile(device, isSeparable);
    if (const auto kept = readCrossover(file)) return *kept;
    std::error_code unwritable;
    fs::create_directories(file.parent_path(), unwritable);
    if (unwritable || access(file.parent_path().c_str(), W_OK) != 0) return typical;
    // Runs that start together must end up with the same number.
    const FolderLock lock(file.parent_path());
    if (const auto kept = readCrossover(file)) return *kept;
    const double measured = measureCrossover(isSeparable, device, job);
    try {
        writeCrossover(file, measured);
    } catch (const InputError&) {
        return typical;
    }
    return measured;
}

} // namespace

Crossover crossoverOf(const Psf& psf, const Device& device, const JobContext& job) {
    const double spots = std::ceil(crossoverFor(psf.isSeparable(), device, job) / workPerSpot(psf));
    return spots < 1e15 ? Crossover(static_cast<std::int64_t>(spots)) : std::nullopt;
}

SimulatorChoice chooseSimulator(const Stamps& stamps, std::int64_t spots, Crossover crossover, const JobContext& job) {
    SimulatorChoice choice{.crossoverSpots = crossover};
    if (!crossover || spots < *crossover) return choice;
    choice.tableError = stamps.tableError(job);
    if (choice.tableError <= tableTolerance) choice.simulator = Simulator::Adaptive;
    return choice;
}

void storeCrossover(const Device& device, std::optional<std::int64_t> stampPixels) {
    const fs::path file = crossoverFile(device, true);
    if (file.empty()) return;
    writeCrossover(file, stampPixels ? static_cast<double>(*stampPixels) : never);
    fs::remove(crossoverFile(device, false));
}

} // namespace skybeam::stars
