#include "compute/io/table_head.h"

#include "compute/core/calendar.h"
#include "compute/core/characters.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"

#include <algorithm>

namespace skybeam::io {
namespace {

using Names = std::vector<std::string>;
constexpr std::size_t noLine = std::string::npos;

bool holdsAny(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// A number, a time, a sexagesimal angle, or a mark that stands for a number.
bool isValue(std::string_view cell) {
    if (cell.empty()) return false;
    if (toDecimal(cell) || isSpreadsheetError(cell) || isAmong(toLower(cell), "nan -nan inf -inf null")) return true;
    const std::size_t first = std::min(cell.find_first_not_of("+-.("), cell.size() - 1);
    const auto fitsAngle = [](char c) {
        return isDigit(c) || (c & 0x80) != 0 || holdsAny(" :.,+-()hmsdHMSD'\"", {&c, 1});
    };
    return isDigit(cell[first]) && ((std::ranges::all_of(cell, fitsAngle) && !isAnyUnit(cell)) || toInstant(cell));
}

bool isProse(std::string_view text) {
    std::string bare;
    int depth = 0;
    for (const char c : text.substr(0, 1000)) {
        depth += (c == '(' || c == '[') - (c == ')' || c == ']');
        if (depth == 0) bare += c;
    }
    bare = toLower(bare);
    return holdsAny(bare, ":=") || std::ranges::any_of(splitWords(bare), [](std::string_view word) {
               return isAmong(word, "and of the with for from are is by at on to");
           });
}

/// The line without what marks it as a comment, in our files or in those of SPEC, MATLAB, Fortran and C.
std::string_view unmarked(const HeadLine& line) {
    std::string_view text = line.text;
    if (!line.isComment && !holdsAny(trim(text).substr(0, 1), "%!/")) return withoutRemark(text);
    text = trim(text);
    if (text.starts_with("#L ") || text.starts_with("#L\t")) text.remove_prefix(2);
    if (text.starts_with("\"#")) return text;
    return trim(text.substr(std::min(text.find_first_not_of("#%!/"), text.size())));
}

/// One way to cut a line into headings.
struct Cut {
    Names names;
    char separator = ' ';
};

/// Between tabs or several blanks, which lets names hold single ones.
Names namesBetweenGaps(std::string_view text) {
    Names names;
    while (!(text = trim(text)).empty()) {
        const std::size_t end = std::min({text.find('\t'), text.find("  "), text.size()});
        names.emplace_back(trim(text.substr(0, end)));
        text.remove_prefix(end);
    }
    return names;
}

/// A number in brackets, as in [1], is a heading of its own that a footnote explains.
bool startsUnit(const std::string& word) {
    return holdsAny(word.substr(0, 1), "([") && !(word.size() > 2 && toInteger(word.substr(1, word.size() - 2)));
}

/// Joins to each word its unit, and the word that completes a declared name like "COM row".
Names withWordsJoined(const Names& words, const TableSpec& spec) {
    const auto isDeclared = [&](const std::string& text) {
        const std::string name = join(wordsOf(text), "");
        return std::ranges::any_of(spec.forms, [&](const Form& form) {
            return std::ranges::any_of(
                form, [&](const ColumnSpec& each) { return std::ranges::count(plainNames(each), name) > 0; });
        });
    };
    Names names;
    int depth = 0;
    for (const std::string& word : words) {
        const bool continues =
            !names.empty() &&
            (depth > 0 || startsUnit(word) || word.starts_with('/') || word == "in" || names.back().ends_with(" in") ||
             names.back().ends_with('/') || (words.size() < 100 && isDeclared(names.back() + ' ' + word)));
        (continues ? names.back().append(" ") : names.emplace_back()).append(word);
        for (const char c : word) depth += (c == '(' || c == '[') - (c == ')' || c == ']');
    }
    return names;
}

/// For names of several words, each of which ends in its unit.
Names namesEndingInUnits(const Names& words) {
    Names names;
    bool isOpen = false;
    for (const std::string& word : words) {
        (isOpen ? names.back().append(" ") : names.emplace_back()).append(word);
        isOpen = !word.ends_with(')') && !word.ends_with(']') && !(isOpen && isAnyUnit(word));
    }
    return names;
}

/// The likeliest first.
std::vector<Cut> cutsOf(std::string_view text, const TableSpec& spec) {
    std::vector<Cut> cuts;
    CellSplitter splitter;
    const auto cutAt = [&](char separator) {
        if (!splitter.split(text, separator)) return Names();
        const Cells cells = withoutPadding(splitter.cells());
        return Names(cells.begin(), cells.end());
    };
    const auto add = [&](Names names, char separator) {
        if (std::ssize(names) - std::ranges::count(names, "") > 1 && std::ranges::count(cuts, names, &Cut::names) == 0)
            cuts.push_back({std::move(names), separator});
    };
    for (const char separator : {';', '|', ','}) add(cutAt(separator), separator);
    if (!holdsAny(text, "\"")) add(namesBetweenGaps(text), holdsAny(text, "\t") ? '\t' : ' ');
    add(cutAt('\t'), '\t');
    if (!isProse(text)) {
        const Names words = cutAt(' ');
        const Names joined = withWordsJoined(words, spec);
        add(joined, ' ');
        if (std::ranges::none_of(words, startsUnit)) add(words, ' ');
        add(namesEndingInUnits(joined), ' ');
    }
    return cuts;
}

class HeadAnalysis {
public:
    HeadAnalysis(std::span<const HeadLine> lines, const Annotations& annotations, const TableSpec& spec,
                 const ColumnChoice& choice, const std::filesystem::path& path)
        : lines_(lines), annotations_(annotations), spec_(spec), choice_(choice), path_(path), splitter_(spec) {
        for (const HeadLine& line : lines) isData_.push_back(!line.isComment && looksLikeData(line.text));
        // A title like "Fri Jan 17 15:51:04 2003" has words, other titles below it, and another width than the rows.
        for (std::size_t i = 0; i + 1 < lines.size() && !spec.namesFile; ++i) {
            if (!isData_[i]) continue;
            const std::size_t row = rowBelow(i);
            const Cells cells = cellsOf(lines[i].text);
            const std::size_t width = cells.size();
            if (isValue(cells[0]) || isData_[i + 1] || lines[i + 1].isComment ||
                cellsOf(lines[row].text).size() == width)
                break;
            isData_[i] = false;
        }
    }

    TableHead run() {
        std::optional<Candidate> found;
        for (std::size_t i = 0; i < lines_.size() && !(found && isData_[i]); ++i) {
            const bool followsHeadings = found && !lines_[found->line].isComment;
            if (isData_[i] || (followsHeadings && lines_[i].isComment) || (found && unitsIn(i, *found, true))) continue;
            if (auto candidate = understoodAt(i)) found = std::move(candidate);
        }
        if (!found && annotations_.format() == "VizieR") found = vizierHeadings();
        return found ? headed(*found) : withoutKnownHeadings();
    }

private:
    /// A line that may hold the headings, and how the rows below it are then split.
    struct Candidate {
        std::size_t line = 0;
        Cut cut;
        char separator = ' ';
        bool joinsTimes = true;
        bool fits = false; ///< Whether the first row has a cell for each heading.
    };

    Cells cellsOf(std::string_view text) {
        text = withoutRemark(text);
        splitter_.split(text, separatorOf(text));
        return withoutPadding(splitter_.cells());
    }

    /// A row with one bad number must not pass for a title, or it would vanish without a word. A lone number is a
    /// count.
    bool looksLikeData(std::string_view text) {
        const Cells cells = cellsOf(text);
        if (spec_.namesFile &&
            std::ranges::any_of(cells.first(std::min<std::size_t>(cells.size(), 32)), spec_.namesFile))
            return true;
        const auto filled = std::ssize(cells) - std::ranges::count(cells, std::string_view());
        const auto values = std::ranges::count_if(cells, isValue);
        if (filled < 2 || values == 0) return false;
        if (values >= spec_.leastNumbers && (2 * values >= filled || separatorOf(text) != ' ' ||
                                             std::ranges::all_of(cells.first(spec_.leastNumbers), isValue)))
            return true;
        const auto isMeasured = [](std::string_view cell) { return isValue(cell) && holdsAny(cell, ".:"); };
        return 2 * values >= filled && (isValue(cells[0]) || std::ranges::any_of(cells, isMeasured));
    }

    /// The first row of data below a line, or else the last line that is no comment.
    [[nodiscard]] std::size_t rowBelow(std::size_t line) const {
        std::size_t last = noLine;
        for (std::size_t i = line + 1; i < lines_.size() && (last == noLine || !isData_[last]); ++i)
            if (!lines_[i].isComment) last = i;
        return last;
    }

    Candidate laidOver(std::size_t line, Cut cut) {
        requireFewColumns(cut.separator == ' ' ? 0 : cut.names.size(), {path_, lines_[line].number});
        Candidate candidate{line, std::move(cut)};
        candidate.separator = candidate.cut.separator;
        const std::size_t row = rowBelow(line);
        if (row == noLine) return candidate;
        const std::string_view text = lines_[row].text;
        const char own = separatorOf(withoutRemark(text));
        const std::size_t count = candidate.cut.names.size();
        const char first = candidate.separator == ' ' ? own : candidate.separator;
        for (const char separator : {first, own, own == '\t' ? ' ' : own}) {
            for (const bool joinsTimes : {true, false}) {
                for (const std::string_view part : {withoutRemark(text), text}) {
                    splitter_.split(part, separator, joinsTimes);
                    const std::size_t filled = withoutPadding(splitter_.cells()).size();
                    const bool mayBePadded = candidate.cut.separator != ' ' && count <= splitter_.cells().size();
                    if (filled == count || (filled < count && mayBePadded))
                        return {line, std::move(candidate.cut), separator, joinsTimes, true};
                }
            }
        }
        if (!holdsAny(text, {&first, 1}) || candidate.separator == ' ') candidate.separator = own;
        return candidate;
    }

    [[nodiscard]] Columns columnsOf(const Names& names, const Names& units = {}, std::string_view order = {}) const {
        std::vector<Heading> headings;
        for (std::size_t i = 0; i < std::min(names.size(), mostColumns); ++i) {
            const std::string_view name = names[i];
            headings.push_back(annotations_.headingOf(name.substr(i == 0 && name.starts_with('#') ? 1 : 0)));
            if (i < units.size() && !units[i].empty()) headings.back().unit = units[i];
        }
        return {std::move(headings), spec_, choice_, order};
    }

    /// Headings that give all required columns. Columns that are chosen by number say nothing of a line.
    std::optional<Candidate> understoodAt(std::size_t line) {
        const std::string_view whole = unmarked(lines_[line]);
        const std::size_t label = whole.find_first_of(":=([");
        std::optional<Candidate> loose;
        for (const std::string_view text :
             {whole, label < whole.size() && holdsAny(whole.substr(label, 1), ":=") ? whole.substr(label + 1) : ""}) {
            for (Cut& cut : cutsOf(text, spec_)) {
                Candidate candidate = laidOver(line, std::move(cut));
                const Names& names = candidate.cut.names;
                if (!candidate.fits && (loose || std::ranges::any_of(names, isProse))) continue;
                const Columns columns = columnsOf(names);
                const auto isByName = [](const Column& each) { return each && !each.name.empty(); };
                const bool isSure = columns.namedCount() >= 2 ||
                                    (candidate.fits && std::ranges::any_of(columns.all(), isByName)) ||
                                    (candidate.fits && !columns.areChosen());
                if (!columns.areFound() || !isSure ||
                    ((!columns.problem().empty() || columns.namedCount() == 0) &&
                     std::ranges::all_of(names, isAnyUnit)))
                    continue;
                if (candidate.fits) return candidate;
                if (!lines_[line].isComment || !agreesWithUsualOrder(line, columns)) loose = std::move(candidate);
            }
        }
        return loose;
    }

    /// In an export of VizieR the first line that is no comment holds the headings, whatever they are.
    std::optional<Candidate> vizierHeadings() {
        const auto line = std::ranges::find_if_not(lines_, &HeadLine::isComment);
        if (line == lines_.end() || isData_[line - lines_.begin()]) return std::nullopt;
        std::vector<Cut> cuts = cutsOf(line->text, spec_);
        return laidOver(line - lines_.begin(), cuts.empty() ? Cut{{std::string(trim(line->text))}} : cuts[0]);
    }

    /// Comments often name only the first columns of a format whose order is known anyway.
    bool agreesWithUsualOrder(std::size_t line, const Columns& named) {
        const std::size_t row = rowBelow(line);
        if (row == noLine) return false;
        const Columns usual = inUsualOrder(row, {});
        return std::ranges::all_of(named.all(), [&](const Column& each) {
            return !each.spec->isRequired || (usual[each.spec->key].index == each.index && each.scale == 1);
        });
    }

    /// The cells of a row of units. Below headings it may be any line of as many words, whose unknown units are then
    /// refused by name.
    std::optional<Names> unitsIn(std::size_t line, const Candidate& headings, bool mustBeSure) {
        if (line >= lines_.size()) return std::nullopt;
        CellSplitter splitter;
        const std::size_t count = headings.cut.names.size();
        const std::string_view text = unmarked(lines_[line]);
        for (const char separator : {headings.cut.separator, headings.separator, ' '}) {
            if (!splitter.split(text, separator)) continue;
            const Cells cells = withoutPadding(splitter.cells());
            const auto isNumber = [](std::string_view cell) { return toDecimal(cell) && cell != "1"; };
            if (cells.size() > count || splitter.cells().size() < (separator == ' ' ? count : 2) ||
                std::ranges::any_of(cells, isNumber))
                continue;
            const auto isUnit = [](std::string_view cell) {
                return isAnyUnit(cell) || holdsAny(cell.substr(0, 1), "([");
            };
            const auto units = std::ranges::count_if(cells, isUnit);
            const auto filled = std::ranges::count_if(cells, std::not_fn(marksMissing));
            const bool isPlain = !lines_[line].isComment && !isData_[line] && std::ranges::none_of(cells, isValue) &&
                                 (filled == std::ptrdiff_t(count) || std::ranges::count(cells, "-") > 0);
            if (mustBeSure ? units > 0 && 2 * units >= filled : (units > 0 && !isData_[line]) || isPlain)
                return Names(cells.begin(), cells.end());
        }
        return alignedUnitsIn(line, headings);
    }

    /// Columns of fixed widths may leave blanks in their row of units. Each unit then starts or ends with its heading.
    [[nodiscard]] std::optional<Names> alignedUnitsIn(std::size_t line, const Candidate& headings) const {
        const auto names = splitWords(unmarked(lines_[headings.line]));
        if (isData_[line] || names.size() != headings.cut.names.size()) return std::nullopt;
        Names units(names.size());
        bool hasUnit = false;
        for (const std::string_view cell : splitWords(unmarked(lines_[line]))) {
            const std::ptrdiff_t start = cell.data() - lines_[line].text.data();
            const auto above = std::ranges::find_if(names, [&](std::string_view name) {
                const std::ptrdiff_t own = name.data() - lines_[headings.line].text.data();
                return own == start || own + std::ssize(name) == start + std::ssize(cell);
            });
            const bool isBracketed = cell.size() > 2 && holdsAny(cell.substr(0, 1), "([");
            if (above == names.end() || !(isBracketed || marksMissing(cell))) return std::nullopt;
            units[above - names.begin()] = cell;
            hasUnit = hasUnit || isBracketed;
        }
        return hasUnit ? std::optional(units) : std::nullopt;
    }

    TableHead headed(const Candidate& found) {
        std::size_t next = found.line + 1;
        std::optional<Names> units = unitsIn(next, found, false);
        if (units && *units == found.cut.names) units.reset();
        const std::int64_t line = lines_[found.line].number;
        TableHead head{columnsOf(found.cut.names, units.value_or(Names())),
                       next + units.has_value(),
                       line,
                       lines_[found.line].text,
                       found.separator,
                       found.joinsTimes};
        for (std::size_t i = 0; i < found.line; ++i) {
            const Cells cells = isData_[i] ? cellsOf(lines_[i].text) : Cells();
            if (cells.size() == found.cut.names.size() && std::ranges::all_of(cells, isValue))
                throw InputError({path_, lines_[i].number},
                                 TEXT("this row stands above the headings in line %1; move them to the top"), line);
        }
        return head;
    }

    Columns inUsualOrder(std::size_t row, const Names& units) {
        const std::string order = spec_.usualOrder ? spec_.usualOrder(cellsOf(lines_[row].text)) : "";
        std::size_t count = cellsOf(lines_[row].text).size();
        if (spec_.rowsMayEndEarly)
            for (const char c : order) count = std::max<std::size_t>(count, isDigit(c) ? c - '0' : 0);
        requireFewColumns(count, {path_, lines_[row].number});
        return columnsOf(Names(count), units, order);
    }

    /// A line that stands over the rows as headings would, whatever its words.
    std::optional<Candidate> strangeHeadingsAt(std::size_t line) {
        std::optional<Candidate> loose;
        for (Cut& cut : cutsOf(unmarked(lines_[line]), spec_)) {
            if (std::ranges::any_of(cut.names, isProse) || std::ranges::any_of(cut.names, isValue)) continue;
            Candidate candidate = laidOver(line, std::move(cut));
            if (candidate.fits) return candidate;
            const Names& names = candidate.cut.names;
            const auto marked =
                std::ranges::count_if(names, [](const std::string& name) { return holdsAny(name, "_(["); });
            const bool sharesSeparator = candidate.separator == candidate.cut.separator && candidate.separator != ' ';
            if (!loose && ((sharesSeparator && !lines_[line].isComment) || 2 * marked > std::ssize(names)))
                loose = std::move(candidate);
        }
        return loose;
    }

    /// Whether a title or a comment speaks of another quantity or unit than the usual order assumes. A word before a
    /// number, as in "ring energy [GeV]: 6", is about something else.
    [[nodiscard]] bool contradicts(const HeadLine& line, const Columns& usual) const {
        const Names words = wordsOf(line.text);
        const auto isNumberAt = [&](std::size_t i) { return i < words.size() && isDigit(words[i][0]); };
        for (std::size_t i = 0; i < words.size(); ++i) {
            const auto isNamed = [&](const ColumnSpec& each) {
                return std::ranges::count(plainNames(each), words[i]) > 0;
            };
            const std::size_t after = i + 1 + (i + 1 < words.size() && words[i + 1] == "in");
            if (isNumberAt(after) || isNumberAt(after + 1)) continue;
            bool isUsual = false;
            for (const Column& column : usual.all()) {
                if (!column || !isNamed(*column.spec)) continue;
                isUsual = true;
                for (std::size_t end = after + 1; end <= std::min(after + 2, words.size()) && !isNumberAt(end); ++end)
                    if (const Unit* unit =
                            findUnit(join(std::span(words).subspan(after, end - after), ""), column.spec->kind);
                        unit && !column.unit && needsKnownUnit(unit->kind) && unit->symbol != column.spec->unit &&
                        unit->symbol != "JD")
                        return true;
            }
            for (const Form& form : spec_.forms)
                for (const ColumnSpec& other : form)
                    if (!isUsual && other.isRequired && words[i].size() > 3 && isNamed(other) && !usual[other.key])
                        return true;
        }
        return false;
    }

    TableHead withoutKnownHeadings() {
        const auto row = static_cast<std::size_t>(std::find(isData_.begin(), isData_.end(), true) - isData_.begin());
        const bool hasFixedOrder = !spec_.orderRemark.empty() && !annotations_.remark(spec_.orderRemark).empty();
        // The lines to look at are the last two above the rows, one of which may give units, and the last plain one.
        std::optional<Candidate> units;
        for (std::size_t i = row, seen = 0; i-- > 0; ++seen) {
            const bool isComment = lines_[i].isComment;
            if (isComment && (hasFixedOrder || seen > units.has_value())) continue;
            const auto candidate = strangeHeadingsAt(i);
            if (candidate && !units && candidate->fits && unitsIn(i, *candidate, true)) {
                units = candidate;
            } else if (candidate) {
                return headed(*candidate);
            } else if (!isComment && row < lines_.size()) {
                break;
            }
        }
        if (units && !std::ranges::all_of(units->cut.names, [](const std::string& name) {
                return marksMissing(name) || isAnyUnit(name) || holdsAny(name.substr(0, 1), "([");
            }))
            return headed(*units);
        if (row == lines_.size()) return {columnsOf({}), row};

        TableHead head{inUsualOrder(row, units ? units->cut.names : Names()), row, lines_[row].number, "",
                       separatorOf(withoutRemark(lines_[row].text))};
        for (std::size_t i = 0; i < row && !hasFixedOrder && !head.columns.areChosen(); ++i) {
            if (!head.columns.problem().empty() || !contradicts(lines_[i], head.columns)) continue;
            head.columns.refuse(
                {TEXT("'%1' seems to describe the columns, and is not understood"), excerpt(lines_[i].text)});
            head.line = lines_[i].number;
        }
        return head;
    }

    std::span<const HeadLine> lines_;
    const Annotations& annotations_;
    const TableSpec& spec_;
    const ColumnChoice& choice_;
    const std::filesystem::path& path_;
    RowSplitter splitter_;
    std::vector<bool> isData_;
};

} // namespace

bool isCommentLine(std::string_view line) {
    return isComment(line.substr(line.starts_with('"') ? 1 : 0));
}

TableHead analyseHead(std::span<const HeadLine> lines, const Annotations& annotations, const TableSpec& spec,
                      const ColumnChoice& choice, const std::filesystem::path& path) {
    return HeadAnalysis(lines, annotations, spec, choice, path).run();
}

} // namespace skybeam::io
