#include "app/gui/beamline/beam_views.h"

#include "app/gui/beamline/layout_scene.h"
#include "app/gui/workspace.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QPainter>
#include <QTabWidget>

#include <algorithm>

namespace skybeam::beamline {
namespace {

QString lengthText(double metres) {
    const double size = std::abs(metres);
    if (size < 1e-15) return "0";
    const auto [unitM, symbol] = size < micro   ? std::pair(nano, " nm")
                                 : size < milli ? std::pair(micro, " µm")
                                 : size < 1     ? std::pair(milli, " mm")
                                                : std::pair(1.0, " m");
    return shortNumber(metres / unitM, 3) + QString::fromUtf8(symbol);
}

QString widthText(double width, const Axis& axis) {
    return axis.unit == "µm" ? lengthText(width * micro)
                             : shortNumber(width, 3) + ' ' + QString::fromStdString(axis.unit);
}

/// Along the bottom and the left edge of the picture, each up to a sixth of it.
ImageView::Overlay sideHistograms(const TraceResult& result) {
    QList<QPolygonF> outlines;
    for (const SideHistogram* side : {&result.horizontal, &result.vertical}) {
        const auto bins = static_cast<double>(side->intensity.size());
        const double scale = bins / 6 / std::max(std::ranges::max(side->intensity), 1e-300);
        QPolygonF outline;
        const auto add = [&](double along, double height) {
            outline << (side == &result.horizontal ? QPointF(along, height - 0.5) : QPointF(height - 0.5, along));
        };
        add(-0.5, 0);
        for (std::size_t i = 0; i < side->intensity.size(); ++i)
            add(static_cast<double>(i), side->intensity[i] * scale);
        add(bins - 0.5, 0);
        outlines << outline;
    }
    return [outlines](QPainter& painter, const QTransform& pixelToScreen) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(255, 255, 255, 170));
        painter.setBrush(QColor(255, 255, 255, 36));
        for (const QPolygonF& outline : outlines) painter.drawPolygon(pixelToScreen.map(outline));
    };
}

std::vector<double> scaled(std::vector<double> values, double factor) {
    for (double& value : values) value *= factor;
    return values;
}

} // namespace

BeamViews::BeamViews(QObject* parent)
    : QObject(parent),
      beam_(new ImageView("beam", tr("Beam"), {.map = ColourMap::Inferno, .frame = {.pixelAspect = 0}})),
      diffraction_(
          new ImageView("diffraction", tr("Diffraction"), {.stretch = Stretch::Sqrt, .frame = {.pixelAspect = 0}})),
      layout_(new SceneView("layout", tr("Layout"))),
      profiles_(new PlotView("profiles", tr("Profiles"))),
      caustic_(new PlotView("caustic", tr("Caustic"))),
      losses_(new PlotView("losses", tr("Losses"))),
      power_(new PlotView("power", tr("Power"))),
      scan_(new PlotView("scan", tr("Scan"))),
      scanQuantity_(new QComboBox),
      tabs_(new QTabWidget),
      widget_(splitViews(Qt::Vertical, {{splitViews(Qt::Horizontal, {{beam_, 1}, {diffraction_, 1}}), 11},
                                        {splitViews(Qt::Horizontal, {{layout_, 1}, {tabs_, 1}}), 8}})) {
    for (PlotView* plot : {caustic_, profiles_, losses_, power_, scan_}) tabs_->addTab(plot, plot->title());
    layout_->setCaption(tr("not to scale; lost rays are red"));

    losses_->setAxes({tr("After element")}, {tr("Left"), "%"});
    power_->setAxes({tr("Element")}, {tr("Absorbed"), "W"});
    power_->setPlaceholder(tr("A bending magnet, wiggler or computed undulator gives absolute power."));
    scan_->setPlaceholder(tr("Name a parameter under Scan in the form, and press Scan."));
    scanQuantity_->setObjectName("scan_quantity");
    scanQuantity_->addItems({tr("Size"), tr("Position"), tr("Intensity"), tr("Bandwidth")});
    scan_->addHeaderWidget(scanQuantity_);
    connect(scanQuantity_, &QComboBox::currentIndexChanged, this, &BeamViews::drawScan);
}

