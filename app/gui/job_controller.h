#pragma once

#include "compute/core/job_runner.h"
#include "widgets/notice.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace skybeam {

/// An exception, ready for the window.
struct Failure {
    QString text;
    bool badInput = false;
    std::vector<Notice::Remedy> remedies;

    static Failure from(const std::exception_ptr& exception);
};

/// A JobRunner whose news arrives as signals on the window's thread.
class JobController : public QObject {
    Q_OBJECT
public:
    explicit JobController(QObject* parent = nullptr);

    /// Replaces the running job. A job that is about to show its first result is given a moment to do so, or a steady
    /// drag would stop every job before any had shown anything.
    void start(JobRunner::Job job);
    /// Replaces the running job at once.
    void startNow(JobRunner::Job job);
    void stop();
    /// The running job goes on under the other controller, which must have none, and this one is idle.
    void handOver(JobController& other);

    [[nodiscard]] JobState state() const { return state_; }
    [[nodiscard]] bool isRunning() const { return state_ == JobState::Running; }
    [[nodiscard]] double progress() const { return progress_; }
    /// Of the newest job: so far, or in all once it has ended.
    [[nodiscard]] double seconds() const;
    /// Since the newest job ended.
    [[nodiscard]] double secondsAtRest() const;
    [[nodiscard]] const QStringList& warnings() const { return warnings_; }
    /// Empty unless the newest job has failed.
    [[nodiscard]] const QString& failure() const { return failure_; }

signals:
    void changed();
    /// The job has finished, stopped or failed, and no other waits.
    void ended();
    void failed(const skybeam::Failure& failure);

private:
    /// Tells whichever controller holds it of its runner's news.
    struct Worker : QObject {
        explicit Worker(JobController* controller) : owner(controller) {}
        void wake();

        JobController* owner;
        JobRunner runner{[this] { wake(); }};
    };

    void collect();

    JobState state_ = JobState::Idle;
    double progress_ = -1;
    double finalSeconds_ = 0;
    bool delivered_ = false;
    unsigned starts_ = 0;
    QStringList warnings_;
    QString failure_;
    QElapsedTimer age_;
    QTimer grace_;
    JobRunner::Job waiting_;
    std::unique_ptr<Worker> worker_; // Last, so that its threads end before anything else goes.
};

} // namespace skybeam
