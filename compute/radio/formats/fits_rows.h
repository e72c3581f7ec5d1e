#pragma once

#include "compute/io/columns.h"
#include "compute/radio/formats/fits_table.h"

namespace skybeam::radio {

/// Whether a FITS file has a table in the place of its image.
bool startsWithFitsTable(const std::filesystem::path& path);

/// The numbers in that table. It finds its columns and their units as an io::Table does, and is read like one. Rows
/// stand for lines.
class FitsRows {
public:
    /// The specification must outlive this.
    FitsRows(const std::filesystem::path& path, const io::TableSpec& spec, const io::ColumnChoice& choice,
             JobContext job);

    /// For the table's cards.
    [[nodiscard]] const FitsReader& file() const { return file_; }
    [[nodiscard]] const io::Columns& columns() const { return columns_; }
    [[nodiscard]] const io::Column& operator[](std::string_view key) const { return columns_[key]; }
    [[nodiscard]] TableUse use() const { return columns_.use(file_.path()); }
    [[noreturn]] void refuse(const Message& problem, std::int64_t row = 0) const;

    bool next() { return ++row_ <= rowCount_; }
    [[nodiscard]] std::int64_t line() const { return row_; }
    [[nodiscard]] FilePosition where() const { return {file_.path(), row_}; }
    [[nodiscard]] double number(const io::Column& column) const;
    /// Nothing for an undefined value.
    [[nodiscard]] std::optional<double> optionalNumber(const io::Column& column) const;

private:
    FitsReader file_;
    JobContext job_;
    io::Columns columns_;
    std::map<int, Numbers> numbers_; ///< By the index of each column that is used.
    std::int64_t rowCount_ = 0;
    std::int64_t row_ = 0;
};

} // namespace skybeam::radio
