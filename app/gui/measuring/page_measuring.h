#pragma once

namespace skybeam {

class History;
class PageResults;
class Workspace;

/// Lets a workspace's pictures show each other's contours, and makes edits of their regions steps of Undo and unsaved
/// work.
void connectMeasuring(Workspace& workspace, History& history, PageResults& results);

} // namespace skybeam
