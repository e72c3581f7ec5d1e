#include "app/cli/devices.h"
#include "app/cli/terminal.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace skybeam {
/// From the function `deviceChecks()` of each engine.
std::vector<std::vector<DeviceCheck>> checksOfEngines();
} // namespace skybeam

/// Succeeds only if there is a GPU and it passes every check.
int main(int argc, char** argv) {
    using namespace skybeam;
    const bool json = argc == 2 && std::string_view(argv[1]) == "--json";
    if (argc > 1 && !json) {
        std::cerr << "skybeam-device-check [--json]\n";
        return 2;
    }
    ProgressPrinter printer(std::cerr, false);
    const Report report = deviceReport(allChecks(checksOfEngines()), JobContext({}, printer.listeners()));
    printReport(std::cout, report, json);
    return report.value("passed", false) ? 0 : 1;
}
