#pragma once

#include "app/cli/command.h"

// A command's flags, which are also its keywords in Python.
namespace skybeam {

/// The command's own flags, and one for each field that they leave out.
std::vector<Flag> allFlags(const Command& command);

/// `name` is "section.key".
std::pair<const Section*, const FieldInfo*> findField(const Command& command, const std::string& name);

/// The field's help, with its unit, range, default and name.
std::string helpFor(const Section& section, const FieldInfo& field);

} // namespace skybeam
