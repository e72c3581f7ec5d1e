#include "compute/core/text.h"

#include "compute/core/plain_text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace skybeam {
namespace {

constexpr auto isWhite = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };

char lowerLetter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (lowerLetter(letter) == lowerLetter(b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && isWhite(text.back())) text.remove_suffix(1);
    while (!text.empty() && isWhite(text.front())) text.remove_prefix(1);
    return text;
}

std::string toLower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowerLetter);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (const auto* first = std::ranges::find_if_not(text, isWhite); first != text.end();) {
        const auto* const end = std::find_if(first, text.end(), isWhite);
        if (words.empty()) words.reserve(8);
        words.emplace_back(first, end);
        first = std::find_if_not(end, text.end(), isWhite);
    }
    return words;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < pieces.size(); ++i) result.append(i > 0 ? separator : "").append(pieces[i]);
    return result;
}

std::vector<Line> nonBlankLines(std::string_view text) {
    std::vector<Line> lines;
    std::int64_t number = 0;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        ++number;
        if (!trim(line).empty()) lines.push_back({line, number});
    }
    return lines;
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 48);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length; // Keep UTF-8 whole.
    const std::string result = withoutControls(text.substr(0, length));
    return length < text.size() ? result + "..." : result;
}

std::string nearestMatch(std::string_view word, std::span<const std::string> candidates) {
    std::string best;
    std::size_t limit = 2 + word.size() / 3;
    for (const auto& candidate : candidates) {
        // A key without its unit is the commonest slip.
        const std::size_t distance = candidate.starts_with(std::string(word) + '_') ? 1 : editDistance(word, candidate);
        if (distance < limit) {
            limit = distance;
            best = candidate;
        }
    }
    return best;
}

} // namespace skybeam
