#include "app/gui/scripts.h"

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

std::string shellWord(const std::string& text) {
    if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,/=+-") ==
        std::string::npos)
        return text;
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return word + '\'';
}

std::string pythonLiteral(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? "True" : "False";
    if (!std::holds_alternative<std::string>(value)) return toString(value);
    std::string literal = "\"";
    for (const char c : std::get<std::string>(value)) {
        if (c == '"' || c == '\\') literal += '\\';
        literal += c == '\n'           ? "\\n"
                   : c >= 0 && c < ' ' ? std::string{'\\', '0', char('0' + c / 8), char('0' + c % 8)}
                                       : std::string(1, c);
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

std::string formatPython(const std::string& workspace, const std::string& job, const Sections& sections) {
    const std::string entries = listParameters(sections, "\n", [](const std::string& name, const Value& value) {
        return pythonLiteral(name) + ": " + pythonLiteral(value) + ',';
    });
    return "import skybeam\n\nresult = skybeam.run_job(" + pythonLiteral(workspace) + ", " + pythonLiteral(job) +
           ", {" + entries + "\n})\n";
}

} // namespace skybeam
