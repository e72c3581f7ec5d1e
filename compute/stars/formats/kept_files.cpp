#include "compute/stars/formats/kept_files.h"

#include "compute/core/error.h"
#include "compute/core/output_batch.h"
#include "compute/core/stamps.h"

#include <algorithm>
#include <fstream>

// A file holds the bytes, then the key, and then the checksum of both.
namespace skybeam::stars {
namespace {

constexpr std::string_view keptExtension = ".kept";
constexpr std::size_t checksumDigits = 16;

} // namespace

KeptFiles KeptFiles::inUserCache() {
    for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "skybeam"}, {"HOME", ".cache/skybeam"}})
        if (const char* root = std::getenv(variable); root && root[0] == '/')
            return KeptFiles(std::filesystem::path(root) / below / "star-index");
    return KeptFiles();
}

std::filesystem::path KeptFiles::pathOf(const std::string& key) const {
    return folder_ / checksumOfBytes(key).append(keptExtension);
}

std::optional<std::string> KeptFiles::find(const std::string& key) const {
    if (folder_.empty()) return std::nullopt;
    const std::filesystem::path path = pathOf(key);
    std::error_code problem;
    const std::uintmax_t size = std::filesystem::file_size(path, problem);
    if (problem || size < checksumDigits || size > mostBytes_) return std::nullopt;
    std::string bytes(size, 0);
    std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    const std::string_view summed(bytes.data(), size - checksumDigits);
    if (!bytes.ends_with(checksumOfBytes(summed)) || !summed.ends_with(key)) return std::nullopt;
    std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), problem);
    bytes.resize(summed.size() - key.size());
    return bytes;
}

void KeptFiles::makeRoom(std::uintmax_t bytes) const {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
    std::error_code problem, ignored;
    for (std::filesystem::directory_iterator each(folder_, problem), end; !problem && each != end;
         each.increment(problem))
        if (each->path().extension() == keptExtension && each->is_regular_file(ignored))
            files.emplace_back(each->last_write_time(ignored), each->path());
    std::ranges::sort(files, std::greater{});
    for (const auto& [time, path] : files) {
        const std::uintmax_t size = std::filesystem::file_size(path, problem);
        bytes += problem ? 0 : size;
        if (bytes > mostBytes_) std::filesystem::remove(path, ignored);
    }
}

void KeptFiles::keep(const std::string& key, std::string bytes) const {
    if (folder_.empty() || bytes.size() + key.size() + checksumDigits > mostBytes_) return;
    bytes += key;
    bytes += checksumOfBytes(bytes);
    makeRoom(bytes.size());
    try {
        writeAtOnce(pathOf(key), bytes);
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the next run makes the bytes again.
    }
}

} // namespace skybeam::stars
