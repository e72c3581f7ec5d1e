// How a WorkspacePage makes cards of its runs, and brings them back.
#include "app/gui/docks/panes.h"
#include "app/gui/shelf/log_panel.h"
#include "app/gui/shelf/run_queue.h"
#include "app/gui/shelf/shelf_panel.h"
#include "app/gui/workspace_page.h"
#include "compute/jobs/job.h"
#include "compute/jobs/products.h"
#include "widgets/controls.h"

#include <QCborValue>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

/// Where the project's data have been located since the run, the page knows them under the same parameter.
void followMovedFiles(Origin& origin, const std::map<std::string, Value>& present) {
    for (Origin::Parameter& each : origin.parameters) {
        const auto now = present.find(each.section + '.' + each.key);
        std::error_code unreadable;
        if (each.isPath && now != present.end() && !fs::exists(toString(each.value), unreadable) &&
            fs::path(toString(now->second)).filename() == fs::path(toString(each.value)).filename())
            each.value = now->second;
    }
}

std::shared_ptr<const KeptResults> resultsOfCard(const RunCard& card, const std::map<std::string, Value>& present) {
    using enum CardView::Role;
    const RunContents& contents = card.contents.get();
    Origin own = contents.unpack(contents.start);
    followMovedFiles(own, present);
    own.isFinished = card.state == RunCard::State::Finished;
    own.percentDone = card.percentDone;
    KeptResults results{.leavesPins = true};
    for (const CardView& view : contents.views) {
        KeptView& kept = results.views.emplace_back(view.name, results.views.empty() && view.role != OfEarlierRun);
        if (view.role == Follows) continue;
        kept.origin = std::make_shared<Origin>(view.role == OfRun ? own : contents.unpack(view.origin));
        kept.content = contentOfBytes(view.content.bytes());
    }
    if (!contents.data.isEmpty())
        results.data = [data = QCborValue::fromCbor(contents.data.bytes()).toVariant().toMap()] { return data; };
    return std::make_shared<const KeptResults>(std::move(results));
}

} // namespace

void WorkspacePage::connectRuns() {
    shelf_ = std::make_unique<RunShelf>();
    queue_ = std::make_unique<RunQueue>(*this, *shelf_);
    file_->shelf = shelf_->current();
    auto* tabs = new Tabs("shelf", tr("Runs and log"));
    tabs->addTab(new ShelfPanel(*this), tr("Runs"));
    tabs->addTab(new LogPanel(*this), tr("Log"));
    setShelf(tabs);

    const auto count = [this] { showRunCount(std::ssize(shelf_->current()->cards)); };
    connect(shelf_.get(), &RunShelf::cardChanged, this, count);
    connect(shelf_.get(), &RunShelf::replaced, this, count);
    connect(shelf_.get(), &RunShelf::damaged, this, [this](const QString& text) { showNote(text); });
    connect(queue_.get(), &RunQueue::changed, this, &WorkspacePage::updateJobBar);
    connect(queue_.get(), &RunQueue::queued, this, &WorkspacePage::offerShelf);
    connect(queue_.get(), &RunQueue::shown, &panes(), &Panes::offer);
    connect(queue_.get(), &RunQueue::failed, this, [this](const QString& text) { showNote(text); });
    connect(&jobs_, &JobController::changed, this, [this] { queue_->noteProgress(jobs_); });
}

bool WorkspacePage::requestRun(const QString& name) {
    const auto all = longJobs();
    const auto job = std::ranges::find(all, name, &Workspace::LongJob::name);
    if (job == all.end() || !isLoaded_) return false;
    if (job->role == Workspace::LongJob::Role::Playback || hasGuide()) return startLongJob(name);
    queue_->request(*job);
    return true;
}

void WorkspacePage::keepResult() {
    if (!isLoaded_) return;
    if (hasGuide()) return showStatus(tr("A lesson keeps no cards."));
    const JobPanel* panel = panels().inFront();
    if (panel && !panel->job().panel.isLive)
        return showStatus(tr("Press %1; each of its runs gets a card by itself.").arg(panel->label()));
    if (isLoading() || isWorking()) return showStatus(tr("Let the job finish first."));
    results_.noteState(state());
    const auto origin = panel ? results_.originOf(panel->summary().objectName()) : nullptr;
    if (panel ? !origin || origin->isOld : results_.isBehind())
        return showError(tr("The views are older than the parameters. Mend or undo the last change first."));

    RunWatch watch(workspace(), panel);
    QList<View*> views = panel ? panel->views() : workspace().findChildren<View*>();
    if (!panel) views.removeIf([this](const View* view) { return !results_.follows(view->objectName()); });
    watch.take(views, figures());
    const std::string job = panel ? panel->job().name : viewsJob();
    RunOutput output = watch.output(job, results_, true);
    const RunShelf::Ticket ticket =
        shelf_->add({.job = job, .label = panel ? panel->label() : tr("Result")}, *output.end, workspace().sections());
    shelf_->begin(ticket);
    shelf_->finish(ticket,
                   {.state = jobs_.state() == JobState::Stopped ? RunCard::State::Stopped : RunCard::State::Finished,
                    .warnings = jobWarnings_},
                   std::move(output));
    offerShelf();
    showStatus(tr("Kept as run %1").arg(ticket.number));
}

void WorkspacePage::restoreRun(const CardPtr& card) {
    Opening request{.title = document_.title, .job = document_.job, .file = file_, .cause = Opening::Cause::Edit};
    if (!output_.path.empty()) request.settings.add("output.path", output_.path.string());
    loadingTitle_ = card->title();
    loadRemedies_.clear();
    error_.clear();
    loads_.startNow([this, card, request, present = valuesInUse(parametersOf({}, workspace().sections()))](
                        JobContext&, const Publish<JobRunner::Delivery>& deliver) {
        const RunContents& contents = card->contents.get();
        Origin end = contents.unpack(contents.last());
        followMovedFiles(end, present);
        const Settings proposal =
            contents.proposal.isEmpty() ? Settings() : settingsOf(contents.unpack(contents.proposal));
        Opening opening = request;
        opening.settings.add(settingsOf(end));
        opening.checksums = contents.checksums;
        if (card->study.empty())
            opening.results = resultsOfCard(*card, present);
        else
            opening.settings.add(proposal); // The best point of an optimisation.
        opening.whenCommitted = [this, card, proposal] {
            JobPanel* panel = card->study.empty() ? panels().find(QString::fromStdString(card->job)) : nullptr;
            if (!panel) return;
            panel->restore(card->figures, proposal);
            workspace().showProducts(panel->name(), {});
        };
        opening.whenLoaded = [this, card] {
            history_.settle();
            if (results_.hasOrigins()) results_.noteChange();
            shelf_->noteRestored(card->number);
        };
        deliver([this, opening] {
            history_.begin({});
            load(opening);
        });
    });
}

} // namespace skybeam
