#include "compute/asteroid/jobs/orbit_and_map.h"

#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/jobs/reports.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/tools/echo_sources.h"
#include "compute/asteroid/methods/tools/satellites.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace skybeam::asteroid {
namespace {

std::vector<Satellite> satellitesOf(const Setup& setup, const JobContext& job) {
    std::vector<Satellite> satellites;
    for (const std::filesystem::path& path : setup.satellites)
        if (!path.empty()) satellites.push_back({parseMod(readText(path), path, job)});
    if (satellites.empty()) throw InputError(TEXT("there is no satellite; name its mod file (--satellite)"));
    for (std::size_t k = 0;
         const KeplerOrbit& orbit : orbitsOf(setup.problem.options, static_cast<int>(satellites.size())))
        satellites[k++].orbit = orbit;
    return satellites;
}

/// The first frame or spectrum, or else the first lightcurve.
Place firstPlaceOf(const Observations& observations) {
    for (const SetKind kind : {SetKind::DelayDoppler, SetKind::OpticalImage, SetKind::Doppler})
        if (const std::vector<Place> places = placesOf(observations, kind); !places.empty()) return places.front();
    return placesOf(observations, SetKind::Lightcurve).front();
}

void showSystem(jobs::Products& products, const Result& result, Picture sky) {
    using enum jobs::Chart::Curve::Look;
    const Observations& observations = result.problem.observations;
    products.show("sky", std::make_shared<const Picture>(std::move(sky)));
    for (const auto& [name, layer] : {std::pair{"modelled", Layer::Modelled}, {"residual", Layer::Residual}})
        if (!imagePlaces(observations).empty())
            products.show(name, std::make_shared<const Picture>(contactSheet(result, layer)));
    jobs::Chart chart{{TEXT("Point")},
                      {TEXT("Magnitude"), "mag", false, true},
                      {{TEXT("Observed"), {}, {}, Markers}, {TEXT("Modelled")}}};
    for (const Place place : placesOf(observations, SetKind::Lightcurve)) {
        const Curves curve = lightcurveOf(result, place.set);
        const double mean = std::reduce(curve.observed.begin(), curve.observed.end()) / std::ssize(curve.observed);
        for (std::size_t k = 0; k < curve.x.size(); ++k) {
            for (auto& shown : chart.curves) shown.x.push_back(static_cast<double>(shown.x.size()));
            chart.curves[0].y.push_back(curve.observed[k] - mean);
            chart.curves[1].y.push_back(curve.modelled[k] - mean);
        }
    }
    if (!chart.curves[0].x.empty()) products.show("curves", std::move(chart));
}

/// The sky and the frame.
std::array<Picture, 2> picturesOf(const EchoPart& part, const Result& result, Place place) {
    std::array pictures{skyPicture(result, place), framePicture(result, place, Layer::Observed)};
    pictures[0].pixels = part.skyKm2;
    pictures[0].valueLabel = TEXT("Cross section");
    pictures[0].valueUnit = "km²";
    pictures[1].pixels = part.cellShares;
    pictures[1].valueLabel = TEXT("Share of the echo");
    pictures[1].valueUnit = "";
    return pictures;
}

/// The largest share first.
Report facetsReport(const EchoPart& part, double totalKm2, const std::vector<int>& firstFacets) {
    std::vector<int> order;
    for (int f = 0; f < std::ssize(part.facetsKm2); ++f)
        if (part.facetsKm2[f] > 0) order.push_back(f);
    std::ranges::stable_sort(order, std::greater(), [&](int f) { return part.facetsKm2[f]; });
    Report facets = Report::array();
    for (const int f : order) {
        const auto first = std::ranges::upper_bound(firstFacets, f) - 1;
        facets.push_back({{"component", first - firstFacets.begin()},
                          {"facet", f - *first},
                          {"share", part.facetsKm2[f] / totalKm2}});
    }
    return facets;
}

} // namespace

