#pragma once

#include "app/gui/shelf/run_card.h"
#include "compute/core/provenance.h"

// How a card's run is repeated outside the window. These wait for a card that is being packed, and throw an InputError
// if it is damaged.
namespace skybeam {

class WorkspacePage;

/// For a POSIX shell. It is empty if the parameters are too long for a command line.
std::string commandOfRun(const std::string& workspace, const RunCard& card);

Provenance provenanceOfRun(const std::string& workspace, const RunCard& card);

/// The log as a shell script, in which all but the commands is comment.
std::string formatLog(const std::string& workspace, const std::vector<LogEntry>& log);

// These two return at once, and the page tells of any failure.
/// Parameters that are too long go into a project, which the command then names.
void copyCommandOfRun(WorkspacePage& page, const CardPtr& card);
void askToSaveTableOfStudy(WorkspacePage& page, const CardPtr& card);

} // namespace skybeam
