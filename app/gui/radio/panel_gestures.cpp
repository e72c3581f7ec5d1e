#include "app/gui/radio/panel_gestures.h"

#include "app/gui/editing.h"
#include "app/gui/radio/map_marks.h"
#include "app/gui/radio/plots.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/jobs/products.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/measuring_layer.h"

#include <QMouseEvent>

#include <algorithm>

namespace skybeam::radio {
namespace {

/// The entries of `FlagParams::points` for a box on a plot. Closure quantities lose their antennas' baselines at the
/// times of their points.
std::vector<std::string> flagsOfBox(const ModelDetails& shown, const QRectF& box) {
    constexpr std::array axes{"baseline", "time", "channel"};
    constexpr std::array quantities{"amplitude", "phase", "real", "imaginary"};
    std::string antennas = shown.plot.antennas;
    std::ranges::replace(antennas, ';', ' ');
    const auto entry = [&](const char* axis, const char* quantity, const QRectF& limits) {
        const std::array<std::string, 7> words{
            axis,     formatNumber(limits.left(), 8), formatNumber(limits.right(), 8),
            quantity, formatNumber(limits.top(), 6),  formatNumber(limits.bottom(), 6),
            antennas};
        return std::string(trim(join(words, " ")));
    };
    const QRectF limits =
        QTransform::fromScale(shown.plot.against == PlotAxis::Baseline ? shown.unitWavelengths : 1, 1).mapRect(box);
    if (!shown.closures)
        return {entry(axes.at(static_cast<std::size_t>(shown.plot.against)),
                      quantities.at(static_cast<std::size_t>(shown.plot.quantity)), limits)};
    std::map<double, bool> picked; // By time.
    for (const auto& [place, value, hours] : *shown.closures) picked[hours] |= limits.contains(place, value);
    constexpr double marginH = 1e-5;
    std::vector<std::string> entries;
    for (auto first = picked.begin(); first != picked.end();) {
        const auto end =
            std::find_if(first, picked.end(), [&](const auto& each) { return each.second != first->second; });
        if (first->second)
            entries.push_back(
                entry("time", "phase",
                      {QPointF(first->first - marginH, -180), QPointF(std::prev(end)->first + marginH, 180)}));
        first = end;
    }
    return entries;
}

} // namespace

PanelGestures::PanelGestures(Workspace& workspace, Setup& setup)
    : QObject(&workspace), workspace_(workspace), setup_(setup) {
    connectModel();
    connectMap("map", view("map_restored"));
    connectMap("polarisation", view("polarisation_i"));
    for (const auto& [first, others] :
         {std::pair<QString, QStringList>("map_restored", {"map_residual"}),
          {"cube_moment0", {"cube_moment1"}},
          {"polarisation_i", {"polarisation_intensity", "polarisation_q", "polarisation_u"}}}) {
        QStringList linked{first};
        for (const QString& name : others) {
            for (const QString& other : linked) view(name)->link(view(other));
            linked << name;
        }
    }
    for (const char* name : {"map_restored", "map_residual", "polarisation_i", "polarisation_intensity",
                             "polarisation_q", "polarisation_u"})
        skyMaps_ << view(name);
    for (ImageView* map : std::as_const(skyMaps_)) map->layer().shareRegionsOf(view("dirty")->layer());
    view("cube_moment1")->setImageStyle({.lowPercentile = 2, .highPercentile = 98});
    for (const char* name : {"cube_moment0", "cube_moment1"}) view(name)->surface()->installEventFilter(this);
}

void PanelGestures::connectModel() {
    for (const QString job : {"plot", "fit"}) {
        view(job + "_residual")->setOverlay([this, job](QPainter& painter, const QTransform& toScreen) {
            if (plots_.contains(job) && plots_[job].imaging == setup_.imaging)
                paintComponents(painter, toScreen, setup_, job == "plot");
        });
        connect(new BoxPicker(view<PlotView>(job + "_data")), &BoxPicker::picked, this, [this, job](QRectF box) {
            if (plots_.contains(job)) flag(plots_[job], box);
        });
    }
    editor_ = new ComponentEditor(view("plot_residual"), setup_);
    connect(editor_, &ComponentEditor::editStarted, this, [this] { emit workspace_.aboutToEdit({}); });
    // The page hears of the edit only at its end, so that the plots on the way do not cut it into steps of Undo.
    connect(editor_, &ComponentEditor::changed, this, [this](const std::string& components) {
        setup_.model.components = components;
        view("plot_residual")->surface()->update();
        emit workspace_.longJobRequested("plot");
    });
    connect(editor_, &ComponentEditor::editFinished, &workspace_, &Workspace::formOutdated);
}

void PanelGestures::connectMap(const QString& job, ImageView* map) {
    map->setImageStyle({.map = ColourMap::Inferno, .stretch = Stretch::Asinh, .lowPercentile = 25});
    map->layer().contours().setStyle({.isOn = true});
    map->layer().contours().offerButton();
    map->setOverlay([this, job](QPainter& painter, const QTransform& toScreen) {
        if (const auto shown = maps_.constFind(job); shown != maps_.cend() && shown->images.beam)
            paintBeam(painter, toScreen, *shown->images.beam, shown->images.imaging);
        const PicturePtr& q = view("polarisation_q")->picture();
        const PicturePtr& u = view("polarisation_u")->picture();
        if (job == "polarisation" && q && u && q->pixels.host().size() == u->pixels.host().size())
            paintVectors(painter, toScreen, q->pixels.host(), u->pixels.host());
    });
}

void PanelGestures::describeMaps() {
    for (ImageView* map : std::as_const(skyMaps_)) {
        map->layer().describeWith([this, name = map->objectName()](measure::Grid& grid) {
            if (const auto place = places_.constFind(name.section('_', 0, 0)); place != places_.cend())
                place->describe(grid, name != "map_residual");
        });
    }
}

QVariantMap PanelGestures::storedPlaces() const {
    QVariantMap stored;
    for (const auto& [job, place] : places_.asKeyValueRange()) {
        if (!view(job == "map" ? "map_restored" : "polarisation_i")->hasContent()) continue;
        const Beam beam = place.beam.value_or(Beam());
        stored[job] = QVariantList{static_cast<int>(place.frame.system),
                                   place.frame.equinoxYr,
                                   place.centre.lonDeg,
                                   place.centre.latDeg,
                                   beam.majorArcsec,
                                   beam.minorArcsec,
                                   beam.angleDeg};
    }
    return stored;
}

void PanelGestures::restorePlaces(const QVariantMap& stored) {
    for (const auto& [job, list] : stored.asKeyValueRange()) {
        const auto at = [numbers = list.toList()](int index) { return numbers.value(index).toDouble(); };
        MapPlace& place =
            places_[job] = {{static_cast<SkySystem>(list.toList().value(0).toInt()), at(1)}, {at(2), at(3)}};
        if (at(4) > 0 && at(5) > 0) place.beam = Beam{at(4), at(5), at(6)};
    }
    describeMaps();
}

void PanelGestures::flag(const ModelDetails& shown, const QRectF& box) {
    std::vector<std::string> entries = flagsOfBox(shown, box);
    if (entries.empty()) return;
    if (!trim(setup_.flags.points).empty()) entries.insert(entries.begin(), setup_.flags.points);
    makeEdit(workspace_, {}, [&] {
        setup_.flags.points = join(entries, "; ");
        // Left to itself, the plot would now turn to antennas that have more data.
        if (shown.closures) setup_.plot.antennas = shown.plot.antennas;
    });
}

void PanelGestures::showProducts(const QString& job, const jobs::Products& products) {
    maps_.remove(job);
    const auto* const map = std::any_cast<MapDetails>(&products.details);
    if (map) maps_[job] = *map;
    // An image from closure quantities has little contrast, which the stretch for a faint jet would hide.
    if (job == "map" && map && std::exchange(showsClosureMap_, map->isFromClosures) != map->isFromClosures) {
        ImageStyle style = view("map_restored")->imageStyle();
        style.stretch = showsClosureMap_ ? Stretch::Linear : Stretch::Asinh;
        view("map_restored")->setImageStyle(style);
    }
    if (map)
        places_[job] = mapPlaceOf(map->images);
    else if (products.shown("restored")) // The next map is on its way.
        places_.remove(job);
    describeMaps();
    if (const auto* cube = std::any_cast<CubeDetails>(&products.details)) cube_ = *cube;
    if (const auto* plot = std::any_cast<ModelDetails>(&products.details)) {
        plots_[job] = *plot;
        editor_->setFinestFringe(plot->finestFringeRad);
    }
}

bool PanelGestures::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseMove || !cube_.planes) return false;
    const ImageView* const moment = view(watched == view("cube_moment0")->surface() ? "cube_moment0" : "cube_moment1");
    const int size = cube_.planes->width();
    const QPoint pixel =
        moment->pixelToSurface().inverted().map(static_cast<QMouseEvent*>(event)->position()).toPoint();
    if (!moment->picture() || moment->picture()->pixels.width() != size || !QRect(0, 0, size, size).contains(pixel))
        return false;
    auto* const spectrum = view<PlotView>("cube_spectrum");
    spectrum->setSeries(
        {{.x = cube_.velocitiesKmS(), .y = cube_.spectrumAt(pixel.x(), pixel.y()), .look = Series::Look::Steps}});
    spectrum->setCaption(tr("at the pixel %1, %2").arg(pixel.x()).arg(pixel.y()));
    return false;
}

} // namespace skybeam::radio
