#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skybeam {

std::string_view trim(std::string_view text);
std::string toLower(std::string_view text); ///< ASCII letters only.
bool equalsIgnoringCase(std::string_view a, std::string_view b);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between runs of white space.
std::vector<std::string_view> splitWords(std::string_view text);
std::string join(std::span<const std::string> pieces, std::string_view separator);

struct Line {
    std::string_view text;
    std::int64_t number = 0; ///< From 1.
};
/// The lines that hold more than white space, untrimmed.
std::vector<Line> nonBlankLines(std::string_view text);

/// The start of a user's text, short and free of control characters, to quote in a message.
std::string excerpt(std::string_view text);

/// The candidate that `word` is most likely a slip for, or "" if none is close.
std::string nearestMatch(std::string_view word, std::span<const std::string> candidates);

} // namespace skybeam
