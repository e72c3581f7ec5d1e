#pragma once

#include "compute/core/schema.h"

namespace skybeam::beamline {

/// Collects the many fields of a source or an element, in runs that share a condition.
template <class Params>
class FieldList {
public:
    /// Holds for the fields that follow. An empty key lifts the condition.
    void when(std::string key, std::vector<std::string> values = {"true"}) {
        key_ = std::move(key);
        values_ = std::move(values);
        advanced_ = false;
    }
    void advancedWhen(std::string key, std::vector<std::string> values = {"true"}) {
        when(std::move(key), std::move(values));
        advanced_ = true;
    }

    /// `member` lies within `prototype`, and stands for the same member of any Params.
    template <class T>
    Field<Params>& add(const std::string& key, T& member, const std::string& unit, Text label, Text help) {
        const auto offset = reinterpret_cast<char*>(&member) - reinterpret_cast<char*>(&prototype);
        require(offset >= 0 && offset < std::ptrdiff_t{sizeof(Params)}, "a field lies outside its struct");
        Field<Params>& added = fields_.emplace_back(field<Params>(key, [offset](Params& params) -> T& {
            return *reinterpret_cast<T*>(reinterpret_cast<char*>(&params) + offset);
        }));
        added.label(label).help(help).unit(unit).enabledWhen(key_, values_);
        return advanced_ ? added.advanced() : added;
    }

    [[nodiscard]] const std::vector<Field<Params>>& fields() const { return fields_; }

    Params prototype;

private:
    std::vector<Field<Params>> fields_;
    std::string key_;
    std::vector<std::string> values_;
    bool advanced_ = false;
};

} // namespace skybeam::beamline
