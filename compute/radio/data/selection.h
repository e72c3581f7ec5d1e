#pragma once

#include "compute/radio/data/observation.h"
#include "compute/radio/params.h"

namespace skybeam::radio {

/// The samples that the user's flags leave, with rows as in the observation; its own if nothing is flagged.
/// Throws an InputError if none is left.
std::shared_ptr<const Samples> selectSamples(const ObservationPtr& observation, const FlagParams& flags,
                                             const JobContext& job);

} // namespace skybeam::radio
