#pragma once

#include <skybeam/array.hpp>
#include <skybeam/control.hpp>

#include <filesystem>
#include <map>
#include <type_traits>

namespace skybeam::inline v1 {

struct JobResult {
    std::string report; ///< The JSON object that the command prints under --json.
    std::map<std::string, Array> arrays;
    std::vector<std::string> warnings;

    /// A number of the report, by a path like "sigma.x" or "sets.0.chi2".
    [[nodiscard]] double number(const std::string& path) const;
};

/// Any command of any workspace. Parameters have the names that projects and --set use, like "imaging.size_px".
/// Files are written only if "output.path" is set.
class Job {
public:
    /// For example "radio" and "image". An empty name is the workspace's first command.
    explicit Job(const std::string& workspace, const std::string& name = {});
    static Job fromProject(const std::filesystem::path& project);
    static Job fromExample(const std::string& name);

    /// Names and values are checked when the job runs.
    Job& set(const std::string& parameter, const std::string& value);
    template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
    Job& set(const std::string& parameter, Number value) {
        if constexpr (std::is_same_v<Number, bool>)
            return set(parameter, value ? "true" : "false");
        else if constexpr (std::is_integral_v<Number>)
            return set(parameter, std::to_string(value));
        else
            return setReal(parameter, value);
    }

    /// Runs once for each value, as --sweep does. The report then has "points", and there are no arrays.
    Job& sweep(const std::string& parameter, const std::vector<std::string>& values);
    /// 0 means all. The limit holds for the whole process while the job runs.
    Job& useThreads(int count);
    /// "auto", "cpu" or "cuda".
    Job& useDevice(const std::string& name);

    /// Several jobs may run at once.
    [[nodiscard]] JobResult run(const Control& control = Control()) const;

private:
    struct State;
    Job() = default;
    Job& setReal(const std::string& parameter, double value);
    State& edit();

    std::shared_ptr<const State> state_;
};

/// Every workspace and command, with its parameters' names, types, defaults and help, as JSON.
std::string describeJobs();

} // namespace skybeam::inline v1
