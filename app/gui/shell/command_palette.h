#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;
class QListWidget;
class QMenu;
class QMenuBar;

namespace skybeam {

class WorkspacePage;

/// Finds any action by a few letters of its name: the entries of the window's menus, and the page's buttons, views,
/// views' menus and parameters. It reads the menus themselves, so a new entry needs no word here.
class CommandPalette : public QDialog {
    Q_OBJECT
public:
    CommandPalette(QMenuBar& menus, WorkspacePage& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        QString text;
        QString keys;
        std::function<void()> run;
        qsizetype handicap = 0; ///< Counts as so many further letters when matches are ranked.
    };

    void addMenu(QMenu& menu, const QString& path);
    void addPage(WorkspacePage& page);
    void filter();
    void runCurrent();

    std::vector<Command> commands_;
    QLineEdit* search_;
    QListWidget* list_;
};

} // namespace skybeam
