#pragma once

#include "compute/asteroid/methods/setup.h"

// Forms and flags for the par file's keys of the actions `orbit` and `map`.
namespace skybeam::asteroid {

/// The elements are those of the first satellite.
const Schema<Setup>& orbitSchema();
const Schema<Options>& mapSchema();

} // namespace skybeam::asteroid
