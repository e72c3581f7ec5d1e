#pragma once

#include "compute/core/toml.h"
#include "compute/lessons/lesson.h"

#include <map>

// Checked reading and plain writing of the TOML that lessons and answers are made of.
namespace skybeam::lessons {

/// A value of the file, with its key and place for messages. Each accessor throws an InputError for another type.
struct Entry {
    const toml::node* node;
    std::string key;
    FilePosition where;

    [[nodiscard]] std::string string() const;
    /// With the lines of each paragraph joined.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] LessonName name() const;
    [[nodiscard]] bool isOn() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] int wholeNumber(int least, int most) const;
    [[nodiscard]] Expectation::Range range() const;
    [[nodiscard]] std::vector<Entry> list(std::size_t fewest, std::size_t most) const;
    /// By their keys in lower case.
    [[nodiscard]] std::map<std::string, Entry> members() const;
    /// A top table's format, or 0. It is read first, since a newer format may have keys that this one lacks.
    [[nodiscard]] std::int64_t format() const;
};

/// A table that may hold only certain keys.
class Table {
public:
    Table(const Entry& entry, const std::vector<std::string>& keys);

    [[nodiscard]] const FilePosition& where() const { return where_; }
    [[nodiscard]] const Entry* find(const std::string& key) const;
    [[nodiscard]] const Entry& at(const std::string& key) const;

private:
    FilePosition where_;
    std::map<std::string, Entry> members_;
};

/// `problem` has the parser's words as %1.
toml::table parseToml(std::string_view text, const std::filesystem::path& path, Text problem);

std::string tomlOf(const Value& value);
std::string tomlOf(const Expectation::Range& range);
std::string tomlOfList(const std::vector<std::string>& texts);

} // namespace skybeam::lessons
