#include "tests/benchmarks/bench.h"

#include "compute/core/error.h"
#include "compute/device/cpu.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <limits>

#include <malloc.h>

namespace skybeam::bench {

void report(const Result& result) {
    nlohmann::ordered_json row{{"name", result.name},
                               {"peer", result.peer},
                               {"ratio", result.peerSeconds / result.seconds},
                               {"seconds", result.seconds},
                               {"peer_seconds", result.peerSeconds},
                               {"instruction_set", instructionSet()},
                               {"note", result.note}};
    if (result.error) row["error"] = *result.error;
    std::cout << row << '\n' << std::flush;
}

double bestSeconds(int runs, const std::function<void()>& work) {
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

void forgetPeakMemory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

void reportPeakMemory(const std::string& name, double limitGb, std::optional<double> error, const std::string& note) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (word != "VmHWM:" && status) status >> word;
    double kibibytes = 0;
    require(static_cast<bool>(status >> kibibytes), "the system tells the peak of memory");
    report({name, "limit of memory; both figures are GB", kibibytes * 1024 / 1e9, limitGb, error, note});
}

int runBenchmarks(int argc, char** argv, const std::vector<Benchmark>& benchmarks) {
    const std::vector<std::string> wanted(argv + 1, argv + argc);
    int status = 0;
    for (const auto& benchmark : benchmarks) {
        try {
            if (std::ranges::count(wanted, "--list") > 0)
                std::cout << benchmark.name << '\n';
            else if (wanted.empty() || std::ranges::count(wanted, benchmark.name) > 0)
                benchmark.run();
        } catch (const std::exception& error) {
            std::cerr << benchmark.name << " failed: " << error.what() << '\n';
            status = 1;
        }
    }
    return status;
}

} // namespace skybeam::bench
