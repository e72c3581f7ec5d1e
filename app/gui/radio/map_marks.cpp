#include "app/gui/radio/map_marks.h"

#include "compute/core/text.h"
#include "compute/core/units.h"
#include "compute/radio/methods/imaging/noise.h"
#include "widgets/text.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace skybeam::radio {
namespace {

/// Of the pixels that are not blank.
double noiseOf(const Image<float>& image) {
    std::vector<float> values;
    std::ranges::copy_if(image, std::back_inserter(values), [](float value) { return std::isfinite(value); });
    if (values.empty()) return 0;
    Image<float> row(static_cast<int>(values.size()), 1);
    std::ranges::copy(values, row.begin());
    return robustNoise(row);
}

} // namespace

void MapPlace::describe(measure::Grid& grid, bool isRestored) const {
    const auto cellDeg = inUnit({grid.y.step, grid.y.unit}, "°");
    if (!cellDeg) return;
    grid.sky = measure::orthographicSky(frame, centre, {grid.x.pixel(0), grid.y.pixel(0)}, *cellDeg * radPerDeg);
    grid.isRestored = isRestored;
    if (beam && toLower(grid.valueUnit).ends_with("/beam"))
        grid.beam = measure::beamCovariance(beam->majorArcsec / 3600, beam->minorArcsec / 3600, beam->angleDeg,
                                            measure::Mat2::scaling(*cellDeg, *cellDeg));
}

MapPlace mapPlaceOf(const ImagingResult& result) {
    return {result.description.frame, {result.description.raDeg, result.description.decDeg}, result.beam};
}

void paintBeam(QPainter& painter, const QTransform& pixelToScreen, const Beam& beam, const ImagingParams& imaging) {
    const double major = beam.majorArcsec / imaging.cellArcsec / 2;
    const double minor = beam.minorArcsec / imaging.cellArcsec / 2;
    const double inset = major + 0.03 * imaging.sizePx;
    QPainterPath ellipse;
    ellipse.addEllipse(QPointF(), minor, major);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(pixelToScreen.map(QTransform::fromTranslate(inset, inset).rotate(beam.angleDeg).map(ellipse)),
                     Qt::white);
}

void paintVectors(QPainter& painter, const QTransform& pixelToScreen, const Image<float>& q, const Image<float>& u) {
    const double faintestJy = 2 * (noiseOf(q) + noiseOf(u));
    const int step = std::max(1, qRound(10 / std::abs(pixelToScreen.m11())));
    double peakJy = 0;
    for (std::size_t i = 0; i < q.size(); ++i) peakJy = std::max<double>(peakJy, std::hypot(q.data()[i], u.data()[i]));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0, 130, 255), 1.6));
    for (int y = q.height() / 2 % step; y < q.height(); y += step) {
        for (int x = q.width() / 2 % step; x < q.width(); x += step) {
            const double intensityJy = std::hypot(q.at(x, y), u.at(x, y));
            if (!(intensityJy > faintestJy)) continue;
            const double angleRad = std::atan2(u.at(x, y), q.at(x, y)) / 2;
            const QPointF half = 1.2 * step * intensityJy / peakJy * QPointF(-std::sin(angleRad), std::cos(angleRad));
            painter.drawLine(pixelToScreen.map(QLineF(QPointF(x, y) - half, QPointF(x, y) + half)));
        }
    }
}

QString fluxText(double jy, int digits) {
    const double size = std::abs(jy);
    const auto [factor, unit] = size >= 0.1 || size == 0 ? std::pair(1.0, " Jy")
                                : size >= 1e-4           ? std::pair(1e3, " mJy")
                                                         : std::pair(1e6, " µJy");
    return shortNumber(factor * jy, digits) + QString::fromUtf8(unit);
}

} // namespace skybeam::radio
