#pragma once

#include "compute/radio/simulation/array.h"
#include "compute/radio/simulation/sky.h"

#include <array>

namespace skybeam::radio {

/// An antenna's position with x towards the meridian on the equator, y to the east and z to the pole.
std::array<double, 3> equatorialPositionM(const Antenna& antenna, double latitudeDeg);

/// Rows run by time, then by the first antenna, then by the second, and each has every channel. Antennas count from 1.
/// Values are not set. Throws an InputError if the source never rises. The budget is that of `samplesWithin`.
Observation planObservation(const Layout& layout, const ObservingParams& observing, const JobContext& job,
                            double memoryGb = 0);

/// The same with the sky's visibilities and the noise.
Observation simulate(const Layout& layout, const ObservingParams& observing, const Sky& sky, const Device& device,
                     const JobContext& job, double memoryGb = 0);

/// Writes a simulated observation as UVFITS with RR and LL, and an antenna table.
void writeUvfits(const std::filesystem::path& path, const Observation& observation, const Layout& layout);

} // namespace skybeam::radio
