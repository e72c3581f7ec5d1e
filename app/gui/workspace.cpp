#include "app/gui/workspace.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace skybeam {

void Workspace::setViews(QWidget* views, const QStringList& mainViews) {
    mainViews_ = mainViews;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(views);
}

QWidget* splitViews(Qt::Orientation orientation, const std::vector<std::pair<QWidget*, int>>& widgetsAndShares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(6);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [widget, share] : widgetsAndShares) {
        splitter->addWidget(widget);
        sizes << share * 2000; // More than there is, which the splitter then divides in proportion.
    }
    splitter->setSizes(sizes);
    splitter->setProperty("usualSizes", QVariant::fromValue(sizes));
    return splitter;
}

} // namespace skybeam
