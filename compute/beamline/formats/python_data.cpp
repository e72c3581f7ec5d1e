#include "compute/beamline/formats/python_data.h"

#include "compute/core/base64.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

namespace skybeam::beamline {
namespace {

constexpr std::size_t mostValues = 1'000'000;
constexpr std::size_t longestText = 4096;

void requireFewValues(std::size_t count) {
    if (count > mostValues)
        throw InputError(TEXT("its settings unfold to over %1 values; remove the node in OASYS"), mostValues);
}

[[noreturn]] void throwDamaged() {
    throw InputError(TEXT("its settings are damaged or cut short; save the workspace again in OASYS"));
}

std::uint64_t littleEndian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = std::min<std::size_t>(bytes.size(), 8); i-- > 0;)
        value = value << 8 | static_cast<unsigned char>(bytes[i]);
    return value;
}

double signedNumber(std::string_view bytes) {
    if (bytes.empty()) return 0;
    const std::size_t spare = 64 - 8 * std::min<std::size_t>(bytes.size(), 8);
    return static_cast<double>(static_cast<std::int64_t>(littleEndian(bytes) << spare) >> spare);
}

/// The stack machine of pickle protocols 2 to 5. Objects refer to each other by their index.
class Unpickler {
public:
    explicit Unpickler(std::string_view base64) {
        Base64Decoder().append(base64, bytes_);
        std::size_t steps = 0;
        for (char code = take(1)[0]; code != '.'; code = take(1)[0]) {
            requireFewValues(++steps);
            if (!pushValue(code) && !buildContainer(code)) manage(code);
        }
    }

    [[nodiscard]] std::vector<std::string> scripts() const {
        std::set<std::size_t> found; // Many may refer to one text.
        for (const Object& object : objects_)
            for (std::size_t i = 0; i + 1 < object.items.size(); i += 2)
                if (objects_[object.items[i]].text == "script" &&
                    objects_[object.items[i + 1]].kind == Object::Kind::Text)
                    found.insert(object.items[i + 1]);
        std::vector<std::string> texts;
        texts.reserve(found.size());
        for (const std::size_t index : found) texts.emplace_back(objects_[index].text);
        return texts;
    }

    PythonDictionary dictionary() {
        PythonDictionary result;
        const std::vector<std::size_t>& items = objects_[top()].items;
        for (std::size_t i = 0; i + 1 < items.size(); i += 2)
            flatten(items[i + 1], 0, result[copyOf(objects_[items[i]])]);
        return result;
    }

private:
    struct Object {
        enum class Kind { Other, Number, Text, Items } kind = Kind::Other;
        double number = 0;
        std::string_view text; ///< For another object, the name of its class or the first text it was made from.
        std::vector<std::size_t> items;
    };

    std::string_view take(std::uint64_t count) {
        if (count > bytes_.size() - at_) throwDamaged();
        at_ += count;
        return std::string_view(bytes_).substr(at_ - count, count);
    }
    std::string_view takeSized(int sizeBytes) { return take(littleEndian(take(sizeBytes))); }
    std::string_view takeLine() { return trim(take(std::min(bytes_.find('\n', at_), bytes_.size()) - at_ + 1)); }

    void push(Object object) {
        stack_.push_back(objects_.size());
        objects_.push_back(std::move(object));
    }
    void pushNumber(double number) { push({Object::Kind::Number, number}); }
    void pushText(std::string_view text) { push({Object::Kind::Text, 0, text}); }

    std::vector<std::size_t> pop(std::size_t count) {
        if (count > stack_.size()) throwDamaged();
        std::vector<std::size_t> items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return items;
    }
    std::vector<std::size_t> popToMark() {
        if (marks_.empty()) throwDamaged();
        const std::size_t mark = marks_.back();
        marks_.pop_back();
        return pop(stack_.size() - mark);
    }
    [[nodiscard]] std::size_t top() const {
        if (stack_.empty()) throwDamaged();
        return stack_.back();
    }
    void append(const std::vector<std::size_t>& items) {
        std::ranges::copy(items, std::back_inserter(objects_[top()].items));
    }

    bool pushValue(char code) {
        switch (code) {
        case 'N': push({}); break;
        case '\x88': pushNumber(1); break;
        case '\x89': pushNumber(0); break;
        case 'K': pushNumber(static_cast<double>(littleEndian(take(1)))); break;
        case 'M': pushNumber(static_cast<double>(littleEndian(take(2)))); break;
        case 'J': pushNumber(signedNumber(take(4))); break;
        case '\x8a': pushNumber(signedNumber(takeSized(1))); break;
        case 'G': {
            const std::string_view bytes = take(8);
            pushNumber(std::bit_cast<double>(littleEndian(std::string(bytes.rbegin(), bytes.rend()))));
            break;
        }
        case '\x8c':
        case 'C':
        case 'U': pushText(takeSized(1)); break;
        case 'X':
        case 'B':
        case 'T': pushText(takeSized(4)); break;
        case '\x8d':
        case '\x8e':
        case '\x96': pushText(takeSized(8)); break;
        case 'c':
            takeLine(); // The module.
            push({.text = takeLine()});
            break;
        case '\x93': push({.text = objects_[pop(2)[1]].text}); break;
        case 'R':
        case '\x81': standInForCall(); break;
        default: return false;
        }
        return true;
    }

