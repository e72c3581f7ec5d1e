#include "app/gui/main_window.h"

#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_menu.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/output_records.h"
#include "compute/core/files.h"
#include "viewers/figure_export.h"
#include "widgets/elided_label.h"
#include "widgets/file_dialogs.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;

MainWindow::MainWindow(std::vector<WorkspaceInfo> workspaces)
    : workspaces_(std::move(workspaces)),
      tabs_(new QTabBar),
      documentTabs_(new QTabBar),
      document_(new ElidedLabel),
      stack_(new QStackedWidget) {
    // Under a style sheet, Qt styles a widget anew whenever any of its ancestors gets a parent.
    const QString styleSheet = qApp->styleSheet();
    qApp->setStyleSheet({});
    setWindowIcon(QIcon(":/icons/skybeam.svg"));
    setAcceptDrops(true);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(documentTabs_);
    column->addWidget(stack_, 1);
    setCentralWidget(centre);
    for (std::size_t index = 0; index < workspaces_.size(); ++index) {
        fronts_ << &addPage(index);
        tabs_->addTab(toQString(workspaces_[index].title));
    }
    lessons_ = new Lessons(fronts_, this);
    setMenuWidget(buildHeader());
    qApp->setStyleSheet(styleSheet);
    resize(1366, 768);
    showTitle();

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        if (fronts_[index] != &currentPage()) showPage(*fronts_[index]);
    });
    const auto document = [this](int index) { return documentsOf(workspaceOf(currentPage())).at(index); };
    connect(documentTabs_, &QTabBar::currentChanged, this, [=, this](int index) { showPage(*document(index)); });
    connect(documentTabs_, &QTabBar::tabCloseRequested, this,
            [=, this](int index) { closeDocument(*document(index)); });
    connect(&opener_, &JobController::failed, this, &MainWindow::report);
    connect(lessons_, &Lessons::failed, this, &MainWindow::report);
    connect(lessons_, &Lessons::starting, this, [this](WorkspacePage* page) { awaited_ = page; });
    const auto refusedOn = std::make_shared<QPointer<WorkspacePage>>();
    connect(&writing_, &FileWriting::failed, this, [this, refusedOn](const Failure& failure) {
        *refusedOn = &currentPage();
        report(failure);
    });
    connect(&writing_, &FileWriting::written, this, [this, refusedOn](const fs::path& path) {
        if (const QPointer page = std::exchange(*refusedOn, nullptr)) page->showError({});
        currentPage().showStatus(tr("Saved %1").arg(fromPath(path)));
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (qobject_cast<QLineEdit*>(focused) && focused->window() == this) focused->installEventFilter(this);
    });
}

