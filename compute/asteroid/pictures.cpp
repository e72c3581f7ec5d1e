#include "compute/asteroid/pictures.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

constexpr float noData = std::numeric_limits<float>::quiet_NaN();

/// The index of the place's main view among the radar or the optical ones.
int viewIndex(const Result& result, Place place) {
    const auto& sets = result.problem.observations.sets;
    const DataSet& set = sets[place.set];
    int first = 0;
    for (int s = 0; s < place.set; ++s)
        if (sets[s].isRadar() == set.isRadar())
            first += std::ssize(sets[s].frames) * sets[s].smearing.views + std::ssize(result.curves[s].spline.knots());
    return first + (set.isRadar() ? place.frame * set.smearing.views + set.smearing.mainView() : place.frame);
}

} // namespace

std::vector<Place> placesOf(const Observations& observations, SetKind kind) {
    std::vector<Place> places;
    for (int s = 0; s < std::ssize(observations.sets); ++s) {
        const DataSet& set = observations.sets[s];
        for (int f = 0; set.kind == kind && f < (set.isRadar() ? std::ssize(set.frames) : 1); ++f)
            places.push_back({s, f});
    }
    return places;
}

Picture framePicture(const Result& result, Place place, Layer layer) {
    const DataSet& set = result.problem.observations.sets[place.set];
    const Frame& frame = set.frames[place.frame];
    const FramePixels& data = *frame.pixels;
    const FrameScore& score = result.evaluation.sets[place.set].frames[place.frame];
    const RadarSetup& radar = set.radar;
    Picture picture{
        .pixels = data.sigmas,
        .x = {TEXT("Doppler"), "Hz", (data.firstColumn + 1 - radar.comColumn) * radar.columnHz, radar.columnHz},
        .y = {TEXT("Delay"), "µs", (data.firstRow + 1 - frame.comRow) * radar.rowUs, radar.rowUs},
        .valueLabel = TEXT("Power"),
        .valueUnit = "σ",
        .firstRowOnTop = true};
    if (layer == Layer::Modelled && score.onDevice.onDevice) {
        picture.pixels = score.onDevice.pixels;
        picture.onDevice = score.onDevice.onDevice;
        return picture;
    }
    const double sigmasPerKm2 = score.calfact / frame.sdevKm2;
    for (std::size_t i = 0; i < data.sigmas.size(); ++i) {
        float& value = picture.pixels.data()[i];
        const auto model = static_cast<float>(std::clamp(sigmasPerKm2 * score.modelKm2.data()[i], -1e30, 1e30));
        if (layer != Layer::Observed) value = layer == Layer::Modelled ? model : value - model;
        if (!data.mask.empty() && data.mask.data()[i] == 0) value = noData;
    }
    return picture;
}

Picture contactSheet(const Result& result, Layer layer) {
    constexpr int gap = 2;
    constexpr double widthOverHeight = 1.2;
    const Observations& observations = result.problem.observations;
    const std::vector<Place> places = placesOf(observations, SetKind::DelayDoppler);
    if (places.empty()) return {};
    int width = 0;
    int height = 0;
    for (const auto& [set, frame] : places) {
        width = std::max(width, observations.sets[set].frames[frame].pixels->sigmas.width() + gap);
        height = std::max(height, observations.sets[set].frames[frame].pixels->sigmas.height() + gap);
    }
    const int count = static_cast<int>(places.size());
    const int rows = std::clamp(static_cast<int>(std::lround(std::sqrt(count / widthOverHeight))), 1, count);
    const int columns = (count + rows - 1) / rows;
    Picture sheet{.pixels = Image<float>(columns * width - gap, rows * height - gap, noData),
                  .x = {TEXT("Column"), "", 0.5, 1.0 / width},
                  .y = {TEXT("Row"), "", 0.5, 1.0 / height},
                  .valueLabel = TEXT("Power"),
                  .valueUnit = "σ",
                  .firstRowOnTop = true};
    for (int k = 0; k < count; ++k) {
        const Image<float> tile = framePicture(result, places[k], layer).pixels;
        for (int y = 0; y < tile.height(); ++y)
            std::copy_n(&tile.at(0, y), tile.width(), &sheet.pixels.at(k % columns * width, k / columns * height + y));
    }
    return sheet;
}

