#include "app/gui/beamline/beam_plots.h"

#include "compute/beamline/model/columns.h"
#include "viewers/plot_view.h"
#include "widgets/text.h"

#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace skybeam::beamline {
namespace {

std::vector<double> scaled(std::vector<double> values, double factor) {
    for (double& value : values) value *= factor;
    return values;
}

/// The numbers of a point that can be plotted, under their names in a project's results.
std::map<QString, double*> storedNumbersOf(ScanPoint& point) {
    BeamStatistics& b = point.beam;
    return {{"value", &point.value},         {"sigma_x", &b.xM.sigma},
            {"sigma_z", &b.zM.sigma},        {"mean_x", &b.xM.mean},
            {"mean_z", &b.zM.mean},          {"intensity", &b.intensityPerRay},
            {"band", &b.energyEv.sigma},     {"fwhm_h", &point.fwhmHorizontal},
            {"fwhm_v", &point.fwhmVertical}, {"flux", &b.photonsPerS}};
}

/// Oblique unless it is the same at all points that have a beam.
Bearing bearingIn(const ScanResult& scan) {
    std::optional<Bearing> common;
    for (const ScanPoint& point : scan.points)
        if (point.beam.intensityPerRay > 0)
            common = common.value_or(point.beam.bearingOfX) == point.beam.bearingOfX ? point.beam.bearingOfX
                                                                                     : Bearing::Oblique;
    return common.value_or(Bearing::Oblique);
}

QComboBox* headerChoice(View* view, const char* name, const QString& help, const QStringList& items) {
    auto* box = new NameBox(name, help, help);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(items);
    view->addHeaderWidget(box);
    return box;
}

/// `pattern` takes the name of the element with the greatest value, and that value.
QString mostOf(const std::vector<double>& values, const std::vector<QString>& names, const QString& pattern) {
    const auto most = std::ranges::max_element(values);
    return most == values.end() || *most <= 0 ? QString()
                                              : pattern.arg(names[most - values.begin()], shortNumber(*most, 3));
}

} // namespace

QString lengthText(double metres) {
    const double size = std::abs(metres);
    if (size < 1e-15) return "0";
    const auto [unitM, symbol] = size < micro   ? std::pair(nano, " nm")
                                 : size < milli ? std::pair(micro, " µm")
                                 : size < 1     ? std::pair(milli, " mm")
                                                : std::pair(1.0, " m");
    return shortNumber(metres / unitM, 3) + QString::fromUtf8(symbol);
}

BeamPlots::BeamPlots()
    : Tabs("plot_tabs", tr("Curves")),
      caustic_(new PlotView("caustic", tr("Caustic"))),
      profiles_(new PlotView("profiles", tr("Profiles"))),
      footprint_(new PlotView("footprint", tr("Footprint"))),
      losses_(new PlotView("losses", tr("Losses"))),
      power_(new PlotView("power", tr("Power"))),
      scan_(new PlotView("scan", tr("Scan"))),
      footprintQuantity_(headerChoice(footprint_, "footprint_quantity",
                                      tr("What is plotted against the place along the surface"),
                                      {tr("Place"), tr("Angle")})),
      scanParameter_(headerChoice(scan_, "scan_parameter", tr("The parameter of the selected item to scan"), {})),
      scanQuantity_(
          headerChoice(scan_, "scan_quantity", tr("What is plotted of each point's beam"),
                       {tr("Size"), tr("Position"), tr("Intensity"), tr("Bandwidth"), tr("FWHM"), tr("Flux")})) {
    for (PlotView* plot : {caustic_, profiles_, footprint_, losses_, power_, scan_}) add(plot, plot->title());
    losses_->setAxes({tr("After element")}, {tr("Left"), "%"});
    power_->setAxes({tr("Element")}, {tr("Absorbed"), "W"});
    footprint_->setPlaceholder(tr("No ray meets a surface."));
    scan_->setPlaceholder(tr("Choose a parameter above, and press Scan."));
    scanParameter_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    scanParameter_->setMinimumContentsLength(14);
    addFocusFinder();

    connect(footprintQuantity_, &QComboBox::currentIndexChanged, this, &BeamPlots::drawFootprint);
    connect(scanQuantity_, &QComboBox::currentIndexChanged, this, &BeamPlots::drawScan);
    connect(scanParameter_, &QComboBox::activated, this,
            [this] { emit scanParameterChosen(scanParameter_->currentData().toString().toStdString()); });
}

void BeamPlots::addFocusFinder() {
    QToolButton* button = makeMenuButton("find_focus", tr("Go to"), tr("Show the beam where it is smallest"));
    const auto offer = [&](const QString& label, const std::function<double()>& furtherM) {
        button->menu()->addAction(label, this, [this, furtherM] { emit offsetChosen(offsetMm_ + furtherM() / milli); });
    };
    offer(tr("The smallest spot"), [this] { return commonFocusM(beam_); });
    offer(tr("The focus in x"), [this] { return beam_.focusXM; });
    offer(tr("The focus in z"), [this] { return beam_.focusZM; });
    button->menu()->addAction(tr("The image plane"), this, [this] { emit offsetChosen(0); });
    caustic_->addHeaderWidget(button);
}

