#pragma once

#include "viewers/view.h"
#include "widgets/theme.h"

class QwtPlot;
class QwtPlotCurve;
class QwtPlotGrid;
class QwtPlotLegendItem;

namespace skybeam {

struct Series {
    enum class Look { Line, Steps, Markers, Dots }; ///< Dots are for many thousands of points.

    QString name; ///< For the legend, which leaves out a series without one.
    std::vector<double> x;
    std::vector<double> y;
    Look look = Look::Line;
    int colour = 0; ///< Of the theme's series.
};

struct PlotAxis {
    QString label;
    QString unit;
    bool logarithmic = false;
    bool reversed = false;
    bool operator==(const PlotAxis&) const = default;
};

/// Curves and points on Qwt. The wheel zooms, a drag pans, and a double click shows everything again.
class PlotView : public View {
    Q_OBJECT
public:
    PlotView(const QString& name, const QString& title, QWidget* parent = nullptr);

    /// Other axes than the present ones end any zoom.
    void setAxes(const PlotAxis& x, const PlotAxis& y);
    /// Points that are not finite, or not positive on a logarithmic axis, are left out.
    void setSeries(std::vector<Series> series);
    [[nodiscard]] const std::vector<Series>& series() const { return series_; }
    /// Makes it a map: unzoomed, it shows at least this area, with one scale on both axes, whatever the series hold.
    void setMapArea(const QRectF& area);
    /// Says why there is no series.
    void setPlaceholder(const QString& text);

    /// The widget that holds the curves, and where a point lies on it.
    [[nodiscard]] QWidget* surface() const;
    [[nodiscard]] QPointF toSurface(QPointF point) const;

    [[nodiscard]] FileWriter prepareExport(const std::filesystem::path& path) override;

signals:
    void clicked(QPointF point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void fillMenu(QMenu& menu) override;
    [[nodiscard]] QStringList exportFilters() const override;

private:
    void applyColours(const Theme& colours);
    void showEverything();
    /// Shows what is now at `rect` on the surface.
    void zoomTo(const QRectF& rect);
    [[nodiscard]] QPointF pointAt(QPointF onSurface) const;
    [[nodiscard]] std::string csv() const;

    QwtPlot* plot_;
    QwtPlotGrid* grid_;
    QwtPlotLegendItem* legend_;
    QLabel* placeholder_;
    std::vector<QwtPlotCurve*> curves_;
    std::vector<Series> series_;
    std::array<PlotAxis, 2> axes_;
    QRectF mapArea_;
    QPointF pressPosition_;
    QPointF dragPosition_;
};

} // namespace skybeam
