// How a WorkspacePage runs the jobs that declare a panel, through the job layer.
#include "app/gui/kept_results.h"
#include "app/gui/workspace_page.h"
#include "compute/jobs/job.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <algorithm>

namespace skybeam {

void WorkspacePage::connectPanels() {
    for (JobPanel* panel : panels().all()) {
        connect(panel, &JobPanel::startRequested, this, [this, panel] { requestRun(panel->name()); });
        connect(panel, &JobPanel::adoptionRequested, this, [this, panel](const Settings& changes) {
            results_.noteState(state());
            history_.begin({});
            panels().takeOver(changes);
            if (!panel->job().panel.isLive) results_.noteAdopted(panel->job().name);
            afterEdit(true);
        });
    }
    connect(&panels(), &JobPanels::adopted, this, [this] { owesRefresh_ = true; });
    connect(&panels(), &JobPanels::frontChanged, this, [this] {
        form().refresh();
        livePanel_.start(0);
    });
    connect(&workspace(), &Workspace::longJobRequested, this, [this](const QString& name) {
        requestedJob_ = name;
        livePanel_.start(0);
    });
    livePanel_.setSingleShot(true);
    connect(&livePanel_, &QTimer::timeout, this, &WorkspacePage::runUnasked);
}

void WorkspacePage::fitPanels() {
    const auto all = panels().all();
    if (std::ranges::all_of(all, &JobPanel::fitsResult)) return;
    prepareToLoad();
    std::ranges::for_each(all, &JobPanel::fitToResult);
    showLoaded();
}

std::vector<Workspace::LongJob> WorkspacePage::longJobs() {
    std::vector<Workspace::LongJob> all = workspace().longJobs();
    for (JobPanel* panel : panels().all())
        all.push_back({panel->name(), panel->label(), toQString(panel->job().help),
                       [this, panel] { panels().start(*panel, cache_); }});
    return all;
}

void WorkspacePage::runUnasked() {
    if (!isLoaded_ || isLoading() || jobs_.isRunning() || catchUp_.isActive()) return;
    if (const QString name = std::exchange(requestedJob_, {}); !name.isEmpty()) {
        startLongJob(name);
        return;
    }
    const JobPanel* panel = panels().inFront();
    if (!panel || !panel->job().panel.isLive) return;
    results_.noteState(state());
    if (const auto origin = results_.originOf(panel->summary().objectName()); origin && !origin->isOld) return;
    startLongJob(panel->name());
    results_.excuseThisJob();
}

} // namespace skybeam
