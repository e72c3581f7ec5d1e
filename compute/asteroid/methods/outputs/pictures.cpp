#include "compute/asteroid/methods/outputs/pictures.h"

#include "compute/asteroid/methods/tools/silhouettes.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {
namespace {

constexpr float noData = std::numeric_limits<float>::quiet_NaN();

float toFloat(double value) {
    return static_cast<float>(std::clamp(value, -1e30, 1e30));
}

/// Null for radar.
const OpticalView* lightOf(const Result& result, Place place) {
    const Scene& scene = *result.evaluation.scene;
    const DataSet& set = result.problem.observations.sets[place.set];
    if (set.isRadar()) return nullptr;
    const int view = viewIndex(result, place);
    return set.isLightcurve() ? &scene.opticalViews[view] : &scene.cameraViews[view].light;
}

/// The data as they are compared with the model.
Image<float> comparedData(const Result& result, Place place, Image<float> sigmas) {
    const DataSet& set = result.problem.observations.sets[place.set];
    const double sdevKm2 = set.frames[place.frame].sdevKm2;
    const FrameLayout layout{.exponent = set.kind == SetKind::DelayDoppler ? 1 / result.problem.options.gamma : 1};
    if (layout.exponent != 1)
        for (float& value : sigmas) value = toFloat(layout.compressed(value * sdevKm2) / sdevKm2);
    return sigmas;
}

Picture onSkyGrid(const SkyGrid& sky) {
    const double firstKm = -sky.halfSize * sky.pixelKm;
    return {.pixels = Image<float>(sky.size(), sky.size()),
            .x = {TEXT("West"), "km", firstKm, sky.pixelKm},
            .y = {TEXT("North"), "km", firstKm, sky.pixelKm},
            .valueLabel = TEXT("Cosine of incidence")};
}

Picture skyPictureOf(const Body& body, const Result& result, Place place) {
    const OpticalView* light = lightOf(result, place);
    const Mat3 toSky = skyAxes(result, place);
    Picture picture = onSkyGrid(body.sky);
    std::ranges::transform(light ? renderSunlitSky(body, *light) : renderSky(body, toSky, toSky.z),
                           picture.pixels.begin(),
                           [](const SkyPoint& point) { return point.mu > 0 ? static_cast<float>(point.mu0) : 0; });
    return picture;
}

Picture tiled(const std::vector<Picture>& tiles) {
    constexpr int gap = 2;
    constexpr double widthOverHeight = 1.2;
    if (tiles.empty()) return {};
    int width = 0;
    int height = 0;
    for (const Picture& tile : tiles) {
        width = std::max(width, tile.pixels.width() + gap);
        height = std::max(height, tile.pixels.height() + gap);
    }
    const int count = static_cast<int>(tiles.size());
    const int rows = std::clamp(static_cast<int>(std::lround(std::sqrt(count / widthOverHeight))), 1, count);
    const int columns = (count + rows - 1) / rows;
    Picture sheet{.pixels = Image<float>(columns * width - gap, rows * height - gap, noData),
                  .x = {TEXT("Column"), "", 0.5, 1.0 / width},
                  .y = {TEXT("Row"), "", 0.5, 1.0 / height},
                  .valueLabel = tiles[0].valueLabel,
                  .valueUnit = tiles[0].valueUnit,
                  .firstRowOnTop = true};
    for (int k = 0; k < count; ++k) {
        const Image<float>& tile = tiles[k].pixels;
        for (int y = 0; y < tile.height(); ++y)
            std::copy_n(&tile.at(0, tiles[k].firstRowOnTop ? y : tile.height() - 1 - y), tile.width(),
                        &sheet.pixels.at(k % columns * width, k / columns * height + y));
    }
    return sheet;
}

} // namespace

int viewIndex(const Result& result, Place place) {
    const auto& sets = result.problem.observations.sets;
    const DataSet& set = sets[place.set];
    int first = 0;
    for (int s = 0; s < place.set; ++s)
        if (sets[s].isRadar() == set.isRadar() && sets[s].isLightcurve() == set.isLightcurve())
            first += std::ssize(sets[s].frames) * sets[s].smearing.views + std::ssize(result.curves[s].spline.knots());
    return first + (set.isLightcurve() ? place.frame : place.frame * set.smearing.views + set.smearing.mainView());
}

