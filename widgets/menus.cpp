#include "widgets/menus.h"

#include <QActionGroup>

namespace skybeam {

QMenu* addChoiceMenu(QMenu& parent, const QString& title, const QStringList& choices, int current,
                     const std::function<void(int)>& chosen) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < choices.size(); ++index)
        group->addAction(addSwitch(*menu, choices[index], index == current, [chosen, index](bool) { chosen(index); }));
    return menu;
}

QAction* addSwitch(QMenu& menu, const QString& label, bool on, const std::function<void(bool)>& switched) {
    QAction* action = menu.addAction(label);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, action, switched);
    return action;
}

} // namespace skybeam
