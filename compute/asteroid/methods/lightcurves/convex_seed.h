#pragma once

#include "compute/asteroid/methods/lightcurves/inversion.h"
#include "compute/asteroid/model/problem.h"

namespace skybeam::asteroid {

/// Gives a model the solution's spin, shape and phase function, as the start of a fit with radar or with hollows. The
/// model keeps its size, unless chords or images have given one.
Model seededWith(Model model, const ConvexSolution& solution);

/// The same, with a sky grid that holds the new shape, and the images in their places.
void seedWith(Problem& problem, const ConvexSolution& solution);

} // namespace skybeam::asteroid
