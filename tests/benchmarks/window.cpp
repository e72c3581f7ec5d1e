// How soon the real window answers, on every built-in example.
#include "stall_watch.h"

#include "app/gui/shelf/run_shelf.h"
#include "compute/core/resources.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/window_driver.h"
#include "viewers/plot_view.h"
#include "widgets/job_bar.h"
#include "widgets/number_edit.h"
#include "widgets/text.h"

#include <QProcess>
#include <QPushButton>
#include <QScopedValueRollback>

#include <iostream>

namespace skybeam::bench {
namespace {

using testing::WindowDriver;

constexpr int repeats = 3;
constexpr qsizetype fieldsPerExample = 8;
constexpr int cardsOnShelf = 200;

/// Whether the row that runs takes each example as a project with a full shelf, and shows that.
bool hasFullShelf = false;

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

/// The slowest of the cases, each of which counts with the median of its repeats, or with the worst.
class Slowest {
public:
    explicit Slowest(int counted = repeats / 2) : counted_(counted) {}
    void measure(const std::string& name, const std::function<double(int repeat)>& once) {
        std::array<double, repeats> times{};
        for (int repeat = 0; repeat < repeats; ++repeat) times[repeat] = once(repeat);
        std::ranges::sort(times);
        if (qEnvironmentVariableIsSet("SKYBEAM_BENCH_DETAIL")) std::cerr << name << ' ' << times[counted_] << '\n';
        worst_ = std::max(worst_, {times[counted_], name});
        ++cases_;
    }
    void report(const std::string& name, double limitSeconds) const {
        bench::report({hasFullShelf ? name + "_cards" : name,
                       "limit",
                       worst_.first,
                       limitSeconds,
                       {},
                       "slowest of " + std::to_string(cases_) + " cases: " + worst_.second});
    }

private:
    std::pair<double, std::string> worst_;
    int counted_;
    int cases_ = 0;
};

DevicePreference preference() {
    return device().isCuda() ? DevicePreference::Cuda : DevicePreference::Cpu;
}

/// The example with a full shelf. With `field`, which goes up a step for each, the cards' results all differ.
std::filesystem::path projectWithCards(const std::string& example, const std::string& field = {}) {
    static const testing::Scratch folder;
    std::filesystem::path path = folder / (example + field + ".skybeam");
    if (std::filesystem::exists(path)) return path;
    WindowDriver driver(allWorkspaces(), preference());
    driver.openExample(example);
    for (int card = 0; card < cardsOnShelf; ++card) {
        if (!field.empty()) {
            driver.type(field, QString::number(card / 10.0));
            driver.waitUntilIdle();
        }
        driver.page().keepResult();
    }
    require(std::ssize(driver.page().shelf().current()->cards) == cardsOnShelf, "the shelf is not full");
    driver.window().saveProject(path);
    driver.waitUntilIdle();
    require(driver.error().empty(), driver.error());
    return path;
}

/// Returns at once.
void startOpening(WindowDriver& driver, const std::string& example) {
    hasFullShelf ? driver.window().openFiles({projectWithCards(example)}) : driver.window().openExample(example);
}

void open(WindowDriver& driver, const std::string& example) {
    startOpening(driver, example);
    driver.waitUntilIdle();
}

/// Its pages show their shelves if those are full.
struct Window : WindowDriver {
    Window() : WindowDriver(allWorkspaces(), preference()) {
        for (WorkspacePage* page : window().findChildren<WorkspacePage*>()) page->setShelfShown(hasFullShelf);
    }
};

void forEachExample(const std::function<void(WindowDriver&, const std::string&)>& body) {
    Window driver;
    for (const auto& name : exampleNames()) {
        open(driver, name);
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

/// From a move of the mouse that holds an element on the bench, until the beam's new picture is painted.
void benchDrag() {
    Window driver;
    open(driver, "beamline-bench");
    auto& bench = driver.find<PlotView>("bench_top");
    Slowest slowest;
    for (const double positionM : {30, 45, 58}) {
        QPoint place(qRound(bench.toSurface({positionM, 0}).x()), 30);
        QTest::mousePress(bench.surface(), Qt::LeftButton, {}, place);
        slowest.measure("the element at " + std::to_string(qRound(positionM)) + " m", [&](int repeat) {
            driver.waitUntilIdle();
            bool painted = false;
            const QObject listener;
            QObject::connect(&driver.find<ImageView>("beam"), &ImageView::picturePainted, &listener,
                             [&] { painted = true; });
            place.rx() += repeat % 2 == 0 ? 6 : -6;
            return secondsUntil([&] { QTest::mouseMove(bench.surface(), place); }, [&] { return painted; });
        });
        QTest::mouseRelease(bench.surface(), Qt::LeftButton, {}, place);
        driver.waitUntilIdle();
    }
    slowest.report("bench_drag", 0.1);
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
                                    open(driver, example);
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

/// From the start of a new process until its window has a picture on the screen.
double timeStart(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "skybeam.start.info=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setReadChannel(QProcess::StandardError);
    const double seconds = bestSeconds(1, [&] {
        process.start(fromPath(programFolder() / "skybeam"), QStringList{"gui"} + arguments);
        for (QByteArray said; !said.contains("first picture"); said += process.readAll())
            require(process.waitForReadyRead(20'000), "the window showed no picture: " + said.toStdString());
    });
    process.kill();
    process.waitForFinished();
    return seconds;
}

void startUp() {
    Slowest slowest;
    for (const auto& info : allWorkspaces()) {
        const QStringList arguments = hasFullShelf ? QStringList{fromPath(projectWithCards(info.name))}
                                                   : QStringList{"--example", QString::fromStdString(info.name)};
        slowest.measure(info.name, [&](int) { return timeStart(arguments); });
    }
    slowest.report("start_up", 2);
}

/// The same for the largest shelf that the examples give: star frames of which no two are alike.
void openCards() {
    const std::filesystem::path project = projectWithCards("stars", "attitude.roll_deg");
    const auto megabytes = std::filesystem::file_size(resultsPathOf(project)) / 1'000'000;
    Slowest slowest;
    slowest.measure("200 frames in " + std::to_string(megabytes) + " MB",
                    [&](int) { return timeStart({fromPath(project)}); });
    slowest.report("open_cards", 2);
}

/// The longest time for which the window takes no input while an example opens, is edited, and runs each of its jobs.
void reportStalls(const std::string& row) {
    auto& watch = *static_cast<StallWatch*>(QCoreApplication::instance());
    const auto runJob = [](WindowDriver& driver) {
        const QDeadlineTimer enough(1500);
        secondsUntil([] {}, [&] { return !driver.window().isBusy() || enough.hasExpired(); });
        secondsUntil([&] { driver.page().stop(); }, [&] { return !driver.window().isBusy(); });
    };
    Slowest slowest(repeats - 1);
    Window driver;
    const auto measure = [&](const std::string& name, const std::function<void()>& act) {
        slowest.measure(name, [&](int) {
            return watch.longestStall([&] {
                act();
                runJob(driver);
            });
        });
    };
    for (const auto& example : exampleNames()) {
        measure(example + " opening", [&] { startOpening(driver, example); });
        require(driver.error().empty(), driver.error());
        const auto fields = driver.page().findChildren<NumberEdit*>();
        NumberEdit* const field = *std::ranges::find_if(fields, &QWidget::isVisible);
        bool up = false;
        measure(example + " edit", [&] { QTest::keyClick(field, (up = !up) ? Qt::Key_Up : Qt::Key_Down); });
        for (const auto& job : driver.page().workspace().longJobs())
            measure(example + ' ' + job.name.toStdString(), [&] { driver.page().requestRun(job.name); });
    }
    slowest.report(row, 0.05);
}

void longestStall() {
    reportStalls("longest_stall");
}

/// With no OpenGL there is nothing to leave out.
void longestStallWithoutGl() {
    DisplayChoice::instance().limitTo(DisplayPath::NoGl);
    reportStalls("longest_stall_no_gl");
    DisplayChoice::instance().limitTo(DisplayPath::Interop);
}

/// Each row on the examples as they are, and then as NAME_cards with full shelves.
std::vector<Benchmark> withShelves(const std::vector<Benchmark>& rows) {
    std::vector<Benchmark> all = rows;
    for (const Benchmark& row : rows)
        all.push_back({row.name + "_cards", [run = row.run] {
                           for (const auto& example : exampleNames()) projectWithCards(example);
                           const QScopedValueRollback full(hasFullShelf, true);
                           run();
                       }});
    all.push_back({"open_cards", openCards});
    return all;
}

} // namespace
} // namespace skybeam::bench

int main(int argc, char** argv) {
    using namespace skybeam;
    DisplayChoice::prepare();
    const bench::StallWatch application(argc, argv);
    testing::prepareApplication();
    return bench::runBenchmarks(argc, argv,
                                bench::withShelves({{"first_picture", bench::firstPicture},
                                                    {"bench_drag", bench::benchDrag},
                                                    {"stop", bench::stop},
                                                    {"start_up", bench::startUp},
                                                    {"longest_stall", bench::longestStall},
                                                    {"longest_stall_no_gl", bench::longestStallWithoutGl}}));
}
