#pragma once

#include "app/gui/workspace.h"

namespace skybeam {

/// What a page is to load.
struct Opening {
    std::size_t workspace = 0;
    Settings settings;
    QString title;
    bool isProject = false;
    std::string job; ///< The one that a project names.
};

/// Finds the workspace for a project, for other files or for a folder, asking `preferred` first. It reads the files,
/// so it belongs on a worker.
Opening identifyFiles(const std::vector<std::filesystem::path>& paths, const std::vector<WorkspaceInfo>& workspaces,
                      std::size_t preferred);

Opening identifyExample(const std::string& name, const std::vector<WorkspaceInfo>& workspaces);

} // namespace skybeam
