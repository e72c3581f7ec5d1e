#pragma once

#include "compute/core/error.h"

#include <optional>

// Numbers as text. Nothing here depends on the locale.
namespace skybeam {

/// The whole text as a finite number. Accepts surrounding blanks, a plus sign and Fortran's D exponent.
std::optional<double> toNumber(std::string_view text);
std::optional<std::int64_t> toInteger(std::string_view text);

/// As above, but a failure is an InputError that names the quantity.
double parseNumber(std::string_view text, const FilePosition& where, const Message& quantity);
std::int64_t parseInteger(std::string_view text, const FilePosition& where, const Message& quantity);

/// The shortest text that reads back as the same number.
std::string formatNumber(double number);
std::string formatNumber(double number, int significantDigits);
std::string formatFixed(double number, int decimals);
std::string formatScientific(double number, int decimals);

} // namespace skybeam
