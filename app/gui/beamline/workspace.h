#pragma once

#include "app/gui/workspace.h"

namespace skybeam::beamline {

WorkspaceInfo workspaceInfo();

} // namespace skybeam::beamline
