#pragma once

#include "compute/stars/timings.h"

// What `auto` stands for.
namespace skybeam::stars {

struct SimulatorChoice {
    Simulator simulator = Simulator::StarCentric;
    std::optional<std::int64_t> crossoverSpots;
    /// As a part of the peak. Empty below the crossover, where no table is made.
    std::optional<double> tableError;
};

/// The number of spots from which on this PSF's table pays, if it ever does.
///
/// The first call for a device measures it, in some hundredths of a second, and keeps it in the user's cache folder.
/// Later calls only read it, so that a frame never depends on the threads or on how busy the machine is. Where nothing
/// can be kept, a typical crossover stands in for the same reason.
using Crossover = std::optional<std::int64_t>;
Crossover crossoverOf(const Psf& psf, const Device& device, const JobContext& job);

SimulatorChoice chooseSimulator(const Stamps& stamps, std::int64_t spots, Crossover crossover, const JobContext& job);

/// Replaces the circular Gaussian's crossover, and has that of the other shapes measured again when it is needed.
void storeCrossover(const Device& device, std::optional<std::int64_t> stampPixels);

} // namespace skybeam::stars
