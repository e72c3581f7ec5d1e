#pragma once

#include "compute/core/error.h"
#include "compute/core/resources.h"
#include "widgets/text.h"

#include <QProcess>

namespace skybeam::testing {

/// Runs a script with this build's programs on the path. It must succeed.
inline std::string outputOfShell(const QString& script) {
    QProcess shell;
    shell.start("sh", {"-c", "PATH=$0:$PATH; " + script, fromPath(programFolder())});
    shell.waitForFinished(-1);
    require(shell.exitCode() == 0, shell.readAllStandardError().toStdString());
    return shell.readAllStandardOutput().toStdString();
}

} // namespace skybeam::testing
