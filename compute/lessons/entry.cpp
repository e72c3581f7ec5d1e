#include "compute/lessons/entry.h"

#include "compute/core/input_limits.h"
#include "compute/core/text.h"

#include <cmath>
#include <sstream>

namespace skybeam::lessons {
namespace {

constexpr std::size_t longestText = 10'000;

/// Joins the lines of each paragraph. translations/lesson_texts.py does the same.
std::string reflowed(std::string_view text) {
    std::string result;
    std::int64_t previous = 0;
    for (const Line& line : nonBlankLines(text)) {
        std::string_view gap = line.number > previous + 1 ? "\n\n" : " ";
        for (const std::string_view word : splitWords(line.text)) {
            result.append(result.empty() ? "" : gap).append(word);
            gap = " ";
        }
        previous = line.number;
    }
    return result;
}

Entry partOf(const Entry& whole, const toml::node& inner, std::string key) {
    return {&inner, std::move(key), {whole.where.file, inner.source().begin.line}};
}

} // namespace

std::string Entry::string() const {
    const auto* held = node->as_string();
    if (!held || trim(held->get()).empty())
        throw InputError(where, TEXT("'%1' must be a text in quotes, and not an empty one"), key);
    if (held->get().size() > longestText)
        throw InputError(where, TEXT("'%1' is longer than %2 bytes; shorten it"), key, longestText);
    return held->get();
}

std::string Entry::text() const {
    return reflowed(string());
}

LessonName Entry::name() const {
    return {toLower(trim(string())), where};
}

bool Entry::isOn() const {
    if (const auto* on = node->as_boolean()) return on->get();
    throw InputError(where, TEXT("'%1' must be true or false, without quotes"), key);
}

double Entry::number() const {
    const double held = node->value<double>().value_or(NAN);
    if (!std::isfinite(held)) throw InputError(where, TEXT("'%1' must be a number without quotes, like 1.25"), key);
    return held;
}

int Entry::wholeNumber(int least, int most) const {
    const auto held = node->value_exact<std::int64_t>();
    if (!held || *held < least || *held > most)
        throw InputError(where, TEXT("'%1' must be a whole number from %2 to %3"), key, least, most);
    return static_cast<int>(*held);
}

Expectation::Range Entry::range() const {
    const auto* ends = node->as_array();
    const auto end = [&](std::size_t i) {
        return ends && ends->size() == 2 ? (*ends)[i].value<double>().value_or(NAN) : NAN;
    };
    if (!(end(0) <= end(1)))
        throw InputError(where, TEXT("'%1' must be two numbers, the lower first; write it like [0.9, 1.1]"), key);
    return {end(0), end(1)};
}

std::vector<Entry> Entry::list(std::size_t fewest, std::size_t most) const {
    const auto* array = node->as_array();
    if (!array || array->size() < fewest || array->size() > most)
        throw InputError(where, TEXT("'%1' must be a list of %2 to %3 entries; write it in square brackets"), key,
                         fewest, most);
    std::vector<Entry> entries;
    for (const toml::node& each : *array) entries.push_back(partOf(*this, each, key));
    return entries;
}

std::map<std::string, Entry> Entry::members() const {
    const auto* table = node->as_table();
    if (!table) throw InputError(where, TEXT("'%1' must be a table; write it like { key = value }"), key);
    std::map<std::string, Entry> entries;
    for (const auto& [innerKey, inner] : *table) {
        const Entry member = partOf(*this, inner, excerpt(toLower(innerKey.str())));
        if (!entries.emplace(toLower(innerKey.str()), member).second)
            throw InputError(member.where, TEXT("'%1' is given twice; remove one"), member.key);
    }
    return entries;
}

std::int64_t Entry::format() const {
    const auto all = members();
    const auto entry = all.find("format");
    return entry == all.end() ? 0 : entry->second.node->value<std::int64_t>().value_or(0);
}

Table::Table(const Entry& entry, const std::vector<std::string>& keys)
    : where_(entry.where), members_(entry.members()) {
    for (const auto& [key, member] : members_)
        requireKnown({key, member.where}, keys, TEXT("there is no key '%1' here"));
}

const Entry* Table::find(const std::string& key) const {
    const auto found = members_.find(key);
    return found == members_.end() ? nullptr : &found->second;
}

const Entry& Table::at(const std::string& key) const {
    if (const Entry* entry = find(key)) return *entry;
    throw InputError(where_, TEXT("'%1' is missing from what starts here; add it"), key);
}

toml::table parseToml(std::string_view text, const std::filesystem::path& path, Text problem) {
    requireModestToml(text, path);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError({path, error.source().begin.line}, problem, error.description());
    }
}

std::string tomlOf(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    if (!text) {
        // TOML would take a long run of digits for an integer, which might not fit.
        const std::string number = toString(value);
        const bool looksWhole = number.find_first_not_of("-0123456789") == std::string::npos;
        return std::holds_alternative<double>(value) && looksWhole ? number + ".0" : number;
    }
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(*text), toml::format_flags::allow_unicode_strings);
    std::string quoted = stream.str();
    // Reading would make these plain or drop them.
    for (const auto& [character, escape] :
         {std::pair<std::string_view, const char*>("\u00A0", "\\u00A0"), {"\u2212", "\\u2212"}, {"\uFEFF", "\\uFEFF"}})
        for (auto at = quoted.find(character); at != std::string::npos; at = quoted.find(character, at))
            quoted.replace(at, character.size(), escape);
    return quoted;
}

std::string tomlOf(const Expectation::Range& range) {
    return '[' + tomlOf(Value(range.low)) + ", " + tomlOf(Value(range.high)) + ']';
}

std::string tomlOfList(const std::vector<std::string>& texts) {
    std::string list = "[";
    for (const std::string& text : texts) list += (list.size() > 1 ? ", " : "") + tomlOf(text);
    return list + ']';
}

} // namespace skybeam::lessons
