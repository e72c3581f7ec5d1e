#include "compute/io/columns.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace skybeam::io {
namespace {

/// What follows each key's equals sign.
using Picks = std::map<std::string, std::string, std::less<>>;

bool isNone(std::string_view pick) {
    return equalsIgnoringCase(pick, "none");
}

bool hasKey(const Form& form, std::string_view key) {
    return std::ranges::count(form, key, &ColumnSpec::key) > 0;
}

std::vector<std::string> keysOf(const TableSpec& spec) {
    std::vector<std::string> keys;
    for (const Form& form : spec.forms)
        for (const ColumnSpec& column : form)
            if (std::ranges::count(keys, column.key) == 0) keys.push_back(column.key);
    return keys;
}

Picks picksOf(std::string_view text, const TableSpec& spec, const std::string& setting) {
    Picks picks;
    while (!trim(text).empty()) {
        std::size_t end = 0;
        for (bool isQuoted = false; end < text.size() && (isQuoted || (text[end] != ',' && text[end] != ';')); ++end)
            isQuoted = isQuoted != (text[end] == '"');
        const std::string_view part = trim(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        const std::size_t equals = std::min(part.find('='), part.size());
        const std::string key = toLower(trim(part.substr(0, equals)));
        const std::vector<std::string> keys = keysOf(spec);
        if (equals + 1 >= part.size() || std::ranges::count(keys, key) == 0)
            throw InputError(TEXT("%1 cannot have '%2'; write it like \"%3\", with any of %4"), setting, excerpt(part),
                             spec.example, join(keys, ", "));
        picks[key] = trim(part.substr(equals + 1));
    }
    return picks;
}

/// A number comes before a name, since a table's headings may be numbers too.
int indexOfName(std::span<const Heading> headings, std::string_view name) {
    if (const auto number = toInteger(name))
        return *number >= 1 && *number <= std::ssize(headings) ? static_cast<int>(*number - 1) : -1;
    if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"')) name = name.substr(1, name.size() - 2);
    auto found = std::ranges::find(headings, name, &Heading::name);
    if (found == headings.end())
        found =
            std::ranges::find_if(headings, [&](const Heading& each) { return equalsIgnoringCase(each.name, name); });
    return found == headings.end() || name.empty() ? -1 : static_cast<int>(found - headings.begin());
}

struct Pick {
    int index = -1;
    std::string_view unit;
};

/// The column may be followed by a unit, in brackets or after a blank.
Pick resolvePick(std::span<const Heading> headings, std::string_view text) {
    if (const int whole = indexOfName(headings, text); whole >= 0) return {whole, {}};
    const bool isBracketed = text.ends_with(']') || text.ends_with(')');
    const std::size_t at = text.find_last_of(!isBracketed ? ' ' : text.ends_with(']') ? '[' : '(');
    if (at == std::string_view::npos) return {};
    return {indexOfName(headings, trim(text.substr(0, at))),
            trim(text.substr(at + 1, text.size() - at - 1 - isBracketed))};
}

std::string listOfHeadings(std::span<const Heading> headings) {
    std::vector<std::string> names;
    for (const Heading& heading : headings.first(std::min<std::size_t>(headings.size(), 30)))
        names.push_back(heading.name.empty() ? std::to_string(names.size() + 1) : excerpt(heading.name));
    if (names.size() < headings.size()) names.emplace_back("...");
    return join(names, ", ");
}

/// One form, laid over the headings.
class FormMatch {
public:
    std::vector<Column> columns;
    std::vector<std::string> missing;
    int partial = 0;
    Message problem;

    FormMatch(const Form& form, const TableSpec& spec, std::span<const Heading> headings,
              std::span<const HeadingWords> words, const Picks& picks, const Picks& usual)
        : spec_(spec), headings_(headings), words_(words) {
        for (const ColumnSpec& each : form) columns.push_back({.spec = &each});
        for (Column& column : columns)
            if (const auto pick = picks.find(column.spec->key); pick != picks.end() && !isNone(pick->second))
                choose(column, pick->second);
        const auto isOpen = [&](const Column& column) { return !column && !picks.contains(column.spec->key); };
        const bool needsOrder =
            std::ranges::any_of(columns, [&](const Column& each) { return each.spec->isRequired && isOpen(each); });
        for (Column& column : columns)
            if (const auto pick = usual.find(column.spec->key); needsOrder && isOpen(column) && pick != usual.end())
                if (const int index = indexOfName(headings, pick->second); index >= 0 && !isTaken(index))
                    assign(column, index, unitOfHeading(words[index], *column.spec));
        for (const bool isExact : {true, false})
            for (Column& column : columns)
                if (isOpen(column)) search(column, isExact);
        for (const Column& column : columns)
            if (column.spec->isRequired && !column && !column.isChosen) missing.push_back(column.spec->key);
        for (Column& column : columns)
            if (column && column.spec->kind == Kind::Angle && column.spec->unit == "deg" && column.spec->isRequired)
                findParts(column);
        for (const Column& column : columns)
            if (isOpen(column) && !column.spec->hints.empty()) heedHints(*column.spec);
    }

    [[nodiscard]] auto cost() const {
        const auto found = std::ranges::count_if(columns, [](const Column& each) { return each.index >= 0; });
        return std::tuple(missing.size(), missing.empty() ? 0 : -found, !problem.empty(), partial);
    }

private:
    [[nodiscard]] bool isTaken(int index) const { return std::ranges::count(columns, index, &Column::index) > 0; }

    void complain(const Message& message) {
        if (problem.empty()) problem = message;
    }

    void assign(Column& column, int index, const HeadingMatch& match) {
        const ColumnSpec& declared = *column.spec;
        column.index = index;
        column.heading = headings_[index].name.empty() ? std::to_string(index + 1) : headings_[index].name;
        column.name = match.name;
        column.unit = match.unit;
        column.offsetJd = words_[index].offsetJd;
        if (const Unit* wanted = findUnit(declared.unit, declared.kind); wanted && match.unit)
            column.scale = match.unit->size / wanted->size;
        if (!match.unknown.empty())
            complain({TEXT("the column '%1' has the unknown unit '%2', where one of %3 is expected"),
                      excerpt(column.heading), excerpt(match.unknown), join(symbolsOf(declared.kind), ", ")});
    }

    void choose(Column& column, std::string_view text) {
        column.isChosen = true;
        const auto [index, unit] = resolvePick(headings_, text);
        if (index < 0)
            return complain({TEXT("there is no column '%1' among %2"), excerpt(text), listOfHeadings(headings_)});
        if (isTaken(index)) complain({TEXT("the column '%1' is chosen twice"), excerpt(text)});
        HeadingMatch match = unitOfHeading(words_[index], *column.spec);
        if (!unit.empty()) {
            match.unit = findUnit(unit, column.spec->kind);
            match.unknown = match.unit ? "" : unit;
        }
        assign(column, index, match);
    }

    /// An angle's minutes and seconds follow it at once, which tells them from the limits `ra_min` and `ra_max`.
    void findParts(Column& column) {
        const std::string whole = join(words_[column.index].words, "");
        const auto isPart = [&](int index, std::string_view stem, std::string_view endings) {
            if (index < 0 || index >= std::ssize(words_) || isTaken(index)) return false;
            const std::string name = join(words_[index].words, "");
            return name.starts_with(stem) && isAmong(name.substr(stem.size()), endings);
        };
        for (std::size_t length = whole.size(); length >= 2 && column.minutes < 0; --length) {
            const std::string stem = whole.substr(0, length);
            if ((length < whole.size() && !findUnit(whole.substr(length), Kind::Angle)) ||
                !isPart(column.index + 1, stem, "m min mins minute minutes arcmin") ||
                isPart(column.index + 2, stem, "max"))
                continue;
            column.minutes = column.index + 1;
            if (isPart(column.index + 2, stem, "s sec secs second seconds arcsec")) column.seconds = column.index + 2;
            for (const int index : {column.index - 1, column.index + 3})
                if (isPart(index, stem, "sign sgn")) column.sign = index;
        }
        if (column.minutes >= 0 && (!spec_.joinsAngles || !column.unit))
            complain({TEXT("'%1' and '%2' seem to be parts of one angle, which must have a single column here"),
                      excerpt(column.heading), excerpt(headings_[column.minutes].name)});
    }

    void heedHints(const ColumnSpec& declared) {
        for (int i = 0; i < std::ssize(headings_); ++i)
            if (!isTaken(i) && hintsAt(words_[i], declared))
                complain(
                    {TEXT("the heading '%1' is not understood, and may be the column %2, which %2=none leaves out"),
                     excerpt(headings_[i].name), declared.key});
    }

    /// Positions of another equinox have the same UCD.
    [[nodiscard]] bool hasUcd(const Heading& heading, const std::string& ucd) const {
        const auto mentions = [&](const char* year) {
            return (heading.name + heading.description).find(year) != std::string::npos;
        };
        return !ucd.empty() && toLower(heading.ucd).starts_with(ucd) &&
               std::ranges::none_of(std::array{"1950", "1900", "1875", "1855"}, mentions);
    }

    void search(Column& column, bool isExact) {
        const ColumnSpec& declared = *column.spec;
        std::vector<std::pair<int, HeadingMatch>> found;
        for (int i = 0; i < std::ssize(headings_); ++i) {
            if (isTaken(i)) continue;
            if (!isExact && hasUcd(headings_[i], declared.ucd))
                return assign(column, i, unitOfHeading(words_[i], declared));
            if (auto match = matchHeading(words_[i], declared, spec_.matchesPartly); match && match->isExact == isExact)
                found.emplace_back(i, std::move(*match));
        }
        if (found.empty()) return;
        const auto order = [](const auto& each) { return std::pair(!each.second.unknown.empty(), each.second.rank); };
        std::ranges::stable_sort(found, {}, order);
        assign(column, found[0].first, found[0].second);
        partial += !isExact && declared.isRequired;
        if (found.size() == 1 || declared.kind == Kind::Text || !spec_.matchesPartly) return;
        // Exact names that differ are one quantity in two units, or have a declared order.
        const std::string& rival = headings_[found[1].first].name;
        if (isExact ? rival == column.heading : found[1].second.unknown.empty() || !found[0].second.unknown.empty())
            complain({TEXT("both '%1' and '%2' could be the column %3"), excerpt(column.heading), excerpt(rival),
                      declared.key});
    }

    const TableSpec& spec_;
    std::span<const Heading> headings_;
    std::span<const HeadingWords> words_;
};

} // namespace

void requireFewColumns(std::size_t count, const FilePosition& where) {
    if (count > mostColumns)
        throw InputError(where, TEXT("the table has over %1 columns; export only those that are needed"), mostColumns);
}

Columns::Columns(std::vector<Heading> headings, const TableSpec& spec, const ColumnChoice& choice,
                 std::string_view usualOrder)
    : spec_(&spec), setting_(choice.setting), headings_(std::move(headings)) {
    const Picks picks = picksOf(choice.text, spec, setting_);
    const Picks usual = picksOf(usualOrder, spec, setting_);
    for (const auto& [key, pick] : picks)
        if (isNone(pick)) leftOut_.push_back(key);
    const std::vector<HeadingWords> words(headings_.begin(), headings_.end());
    std::optional<FormMatch> best;
    for (std::size_t i = 0; i < spec.forms.size(); ++i) {
        const Form& form = spec.forms[i];
        if (!std::ranges::all_of(picks,
                                 [&](const auto& pick) { return isNone(pick.second) || hasKey(form, pick.first); }))
            continue;
        FormMatch match(form, spec, headings_, words, picks, usual);
        if (best && best->cost() <= match.cost()) continue;
        best.emplace(std::move(match));
        form_ = i;
    }
    if (!best) {
        best.emplace(spec.forms[0], spec, headings_, words, Picks(), usual);
        refuse(TEXT("the chosen columns do not go together"));
    }
    columns_ = std::move(best->columns);
    missing_ = static_cast<int>(best->missing.size());
    const bool hasNames = std::ranges::any_of(headings_, [](const Heading& each) { return !each.name.empty(); });
    if (missing_ > 0 && hasNames)
        refuse({TEXT("the headings %1 are not understood: none of them gives %2"), listOfHeadings(headings_),
                join(best->missing, ", ")});
    else if (missing_ > 0)
        refuse({TEXT("no heading says which of the %1 columns give %2"), headings_.size(), join(best->missing, ", ")});
    else if (!best->problem.empty())
        refuse(best->problem);
}

const Column& Columns::operator[](std::string_view key) const {
    static const Column absent;
    const auto found = std::ranges::find_if(columns_, [&](const Column& each) { return each.spec->key == key; });
    return found == columns_.end() ? absent : *found;
}

int Columns::namedCount() const {
    return static_cast<int>(
        std::ranges::count_if(columns_, [](const Column& each) { return each && !each.name.empty(); }));
}

bool Columns::areChosen() const {
    return std::ranges::all_of(columns_, [](const Column& each) { return each.isChosen || !each.spec->isRequired; });
}

void Columns::refuse(const Message& problem) {
    if (problem_.empty())
        problem_ = {
            TEXT("%1; mend the headings, or choose the columns by name or by number from 1, like --set %2=\"%3\""),
            problem, setting_, spec_->example};
}

TableUse Columns::use(const std::filesystem::path& file) const {
    TableUse use{.file = file, .role = spec_->role, .title = spec_->title, .setting = setting_};
    use.isUnderstood = problem_.empty();
    for (const Heading& heading : headings_)
        use.headings.push_back(heading.unit.empty() ? heading.name
                                                    : std::string(trim(heading.name + " [" + heading.unit + ']')));
    for (const Form& form : spec_->forms) {
        for (const ColumnSpec& declared : form) {
            if (std::ranges::count(use.quantities, declared.key, &TableUse::Quantity::key) > 0) continue;
            const Column& column = (*this)[declared.key];
            const std::string unit = column.unit                  ? column.unit->symbol
                                     : column && use.isUnderstood ? column.spec->unit
                                                                  : "";
            use.quantities.push_back({declared.key, declared.label, symbolsOf(declared.kind), column.index + 1, unit,
                                      std::ranges::count(leftOut_, declared.key) > 0});
            for (const int part : {column.minutes, column.seconds, column.sign})
                if (part >= 0) use.joinedColumns.push_back(part + 1);
        }
    }
    return use;
}

void Columns::accept(const FilePosition& where, const JobContext& job,
                     std::vector<std::vector<std::string>> preview) const {
    auto note = std::make_shared<TableUse>(use(where.file));
    note->rows = std::move(preview);
    job.noteTable(note);
    if (!problem_.empty()) throw InputError(where, TEXT("%1"), problem_);
}

void noteUnit(const JobContext& job, TableUse use, std::string_view keys, const std::string& symbol) {
    for (TableUse::Quantity& quantity : use.quantities)
        if (isAmong(quantity.key, keys)) quantity.unit = symbol;
    job.noteTable(std::make_shared<TableUse>(std::move(use)));
}

std::string choiceOf(std::string_view key, std::string_view column, std::string_view unit) {
    const char* const quote = column.find_first_of(",;") == std::string_view::npos ? "" : "\"";
    std::string text = std::string(key).append("=").append(quote).append(column).append(quote);
    return unit.empty() ? text : text.append(" [").append(unit).append("]");
}

} // namespace skybeam::io
