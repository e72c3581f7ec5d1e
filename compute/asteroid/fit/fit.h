#pragma once

#include "compute/asteroid/result.h"

namespace skybeam::asteroid {

enum class Method { Auto, Sequential };

struct FitParams {
    Method method = Method::Auto;
    double until = 0;                       ///< The fit ends at this objective or below.
    std::filesystem::path checkpointFolder; ///< Where a fit that is killed can be resumed from; empty for nowhere.
};

/// Lowers the objective by moving the free parameters. A fit that is stopped returns its best model so far.
Result fit(const Problem& problem, const FitParams& params, const Device& device, JobContext& job,
           const Publish<Result>& publish = {});

} // namespace skybeam::asteroid
