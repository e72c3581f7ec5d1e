#include "app/gui/docks/view_homes.h"

#include "viewers/view.h"

#include <QLayout>
#include <QSplitter>
#include <QTabWidget>

namespace skybeam {
namespace {

constexpr const char* emptiedMark = "isEmptied";

void replacePart(QWidget& old, QWidget& next, bool isShown) {
    QWidget* const parent = old.parentWidget();
    auto* tabs = qobject_cast<QTabWidget*>(parent->parentWidget());
    if (auto* splitter = qobject_cast<QSplitter*>(parent)) {
        splitter->replaceWidget(splitter->indexOf(&old), &next);
        next.setVisible(isShown);
    } else if (const int index = tabs ? tabs->indexOf(&old) : -1; index >= 0) {
        tabs->insertTab(index, &next, tabs->tabText(index));
        tabs->setTabToolTip(index, tabs->tabToolTip(index + 1));
        // A job's tab also chooses the form's sections, so it stays.
        if (isShown || tabs->objectName() == "jobTabs")
            tabs->setCurrentIndex(index);
        else
            tabs->setTabVisible(index, false);
        tabs->removeTab(index + 1);
    } else {
        delete parent->layout()->replaceWidget(&old, &next);
        next.setVisible(isShown);
    }
}

} // namespace

QWidget* leaveHome(QWidget& view) {
    auto* standIn = new QWidget;
    replacePart(view, *standIn, false);
    return standIn;
}

void returnHome(QWidget& view, QWidget* standIn) {
    replacePart(*standIn, view, true);
    delete standIn;
    for (QWidget* part = view.parentWidget(); part; part = part->parentWidget()) {
        if (!part->property(emptiedMark).toBool()) continue;
        part->setProperty(emptiedMark, false);
        part->show();
    }
}

void hideEmptiedPanes(const QWidget& standIn) {
    for (QWidget* part = standIn.parentWidget(); part && !part->findChild<View*>(); part = part->parentWidget()) {
        if (!qobject_cast<QSplitter*>(part->parentWidget())) continue;
        part->setProperty(emptiedMark, true);
        part->hide();
    }
}

} // namespace skybeam
