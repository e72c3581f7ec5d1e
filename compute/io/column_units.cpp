#include "compute/io/column_units.h"

#include "compute/core/characters.h"
#include "compute/core/constants.h"
#include "compute/core/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace skybeam::io {
namespace {

struct BaseUnit {
    Kind kind;
    const char* symbol;
    double size;
    const char* spellings;
    std::string_view prefixes = {}; ///< The letters of those that it takes.
};

constexpr std::array baseUnits{
    BaseUnit{Kind::Time, "s", 1, "s sec secs second seconds", "mun"},
    BaseUnit{Kind::Time, "min", 60, "min mins minute minutes"},
    BaseUnit{Kind::Time, "h", 3600, "h hr hrs hour hours"},
    BaseUnit{Kind::Time, "d", 86400, "d day days"},
    BaseUnit{Kind::Time, "JD", 86400, "jd"},
    BaseUnit{Kind::Time, "MJD", 86400, "mjd"},
    BaseUnit{Kind::Angle, "deg", 1, "deg degs degree degrees d dms dm ddmmss angledegrees"},
    BaseUnit{Kind::Angle, "h", 15, "h hr hrs hour hours hourangle hms hm hhmmss"},
    BaseUnit{Kind::Angle, "rad", 1 / radPerDeg, "rad rads radian radians", "mun"},
    BaseUnit{Kind::Angle, "arcmin", 1.0 / 60, "arcmin arcmins arcminute arcminutes amin"},
    BaseUnit{Kind::Angle, "arcsec", 1.0 / 3600, "arcsec arcsecs arcsecond arcseconds asec as"},
    BaseUnit{Kind::Angle, "mas", 1e-3 / 3600, "mas marcsec milliarcsec milliarcsecond milliarcseconds"},
    BaseUnit{Kind::Angle, "µas", 1e-6 / 3600, "uas uarcsec microarcsec microarcsecond microarcseconds"},
    BaseUnit{Kind::Motion, "mas/yr", 1, "masyr masyr1 masy masyear masa masa1 masperyr masperyear"},
    BaseUnit{Kind::Motion, "arcsec/yr", 1000, "arcsecyr arcsecyr1 arcsecyear arcseca arcseca1 arcsecperyr"},
    BaseUnit{Kind::Motion, "deg/yr", 3.6e6, "degyr degyr1 degyear degperyr"},
    BaseUnit{Kind::Motion, "rad/yr", 206'264'806.24709636, "radyr radyr1 radyear radperyr"},
    BaseUnit{Kind::Length, "m", 1, "m meter meters metre metres", "kcmunp"},
    BaseUnit{Kind::Length, "µm", 1e-6, "micron microns"},
    BaseUnit{Kind::Length, "Å", 1e-10, "a aa ang angstrom angstroms angstroem"},
    BaseUnit{Kind::Length, "ft", 0.3048, "ft foot feet"},
    BaseUnit{Kind::Area, "km²", 1, "km2"},
    BaseUnit{Kind::Area, "m²", 1e-6, "m2"},
    BaseUnit{Kind::Pixels, "px", 1, "px pix pixel pixels row rows"},
    BaseUnit{Kind::Energy, "eV", 1, "ev electronvolt electronvolts", "k"},
    BaseUnit{Kind::Energy, "MeV", 1e6, "mev"},
    BaseUnit{Kind::Energy, "meV", 1e-3, "milliev"},
    BaseUnit{Kind::Frequency, "Hz", 1, "hz hertz", "k"},
    BaseUnit{Kind::Frequency, "MHz", 1e6, "mhz megahertz"},
    BaseUnit{Kind::Frequency, "GHz", 1e9, "ghz gigahertz"},
    BaseUnit{Kind::FluxDensity, "Jy", 1, "jy jansky janskys janskies", "kmun"},
    BaseUnit{Kind::FluxDensity, "MJy", 1e6, "megajy"},
    BaseUnit{Kind::Field, "T", 1, "t tesla teslas", "m"},
    BaseUnit{Kind::Field, "G", 1e-4, "g gs gauss", "k"},
    BaseUnit{Kind::LineDensity, "1/mm", 1, "1mm mm1 lmm linesmm groovesmm grmm permm linespermm groovespermm"},
    BaseUnit{Kind::LineDensity, "1/cm", 0.1, "1cm cm1 lcm linescm groovescm percm linespercm groovespercm"},
    BaseUnit{Kind::LineDensity, "1/m", 1e-3, "1m m1 lm linesm groovesm perm linesperm groovesperm"},
    BaseUnit{Kind::Magnitude, "mag", 1, "mag mags", "m"},
    BaseUnit{Kind::Spectrum, "1/eV", 1, ""},
    BaseUnit{Kind::Spectrum, "1/0.1%bw", 1, ""},
    BaseUnit{Kind::Spectrum, "1/nm", 1, ""},
    BaseUnit{Kind::Spectrum, "W/eV", 1, ""},
    BaseUnit{Kind::Spectrum, "W/0.1%bw", 1, ""},
    BaseUnit{Kind::Spectrum, "W/nm", 1, ""}};

struct Prefix {
    char letter;
    const char* symbol;
    const char* word;
    double size;
};

constexpr std::array unitPrefixes{Prefix{'k', "k", "kilo", 1e3},   Prefix{'c', "c", "centi", 1e-2},
                                  Prefix{'m', "m", "milli", 1e-3}, Prefix{'u', "µ", "micro", 1e-6},
                                  Prefix{'n', "n", "nano", 1e-9},  Prefix{'p', "p", "pico", 1e-12}};

struct UnitIndex {
    std::vector<Unit> units;
    std::multimap<std::string, std::size_t> bySpelling;
};

const UnitIndex& unitIndex() {
    static const UnitIndex index = [] {
        UnitIndex made;
        const auto add = [&](const BaseUnit& base, const Prefix& prefix) {
            for (const std::string_view spelling : splitWords(base.spellings))
                for (std::string start : {std::string(prefix.letter != 0, prefix.letter), std::string(prefix.word)})
                    made.bySpelling.emplace(start.append(spelling), made.units.size());
            made.units.push_back({std::string(prefix.symbol) + base.symbol, base.kind, prefix.size * base.size});
        };
        for (const BaseUnit& base : baseUnits) {
            add(base, {0, "", "", 1});
            for (const char letter : base.prefixes)
                add(base, *std::ranges::find(unitPrefixes, letter, &Prefix::letter));
        }
        return made;
    }();
    return index;
}

/// Only a spectrum's shape is used, so its unit counts only for the interval, and for whether it is one of power.
const Unit* spectrumUnit(const std::vector<std::string>& words) {
    const std::string plain = join(words, "");
    const auto has = [&](std::string_view names) {
        return std::ranges::find_first_of(words, splitWords(names)) != words.end();
    };
    const bool isRelative = plain.find("bw") != std::string::npos || plain.find("bandw") != std::string::npos;
    const char* const interval = isRelative                              ? "/0.1%bw"
                                 : plain.find("ev") != std::string::npos ? "/eV"
                                 : has("nm um angstrom ang micron") || (words.size() > 1 && words.back() == "a")
                                     ? "/nm"
                                     : nullptr;
    const bool isPower = has("w kw mw watt watts j erg ergs") && !plain.ends_with("bw");
    const bool isRelativePower = isRelative && std::ranges::count(splitWords("w watt watts"), words.front()) > 0;
    if (!interval && !isPower) return nullptr;
    const std::string symbol = (isPower || isRelativePower ? "W" : "1") + std::string(interval ? interval : "/eV");
    return &*std::ranges::find(unitIndex().units, symbol, &Unit::symbol);
}

bool isSmall(char c) {
    return c >= 'a' && c <= 'z';
}

bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

} // namespace

