#pragma once

#include "app/gui/workspace.h"

namespace skybeam::asteroid {

WorkspaceInfo workspaceInfo();

} // namespace skybeam::asteroid
