#include "compute/stars/catalog/lines.h"

#include "compute/core/files.h"
#include "compute/core/text.h"

#include <algorithm>
#include <array>

namespace skybeam::stars {
namespace {

constexpr std::size_t blockBytes = std::size_t{4} << 20;

/// False for gzip and UTF-16, and for lines that end in a carriage return alone.
bool canBeCutAtLineFeeds(const std::string& start) {
    return !start.starts_with("\x1F\x8B") && start.find('\0') == std::string::npos &&
           start.find('\n') != std::string::npos;
}

} // namespace

LineReader::LineReader(std::filesystem::path path, const JobContext& job)
    : path_(std::move(path)), job_(job), fileBytes_(requireInputFile(path_)) {
    if (fileBytes_ > blockBytes && canBeCutAtLineFeeds(readBytes(path_, 1 << 16))) {
        file_.open(path_, std::ios::binary);
        bytesLeft_ = fileBytes_;
        readBlock();
    } else {
        block_ = readText(path_);
    }
    estimatedLineCount_ = static_cast<double>(std::ranges::count(block_, '\n') + 1) * static_cast<double>(fileBytes_) /
                          static_cast<double>(fileBytes_ - bytesLeft_);
}

void LineReader::readBlock() {
    job_.throwIfStopped();
    job_.setProgress(static_cast<double>(fileBytes_ - bytesLeft_), static_cast<double>(fileBytes_));
    block_.resize(std::min<std::uintmax_t>(blockBytes, bytesLeft_));
    if (!file_.read(block_.data(), std::ssize(block_)))
        throw InputError(path_, TEXT("reading failed part-way; check the disk, or copy the file again"));
    if (std::string restOfLine; std::getline(file_, restOfLine))
        block_.append(restOfLine).append(file_.eof() ? "" : "\n");
    bytesLeft_ -= std::min<std::uintmax_t>(block_.size(), bytesLeft_);
    if (!trim(block_).empty()) block_ = decodeText(std::move(block_), path_);
    position_ = 0;
}

std::optional<std::string_view> LineReader::next() {
    while (position_ >= block_.size()) {
        if (bytesLeft_ == 0) return std::nullopt;
        readBlock();
    }
    const std::size_t end = std::min(block_.find('\n', position_), block_.size());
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
