#pragma once

#include "compute/core/job.h"

namespace skybeam {

/// How a table's columns were understood. Reports list it, and the window shows it and lets people correct it.
/// A table that is about to be refused is noted too, and a later note of a table replaces an earlier one.
struct TableUse {
    /// Something that a column of this kind of table can hold.
    struct Quantity {
        std::string key; ///< Its name in the setting.
        Text label;
        std::vector<std::string> units; ///< All that it can be read in.
        int column = 0;                 ///< Counted from 1; 0 if no column gives it.
        std::string unit;               ///< The one that the column is read in, or empty.
        bool isLeftOut = false;         ///< Whether the setting says that no column gives it.
    };

    std::filesystem::path file;
    std::string role; ///< Such as "attitudes".
    Text title;
    std::string setting; ///< The "section.key" that chooses other columns.
    std::vector<Quantity> quantities;
    std::vector<std::string> headings;          ///< One for each column, and empty where the file has none.
    std::vector<std::vector<std::string>> rows; ///< The first few, as a preview.
    bool isUnderstood = true;
    std::vector<int> joinedColumns; ///< Those that give the minutes, seconds or sign of another, counted from 1.
};

using TableUsePtr = std::shared_ptr<const TableUse>;

/// Adds the note, or replaces the earlier one of the same table.
inline void keepLatest(std::vector<TableUsePtr>& notes, const TableUsePtr& note) {
    std::erase_if(notes,
                  [&](const TableUsePtr& old) { return old->setting == note->setting && old->file == note->file; });
    notes.push_back(note);
}

} // namespace skybeam
