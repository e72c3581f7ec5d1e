#pragma once

#include "app/gui/shelf/run_card.h"

class QLineEdit;
class QPushButton;

namespace skybeam {

class CardList;
class WorkspacePage;

/// The cards of a page's document, with what can be done to those that are selected.
class ShelfPanel : public QWidget {
    Q_OBJECT
public:
    explicit ShelfPanel(WorkspacePage& page);

private:
    void addActions();
    void followSelection();
    void restoreOrStop();
    void compare();
    void askToDelete();

    WorkspacePage& page_;
    CardList* list_;
    QLineEdit* name_;
    QLineEdit* note_;
    QPushButton* restore_;
    QPushButton* compare_;
    QAction* copy_ = nullptr;
    QAction* saveTable_ = nullptr;
    QAction* delete_ = nullptr;
    int described_ = 0; ///< The card whose name and note are in the fields.
};

} // namespace skybeam
