#include "viewers/ticks.h"

#include "widgets/text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace skybeam {

std::vector<double> roundTicks(double low, double high, double count) {
    const double wanted = (high - low) / std::max(count, 2.0);
    if (!(wanted > 1e-13 * std::max(std::abs(low), std::abs(high)) && std::isfinite(wanted))) return {};
    const double decade = std::pow(10.0, std::floor(std::log10(wanted)));
    const double ratio = wanted / decade;
    const double step = decade * (ratio > 7 ? 10 : ratio > 3 ? 5 : ratio > 1.4 ? 2 : 1);
    std::vector<double> ticks;
    for (auto i = std::llround(std::ceil(low / step - 1e-9)); static_cast<double>(i) <= high / step + 1e-9; ++i)
        ticks.push_back(static_cast<double>(i) * step);
    // One tick would give no scale.
    return ticks.size() < 2 && count < 4 ? roundTicks(low, high, 4) : ticks;
}

QString powerOfTen(int exponent) {
    QString power = "10";
    for (const QChar c : QString::number(exponent)) power += c == '-' ? u'⁻' : u"⁰¹²³⁴⁵⁶⁷⁸⁹"[c.digitValue()];
    return power;
}

TickLabels::TickLabels(double low, double high) {
    const double largest = std::max(std::abs(low), std::abs(high));
    if (!std::isnormal(largest) || !std::isfinite(high - low)) return;
    if (largest >= 1e5 || largest < 0.01) exponent_ = 3 * static_cast<int>(std::floor(std::log10(largest) / 3));
    if (high != low) digits_ = std::clamp(static_cast<int>(std::log10(largest / std::abs(high - low))) + 3, 6, 12);
}

QString TickLabels::number(double value) const {
    return shortNumber(value / std::pow(10.0, exponent_), digits_).replace('-', u'\u2212');
}

QString TickLabels::title(const QString& label, const QString& unit) const {
    return labelWithUnit(label, exponent_ == 0 ? unit : (powerOfTen(exponent_) + ' ' + unit).trimmed());
}

QString shortenedTitle(const QString& title, const QFontMetrics& metrics, int length) {
    if (metrics.horizontalAdvance(title) <= length) return title;
    const qsizetype bracket = title.endsWith(')') ? title.lastIndexOf(" (") : -1;
    const QString unit = bracket < 0 ? title : title.mid(bracket + 2).chopped(1);
    return metrics.elidedText(unit, Qt::ElideRight, length);
}

void drawAxisTitle(QPainter& painter, QPointF centre, int degrees, int length, const QString& title) {
    painter.save();
    painter.translate(centre);
    painter.rotate(degrees);
    painter.drawText(QRectF(-length / 2.0, -40, length, 80), Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip,
                     shortenedTitle(title, painter.fontMetrics(), length));
    painter.restore();
}

} // namespace skybeam
