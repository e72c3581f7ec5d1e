#include "compute/asteroid/methods/outputs/paper_table.h"

#include "compute/asteroid/formats/sources/ephemerides.h"
#include "compute/asteroid/formats/spin_files.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/score/sense.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <numeric>

namespace skybeam::asteroid {
namespace {

/// From the widest pair of places about the Sun that are surely under half an orbit apart.
std::optional<Vec3> orbitNormal(const Observations& observations) {
    std::vector<std::pair<double, Vec3>> places;
    for (const DataSet& set : observations.sets)
        for (const EphemerisPoint& point : {set.ephemeris->front(), set.ephemeris->back()})
            places.emplace_back(point.date.jd(), eclipticOf(point) - sunFromEarthAu(point.date.jd()));
    for (const DataSet& set : observations.sets)
        for (std::size_t k = 1; k + 1 < set.ephemeris->size(); k += 1 + set.ephemeris->size() / 50)
            places.emplace_back((*set.ephemeris)[k].date.jd(),
                                eclipticOf((*set.ephemeris)[k]) - sunFromEarthAu((*set.ephemeris)[k].date.jd()));
    Vec3 widest;
    for (const auto& [jd, place] : places)
        for (const auto& [laterJd, later] : places)
            if (const Vec3 normal = cross(unit(place), unit(later));
                laterJd > jd && laterJd - jd < 100 * std::pow(std::min(norm(place), norm(later)), 1.5) &&
                norm(normal) > norm(widest))
                widest = normal;
    return norm(widest) > radPerDeg ? std::optional(unit(widest)) : std::nullopt;
}

/// The sum of the data over a spectrum, or over the modelled echo in an image. A model that misses glints has less.
double crossSectionKm2(const Frame& frame, const FrameScore& score) {
    const FramePixels& pixels = *frame.pixels;
    double sum = 0;
    for (int y = 0; y < pixels.sigmas.height(); ++y)
        for (int x = 0; x < pixels.sigmas.width(); ++x)
            if (!pixels.mask.empty() && pixels.mask.at(x, y) == 0)
                sum += score.calfact * score.modelKm2.at(x, y);
            else if (pixels.sigmas.height() == 1 || score.modelKm2.at(x, y) > 0)
                sum += frame.sdevKm2 * pixels.sigmas.at(x, y);
    return sum;
}

/// The cross section over the projected area, averaged over the frames of the first polarisation.
std::optional<double> radarAlbedo(const Result& result) {
    const auto& sets = result.problem.observations.sets;
    const auto first = std::ranges::find_if(sets, &DataSet::isRadar);
    double sum = 0;
    int count = 0;
    for (const SetKind kind : {SetKind::Doppler, SetKind::DelayDoppler}) {
        for (const Place place : placesOf(result.problem.observations, kind)) {
            const Frame& frame = sets[place.set].frames[place.frame];
            if (!hasRadarScale(sets[place.set], frame) || frame.weight == 0 || sets[place.set].law != first->law ||
                result.problem.options.gamma != 1)
                continue;
            const FrameScore& score = result.evaluation.sets[place.set].frames[place.frame];
            const Picture sky = skyPicture(result, place);
            const double areaKm2 =
                sky.x.step * sky.y.step * std::ranges::count_if(sky.pixels, [](float cosine) { return cosine > 0; });
            sum += crossSectionKm2(frame, score) / areaKm2;
            ++count;
        }
        if (count > 0) return sum / count; // Spectra are calibrated better than images.
    }
    return std::nullopt;
}

std::vector<Quantity> shapeQuantities(const Surface& surface, bool withSize) {
    const Moments moments = centralMoments(surface);
    const Vec3 axes = 2 * moments.semiAxesKm();
    const Vec3 extents = extentsKm(surface);
    std::vector<Quantity> all;
    // Relative lightcurves give a shape of any size.
    if (withSize) {
        for (int axis = 0; const std::string name : {"x", "y", "z"})
            all.push_back({"extent_" + name + "_km", {TEXT("Extent along %1"), name}, "km", extents[axis++]});
        for (int axis = 0; const std::string name : {"x", "y", "z"})
            all.push_back(
                {"ellipsoid_" + name + "_km", {TEXT("Equivalent ellipsoid along %1"), name}, "km", axes[axis++]});
        all.insert(all.end(), {{"diameter_km", TEXT("Diameter"), "km", 2 * moments.radiusKm()},
                               {"area_km2", TEXT("Area"), "km²", areaKm2(surface)},
                               {"volume_km3", TEXT("Volume"), "km³", moments.volumeKm3}});
    }
    all.insert(all.end(), {{"x_over_y", TEXT("Length / width"), "", axes.x / axes.y},
                           {"y_over_z", TEXT("Width / height"), "", axes.y / axes.z}});
    return all;
}

/// The rivals that the data allow have other sizes. Their poles stay apart, as the solutions that they are.
void addSpreadOfRivals(const Result& result, std::vector<Quantity>& all) {
    std::vector<std::vector<Quantity>> rivals;
    for (const Rival& rival : result.rivals)
        if (rival.isPossible)
            rivals.push_back(shapeQuantities(surfaceOf(rival.model), showsSize(result.problem.observations)));
    for (const std::vector<Quantity>& rival : rivals)
        for (std::size_t k = 0; k < rival.size(); ++k)
            if (all[k].error > 0)
                all[k].error =
                    std::hypot(all[k].error, (rival[k].value - rivals.front()[k].value) / std::sqrt(rivals.size()));
}

std::vector<Quantity> plainQuantities(const Result& result, const std::optional<Vec3>& orbit) {
    const Spin spin = withPositiveRate(result.problem.model.spin);
    const auto [raDeg, decDeg] = equatorialPoleDeg(spin);
    std::vector<Quantity> all =
        shapeQuantities(result.evaluation.scene->surface, showsSize(result.problem.observations));
    all.insert(all.end(), {{"period_h", TEXT("Period"), "h", spin.periodH()},
                           {"pole_lambda_deg", TEXT("Pole longitude"), "°", spin.poleLambdaDeg()},
                           {"pole_beta_deg", TEXT("Pole latitude"), "°", spin.poleBetaDeg()},
                           {"pole_ra_deg", TEXT("Pole right ascension"), "°", raDeg},
                           {"pole_dec_deg", TEXT("Pole declination"), "°", decDeg}});
    if (orbit)
        all.push_back({"obliquity_deg", TEXT("Obliquity"), "°", angleBetweenRad(*orbit, poleOf(spin)) / radPerDeg});
    if (const auto albedo = radarAlbedo(result)) all.push_back({"radar_albedo", TEXT("Radar albedo"), "", *albedo});
    const std::vector<EchoScore> scores = echoScores(result);
    for (std::size_t s = 0; s < scores.size(); ++s) {
        const std::string key = "set_" + std::to_string(s);
        const auto [least, most] = subObserverLatitudesDeg(result.problem, result.problem.observations.sets[s]);
        all.insert(
            all.end(),
            {{key + "_latitude_from_deg", {TEXT("Set %1, least sub-observer latitude"), s}, "°", least},
             {key + "_latitude_to_deg", {TEXT("Set %1, greatest sub-observer latitude"), s}, "°", most},
             {key + "_echo_reduced_chi2", {TEXT("Set %1, reduced χ² over the signal"), s}, "", scores[s].reduced()}});
    }
    return all;
}

/// The model errs as each refit does, so their distances from it would count that error twice. It is their scatter
/// about their own mean, or the way from the model to that mean if that is longer.
double errorAmong(const std::vector<double>& offsets) {
    if (offsets.empty()) return 0;
    const double mean = std::reduce(offsets.begin(), offsets.end()) / std::ssize(offsets);
    double squares = 0;
    for (const double offset : offsets) squares += (offset - mean) * (offset - mean);
    return std::max(std::abs(mean), std::sqrt(squares / std::max(std::ssize(offsets) - 1.0, 1.0)));
}

std::string inLatex(std::string text) {
    for (const auto& [plain, command] :
         {std::pair<std::string, std::string>{"χ²", "$\\chi^2$"}, {"²", "$^2$"}, {"³", "$^3$"}, {"°", "deg"}})
        if (const std::size_t at = text.find(plain); at != std::string::npos) text.replace(at, plain.size(), command);
    return text;
}

} // namespace

std::vector<Quantity> quantitiesOf(const Result& result, const std::vector<Result>& members) {
    const std::optional<Vec3> orbit = orbitNormal(result.problem.observations);
    std::vector<Quantity> all = plainQuantities(result, orbit);
    std::vector<std::vector<double>> offsets(all.size());
    for (const Result& member : members) {
        const std::vector<Quantity> own = plainQuantities(member, orbit);
        for (std::size_t k = 0; k < all.size(); ++k) {
            const double offset = own[k].value - all[k].value;
            offsets[k].push_back(all[k].unit == "°" ? std::remainder(offset, 360) : offset);
        }
    }
    for (std::size_t k = 0; k < all.size(); ++k) all[k].error = errorAmong(offsets[k]);
    addSpreadOfRivals(result, all);
    return all;
}

std::string quantitiesCsv(const std::vector<Quantity>& quantities) {
    std::string text = "quantity,value,error\n";
    for (const Quantity& quantity : quantities)
        text += quantity.key + ',' + formatNumber(quantity.value, 10) + ',' +
                (quantity.error > 0 ? formatNumber(quantity.error, 3) : "") + '\n';
    return text;
}

std::string quantitiesLatex(const std::vector<Quantity>& quantities) {
    std::string text = "\\begin{tabular}{lrl}\n\\hline\nQuantity & Value & Unit \\\\\n\\hline\n";
    for (const Quantity& quantity : quantities) {
        std::string value = formatNumber(quantity.value, quantity.key == "period_h" ? 9 : 4);
        if (quantity.error > 0) { // Two digits of the error.
            const int place = static_cast<int>(std::floor(std::log10(quantity.error))) - 1;
            const auto rounded = [&](double number) {
                return formatFixed(std::round(number / std::pow(10, place)) * std::pow(10, place),
                                   std::clamp(-place, 0, 12));
            };
            value = rounded(quantity.value) + " \\pm " + rounded(quantity.error);
        }
        text += inLatex(quantity.label.english()) + " & $" + value + "$ & " + inLatex(quantity.unit) + " \\\\\n";
    }
    return text + "\\hline\n\\end{tabular}\n";
}

std::vector<double> surfaceErrorsKm(const Result& result, const std::vector<Result>& members) {
    const Surface& surface = result.evaluation.scene->surface;
    std::vector<double> errors(surface.mesh.vertices.size());
    for (const Result& member : members)
        for (std::size_t v = 0; v < errors.size(); ++v)
            errors[v] =
                std::hypot(errors[v], dot(member.evaluation.scene->surface.mesh.vertices[v] - surface.mesh.vertices[v],
                                          surface.vertexNormals[v]) /
                                          std::sqrt(members.size()));
    return errors;
}

} // namespace skybeam::asteroid
