#pragma once

#include "compute/radio/methods/fitting/misfit.h"

namespace skybeam::radio {

struct Minimum {
    SourceModel model;
    NormalEquations equations; ///< At that model.
    double startChi2 = 0;
    int iterations = 0;
    bool hasConverged = false;
};

/// Levenberg and Marquardt's method. It ends when a full step would lower chi-square by less than moving one number by
/// a hundredth of its error does. A stopped job throws Cancelled.
Minimum descendFrom(const SourceModel& start, const Misfit& misfit, int mostIterations, const JobContext& job);

} // namespace skybeam::radio
