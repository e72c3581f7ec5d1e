#pragma once

#include <concepts>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// Marks a string literal that people will read, for `lupdate`. It translates nothing itself.
#define TEXT(literal) (::skybeam::Text{literal})

namespace skybeam {

/// English text that can be translated. Make one with the macro above.
struct Text {
    const char* source = "";
    [[nodiscard]] bool empty() const { return *source == '\0'; }
};

/// A translatable template with the places %1 to %9, and what goes there. Strings, paths and numbers stay as they are.
class Message {
public:
    using Translator = std::function<std::string(const char* source)>;

    Message() = default;
    template <class... Arguments>
    Message(Text text, const Arguments&... arguments) : text_(text), arguments_{argument(arguments)...} {}

    /// Text that is never translated or expanded, such as a name from a user's file.
    static Message plain(std::string text);

    [[nodiscard]] bool empty() const { return text_.empty() && plain_.empty(); }
    [[nodiscard]] std::string english() const;
    [[nodiscard]] std::string translated(const Translator& translate) const;

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(Text text) { return {text}; }
    static Message argument(const char* text) { return plain(text); }
    static Message argument(std::string_view text) { return plain(std::string(text)); }
    static Message argument(const std::string& text) { return plain(text); }
    static Message argument(const std::filesystem::path& path) { return plain(path.string()); }
    static Message argument(double number); // Six significant digits.
    static Message argument(std::integral auto number) { return plain(std::to_string(number)); }

    Text text_;
    std::string plain_;
    std::vector<Message> arguments_;
};

} // namespace skybeam
