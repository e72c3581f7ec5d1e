#pragma once

#include "app/gui/panels/job_panels.h"
#include "app/gui/shelf/run_output.h"

namespace skybeam {

class InputCache;

/// A second workspace that nobody sees. It starts the runs whose parameters the page no longer has, and turns their
/// last snapshots into views' contents, with the same code as the page.
class Backstage {
public:
    Backstage(const WorkspaceInfo& info, std::shared_ptr<const jobs::Engine> engine, std::shared_ptr<InputCache> cache);

    /// Runs on a worker. What it returns must then be called on the window's thread.
    [[nodiscard]] Workspace::Commit load(const Origin& parameters, JobContext& job);
    /// Has the workspace make the job, without running it. Throws an InputError if it has none of that name.
    const WorkspaceJob& prepare(const QString& name);
    [[nodiscard]] Sections sections() const { return workspace_->sections(); }
    /// The snapshot may be from the page's own run of that job.
    [[nodiscard]] RunOutput outputOf(const std::any& snapshot, const PageResults& results);

private:
    QWidget holder_;
    Workspace* workspace_;
    JobPanels* panels_;
    std::shared_ptr<InputCache> cache_;
    QString name_;
    WorkspaceJob job_;
};

} // namespace skybeam
