#include "app/gui/history.h"

#include "tests/support/heap.h"
#include "tests/support/window_driver.h"

using namespace skybeam;
using namespace skybeam::testing;

class HistoryTest : public QObject {
    Q_OBJECT
private slots:
    void aLargeModelIsKeptOnceForAllTheStepsThatLeaveItAlone() {
        const std::string model(1'000'000, 'v');
        PageState page{{{"model.text", model}, {"spin.period", 0.0}}, {}, {}, {}};
        History history({[&] { return page; }, [&](const PageState& state) { page = state; }, [] { return false; }});
        history.opened(true);
        const double before = heapMegabytes();
        constexpr int steps = 200;
        for (int step = 1; step <= steps; ++step) {
            history.begin({});
            page.values[1].second = static_cast<double>(step);
            history.changed();
        }
        for (int step = steps; step > 0; --step) {
            QVERIFY(history.hasUnsavedWork());
            history.undo();
            history.restored();
            QCOMPARE(std::get<double>(page.values[1].second), step - 1);
            QVERIFY(std::get<std::string>(page.values[0].second) == model);
        }
        QVERIFY(!history.hasUnsavedWork());
        QCOMPARE_LT(heapMegabytes() - before, 1);
    }
};

SKYBEAM_WINDOW_TEST_MAIN(HistoryTest)
#include "history_test.moc"
