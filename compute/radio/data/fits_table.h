#pragma once

#include "compute/core/fits.h"

namespace skybeam::radio {

using Numbers = std::vector<std::vector<double>>;

/// Moves to each unit after the first, and calls `visit` with its EXTNAME. A file that is cut short is an InputError.
void forEachExtension(const FitsReader& file, const std::function<void(const std::string& name)>& visit);

/// A column of the current table, with all the numbers of each row. It has no rows if the table lacks it.
Numbers numberColumn(const FitsReader& file, const char* name);
/// A column of bits or logicals.
std::vector<std::vector<char>> switchColumn(const FitsReader& file, const char* name);
std::vector<std::string> textColumn(const FitsReader& file, const char* name);

/// A number of a column, or `otherwise` if the column or the row is too short.
double cellOf(const Numbers& column, std::size_t row, std::size_t index, double otherwise);
/// An identifier that a file stores as a floating-point number; 0 if it is nonsense.
int wholePart(double number);

/// Where the current unit's data start and end in the file.
std::pair<std::int64_t, std::int64_t> dataRange(const FitsReader& file);

} // namespace skybeam::radio
