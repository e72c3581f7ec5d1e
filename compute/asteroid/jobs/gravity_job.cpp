#include "compute/asteroid/jobs/paper_jobs.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/tools/gravity.h"
#include "compute/asteroid/model/moments.h"
#include "compute/core/calendar.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <nlohmann/json.hpp>

namespace skybeam::asteroid {

Report runGravity(const Setup& setup, jobs::Run& run) {
    const Surface surface = surfaceOf(setup.problem.model, setup.problem.options.thetaSteps);
    if (std::ranges::count(surface.activeFacets, 0) > 0)
        throw InputError(TEXT(
            "the components overlap, and their common part would weigh twice; join them in one mesh, and import that"));
    const double density = setup.gravity.densityKgPerM3;
    const std::vector<SurfaceGravity> points = surfaceGravity(
        surface.mesh, density, radPerDeg / secondsPerDay * valuesOf(setup.problem.model.spin.degPerDay), run.job);
    const std::vector<std::string> columns{"x_km",           "y_km",           "z_km",           "potential_m2_s2",
                                           "gravity_x_m_s2", "gravity_y_m_s2", "gravity_z_m_s2", "geopotential_m2_s2",
                                           "effective_m_s2", "slope_deg"};
    std::vector<double> numbers;
    std::vector<Vec3> places;
    double meanSlopeDeg = 0;
    double looseShare = 0;
    const double totalKm2 = areaKm2(surface);
    for (const SurfaceGravity& p : points) {
        const double share = norm(areaVector(surface.mesh, surface.mesh.facets[places.size()])) / 2 / totalKm2;
        meanSlopeDeg += p.slopeDeg * share;
        looseShare += p.slopeDeg > 90 ? share : 0;
        places.push_back(p.placeKm);
        numbers.insert(numbers.end(),
                       {p.placeKm.x, p.placeKm.y, p.placeKm.z, p.potentialM2PerS2, p.gravityMPerS2.x, p.gravityMPerS2.y,
                        p.gravityMPerS2.z, p.geopotentialM2PerS2, p.effectiveMPerS2, p.slopeDeg});
    }
    const double periodH = setup.problem.model.spin.periodH();
    if (constexpr double overhangShare = 0.02; looseShare > overhangShare)
        run.job.warn({TEXT("at the period of %1 hours, loose material would leave %2% of the surface; check the period "
                           "and the density"),
                      formatNumber(periodH, 4), std::round(100 * looseShare)});
    const auto showMap = [&](const char* name, double SurfaceGravity::* member, Text label, const char* symbol) {
        std::vector<double> values(points.size());
        std::ranges::transform(points, values.begin(), member);
        run.products.show(name, std::make_shared<const Picture>(surfaceMap(places, values, label, symbol)));
    };
    showMap("slope", &SurfaceGravity::slopeDeg, TEXT("Slope"), "°");
    showMap("effective", &SurfaceGravity::effectiveMPerS2, TEXT("Effective gravity"), "m/s²");
    showMap("geopotential", &SurfaceGravity::geopotentialM2PerS2, TEXT("Geopotential"), "m²/s²");
    if (run.writes()) {
        std::string text = join(columns, ",") + '\n';
        for (std::size_t k = 0; k < numbers.size(); ++k)
            text += formatNumber(numbers[k], 10) + ((k + 1) % columns.size() == 0 ? '\n' : ',');
        writeFile(run.outputFile(), text);
    }
    run.products.keepTable("facets", std::move(numbers), columns);
    const double massKg = density * 1e9 * Moments(surface).volumeKm3;
    const auto [weakest, strongest] = std::ranges::minmax(points, {}, &SurfaceGravity::effectiveMPerS2);
    return {{"density_kg_m3", density},
            {"period_h", periodH},
            {"mass_kg", massKg},
            {"gm_m3_s2", gravityM3PerKgS2 * massKg},
            {"mean_slope_deg", meanSlopeDeg},
            {"greatest_slope_deg", std::ranges::max(points, {}, &SurfaceGravity::slopeDeg).slopeDeg},
            {"least_effective_m_s2", weakest.effectiveMPerS2},
            {"greatest_effective_m_s2", strongest.effectiveMPerS2}};
}

jobs::Panel gravityPanel() {
    return {.label = TEXT("Gravity"),
            .views = {{"slope", TEXT("Slope")},
                      {"effective", TEXT("Effective gravity")},
                      {"geopotential", TEXT("Geopotential")}},
            .figures = {{"density_kg_m3", TEXT("Density"), "kg/m³"},
                        {"period_h", TEXT("Period"), "h"},
                        {"mass_kg", TEXT("Mass"), "kg"},
                        {"mean_slope_deg", TEXT("Mean slope"), "°"}},
            .saveLabel = TEXT("Save Gravity…"),
            .saveFilter = TEXT("CSV tables (*.csv)")};
}

} // namespace skybeam::asteroid
