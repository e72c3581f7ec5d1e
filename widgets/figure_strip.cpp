#include "widgets/figure_strip.h"

#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace skybeam {

FigureStrip::FigureStrip(QWidget* parent) : QWidget(parent) {
    setFixedHeight(fontMetrics().height() + 8);
}

void FigureStrip::setFigures(std::vector<Figure> figures) {
    figures_ = std::move(figures);
    QStringList lines;
    for (const auto& figure : figures_) lines << tr("%1: %2").arg(figure.label, figure.value);
    setToolTip(plainToolTip(lines.join('\n')));
    setAccessibleDescription(lines.join('\n'));
    update();
}

void FigureStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    const QFontMetrics strongMetrics(strong);
    const int baseline = (height() + fontMetrics().ascent() - fontMetrics().descent()) / 2;
    const int digit = strongMetrics.horizontalAdvance('0');
    int x = 6;
    for (const auto& figure : figures_) {
        const int valueX = x + fontMetrics().horizontalAdvance(figure.label) + 7;
        const int valueWidth = strongMetrics.horizontalAdvance(figure.value);
        if (valueX + valueWidth > width()) break;
        painter.setFont(font());
        painter.setPen(theme().quiet);
        painter.drawText(x, baseline, figure.label);
        painter.setFont(strong);
        painter.setPen(theme().text);
        painter.drawText(valueX, baseline, figure.value);
        x = valueX + (valueWidth / (3 * digit) + 2) * 3 * digit; // In coarse steps, so that live figures stand still.
    }
}

} // namespace skybeam
