#include "app/gui/docks/view_docks.h"

#include "app/gui/docks/view_copies.h"
#include "app/gui/docks/view_homes.h"
#include "widgets/controls.h"
#include "widgets/elided_label.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QFrame>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QToolButton>

#include <ranges>

namespace skybeam {
namespace {

/// More than so many docks at one side become tabs, so that they cannot push the window beyond a small screen.
constexpr qsizetype mostDocksInARow = 3;

class ClosingDock : public QDockWidget {
public:
    using QDockWidget::QDockWidget;
    std::function<void()> closed;

protected:
    /// The rim sets a detached pane off from the window below it.
    void paintEvent(QPaintEvent*) override {
        if (isFloating()) QPainter(this).fillRect(rect(), theme().quiet);
    }
    void closeEvent(QCloseEvent*) override { QTimer::singleShot(0, this, closed); }
};

} // namespace

ViewDocks::ViewDocks(QWidget& workspace) : closet_(new QWidget(this)) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
    closet_->hide();
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->addWidget(workspace.layout()->itemAt(0)->widget());
    setCentralWidget(centre);
    workspace.layout()->addWidget(this);
}

void ViewDocks::place(View& view, Place where) {
    emit aboutToChange();
    moveView(view, where);
    hideEmptied();
    emit changed();
}

void ViewDocks::duplicate(View& view) {
    QString name;
    for (int number = 2; name.isEmpty() || findChild<View*>(name); ++number)
        name = originalName(view.objectName()) + '#' + QString::number(number);
    place(*makeCopy(name), Place::Right);
}

View* ViewDocks::makeCopy(const QString& name) {
    View* original = originalName(name).isEmpty() ? nullptr : findChild<View*>(originalName(name));
    if (!original) return nullptr;
    View* copy = makeCopyOf(*original, name.section('#', 1).toInt());
    copy->setParent(closet_);
    away_[copy] = {.view = copy};
    original->setProperty("copies", original->property("copies").toInt() + 1);
    emit copyMade(copy);
    return copy;
}

void ViewDocks::moveView(View& view, Place where) {
    if (isAtHome(view) && where == Place::Home) return;
    if (isAtHome(view)) {
        QWidget* const standIn = leaveHome(view);
        view.setParent(closet_);
        away_[&view] = {&view, standIn};
    }
    Away& away = away_.at(&view);
    if (where != Place::Home && where != Place::Closed) {
        if (!away.dock) away.dock = makeDock(view);
        if (where == Place::Detached) return detach(*away.dock);
        return dockAt(*away.dock, where == Place::Right ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea);
    }
    dropDock(away);
    if (!away.standIn) {
        View* original = findChild<View*>(originalName(view.objectName()));
        original->setProperty("copies", original->property("copies").toInt() - 1);
        view.setObjectName("#");
        view.deleteLater(); // Its own menu may be the caller.
    } else if (where == Place::Home) {
        returnHome(view, away.standIn);
    } else {
        return;
    }
    away_.erase(&view);
}

QDockWidget* ViewDocks::makeDock(View& view) {
    auto* dock = new ClosingDock(view.title(), this);
    dock->setObjectName("dock " + view.objectName());
    dock->closed = [this, shown = QPointer(&view)] {
        if (shown) place(*shown, Place::Home);
    };
    dock->setTitleBarWidget(makeGrip(view, *dock));
    dock->setWidget(&view);
    view.show();
    addDockWidget(Qt::RightDockWidgetArea, dock);
    const auto settle = [this, dock] {
        // Where a pane is dropped, Qt gives it only the least room that it can do with.
        const bool isAtSide = (dockWidgetArea(dock) & (Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea)) != 0;
        const int wanted = (isAtSide ? width() : height()) / 3;
        if (!dock->isFloating() && dock->isVisible() && (isAtSide ? dock->width() : dock->height()) < wanted * 3 / 4)
            resizeDocks({dock}, {wanted}, isAtSide ? Qt::Horizontal : Qt::Vertical);
        emit changed();
    };
    connect(dock, &QDockWidget::topLevelChanged, dock, settle, Qt::QueuedConnection);
    return dock;
}

QWidget* ViewDocks::makeGrip(View& view, QDockWidget& dock) {
    auto* hint = new ElidedLabel;
    hint->setText(tr("Drag here to move"));
    hint->setProperty("quiet", true);
    QToolButton* back = isCopy(view) ? makeToolButton("closeCopy", tr("Close"), tr("Close this duplicate."))
                                     : makeToolButton("putBack", tr("Put Back"), tr("Return the view to its place."));
    back->setProperty("link", true);
    connect(back, &QToolButton::clicked, &dock, &QWidget::close);

    auto* grip = new QFrame;
    grip->setObjectName("dockGrip");
    hint->setCursor(Qt::SizeAllCursor);
    auto* row = new QHBoxLayout(grip);
    row->setContentsMargins(10, 3, 8, 3);
    row->addWidget(hint, 1);
    row->addWidget(back);
    return grip;
}

