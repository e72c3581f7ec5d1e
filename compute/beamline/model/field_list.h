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
        return keep(field<Params>(key, accessTo(member)), unit, label, help);
    }

    /// A name, such as a material's, that stands in for `file`: giving one drops the file.
    Field<Params>& addName(const std::string& key, std::string& name, std::filesystem::path& file, Text label,
                           Text help) {
        const auto set = [nameIn = accessTo(name), fileIn = accessTo(file)](Params& params, const std::string& value) {
            nameIn(params) = value;
            if (!value.empty()) fileIn(params).clear();
        };
        return keep(field<Params>(key, accessTo(name), set), "", label, help);
    }

    /// The length of a list whose items have sections of their own. New items repeat the last, or else `first()`.
    template <class Item>
    Field<Params>& addCount(const std::string& key, std::vector<Item>& items, Item (*first)(), Text label, Text help) {
        const auto itemsIn = accessTo(items);
        const auto get = [itemsIn](Params& params) { return static_cast<int>(itemsIn(params).size()); };
        const auto set = [itemsIn, first](Params& params, int count) {
            std::vector<Item>& list = itemsIn(params);
            list.resize(count, Item(list.empty() ? first() : list.back()));
        };
        return keep(field<Params>(key, get, set), "", label, help).range(0, 100);
    }

    [[nodiscard]] const std::vector<Field<Params>>& fields() const { return fields_; }

    Params prototype;

private:
    template <class T>
    auto accessTo(T& member) {
        const auto offset = reinterpret_cast<char*>(&member) - reinterpret_cast<char*>(&prototype);
        require(offset >= 0 && offset < std::ptrdiff_t{sizeof(Params)}, "a field lies outside its struct");
        return
            [offset](Params& params) -> T& { return *reinterpret_cast<T*>(reinterpret_cast<char*>(&params) + offset); };
    }

    Field<Params>& keep(Field<Params> made, const std::string& unit, Text label, Text help) {
        Field<Params>& added = fields_.emplace_back(std::move(made));
        added.label(label).help(help).unit(unit).enabledWhen(key_, values_);
        return advanced_ ? added.advanced() : added;
    }

    std::vector<Field<Params>> fields_;
    std::string key_;
    std::vector<std::string> values_;
    bool advanced_ = false;
};

} // namespace skybeam::beamline
