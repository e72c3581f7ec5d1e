#include "tests/support/view_checks.h"

#include <QScreen>
#include <QTest>

#include <algorithm>
#include <set>

namespace skybeam::testing {
namespace {

int distance(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

/// The least and the greatest of the pixels that a screen pixel's area touches; NaN if any is.
std::pair<float, float> rangeUnder(const Image<float>& pixels, const QRectF& area) {
    const auto index = [](double at, int size) { return std::clamp(static_cast<int>(std::lround(at)), 0, size - 1); };
    float least = INFINITY;
    float most = -INFINITY;
    for (int y = index(area.top(), pixels.height()); y <= index(area.bottom(), pixels.height()); ++y) {
        for (int x = index(area.left(), pixels.width()); x <= index(area.right(), pixels.width()); ++x) {
            if (std::isnan(pixels.at(x, y))) return {NAN, NAN};
            least = std::min(least, pixels.at(x, y));
            most = std::max(most, pixels.at(x, y));
        }
    }
    return {least, most};
}

} // namespace

QImage onScreen(QWidget* widget) {
    QTest::qWait(30);
    QWidget* const window = widget->window();
    window->repaint();
    QGuiApplication::sync();
    const QPoint corner = widget->mapTo(window, QPoint());
    return window->screen()
        ->grabWindow(window->winId(), corner.x(), corner.y(), widget->width(), widget->height())
        .toImage();
}

std::string pixelFaults(ImageView& view, const Image<float>& expected) {
    if (!view.picture() || !view.surface()->isVisible()) return "the view shows no picture";
    if (expected.width() != view.picture()->pixels.width() || expected.height() != view.picture()->pixels.height())
        return "the view's picture has another size";
    const QImage screen = onScreen(view.surface());
    const double ratio = view.devicePixelRatio();
    const QTransform toPixel = (view.pixelToSurface() * QTransform::fromScale(ratio, ratio)).inverted();
    const ColourScale& scale = view.rendering().scale;
    const auto& table = colourTable(scale.map);

    // Counted for each part of the colour bar, so that a few bright stars weigh as much as the sky between them.
    std::array<int, 4> compared{};
    std::array<int, 4> wrong{};
    std::set<QRgb> seen;
    for (int y = 0; y < screen.height(); ++y) {
        for (int x = 0; x < screen.width(); ++x) {
            const auto [least, most] = rangeUnder(expected, toPixel.mapRect(QRectF(x, y, 1, 1)));
            if (std::isnan(least)) continue;
            const auto first = std::max(0L, std::lround(scale.share(least) * 255) - 1);
            const auto last = std::min(255L, std::lround(scale.share(most) * 255) + 1);
            const QRgb shown = screen.pixel(x, y);
            ++compared[first / 64];
            if (std::any_of(&table[first], &table[last] + 1, [&](QRgb colour) { return distance(colour, shown) <= 3; }))
                seen.insert(shown);
            else
                ++wrong[first / 64];
        }
    }
    constexpr double underOverlays = 0.1;
    for (std::size_t part = 0; part < compared.size(); ++part)
        if (wrong[part] > underOverlays * compared[part] + 2)
            return std::to_string(wrong[part]) + " of " + std::to_string(compared[part]) +
                   " pixels are wrong in quarter " + std::to_string(part + 1) + " of the colour bar";
    return seen.size() < 4 ? "the picture is blank" : "";
}

std::string curveFaults(PlotView& view) {
    if (view.series().empty() || !view.surface()->isVisible()) return "the view shows no curve";
    const QImage screen = onScreen(view.surface());
    const auto hasColourNear = [&](QPoint point, QRgb colour) {
        for (int y = point.y() - 2; y <= point.y() + 2; ++y)
            for (int x = point.x() - 2; x <= point.x() + 2; ++x)
                if (screen.rect().contains(x, y) && distance(screen.pixel(x, y), colour) < 70) return true;
        return false;
    };
    for (const auto& series : view.series()) {
        std::size_t found = 0;
        for (std::size_t i = 0; i < series.x.size(); ++i) {
            const QPointF place = view.toSurface({series.x[i], series.y[i]}) * view.devicePixelRatio();
            found += std::isfinite(place.manhattanLength()) &&
                     hasColourNear(place.toPoint(), theme().series.at(series.colour).rgb());
        }
        // Later curves hide earlier ones.
        if (found == 0 || found * 2 * view.series().size() < series.x.size())
            return "the curve '" + series.name.toStdString() + "' shows at only " + std::to_string(found) +
                   " of its points";
    }
    return "";
}

double drawnShare(QWidget* widget) {
    const QImage screen = onScreen(widget);
    int drawn = 0;
    for (int y = 0; y < screen.height(); ++y)
        for (int x = 0; x < screen.width(); ++x) drawn += distance(screen.pixel(x, y), screen.pixel(0, 0)) > 8;
    return static_cast<double>(drawn) / (screen.width() * screen.height());
}

} // namespace skybeam::testing
