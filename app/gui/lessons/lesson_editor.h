#pragma once

#include "app/gui/job_controller.h"
#include "app/gui/lessons/lesson_draft.h"

#include <QDockWidget>
#include <QLockFile>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace skybeam {

class MainWindow;
class QuestionForm;
class SceneForm;
class WorkspacePage;

/// Where a teacher records a lesson from the page beside it, writes its words, tries it, saves it and packs it.
class LessonEditor : public QDockWidget {
    Q_OBJECT
public:
    /// Opens the window's one editor on a lesson, or with an empty path on a new one. It first asks about unsaved work.
    static void open(MainWindow& window, const std::filesystem::path& path = {});
    /// The lessons that were being edited when a window ended without closing. `open` takes them.
    static std::vector<std::filesystem::path> leftovers(const MainWindow& window);

    ~LessonEditor() override;
    [[nodiscard]] bool isBusy() const { return worker_.isRunning(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    explicit LessonEditor(MainWindow& window);

    QWidget* buildSteps();
    QWidget* buildTabs();
    QWidget* buildCommands();
    void connectFields();

    /// A pack is unpacked into `packFolder`.
    void load(const std::filesystem::path& path, const std::filesystem::path& packFolder);
    void removeCopy();
    [[nodiscard]] WorkspacePage& lessonsPage() const;
    [[nodiscard]] LessonStep* step();
    void showSteps(int current);
    void showStep();
    /// The first is for an edit in a field, and the second for any change.
    void noteEdit();
    void noteChange();
    /// Shows an InputError in the banner, and then returns false.
    bool attempt(const std::function<void()>& action);
    void restructure(int current, const std::function<void()>& action);
    /// Reads the page on a worker.
    void capture(const std::function<void(LessonScene)>& then);
    void record(bool isResult);

    /// Points at the first fault, if there is one.
    bool isComplete();
    void save(bool underNewName, const std::function<void()>& then = {});
    void pack();
    /// Calls `then` once nothing unsaved would be lost.
    void leave(const std::function<void()>& then);

    MainWindow& window_;
    LessonDraft draft_{Lesson()};
    std::filesystem::path copy_; ///< For recovery; empty while none is kept.
    std::unique_ptr<QLockFile> lock_;
    QTimer rest_;
    bool isFilling_ = false;
    bool isSettled_ = false; ///< The user has agreed to its closing.

    QLineEdit *title_, *heading_;
    QListWidget* steps_;
    QPushButton *remove_, *up_, *down_, *undo_;
    QLabel *hint_, *status_;
    QTabWidget* tabs_;
    QPlainTextEdit *text_, *explanation_;
    SceneForm *start_, *result_;
    QuestionForm* question_;
    QComboBox* kept_;
    Notice* notice_;
    JobController worker_;
};

} // namespace skybeam
