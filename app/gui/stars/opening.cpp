#include "app/gui/stars/opening.h"

#include "app/gui/stars/stars_workspace.h"
#include "compute/core/files.h"
#include "compute/stars/output/plate.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;

/// What File > Open has brought. It is never stored, so that a project opens exactly as it was saved.
struct Opened {
    bool catalog = false;
    bool photograph = false;
};

bool isFits(const fs::path& path) {
    return readBytes(path, 9) == "SIMPLE  =";
}

bool isPhotograph(const fs::path& path) {
    using namespace std::string_literals;
    const std::string start = readBytes(path, 4);
    return start == "\x89PNG" || start == "II*\0"s || start == "MM\0*"s ||
           (isFits(path) && FitsReader(path).number("NAXIS") == 2);
}

std::optional<Settings> settingsFor(const std::vector<fs::path>& paths) {
    Settings settings;
    for (const fs::path& path : paths) {
        const auto take = [&](const std::string& name) {
            if (settings.has(name))
                throw InputError(path, TEXT("this is a second file of its kind; open one at a time"));
            settings.add(name, path.string());
        };
        if (fs::is_directory(path)) return std::nullopt;
        if (isPhotograph(path)) {
            take("input.photograph");
            settings.add("opened.photograph", true);
        } else if (resemblesEphemeris(path)) {
            take("input.attitude_file");
            settings.add("attitude.source", std::string("file"));
            settings.add("sequence.frame", std::int64_t{0});
        } else if (resemblesCatalog(path)) {
            take("input.catalog");
            settings.add("opened.catalog", true);
        } else {
            return std::nullopt;
        }
    }
    return settings;
}

void aimAtCatalog(Setup& setup, const JobContext& job) {
    // The name of a star in the last catalogue means nothing in this one.
    const bool isLost = setup.attitude.source == AttitudeSource::Star && !setup.catalog->find(setup.attitude.star);
    if (!isLost && (setup.attitude.source != AttitudeSource::Pointing ||
                    !sceneOf(setup, viewOf(setup, setup.sequence.frame), Psf({}), job).stars.empty()))
        return;
    const SkyPosition brightest =
        skyPosition(std::ranges::min(setup.catalog->stars(), {}, &Star::mag).at(setup.sky.epochYr));
    pointAt(setup, attitudeOf(Pointing{brightest.raDeg, brightest.decDeg, setup.attitude.pointing.rollDeg}));
}

void matchPhotograph(Setup& setup) {
    setup.camera.widthPx = setup.photograph->width();
    setup.camera.heightPx = setup.photograph->height();
    const fs::path& path = setup.input.photograph;
    if (const auto plate = isFits(path) ? plateOf(FitsReader(path)) : std::nullopt) {
        setup.camera.scaleFrom = ScaleFrom::FieldOfView;
        setup.camera.fovDeg = std::clamp(plate->fovDeg, 1e-4, 170.0);
        setup.motion.rateDegPerS = {};
        pointAt(setup, attitudeOf(plate->pointing));
    }
}

} // namespace

Setup loadForWindow(Settings& settings, JobContext& job) {
    static const Schema<Opened> schema{
        "opened", {}, {field("catalog", &Opened::catalog), field("photograph", &Opened::photograph)}};
    Opened opened;
    settings.apply(schema.bind(opened));
    Setup setup = loadSetup(settings, job);
    if (opened.photograph) matchPhotograph(setup);
    if (opened.catalog) aimAtCatalog(setup, job);
    return setup;
}

WorkspaceInfo workspaceInfo() {
    return {.name = "stars",
            .title = TEXT("Stars"),
            .fileFilter = TEXT("Star catalogues, attitudes and photographs (*.csv *.tsv *.ecsv *.dat *.txt *.bin *.gz "
                               "*.fits *.vot *.xml *.aem *.png *.tif *.tiff)"),
            .examples = {{"stars", TEXT("Orion")},
                         {"stars-slew", TEXT("A tracker slews past the Southern Cross")},
                         {"stars-cubesat", TEXT("A CubeSat camera in stray light")},
                         {"stars-pleiades", TEXT("The Pleiades at the diffraction limit")}},
            .deviceChecks = deviceChecks(),
            .settingsFor = settingsFor,
            .create = [] { return new StarsWorkspace; }};
}

} // namespace skybeam::stars
