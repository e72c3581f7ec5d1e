#pragma once

#include <string>
#include <string_view>
#include <vector>

// Units as headings spell them: in any letter case, in words, and with any punctuation.
namespace skybeam::io {

/// What a column measures. A `Spectrum` is photons or power in some interval of energy or wavelength.
enum class Kind {
    Text,
    Number,
    Magnitude,
    Spectrum,
    Time,
    Angle,
    Motion,
    Length,
    Area,
    Pixels,
    Energy,
    Frequency,
    FluxDensity,
    Field,
    LineDensity
};

struct Unit {
    std::string symbol;
    Kind kind = Kind::Number;
    double size = 1; ///< Against the other units of its kind. Those of a spectrum are not multiples of each other.
};

/// Null if the text is no unit of that kind. The result lives as long as the program.
const Unit* findUnit(std::string_view text, Kind kind);
bool isAnyUnit(std::string_view text);
std::vector<std::string> symbolsOf(Kind kind);

/// Whether an unknown unit would put the numbers on an unknown scale.
constexpr bool needsKnownUnit(Kind kind) {
    return kind >= Kind::Time;
}

/// The words of a heading, in small letters. Punctuation and a capital after a small letter both start a new word, and
/// signs like µ and ° are spelled out.
std::vector<std::string> wordsOf(std::string_view text);

} // namespace skybeam::io
