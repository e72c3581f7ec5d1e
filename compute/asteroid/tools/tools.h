#pragma once

#include "compute/asteroid/problem.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

/// One of SHAPE's actions that rewrite a model or its observations.
struct Tool {
    std::string_view action;
    Text label;
    Text help;
    bool needsData = false;
    void (*apply)(Problem&, const JobContext&) = nullptr;
};

const std::vector<Tool>& tools();

} // namespace skybeam::asteroid
