#pragma once

#include "app/gui/workspace.h"

#include <atomic>

// The smallest whole workspace, for testing the window itself. Its picture is slope * x + y, and its files hold the
// word "ramp" and a slope.
namespace skybeam::testing {

inline constexpr int rampWidth = 48;
inline constexpr int rampHeight = 32;

/// While this is set, a job with the slope 13 ignores every request to stop.
inline std::atomic<bool> stubbornJobsWait;
inline std::atomic<int> stubbornJobsEnded;

WorkspaceInfo rampWorkspace();

} // namespace skybeam::testing
