#include "compute/io/headings.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>

namespace skybeam::io {
namespace {

using Words = std::span<const std::string>;

/// Words that change neither what a column holds nor its unit.
constexpr std::string_view harmlessWords =
    "in of pos position offset coord coordinate value obs mid utc utcg ut gmt iso icrs j2000 2000 ant antenna station "
    "ecef itrf enu local wgs84 geodetic density axis fwhm stamp elapsed";

/// Words that make a column something else than its name alone says, such as the quantity's error or its rate.
constexpr std::string_view otherQuantityWords =
    "e d err error errors sig sigma unc uncertainty std stdev stddev sdev rms var variance cov corr delta diff rate "
    "dot "
    "vel flag flags lim limit max snr sn log log10 ln zp zero zeropoint bkg background sky noise cumulated cumulative "
    "integrated abs absolute comp check ref model exp exposure step spread resolution bjd hjd helio bary per "
    "west south peak semi";

bool isHarmless(const std::string& word) {
    return isAmong(word, harmlessWords);
}

/// What may stand in brackets, or in a row of units, without being a unit: a frame, a time scale or a date's pattern.
bool saysNoUnit(std::string_view text) {
    const std::vector<std::string> words = wordsOf(text);
    const std::string plain = join(words, "");
    return std::ranges::all_of(words, isHarmless) || plain.starts_with("yyyy") ||
           isAmong(plain, "none na unitless dimensionless iso8601 isot");
}

std::size_t closingBracket(std::string_view text, std::size_t open) {
    const char close = text[open] == '(' ? ')' : text[open] == '[' ? ']' : '}';
    int depth = 0;
    for (std::size_t i = open; i < text.size(); ++i) {
        depth += (text[i] == text[open]) - (text[i] == close);
        if (depth == 0) return i;
    }
    return text.size();
}

struct DeclaredName {
    std::string_view name;
    std::string_view unit;
    bool standsAlone;

    explicit DeclaredName(std::string_view text) : standsAlone(text.starts_with('=')) {
        text.remove_prefix(standsAlone);
        name = text.substr(0, text.find(':'));
        unit = text.substr(std::min(name.size() + 1, text.size()));
        standsAlone = standsAlone || name.size() == 1;
    }
};

/// The words of a heading around a name.
struct Surroundings {
    std::vector<std::string> before, after;
};

/// Finds the name as whole words in a row. Its last part may also be a glued unit, as in "RAdeg", or be the heading's
/// last word, as in "q_body_x".
std::optional<Surroundings> locate(Words words, std::string_view name, Kind kind) {
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::string_view left = name;
        std::size_t end = first;
        for (; end < words.size() && left.starts_with(words[end]); ++end) left.remove_prefix(words[end].size());
        const bool isGlued = !left.empty() && end < words.size() && words[end].size() >= left.size() + 2 &&
                             words[end].starts_with(left) && kind != Kind::Spectrum &&
                             findUnit(words[end].substr(left.size()) + join(words.subspan(end + 1), ""), kind);
        const bool skipsToLast = !left.empty() && end > first && end < words.size() && words.back() == left;
        if (!left.empty() && !isGlued && !skipsToLast) continue;
        Surroundings found{{words.begin(), words.begin() + std::ptrdiff_t(first)}, {}};
        if (skipsToLast && !isGlued) {
            found.before.insert(found.before.end(), words.begin() + std::ptrdiff_t(end), words.end() - 1);
            return found;
        }
        found.after.assign(words.begin() + std::ptrdiff_t(end), words.end());
        if (isGlued) found.after.front().erase(0, left.size());
        return found;
    }
    return std::nullopt;
}

/// Takes the longest end of the words that is a unit.
const Unit* takeUnit(std::vector<std::string>& words, Kind kind) {
    for (std::size_t first = 0; first < words.size(); ++first) {
        // Anything that mentions an interval would pass for the unit of a spectrum.
        if (words[first] != "per" && words[first].size() > 1 && isAmong(words[first], otherQuantityWords)) continue;
        if (const Unit* unit = findUnit(join(Words(words).subspan(first), " "), kind)) {
            words.resize(first);
            return unit;
        }
    }
    return nullptr;
}

/// A unit in brackets or in the metadata comes before one in the name, but "days" adds nothing to "MJD".
void addStatedUnit(HeadingMatch& match, const HeadingWords& heading, Kind kind) {
    if (heading.unit.empty()) return;
    std::vector<std::string> words = wordsOf(heading.unit);
    std::erase_if(words, isHarmless); // As in "deg, J2000".
    const Unit* stated = findUnit(heading.unit, kind);
    if (!stated) stated = findUnit(join(words, " "), kind);
    if (stated && !(match.unit && kind == Kind::Time && stated->symbol == "d" && match.unit->size == stated->size))
        match.unit = stated;
    if (!stated && needsKnownUnit(kind)) match.unknown = heading.unit;
}

} // namespace

