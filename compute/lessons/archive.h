#pragma once

#include "compute/core/job.h"

// A pack: a ZIP file with one lesson at its top, and that lesson's data.
namespace skybeam {

inline constexpr int mostPackedFiles = 10'000;
inline constexpr int mostPackedMegabytes = 2000;

struct PackedFile {
    std::string name;             ///< That of a folder ends in a slash.
    std::filesystem::path source; ///< Empty for a folder, or for `bytes`.
    std::string bytes;
};

/// Makes the file `path`, which must not exist. Messages call it `shownPath`.
void writeArchive(const std::filesystem::path& path, const std::vector<PackedFile>& files,
                  const std::filesystem::path& shownPath, const JobContext& job = {});

/// Makes `folder`, whole or not at all, and returns the lesson in it. The folder must be new or empty. Only plain files
/// and folders are made, and none outside it.
std::filesystem::path unpackArchive(const std::filesystem::path& pack, const std::filesystem::path& folder,
                                    const JobContext& job = {});

/// The lesson of a pack, below `cache`. A pack is unpacked there once.
std::filesystem::path cachedLesson(const std::filesystem::path& pack, const std::filesystem::path& cache,
                                   const JobContext& job = {});

/// A new hidden folder, which is deleted with what it holds.
class PassingFolder {
public:
    explicit PassingFolder(const std::filesystem::path& parent);
    PassingFolder(const PassingFolder&) = delete;
    PassingFolder& operator=(const PassingFolder&) = delete;
    ~PassingFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace skybeam
