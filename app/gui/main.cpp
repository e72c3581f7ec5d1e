#include "app/gui/launch_options.h"
#include "app/gui/main_window.h"
#include "compute/core/resources.h"
#include "compute/device/cpu.h"
#include "widgets/tabs.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QStyleHints>
#include <QTranslator>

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

void installTranslations(QApplication& application) {
    const QString ours = fromPath(programFolder() / "../share/locale/skybeam");
    for (const auto& [name, folder] :
         {std::pair{"skybeam", ours}, {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(&application);
        if (!translator->load(QLocale(), name, "_", folder)) return; // Qt's own only go with ours.
        QApplication::installTranslator(translator);
    }
}

const Theme& chooseTheme(const QString& asked) {
    const QString name = asked.isEmpty() ? QSettings().value("theme").toString() : asked;
    const bool light =
        name.isEmpty() ? QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Light : name == "light";
    return light ? lightTheme() : darkTheme();
}

void show(MainWindow& window, const LaunchOptions& options) {
    const QSize room = window.screen()->availableSize();
    if (options.size.isValid())
        window.resize(options.size);
    else if (!options.isBatch())
        window.resize((room * 0.85).expandedTo(window.size()).boundedTo(room).boundedTo({2200, 1300}));
    window.show();
}

void open(MainWindow& window, const LaunchOptions& options) {
    if (!options.files.empty())
        window.openFiles(options.files, options.assignments);
    else
        window.openExample(options.example.empty() ? window.currentPage().info().name : options.example,
                           options.assignments);
}

/// Runs the event loop until the window has nothing more to do, and has drawn it. Throws its first failure.
void settle(MainWindow& window) {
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
    if (!failure) return;
    if (failure->badInput) throw InputError(TEXT("%1"), failure->text.toStdString());
    throw Error(Message::plain(failure->text.toStdString()));
}

void startJob(WorkspacePage& page, const QString& name) {
    if (name.isEmpty() || page.startLongJob(name)) return;
    QStringList known;
    for (const auto& job : page.workspace().longJobs()) known << job.name;
    throw InputError(FilePosition("--run"), TEXT("the %1 workspace has no long job '%2'; it has [%3]"),
                     page.info().name, name.toStdString(), known.join(", ").toStdString());
}

View& findView(WorkspacePage& page, const QString& name) {
    if (auto* view = page.findChild<View*>(name); view && !name.isEmpty()) return *view;
    QStringList known;
    for (const View* view : page.findChildren<View*>()) known << view->objectName();
    throw InputError(FilePosition("--export"), TEXT("there is no view '%1'; choose one of %2"), name.toStdString(),
                     known.join(", ").toStdString());
}

QJsonObject runBatch(MainWindow& window, const LaunchOptions& options) {
    settle(window);
    WorkspacePage& page = window.currentPage();
    for (const auto& [name, path] : options.exports) findView(page, name);
    if (options.job.isEmpty()) page.startLongJob(QString::fromStdString(page.projectJob()));
    startJob(page, options.job);
    settle(window);

    QJsonArray written;
    const auto save = [&](const std::filesystem::path& path, const std::function<void()>& start) {
        QTimer::singleShot(0, &window, start); // Within `settle`, which hears of a failure.
        settle(window);
        written << fromPath(path);
    };
    if (!options.screenshot.empty()) save(options.screenshot, [&] { window.saveScreenshot(options.screenshot); });
    for (const auto& [name, path] : options.exports) {
        bringToFront(&findView(page, name));
        settle(window);
        save(path, [&] { window.exportView(findView(page, name), path); });
    }
    return {{"workspace", QString::fromStdString(page.info().name)},
            {"display", DisplayChoice::instance().pathName()},
            {"written", written}};
}

void runInteractively(MainWindow& window, const LaunchOptions& options) {
    const bool askedForNothing = options.files.empty() && options.example.empty() && options.job.isEmpty();
    window.startAutosaving(toPath(QStandardPaths::writableLocation(QStandardPaths::StateLocation)));
    try {
        settle(window);
        const auto longJobs = window.currentPage().workspace().longJobs();
        if (window.isVisible())
            startJob(window.currentPage(), askedForNothing && !longJobs.empty() ? longJobs.front().name : options.job);
        if (askedForNothing && !longJobs.empty()) window.currentPage().history().excuseThisStep();
    } catch (const Error& error) {
        // Never an empty form, even when the file could not be read.
        WorkspacePage& page = window.currentPage();
        const auto showError = [&page, text = toQString(error.message())] { page.showError(text); };
        showError();
        if (!page.isLoaded()) {
            QObject::connect(&page, &WorkspacePage::opened, &page, showError, Qt::SingleShotConnection);
            window.openExample(page.info().name);
        }
    }
    if (window.isVisible()) QApplication::exec();
}

int run(const LaunchOptions& options, char* programName) {
    choosePlatform(options);
    DisplayChoice::prepare();
    int count = 1;
    QApplication application(count, &programName);
    QApplication::setOrganizationName("skybeam");
    QApplication::setApplicationName("skybeam");
    installTranslations(application);
    applyTheme(chooseTheme(options.theme));
    DisplayChoice::instance().limitTo(options.display);
    const ThreadLimit limit(options.threads);

    MainWindow window(allWorkspaces());
    window.setDevicePreference(options.device);
    open(window, options);
    show(window, options);
    QJsonObject report;
    if (options.isBatch())
        report = runBatch(window, options);
    else
        runInteractively(window, options);
    if (options.json) std::cout << QJsonDocument(report).toJson().constData();
    return 0;
}

} // namespace
} // namespace skybeam

int main(int argc, char** argv) {
    using namespace skybeam;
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
