#include "viewers/image/image_frame.h"

#include "viewers/image/sky_ticks.h"
#include "widgets/text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace {

constexpr int tickLength = 4;
constexpr int barGap = 8;
constexpr int barWidth = 10;

int numberWidth(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance(QStringLiteral(u"\u22120.000")) + 2;
}

QString titleOf(const TickLabels& labels, const Message& label, const std::string& unit) {
    return labels.title(toQString(label), QString::fromStdString(unit));
}

/// From the share 0 at the pixel `first` to 1 at `last`.
EdgeTicks ticksAlong(const Axis& axis, double first, double last, double count) {
    const auto [low, high] = std::minmax({axis.coordinate(first), axis.coordinate(last)});
    const TickLabels labels(low, high);
    EdgeTicks ticks{.title = titleOf(labels, axis.label, axis.unit)};
    for (const double tick : roundTicks(low, high, count))
        ticks.marks.emplace_back((axis.pixel(tick) - first) / (last - first), labels.number(tick));
    return ticks;
}

/// Leaves out each label that would touch the one before it. `draw` takes a place along the edge, and a label.
template <class Extent, class Draw>
void drawApart(const EdgeTicks& ticks, double length, const Extent& extentOf, const Draw& draw) {
    double lastPlace = 1e9;
    double lastExtent = 0;
    for (const auto& [share, label] : ticks.marks) {
        const bool hasRoom = std::abs(share * length - lastPlace) >= (lastExtent + extentOf(label)) / 2;
        draw(share * length, hasRoom ? label : QString());
        if (hasRoom) std::tie(lastPlace, lastExtent) = std::pair(share * length, extentOf(label));
    }
}

/// The titles may be as long as `room` allows.
void paintAxes(QPainter& painter, const Rendering& rendering, const QRect& rect, QSize room, const measure::Sky* sky) {
    const Picture& picture = *rendering.picture;
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    const QRectF box(rect);
    const QTransform toPixel = rendering.pixelToScreen(box).inverted();
    const QPointF first = toPixel.map(box.bottomLeft());
    const QPointF last = toPixel.map(box.topRight());
    const auto onSky = sky ? skyTicks(*sky, {picture.x.coordinate(first.x()) - 1, picture.y.coordinate(first.y()) - 1},
                                      {picture.x.coordinate(last.x()) - 1, picture.y.coordinate(last.y()) - 1},
                                      box.size() / (2.0 * numberWidth(metrics)))
                           : std::nullopt;
    const auto [across, up] = onSky.value_or(
        std::array{ticksAlong(picture.x, first.x(), last.x(), box.width() / (1.7 * numberWidth(metrics))),
                   ticksAlong(picture.y, first.y(), last.y(), box.height() / (3.5 * line))});
    const auto widthOf = [&](const QString& label) { return metrics.horizontalAdvance(label) + 4.0; };

    drawApart(across, box.width(), widthOf, [&](double place, const QString& label) {
        const double x = box.left() + place;
        painter.drawLine(QLineF(x, box.bottom(), x, box.bottom() + tickLength));
        painter.drawText(QRectF(x - 90, box.bottom() + tickLength, 180, line), Qt::AlignCenter, label);
    });
    drawAxisTitle(painter, {box.center().x(), box.bottom() + tickLength + 1.5 * line}, 0, room.width(), across.title);

    // Positions on the sky are long, and so run along their edge.
    int widest = onSky ? line : 0;
    const auto heightOf = [&](const QString& label) { return onSky ? widthOf(label) : metrics.ascent(); };
    drawApart(up, box.height(), heightOf, [&](double place, const QString& label) {
        const double y = box.bottom() - place;
        painter.drawLine(QLineF(box.left() - tickLength, y, box.left(), y));
        if (onSky) {
            if (std::min(place, box.height() - place) + line / 2.0 >= widthOf(label) / 2)
                drawAxisTitle(painter, {box.left() - tickLength - line / 2.0, y}, -90, 180, label);
            return;
        }
        painter.drawText(QRectF(box.left() - 122 - tickLength, y - line, 120, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, label);
        widest = std::max(widest, metrics.horizontalAdvance(label));
    });
    drawAxisTitle(painter, {box.left() - tickLength - widest - 0.5 * line - 5, box.center().y()}, -90, room.height(),
                  up.title);
}

/// What is left of a frame in a small room.
ImageFrame fitted(ImageFrame frame, const QRect& room, int line) {
    frame.axes = frame.axes && room.height() >= 8 * line && room.width() >= 11 * line;
    frame.colourBar = frame.colourBar && room.height() >= 4 * line && room.width() >= (frame.axes ? 17 : 11) * line;
    return frame;
}

/// Round values, in the order in which they deserve a place on a colour bar.
std::vector<double> barTicks(const ColourScale& scale, double count) {
    const auto [low, high] = scale.limits;
    if (scale.stretch == Stretch::Linear) return roundTicks(low, high, count);
    // A stretch magnifies the values near its start, so those get ticks of finer and finer steps.
    const double start = scale.symmetric ? (low + high) / 2 : low;
    std::vector<double> ticks;
    for (const double share : {1.0, 0.3, 0.1, 0.03, 0.01, 0.003})
        for (const double tick :
             roundTicks(std::lerp(start, low, share), std::lerp(start, high, share), scale.symmetric ? 4 : 2.5))
            ticks.push_back(tick);
    return ticks;
}

void paintColourBar(QPainter& painter, const Rendering& rendering, const QRect& rect, int titleLength,
                    bool isOutlined) {
    const ColourScale& scale = rendering.scale;
    const int line = painter.fontMetrics().height();
    const QRectF bar(rect.left() + rect.width() + barGap, rect.top(), barWidth, rect.height());
    const QImage colours(reinterpret_cast<const uchar*>(colourTable(scale.map).data()), 1, 256, QImage::Format_RGB32);
    painter.drawImage(bar, colours.transformed(QTransform::fromScale(4, -2)));
    if (isOutlined) painter.drawRect(bar);

    const TickLabels labels(scale.limits.low, scale.limits.high);
    std::vector<double> taken;
    int widest = 0;
    for (const double tick : barTicks(scale, bar.height() / (3.0 * line))) {
        const double y = bar.bottom() - scale.share(tick) * bar.height();
        const double room = (scale.stretch == Stretch::Linear ? 1 : 1.8) * line;
        if (std::ranges::any_of(taken, [&](double other) { return std::abs(other - y) < room; })) continue;
        // A stretch offers ever smaller numbers, which would push the title out of the view.
        if (scale.stretch != Stretch::Linear && taken.size() >= 2 &&
            painter.fontMetrics().horizontalAdvance(labels.number(tick)) >
                std::max(widest, numberWidth(painter.fontMetrics())))
            continue;
        taken.push_back(y);
        painter.drawLine(QLineF(bar.right(), y, bar.right() + 3, y));
        painter.drawText(QRectF(bar.right() + 5, y - line, 120, 2 * line), Qt::AlignVCenter, labels.number(tick));
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(labels.number(tick)));
    }
    drawAxisTitle(painter, {bar.right() + 7 + widest + 0.5 * line, bar.center().y()}, -90, titleLength,
                  titleOf(labels, rendering.picture->valueLabel, rendering.picture->valueUnit));
}

} // namespace

