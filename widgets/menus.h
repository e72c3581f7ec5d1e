#pragma once

#include <QMenu>

#include <functional>

namespace skybeam {

/// A submenu of choices that exclude each other. `chosen` gets the index.
QMenu* addChoiceMenu(QMenu& parent, const QString& title, const QStringList& choices, int current,
                     const std::function<void(int)>& chosen);

QAction* addSwitch(QMenu& menu, const QString& label, bool on, const std::function<void(bool)>& switched);

} // namespace skybeam
