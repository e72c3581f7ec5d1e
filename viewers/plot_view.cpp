#include "viewers/plot_view.h"

#include "viewers/figures/plot_figure.h"
#include "viewers/plot/curve_painting.h"
#include "viewers/plot/plot_comparison.h"
#include "viewers/ticks.h"
#include "viewers/view_content.h"
#include "widgets/text.h"

#include <QLabel>
#include <QPainter>
#include <qwt_graphic.h>
#include <qwt_interval.h>
#include <qwt_painter.h>
#include <qwt_plot.h>
#include <qwt_plot_canvas.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_layout.h>
#include <qwt_plot_legenditem.h>
#include <qwt_scale_draw.h>
#include <qwt_scale_engine.h>
#include <qwt_scale_map.h>
#include <qwt_scale_widget.h>
#include <qwt_text.h>

#include <cmath>

namespace skybeam {
namespace {

constexpr std::array axisIds{QwtAxis::XBottom, QwtAxis::YLeft};

/// Left to itself, Qwt would take a text with tags for HTML.
QwtText plain(const QString& text) {
    return {text, QwtText::PlainText};
}

class ShortScaleDraw : public QwtScaleDraw {
public:
    using QwtScaleDraw::invalidateCache;

    ShortScaleDraw() {
        enableComponent(Backbone, false);
        setTickLength(QwtScaleDiv::MajorTick, 4);
        setTickLength(QwtScaleDiv::MediumTick, 0);
        setTickLength(QwtScaleDiv::MinorTick, 0);
        setSpacing(2);
    }
    [[nodiscard]] QwtText label(double value) const override {
        return plain(shortNumber(value, 6).replace('-', u'\u2212'));
    }
};

AxisMap mapOf(const QwtScaleMap& map) {
    return {map.s1(), map.s2(), map.p1(), map.p2(), map.transformation() != nullptr};
}

class CurveItem : public QwtPlotItem {
public:
    CurveItem(const PlotCurve& curve, const std::array<PlotAxis, 2>& axes)
        : QwtPlotItem(plain(curve.name)), curve_(curve), bounds_(boundsOf(*curve.series, axes)) {
        setZ(20);
        setItemAttribute(AutoScale, bounds_.has_value());
        setItemAttribute(Legend, !curve.name.isEmpty());
        setLegendIconSize({16, 6});
    }

    [[nodiscard]] QRectF boundingRect() const override { return bounds_.value_or(QRectF(1, 1, -2, -2)); }

    void draw(QPainter* painter, const QwtScaleMap& x, const QwtScaleMap& y, const QRectF& canvas) const override {
        paintCurve(*painter, curve_, colour(), {canvas, mapOf(x), mapOf(y), painter->device()->devicePixelRatio()});
    }

    [[nodiscard]] QwtGraphic legendIcon(int, const QSizeF& size) const override {
        QwtGraphic icon;
        icon.setDefaultSize(size);
        QPainter painter(&icon);
        painter.fillRect(QRectF({}, size), Qt::transparent); // Or the sample would be stretched to fill its place.
        paintSample(painter, curve_, colour(), QRectF({}, size));
        return icon;
    }

private:
    [[nodiscard]] QColor colour() const { return theme().series.at(curve_.series->colour % theme().series.size()); }

