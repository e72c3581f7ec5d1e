#include "compute/beamline/formats/script_files.h"

#include "compute/beamline/formats/link.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skybeam::beamline {
namespace {

constexpr std::size_t mostWrittenBytes = 1'000'000; ///< By one script, which may write one text many times.

/// Reads assignments of literals, `open`, `write`, `close` and `savetxt`, and passes over comments, imports and
/// `print`.
class LiteralWrites {
public:
    explicit LiteralWrites(std::string_view script) : rest_(script) {}

    /// The files that have been closed, unless the rest of the script writes any.
    std::map<std::string, std::string> read() {
        for (std::string_view before = rest_; !rest_.empty(); before = rest_) {
            if (statement() && written_ <= mostWrittenBytes) continue;
            const auto mentions = [&](std::string_view call) { return before.find(call) != std::string_view::npos; };
            if (mentions("open(") || mentions("savetxt(") || written_ > mostWrittenBytes) return {};
            break;
        }
        return closed_;
    }

private:
    struct OpenFile {
        std::string name, text;
    };

    void skipBlanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size())); }
    void skipLine() { rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1); }

    bool take(std::string_view mark) {
        skipBlanks();
        if (!rest_.starts_with(mark)) return false;
        rest_.remove_prefix(mark.size());
        return true;
    }

    std::string name() {
        skipBlanks();
        const auto end = std::ranges::find_if(rest_, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; });
        std::string result(rest_.begin(), end);
        rest_.remove_prefix(result.size());
        return result;
    }

    /// The only escape is that of a new line.
    std::optional<std::string> quoted() {
        for (const std::string_view quote : {R"(""")", "'''", "\"", "'"}) {
            if (!take(quote)) continue;
            const std::size_t end = rest_.find(quote);
            if (end == std::string_view::npos) return std::nullopt;
            std::string text(rest_.substr(0, end));
            rest_.remove_prefix(end + quote.size());
            for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at)) {
                if (text[at + 1] != 'n') return std::nullopt;
                text.replace(at, 2, " \n");
            }
            return text;
        }
        return std::nullopt;
    }

    /// A literal text, an array of numbers, or a name that has been given one.
    std::optional<std::string> value() {
        if (take("numpy.array(") || take("np.array(")) {
            std::string text(rest_.substr(0, rest_.find(')')));
            rest_.remove_prefix(text.size());
            std::ranges::replace_if(text, [](char c) { return c == '[' || c == ']' || c == ','; }, ' ');
            return take(")") ? std::optional(text) : std::nullopt;
        }
        if (rest_.starts_with('"') || rest_.starts_with('\'')) return quoted();
        const auto known = values_.find(name());
        if (known == values_.end()) return std::nullopt;
        written_ += known->second.size();
        return known->second;
    }

    bool assignment(const std::string& target) {
        if (take("open(")) {
            const auto file = value();
            if (!file || !take(",") || quoted() != "w" || !take(")")) return false;
            closed_.erase(*file);
            open_[target] = {*file};
            return true;
        }
        const auto given = value();
        if (given) values_[target] = *given;
        return given.has_value();
    }

    bool call(const std::string& object) {
        if ((object == "numpy" || object == "np") && take(".savetxt(")) {
            const auto file = value();
            const auto text = take(",") ? value() : std::nullopt;
            if (file && text) closed_[*file] = *text;
            return file && text && take(")");
        }
        const auto file = open_.find(object);
        if (file == open_.end()) return false;
        if (take(".close()")) {
            closed_[file->second.name] = std::move(file->second.text);
            open_.erase(file);
            return true;
        }
        const auto text = take(".write(") ? value() : std::nullopt;
        if (text) file->second.text += *text;
        return text && take(")");
    }

    /// Returns false for one of another kind. An indented line follows such a one, and so is never reached.
    bool statement() {
        const std::string first = name();
        const bool isPassedOver = first == "import" || first == "from" || first == "print";
        if (!first.empty() && !isPassedOver && !(take("=") ? assignment(first) : call(first))) return false;
        skipBlanks();
        if (rest_.empty()) return true;
        if (!isPassedOver && !rest_.starts_with('\n') && !rest_.starts_with('#')) return false;
        skipLine();
        return true;
    }

    std::string_view rest_;
    std::map<std::string, std::string> values_, closed_;
    std::map<std::string, OpenFile> open_;
    std::size_t written_ = 0;
};

/// None unless every word is one.
std::vector<double> wordsAsNumbers(std::string_view text) {
    std::vector<double> numbers;
    for (const Line& line : nonBlankLines(text)) {
        for (const std::string_view word : splitWords(line.text)) {
            const auto number = toNumber(word);
            if (!number) return {};
            numbers.push_back(*number);
        }
    }
    return numbers;
}

/// As `typedPoints` reads them.
std::string pointsText(const double* pairs, std::size_t count, double scale) {
    std::vector<std::string> points;
    points.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        points.push_back(formatNumber(pairs[2 * i] * scale, 12) + ' ' + formatNumber(pairs[2 * i + 1] * scale, 12));
    return join(points, ", ");
}

/// Empty unless the numbers are those of a polygon file.
std::string polygonsText(const std::vector<double>& numbers, double umPerUnit) {
    std::vector<std::string> polygons;
    for (std::size_t at = 1; at < numbers.size();) {
        const double corners = numbers[at++];
        if (corners < 3 || corners != std::round(corners) || 2 * corners > static_cast<double>(numbers.size() - at))
            return {};
        polygons.push_back(pointsText(&numbers[at], static_cast<std::size_t>(corners), umPerUnit));
        at += 2 * static_cast<std::size_t>(corners);
    }
    return numbers[0] == static_cast<double>(polygons.size()) ? join(polygons, "; ") : "";
}

void noteTaken(const std::filesystem::path& file, const JobContext& job) {
    job.warn({TEXT("the file %1 is missing, so its numbers are taken from the workspace's script that writes it"),
              excerpt(file.filename().string())});
}

} // namespace

void ScriptFiles::add(std::string_view script) {
    for (const auto& [name, text] : LiteralWrites(script).read()) {
        const std::vector<double> numbers = wordsAsNumbers(text);
        if (const auto [known, isNew] = files_.emplace(bareName(name), numbers); known->second != numbers)
            known->second.clear();
    }
}

const std::vector<double>* ScriptFiles::numbersOf(const std::filesystem::path& file) const {
    const auto found = files_.find(file.filename().string());
    std::error_code ignored;
    return found == files_.end() || found->second.empty() || exists(file, ignored) ? nullptr : &found->second;
}

void ScriptFiles::fill(Source& source, const OasysNode& node, const JobContext& job) const {
    if (const auto* field = numbersOf(source.file); field && source.kind == SourceKind::Wiggler &&
                                                    source.wigglerField == WigglerField::FieldTable &&
                                                    field->size() % 2 == 0) {
        source.fieldPoints = pointsText(field->data(), field->size() / 2, 1);
        noteTaken(std::exchange(source.file, {}), job);
    }
    if (node.kind.starts_with(shadow4Prefix) || !node.is("optimize_source", 2)) return;
    const std::filesystem::path file = node.path("optimize_file_name");
    if (const auto* limits = numbersOf(file); limits && limits->size() == 5) {
        std::array<double, 5> numbers{};
        std::ranges::copy(*limits, numbers.begin());
        setAcceptance(source, numbers, metresPer(node.unit));
        sourceSchema().validate(source);
        noteTaken(file, job);
    }
}

void ScriptFiles::fill(Element& element, double metresPerUnit, const JobContext& job) const {
    const auto fillScreen = [&](Screen& screen) {
        const auto* numbers = screen.opening == Opening::Polygons ? numbersOf(screen.polygonFile) : nullptr;
        if (numbers) screen.polygonsUm = polygonsText(*numbers, metresPerUnit / micro);
        if (!screen.polygonsUm.empty()) noteTaken(std::exchange(screen.polygonFile, {}), job);
    };
    if (auto* slit = element.find<Screen>()) fillScreen(*slit);
    std::ranges::for_each(element.screens, fillScreen);
}

} // namespace skybeam::beamline
