#include "app/gui/radio/plots.h"

#include <QMouseEvent>
#include <QRubberBand>

#include <ranges>

namespace skybeam::radio {
namespace {

/// For linear axes.
QTransform surfaceToData(const PlotView& view) {
    const QPointF origin = view.toSurface({0, 0});
    const QPointF unit = view.toSurface({1, 1}) - origin;
    return QTransform::fromTranslate(-origin.x(), -origin.y()) * QTransform::fromScale(1 / unit.x(), 1 / unit.y());
}

/// For linear and logarithmic axes.
QPointF dataAt(const PlotView& view, QPointF onSurface) {
    const QPointF one = view.toSurface({1, 1});
    const QPointF ten = view.toSurface({10, 10});
    const auto along = [](AxisScale scale, double share) {
        return scale == AxisScale::Logarithmic ? std::pow(10, share) : 1 + 9 * share;
    };
    return {along(view.framing().xScale, (onSurface.x() - one.x()) / (ten.x() - one.x())),
            along(view.framing().yScale, (onSurface.y() - one.y()) / (ten.y() - one.y()))};
}

const QMouseEvent* asMouseEvent(const QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isMouse =
        type == QEvent::MouseButtonPress || type == QEvent::MouseMove || type == QEvent::MouseButtonRelease;
    return isMouse ? static_cast<const QMouseEvent*>(event) : nullptr;
}

} // namespace

ArrayView::ArrayView() : PlotView("array", tr("Antennas")) {
    setAxes({tr("East"), "m"}, {tr("North"), "m"});
    setPlaceholder(tr("Antennas can be moved in a simulated observation."));
}

void ArrayView::showLayout(const Layout* layout) {
    antennas_ = layout ? layout->antennas : std::vector<Antenna>();
    setCaption(layout ? tr("drag one to move it") : QString());
    std::vector<Series> configurations;
    for (const Antenna& antenna : antennas_) {
        configurations.resize(antenna.configuration + 1, {.look = Series::Look::Markers});
        configurations.back().x.push_back(antenna.eastM);
        configurations.back().y.push_back(antenna.northM);
    }
    setSeries(std::move(configurations));
    if (!layout || held_ >= 0) return; // The map stands still under the hand.
    const auto [west, east] = std::ranges::minmax(antennas_ | std::views::transform(&Antenna::eastM));
    const auto [south, north] = std::ranges::minmax(antennas_ | std::views::transform(&Antenna::northM));
    const double margin = 0.1 * std::max({east - west, north - south, 1.0});
    setMapArea({QPointF(west - margin, south - margin), QPointF(east + margin, north + margin)});
}

int ArrayView::antennaAt(QPointF onSurface) const {
    int nearest = -1;
    double distance = 9;
    for (int i = 0; i < std::ssize(antennas_); ++i) {
        const double apart = QLineF(toSurface({antennas_[i].eastM, antennas_[i].northM}), onSurface).length();
        if (apart >= distance) continue;
        nearest = i;
        distance = apart;
    }
    return nearest;
}

bool ArrayView::eventFilter(QObject* watched, QEvent* event) {
    const QMouseEvent* mouse = asMouseEvent(event);
    if (mouse && event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        held_ = antennaAt(mouse->position());
        surfaceToGround_ = surfaceToData(*this);
    }
    if (!mouse || held_ < 0) return PlotView::eventFilter(watched, event);
    if (event->type() == QEvent::MouseMove) {
        const QPointF ground = surfaceToGround_.map(mouse->position());
        emit moved(held_ + 1, ground.x(), ground.y());
    }
    if (event->type() == QEvent::MouseButtonRelease) held_ = -1;
    return true;
}

BoxPicker::BoxPicker(PlotView* view)
    : QObject(view), view_(view), band_(new QRubberBand(QRubberBand::Rectangle, view->surface())) {
    view->setCaption(tr("Shift-drag to flag"));
    view->surface()->installEventFilter(this);
    band_->hide();
}

bool BoxPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QMouseEvent* mouse = asMouseEvent(event);
    if (!mouse) return false;
    if (event->type() == QEvent::MouseButtonPress && mouse->modifiers().testFlag(Qt::ShiftModifier)) {
        corner_ = mouse->pos();
        band_->show();
    }
    if (band_->isHidden()) return false;
    const QRect box = QRect::span(corner_, mouse->pos());
    band_->setGeometry(box);
    if (event->type() == QEvent::MouseButtonRelease) {
        band_->hide();
        if (box.width() > 2 && box.height() > 2)
            emit picked(
                QRectF(dataAt(*view_, QRectF(box).topLeft()), dataAt(*view_, QRectF(box).bottomRight())).normalized());
    }
    return true;
}

} // namespace skybeam::radio