    PlotCurve curve_;
    std::optional<QRectF> bounds_;
};

} // namespace

PlotView::PlotView(const QString& name, const QString& title, QWidget* parent)
    : View(name, title, parent),
      plot_(new QwtPlot),
      grid_(new QwtPlotGrid),
      legend_(new QwtPlotLegendItem),
      placeholder_(plainLabel()) {
    auto* canvas = new QwtPlotCanvas;
    canvas->setFrameStyle(QFrame::NoFrame);
    canvas->setPaintAttribute(QwtPlotCanvas::Opaque, false);
    canvas->setPaintAttribute(QwtPlotCanvas::BackingStore, false);
    canvas->setAutoFillBackground(false);
    canvas->setAttribute(Qt::WA_OpaquePaintEvent, false);
    QwtPainter::setRoundingAlignment(false); // Points rounded to whole pixels would make curves wobble.
    canvas->setMouseTracking(true);
    canvas->installEventFilter(this);
    plot_->setCanvas(canvas);
    plot_->setContentsMargins(4, 4, 10, 2);
    plot_->plotLayout()->setCanvasMargin(4); // So that a marker at the end of an axis is whole.
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    for (const auto id : axisIds) {
        plot_->setAxisScaleDraw(id, new ShortScaleDraw);
        plot_->axisWidget(id)->setMargin(0);
        plot_->axisWidget(id)->setSpacing(id == QwtAxis::XBottom ? 1 : 5);
    }
    grid_->attach(plot_);
    legend_->setAlignmentInCanvas(Qt::AlignRight | Qt::AlignTop);
    legend_->setOffsetInCanvas(Qt::Horizontal | Qt::Vertical, 2);
    legend_->setMaxColumns(1);
    legend_->setMargin(3);
    legend_->setSpacing(0);
    legend_->setBorderPen(Qt::NoPen);
    legend_->attach(plot_);

    placeholder_->setProperty("quiet", true);
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setWordWrap(true);
    setContent(plot_);
    setContent(placeholder_);
    offerKeyboardPointer(canvas);
    offerPinning(tr("Both"));
    showContent();
    applyLook();
}

void PlotView::setAxes(const PlotAxis& x, const PlotAxis& y) {
    if (std::exchange(axes_, {x, y}) == std::array{x, y}) return;
    endOldZoom();
    showContent();
}

void PlotView::setSeries(std::vector<Series> series) {
    for (const Series& each : series) require(each.x.size() == each.y.size(), "a series has unequal columns");
    series_ = std::make_shared<const std::vector<Series>>(std::move(series));
    if (hasContent()) zoomAwaitsCurves_ = false;
    showContent();
    emit contentChanged();
}

void PlotView::setMapArea(const QRectF& area) {
    if (std::exchange(mapArea_, area) != area) applyScales();
}

void PlotView::setPlaceholder(const QString& text) {
    placeholder_->setText(text);
}

void PlotView::setFraming(const PlotFraming& framing) {
    const PlotFraming old = std::exchange(framing_, framing);
    if (old == framing) return;
    zoomAwaitsCurves_ = true;
    old.xScale == framing.xScale&& old.yScale == framing.yScale ? applyScales() : showContent();
    emit viewSettingsChanged();
}

void PlotView::endOldZoom() {
    if (!framing_.isZoomed || zoomAwaitsCurves_) return;
    framing_ = {framing_.xScale, framing_.yScale};
    emit viewSettingsChanged();
}

PlotContent PlotView::present() const {
    PlotContent content{axes_};
    for (std::size_t i = 0; i < axes_.size(); ++i)
        if (const AxisScale scale = i == 0 ? framing_.xScale : framing_.yScale; scale != AxisScale::Automatic)
            content.axes[i].logarithmic = scale == AxisScale::Logarithmic;
    for (const Series& each : *series_) content.curves.push_back({{series_, &each}, each.name});
    return content;
}

void PlotView::fillContent(ViewContent& content) const {
    content.plot = {axes_, present().curves};
    content.mapArea = mapArea_;
}

void PlotView::takeContent(const ViewContent& content) {
    std::vector<Series> series;
    series.reserve(content.plot.curves.size());
    for (const PlotCurve& curve : content.plot.curves) series.push_back(*curve.series);
    setAxes(content.plot.axes[0], content.plot.axes[1]);
    setMapArea(content.mapArea);
    setSeries(std::move(series));
}

ViewContent PlotView::pinnedContent() const {
    return {.plot = pinned_};
}

void PlotView::takePinned(const ViewContent& pinned) {
    pinned_ = pinned.plot;
}

void PlotView::keepPinned(bool keep) {
    pinned_ = keep ? present() : PlotContent();
}

void PlotView::showComparison() {
    const bool subtracts = comparison() == Comparison::Difference;
    if (std::exchange(showsDifference_, subtracts) != subtracts) endOldZoom();
    showContent();
}

void PlotView::showContent() {
    PlotComparison compared = comparePlots(present(), pinned_, comparison());
    setComparisonNote(compared.note);
    const bool hasOtherAxes = shown_.axes != compared.content.axes || items_.empty();
    shown_ = std::move(compared.content);
    for (std::size_t i = 0; i < axisIds.size() && hasOtherAxes; ++i) {
        const PlotAxis& axis = shown_.axes[i];
        QwtScaleEngine* engine =
            axis.logarithmic ? static_cast<QwtScaleEngine*>(new QwtLogScaleEngine) : new QwtLinearScaleEngine;
        engine->setAttribute(QwtScaleEngine::Inverted, axis.reversed);
        engine->setAttribute(QwtScaleEngine::Floating, i == 0);
        plot_->setAxisScaleEngine(axisIds[i], engine);
    }
    qDeleteAll(std::exchange(items_, {}));
    for (const PlotCurve& curve : shown_.curves) items_.emplace_back(new CurveItem(curve, shown_.axes))->attach(plot_);
    plot_->setVisible(hasContent());
    placeholder_->setVisible(!hasContent());
    applyScales();
}

void PlotView::applyScales() {
    QRectF map = mapArea_;
    if (!map.isEmpty() && !seenRect().isEmpty()) {
        map.setSize(seenRect().size().scaled(mapArea_.size(), Qt::KeepAspectRatioByExpanding));
        map.moveCenter(mapArea_.center());
    }
    for (std::size_t i = 0; i < axisIds.size(); ++i) {
        const auto [first, last] = framing_.isZoomed ? (i == 0 ? std::pair(framing_.left, framing_.right)
                                                               : std::pair(framing_.bottom, framing_.top))
                                   : i == 0          ? std::pair(map.left(), map.right())
                                                     : std::pair(map.top(), map.bottom());
        const bool isUsable = std::isnormal(last - first) && (!shown_.axes[i].logarithmic || std::min(first, last) > 0);
        isUsable ? plot_->setAxisScale(axisIds[i], first, last) : plot_->setAxisAutoScale(axisIds[i]);
    }
    fitAxesToRoom();
    placeLegend();
    plot_->updateLayout();
    surface()->update();
}

/// A small plot has fewer ticks and shorter titles, and a very flat one no titles.
void PlotView::fitAxesToRoom() {
    const QFont small = plot_->axisFont(axisIds[0]);
    const QFontMetrics metrics(small);
    const int line = metrics.height();
    // A view that has never been shown has no size yet, and may still be exported.
    const QSize room = testAttribute(Qt::WA_PendingResizeEvent) ? QSize(800, 600) : size() - QSize(20, 2 * line + 10);
    const bool hasTitles = room.height() >= 6 * line;
    const std::array lengths{room.width() - 4 * line, room.height() - (hasTitles ? 3 : 2) * line};
    for (std::size_t i = 0; i < axisIds.size(); ++i) {
        const QString title = labelWithUnit(shown_.axes[i].label, shown_.axes[i].unit);
        QwtText text = plain(hasTitles ? shortenedTitle(title, metrics, lengths[i]) : QString());
        text.setFont(small);
        plot_->setAxisTitle(axisIds[i], text);
        plot_->setAxisMaxMajor(axisIds[i], std::clamp(lengths[i] * 2 / (3 * line), 1, i == 0 ? 6 : 5));
    }
    plot_->updateAxes();
    for (int most = plot_->axisMaxMajor(axisIds[0]); most > 1;) {
        const QList<double> ticks = plot_->axisScaleDiv(axisIds[0]).ticks(QwtScaleDiv::MajorTick);
        int widest = 0;
        for (const double tick : ticks) widest = std::max(widest, metrics.horizontalAdvance(shortNumber(tick, 6)));
        if ((widest + line / 2) * ticks.size() <= lengths[0]) break;
        plot_->setAxisMaxMajor(axisIds[0], --most);
        plot_->updateAxes();
    }
}

void PlotView::resizeEvent(QResizeEvent* event) {
    View::resizeEvent(event);
    QMetaObject::invokeMethod(this, &PlotView::applyScales, Qt::QueuedConnection);
}

/// In the corner where it hides the fewest points. It stays where it is unless another is clearly better.
void PlotView::placeLegend() {
    constexpr std::array corners{Qt::AlignRight | Qt::AlignTop,    Qt::AlignLeft | Qt::AlignTop,
                                 Qt::AlignRight | Qt::AlignBottom, Qt::AlignLeft | Qt::AlignBottom,
                                 Qt::AlignHCenter | Qt::AlignTop,  Qt::AlignHCenter | Qt::AlignBottom};
    if (legend_->plotItems().empty()) return;
    std::vector<QPointF> places;
    const AxisMap x = mapOf(plot_->canvasMap(axisIds[0]));
    const AxisMap y = mapOf(plot_->canvasMap(axisIds[1]));
    for (const PlotCurve& curve : shown_.curves)
        for (std::size_t i = 0; i < curve.series->x.size(); i += curve.series->x.size() / 300 + 1)
            if (const QPointF place(x(curve.series->x[i]), y(curve.series->y[i]));
                std::isfinite(place.manhattanLength()))
                places.push_back(place);
    const auto hiddenFrom = [&](Qt::Alignment corner) {
        legend_->setAlignmentInCanvas(corner);
        const QRectF box = legend_->geometry(surface()->rect());
        return std::ranges::count_if(places, [&](const QPointF& place) { return box.contains(place); });
    };
    Qt::Alignment best = legend_->alignmentInCanvas();
    auto fewest = hiddenFrom(best) * 2 / 3;
    for (const Qt::Alignment corner : corners) {
        if (const auto hidden = hiddenFrom(corner); hidden < fewest) {
            fewest = hidden;
            best = corner;
        }
    }
    legend_->setAlignmentInCanvas(best);
}

void PlotView::applyLook() {
    const Theme& colours = theme();
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    grid_->setPen(colours.raised, 0);
    legend_->setFont(small);
    legend_->setTextPen(colours.text);
    QColor veil = colours.panel;
    veil.setAlpha(190);
    legend_->setBackgroundBrush(veil);
    for (const auto id : axisIds) {
        QPalette palette = plot_->axisWidget(id)->palette();
        palette.setColor(QPalette::WindowText, colours.quiet);
        palette.setColor(QPalette::Text, colours.quiet);
        plot_->axisWidget(id)->setPalette(palette);
        plot_->setAxisFont(id, small);
        static_cast<ShortScaleDraw*>(plot_->axisScaleDraw(id))->invalidateCache();
    }
    plot_->updateLegend();
    applyScales();
}

void PlotView::changeEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::PaletteChange || type == QEvent::StyleChange || type == QEvent::FontChange) applyLook();
    View::changeEvent(event);
}

