#pragma once

#include "app/cli/command.h"
#include "compute/device/choice.h"

namespace skybeam {

/// What the command line asks for.
struct Invocation {
    enum class Action { PrintText, RunCommand, ListDevices, CheckDevices };

    Action action = Action::PrintText;
    std::string text; ///< Help, or the version.
    const CommandGroup* group = nullptr;
    const Command* command = nullptr;
    Settings settings;
    std::filesystem::path project;
    bool json = false;
    int threads = 0;
    DevicePreference device = DevicePreference::Auto;
};

/// Takes the words after the program's name. Bad usage is an InputError.
Invocation parseArguments(std::vector<std::string> words, const std::vector<CommandGroup>& groups);

} // namespace skybeam
