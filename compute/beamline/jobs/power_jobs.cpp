#include "compute/beamline/jobs/light_jobs.h"
#include "compute/beamline/methods/power/heat_load.h"
#include "compute/beamline/methods/power/spectrum.h"
#include "compute/beamline/methods/power/tuning_curves.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/jobs/run.h"

#include <nlohmann/json.hpp>

namespace skybeam::beamline {
namespace {

using ViewKind = jobs::Panel::View::Kind;

Report runSpectrum(jobs::Run& run) {
    const Spectrum spectrum = spectrumOf(run.setup<Setup>(), run.job);
    const std::vector<double>& energiesEv = spectrum.energiesEv;
    const std::vector<double>& flux = spectrum.flux;
    const std::string key = spectrum.isAbsolute ? "photons_per_s_per_ev" : "share_per_ev";
    run.products.show("flux", jobs::Chart{.x = {TEXT("Photon energy"), "eV"},
                                          .y = {TEXT("Flux"), spectrum.isAbsolute ? "1/s/eV" : "1/eV"},
                                          .curves = {{{}, energiesEv, flux}}});
    if (run.hasOutput() && run.writes()) {
        std::string text = "energy_ev," + key + '\n';
        for (std::size_t i = 0; i < flux.size(); ++i)
            text += formatNumber(energiesEv[i], 12) + ',' + formatNumber(flux[i], 6) + '\n';
        writeFile(run.outputFile(), text);
    }
    const auto peak = std::ranges::max_element(flux) - flux.begin();
    Report report{{"from_ev", energiesEv.front()},
                  {"to_ev", energiesEv.back()},
                  {"points", flux.size()},
                  {"peak", {{"energy_ev", energiesEv[peak]}, {key, flux[peak]}}}};
    // The width of the highest line, if it falls to half within the range on both sides.
    const auto halfAt = [&](std::ptrdiff_t side) -> std::optional<double> {
        for (auto i = peak + side; i >= 0 && i < std::ssize(flux); i += side)
            if (flux[i] < flux[peak] / 2)
                return std::lerp(energiesEv[i], energiesEv[i - side],
                                 (flux[peak] / 2 - flux[i]) / (flux[i - side] - flux[i]));
        return std::nullopt;
    };
    if (halfAt(-1) && halfAt(1)) report["peak"]["fwhm_ev"] = *halfAt(1) - *halfAt(-1);
    double photonsPerS = 0;
    double evPerS = 0;
    for (std::size_t i = 1; i < flux.size(); ++i) {
        const double halfEv = (energiesEv[i] - energiesEv[i - 1]) / 2;
        photonsPerS += halfEv * (flux[i] + flux[i - 1]);
        evPerS += halfEv * (flux[i] * energiesEv[i] + flux[i - 1] * energiesEv[i - 1]);
    }
    if (spectrum.isAbsolute) report.update({{"photons_per_s", photonsPerS}, {"power_w", evPerS * joulesPerEv}});
    report["relative_error"] = spectrum.relativeError;
    return report;
}

/// Null where there is power, but too few rays for a map of it.
Report peakReport(double peakWPerMm2, bool hasPower) {
    return peakWPerMm2 > 0 || !hasPower ? Report(peakWPerMm2) : Report();
}

Report loadReport(const ElementLoad& load) {
    Report row{{"incident_w", load.incidentW},
               {"absorbed_w", load.absorbedW},
               {"beside_w", load.besideW},
               {"passed_w", load.passedW},
               {"passed_error_w", load.passedErrorW},
               {"peak_w_mm2", peakReport(load.peakWPerMm2(), load.absorbedW - load.besideW > 1e-6 * load.incidentW)},
               {"incident_peak_w_mm2", peakReport(load.incidentPeakWPerMm2, load.incidentW > 0)}};
    for (std::size_t i = 0; i < load.maps.size() && load.maps.size() > 1; ++i)
        row["surfaces"].push_back({{"absorbed_w", load.surfacesW[i]},
                                   {"peak_w_mm2", peakReport(load.maps[i].peakWPerMm2, load.surfacesW[i] > 0)}});
    return row;
}

void addLoads(const HeatLoads& loads, Report& report) {
    if (!(loads.sourceW > 0)) return;
    report["power_of"] = loads.isWhite ? "white beam" : "band";
    report["source_w"] = loads.sourceW;
    for (std::size_t i = 0; i < loads.elements.size(); ++i) report["elements"][i].update(loadReport(loads.elements[i]));
}

/// The index of the element whose map is wanted.
std::size_t mappedElement(const Setup& setup, const HeatLoads& loads) {
    if (setup.power.element > std::ssize(loads.elements))
        throw InputError(TEXT("there is no map of element %1, as the power is known for %2; choose one of them"),
                         setup.power.element, loads.elements.size());
    if (setup.power.element > 0) return setup.power.element - 1;
    const auto rank = [](const ElementLoad& load) {
        const double watts = std::ranges::max(load.surfacesW);
        return std::pair(load.hasFaces && watts > 0, watts);
    };
    return std::ranges::max_element(loads.elements, {}, rank) - loads.elements.begin();
}

/// A point on each line, which is what finite-element programs interpolate a load from.
std::string mapsCsv(const ElementLoad& load) {
    std::string text = load.hasFaces ? "x_mm,y_mm,absorbed_w_mm2,surface\n" : "x_mm,z_mm,absorbed_w_mm2,surface\n";
    for (std::size_t n = 0; n < load.maps.size(); ++n) {
        const PicturePtr& map = load.maps[n].density;
        for (int row = 0; map && row < map->pixels.height(); ++row)
            for (int column = 0; column < map->pixels.width(); ++column)
                text += formatNumber(map->x.coordinate(column), 7) + ',' + formatNumber(map->y.coordinate(row), 7) +
                        ',' + formatNumber(map->pixels.host().at(column, row), 5) + ',' + std::to_string(n + 1) + '\n';
    }
    return text;
}

Report runPower(jobs::Run& run) {
    const auto& setup = run.setup<Setup>();
    const HeatLoads loads = heatLoadsOf(setup, setup.power.rays, true, run.job);
    if (!(loads.sourceW > 0))
        throw InputError(TEXT("this source has no absolute flux, and so no power; type its flux, or choose an "
                              "undulator, a wiggler or a bending magnet"));
    Report report{{"elements", Report::array()}};
    jobs::Sheet sheet{{{"name", TEXT("Element")},
                       {"absorbed_w", TEXT("Absorbed, W")},
                       {"passed_w", TEXT("Passed, W")},
                       {"peak_w_mm2", TEXT("Peak, W/mm²")}}};
    // A crystal's far wings would stretch the logarithmic axis over dozens of decades.
    const double floorWPerEv = loads.sourceWPerEv.empty() ? 0 : 1e-7 * std::ranges::max(loads.sourceWPerEv);
    const auto floored = [&](std::vector<double> wPerEv) {
        for (double& value : wPerEv) value = std::max(value, floorWPerEv);
        return wPerEv;
    };
    jobs::Chart spectra{.x = {TEXT("Photon energy"), "eV"},
                        .y = {TEXT("Power"), "W/eV", true},
                        .curves = {{TEXT("Source"), loads.energiesEv, floored(loads.sourceWPerEv)}}};
    for (std::size_t i = 0; i < loads.elements.size(); ++i) {
        const ElementLoad& load = loads.elements[i];
        const Message name = nameOf(setup.elements[i]);
        report["elements"].push_back({{"name", name.english()}});
        sheet.rows.push_back({name, load.absorbedW, load.passedW, load.peakWPerMm2()});
        if (load.absorbedW > 0) spectra.curves.push_back({name, loads.energiesEv, floored(load.passedWPerEv)});
    }
    addLoads(loads, report);
    run.products.show("loads", std::move(sheet));
    run.products.show("spectra", std::move(spectra));
    if (loads.elements.empty() && !run.hasOutput()) return report;
    if (loads.elements.empty()) throw InputError(TEXT("no element takes any power, so there is no map; add one"));
    const std::size_t index = mappedElement(setup, loads);
    const ElementLoad& load = loads.elements[index];
    const PowerMap& hottest = *std::ranges::max_element(load.maps, {}, &PowerMap::peakWPerMm2);
    if (hottest.density) run.products.show("map", hottest.density);
    report["map"] = {{"element", index + 1},
                     {"absorbed_w", load.absorbedW - load.besideW},
                     {"peak_w_mm2", loadReport(load)["peak_w_mm2"]}};
    if (run.hasOutput() && run.writes()) writeFile(run.outputFile(), mapsCsv(load));
    return report;
}

Report runTuning(jobs::Run& run) {
    jobs::Chart flux{.x = {TEXT("Photon energy"), "eV"}, .y = {TEXT("Flux"), "1/s/0.1%", true}};
    jobs::Chart brilliance{.x = flux.x, .y = {TEXT("Brilliance"), "1/s/mm²/mrad²/0.1%", true}};
    std::string text = "harmonic,k,energy_ev,photons_per_s_per_01_percent,brilliance\n";
    Report rows = Report::array();
    for (const TuningCurve& curve : tuningCurvesOf(run.setup<Setup>().source)) {
        const Message name = Message::plain(std::to_string(curve.harmonic));
        flux.curves.push_back({name, curve.energiesEv, curve.flux});
        brilliance.curves.push_back({name, curve.energiesEv, curve.brilliance});
        for (std::size_t i = 0; i < curve.ks.size(); ++i) {
            text += std::to_string(curve.harmonic);
            for (const double value : {curve.ks[i], curve.energiesEv[i], curve.flux[i], curve.brilliance[i]})
                text += ',' + formatNumber(value, 7);
            text += '\n';
        }
        rows.push_back({{"harmonic", curve.harmonic},
                        {"k", curve.ks[0]},
                        {"energy_ev", curve.energiesEv[0]},
                        {"photons_per_s_per_01_percent", curve.flux[0]},
                        {"brilliance", curve.brilliance[0]}});
    }
    run.products.show("flux", std::move(flux));
    run.products.show("brilliance", std::move(brilliance));
    if (run.hasOutput() && run.writes()) writeFile(run.outputFile(), text);
    return {{"harmonics", rows}};
}

jobs::Job systemJob(std::string name, Text help, Sections sections, Text outputHelp, Report (*run)(jobs::Run&),
                    jobs::Panel panel) {
    panel.saveFilter = TEXT("Table (*.csv)");
    panel.isLive = true;
    jobs::Job job{.name = std::move(name),
                  .help = help,
                  .sections = std::move(sections),
                  .flags = {{"SYSTEM", {"input.system"}, true}},
                  .output = jobs::Output::OptionalFile,
                  .outputHelp = outputHelp,
                  .run = run,
                  .ignoredSections = {"diffraction", "scan"},
                  .panel = std::move(panel)};
    if (std::ranges::count(job.sections, "plot", &Section::name) == 0) job.ignoredSections.emplace_back("plot");
    return job;
}

} // namespace

void addHeatLoads(const Setup& setup, Report& report, const JobContext& job) {
    addLoads(heatLoadsOf(setup, setup.power.rays, true, job), report);
}

jobs::Job spectrumJob(Sections sections) {
    return systemJob("spectrum", TEXT("Compute the flux against the photon energy at the end of a beamline."),
                     std::move(sections), TEXT("A CSV table."), runSpectrum,
                     {.label = TEXT("Spectrum"),
                      .views = {{"flux", TEXT("Flux"), ViewKind::Chart}},
                      .figures = {{"peak.energy_ev", TEXT("Peak at"), "eV"},
                                  {"peak.photons_per_s_per_ev", TEXT("Peak flux"), "1/s/eV"},
                                  {"peak.fwhm_ev", TEXT("FWHM"), "eV"},
                                  {"power_w", TEXT("Power"), "W"}},
                      .saveLabel = TEXT("Save Spectrum…")});
}

jobs::Job powerJob(Sections sections) {
    return systemJob("power", TEXT("Find the watts that each element takes from the white beam, and map them."),
                     std::move(sections), TEXT("One element's map, as a CSV table of points."), runPower,
                     {.label = TEXT("Heat load"),
                      .views = {{"map", TEXT("Absorbed power"), ViewKind::Picture, true},
                                {"loads", TEXT("Elements"), ViewKind::Sheet},
                                {"spectra", TEXT("Spectrum after each element"), ViewKind::Chart}},
                      .figures = {{"source_w", TEXT("Source"), "W"},
                                  {"map.element", TEXT("Map of element")},
                                  {"map.absorbed_w", TEXT("Absorbed"), "W"},
                                  {"map.peak_w_mm2", TEXT("Peak"), "W/mm²"}},
                      .saveLabel = TEXT("Save Power Map…")});
}

jobs::Job tuningJob(Sections sections) {
    return systemJob(
        "tuning", TEXT("Compute an undulator's flux and brilliance as its gap opens."), std::move(sections),
        TEXT("A CSV table."), runTuning,
        {.label = TEXT("Tuning curves"),
         .views = {{"brilliance", TEXT("Brilliance"), ViewKind::Chart}, {"flux", TEXT("Flux"), ViewKind::Chart}},
         .saveLabel = TEXT("Save Tuning Curves…")});
}

} // namespace skybeam::beamline
