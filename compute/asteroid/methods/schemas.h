#pragma once

#include "compute/asteroid/methods/setup.h"

namespace skybeam::asteroid {

const Schema<InputParams>& inputSchema();
const Schema<ChangedFiles>& changedSchema();
const Schema<SearchParams>& searchSchema();

/// The sections that change the problem once it is read. Setting a field to the value that it has changes nothing.
Sections editingSections(Setup& setup);

} // namespace skybeam::asteroid
