// How soon the real window answers, on every built-in example. SKYBEAM_BENCH_EXAMPLES, a regular expression, chooses
// among them, and SKYBEAM_BENCH_DETAIL prints each case.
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
#include <QRegularExpression>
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

/// The slowest of the cases.
class Slowest {
public:
    void add(const std::string& name, double seconds) {
        if (qEnvironmentVariableIsSet("SKYBEAM_BENCH_DETAIL")) std::cerr << name << ' ' << seconds << '\n';
        worst_ = std::max(worst_, {seconds, name});
        ++cases_;
    }
    /// The case counts with the median of its repeats.
    void measure(const std::string& name, const std::function<double(int repeat)>& once) {
        std::array<double, repeats> times{};
        for (int repeat = 0; repeat < repeats; ++repeat) times[repeat] = once(repeat);
        std::ranges::sort(times);
        add(name, times[repeats / 2]);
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
    int cases_ = 0;
};

std::vector<std::string> chosenExamples() {
    const QRegularExpression wanted(qEnvironmentVariable("SKYBEAM_BENCH_EXAMPLES"));
    std::vector<std::string> names = exampleNames();
    std::erase_if(names, [&](const auto& name) { return !wanted.match(QString::fromStdString(name)).hasMatch(); });
    return names;
}

DevicePreference preference() {
    return device().isCuda() ? DevicePreference::Cuda : DevicePreference::Cpu;
}

void stopJob(WindowDriver& driver) {
    secondsUntil([&] { driver.page().stop(); }, [&] { return !driver.window().isBusy(); });
}

void saveFullShelf(WindowDriver& driver, const std::filesystem::path& path) {
    require(std::ssize(driver.page().shelf().current()->cards) == cardsOnShelf, "the shelf is not full");
    driver.window().saveProject(path);
    driver.waitUntilIdle();
    require(driver.error().empty(), driver.error());
}

/// Repeats the newest card and its line in the log, as pressing Keep again and again would.
void fillWithCopies(Shelf& shelf) {
    while (std::ssize(shelf.cards) < cardsOnShelf) {
        RunCard card = *shelf.cards.back();
        card.parent = card.number;
        shelf.parent = card.number = ++shelf.lastNumber;
        shelf.cards.push_back(std::make_shared<const RunCard>(std::move(card)));
        shelf.log.emplace_back(shelf.log.back()).run = shelf.cards.back();
    }
}

/// The example with a full shelf. The first call makes them all.
std::filesystem::path projectWithCards(const std::string& example) {
    static const testing::Scratch folder;
    const auto pathOf = [](const std::string& name) { return folder / (name + ".skybeam"); };
    if (std::filesystem::exists(pathOf(example))) return pathOf(example);
    WindowDriver driver(allWorkspaces(), preference());
    driver.window().hide();
    for (const auto& name : chosenExamples()) {
        driver.openExample(name);
        driver.page().keepResult();
        fillWithCopies(*driver.page().shelf().current());
        saveFullShelf(driver, pathOf(name));
    }
    return pathOf(example);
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
    for (const auto& name : chosenExamples()) {
        open(driver, name);
        require(driver.error().empty(), driver.error());
        QTest::qWait(100);
        body(driver, name);
    }
}

/// From an arrow key in a field until a view has painted a new picture and the window has gone to the screen.
double timeEdit(WindowDriver& driver, NumberEdit& field, Qt::Key key, bool isStepBack = false) {
    bool painted = false;
    bool isGiven = false; // A step back may find that the picture is still the right one.
    const QObject listener;
    for (const ImageView* view : driver.page().findChildren<ImageView*>()) {
        QObject::connect(view, &View::contentChanged, &listener, [&] { isGiven = true; });
        QObject::connect(view, &ImageView::picturePainted, &listener, [&] { painted = true; });
    }
    const QString before = field.text();
    const auto opposite = [](Qt::Key way) { return way == Qt::Key_Up ? Qt::Key_Down : Qt::Key_Up; };
    const auto press = [&] {
        QTest::keyClick(&field, key);
        if (field.text() == before) QTest::keyClick(&field, key = opposite(key)); // At a limit.
    };
    const double seconds = secondsUntil(
        press, [&] { return painted || (!driver.window().isBusy() && (!isGiven || !driver.error().empty())); });
    stopJob(driver); // The rest of it only refines that picture.
    // A step that makes the parameters impossible has no picture, so the step back is timed in its place.
    if (!painted && !isStepBack) return timeEdit(driver, field, opposite(key), true);
    require(painted || driver.error().empty(), field.objectName().toStdString() + ": " + driver.error());
    QTest::qWait(20);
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
        const auto values = driver.page().state().values;
        const auto timeStop = [&](QPushButton* button, int delayMs) {
            // A fit must not start from its own result.
            if (driver.page().state().values != values) open(driver, example);
            QTest::mouseClick(button, Qt::LeftButton);
            QTest::qWait(delayMs);
            if (!driver.window().isBusy()) return 0.0;
            return secondsUntil([&] { QTest::mouseClick(buttons.front(), Qt::LeftButton); },
                                [&] { return !driver.window().isBusy(); });
        };
        for (QPushButton* button : buttons)
            for (const int delayMs : {10, 300})
                slowest.measure(example + ' ' + button->objectName().toStdString() + " after " +
                                    std::to_string(delayMs) + " ms",
                                [&](int) { return timeStop(button, delayMs); });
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
        if (std::ranges::count(chosenExamples(), info.name) == 0) continue;
        const QStringList arguments = hasFullShelf ? QStringList{fromPath(projectWithCards(info.name))}
                                                   : QStringList{"--example", QString::fromStdString(info.name)};
        slowest.measure(info.name, [&](int) { return timeStart(arguments); });
    }
    slowest.report("start_up", 2);
}

