#include "app/gui/stars/opening.h"

#include "app/gui/stars/stars_workspace.h"
#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/stars/formats/camera_file.h"
#include "compute/stars/formats/photograph.h"
#include "compute/stars/jobs/recognise.h"
#include "compute/stars/methods/loading.h"
#include "compute/stars/methods/solving/solving.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;

/// What File > Open has brought. It is never stored, so that a project opens exactly as it was saved.
struct Opened {
    bool catalog = false;
    bool photograph = false;
    bool attitude = false;
    bool camera = false;
};

bool isFits(const fs::path& path) {
    return readBytes(path, 9) == "SIMPLE  =";
}

std::optional<Settings> settingsForWindow(const std::vector<fs::path>& paths, bool takesPictures) {
    std::optional<Settings> settings = settingsFor(paths, takesPictures);
    for (const auto& [input, opened] : {std::pair{"input.photograph", "opened.photograph"},
                                        {"input.attitude_file", "opened.attitude"},
                                        {"input.camera_file", "opened.camera"},
                                        {"input.catalog", "opened.catalog"}})
        if (settings && settings->has(input)) settings->add(opened, true);
    if (settings && settings->has("input.photograph")) settings->add("input.mirrored", false);
    return settings;
}

/// A cone search gives a patch of faint stars, which a wide camera would show as one pixel of noise. False for any
/// other catalogue.
bool closeInOnPatch(Setup& setup, const JobContext& job) {
    constexpr double wellExposedMag = 4;
    constexpr double longestS = 30;
    const auto& stars = setup.catalog->stars();
    Vec3 sum;
    for (const Star& star : stars) sum = sum + star.position;
    double radiusRad = 0;
    for (const Star& star : stars) radiusRad = std::max(radiusRad, angleBetweenRad(star.position, sum));
    const double halfFieldRad = Camera(setup.camera).fovDeg() * radPerDeg / 2;
    if (!(radiusRad > 1e-6 && radiusRad < halfFieldRad / 4)) return false;

    const SkyPosition centre = skyPosition(unit(sum));
    pointAt(setup, attitudeOf(Pointing{centre.raDeg, centre.decDeg, setup.attitude.pointing.rollDeg}));
    magnify(setup.camera, std::tan(halfFieldRad) / (1.2 * radiusRad));
    const ExposureParams usual;
    ExposureParams& exposure = setup.exposure;
    const double gain =
        std::max(1.0, std::pow(10, 0.4 * (std::ranges::min(stars, {}, &Star::mag).mag - wellExposedMag)));
    exposure.timeS = std::min(usual.timeS * std::round(std::cbrt(gain)), longestS);
    exposure.apertureMm = std::min(std::round(usual.apertureMm * std::sqrt(gain * usual.timeS / exposure.timeS)), 1e4);
    setup.motion.rateDegPerS = {};
    job.warn(TEXT("this catalogue is a small patch of the sky, so the camera now stands still on it, with a field of "
                  "view, an aperture and an exposure time to suit"));
    return true;
}

void aimAtCatalog(Setup& setup, const JobContext& job) {
    // The name of a star in the last catalogue means nothing in this one.
    const bool isLost = setup.attitude.source == AttitudeSource::Star && !setup.catalog->find(setup.attitude.star);
    if ((isLost || setup.attitude.source == AttitudeSource::Pointing) && closeInOnPatch(setup, job)) return;
    if (!isLost && (setup.attitude.source != AttitudeSource::Pointing ||
                    !sceneOf(setup, viewOf(setup, setup.sequence.frame), Psf({}), job).stars.empty()))
        return;
    const SkyPosition brightest =
        skyPosition(std::ranges::min(setup.catalog->stars(), {}, &Star::mag).at(setup.sky.epochYr));
    pointAt(setup, attitudeOf(Pointing{brightest.raDeg, brightest.decDeg, setup.attitude.pointing.rollDeg}));
}

