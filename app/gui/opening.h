#pragma once

#include "app/gui/history.h"
#include "app/gui/workspace.h"

namespace skybeam {

struct KeptResults;

/// What a page is to load.
struct Opening {
    enum class Cause { NewDocument, Edit, Undo, Recovery }; ///< What is recovered is new, but unsaved.

    std::size_t workspace = 0;
    Settings settings;
    QString title;
    bool isProject = false;
    std::string job;                   ///< The one that a project names.
    std::shared_ptr<ProjectFile> file; ///< Where Save writes; null for a document that has no place yet.
    Cause cause = Cause::NewDocument;
    std::function<void()> whenLoaded;
    Settings views;
    QByteArray digest; ///< Of the project file, as long as `settings` are just what that says.
    std::vector<InputChecksum> checksums;
    std::filesystem::path output;               ///< The one whose record this is, if it could also be opened as data.
    std::shared_ptr<const KeptResults> results; ///< In place of those that `views` name.
    bool asksFirst = true;               ///< Whether the user is asked before a new document replaces unsaved work.
    bool dropsWork = false;              ///< Of an edit, which is then asked about like a new document.
    std::function<void()> whenCommitted; ///< Before the results are restored.
};

/// Finds the workspace for a project, for other files or for a folder, asking `preferred` first. An output that
/// holds its record opens as that project, unless `asData`. It reads the files, so it belongs on a worker.
Opening identifyFiles(const std::vector<std::filesystem::path>& paths, const std::vector<WorkspaceInfo>& workspaces,
                      std::size_t preferred, bool asData = false);

/// A file's name with its folder's, for the window's title.
QString shortName(const std::filesystem::path& path);

Opening identifyExample(const std::string& name, const std::vector<WorkspaceInfo>& workspaces);

} // namespace skybeam
