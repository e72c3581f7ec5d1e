#include "app/gui/shelf/backstage.h"

#include <algorithm>

namespace skybeam {

Backstage::Backstage(const WorkspaceInfo& info, std::shared_ptr<const jobs::Engine> engine,
                     std::shared_ptr<InputCache> cache)
    : workspace_(info.create()), panels_(new JobPanels(*workspace_, std::move(engine))), cache_(std::move(cache)) {
    // Each goes before what it refers to.
    if (QWidget* side = workspace_->sidePanel()) side->setParent(&holder_);
    workspace_->setParent(&holder_);
    panels_->setParent(&holder_);
    workspace_->setLoadsProject(true);
    QObject::connect(workspace_, &Workspace::jobRequested, &holder_, [this](const WorkspaceJob& job) { job_ = job; });
}

Workspace::Commit Backstage::load(const Origin& parameters, JobContext& job) {
    Settings settings = settingsOf(parameters);
    settings.cache = cache_;
    JobContext quiet = job.reportingTo({}); // The page has shown these warnings.
    Workspace::Commit commit = workspace_->load(settings, quiet);
    settings.requireAllApplied();
    return commit;
}

const WorkspaceJob& Backstage::prepare(const QString& name) {
    name_ = name;
    const auto own = workspace_->longJobs();
    if (JobPanel* panel = panels_->find(name))
        panels_->start(*panel, cache_);
    else if (const auto job = std::ranges::find(own, name, &Workspace::LongJob::name); job != own.end())
        job->start();
    if (!job_.run) throw InputError(TEXT("there is no job '%1'"), name.toStdString());
    return job_;
}

RunOutput Backstage::outputOf(const std::any& snapshot, const PageResults& results) {
    RunWatch watch(*workspace_, panels_->find(name_));
    watch.during([&] { job_.show(snapshot); });
    return watch.output(name_.toStdString(), results, false);
}

} // namespace skybeam
