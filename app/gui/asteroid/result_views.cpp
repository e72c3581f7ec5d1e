#include "app/gui/asteroid/result_views.h"

#include "app/gui/workspace.h"
#include "viewers/scene_view.h"
#include "viewers/table_view.h"
#include "widgets/tabs.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QSplitter>

#include <algorithm>
#include <numeric>
#include <utility>

namespace skybeam::asteroid {
namespace {

constexpr QRgb rockColour = 0xFFB9B2A6;
constexpr QRgb unseenColour = 0xFFD9B44A;

ScenePoint toPoint(const Vec3& v) {
    const auto narrow = [](double km) { return static_cast<float>(std::clamp(km, -1e30, 1e30)); };
    return {narrow(v.x), narrow(v.y), narrow(v.z)};
}

/// In the order of x, and shifted by `-origin`.
std::vector<Series> dataAndModel(const Curves& curves, double origin, Series::Look look) {
    std::vector<std::size_t> order(curves.x.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return curves.x[i]; });
    std::vector<Series> series{{.name = ResultViews::tr("Observed"), .look = look},
                               {.name = ResultViews::tr("Modelled"), .colour = 1}};
    for (const std::size_t i : order) {
        for (Series& each : series) each.x.push_back(curves.x[i] - origin);
        series[0].y.push_back(curves.observed[i]);
        series[1].y.push_back(curves.modelled[i]);
    }
    return series;
}

} // namespace

ResultViews::ResultViews()
    : model_(new SceneView("model", tr("Model"))),
      sky_(new ImageView("sky", tr("Plane of sky"), {.map = ColourMap::Grey, .frame = {.colourBar = false}})),
      view_(new ImageView("view", tr("View"), {.map = ColourMap::Grey, .frame = {.colourBar = false}})),
      frames_(new FrameViews),
      spectrum_(new PlotView("spectrum", tr("Spectrum"))),
      lightcurve_(new PlotView("lightcurve", tr("Lightcurve"))),
      history_(new PlotView("history", tr("Progress"))),
      scan_(new ScanViews(this)),
      moments_(new MomentsTable),
      parameters_(new ParameterTable(this)),
      parameterView_(new TableView("parameters", tr("Parameters"), new ParameterTree(*parameters_))),
      momentsView_(new TableView("moments", tr("Moments"), moments_)),
      rankingView_(new TableView("ranking", tr("Ranking"), scan_->ranking)),
      models_(new Tabs("model_tabs", tr("The model"))),
      maps_(new Tabs("map_tabs", tr("Sky and scans"))),
      plots_(new Tabs("plot_tabs", tr("Curves"))) {
    sky_->setLimits(skybeam::Limits{0, 1});
    sky_->setOverlay([this](QPainter& painter, const QTransform& transform) { paintSkyMarks(painter, transform); });
    view_->setLimits(skybeam::Limits{0, 1});
    connect(frames_, &FrameViews::cellClicked, this, &ResultViews::pick);

    spectrum_->setAxes({tr("Doppler"), "Hz"}, {tr("Power"), "σ"});
    spectrum_->setPlaceholder(tr("The data have no Doppler spectra."));
    lightcurve_->setPlaceholder(tr("The data have no lightcurves."));
    history_->setPlaceholder(tr("Press Fit to see the objective fall."));
    parameterView_->setCaption(tr("ticked ones are fitted"));
    rankingView_->setCaption(tr("click one to try it"));
    buildLayout();
}

