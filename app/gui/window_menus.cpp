// The menus of the MainWindow.
#include "app/gui/gallery.h"
#include "app/gui/languages.h"
#include "app/gui/main_window.h"
#include "app/gui/manual.h"
#include "app/gui/reports/report_commands.h"
#include "app/gui/shell/command_palette.h"
#include "app/gui/studies/study_dialog.h"
#include "compute/core/resources.h"
#include "viewers/display.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>

namespace skybeam {
namespace {

/// Ticks the choice in force each time that the menu opens, since flags can set it too.
void keepTicked(QMenu* menu, const std::function<int()>& current) {
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, current] { menu->actions().at(current())->setChecked(true); });
}

} // namespace

void MainWindow::askForFilesToOpen(bool beside) {
    // Files are known by their content, and many have no telling ending.
    QStringList filters{tr("All files (*)"), projectFilter()};
    for (const auto& info : workspaces_) filters << toQString(info.fileFilter);
    askForFiles(this, tr("Open"), filters,
                [this, beside](const auto& paths) { beside ? openFilesBeside(paths) : openFiles(paths); });
}

void MainWindow::addFileMenu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&File"));
    QMenu& fresh = *menu.addMenu(tr("&New"));
    for (std::size_t index = 0; index < workspaces_.size(); ++index) {
        QAction* entry =
            fresh.addAction(toQString(workspaces_[index].title), this, [this, index] { newDocument(index); });
        entry->setObjectName("new." + workspaces_[index].name);
        connect(this, &MainWindow::documentChanged, entry, [this, entry, index] {
            entry->setShortcut(std::cmp_equal(index, workspaceOf(currentPage())) ? Qt::CTRL | Qt::Key_N
                                                                                 : QKeySequence());
        });
    }
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, [this] { askForFilesToOpen(false); })->setObjectName("open");
    menu.addAction(tr("Open in a New &Tab…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
                   [this] { askForFilesToOpen(true); })
        ->setObjectName("openBeside");
    menu.addAction(tr("Open &Folder…"), this,
                   [this] { askForFolder(this, tr("Open"), [this](const auto& path) { openFiles({path}); }); });
    QMenu& recent = *menu.addMenu(tr("Open &Recent"));
    recent.setObjectName("recent");
    QMenu& examples = *menu.addMenu(tr("Open &Example"));
    examples
        .addAction(tr("&Gallery…"), Qt::CTRL | Qt::Key_E, this,
                   [this] { showGallery(this, workspaces_, [this](const std::string& name) { openExample(name); }); })
        ->setObjectName("showGallery");
    for (const auto& info : workspaces_) {
        examples.addSeparator();
        for (const auto& example : info.examples)
            examples
                .addAction(toQString({TEXT("%1: %2"), info.title, example.title}), this,
                           [this, name = example.name] { openExample(name); })
                ->setObjectName("example." + example.name);
    }

    QAction* recover = menu.addAction(tr("Recover &Unsaved Work"), this, &MainWindow::recoverUnsavedWork);
    recover->setObjectName("recover");
    connect(&menu, &QMenu::aboutToShow, this, [this, &recent, recover] {
        fillRecentMenu(recent);
        recover->setVisible(recovery_ && !recovery_->leftovers().empty());
    });

    menu.addSeparator();
    menu.addAction(tr("&Save Project"), QKeySequence::Save, this, [this] { askToSaveProject(currentPage(), false); })
        ->setObjectName("save");
    menu.addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                   [this] { askToSaveProject(currentPage(), true); })
        ->setObjectName("saveProject");
    // An entry's action is that of the page in front, since each document has a workspace of its own.
    const auto askAndSave = [this](const QString& name) {
        const auto actions = currentPage().panels().saveActions();
        const auto action = std::ranges::find(actions, name, &Workspace::SaveAction::name);
        if (action == actions.end()) return;
        const PathCallback chosen = [this, own = *action](const auto& path) { save(own, path); };
        const QString title = QString(action->label).remove('&').remove(u'…');
        action->filters.empty() ? askForFolder(this, title, chosen)
                                : askWhereToSave(this, title, action->filters, chosen);
    };
    for (const qsizetype index : std::views::iota(qsizetype{0}, fronts_.size())) {
        for (const auto& action : fronts_[index]->panels().saveActions()) {
            QAction* entry = menu.addAction(action.label, this, [askAndSave, name = action.name] { askAndSave(name); });
            entry->setObjectName(action.name);
            connect(&menu, &QMenu::aboutToShow, entry, [this, entry, index] {
                entry->setVisible(fronts_[index] == &currentPage() && currentPage().isLoaded());
            });
        }
    }
    addReportEntries(menu, *this);
    menu.addSeparator();
    menu.addAction(tr("&Close"), Qt::CTRL | Qt::Key_W, this, [this] { closeDocument(currentPage()); })
        ->setObjectName("closeDocument");
    menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&Edit"));
    QAction* undo = menu.addAction(tr("&Undo"), QKeySequence::Undo, this, [this] { currentPage().history().undo(); });
    QAction* redo = menu.addAction(tr("&Redo"), this, [this] { currentPage().history().redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    const auto enable = [this, undo, redo] {
        undo->setEnabled(currentPage().history().canUndo());
        redo->setEnabled(currentPage().history().canRedo());
    };
    connect(this, &MainWindow::documentChanged, undo, enable);

    menu.addSeparator();
    menu.addAction(tr("Find a Co&mmand…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                   [this, &bar] { (new CommandPalette(bar, currentPage()))->open(); })
        ->setObjectName("showPalette");
    menu.addAction(tr("&Find a Parameter"), QKeySequence::Find, this,
                   [this] {
                       currentPage().setSidebarShown(true);
                       currentPage().form().startSearch();
                   })
        ->setObjectName("find");
    menu.addAction(tr("Reset to &Default"), Qt::CTRL | Qt::Key_D, this,
                   [this] {
                       ParameterForm& form = currentPage().form();
                       if (form.focusedField().empty())
                           return currentPage().showStatus(tr("First click in the field to reset."));
                       form.reset(form.focusedField());
                   })
        ->setObjectName("reset");

    menu.addSeparator();
    menu.addAction(tr("Copy as &Command"), this, [this] { copyAsScript(false); })->setObjectName("copyCommand");
    menu.addAction(tr("Copy as &Python"), this, [this] { copyAsScript(true); })->setObjectName("copyPython");
}

void MainWindow::addViewMenu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&View"));
    for (int index = 0; index < fronts_.size(); ++index)
        menu.addAction(tabs_->tabText(index), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                       [this, index] { tabs_->setCurrentIndex(index); });
    menu.addAction(tr("Next D&ocument"), Qt::CTRL | Qt::Key_PageDown, this, [this] { stepDocument(1); })
        ->setObjectName("nextDocument");
    addAction({}, Qt::CTRL | Qt::Key_PageUp, this, [this] { stepDocument(-1); });
    menu.addSeparator();
    addLayoutActions(menu);
    menu.addSeparator();
    addLanguageMenu(menu, [this] { currentPage().showNote(tr("The language changes when Skybeam next starts.")); });
    keepTicked(addChoiceMenu(menu, tr("&Theme"), {tr("Dark"), tr("Light")}, 0,
                             [](int index) {
                                 applyTheme(index == 0 ? darkTheme() : lightTheme());
                                 QSettings().setValue("theme", index == 0 ? "dark" : "light");
                             }),
               [] { return &theme() == &darkTheme() ? 0 : 1; });
    keepTicked(addChoiceMenu(menu, tr("&Display"),
                             {tr("CUDA-GL interop where possible"), tr("Host upload"), tr("No OpenGL")}, 0,
                             [this](int index) {
                                 DisplayChoice::instance().limitTo(static_cast<DisplayPath>(index));
                                 if (!isBusy()) currentPage().refresh();
                             }),
               [] { return static_cast<int>(DisplayChoice::instance().limit()); });
}

void MainWindow::showStudy(StudyPlan::Kind kind) {
    WorkspacePage& page = currentPage();
    if (!page.isLoaded() || !page.engine()) return;
    (new StudyDialog(page, kind))->show();
}

void MainWindow::addRunActions(QMenu& menu) {
    auto* benchmarks = new QMenu(tr("&Benchmarks"), &menu);
    for (const qsizetype index : std::views::iota(qsizetype{0}, fronts_.size())) {
        for (const Workspace::LongJob& job : fronts_[index]->longJobs()) {
            QMenu& holder = job.role == Workspace::LongJob::Role::Benchmark ? *benchmarks : menu;
            QAction* entry =
                holder.addAction(job.label, this, [this, name = job.name] { currentPage().requestRun(name); });
            entry->setObjectName("job." + job.name);
            connect(&menu, &QMenu::aboutToShow, entry,
                    [this, entry, index] { entry->setVisible(fronts_[index] == &currentPage()); });
        }
    }
    menu.addMenu(benchmarks);
    connect(&menu, &QMenu::aboutToShow, benchmarks, [benchmarks] {
        benchmarks->menuAction()->setVisible(std::ranges::any_of(benchmarks->actions(), &QAction::isVisible));
    });
}

void MainWindow::addJobMenu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&Job"));
    menu.addAction(tr("&Run"), Qt::CTRL | Qt::Key_R, this, [this] {
        if (const JobPanel* panel = currentPage().panels().inFront(); panel && currentPage().requestRun(panel->name()))
            return;
        const auto longJobs = currentPage().workspace().longJobs();
        if (longJobs.empty() || !currentPage().requestRun(longJobs.front().name)) currentPage().refresh();
    });
    menu.addAction(tr("&Stop"), Qt::Key_Escape, this,
                   [this] {
                       if (!isBusy()) setPresenting(false);
                       for (WorkspacePage* page : pages_)
                           if (page == &currentPage() || page->isLoading()) page->stop();
                   })
        ->setObjectName("stop");
    menu.addAction(tr("&Keep This Result"), Qt::CTRL | Qt::Key_K, this, [this] { currentPage().keepResult(); })
        ->setObjectName("keep");
    menu.addSeparator();
    addRunActions(menu);
    menu.addSeparator();
    for (const auto& [label, name, kind] : {std::tuple{tr("S&weep…"), "showSweep", StudyPlan::Kind::Sweep},
                                            {tr("&Optimise…"), "showOptimisation", StudyPlan::Kind::Optimisation},
                                            {tr("&Tolerances…"), "showTolerances", StudyPlan::Kind::Tolerances}})
        menu.addAction(label, this, [this, kind] { showStudy(kind); })->setObjectName(name);
    menu.addSeparator();
    keepTicked(addChoiceMenu(menu, tr("&Device"), {tr("Automatic"), tr("CPU"), tr("CUDA")}, 0,
                             [this](int index) { setDevicePreference(static_cast<DevicePreference>(index)); }),
               [this] { return static_cast<int>(compute_->preference); });
}

void MainWindow::addHelpMenu(QMenuBar& bar) {
    QMenu& menu = *bar.addMenu(tr("&Help"));
    menu.addAction(tr("&Manual"), Qt::Key_F1, this,
                   [this] {
                       showManual(this, currentPage().hasGuide() ? "lessons"
                                                                 : QString::fromStdString(currentPage().info().name));
                   })
        ->setObjectName("showManual");
    menu.addAction(tr("&Parameter Reference"), Qt::SHIFT | Qt::Key_F1, this,
                   [this] {
                       showManual(this, QString::fromStdString("reference/" + currentPage().info().name),
                                  QString::fromStdString(currentPage().form().focusedField()));
                   })
        ->setObjectName("showReference");
    menu.addAction(tr("Mouse and &Keys"), this, [this] { showManual(this, "window", "keys"); });
    menu.addAction(tr("&About Skybeam"), this, [this] {
        const QString text = tr("Skybeam %1\n\nAsteroid shapes, X-ray beamlines, radio images and star fields.\n\n"
                                "Free software under the GNU General Public License, version 3 or later. The German "
                                "and Chinese texts are model-translated.");
        auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Skybeam"), text.arg(QString::fromUtf8(version())),
                                    QMessageBox::Close, this);
        box->setIconPixmap(windowIcon().pixmap({56, 56}, devicePixelRatio()));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

} // namespace skybeam
