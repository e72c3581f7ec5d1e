#pragma once

#include "compute/core/error.h"

#include <map>

namespace skybeam::beamline {

/// The variables of one SHADOW3 source or element, by their names in capitals, such as T_SOURCE or RX_SLIT(1).
class Variables {
public:
    enum class Kind { Source, Element };
    static constexpr int arrayLength = 10;

    Variables(Kind kind, std::filesystem::path file) : kind_(kind), file_(std::move(file)) {}

    /// The name of an array's entry at `index`, from 0.
    static std::string entryName(std::string_view array, std::size_t index);
    /// All that SHADOW3 has, in its order.
    [[nodiscard]] const std::vector<std::string>& names() const;
    [[nodiscard]] bool knows(const std::string& name) const;

    void set(const std::string& name, std::string text, std::int64_t line = 0);
    void set(const std::string& name, double number);
    [[nodiscard]] bool has(const std::string& name) const { return entries_.contains(name); }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }

    /// A variable that was not set has SHADOW3's default.
    [[nodiscard]] double number(const std::string& name) const;
    [[nodiscard]] std::string text(const std::string& name) const;
    [[nodiscard]] FilePosition where(const std::string& name) const;
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

    /// The text of a start.NN file.
    [[nodiscard]] std::string format() const;

private:
    struct Entry {
        std::string text;
        std::int64_t line = 0;
    };

    Kind kind_;
    std::filesystem::path file_;
    std::map<std::string, Entry> entries_;
};

std::string upperCase(std::string_view text);

/// A start.NN file, as NAME = value lines or as a Fortran namelist.
Variables readStartFile(const std::filesystem::path& path, Variables::Kind kind);

} // namespace skybeam::beamline