QRect ImageFrame::pictureRect(const Picture& picture, const QRect& room, const QFontMetrics& metrics) const {
    const int line = metrics.height();
    const int side = line + numberWidth(metrics) + 4;
    const ImageFrame shown = fitted(*this, room, line);
    const QMargins margins(shown.axes ? side + tickLength : 3, shown.axes || shown.colourBar ? line / 2 + 2 : 3,
                           shown.colourBar ? barGap + barWidth + side + 3
                           : shown.axes    ? line
                                           : 3,
                           shown.axes        ? 2 * line + tickLength + 2
                           : shown.colourBar ? line / 2
                                             : 3);
    const QRect free = room.marginsRemoved(margins);
    QSizeF size = free.size();
    if (pixelAspect > 0)
        size = QSizeF(picture.pixels.width(), picture.pixels.height() * pixelAspect).scaled(size, Qt::KeepAspectRatio);
    const QSize whole = size.toSize().expandedTo({1, 1});
    return {free.topLeft() + QPoint(free.width() - whole.width(), free.height() - whole.height()) / 2, whole};
}

void ImageFrame::paint(QPainter& painter, const Rendering& rendering, const QRect& room, const QRect& pictureRect,
                       const Theme& colours) const {
    painter.setPen(colours.line);
    painter.drawRect(pictureRect.adjusted(-1, -1, 0, 0));
    painter.setPen(colours.quiet);
    const ImageFrame shown = fitted(*this, room, painter.fontMetrics().height());
    const QPoint middle = pictureRect.center();
    const QSize titles = 2 * QSize(std::min(middle.x() - room.left(), room.right() - middle.x()),
                                   std::min(middle.y() - room.top(), room.bottom() - middle.y()));
    if (shown.axes) paintAxes(painter, rendering, pictureRect, titles, sky.get());
    if (shown.colourBar) paintColourBar(painter, rendering, pictureRect, titles.height(), false);
}

void ImageFrame::print(QPainter& painter, const Rendering& rendering, const QRect& pictureRect) const {
    painter.setPen(QPen(Qt::black, 0.8, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(QRectF(pictureRect));
    const QSize titles = pictureRect.size() + painter.fontMetrics().height() * QSize(4, 1);
    if (axes) paintAxes(painter, rendering, pictureRect, titles, sky.get());
    if (colourBar) paintColourBar(painter, rendering, pictureRect, titles.height(), true);
}

void paintProfiles(QPainter& painter, const Rendering& rendering, const QRectF& target, QPoint pixel) {
    const Image<float>& pixels = rendering.picture->pixels;
    const QTransform toScreen = rendering.pixelToScreen(target);
    const QPointF centre = toScreen.map(QPointF(pixel));
    painter.setPen(QPen(QColor(255, 255, 255, 90), 1));
    painter.drawLine(QLineF(target.left(), centre.y(), target.right(), centre.y()));
    painter.drawLine(QLineF(centre.x(), target.top(), centre.x(), target.bottom()));
    for (const bool isRow : {true, false}) {
        Image<float> cut(isRow ? pixels.width() : pixels.height(), 1);
        for (int i = 0; i < cut.width(); ++i) cut.at(i, 0) = isRow ? pixels.at(i, pixel.y()) : pixels.at(pixel.x(), i);
        const auto [low, high] = percentileLimits(cut, 0, 100);
        QPolygonF curve;
        for (int i = 0; i < cut.width(); ++i) {
            if (!std::isfinite(cut.at(i, 0))) continue;
            const double rise = 2 + (cut.at(i, 0) - low) / (high - low) * std::min(target.width(), target.height()) / 4;
            const QPointF along = toScreen.map(QPointF(i, i));
            curve << (isRow ? QPointF(along.x(), target.bottom() - rise) : QPointF(target.left() + rise, along.y()));
        }
        painter.setPen(QPen(darkTheme().series[isRow ? 0 : 2], 1));
        painter.drawPolyline(curve);
    }
}

} // namespace skybeam
