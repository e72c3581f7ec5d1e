#include "tests/support/program.h"

#include "compute/core/error.h"
#include "compute/core/resources.h"

#include <QProcess>

#include <csignal>

namespace skybeam::testing {

nlohmann::json ProgramResult::json() const {
    auto parsed = nlohmann::json::parse(out, nullptr, false);
    require(parsed.is_object(), "no JSON object; status " + std::to_string(status) + ": " + out + err);
    return parsed;
}

ProgramResult runSkybeam(const std::vector<std::string>& arguments, int interruptAfterMs) {
    return runProgram("skybeam", arguments, interruptAfterMs);
}

ProgramResult runProgram(const std::string& name, const std::vector<std::string>& arguments, int interruptAfterMs) {
    QStringList words;
    for (const auto& argument : arguments) words << QString::fromStdString(argument);
    QProcess process;
    process.start(QString::fromStdString(programFolder() / name), words);
    require(process.waitForStarted(), name + " is not built");
    if (interruptAfterMs > 0 && !process.waitForFinished(interruptAfterMs))
        kill(static_cast<pid_t>(process.processId()), SIGINT);
    process.waitForFinished(600'000);
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace skybeam::testing
