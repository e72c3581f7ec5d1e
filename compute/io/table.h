#pragma once

#include "compute/core/lines.h"
#include "compute/io/rows.h"
#include "compute/io/table_head.h"

namespace skybeam::io {

/// The one reader of tables in text, which docs/tables.md describes. It holds one row at a time.
class Table {
public:
    /// Finds the columns and tells the job of them, or throws an InputError that names the headings. The specification
    /// must outlive the table.
    Table(LineReader lines, const TableSpec& spec, const ColumnChoice& choice, JobContext job);
    Table(const std::filesystem::path& path, const TableSpec& spec, const ColumnChoice& choice, const JobContext& job)
        : Table(LineReader(path, job), spec, choice, job) {}

    [[nodiscard]] const Columns& columns() const { return head_->columns; }
    [[nodiscard]] const Column& operator[](std::string_view key) const { return columns()[key]; }
    [[nodiscard]] bool hasHeadings() const { return !head_->headingText.empty(); }
    [[nodiscard]] FilePosition whereHeadings() const { return {path_, head_->line}; }
    /// Of the comments up to the present row.
    [[nodiscard]] const Annotations& annotations() const { return annotations_; }

    /// Throws an InputError for a problem that the caller has found with the columns, with the usual remedy.
    [[noreturn]] void refuse(const Message& problem, std::int64_t line = 0) const;
    [[nodiscard]] TableUse use() const;

    /// Moves to the next row. At the end it returns false, and warns of the rows that were dropped, or throws an
    /// InputError if they were more than a quarter.
    bool next();
    /// Counts the present row as one that lacks this column's value.
    void drop(const Column& column);

    /// These are of the present row, and views are valid until the next.
    [[nodiscard]] Cells cells() const { return splitter_.cells(); }
    [[nodiscard]] std::int64_t line() const { return line_; }
    [[nodiscard]] FilePosition where() const { return {path_, line_}; }
    /// Empty if the table or the row has no such column.
    [[nodiscard]] std::string_view text(const Column& column) const {
        return column && column.index < std::ssize(cells()) ? cells()[column.index] : std::string_view();
    }
    /// The time, with its day if that has a column of its own.
    [[nodiscard]] std::string timeText(const Column& time, const Column& date) const;
    /// In the declared unit. Anything else than a number is an InputError.
    [[nodiscard]] double number(const Column& column);
    /// The same, but nothing for a missing value.
    [[nodiscard]] std::optional<double> optionalNumber(const Column& column);

private:
    bool readHead();
    std::optional<std::string_view> nextLine();
    void splitRow(std::string_view line);
    [[nodiscard]] bool hasWidth() const;
    void checkWidth();
    void finish();
    double joinedAngle(const Column& column);

    LineReader lines_;
    std::filesystem::path path_;
    const TableSpec& spec_;
    JobContext job_;
    Annotations annotations_;
    std::vector<HeadLine> headLines_;
    std::optional<HeadLine> nextTable_;
    std::optional<TableHead> head_;
    std::vector<std::vector<std::string>> preview_;
    std::vector<const Column*> required_;
    std::size_t width_ = 0;

    RowSplitter splitter_;
    NumberReader numbers_;
    std::string joined_;
    std::size_t replayed_ = 0;
    std::int64_t line_ = 0;
    bool lineIsUnfinished_ = false;
    bool hasShortRows_ = false;
    std::int64_t rows_ = 0;
    std::int64_t dropped_ = 0;
    Message firstDropped_;
};

/// The columns that the headings at the start of a text give, to recognise a kind of table by. It refuses nothing.
std::optional<Columns> headedColumns(std::string_view start, const TableSpec& spec);

} // namespace skybeam::io
