#pragma once

#include "compute/stars/catalog/blocks.h"

#include <optional>

namespace skybeam::stars {

/// The lines of a text file, which is read in blocks.
class LineReader {
public:
    LineReader(std::filesystem::path path, const JobContext& job);

    /// The file's start, or all of it. Valid until the first `next`.
    [[nodiscard]] std::string_view head() const { return block_; }
    [[nodiscard]] bool headIsWhole() const { return blocks_.isAtEnd(); }
    [[nodiscard]] double estimatedLineCount() const { return estimatedLineCount_; }

    /// The next line, which is valid until the next call.
    std::optional<std::string_view> next();
    [[nodiscard]] FilePosition where() const { return {blocks_.path(), lineNumber_}; }
    [[nodiscard]] std::int64_t lineNumber() const { return lineNumber_; }
    /// Whether the last line stopped at the end of the file, with no line break.
    [[nodiscard]] bool lineIsUnfinished() const { return position_ > block_.size(); }

private:
    BlockReader blocks_;
    std::string block_;
    std::size_t position_ = 0;
    std::int64_t lineNumber_ = 0;
    double estimatedLineCount_ = 0;
};

/// A line that starts with '#', unless that is a spreadsheet's mark of an error in the first cell.
bool isComment(std::string_view line);
/// A blank line, a row of empty cells, or a rule.
bool holdsNothing(std::string_view line);

/// The cells of a line of delimited text, trimmed and without their quotes.
class CellSplitter {
public:
    /// A blank as the delimiter stands for any run of white space. Returns false if a quote is left open.
    bool split(std::string_view line, char delimiter);
    /// Valid as long as the line, and until the next `split`.
    [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }

private:
    std::vector<std::string_view> cells_;
    std::string unquoted_;
};

} // namespace skybeam::stars
