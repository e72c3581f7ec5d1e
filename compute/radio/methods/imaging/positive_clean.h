#pragma once

#include "compute/radio/methods/imaging/clean.h"

namespace skybeam::radio {

/// The sky's total intensity is positive. So if a restored image has a hole far below its noise, CLEAN has taken
/// sidelobes or errors for sources, and as many of its peaks are false. Returns that hole's depth, or else 0.
double falseDepthJy(const Image<double>& restored, const CleanProgress& progress);
/// What the image's extremes alone say of that.
bool mayBeFalseHole(double holeJy, double peakJy, const CleanProgress& progress);

/// CLEAN with positive points alone, in windows that spread from the peaks. Where a large source leaves few data for
/// each of its beams, that is what tells it from its sidelobes. Throws Cancelled if the job is stopped.
CleanState cleanPositive(const CleanProblem& problem, const JobContext& job);

} // namespace skybeam::radio
