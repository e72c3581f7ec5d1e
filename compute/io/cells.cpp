#include "compute/io/cells.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <array>

namespace skybeam {

std::optional<double> toDecimal(std::string_view cell) {
    if (const auto number = toNumber(cell)) return number;
    const auto comma = cell.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    return toNumber(std::string(cell).replace(comma, 1, 1, '.'));
}

double parseDecimal(std::string_view cell, const FilePosition& where, const Message& quantity) {
    const auto number = toDecimal(cell);
    return number ? *number : parseNumber(cell, where, quantity);
}

bool isSpreadsheetError(std::string_view text) {
    constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"};
    return std::ranges::any_of(errors, [text](const char* mark) { return text.starts_with(mark); });
}

bool isComment(std::string_view line) {
    line = trim(line);
    return line.starts_with('#') && !isSpreadsheetError(line);
}

bool holdsNothing(std::string_view line) {
    return line.find_first_not_of(" \t;|,\"-=+:`") == std::string_view::npos;
}

bool CellSplitter::split(std::string_view line, char delimiter) {
    const auto isPadding = [&](char c) { return (c == ' ' || c == '\t') && (delimiter == ' ' || c != delimiter); };
    cells_.clear();
    unquoted_.clear();
    unquoted_.reserve(line.size()); // The views into it must not move.
    if (delimiter == ' ') line = trim(line);
    for (std::size_t i = 0; i <= line.size();) {
        if (constexpr std::size_t mostCells = 16'384; cells_.size() == mostCells) {
            cells_.push_back(line.substr(i));
            break;
        }
        while (i < line.size() && isPadding(line[i])) ++i;
        const bool isQuoted = i < line.size() && line[i] == '"';
        const std::size_t start = unquoted_.size();
        for (i += isQuoted; isQuoted; ++i) {
            if (i == line.size()) return false;
            if (line[i] == '"') {
                ++i;
                if (!line.substr(i).starts_with('"')) break; // Two quotes stand for one.
            }
            unquoted_ += line[i];
        }
        const std::size_t end =
            std::min(delimiter == ' ' ? line.find_first_of(" \t", i) : line.find(delimiter, i), line.size());
        const std::string_view rest = line.substr(i, end - i);
        cells_.push_back(trim(isQuoted ? std::string_view(unquoted_.append(rest)).substr(start) : rest));
        i = end + 1;
    }
    return true;
}

} // namespace skybeam
