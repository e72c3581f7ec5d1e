#include "app/gui/beamline/bench_view.h"

#include "compute/beamline/model/columns.h"
#include "compute/beamline/model/places.h"
#include "widgets/text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {

BenchView::BenchView(const QString& name, const QString& title, bool isSide)
    : PlotView(name, title), isSide_(isSide), names_(new QWidget(surface())) {
    setAxes({tr("From the source"), "m"}, {isSide ? tr("Height") : tr("Offset"), "mm"});
    names_->setAttribute(Qt::WA_TransparentForMouseEvents);
    names_->installEventFilter(this);
}

void BenchView::showBench(const Survey& survey, const Setup& setup, int selected) {
    const std::vector<double> positionsM = positionsOf(setup.elements);
    marks_ = {{{0, 0}, tr("Source")}};
    for (std::size_t i = 0; i < survey.elements.size(); ++i) {
        const auto& surfaces = survey.elements[i].footprints;
        const auto across = [&](const Vector& poleM) { return (isSide_ ? poleM.z : poleM.x) / milli; };
        const double mm = surfaces.size() == 2 ? (across(surfaces[0].poleM) + across(surfaces[1].poleM)) / 2
                                               : across(survey.elements[i].poleM);
        marks_.push_back({{positionsM[i], mm}, toQString(nameOf(setup.elements[i]))});
    }
    selected_ = std::min<std::size_t>(selected + 1, marks_.size() - 1);

    // Beside the centimetres by which the axis moves, the beam itself would be a line.
    double reachM = 0;
    double widestM = 0;
    for (const Station& station : survey.envelope) {
        const Moments& m = isSide_ ? station.verticalM : station.horizontalM;
        reachM = std::max(reachM, std::abs(m.mean));
        widestM = std::max(widestM, 4 * m.sigma);
    }
    const double widening = widestM > 0 && reachM > 6 * widestM ? roundUp(reachM / widestM / 6) : 1;
    Series envelope; // Out along one edge, and back along the other.
    const auto addEdge = [&](const Station& station, double sigmas) {
        const Moments& m = isSide_ ? station.verticalM : station.horizontalM;
        envelope.x.push_back(station.positionM);
        envelope.y.push_back((m.mean + sigmas * widening * m.sigma) / milli);
    };
    for (const Station& station : survey.envelope) addEdge(station, 2);
    std::for_each(survey.envelope.rbegin(), survey.envelope.rend(),
                  [&](const Station& station) { addEdge(station, -2); });
    Series elements{.look = Series::Look::Markers, .colour = 2};
    for (const Mark& mark : marks_) {
        elements.x.push_back(mark.place.x());
        elements.y.push_back(mark.place.y());
    }
    const Mark& chosen = marks_[selected_];
    setSeries({envelope, elements, {{}, {chosen.place.x()}, {chosen.place.y()}, Series::Look::Markers, 1}});
    setCaption(tr("%1 at %2 m, %3 mm; beam ±2σ × %4")
                   .arg(chosen.name, shortNumber(chosen.place.x(), 6),
                        shortNumber(std::round(1e4 * chosen.place.y()) / 1e4 + 0.0, 4), shortNumber(widening, 3)));
}

void BenchView::forget() {
    marks_.clear();
    setSeries({});
    setCaption({});
}

int BenchView::markAt(QPointF onSurface) const {
    int nearest = -1;
    double least = 8;
    for (std::size_t i = 0; i < marks_.size(); ++i) {
        // Of several in one place, the selected one can still be dragged.
        const double distance = std::abs(toSurface(marks_[i].place).x() - onSurface.x()) - (i == selected_ ? 0.5 : 0);
        if (distance < least) std::tie(nearest, least) = std::pair(static_cast<int>(i), distance);
    }
    return nearest;
}

/// A line through each element, and its name in the first row where that covers neither the beam nor another name.
/// The selected one goes first.
void BenchView::paintNames() {
    if (marks_.empty() || series().empty()) return;
    QPainter painter(names_);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const QFontMetricsF metrics(small);
    const auto colourOf = [this](std::size_t i) { return i == selected_ ? theme().series[1] : theme().quiet; };
    for (std::size_t i = 0; i < marks_.size(); ++i) {
        const double x = toSurface(marks_[i].place).x();
        painter.setPen(QPen(colourOf(i), 1, Qt::DotLine));
        if (x >= 0 && x <= names_->width()) painter.drawLine(QPointF(x, 0), QPointF(x, names_->height()));
    }
    const Series& envelope = series().front();
    QPolygonF beam;
    for (std::size_t i = 0; i < envelope.x.size(); ++i) beam << toSurface({envelope.x[i], envelope.y[i]});
    std::vector<QRectF> taken;
    const auto isFree = [&](const QRectF& box) {
        return box.left() >= 0 && box.right() <= names_->width() &&
               std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); }) &&
               !beam.intersects(QPolygonF(box));
    };
    for (std::size_t n = 0; n < marks_.size(); ++n) {
        const std::size_t i = n == 0 ? selected_ : n <= selected_ ? n - 1 : n;
        const double x = toSurface(marks_[i].place).x();
        if (!(x >= 0 && x <= names_->width())) continue;
        const QString text = metrics.elidedText(marks_[i].name, Qt::ElideRight, 140);
        const QSizeF size(metrics.horizontalAdvance(text) + 4, std::ceil(metrics.height()));
        // Three rows at the top and three at the bottom, each to the right and then to the left of the line.
        for (int place = 0; place < 12; ++place) {
            const int row = place / 2;
            const QRectF box({place % 2 == 0 ? x + 1 : x - 1 - size.width(),
                              row < 3 ? row * size.height() : names_->height() - (row - 2) * size.height()},
                             size);
            if (!isFree(box)) continue;
            painter.fillRect(box, theme().panel);
            painter.setPen(colourOf(i));
            painter.drawText(taken.emplace_back(box), Qt::AlignCenter, text);
            break;
        }
    }
}

bool BenchView::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == names_) {
        if (type == QEvent::Paint) paintNames();
        return false;
    }
    if (type == QEvent::Resize) names_->resize(surface()->size());
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return PlotView::eventFilter(watched, event);
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const int mark = markAt(mouse->position());
    if (type == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton && mark >= 0) {
        // The scale is that of the press, since the axis may follow the element.
        const double mPerPixel = mark == 0 ? 0 : 1 / (toSurface({2, 1}).x() - toSurface({1, 1}).x());
        grip_ = Grip{mouse->position().x(), marks_[mark].place.x(), mPerPixel};
        emit elementPicked(mark - 1);
        return true;
    }
    if (!grip_) {
        if (type == QEvent::MouseMove) mark > 0 ? surface()->setCursor(Qt::SizeHorCursor) : surface()->unsetCursor();
        return PlotView::eventFilter(watched, event);
    }
    const double pixels = mouse->position().x() - grip_->x;
    grip_->hasMoved = grip_->hasMoved || std::abs(pixels) >= QApplication::startDragDistance() / 2.0;
    if (type == QEvent::MouseMove && grip_->hasMoved && grip_->mPerPixel > 0 && std::isfinite(grip_->mPerPixel)) {
        const double perM = std::pow(10, -std::floor(std::log10(grip_->mPerPixel)));
        emit elementDragged(std::max(1.0, std::round((grip_->positionM + pixels * grip_->mPerPixel) * perM)) / perM);
    }
    if (type == QEvent::MouseButtonRelease) grip_.reset();
    return true;
}

} // namespace skybeam::beamline
