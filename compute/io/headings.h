#pragma once

#include "compute/io/table_spec.h"

#include <optional>

// What one heading says of one declared column.
namespace skybeam::io {

struct Heading {
    std::string name;
    std::string unit; ///< From a row of units or the file's metadata.
    std::string ucd;
    std::string description;
};

/// A heading taken apart, once for all the names that it is compared with.
struct HeadingWords {
    std::vector<std::string> words;
    std::string unit;    ///< The heading's own, or else what stands in its brackets.
    double offsetJd = 0; ///< As in "JD-2450000".

    explicit HeadingWords(const Heading& heading);
};

struct HeadingMatch {
    bool isExact = false;
    int rank = 0;               ///< Of the name among the declared ones.
    std::string name;           ///< That name.
    const Unit* unit = nullptr; ///< Null if the heading states none.
    std::string unknown;        ///< What stands where a unit would, and is none of the right kind.
};

/// Nothing if the heading is not one of that column.
std::optional<HeadingMatch> matchHeading(const HeadingWords& heading, const ColumnSpec& column, bool matchesPartly);
/// For a column that was chosen whatever its name: only the unit is of interest.
HeadingMatch unitOfHeading(const HeadingWords& heading, const ColumnSpec& column);

/// Whether a heading that matches no name has one of the column's hints, and is not plainly another quantity.
bool hintsAt(const HeadingWords& heading, const ColumnSpec& column);

/// The declared names, without their marks.
std::vector<std::string_view> plainNames(const ColumnSpec& column);

/// Whether a list of words between blanks has this one.
bool isAmong(std::string_view word, std::string_view list);

} // namespace skybeam::io
