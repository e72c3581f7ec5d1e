#pragma once

#include "compute/radio/model/setup.h"

namespace skybeam::radio {

/// Applies the input section, reads its files, applies the other sections, and proposes any size or cell not given.
Setup loadSetup(Settings& settings, JobContext& job);
/// The same for a map, whose automatic method, size and cell follow from the array.
Setup loadMapSetup(Settings& settings, JobContext& job);

/// The imaging parameters with the size and cell that the baselines suggest.
ImagingParams proposeImaging(const Setup& setup, const JobContext& job);

/// With the frequency, the declination, the width of the sky and the image that suit its real array.
Setup suitedToObservatory(Setup setup);

} // namespace skybeam::radio
