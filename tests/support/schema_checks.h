#pragma once

#include "compute/core/schema.h"

namespace skybeam::testing {

/// What is wrong with these sections, one fault a line: a missing label or help, a repeated or ill-formed key, an
/// illegal value, or a value that does not survive a project file. It changes the values.
std::string schemaFaults(const Sections& sections);

} // namespace skybeam::testing
