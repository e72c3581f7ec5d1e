#include "app/gui/languages.h"
#include "app/gui/launch_options.h"
#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_check.h"
#include "app/gui/main_window.h"
#include "app/gui/reports/compose_dialog.h"
#include "compute/device/cpu.h"
#include "viewers/image/image_view.h"
#include "widgets/tabs.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLoggingCategory>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QStyleHints>

#include <csignal>
#include <iostream>

namespace skybeam {
namespace {

/// Without a display, a batch run still draws its 2D views.
void choosePlatform(const LaunchOptions& options) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        if (!qEnvironmentVariableIsEmpty(name)) return;
    if (!options.isBatch())
        throw Error(TEXT("there is no display for the window; use ssh -X, or the commands that skybeam --help lists"));
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

const Theme& chooseTheme(const QString& asked) {
    const QString name = asked.isEmpty() ? QSettings().value("theme").toString() : asked;
    const bool light =
        name.isEmpty() ? QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Light : name == "light";
    return light ? lightTheme() : darkTheme();
}

void show(MainWindow& window, const LaunchOptions& options) {
    const QSize room = window.screen()->availableSize();
    if (options.size.isValid()) {
        window.resize(options.size);
    } else if (!options.isBatch() && !window.keepLayout()) {
        // The size of the frame is unknown until the window is on the screen, so this leaves room for a large one.
        const QSize inside = room - QSize(16, 48);
        const QSize wanted = (room * 0.85).expandedTo(window.size()).boundedTo({2200, 1300});
        window.resize(wanted.boundedTo(inside));
        if (wanted.boundedTo(inside) != wanted) window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
}

void open(MainWindow& window, const LaunchOptions& options) {
    if (!options.lesson.empty() || (options.files.size() == 1 && isLessonFile(options.files.front())))
        window.openLesson(options.lesson.empty() ? options.files.front() : lessonNamed(options.lesson),
                          options.step - 1, options.revealsStep);
    else if (!options.files.empty())
        window.openFiles(options.files, options.assignments);
    else
        window.openExample(!options.example.empty() ? options.example
                           : options.isBatch()      ? window.currentPage().info().name
                                                    : window.lastWorkspace(),
                           options.assignments);
}

/// Runs the event loop until the window has nothing more to do, and has drawn it. Returns its first failure.
std::optional<Failure> runUntilIdle(MainWindow& window) {
    std::optional<Failure> failure;
    QEventLoop loop;
    QObject::connect(&window, &MainWindow::failed, &loop,
                     [&](const Failure& each) { failure = failure.value_or(each); });
    QTimer poll;
    int idlePolls = 0;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        idlePolls = window.isBusy() ? 0 : idlePolls + 1;
        if (idlePolls > 2 || failure) loop.quit();
    });
    poll.start(10);
    loop.exec();
    return failure;
}

/// As above, but it throws the failure.
void settle(MainWindow& window) {
    const auto failure = runUntilIdle(window);
    if (!failure) return;
    if (failure->badInput) throw InputError(TEXT("%1"), failure->text.toStdString());
    throw Error(Message::plain(failure->text.toStdString()));
}

void startJob(WorkspacePage& page, const QString& name) {
    if (name.isEmpty() || page.requestRun(name)) return;
    QStringList known;
    for (const auto& job : page.longJobs()) known << job.name;
    throw InputError(FilePosition("--run"), TEXT("the %1 workspace has no long job '%2'; it has [%3]"),
                     page.info().name, name.toStdString(), known.join(", ").toStdString());
}

View& findView(WorkspacePage& page, const QString& name, const char* flag = "--export") {
    if (auto* view = page.findChild<View*>(name); view && !name.isEmpty()) return *view;
    QStringList known;
    for (const View* view : page.findChildren<View*>()) known << view->objectName();
    throw InputError(FilePosition(flag), TEXT("there is no view '%1'; choose one of %2"), name.toStdString(),
                     known.join(", ").toStdString());
}

void arrangeViews(MainWindow& window, const LaunchOptions& options) {
    window.currentPage().storedViews().apply(options.viewSettings);
    if (options.presentedView.isEmpty()) return;
    window.currentPage().choosePresented(findView(window.currentPage(), options.presentedView, "--present"));
    window.setPresenting(true);
}

ViewSession sessionOf(MainWindow& window, const LaunchOptions& options) {
    WorkspacePage& page = window.currentPage();
    return {page, [&page](const QString& name) -> View& { return findView(page, name); }, [&window] { settle(window); },
            [&page, &options] {
                if (options.job.isEmpty() && options.isBatch())
                    page.startLongJob(QString::fromStdString(page.projectJob()));
                startJob(page, options.job);
            }};
}

QJsonObject runBatch(MainWindow& window, const LaunchOptions& options) {
    settle(window);
    arrangeViews(window, options);
    if (options.checksLesson) return checkLesson(window, [&] { settle(window); }, options.screenshot);
    WorkspacePage& page = window.currentPage();
    QStringList wanted;
    for (const auto& requests : {options.exports, options.views.movies})
        for (const auto& [name, path] : requests) wanted << findView(page, name).objectName();
    compareAsRequested(options.views, wanted, sessionOf(window, options));
    filmAsRequested(options.views, options.job, sessionOf(window, options));

    QJsonArray written;
    for (const auto& [name, path] : options.views.movies) written << fromPath(path);
    const auto save = [&](const std::filesystem::path& path, const std::function<void()>& start) {
        QTimer::singleShot(0, &window, start); // Within `settle`, which hears of a failure.
        settle(window);
        written << fromPath(path);
    };
    if (!options.screenshot.empty()) save(options.screenshot, [&] { window.saveScreenshot(options.screenshot); });
    for (const auto& path : options.reports.reports)
        save(path, [&] { window.writeOutput(path, [&] { return reportWriter(page, path, options.reports.words); }); });
    for (const auto& [names, path] : options.reports.compositions) {
        QList<View*> views;
        for (const QString& name : names) {
            bringToFront(views.emplace_back(&findView(page, name, "--compose")));
            settle(window);
        }
        save(path, [&] {
            window.writeOutput(path, [&] { return compositionWriter(page, views, options.reports.columns, path); });
        });
    }
    for (const auto& [name, path] : options.exports) {
        bringToFront(&findView(page, name));
        settle(window);
        save(path, [&] { window.exportView(findView(page, name), path); });
    }
    return {{"workspace", QString::fromStdString(page.info().name)},
            {"display", DisplayChoice::instance().pathName()},
            {"written", written}};
}

/// Does what the options ask for once the first document is open. Without any, the first workspace shows off.
void begin(MainWindow& window, const LaunchOptions& options) {
    WorkspacePage& page = window.currentPage();
    arrangeViews(window, options);
    compareAsRequested(options.views, {}, sessionOf(window, options));
    startJob(page, options.job);
    const auto longJobs = page.longJobs();
    if (!options.files.empty() || !options.example.empty() || !options.job.isEmpty() || longJobs.empty() ||
        !options.lesson.empty() || page.info().name != allWorkspaces().front().name)
        return;
    page.startLongJob(longJobs.front().name);
    page.history().excuseThisStep();
    page.results().excuseThisJob();
}

void runInteractively(MainWindow& window, const LaunchOptions& options) {
    window.startAutosaving(toPath(QStandardPaths::writableLocation(QStandardPaths::StateLocation)));
    auto failure = runUntilIdle(window);
    try {
        if (!failure && window.isVisible()) begin(window, options);
    } catch (const Error&) {
        failure = Failure::from(std::current_exception());
    }
    if (failure) {
        // Never an empty form, even when the file could not be read.
        WorkspacePage& page = window.currentPage();
        const auto showError = [&page, shown = *failure] { page.showError(shown.text, shown.remedies); };
        showError();
        if (!page.isLoaded()) {
            QObject::connect(&page, &WorkspacePage::opened, &page, showError, Qt::SingleShotConnection);
            window.openExample(page.info().name);
        }
    }
    if (window.isVisible()) QApplication::exec();
}

/// With QT_LOGGING_RULES=skybeam.start.info=true, says when the first picture has gone to the screen.
void logFirstPicture(MainWindow& window) {
    static const QLoggingCategory category("skybeam.start", QtWarningMsg);
    auto* once = new QObject(&window);
    for (const ImageView* view : window.findChildren<ImageView*>())
        QObject::connect(view, &ImageView::picturePainted, once, &QObject::deleteLater);
    QObject::connect(once, &QObject::destroyed, [] { qCInfo(category) << "first picture"; });
}

int run(const LaunchOptions& options, char* programName) {
    choosePlatform(options);
    DisplayChoice::prepare();
    int count = 1;
    QApplication application(count, &programName);
    QApplication::setOrganizationName("skybeam");
    QApplication::setApplicationName("skybeam");
    QApplication::setDesktopFileName("skybeam");
    installLanguage(options.language);
    applyTheme(chooseTheme(options.theme));
    DisplayChoice::instance().limitTo(options.display);
    const ThreadLimit limit(options.threads);

    MainWindow window(allWorkspaces());
    window.setDevicePreference(options.device);
    logFirstPicture(window);
    open(window, options);
    show(window, options);
    QJsonObject report;
    if (options.isBatch())
        report = runBatch(window, options);
    else
        runInteractively(window, options);
    if (options.json) std::cout << QJsonDocument(report).toJson().constData();
    if (!options.json && options.checksLesson) std::cout << formatLessonCheck(report);
    return report.value("faults").toArray().empty() ? 0 : 2;
}

} // namespace
} // namespace skybeam

int main(int argc, char** argv) {
    using namespace skybeam;
    std::signal(SIGXFSZ, SIG_IGN); // A limit on the size of files is then an error like a full disk.
    QStringList arguments;
    for (int i = 0; i < argc; ++i) arguments << QString::fromLocal8Bit(argv[i]);
    try {
        const LaunchOptions options = parseLaunchOptions(arguments);
        if (options.help.isEmpty()) return run(options, argv[0]);
        std::cout << options.help.toStdString();
        return 0;
    } catch (const std::exception&) {
        const Failure failure = Failure::from(std::current_exception());
        std::cerr << "skybeam: " << failure.text.toStdString() << '\n';
        if (arguments.contains("--json"))
            std::cout << QJsonDocument(QJsonObject{{"error", failure.text}}).toJson().constData();
        return failure.badInput ? 2 : 1;
    }
}
