#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace skybeam::testing {

struct ProgramResult {
    int status = -1; ///< -1 for a crash.
    std::string out;
    std::string err;

    /// Standard output, which must be one JSON object.
    [[nodiscard]] nlohmann::json json() const;
};

/// Runs the `skybeam` of this build. If `interruptAfterMs` is positive, it gets Ctrl-C then.
ProgramResult runSkybeam(const std::vector<std::string>& arguments, int interruptAfterMs = 0);

/// The same for any program of this build.
ProgramResult runProgram(const std::string& name, const std::vector<std::string>& arguments, int interruptAfterMs = 0);

} // namespace skybeam::testing
