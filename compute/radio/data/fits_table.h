#pragma once

#include "compute/core/fits.h"

namespace skybeam::radio {

/// Moves to each unit after the first, and calls `visit` with its EXTNAME. A file that is cut short is an InputError.
void forEachExtension(const FitsReader& file, const std::function<void(const std::string& name)>& visit);

/// A column of the current table, with all the numbers of each row. It has no rows if the table lacks it.
std::vector<std::vector<double>> numberColumn(const FitsReader& file, const char* name);
std::vector<std::string> textColumn(const FitsReader& file, const char* name);

/// Where the current unit's data start and end in the file.
std::pair<std::int64_t, std::int64_t> dataRange(const FitsReader& file);

} // namespace skybeam::radio
