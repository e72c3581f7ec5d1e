#pragma once

#include "app/gui/workspace.h"
#include "compute/stars/setup.h"

namespace skybeam::stars {

WorkspaceInfo workspaceInfo();

/// `loadSetup`, after which a camera that sees nothing of a newly opened catalogue turns to its brightest star, and one
/// that has been given a photograph takes its size.
Setup loadForWindow(Settings& settings, JobContext& job);

} // namespace skybeam::stars
