#include "compute/lessons/rich_text.h"

#include "compute/core/text.h"

#include <algorithm>
#include <map>

namespace skybeam {
namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char c : text) html += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
    return html;
}

/// One symbol, number or group, with its scripts.
struct Atom {
    enum class Role { Operand, Function, Opening, Closing, Sign, Relation, Space };

    std::string html;
    Role role = Role::Operand;
    bool isFraction = false;
    std::string numerator, denominator; ///< Of a fraction, for stacking.
};
using Atoms = std::vector<Atom>;
using Role = Atom::Role;

const std::map<std::string, Atom, std::less<>>& symbols() {
    static const auto all = [] {
        std::map<std::string, Atom, std::less<>> table;
        const auto add = [&](std::string_view pairs, Role role, bool isItalic) {
            const auto words = splitWords(pairs);
            for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
                const std::string shown(words[i + 1]);
                table[std::string(words[i])] = {isItalic ? "<i>" + shown + "</i>" : shown, role};
            }
        };
        add("alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ "
            "nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω ell ℓ hbar ℏ",
            Role::Operand, true);
        add("Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω infty ∞ partial ∂ nabla ∇ ldots … "
            "circ ° degree ° prime ′ % % $ $ _ _ & &amp;",
            Role::Operand, false);
        add("sum ∑ prod ∏ int ∫", Role::Function, false);
        add("times × cdot · pm ± mp ∓", Role::Sign, false);
        add("approx ≈ sim ∼ simeq ≃ propto ∝ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ ll ≪ gg ≫ equiv ≡ to →", Role::Relation,
            false);
        add("langle ⟨ { {", Role::Opening, false);
        add("rangle ⟩ } }", Role::Closing, false);
        add(", &#8239; ; &nbsp; quad &emsp;", Role::Space, false);
        table[" "] = table[";"];
        for (const std::string_view name : splitWords("sin cos tan arcsin arccos arctan exp ln log min max"))
            table[std::string(name)] = {std::string(name), Role::Function};
        return table;
    }();
    return all;
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// The atoms from `first` up to `end` in one line, with the blanks that TeX would put between them.
std::string inOneLine(const Atoms& atoms, bool isScript, std::size_t first, std::size_t end) {
    const auto isValue = [&](std::size_t i) {
        return i < atoms.size() && (atoms[i].role == Role::Operand || atoms[i].role == Role::Closing);
    };
    const auto startsValue = [&](std::size_t i) {
        while (i < atoms.size() && atoms[i].role == Role::Space) ++i;
        return i < atoms.size() &&
               (atoms[i].role == Role::Operand || atoms[i].role == Role::Function || atoms[i].role == Role::Opening);
    };
    std::string html;
    for (std::size_t i = first; i < end; ++i) {
        const Atom& atom = atoms[i];
        const bool isBetween = atom.role == Role::Relation || (atom.role == Role::Sign && isValue(i - 1));
        if (isBetween && !isScript)
            html += "&nbsp;" + atom.html + "&nbsp;";
        else if (atom.role == Role::Function)
            html += (isValue(i - 1) ? "&#8239;" : "") + atom.html + (isValue(i + 1) ? "&#8239;" : "");
        else if (atom.isFraction && (startsValue(i + 1) || (i > 0 && (isValue(i - 1) || atoms[i - 1].html == "/"))))
            html += '(' + atom.html + ')'; // Or 1/2 x would be taken for 1/(2x).
        else
            html += atom.html;
    }
    return html;
}

class EquationReader {
public:
    EquationReader(std::string_view tex, const FilePosition& where) : whole_(tex), rest_(tex), where_(where) {}

    std::string inText() { return line(list(false)); }

