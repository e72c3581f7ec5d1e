// How soon the real window answers, on every built-in example.
#include "tests/benchmarks/bench.h"
#include "tests/support/window_driver.h"
#include "widgets/job_bar.h"
#include "widgets/number_edit.h"

#include <QPushButton>

#include <iostream>

namespace skybeam::bench {
namespace {

using testing::WindowDriver;

constexpr int repeats = 3;
constexpr qsizetype fieldsPerExample = 8;

/// Runs the event loop, without the pauses of Qt Test's own waits, until `done`.
double secondsUntil(const std::function<void()>& act, const std::function<bool()>& done) {
    QTimer heartbeat;
    heartbeat.start(1000);
    return bestSeconds(1, [&] {
        act();
        for (const QDeadlineTimer limit(10'000); !done();
             QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents))
            require(!limit.hasExpired(), "the window did not answer");
    });
}

/// The slowest of the cases, each of which counts with its median.
class Slowest {
public:
    void measure(const std::string& name, const std::function<double(int repeat)>& once) {
        std::array<double, repeats> times{};
        for (int repeat = 0; repeat < repeats; ++repeat) times[repeat] = once(repeat);
        std::ranges::sort(times);
        if (qEnvironmentVariableIsSet("SKYBEAM_BENCH_DETAIL")) std::cerr << name << ' ' << times[repeats / 2] << '\n';
        worst_ = std::max(worst_, {times[repeats / 2], name});
        ++cases_;
    }
    void report(const std::string& name, double limitSeconds) const {
        bench::report({name,
                       "limit",
                       worst_.first,
                       limitSeconds,
                       {},
                       "slowest of " + std::to_string(cases_) + " cases: " + worst_.second});
    }

private:
    std::pair<double, std::string> worst_;
    int cases_ = 0;
};

void forEachExample(const std::function<void(WindowDriver&, const std::string&)>& body) {
    WindowDriver driver(allWorkspaces(), DevicePreference::Auto);
    for (const auto& name : exampleNames()) {
        driver.openExample(name);
        require(driver.error().empty(), driver.error());
        QTest::qWait(200);
        body(driver, name);
    }
}

/// From an arrow key in a field until a view has painted a new picture and the window has gone to the screen.
double timeEdit(WindowDriver& driver, NumberEdit& field, Qt::Key key) {
    bool painted = false;
    const QObject listener;
    for (const ImageView* view : driver.page().findChildren<ImageView*>())
        QObject::connect(view, &ImageView::picturePainted, &listener, [&] { painted = true; });
    const QString before = field.text();
    const auto press = [&] {
        QTest::keyClick(&field, key);
        if (field.text() == before)
            QTest::keyClick(&field, key == Qt::Key_Up ? Qt::Key_Down : Qt::Key_Up); // At a limit.
    };
    const double seconds =
        secondsUntil(press, [&] { return painted || (!driver.window().isBusy() && !driver.error().empty()); });
    driver.waitUntilIdle();
    // A step that makes the parameters impossible has no picture, so the step back is timed in its place.
    if (!painted && key == Qt::Key_Up) return timeEdit(driver, field, Qt::Key_Down);
    require(painted, field.objectName().toStdString() + ": " + driver.error());
    QTest::qWait(60);
    return seconds;
}

void firstPicture() {
    Slowest slowest;
    forEachExample([&](WindowDriver& driver, const std::string& example) {
        auto fields = driver.page().findChildren<NumberEdit*>();
        fields.removeIf([](const NumberEdit* field) { return !field->isVisible(); });
        for (NumberEdit* field : fields.mid(0, fieldsPerExample))
            slowest.measure(example + ' ' + field->objectName().toStdString(), [&](int repeat) {
                return timeEdit(driver, *field, repeat % 2 == 0 ? Qt::Key_Up : Qt::Key_Down);
            });
    });
    slowest.report("first_picture", 0.1);
}

/// From a click on Stop until the job has ended, for each of the job bar's jobs, at its start and later on.
void stop() {
    Slowest slowest;
    forEachExample([&](WindowDriver& driver, const std::string& example) {
        const auto buttons = driver.find<JobBar>().findChildren<QPushButton*>();
        for (QPushButton* button : buttons) {
            for (const int delayMs : {10, 300}) {
                slowest.measure(example + ' ' + button->objectName().toStdString() + " after " +
                                    std::to_string(delayMs) + " ms",
                                [&](int) {
                                    driver.openExample(example);
                                    QTest::mouseClick(button, Qt::LeftButton);
                                    QTest::qWait(delayMs);
                                    if (!driver.window().isBusy()) return 0.0;
                                    return secondsUntil([&] { QTest::mouseClick(buttons.front(), Qt::LeftButton); },
                                                        [&] { return !driver.window().isBusy(); });
                                });
            }
        }
    });
    slowest.report("stop", 0.2);
}

} // namespace
} // namespace skybeam::bench

int main(int argc, char** argv) {
    using namespace skybeam;
    DisplayChoice::prepare();
    const QApplication application(argc, argv);
    testing::prepareApplication();
    return bench::runBenchmarks(argc, argv, {{"first_picture", bench::firstPicture}, {"stop", bench::stop}});
}
