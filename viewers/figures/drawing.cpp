#include "viewers/figures/drawing.h"

#include <QFontInfo>
#include <QPainter>

#include <algorithm>

namespace skybeam {
namespace {

constexpr double margin = 6;
constexpr double lineHeight = 16;

/// A remark that has no room beside the title goes under it, in as many lines as it needs.
QRectF remarkBox(const Drawing& drawing) {
    const QFontMetricsF metrics(figureFont());
    QRectF box(margin, margin, drawing.size.width() - 2 * margin, 0);
    if (drawing.remark.isEmpty()) return box;
    if (drawing.showsTitle &&
        1.2 * metrics.horizontalAdvance(drawing.title) + metrics.horizontalAdvance(drawing.remark) + 12 > box.width())
        box.translate(0, lineHeight);
    box.setHeight(std::max(lineHeight, metrics.boundingRect(box, Qt::TextWordWrap, drawing.remark).height()));
    return box;
}

double headingHeight(const Drawing& drawing) {
    return std::ceil(std::max(drawing.showsTitle ? margin + lineHeight : 0,
                              drawing.remark.isEmpty() ? 0 : remarkBox(drawing).bottom()));
}

} // namespace

QFont figureFont() {
    QFont font(QFontInfo(QFont()).family()); // By its real name, which other programs know too.
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

DrawingRange DrawingRange::united(const DrawingRange& other) const {
    const auto both = [](const Limits& a, const Limits& b) {
        return Limits{std::min(a.low, b.low), std::max(a.high, b.high)};
    };
    return {both(x, other.x), both(y, other.y)};
}

QSizeF Drawing::pageSize() const {
    return size + QSizeF(0, headingHeight(*this));
}

void Drawing::paint(QPainter& painter, const DrawingRange& shown, double resolution) const {
    painter.save();
    painter.fillRect(QRectF({}, pageSize()), Qt::white);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    painter.setPen(Qt::black);
    QFont font = figureFont();
    font.setBold(true);
    painter.setFont(font);
    if (showsTitle)
        painter.drawText(QRectF(margin, margin, size.width(), lineHeight), Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(title, Qt::ElideRight, qRound(size.width() - margin)));
    painter.setFont(figureFont());
    painter.drawText(remarkBox(*this), Qt::AlignRight | Qt::TextWordWrap, remark);
    painter.translate(0, headingHeight(*this));
    paintBody(painter, shown, resolution);
    painter.restore();
}

} // namespace skybeam
