#include "compute/radio/data/text_table.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace skybeam::radio {
namespace {

constexpr std::streamsize blockBytes = 1 << 18;

/// A space stands for runs of white space.
char separatorOf(std::string_view line) {
    std::string bare;
    bool quoted = false;
    for (const char c : line) {
        if (c == '"') quoted = !quoted;
        if (!quoted) bare += c;
    }
    for (const char separator : {';', '|'})
        if (bare.find(separator) != std::string::npos) return separator;
    // In "1,5 2,5 3" the commas are decimal; in "1,5,2" and "1, 5" they separate.
    const auto words = splitWords(bare);
    const auto holdsSeparator = [](std::string_view word) {
        const auto comma = word.find(',');
        if (comma == std::string_view::npos) return false;
        std::string dotted(word);
        dotted[comma] = '.';
        return word.ends_with(',') || word.starts_with(',') || !toNumber(dotted);
    };
    if (std::ranges::any_of(words, holdsSeparator) || (words.size() == 1 && bare.find(',') != std::string::npos))
        return ',';
    const bool isTabbed =
        bare.find('\t') != std::string::npos && std::ranges::none_of(split(bare, '\t'), [](std::string_view cell) {
            const auto inner = splitWords(cell);
            return inner.size() > 1 && toNumber(inner.front());
        });
    return isTabbed ? '\t' : ' ';
}

/// Such a cell is a missing number, and must not pass for a comment.
bool isSpreadsheetError(std::string_view text) {
    constexpr std::array errors{"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"};
    return std::ranges::any_of(errors, [text](const char* error) { return text.starts_with(error); });
}

} // namespace

TextTable::TextTable(std::filesystem::path path) : path_(std::move(path)) {
    // gzip and UTF-16 both show a zero byte early, and cannot be cut at a line's end.
    const std::string start = requireInputFile(path_) > blockBytes ? readBytes(path_, 4096) : "";
    if (start.find('\n') != std::string::npos && start.find('\0') == std::string::npos)
        blocks_.open(path_, std::ios::binary);
    else
        text_ = readText(path_);
}

bool TextTable::readBlock() {
    if (!blocks_.is_open()) return false;
    std::string bytes(blockBytes, '\0');
    bytes.resize(blocks_.read(bytes.data(), blockBytes).gcount());
    if (std::string rest; std::getline(blocks_, rest)) bytes += rest + '\n';
    if (bytes.empty()) return false;
    text_ = trim(bytes).empty() ? std::move(bytes) : decodeText(std::move(bytes), path_);
    position_ = 0;
    return true;
}

bool TextTable::next() {
    while (position_ < text_.size() || readBlock()) {
        const std::size_t end = std::min(text_.find('\n', position_), text_.size());
        std::string_view line = trim(std::string_view(text_).substr(position_, end - position_));
        position_ = end + 1;
        ++line_;
        if (line.starts_with("\"#")) line.remove_prefix(1);
        for (auto hash = line.find('#'); hash != std::string_view::npos; hash = line.find('#', hash + 1)) {
            if (hash > 0 && std::isspace(static_cast<unsigned char>(line[hash - 1])) == 0) continue;
            if (isSpreadsheetError(line.substr(hash))) continue;
            comments_.emplace_back(line.substr(hash + 1));
            line = line.substr(0, hash);
        }
        splitCells(line);
        if (!cells_.empty()) return true;
    }
    return false;
}

void TextTable::splitCells(std::string_view line) {
    const char separator = separatorOf(line);
    commasSeparate_ = separator == ',';
    cells_.assign(1, "");
    bool quoted = false;
    for (const char c : line) {
        const bool isSpace = std::isspace(static_cast<unsigned char>(c)) != 0;
        if (c == '"')
            quoted = !quoted;
        else if (quoted || (separator == ' ' ? !isSpace : c != separator))
            cells_.back() += c;
        else if (separator != ' ' || !cells_.back().empty())
            cells_.emplace_back();
    }
    for (std::string& cell : cells_) cell = std::string(trim(cell));
    while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
}

std::optional<double> TextTable::tryNumber(std::size_t column) const {
    if (column >= cells_.size()) return std::nullopt;
    if (const auto plain = toNumber(cells_[column]); plain || commasSeparate_) return plain;
    std::string dotted = cells_[column];
    std::ranges::replace(dotted, ',', '.');
    return toNumber(dotted);
}

double TextTable::number(std::size_t column, const Message& quantity) const {
    if (const auto value = tryNumber(column)) return *value;
    if (column >= cells_.size()) throw InputError(where(), TEXT("the line ends before %1; complete it"), quantity);
    return parseNumber(cells_[column], where(), quantity);
}

int TextTable::numberCount() const {
    int count = 0;
    for (std::size_t column = 0; column < cells_.size(); ++column) count += tryNumber(column).has_value();
    return count;
}

std::optional<std::size_t> TextTable::findHeading(std::initializer_list<std::string_view> words) const {
    for (std::size_t column = 0; column < cells_.size(); ++column) {
        const std::string cell = toLower(cells_[column]);
        const std::string first = cell.substr(0, cell.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
        if (std::ranges::find(words, first) != words.end()) return column;
    }
    return std::nullopt;
}

void TextTable::requireUnit(std::optional<std::size_t> column, std::string_view unit) const {
    if (!column) return;
    constexpr std::array units{"m",   "km",     "cm",     "mm",  "ft", "ns",  "rad",
                               "deg", "arcmin", "arcsec", "mas", "jy", "mjy", "ujy"};
    std::string heading = toLower(cells_.at(*column));
    std::ranges::replace_if(heading, [](char c) { return c < 'a' || c > 'z'; }, ' ');
    for (const std::string_view word : splitWords(heading))
        if (word != unit && std::ranges::find(units, word) != units.end())
            throw InputError(where(), TEXT("the column '%1' must be in %2; convert it"), excerpt(cells_[*column]),
                             unit);
}

} // namespace skybeam::radio