void ResultViews::buildLayout() {
    const auto fill = [](Tabs* tabs, std::initializer_list<View*> views) {
        for (View* view : views) tabs->add(view, view->title());
    };
    fill(models_, {model_, parameterView_, momentsView_, rankingView_});
    fill(maps_, {sky_, view_, scan_->poles, scan_->periods});
    fill(plots_, {spectrum_, lightcurve_, history_});
    for (const Tabs* tabs : {models_, maps_}) connect(tabs, &QTabWidget::currentChanged, this, &ResultViews::showAll);

    aboveFrames_ = static_cast<QSplitter*>(
        splitViews(Qt::Horizontal, {{splitViews(Qt::Horizontal, {{models_, 1}, {maps_, 1}}), 2}, {plots_, 1}}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitViews(Qt::Vertical, {{aboveFrames_, 1}, {frames_, 1}}));
}

void ResultViews::reset(const Observations& observations) {
    shown_ = {};
    viewpoint_ = {};
    chosen_ = {};
    for (const SetKind kind : {SetKind::Lightcurve, SetKind::Doppler, SetKind::OpticalImage, SetKind::DelayDoppler})
        if (const auto places = placesOf(observations, kind); !places.empty())
            chosen(kind) = viewpoint_.onSky = places.front();
    // A job that is still ending keeps the old one, whose places are those of its own data.
    depictor_ = std::make_shared<Depictor>();
    cameraRadiusKm_ = 0;
    turnRad_ = 0;
    history_->setSeries({});
    history_->setCaption({});
    frames_->setFrame({}, {});
    scan_->setScan({});
    models_->setTabVisible(models_->indexOf(rankingView_), false);
    maps_->setCurrentWidget(sky_);
    plots_->setCurrentWidget(chosen(SetKind::Doppler)      ? spectrum_
                             : chosen(SetKind::Lightcurve) ? lightcurve_
                                                           : history_);

    // Without frames, the curves take their place.
    const bool hasFrames = chosen(SetKind::DelayDoppler).has_value();
    frames_->setVisible(hasFrames);
    if (const auto way = hasFrames ? Qt::Horizontal : Qt::Vertical; aboveFrames_->orientation() != way) {
        aboveFrames_->setOrientation(way);
        aboveFrames_->setSizes({hasFrames ? 4000 : 2500, 2000});
    }
    showAll();
}

void ResultViews::setDepiction(const Depiction& depiction) {
    constexpr double radPerMs = 5e-4;
    if (shown_.result && result().outcome == Outcome::Running)
        turnRad_ += radPerMs * static_cast<double>(std::min<qint64>(sinceTurn_.elapsed(), 200));
    sinceTurn_.start();
    shown_ = depiction;
    if (result().outcome != Outcome::Running) turnRad_ = 0; // At rest, the model shows its length.
    showAll();
    showHistory();
    parameters_->setContents(shown_.parameters);
    scan_->markPole(result().problem.model.spin);
}

void ResultViews::choose(Place place, SetKind kind, bool allFrames) {
    chosen(kind) = place;
    viewpoint_ = {.onSky = place, .allFrames = allFrames};
    if (kind == SetKind::Doppler || kind == SetKind::Lightcurve)
        plots_->setCurrentWidget(kind == SetKind::Doppler ? spectrum_ : lightcurve_);
    showAll();
}

void ResultViews::setScan(const SpinScan& scan) {
    scan_->setScan(scan);
    models_->setTabVisible(models_->indexOf(rankingView_), true);
    models_->setCurrentWidget(rankingView_);
    maps_->setCurrentWidget(scan.periods.empty() ? static_cast<View*>(scan_->poles) : scan_->periods);
}

void ResultViews::setErrors(const Uncertainties& uncertainties) {
    parameters_->setErrors(uncertainties);
    models_->setCurrentWidget(parameterView_);
}

void ResultViews::pick(QPoint cell) {
    if (!shown_.result || viewpoint_.allFrames) return;
    const std::array picked{cell.x(), cell.y()};
    viewpoint_.picked = viewpoint_.picked == picked ? std::nullopt : std::optional(picked);
    viewpoint_.onSky = *chosen(SetKind::DelayDoppler);
    showAll();
}

void ResultViews::showAll() {
    viewpoint_.withView = isWatched(*view_);
    depictor_->setViewpoint(viewpoint_);
    if (!shown_.result) return;
    shown_.lookFrom(viewpoint_);
    if (const auto& image = chosen(SetKind::DelayDoppler)) frames_->setFrame(shown_, *image);
    if (isWatched(*momentsView_)) moments_->setResult(result());
    showSky();
    showCurves();
    showModel();
}

void ResultViews::showModel() {
    const Scene& scene = *result().evaluation.scene;
    const double radiusKm = scene.surface.radiusKm;
    const Mat3 turn = eulerMatrix({0, 0, -turnRad_});
    SceneMesh mesh{.triangles = scene.surface.mesh.facets};
    for (const Vec3& vertex : scene.surface.mesh.vertices) mesh.points.push_back(toPoint(turn * vertex));
    const std::vector<bool>& seen = shown_.seenFacets;
    for (const bool isSeen : seen) mesh.triangleColours.push_back(isSeen ? rockColour : unseenColour);
    for (const EchoSource& source : shown_.pickedSources) mesh.triangleColours[source.facet] = pickedColour;
    const double poleKm = 0.3 * radiusKm + std::ranges::max(scene.surface.mesh.vertices, {}, &Vec3::z).z;
    const ScenePoint pole = toPoint({0, 0, poleKm});
    model_->setScene(
        {.meshes = {std::move(mesh)},
         .lines = {{.paths = {{toPoint({0, 0, -poleKm}), pole}}, .colour = QColor(axisColour), .widthPx = 2.5}},
         .labels = {{pole, result().problem.model.spin.isPrincipalAxis() ? tr("spin axis") : tr("z axis")}},
         .unit = "km"});
    model_->setCaption(std::ranges::count(seen, false) > 0 ? tr("yellow: never observed")
                                                           : tr("%n facets", nullptr, static_cast<int>(seen.size())));
    // The camera stays through small changes of size, so that they can be seen.
    if (const double reachKm = std::max(radiusKm, poleKm);
        reachKm < 0.5 * cameraRadiusKm_ || reachKm > 1.1 * cameraRadiusKm_) {
        cameraRadiusKm_ = 1.1 * reachKm;
        model_->setCamera({.towardsViewer = {0.3F, -1, 0.5F}, .radius = static_cast<float>(cameraRadiusKm_)});
    }
}

void ResultViews::showSky() {
    if (viewpoint_.withView) {
        const ViewOptions& options = result().problem.options.view;
        view_->setCaption(tr("from %1°, %2°").arg(shortNumber(options.longitudeDeg), shortNumber(options.latitudeDeg)));
        view_->setPlaceholder(toQString(shown_.viewFailure));
        view_->setPicture(shown_.view);
    }
    const bool allFrames = viewpoint_.allFrames;
    if (ImageStyle style = sky_->imageStyle(); std::exchange(style.frame.axes, !allFrames) == allFrames)
        sky_->setImageStyle(style);
    sky_->setPicture(shown_.sky);
    sky_->surface()->update();
    if (allFrames) return sky_->setCaption(tr("all frames"));
    const DataSet& set = result().problem.observations.sets[viewpoint_.onSky.set];
    const double latitudeDeg = std::asin(std::clamp(skyAxes(result(), viewpoint_.onSky).z.z, -1.0, 1.0)) / radPerDeg;
    sky_->setCaption(
        (set.isRadar() ? tr("radar at latitude %1°") : tr("observer at latitude %1°")).arg(std::lround(latitudeDeg)));
}

void ResultViews::paintSkyMarks(QPainter& painter, const QTransform& pixelToScreen) const {
    if (!shown_.result || viewpoint_.allFrames) return;
    const SkyGrid& grid = result().evaluation.scene->sky;
    const QPointF centre(grid.halfSize, grid.halfSize);
    for (const EchoSource& source : shown_.pickedSources)
        painter.fillRect(pixelToScreen.mapRect(QRectF(centre + QPointF(source.i - 0.5, source.j - 0.5), QSizeF(1, 1))),
                         QColor(pickedColour));
    const Mat3 toSky = skyAxes(result(), viewpoint_.onSky);
    const QPointF pole = grid.halfSize * QPointF(toSky.x.z, toSky.y.z);
    const QPointF tip = pixelToScreen.map(centre + 0.92 * pole);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(axisColour), 2));
    painter.setBrush(QColor(axisColour));
    painter.drawLine(pixelToScreen.map(centre + 0.7 * pole), tip);
    painter.drawEllipse(tip, 2, 2);
}

