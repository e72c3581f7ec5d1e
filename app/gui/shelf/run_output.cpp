#include "app/gui/shelf/run_output.h"

#include "app/gui/page_results.h"
#include "app/gui/panels/job_panel.h"
#include "viewers/figures/scene_raster.h"
#include "viewers/plot/curve_painting.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace skybeam {
namespace {

/// Twice the size on the shelf, for dense screens.
constexpr int thumbnailSide = 128;
/// Beyond its first view and those that only the run can fill, a card keeps pictures of so many pixels in all.
constexpr std::size_t mostSparePixels = 4'000'000;

RunOutput::Shown shownIn(const View& view, CardView::Role role) {
    const auto* image = qobject_cast<const ImageView*>(&view);
    return {{view.objectName(), view.title(), kindOfView(view), image ? image->imageStyle() : ImageStyle(), role},
            view.content()};
}

QImage pictureThumbnail(const ImageStyle& style, const PicturePtr& picture) {
    Limits limits = percentileLimits(picture->pixels, style.lowPercentile, style.highPercentile);
    if (const double reach = std::max(-limits.low, limits.high); style.symmetric) limits = {-reach, reach};
    return rasterise({.picture = picture,
                      .scale = {style.map, style.stretch, limits, style.symmetric},
                      .keepPeaks = style.keepPeaks},
                     {thumbnailSide, thumbnailSide});
}

QImage plotThumbnail(const PlotContent& plot) {
    QPolygonF corners;
    for (const PlotCurve& curve : plot.curves)
        if (const auto bounds = boundsOf(*curve.series, plot.axes))
            corners << bounds->topLeft() << bounds->bottomRight();
    QImage image(thumbnailSide, thumbnailSide, QImage::Format_RGB32);
    image.fill(Qt::white);
    const auto mapOf = [&](double low, double high, const PlotAxis& axis, bool runsBack) {
        constexpr double near = 10;
        constexpr double far = thumbnailSide - near;
        if (low == high)
            std::tie(low, high) = std::pair(low - std::abs(low) / 2 - 1e-300, high + std::abs(high) / 2 + 1e-300);
        return AxisMap(low, high, runsBack ? far : near, runsBack ? near : far, axis.logarithmic);
    };
    const QRectF all = corners.boundingRect();
    const PlotArea area{image.rect(), mapOf(all.left(), all.right(), plot.axes[0], plot.axes[0].reversed),
                        mapOf(all.top(), all.bottom(), plot.axes[1], !plot.axes[1].reversed)};
    QPainter painter(&image);
    const auto& colours = lightTheme().series;
    for (const PlotCurve& curve : plot.curves)
        paintCurve(painter, curve, colours.at(curve.series->colour % colours.size()), area);
    return image;
}

QImage sceneThumbnail(const Scene& scene) {
    constexpr double half = thumbnailSide / 2.0;
    const SceneEye eye(scene, {.towardsViewer = {0.3F, -1, 0.5F}}, {});
    return rasteriseScene(scene, eye, {thumbnailSide, thumbnailSide}, {half, half}, half / eye.halfSide, 1);
}

std::vector<Figure> figuresOfTable(const std::vector<TableRow>& rows) {
    std::vector<Figure> figures;
    const auto first = std::ranges::find(rows, false, &TableRow::isHeading);
    if (first == rows.end() || first == rows.begin()) return figures;
    for (std::size_t i = 0; i < std::min(first->cells.size(), rows.front().cells.size()); ++i)
        if (!first->cells[i].text.isEmpty()) figures.push_back({rows.front().cells[i].text, first->cells[i].text});
    return figures;
}

/// The least values of the first few curves, and then their greatest.
std::vector<Figure> figuresOfPlot(const PlotContent& plot) {
    constexpr std::size_t mostCurves = 3;
    const auto text = [&](const std::pair<double, double>& point) {
        return RunCard::tr("%1 at %2")
            .arg((shortNumber(point.first) + ' ' + plot.axes[1].unit).trimmed(),
                 (shortNumber(point.second) + ' ' + plot.axes[0].unit).trimmed());
    };
    std::vector<Figure> figures;
    std::vector<Figure> greatest;
    for (const PlotCurve& curve : plot.curves | std::views::take(mostCurves)) {
        const Series& series = *curve.series;
        std::vector<std::pair<double, double>> points;
        for (std::size_t i = 0; i < series.x.size(); ++i)
            if (std::isfinite(series.x[i] + series.y[i])) points.emplace_back(series.y[i], series.x[i]);
        if (points.empty() || (curve.name.isEmpty() && !figures.empty())) continue;
        const QString label = labelWithUnit(plot.axes[1].label, curve.name);
        const auto [least, most] = std::ranges::minmax(points);
        figures.push_back({RunCard::tr("%1, least").arg(label), text(least)});
        greatest.push_back({RunCard::tr("%1, greatest").arg(label), text(most)});
    }
    figures.insert(figures.end(), greatest.begin(), greatest.end());
    return figures;
}

} // namespace

