#pragma once

#include <string>

namespace skybeam {

/// Where a job runs. The default is the CPU.
struct Device {
    int cudaOrdinal = -1;
    std::string name = "CPU";

    [[nodiscard]] bool isCuda() const { return cudaOrdinal >= 0; }
};

} // namespace skybeam
