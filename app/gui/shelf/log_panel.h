#pragma once

#include "app/gui/shelf/run_card.h"

class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace skybeam {

class WorkspacePage;

/// The runs and warnings of a page's document in their order, and the command that repeats the selected one's run.
class LogPanel : public QWidget {
    Q_OBJECT
public:
    explicit LogPanel(WorkspacePage& page);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Lists what is new, unless nobody is looking.
    void catchUp();
    void showCommand();
    void askToSave();
    [[nodiscard]] CardPtr selectedRun() const;

    WorkspacePage& page_;
    QListWidget* list_;
    QPlainTextEdit* command_;
    QPushButton* copy_;
};

} // namespace skybeam
