#include "compute/io/table.h"

#include "compute/core/calendar.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skybeam::io {
namespace {

/// Fifty lines of title, the headings, the units and some rows.
constexpr int headLineCount = 60;

/// Of a long run of comments only the last can be headings, or speak of the rows.
void addHeadLine(std::vector<HeadLine>& lines, HeadLine line) {
    constexpr std::ptrdiff_t mostComments = 20;
    if (line.isComment && std::ssize(lines) >= mostComments &&
        std::all_of(lines.end() - mostComments, lines.end(), std::mem_fn(&HeadLine::isComment)))
        lines.erase(lines.end() - mostComments);
    lines.push_back(std::move(line));
}

/// A spreadsheet's last row may add up the others.
bool sumsUp(std::string_view firstCell) {
    if (firstCell.empty() || firstCell.size() > 8 || firstCell[0] < 'A') return false;
    return isAmong(toLower(firstCell.substr(0, firstCell.find(':'))), "total totals sum mean average");
}

/// In the unit of the whole part, whose sign may be that of a zero. Nothing unless these are the parts of one angle.
std::optional<double> angleOfParts(double whole, double minutes, double seconds) {
    // Some programs put the sign on the first part that is not zero.
    const bool isNegative = std::signbit(whole) || (whole == 0 && (minutes < 0 || (minutes == 0 && seconds < 0)));
    if (whole != std::round(whole) || std::abs(minutes) > 60 || std::abs(seconds) > 60 ||
        (!isNegative && (minutes < 0 || seconds < 0)))
        return std::nullopt;
    return (isNegative ? -1 : 1) * (std::abs(whole) + std::abs(minutes) / 60 + std::abs(seconds) / 3600);
}

} // namespace

Table::Table(LineReader lines, const TableSpec& spec, const ColumnChoice& choice, JobContext job)
    : lines_(std::move(lines)),
      path_(lines_.where().file),
      spec_(spec),
      job_(std::move(job)),
      splitter_(spec),
      numbers_(path_) {
    // Of several tables in one of VizieR's exports, the first that has the columns is read. If none has them, the
    // refusal is about the one that comes closest.
    std::optional<std::pair<TableHead, std::vector<HeadLine>>> closest;
    for (bool hasMore = true; hasMore && !(head_ && columns().areFound());) {
        hasMore = readHead();
        head_ = analyseHead(headLines_, annotations_, spec, choice, path_);
        if (!columns().areFound() && (!closest || columns().namedCount() > closest->first.columns.namedCount()))
            closest.emplace(*head_, headLines_);
        while (!hasMore && !columns().areFound() && annotations_.format() == "VizieR") {
            const auto line = lines_.next();
            if (!line) break;
            hasMore = startsVizierTable(*line);
            if (hasMore) nextTable_ = {std::string(*line), lines_.lineNumber(), true};
        }
    }
    if (!columns().areFound()) std::tie(head_, headLines_) = std::move(*closest);
    if (nextTable_) headLines_.push_back(*nextTable_);
    width_ = columns().headings().size();
    if (width_ == 0)
        throw InputError(path_,
                         TEXT("the file holds no table with the columns \"%1\"; check that it is the right file"),
                         spec.example);
    replayed_ = head_->firstRow;
    for (std::size_t i = replayed_; i < headLines_.size() && preview_.size() < 20; ++i) {
        if (headLines_[i].isComment || !splitter_.split(headLines_[i].text, head_->separator, head_->joinsTimes))
            continue;
        auto& row = preview_.emplace_back();
        for (const std::string_view cell : cells().first(std::min(cells().size(), width_)))
            row.push_back(excerpt(cell));
    }
    columns().accept(whereHeadings(), job_, preview_);
    for (const Column& column : columns().all())
        if (column.spec->isRequired) required_.push_back(&column);
}

