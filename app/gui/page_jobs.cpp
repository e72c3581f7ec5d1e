// How a WorkspacePage starts, replaces and reports its jobs.
#include "app/gui/shelf/run_queue.h"
#include "app/gui/workspace_page.h"
#include "viewers/display.h"
#include "widgets/job_bar.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QLocale>
#include <QScopedValueRollback>

#include <algorithm>

namespace skybeam {
namespace {

/// A job that ends sooner than this never turns Run into Stop, which would flicker during a drag.
constexpr double briefJobSeconds = 0.2;

} // namespace

void WorkspacePage::connectJobs() {
    const auto ownJobs = workspace().longJobs();
    for (const auto& job : ownJobs)
        if (job.role != Workspace::LongJob::Role::Benchmark)
            jobBar().addButton(job.name, job.label, job.help, [this, name = job.name] { requestRun(name); });
    if (ownJobs.empty())
        jobBar().addButton("run", tr("Run"), tr("Compute the views again."), [this] {
            const QScopedValueRollback byButton(startingByButton_, true);
            refresh();
        });

    connect(&workspace(), &Workspace::jobRequested, this, &WorkspacePage::runJob);
    connect(&jobBar(), &JobBar::stopRequested, this, &WorkspacePage::stop);
    connect(&loads_, &JobController::changed, this, &WorkspacePage::updateJobBar);
    connect(&jobs_, &JobController::changed, this, &WorkspacePage::updateJobBar);
    connect(&jobs_, &JobController::failed, this, [this](const Failure& failure) {
        jobError_ = failure.text;
        emit failed(failure);
    });
    connect(&jobs_, &JobController::ended, this, &WorkspacePage::finishJob);
    catchUp_.setSingleShot(true);
    connect(&catchUp_, &QTimer::timeout, this, &WorkspacePage::catchUp);
    ticker_.setInterval(250);
    connect(&ticker_, &QTimer::timeout, this, &WorkspacePage::updateJobBar);
}

void WorkspacePage::refresh() {
    if (!isLoaded_) return;
    results_.expectRefresh();
    workspace().refresh();
}

bool WorkspacePage::startLongJob(const QString& name) {
    const auto all = longJobs();
    const auto job = std::ranges::find(all, name, &Workspace::LongJob::name);
    if (job == all.end() || !isLoaded_) return false;
    history_.begin({});
    const QScopedValueRollback byButton(startingByButton_, true);
    const QScopedValueRollback starting(startingLongJob_, name);
    job->start();
    return true;
}

bool WorkspacePage::isWorking() const {
    return jobs_.isRunning() || catchUp_.isActive() || livePanel_.isActive() || queue_->isAboutToStart();
}

void WorkspacePage::stop() {
    if (!loads_.isRunning() && !saves_.isRunning() && !jobs_.isRunning()) queue_->stopBehind();
    loads_.stop();
    saves_.stop();
    jobs_.stop();
}

bool WorkspacePage::passesOver(const std::string& section, const std::string& key, const Value& value) {
    const std::string name = section + '.' + key;
    const bool viewsRead = results_.reads({}, name);
    if (longJob_.isEmpty()) return !viewsRead;
    if (results_.reads(longJob_, name)) return false;
    std::erase_if(editsPassedOver_, [&](const auto& each) { return get<0>(each) == section && get<1>(each) == key; });
    editsPassedOver_.emplace_back(section, key, value);
    owesRefresh_ = owesRefresh_ || viewsRead;
    return true;
}

JobRunner::Job WorkspacePage::onDevice(const WorkspaceJob& job, bool feedsViews,
                                       const std::function<void(const std::any&, const DeviceChoice&)>& take) const {
    return [this, run = job.run, compute = *compute_, feedsViews, take](JobContext& context,
                                                                        const Publish<JobRunner::Delivery>& deliver) {
        compute.chooser->runWithFallBack(
            compute.preference, info_.deviceChecks, context, [&](const DeviceChoice& choice) {
                if (!choice.fellBack && !choice.reason.empty()) context.warn(choice.reason);
                Device device = choice.device;
                device.feedsViews = feedsViews;
                run(device, context, [&](const std::any& snapshot) {
                    deliver([take, snapshot, used = choiceSoFar(choice)] { take(snapshot, used); });
                });
            });
    };
}

void WorkspacePage::runJob(const WorkspaceJob& job) {
    // The outcome of a long job stays through the drag that ended it, and goes with the next edit after a rest.
    if (!jobs_.isRunning() && jobs_.secondsAtRest() > 2) longJobOutcome_.clear();
    interruptLongJob();
    catchUp_.stop();
    longJob_ = startingLongJob_;
    PageResults::OriginPtr origin;
    if (longJob_.isEmpty()) {
        owesRefresh_ = false;
    } else {
        const Sections sections = storedSections();
        origin = results_.beginLongJob(longJob_, sections, stateOf(sections));
        longJobWarnings_.clear();
    }
    const bool isRun = origin && queue_->noteStart();
    const auto take = [this, origin, isRun, show = job.show](const std::any& snapshot, const DeviceChoice& used) {
        const auto showIt = [&] {
            jobBar().showDevice(toQString(describe(used.device)), toQString(used.reason));
            showSnapshot(origin, [&] { show(snapshot); });
        };
        isRun ? queue_->deliver(snapshot, showIt) : showIt();
    };
    const JobRunner::Job bound = onDevice(job, DisplayChoice::instance().allowsInterop(), take);
    // A long job moves parameters, so no snapshot of it may arrive after an edit.
    const bool replacesLongJob = std::exchange(startedByButton_, startingByButton_);
    const bool isFirstOfDocument = std::exchange(jobTitle_, job.title).isEmpty();
    replacesLongJob || startingByButton_ || isFirstOfDocument ? jobs_.startNow(bound) : jobs_.start(bound);
}

void WorkspacePage::showSnapshot(const PageResults::OriginPtr& origin, const std::function<void()>& show) {
    jobError_.clear();
    updateNotice();
    results_.deliver(origin, show);
    if (editsPassedOver_.empty()) return;
    // The snapshot may have brought back the job's own copy of what the user has edited since.
    for (const Section& each : workspace().editableSections())
        for (const auto& [section, key, value] : editsPassedOver_)
            if (each.name == section) each.set(key, value);
    form().refresh();
}

void WorkspacePage::interruptLongJob() {
    editsPassedOver_.clear();
    if (std::exchange(longJob_, {}).isEmpty()) return;
    const bool goesOn = queue_->takeOver(jobs_);
    results_.endLongJob(false, jobs_.progress(), goesOn);
    if (goesOn) return longJobOutcome_.clear();
    longJobOutcome_ = jobs_.progress() < 0
                          ? tr("%1: stopped unfinished").arg(jobTitle_)
                          : tr("%1: stopped at %2%").arg(jobTitle_).arg(static_cast<int>(100 * jobs_.progress()));
}

void WorkspacePage::finishJob() {
    const JobState state = jobs_.state();
    if (!longJob_.isEmpty()) queue_->noteEnd(jobs_);
    if (state != JobState::Failed) jobError_.clear();
    jobWarnings_ = (panels().find(longJob_) ? panelWarnings_ : overviewWarnings_) = jobs_.warnings();
    updateNotice();
    editsPassedOver_.clear();
    if (!std::exchange(longJob_, {}).isEmpty()) {
        if (!loads_.isRunning()) history_.settle();
        results_.endLongJob(state == JobState::Finished, jobs_.progress());
        longJobOutcome_.clear();
        fitPanels();
        updateJobBar();
        // Others who wait for this job's end must hear of it before the next one starts.
        if (owesRefresh_ ? state != JobState::Failed : results_.isBehind() && state == JobState::Finished)
            return catchUp_.start(0);
        if (owesRefresh_) results_.expectRefresh();
        if (!requestedJob_.isEmpty()) livePanel_.start(0);
    } else if (state == JobState::Finished && (panels().inFront() || !requestedJob_.isEmpty())) {
        livePanel_.start(0);
    }
    if (!loads_.isRunning()) results_.comeToRest(state == JobState::Stopped);
}

void WorkspacePage::catchUp() {
    if (loads_.isRunning()) return;
    longJobOutcome_ = jobStatus();
    longJobWarnings_ = jobWarnings_;
    // A refresh takes it that parameters have changed, and would drop what the long job has just found.
    if (const auto kept = workspace().keptData()) results_.carryOver(kept());
    refresh();
}

QString WorkspacePage::jobStatus() const {
    const QString time = QLocale().toString(jobs_.seconds(), 'f', jobs_.seconds() < 1 ? 2 : 1);
    switch (jobs_.state()) {
    case JobState::Running: return tr("%1…").arg(jobTitle_);
    case JobState::Finished: return tr("%1: done in %2 s").arg(jobTitle_, time);
    case JobState::Stopped: return tr("%1: stopped after %2 s").arg(jobTitle_, time);
    case JobState::Failed: return tr("%1: failed").arg(jobTitle_);
    case JobState::Idle: break;
    }
    return {};
}

void WorkspacePage::updateJobBar() {
    const bool loading = loads_.isRunning();
    if (!loading && !jobs_.isRunning())
        ticker_.stop();
    else if (!ticker_.isActive())
        ticker_.start();
    if (saves_.isRunning() && !loading && longJob_.isEmpty())
        return jobBar().showJob(tr("Saving %1…").arg(fromPath(savingPath_.filename())), true, saves_.progress());
    if (loading)
        return jobBar().showJob(tr("Opening %1…").arg(loadingTitle_), loads_.seconds() > briefJobSeconds,
                                loads_.progress());
    QStringList parts{longJobOutcome_, jobStatus()};
    parts.insert(longJob_.isEmpty() ? 0 : 2, queue_->status());
    parts.removeAll(QString());
    jobBar().showJob(parts.join(" · "), jobs_.isRunning() && (startedByButton_ || jobs_.seconds() > briefJobSeconds),
                     jobs_.progress());
}

void WorkspacePage::showStatus(const QString& text) {
    if (!jobs_.isRunning()) jobBar().showJob(text, false, -1);
}

} // namespace skybeam
