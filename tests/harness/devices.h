#pragma once

namespace skybeam::harness {

/// How many GPUs the harness reports. They all share its one memory.
int& deviceCount();

} // namespace skybeam::harness
