#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <vector>

namespace skybeam::asteroid {

/// Keeps a running fit's best values in a file, which is named after the fit's start so that only the same fit finds
/// it.
class Checkpoint {
public:
    /// With an empty folder it does nothing.
    Checkpoint(const std::filesystem::path& folder, const std::vector<double>& start, double startObjective);

    /// What a fit that was killed has left, if anything usable.
    [[nodiscard]] std::optional<std::vector<double>> read() const;
    /// Writes at most every few seconds.
    void offer(const std::vector<double>& values);
    void remove() const;

private:
    std::filesystem::path file_;
    std::size_t count_;
    std::chrono::steady_clock::time_point due_;
};

} // namespace skybeam::asteroid
