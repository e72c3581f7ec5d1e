#pragma once

#include "app/gui/shelf/run_output.h"

#include <QThreadPool>

namespace skybeam {

/// Makes all changes to the shelf of a page's document, and packs its cards on a worker.
class RunShelf : public QObject {
    Q_OBJECT
public:
    /// A card of a shelf that need not be the one on show, as while a lesson has set the document aside.
    struct Ticket {
        std::shared_ptr<Shelf> shelf;
        int number = 0;
    };

    struct Ending {
        RunCard::State state = RunCard::State::Stopped;
        int percentDone = -1;
        double seconds = 0;
        QString failure;
        QStringList warnings;
    };

    RunShelf();
    ~RunShelf() override;

    /// Goes over to another document's shelf.
    void show(std::shared_ptr<Shelf> shelf);
    [[nodiscard]] const std::shared_ptr<Shelf>& current() const { return shelf_; }
    /// Reads all parcels while there is nothing else to do, and emits `damaged` if need be.
    void checkParcels();

    /// Adds a waiting card with the job, the label and the study of `card`. The sections only give the labels.
    Ticket add(RunCard card, const Origin& start, const Sections& sections);
    /// The card of a run that has waited gets the parameters that it really starts from.
    void setStart(const Ticket& ticket, const Origin& start, const Sections& sections);
    void begin(const Ticket& ticket);
    void setProgress(const Ticket& ticket, double progress);
    void finish(const Ticket& ticket, const Ending& ending, RunOutput output);

    void describe(int number, const QString& name, const QString& note);
    void remove(const QList<int>& numbers);
    /// The next run descends from this one.
    void noteRestored(int number);
    /// A text that the log has had since the last run's start is left out.
    void log(LogEntry::Kind kind, const QString& text);

    [[nodiscard]] bool isUnsaved() const { return shelf_->revision != shelf_->savedRevision; }
    void saved(Shelf& shelf, unsigned revision);
    /// Rises with each change that an autosave should see.
    [[nodiscard]] unsigned revision() const { return revision_; }
    [[nodiscard]] bool isPacking() const { return packing_ > 0; }
    /// Calls `then` once the contents of all present cards are there, unless `context` has gone.
    void whenPacked(QObject* context, const std::function<void()>& then);

signals:
    void replaced();
    /// The card has been added, changed or removed.
    void cardChanged(int number);
    void logged();
    /// `isUnsaved` may have changed.
    void changed();
    void damaged(const QString& text);

private:
    void update(const Ticket& ticket, bool isWork, const std::function<void(RunCard&)>& change);
    /// `fill` runs on the worker, on a copy of the card's present contents.
    void repack(const Ticket& ticket, const std::function<void(RunContents&)>& fill);
    void append(const Ticket& ticket, LogEntry entry);
    void noteWork(Shelf& shelf);

    std::shared_ptr<Shelf> shelf_ = std::make_shared<Shelf>();
    unsigned revision_ = 0;
    int packing_ = 0;
    std::atomic<unsigned> checks_ = 0; ///< A check gives up when it is no longer the last.
    QThreadPool worker_;
};

} // namespace skybeam
