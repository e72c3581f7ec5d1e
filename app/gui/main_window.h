#pragma once

#include "app/gui/file_writing.h"
#include "app/gui/recovery.h"
#include "app/gui/studies/study_plan.h"
#include "app/gui/workspace_page.h"

#include <QMainWindow>

class QLabel;
class QMenu;
class QMenuBar;
class QMessageBox;
class QStackedWidget;
class QTabBar;

namespace skybeam {

class Lessons;

/// The workbench: a page for each open document, under one row of menus and tabs. It starts with nothing open.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(std::vector<WorkspaceInfo> workspaces);

    /// These return at once. The workspace comes to the front when it has loaded; a failure changes nothing.
    /// `assignments` are "section.key=value", and go on top of what the files say.
    void openFiles(const std::vector<std::filesystem::path>& paths, const std::vector<std::string>& assignments = {});
    /// The others replace the workspace's document in front. These two add one.
    void openFilesBeside(const std::vector<std::filesystem::path>& paths);
    void newDocument(std::size_t workspace);
    void openExample(const std::string& name, const std::vector<std::string>& assignments = {});
    /// Steps count from 0. A revealed one starts with its result.
    void openLesson(const std::filesystem::path& path, int step = 0, bool revealed = false);

    /// Saves the current page's document under this name, whatever file has it now.
    void saveProject(const std::filesystem::path& path);
    void save(const Workspace::SaveAction& action, const std::filesystem::path& path, bool force = false);
    void exportView(View& view, const std::filesystem::path& path);
    /// `prepare` runs now, and what it returns on a worker.
    void writeOutput(const std::filesystem::path& path, const std::function<FileWriter()>& prepare);
    void saveScreenshot(const std::filesystem::path& path);

    void setDevicePreference(DevicePreference preference);
    /// From now on unsaved work is kept in this folder, and recent files are noted.
    void startAutosaving(const std::filesystem::path& folder);

    /// Large type and one view on the whole screen, or the usual window again.
    void setPresenting(bool presenting);
    /// Takes the size and the dividers of the last window that did this, and leaves its own when it closes. Returns
    /// whether there was one.
    bool keepLayout();
    /// The workspace that was in front in that window, or else the first.
    [[nodiscard]] std::string lastWorkspace() const;

    [[nodiscard]] WorkspacePage& currentPage() const;
    /// The one whose view this is. A detached view is in sight even while another page is in front.
    [[nodiscard]] WorkspacePage& pageOf(const View& view) const;
    [[nodiscard]] Lessons& lessons() const { return *lessons_; }
    /// Opening includes the wait for an answer about the work that it replaces.
    [[nodiscard]] bool isOpeningOrWriting() const;
    /// Whether a crash now would lose nothing.
    [[nodiscard]] bool isAutosaved() const { return recovery_ && recovery_->isUpToDate(); }
    /// Whether a file is being opened or written, or the current page's job runs.
    [[nodiscard]] bool isBusy() const;

signals:
    /// The window has shown this to the user already.
    void failed(const skybeam::Failure& failure);
    /// Another page is in front, or its history or its mark may have changed.
    void documentChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* buildHeader();
    void addFileMenu(QMenuBar& bar);
    void addEditMenu(QMenuBar& bar);
    void addViewMenu(QMenuBar& bar);
    void addJobMenu(QMenuBar& bar);
    void addHelpMenu(QMenuBar& bar);
    void addLayoutActions(QMenu& menu);
    void fillLayoutMenu(QMenu& menu);
    void addRunActions(QMenu& menu);
    void storeLayout() const;
    void askForFilesToOpen(bool beside);
    void showStudy(StudyPlan::Kind kind);
    void openAs(const std::vector<std::filesystem::path>& paths, const std::vector<std::string>& assignments,
                bool asData, bool beside = false);
    static QString projectFilter();
    /// In all of these, `then` follows only a success.
    void askToSaveProject(WorkspacePage& page, bool underNewName, const std::function<void()>& then = {});
    /// Unless it `replacesAnyFile`, it first asks if another program has changed the file.
    void writeProject(WorkspacePage& page, const std::filesystem::path& path, bool replacesAnyFile,
                      const std::function<void()>& then);
    void askAboutChangedFile(WorkspacePage& page, const std::filesystem::path& path, const std::function<void()>& then);
    QMessageBox* askAboutUnsavedWork(WorkspacePage& page, const std::function<void()>& then,
                                     const std::function<void()>& keepBoth = {});
    void askBeforeReplacing(WorkspacePage& page, const std::function<void()>& then, const Opening& next);
    /// If so, it tells the user that the page cannot close yet.
    bool isSaving(WorkspacePage& page);
    [[nodiscard]] QMessageBox* openQuestion() const;
    void copyAsScript(bool inPython);
    void offerRecovery();
    void recoverUnsavedWork();
    void noteRecent(const std::vector<std::filesystem::path>& paths);
    void fillRecentMenu(QMenu& menu);

    void open(const std::function<Opening()>& identify, const std::vector<std::string>& assignments,
              bool beside = false);
    void openBeside(const Opening& opening);

    WorkspacePage& addPage(std::size_t workspace);
    void connectView(WorkspacePage& page, View& view);
    /// One that has no document, and so no tab unless it is in front. It is made if there is none.
    WorkspacePage& emptyPage(std::size_t workspace);
    [[nodiscard]] int workspaceOf(const WorkspacePage& page) const;
    [[nodiscard]] QList<WorkspacePage*> documentsOf(int workspace) const;
    /// An empty page gets its workspace's example.
    void showPage(WorkspacePage& page);
    void stepDocument(int steps);
    void closeDocument(WorkspacePage& page);
    void removePage(WorkspacePage& page);
    void showTitle();
    void report(const Failure& failure);

    std::vector<WorkspaceInfo> workspaces_;
    std::shared_ptr<ComputeChoice> compute_ = std::make_shared<ComputeChoice>();
    QList<WorkspacePage*> pages_;
    QList<WorkspacePage*> fronts_; ///< One for each workspace.
    int untitled_ = 0;
    WorkspacePage* awaited_ = nullptr; ///< The page that comes to the front when it has loaded.
    QTabBar* tabs_;
    QTabBar* documentTabs_;
    QLabel* document_;
    QStackedWidget* stack_;
    QAction* presenting_ = nullptr;
    Lessons* lessons_ = nullptr;
    bool keepsLayout_ = false;
    QList<WorkspacePage*> settledForClosing_;
    std::unique_ptr<Recovery> recovery_;
    FileWriting writing_;
    JobController opener_;
};

} // namespace skybeam
