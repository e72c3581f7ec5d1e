// How the MainWindow keeps work from being lost: saving, closing, recovery and recent files.
#include "app/gui/kept_results.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/main_window.h"
#include "app/gui/scripts.h"
#include "app/gui/shelf/run_queue.h"
#include "compute/core/files.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>

namespace skybeam {
namespace fs = std::filesystem;

QString MainWindow::projectFilter() {
    return tr("Skybeam projects (*.skybeam)");
}

void MainWindow::saveProject(const fs::path& path) {
    writeProject(currentPage(), path, true, {});
}

void MainWindow::writeProject(WorkspacePage& page, const fs::path& path, bool replacesAnyFile,
                              const std::function<void()>& then) {
    if (!page.isLoaded()) return;
    const auto digest = std::make_shared<QByteArray>(); // It stays empty if nothing is written.
    const PageState state = page.state();
    const auto prepare = [&]() -> FileWriter {
        return [=, write = page.projectWriter(path, digest), known = state.file->digest] {
            std::error_code unreadable;
            if (replacesAnyFile || !fs::is_regular_file(path, unreadable) || fs::is_empty(path, unreadable) ||
                digestOf(readBytes(path)) == known)
                write();
        };
    };
    writing_.write(path, page.inputs(), prepare,
                   [=, this, &page, revision = page.results().revision(), shelved = state.file->shelf->revision] {
                       if (digest->isEmpty()) return askAboutChangedFile(page, path, then);
                       *state.file = {fs::absolute(path), shortName(path), *digest, state.file->study,
                                      state.file->shelf};
                       page.history().saved(state);
                       page.results().saved(revision);
                       page.shelf().saved(*state.file->shelf, shelved);
                       page.showStatus(tr("Saved %1").arg(fromPath(path)));
                       noteRecent({path});
                       if (then) then();
                   });
}

void MainWindow::askToSaveProject(WorkspacePage& page, bool underNewName, const std::function<void()>& then) {
    // A save that is still going on may be about to give the document another name.
    if (writing_.isBusy() && !underNewName)
        return writing_.write({}, {}, [] { return [] {}; }, [=, this, &page] { askToSaveProject(page, false, then); });
    if (const fs::path path = page.projectPath(); !underNewName && !path.empty())
        return writeProject(page, path, false, then);
    askWhereToSave(this, tr("Save Project"), {projectFilter()},
                   [=, this, &page](const auto& path) { writeProject(page, path, true, then); });
}

void MainWindow::askAboutChangedFile(WorkspacePage& page, const fs::path& path, const std::function<void()>& then) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Save Project"),
                                tr("Another window or program has changed “%1” since it was opened or saved here. "
                                   "Replacing it loses those changes.")
                                    .arg(shortName(path)),
                                QMessageBox::Cancel, this);
    box->setObjectName("changedFile");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* const rename = box->addButton(tr("Save As…"), QMessageBox::AcceptRole);
    QPushButton* const replace = box->addButton(tr("Replace"), QMessageBox::DestructiveRole);
    rename->setObjectName("rename");
    replace->setObjectName("replace");
    box->setDefaultButton(rename);
    connect(box, &QDialog::finished, this, [=, this, &page] {
        if (box->clickedButton() == rename) askToSaveProject(page, true, then);
        if (box->clickedButton() == replace) writeProject(page, path, true, then);
    });
    box->open();
}

bool MainWindow::isSaving(WorkspacePage& page) {
    if (!page.saves().isRunning()) return false;
    showPage(page);
    page.showNote(tr("A file is still being saved. Let that finish, or press Stop, before you close the window."));
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const QList<WorkspacePage*> settled = std::exchange(settledForClosing_, {});
    for (WorkspacePage* page : pages_)
        if (isSaving(*page)) return event->ignore();
    for (WorkspacePage* page : pages_) {
        if (settled.contains(page) || !page->hasUnsavedWork()) continue;
        event->ignore();
        if (openQuestion()) return;
        askAboutUnsavedWork(*page, [this, page, settled] {
            settledForClosing_ = settled + QList{page}; // The answers count for this one attempt to close.
            close();
        });
        return;
    }
    storeLayout();
    opener_.stop();
    for (WorkspacePage* page : pages_) {
        page->queue().abandon();
        page->stop();
    }
    QMainWindow::closeEvent(event);
}

QMessageBox* MainWindow::openQuestion() const {
    return findChild<QMessageBox*>("unsavedWork", Qt::FindDirectChildrenOnly);
}

