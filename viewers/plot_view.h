#pragma once

#include "viewers/plot/series.h"
#include "viewers/view.h"
#include "widgets/theme.h"

#include <optional>

class QwtPlot;
class QwtPlotGrid;
class QwtPlotItem;
class QwtPlotLegendItem;

namespace skybeam {

/// Automatic is what the plot's owner has chosen.
enum class AxisScale { Automatic, Linear, Logarithmic };

/// What the user has done to a plot's axes.
struct PlotFraming {
    AxisScale xScale = AxisScale::Automatic;
    AxisScale yScale = AxisScale::Automatic;
    bool isZoomed = false;
    double left = 0;
    double right = 1;
    double bottom = 0;
    double top = 1;
    bool operator==(const PlotFraming&) const = default;
};

/// Curves and points on Qwt. The wheel zooms, a drag pans, and a double click shows everything again.
class PlotView : public View {
    Q_OBJECT
public:
    PlotView(const QString& name, const QString& title, QWidget* parent = nullptr);

    /// Other axes than the present ones end a zoom under which curves have been shown.
    void setAxes(const PlotAxis& x, const PlotAxis& y);
    /// Points that are not finite, or not positive on a logarithmic axis, are left out, and break a line.
    void setSeries(std::vector<Series> series);
    [[nodiscard]] const std::vector<Series>& series() const { return *series_; }
    /// What is drawn, which in a comparison is not just the series.
    [[nodiscard]] const PlotContent& shown() const { return shown_; }
    /// Makes it a map: unzoomed, it shows at least this area, with one scale on both axes, whatever the series hold.
    void setMapArea(const QRectF& area);
    /// Says why there is no series.
    void setPlaceholder(const QString& text);

    [[nodiscard]] const PlotFraming& framing() const { return framing_; }
    void setFraming(const PlotFraming& framing);

    /// The widget that holds the curves, and where a point lies on it.
    [[nodiscard]] QWidget* surface() const;
    [[nodiscard]] QPointF toSurface(QPointF point) const;

    [[nodiscard]] Section viewSettings() override;
    [[nodiscard]] bool hasContent() const override { return !series_->empty(); }
    [[nodiscard]] ViewContent pinnedContent() const override;

signals:
    void clicked(QPointF point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void fillMenu(QMenu& menu) override;
    [[nodiscard]] Drawing draw(double width) override;
    [[nodiscard]] FileWriter numbersWriter(const std::filesystem::path& path) override;
    void fillContent(ViewContent& content) const override;
    void takeContent(const ViewContent& content) override;
    void takePinned(const ViewContent& pinned) override;
    void keepPinned(bool keep) override;
    void showComparison() override;
    void zoomBy(double factor) override;
    void stepBy(QPoint step, bool withShift) override;
    void showEverything() override;

private:
    [[nodiscard]] PlotContent present() const;
    void showContent();
    void applyLook();
    void applyScales();
    void fitAxesToRoom();
    void placeLegend();
    void endOldZoom();
    /// Shows what is now at `rect` on the surface.
    void zoomTo(const QRectF& rect);
    void zoomAbout(QPointF onSurface, double factor);
    [[nodiscard]] QRectF seenRect() const;
    [[nodiscard]] QPointF pointAt(QPointF onSurface) const;

    QwtPlot* plot_;
    QwtPlotGrid* grid_;
    QwtPlotLegendItem* legend_;
    QLabel* placeholder_;
    std::vector<QwtPlotItem*> items_;
    std::shared_ptr<const std::vector<Series>> series_ = std::make_shared<std::vector<Series>>();
    std::array<PlotAxis, 2> axes_;
    PlotContent pinned_;
    PlotContent shown_;
    bool showsDifference_ = false;
    PlotFraming framing_;
    bool zoomAwaitsCurves_ = false;
    QRectF mapArea_;
    std::optional<QPointF> clickPosition_;
    QPointF dragPosition_;
};

} // namespace skybeam
