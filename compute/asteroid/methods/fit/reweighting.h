#pragma once

#include "compute/asteroid/methods/fit/search.h"

// The same data under other weights. Frames and whole lightcurves are the units, since their errors hang together.
namespace skybeam::asteroid {

/// How many frames and lightcurves have a weight.
int unitCount(const Observations& observations);

/// Only every fourth unit keeps its weight or, without `heldOut`, all the others do.
Problem foldOf(Problem problem, bool heldOut);

/// What chi-square would be if the data held nothing but their noise.
double noiseChi2(const Problem& problem);

/// By how much chi-square exceeds that. Only the echoes count, since the empty sky adds nothing but scatter.
double excessChi2(const Result& result);

/// By how much chi-square must differ to count: noise allows a few units, and a model that misses the data by much is
/// uncertain by a part of that.
double marginChi2(const Result& best);

/// No model lowers the noise of the empty sky. This factor makes a tolerance refer to the rest of the objective.
double shareToGain(Search& search);

/// A model that misses much of the echoes misses most where they glint, and least squares would shrink it onto the
/// glints. So the surroundings of glints count less, the more it misses, and the faint rest of the echo sets the size.
/// Beside other data, images with a point-spread function also count only as far as they are trusted.
Problem withGlintsDimmed(const Result& result);

/// Undoes that.
Problem withMasksOf(const Observations& original, Problem problem);

/// One member of Rubin's Bayesian bootstrap.
Problem bootstrapped(Problem problem, int member);

} // namespace skybeam::asteroid