bool isAmong(std::string_view word, std::string_view list) {
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos; at = list.find(word, at + 1))
        if ((at == 0 || list[at - 1] == ' ') && (at + word.size() == list.size() || list[at + word.size()] == ' '))
            return true;
    return false;
}

HeadingWords::HeadingWords(const Heading& heading) {
    if (!saysNoUnit(heading.unit)) unit = heading.unit;
    std::string_view text = std::string_view(heading.name).substr(0, 200);
    std::string name;
    for (std::size_t open = 0; (open = text.find_first_of("([{")) != std::string_view::npos;) {
        const std::size_t close = closingBracket(text, open);
        const std::string_view inner = trim(text.substr(open + 1, close - open - 1));
        name.append(text.substr(0, open)).append(" ");
        if (inner.size() == 1 && toInteger(inner)) // An index, as in q[0].
            name.append(inner).append(" ");
        else if (unit.empty() && !saysNoUnit(inner))
            unit = inner;
        text.remove_prefix(std::min(close + 1, text.size()));
    }
    name += text;
    if (const std::size_t minus = name.rfind('-'); minus != std::string::npos)
        if (const double days = toNumber(name.substr(minus + 1)).value_or(0); days >= 2.4e6 && days < 2.5e6) {
            offsetJd = days;
            name.resize(minus);
        }
    words = wordsOf(name);
}

std::vector<std::string_view> plainNames(const ColumnSpec& column) {
    std::vector<std::string_view> names = splitWords(column.names);
    for (std::string_view& name : names) name = DeclaredName(name).name;
    return names;
}

std::optional<HeadingMatch> matchHeading(const HeadingWords& heading, const ColumnSpec& column, bool matchesPartly) {
    std::optional<HeadingMatch> best;
    int rank = 0;
    for (const std::string_view text : splitWords(column.names)) {
        const DeclaredName declared(text);
        HeadingMatch match{.rank = rank++};
        auto around = locate(heading.words, declared.name, column.kind);
        if (!around) continue;
        auto& [before, after] = *around;
        match.name = declared.name;
        match.unit = takeUnit(after, column.kind);
        const bool statesUnit = match.unit != nullptr || !heading.unit.empty();
        if (!match.unit) match.unit = findUnit(declared.unit, column.kind);
        addStatedUnit(match, heading, column.kind);
        std::erase_if(after, [](const std::string& word) { return isAmong(word, "in utc utcg ut"); });
        match.isExact = before.empty() && after.empty();
        if (match.isExact) return match;

        std::erase_if(before, isHarmless);
        std::erase_if(after, isHarmless);
        const auto isOther = [](const std::string& word) { return isAmong(word, otherQuantityWords); };
        if (!matchesPartly || std::ranges::any_of(before, isOther) || std::ranges::any_of(after, isOther) ||
            (declared.standsAlone && !(before.empty() && after.empty())))
            continue;
        if (!after.empty() && !statesUnit && needsKnownUnit(column.kind)) match.unknown = join(after, " ");
        if (!best || (!best->unknown.empty() && match.unknown.empty())) best = match;
    }
    // A heading like "keV" says what the column holds by its unit alone.
    if (!best && matchesPartly && column.isRequired && needsKnownUnit(column.kind)) {
        const std::string whole = heading.words.empty() ? heading.unit : join(heading.words, "");
        if (const Unit* unit = findUnit(whole, column.kind); unit && whole.size() > 1)
            return HeadingMatch{.rank = rank, .unit = unit};
    }
    return best;
}

bool hintsAt(const HeadingWords& heading, const ColumnSpec& column) {
    const auto isOther = [](const std::string& word) {
        return word != "per" && word != "delta" && isAmong(word, otherQuantityWords);
    };
    if (std::ranges::any_of(heading.words, isOther)) return false;
    return std::ranges::any_of(splitWords(column.hints), [&](std::string_view hint) {
        return std::ranges::any_of(heading.words, [&](const std::string& word) {
            return hint.ends_with('*') ? word.starts_with(hint.substr(0, hint.size() - 1)) : word == hint;
        });
    });
}

HeadingMatch unitOfHeading(const HeadingWords& heading, const ColumnSpec& column) {
    if (auto match = matchHeading(heading, column, true)) return *match;
    HeadingMatch match;
    // A lone letter is a name, and no unit.
    std::vector<std::string> words(heading.words.begin() + (heading.words.empty() ? 0 : 1), heading.words.end());
    match.unit = takeUnit(words, column.kind);
    if (!match.unit && !words.empty() && words.back().size() > 1 && isAnyUnit(words.back()) &&
        needsKnownUnit(column.kind) && heading.unit.empty())
        match.unknown = words.back();
    addStatedUnit(match, heading, column.kind);
    return match;
}

} // namespace skybeam::io
