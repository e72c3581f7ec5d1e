#pragma once

#include "tests/support/window_driver.h"
#include "widgets/parameter_form.h"

#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>

namespace skybeam::testing {

/// Takes lessons with the mouse and the keyboard.
class Student : public WindowDriver {
public:
    /// A window with fewer workspaces is quicker to make.
    explicit Student(const QStringList& workspaces = {"stars"}) : WindowDriver(only(workspaces)) {}

    void start(const std::filesystem::path& lesson, int step = 0, bool revealed = false) {
        window().openLesson(lesson, step, revealed);
        rest();
    }
    [[nodiscard]] QAction* menuEntry(const std::string& lesson) {
        emit window().findChild<QMenu*>("lessons") -> aboutToShow();
        auto* entry = window().findChild<QAction*>("lesson." + QString::fromStdString(lesson));
        require(entry != nullptr, "the menu lacks " + lesson);
        return entry;
    }
    void press(const QString& button) {
        require(find<QWidget>(button).isVisible(), button.toStdString() + " is hidden");
        click(button);
        rest();
    }
    void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window().focusWidget(), pressed, modifiers);
        rest();
    }
    void predict(int choice) {
        press(QString("choice%1").arg(choice + 1));
        press("lessonNext");
    }
    void typeInto(QWidget& field, const QString& text) {
        field.setFocus();
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        for (const QChar c : text)
            c == '\n' ? QTest::keyClick(&field, Qt::Key_Return)
                      : QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(c), {});
    }
    /// Until the views and the layout have settled too.
    void rest() {
        waitUntilIdle();
        QTest::qWait(20);
    }

    [[nodiscard]] std::string shown(const QString& label) {
        return find<QLabel>(label).isVisible() ? find<QLabel>(label).text().toStdString() : "";
    }
    [[nodiscard]] QStringList visibleViews() {
        QStringList names;
        for (const View* view : page().findChildren<View*>())
            if (view->isVisible() && !view->objectName().startsWith("earlier_")) names << view->objectName();
        names.sort();
        return names;
    }
    [[nodiscard]] QStringList visibleControls() {
        QStringList names;
        for (const QWidget* each : page().form().findChildren<QWidget*>(QRegularExpression(R"(^\w+\.\w+$)")))
            if (each->isVisible()) names << each->objectName();
        names.sort();
        return names;
    }
    /// Whether the sidebar has room for the lesson's words and for its controls.
    [[nodiscard]] bool seesEverything() {
        return find<QWidget>("lesson").findChild<QScrollArea*>()->verticalScrollBar()->maximum() == 0 &&
               page().form().verticalScrollBar()->maximum() == 0;
    }
    /// The parameters, and how the views show their data.
    [[nodiscard]] std::string state() { return page().projectText("/"); }
    /// The card that shows a view from before the reveal, or null.
    [[nodiscard]] QWidget* earlierCard() {
        return page().findChildren<QWidget*>(QRegularExpression("^earlier_")).value(0);
    }

private:
    static std::vector<WorkspaceInfo> only(const QStringList& names) {
        std::vector<WorkspaceInfo> all = allWorkspaces();
        std::erase_if(all, [&](const WorkspaceInfo& each) { return !names.contains(each.name.c_str()); });
        return all;
    }
};

} // namespace skybeam::testing