/// The camera that is open may be the photograph's own, or say nothing about it.
void solvePhotograph(Setup& setup, const JobContext& job) {
    Message why;
    for (const SolverScale scale : {SolverScale::Unknown, SolverScale::Camera}) {
        Setup tried = setup;
        tried.solver.scale = scale;
        tried.input.cameraFile.clear();
        const Solver solver = solverForPhotographs(tried);
        const Solution solution = solver.solve(*setup.photograph, job);
        if (solution.fit) return matchSolution(setup, solver, solution);
        if (why.empty()) why = solver.whyUnsolved(solution, job);
    }
    job.warn({TEXT("the photograph does not solve, so the names and the grid are not its own: %1"), why});
}

void matchPhotograph(Setup& setup, const JobContext& job) {
    setup.camera.widthPx = setup.photograph->width();
    setup.camera.heightPx = setup.photograph->height();
    const fs::path& path = setup.photographs.empty() ? setup.input.photograph : setup.photographs.front();
    const auto view = isFits(path) ? viewOfPhotograph(FitsReader(path)) : std::nullopt;
    if (!view) return solvePhotograph(setup, job);
    const double vignetting = setup.camera.vignetting;
    setup.camera = view->camera;
    setup.camera.vignetting = vignetting;
    setup.sky.epochYr = view->epochYr.value_or(setup.sky.epochYr);
    setup.motion.rateDegPerS = {};
    pointAt(setup, attitudeOf(view->pointing));
    if (view->mismatchPx > 0.5)
        job.warn({TEXT("no lens matches this photograph's coordinates; the closest puts stars up to %1 pixels from "
                       "their places"),
                  std::round(10 * view->mismatchPx) / 10});
}

} // namespace

Setup loadForWindow(Settings& settings, JobContext& job) {
    static const Schema<Opened> schema{"opened",
                                       {},
                                       {field("catalog", &Opened::catalog), field("photograph", &Opened::photograph),
                                        field("attitude", &Opened::attitude), field("camera", &Opened::camera)}};
    Opened opened;
    settings.apply(schema.bind(opened));
    Setup setup = loadSetup(settings, job);
    if (opened.attitude) {
        setup.sequence.startS = setup.ephemeris->firstS();
        if (const auto& date = setup.ephemeris->start()) setup.sky.epochYr = date->epochYr();
    }
    if (opened.camera)
        readCameraFile(setup.input.cameraFile, setup.camera.lens, setup.camera); // The old values were kept.
    if (opened.photograph) matchPhotograph(setup, job);
    if (opened.catalog) aimAtCatalog(setup, job);
    return setup;
}

jobs::Engine engine(); // In compute/stars/jobs.

WorkspaceInfo workspaceInfo() {
    return {
        .name = "stars",
        .title = TEXT("Stars"),
        .fileFilter = TEXT(
            "Star catalogues, attitudes, orbits, calibrations and photographs (*.csv *.tsv *.ecsv *.dat *.txt "
            "*.bin *.gz "
            "*.fits *.vot *.xml *.aem *.a *.bc *.tsc *.tle *.oem *.yml *.yaml *.json *.png *.tif *.tiff *.jpg *.jpeg)"),
        .examples = {{"stars", TEXT("Orion")},
                     {"stars-slew", TEXT("A tracker slews past the Southern Cross")},
                     {"stars-cubesat", TEXT("A CubeSat camera in stray light")},
                     {"stars-pleiades", TEXT("The Pleiades at the diffraction limit")}},
        .deviceChecks = deviceChecks(),
        .settingsFor = [](const auto& paths) { return settingsForWindow(paths, false); },
        .create = [] { return new StarsWorkspace; },
        .guessFor =
            [](const auto& paths, bool isInFront) {
                return settingsForWindow(paths, isInFront || paths.size() > 1 ||
                                                    !std::filesystem::is_regular_file(paths[0]) || !isFits(paths[0]));
            },
        .makeEngine = engine};
}

} // namespace skybeam::stars
