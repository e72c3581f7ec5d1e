#include "app/cli/command_line.h"

#include "app/cli/arguments.h"
#include "app/cli/devices.h"
#include "app/cli/terminal.h"
#include "compute/device/cpu.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <ostream>

namespace skybeam {
namespace {

Report runCommand(const Invocation& invocation, const JobContext& job) {
    if (invocation.command->output == Output::None && invocation.settings.has("output.path"))
        throw InputError(TEXT("the job '%1' writes nothing; leave out the output"), invocation.command->name);
    Report report;
    DeviceChooser().runWithFallBack(invocation.device, invocation.group->deviceChecks, [&](const DeviceChoice& choice) {
        if (invocation.device == DevicePreference::Cuda && !choice.device.isCuda() && !choice.fellBack)
            throw InputError(FilePosition("--device"), TEXT("CUDA is not available: %1; or choose cpu or auto"),
                             choice.reason);
        if (choice.fellBack) job.warn(choice.reason);
        CommandContext context(invocation.settings, job, choice.device);
        context.protect(invocation.project);
        report = invocation.command->run(context);
        report["device"] = context.device().isCuda() ? "cuda" : "cpu";
    });
    return report;
}

std::vector<DeviceCheck> checksOf(const std::vector<CommandGroup>& groups) {
    std::vector<std::vector<DeviceCheck>> lists(groups.size());
    std::ranges::transform(groups, lists.begin(), &CommandGroup::deviceChecks);
    return allChecks(lists);
}

int carryOut(const Invocation& invocation, const std::vector<CommandGroup>& groups, const Console& console) {
    using enum Invocation::Action;
    if (invocation.action == PrintText) {
        console.out << invocation.text;
        return 0;
    }
    const ThreadLimit limit(invocation.threads);
    Report report;
    {
        ProgressPrinter printer(console.err, console.errIsTerminal);
        const JobContext job(console.interrupt, printer.listeners());
        if (invocation.action == RunCommand)
            report = runCommand(invocation, job);
        else
            report =
                deviceReport(invocation.action == CheckDevices ? checksOf(groups) : std::vector<DeviceCheck>(), job);
        if (invocation.json) report["warnings"] = printer.warnings();
    }
    printReport(console.out, report, invocation.json);
    if (console.interrupt.stop_requested()) return 130;
    return console.out.flush() && report.value("passed", true) ? 0 : 1;
}

} // namespace

int runCommandLine(const std::vector<std::string>& words, const std::vector<CommandGroup>& groups,
                   const Console& console) {
    try {
        return carryOut(parseArguments(words, groups), groups, console);
    } catch (const std::exception& error) {
        const std::string text = describe(error).english();
        console.err << "skybeam: " << text << '\n';
        if (std::ranges::count(words, "--json") > 0) printReport(console.out, {{"error", text}}, true);
        return dynamic_cast<const InputError*>(&error) ? 2 : dynamic_cast<const Cancelled*>(&error) ? 130 : 1;
    }
}

} // namespace skybeam
