#pragma once

#include <QTabWidget>

namespace skybeam {

/// Chooses each tab that holds the widget.
inline void bringToFront(QWidget* widget) {
    for (QWidget* part = widget; part->parentWidget(); part = part->parentWidget())
        if (auto* tabs = qobject_cast<QTabWidget*>(part->parentWidget()->parentWidget());
            tabs && tabs->indexOf(part) >= 0)
            tabs->setCurrentWidget(part);
}

/// Whether anybody may be looking at a view: it is the tab in front, has left its tabs for a dock, or has a duplicate.
inline bool isWatched(const QWidget& view) {
    return !view.isHidden() || view.property("copies").toInt() > 0;
}

} // namespace skybeam
