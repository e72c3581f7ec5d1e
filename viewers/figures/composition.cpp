#include "viewers/figures/composition.h"

#include "viewers/view.h"

#include <QPainter>

namespace skybeam {
namespace {

/// "(a)" for 0, and after "(z)" comes "(aa)".
QString panelLetter(qsizetype index) {
    return '(' + QString(index / 26 + 1, QChar(static_cast<char16_t>('a' + index % 26))) + ')';
}

} // namespace

Drawing composedFigure(const QList<View*>& views, int columns) {
    require(!views.empty() && columns > 0, "a figure without panels");
    columns = std::min(columns, static_cast<int>(views.size()));
    std::vector<std::pair<Drawing, QPointF>> panels;
    QRectF whole;
    QPointF next;
    QStringList titles;
    for (View* view : views) {
        if (!view->hasContent())
            throw InputError(TEXT("the view '%1' shows nothing to export"), view->objectName().toStdString());
        Drawing panel = view->drawing(columns == 1 ? views[0]->figureStyle().widthMm : 90);
        titles << panelLetter(titles.size()) + ' ' + panel.title;
        panel.title = std::exchange(panel.showsTitle, true) ? titles.last() : panelLetter(titles.size() - 1);
        if (panels.size() % columns == 0) next = whole.bottomLeft();
        whole |= QRectF(next, panel.pageSize());
        panels.emplace_back(panel, next);
        next.rx() += panel.pageSize().width();
    }
    const auto paint = [panels](QPainter& painter, const DrawingRange&, double resolution) {
        for (const auto& [panel, corner] : panels) {
            painter.save();
            painter.translate(corner);
            panel.paint(painter, panel.range, resolution);
            painter.restore();
        }
    };
    return {.size = whole.size(), .paintBody = paint, .title = titles.join("; "), .showsTitle = false};
}

} // namespace skybeam
