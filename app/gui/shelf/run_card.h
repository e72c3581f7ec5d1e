#pragma once

#include "app/gui/docks/view_copies.h"
#include "app/gui/kept_results.h"
#include "app/gui/shelf/parcel.h"

#include <QCoreApplication>
#include <QDateTime>

#include <future>

// A document's runs, as plain values that any thread may read.
namespace skybeam {

/// What one view showed when a run ended.
struct CardView {
    enum class Role {
        Follows, ///< The page computes it again from the parameters, so it is kept only to be compared.
        OfRun,
        OfEarlierRun ///< It belongs with the workspace's kept data, and has its own `origin`.
    };

    QString name;
    QString title;
    ViewKind kind = ViewKind::Picture;
    ImageStyle style;
    Role role = Role::Follows;
    Parcel content;
    Parcel origin;
};

/// The bulk of a card. Parcels of parameters hold no paths, but their places in `files`, so a project can move.
struct RunContents {
    std::vector<std::filesystem::path> files;
    std::vector<InputChecksum> checksums;
    Parcel start;                ///< The parameters that the run was given.
    Parcel end;                  ///< Those that it left, if it has left any.
    Parcel proposal;             ///< What it offers to set.
    Parcel data;                 ///< The workspace's kept data, or a study's table.
    std::vector<CardView> views; ///< The first stands for the run.
    QByteArray thumbnail;        ///< As PNG.
    /// What differed from the parent. Each is a template and then, as far as it needs them, a section, a label,
    /// the new value and the old. They stay apart so that each can be translated.
    QList<QStringList> changes;

    [[nodiscard]] Parcel pack(const Origin& origin);
    /// Throws an InputError if the parcel is damaged.
    [[nodiscard]] Origin unpack(const Parcel& parameters) const;
    [[nodiscard]] const Parcel& last() const { return end.isEmpty() ? start : end; }
};

struct RunCard {
    Q_DECLARE_TR_FUNCTIONS(skybeam::RunCard)
public:
    enum class State { Waiting, Running, Finished, Stopped, Failed };

    int number = 0;
    int parent = 0; ///< The run that was last made or restored before it; 0 for none.
    std::string job;
    std::vector<StudyTerm> study;
    QString label; ///< The job's.
    QString name;  ///< The user's, like `note`.
    QString note;
    QDateTime time;
    State state = State::Waiting;
    int percentDone = -1;
    double seconds = 0;
    QString failure;
    QStringList warnings;
    std::vector<Figure> figures;
    /// A worker packs them, so that a run's end does not stall the window.
    std::shared_future<RunContents> contents;

    [[nodiscard]] bool hasEnded() const { return state >= State::Finished; }
    /// Null while they are being packed.
    [[nodiscard]] const RunContents* packedContents() const;
    /// "3 Fit", or the number with the user's name.
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString outcome() const;
    /// Names the parent, and lists what differed from it.
    [[nodiscard]] QStringList lineage() const;
};

using CardPtr = std::shared_ptr<const RunCard>;

struct LogEntry {
    enum class Kind { Run, Outcome, Warning, Error };

    QDateTime time;
    Kind kind = Kind::Warning;
    QString text;
    CardPtr run; ///< As it started, so its command outlasts the card. Null for what belongs to no run.
};

struct Shelf {
    std::vector<CardPtr> cards; ///< By their numbers.
    std::vector<LogEntry> log;
    int lastNumber = 0;
    int parent = 0; ///< Of the next run.
    unsigned revision = 0;
    unsigned savedRevision = 0;

    /// Null if there is none.
    [[nodiscard]] CardPtr find(int number) const;
};

/// All values that a project would store.
Origin parametersOf(const std::string& job, const Sections& sections);
Origin parametersIn(const Settings& settings);
Settings settingsOf(const Origin& origin);
std::map<std::string, Value> valuesInUse(const Origin& origin);
bool haveSameValues(const Origin& a, const Origin& b);

/// A parameter's section and label, and a value of it, as the form would show them. The sections need not be bound any
/// longer.
std::pair<QString, QString> namesOfParameter(const Sections& sections, const std::string& name);
QString labelOfParameter(const Sections& sections, const std::string& name);
/// Empty for a text that is too long to show, such as a fitted model.
QString shownParameter(const Sections& sections, const std::string& name, const Value& value);
/// Numbers count to ten digits, since those that a workspace derives may be a rounding away after Undo.
bool isSameValue(const Value& a, const Value& b);

} // namespace skybeam