void BeamViews::showBeam(const TraceResult& result, const Setup& setup) {
    const std::size_t after = setup.plot.afterElement < 0 ? setup.elements.size() : setup.plot.afterElement;
    const QString place = after == 0 ? tr("at the source") : tr("after element %1").arg(after);
    beam_->setCaption(tr("%1, %2 rays").arg(place, shortNumber(static_cast<double>(result.beam.rays), 3)));
    beam_->setOverlay(sideHistograms(result));
    beam_->setPicture(result.image);
    showProfiles(result);
    showCaustic(result.beam);
}

void BeamViews::showProfiles(const TraceResult& result) {
    const Picture& image = *result.image;
    const bool sameUnit = image.x.unit == image.y.unit;
    std::vector<Series> series;
    for (const auto& [side, axis] : {std::pair(&result.horizontal, &image.x), std::pair(&result.vertical, &image.y)}) {
        Series curve{toQString(axis->label),
                     {},
                     scaled(side->intensity, 1 / std::max(std::ranges::max(side->intensity), 1e-300)),
                     Series::Look::Steps,
                     static_cast<int>(series.size())};
        for (std::size_t i = 0; i < curve.y.size(); ++i) curve.x.push_back(axis->coordinate(static_cast<double>(i)));
        if (series.empty() || sameUnit) series.push_back(std::move(curve));
    }
    profiles_->setAxes({sameUnit ? tr("%1, %2").arg(series[0].name, series[1].name) : series[0].name,
                        QString::fromStdString(image.x.unit)},
                       {tr("Of the peak")});
    profiles_->setSeries(std::move(series));
}

void BeamViews::showCaustic(const BeamStatistics& beam) {
    const Caustic caustic = causticOf(beam);
    const bool isLong = caustic.distanceM.back() >= 1;
    const auto distances = scaled(caustic.distanceM, isLong ? 1 : 1 / milli);
    caustic_->setAxes({tr("Along the beam"), isLong ? "m" : "mm"}, {tr("rms size"), "µm"});
    caustic_->setSeries({{"x", distances, scaled(caustic.sigmaXM, 1 / micro)},
                         {"z", distances, scaled(caustic.sigmaZM, 1 / micro), Series::Look::Line, 1}});
    caustic_->setCaption(tr("x is least at %1, z at %2").arg(lengthText(beam.focusXM), lengthText(beam.focusZM)));
}

void BeamViews::showDiffraction(const DiffractionResult& result) {
    const QString method = result.transforms > 0 ? tr("fast method") : tr("direct sum");
    const QString pattern = result.used.pointSource ? tr("point source, at %1, %2") : tr("at %1, %2");
    diffraction_->setCaption(pattern.arg(lengthText(result.used.distanceM), method));
    diffraction_->setPicture(result.picture);
}

void BeamViews::showSurvey(const Survey& survey, const Setup& setup, int selected) {
    Series good{tr("Rays"), {0}, {100}};
    Series intensity{tr("Intensity"), {0}, {100}, Series::Look::Line, 1};
    Series absorbed{.look = Series::Look::Markers};
    std::vector<QString> names;
    for (const ElementSurvey& element : survey.elements) {
        names.push_back(toQString(nameOf(setup.elements[names.size()])));
        for (Series* series : {&good, &intensity, &absorbed}) series->x.push_back(static_cast<double>(names.size()));
        good.y.push_back(100 * element.goodFraction);
        intensity.y.push_back(100 * element.intensityPerRay);
        absorbed.y.push_back(element.absorbedW);
    }
    losses_->setSeries({good, intensity});
    power_->setSeries(std::ranges::any_of(absorbed.y, [](double watts) { return watts != 0; }) ? std::vector{absorbed}
                                                                                               : std::vector<Series>());
    Scene scene = layoutScene(survey, tr("Source"), names, selected);
    if (std::exchange(framedStages_, survey.stages.size()) != survey.stages.size())
        layout_->setCamera(layoutCamera(scene));
    layout_->setScene(std::move(scene));
}

