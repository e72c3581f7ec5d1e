#include "compute/core/job_runner.h"
#include "compute/device/cpu.h"
#include "tests/support/testing.h"

#include <atomic>
#include <latch>
#include <semaphore>

using namespace skybeam;

namespace {

using Deliver = Publish<JobRunner::Delivery>;

/// Plays the owner's thread.
struct Owner {
    std::counting_semaphore<> news{0};
    std::vector<int> shown;
    std::vector<Message> warnings;
    JobRunner runner{[this] { news.release(); }};

    JobRunner::Delivery showing(int value) {
        return [this, value] { shown.push_back(value); };
    }

    JobRunner::Update untilEnded() {
        while (true) {
            news.acquire();
            JobRunner::Update update = runner.take();
            if (update.delivery) update.delivery();
            warnings.insert(warnings.end(), update.warnings.begin(), update.warnings.end());
            if (update.state != JobState::Running) return update;
        }
    }
};

} // namespace

class JobTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheNewestUnreadSnapshotIsShown() {
        std::latch published(1);
        Owner owner;
        owner.runner.start([&](JobContext& job, const Deliver& deliver) {
            for (int i = 1; i <= 100; ++i) deliver(owner.showing(i));
            job.stage(0.5, 1).setProgress(1, 2);
            job.warn(TEXT("careful"));
            published.count_down();
        });
        published.wait();
        const auto update = owner.untilEnded();
        QCOMPARE(update.state, JobState::Finished);
        QCOMPARE(update.progress, 0.75);
        QCOMPARE(owner.shown, std::vector{100});
        QCOMPARE(owner.warnings.at(0).english(), "careful");
    }

    void aReplacedJobIsStoppedAndIgnored() {
        std::latch started(1);
        std::latch released(1);
        std::latch late(1);
        bool wasStopped = false;
        Owner owner;
        owner.runner.start([&](JobContext& job, const Deliver& deliver) {
            started.count_down();
            released.wait();
            wasStopped = job.stopRequested();
            deliver(owner.showing(1));
            job.warn(TEXT("late"));
            late.count_down();
        });
        started.wait();
        owner.runner.start([&](JobContext&, const Deliver& deliver) { deliver(owner.showing(2)); });
        const JobState state = owner.untilEnded().state;
        released.count_down();
        late.wait();
        const auto afterwards = owner.runner.take();
        QCOMPARE(state, JobState::Finished);
        QVERIFY(wasStopped && !afterwards.delivery && afterwards.warnings.empty());
        QCOMPARE(owner.shown, std::vector{2});
    }

    void aStoppedJobKeepsItsLastResult() {
        Owner owner;
        owner.runner.start([&](JobContext& job, const Deliver& deliver) {
            while (!job.stopRequested()) std::this_thread::yield();
            deliver(owner.showing(7));
            job.throwIfStopped();
        });
        owner.runner.stop();
        QCOMPARE(owner.untilEnded().state, JobState::Stopped);
        QCOMPARE(owner.shown, std::vector{7});
    }

    void anExceptionInALoopFailsTheJob() {
        Owner owner;
        owner.runner.start([](JobContext&, const Deliver&) {
            parallelFor(100, 1, [](std::int64_t first, std::int64_t) {
                if (first == 60) throw InputError(TEXT("item %1 is bad"), first);
            });
        });
        const auto update = owner.untilEnded();
        QCOMPARE(update.state, JobState::Failed);
        QCOMPARE(testing::refusalOf([&] { std::rethrow_exception(update.failure); }), "item 60 is bad");
    }

    void loopsCoverEachItemOnceInTheSameRanges() {
        for (const int threads : {1, 2, 1000}) {
            const ThreadLimit limit(threads);
            QCOMPARE_LE(threadCount(), threads);
            std::vector<std::atomic<int>> rangeOf(1003);
            PerThread<std::int64_t> sums;
            parallelFor(1003, 10, [&](std::int64_t first, std::int64_t end) {
                for (std::int64_t i = first; i < end; ++i) {
                    rangeOf[i] += static_cast<int>(first) + 1;
                    sums.local() += i;
                }
            });
            for (int i = 0; i < 1003; ++i) QCOMPARE(rangeOf[i], i / 10 * 10 + 1);
            std::int64_t total = 0;
            for (const auto& sum : sums.all()) total += sum ? *sum : 0;
            QCOMPARE(total, 1002 * 1003 / 2);
        }
    }
};

SKYBEAM_TEST_MAIN(JobTest)
#include "job_test.moc"
