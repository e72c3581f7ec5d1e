#pragma once

#include "compute/core/job.h"
#include "compute/core/settings.h"
#include "compute/device/check.h"
#include "viewers/view.h"
#include "widgets/figure_strip.h"

#include <QVariantMap>

#include <any>
#include <atomic>
#include <optional>

namespace skybeam::jobs {
struct Engine;
class Products;
} // namespace skybeam::jobs

namespace skybeam {

/// A job, and the code that shows its snapshots. `Workspace::startJob` makes these. Any workspace of the same kind can
/// show the snapshots of a long job of the same name.
struct WorkspaceJob {
    QString title;
    std::function<void(const Device&, JobContext&, const Publish<std::any>&)> run;
    std::function<void(const std::any& snapshot)> show;
};

/// One workspace's views, and the parameters that they show. The page around it supplies the form, the job bar,
/// notices, projects and file dialogs. Apart from `load`, everything is called on the window's thread.
class Workspace : public QWidget {
    Q_OBJECT
public:
    /// Takes what `load` has read into use. It must not fail.
    using Commit = std::function<void()>;

    /// A job that runs only when asked. Its name is its button's object name and its command's name.
    struct LongJob {
        /// A run waits in the page's queue and gets a card. So does a paper's benchmark, which has an entry of the Job
        /// menu in place of a button. A playback is only for watching.
        enum class Role { Run, Benchmark, Playback };

        QString name;
        QString label;
        QString help;
        std::function<void()> start;
        Role role = Role::Run;
    };

    /// An entry of the File menu. Without filters it asks for a folder. `prepare` captures the data and may throw an
    /// InputError; what it returns runs on a worker. An output that must be computed first names the `command` that
    /// writes it, and has a `prepare` only if that has something to refuse.
    struct SaveAction {
        QString name;
        QString label;
        QStringList filters;
        std::function<FileWriter(const std::filesystem::path&)> prepare;
        std::string command;
    };

    /// Runs on a worker, so it must not touch the workspace: it reads the files that the settings name, applies the
    /// settings, and leaves the rest to the Commit. If it throws, the open work stays as it is.
    [[nodiscard]] virtual Commit load(Settings& settings, JobContext& job) = 0;

    /// Starts the job that brings the views up to date. It is called after each load and each edit. Nothing from here
    /// on is called before the first load has been committed.
    virtual void refresh() = 0;

    /// All that a project stores. An edit of a path, or of anything in the section "input", loads again.
    [[nodiscard]] virtual Sections sections() = 0;
    /// What the form shows, in its order.
    [[nodiscard]] virtual Sections formSections() { return sections(); }
    /// What a search or a lesson may show: the form's sections, whatever is selected in the side panel.
    [[nodiscard]] virtual Sections editableSections() { return formSections(); }
    /// What keeps its values when a file other than a project is opened.
    [[nodiscard]] virtual Sections sectionsKeptOnOpening() { return {}; }
    /// The same when a key of the section "input" gets a new value. If that drops work, the user is asked first.
    [[nodiscard]] virtual Sections sectionsKeptOnEditing(const std::string& /*key*/, const Value& /*value*/) {
        return sectionsKeptOnOpening();
    }
    [[nodiscard]] virtual bool editDropsWork(const std::string& /*name*/) { return false; }

    /// These three are asked once, when the page is built. The side panel goes above the form.
    [[nodiscard]] virtual QWidget* sidePanel() { return nullptr; }
    [[nodiscard]] virtual std::vector<LongJob> longJobs() { return {}; }
    [[nodiscard]] virtual std::vector<SaveAction> saveActions() { return {}; }

    /// The starts of the names ("section.key") of the parameters that a long job does not read. Editing one of them
    /// leaves that job running and its results current. Without a name, it asks about the job of `refresh`.
    [[nodiscard]] virtual std::vector<std::string> unreadBy(const QString& /*longJob*/) const { return {}; }
    /// The command that computes what the view or the Save entry of this name holds, for its record. It is empty if the
    /// page's own command does, or a long job that has filled the view itself. Without a name: the first command.
    [[nodiscard]] virtual std::string commandFor(const QString& /*name*/) const { return {}; }

    /// A project keeps the contents of the views that long jobs have filled without any help. These two are for what
    /// lies behind the views, such as the spins that a click on a ranking adopts. The function may run on a worker, and
    /// is empty if there is nothing to keep.
    using KeptData = std::function<QVariantMap()>;
    [[nodiscard]] virtual KeptData keptData() const { return {}; }
    /// `refresh` follows. The data come from a file, and may be damaged. `isCurrent` says whether the parameters are
    /// still those that were saved with them.
    virtual void restoreData(const QVariantMap& /*data*/, bool /*isCurrent*/) {}