void BeamViews::showScan(const ScanResult& result) {
    scanned_ = result;
    tabs_->setCurrentWidget(scan_);
    drawScan();
}

void BeamViews::drawScan() {
    if (scanned_.points.empty()) return scan_->setSeries({});
    const int quantity = scanQuantity_->currentIndex();
    std::vector<Series> series =
        quantity < 2 ? std::vector<Series>{{"x"}, {.name = "z", .colour = 1}} : std::vector<Series>(1);
    for (const ScanPoint& point : scanned_.points) {
        const BeamStatistics& b = point.beam;
        if (b.intensityPerRay == 0 && quantity != 2) continue;
        const std::array<std::array<double, 2>, 4> values{{{b.xM.sigma / micro, b.zM.sigma / micro},
                                                           {b.xM.mean / micro, b.zM.mean / micro},
                                                           {100 * b.intensityPerRay},
                                                           {b.energyEv.sigma}}};
        for (std::size_t i = 0; i < series.size(); ++i) {
            series[i].x.push_back(point.value);
            series[i].y.push_back(values[quantity][i]);
        }
    }
    const std::array<PlotAxis, 4> axes{
        {{tr("rms size"), "µm"}, {tr("Centre"), "µm"}, {tr("Intensity"), "%"}, {tr("rms band"), "eV"}}};
    scan_->setAxes({toQString(scanned_.label), QString::fromStdString(scanned_.unit)}, axes[quantity]);
    scan_->setSeries(std::move(series));
}

void BeamViews::showNoBeam(const QString& reason) {
    beam_->setPlaceholder(reason);
    beam_->setCaption({});
    beam_->setPicture(nullptr);
    for (PlotView* plot : {profiles_, caustic_}) {
        plot->setPlaceholder(reason);
        plot->setCaption({});
        plot->setSeries({});
    }
    showNoDiffraction(reason);
}

void BeamViews::showNoDiffraction(const QString& reason) {
    diffraction_->setPlaceholder(reason);
    diffraction_->setCaption({});
    diffraction_->setPicture(nullptr);
}

void BeamViews::forgetBeamline() {
    framedStages_ = std::string::npos;
    scanned_ = {};
    drawScan();
}

std::vector<skybeam::Figure> BeamViews::figuresOf(const TraceResult& result) {
    const BeamStatistics& beam = result.beam;
    const auto percent = [](double share) { return tr("%1 %").arg(shortNumber(100 * share, 3)); };
    std::vector<skybeam::Figure> figures{
        {tr("FWHM"), tr("%1 × %2").arg(widthText(result.horizontal.fwhm, result.image->x),
                                       widthText(result.vertical.fwhm, result.image->y))},
        {tr("rms size"), tr("%1 × %2").arg(lengthText(beam.xM.sigma), lengthText(beam.zM.sigma))},
        {tr("Good rays"), percent(beam.goodFraction)},
        {tr("Intensity"), percent(beam.intensityPerRay)}};
    if (beam.photonsPerS > 0) figures.push_back({tr("Flux"), tr("%1 photons/s").arg(shortNumber(beam.photonsPerS, 3))});
    figures.push_back({tr("Energy"), tr("%1 ± %2 eV")
                                         .arg(shortNumber(beam.energyEv.mean, 6),
                                              shortNumber(beam.energyEv.sigma < 1e-6 ? 0 : beam.energyEv.sigma, 2))});
    return figures;
}

} // namespace skybeam::beamline