    /// On a line of its own, as a table in which fractions are stacked.
    std::string displayed() {
        const Atoms atoms = list(false);
        std::string upper;
        std::string lower;
        for (std::size_t first = 0, i = 0; i <= atoms.size(); ++i) {
            if (i < atoms.size() && !atoms[i].isFraction) continue;
            if (i > first) upper += R"(<td rowspan="2" valign="middle">)" + inOneLine(atoms, false, first, i) + "</td>";
            first = i + 1;
            if (i == atoms.size()) break;
            upper += R"(<td align="center" valign="bottom" style="border-bottom:1px solid #8a8f98">)" +
                     atoms[i].numerator + "</td>";
            lower += R"(<td align="center">)" + atoms[i].denominator + "</td>";
        }
        if (lower.empty()) return R"(<p align="center" style="margin:6px 0">)" + line(atoms) + "</p>";
        return R"(<table align="center" cellspacing="0" cellpadding="2" style="margin:4px 0; white-space:nowrap"><tr>)" +
               upper + "</tr><tr>" + lower + "</tr></table>";
    }

private:
    [[noreturn]] void refuse(Text problem) const { throw InputError(where_, problem, excerpt(whole_)); }

    [[nodiscard]] std::string line(const Atoms& atoms) const { return inOneLine(atoms, isScript_, 0, atoms.size()); }

    /// In brackets, unless it is one thing.
    [[nodiscard]] std::string bracketed(const Atoms& atoms) const {
        return atoms.size() == 1 && !atoms[0].isFraction ? line(atoms) : '(' + line(atoms) + ')';
    }

    std::string_view take(std::size_t bytes) {
        const std::string_view taken = rest_.substr(0, bytes);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool isAtEnd() {
        take(rest_.find_first_not_of(" \t\r\n"));
        return rest_.empty();
    }

    Atoms list(bool isGroup) {
        Atoms atoms;
        while (!isAtEnd() && rest_[0] != '}') {
            if (rest_[0] == '^' || rest_[0] == '_') {
                addScript(atoms);
            } else {
                const Atoms more = next(true);
                atoms.insert(atoms.end(), more.begin(), more.end());
            }
        }
        if (take(1).empty() == isGroup) refuse(TEXT("the braces of the equation '%1' do not match; mend them"));
        return atoms;
    }

    void addScript(Atoms& atoms) {
        const std::string tag = take(1) == "^" ? "sup>" : "sub>";
        if (std::exchange(isScript_, true))
            refuse(TEXT("the equation '%1' has a script within a script, which cannot be shown; write \\exp(…), or "
                        "name the inner part"));
        const std::string script = line(next(false));
        isScript_ = false;
        if (atoms.empty()) atoms.emplace_back();
        Atom& base = atoms.back();
        if (std::exchange(base.isFraction, false)) base.html = '(' + base.html + ')';
        base.html += script == "°" ? script : '<' + tag + script + "</" + tag;
    }

    /// A group or one symbol. As in TeX, an argument without braces is a single digit.
    Atoms next(bool takesWholeNumber) {
        constexpr int deepest = 12;
        if (isAtEnd() || rest_.find_first_of("}^_") == 0)
            refuse(TEXT("something in the equation '%1' lacks its argument; add one in braces"));
        if (++depth_ > deepest) refuse(TEXT("the equation '%1' is nested too deeply; split it"));
        Atoms atoms;
        if (rest_[0] == '{' || rest_[0] == '\\')
            atoms = take(1) == "{" ? list(true) : command();
        else
            atoms = {character(takesWholeNumber)};
        --depth_;
        return atoms;
    }

    Atom character(bool takesWholeNumber) {
        const char c = rest_[0];
        if (takesWholeNumber && c >= '0' && c <= '9')
            return {std::string(take(rest_.find_first_not_of("0123456789.")))};
        std::size_t bytes = 1;
        while (bytes < rest_.size() && (rest_[bytes] & 0xC0) == 0x80) ++bytes;
        const std::string html = escaped(take(bytes));
        const auto isAmong = [c](std::string_view some) { return some.find(c) != std::string_view::npos; };
        if (isLetter(c)) return {"<i>" + html + "</i>"};
        if (isAmong("+-")) return {c == '-' ? "−" : html, Role::Sign};
        if (isAmong("=<>")) return {html, Role::Relation};
        if (isAmong("([")) return {html, Role::Opening};
        if (isAmong(")]")) return {html, Role::Closing};
        if (isAmong(",/")) return {c == ',' && !isScript_ && rest_.starts_with(' ') ? ",&nbsp;" : html, Role::Space};
        return {c == '\'' ? "′" : html};
    }

    Atoms command() {
        const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(rest_, isLetter) - rest_.begin());
        const std::string_view name = take(std::max<std::size_t>(letters, 1));
        if (const auto symbol = symbols().find(name); symbol != symbols().end()) return {symbol->second};
        if (name == "left" || name == "right") return {};
        if (name == "sqrt") {
            if (!isAtEnd() && rest_[0] == '[') refuse(TEXT("the equation '%1' has a higher root; write it as a power"));
            const Atoms root = next(false);
            const std::string html = bracketed(root);
            return {
                {"√" + (html == line(root) ? R"(<span style="text-decoration:overline">)" + html + "</span>" : html)}};
        }
        if (name == "frac") {
            const Atoms upper = next(false);
            const Atoms lower = next(false);
            const bool isProduct =
                std::ranges::all_of(upper, [](const Atom& each) { return each.role == Role::Operand; });
            return {{(isProduct ? line(upper) : bracketed(upper)) + '/' + bracketed(lower), Role::Operand, true,
                     line(upper), line(lower)}};
        }
        if (name == "text" || name == "mathrm") return {upright()};
        std::vector<std::string> known{"frac", "sqrt", "text", "mathrm", "left", "right"};
        for (const auto& [each, atom] : symbols()) known.insert(known.begin(), each); // Small letters first.
        if (const std::string match = nearestMatch(excerpt(name), known); letters > 2 && !match.empty())
            throw InputError(where_, TEXT("equations have no command \\%1; did you mean \\%2?"), excerpt(name), match);
        throw InputError(where_, TEXT("equations have no command \\%1; the manual lists those that they have"),
                         excerpt(name));
    }

