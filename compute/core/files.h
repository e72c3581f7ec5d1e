#pragma once

#include "compute/core/error.h"

namespace skybeam {

/// Throws an InputError unless the path is a readable, non-empty file. Returns its size in bytes.
std::uintmax_t requireInputFile(const std::filesystem::path& path);

/// A file's bytes, or its first `limit` bytes.
std::string readBytes(const std::filesystem::path& path, std::size_t limit = std::string::npos);

/// Text as people save it, as UTF-8 with "\n" line ends. Undoes gzip, a byte order mark, UTF-16, Latin-1, CRLF and CR,
/// and makes no-break spaces and typographic minus signs plain. Refuses binary and blank files.
std::string readText(const std::filesystem::path& path);
std::string decodeText(std::string bytes, const std::filesystem::path& origin);

/// Makes an output appear whole or not at all: write to `temporaryPath()`, then commit. Creates missing folders.
class PendingFile {
public:
    explicit PendingFile(std::filesystem::path finalPath);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// The name of a file that does not exist yet, beside the final one.
    [[nodiscard]] const std::filesystem::path& temporaryPath() const { return temporary_; }
    /// Adds to the temporary file.
    void append(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(const std::error_code& cause) const;

    std::filesystem::path final_;
    std::filesystem::path temporary_;
};

/// Writes a whole file through a PendingFile.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Throws an InputError that names `what` if this machine cannot hold that many bytes.
void requireMemory(double bytes, const Message& what);

} // namespace skybeam
