#pragma once

#include "compute/io/headings.h"
#include "compute/io/table_use.h"

// Which of a table's columns give what a caller has declared, whatever the table's container.
namespace skybeam::io {

inline constexpr std::size_t mostColumns = 2000;
void requireFewColumns(std::size_t count, const FilePosition& where);

/// A declared column as it was found. It is false if the table has none.
struct Column {
    const ColumnSpec* spec = nullptr;
    int index = -1;
    std::string heading;        ///< As written, or the column's number if there is none.
    std::string name;           ///< The declared name that the heading has, if any.
    const Unit* unit = nullptr; ///< Null if neither the file nor the person has stated one.
    double scale = 1;           ///< To the declared unit.
    double offsetJd = 0;
    bool isChosen = false;
    /// Of an angle like `ra_h ra_m ra_s`, the columns of its other parts, or -1.
    int minutes = -1, seconds = -1, sign = -1;

    explicit operator bool() const { return index >= 0; }
};

/// The headings of a table, matched to the best of a specification's forms. The specification must outlive it.
class Columns {
public:
    /// `usualOrder` is a choice that fills in what the person's leaves open. A choice that cannot be read is an
    /// InputError; anything that is wrong with the table is left to `problem`.
    Columns(std::vector<Heading> headings, const TableSpec& spec, const ColumnChoice& choice,
            std::string_view usualOrder = {});

    [[nodiscard]] const Column& operator[](std::string_view key) const;
    [[nodiscard]] const std::vector<Column>& all() const { return columns_; }
    [[nodiscard]] const std::vector<Heading>& headings() const { return headings_; }
    [[nodiscard]] std::size_t form() const { return form_; }

    /// Whether each required column has a heading or has been chosen, even if there is a problem with it.
    [[nodiscard]] bool areFound() const { return missing_ == 0; }
    /// How many columns were found by their headings' names.
    [[nodiscard]] int namedCount() const;
    /// Whether the person has chosen each required column.
    [[nodiscard]] bool areChosen() const;
    /// Empty if the table can be read.
    [[nodiscard]] const Message& problem() const { return problem_; }
    /// For a problem that the caller has found. The remedy is added to it.
    void refuse(const Message& problem);

    [[nodiscard]] TableUse use(const std::filesystem::path& file) const;
    /// Tells the job which columns are used, and throws an InputError if there is a problem.
    void accept(const FilePosition& where, const JobContext& job,
                std::vector<std::vector<std::string>> preview = {}) const;

private:
    const TableSpec* spec_;
    std::string setting_;
    std::vector<Heading> headings_;
    std::vector<Column> columns_;
    std::vector<std::string> leftOut_;
    std::size_t form_ = 0;
    int missing_ = 0;
    Message problem_;
};

/// Tells the job of a unit that a caller has worked out from the values. Several keys stand between blanks.
void noteUnit(const JobContext& job, TableUse use, std::string_view keys, const std::string& symbol);

/// One part of a choice of columns, with quotation marks if the heading needs them.
std::string choiceOf(std::string_view key, std::string_view column, std::string_view unit = {});

} // namespace skybeam::io