QWidget* MainWindow::buildHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap({22, 22}, devicePixelRatio()));
    QLabel* brand = plainLabel(QStringLiteral("Skybeam"));
    brand->setObjectName("brand");

    auto* menus = new QMenuBar;
    menus->setNativeMenuBar(false);
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addFileMenu(*menus);
    addEditMenu(*menus);
    addViewMenu(*menus);
    addJobMenu(*menus);
    addLessonMenu(*menus, *this, workspaces_);
    addHelpMenu(*menus);

    tabs_->setObjectName("workspaces");
    tabs_->setAccessibleName(tr("Workspaces"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    documentTabs_->setObjectName("documents");
    documentTabs_->setAccessibleName(tr("Documents"));
    documentTabs_->setExpanding(false);
    documentTabs_->setElideMode(Qt::ElideMiddle);
    documentTabs_->setFocusPolicy(Qt::TabFocus);
    document_->setObjectName("document");
    document_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* header = new QFrame;
    header->setObjectName("header");
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(12, 0, 12, 0);
    layout->setSpacing(8);
    layout->addWidget(logo);
    layout->addWidget(brand);
    layout->addWidget(menus, 0, Qt::AlignVCenter);
    layout->addSpacing(12);
    layout->addWidget(tabs_, 0, Qt::AlignBottom);
    layout->addWidget(document_, 1);
    return header;
}

void MainWindow::openFiles(const std::vector<fs::path>& paths, const std::vector<std::string>& assignments) {
    if (paths.empty()) return;
    if (paths.size() == 1 && isLessonFile(paths.front())) return openLesson(paths.front());
    openAs(paths, assignments, false);
}

void MainWindow::openFilesBeside(const std::vector<fs::path>& paths) {
    paths.size() == 1 && isLessonFile(paths.front()) ? openLesson(paths.front()) : openAs(paths, {}, false, true);
}

void MainWindow::openAs(const std::vector<fs::path>& paths, const std::vector<std::string>& assignments, bool asData,
                        bool beside) {
    open(
        [=, this, preferred = workspaceOf(currentPage())] {
            Opening opening = identifyFiles(paths, workspaces_, preferred, asData);
            opening.whenLoaded = [this, paths, output = opening.output, workspace = opening.workspace] {
                noteRecent(paths);
                if (output.empty()) return;
                const bool isAwaited = awaited_ && awaited_->info().name == workspaces_[workspace].name;
                (isAwaited ? awaited_ : fronts_[static_cast<qsizetype>(workspace)])
                    ->showNote(tr("This is the project that made %1.").arg(fromPath(output.filename())),
                               {{"openAsData", tr("Open as Data"), [this, paths] { openAs(paths, {}, true); }}});
            };
            return opening;
        },
        assignments, beside);
}

void MainWindow::openExample(const std::string& name, const std::vector<std::string>& assignments) {
    open([this, name] { return identifyExample(name, workspaces_); }, assignments);
}

void MainWindow::openLesson(const fs::path& path, int step, bool revealed) {
    opener_.startNow([=, this](JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
        deliver(
            [=, this, lesson = loadLesson(path, job)] { lessons_->start(lesson, LessonPlace::of(step, revealed)); });
    });
}

void MainWindow::open(const std::function<Opening()>& identify, const std::vector<std::string>& assignments,
                      bool beside) {
    opener_.startNow([this, identify, assignments, beside](JobContext&, const Publish<JobRunner::Delivery>& deliver) {
        Opening opening = identify();
        for (const auto& assignment : assignments) opening.settings.addAssignment(assignment, {"--set"});
        if (!assignments.empty()) opening.digest.clear();
        deliver([this, opening, beside] {
            if (beside) return openBeside(opening);
            awaited_ = fronts_[static_cast<qsizetype>(opening.workspace)];
            awaited_->open(opening);
        });
    });
}

void MainWindow::report(const Failure& failure) {
    currentPage().showError(failure.text, failure.remedies);
    emit failed(failure);
}

void MainWindow::save(const Workspace::SaveAction& action, const fs::path& path, bool force) {
    const auto replace = [this, action, path] {
        currentPage().showError({});
        save(action, path, true);
    };
    const auto prepare = [&] {
        const FileWriter writer = action.prepare ? action.prepare(path) : nullptr;
        if (action.command.empty())
            return recorded(writer, path, currentPage(), provenanceOf(currentPage(), action.name), force);
        // The dialog for a file has asked about replacing it, but that for a folder has not.
        currentPage().saveThroughJob(action.command, path, !action.filters.empty());
        return FileWriter();
    };
    writing_.write(path, currentPage().inputs(), prepare, {}, replace);
}

void MainWindow::exportView(View& view, const fs::path& path) {
    WorkspacePage& page = pageOf(view);
    writing_.write(path, page.inputs(), [&] {
        const FileWriter writer = view.prepareExport(path);
        return recorded(writer, path, page, provenanceOf(page, view.objectName(), &view));
    });
}

void MainWindow::writeOutput(const fs::path& path, const std::function<FileWriter()>& prepare) {
    writing_.write(path, currentPage().inputs(), prepare);
}

void MainWindow::saveScreenshot(const fs::path& path) {
    writing_.write(path, currentPage().inputs(), [&] {
        if (endingOf(path) != ".png")
            throw InputError(path, TEXT("a screenshot is a PNG file; end its name with .png"));
        return recorded(pngWriter(path, grab().toImage()), path, currentPage(),
                        presentProvenance(currentPage(), currentPage().viewsJob()));
    });
}

void MainWindow::setDevicePreference(DevicePreference preference) {
    compute_->preference = preference;
    currentPage().refresh();
}

WorkspacePage& MainWindow::currentPage() const {
    return *static_cast<WorkspacePage*>(stack_->currentWidget());
}

bool MainWindow::isOpeningOrWriting() const {
    return opener_.isRunning() || writing_.isBusy() || std::ranges::any_of(pages_, &WorkspacePage::isLoading) ||
           findChild<QTimer*>("firstFilling", Qt::FindDirectChildrenOnly) ||
           (openQuestion() && openQuestion()->property("opensFile").toBool());
}

bool MainWindow::isBusy() const {
    return isOpeningOrWriting() || lessons_->isBusy() || currentPage().isWorking() ||
           currentPage().saves().isRunning() || std::ranges::any_of(currentPage().findChildren<View*>(), &View::isBusy);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // A field keeps Escape, Undo and Redo for itself only while something is being typed into it.
    auto* field = event->type() == QEvent::ShortcutOverride ? qobject_cast<QLineEdit*>(watched) : nullptr;
    if (!field) return QMainWindow::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->key() == Qt::Key_Escape &&
        (field->isModified() || (field->isClearButtonEnabled() && !field->text().isEmpty()))) {
        if (field->isClearButtonEnabled()) field->clear();
        field->setModified(false);
        currentPage().form().refresh();
        event->accept();
        return true;
    }
    // Some desktops give these two to text fields.
    if (key->keyCombination() == (Qt::CTRL | Qt::Key_D)) field->setModified(false);
    if (key->keyCombination() == (Qt::CTRL | Qt::Key_D) || key->keyCombination() == (Qt::CTRL | Qt::Key_E)) return true;
    return !field->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).empty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFiles(localFiles(*event->mimeData()));
}

} // namespace skybeam
