#include "compute/beamline/formats/number_stream.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// A word like 1,5 stays whole, and is then refused: it may be one number or two.
std::vector<std::string> wordsOf(std::string_view line) {
    std::string text(line.substr(0, line.find('#')));
    const bool commasSeparate = text.find_first_of(".(") != std::string::npos;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool beforeDigit = i + 1 < text.size() && text[i + 1] >= '0' && text[i + 1] <= '9';
        if (std::string_view("();\"").find(text[i]) != std::string_view::npos ||
            (text[i] == ',' && (commasSeparate || !beforeDigit)))
            text[i] = ' ';
    }
    const auto words = splitWords(text);
    return {words.begin(), words.end()};
}

template <class T>
std::vector<T> valuesIn(std::string_view bytes) {
    std::vector<T> values(bytes.size() / sizeof(T));
    if (!values.empty()) bytes.copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(T));
    return values;
}

} // namespace

NumberStream::NumberStream(std::filesystem::path path, Text kind) : path_(std::move(path)), kind_(kind) {
    const std::string text = readText(path_);
    startsWithComment_ = trim(text).starts_with('#');
    for (const Line& line : nonBlankLines(text))
        for (std::string& word : wordsOf(line.text)) words_.push_back({std::move(word), line.number});
}

FilePosition NumberStream::where() const {
    return {path_, next_ == 0 ? 0 : words_[next_ - 1].line};
}

void NumberStream::requireLeft(std::size_t count) const {
    if (count > left())
        throw InputError(path_, TEXT("the file ends too early for %1; it is cut short, or of another kind"), kind_);
}

double NumberStream::number() {
    requireLeft(1);
    const std::string& text = words_[next_++].text;
    if (const auto value = toNumber(text)) return *value;
    throw InputError(where(), TEXT("'%1' is not a finite number, which %2 has here; write it like 1.25"), excerpt(text),
                     kind_);
}

std::vector<double> NumberStream::numbers(std::size_t count) {
    requireLeft(count);
    std::vector<double> values(count);
    for (double& value : values) value = number();
    return values;
}

std::complex<double> NumberStream::complex() {
    const double real = number();
    return {real, number()};
}

int NumberStream::integer() {
    const double value = number();
    if (value != std::round(value) || std::abs(value) > 1e9)
        throw InputError(where(), TEXT("%1 is not a whole number, which %2 has here; check that it is the right file"),
                         value, kind_);
    return static_cast<int>(value);
}

int NumberStream::count(int minimum) {
    const int value = integer();
    if (value < minimum)
        throw InputError(where(), TEXT("the count is %1, and %2 needs at least %3 here"), value, kind_, minimum);
    requireLeft(value);
    return value;
}

std::vector<double> NumberStream::rising(std::size_t count) {
    requireLeft(count);
    std::vector<double> values;
    while (values.size() < count) {
        const double value = number();
        if (!values.empty() && value <= values.back())
            throw InputError(where(), TEXT("%1 follows %2; these values must rise"), value, values.back());
        values.push_back(value);
    }
    return values;
}

std::size_t NumberStream::leftOnLine() const {
    std::size_t end = next_;
    while (end < words_.size() && words_[end].line == words_[next_].line) ++end;
    return end - next_;
}

void NumberStream::requireEnd() {
    if (left() > 0)
        throw InputError({path_, words_[next_].line},
                         TEXT("there are more numbers than %1 with these counts holds; check the counts, and that it "
                              "is the right file"),
                         kind_);
}

Curve readCurve(const std::filesystem::path& path) {
    Curve curve;
    const std::string text = readText(path);
    for (const Line& line : nonBlankLines(text)) {
        auto words = wordsOf(line.text);
        if (words.size() == 1) { // Here 1,5 can only be two numbers.
            std::ranges::replace(words[0], ',', ' ');
            words = wordsOf(words[0]);
        }
        const auto isNumber = [](const std::string& word) {
            return word.find_first_not_of("0123456789+-.,eEdD") == std::string::npos;
        };
        if (words.empty() || (curve.x.empty() && !isNumber(words[0]))) continue;
        const FilePosition where{path, line.number};
        if (line.text.substr(0, line.text.find('#')).find('(') != std::string_view::npos)
            throw InputError(where, TEXT("a number is in brackets; write a negative one like -1.25"));
        if (words.size() != 2)
            throw InputError(where, TEXT("the line has %1 values; write a position and one value"), words.size());
        const double x = parseNumber(words[0], where, TEXT("position"));
        if (!curve.x.empty() && x <= curve.x.back())
            throw InputError(where, TEXT("%1 follows %2; these values must rise"), x, curve.x.back());
        curve.x.push_back(x);
        curve.y.push_back(parseNumber(words[1], where, TEXT("value")));
    }
    if (curve.x.size() < 4)
        throw InputError(path, TEXT("the file has %1 lines of numbers; at least 4 are needed"), curve.x.size());
    return curve;
}

bool startsWithRecord(const std::filesystem::path& path, std::int32_t bytes) {
    const auto start = valuesIn<std::int32_t>(readBytes(path, 4));
    return start.size() == 1 && start[0] == bytes;
}

std::vector<std::vector<double>> readRecords(const std::filesystem::path& path, std::vector<std::int32_t>& integers,
                                             std::size_t integerRecord) {
    const std::string bytes = readBytes(path);
    std::vector<std::vector<double>> records;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t size = rest.size() < 8 ? 0 : valuesIn<std::uint32_t>(rest.substr(0, 4))[0];
        if (rest.size() < size + 8)
            throw InputError(path, TEXT("the file is cut short in record %1; copy or write it again"),
                             records.size() + 1);
        if (records.size() == integerRecord) integers = valuesIn<std::int32_t>(rest.substr(4, size));
        records.push_back(valuesIn<double>(rest.substr(4, size)));
        rest.remove_prefix(size + 8);
    }
    return records;
}

} // namespace skybeam::beamline
