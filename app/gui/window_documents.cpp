// How the MainWindow keeps work from being lost: saving, closing, recovery and recent files.
#include "app/gui/kept_results.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/main_window.h"
#include "app/gui/scripts.h"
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
    writing_.write(path, page.inputs(), prepare, [=, this, &page, revision = page.results().revision()] {
        if (digest->isEmpty()) return askAboutChangedFile(page, path, then);
        *state.file = {fs::absolute(path), shortName(path), *digest, state.file->study};
        page.history().saved(state);
        page.results().saved(revision);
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

void MainWindow::closeEvent(QCloseEvent* event) {
    const QList<WorkspacePage*> settled = std::exchange(settledForClosing_, {});
    for (WorkspacePage* page : pages_) {
        if (!page->saves().isRunning()) continue;
        event->ignore();
        tabs_->setCurrentIndex(static_cast<int>(pages_.indexOf(page)));
        return page->showNote(
            tr("A file is still being saved. Let that finish, or press Stop, before you close the window."));
    }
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
    for (WorkspacePage* page : pages_) page->stop();
    QMainWindow::closeEvent(event);
}

QMessageBox* MainWindow::openQuestion() const {
    return findChild<QMessageBox*>("unsavedWork", Qt::FindDirectChildrenOnly);
}

QMessageBox* MainWindow::askAboutUnsavedWork(WorkspacePage& page, const std::function<void()>& then) {
    tabs_->setCurrentIndex(static_cast<int>(pages_.indexOf(&page)));
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Unsaved Work"),
                                tr("Save the changes to “%1”?").arg(page.documentTitle()),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setObjectName("unsavedWork");
    box->setTextFormat(Qt::PlainText);
    connect(box, &QDialog::finished, this, [this, box, &page, then](int answer) {
        box->setObjectName("");
        box->deleteLater();
        if (answer == QMessageBox::Save) askToSaveProject(page, false, then);
        if (answer == QMessageBox::Discard) then();
    });
    box->open();
    return box;
}

void MainWindow::askBeforeReplacing(WorkspacePage& page, const std::function<void()>& then) {
    if (!page.hasUnsavedWork()) return then();
    if (const QMessageBox* earlier = openQuestion())
        connect(earlier, &QDialog::finished, this, [=, this, &page] { askBeforeReplacing(page, then); });
    else
        askAboutUnsavedWork(page, then)->setProperty("opensFile", true);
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
            opening.title = tr("Recovered work");
            opening.file->path.clear();
            opening.cause = Opening::Cause::Recovery;
            awaited_ = pages_[static_cast<qsizetype>(opening.workspace)];
            opening.whenLoaded = [this, leftover] { recovery_->adopt(leftover); };
            awaited_->open(opening);
        } catch (const Error&) {
            report(Failure::from(std::current_exception()));
        }
    }
}

void MainWindow::copyAsScript(bool inPython) {
    // Linux allows 128 kB for one argument, which a fitted model exceeds, and nobody wants to paste that much.
    constexpr std::size_t longestScript = 100'000;
    WorkspacePage& page = currentPage();
    if (!page.isLoaded()) return;
    std::string text =
        (inPython ? formatPython : formatCommand)(page.info().name, page.viewsJob(), page.workspace().sections());
    if (!inPython && text.size() > longestScript) {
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
