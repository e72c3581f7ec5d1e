#include "compute/bindings/shadow_variables.h"

#include "compute/beamline/formats/link.h"
#include "compute/bindings/boundary.h"
#include "compute/core/files.h"
#include "compute/core/text.h"

#include <cmath>

namespace skybeam::inline v1::shadow {
namespace {

namespace fs = std::filesystem;
using Inner = beamline::Variables;

bool holdsText(const std::string& name) {
    return name.starts_with("FILE_");
}

std::string checkedName(const Inner& inner, const std::string& given, bool asText) {
    std::string name = beamline::upperCase(trim(given));
    if (!inner.knows(name)) {
        if (const std::string match = nearestMatch(name, inner.names()); !match.empty())
            throw InputError(TEXT("SHADOW3 has no variable '%1' here; did you mean %2?"), excerpt(given), match);
        throw InputError(TEXT("SHADOW3 has no variable '%1' here; use the names of a start file"), excerpt(given));
    }
    if (holdsText(name) != asText)
        throw InputError(asText ? TEXT("%1 holds a number; do not use it as text")
                                : TEXT("%1 holds text; do not use it as a number"),
                         name);
    return name;
}

/// Replaces each file's name by the whole path that `find` gives for it, if a file is there.
template <class Find>
void pinFiles(Inner& inner, const Find& find) {
    for (const std::string& name : inner.names()) {
        if (!holdsText(name) || name == "FILE_SOURCE" || inner.text(name).empty()) continue;
        const fs::path path = find(inner.text(name));
        if (std::error_code missing; fs::is_regular_file(path, missing))
            inner.set(name, fs::absolute(path).string(), inner.where(name).line);
    }
}

} // namespace

struct Variables::State {
    Inner inner;
};

Inner VariablesAccess::forTracing(const Variables& variables) {
    Inner inner = variables.state_->inner;
    pinFiles(inner, [](const std::string& name) { return fs::path(name); });
    return inner;
}

void VariablesAccess::replace(Variables& variables, Inner inner) {
    variables.state_ = std::make_shared<Variables::State>(Variables::State{std::move(inner)});
}

Variables::Variables(bool ofSource) {
    VariablesAccess::replace(*this, {ofSource ? Inner::Kind::Source : Inner::Kind::Element, {}});
}

void Variables::load(const fs::path& path) {
    atBoundary([&] {
        Inner inner =
            beamline::readStartFile(path, state_->inner.knows("FSOUR") ? Inner::Kind::Source : Inner::Kind::Element);
        // Files that lie beside the start file are still found when these variables are written elsewhere.
        if (path.has_parent_path() && !fs::equivalent(path.parent_path(), "."))
            pinFiles(inner, [&](const std::string& name) { return beamline::resolveFile(path.parent_path(), name); });
        VariablesAccess::replace(*this, std::move(inner));
    });
}

void Variables::write(const fs::path& path) const {
    atBoundary([&] { writeFile(path, state_->inner.format()); });
}

std::vector<std::string> Variables::names() const {
    return state_->inner.names();
}

double Variables::number(const std::string& name) const {
    return atBoundary([&] { return state_->inner.number(checkedName(state_->inner, name, false)); });
}

std::string Variables::text(const std::string& name) const {
    return atBoundary([&] { return state_->inner.text(checkedName(state_->inner, name, true)); });
}

void Variables::set(const std::string& name, double number) {
    atBoundary([&] {
        const std::string key = checkedName(state_->inner, name, false);
        if (!std::isfinite(number)) throw InputError(TEXT("%1 cannot be %2; give a finite number"), key, number);
        Inner inner = state_->inner;
        inner.set(key, number);
        VariablesAccess::replace(*this, std::move(inner));
    });
}

void Variables::set(const std::string& name, const std::string& text) {
    atBoundary([&] {
        const std::string key = checkedName(state_->inner, name, true);
        if (text.find_first_of("\r\n") != std::string::npos) throw InputError(TEXT("%1 must be one line of text"), key);
        Inner inner = state_->inner;
        inner.set(key, text);
        VariablesAccess::replace(*this, std::move(inner));
    });
}

} // namespace skybeam::inline v1::shadow