Report runOrbit(const Setup& setup, jobs::Run& run) {
    const std::vector<Satellite> satellites = satellitesOf(setup, run.job);
    const auto system =
        std::make_shared<const BodySystem>(setup.problem, satellites, hasReflexMotion(setup.problem.options));
    const auto result = std::make_shared<const Result>(system->evaluate(run.job));
    warnOfScore(*result, run.job);
    const auto drawSky = [system, result](Place place) {
        Picture picture = skyPicture(*result, place);
        picture.pixels = system->skyOf(result->problem.observations.sets[place.set].kind, viewIndex(*result, place));
        return picture;
    };
    writeOutputs(run, frameFiles(result, drawSky));
    showSystem(run.products, *result, drawSky(firstPlaceOf(setup.problem.observations)));

    const Report score = scoreReport(*result);
    Report report;
    for (const char* key : {"chi2", "dof", "reduced_chi2", "sets"}) report[key] = score[key];
    for (const Satellite& satellite : satellites) {
        Report& entry = report["orbits"].emplace_back(Report{{"mass_kg", satellite.orbit.gmKm3PerDay2 / orbitGravity}});
        if (satellite.orbit.eccentricity < 1) entry["period_h"] = 24 * satellite.orbit.periodDays();
    }
    report["density_kg_m3"] = satellites.back().orbit.gmKm3PerDay2 / orbitGravity / (1e9 * system->volumeKm3());
    return report;
}

jobs::Panel orbitPanel() {
    using Kind = jobs::Panel::View::Kind;
    return {.label = TEXT("Orbit"),
            .views = {{"modelled", TEXT("Modelled")},
                      {"residual", TEXT("Residual"), Kind::Residual},
                      {"sky", TEXT("Plane of the sky")},
                      {"curves", TEXT("Lightcurves"), Kind::Chart}},
            .figures = {{"reduced_chi2", TEXT("Reduced χ²")},
                        {"orbits.0.period_h", TEXT("Orbital period"), "h"},
                        {"density_kg_m3", TEXT("Density"), "kg/m³"}},
            .saveLabel = TEXT("Save the System's Frames…")};
}

Report runMap(const Setup& setup, jobs::Run& run) {
    const Result result = evaluate(setup.problem, {}, run.job);
    const Scene& scene = *result.evaluation.scene;
    const Observations& observations = result.problem.observations;
    const std::vector<int>& firstFacets = scene.surface.topology->firstFacet;
    const MapRequest request = mapRequestOf(result.problem, firstFacets);
    const auto partAt = [&](Place place) {
        return echoPartOf(scene, scene.radarViews[viewIndex(result, place)], request);
    };
    const EchoPart part = partAt(request.place);
    const double totalKm2 = std::reduce(part.facetsKm2.begin(), part.facetsKm2.end());
    if (!(totalKm2 > 0) && request.mode != MapMode::Facets)
        throw InputError(setup.input.par, TEXT("the model has no echo in the chosen region; choose another"));

    const std::array pictures = picturesOf(part, result, request.place);
    run.products.show("sky", std::make_shared<const Picture>(pictures[0]));
    run.products.show("echo", std::make_shared<const Picture>(pictures[1]));
    const Report facets = facetsReport(part, totalKm2, firstFacets);
    jobs::Sheet sheet{
        {{"component", TEXT("Component")}, {"facet", TEXT("Facet")}, {"share", TEXT("Share of the echo")}}};
    std::string table = "component,facet,share\n";
    for (const Report& row : facets) {
        sheet.rows.push_back({row["component"].get<double>(), row["facet"].get<double>(), row["share"].get<double>()});
        table += row["component"].dump() + ',' + row["facet"].dump() + ',' +
                 formatNumber(row["share"].get<double>(), 7) + '\n';
    }
    run.products.show("facets", std::move(sheet));

    OutputFiles files{textFile("map_facets.csv", table)};
    for (const SetKind kind : {SetKind::DelayDoppler, SetKind::Doppler}) {
        for (const Place place : placesOf(observations, kind)) {
            if (request.mode != MapMode::Facets && place != request.place) continue;
            for (int k = 0; const std::string prefix : {"sky_", "fit_"}) {
                const auto draw = [&, place, layer = k++] { return picturesOf(partAt(place), result, place)[layer]; };
                std::ranges::copy(pictureFiles(prefix + frameTag(observations, place.set, place.frame) + ".map", draw),
                                  std::back_inserter(files));
            }
        }
    }
    writeOutputs(run, files);
    return {{"set", request.place.set},
            {"frame", request.place.frame},
            {"cross_section_km2", totalKm2},
            {"facets", facets}};
}

jobs::Panel mapPanel() {
    using Kind = jobs::Panel::View::Kind;
    return {.label = TEXT("Map Echo"),
            .views = {{"sky", TEXT("Plane of the sky")},
                      {"echo", TEXT("Share of the echo"), Kind::Picture, true},
                      {"facets", TEXT("Facets"), Kind::Sheet}},
            .figures = {{"cross_section_km2", TEXT("Cross section"), "km²"}},
            .saveLabel = TEXT("Save Map…")};
}

} // namespace skybeam::asteroid
