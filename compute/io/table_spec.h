#pragma once

#include "compute/core/error.h"
#include "compute/io/column_units.h"

#include <span>

// What a caller declares of the table that it wants to read.
namespace skybeam::io {

using Cells = std::span<const std::string_view>;

struct ColumnSpec {
    std::string key; ///< Its name when a person chooses columns.
    Text label;
    /// The headings in real use, between blanks and the preferred first, in small letters and digits only. "=name" may
    /// not be part of a longer heading, and "name:unit" implies a unit.
    std::string names;
    Kind kind = Kind::Number;
    std::string unit; ///< The caller gets numbers in it, and it is assumed where the file states none.
    bool isRequired = true;
    std::string ucd; ///< Finds the column where no name does.
    /// Words that may mean this optional column under a name that is not listed; "spi*" stands for any that starts so.
    /// If the column is not found, a table with such a word in an unread heading is refused.
    std::string hints;

    [[nodiscard]] ColumnSpec optional() const {
        ColumnSpec copy = *this;
        copy.isRequired = false;
        return copy;
    }
};

/// One set of columns that gives what the caller needs, such as east and north, or latitude and longitude.
using Form = std::vector<ColumnSpec>;

struct TableSpec {
    std::string role; ///< For reports.
    Text title;
    std::vector<Form> forms; ///< Of those that fit equally well, the first is taken.
    std::string example;     ///< A choice of columns, for messages.

    /// For a table without headings: a choice of columns, given its first row, or "" if there is no usual order.
    std::function<std::string(Cells)> usualOrder;
    /// A comment like "# coordsys=XYZ" with this key marks a format that fixes the order, whatever other comments say.
    std::string orderRemark;
    /// Whether a cell names a file. Such a name may hold blanks.
    std::function<bool(std::string_view)> namesFile;

    int leastNumbers = 2;         ///< In a row of data, which tells it from a title.
    bool matchesPartly = true;    ///< Whether a heading may hold further words, as `sap_flux` does.
    bool rowsMayEndEarly = false; ///< Between blanks, where nothing shows which cells a short row lacks.
    bool dropsRows = true;        ///< Those that lack a required value; otherwise the caller gets them.
    bool joinsAngles = false; ///< Whether the caller takes an angle's minutes and seconds from columns of their own.
};

/// A person's choice of columns, such as "time=2 [ms], flux=counts, error=none".
struct ColumnChoice {
    std::string text;
    std::string setting; ///< The "section.key" that it comes from.
};

} // namespace skybeam::io
