#include "viewers/figures/plot_figure.h"

#include "viewers/plot/curve_painting.h"
#include "viewers/ticks.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>

namespace skybeam {
namespace {

constexpr double labelHeight = 15;
constexpr double sampleWidth = 20;
constexpr double inset = 5; ///< Between the box and the ends of the axes, so that no marker is cut.

struct Ticks {
    std::vector<std::pair<double, QString>> major;
    std::vector<double> minor;
    QString title;
};

Ticks linearTicks(const PlotAxis& axis, const Limits& limits, double count) {
    const TickLabels labels(limits.low, limits.high);
    Ticks ticks{.title = labels.title(axis.label, axis.unit)};
    for (const double value : roundTicks(limits.low, limits.high, count))
        ticks.major.emplace_back(value, labels.number(value));
    return ticks;
}

Ticks logarithmicTicks(const PlotAxis& axis, const Limits& limits, double count) {
    const double decades = std::log10(limits.high) - std::log10(limits.low);
    if (!(decades >= 0.9 && decades < 700)) return linearTicks(axis, limits, std::min(count, 4.0));
    Ticks ticks{.title = labelWithUnit(axis.label, axis.unit)};
    const int stride = static_cast<int>(std::ceil(decades / (1.3 * count)));
    const bool asPowers = limits.low < 0.999e-3 || limits.high > 1.001e4;
    for (int power = static_cast<int>(std::floor(std::log10(limits.low))); power <= std::log10(limits.high) + 1e-9;
         ++power) {
        for (int digit = 1; digit <= (stride == 1 ? 9 : 1); ++digit) {
            const double value = digit * std::pow(10.0, power);
            if (value < limits.low * (1 - 1e-9) || value > limits.high * (1 + 1e-9)) continue;
            const bool isLabelled = digit == 1 ? power % stride == 0 : decades < 1.9 && (digit == 2 || digit == 5);
            const QString asPower = (digit == 1 ? QString() : QString::number(digit) + u'×') + powerOfTen(power);
            if (isLabelled)
                ticks.major.emplace_back(value, asPowers ? asPower : shortNumber(value, 6));
            else
                ticks.minor.push_back(value);
        }
    }
    return ticks;
}

Ticks ticksOf(const PlotAxis& axis, const Limits& limits, double count) {
    return axis.logarithmic ? logarithmicTicks(axis, limits, count) : linearTicks(axis, limits, count);
}

AxisMap mapOf(const PlotAxis& axis, const Limits& limits, double first, double last) {
    return axis.reversed ? AxisMap(limits.high, limits.low, first, last, axis.logarithmic)
                         : AxisMap(limits.low, limits.high, first, last, axis.logarithmic);
}

QColor colourOf(const PlotCurve& curve) {
    return lightTheme().series.at(curve.series->colour % lightTheme().series.size());
}

struct PlotBody {
    PlotContent content;
    QRectF box;
    bool isMap = false;
    std::vector<std::pair<std::size_t, QRectF>> legend; ///< A curve's number, and its entry's place.

    void operator()(QPainter& painter, DrawingRange range, double resolution) const {
        const QRectF inner = box.adjusted(inset, inset, -inset, -inset);
        if (isMap) {
            const double half = std::max(range.x.high - range.x.low, range.y.high - range.y.low) / 2;
            for (Limits* limits : {&range.x, &range.y}) {
                const double middle = (limits->low + limits->high) / 2;
                *limits = {middle - half, middle + half};
            }
        }
        const PlotArea area{box, mapOf(content.axes[0], range.x, inner.left(), inner.right()),
                            mapOf(content.axes[1], range.y, inner.bottom(), inner.top()), resolution, false};
        painter.save();
        painter.setClipRect(box);
        for (const PlotCurve& curve : content.curves) paintCurve(painter, curve, colourOf(curve), area);
        painter.restore();

        painter.setPen(QPen(Qt::black, 0.8, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(box);
        paintHorizontalAxis(painter, area.x, ticksOf(content.axes[0], range.x, box.width() / 70));
        paintVerticalAxis(painter, area.y, ticksOf(content.axes[1], range.y, box.height() / 45));
        for (const auto& [number, place] : legend) {
            const PlotCurve& curve = content.curves[number];
            paintSample(painter, curve, colourOf(curve), {place.topLeft(), QSizeF(sampleWidth, labelHeight)});
            const QRectF room = place.adjusted(sampleWidth + 4, 0, 0, 0);
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                             painter.fontMetrics().elidedText(curve.name, Qt::ElideRight, qRound(room.width())));
        }
    }

    void paintHorizontalAxis(QPainter& painter, const AxisMap& map, const Ticks& ticks) const {
        const auto mark = [&](double x, double length) {
            painter.drawLine(QLineF(x, box.bottom(), x, box.bottom() - length));
            painter.drawLine(QLineF(x, box.top(), x, box.top() + length));
        };
        for (const double value : ticks.minor) mark(map(value), 2);
        for (const auto& [value, label] : ticks.major) {
            mark(map(value), 4);
            painter.drawText(QRectF(map(value) - 60, box.bottom() + 3, 120, labelHeight), Qt::AlignCenter, label);
        }
        drawAxisTitle(painter, {box.center().x(), box.bottom() + 27}, 0, qRound(box.width()) + 30, ticks.title);
    }

    void paintVerticalAxis(QPainter& painter, const AxisMap& map, const Ticks& ticks) const {
        const auto mark = [&](double y, double length) {
            painter.drawLine(QLineF(box.left(), y, box.left() + length, y));
            painter.drawLine(QLineF(box.right(), y, box.right() - length, y));
        };
        for (const double value : ticks.minor) mark(map(value), 2);
        int widest = 0;
        for (const auto& [value, label] : ticks.major) {
            mark(map(value), 4);
            painter.drawText(QRectF(box.left() - 124, map(value) - 10, 120, 20), Qt::AlignRight | Qt::AlignVCenter,
                             label);
            widest = std::max(widest, painter.fontMetrics().horizontalAdvance(label));
        }
        drawAxisTitle(painter, {std::max(9.0, box.left() - widest - 16), box.center().y()}, -90,
                      qRound(box.height()) + 16, ticks.title);
    }
};

} // namespace

Drawing plotFigure(const PlotContent& content, const DrawingRange& range, double width, bool isMap) {
    const QFontMetricsF metrics(figureFont());
    double left = 62;
    for (const auto& [value, label] : ticksOf(content.axes[1], range.y, 6).major)
        left = std::max(left, std::ceil(metrics.horizontalAdvance(label)) + 26);
    const double right = width - 20;

    PlotBody body{.content = content, .isMap = isMap};
    QPointF next(left, 4);
    for (std::size_t i = 0; i < content.curves.size(); ++i) {
        const QString& name = content.curves[i].name;
        if (name.isEmpty()) continue;
        const double length = std::min(right - left, sampleWidth + 16 + metrics.horizontalAdvance(name));
        if (next.x() > left && next.x() + length > right + 12) next = {left, next.y() + labelHeight};
        body.legend.emplace_back(i, QRectF(next, QSizeF(length, labelHeight)));
        next.rx() += length;
    }
    const double top = body.legend.empty() ? 8 : next.y() + labelHeight + 4;
    body.box = {left, top, right - left, std::round((right - left) * (isMap ? 1 : 0.68))};
    QString units;
    for (const PlotAxis& axis : content.axes) units += axis.unit + (axis.logarithmic ? " log;" : ";");
    return {.size = {width, body.box.bottom() + 40}, .range = range, .rangeUnits = units, .paintBody = body};
}

} // namespace skybeam
