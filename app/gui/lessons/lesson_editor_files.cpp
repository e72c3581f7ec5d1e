// How the LessonEditor opens, saves and packs its lesson, and sees to it that none is lost.
#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_editor.h"
#include "app/gui/lessons/lesson_words.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/main_window.h"
#include "compute/lessons/archive.h"
#include "compute/lessons/packing.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QCloseEvent>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QUuid>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

QString lockOfDraft(const fs::path& draft) {
    return fromPath(draft) + ".lock";
}

} // namespace

void LessonEditor::open(MainWindow& window, const fs::path& path) {
    const auto editors = window.findChildren<LessonEditor*>();
    const auto living = std::ranges::find(editors, false, &LessonEditor::isSettled_);
    LessonEditor* editor = living == editors.end() ? nullptr : *living;
    if (!editor) editor = new LessonEditor(window);
    editor->leave([editor, path] {
        if (!isLessonPack(path)) return editor->load(path, {});
        // Its lesson and its data need a place where they stay.
        askForFolder(editor, tr("Choose Where to Unpack the Lesson"),
                     [=](const fs::path& folder) { editor->load(path, folder / path.stem()); });
    });
}

std::vector<fs::path> LessonEditor::leftovers(const MainWindow& window) {
    const fs::path folder = window.lessons().draftFolder();
    std::vector<fs::path> drafts = folder.empty() ? std::vector<fs::path>() : lessonsIn(folder);
    std::erase_if(drafts, [](const fs::path& draft) {
        QLockFile lock(lockOfDraft(draft));
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    });
    return drafts;
}

LessonEditor::~LessonEditor() {
    if (isSettled_ || !draft_.isUnsaved()) removeCopy();
}

void LessonEditor::removeCopy() {
    std::error_code ignored;
    fs::remove(copy_, ignored);
}

void LessonEditor::load(const fs::path& path, const fs::path& packFolder) {
    const auto adopt = [this](Lesson lesson, const fs::path& copy) {
        removeCopy();
        draft_ = LessonDraft(std::move(lesson));
        copy_ = copy;
        lock_ = copy.empty() ? nullptr : std::make_unique<QLockFile>(lockOfDraft(copy));
        if (lock_ && QDir().mkpath(fromPath(copy.parent_path()))) lock_->tryLock();
        notice_->clear();
        showSteps(0);
    };
    const fs::path drafts = window_.lessons().draftFolder();
    const fs::path fresh =
        drafts.empty() ? drafts
                       : drafts / QUuid::createUuid().toString(QUuid::Id128).toStdString().append(lessonExtension);
    if (path.empty()) {
        adopt({}, fresh);
        return title_->setFocus();
    }
    const bool isRecovered = !drafts.empty() && path.parent_path() == drafts;
    worker_.startNow(
        [=, this, engines = window_.lessons().engines()](JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
            Lesson lesson = readLesson(isLessonPack(path) ? unpackArchive(path, packFolder, job) : path);
            if (isRecovered) lesson.path.clear();
            for (const auto& engine : engines)
                if (engine->name == lesson.workspace.name) markFiles(lesson, *engine, job);
            deliver([=, this] {
                if (!attempt([&] { static_cast<void>(window_.lessons().pageFor(lesson)); })) return;
                adopt(lesson, isRecovered ? path : fresh);
                attempt([&] { window_.lessons().openScene(lesson, {}); });
            });
        });
}

bool LessonEditor::isComplete() {
    const auto fault = draft_.fault();
    if (fault && fault->step) steps_->setCurrentRow(*fault->step);
    fault ? notice_->showError(fault->text) : notice_->clear();
    return !fault;
}

void LessonEditor::save(bool underNewName, const std::function<void()>& then) {
    if (!isComplete()) return;
    const auto write = [this, then](const fs::path& path) {
        if (!attempt([&] { draft_.saveAs(path); })) return;
        notice_->clear();
        noteChange();
        rest_.stop();
        removeCopy();
        showPlainText(status_, tr("Saved %1").arg(fromPath(path.filename())));
        if (then) then();
    };
    const fs::path path = draft_.lesson().path;
    if (!underNewName && draft_.ownsFile()) return write(path);
    if (!underNewName && !path.empty())
        notice_->showWarnings({tr("%1 was written by hand or has changed since. Saving over it loses its comments and "
                                  "those changes.")
                                   .arg(fromPath(path.filename()))});
    askWhereToSave(this, tr("Save Lesson"), {tr("Lessons (*.lesson)")}, write);
}

void LessonEditor::pack() {
    if (!isComplete()) return;
    askWhereToSave(this, tr("Pack Lesson"), {tr("Packed lessons (*.lessonpack)")}, [this](const fs::path& path) {
        attempt([&] {
            worker_.startNow([this, path, lesson = draft_.finished(), engine = lessonsPage().engine()](
                                 JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
                require(engine != nullptr, "the workspace has no engine");
                const std::size_t files = packLesson(lesson, *engine, path, job).size();
                deliver([this, path, files, bytes = static_cast<qint64>(fs::file_size(path))] {
                    showPlainText(status_, tr("Saved %1. Size: %2. Files within: %3.")
                                               .arg(fromPath(path.filename()), locale().formattedDataSize(bytes),
                                                    QString::number(files)));
                });
            });
            showPlainText(status_, tr("Packing…"));
        });
    });
}

void LessonEditor::leave(const std::function<void()>& then) {
    if (isBusy()) return notice_->showWarnings({tr("Wait until the editor has finished.")});
    if (!draft_.isUnsaved()) return then();
    if (findChild<QMessageBox*>("unsavedLesson")) return;
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Unsaved Lesson"), tr("Save the changes to the lesson?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setObjectName("unsavedLesson");
    connect(box, &QDialog::finished, this, [this, box, then](int answer) {
        box->setObjectName("");
        box->deleteLater();
        if (answer == QMessageBox::Save) save(false, then);
        if (answer == QMessageBox::Discard) then();
    });
    box->open();
}

void LessonEditor::closeEvent(QCloseEvent* event) {
    isSettled_ = isSettled_ || (!isBusy() && !draft_.isUnsaved());
    if (isSettled_) return QDockWidget::closeEvent(event);
    event->ignore();
    leave([this] {
        isSettled_ = true;
        close();
    });
}

bool LessonEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &window_ || event->type() != QEvent::Close || isSettled_ || (!isBusy() && !draft_.isUnsaved()))
        return QDockWidget::eventFilter(watched, event);
    event->ignore();
    leave([this] {
        isSettled_ = true;
        close();
        QTimer::singleShot(0, &window_, &QWidget::close);
    });
    return true;
}

} // namespace skybeam