Mat3 skyAxes(const Result& result, Place place) {
    const Scene& scene = *result.evaluation.scene;
    const int view = viewIndex(result, place);
    return result.problem.observations.sets[place.set].isRadar() ? scene.radarViews[view].toSky
                                                                 : scene.opticalViews[view].toSky;
}

Picture skyPicture(const Result& result, Place place) {
    const Scene& scene = *result.evaluation.scene;
    const Mat3 toSky = skyAxes(result, place);
    const Image<SkyPoint> sky = result.problem.observations.sets[place.set].isRadar()
                                    ? renderSky(bodyOf(scene), toSky, toSky.z)
                                    : renderSunlitSky(bodyOf(scene), scene.opticalViews[viewIndex(result, place)]);
    const double firstKm = -scene.sky.halfSize * scene.sky.pixelKm;
    Picture picture{.pixels = Image<float>(sky.width(), sky.height()),
                    .x = {TEXT("West"), "km", firstKm, scene.sky.pixelKm},
                    .y = {TEXT("North"), "km", firstKm, scene.sky.pixelKm},
                    .valueLabel = TEXT("Cosine of incidence")};
    std::ranges::transform(sky, picture.pixels.begin(),
                           [](const SkyPoint& point) { return point.mu > 0 ? static_cast<float>(point.mu0) : 0; });
    return picture;
}

std::vector<EchoSource> sourcesOfEcho(const Result& result, Place place, int column, int row) {
    const Scene& scene = *result.evaluation.scene;
    const RadarView& view = scene.radarViews[viewIndex(result, place)];
    const Image<SkyPoint> sky = renderSky(bodyOf(scene), view.toSky, {});
    const double reachRows = 1 + std::abs(view.rowsPerKm) * scene.sky.pixelKm / 2;
    const double reachColumns = 1 + std::hypot(view.columnsPerI, view.columnsPerJ) / 2;
    const int n = scene.sky.halfSize;
    std::vector<EchoSource> sources;
    for (int j = -n; j <= n; ++j) {
        for (int i = -n; i <= n; ++i) {
            const SkyPoint& point = sky.at(i + n, j + n);
            if (point.mu > 0 && std::abs(view.rowAtCentre + view.rowsPerKm * point.zKm - row) < reachRows &&
                std::abs(view.columnAtCentre + view.columnsPerI * i + view.columnsPerJ * j - column) < reachColumns)
                sources.push_back({i, j, point.facet});
        }
    }
    return sources;
}

std::vector<bool> facesAnObserver(const Scene& scene) {
    std::vector<bool> seen;
    for (const Vec3& normal : scene.surface.facetNormals) {
        const auto echoes = [&](const RadarView& view) { return dot(normal, view.toSky.z) > 0; };
        const auto shines = [&](const OpticalView& view) {
            return dot(normal, view.toSky.z) > 0 && dot(normal, view.toSun.z) > 0;
        };
        seen.push_back(std::ranges::any_of(scene.radarViews, echoes) ||
                       std::ranges::any_of(scene.opticalViews, shines));
    }
    return seen;
}

Curves spectrumOf(const Result& result, Place place) {
    const Picture observed = framePicture(result, place, Layer::Observed);
    const Picture modelled = framePicture(result, place, Layer::Modelled);
    Curves curves{.observed = {observed.pixels.begin(), observed.pixels.end()},
                  .modelled = {modelled.pixels.begin(), modelled.pixels.end()}};
    for (int c = 0; c < observed.pixels.width(); ++c) curves.x.push_back(observed.x.coordinate(c));
    return curves;
}

Curves lightcurveOf(const Result& result, int set) {
    const DataSet& source = result.problem.observations.sets[set];
    const CurveScore& score = result.evaluation.sets[set].curve;
    Curves curves;
    for (std::size_t i = 0; i < score.modelled.size(); ++i) {
        curves.x.push_back(result.curves[set].jds[i * source.smearing.views + source.smearing.mainView()]);
        curves.observed.push_back((*source.curve.points)[i].magnitude);
        curves.modelled.push_back(
            magnitudeOf(score.calfact * score.modelled[i], result.problem.options.sunMagnitude(source.law)));
    }
    return curves;
}

} // namespace skybeam::asteroid