std::vector<Figure> figuresAmong(const std::vector<RunOutput::Shown>& views) {
    for (const RunOutput::Shown& each : views)
        if (auto figures = figuresOfTable(each.content.rows); !figures.empty()) return figures;
    for (const RunOutput::Shown& each : views)
        if (!each.content.plot.curves.empty()) return figuresOfPlot(each.content.plot);
    return {};
}

RunWatch::RunWatch(Workspace& workspace, const JobPanel* panel)
    : workspace_(workspace), panel_(panel), views_(workspace.findChildren<View*>()) {
    views_.removeIf([](const View* view) { return isCopy(*view); });
    for (View* view : std::as_const(views_))
        connect(view, &View::contentChanged, this, [this, view] {
            if (isWatching_ && !filled_.contains(view)) filled_ << view;
        });
    connect(&workspace, &Workspace::figuresChanged, this, [this](const std::vector<Figure>& figures) {
        if (isWatching_) figures_ = figures;
    });
}

void RunWatch::during(const std::function<void()>& show) {
    const QScopedValueRollback watching(isWatching_, true);
    show();
    if (panel_) take(panel_->views(), panel_->figures());
}

void RunWatch::take(const QList<View*>& views, const std::vector<Figure>& figures) {
    filled_ = views;
    figures_ = figures;
}

RunOutput RunWatch::output(const std::string& job, const PageResults& results, bool isOnPage) const {
    using enum CardView::Role;
    RunOutput output{.figures = figures_, .end = parametersOf(job, workspace_.sections())};
    QList<View*> filled = filled_;
    filled.removeIf([&](const View* view) {
        return !view->hasContent() || (kindOfView(*view) == ViewKind::Table && results.follows(view->objectName()));
    });
    // A scan may redraw the model by the way. That stands for a run only if it has given key figures too.
    const QStringList mains = workspace_.mainViews();
    std::ranges::stable_sort(filled, {}, [&](const View* view) {
        const qsizetype place = figures_.empty() ? -1 : mains.indexOf(view->objectName());
        return std::tuple(place < 0 ? mains.size() : place, kindOfView(*view) == ViewKind::Table,
                          results.follows(view->objectName()));
    });
    std::size_t sparePixels = 0;
    for (const View* view : std::as_const(filled)) {
        const bool follows = results.follows(view->objectName());
        if (follows && figures_.empty()) continue;
        RunOutput::Shown shown = shownIn(*view, follows ? Follows : OfRun);
        const std::size_t pixels =
            follows && !output.views.empty() && shown.content.picture ? shown.content.picture->pixels.size() : 0;
        if (sparePixels + pixels > mostSparePixels) continue;
        sparePixels += pixels;
        output.views.push_back(std::move(shown));
    }
    if (output.figures.empty()) output.figures = figuresAmong(output.views);
    if (panel_) {
        if (!filled_.empty()) output.proposal = panel_->proposal();
        return output;
    }
    output.data = workspace_.keptData();
    for (View* view : views_) {
        const auto origin = isOnPage && output.data ? results.originInOverview(*view) : nullptr;
        if (!origin || filled_.contains(view) || !view->hasContent()) continue;
        output.views.emplace_back(shownIn(*view, OfEarlierRun)).origin = *origin;
    }
    return output;
}

QByteArray thumbnailOf(const CardView& view, const ViewContent& content) {
    const QImage image = content.picture                ? pictureThumbnail(view.style, content.picture)
                         : content.scene                ? sceneThumbnail(*content.scene)
                         : !content.plot.curves.empty() ? plotThumbnail(content.plot)
                                                        : QImage();
    QBuffer png;
    if (!image.isNull()) image.convertToFormat(QImage::Format_Indexed8).save(&png, "PNG");
    return png.data();
}

} // namespace skybeam
