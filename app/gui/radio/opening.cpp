#include "app/gui/radio/opening.h"

#include "app/gui/radio/radio_workspace.h"
#include "compute/core/picture_files.h"
#include "compute/radio/jobs/recognise.h"
#include "compute/radio/methods/loading.h"
#include "compute/radio/model/selection.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

/// Neighbouring dishes of a VLBI array see all the flux with great weight, and fill the image with one fringe.
void tameShortBaselines(Setup& setup, const JobContext& job) {
    const Survey survey = Selection(*setup.recorded, {}, job).survey();
    const std::size_t antennas = setup.recorded->description.antennas.size();
    if (antennas == 0 || antennas > 20 || survey.shortest > survey.longest / 1000) return;
    setup.imaging.weighting = Weighting::Uniform;
    setup.imaging.sizePx = std::min(setup.imaging.sizePx, 128);
    job.warn(TEXT("some baselines are a thousand times shorter than the longest and would swamp the image, so it "
                  "starts small and with uniform weighting"));
}

/// Such files become a sky only while this workspace is in front, and are otherwise viewed.
bool holdsImagesAlone(const std::vector<std::filesystem::path>& paths) {
    return std::ranges::all_of(
        paths, [](const auto& path) { return std::filesystem::is_regular_file(path) && axesOfPicture(path) > 0; });
}

} // namespace

Opened loadForWindow(Settings& settings, JobContext& job, bool continuesDocument) {
    using enum Opened::Part;
    const bool hasArray = settings.hasSection("array");
    const bool hasSky = settings.hasSection("sky");
    const Opened::Part part = settings.hasSection("imaging") || (hasArray && hasSky) ? Everything
                              : hasArray                                             ? Layout
                              : hasSky                                               ? Sky
                              : continuesDocument                                    ? Input
                                                                                     : Everything;
    Opened opened{loadSetup(settings, job), part};
    if (opened.setup.recorded && part == Everything && !settings.hasSection("imaging"))
        tameShortBaselines(opened.setup, job);
    return opened;
}

Setup Opened::after(const Setup& before) const {
    const bool simulates = setup.isSimulated() && before.isSimulated();
    Setup next = setup;
    if (part == Part::Input && setup.input.file == before.input.file) {
        next = before;
        next.input = setup.input;
        next.recorded = setup.recorded;
    } else if (part == Part::Sky && simulates && before.imaging != ImagingParams()) { // Not on an empty page.
        next = before;
        next.sky.kind = SkyKind::File;
        next.sky.file = setup.sky.file;
        next.sky.columns = setup.sky.columns;
        next.skyFile = setup.skyFile;
        if (setup.skyFile && setup.skyFile->staysInPlace) {
            next.observing.rightAscensionDeg = setup.observing.rightAscensionDeg;
            next.observing.declinationDeg = setup.observing.declinationDeg;
        }
    } else if (part == Part::Layout && simulates && before.sky.kind == SkyKind::File) {
        next.sky = before.sky;
        next.skyFile = before.skyFile;
        if (before.skyFile && before.skyFile->staysInPlace) {
            next.observing.rightAscensionDeg = before.observing.rightAscensionDeg;
            next.observing.declinationDeg = before.observing.declinationDeg;
        }
    }
    return next;
}

jobs::Engine engine(); // In compute/radio/jobs.

WorkspaceInfo workspaceInfo() {
    return {.name = "radio",
            .title = TEXT("Radio"),
            .fileFilter =
                TEXT("Visibilities, arrays and skies (*.uvfits *.uvf *.UVP *.uvh5 *.fits *.vis table.dat *.txt *.csv "
                     "*.cfg *.config *.array *.jpg *.jpeg *.png *.tif *.tiff)"),
            .examples = {{"radio", TEXT("A radio galaxy")}, {"radio-wide-field", TEXT("A wide field")}},
            .deviceChecks = deviceChecks(),
            .settingsFor =
                [](const auto& paths) { return holdsImagesAlone(paths) ? std::nullopt : settingsFor(paths, false); },
            .create = [] { return new RadioWorkspace; },
            .guessFor = [](const auto& paths,
                           bool isInFront) { return isInFront ? settingsFor(paths, true) : std::nullopt; },
            .makeEngine = engine};
}

} // namespace skybeam::radio