Picture framePicture(const Result& result, Place place, Layer layer) {
    const DataSet& set = result.problem.observations.sets[place.set];
    const Frame& frame = set.frames[place.frame];
    const FramePixels& data = *frame.pixels;
    const FrameScore& score = result.evaluation.sets[place.set].frames[place.frame];
    const RadarSetup& radar = set.radar;
    Picture picture{
        .pixels = comparedData(result, place, data.sigmas),
        .x = {TEXT("Doppler"), "Hz", (data.firstColumn + 1 - radar.comColumn) * radar.columnHz, radar.columnHz},
        .y = {TEXT("Delay"), "µs", (data.firstRow + 1 - frame.comRow) * radar.rowUs, radar.rowUs},
        .valueLabel = TEXT("Power"),
        .valueUnit = "σ",
        .firstRowOnTop = true};
    if (!set.isRadar()) {
        const auto axis = [&](Text label, int first, int size) {
            return Axis{label, "″", (first - 0.5 * (size - 1)) * set.pixelArcsec, set.pixelArcsec};
        };
        picture.x = axis(TEXT("Along rows"), data.firstColumn, data.whole().width());
        picture.y = axis(TEXT("Along columns"), data.firstRow, data.whole().height());
        picture.valueLabel = TEXT("Brightness");
        picture.firstRowOnTop = false;
    }
    if (layer != Layer::Observed && score.modelKm2.isOnDevice()) {
        picture.pixels = layer == Layer::Modelled ? score.onDevice.modelled : score.onDevice.residual;
        return picture;
    }
    const double sigmasPerKm2 = score.calfact / frame.sdevKm2;
    for (std::size_t i = 0; i < data.sigmas.size(); ++i) {
        float& value = picture.pixels.data()[i];
        if (layer != Layer::Observed) {
            const float model = toFloat(sigmasPerKm2 * score.modelKm2.data()[i]);
            value = layer == Layer::Modelled ? model : value - model;
        }
        if (!data.mask.empty() && data.mask.data()[i] == 0) value = noData;
    }
    return picture;
}

Picture wholeFramePicture(const Result& result, Place place, Layer layer) {
    const FramePixels& data = *result.problem.observations.sets[place.set].frames[place.frame].pixels;
    Picture picture = framePicture(result, place, layer);
    if (data.mask.empty()) return picture;
    const Image<float> part =
        std::exchange(picture.pixels, Image<float>(data.whole().width(), data.whole().height(), noData));
    for (int y = 0; y < part.height(); ++y)
        std::copy_n(&part.at(0, y), part.width(), &picture.pixels.at(data.firstColumn, data.firstRow + y));
    if (layer == Layer::Observed) picture.pixels = comparedData(result, place, data.whole());
    picture.x.first = picture.x.coordinate(-data.firstColumn);
    picture.y.first = picture.y.coordinate(-data.firstRow);
    return picture;
}

Picture contactSheet(const Result& result, Layer layer) {
    std::vector<Picture> tiles;
    for (const Place place : imagePlaces(result.problem.observations))
        tiles.push_back(framePicture(result, place, layer));
    return tiled(tiles);
}

Picture skySheet(const Result& result) {
    constexpr double sheetPixels = 900;
    const Observations& observations = result.problem.observations;
    std::vector<Place> places = imagePlaces(observations);
    if (places.empty()) {
        places = placesOf(observations, SetKind::Doppler);
        for (const Place place : placesOf(observations, SetKind::Lightcurve)) places.push_back(place);
    }
    // The tiles are cut to the body, and no finer than a screen shows them.
    const Scene& scene = *result.evaluation.scene;
    Body body = bodyOf(scene);
    const double reachKm = std::min(1.04 * scene.surface.radiusKm, scene.sky.halfSize * scene.sky.pixelKm);
    body.sky.halfSize = static_cast<int>(std::clamp(sheetPixels / 2 / std::sqrt(places.size()), 12.0, 60.0));
    body.sky.pixelKm = reachKm / body.sky.halfSize;
    body.sky.shadowToleranceKm = std::max(body.sky.shadowToleranceKm, body.sky.pixelKm);
    std::vector<Picture> tiles(places.size());
    parallelFor(std::ssize(places), 1,
                [&](std::int64_t k, std::int64_t) { tiles[k] = skyPictureOf(body, result, places[k]); });
    return tiled(tiles);
}

Picture surfaceMap(const std::vector<Vec3>& placesKm, const std::vector<double>& values, const Message& label,
                   const std::string& symbol) {
    Picture map{.pixels = Image<float>(120, 60),
                .x = {TEXT("Longitude"), "°", 1.5, 3},
                .y = {TEXT("Latitude"), "°", -88.5, 3},
                .valueLabel = label,
                .valueUnit = symbol};
    std::vector<Vec3> directions(placesKm.size());
    std::ranges::transform(placesKm, directions.begin(), [](const Vec3& place) { return unit(place); });
    parallelFor(map.pixels.height(), 1, [&](std::int64_t row, std::int64_t) {
        const int y = static_cast<int>(row);
        for (int x = 0; x < map.pixels.width(); ++x) {
            const Vec3 here = lookingFrom(map.x.coordinate(x), map.y.coordinate(y)).z;
            map.pixels.at(x, y) = toFloat(
                values[std::ranges::max_element(directions, {}, [&](const Vec3& each) { return dot(each, here); }) -
                       directions.begin()]);
        }
    });
    return map;
}

