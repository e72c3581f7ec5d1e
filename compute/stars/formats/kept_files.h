#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace skybeam::stars {

/// A folder of bytes that are slow to make, each under a key that stands for all that it depends on. It only saves
/// time, so nothing here fails: a file that is damaged or cannot be written is simply not found.
class KeptFiles {
public:
    /// Without a folder nothing is kept. Beyond `mostBytes`, the files that were used longest ago are deleted.
    explicit KeptFiles(std::filesystem::path folder = {}, std::uintmax_t mostBytes = 256 << 20)
        : folder_(std::move(folder)), mostBytes_(mostBytes) {}
    /// In the user's cache.
    static KeptFiles inUserCache();

    [[nodiscard]] std::optional<std::string> find(const std::string& key) const;
    void keep(const std::string& key, std::string bytes) const;

private:
    [[nodiscard]] std::filesystem::path pathOf(const std::string& key) const;
    void makeRoom(std::uintmax_t bytes) const;

    std::filesystem::path folder_;
    std::uintmax_t mostBytes_;
};

} // namespace skybeam::stars
