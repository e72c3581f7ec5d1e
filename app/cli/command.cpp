#include "app/cli/command.h"

#include "compute/core/output_guard.h"
#include "compute/core/project.h"

namespace skybeam {
namespace fs = std::filesystem;

CommandContext::CommandContext(Settings given, JobContext jobContext, Device device)
    : settings(std::move(given)), job(std::move(jobContext)), device_(std::move(device)) {
    OutputParams output;
    settings.apply(outputSchema().bind(output));
    output_ = output.path;
}

const Device& CommandContext::device() const {
    settings.requireAllApplied();
    return device_;
}

fs::path CommandContext::outputFile() const {
    if (fs::is_directory(output_)) throw InputError(output_, TEXT("this is a folder; name the file to write"));
    return unlessAnInput(output_);
}

fs::path CommandContext::outputIn(const fs::path& name) const {
    if (fs::exists(output_) && !fs::is_directory(output_))
        throw InputError(output_, TEXT("this is a file; name the folder to write into"));
    return unlessAnInput(output_ / name);
}

fs::path CommandContext::unlessAnInput(fs::path output) const {
    requireNotAnInput(output, inputs_);
    // The output's own path is the first that the settings handed out.
    requireNotAnInput(output, std::span(settings.paths()).subspan(hasOutput() ? 1 : 0));
    return output;
}

} // namespace skybeam
