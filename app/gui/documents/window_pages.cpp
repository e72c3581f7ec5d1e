// How the MainWindow holds several documents: a page for each, of which every workspace has one in front.
#include "app/gui/docks/panes.h"
#include "app/gui/docks/view_copies.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/main_window.h"
#include "app/gui/movies/movie_dialog.h"
#include "app/gui/output_records.h"
#include "app/gui/shelf/run_queue.h"
#include "widgets/text.h"

#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;

WorkspacePage& MainWindow::addPage(std::size_t workspace) {
    auto* page = new WorkspacePage(workspaces_.at(workspace), compute_);
    pages_ << page;
    stack_->addWidget(page);
    connect(page, &WorkspacePage::opened, this, [this, page] {
        if (awaited_ == page) showPage(*std::exchange(awaited_, nullptr));
        showTitle();
    });
    connect(&page->history(), &History::updated, this, &MainWindow::showTitle);
    connect(&page->results(), &PageResults::changed, this, &MainWindow::showTitle);
    connect(&page->shelf(), &RunShelf::changed, this, &MainWindow::showTitle);
    connect(page, &WorkspacePage::replacing, this,
            [this, page](const std::function<void()>& goOn, const Opening& next) {
                if (!page->isLoaded()) {
                    if (awaited_ != page || page == &currentPage()) return goOn();
                    // Showing a page for the first time and filling it both take long, so input gets a turn between.
                    showPage(*page);
                    auto* pause = new QTimer(this);
                    pause->setObjectName("firstFilling");
                    pause->setSingleShot(true);
                    connect(pause, &QTimer::timeout, page, goOn);
                    connect(pause, &QTimer::timeout, pause, [pause] {
                        pause->setObjectName("");
                        pause->deleteLater();
                    });
                    return pause->start(20);
                }
                const auto ask = [=, this] { askBeforeReplacing(*page, goOn, next); };
                // The question is about the work that a lesson has set aside, and not about what was tried out in it.
                if (!lessons_->bringBackUnsavedWork(*page, ask)) ask();
            });
    connect(page, &WorkspacePage::offerDismissed, this, [this] {
        recovery_->markAsTold();
        offerRecovery();
    });
    connect(page, &WorkspacePage::relocated, this, [this, page] { awaited_ = page; });
    connect(page, &PageLayout::presentationEnded, this, [this] { setPresenting(false); });
    connect(page, &WorkspacePage::openingFailed, this, &MainWindow::report);
    connect(page, &WorkspacePage::failed, this, &MainWindow::failed);
    connect(page, &WorkspacePage::writingRequested, this,
            [this, page](const fs::path& path, const std::function<FileWriter()>& prepare,
                         const std::function<void()>& then) {
                writing_.write(path, page->inputs(), prepare, [page, path, then] {
                    page->showStatus(tr("Saved %1").arg(fromPath(path)));
                    if (then) then();
                });
            });
    for (View* view : page->findChildren<View*>()) connectView(*page, *view);
    connect(&page->panes().docks(), &ViewDocks::copyMade, this,
            [this, page](View* copy) { connectView(*page, *copy); });
    if (lessons_) lessons_->watch(*page);
    if (presenting_) page->setPresenting(presenting_->isChecked());
    if (recovery_) recovery_->add(*page);
    return *page;
}

void MainWindow::connectView(WorkspacePage& page, View& view) {
    connect(&view, &View::exportRequested, this, [this, &view](const fs::path& path) { exportView(view, path); });
    connect(&view, &View::movieRequested, &page, [&page, &view] { (new MovieDialog(page, view))->open(); });
    if (!isCopy(view)) notePins(page, view);
}

int MainWindow::workspaceOf(const WorkspacePage& page) const {
    return static_cast<int>(std::ranges::find(workspaces_, page.info().name, &WorkspaceInfo::name) -
                            workspaces_.begin());
}

WorkspacePage& MainWindow::pageOf(const View& view) const {
    for (QObject* part = view.parent(); part; part = part->parent())
        if (auto* page = qobject_cast<WorkspacePage*>(part)) return *page;
    return currentPage();
}

QList<WorkspacePage*> MainWindow::documentsOf(int workspace) const {
    QList<WorkspacePage*> documents = pages_;
    documents.removeIf([&](const WorkspacePage* page) {
        return workspaceOf(*page) != workspace || !(page->isLoaded() || page == fronts_[workspace]);
    });
    return documents;
}

WorkspacePage& MainWindow::emptyPage(std::size_t workspace) {
    const auto isEmpty = [&](const WorkspacePage* page) {
        return page->info().name == workspaces_[workspace].name && !page->isLoaded() && !page->isLoading();
    };
    const auto found = std::ranges::find_if(pages_, isEmpty);
    return found == pages_.end() ? addPage(workspace) : **found;
}

