#include "compute/core/schema.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/core/units.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skybeam {
namespace {

bool acceptSwitch(const FieldInfo& field, const std::string& text, const FilePosition& where) {
    const std::string word = toLower(trim(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    throw InputError(where, TEXT("%1 '%2' is neither on nor off; write true or false"), field.key, excerpt(text));
}

std::int64_t acceptInteger(const FieldInfo& field, const std::string& text, const FilePosition& where) {
    if (const auto whole = toInteger(text)) return *whole;
    // People write large counts like 1e6.
    if (const auto number = toNumber(text); number && *number == std::round(*number) && std::abs(*number) < 9e18)
        return static_cast<std::int64_t>(*number);
    return parseInteger(text, where, Message::plain(field.key));
}

/// A number with a unit becomes a bare one in the field's own. Any other text stays as it is.
std::string withoutUnit(const FieldInfo& field, const std::string& text, const FilePosition& where) {
    const bool isRightAscension = field.key.starts_with("ra_") || field.key.find("_ra_") != std::string::npos;
    if (const auto number = fromSexagesimal(text, field.unit, isRightAscension)) return formatNumber(*number);
    const auto quantity = field.unit.empty() ? std::nullopt : toQuantity(text);
    if (!quantity || quantity->unit.empty() || quantity->unit.find_first_of(",.0") == 0) return text;
    if (const auto number = inUnit(*quantity, field.unit)) return formatNumber(*number);
    if (quantity->unit == field.shownUnit) return formatNumber(quantity->number / field.shownPerStored);
    throw InputError(where,
                     TEXT("%1 '%2' is not a number in a unit that fits; write it in %3 or a unit of the same kind"),
                     field.key, excerpt(text), field.shownUnit);
}

template <class Number>
Number withinRange(const FieldInfo& field, Number value, const FilePosition& where) {
    const auto number = static_cast<double>(value);
    if (number < field.minimum || number > field.maximum || (field.excludesMinimum && number == field.minimum))
        throw InputError(where, TEXT("%1 is %2; it must be %3"), field.key, toString(value), field.legalValues());
    return value;
}

} // namespace

std::string toString(const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return *on ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
    if (const auto* number = std::get_if<double>(&value)) return formatNumber(*number);
    return std::get<std::string>(value);
}

Value FieldInfo::accept(const Value& value, const FilePosition& where) const {
    std::string text = toString(value);
    switch (kind) {
    case FieldKind::Switch: return acceptSwitch(*this, text, where);
    case FieldKind::Integer:
        return withinRange(*this, acceptInteger(*this, withoutUnit(*this, text, where), where), where);
    case FieldKind::Number:
        return withinRange(*this, parseNumber(withoutUnit(*this, text, where), where, Message::plain(key)), where);
    case FieldKind::Choice:
        for (const auto& choice : choices)
            if (equalsIgnoringCase(choice.key, trim(text))) return choice.key;
        throw InputError(where, TEXT("%1 '%2' is not supported; it must be %3"), key, excerpt(text), legalValues());
    case FieldKind::String:
    case FieldKind::Path: break;
    }
    return text;
}

Message FieldInfo::legalValues() const {
    if (kind == FieldKind::Choice) {
        std::vector<std::string> keys(choices.size());
        std::ranges::transform(choices, keys.begin(), &Choice::key);
        return {TEXT("one of %1"), join(keys, ", ")};
    }
    const auto limit = [](double number) { return formatNumber(number, 10); };
    if (std::isinf(minimum)) return {};
    if (excludesMinimum)
        return std::isinf(maximum) ? Message(TEXT("above %1"), limit(minimum))
                                   : Message(TEXT("above %1 and at most %2"), limit(minimum), limit(maximum));
    return std::isinf(maximum) ? Message(TEXT("at least %1"), limit(minimum))
                               : Message(TEXT("from %1 to %2"), limit(minimum), limit(maximum));
}

std::vector<const FieldInfo*> Section::fields() const {
    std::vector<const FieldInfo*> result(fields_->size());
    std::ranges::transform(*fields_, result.begin(), [](const BoundField& each) { return &each.info; });
    return result;
}

const FieldInfo* Section::find(std::string_view key) const {
    for (const auto& each : *fields_)
        if (each.info.key == key) return &each.info;
    return nullptr;
}

namespace {

/// A section may have hundreds of keys, and nearly all differ in length or at one end, which spares a call of memcmp.
bool isKey(std::string_view a, std::string_view b) {
    return a.size() == b.size() && !a.empty() && a.front() == b.front() && a.back() == b.back() && a == b;
}

} // namespace

const BoundField& Section::bound(std::string_view key) const {
    for (const auto& each : *fields_)
        if (isKey(each.info.key, key)) return each;
    throw InternalError("no field " + name + '.' + std::string(key));
}

Value Section::get(std::string_view key) const {
    const BoundField& target = bound(key);
    Value value = target.get(params_);
    if (const auto* index = std::get_if<std::int64_t>(&value); index && target.info.kind == FieldKind::Choice)
        return target.info.choices.at(*index).key;
    return value;
}

std::optional<Value> Section::defaultOf(std::string_view key) const {
    if (!makeDefaults_) return {};
    const auto defaults = makeDefaults_();
    return Section(name, title, fields_, defaults.get()).get(key);
}

void Section::set(std::string_view key, const Value& value, const FilePosition& where) const {
    const BoundField& target = bound(key);
    Value accepted = target.info.accept(value, where);
    if (target.info.kind == FieldKind::Choice && std::holds_alternative<std::int64_t>(target.get(params_))) {
        const auto& choices = target.info.choices;
        accepted = std::ranges::find(choices, toString(accepted), &Choice::key) - choices.begin();
    }
    target.set(params_, accepted);
}

bool Section::isEnabled(std::string_view key) const {
    const FieldInfo& info = bound(key).info;
    if (info.dependsOn.empty()) return true;
    return isEnabled(info.dependsOn) && std::ranges::count(info.enablingValues, toString(get(info.dependsOn))) > 0;
}

void Section::validate(const FilePosition& where) const {
    // Most fields depend on the same choice as the one before them, so that choice is looked up once.
    std::string_view choice;
    std::optional<std::string> chosen;
    for (const auto& each : *fields_) {
        const FieldInfo& info = each.info;
        if (!info.dependsOn.empty()) {
            if (std::exchange(choice, info.dependsOn) != info.dependsOn)
                chosen = isEnabled(choice) ? std::optional(toString(get(choice))) : std::nullopt;
            if (!chosen || std::ranges::count(info.enablingValues, *chosen) == 0) continue;
        }
        static_cast<void>(info.accept(get(info.key), where));
    }
}

} // namespace skybeam
