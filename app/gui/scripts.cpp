#include "app/gui/scripts.h"

#include "compute/core/text.h"

#include <QStringDecoder>

#include <bit>

namespace skybeam {
namespace {

constexpr std::size_t lineLength = 110;

/// Each parameter as `spell` writes it, filled into indented lines. Each section starts a line.
template <class Spell>
std::string listParameters(const Sections& sections, std::string_view lineBreak, const Spell& spell) {
    std::string text;
    for (const Section& section : sections) {
        std::size_t column = lineLength;
        for (const FieldInfo* field : section.fields()) {
            if (!section.isEnabled(field->key)) continue;
            Value value = section.get(field->key);
            if (field->kind == FieldKind::Path && !toString(value).empty())
                value = std::filesystem::absolute(toString(value)).string();
            const std::string item = ' ' + spell(section.name + '.' + field->key, value);
            if (column + item.size() > lineLength) {
                text.append(lineBreak).append("   ");
                column = 3;
            }
            text += item;
            column += item.size();
        }
    }
    return text;
}

/// One character of UTF-8 text, or one byte that belongs to none.
struct Character {
    std::string_view bytes;
    char32_t code = 0; ///< A stray byte has the code that Python gives it in a file's name.

    /// Whether it survives the clipboard, and can neither command a terminal nor reorder the text around it.
    [[nodiscard]] bool isPlain() const {
        const auto category = QChar::category(code);
        return category != QChar::Other_Control && category != QChar::Other_Format &&
               category != QChar::Other_Surrogate && category != QChar::Separator_Line &&
               category != QChar::Separator_Paragraph;
    }
};

Character takeCharacter(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    Character taken{text.substr(0, std::max(1, std::countl_one(first)))};
    const QString decoded = QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(taken.bytes);
    if (!decoded.isEmpty() && decoded.toStdString() == taken.bytes)
        taken.code = decoded.toStdU32String().front();
    else
        taken = {text.substr(0, 1), static_cast<char32_t>(0xDC00 + first)};
    text.remove_prefix(taken.bytes.size());
    return taken;
}

std::string digits(unsigned number, int base, int count) {
    return QString::number(number, base).rightJustified(count, '0').toStdString();
}

std::string shellWord(std::string_view text) {
    if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,/=+-") ==
        std::string::npos)
        return std::string(text);
    std::string word = "'";
    while (!text.empty()) {
        const Character next = takeCharacter(text);
        if (next.code == '\'' || next.code == '\\' || next.code == '!') { // fish and csh heed the last two in quotes.
            word.append("'\\").append(next.bytes) += '\'';
        } else if (next.isPlain() || next.code == '\n') { // A substitution would drop the line end.
            word += next.bytes;
        } else {
            word += "'\"$(printf '";
            for (const unsigned char byte : next.bytes) word += '\\' + digits(byte, 8, 3);
            word += "')\"'";
        }
    }
    return word + '\'';
}

std::string pythonLiteral(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? "True" : "False";
    if (!std::holds_alternative<std::string>(value)) return toString(value);
    std::string literal = "\"";
    for (std::string_view text = std::get<std::string>(value); !text.empty();) {
        const Character next = takeCharacter(text);
        if (next.code == '"' || next.code == '\\') literal += '\\';
        if (next.isPlain())
            literal += next.bytes;
        else if (next.code == '\n')
            literal += "\\n";
        else
            literal += next.code > 0xFFFF ? "\\U" + digits(next.code, 16, 8) : "\\u" + digits(next.code, 16, 4);
    }
    return literal + '"';
}

} // namespace

std::string formatCommand(const std::string& workspace, const std::string& job, const Sections& sections) {
    return "skybeam run --workspace " + workspace + (job.empty() ? "" : " --job " + shellWord(job)) +
           listParameters(sections, " \\\n", [](const std::string& name, const Value& value) {
               return "--set " + shellWord(name + '=' + toString(value));
           });
}

std::string formatStudyFlags(const std::vector<StudyTerm>& terms) {
    std::string flags;
    for (const StudyTerm& term : terms) {
        const std::string text = term.values.empty() ? term.text : join(term.values, ",");
        flags += " \\\n    " + shellWord("--" + term.kind) + ' ' +
                 shellWord(text.empty() ? term.name : term.name + '=' + text);
    }
    return flags;
}

std::string formatProjectCommand(const std::filesystem::path& project, const std::string& job) {
    return "skybeam run " + shellWord(project.string()) + (job.empty() ? "" : " --job " + shellWord(job));
}

std::string formatPython(const std::string& workspace, const std::string& job, const Sections& sections) {
    const std::string entries = listParameters(sections, "\n", [](const std::string& name, const Value& value) {
        return pythonLiteral(name) + ": " + pythonLiteral(value) + ',';
    });
    return "import skybeam\n\nresult = skybeam.run_job(" + pythonLiteral(workspace) + ", " + pythonLiteral(job) +
           ", {" + entries + "\n})\n";
}

} // namespace skybeam