    bool buildContainer(char code) {
        switch (code) {
        case '}':
        case ']':
        case ')':
        case '\x8f': push({Object::Kind::Items}); break;
        case '\x85':
        case '\x86':
        case '\x87': push({.kind = Object::Kind::Items, .items = pop(code - '\x84')}); break;
        case 't':
        case '\x91': push({.kind = Object::Kind::Items, .items = popToMark()}); break;
        case 'a': append(pop(1)); break;
        case 's': append(pop(2)); break;
        case 'e':
        case 'u':
        case '\x90': append(popToMark()); break;
        default: return false;
        }
        return true;
    }

    void manage(char code) {
        switch (code) {
        case '\x80': take(1); break; // The protocol.
        case '\x95': take(8); break; // A frame's length.
        case '(': marks_.push_back(stack_.size()); break;
        case 'b': // An object's state.
        case '0': pop(1); break;
        case 'q':
        case 'r': memo_[littleEndian(take(code == 'q' ? 1 : 4))] = top(); break;
        case '\x94': memo_.emplace(memo_.size(), top()); break;
        case 'h':
        case 'j': {
            const auto known = memo_.find(littleEndian(take(code == 'h' ? 1 : 4)));
            if (known == memo_.end()) throwDamaged();
            stack_.push_back(known->second);
            break;
        }
        default: throwDamaged();
        }
    }

    /// A NumPy scalar is its type and its bytes. Any other call leaves an object without a value.
    void standInForCall() {
        const auto parts = pop(2);
        const std::vector<std::size_t>& arguments = objects_[parts[1]].items;
        const std::string_view type = arguments.empty() ? "" : objects_[arguments[0]].text;
        if (objects_[parts[0]].text != "scalar" || arguments.size() != 2) return push({.text = type});
        const std::string_view bytes = objects_[arguments[1]].text;
        if (type == "f8")
            pushNumber(std::bit_cast<double>(littleEndian(bytes)));
        else if (type == "f4")
            pushNumber(std::bit_cast<float>(static_cast<std::uint32_t>(littleEndian(bytes))));
        else if (type.starts_with('i') || type.starts_with('u') || type.starts_with('b'))
            pushNumber(signedNumber(bytes));
        else
            push({});
    }

    /// Objects may hold each other many times over, so what they unfold to is counted.
    std::string copyOf(const Object& object) {
        const std::string_view text = object.text.substr(0, longestText);
        requireFewValues(visits_ += text.size() / 32);
        return std::string(text);
    }

    void flatten(std::size_t index, int depth, PythonDictionary::mapped_type& values) {
        requireFewValues(++visits_);
        if (depth > 4) return; // A list may hold itself.
        const Object& object = objects_[index];
        if (object.kind == Object::Kind::Number) values.emplace_back(object.number);
        if (object.kind == Object::Kind::Text) values.emplace_back(copyOf(object));
        if (object.kind == Object::Kind::Other && depth > 0)
            values.emplace_back(std::string()); // Keeps a list's places.
        if (object.kind != Object::Kind::Items) return;
        for (const std::size_t item : object.items) flatten(item, depth + 1, values);
    }

    std::string bytes_;
    std::size_t at_ = 0;
    std::size_t visits_ = 0;
    std::vector<Object> objects_;
    std::vector<std::size_t> stack_, marks_;
    std::map<std::uint64_t, std::size_t> memo_;
};

/// Takes a quoted text from the front.
std::string takeQuoted(std::string_view& rest) {
    std::string text;
    for (std::size_t i = 1; i < rest.size(); ++i) {
        if (rest[i] == rest[0]) {
            rest.remove_prefix(i + 1);
            return text;
        }
        if (rest[i] == '\\' && i + 1 < rest.size()) ++i;
        text += rest[i];
    }
    throwDamaged();
}

} // namespace

PythonDictionary decodePickle(std::string_view base64) {
    return Unpickler(base64).dictionary();
}

std::vector<std::string> pickledScripts(std::string_view base64) {
    return Unpickler(base64).scripts();
}

PythonDictionary decodeLiteral(std::string_view text) {
    PythonDictionary result;
    PythonDictionary::mapped_type values;
    std::string key;
    int depth = 0;
    std::size_t count = 0;
    for (std::string_view rest = trim(text); !rest.empty(); rest = trim(rest)) {
        requireFewValues(++count / 2); // A value, and the mark after it.
        const char c = rest[0];
        if (c == '\'' || c == '"') {
            values.emplace_back(takeQuoted(rest));
            continue;
        }
        const std::string_view word = rest.substr(0, rest.find_first_of("{}[](),:'\" \n\t"));
        rest.remove_prefix(std::max<std::size_t>(word.size(), 1));
        if (const auto number = word == "True" ? 1.0 : word == "False" ? 0.0 : toNumber(word))
            values.emplace_back(*number);
        if (word == "None" && depth > 1) values.emplace_back(std::string());
        if (depth == 1 && c == ':') {
            key = !values.empty() && std::holds_alternative<std::string>(values.back())
                      ? std::get<std::string>(values.back())
                      : "";
            values.clear();
        }
        if (depth == 1 && (c == ',' || c == '}')) result[std::exchange(key, {})] = std::exchange(values, {});
        depth += (c == '{' || c == '[' || c == '(') - (c == '}' || c == ']' || c == ')');
    }
    if (depth != 0) throwDamaged();
    return result;
}

} // namespace skybeam::beamline
