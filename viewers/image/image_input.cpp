// What the mouse and the keys do to an ImageView.
#include "compute/core/error.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/region_gestures.h"
#include "widgets/text.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace {

constexpr double zoomPerNotch = 1.25;

QString withUnit(double value, const std::string& unit, int digits) {
    return (shortNumber(value, digits) + ' ' + QString::fromStdString(unit)).trimmed();
}

} // namespace

bool ImageView::takeInput(QEvent* event) {
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        mouse && drag_ == Drag::None && layer_->gestures().takeMouse(*mouse)) {
        pointer_ = mouse->position();
        showReadout();
        return true;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress: {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->button() == Qt::RightButton) return false;
        dragPosition_ = mouse->position();
        drag_ = mouse->button() == Qt::LeftButton && !(mouse->modifiers() & Qt::ControlModifier) ? Drag::Undecided
                                                                                                 : Drag::Pan;
        return true;
    }
    case QEvent::MouseMove: movePointer(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease: {
        const Drag ended = std::exchange(drag_, Drag::None);
        surface_->setCursor(Qt::CrossCursor);
        if (ended == Drag::Undecided) layer_->gestures().selectAt(dragPosition_);
        if (ended == Drag::Undecided) emit clicked(pixelAt(dragPosition_));
        if (ended == Drag::Owner) emit dragFinished();
        return true;
    }
    case QEvent::MouseButtonDblClick: showEverything(); return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        const double notches = wheel->angleDelta().y() / 120.0;
        if (ownerTakesWheel_ && !(wheel->modifiers() & Qt::ControlModifier))
            emit wheeled(notches, pixelAt(wheel->position()));
        else
            zoom(std::pow(zoomPerNotch, notches), wheel->position());
        return true;
    }
    case QEvent::Leave:
        pointer_.reset();
        showReadout();
        return false;
    default: return false;
    }
}

void ImageView::movePointer(const QMouseEvent& event) {
    pointer_ = event.position();
    const QPointF shift = event.position() - dragPosition_;
    if (drag_ == Drag::Undecided && shift.manhattanLength() >= QApplication::startDragDistance() / 2.0) {
        drag_ = takesDrag_ && takesDrag_(pixelAt(dragPosition_)) ? Drag::Owner : Drag::Pan;
        surface_->setCursor(Qt::ClosedHandCursor);
        if (drag_ == Drag::Owner) emit dragStarted(pixelAt(dragPosition_));
    }
    if (drag_ == Drag::Owner) {
        emit dragged(pixelAt(std::exchange(dragPosition_, event.position())), pixelAt(event.position()));
    } else if (drag_ == Drag::Pan) {
        const QRectF region = rendering_.region;
        dragPosition_ = event.position();
        setRegion(region.translated(-shift.x() / surface_->width() * region.width(),
                                    -shift.y() / surface_->height() * region.height()));
    }
    showReadout();
}

void ImageView::zoom(double factor, QPointF about) {
    const QRectF region = rendering_.region;
    const double pixelsInView =
        std::max(region.width() * picture_->pixels.width(), region.height() * picture_->pixels.height());
    const QSizeF size = region.size() / std::min(factor, std::max(1.0, pixelsInView / 4));
    const QSizeF lost = region.size() - size;
    const QPointF shift(lost.width() * about.x() / surface_->width(), lost.height() * about.y() / surface_->height());
    setRegion({region.topLeft() + shift, size});
}

void ImageView::zoomBy(double factor) {
    if (picture_) zoom(factor, pointer_.value_or(QRectF(surface_->rect()).center()));
}

void ImageView::stepBy(QPoint step, bool) {
    const QRectF region = rendering_.region;
    setRegion(region.translated(step.x() * region.width() / 10, step.y() * region.height() / 10));
}

void ImageView::showEverything() {
    setRegion({0, 0, 1, 1});
}

QPointF ImageView::pixelAt(QPointF onSurface) const {
    return ownPixelToSurface().inverted().map(onSurface);
}

std::optional<QPoint> ImageView::pixelUnderPointer() const {
    if (!pointer_ || !picture_ || !QRectF(surface_->rect()).contains(*pointer_)) return std::nullopt;
    // The pointer's position is the corner of one of the screen's own pixels.
    const QPoint pixel = pixelToSurface().inverted().map(*pointer_ + QPointF(0.5, 0.5) / devicePixelRatio()).toPoint();
    const Pixels& pixels = rendering_.picture->pixels;
    return QPoint(std::clamp(pixel.x(), 0, pixels.width() - 1), std::clamp(pixel.y(), 0, pixels.height() - 1));
}

void ImageView::showReadout() {
    if (profilesShown_) surface_->update();
    const auto pixel = pixelUnderPointer();
    if (!pixel) return setReadout({});
    const Picture& shown = *rendering_.picture;
    const QString place = coordinateText_ ? coordinateText_(pixelAt(*pointer_))
                          : layer_->grid().sky
                              ? QString::fromStdString(positionText(layer_->grid(), fromQt(pixelAt(*pointer_))))
                              : tr("%1, %2").arg(withUnit(shown.x.coordinate(pixel->x()), shown.x.unit, 5),
                                                 withUnit(shown.y.coordinate(pixel->y()), shown.y.unit, 5));
    float value = NAN;
    try {
        value = shown.pixels.part(pixel->x(), pixel->y(), 1, 1).at(0, 0);
    } catch (const DeviceError& error) {
        return setReadout(toQString(error.message()));
    }
    const QString amount = std::isnan(value) ? tr("no data") : withUnit(value, shown.valueUnit, 5);
    // A place on the sky is long, and the header cuts off what comes last.
    const bool isCut =
        !coordinateText_ && layer_->grid().sky && fontMetrics().horizontalAdvance(place + amount) > width() - 200;
    setReadout(isCut ? amount + ", " + place : tr("%1: %2").arg(place, amount));
}

} // namespace skybeam
