#pragma once

#include "viewers/view.h"

#include <QMainWindow>

#include <map>

namespace skybeam {

/// Surrounds a workspace's own arrangement with docks, into which its views can move. Wherever a view is, even
/// in a window of its own or closed, it stays a descendant of the workspace and gets its results.
class ViewDocks : public QMainWindow {
    Q_OBJECT
public:
    enum class Place { Home, Right, Below, Detached, Closed };

    /// It takes the place of the workspace's only widget, which becomes its centre.
    explicit ViewDocks(QWidget& workspace);

    /// A copy that goes home or is closed is deleted.
    void place(View& view, Place where);
    /// Opens a copy at the right.
    void duplicate(View& view);
    /// Makes a detached view fill its screen, or gives it its earlier size again.
    void toggleWholeScreen(const View& view);

    [[nodiscard]] bool isAtHome(const View& view) const { return !away_.contains(&view); }
    [[nodiscard]] bool isDetached(const View& view) const;
    [[nodiscard]] QList<View*> closedViews() const;

    /// Where the views are. `restore` passes over those that the workspace does not have.
    [[nodiscard]] QVariantMap stored() const;
    /// With an empty map, all go home.
    void restore(const QVariantMap& layout);
    /// A workspace may show its panes again when it loads.
    void hideEmptied() const;

signals:
    void aboutToChange();
    void changed();
    void copyMade(skybeam::View* copy);

protected:
    /// Detached views that lie over the window come and go with their page.
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Away {
        View* view = nullptr;
        QWidget* standIn = nullptr;  ///< Null for a copy.
        QDockWidget* dock = nullptr; ///< Null while it is closed.
        QRect beforeWholeScreen;
    };

    void moveView(View& view, Place where);
    View* makeCopy(const QString& name);
    QDockWidget* makeDock(View& view);
    QWidget* makeGrip(View& view, QDockWidget& dock);
    void dockAt(QDockWidget& dock, Qt::DockWidgetArea area);
    void detach(QDockWidget& dock);
    void dropDock(Away& away);

    QWidget* closet_;
    std::map<const View*, Away> away_;
};

} // namespace skybeam
