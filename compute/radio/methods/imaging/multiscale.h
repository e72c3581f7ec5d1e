#pragma once

#include "compute/radio/methods/imaging/clean.h"

namespace skybeam::radio {

/// Ranks on different CPUs round differently, and all must take part in the same major cycles.
void takeFromFirstRank(Span<double> numbers);

/// Multi-scale CLEAN. What stands `maskSigma` above the noise at any scale becomes a component, and those components
/// alone are then cleaned into the noise, as in Offringa and Smirnov's automatic masks.
CleanState cleanMultiscale(const CleanProblem& problem, const CleanParams& params, JobContext& job,
                           const std::function<void(const CleanState&)>& watch);

} // namespace skybeam::radio
