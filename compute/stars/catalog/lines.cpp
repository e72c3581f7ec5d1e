#include "compute/stars/catalog/lines.h"

#include "compute/core/text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace skybeam::stars {

LineReader::LineReader(std::filesystem::path path, const JobContext& job) : blocks_(std::move(path), job) {
    blocks_.appendTo(block_);
    estimatedLineCount_ = static_cast<double>(std::ranges::count(block_, '\n') + 1) / blocks_.shareRead();
}

std::optional<std::string_view> LineReader::next() {
    std::size_t end = block_.find('\n', position_);
    while (end == std::string::npos && !blocks_.isAtEnd()) {
        block_.erase(0, std::exchange(position_, 0));
        blocks_.appendTo(block_);
        end = block_.find('\n');
    }
    if (position_ >= block_.size()) return std::nullopt;
    end = std::min(end, block_.size());
    const std::string_view line = std::string_view(block_).substr(position_, end - position_);
    position_ = end + 1;
    ++lineNumber_;
    return line;
}

bool isComment(std::string_view line) {
    constexpr std::array errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"};
    line = trim(line);
    return line.starts_with('#') &&
           std::ranges::none_of(errors, [&](const char* mark) { return line.starts_with(mark); });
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

} // namespace skybeam::stars
