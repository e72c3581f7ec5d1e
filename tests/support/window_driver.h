#pragma once

#include "app/gui/main_window.h"
#include "tests/support/testing.h"
#include "tests/support/view_checks.h"
#include "viewers/display.h"

#include <QApplication>
#include <QMessageBox>

namespace skybeam::testing {

/// The real window, worked with the mouse and the keyboard. Anything that it cannot find or wait for is an exception,
/// which fails the test.
class WindowDriver {
public:
    /// It computes on the CPU unless told otherwise.
    explicit WindowDriver(std::vector<WorkspaceInfo> workspaces, DevicePreference device = DevicePreference::Cpu);

    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] WorkspacePage& page() { return window_.currentPage(); }

    /// Through File > Open and its dialog, and through File > Open Example. Both wait until the job has ended.
    void openFile(const std::filesystem::path& path);
    void openExample(const std::string& name);
    /// Triggers a menu entry by its name. That of a long job is "job.NAME".
    void trigger(const QString& action);
    /// Triggers a menu entry, and answers the file dialog that it opens.
    void triggerWithFile(const QString& action, const std::filesystem::path& path);

    /// Fields are named "section.key". These return without waiting for the job.
    void type(const std::string& field, const QString& text);
    void choose(const std::string& field, const QString& key);
    void toggle(const std::string& field);
    /// Clicks a button of the current page: a long job's name, or "run". The first is Stop while a job runs.
    void click(const QString& button);

    /// The value that the workspace holds.
    [[nodiscard]] Value value(const std::string& field);
    [[nodiscard]] double number(const std::string& field) { return std::get<double>(value(field)); }
    /// A key figure above the views, by its label.
    [[nodiscard]] QString figure(const QString& label);
    /// The text of the banner if it shows an error, and otherwise "".
    [[nodiscard]] std::string error();

    /// A widget of the current page.
    template <class T>
    [[nodiscard]] T& find(const QString& name = {}) {
        T* found = name.isEmpty() ? page().findChild<T*>() : page().findChild<T*>(name);
        require(found != nullptr, "no widget " + name.toStdString());
        return *found;
    }

    void waitUntilIdle();

    /// Unless told otherwise, the driver discards the work that opening a file would replace.
    void leaveQuestionsOpen(bool leaves = true) { leaves ? discarding_.stop() : discarding_.start(); }
    /// The question about unsaved work, or null.
    [[nodiscard]] QMessageBox* question() const { return window_.findChild<QMessageBox*>("unsavedWork"); }
    /// Presses a button of the question about unsaved work.
    void answer(QMessageBox::StandardButton button);
    /// Closes the window and discards any unsaved work. Returns whether it is closed.
    bool close();
    /// Answers the file dialog that is open.
    void chooseFile(const std::filesystem::path& path);

private:
    QWidget* editor(const std::string& field);

    MainWindow window_;
    QTimer discarding_;
};

/// Runs the event loop until `condition` holds. The limit only ends a test that hangs.
void waitUntil(const std::function<bool()>& condition, const char* what);

/// Presses the left button, moves in a few steps, and lets go.
void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
void turnWheel(QWidget* widget, QPoint at, int notches, Qt::KeyboardModifiers modifiers = {});

/// Sets the application up as the product does.
void prepareApplication();

} // namespace skybeam::testing

/// The main function of a test with windows.
#define SKYBEAM_WINDOW_TEST_MAIN(Class)                                                                                \
    int main(int argc, char** argv) {                                                                                  \
        ::skybeam::DisplayChoice::prepare();                                                                           \
        const QApplication application(argc, argv);                                                                    \
        ::skybeam::testing::prepareApplication();                                                                      \
        Class test;                                                                                                    \
        return ::skybeam::testing::exitStatus(QTest::qExec(&test, argc, argv));                                        \
    }
