#pragma once

#include "compute/beamline/model/setup.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QListWidget;
class QToolButton;

namespace skybeam::beamline {

/// The source and the elements in their order, with the buttons that change the list. It edits the setup in place.
class ElementList : public QWidget {
    Q_OBJECT
public:
    explicit ElementList(Setup& setup);

    /// Brings the rows up to date with the setup.
    void showSetup();
    /// An element's index, or -1 for the source.
    [[nodiscard]] int selected() const { return selected_; }

signals:
    void edited();
    void selectionChanged();
    void branchOpened();
    void failed(const skybeam::Message& message);

private:
    QToolButton* addButton(QBoxLayout* row, const char* name, const QString& text, const QString& help);
    QWidget* buildBranchRow();
    /// Shows the reason if the change is refused.
    void changeBranches(const std::function<void()>& change);
    void fork();
    void askForName();
    void insert(const Element& element);
    void remove();
    void move(int by);
    void finishEdit(int select);

    Setup& setup_;
    int selected_ = -1;
    QComboBox* branches_;
    QWidget* branchRow_ = nullptr;
    QAction* removeBranch_ = nullptr;
    QListWidget* rows_;
    QToolButton *duplicate_, *up_, *down_, *remove_;
};

} // namespace skybeam::beamline
