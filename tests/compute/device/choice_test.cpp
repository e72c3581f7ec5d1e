#include "compute/device/choice.h"
#include "compute/device/ranks.h"
#include "tests/harness/devices.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"
#include "tests/support/testing.h"

#include <limits>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

/// One of ten ranks, five to a machine.
class RankOfTen : public Ranks {
public:
    explicit RankOfTen(int number) {
        rank_ = number;
        count_ = 10;
        localRank_ = number % 5;
    }
};

} // namespace

class ChoiceTest : public QObject {
    Q_OBJECT
private slots:
    void init() {
        harness::options() = {};
        harness::deviceCount() = 1;
    }

    void launcherPassesAndNeedsItsBarrier() { QCOMPARE(harnessFaults(launcherChecks()), ""); }

    void aGpuIsCheckedOnceAndThenUsed() {
        int runs = 0;
        const DeviceCheck check{"counted", 0, [&](const Device& device) {
                                    runs += device.isCuda();
                                    return std::vector{1.0};
                                }};
        DeviceChooser chooser;
        QVERIFY(!chooser.choose(DevicePreference::Cpu, {check}).device.isCuda());
        QCOMPARE(runs, 0);
        QVERIFY(chooser.choose(DevicePreference::Auto, {check}).device.isCuda());
        QVERIFY(chooser.choose(DevicePreference::Cuda, {check}).device.isCuda());
        QCOMPARE(runs, 1);
    }

    void theRanksOfAMachineTakeItsGpusInTurn() {
        harness::deviceCount() = 3;
        std::vector<int> ordinals;
        std::vector<std::int64_t> firsts;
        for (int number = 0; number < 10; ++number) {
            RankOfTen rank(number);
            const RanksInForce inForce(rank);
            firsts.push_back(ranks().share(25).first);
            const WorkingAlone alone;
            QCOMPARE(ranks().count(), 1);
            ordinals.push_back(DeviceChooser().choose(DevicePreference::Auto, {}).device.cudaOrdinal);
        }
        QCOMPARE(ordinals, (std::vector{0, 1, 2, 0, 1, 0, 1, 2, 0, 1}));
        QCOMPARE(firsts, (std::vector<std::int64_t>{0, 2, 5, 7, 10, 12, 15, 17, 20, 22}));
    }

    void withoutADriverTheCpuIsUsed() {
        harness::options().hasDevice = false;
        const DeviceChoice choice = DeviceChooser().choose(DevicePreference::Auto, {});
        QVERIFY(!choice.device.isCuda() && !choice.fellBack);
        CHECK_CONTAINS(choice.reason.english(), "no usable NVIDIA GPU");
    }

    void wrongNumbersFallBack_data() {
        QTest::addColumn<std::vector<double>>("fromGpu");
        QTest::newRow("off") << std::vector{1.0, 2.1};
        QTest::newRow("NaN") << std::vector{std::numeric_limits<double>::quiet_NaN(), 2.0};
        QTest::newRow("short") << std::vector{1.0};
    }
    void wrongNumbersFallBack() {
        QFETCH(std::vector<double>, fromGpu);
        const DeviceCheck check{"engine.kernel", 1e-6, [&](const Device& device) {
                                    return device.isCuda() ? fromGpu : std::vector{1.0, 2.0};
                                }};
        DeviceChooser chooser;
        const DeviceChoice choice = chooser.choose(DevicePreference::Auto, {check});
        QVERIFY(!choice.device.isCuda() && choice.fellBack);
        CHECK_CONTAINS(choice.reason.english(), "engine.kernel");
        QVERIFY(chooser.choose(DevicePreference::Auto, {}).fellBack);
    }

    void failingLaunchesFallBack() {
        harness::options().launchesFail = true;
        CHECK_CONTAINS(DeviceChooser().choose(DevicePreference::Auto, {}).reason.english(), "did not finish");
    }

    void aJobThatFailsOnTheGpuIsRepeatedOnTheCpu() {
        std::vector<DeviceChoice> tries;
        DeviceChooser().runWithFallBack(DevicePreference::Auto, {}, [&](const DeviceChoice& choice) {
            tries.push_back(choice);
            if (choice.device.isCuda()) throw DeviceError("watchdog");
        });
        QCOMPARE(tries.size(), 2U);
        QVERIFY(tries[0].device.isCuda() && !tries[1].device.isCuda());
        CHECK_CONTAINS(tries[1].reason.english(), "watchdog");
    }
};

SKYBEAM_TEST_MAIN(ChoiceTest)
#include "choice_test.moc"
