#include "tests/support/schema_checks.h"

#include "compute/core/project.h"
#include "tests/support/testing.h"

#include <set>

namespace skybeam::testing {
namespace {

/// A legal value other than the present one.
Value otherValue(const FieldInfo& field, const Value& present, const std::filesystem::path& folder) {
    switch (field.kind) {
    case FieldKind::Switch: return !std::get<bool>(present);
    case FieldKind::Integer: {
        const auto whole = std::get<std::int64_t>(present);
        return static_cast<double>(whole) < field.maximum ? whole + 1 : whole - 1;
    }
    case FieldKind::Number: {
        const double number = std::get<double>(present);
        const double larger = std::min(field.maximum, number + std::abs(number) / 30 + 1e-9);
        return larger != number ? larger : std::max(field.minimum, number - std::abs(number) / 30 - 1e-9);
    }
    case FieldKind::Choice:
        return toString(present) == field.choices.back().key ? field.choices[0].key : field.choices.back().key;
    case FieldKind::String: return std::string("a \"quoted\" \\ name");
    case FieldKind::Path: break;
    }
    return (folder / "päth with blanks.dat").string();
}

bool same(const Value& a, const Value& b) {
    const auto* number = std::get_if<double>(&a);
    // A field that converts units may round.
    return number ? std::abs(*number - std::get<double>(b)) <= 1e-12 * std::abs(*number) : a == b;
}

} // namespace

std::string schemaFaults(const Sections& sections) {
    const Scratch scratch;
    std::set<std::string> names;
    std::string faults;
    for (const auto& section : sections) {
        for (const FieldInfo* field : section.fields()) {
            const std::string name = section.name + '.' + field->key;
            const auto expect = [&](bool holds, const std::string& fault) {
                if (!holds) faults.append(name).append(": ").append(fault) += '\n';
            };
            expect(names.insert(name).second, "repeated");
            expect(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string::npos,
                   "not snake_case");
            expect(!field->label.empty() && !field->help.empty() && !section.title.empty(), "no label, help or title");
            expect(field->dependsOn.empty() || section.find(field->dependsOn), "depends on an unknown field");
            const Value before = section.get(field->key);
            try {
                section.validate();
                try {
                    section.set(field->key, otherValue(*field, before, scratch.path()));
                } catch (const InputError&) {
                    if (field->kind != FieldKind::String) throw;
                    section.set(field->key, std::string("1 2")); // Some texts are lists of numbers.
                }
                const Value changed = section.get(field->key);
                expect(changed != before, "does not change");
                Project project =
                    readProject(scratch.write("p.skybeam", formatProject("w", "", {section}, scratch.path())));
                if (section.isEnabled(field->key)) section.set(field->key, before);
                project.settings.apply(section);
                expect(same(changed, section.get(field->key)), "does not survive a project file");
                if (section.isEnabled(field->key)) section.set(field->key, before);
            } catch (const InputError& error) {
                expect(false, error.what());
            }
        }
    }
    return faults;
}

} // namespace skybeam::testing