QWidget* PlotView::surface() const {
    return plot_->canvas();
}

QPointF PlotView::toSurface(QPointF point) const {
    return QwtScaleMap::transform(plot_->canvasMap(axisIds[0]), plot_->canvasMap(axisIds[1]), point);
}

QPointF PlotView::pointAt(QPointF onSurface) const {
    return QwtScaleMap::invTransform(plot_->canvasMap(axisIds[0]), plot_->canvasMap(axisIds[1]), onSurface);
}

QRectF PlotView::seenRect() const {
    const QwtScaleMap x = plot_->canvasMap(axisIds[0]);
    const QwtScaleMap y = plot_->canvasMap(axisIds[1]);
    return {QPointF(x.p1(), y.p2()), QPointF(x.p2(), y.p1())};
}

Drawing PlotView::draw(double width) {
    PlotContent content = shown_;
    std::array<Limits, 2> limits;
    for (std::size_t i = 0; i < axisIds.size(); ++i) {
        const QwtScaleDiv& scale = plot_->axisScaleDiv(axisIds[i]);
        content.axes[i].reversed = !scale.isIncreasing();
        limits[i] = {scale.interval().normalized().minValue(), scale.interval().normalized().maxValue()};
    }
    if (!mapArea_.isEmpty() && !framing_.isZoomed)
        limits = {Limits{mapArea_.left(), mapArea_.right()}, Limits{mapArea_.top(), mapArea_.bottom()}};
    Drawing figure = plotFigure(content, {limits[0], limits[1]}, width, !mapArea_.isEmpty());
    if (showsDifference_) figure.remark = comparisonNote();
    return figure;
}

} // namespace skybeam
