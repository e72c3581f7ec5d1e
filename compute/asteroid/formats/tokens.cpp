#include "compute/asteroid/formats/tokens.h"

#include "compute/core/characters.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <chrono>

namespace skybeam::asteroid {

void Tokens::skipBlanks() {
    for (; at_ < text_.size(); ++at_) {
        if (text_[at_] == '{') {
            const std::size_t end = text_.find('}', at_);
            if (end == std::string::npos)
                throw InputError({origin_, line_}, TEXT("this comment never ends; close it with '}'"));
            line_ += std::count(&text_[at_], &text_[end], '\n');
            at_ = end;
        } else if (text_[at_] == '\n') {
            ++line_;
        } else if (!isWhiteSpace(text_[at_])) {
            return;
        }
    }
}

void Tokens::skipTitle() {
    constexpr int mostLines = 8;
    for (int lines = 0; lines <= mostLines && !atEnd(); ++lines) {
        const std::size_t end = std::min(text_.find_first_of("\n{", at_), text_.size());
        const auto words = splitWords(std::string_view(text_).substr(at_, std::min<std::size_t>(end - at_, 200)));
        const bool isCount = toInteger(words[0]) && (words.size() == 1 || words[1].size() == 1 || toNumber(words[1]));
        if (isCount || equalsIgnoringCase(words[0], "parameters")) return;
        at_ = end;
    }
    at_ = 0;
    line_ = 1;
}

bool Tokens::atEnd() {
    skipBlanks();
    return at_ == text_.size();
}

bool Tokens::atLineEnd() {
    return atEnd() || line_ > wordLine_;
}

void Tokens::warnOfRest(const JobContext& job) {
    try {
        if (atEnd()) return;
    } catch (const InputError&) {
        return; // A comment that never ends holds no data either.
    }
    const std::string rest = excerpt(word({}));
    job.warn(position().annotate(
        {TEXT("the counts above end before '%1', so the rest is left out; raise a count if it belongs in"), rest}));
}

std::string_view Tokens::word(const Message& what) {
    if (atEnd())
        throw InputError(position(), TEXT("the file ends before %1; it is cut short, or a count above is too large"),
                         what);
    const std::size_t first = at_;
    while (at_ < text_.size() && !isWhiteSpace(text_[at_]) && text_[at_] != '{') ++at_;
    wordLine_ = line_;
    return std::string_view(text_).substr(first, at_ - first);
}

bool Tokens::takes(std::string_view keyword) {
    if (atEnd()) return false;
    const std::pair start{at_, wordLine_};
    if (equalsIgnoringCase(word({}), keyword)) return true;
    std::tie(at_, wordLine_) = start;
    return false;
}

std::string Tokens::name(const Message& what) {
    if (atEnd() || text_[at_] != '"') return std::string(word(what));
    wordLine_ = line_;
    std::string text;
    for (++at_; at_ < text_.size() && text_[at_] != '\n'; ++at_) {
        if (text_[at_] == '"') {
            ++at_;
            if (at_ == text_.size() || text_[at_] != '"') return text; // Two quotes stand for one.
        }
        text += text_[at_];
    }
    throw InputError(position(), TEXT("the quotes around %1 never close; end it with a quote"), what);
}

int Tokens::choice(const Message& what, const std::vector<std::string>& names) {
    const std::string_view text = word(what);
    for (int i = 0; i < std::ssize(names); ++i)
        if (equalsIgnoringCase(text, names[i])) return i;
    throw InputError(position(), TEXT("%1 is '%2'; write one of %3, or check the counts above"), what, excerpt(text),
                     join(names, ", "));
}

double Tokens::number(const Message& what) {
    const std::string_view text = word(what);
    if (const auto value = toNumber(text)) return *value;
    throw InputError(position(), TEXT("%1 is '%2'; write a finite number like 1.25, or check the counts above"), what,
                     excerpt(text));
}

double Tokens::positiveNumber(const Message& what) {
    const double value = number(what);
    if (value <= 0) throw InputError(position(), TEXT("%1 is %2; it must be above 0"), what, value);
    return value;
}

double Tokens::nonNegativeNumber(const Message& what) {
    const double value = number(what);
    if (value < 0) throw InputError(position(), TEXT("%1 is %2; it must be 0 or more"), what, value);
    return value;
}

int Tokens::integer(const Message& what, int minimum, int maximum) {
    const std::string_view text = word(what);
    const auto value = toInteger(text);
    if (!value)
        throw InputError(position(), TEXT("%1 is '%2'; write a whole number, or check the counts above"), what,
                         excerpt(text));
    if (*value < minimum || *value > maximum)
        throw InputError(position(), TEXT("%1 is %2; it must lie between %3 and %4"), what, *value, minimum, maximum);
    return static_cast<int>(*value);
}

int Tokens::count(const Message& what, int minimum, int maximum) {
    const int value = integer(what, minimum, maximum);
    if (value > std::ssize(text_) - static_cast<std::int64_t>(at_))
        throw InputError(
            position(), TEXT("%1 is %2, but the file is too short for so many; it is cut short, or the count is wrong"),
            what, value);
    return value;
}

Param Tokens::param(const Message& what, bool mayBeTied) {
    const std::string flag = toLower(word(what));
    if (flag != "c" && flag != "f" && flag != "=")
        throw InputError(position(),
                         TEXT("%1 starts with '%2'; write f, c or = and then the value, or check the counts above"),
                         what, excerpt(flag));
    if (flag == "=" && !mayBeTied)
        throw InputError(position(), TEXT("%1 cannot be tied with '='; mark it c or f"), what);
    return {number(what), static_cast<State>(stateFlags.find(flag))};
}

Params3 Tokens::params3(const Message& what, bool mayBeTied) {
    return {param(what, mayBeTied), param(what, mayBeTied), param(what, mayBeTied)};
}

Vec3 Tokens::vector(const Message& what) {
    return {number(what), number(what), number(what)};
}

Date Tokens::date(const Message& what) {
    const auto part = [&](Text name, int minimum, int maximum) { return integer({name, what}, minimum, maximum); };
    const Date date{part(TEXT("the year of %1"), 1, 9999), part(TEXT("the month of %1"), 1, 12),
                    part(TEXT("the day of %1"), 1, 31),    part(TEXT("the hour of %1"), 0, 24),
                    part(TEXT("the minute of %1"), 0, 60), part(TEXT("the second of %1"), 0, 60)};
    if (!(std::chrono::year(date.year) / date.month / date.day).ok())
        throw InputError(position(), TEXT("%1 is %2, a day that does not exist; mend it"), what, date.text());
    return date;
}

} // namespace skybeam::asteroid
