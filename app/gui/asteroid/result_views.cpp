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
#include <QTreeView>

#include <algorithm>
#include <numeric>
#include <utility>

namespace skybeam::asteroid {
namespace {

constexpr QRgb rockColour = 0xFFB9B2A6;
constexpr QRgb unseenColour = 0xFFD9B44A;
constexpr QRgb axisColour = 0xFFE8596E;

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
      poleMap_(new ImageView("poles", tr("Poles"), {.highPercentile = 80, .frame = {.pixelAspect = 0}})),
      periods_(new PlotView("periods", tr("Periods"))),
      moments_(new MomentsTable),
      ranking_(new RankingTable),
      parameters_(new ParameterTable(this)),
      models_(new QTabWidget),
      maps_(new QTabWidget),
      plots_(new QTabWidget) {
    sky_->setLimits(skybeam::Limits{0, 1});
    sky_->setOverlay([this](QPainter& painter, const QTransform& transform) { paintSkyMarks(painter, transform); });
    view_->setLimits(skybeam::Limits{0, 1});
    connect(frames_, &FrameViews::cellClicked, this, &ResultViews::pick);

    spectrum_->setAxes({tr("Doppler"), "Hz"}, {tr("Power"), "σ"});
    spectrum_->setPlaceholder(tr("The data have no Doppler spectra."));
    lightcurve_->setPlaceholder(tr("The data have no lightcurves."));
    history_->setPlaceholder(tr("Press Fit to see the objective fall."));
    poleMap_->setPlaceholder(tr("Press Scan Poles to compare poles over the whole sky."));
    connect(poleMap_, &ImageView::clicked, this, &ResultViews::pickPole);
    periods_->setAxes({tr("Period"), "h"}, {tr("Reduced χ²")});
    periods_->setPlaceholder(tr("Give the shortest and the longest period in the form, and press Scan Poles."));
    connect(periods_, &PlotView::clicked, this, &ResultViews::pickPeriod);
    connect(ranking_, &RankingTable::chosen, this, &ResultViews::poleChosen);
    buildLayout();
}

QWidget* ResultViews::buildParameterTree() {
    constexpr int mostUnfolded = 12;
    auto* tree = new QTreeView;
    tree->setObjectName("parameters");
    tree->setAccessibleName(tr("Parameters"));
    tree->setModel(parameters_);
    tree->setStyleSheet("QTreeView::indicator:unchecked { border: 1px solid gray; border-radius: 3px; }"
                        "QTreeView::item { padding: 1px 0; }");
    tree->setUniformRowHeights(true);
    tree->setIndentation(12);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->setColumnWidth(1, fontMetrics().horizontalAdvance("-0.00000000 "));
    tree->setColumnWidth(2, fontMetrics().horizontalAdvance("0.000000 "));
    connect(parameters_, &QAbstractItemModel::modelReset, tree, [this, tree] {
        for (int row = 0; row < parameters_->rowCount(); ++row)
            if (const QModelIndex group = parameters_->index(row, 0); parameters_->rowCount(group) <= mostUnfolded)
                tree->expand(group);
    });
    return tree;
}

void ResultViews::buildLayout() {
    models_->addTab(model_, model_->title());
    models_->addTab(buildParameterTree(), tr("Parameters"));
    models_->addTab(moments_, tr("Moments"));
    models_->addTab(ranking_, tr("Ranking"));
    for (View* map : std::array<View*, 4>{sky_, view_, poleMap_, periods_}) maps_->addTab(map, map->title());
    for (const QTabWidget* tabs : {models_, maps_})
        connect(tabs, &QTabWidget::currentChanged, this, &ResultViews::showTabsInFront);
    for (PlotView* plot : {spectrum_, lightcurve_, history_}) plots_->addTab(plot, plot->title());

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitViews(
        Qt::Vertical, {{splitViews(Qt::Horizontal, {{models_, 1}, {maps_, 1}, {plots_, 1}}), 1}, {frames_, 1}}));
}

void ResultViews::reset() {
    result_.reset();
    pickedCell_.reset();
    picked_.clear();
    cameraRadiusKm_ = 0;
    turnRad_ = 0;
    history_->setSeries({});
    history_->setCaption({});
    frames_->setFrame(nullptr, {}, false, {});
    scan_ = {};
    periods_->setSeries({});
    periods_->setCaption({});
    models_->setTabVisible(models_->indexOf(ranking_), false);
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
    if (result_->outcome != Outcome::Running) turnRad_ = 0; // At rest, the model shows its length.
    if (isFirst) adoptDocument();
    showAll();
    showHistory();
    parameters_->setProblem(result_->problem);
}

void ResultViews::adoptDocument() {
    chosen_ = {};
    for (const SetKind kind : {SetKind::Lightcurve, SetKind::Doppler, SetKind::OpticalImage, SetKind::DelayDoppler})
        if (const auto places = placesOf(result_->problem.observations, kind); !places.empty())
            chosen(kind) = onSky_ = places.front();
    frames_->setVisible(chosen(SetKind::DelayDoppler).has_value());
    plots_->setCurrentWidget(chosen(SetKind::Doppler)      ? spectrum_
                             : chosen(SetKind::Lightcurve) ? lightcurve_
                                                           : history_);
}

void ResultViews::choose(Place place, bool allFrames) {
    allFrames_ = allFrames;
    if (!result_) return;
    const SetKind kind = result_->problem.observations.sets[place.set].kind;
    chosen(kind) = onSky_ = place;
    pickedCell_.reset();
    if (kind == SetKind::Doppler || kind == SetKind::Lightcurve)
        plots_->setCurrentWidget(kind == SetKind::Doppler ? spectrum_ : lightcurve_);
    showAll();
}

void ResultViews::setScan(const SpinScan& scan) {
    scan_ = scan;
    ranking_->setScan(scan);
    models_->setTabVisible(models_->indexOf(ranking_), true);
    models_->setCurrentWidget(ranking_);
    const Spin& best = scan.poles.front().problem.model.spin;
    periods_->setSeries(scan.periods.empty() ? std::vector<Series>()
                                             : std::vector<Series>{{.x = scan.periodsH, .y = scan.reducedChi2}});
    periods_->setCaption(scan.periods.empty() ? QString()
                                              : tr("best %1 h; click to try").arg(shortNumber(best.periodH(), 8)));
    poleMap_->setPicture(std::make_shared<const Picture>(poleMap(scan.poles)));
    poleMap_->setCaption(
        tr("best %1°, %2°; click to try").arg(std::lround(best.poleLambdaDeg())).arg(std::lround(best.poleBetaDeg())));
    maps_->setCurrentWidget(scan.periods.empty() ? static_cast<View*>(poleMap_) : periods_);
}

void ResultViews::pickPeriod(QPointF point) {
    if (scan_.periods.empty()) return;
    emit poleChosen(*std::ranges::min_element(scan_.periods, {}, [&](const PoleTrial& trial) {
        return std::abs(trial.problem.model.spin.periodH() - point.x());
    }));
}

void ResultViews::pickPole(QPointF pixel) {
    if (scan_.poles.empty()) return;
    const Picture& map = *poleMap_->picture();
    const Vec3 here = poleToward(map.x.coordinate(pixel.x()), map.y.coordinate(pixel.y()));
    emit poleChosen(
        *std::ranges::max_element(scan_.poles, {}, [&](const PoleTrial& trial) { return dot(trial.pole(), here); }));
}

void ResultViews::setErrors(const Uncertainties& uncertainties) {
    parameters_->setErrors(uncertainties);
    models_->setCurrentIndex(1);
}

void ResultViews::pick(QPoint cell) {
    if (!result_ || allFrames_) return;
    pickedCell_ = pickedCell_ == cell ? std::nullopt : std::optional(cell);
    onSky_ = *chosen(SetKind::DelayDoppler);
    showAll();
}

void ResultViews::showAll() {
    picked_ =
        pickedCell_ ? sourcesOfEcho(*result_, onSky_, pickedCell_->x(), pickedCell_->y()) : std::vector<EchoSource>();
    if (const auto& image = chosen(SetKind::DelayDoppler)) frames_->setFrame(result_, *image, allFrames_, pickedCell_);
    showSky();
    showTabsInFront();
    showCurves();
    showModel();
}

void ResultViews::showTabsInFront() {
    if (!result_) return;
    if (models_->currentWidget() == moments_) moments_->setResult(*result_);
    if (maps_->currentWidget() != view_) return;
    const ViewOptions& options = result_->problem.options.view;
    view_->setCaption(tr("from %1°, %2°").arg(shortNumber(options.longitudeDeg), shortNumber(options.latitudeDeg)));
    try {
        view_->setPicture(std::make_shared<const Picture>(viewPicture(result_->problem)));
    } catch (const InputError& error) {
        view_->setPlaceholder(toQString(error.message()));
        view_->setPicture(nullptr);
    }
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
    if (ImageStyle style = sky_->imageStyle(); std::exchange(style.frame.axes, !allFrames_) == allFrames_)
        sky_->setImageStyle(style);
    sky_->setPicture(std::make_shared<const Picture>(allFrames_ ? skySheet(*result_) : skyPicture(*result_, onSky_)));
    if (allFrames_) return sky_->setCaption(tr("all frames"));
    const double latitudeDeg = std::asin(std::clamp(skyAxes(*result_, onSky_).z.z, -1.0, 1.0)) / radPerDeg;
    sky_->setCaption(
        (set.isRadar() ? tr("radar at latitude %1°") : tr("observer at latitude %1°")).arg(std::lround(latitudeDeg)));
}

void ResultViews::paintSkyMarks(QPainter& painter, const QTransform& pixelToScreen) const {
    if (!result_ || allFrames_) return;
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

void ResultViews::showCurves() {
    const auto& spectrum = chosen(SetKind::Doppler);
    spectrum_->setSeries(spectrum ? dataAndModel(spectrumOf(*result_, *spectrum), 0, Series::Look::Steps)
                                  : std::vector<Series>());
    spectrum_->setCaption(spectrum ? scoreCaption(*result_, *spectrum) : QString());
    const auto& lightcurve = chosen(SetKind::Lightcurve);
    lightcurve_->setCaption(lightcurve ? scoreCaption(*result_, *lightcurve) : QString());
    if (!lightcurve) return lightcurve_->setSeries({});
    const Curves curves = lightcurveOf(*result_, lightcurve->set);
    const double origin = std::floor(curves.x.front());
    lightcurve_->setAxes({tr("JD − %1").arg(origin, 0, 'f', 0), "d"}, {.label = tr("Magnitude"), .reversed = true});
    lightcurve_->setSeries(dataAndModel(curves, origin, Series::Look::Markers));
}

void ResultViews::showHistory() {
    if (result_->history.empty()) return;
    Series objective{.name = tr("Objective")};
    Series chi2;
    for (const HistoryPoint& point : result_->history) {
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
