#pragma once

#include "app/gui/workspace_page.h"

#include <map>

namespace skybeam::testing {

/// What a project has to bring back of a page: its parameters, its pins, the results of its long jobs, and its cards.
struct Shown {
    std::string workspace;
    std::map<std::string, Value> values;
    std::map<std::string, std::string> results; ///< By view: every number and text, or a checksum of many.
    std::map<int, std::string> cards;           ///< By number: what a card says, and the checksums of its parcels.

    explicit Shown(WorkspacePage& page);
    /// The first thing that the other lacks or has otherwise, apart from rounding; or "".
    [[nodiscard]] std::string missingFrom(const Shown& other) const;
};

} // namespace skybeam::testing