QMessageBox* MainWindow::askAboutUnsavedWork(WorkspacePage& page, const std::function<void()>& then,
                                             const std::function<void()>& keepBoth) {
    showPage(page);
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("Unsaved Work"),
        (page.projectPath().empty() ? tr("Save your work on “%1” as a project?") : tr("Save the changes to “%1”?"))
            .arg(page.documentTitle()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setObjectName("unsavedWork");
    if (page.queue().unfinished() > 0)
        box->setInformativeText(tr("Runs that have not ended will be stopped. Their cards keep their parameters."));
    box->setTextFormat(Qt::PlainText);
    QPushButton* const both = keepBoth ? box->addButton(tr("Keep Both Open"), QMessageBox::AcceptRole) : nullptr;
    if (both) both->setObjectName("keepBoth");
    connect(box, &QDialog::finished, this, [=, this, &page](int answer) {
        box->setObjectName("");
        box->deleteLater();
        if (both && box->clickedButton() == both) return keepBoth();
        if (answer == QMessageBox::Save) askToSaveProject(page, false, then);
        if (answer == QMessageBox::Discard) then();
    });
    box->open();
    return box;
}

void MainWindow::askBeforeReplacing(WorkspacePage& page, const std::function<void()>& then, const Opening& next) {
    if (!page.hasUnsavedWork()) return then();
    if (const QMessageBox* earlier = openQuestion()) {
        connect(earlier, &QDialog::finished, &page, [=, this, &page] { askBeforeReplacing(page, then, next); });
        return;
    }
    const std::function<void()> keepBoth = [this, next, workspace = workspaceOf(page)] {
        Opening beside = next;
        beside.workspace = workspace;
        openBeside(beside);
    };
    askAboutUnsavedWork(page, then, next.dropsWork ? nullptr : keepBoth)->setProperty("opensFile", true);
}

void MainWindow::startAutosaving(const fs::path& folder) {
    lessons_->keepWorkIn(folder);
    recovery_ = std::make_unique<Recovery>(pages_, folder);
    connect(recovery_.get(), &Recovery::adopted, this, &MainWindow::offerRecovery);
    offerRecovery();
}

void MainWindow::offerRecovery() {
    const bool hasNews = recovery_->hasNews();
    for (WorkspacePage* page : pages_) {
        if (hasNews)
            page->showOffer(
                tr("Skybeam did not end normally last time. File > Recover Unsaved Work brings that work back."),
                {{"recoverWork", tr("Recover"), [this] { recoverUnsavedWork(); }}});
        else
            page->showOffer({});
    }
}

void MainWindow::recoverUnsavedWork() {
    for (const fs::path& leftover : recovery_ ? recovery_->leftovers() : std::vector<fs::path>()) {
        try {
            Opening opening = identifyFiles({leftover}, workspaces_, 0);
            const QString title = Recovery::takeTitle(opening.views);
            const QString mark = tr("Recovered work");
            opening.title = title.isEmpty() ? mark : title.startsWith(mark) ? title : tr("%1: %2").arg(mark, title);
            opening.file->path.clear();
            opening.cause = Opening::Cause::Recovery;
            WorkspacePage* const front = fronts_[static_cast<qsizetype>(opening.workspace)];
            const bool isTaken = front->hasUnsavedWork() || front->isLoading() || front->hasGuide();
            awaited_ = isTaken ? &emptyPage(opening.workspace) : front;
            opening.whenLoaded = [this, leftover, page = QPointer(awaited_)] {
                if (page) recovery_->adopt(leftover, *page);
            };
            awaited_->open(opening);
        } catch (const Error&) {
            report(Failure::from(std::current_exception()));
        }
    }
}

void MainWindow::copyAsScript(bool inPython) {
    WorkspacePage& page = currentPage();
    if (!page.isLoaded()) return;
    std::string text =
        (inPython ? formatPython : formatCommand)(page.info().name, page.viewsJob(), page.workspace().sections());
    if (!inPython && text.size() > longestCommand) {
        if (page.projectPath().empty() || page.history().hasUnsavedWork()) {
            const auto saveAndCopy = [this, &page] {
                askToSaveProject(page, false, [this, &page] {
                    page.showError({});
                    copyAsScript(false);
                });
            };
            return page.showError(
                tr("These parameters are too long for a command line. Save the project, and the command will name it."),
                {{"saveAndCopy", tr("Save and Copy"), saveAndCopy}});
        }
        text = formatProjectCommand(page.projectPath(), page.viewsJob());
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    page.showStatus(tr("Copied"));
}

void MainWindow::noteRecent(const std::vector<fs::path>& paths) {
    if (!recovery_) return; // Batch runs leave no trace.
    QStringList names;
    for (const fs::path& path : paths) names << fromPath(fs::absolute(path).lexically_normal());
    QSettings settings;
    QVariantList recent = settings.value("recent").toList();
    recent.removeIf([&](const QVariant& each) { return each.toStringList() == names; });
    recent.prepend(names);
    settings.setValue("recent", recent.mid(0, 10));
}

void MainWindow::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QVariant& each : QSettings().value("recent").toList()) {
        std::vector<fs::path> paths;
        for (const QString& name : each.toStringList()) paths.push_back(toPath(name));
        if (!paths.empty())
            menu.addAction(fromPath(paths.front()).replace('&', "&&"), this, [this, paths] { openFiles(paths); });
    }
    menu.setEnabled(!menu.isEmpty());
}

} // namespace skybeam
