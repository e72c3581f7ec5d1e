#include "compute/core/numbers.h"

#include "compute/core/text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace skybeam {
namespace {

/// Whether the whole text is a number. Returning an optional from here would cost as much as the reading does.
template <class Number>
bool readWhole(std::string_view text, Number& number) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
    const auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), number);
    return status == std::errc{} && end == text.data() + text.size();
}

template <class... Format>
std::string written(double number, Format... format) {
    std::array<char, 400> buffer{};
    const auto [end, status] = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format...);
    require(status == std::errc{}, "a number does not fit its buffer");
    return {buffer.data(), end};
}

} // namespace

std::optional<double> toNumber(std::string_view text) {
    text = trim(text);
    double number = 0;
    if (!readWhole(text, number)) {
        const auto exponent = text.find_first_of("dD");
        if (exponent == std::string_view::npos || !readWhole(std::string(text).replace(exponent, 1, 1, 'e'), number))
            return std::nullopt;
    }
    if (!std::isfinite(number)) return std::nullopt;
    return number;
}

std::optional<std::int64_t> toInteger(std::string_view text) {
    if (std::int64_t number = 0; readWhole(trim(text), number)) return number;
    return std::nullopt;
}

double parseNumber(std::string_view text, const FilePosition& where, const Message& quantity) {
    if (const auto number = toNumber(text)) return *number;
    throw InputError(where, TEXT("%1 '%2' is not a finite number; write it like 1.25 or 3e-4"), quantity,
                     excerpt(text));
}

std::int64_t parseInteger(std::string_view text, const FilePosition& where, const Message& quantity) {
    if (const auto number = toInteger(text)) return *number;
    throw InputError(where, TEXT("%1 '%2' is not a whole number; write it like 12"), quantity, excerpt(text));
}

std::string formatNumber(double number) {
    return written(number);
}

std::string formatNumber(double number, int significantDigits) {
    return written(number, std::chars_format::general, significantDigits);
}

std::string formatFixed(double number, int decimals) {
    return written(number, std::chars_format::fixed, decimals);
}

std::string formatScientific(double number, int decimals) {
    return written(number, std::chars_format::scientific, decimals);
}

} // namespace skybeam
