#pragma once

#include "compute/asteroid/jobs/common.h"
#include "compute/asteroid/jobs/start_files.h"

namespace skybeam::asteroid {

/// Files of photometry, or else the lightcurves of an open problem.
struct PhotometryInput {
    Start start;
    SearchParams search;

    std::shared_ptr<const Setup> setup; ///< Null for bare data.

    /// An inversion needs an ephemeris, and also takes optical images.
    [[nodiscard]] Observations observations(bool forInversion, const JobContext& job) const;
};

/// Fills in the input's sections, flags and loader.
jobs::Job withPhotometryInput(jobs::Job job);

jobs::Job periodJob();
jobs::Job invertJob();

} // namespace skybeam::asteroid