    /// Whether the load that runs is an edit or an undo of the open document, which may then keep its selections.
    [[nodiscard]] bool continuesDocument() const { return continuesDocument_; }
    void setContinuesDocument(bool continues) { continuesDocument_ = continues; }
    /// Whether it is that of a project, where a value that is left out means its default and invites no proposal.
    [[nodiscard]] bool loadsProject() const { return loadsProject_; }
    void setLoadsProject(bool isProject) { loadsProject_ = isProject; }

    /// The names of the views that stand for the workspace on a card and on a small screen, from the most telling.
    [[nodiscard]] const QStringList& mainViews() const { return mainViews_; }

    /// Is called once, when the views of the jobs' panels exist. It finds them by name, to add overlays and gestures.
    virtual void connectPanels() {}
    /// A job's panel has just shown these.
    virtual void showProducts(const QString& /*job*/, const jobs::Products& /*products*/) {}

    /// Replaces the running job, whose late results are dropped. `job(device, context, publish)` runs on a worker and
    /// must capture only copies; what it returns is its last snapshot. `show(snapshot)` runs on the window's thread,
    /// for the newest snapshot only.
    template <class Job, class Show>
    void startJob(const QString& title, const Job& job, const Show& show) {
        using Snapshot = decltype(job(std::declval<Device>(), std::declval<JobContext&>(), {}));
        using Kept = std::shared_ptr<Snapshot>;
        const auto run = [job](const Device& device, JobContext& context, const Publish<std::any>& deliver) {
            const Publish<Snapshot> publish = [&](Snapshot snapshot) {
                deliver(std::make_shared<Snapshot>(std::move(snapshot)));
            };
            publish(job(device, context, publish));
        };
        emit jobRequested({title, run, [show](const std::any& snapshot) { show(*std::any_cast<Kept>(snapshot)); }});
    }

signals:
    /// Emit it before an edit of the workspace's own. Edits with one cause that follow each other closely are undone
    /// together, and one without a cause by itself.
    void aboutToEdit(const std::string& cause);
    /// Emit it when the workspace itself has edited parameters, as by a drag in a view. `refresh` follows.
    void edited();
    /// Emit it when the form is out of date but no job is needed: a fit has moved values, or the selection has changed.
    void formOutdated();
    /// The key figures above the views.
    void figuresChanged(const std::vector<skybeam::Figure>& figures);
    /// Shows an error in the page's banner.
    void failed(const skybeam::Message& message);

    /// Has the page start a long job, or a job with a panel, as soon as no other runs.
    void longJobRequested(const QString& name);

    void jobRequested(const skybeam::WorkspaceJob& job);

protected:
    /// Fills the workspace with one widget, usually a tree of `splitViews`.
    void setViews(QWidget* views, const QStringList& mainViews = {});

private:
    QStringList mainViews_;
    std::atomic<bool> continuesDocument_ = false;
    std::atomic<bool> loadsProject_ = false;
};

/// Widgets side by side or above each other, with dividers that the user can drag. Each has its share of the room.
QWidget* splitViews(Qt::Orientation orientation, const std::vector<std::pair<QWidget*, int>>& widgetsAndShares);

/// What the window knows of a workspace.
struct WorkspaceInfo {
    struct Example {
        std::string name; ///< Of a project in resources/examples. The first is the workspace's own name.
        Text title;
    };

    std::string name;
    Text title;
    Text fileFilter; ///< Like "Visibilities (*.uvfits *.fits)".
    std::vector<Example> examples;
    std::vector<DeviceCheck> deviceChecks;
    /// The settings that open these files or this folder, or nothing if by their content they are not this
    /// workspace's. It runs on a worker. A damaged file of the right kind is claimed, so that `load` can say what is
    /// wrong.
    std::function<std::optional<Settings>(const std::vector<std::filesystem::path>&)> settingsFor;
    std::function<Workspace*()> create;
    /// Like `settingsFor`, for files that could as well be another workspace's, such as a picture or bare numbers. It
    /// is asked only if no workspace is sure, and may be empty.
    std::function<std::optional<Settings>(const std::vector<std::filesystem::path>&, bool isInFront)> guessFor;
    /// The workspace's commands, for panels, studies and the Save entries that compute.
    jobs::Engine (*makeEngine)() = nullptr;
};

/// One for each workspace, from the function `skybeam::NAME::workspaceInfo()` in its folder.
std::vector<WorkspaceInfo> allWorkspaces();

} // namespace skybeam
