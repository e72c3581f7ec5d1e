#include "app/gui/asteroid/result_views.h"

#include "app/gui/workspace.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QTabWidget>
#include <QTableView>

#include <algorithm>
#include <numeric>
#include <utility>

namespace skybeam::asteroid {
namespace {

constexpr QRgb rockColour = 0xFFB9B2A6;
constexpr QRgb unseenColour = 0xFFD9B44A;
constexpr QRgb pickedColour = 0xFF35C8F0;
constexpr QRgb axisColour = 0xFFE8596E;

ImageStyle frameStyle(Layer layer) {
    if (layer == Layer::Residual)
        return {.map = ColourMap::Diverging,
                .lowPercentile = 0.2,
                .highPercentile = 99.8,
                .symmetric = true,
                .frame = {.pixelAspect = 0}};
    return {.map = ColourMap::Inferno,
            .stretch = Stretch::Sqrt,
            .lowPercentile = 60,
            .highPercentile = 99.8,
            .frame = {.pixelAspect = 0}};
}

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
      frames_{new ImageView("observed", tr("Observed"), frameStyle(Layer::Observed)),
              new ImageView("modelled", tr("Modelled"), frameStyle(Layer::Modelled)),
              new ImageView("residual", tr("Residual"), frameStyle(Layer::Residual))},
      frameRow_(splitViews(Qt::Horizontal, {{frames_[0], 1}, {frames_[1], 1}, {frames_[2], 1}})),
      spectrum_(new PlotView("spectrum", tr("Spectrum"))),
      lightcurve_(new PlotView("lightcurve", tr("Lightcurve"))),
      history_(new PlotView("history", tr("Progress"))),
      poleMap_(new ImageView("poles", tr("Poles"), {.highPercentile = 80, .frame = {.pixelAspect = 0}})),
      parameters_(new ParameterTable(this)),
      models_(new QTabWidget),
      maps_(new QTabWidget),
      plots_(new QTabWidget) {
    sky_->setLimits(skybeam::Limits{0, 1});
    sky_->setOverlay([this](QPainter& painter, const QTransform& transform) { paintSkyMarks(painter, transform); });
    frames_[1]->followScaleOf(frames_[0]);
    frames_[0]->link(frames_[1]);
    frames_[0]->link(frames_[2]);
    frames_[1]->link(frames_[2]);
    for (ImageView* view : frames_) {
        connect(view, &ImageView::clicked, this, &ResultViews::pick);
        view->setOverlay([this](QPainter& painter, const QTransform& pixelToScreen) {
            painter.setPen(QPen(QColor(pickedColour), 1.5));
            if (pickedCell_) painter.drawEllipse(pixelToScreen.map(QPointF(*pickedCell_)), 5, 5);
        });
    }

    spectrum_->setAxes({tr("Doppler"), "Hz"}, {tr("Power"), "σ"});
    spectrum_->setPlaceholder(tr("The data have no Doppler spectra."));
    lightcurve_->setPlaceholder(tr("The data have no lightcurves."));
    history_->setAxes({tr("Evaluations")}, {tr("Objective")});
    history_->setPlaceholder(tr("Press Fit to see the objective fall."));
    poleMap_->setPlaceholder(tr("Press Scan Poles to compare poles over the whole sky."));
    connect(poleMap_, &ImageView::clicked, this, &ResultViews::pickPole);
    connect(parameters_, &ParameterTable::editRequested, this, &ResultViews::parameterEdited);
    buildLayout();
}

void ResultViews::buildLayout() {
    auto* table = new QTableView;
    table->setObjectName("parameters");
    table->setModel(parameters_);
    table->setShowGrid(false);
    table->setStyleSheet("QTableView::indicator:unchecked { border: 1px solid gray; border-radius: 3px; }");
    table->setWordWrap(false);
    table->setTextElideMode(Qt::ElideLeft);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->setColumnWidth(1, fontMetrics().horizontalAdvance("-0.00000000 "));
    table->setColumnWidth(2, fontMetrics().horizontalAdvance("0.000000 "));
    models_->addTab(model_, model_->title());
    models_->addTab(table, tr("Parameters"));
    for (ImageView* map : {sky_, poleMap_}) maps_->addTab(map, map->title());
    for (PlotView* plot : {spectrum_, lightcurve_, history_}) plots_->addTab(plot, plot->title());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitViews(
        Qt::Vertical, {{splitViews(Qt::Horizontal, {{models_, 1}, {maps_, 1}, {plots_, 1}}), 1}, {frameRow_, 1}}));
}

void ResultViews::reset() {
    result_.reset();
    pickedCell_.reset();
    picked_.clear();
    cameraRadiusKm_ = 0;
    turnRad_ = 0;
    history_->setSeries({});
    history_->setCaption({});
    poles_.clear();
    poleMap_->setPicture(nullptr);
    poleMap_->setCaption({});
    maps_->setCurrentWidget(sky_);
}

void ResultViews::setResult(std::shared_ptr<const Result> result) {
    constexpr double radPerMs = 5e-4;
    const bool isFirst = !result_;
    if (!isFirst && result_->outcome == Outcome::Running)
        turnRad_ += radPerMs * static_cast<double>(std::min<qint64>(sinceTurn_.elapsed(), 200));
    sinceTurn_.start();
    result_ = std::move(result);
    if (isFirst) adoptDocument();
    showAll();
    showHistory();
    parameters_->setProblem(result_->problem);
}

void ResultViews::adoptDocument() {
    for (const SetKind kind : {SetKind::Lightcurve, SetKind::Doppler, SetKind::DelayDoppler}) {
        const auto places = placesOf(result_->problem.observations, kind);
        chosen_[static_cast<int>(kind)] = places.empty() ? std::nullopt : std::optional(places.front());
        if (!places.empty()) onSky_ = places.front();
    }
    frameRow_->setVisible(chosen(SetKind::DelayDoppler).has_value());
    plots_->setCurrentWidget(chosen(SetKind::Doppler)      ? spectrum_
                             : chosen(SetKind::Lightcurve) ? lightcurve_
                                                           : history_);
}

void ResultViews::choose(Place place, bool allFrames) {
    allFrames_ = allFrames;
    if (!result_) return;
    const SetKind kind = result_->problem.observations.sets[place.set].kind;
    chosen_[static_cast<int>(kind)] = onSky_ = place;
    pickedCell_.reset();
    if (kind != SetKind::DelayDoppler) plots_->setCurrentWidget(kind == SetKind::Doppler ? spectrum_ : lightcurve_);
    showAll();
}

void ResultViews::setPoles(const std::vector<PoleTrial>& trials) {
    poles_ = trials;
    const Spin& best = trials.front().problem.model.spin;
    poleMap_->setPicture(std::make_shared<const Picture>(poleMap(trials)));
    poleMap_->setCaption(
        tr("best %1°, %2°; click to try").arg(std::lround(best.poleLambdaDeg())).arg(std::lround(best.poleBetaDeg())));
    maps_->setCurrentWidget(poleMap_);
}

void ResultViews::pickPole(QPointF pixel) {
    if (poles_.empty()) return;
    const Picture& map = *poleMap_->picture();
    const Vec3 here = poleToward(map.x.coordinate(pixel.x()), map.y.coordinate(pixel.y()));
    emit poleChosen(
        *std::ranges::max_element(poles_, {}, [&](const PoleTrial& trial) { return dot(trial.pole(), here); }));
}

void ResultViews::setErrors(const Uncertainties& uncertainties) {
    parameters_->setErrors(uncertainties);
    models_->setCurrentIndex(1);
}

void ResultViews::pick(QPointF pixel) {
    if (!result_ || allFrames_) return;
    pickedCell_ = pickedCell_ == pixel.toPoint() ? std::nullopt : std::optional(pixel.toPoint());
    onSky_ = *chosen(SetKind::DelayDoppler);
    showAll();
}

void ResultViews::showAll() {
    picked_ =
        pickedCell_ ? sourcesOfEcho(*result_, onSky_, pickedCell_->x(), pickedCell_->y()) : std::vector<EchoSource>();
    showFrames();
    showSky();
    showCurves();
    showModel();
}

QString ResultViews::captionOf(Place place) const {
    const SetScore& set = result_->evaluation.sets[place.set];
    const auto [chi2, dof] = set.frames.empty() ? std::pair(set.chi2, set.dof)
                                                : std::pair(set.frames[place.frame].chi2, set.frames[place.frame].dof);
    return dof > 0 ? tr("reduced χ² %1").arg(shortNumber(chi2 / dof)) : tr("no weight");
}

void ResultViews::showModel() {
    const Scene& scene = *result_->evaluation.scene;
    const double radiusKm = scene.surface.radiusKm;
    const Mat3 turn = eulerMatrix({0, 0, -turnRad_});
    SceneMesh mesh{.triangles = scene.surface.mesh.facets};
    for (const Vec3& vertex : scene.surface.mesh.vertices) mesh.points.push_back(toPoint(turn * vertex));
    const std::vector<bool> seen = facesAnObserver(scene);
    for (const bool isSeen : seen) mesh.triangleColours.push_back(isSeen ? rockColour : unseenColour);
    for (const EchoSource& source : picked_) mesh.triangleColours[source.facet] = pickedColour;
    const double poleKm = 0.3 * radiusKm + std::ranges::max(scene.surface.mesh.vertices, {}, &Vec3::z).z;
    const ScenePoint pole = toPoint({0, 0, poleKm});
    model_->setScene(
        {.meshes = {std::move(mesh)},
         .lines = {{.paths = {{toPoint({0, 0, -poleKm}), pole}}, .colour = QColor(axisColour), .widthPx = 2.5}},
         .labels = {{pole, result_->problem.model.spin.isPrincipalAxis() ? tr("spin axis") : tr("z axis")}}});
    model_->setCaption(std::ranges::count(seen, false) > 0 ? tr("yellow: never observed")
                                                           : tr("%n facets", nullptr, static_cast<int>(seen.size())));
    // The camera stays through small changes of size, so that they can be seen.
    if (radiusKm < 0.5 * cameraRadiusKm_ || radiusKm > 1.1 * cameraRadiusKm_) {
        cameraRadiusKm_ = 1.1 * radiusKm;
        model_->setCamera({.towardsViewer = {0.3F, -1, 0.5F}, .radius = static_cast<float>(cameraRadiusKm_)});
    }
}

void ResultViews::showSky() {
    const DataSet& set = result_->problem.observations.sets[onSky_.set];
    sky_->setPicture(std::make_shared<const Picture>(skyPicture(*result_, onSky_)));
    const double latitudeDeg = std::asin(std::clamp(skyAxes(*result_, onSky_).z.z, -1.0, 1.0)) / radPerDeg;
    sky_->setCaption(
        (set.isRadar() ? tr("radar at latitude %1°") : tr("observer at latitude %1°")).arg(std::lround(latitudeDeg)));
}

void ResultViews::paintSkyMarks(QPainter& painter, const QTransform& pixelToScreen) const {
    if (!result_) return;
    const SkyGrid& grid = result_->evaluation.scene->sky;
    const QPointF centre(grid.halfSize, grid.halfSize);
    for (const EchoSource& source : picked_)
        painter.fillRect(pixelToScreen.mapRect(QRectF(centre + QPointF(source.i - 0.5, source.j - 0.5), QSizeF(1, 1))),
                         QColor(pickedColour));
    const Mat3 toSky = skyAxes(*result_, onSky_);
    const QPointF pole = grid.halfSize * QPointF(toSky.x.z, toSky.y.z);
    const QPointF tip = pixelToScreen.map(centre + 0.92 * pole);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(axisColour), 2));
    painter.setBrush(QColor(axisColour));
    painter.drawLine(pixelToScreen.map(centre + 0.7 * pole), tip);
    painter.drawEllipse(tip, 2, 2);
}

