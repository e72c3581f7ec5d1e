#pragma once

#include "app/gui/history.h"
#include "app/gui/job_controller.h"
#include "app/gui/opening.h"
#include "app/gui/page_layout.h"
#include "app/gui/page_results.h"
#include "app/gui/stored_views.h"
#include "compute/core/project.h"
#include "compute/device/choice.h"

namespace skybeam {

class ParcelPack;
class RunQueue;
class RunShelf;
struct RunCard;

/// Where the jobs of all pages run.
struct ComputeChoice {
    DevicePreference preference = DevicePreference::Auto;
    std::shared_ptr<DeviceChooser> chooser = std::make_shared<DeviceChooser>();
};

/// A workspace at work: it passes edits to the workspace, and runs its loads and jobs.
class WorkspacePage : public PageLayout {
    Q_OBJECT
public:
    WorkspacePage(WorkspaceInfo info, std::shared_ptr<const ComputeChoice> compute);
    ~WorkspacePage() override;

    /// Loads on a worker. Nothing changes unless that succeeds.
    void open(Opening opening);
    /// Checks and stores a value as the form does.
    void edit(const std::string& section, const std::string& key, const Value& value);
    void refresh();
    /// The workspace's own, and then those with a panel.
    [[nodiscard]] std::vector<Workspace::LongJob> longJobs();
    /// Starts it at once, and without a card. False if the workspace has no long job of that name.
    bool startLongJob(const QString& name);
    /// The same as a run, which waits for its turn, outlasts edits and gets a card.
    bool requestRun(const QString& name);
    /// Makes a card of what the views show.
    void keepResult();
    /// Brings back a card's parameters and results, as one step of Undo.
    void restoreRun(const std::shared_ptr<const RunCard>& card);
    /// Runs a command on a copy of the parameters, with `path` as its output. Edits leave it running.
    void saveThroughJob(const std::string& command, const std::filesystem::path& path, bool replacesAnyFile);
    /// Stops what the page is doing, or else the run that goes on out of sight.
    void stop();
    /// Binds a job to the chosen device. `take` gets its snapshots on the window's thread.
    [[nodiscard]] JobRunner::Job onDevice(const WorkspaceJob& job, bool feedsViews,
                                          const std::function<void(const std::any&, const DeviceChoice&)>& take) const;

    [[nodiscard]] const WorkspaceInfo& info() const { return info_; }
    [[nodiscard]] const JobController& jobs() const { return jobs_; }
    [[nodiscard]] const JobController& saves() const { return saves_; }
    [[nodiscard]] const ComputeChoice& compute() const { return *compute_; }
    /// Null for a workspace without commands.
    [[nodiscard]] const std::shared_ptr<const skybeam::jobs::Engine>& engine() const { return panels().engine(); }
    [[nodiscard]] const std::shared_ptr<InputCache>& inputCache() const { return cache_; }
    [[nodiscard]] bool isLoaded() const { return isLoaded_; }
    [[nodiscard]] bool isLoading() const { return loads_.isRunning(); }
    /// Whether a job runs, or the views are about to catch up with edits that were made during one.
    [[nodiscard]] bool isWorking() const;
    /// Whether a run that starts in front now would interrupt nothing but the page's own job.
    [[nodiscard]] bool isFreeForRun() const { return !isLoading() && !hasGuide() && longJob_.isEmpty(); }
    [[nodiscard]] QString documentTitle() const { return projectPath().empty() ? document_.title : file_->title; }
    [[nodiscard]] const std::string& projectJob() const { return document_.job; }
    /// The command that computes what the views show; empty for the workspace's first.
    [[nodiscard]] std::string viewsJob() const;
    [[nodiscard]] const StoredViews& storedViews() const { return storedViews_; }

    [[nodiscard]] const std::filesystem::path& projectPath() const { return file_->path; }
    [[nodiscard]] History& history() { return history_; }

    [[nodiscard]] PageResults& results() { return results_; }
    [[nodiscard]] RunShelf& shelf() const { return *shelf_; }
    [[nodiscard]] RunQueue& queue() const { return *queue_; }
    /// Whether closing the page would lose parameters, results, cards or a run that has not ended.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// The same for a mark in the window, cheap enough for each step of a drag.
    [[nodiscard]] bool seemsUnsaved() const;
    /// What the page holds now can be had again, as a lesson's step can, and so is nobody's unsaved work.
    void excuseWork();

    [[nodiscard]] PageState state();
    /// With every value, and without results.
    [[nodiscard]] std::string projectText(const std::filesystem::path& folder);
    /// Captures the document with its results. The writer stores only what differs from the defaults and the input
    /// files, and sets `digest` to that of the project's text.
    [[nodiscard]] FileWriter projectWriter(const std::filesystem::path& path,
                                           const std::shared_ptr<QByteArray>& digest);
    /// This writer stores every value, reads no input, and adds the bulk of new cards to the pack.
    [[nodiscard]] FileWriter autosaveWriter(const std::filesystem::path& path, const std::shared_ptr<ParcelPack>& pack);
    [[nodiscard]] const QStringList& loadWarnings() const { return loadWarnings_; }
    /// Of the last job that has filled a panel, or else the overview.
    [[nodiscard]] const QStringList& lastWarnings(bool ofPanel) const {
        return ofPanel ? panelWarnings_ : overviewWarnings_;
    }
    /// The files that the parameters name.
    [[nodiscard]] std::vector<std::filesystem::path> inputs();

