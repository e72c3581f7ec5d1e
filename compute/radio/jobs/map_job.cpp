#include "compute/core/files.h"
#include "compute/radio/formats/uvfits_writer.h"
#include "compute/radio/jobs/common.h"
#include "compute/radio/jobs/details.h"
#include "compute/radio/methods/calibration/saving.h"
#include "compute/radio/methods/fitting/model_fit.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/methods/loading.h"
#include "compute/radio/methods/mapping/map.h"

#include <algorithm>
#include <nlohmann/json.hpp>

// The jobs that change the data: self-calibration, and saving with flags.
namespace skybeam::radio {
namespace {

std::vector<jobs::Companion> mapCompanions(const std::filesystem::path& output) {
    std::vector<jobs::Companion> files = cleanImagesBeside(output);
    files.insert(files.end(), {{beside(output, "-gains.csv"), gainsHeading}, {beside(output, "-calibrated.uvfits")}});
    return files;
}

/// Shows each antenna's gains, and returns their geometric means by its name.
Report showGains(jobs::Products& products, const Gains& gains, const Description& facts) {
    using Curve = jobs::Chart::Curve;
    jobs::Chart phases{{TEXT("Time"), "h"}, {TEXT("Phase"), "°"}};
    jobs::Chart amplitudes{phases.x, {TEXT("Amplitude")}};
    Report means = Report::array();
    for (std::size_t antenna = 0; antenna < gains.antennas.size(); ++antenna) {
        const std::string name = antennaLabel(facts, gains.antennas[antenna]);
        Curve phase{.name = gains.antennas.size() <= 12 ? Message::plain(name) : Message(), .look = Curve::Look::Dots};
        Curve amplitude = phase;
        phase.name = {};
        double sum = 0;
        for (std::size_t band = 0; band < gains.bands.size(); ++band) {
            for (std::size_t integration = 0; integration < gains.timeline.timesJd.size(); ++integration) {
                const Complex gain = gains.values[gains.indexOf(band, integration, antenna)];
                if (gain == 0.0) continue;
                phase.x.push_back(24 * (gains.timeline.timesJd[integration] - facts.firstJd));
                phase.y.push_back(std::arg(gain) / radPerDeg);
                sum += std::log(amplitude.y.emplace_back(std::sqrt(std::norm(gain))));
            }
        }
        if (phase.x.empty()) continue;
        means.push_back({{"antenna", name}, {"amplitude", std::exp(sum / static_cast<double>(phase.x.size()))}});
        amplitude.x = phase.x;
        phases.curves.push_back(std::move(phase));
        amplitudes.curves.push_back(std::move(amplitude));
    }
    products.show("phases", std::move(phases));
    products.show("amplitudes", std::move(amplitudes));
    return means;
}

Report calibrationReport(const Setup& setup, const Calibration& found) {
    Report report{{"method", setup.mapsFromClosures() ? "closures" : "hybrid"},
                  {"phase_interval_s", found.phaseIntervalS},
                  {"unsolved_samples", found.unsolved}};
    if (found.amplitudeIntervalS > 0) report["amplitude_interval_s"] = found.amplitudeIntervalS;
    report["mean_chi2"] = found.misfits.back();
    if (setup.mapsFromClosures())
        report.update(Report{{"prior_arcsec", found.priorArcsec},
                             {"closure_phase_chi2", found.phaseMisfit},
                             {"amplitude_chi2", found.amplitudeMisfit}});
    else
        report["rounds"] = found.misfits.size();
    return report;
}

Report runMap(jobs::Run& context) {
    const auto& setup = context.setup<Setup>();
    requireImagesReplaceable(context, true);
    if (context.hasOutput()) {
        context.requireReplaceable(beside(context.outputFile(), "-gains.csv"));
        if (setup.map.savesData) context.requireReplaceable(beside(context.outputFile(), "-calibrated.uvfits"));
    }
    const ObservationPtr whole = context.hasOutput() && setup.map.savesData
                                     ? withAllCorrelations(setup, context.device(), context.job)
                                     : nullptr;
    const Observation data =
        whole ? selectedInMemory(*whole, setup.flags, context.job) : dataToModel(setup, context.device(), context.job);
    const auto watch = [&](const ImagingResult& soFar) {
        context.products.show("restored", soFar.restored.picture);
        context.products.show("residual", soFar.residual.picture);
        context.publish({});
    };
    const auto [found, images] =
        makeMap(setup, data, context.device(), context.job, context.publish ? watch : Publish<ImagingResult>());
    if (context.job.stopRequested()) context.markUnfinished();

    Report report = handOverImages(context, images);
    // CLEAN takes up errors that no gain explains, so they show in the map and not in the residual.
    if (images.restored.pixels)
        report["map_noise_jy"] = std::max(images.clean->noiseJy, robustNoise(*images.restored.pixels));
    report["calibration"] = calibrationReport(setup, found);
    report["calibration"]["gains"] = showGains(context.products, found.gains, data.description);
    if (context.publish) {
        const auto& best = images.restored.pixels ? images.restored.pixels : images.dirty.pixels;
        context.products.show("restored", skyPicture(*best, setup.imaging.cellArcsec, "Jy/beam"));
        context.products.show("residual", skyPicture(*images.residual.pixels, setup.imaging.cellArcsec, "Jy/beam"));
        context.products.details = MapDetails{images, setup.mapsFromClosures()};
    }
    if (!context.writes()) return report;
    const std::filesystem::path gainsFile = beside(context.outputFile(), "-gains.csv");
    writeFile(gainsFile, gainsAsCsv(found.gains, data.description));
    report["files"].push_back(gainsFile.string());
    if (!whole) return report;
    const std::filesystem::path dataFile = beside(context.outputFile(), "-calibrated.uvfits");
    writeUvfits(dataFile, whole->description,
                editedCorrelations(*whole, setup.flags, &found.gains, context.job.reportingTo({})));
    report["files"].push_back(dataFile.string());
    return report;
}

Report runExport(jobs::Run& context) {
    const auto& setup = context.setup<Setup>();
    const ObservationPtr whole = withAllCorrelations(setup, context.device(), context.job);
    const Correlations edited = editedCorrelations(*whole, setup.flags, nullptr, context.job);
    if (context.writes()) writeUvfits(context.outputFile(), whole->description, edited);
    return {{"correlations", edited.data.size()},
            {"flagged_correlations",
             std::ranges::count_if(edited.data, [](const Correlation& each) { return !(each.weight > 0); })}};
}

} // namespace

jobs::Job mapJob() {
    using Kind = jobs::Panel::View::Kind;
    return {.name = "map",
            .help = TEXT("Calibrate the antennas on the source itself, and make its map."),
            .sections = named({"input", "flags", "imaging", "gridder", "clean", "model", "map"}),
            .flags = fileFlags({{"--size", {"imaging.size_px"}}, {"--model", {"model.model_file"}}}),
            .output = jobs::Output::File,
            .outputHelp = TEXT("The dirty image, as FITS. Beside it go CLEAN's images, and files ending in -gains.csv "
                               "and -calibrated.uvfits."),
            .run = runMap,
            .load = [](Settings& settings, JobContext& job) { return jobs::loadedFrom(loadMapSetup(settings, job)); },
            .ignoredSections = ignoringAllBut({"clean", "gridder", "model", "map"}),
            .companions = mapCompanions,
            .panel = {.label = TEXT("Self-calibrate"),
                      .views = {{"restored", TEXT("Restored image")},
                                {"residual", TEXT("Residual"), Kind::Residual},
                                {"phases", TEXT("Phases of the gains"), Kind::Chart},
                                {"amplitudes", TEXT("Amplitudes of the gains"), Kind::Chart}},
                      .figures = {{"clean.restored_peak.value", TEXT("Peak"), "Jy/beam"},
                                  {"clean.model_flux_jy", TEXT("Flux"), "Jy"},
                                  {"map_noise_jy", TEXT("Noise"), "Jy/beam"},
                                  {"calibration.mean_chi2", TEXT("Mean χ²")}},
                      .saveLabel = TEXT("Save Map and Calibrated Data…"),
                      .saveFilter = TEXT("FITS images (*.fits)")}};
}

jobs::Job exportJob() {
    return {.name = "export",
            .help = TEXT("Save one source with its flags, in all its channels and correlations."),
            .sections = named({"input", "flags"}),
            .flags = {{"FILE", {"input.file"}, true}},
            .output = jobs::Output::File,
            .outputHelp = TEXT("The observation, as UVFITS."),
            .run = runExport,
            .ignoredSections = ignoringAllBut({})};
}

} // namespace skybeam::radio
