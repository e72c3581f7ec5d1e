#include "app/gui/recovery.h"

#include "app/gui/kept_results.h"
#include "app/gui/shelf/run_shelf.h"
#include "compute/core/project.h"
#include "widgets/text.h"

#include <QDir>
#include <QUuid>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

fs::path toldMarkOf(const fs::path& leftover) {
    return leftover.parent_path() / leftover.stem().replace_extension(".told");
}

unsigned revisionOf(WorkspacePage& page) {
    return page.history().revision() + page.results().revision() + page.shelf().revision();
}

void removeProject(const fs::path& project) {
    QFile::remove(project);
    QFile::remove(resultsPathOf(project));
}

fs::path packOf(const fs::path& project) {
    return fs::path(project) += "-runs";
}

void removeWithPack(const fs::path& project) {
    removeProject(project);
    QFile::remove(packOf(project));
}

/// A lock whose process has gone can be taken, however young it is; no other can, however old.
bool isAbandoned(const QFileInfo& file) {
    QLockFile lock(file.dir().filePath(file.baseName() + ".lock"));
    lock.setStaleLockTime(0);
    return lock.tryLock();
}

} // namespace

// A program's files are NAME.lock, NAME.NUMBER.skybeam for each page with its results and the pack of its cards, and
// NAME.told once the user has declined to recover them.
Recovery::Recovery(const QList<WorkspacePage*>& pages, fs::path folder)
    : folder_(std::move(folder)),
      name_(QUuid::createUuid().toString(QUuid::Id128).toStdString()),
      lock_(fromPath(folder_ / (name_ + ".lock"))) {
    QDir().mkpath(fromPath(folder_));
    lock_.tryLock();
    writer_.setMaxThreadCount(1);
    for (WorkspacePage* page : pages) add(*page);
    removeOrphanedPacks();
    connect(&timer_, &QTimer::timeout, this, [this] {
        if (writer_.activeThreadCount() > 0) return; // Large results on a slow disk must not queue up.
        for (Kept& kept : kept_) autosave(kept);
    });
    timer_.start(3000);
}

Recovery::~Recovery() {
    writer_.waitForDone();
    for (const Kept& kept : kept_) removeWithPack(kept.project);
}

void Recovery::add(WorkspacePage& page) {
    kept_.push_back({&page, folder_ / (name_ + '.' + std::to_string(++lastNumber_)).append(projectExtension)});
}

void Recovery::remove(const WorkspacePage& page) {
    const auto kept = std::ranges::find(kept_, &page, &Kept::page);
    writer_.start([project = kept->project] { removeWithPack(project); });
    kept_.erase(kept);
}

void Recovery::removeOrphanedPacks() const {
    for (const QFileInfo& pack : QDir(fromPath(folder_)).entryInfoList({"*.skybeam-runs"}, QDir::Files))
        if (!QFile::exists(pack.filePath().chopped(5)) && isAbandoned(pack)) QFile::remove(pack.filePath());
}

void Recovery::autosave(Kept& kept) {
    WorkspacePage* const page = kept.page;
    if (page->hasGuide()) return; // The file keeps the work that a lesson has set aside.
    const unsigned revision = revisionOf(*page);
    if (std::exchange(kept.revision, revision) == revision) return;
    const auto tell = [open = QPointer(page)](const Message& why) {
        if (open) open->showNote(tr("Unsaved work would not survive a crash: %1").arg(toQString(why)));
    };
    const fs::path path = kept.project;
    // A pack outlasts a Save, so that the next edit need not copy all cards again.
    if (kept.packedShelf.lock() != page->shelf().current()) {
        kept.packedShelf = page->shelf().current();
        kept.pack = std::make_shared<ParcelPack>(packOf(path));
        writer_.start([path] { QFile::remove(packOf(path)); });
    }
    try {
        writer_.start(
            [this, tell, path, write = page->hasUnsavedWork() ? page->autosaveWriter(path, kept.pack) : nullptr] {
                try {
                    write ? write() : removeProject(path);
                } catch (const std::exception& error) {
                    QMetaObject::invokeMethod(this, [tell, why = describe(error)] { tell(why); });
                }
            });
    } catch (const Error& error) {
        tell(error.message());
    }
}

StoredValue Recovery::storedTitle(const QString& title) {
    return {"autosave.title", title.toStdString()};
}

QString Recovery::takeTitle(Settings& views) {
    std::string title;
    views.apply(
        Schema<std::string>("autosave", {},
                            {field<std::string>("title", [](std::string& text) -> std::string& { return text; })})
            .bind(title));
    return QString::fromStdString(title);
}

bool Recovery::isUpToDate() const {
    return writer_.activeThreadCount() == 0 &&
           std::ranges::all_of(kept_, [](const Kept& kept) { return kept.revision == revisionOf(*kept.page); });
}

std::vector<fs::path> Recovery::allLeftovers() const {
    std::vector<fs::path> found;
    for (const QFileInfo& project : QDir(fromPath(folder_)).entryInfoList({"*.skybeam"}, QDir::Files, QDir::Time))
        if (isAbandoned(project)) found.push_back(toPath(project.filePath()));
    return found;
}

std::vector<fs::path> Recovery::leftovers() const {
    std::vector<fs::path> found = allLeftovers();
    if (found.empty()) return found;
    std::erase_if(found,
                  [newest = toldMarkOf(found.front())](const fs::path& each) { return toldMarkOf(each) != newest; });
    return found;
}

bool Recovery::hasNews() const {
    return std::ranges::any_of(allLeftovers(), [](const fs::path& each) { return !QFile::exists(toldMarkOf(each)); });
}

void Recovery::markAsTold() const {
    for (const fs::path& each : allLeftovers()) static_cast<void>(QFile(toldMarkOf(each)).open(QIODevice::NewOnly));
}

void Recovery::adopt(const fs::path& leftover, const WorkspacePage& page) {
    Kept& kept = *std::ranges::find(kept_, &page, &Kept::page);
    autosave(kept);
    writer_.start([this, leftover, own = kept.project] {
        if (!QFile::exists(own)) return;
        removeWithPack(leftover);
        QFile::remove(toldMarkOf(leftover));
        QMetaObject::invokeMethod(this, &Recovery::adopted);
    });
}

} // namespace skybeam