void ViewDocks::dockAt(QDockWidget& dock, Qt::DockWidgetArea area) {
    QList<QDockWidget*> others;
    for (const Away& away : away_ | std::views::values)
        if (away.dock && away.dock != &dock && !away.dock->isFloating() && dockWidgetArea(away.dock) == area)
            others << away.dock;
    dock.setFloating(false);
    addDockWidget(area, &dock);
    dock.show();
    if (others.size() >= mostDocksInARow) {
        tabifyDockWidget(others.back(), &dock);
        return dock.raise();
    }
    const bool isRight = area == Qt::RightDockWidgetArea;
    if (others.empty())
        return resizeDocks({&dock}, {(isRight ? width() : height()) / 3}, isRight ? Qt::Horizontal : Qt::Vertical);
    others << &dock;
    resizeDocks(others, QList<int>(others.size(), (isRight ? height() : width()) / static_cast<int>(others.size())),
                isRight ? Qt::Vertical : Qt::Horizontal);
}

void ViewDocks::detach(QDockWidget& dock) {
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(screen());
    const QRect room = others.empty() ? window()->geometry() : others.front()->availableGeometry();
    QRect frame({}, others.empty() ? room.size() * 0.6 : room.size() * 0.9);
    frame.moveCenter(room.center());
    dock.setFloating(true);
    dock.setGeometry(frame);
    dock.show();
    dock.activateWindow();
}

void ViewDocks::dropDock(Away& away) {
    QDockWidget* const dock = std::exchange(away.dock, nullptr);
    if (!dock) return;
    away.view->setParent(closet_);
    removeDockWidget(dock);
    dock->setObjectName("");
    dock->deleteLater();
}

void ViewDocks::toggleWholeScreen(const View& view) {
    Away& away = away_.at(&view);
    const QRect earlier = std::exchange(away.beforeWholeScreen, {});
    if (!earlier.isValid()) away.beforeWholeScreen = away.dock->geometry();
    away.dock->setGeometry(earlier.isValid() ? earlier : away.dock->screen()->availableGeometry());
}

void ViewDocks::hideEvent(QHideEvent*) {
    for (const Away& away : away_ | std::views::values)
        if (isDetached(*away.view) && away.dock->geometry().intersects(window()->geometry())) away.dock->hide();
}

void ViewDocks::showEvent(QShowEvent*) {
    for (const Away& away : away_ | std::views::values)
        if (isDetached(*away.view)) away.dock->show();
}

bool ViewDocks::isDetached(const View& view) const {
    const auto found = away_.find(&view);
    return found != away_.end() && found->second.dock && found->second.dock->isFloating();
}

QList<View*> ViewDocks::closedViews() const {
    QList<View*> closed;
    for (const Away& away : away_ | std::views::values)
        if (!away.dock) closed << away.view;
    std::ranges::sort(closed, {}, &View::title);
    return closed;
}

void ViewDocks::hideEmptied() const {
    for (const Away& away : away_ | std::views::values)
        if (away.standIn) hideEmptiedPanes(*away.standIn);
}

QVariantMap ViewDocks::stored() const {
    QStringList docked;
    QStringList closed;
    for (const Away& away : away_ | std::views::values) (away.dock ? docked : closed) << away.view->objectName();
    return {{"docked", docked}, {"closed", closed}, {"docks", saveState()}};
}

void ViewDocks::restore(const QVariantMap& layout) {
    const QStringList docked = layout["docked"].toStringList();
    const QStringList closed = layout["closed"].toStringList();
    if (away_.empty() && docked.empty() && closed.empty()) return;
    emit aboutToChange();
    while (!away_.empty()) moveView(*away_.begin()->second.view, Place::Home);
    for (const QString& name : docked + closed)
        if (View* view = name.isEmpty() ? nullptr : name.contains('#') ? makeCopy(name) : findChild<View*>(name))
            moveView(*view, closed.contains(name) ? Place::Closed : Place::Right);
    if (!docked.empty()) restoreState(layout["docks"].toByteArray());
    for (const Away& away : away_ | std::views::values)
        if (away.dock) away.dock->show(); // Its page may have been out of sight when it was stored.
    hideEmptied();
    emit changed();
}

} // namespace skybeam