std::vector<std::string> wordsOf(std::string_view text) {
    // The last two are the only units whose letter case decides their size.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> signs{{{"\u00B5", "u"},
                                                                                   {"\u03BC", "u"},
                                                                                   {"\u039C", "u"},
                                                                                   {"\u00C5", " angstrom "},
                                                                                   {"\u00E5", " angstrom "},
                                                                                   {"\u212B", " angstrom "},
                                                                                   {"°", " deg "},
                                                                                   {"″", " arcsec "},
                                                                                   {"′", " arcmin "},
                                                                                   {"²", "2"},
                                                                                   {"¹", "1"},
                                                                                   {"λ", " lambda "},
                                                                                   {"MJy", " megajy "},
                                                                                   {"meV", " milliev "}}};
    text = trim(text).substr(0, 200);
    if (text == "\"" || text == "''") return {"arcsec"};
    if (text == "'") return {"arcmin"};
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool followsSmall = i > 0 && isSmall(text[i - 1]);
        const auto* sign =
            std::ranges::find_if(signs, [&](const auto& each) { return text.substr(i).starts_with(each.first); });
        if (sign != signs.end() && !(c == 'm' && followsSmall)) {
            plain += sign->second;
            i += sign->first.size() - 1;
            continue;
        }
        if (isCapital(c) && followsSmall) plain += ' ';
        plain += isSmall(c) || isCapital(c) || isDigit(c) ? c : ' ';
    }
    plain = toLower(plain);
    const auto words = splitWords(plain);
    return {words.begin(), words.end()};
}

const Unit* findUnit(std::string_view text, Kind kind) {
    const std::vector<std::string> words = wordsOf(text);
    if (words.empty()) return nullptr;
    if (kind == Kind::Spectrum) return spectrumUnit(words);
    const UnitIndex& index = unitIndex();
    for (auto [each, end] = index.bySpelling.equal_range(join(words, "")); each != end; ++each)
        if (index.units[each->second].kind == kind) return &index.units[each->second];
    return nullptr;
}

bool isAnyUnit(std::string_view text) {
    return unitIndex().bySpelling.contains(join(wordsOf(text), ""));
}

std::vector<std::string> symbolsOf(Kind kind) {
    std::vector<std::string> symbols;
    for (const Unit& unit : unitIndex().units)
        if (unit.kind == kind && std::ranges::count(symbols, unit.symbol) == 0) symbols.push_back(unit.symbol);
    return symbols;
}

} // namespace skybeam::io
