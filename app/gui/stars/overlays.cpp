#include "app/gui/stars/overlays.h"

#include "compute/core/constants.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

constexpr int namedStars = 10;

/// The smallest round step, and a divisor of the circle, that cuts the span into at most seven parts.
double gridStepDeg(double spanDeg) {
    for (int power = -6; power <= 0; ++power)
        for (const int digit : {1, 2, 5})
            if (const double stepDeg = digit * std::pow(10, power); 7 * stepDeg >= spanDeg) return stepDeg;
    return spanDeg <= 70 ? 10 : spanDeg <= 105 ? 15 : 30;
}

/// With a dark rim, so that it can be read across stars and stray light.
void drawLabel(QPainter& painter, QPointF baseline, const QString& text, const QColor& colour) {
    painter.setPen(QColor(0, 0, 0, 150));
    for (const QPointF shift : {QPointF(1, 1), QPointF(-1, -1)}) painter.drawText(baseline + shift, text);
    painter.setPen(colour);
    painter.drawText(baseline, text);
}

/// Draws the sky's curve `positionAt(0..1)`, with a label at its first place in view that is not `taken`.
void paintCurve(QPainter& painter, const QTransform& toScreen, const stars::View& view, const QString& label,
                std::vector<QRectF>& taken, const std::function<SkyPosition(double)>& positionAt) {
    constexpr int steps = 96;
    const Mat3 attitude = view.attitude();
    const QRectF labelRoom = painter.clipBoundingRect().adjusted(2, 16, -52, -4);
    QColor colour = darkTheme().link;
    std::optional<QPointF> labelPlace;
    QList<QLineF> lines;
    std::optional<QPointF> last;
    for (int step = 0; step <= steps; ++step) {
        const auto pixel = view.camera.project(attitude * direction(positionAt(1.0 * step / steps)));
        const bool isNear = pixel && view.camera.contains(*pixel, view.camera.width() / 2.0);
        const auto point = isNear ? std::optional(toScreen.map(QPointF(pixel->x, pixel->y))) : std::nullopt;
        if (point && last) lines << QLineF(*last, *point);
        if (point && !labelPlace && labelRoom.contains(*point)) {
            const QRectF box(*point, painter.fontMetrics().size(Qt::TextSingleLine, label + ' '));
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                labelPlace = taken.emplace_back(box).topLeft();
        }
        last = point;
    }
    colour.setAlpha(56);
    painter.setPen(QPen(colour, 0));
    painter.drawLines(lines);
    colour.setAlpha(200);
    if (labelPlace) drawLabel(painter, *labelPlace + QPointF(3, -3), label, colour);
}

} // namespace

void paintGrid(QPainter& painter, const QTransform& toScreen, const stars::View& view) {
    const SkyPosition centre = skyPosition(view.attitude().z);
    const double reachDeg = view.camera.reachRad(0) / radPerDeg;
    const double halfRaDeg =
        std::abs(centre.decDeg) + reachDeg >= 90
            ? 180
            : std::asin(std::sin(reachDeg * radPerDeg) / std::cos(centre.decDeg * radPerDeg)) / radPerDeg;
    const double southDeg = std::max(-90.0, centre.decDeg - reachDeg);
    const double northDeg = std::min(90.0, centre.decDeg + reachDeg);
    const auto forMultiples = [](double fromDeg, double toDeg, double stepDeg, const auto& paint) {
        for (auto i = std::llround(std::ceil(fromDeg / stepDeg)); static_cast<double>(i) * stepDeg < toDeg; ++i)
            paint(static_cast<double>(i) * stepDeg);
    };
    std::vector<QRectF> taken;
    const auto degrees = [](double angleDeg) { return shortNumber(angleDeg, 9).replace('-', u'−') + u'°'; };
    forMultiples(centre.raDeg - halfRaDeg, centre.raDeg + halfRaDeg, gridStepDeg(1.5 * halfRaDeg), [&](double raDeg) {
        // From the equator's side, as the lines crowd together at a pole.
        paintCurve(painter, toScreen, view, "α " + degrees(std::fmod(raDeg + 360, 360)), taken, [&](double along) {
            return SkyPosition{raDeg, std::lerp(southDeg, northDeg, centre.decDeg > -30 ? along : 1 - along)};
        });
    });
    forMultiples(southDeg + 1e-9, northDeg, gridStepDeg(1.5 * reachDeg), [&](double decDeg) {
        paintCurve(painter, toScreen, view, (decDeg > 0 ? "δ +" : "δ ") + degrees(decDeg), taken,
                   [&](double along) { return SkyPosition{centre.raDeg + (1 - 2 * along) * halfRaDeg, decDeg}; });
    });
}

void paintNames(QPainter& painter, const QTransform& toScreen, const std::vector<StarTruth>& stars) {
    // Names like "tau Ori" serve only where few stars have proper ones.
    const auto isProper = [](const StarTruth& star) {
        return !star.name.empty() && !std::islower(static_cast<unsigned char>(star.name[0])) &&
               !std::isdigit(static_cast<unsigned char>(star.name[0]));
    };
    const bool hasProperNames = std::ranges::count_if(stars, isProper) >= 3;
    std::vector<QRectF> taken;
    for (const StarTruth& star : stars) {
        const QString name = QString::fromStdString(star.name);
        if (name.isEmpty() || (hasProperNames && !isProper(star))) continue;
        const QPointF centre = toScreen.map(QPointF(star.pixel.x, star.pixel.y));
        QRectF place(QPointF(), painter.fontMetrics().size(Qt::TextSingleLine, name));
        place.moveBottomLeft(centre + QPointF(6, 0));
        if (place.right() > painter.clipBoundingRect().right()) place.moveRight(centre.x() - 6);
        const auto overlaps = [&](const QRectF& other) { return other.intersects(place); };
        if (!painter.clipBoundingRect().contains(place) || std::ranges::any_of(taken, overlaps)) continue;
        drawLabel(painter, place.topLeft() + QPointF(0, painter.fontMetrics().ascent()), name, darkTheme().warning);
        taken.push_back(place);
        if (std::ssize(taken) == namedStars) return;
    }
}

void paintTruth(QPainter& painter, const QTransform& toScreen, const std::vector<StarTruth>& stars) {
    constexpr double radius = 5;
    for (const StarTruth& star : stars) {
        const QPointF centre = toScreen.map(QPointF(star.pixel.x, star.pixel.y));
        const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        const bool isFalse = star.identifier.empty();
        painter.setPen(QPen(isFalse ? darkTheme().danger : darkTheme().series[2], 0));
        isFalse ? painter.drawRect(box) : painter.drawEllipse(box);
    }
}

void paintSolvedStars(QPainter& painter, const QTransform& toScreen, const std::vector<SolvedStar>& stars) {
    std::vector<StarTruth> marks;
    marks.reserve(stars.size());
    for (const SolvedStar& star : stars)
        marks.push_back({.identifier = star.isMatched ? "matched" : "", .name = star.name, .pixel = star.pixel});
    paintTruth(painter, toScreen, marks);
    paintNames(painter, toScreen, marks);
}

void paintReticle(QPainter& painter, QPointF centre, const QColor& colour) {
    painter.setPen(QPen(colour, 1.5));
    for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        painter.drawLine(centre + 5 * way, centre + 11 * way);
}

} // namespace skybeam::stars
