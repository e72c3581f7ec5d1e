#include "viewers/plot_view.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "viewers/figure_export.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <qwt_painter.h>
#include <qwt_plot.h>
#include <qwt_plot_canvas.h>
#include <qwt_plot_curve.h>
#include <qwt_plot_grid.h>
#include <qwt_plot_layout.h>
#include <qwt_plot_legenditem.h>
#include <qwt_plot_renderer.h>
#include <qwt_scale_draw.h>
#include <qwt_scale_engine.h>
#include <qwt_scale_map.h>
#include <qwt_scale_widget.h>
#include <qwt_symbol.h>
#include <qwt_text.h>

#include <cmath>

namespace skybeam {
namespace {

constexpr std::array axisIds{QwtAxis::XBottom, QwtAxis::YLeft};

class ShortScaleDraw : public QwtScaleDraw {
public:
    ShortScaleDraw() {
        enableComponent(Backbone, false);
        setTickLength(QwtScaleDiv::MajorTick, 4);
        setTickLength(QwtScaleDiv::MediumTick, 0);
        setTickLength(QwtScaleDiv::MinorTick, 0);
        setSpacing(2);
    }
    [[nodiscard]] QwtText label(double value) const override { return shortNumber(value, 6).replace('-', u'\u2212'); }
};

QString titleOf(const PlotAxis& axis) {
    return labelWithUnit(axis.label, axis.unit);
}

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
    plot_->plotLayout()->setAlignCanvasToScales(true);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    for (const auto id : axisIds) {
        plot_->setAxisScaleDraw(id, new ShortScaleDraw);
        plot_->setAxisFont(id, small);
        plot_->setAxisMaxMajor(id, id == QwtAxis::XBottom ? 6 : 5);
        plot_->axisWidget(id)->setMargin(0);
        plot_->axisWidget(id)->setSpacing(1);
    }
    grid_->attach(plot_);
    legend_->setFont(small);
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
    setAxes({.label = " "}, {.label = " "});
    setSeries({});
}

void PlotView::setAxes(const PlotAxis& x, const PlotAxis& y) {
    if (std::exchange(axes_, {x, y}) == std::array{x, y}) return;
    for (std::size_t i = 0; i < axisIds.size(); ++i) {
        QwtScaleEngine* engine =
            axes_[i].logarithmic ? static_cast<QwtScaleEngine*>(new QwtLogScaleEngine) : new QwtLinearScaleEngine;
        engine->setAttribute(QwtScaleEngine::Inverted, axes_[i].reversed);
        engine->setAttribute(QwtScaleEngine::Floating, i == 0);
        plot_->setAxisScaleEngine(axisIds[i], engine);
        QwtText text(titleOf(axes_[i]), QwtText::PlainText);
        text.setFont(plot_->axisFont(axisIds[i]));
        plot_->setAxisTitle(axisIds[i], text);
    }
    showEverything();
}

void PlotView::setSeries(std::vector<Series> series) {
    series_ = std::move(series);
    for (; curves_.size() > series_.size(); curves_.pop_back()) delete curves_.back();
    while (curves_.size() < series_.size()) curves_.emplace_back(new QwtPlotCurve)->attach(plot_);
    const auto shows = [](const PlotAxis& axis, double value) {
        return std::isfinite(value) && (!axis.logarithmic || value > 0);
    };
    for (std::size_t i = 0; i < series_.size(); ++i) {
        const Series& each = series_[i];
        require(each.x.size() == each.y.size(), "a series has unequal columns");
        QList<QPointF> points;
        for (std::size_t k = 0; k < each.x.size(); ++k)
            if (shows(axes_[0], each.x[k]) && shows(axes_[1], each.y[k])) points.emplace_back(each.x[k], each.y[k]);
        curves_[i]->setSamples(points);
        curves_[i]->setTitle(QwtText(each.name, QwtText::PlainText));
        curves_[i]->setItemAttribute(QwtPlotItem::Legend, !each.name.isEmpty());
    }
    plot_->setVisible(!series_.empty());
    placeholder_->setVisible(series_.empty());
    applyColours(theme());
}

void PlotView::setMapArea(const QRectF& area) {
    if (std::exchange(mapArea_, area) != area) showEverything();
}

void PlotView::setPlaceholder(const QString& text) {
    placeholder_->setText(text);
}

void PlotView::applyColours(const Theme& colours) {
    using enum Series::Look;
    for (std::size_t i = 0; i < series_.size(); ++i) {
        const QColor colour = colours.series.at(series_[i].colour % colours.series.size());
        const Series::Look look = series_[i].look;
        QwtPlotCurve& curve = *curves_[i];
        curve.setStyle(look == Line    ? QwtPlotCurve::Lines
                       : look == Steps ? QwtPlotCurve::Steps
                       : look == Dots  ? QwtPlotCurve::Dots
                                       : QwtPlotCurve::NoCurve);
        // Qt strokes wide lines slowly, and a dense curve reads better thin.
        curve.setPen(colour, look == Dots || series_[i].x.size() > 400 ? 1 : 1.6);
        curve.setRenderHint(QwtPlotItem::RenderAntialiased, look != Dots);
        curve.setSymbol(look == Markers ? new QwtSymbol(QwtSymbol::Ellipse, colour, Qt::NoPen, {4, 4}) : nullptr);
        curve.setLegendAttribute(QwtPlotCurve::LegendShowSymbol, look == Markers);
        curve.setLegendIconSize({12, look == Markers ? 6 : 3});
    }
    grid_->setPen(colours.raised, 0);
    legend_->setTextPen(colours.text);
    QColor veil = colours.panel;
    veil.setAlpha(190);
    legend_->setBackgroundBrush(veil);
    for (const auto id : axisIds) {
        QPalette palette = plot_->axisWidget(id)->palette();
        palette.setColor(QPalette::WindowText, colours.quiet);
        palette.setColor(QPalette::Text, colours.quiet);
        plot_->axisWidget(id)->setPalette(palette);
    }
    plot_->replot();
}

void PlotView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) applyColours(theme());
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