void ResultViews::showCurves() {
    const auto& spectrum = chosen(SetKind::Doppler);
    spectrum_->setSeries(spectrum ? dataAndModel(spectrumOf(result(), *spectrum), 0, Series::Look::Steps)
                                  : std::vector<Series>());
    spectrum_->setCaption(spectrum ? scoreCaption(result(), *spectrum) : QString());
    const auto& lightcurve = chosen(SetKind::Lightcurve);
    lightcurve_->setCaption(lightcurve ? scoreCaption(result(), *lightcurve) : QString());
    if (!lightcurve) return lightcurve_->setSeries({});
    const Curves curves = lightcurveOf(result(), lightcurve->set);
    const double origin = std::floor(curves.x.front());
    lightcurve_->setAxes({tr("JD − %1").arg(origin, 0, 'f', 0), "d"}, {.label = tr("Magnitude"), .reversed = true});
    lightcurve_->setSeries(dataAndModel(curves, origin, Series::Look::Markers));
}

void ResultViews::showHistory() {
    if (result().history.empty()) return;
    Series objective{.name = tr("Objective")};
    Series chi2;
    for (const HistoryPoint& point : result().history) {
        objective.x.push_back(point.evaluations);
        objective.y.push_back(point.objective);
        chi2.y.push_back(point.reducedChi2);
    }
    chi2.x = objective.x;
    if (history_->series().empty()) plots_->setCurrentWidget(history_);
    history_->setCaption(tr("from %1").arg(shortNumber(objective.y.front(), 5)));
    // Small penalties would hide one curve under the other.
    const bool lieApart = objective.y.back() - chi2.y.back() > 0.02 * (objective.y.front() - chi2.y.back());
    history_->setAxes({tr("Evaluations")}, {lieApart ? tr("Score") : tr("Reduced χ²")});
    if (lieApart) chi2 = {tr("Reduced χ²"), chi2.x, chi2.y, Series::Look::Line, 1};
    history_->setSeries(lieApart ? std::vector{chi2, objective} : std::vector{chi2});
}

} // namespace skybeam::asteroid
