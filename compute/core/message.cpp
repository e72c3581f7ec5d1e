#include "compute/core/message.h"

#include "compute/core/numbers.h"

namespace skybeam {

Message Message::plain(std::string text) {
    Message message;
    message.plain_ = std::move(text);
    return message;
}

Message Message::argument(double number) {
    return plain(formatNumber(number, 6));
}

std::string Message::english() const {
    return translated([](const char* source) { return std::string(source); });
}

std::string Message::translated(const Translator& translate) const {
    if (text_.empty()) return plain_;
    const std::string pattern = translate(text_.source);
    std::string result;
    // One pass, so that a "%1" inside an argument stays as it is.
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1;
        if (place >= 0 && place < std::ssize(arguments_)) {
            result += arguments_[place].translated(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace skybeam
