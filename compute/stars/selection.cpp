#include "compute/stars/selection.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/stars/render/draws.h"
#include "compute/stars/render/imager.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <limits>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;
constexpr int frameSizePx = 1024;

/// Empty if the user has no cache folder.
fs::path crossoverFile(const Device& device) {
    const char* cache = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    if (!(cache && *cache) && !(home && *home)) return {};
    std::string name = device.name;
    std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
    return (cache && *cache ? fs::path(cache) : fs::path(home) / ".cache") / "skybeam" / ("stars-crossover-" + name);
}

std::optional<std::int64_t> storedCrossover(const Device& device) {
    std::string word;
    std::ifstream(crossoverFile(device)) >> word;
    return toInteger(word);
}

double bestSeconds(std::span<const Spot> spots, int stampPx, Simulator simulator, const Device& device,
                   const JobContext& job) {
    using Clock = std::chrono::steady_clock;
    constexpr int mostRuns = 10;
    constexpr double enoughS = 0.05;
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run == 0 || (run < mostRuns && run * best < enoughS); ++run) {
        const auto start = Clock::now();
        Imager imager(std::make_shared<Stamps>(Psf({.pixelModel = PixelModel::Sampled, .stampPx = stampPx})), device);
        imager.expose({frameSizePx, frameSizePx, spots}, simulator, job);
        best = std::min(best, std::chrono::duration<double>(Clock::now() - start).count());
    }
    return best;
}

Timing timeEach(std::int64_t stars, int stampPx, const Device& device, const JobContext& job) {
    const std::vector<Spot> spots = benchmarkSpots(stars, frameSizePx);
    const auto seconds = [&](Simulator simulator) { return bestSeconds(spots, stampPx, simulator, device, job); };
    return {stars, stampPx, seconds(Simulator::Sequential), seconds(Simulator::StarCentric),
            seconds(Simulator::Adaptive)};
}

} // namespace

Simulator Timing::fastest() const {
    if (sequentialS < std::min(starCentricS, adaptiveS)) return Simulator::Sequential;
    return adaptiveS < starCentricS ? Simulator::Adaptive : Simulator::StarCentric;
}

std::optional<Timing> turningPoint(const std::vector<Timing>& series) {
    const auto loses = [](const Timing& each) { return each.fastest() != Simulator::Adaptive; };
    const auto afterLastLoss = std::find_if(series.rbegin(), series.rend(), loses).base();
    return afterLastLoss == series.end() ? std::nullopt : std::optional(*afterLastLoss);
}

std::optional<std::int64_t> SimulatorTimings::crossover() const {
    std::vector<Timing> all = byStars;
    all.insert(all.end(), byStamp.begin(), byStamp.end());
    std::ranges::sort(all, {}, &Timing::stampPixels);
    const auto turn = turningPoint(all);
    return turn ? std::optional(turn->stampPixels()) : std::nullopt;
}

std::vector<Spot> benchmarkSpots(std::int64_t count, int sizePx) {
    std::vector<Spot> spots;
    spots.reserve(count);
    for (std::int32_t i = 0; i < count; ++i) {
        const auto draws = uniforms(1, Draw::Benchmark, 0, i);
        spots.push_back({draws[0] * sizePx - 0.5, draws[1] * sizePx - 0.5,
                         static_cast<float>(1e6 * std::pow(10, -0.4 * 15 * draws[2])), i});
    }
    return spots;
}

SimulatorTimings timeSimulators(const Device& device, JobContext& job, const Publish<SimulatorTimings>& publish) {
    constexpr int starSteps = 13;
    constexpr int stampSteps = 16;
    SimulatorTimings timings;
    for (int step = 0; step < starSteps + stampSteps; ++step) {
        if (step < starSteps) {
            timings.byStars.push_back(timeEach(32 << step, 10, device, job));
        } else {
            timings.byStamp.push_back(timeEach(1 << 13, 2 * (step - starSteps + 1), device, job));
        }
        job.setProgress(step + 1, starSteps + stampSteps);
        if (publish) publish(timings);
    }
    return timings;
}

void storeCrossover(const Device& device, std::optional<std::int64_t> stampPixels) {
    if (const fs::path file = crossoverFile(device); !file.empty())
        writeFile(file, (stampPixels ? std::to_string(*stampPixels) : "never") + '\n');
}

Simulator chooseSimulator(const Stamps& stamps, std::int64_t spots, const Device& device, const JobContext& job) {
    const Psf& psf = stamps.psf();
    if (psf.isSeparable()) {
        const auto crossover = storedCrossover(device);
        if (!crossover || spots * psf.sidePx() * psf.sidePx() < *crossover) return Simulator::StarCentric;
    }
    if (stamps.table(job).error <= tableTolerance) return Simulator::Adaptive;
    return psf.isSeparable() ? Simulator::StarCentric : Simulator::Sequential;
}

} // namespace skybeam::stars