/// Returns whether another table follows at once.
bool Table::readHead() {
    headLines_.clear();
    if (nextTable_) annotations_.read(std::exchange(nextTable_, {})->text);
    std::size_t bytes = 0;
    for (int count = 0; count < headLineCount && bytes < longestRowBytes;) {
        const auto line = lines_.next();
        if (!line) break;
        if (holdsNothing(*line)) continue;
        HeadLine kept{std::string(*line), lines_.lineNumber(), isCommentLine(*line), lines_.lineIsUnfinished()};
        if (kept.isComment && count > 0 && annotations_.format() == "VizieR" && startsVizierTable(*line)) {
            nextTable_ = std::move(kept);
            return true;
        }
        if (kept.isComment) annotations_.read(*line);
        count += !kept.isComment;
        bytes += kept.isComment && count == 0 ? 0 : line->size();
        addHeadLine(headLines_, std::move(kept));
    }
    return false;
}

std::optional<std::string_view> Table::nextLine() {
    if (replayed_ < headLines_.size()) {
        const HeadLine& kept = headLines_[replayed_++];
        line_ = kept.number;
        lineIsUnfinished_ = kept.isUnfinished;
        return kept.text;
    }
    const auto line = lines_.next();
    line_ = lines_.lineNumber();
    lineIsUnfinished_ = lines_.lineIsUnfinished();
    return line;
}

bool Table::next() {
    while (const auto line = nextLine()) {
        if (holdsNothing(*line) || *line == head_->headingText) continue;
        if (isCommentLine(*line)) {
            if (annotations_.format() == "VizieR" && startsVizierTable(*line)) {
                job_.warn(where().annotate(TEXT("another table starts here, and is not read")));
                break;
            }
            annotations_.read(*line);
            continue;
        }
        splitRow(*line);
        if (cells().size() != width_) {
            if (withoutPadding(cells()).empty()) continue;
            checkWidth();
        }
        if (sumsUp(cells()[0])) throw InputError(where(), TEXT("this line sums up the table; remove it"));
        ++rows_;
        if (!spec_.dropsRows) return true;
        const auto lacking =
            std::ranges::find_if(required_, [&](const Column* each) { return marksMissing(text(*each)); });
        if (lacking == required_.end()) return true;
        drop(**lacking);
    }
    finish();
    return false;
}

bool Table::hasWidth() const {
    return cells().size() >= width_ && withoutPadding(cells()).size() <= width_;
}

void Table::splitRow(std::string_view line) {
    const char separator = head_->separator;
    const auto splitAt = [&](std::string_view text, char mark) {
        return splitter_.split(text, mark, head_->joinsTimes);
    };
    const std::int64_t first = line_;
    for (int parts = 1; !splitAt(line, separator); ++parts) { // A quoted cell may hold line breaks.
        if (splitAt(withoutRemark(line), separator)) break;
        joined_ = std::string(line) + ' ';
        const auto more = parts < 100 ? nextLine() : std::nullopt;
        if (!more) throw InputError({path_, first}, TEXT("a quotation mark is never closed; mend the line"));
        line = joined_.append(*more);
    }
    line_ = first;
    // Between marks, a # is part of a name unless the row is whole before it.
    const std::string_view bare = withoutRemark(line);
    std::size_t end = bare.size();
    for (int tries = 1; end < line.size() && tries <= 10; ++tries) {
        if (splitAt(line.substr(0, end), separator) && (separator == ' ' || hasWidth())) break;
        end += 1 + withoutRemark(line.substr(end + 1)).size();
        if (end == line.size()) splitAt(line, separator);
    }
    if (hasWidth()) return;
    // Rows that were typed or pasted in may have another separator. Tabs may only align the cells.
    const bool isOneCell = cells().size() == 1;
    const char own = separatorOf(bare);
    if (own != separator && (isOneCell || own == '\t') && splitAt(bare, own) && (hasWidth() || isOneCell)) return;
    if (separator == '\t' && splitAt(bare, ' ') && hasWidth()) return;
    splitAt(separator == ' ' || trim(bare).empty() ? bare : line, separator);
}