Mat3 skyAxes(const Result& result, Place place) {
    const OpticalView* light = lightOf(result, place);
    return light ? light->toSky : result.evaluation.scene->radarViews[viewIndex(result, place)].toSky;
}

Picture skyPicture(const Result& result, Place place) {
    const Scene& scene = *result.evaluation.scene;
    const Device& device = result.evaluation.viewsDevice;
    if (!device.isCuda()) return skyPictureOf(bodyOf(scene), result, place);
    try {
        Picture picture = onSkyGrid(scene.sky);
        picture.pixels = skyOnCuda(scene, skyAxes(result, place), lightOf(result, place), device);
        return picture;
    } catch (const DeviceError&) { // The job that made the result has ended, so nobody else can fall back.
        return skyPictureOf(bodyOf(scene), result, place);
    }
}

Picture viewPicture(const Problem& problem) {
    const ViewOptions& view = problem.options.view;
    const Model& model = problem.model;
    const bool isRadar = view.law == ViewLaw::Radar;
    if (const auto& laws = isRadar ? model.radarLaws : model.opticalLaws;
        view.law != ViewLaw::Lambertian && (laws.empty() || laws[0].kind == LawKind::None))
        throw InputError(problem.options.origin,
                         TEXT("view_scatlaw names a kind of scattering law that the model lacks; choose lambertian"));
    Surface surface = surfaceOf(model, problem.options.thetaSteps);
    requireFacetCounts(model, *surface.topology);
    Flags flags;
    const Scene scene = bareScene(problem, std::move(surface), flags);
    const Body body = bodyOf(scene);

    OpticalView light{.toSky = lookingFrom(view.longitudeDeg, view.latitudeDeg),
                      .law = static_cast<int>(model.radarLaws.size())};
    light.toSun = view.shadows ? lookingFrom(view.sunLongitudeDeg, view.sunLatitudeDeg) : light.toSky;
    light.phaseRad = std::acos(std::clamp(dot(light.toSky.z, light.toSun.z), -1.0, 1.0));
    const Image<SkyPoint> sky =
        view.shadows ? renderSunlitSky(body, light) : renderSky(body, light.toSky, light.toSky.z);
    Image<double> brightness(sky.width(), sky.height());
    std::ranges::transform(sky, brightness.begin(), [&](const SkyPoint& point) {
        if (!(point.mu > 0) || view.law == ViewLaw::Lambertian) return point.mu > 0 ? point.mu0 : 0;
        return isRadar ? body.echoKm2(0, point.facet, point.mu)
                       : body.lightKm2(light, point.facet, point.mu0, point.mu);
    });
    const double brightest = std::ranges::max(brightness);
    Picture picture = onSkyGrid(scene.sky);
    picture.x.label = TEXT("Right");
    picture.y.label = TEXT("Up");
    picture.valueLabel = TEXT("Brightness");
    std::ranges::transform(brightness, picture.pixels.begin(),
                           [&](double value) { return value > 0 ? toFloat(view.brightness * value / brightest) : 0; });
    return picture;
}

std::vector<EchoSource> sourcesOfEcho(const Result& result, Place place, int column, int row) {
    const Scene& scene = *result.evaluation.scene;
    const int index = viewIndex(result, place);
    const auto reaches = [&](int i, int j, double zKm) {
        if (lightOf(result, place)) {
            const CameraView& camera = scene.cameraViews[index];
            return std::hypot(camera.column(i, j) - column, camera.row(i, j) - row) <
                   1 + 0.5 / std::sqrt(camera.skyPixelsPerCell());
        }
        const RadarView& view = scene.radarViews[index];
        return std::abs(view.rowAtCentre + view.rowsPerKm * zKm - row) <
                   1 + std::abs(view.rowsPerKm) * scene.sky.pixelKm / 2 &&
               std::abs(view.columnAtCentre + view.columnsPerI * i + view.columnsPerJ * j - column) <
                   1 + std::hypot(view.columnsPerI, view.columnsPerJ) / 2;
    };
    const Image<SkyPoint> sky = renderSky(bodyOf(scene), skyAxes(result, place), {});
    const int n = scene.sky.halfSize;
    std::vector<EchoSource> sources;
    for (int j = -n; j <= n; ++j)
        for (int i = -n; i <= n; ++i)
            if (const SkyPoint& point = sky.at(i + n, j + n); point.mu > 0 && reaches(i, j, point.zKm))
                sources.push_back({i, j, point.facet});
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
                       std::ranges::any_of(scene.opticalViews, shines) ||
                       std::ranges::any_of(scene.cameraViews, shines, &CameraView::light));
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
