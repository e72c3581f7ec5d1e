#include "compute/stars/methods/solving/solving.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/stars/formats/photograph.h"
#include "compute/stars/methods/imaging/motion.h"
#include "compute/stars/model/geometry/camera_fit.h"

namespace skybeam::stars {
namespace {

Solver solverOf(const Setup& setup, const CameraParams& camera, bool knowsScale, double epochYr,
                const Vec3& velocityKmPerS) {
    return {setup.catalog,
            camera,
            knowsScale,
            {epochYr, (1000 / speedOfLightMPerS) * velocityKmPerS},
            {setup.solver.thresholdSigma, setup.solver.mostStars}};
}

/// The width that a FITS picture's WCS gives it, if that is too small for a search without a scale.
std::optional<double> statedNarrowFieldDeg(const Setup& setup) {
    const std::filesystem::path& path = setup.photographs.empty() ? setup.input.photograph : setup.photographs.front();
    if (!is_regular_file(path) || readBytes(path, 6) != "SIMPLE") return std::nullopt;
    const auto view = viewOfPhotograph(FitsReader(path));
    return view && view->camera.fovDeg < narrowestFieldDeg ? std::optional(view->camera.fovDeg) : std::nullopt;
}

} // namespace

Solver solverForFrames(const Setup& setup, const View& view) {
    return solverOf(setup, setup.camera, setup.solver.scale != SolverScale::Unknown, view.epochYr, view.velocityKmPerS);
}

Solver solverForPhotographs(const Setup& setup) {
    CameraParams camera = setup.camera;
    bool knowsScale = setup.solver.scale == SolverScale::Camera;
    if (const auto& picture = setup.photograph) {
        const Camera stated(camera);
        if (knowsScale && !setup.input.cameraFile.empty() &&
            (stated.width() != picture->width() || stated.height() != picture->height()))
            throw InputError(
                setup.input.cameraFile,
                TEXT("this camera has %1 x %2 pixels, and the photograph %3 x %4; take the calibration of that size"),
                stated.width(), stated.height(), picture->width(), picture->height());
        camera.widthPx = picture->width();
        camera.heightPx = picture->height();
        if (const auto fovDeg = setup.solver.scale == SolverScale::Auto ? statedNarrowFieldDeg(setup) : std::nullopt) {
            camera = {.widthPx = picture->width(), .heightPx = picture->height(), .fovDeg = *fovDeg};
            knowsScale = true;
        }
    } else if (const Camera stated(camera); setup.centroids) {
        for (const Detection& star : *setup.centroids)
            if (!stated.contains(star.pixel, 1))
                throw InputError(TEXT("the centroid at %1, %2 lies outside the camera's %3 x %4 pixels; give its size "
                                      "with --width and --height"),
                                 star.pixel.x, star.pixel.y, stated.width(), stated.height());
    }
    if (setup.orbit.observer == ObserverPlace::Nowhere)
        return solverOf(setup, camera, knowsScale, setup.sky.epochYr, setup.motion.velocityKmPerS);
    const double startS = setup.sequence.startS;
    return solverOf(setup, camera, knowsScale, dateOfTimeZero(setup).value().after(startS).epochYr(),
                    surroundingsAt(setup, startS).velocityKmPerS());
}

std::shared_ptr<const Image<float>> photographOf(const Setup& setup, int index) {
    if (index == 0) return setup.photograph;
    const std::filesystem::path& path = setup.photographs.at(index);
    auto picture = std::make_shared<Image<float>>(readPhotograph(path));
    if (picture->width() != setup.photograph->width() || picture->height() != setup.photograph->height())
        throw InputError(path,
                         TEXT("this picture has %1 x %2 pixels, and the first of its folder %3 x %4; keep one camera's "
                              "pictures in a folder"),
                         picture->width(), picture->height(), setup.photograph->width(), setup.photograph->height());
    if (setup.input.mirrorsPhotograph) mirror(*picture);
    return picture;
}

std::pair<CameraParams, Mat3> closestView(const Solver& solver, const Solution& solution) {
    const AttitudeFit& fit = solution.fit.value();
    const CameraParams start = solver.cameraOf(fit, true);
    if (!fit.isBent()) return {start, fit.plate.attitude};
    SightedFrame frame{fit.plate.attitude};
    for (const MatchedStar& star : fit.stars) {
        Pixel pixel = solution.detections[star.detection].pixel;
        if (fit.plate.isMirrored) pixel.x = start.widthPx - 1 - pixel.x;
        frame.sightings.push_back({pixel, star.direction, std::max(star.errorPx, 1e-3)});
    }
    using enum CameraTerm;
    const CameraFit found = fitCamera(start, {frame}, {FocalLength}, {{K1}, {AxisX, AxisY}, {Aspect}}, 0);
    CameraParams camera = start; // It keeps its way of giving the scale.
    setFocalLength(camera, found.camera.focalLengthPx);
    camera.distortion = found.camera.distortion;
    camera.aspect = found.camera.aspect;
    camera.axisXPx = found.camera.axisXPx;
    camera.axisYPx = found.camera.axisYPx;
    return {camera, found.frames.front().attitude};
}

void matchSolution(Setup& setup, const Solver& solver, const Solution& solution) {
    const auto [camera, attitude] = closestView(solver, solution);
    const double vignetting = setup.camera.vignetting;
    setup.camera = camera;
    setup.camera.vignetting = vignetting;
    setup.motion.rateDegPerS = {};
    pointAt(setup, attitude);
    if (!solution.fit->plate.isMirrored || !setup.photograph) return;
    auto turned = std::make_shared<Image<float>>(*setup.photograph);
    mirror(*turned);
    setup.photograph = turned;
    setup.input.mirrorsPhotograph = !setup.input.mirrorsPhotograph;
}

} // namespace skybeam::stars