    Atom upright() {
        const std::size_t end = isAtEnd() || rest_[0] != '{' ? 0 : rest_.find_first_of("{}\\^_", 1);
        if (end == 0 || end == std::string_view::npos || rest_[end] != '}')
            refuse(TEXT("in the equation '%1', \\text and \\mathrm take plain words in braces; move the rest out"));
        return {escaped(take(end + 1).substr(1, end - 1))};
    }

    std::string_view whole_;
    std::string_view rest_;
    const FilePosition& where_;
    int depth_ = 0;
    bool isScript_ = false;
};

/// The place of the first dollar sign that has no backslash before it.
std::size_t firstDollar(std::string_view text) {
    std::size_t at = text.find('$');
    while (at != std::string_view::npos && at > 0 && text[at - 1] == '\\') at = text.find('$', at + 1);
    return at;
}

std::string withAll(std::string text, std::string_view part, std::string_view replacement) {
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + replacement.size()))
        text.replace(at, part.size(), replacement);
    return text;
}

} // namespace

std::string htmlOf(std::string_view words, const FilePosition& where) {
    const auto plain = [](std::string_view text) { return withAll(withAll(escaped(text), "\\$", "$"), "\n", "<br>"); };
    std::string html;
    for (std::size_t start = firstDollar(words); start != std::string_view::npos; start = firstDollar(words)) {
        const std::string_view mark = words.substr(start).starts_with("$$") ? "$$" : "$";
        const std::string_view inside = words.substr(start + mark.size());
        const std::size_t length = firstDollar(inside);
        if (length == std::string_view::npos || !inside.substr(length).starts_with(mark))
            throw InputError(where, TEXT("the equation '%1' has no end; close it, or write \\$ for a dollar sign"),
                             excerpt(words.substr(start)));
        EquationReader reader(inside.substr(0, length), where);
        const std::string_view before = words.substr(0, start);
        words = inside.substr(length + mark.size());
        if (mark == "$") {
            html += plain(before) + reader.inText();
        } else {
            html += plain(before.substr(0, before.find_last_not_of(" \n") + 1)) + reader.displayed();
            words = trim(words);
        }
    }
    return html + plain(words);
}

std::string withoutEquations(std::string_view text) {
    return withAll(std::string(text), "$", "\\$");
}

std::string plainTextOf(std::string_view words) {
    std::string text;
    for (std::size_t at = firstDollar(words); at != std::string_view::npos; at = firstDollar(words)) {
        text += withAll(std::string(words.substr(0, at)), "\\$", "$");
        words.remove_prefix(at + 1);
    }
    return text + withAll(std::string(words), "\\$", "$");
}

} // namespace skybeam
