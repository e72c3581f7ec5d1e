#include "tests/benchmarks/bench.h"

#include "compute/device/cpu.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <limits>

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
