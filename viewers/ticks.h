#pragma once

#include <QPointF>
#include <QString>

#include <vector>

class QFontMetrics;
class QPainter;

// The numbers and the title along an axis.
namespace skybeam {

/// About `count` round numbers from `low` to `high`.
std::vector<double> roundTicks(double low, double high, double count);

/// Such as 10⁻³.
QString powerOfTen(int exponent);

/// Short labels for ticks. Where they would be long, a power of ten goes into the axis's title.
class TickLabels {
public:
    TickLabels(double low, double high);

    [[nodiscard]] QString number(double value) const;
    [[nodiscard]] QString title(const QString& label, const QString& unit) const;

private:
    int exponent_ = 0;
    int digits_ = 6;
};

/// A title within that length. It gives up its words before its unit, which may hold a power of ten.
QString shortenedTitle(const QString& title, const QFontMetrics& metrics, int length);

/// Turned by `degrees`, and no longer than `length`.
void drawAxisTitle(QPainter& painter, QPointF centre, int degrees, int length, const QString& title);

} // namespace skybeam
