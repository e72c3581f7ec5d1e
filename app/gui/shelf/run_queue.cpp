#include "app/gui/shelf/run_queue.h"

#include "app/gui/shelf/backstage.h"
#include "app/gui/workspace_page.h"

#include <algorithm>

namespace skybeam {
namespace {

RunShelf::Ending endingOfJob(const JobController& jobs) {
    using enum RunCard::State;
    return {jobs.state() == JobState::Finished ? Finished
            : jobs.state() == JobState::Failed ? Failed
                                               : Stopped,
            jobs.progress() < 0 ? -1 : static_cast<int>(100 * jobs.progress()), std::max(jobs.seconds(), 1e-3),
            jobs.failure(), jobs.warnings()};
}

} // namespace

RunQueue::RunQueue(WorkspacePage& page, RunShelf& shelf) : page_(page), shelf_(shelf) {
    next_.setSingleShot(true);
    connect(&next_, &QTimer::timeout, this, &RunQueue::advance);
    connect(&behind_, &JobController::ended, this, &RunQueue::goOnBehind);
    connect(&behind_, &JobController::changed, this, [this] {
        if (active_ && active_->phase == Phase::Working) shelf_.setProgress(active_->ticket, behind_.progress());
        emit changed();
    });
}

RunQueue::~RunQueue() = default;

void RunQueue::request(const Workspace::LongJob& job) {
    const Sections sections = page_.workspace().sections();
    Run run{.start = parametersOf(job.name.toStdString(), sections)};
    const bool isInFront = active_ && active_->phase == Phase::InFront;
    // A second press of a button asks for nothing new.
    if (const Run* last = !waiting_.empty() ? &waiting_.back()
                          : active_         ? &*active_
                                            : nullptr;
        last && !last->work && last->start.job == run.start.job && last->ticket.shelf == shelf_.current() &&
        ((isInFront && waiting_.empty()) || haveSameValues(last->start, run.start)))
        return;
    run.ticket = shelf_.add({.job = run.start.job, .label = job.label}, run.start, sections);
    if (isInFront) run.leader = active_->ticket.number;
    if (isBusy()) return enqueue(std::move(run));
    active_ = std::move(run);
    startInFront();
}

int RunQueue::requestStudy(const RunCard& card, Work work) {
    const Sections sections = page_.workspace().sections();
    Run run{.start = parametersOf(card.job, sections), .work = std::move(work)};
    run.ticket = shelf_.add(card, run.start, sections);
    const int number = run.ticket.number;
    enqueue(std::move(run));
    return number;
}

void RunQueue::enqueue(Run run) {
    const bool waits = isBusy();
    waiting_.push_back(std::move(run));
    waits ? emit queued() : next_.start(0);
    emit changed();
}

void RunQueue::advance() {
    if (active_ || waiting_.empty()) return;
    active_ = std::move(waiting_.front());
    waiting_.pop_front();
    Run& run = *active_;
    if (run.work) {
        run.phase = Phase::Working;
        shelf_.begin(run.ticket);
        return behind_.startNow([this, work = run.work](JobContext& job, const Publish<JobRunner::Delivery>& hand) {
            hand([this, output = work(job)] { active_->output = output; });
        });
    }
    const bool fitsPage = page_.isFreeForRun() && run.ticket.shelf == shelf_.current() &&
                          haveSameValues(run.start, parametersOf({}, page_.workspace().sections()));
    fitsPage ? startInFront() : loadBackstage();
}

void RunQueue::startInFront() {
    lastOutcome_.clear();
    page_.startLongJob(jobOf(*active_));
    if (active_ && active_->phase == Phase::Starting) finish({}, {}); // The workspace has started nothing.
}

bool RunQueue::noteStart() {
    if (!active_ || active_->phase != Phase::Starting) return false;
    active_->phase = Phase::InFront;
    // A button may set a parameter before it starts its job, as CLEAN does.
    const Sections sections = page_.workspace().sections();
    active_->start = parametersOf(active_->start.job, sections);
    shelf_.setStart(active_->ticket, active_->start, sections);
    shelf_.begin(active_->ticket);
    watch_ = std::make_unique<RunWatch>(page_.workspace(), page_.panels().find(jobOf(*active_)));
    return true;
}

void RunQueue::deliver(const std::any& snapshot, const std::function<void()>& show) {
    if (!active_) return;
    active_->newest = snapshot;
    if (active_->phase == Phase::InFront) watch_->during(show);
}

void RunQueue::noteProgress(const JobController& jobs) {
    if (active_ && active_->phase == Phase::InFront) shelf_.setProgress(active_->ticket, jobs.progress());
}

bool RunQueue::takeOver(JobController& jobs) {
    if (!active_ || active_->phase != Phase::InFront) return false;
    active_->phase = Phase::Working;
    jobs.handOver(behind_);
    emit changed();
    return true;
}

void RunQueue::noteEnd(const JobController& jobs) {
    if (!active_ || active_->phase != Phase::InFront) return;
    RunOutput output = watch_->output(active_->start.job, page_.results(), true);
    const QString first = output.views.empty() ? QString() : output.views.front().view.name;
    finish(endingOfJob(jobs), std::move(output));
    emit shown(first);
}

void RunQueue::loadBackstage() {
    active_->phase = Phase::Loading;
    // The worker may be the last to hold it, and widgets must go on the window's thread.
    const auto drop = [this](const Backstage* old) {
        QMetaObject::invokeMethod(&next_, [held = std::shared_ptr<const Backstage>(old)] {}, Qt::QueuedConnection);
    };
    backstage_ = {new Backstage(page_.info(), page_.engine(), page_.inputCache()), drop};
    behind_.startNow(
        [backstage = backstage_, start = active_->start](JobContext& job, const Publish<JobRunner::Delivery>& hand) {
            hand(backstage->load(start, job));
        });
}

void RunQueue::goOnBehind() {
    if (!active_ || active_->phase < Phase::Loading) return;
    Run& run = *active_;
    if (run.phase == Phase::Working) {
        run.ending = endingOfJob(behind_);
        if (!run.newest.has_value()) return finish(*run.ending, run.output);
        if (!backstage_) return loadBackstage();
        return finish(*run.ending, backstage_->outputOf(run.newest, page_.results()));
    }
    if (behind_.state() != JobState::Finished) return finish(endingOfJob(behind_), {});
    try {
        const WorkspaceJob& job = backstage_->prepare(jobOf(run));
        if (run.ending) return finish(*run.ending, backstage_->outputOf(run.newest, page_.results()));
        run.phase = Phase::Working;
        run.start = parametersOf(run.start.job, backstage_->sections());
        shelf_.setStart(run.ticket, run.start, backstage_->sections());
        shelf_.begin(run.ticket);
        behind_.startNow(page_.onDevice(
            job, false, [this](const std::any& snapshot, const DeviceChoice&) { active_->newest = snapshot; }));
    } catch (const Error&) {
        finish({.state = RunCard::State::Failed, .failure = Failure::from(std::current_exception()).text}, {});
    }
}

void RunQueue::finish(const RunShelf::Ending& ending, RunOutput output) {
    const RunShelf::Ending own = ending; // NOLINT(performance-unnecessary-copy-initialization): it may be the run's.
    const Run run = *std::exchange(active_, std::nullopt);
    watch_.reset();
    backstage_.reset();
    if (output.end) handOn(run, *output.end);
    shelf_.finish(run.ticket, own, std::move(output));
    if (const CardPtr card = run.ticket.shelf->find(run.ticket.number); card && run.phase >= Phase::Loading) {
        lastOutcome_ = tr("Run %1: %2").arg(card->title(), card->outcome());
        if (!own.failure.isEmpty() && !run.work) emit failed(tr("Run %1: %2").arg(card->title(), own.failure));
    }
    if (!waiting_.empty()) next_.start(0);
    emit changed();
}

void RunQueue::handOn(const Run& leader, const Origin& end) {
    const std::map<std::string, Value> before = valuesInUse(leader.start);
    int nextLeader = 0;
    for (Run& run : waiting_) {
        if (run.leader != leader.ticket.number || run.ticket.shelf != leader.ticket.shelf) continue;
        const Settings own = settingsOf(run.start);
        run.start.parameters = end.parameters;
        // What the leader has not moved stays as it was when this run was asked for.
        for (Origin::Parameter& each : run.start.parameters) {
            const std::string name = each.section + '.' + each.key;
            const bool isMoved =
                page_.results().reads(jobOf(leader), name) && !(before.contains(name) && before.at(name) == each.value);
            if (const Settings::Entry* entry = own.find(name); entry && !isMoved) each.value = entry->value;
        }
        run.leader = nextLeader;
        if (nextLeader == 0) nextLeader = run.ticket.number;
    }
}

void RunQueue::stop(int number) {
    const auto isIt = [&](const Run& run) {
        return run.ticket.shelf == shelf_.current() && run.ticket.number == number;
    };
    if (active_ && isIt(*active_)) return active_->phase == Phase::InFront ? page_.stop() : stopBehind();
    const auto found = std::ranges::find_if(waiting_, isIt);
    if (found == waiting_.end()) return;
    const Run run = std::move(*found);
    waiting_.erase(found);
    for (Run& other : waiting_)
        if (other.leader == number) other.leader = run.leader;
    shelf_.finish(run.ticket, {}, {});
    emit changed();
}

void RunQueue::stopBehind() {
    if (active_ && active_->phase >= Phase::Loading && !active_->ending) behind_.stop();
}

void RunQueue::abandon() {
    for (const Run& run : std::exchange(waiting_, {})) shelf_.finish(run.ticket, {}, {});
    noteEnd(page_.jobs());
    if (active_) {
        RunShelf::Ending ending = endingOfJob(behind_);
        ending.state = RunCard::State::Stopped;
        finish(ending, {});
        behind_.startNow([](JobContext&, const Publish<JobRunner::Delivery>&) {}); // Nothing more of it arrives.
    }
    lastOutcome_.clear();
    emit changed();
}

int RunQueue::unfinished() const {
    const auto isHere = [this](const Run& run) { return run.ticket.shelf == shelf_.current(); };
    return static_cast<int>(std::ranges::count_if(waiting_, isHere)) + (active_ && isHere(*active_));
}

QString RunQueue::status() const {
    QStringList parts;
    const CardPtr card = active_ ? active_->ticket.shelf->find(active_->ticket.number) : nullptr;
    if (card && active_->phase >= Phase::Loading)
        parts << (card->percentDone < 0
                      ? tr("Run %1 goes on in the background").arg(card->title())
                      : tr("Run %1 goes on in the background, at %2%").arg(card->title()).arg(card->percentDone));
    else if (!lastOutcome_.isEmpty())
        parts << lastOutcome_;
    if (!waiting_.empty()) parts << tr("%1 waiting").arg(waiting_.size());
    return parts.join(QString::fromUtf8(" · "));
}

} // namespace skybeam
