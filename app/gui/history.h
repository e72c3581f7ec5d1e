#pragma once

#include "compute/core/project.h"

#include <QTimer>
#include <QUndoStack>

#include <deque>

namespace skybeam {

struct Shelf;

/// Where a document is saved, and what else Undo leaves alone. All states of one document share it, so that Undo never
/// takes back a Save As.
struct ProjectFile {
    std::filesystem::path path; ///< Empty until the user has named a place.
    QString title;
    QByteArray digest;            ///< Of the file as this window last read or wrote it.
    std::vector<StudyTerm> study; ///< The window does not run a project's own study, but must not lose it.
    std::shared_ptr<Shelf> shelf; ///< Null until a page has taken the document.
};

/// All that a project would store of a page's parameters, and what the page calls it.
struct PageState {
    std::vector<std::pair<std::string, Value>> values;
    QString title;
    std::string job;
    std::shared_ptr<ProjectFile> file;
};

/// A page's undo and redo, and whether it holds unsaved work.
///
/// A step is a whole state, so any edit of any workspace can be undone without that workspace's help. A state is taken
/// only when the page has come to rest: a drag or a fit is one step, and costs nothing while it goes on. States share
/// the values that a step leaves alone, since a fitted model is one value of up to megabytes.
class History : public QObject {
    Q_OBJECT
public:
    struct Page {
        std::function<PageState()> capture;
        std::function<void(const PageState&)> restore; ///< It may take its time, and then calls `restored`.
        std::function<bool()> isChanging;
    };

    explicit History(Page page);

    /// Call it before an edit. Edits with one cause that follow each other closely make one step.
    void begin(const std::string& cause);
    /// Call it after anything that may have changed the state.
    void changed();
    /// Ends the step now, without waiting for the page to come to rest.
    void settle();
    /// A step that has been taken outside the parameters, such as moving a region. Undoing it leaves a job running.
    void addStep(std::function<void()> undo, std::function<void()> redo, bool joinsLastEdit);
    /// The state has been loaded, and is on disk unless it was recovered.
    void opened(bool isOnDisk);
    void restored();
    void saved(const PageState& state);
    /// What the running job does is a demonstration, and not the user's work.
    void excuseThisStep(bool excused = true) { isExcused_ = excused; }

    void undo();
    void redo();
    [[nodiscard]] bool canUndo() const { return isUnsettled_ || steps_.canUndo(); }
    [[nodiscard]] bool canRedo() const { return steps_.canRedo(); }
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Like `hasUnsavedWork`, but it takes an edit that is going on for a change without looking, and so is cheap.
    [[nodiscard]] bool seemsUnsaved() const;
    /// Changes whenever `hasUnsavedWork` or the state may have.
    [[nodiscard]] unsigned revision() const { return revision_; }

signals:
    void updated();
    /// The page has come to rest in this state.
    void settled(const skybeam::PageState& state);

private:
    class State;
    class Step;
    using StatePtr = std::shared_ptr<const State>;

    [[nodiscard]] StatePtr takeState(const StatePtr& similar);
    void goTo(StatePtr state);
    [[nodiscard]] bool isSafe(const State& state) const;
    void keepAsSafe(StatePtr state);

    Page page_;
    QUndoStack steps_;
    StatePtr current_;
    StatePtr target_;
    std::deque<StatePtr> safe_; ///< States that can be opened again.
    std::string cause_;
    bool isUnsettled_ = false;
    bool isEditing_ = false;
    bool isExcused_ = false;
    unsigned revision_ = 0;
    QTimer rest_;
};

} // namespace skybeam
