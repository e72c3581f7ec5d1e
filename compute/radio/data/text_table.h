#pragma once

#include "compute/core/error.h"

#include <fstream>
#include <optional>

namespace skybeam::radio {

/// Reads a table of text one row at a time. Cells are separated by semicolons, tabs, commas or spaces, and may be
/// quoted. A decimal comma is accepted where commas do not separate. A # starts a comment.
class TextTable {
public:
    explicit TextTable(std::filesystem::path path);

    /// Moves to the next row that has any cell. False at the end.
    bool next();
    [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
    [[nodiscard]] FilePosition where() const { return {path_, line_}; }
    /// The comments so far, without their #.
    [[nodiscard]] const std::vector<std::string>& comments() const { return comments_; }

    [[nodiscard]] std::optional<double> tryNumber(std::size_t column) const;
    /// Throws an InputError that names the quantity.
    [[nodiscard]] double number(std::size_t column, const Message& quantity) const;
    [[nodiscard]] int numberCount() const;
    /// The first cell of this row that starts with one of these words, whatever its case.
    [[nodiscard]] std::optional<std::size_t> findHeading(std::initializer_list<std::string_view> words) const;
    /// Throws an InputError if this heading names another unit.
    void requireUnit(std::optional<std::size_t> column, std::string_view unit) const;

private:
    bool readBlock();
    void splitCells(std::string_view line);

    std::filesystem::path path_;
    std::ifstream blocks_; ///< Open for a large file of plain text, which is never in memory as a whole.
    std::string text_;
    std::size_t position_ = 0;
    std::int64_t line_ = 0;
    bool commasSeparate_ = false;
    std::vector<std::string> cells_;
    std::vector<std::string> comments_;
};

} // namespace skybeam::radio
