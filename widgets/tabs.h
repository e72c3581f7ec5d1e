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

} // namespace skybeam
