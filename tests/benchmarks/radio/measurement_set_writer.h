#pragma once

#include "compute/radio/data/observation.h"
#include "compute/radio/simulation/array.h"

namespace skybeam::radio {

/// A simulated observation in memory, with XX and YY, and with as much of the subtables as WSClean reads.
void writeMeasurementSet(const std::filesystem::path& path, const Observation& observation, const Layout& layout);

} // namespace skybeam::radio