void PlotView::showEverything() {
    for (const auto id : axisIds) plot_->setAxisAutoScale(id);
    if (!mapArea_.isEmpty() && !surface()->size().isEmpty()) {
        QRectF shown({}, QSizeF(surface()->size()).scaled(mapArea_.size(), Qt::KeepAspectRatioByExpanding));
        shown.moveCenter(mapArea_.center());
        plot_->setAxisScale(axisIds[0], shown.left(), shown.right());
        plot_->setAxisScale(axisIds[1], shown.top(), shown.bottom());
    }
    plot_->replot();
}

void PlotView::zoomTo(const QRectF& rect) {
    const QPointF first = pointAt(rect.bottomLeft());
    const QPointF last = pointAt(rect.topRight());
    plot_->setAxisScale(axisIds[0], first.x(), last.x());
    plot_->setAxisScale(axisIds[1], first.y(), last.y());
    plot_->replot();
}

bool PlotView::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave) setReadout({});
    if (type == QEvent::Resize && !mapArea_.isEmpty())
        QMetaObject::invokeMethod(this, &PlotView::showEverything, Qt::QueuedConnection);
    if (!event->isSinglePointEvent()) return false;
    const auto* pointer = static_cast<QSinglePointEvent*>(event);
    const QPointF at = pointer->position();
    const QwtScaleMap x = plot_->canvasMap(axisIds[0]);
    const QwtScaleMap y = plot_->canvasMap(axisIds[1]);
    const QRectF seen(QPointF(x.p1(), y.p2()), QPointF(x.p2(), y.p1()));
    if (type == QEvent::MouseButtonPress) pressPosition_ = dragPosition_ = at;
    if (type == QEvent::MouseButtonRelease && pointer->button() == Qt::LeftButton && at == pressPosition_)
        emit clicked(pointAt(at));
    if (type == QEvent::MouseButtonDblClick) showEverything();
    if (type == QEvent::Wheel) {
        const double share = std::pow(0.8, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0);
        zoomTo({at + (seen.topLeft() - at) * share, seen.size() * share});
    }
    if (type == QEvent::MouseMove) {
        if (pointer->buttons() & Qt::LeftButton) zoomTo(seen.translated(std::exchange(dragPosition_, at) - at));
        const QPointF point = pointAt(at);
        setReadout(
            tr("%1 %2, %3 %4").arg(shortNumber(point.x(), 5), axes_[0].unit, shortNumber(point.y(), 5), axes_[1].unit));
    }
    return false;
}

void PlotView::fillMenu(QMenu& menu) {
    menu.addAction(tr("Show everything"), this, &PlotView::showEverything);
}

QStringList PlotView::exportFilters() const {
    return figureFilters() << tr("CSV table (*.csv)");
}

std::string PlotView::csv() const {
    std::string text =
        csvText(tr("Series")) + ',' + csvText(titleOf(axes_[0])) + ',' + csvText(titleOf(axes_[1])) + '\n';
    for (const auto& each : series_)
        for (std::size_t i = 0; i < each.x.size(); ++i)
            text += csvText(each.name) + ',' + formatNumber(each.x[i]) + ',' + formatNumber(each.y[i]) + '\n';
    return text;
}

FileWriter PlotView::prepareExport(const std::filesystem::path& path) {
    if (series_.empty())
        throw InputError(path, TEXT("the view '%1' shows nothing to export"), objectName().toStdString());
    if (endingOf(path) == ".csv") return [path, text = csv()] { writeFile(path, text); };
    const QRect page(0, 0, 720, 450);
    const auto paint = [&](QPainter& painter) {
        Theme ink = lightTheme();
        ink.quiet = ink.text;
        applyColours(ink);
        painter.setFont(font());
        painter.drawText(page.adjusted(60, 10, 0, 0), Qt::AlignTop, title());
        QwtPlotRenderer renderer;
        renderer.setDiscardFlags(QwtPlotRenderer::DiscardBackground | QwtPlotRenderer::DiscardCanvasBackground);
        renderer.render(plot_, &painter, page.adjusted(8, 36, -16, -8));
        applyColours(theme());
    };
    return figureWriter(path, page.size(), paint, ".csv");
}

} // namespace skybeam
