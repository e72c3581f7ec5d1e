#include "app/gui/view_choice.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace skybeam {
namespace {

/// The panes of a splitter, the pages of tabs, or any other widget's children.
QList<QWidget*> partsOf(const QWidget& widget) {
    QList<QWidget*> parts;
    if (const auto* splitter = qobject_cast<const QSplitter*>(&widget)) {
        for (int i = 0; i < splitter->count(); ++i) parts << splitter->widget(i);
    } else if (const auto* tabs = qobject_cast<const QTabWidget*>(&widget)) {
        for (int i = 0; i < tabs->count(); ++i) parts << tabs->widget(i);
    } else {
        parts = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    }
    parts.removeIf([](const QWidget* part) { return part->isWindow(); });
    return parts;
}

void collect(const QWidget& widget, QList<View*>& views) {
    const auto* tabs = qobject_cast<const QTabWidget*>(&widget);
    for (QWidget* part : partsOf(widget)) {
        if (tabs ? !tabs->isTabVisible(tabs->indexOf(part))
                 : part->isHidden() && part->testAttribute(Qt::WA_WState_ExplicitShowHide))
            continue;
        if (auto* view = qobject_cast<View*>(part))
            views << view;
        else
            collect(*part, views);
    }
}

} // namespace

QList<View*> ViewChoice::available() const {
    QList<View*> views;
    collect(workspace_, views);
    return views;
}

void ViewChoice::showOnly(const QStringList& names, bool keepsJobTabs) {
    for (const auto& undo : std::exchange(undo_, {})) undo();
    keepsJobTabs_ = keepsJobTabs;
    if (names.empty()) return;
    QList<View*> wanted = workspace_.findChildren<View*>();
    wanted.removeIf(
        [&](const View* view) { return !names.contains(view->objectName()) || !workspace_.isAncestorOf(view); });
    if (!wanted.empty()) narrow(workspace_, wanted);
}

void ViewChoice::hide(QWidget& widget) {
    if (widget.isHidden() && widget.testAttribute(Qt::WA_WState_ExplicitShowHide)) return;
    widget.hide();
    undo_.emplace_back([hidden = QPointer(&widget)] {
        if (hidden) hidden->show();
    });
}

void ViewChoice::narrowDocks(QMainWindow& docks, const QList<View*>& wanted) {
    QList<QDockWidget*> docked = docks.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    docked.removeIf([](const QDockWidget* dock) { return dock->isFloating() || dock->isHidden(); });
    QList<QWidget*> parts{docks.centralWidget()};
    QList<int> widths;
    QList<int> heights;
    for (QDockWidget* dock : docked) {
        parts << dock;
        widths << dock->width();
        heights << dock->height();
    }
    for (QWidget* each : parts) {
        const bool holdsWanted =
            std::ranges::any_of(wanted, [&](const View* view) { return each->isAncestorOf(view); });
        holdsWanted ? narrow(*each, wanted) : hide(*each);
    }
    if (!docks.centralWidget()->isHidden()) return;
    // Without the centre, a dock has grown to fill the room.
    undo_.emplace_back([&docks, docked, widths, heights] {
        docks.resizeDocks(docked, widths, Qt::Horizontal);
        docks.resizeDocks(docked, heights, Qt::Vertical);
    });
}

void ViewChoice::narrow(QWidget& part, const QList<View*>& wanted) {
    if (qobject_cast<View*>(&part)) return;
    if (auto* docks = qobject_cast<QMainWindow*>(&part)) return narrowDocks(*docks, wanted);
    const auto holdsWanted = [&](const QWidget* each) {
        return std::ranges::any_of(wanted, [&](const View* view) { return each->isAncestorOf(view); });
    };
    const QList<QWidget*> parts = partsOf(part);
    auto* tabs = qobject_cast<QTabWidget*>(&part);
    if (tabs && !holdsWanted(tabs->currentWidget())) tabs->setCurrentWidget(*std::ranges::find_if(parts, holdsWanted));
    const bool isAlone = std::ranges::count_if(parts, holdsWanted) == 1;
    if (tabs && isAlone && !(keepsJobTabs_ && tabs->objectName() == "jobTabs")) hide(*tabs->tabBar());
    for (QWidget* each : parts) {
        if (holdsWanted(each)) {
            narrow(*each, wanted);
        } else if (qobject_cast<QSplitter*>(&part)) {
            hide(*each);
        } else if (const int index = tabs ? tabs->indexOf(each) : -1; tabs && !isAlone && tabs->isTabVisible(index)) {
            tabs->setTabVisible(index, false);
            undo_.emplace_back([tabs, index] { tabs->setTabVisible(index, true); });
        }
    }
}

} // namespace skybeam
