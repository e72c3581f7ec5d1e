#pragma once

#include "app/gui/workspace_page.h"
#include "compute/core/provenance.h"

// What the window's outputs record of how they were made.
namespace skybeam {

struct Origin;

/// Sections that can only be read, with the parameters that a run had in use.
Sections sectionsOf(const Origin& origin);

/// The page's parameters as they are now, with a command. With a view, also its settings and what its pinned result
/// was made with.
Provenance presentProvenance(WorkspacePage& page, const std::string& job, View* view = nullptr);

/// The job and the parameters that made what the view or the Save entry of this name holds. It throws an InputError if
/// those are no longer known.
Provenance provenanceOf(WorkspacePage& page, const QString& name, View* view = nullptr);

/// From now on, the parameters of each result that the view pins are kept for its records.
void notePins(WorkspacePage& page, View& view);

/// The writer of `output`, with the record in the file or beside it. The record leaves out what it need not store.
/// Within a folder it replaces only that job's own earlier files, unless `force`.
FileWriter recorded(FileWriter writer, const std::filesystem::path& output, WorkspacePage& page, Provenance provenance,
                    bool force = false);
/// The same for a record that the job layer has made.
FileWriter recordedAsItIs(FileWriter writer, const std::filesystem::path& output, WorkspacePage& page,
                          Provenance provenance);

} // namespace skybeam
