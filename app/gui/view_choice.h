#pragma once

#include "viewers/view.h"

#include <QPointer>

class QMainWindow;

namespace skybeam {

/// Gives all of a workspace's room to some of its views, by hiding the other panes and tabs.
class ViewChoice {
public:
    explicit ViewChoice(QWidget& workspace) : workspace_(workspace) {}

    /// With no names, it brings back all that it has hidden.
    void showOnly(const QStringList& names, bool keepsJobTabs = false);
    /// The views that are shown or that a tab would show, from the top left.
    [[nodiscard]] QList<View*> available() const;

private:
    void narrow(QWidget& part, const QList<View*>& wanted);
    void narrowDocks(QMainWindow& docks, const QList<View*>& wanted);
    void hide(QWidget& widget);

    QWidget& workspace_;
    bool keepsJobTabs_ = false;
    std::vector<std::function<void()>> undo_;
};

} // namespace skybeam