/// The same for the largest shelf that the examples give: star frames of which no two are alike.
void openCards() {
    const testing::Scratch folder;
    const std::filesystem::path project = folder / "frames.skybeam";
    {
        WindowDriver driver(allWorkspaces(), preference());
        driver.window().hide();
        driver.openExample("stars");
        for (int card = 0; card < cardsOnShelf; ++card) {
            secondsUntil([&] { driver.page().edit("attitude", "roll_deg", card / 10.0); },
                         [&] { return !driver.window().isBusy() && !driver.page().shelf().isPacking(); });
            driver.page().keepResult();
        }
        saveFullShelf(driver, project);
    }
    const auto megabytes = std::filesystem::file_size(resultsPathOf(project)) / 1'000'000;
    Slowest slowest;
    slowest.measure("200 frames in " + std::to_string(megabytes) + " MB",
                    [&](int) { return timeStart({fromPath(project)}); });
    slowest.report("open_cards", 2);
}

/// The longest time for which the window takes no input while an example opens, is edited, and runs each of its jobs.
void reportStalls(const std::string& row) {
    auto& watch = *static_cast<StallWatch*>(QCoreApplication::instance());
    Slowest slowest;
    Window driver;
    const auto measure = [&](const std::string& name, const std::function<void()>& act) {
        slowest.add(name, watch.longestStall([&] {
            const QDeadlineTimer enough(1500);
            secondsUntil(act, [&] { return !driver.window().isBusy() || enough.hasExpired(); });
            stopJob(driver);
        }));
    };
    for (const auto& example : chosenExamples()) {
        measure(example + " opening", [&] { startOpening(driver, example); });
        require(driver.error().empty(), driver.error());
        const auto fields = driver.page().findChildren<NumberEdit*>();
        NumberEdit* const field = *std::ranges::find_if(fields, &QWidget::isVisible);
        measure(example + " edit", [&] { QTest::keyClick(field, Qt::Key_Up); });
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
                           for (const auto& example : chosenExamples()) projectWithCards(example);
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