void Table::checkWidth() {
    const std::size_t count = withoutPadding(cells()).size();
    const bool isShort = cells().size() < width_;
    const auto isGiven = [&](const Column* each) { return each->index < std::ssize(cells()); };
    if (isShort && spec_.rowsMayEndEarly && (!spec_.dropsRows || std::ranges::all_of(required_, isGiven))) return;
    if (isShort && lineIsUnfinished_ && !hasShortRows_)
        throw InputError(where(), TEXT("the file ends in the middle of this row; copy it again"));
    hasShortRows_ = hasShortRows_ || isShort;
    // Between blanks, nothing shows which cell is the missing one.
    if (isShort ? head_->separator == ' ' : count > width_)
        throw InputError(where(),
                         TEXT("this row has %1 cells, and the table has %2 columns; mend the row, and put quotation "
                              "marks around a cell that holds the separator"),
                         count, width_);
}

void Table::drop(const Column& column) {
    if (dropped_++ == 0)
        firstDropped_ = where().annotate({TEXT("the column '%1' has '%2', which is no usable value"),
                                          excerpt(column.heading), excerpt(text(column))});
}

void Table::finish() {
    const std::int64_t dropped = std::exchange(dropped_, 0);
    if (4 * dropped > rows_)
        throw InputError(TEXT("%1; %2 of the %3 rows lack a value, so check the columns or remove those rows"),
                         firstDropped_, dropped, rows_);
    if (dropped > 0) job_.warn({TEXT("%1; rows left out for such a cell: %2 of %3"), firstDropped_, dropped, rows_});
}

std::string Table::timeText(const Column& time, const Column& date) const {
    const std::string_view clock = text(time);
    if (!date || clock.find(':') == std::string_view::npos || toInstant(clock)) return std::string(clock);
    return std::string(text(date)).append(" ").append(clock);
}

double Table::joinedAngle(const Column& column) {
    const auto partAt = [&](int index) { return Column{column.spec, index, columns().headings()[index].name}; };
    const double whole = number(partAt(column.index));
    const bool hasMinus =
        text(column).starts_with('-') || (column.sign >= 0 && text(partAt(column.sign)).starts_with('-'));
    const auto angle = angleOfParts(hasMinus ? -std::abs(whole) : whole, number(partAt(column.minutes)),
                                    column.seconds < 0 ? 0 : number(partAt(column.seconds)));
    if (!angle)
        throw InputError(
            where(), TEXT("the columns from '%1' on hold no whole number with its minutes and seconds; mend the row"),
            excerpt(column.heading));
    return *angle * column.scale;
}

double Table::number(const Column& column) {
    if (column.minutes >= 0) return joinedAngle(column);
    const std::string_view cell = text(column);
    if (const auto value = numbers_.tryToRead(cell, head_->separator, line_)) return *value * column.scale;
    if (const auto angle = toSexagesimal(cell); angle && column.spec->kind == Kind::Angle && column.spec->unit == "deg")
        return *angle * column.scale;
    if (cell.starts_with('('))
        throw InputError(where(), TEXT("a number is in brackets; write a negative one like -1.25"));
    throw InputError(where(),
                     TEXT("the column '%1' has '%2', which is not a finite number; write it like 1.25 or 3e-4"),
                     excerpt(column.heading), excerpt(cell));
}

std::optional<double> Table::optionalNumber(const Column& column) {
    return marksMissing(text(column)) ? std::nullopt : std::optional(number(column));
}

void Table::refuse(const Message& problem, std::int64_t line) const {
    Columns refused = columns();
    refused.refuse(problem);
    refused.accept(line > 0 ? FilePosition(path_, line) : whereHeadings(), job_, preview_);
    throw InternalError("a refused table was accepted");
}

TableUse Table::use() const {
    TableUse use = columns().use(path_);
    use.rows = preview_;
    return use;
}

std::optional<Columns> headedColumns(std::string_view start, const TableSpec& spec) {
    std::vector<HeadLine> lines;
    Annotations annotations;
    int count = 0;
    for (const Line& line : nonBlankLines(start)) {
        if (holdsNothing(line.text)) continue;
        const bool isComment = isCommentLine(line.text);
        if (isComment) annotations.read(line.text);
        addHeadLine(lines, {std::string(line.text), line.number, isComment});
        if (!isComment && ++count == headLineCount) break;
    }
    try {
        TableHead head = analyseHead(lines, annotations, spec, {}, {});
        return head.headingText.empty() ? std::nullopt : std::optional(std::move(head.columns));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace skybeam::io
