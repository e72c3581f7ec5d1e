#pragma once

#include "app/gui/docks/view_docks.h"
#include "app/gui/view_choice.h"

#include <QHash>

class QSplitter;

namespace skybeam {

class JobPanel;
class JobPanels;
class NameBox;
class Workspace;

/// What the user does to a page's panes: moving views into docks, and giving all the room to one of them. A small
/// window starts with one view.
class Panes : public QObject {
    Q_OBJECT
public:
    Panes(Workspace& workspace, JobPanels& panels, ViewChoice& choice);

    [[nodiscard]] ViewDocks& docks() const { return *docks_; }
    /// The list of views and the way back to all of them. It is hidden unless one view has all the room.
    [[nodiscard]] QWidget* bar() const { return bar_; }

    /// Gives the view all the room, or goes back to all views.
    void toggleMaximised(View& view);
    /// Brings a view into sight, wherever it is.
    void reveal(View& view);
    /// A run has filled this view. A small window, whose one view was nobody's choice, goes to it.
    void offer(const QString& name);
    void addEntries(QMenu& menu, View& view);

    /// A lesson or a presentation chooses the views itself.
    void setInCharge(bool isInCharge);
    void setSmall(bool isSmall);
    /// Shows all panes, as a workspace expects before it loads. `setInCharge` must follow.
    void widen();

    [[nodiscard]] QVariantMap stored();
    /// An empty map gives the usual layout.
    void restore(const QVariantMap& layout);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch(View* view);
    void arrange();
    /// Those of the job's tab in front, and then those in docks.
    [[nodiscard]] QList<View*> offered() const;
    [[nodiscard]] View* firstAmong(const QList<View*>& views) const;

    Workspace& workspace_;
    JobPanels& panels_;
    ViewChoice& choice_;
    ViewDocks* docks_;
    QList<QSplitter*> splitters_;
    QWidget* bar_;
    NameBox* list_;

    std::optional<bool> wantsOne_;           ///< Without the user's word, the window's size decides.
    QHash<const JobPanel*, QString> chosen_; ///< For each job's tab.
    QList<QPointer<View>> listed_;
    QPointer<View> alone_;
    bool isSmall_ = false;
    bool isInCharge_ = true;
    bool isArranging_ = false;
};

} // namespace skybeam
