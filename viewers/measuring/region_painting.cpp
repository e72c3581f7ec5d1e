#include "viewers/measuring/region_painting.h"

#include "compute/core/numbers.h"
#include "compute/measure/cut.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/reading_text.h"

#include <QPainter>
#include <qwt_clipper.h>

namespace skybeam {
namespace {

const QColor regionShade(0, 0, 0, 130);

std::string propertyOf(const measure::Region& region, std::string_view key) {
    const auto found = std::ranges::find(region.properties, key, &std::pair<std::string, std::string>::first);
    return found == region.properties.end() ? "" : found->second;
}

QPen regionPen(const measure::Region& region, bool hasRole) {
    const QColor named = QColor::fromString(QString::fromStdString(region.colour));
    QPen pen(hasRole           ? QColor(120, 200, 255)
             : named.isValid() ? named
                               : QColor(90, 230, 160),
             1.2 * std::clamp(toNumber(propertyOf(region, "width")).value_or(1), 1.0, 4.0));
    if (hasRole || region.isBackground || region.shape == measure::Shape::Ruler || propertyOf(region, "dash") == "1")
        pen.setDashPattern({4, 3});
    return pen;
}

void stroke(QPainter& painter, QPolygonF line, const QPen& pen, const QRectF& target) {
    const QRectF near = target.adjusted(-8, -8, 8, 8);
    if (!near.contains(line.boundingRect().adjusted(0, 0, 1, 1))) QwtClipper::clipPolygonF(near, line);
    for (const QPen& each : {QPen(regionShade, pen.widthF() + 1.4), pen}) {
        painter.setPen(each);
        painter.drawPolyline(line);
    }
}

std::vector<QPolygonF> linesOnScreen(const measure::Placed& placed, const QTransform& pixelToScreen) {
    std::vector<QPolygonF> lines;
    for (const auto& outline : placed.outlines()) {
        QPolygonF& line = lines.emplace_back();
        for (const measure::Point& point : outline) line << pixelToScreen.map(toQt(point));
    }
    return lines;
}

} // namespace

void paintTag(QPainter& painter, QPointF corner, const QRectF& room, const QString& text, const QColor& colour) {
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, room.width() - 10);
    QRectF box(0, 0, metrics.horizontalAdvance(shown) + 6, metrics.height());
    box.moveTo(std::max(room.left() + 2, std::min(corner.x(), room.right() - box.width() - 2)),
               std::max(room.top() + 2, std::min(corner.y(), room.bottom() - 2) - box.height()));
    painter.fillRect(box, regionShade);
    painter.setPen(colour);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, shown);
}

void RegionPainter::paint(const measure::Placed& placed, bool hasRole, int number) const {
    const measure::Region& region = placed.region;
    std::vector<QPolygonF> lines = linesOnScreen(placed, pixelToScreen);
    const QPolygonF main = lines[0];
    const QRectF bounds = main.boundingRect();
    if (!bounds.adjusted(-4, -4, 4, 4).intersects(target)) return;
    if (region.shape == measure::Shape::Spot) {
        lines = {{main[0] - QPointF(5, 0), main[0] + QPointF(5, 0)},
                 {main[0] - QPointF(0, 5), main[0] + QPointF(0, 5)}};
    } else if (const QLineF last(main.last(), main[std::max<qsizetype>(main.size() - 2, 0)]);
               region.isLine() && region.shape != measure::Shape::Ruler && last.length() > 0) {
        const auto barb = [&](double deg) { return last.p1() + QLineF::fromPolar(7, last.angle() + deg).p2(); };
        lines.push_back({barb(25), last.p1(), barb(-25)}); // It shows which way a cut runs.
    }
    const QPen pen = regionPen(region, hasRole);
    painter.setBrush(Qt::NoBrush);
    for (const QPolygonF& line : lines) stroke(painter, line, pen, target);
    if (region.isExcluded)
        stroke(painter, {bounds.bottomLeft(), bounds.topRight()}, QPen(QColor(255, 90, 90), 1.2), target);

    QString text = !region.name.empty()     ? QString::fromStdString(region.name)
                   : number > 0 && !hasRole ? QString::number(number)
                                            : QString();
    QPointF corner = *std::ranges::min_element(main, {}, [](QPointF point) { return point.y() + 1e-3 * point.x(); });
    if (region.shape == measure::Shape::Ruler) {
        const double length = distanceBetween(grid, placed.points[0], placed.points[1]);
        text =
            (QString::fromStdString(region.name) + ' ' + quantityText(length, distanceUnitOf(grid), NAN, 4)).trimmed();
        corner = bounds.center();
    }
    if (!text.isEmpty()) paintTag(painter, corner + QPointF(5, -3), target, text, pen.color());
}

void RegionPainter::paintFit(const measure::Placed& halfMaximum) const {
    stroke(painter, linesOnScreen(halfMaximum, pixelToScreen)[0], QPen(QColor(255, 120, 220), 1.2), target);
}

void RegionPainter::paintHandles(const std::vector<Handle>& handles) const {
    painter.setPen(QPen(Qt::black, 1));
    for (const Handle& handle : handles) {
        if (!target.contains(handle.onScreen)) continue;
        const double reach = handle.kind == Handle::Kind::NewCorner ? 2.5 : 3.5;
        const QRectF box(handle.onScreen - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        painter.setBrush(Qt::white);
        const bool isRound = handle.kind == Handle::Kind::Turn || handle.kind == Handle::Kind::NewCorner;
        isRound ? painter.drawEllipse(box) : painter.drawRect(box);
    }
}

} // namespace skybeam