void MainWindow::openBeside(const Opening& opening) {
    awaited_ = &emptyPage(opening.workspace);
    awaited_->open(opening);
}

void MainWindow::newDocument(std::size_t workspace) {
    const WorkspaceInfo& info = workspaces_.at(workspace);
    const bool hasExample = std::ranges::count(info.examples, info.name + "-new", &WorkspaceInfo::Example::name) > 0;
    try {
        Opening opening =
            hasExample ? identifyExample(info.name + "-new", workspaces_) : Opening{.workspace = workspace};
        opening.title = tr("Untitled %1").arg(++untitled_);
        openBeside(opening);
        showPage(*awaited_); // A workspace may ask for its data first.
    } catch (const Error&) {
        report(Failure::from(std::current_exception()));
    }
}

void MainWindow::showPage(WorkspacePage& page) {
    fronts_[workspaceOf(page)] = &page;
    stack_->setCurrentWidget(&page);
    tabs_->setCurrentIndex(workspaceOf(page));
    showTitle();
    if (!page.isLoaded() && !page.isLoading()) openExample(page.info().name);
}

void MainWindow::stepDocument(int steps) {
    const QList<WorkspacePage*> documents = documentsOf(workspaceOf(currentPage()));
    showPage(*documents[(documents.indexOf(&currentPage()) + steps + documents.size()) % documents.size()]);
}

void MainWindow::closeDocument(WorkspacePage& page) {
    const auto again = [this, closing = QPointer(&page)] {
        QTimer::singleShot(0, this, [this, closing] {
            if (closing) closeDocument(*closing);
        });
    };
    if (openQuestion() || isSaving(page) || lessons_->bringBackUnsavedWork(page, again)) return;
    if (!page.hasUnsavedWork()) return removePage(page);
    askAboutUnsavedWork(page, [this, &page] { removePage(page); });
}

void MainWindow::removePage(WorkspacePage& page) {
    // What is being written refers to the page, and so may the caller.
    writing_.write(
        {}, {}, [] { return [] {}; },
        [this, closing = QPointer(&page)] {
            if (!closing) return;
            const int workspace = workspaceOf(*closing);
            const bool isCurrent = closing == &currentPage();
            QList<WorkspacePage*> others = documentsOf(workspace);
            const qsizetype place = others.indexOf(closing.data());
            others.removeOne(closing.data());
            pages_.removeOne(closing.data());
            if (fronts_[workspace] == closing)
                fronts_[workspace] =
                    others.empty() ? &emptyPage(workspace) : others[std::min(place, others.size() - 1)];
            if (awaited_ == closing) awaited_ = nullptr;
            if (isCurrent) showPage(*fronts_[workspace]);
            lessons_->forget(*closing);
            if (recovery_) recovery_->remove(*closing);
            for (WorkspacePage* each : std::as_const(pages_)) each->showError({}); // A remedy may lead to the page.
            delete closing;
            showTitle();
        });
}

void MainWindow::showTitle() {
    const auto marked = [](const QString& name, bool isUnsaved) { return isUnsaved ? name + '*' : name; };
    const auto setText = [](QTabBar& tabs, int index, const QString& text) {
        if (text != tabs.tabText(index)) tabs.setTabText(index, text);
    };
    for (int index = 0; index < fronts_.size(); ++index)
        setText(*tabs_, index,
                marked(toQString(workspaces_[index].title),
                       std::ranges::any_of(documentsOf(index), &WorkspacePage::seemsUnsaved)));

    const QList<WorkspacePage*> documents = documentsOf(workspaceOf(currentPage()));
    const QSignalBlocker blocker(documentTabs_);
    while (documentTabs_->count() > documents.size()) documentTabs_->removeTab(0);
    while (documentTabs_->count() < documents.size()) documentTabs_->addTab({});
    for (int index = 0; index < documents.size(); ++index) {
        const QString title = documents[index]->isLoaded() ? documents[index]->documentTitle() : tr("New");
        setText(*documentTabs_, index, marked(title, documents[index]->seemsUnsaved()).replace('&', "&&"));
    }
    documentTabs_->setCurrentIndex(static_cast<int>(documents.indexOf(&currentPage())));
    documentTabs_->setTabsClosable(documents.size() > 1);
    documentTabs_->setVisible(documents.size() > 1 && !presenting_->isChecked());

    const QString title = marked(currentPage().documentTitle(), currentPage().seemsUnsaved());
    document_->setText(title);
    setProperty("documentTitle", currentPage().documentTitle()); // Dialogs propose a file's name from it.
    setWindowTitle(title.isEmpty() ? QStringLiteral("Skybeam") : tr("%1 – Skybeam").arg(title));
    emit documentChanged();
}

} // namespace skybeam