void ResultViews::showFrames() {
    const auto& place = chosen(SetKind::DelayDoppler);
    for (const Layer layer : {Layer::Observed, Layer::Modelled, Layer::Residual}) {
        ImageView* view = frames_[static_cast<int>(layer)];
        if (ImageStyle style = view->imageStyle(); std::exchange(style.frame.axes, !allFrames_) == allFrames_)
            view->setImageStyle(style);
        view->setPicture(!place ? nullptr
                                : std::make_shared<const Picture>(allFrames_ ? contactSheet(*result_, layer)
                                                                             : framePicture(*result_, *place, layer)));
    }
    if (!place) return;
    const std::string& name = result_->problem.observations.sets[place->set].frames[place->frame].name;
    frames_[0]->setCaption(allFrames_ ? tr("all frames") : QString::fromStdString(name));
    frames_[1]->setCaption(allFrames_ ? QString() : tr("click to find the source"));
    frames_[2]->setCaption(allFrames_ ? QString() : captionOf(*place));
}

void ResultViews::showCurves() {
    const auto& spectrum = chosen(SetKind::Doppler);
    spectrum_->setSeries(spectrum ? dataAndModel(spectrumOf(*result_, *spectrum), 0, Series::Look::Steps)
                                  : std::vector<Series>());
    spectrum_->setCaption(spectrum ? captionOf(*spectrum) : QString());
    const auto& lightcurve = chosen(SetKind::Lightcurve);
    lightcurve_->setCaption(lightcurve ? captionOf(*lightcurve) : QString());
    if (!lightcurve) return lightcurve_->setSeries({});
    const Curves curves = lightcurveOf(*result_, lightcurve->set);
    const double origin = std::floor(curves.x.front());
    lightcurve_->setAxes({tr("JD − %1").arg(origin, 0, 'f', 0), "d"}, {.label = tr("Magnitude"), .reversed = true});
    lightcurve_->setSeries(dataAndModel(curves, origin, Series::Look::Markers));
}

void ResultViews::showHistory() {
    if (result_->history.empty()) return;
    Series series;
    for (const HistoryPoint& point : result_->history) {
        series.x.push_back(point.evaluations);
        series.y.push_back(point.objective);
    }
    if (history_->series().empty()) plots_->setCurrentWidget(history_);
    history_->setCaption(tr("from %1").arg(shortNumber(series.y.front(), 5)));
    history_->setSeries({std::move(series)});
}

} // namespace skybeam::asteroid
