#pragma once

#include "app/gui/job_controller.h"
#include "app/gui/shelf/run_shelf.h"

#include <deque>

namespace skybeam {

class Backstage;
class WorkspacePage;

/// Takes a page's runs one after another, and gives each its card.
///
/// A run is in front while the page has its parameters: it is then the page's job, and the views follow it. After an
/// edit of what it reads, its worker goes on here. One whose turn comes when the page has moved on runs here
/// throughout.
class RunQueue : public QObject {
    Q_OBJECT
public:
    /// A study. It runs on a worker.
    using Work = std::function<RunOutput(JobContext&)>;

    RunQueue(WorkspacePage& page, RunShelf& shelf);
    ~RunQueue() override;

    /// Starts the job now, or when its turn comes. One that waits for the run in front goes on from that one's result.
    void request(const Workspace::LongJob& job);
    /// `card` gives the job, the label and the terms. Returns the card's number.
    int requestStudy(const RunCard& card, Work work);

    /// Stops the run of this card, or takes it out of the queue.
    void stop(int number);
    /// Stops the run that goes on out of sight, if there is one.
    void stopBehind();
    /// Ends all runs at once. Only the one in front keeps what it has shown.
    void abandon();

    [[nodiscard]] bool isBusy() const { return active_ || !waiting_.empty(); }
    [[nodiscard]] bool isAboutToStart() const { return next_.isActive(); }
    /// How many runs of the page's present document have not ended.
    [[nodiscard]] int unfinished() const;
    /// For the job bar: what goes on or has just ended out of sight, and how many wait.
    [[nodiscard]] QString status() const;

    // The page calls these for its own jobs.
    /// Returns whether the job that starts is a run.
    bool noteStart();
    /// Calls `show`, unless the run has left the front.
    void deliver(const std::any& snapshot, const std::function<void()>& show);
    /// Takes the worker over, if its job is a run. Returns whether it was.
    bool takeOver(JobController& jobs);
    void noteProgress(const JobController& jobs);
    void noteEnd(const JobController& jobs);

signals:
    void changed();
    /// A run has to wait.
    void queued();
    /// A run has ended in front, and this view stands for it.
    void shown(const QString& view);
    /// One that was out of sight has failed.
    void failed(const QString& text);

private:
    enum class Phase { Starting, InFront, Loading, Working };

    struct Run {
        RunShelf::Ticket ticket;
        Origin start;
        int leader = 0; ///< The number of the run from whose result it goes on.
        Work work;
        Phase phase = Phase::Starting;
        std::any newest;
        std::optional<RunShelf::Ending> ending;
        RunOutput output;
    };

    void enqueue(Run run);
    void advance();
    void startInFront();
    void loadBackstage();
    void goOnBehind();
    void finish(const RunShelf::Ending& ending, RunOutput output);
    void handOn(const Run& leader, const Origin& end);
    [[nodiscard]] QString jobOf(const Run& run) const { return QString::fromStdString(run.start.job); }

    WorkspacePage& page_;
    RunShelf& shelf_;
    std::deque<Run> waiting_;
    std::optional<Run> active_;
    std::unique_ptr<RunWatch> watch_;
    QString lastOutcome_;
    QTimer next_;
    std::shared_ptr<Backstage> backstage_; // After the timer, through whose events it is deleted.
    JobController behind_;                 // Last, so that its job has ended before anything else goes.
};

} // namespace skybeam
