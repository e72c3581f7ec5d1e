// libFuzzer's entry points. It leaves flags that start with two dashes to us:
//   (none)                      lists the targets
//   --target=NAME --scratch=DIR runs one; add --seconds=N to stop after so much CPU time
//   --export=DIR                with those, writes the target's seeds and DIR/dictionary instead
#include "tests/fuzz/target.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"

#include <sys/time.h>

#include <cmath>
#include <csignal>
#include <ctime>
#include <format>
#include <iostream>

namespace skybeam::fuzz {
namespace {

/// Of CPU time, so that a busy machine gives no false findings. The sanitizers slow a reader about five times.
constexpr int secondsForOneInput = 3;

struct Campaign {
    Target target;
    std::filesystem::path scratch;
    double seconds = 0;
    ThreadLimit threads{1};
};
Campaign* campaign = nullptr;

void exportInputs(const Target& target, const std::vector<std::string>& seeds, const std::filesystem::path& folder) {
    for (std::size_t i = 0; i < seeds.size(); ++i) writeFile(folder / "corpus" / std::format("seed{}", i), seeds[i]);
    std::string dictionary;
    std::vector<std::string> words{"1e308", "-1e308", "1e-308", "2147483647", "-2147483648", "9223372036854775807"};
    words.insert(words.end(), target.words.begin(), target.words.end());
    for (const std::string& word : words) {
        dictionary += '"';
        for (const unsigned char c : word) dictionary += std::format("\\x{:02X}", c);
        dictionary += "\"\n";
    }
    writeFile(folder / "dictionary", dictionary);
}

void start(std::span<char*> arguments) {
    const auto flag = [&](std::string_view name) {
        for (const std::string_view argument : arguments)
            if (argument.starts_with(name)) return argument.substr(name.size());
        return std::string_view();
    };
    for (const Target& target : targets())
        if (target.name == flag("--target="))
            campaign = new Campaign{target, flag("--scratch="), toNumber(flag("--seconds=")).value_or(INFINITY)};
    if (!campaign || campaign->scratch.empty()) {
        for (const Target& target : targets()) std::cout << target.name << '\n' << std::flush;
        std::_Exit(arguments.size() > 1 ? 2 : 0);
    }
    const std::vector<std::string> seeds = seedsOf(campaign->target, campaign->scratch);
    if (!flag("--export=").empty()) {
        exportInputs(campaign->target, seeds, flag("--export="));
        std::_Exit(0);
    }
    std::signal(SIGPROF, [](int) {
        std::fputs("ERROR: this input takes too long\n", stderr);
        std::abort();
    });
}

void readOnce(std::string_view bytes) {
    const itimerval limit{.it_value = {secondsForOneInput, 0}};
    const itimerval none{};
    setitimer(ITIMER_PROF, &limit, nullptr);
    try {
        campaign->target.read({bytes, campaign->scratch});
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): a refusal is a right answer.
    }
    setitimer(ITIMER_PROF, &none, nullptr);
    if (std::clock() > campaign->seconds * CLOCKS_PER_SEC) std::raise(SIGUSR1); // libFuzzer then ends in good order.
}

} // namespace
} // namespace skybeam::fuzz

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    skybeam::fuzz::start({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    skybeam::fuzz::readOnce({data, size});
    return 0;
}
