#include "viewers/plot/curve_painting.h"

#include <QPainter>
#include <qwt_clipper.h>

#include <algorithm>

namespace skybeam {
namespace {

using Look = Series::Look;

constexpr double markerRadius = 2;

template <class Take>
void forEachPlace(const Series& series, const PlotArea& area, const Take& take) {
    for (std::size_t i = 0; i < series.x.size(); ++i)
        if (const double x = area.x(series.x[i]), y = area.y(series.y[i]); std::isfinite(x + y) && !take(x, y)) return;
}

/// The pieces of a line, which breaks at each point that cannot be shown.
///
/// Of each run of points within one column of pixels, the first, the highest, the lowest and the last draw the same
/// line as all of them do (Jugel et al. 2014, "M4"). It gives nothing beyond `most` points.
std::optional<QList<QPolygonF>> thinned(const Series& series, const PlotArea& area, qsizetype most) {
    QList<QPolygonF> pieces(1);
    qsizetype count = 0;
    std::array<QPointF, 4> run; // First, top, bottom, last.
    int column = -1;
    const auto endRun = [&] {
        if (column < 0) return;
        if (std::abs(run[1].x() - run[0].x()) > std::abs(run[2].x() - run[0].x())) std::swap(run[1], run[2]);
        QPolygonF& line = pieces.last();
        for (const QPointF& point : run) {
            if (!line.empty() && line.constLast() == point) continue;
            line << point;
            ++count;
        }
    };
    const double left = area.rect.left() - 4;
    const double width = area.rect.width() + 8;
    const double columnsPerUnit = area.isOnScreen ? 1 : area.resolution;
    const bool isCrowded = std::ssize(series.x) > most; // A gap within one of its columns could not be seen.
    bool followsGap = false;
    for (std::size_t i = 0; i < series.x.size() && count <= most; ++i) {
        const QPointF point(area.x(series.x[i]), area.y(series.y[i]));
        if (!std::isfinite(point.x() + point.y())) {
            followsGap = column >= 0;
            continue;
        }
        const int now = static_cast<int>(std::clamp(point.x() - left, 0.0, width) * columnsPerUnit);
        if (now != column || (followsGap && !isCrowded)) {
            endRun();
            if (followsGap) pieces.emplace_back();
            column = now;
            run.fill(point);
        }
        followsGap = false;
        if (point.y() < run[1].y()) run[1] = point;
        if (point.y() > run[2].y()) run[2] = point;
        run[3] = point;
    }
    endRun();
    if (column < 0) pieces.clear();
    return count <= most ? std::optional(pieces) : std::nullopt;
}

QPolygonF stepped(const QPolygonF& line) {
    QPolygonF steps{line.first()};
    for (qsizetype i = 1; i < line.size(); ++i) {
        const double edge = (line[i - 1].x() + line[i].x()) / 2;
        steps << QPointF(edge, line[i - 1].y()) << QPointF(edge, line[i].y());
    }
    return steps << line.last();
}

/// Any number of points, as one bitmap.
void stamp(QPainter& painter, const Series& series, const QColor& colour, const PlotArea& area, double radius) {
    QImage bitmap((area.rect.size() * area.resolution).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (bitmap.isNull()) return;
    bitmap.fill(0);
    const int width = bitmap.width();
    const int height = bitmap.height();
    std::vector<bool> isHit(static_cast<std::size_t>(width) * height);
    const double reach = radius * area.resolution;
    const int side = std::max(1, qRound(2 * reach));
    std::vector<QPoint> disc;
    for (int j = 0; j < side; ++j)
        for (int i = 0; i < side; ++i)
            if (std::hypot(i - (side - 1) / 2.0, j - (side - 1) / 2.0) <= reach)
                disc.emplace_back(i - side / 2, j - side / 2);
    auto* const pixels = reinterpret_cast<QRgb*>(bitmap.bits());
    const QRgb ink = qPremultiply(colour.rgba());
    const QPointF corner = area.rect.topLeft();
    forEachPlace(series, area, [&](double x, double y) {
        x = (x - corner.x()) * area.resolution;
        y = (y - corner.y()) * area.resolution;
        if (x < 0 || y < 0 || x >= width || y >= height) return true;
        const QPoint centre(static_cast<int>(x), static_cast<int>(y));
        auto hit = isHit[centre.y() * width + centre.x()];
        if (hit) return true;
        hit = true;
        for (const QPoint offset : disc)
            if (const QPoint at = centre + offset; at.x() >= 0 && at.y() >= 0 && at.x() < width && at.y() < height)
                pixels[at.y() * width + at.x()] = ink;
        return true;
    });
    painter.drawImage(area.rect, bitmap);
}

QColor inkOf(const PlotCurve& curve, QColor colour) {
    if (curve.isPinned) colour.setAlpha(curve.series->look == Look::Dots ? 90 : 170);
    return colour;
}

QPen linePen(const PlotCurve& curve, const QColor& ink, double width) {
    return {ink, width, curve.isPinned ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}

void takeMarkerPen(QPainter& painter, const PlotCurve& curve, const QColor& ink) {
    painter.setPen(curve.isPinned ? QPen(ink, 0.8) : Qt::NoPen);
    painter.setBrush(curve.isPinned ? QBrush() : ink);
}

void paintPoints(QPainter& painter, const PlotCurve& curve, const QColor& ink, const PlotArea& area) {
    const Series& series = *curve.series;
    const bool asMarkers = series.look == Look::Markers && series.x.size() <= 50'000;
    // Dots grow where each has much room, as on a large screen.
    const double roomEach = area.rect.width() * area.rect.height() / static_cast<double>(series.x.size() + 1);
    const double radius = asMarkers ? markerRadius : !area.isOnScreen ? 0.6 : roomEach > 25 ? 1 : 0.5;
    if (series.x.size() > (!area.isOnScreen ? 5000 : asMarkers ? 1000 : 0))
        return stamp(painter, series, ink, area, radius);
    takeMarkerPen(painter, curve, ink);
    const QRectF near = area.rect.adjusted(-radius, -radius, radius, radius);
    forEachPlace(series, area, [&](double x, double y) {
        if (near.contains(x, y)) painter.drawEllipse(QPointF(x, y), radius, radius);
        return true;
    });
}

/// False for a tangle that no eye could follow and that would take long to draw.
bool paintLine(QPainter& painter, const PlotCurve& curve, const QColor& ink, const PlotArea& area) {
    const qsizetype most = area.isOnScreen ? 20'000 : 100'000;
    auto pieces = thinned(*curve.series, area, most);
    if (!pieces) return false;
    const QRectF near = area.rect.adjusted(-3, -3, 3, 3);
    double length = 0;
    takeMarkerPen(painter, curve, ink);
    for (QPolygonF& line : *pieces) {
        if (line.size() == 1 && near.contains(line[0])) painter.drawEllipse(line[0], 1.2, 1.2); // Between two gaps.
        if (curve.series->look == Look::Steps) line = stepped(line);
        if (!near.contains(line.boundingRect())) QwtClipper::clipPolygonF(near, line);
        for (qsizetype i = 1; i < line.size(); ++i) length += (line[i] - line[i - 1]).manhattanLength();
    }
    // Qt strokes wide lines slowly, and a dense curve reads better thin.
    const bool isDense = curve.series->x.size() > 400 || length > 10'000;
    QPen pen = linePen(curve, ink, area.isOnScreen ? (isDense ? 0 : 1.6) : (length > 10'000 ? 0.7 : 1.3));
    if (length > 10'000) pen.setStyle(Qt::SolidLine);
    painter.setRenderHint(QPainter::Antialiasing, !area.isOnScreen || length * area.resolution < 300'000);
    painter.setPen(pen);
    for (const QPolygonF& line : std::as_const(*pieces)) {
        painter.drawPolyline(line);
        if (pen.widthF() == 0 && area.resolution >= 1.5 && length < 100'000) // A second pixel, for the same weight.
            painter.drawPolyline(line.translated(QPointF(1, 1) / area.resolution));
    }
    return true;
}

} // namespace

void paintCurve(QPainter& painter, const PlotCurve& curve, const QColor& colour, const PlotArea& area) {
    const QColor ink = inkOf(curve, colour);
    const Look look = curve.series->look;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (look == Look::Markers || look == Look::Dots || !paintLine(painter, curve, ink, area))
        paintPoints(painter, curve, ink, area);
    painter.restore();
}

void paintSample(QPainter& painter, const PlotCurve& curve, const QColor& colour, const QRectF& box) {
    const QColor ink = inkOf(curve, colour);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (curve.series->look == Look::Markers || curve.series->look == Look::Dots) {
        takeMarkerPen(painter, curve, ink);
        painter.drawEllipse(box.center(), markerRadius, markerRadius);
    } else {
        painter.setPen(linePen(curve, ink, 1.6));
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
    }
    painter.restore();
}

std::optional<QRectF> boundsOf(const Series& series, const std::array<PlotAxis, 2>& axes) {
    constexpr double far = 1e300;
    const double xAbove = axes[0].logarithmic ? 0 : -far;
    const double yAbove = axes[1].logarithmic ? 0 : -far;
    double left = far, right = -far, low = far, high = -far;
    for (std::size_t i = 0; i < series.x.size(); ++i) {
        const double x = series.x[i], y = series.y[i];
        if (!(x > xAbove && x < far && y > yAbove && y < far)) continue;
        left = std::min(left, x);
        right = std::max(right, x);
        low = std::min(low, y);
        high = std::max(high, y);
    }
    return left <= right ? std::optional(QRectF(QPointF(left, low), QPointF(right, high))) : std::nullopt;
}

} // namespace skybeam
