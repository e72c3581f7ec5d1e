#pragma once

#include "app/gui/workspace_page.h"

#include <QLockFile>
#include <QThreadPool>

namespace skybeam {

/// Keeps each page's unsaved work in a project of its own, for as long as the program runs. Projects that outlast their
/// program are what a crash has left.
class Recovery : public QObject {
    Q_OBJECT
public:
    Recovery(const QList<WorkspacePage*>& pages, std::filesystem::path folder);
    ~Recovery() override;

    void add(WorkspacePage& page);
    /// Deletes the page's project.
    void remove(const WorkspacePage& page);

    [[nodiscard]] bool isUpToDate() const;
    /// The projects of the latest program that has ended without closing its window.
    [[nodiscard]] std::vector<std::filesystem::path> leftovers() const;
    /// Whether any program has left work that the user has neither recovered nor declined.
    [[nodiscard]] bool hasNews() const;
    /// All leftovers count as declined. They can still be recovered.
    void markAsTold() const;
    /// Deletes a leftover, once the page that has opened it has been autosaved.
    void adopt(const std::filesystem::path& leftover, const WorkspacePage& page);

    /// An autosave has its document's title among the views. The second takes it from there.
    static StoredValue storedTitle(const QString& title);
    static QString takeTitle(Settings& views);

signals:
    void adopted();

private:
    struct Kept {
        WorkspacePage* page = nullptr;
        std::filesystem::path project;
        unsigned revision = 0;
        std::shared_ptr<ParcelPack> pack; ///< Only the writer uses it.
        std::weak_ptr<Shelf> packedShelf;
    };

    /// The leftovers of all programs, newest first.
    [[nodiscard]] std::vector<std::filesystem::path> allLeftovers() const;
    void autosave(Kept& kept);
    void removeOrphanedPacks() const;

    std::vector<Kept> kept_;
    int lastNumber_ = 0;
    std::filesystem::path folder_;
    std::string name_;
    QLockFile lock_;
    QTimer timer_;
    QThreadPool writer_;
};

} // namespace skybeam
