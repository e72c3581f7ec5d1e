#include "app/cli/command_line.h"

#include "app/cli/arguments.h"
#include "app/cli/devices.h"
#include "app/cli/mpi/cluster.h"
#include "app/cli/terminal.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <ostream>
#include <sstream>
#include <thread>

namespace skybeam {
namespace {

using Words = std::vector<std::string>;

std::vector<DeviceCheck> checksOf(const std::vector<jobs::Engine>& engines) {
    std::vector<std::vector<DeviceCheck>> lists(engines.size());
    std::ranges::transform(engines, lists.begin(), &jobs::Engine::deviceChecks);
    return allChecks(lists);
}

/// Returns the exit status.
int carryOut(Invocation invocation, const std::vector<jobs::Engine>& engines, const Console& console,
             const Cluster* cluster) {
    using enum Invocation::Action;
    if (invocation.action == PrintText) {
        console.out << invocation.text;
        return 0;
    }
    jobs::RunOptions& options = invocation.options;
    if (cluster && options.threads == 0)
        options.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) / cluster->localCount());
    Report report;
    {
        ProgressPrinter printer(console.err, console.errIsTerminal);
        const JobContext job(console.interrupt, printer.listeners());
        if (invocation.document) {
            report = jobs::runStudy(*invocation.document, invocation.study, options, job).numbers;
        } else if (invocation.action == RunTask) {
            if (!cluster || cluster->isFirst()) report = invocation.task(job);
        } else {
            const ThreadLimit limit(options.threads);
            report =
                deviceReport(invocation.action == CheckDevices ? checksOf(engines) : std::vector<DeviceCheck>(), job);
        }
        if (cluster) report["mpi"] = {{"ranks", cluster->count()}, {"bytes_exchanged", cluster->bytesExchanged()}};
        if (invocation.json) report["warnings"] = printer.warnings();
    }
    printReport(console.out, report, invocation.json);
    if (console.interrupt.stop_requested()) return 130;
    return report.value("passed", true) ? 0 : 1;
}

Verdict attempt(const Words& words, const std::vector<jobs::Engine>& engines, const Console& console,
                const Cluster* cluster) {
    try {
        return {carryOut(parseArguments(words, engines), engines, console, cluster)};
    } catch (const std::exception& error) {
        return {dynamic_cast<const InputError*>(&error)  ? 2
                : dynamic_cast<const Cancelled*>(&error) ? 130
                                                         : 1,
                describe(error).english()};
    }
}

int announce(const Verdict& verdict, const Words& words, const Console& console) {
    if (!verdict.message.empty()) {
        console.err << "skybeam: " << verdict.message << '\n';
        if (std::ranges::count(words, "--json") > 0) printReport(console.out, {{"error", verdict.message}}, true);
    }
    return console.out.flush() || verdict.status != 0 ? verdict.status : 1;
}

/// The first rank speaks for all, and only once they agree on the outcome.
int runOnCluster(const Words& words, const std::vector<jobs::Engine>& engines, const Console& console,
                 Cluster& cluster) {
    std::ostringstream out;
    std::ostream nowhere(nullptr);
    const RanksInForce inForce(cluster);
    const Console own{out, cluster.isFirst() ? console.err : nowhere, false, cluster.stopToken()};
    const Verdict verdict = cluster.agree(attempt(words, engines, own, &cluster));
    if (!cluster.isFirst()) return 0;
    if (verdict.message.empty()) console.out << out.str();
    return announce(verdict, words, console);
}

} // namespace

int runCommandLine(const Words& words, const std::vector<jobs::Engine>& engines, const Console& console) {
    std::unique_ptr<Cluster> cluster;
    try {
        cluster = joinCluster(console.interrupt);
    } catch (const Error& error) {
        return announce({dynamic_cast<const InputError*>(&error) ? 2 : 1, error.what()}, words, console);
    }
    if (cluster) return runOnCluster(words, engines, console, *cluster);
    return announce(attempt(words, engines, console, nullptr), words, console);
}

} // namespace skybeam
