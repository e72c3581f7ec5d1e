#pragma once

#include "compute/jobs/study.h"

namespace skybeam {

/// What the command line asks for.
struct Invocation {
    enum class Action { PrintText, RunCommand, RunTask, ListDevices, CheckDevices };

    Action action = Action::PrintText;
    std::string text; ///< Help, the version or the description.
    std::optional<jobs::Document> document;
    std::function<Report(const JobContext&)> task; ///< A command that belongs to no workspace.
    jobs::Study study;
    jobs::RunOptions options;
    bool json = false;
};

/// Takes the words after the program's name. Bad usage is an InputError.
Invocation parseArguments(std::vector<std::string> words, const std::vector<jobs::Engine>& engines);

} // namespace skybeam
