#include "compute/radio/methods/mapping/map.h"

#include "compute/core/files.h"
#include "compute/radio/methods/fitting/model_fit.h"
#include "compute/radio/methods/imaging/positive_clean.h"
#include "compute/radio/methods/imaging/products.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

void warnOfCalibration(const Setup& setup, const Calibration& found, const Observation& data, const JobContext& job) {
    if (found.data.samples.size() == 0)
        throw InputError(
            TEXT("no interval of %1 s has a solution; lengthen map.phase_interval_s, or lower map.min_snr"),
            found.phaseIntervalS);
    if (found.unsolved > data.samples.size() / 10)
        job.warn({TEXT("%1 of the %2 samples have no solution in intervals of %3 s, and are flagged; a longer "
                       "map.phase_interval_s would keep more"),
                  found.unsolved, data.samples.size(), found.phaseIntervalS});
    const double misfit =
        setup.mapsFromClosures() ? std::max(found.phaseMisfit, found.amplitudeMisfit) : found.misfits.back();
    if (setup.mapsFromClosures() && misfit > 10)
        throw InputError(
            TEXT("no image was found that fits the data, since chi-square stays at %1 for each number; leave "
                 "out map.compact_flux_jy, enlarge the image, or flag bad data"),
            misfit);
    if (misfit > 4)
        job.warn({TEXT("the map misses the data by a chi-square of %1 for each number, so its faint parts may be "
                       "false; "
                       "check that the image holds the whole source, and flag bad data"),
                  misfit});
}

/// The pixels above `edgeJy` that are joined to one above `peakJy`.
Image<double> islandsOf(const Image<double>& map, double peakJy, double edgeJy) {
    Image<double> mask(map.width(), map.height());
    std::vector<std::pair<int, int>> open;
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < map.width(); ++x)
            if (map.at(x, y) > peakJy) open.emplace_back(x, y);
    while (!open.empty()) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (std::min(x, y) < 0 || x >= map.width() || y >= map.height() || mask.at(x, y) > 0 ||
            !(map.at(x, y) > edgeJy))
            continue;
        mask.at(x, y) = 1;
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
    return mask;
}

/// If CLEAN has taken errors of the data for sources, the windows that are safe from them, and otherwise nothing.
std::shared_ptr<const MaskFile> windowsAboveErrors(const ImagingResult& images) {
    if (!images.restored.pixels) return nullptr;
    const double holeJy = falseDepthJy(*images.restored.pixels, *images.clean);
    if (holeJy == 0) return nullptr;
    return std::make_shared<MaskFile>(islandsOf(*images.restored.pixels, 2 * holeJy, 0.25 * holeJy));
}

} // namespace

bool needsClosures(const Survey& survey, const Description& facts) {
    return survey.shortest < survey.longest / 1000 && antennaNames(facts).size() <= 12;
}

MapResult makeMap(const Setup& setup, const Observation& data, const Device& device, JobContext& job,
                  const Publish<ImagingResult>& publish) {
    const int size = setup.imaging.sizePx;
    const double cellArcsec = setup.imaging.cellArcsec;
    requireMemory(300.0 * size * size, {TEXT("an image of %1 by %2 pixels"), size, size});
    const Survey survey = Selection(data, {}, job).survey();
    const SourceModel start = sourceModelOf(setup);
    if (setup.mapsFromClosures() && !start.empty())
        job.warn(TEXT("an image from closure quantities starts from no model; set map.method to hybrid to use it"));

    // An image from closure quantities holds detail down to about three quarters of the finest fringe.
    const double roundArcsec = 0.75 / survey.longest / radPerArcsec;
    const auto watch = [&](const Image<double>& model, const Image<float>& residual) {
        const Image<double> rest = residual.empty() ? Image<double>(size, size) : Image<double>(residual);
        publish(
            {.imaging = setup.imaging,
             .residual = {{}, skyPicture(rest, cellArcsec, "Jy/beam")},
             .restored = {
                 {}, skyPicture(restore(model, rest, {roundArcsec, roundArcsec}, cellArcsec), cellArcsec, "Jy/beam")}});
    };
    const MapWatcher watcher = publish ? watch : MapWatcher();
    JobContext calibrating = job.stage(0, 0.7);
    MapResult result{setup.mapsFromClosures()
                         ? mapFromClosures(setup, data, calibrating, watcher)
                         : mapByTurns(setup, data,
                                      start.empty() ? std::vector<Complex>() : predictModel(start, data, job), device,
                                      calibrating, watcher)};
    warnOfCalibration(setup, result.calibration, data, job);

    Setup last = setup;
    last.flags = {};
    last.recorded = std::make_shared<Observation>(result.calibration.data);
    JobContext imaging = job.stage(0.7, 1);
    if (setup.mapsFromClosures()) {
        if (last.clean.beamMajorArcsec == 0) last.clean.beamMajorArcsec = roundArcsec;
        result.images = imagesOfModel(last, result.calibration.modelJy, device, imaging);
        return result;
    }
    if (last.clean.method == CleanMethod::None) last.clean.method = CleanMethod::Multiscale;
    // Only the warnings of the image that is kept count.
    std::vector<Message> warnings;
    const auto note = [&](const Message& warning) { warnings.push_back(warning); };
    JobContext first = job.reportingTo({.progress = imaging.listeners().progress, .warning = note});
    result.images = makeImages(last, device, first);
    if (!last.maskFile && last.clean.boxes.empty() && !job.stopRequested()) {
        last.maskFile = windowsAboveErrors(result.images);
        if (last.maskFile) {
            warnings.clear();
            JobContext again = job.reportingTo({.warning = note});
            result.images = makeImages(last, device, again);
        }
    }
    for (const Message& warning : warnings) job.warn(warning);
    return result;
}

} // namespace skybeam::radio