    /// The error stays until the next edit or load, or until it is dismissed.
    void showError(const QString& text, const std::vector<Notice::Remedy>& remedies = {});
    /// A warning that stays until it is dismissed, or a document replaces the open one.
    void showNote(const QString& text, const std::vector<Notice::Remedy>& remedies = {});
    /// A warning with buttons, which outlasts any load. An empty text takes it back.
    void showOffer(const QString& text, const std::vector<Notice::Remedy>& remedies = {});
    void showStatus(const QString& text);

signals:
    /// A new document has been read. It takes the open one's place when `goOn` is called.
    void replacing(const std::function<void()>& goOn, const skybeam::Opening& opening);
    void opened();
    void offerDismissed();
    /// The user has shown where a project's data are, and it is loading again.
    void relocated();
    void openingFailed(const skybeam::Failure& failure);
    /// A job has failed, or an edit was refused. The page shows that itself.
    void failed(const skybeam::Failure& failure);
    /// `prepare` is called at once, and gives the writer of the file. `then`, which may be empty, follows a success.
    void writingRequested(const std::filesystem::path& path, const std::function<skybeam::FileWriter()>& prepare,
                          const std::function<void()>& then);

private:
    void connectJobs();
    void connectSaving();
    void connectPanels();
    void connectRuns();
    /// Hides the views that their panel's result has left empty, and shows the others.
    void fitPanels();
    /// Starts the job that the workspace has asked for, or a live panel's that is in front and out of date.
    void runUnasked();
    [[nodiscard]] ProjectContents projectContents();
    /// With the shelf. Null if the parameters alone bring everything back.
    [[nodiscard]] std::shared_ptr<const KeptResults> resultsToKeep();
    void takeShelf(const Opening& opening);
    void load(Opening request);
    void adopt(const Opening& opening, const Workspace::Commit& commit, const OutputParams& output,
               const QStringList& warnings);
    [[nodiscard]] std::vector<Notice::Remedy> remediesFor(const std::filesystem::path& missing, const Opening& opening);
    [[nodiscard]] Notice::Remedy columnRemedy(const std::shared_ptr<const TableUse>& table, const Opening& opening);
    void reload(const Sections& kept, const std::string& name, const Value& value);
    void restore(const PageState& state);
    [[nodiscard]] Sections storedSections();
    [[nodiscard]] PageState stateOf(const Sections& sections) const;
    void showStoredViews(const Settings& views);
    void afterEdit(bool refreshes);
    /// Whether the running job and the views can go on as they are after an edit of this parameter.
    bool passesOver(const std::string& section, const std::string& key, const Value& value);
    void runJob(const WorkspaceJob& job);
    void showSnapshot(const PageResults::OriginPtr& origin, const std::function<void()>& show);
    void finishJob();
    void interruptLongJob();
    void catchUp();
    [[nodiscard]] QString jobStatus() const;
    void updateJobBar();
    void updateNotice();

    WorkspaceInfo info_;
    std::shared_ptr<const ComputeChoice> compute_;
    bool isLoaded_ = false;
    Opening document_;
    std::shared_ptr<ProjectFile> file_ = std::make_shared<ProjectFile>();
    std::shared_ptr<InputCache> cache_;
    OutputParams output_;
    std::string savingCommand_;
    std::filesystem::path savingPath_;
    QString loadingTitle_;
    QString jobTitle_;
    bool startingByButton_ = false;
    bool startedByButton_ = false;
    QString startingLongJob_;
    QString longJob_;                                                          ///< The name of the one that runs.
    std::vector<std::tuple<std::string, std::string, Value>> editsPassedOver_; ///< By that job.
    bool owesRefresh_ = false;
    QString longJobOutcome_; ///< Stays in the job bar when the page's own job has followed the long one unasked.
    QStringList longJobWarnings_;
    QString requestedJob_;
    QTimer catchUp_;
    QTimer livePanel_;
    QTimer ticker_;

    std::vector<Notice::Remedy> loadRemedies_; ///< For the failure of the load that runs.
    std::vector<Notice::Remedy> remedies_;
    std::vector<Notice::Remedy> offeredRemedies_;
    std::vector<Notice::Remedy> noteRemedies_;
    QString offer_;
    QString error_;
    QString jobError_;
    QStringList notes_;
    QStringList loadWarnings_;
    QStringList jobWarnings_;
    QStringList overviewWarnings_;
    QStringList panelWarnings_;
    QStringList noticed_;
    QStringList logged_;

    StoredViews storedViews_{workspace()};
    PageResults results_{workspace(), panels()};
    History history_;
    JobController loads_;
    JobController saves_;
    JobController jobs_;
    std::unique_ptr<RunShelf> shelf_;
    std::unique_ptr<RunQueue> queue_;
};

} // namespace skybeam
