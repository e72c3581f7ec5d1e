#pragma once

#include "compute/asteroid/model/model.h"

// A spin about the z axis, with its acceleration, in the files of DAMIT and of SPICE.
namespace skybeam::asteroid {

/// Whether such a file can hold the spin: it has no tumbling, libration or impulse.
bool isPlainSpin(const Spin& spin);

/// The pole's right ascension and declination, in degrees.
std::pair<double, double> equatorialPoleDeg(const Spin& spin);

/// The pole and the period, the epoch and the phase, any lines of `scattering`, and any acceleration in rad/day².
std::string formatDamitSpin(const Spin& spin, std::string_view scattering = {});

/// A text PCK for the body with this NAIF number.
std::string formatPck(const Spin& spin, std::int64_t naifId);

/// Reads either kind, or DAMIT's IAUspin, into a spin, whose values stay free or constant as they were. Only DAMIT's
/// spin file changes the epoch. `naifId` chooses among a kernel's bodies, and may be 0 if it has one.
Spin withSpinFile(Spin spin, const std::string& text, const std::filesystem::path& origin, int naifId = 0);

} // namespace skybeam::asteroid