void BeamPlots::showBeam(const TraceResult& result, const Plot& plot) {
    beam_ = result.beam;
    offsetMm_ = plot.offsetMm;
    showProfiles(result);
    showCaustic(result.beam);
}

void BeamPlots::showProfiles(const TraceResult& result) {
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

void BeamPlots::showCaustic(const BeamStatistics& beam) {
    const Caustic caustic = causticOf(beam);
    const bool isLong = caustic.distanceM.back() >= 1;
    const auto distances = scaled(caustic.distanceM, isLong ? 1 : 1 / milli);
    caustic_->setAxes({tr("Along the beam"), isLong ? "m" : "mm"}, {tr("rms size"), "µm"});
    caustic_->setSeries(
        {{toQString(labelOf(Column::X, beam.bearingOfX)), distances, scaled(caustic.sigmaXM, 1 / micro)},
         {toQString(labelOf(Column::Z, beam.bearingOfX)), distances, scaled(caustic.sigmaZM, 1 / micro),
          Series::Look::Line, 1}});
    caustic_->setCaption(tr("x focuses at %1, z at %2").arg(lengthText(beam.focusXM), lengthText(beam.focusZM)));
}

void BeamPlots::showSurvey(const Survey& survey, const std::vector<QString>& names, int selected) {
    Series good{tr("Rays"), {0}, {100}};
    Series intensity{tr("Intensity"), {0}, {100}, Series::Look::Line, 1};
    std::vector<double> lost;
    footprints_.clear();
    for (const ElementSurvey& element : survey.elements) {
        const int index = static_cast<int>(lost.size());
        lost.push_back(good.y.back() - 100 * element.goodFraction);
        for (Series* series : {&good, &intensity}) series->x.push_back(index + 1);
        good.y.push_back(100 * element.goodFraction);
        intensity.y.push_back(100 * element.intensityPerRay);
        // The selected element's, or else the next that has one, or else the last.
        if (element.footprints.empty() || (!footprints_.empty() && footprintIndex_ >= selected)) continue;
        footprints_ = element.footprints;
        footprintIndex_ = index;
        footprintName_ = names[index];
    }
    losses_->setCaption(mostOf(lost, names, tr("%1 stops most: %2 % of the rays")));
    losses_->setSeries({good, intensity});
    drawFootprint();
}

void BeamPlots::showLoads(const HeatLoads& loads, const std::vector<QString>& names) {
    if (!(loads.sourceW > 0)) {
        showNoLoads(tr("Absolute power needs a bending magnet, a wiggler, a computed undulator or a typed flux."));
        return;
    }
    Series absorbed{.look = Series::Look::Markers};
    for (const ElementLoad& load : loads.elements) {
        absorbed.x.push_back(static_cast<double>(absorbed.x.size() + 1));
        absorbed.y.push_back(load.absorbedW);
    }
    power_->setPlaceholder({});
    power_->setCaption(mostOf(absorbed.y, names,
                              loads.isWhite ? tr("%1 takes most: %2 W of the white beam")
                                            : tr("%1 takes most: %2 W of the traced band")));
    power_->setSeries(absorbed.x.empty() ? std::vector<Series>() : std::vector{absorbed});
}

void BeamPlots::showNoLoads(const QString& reason) {
    power_->setPlaceholder(reason);
    power_->setCaption({});
    power_->setSeries({});
}

void BeamPlots::drawFootprint() {
    const bool showsAngle = footprintQuantity_->currentIndex() == 1;
    std::vector<Series> series;
    Series lost{.name = tr("Lost"), .look = Series::Look::Dots, .colour = 3};
    for (const Footprint& footprint : footprints_) {
        const QString name = footprints_.size() == 1 ? tr("Good") : series.empty() ? tr("First") : tr("Second");
        Series good{.name = name, .look = Series::Look::Dots, .colour = static_cast<int>(series.size())};
        for (const Footprint::Hit& hit : footprint.hits) {
            (hit.isLost ? lost : good).x.push_back(hit.yM / milli);
            (hit.isLost ? lost : good).y.push_back((showsAngle ? hit.grazingRad : hit.xM) / milli);
        }
        series.push_back(std::move(good));
    }
    if (!lost.x.empty()) series.push_back(std::move(lost));
    footprint_->setAxes({tr("Along the surface"), "mm"},
                        showsAngle ? PlotAxis{tr("Grazing angle"), "mrad"} : PlotAxis{tr("Across"), "mm"});
    footprint_->setSeries(std::move(series));
    const Moments angle = footprints_.empty() ? Moments() : footprints_[0].grazingRad;
    footprint_->setCaption(footprints_.empty() ? QString()
                                               : tr("%1, %2 ± %3 mrad")
                                                     .arg(footprintName_, shortNumber(angle.mean / milli),
                                                          shortNumber(angle.sigma / milli, 2)));
}

void BeamPlots::offerParameters(const Sections& sections, const std::string& current, const QString& currentLabel) {
    scanParameter_->clear();
    for (const Section& section : sections)
        for (const FieldInfo* field : section.fields())
            if (isScannable(section, *field))
                scanParameter_->addItem(&section == sections.data()
                                            ? toQString(field->label)
                                            : tr("%1: %2").arg(toQString(section.title), toQString(field->label)),
                                        QString::fromStdString(section.name + '.' + field->key));
    scanParameter_->setPlaceholderText(currentLabel); // It may be another item's.
    scanParameter_->setCurrentIndex(scanParameter_->findData(QString::fromStdString(current)));
}

void BeamPlots::showScan(const ScanResult& result) {
    scanned_ = result;
    setCurrentWidget(scan_);
    drawScan();
}

QVariantMap BeamPlots::storedScan() const {
    QVariantList points;
    for (ScanPoint point : scanned_.points) {
        QVariantMap numbers;
        for (const auto& [name, number] : storedNumbersOf(point)) numbers[name] = *number;
        points << numbers;
    }
    return {{"label", toQString(scanned_.label)},
            {"unit", QString::fromStdString(scanned_.unit)},
            {"quantity", scanQuantity_->currentIndex()},
            {"bearing", static_cast<int>(bearingIn(scanned_))},
            {"axes", QVariantList{static_cast<int>(scanned_.axes[0]), static_cast<int>(scanned_.axes[1])}},
            {"points", points}};
}

void BeamPlots::restoreScan(const QVariantMap& stored) {
    scanned_ = {Message::plain(stored["label"].toString().toStdString()), stored["unit"].toString().toStdString()};
    for (const QVariant& numbers : stored["points"].toList())
        for (const auto& [name, number] : storedNumbersOf(scanned_.points.emplace_back()))
            *number = numbers.toMap().value(name).toDouble();
    for (ScanPoint& point : scanned_.points)
        point.beam.bearingOfX = static_cast<Bearing>(std::clamp(stored["bearing"].toInt(), 0, 2));
    if (const QVariantList axes = stored["axes"].toList(); axes.size() == 2)
        for (int i = 0; i < 2; ++i)
            scanned_.axes[i] =
                static_cast<Column>(std::clamp<int>(axes[i].toInt(), 0, std::ssize(columnChoices()) - 1));
    scanQuantity_->setCurrentIndex(std::clamp(stored["quantity"].toInt(), 0, scanQuantity_->count() - 1));
    drawScan();
}

void BeamPlots::drawScan() {
    if (scanned_.points.empty()) return scan_->setSeries({});
    const int quantity = scanQuantity_->currentIndex();
    std::vector<Series> series(1);
    if (quantity < 2 || quantity == 4) {
        const auto [first, second] = quantity == 4 ? scanned_.axes : std::array{Column::X, Column::Z};
        series = {{toQString(labelOf(first, bearingIn(scanned_)))},
                  {.name = toQString(labelOf(second, bearingIn(scanned_))), .colour = 1}};
    }
    for (const ScanPoint& point : scanned_.points) {
        const BeamStatistics& b = point.beam;
        if (b.intensityPerRay == 0 && quantity != 2 && quantity != 5) continue;
        const std::array<std::array<double, 2>, 6> values{{{b.xM.sigma / micro, b.zM.sigma / micro},
                                                           {b.xM.mean / micro, b.zM.mean / micro},
                                                           {100 * b.intensityPerRay},
                                                           {b.energyEv.sigma},
                                                           {point.fwhmHorizontal, point.fwhmVertical},
                                                           {b.photonsPerS}}};
        for (std::size_t i = 0; i < series.size(); ++i) {
            series[i].x.push_back(point.value);
            series[i].y.push_back(values[quantity][i]);
        }
    }
    const std::array<PlotAxis, 6> axes{{{tr("rms size"), "µm"},
                                        {tr("Centre"), "µm"},
                                        {tr("Intensity"), "%"},
                                        {tr("rms band"), "eV"},
                                        {tr("FWHM, in the image's units")},
                                        {tr("Flux"), "1/s"}}};
    scan_->setAxes({toQString(scanned_.label), QString::fromStdString(scanned_.unit)}, axes[quantity]);
    scan_->setSeries(std::move(series));
}

void BeamPlots::showNoBeam(const QString& reason) {
    beam_ = {};
    for (PlotView* plot : {profiles_, caustic_}) {
        plot->setPlaceholder(reason);
        plot->setCaption({});
        plot->setSeries({});
    }
}

void BeamPlots::forgetBeamline() {
    scanned_ = {};
    drawScan();
    showSurvey({}, {}, -1);
    showNoLoads({});
}

} // namespace skybeam::beamline
