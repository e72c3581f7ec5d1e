#include "app/gui/job_controller.h"

#include "widgets/text.h"

#include <sys/resource.h>
#include <unistd.h>

namespace skybeam {
namespace {

constexpr int graceMs = 150;

/// A job takes all cores, and must not keep the window's thread waiting for one. On Linux the priority is the calling
/// thread's own, and the pool's threads inherit it.
void yieldToWindow() {
    constexpr int nicer = 4;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, static_cast<id_t>(getpid())) + nicer);
}

} // namespace

Failure Failure::from(const std::exception_ptr& exception) {
    try {
        std::rethrow_exception(exception);
    } catch (const std::exception& error) {
        return {toQString(describe(error)), dynamic_cast<const InputError*>(&error) != nullptr};
    }
}

void JobController::Worker::wake() {
    QMetaObject::invokeMethod(this, [this] { owner->collect(); }, Qt::QueuedConnection);
}

JobController::JobController(QObject* parent) : QObject(parent), worker_(std::make_unique<Worker>(this)) {
    grace_.setSingleShot(true);
    connect(&grace_, &QTimer::timeout, this, [this] { startNow(std::move(waiting_)); });
}

void JobController::start(JobRunner::Job job) {
    if (!isRunning() || delivered_ || age_.elapsed() >= graceMs) return startNow(std::move(job));
    waiting_ = std::move(job);
    grace_.start(static_cast<int>(std::max<qint64>(0, graceMs - age_.elapsed())));
}

void JobController::startNow(JobRunner::Job job) {
    grace_.stop();
    waiting_ = nullptr;
    state_ = JobState::Running;
    progress_ = -1;
    delivered_ = false;
    ++starts_;
    warnings_.clear();
    failure_.clear();
    age_.start();
    worker_->runner.start([work = std::move(job)](JobContext& context, const Publish<JobRunner::Delivery>& deliver) {
        yieldToWindow();
        work(context, deliver);
    });
    emit changed();
}

void JobController::stop() {
    grace_.stop();
    waiting_ = nullptr;
    worker_->runner.stop();
}

void JobController::handOver(JobController& other) {
    std::swap(worker_, other.worker_);
    std::swap(worker_->owner, other.worker_->owner);
    other.state_ = std::exchange(state_, JobState::Idle);
    other.progress_ = progress_;
    other.delivered_ = delivered_;
    other.warnings_ = warnings_;
    other.failure_.clear();
    other.age_ = age_;
    ++starts_;
    other.worker_->wake(); // The job may have ended while its result was being shown.
}

double JobController::seconds() const {
    return isRunning() ? static_cast<double>(age_.nsecsElapsed()) * 1e-9 : finalSeconds_;
}

double JobController::secondsAtRest() const {
    return age_.isValid() ? static_cast<double>(age_.nsecsElapsed()) * 1e-9 - seconds() : 0;
}

void JobController::collect() {
    const JobRunner::Update update = worker_->runner.take();
    if (!isRunning()) return;
    finalSeconds_ = seconds();
    progress_ = update.progress;
    for (const auto& warning : update.warnings) warnings_ << toQString(warning);
    warnings_.removeDuplicates();
    if (update.delivery) {
        delivered_ = true;
        const unsigned starts = starts_;
        update.delivery();
        if (starts != starts_) return; // Showing the result has started the next job.
    }
    if (waiting_ && (delivered_ || update.state != JobState::Running)) return startNow(std::move(waiting_));
    state_ = update.state;
    if (update.failure) failure_ = Failure::from(update.failure).text;
    emit changed();
    if (update.failure) emit failed(Failure::from(update.failure));
    if (update.state != JobState::Running) emit ended();
}

} // namespace skybeam
