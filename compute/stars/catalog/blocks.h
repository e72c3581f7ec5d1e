#pragma once

#include "compute/core/job.h"

#include <memory>

struct gzFile_s; // NOLINT(readability-identifier-naming): zlib's name.

namespace skybeam::stars {

/// A text file in pieces, decoded as by `readText`. Only one in UTF-16 is ever held whole.
class BlockReader {
public:
    BlockReader(std::filesystem::path path, const JobContext& job);

    /// Adds about a megabyte to the text, which may then end in the middle of a line. Returns false at the end.
    bool appendTo(std::string& text);
    [[nodiscard]] bool isAtEnd() const { return isAtEnd_; }
    /// Above 0 after the first block, and 1 after the last.
    [[nodiscard]] double shareRead() const;
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    [[nodiscard]] std::string readRaw();

    std::filesystem::path path_;
    const JobContext& job_;
    double fileBytes_;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
    std::string heldBack_; ///< What may be the start of a character or of a line break.
    bool isAtStart_ = true;
    bool isAtEnd_ = false;
};

} // namespace skybeam::stars
