#include "compute/stars/methods/imaging/frame.h"

#include "compute/core/files.h"
#include "compute/stars/kernels/preview.h"
#include "compute/stars/methods/imaging/bodies.h"
#include "compute/stars/methods/imaging/colour.h"
#include "compute/stars/methods/loading.h"

#include <algorithm>
#include <utility>

namespace skybeam::stars {
namespace {

Setup validated(Setup setup) {
    for (const Section& section : sections(setup)) section.validate();
    require(setup.catalog != nullptr, "a setup has no catalogue");
    const Camera camera(setup.camera);
    requireMemory(16.0 * camera.width() * camera.height(), TEXT("a frame of this size"));
    return setup;
}

PicturePtr labelled(Picture picture, const Setup& setup) {
    picture.x = {TEXT("Column"), "px"};
    picture.y = {TEXT("Row"), "px"};
    picture.valueLabel = TEXT("Signal");
    picture.valueUnit = setup.sensor.noise ? "DN" : "e";
    picture.firstRowOnTop = true;
    return std::make_shared<Picture>(std::move(picture));
}

void warnOfPsfFile(const Setup& setup, double oversampling, const JobContext& job) {
    const PsfFacts& facts = setup.psfFacts;
    const FilePosition where(setup.input.psfFile);
    if (facts.unit == PsfFacts::Unit::Pixel && std::abs(oversampling * facts.sampleSize - 1) > 1e-3)
        job.warn(
            where.annotate({TEXT("the card %1 gives an oversampling of %2, but psf.oversampling is %3; set that to 0 "
                                 "to follow the file"),
                            facts.card, 1 / facts.sampleSize, oversampling}));
    if (const double offsetPx = facts.centroidOffset / oversampling; offsetPx > 0.05)
        job.warn(where.annotate({TEXT("the PSF's centroid lies %1 pixels from its middle, which is taken as the star's "
                                      "place; if the star is elsewhere, give its place as CRPIX1 and CRPIX2"),
                                 std::round(100 * offsetPx) / 100}));
}

} // namespace

Renderer::Renderer(Setup setup, const Device& device)
    : setup_(validated(std::move(setup))),
      stamps_(Stamps::shared(psfParamsOf(setup_), setup_.psfImage)),
      imager_(stamps_, device) {}

void Renderer::warnOf(const View& view, const JobContext& job) {
    const Doubts& doubts = view.doubts;
    if (!doubts.gap.empty() && !std::exchange(hasWarnedOfGap_, true)) job.warn(doubts.gap);
    if (!doubts.end.empty() && !std::exchange(hasWarnedOfEnd_, true)) job.warn(doubts.end);
    if (!view.orbitDoubt.empty() && !std::exchange(hasWarnedOfOrbit_, true)) job.warn(view.orbitDoubt);
    if (const double offPx = doubts.interpolationRad * view.camera.focalLengthPx();
        offPx > 0.2 && !std::exchange(hasWarnedOfInterpolation_, true))
        job.warn(
            {TEXT("the attitude file names no interpolation, and at %1 s a smooth curve through its samples lies %2 "
                  "pixels from the steady turn that is used; set attitude.interpolation_degree to 3 for the curve, "
                  "or to 1 for the steady turn"),
             view.startS, std::round(10 * offPx) / 10});
    if (std::exchange(hasWarned_, true)) return;
    if (view.camera.missesCorners())
        job.warn(TEXT("the distortion turns back before the sensor's corners, so they get no stars, and the WCS does "
                      "not hold near them; calibrate with stars in the corners"));
    if (setup_.psf.shape == PsfShape::File) warnOfPsfFile(setup_, stamps_->psf().params().oversampling, job);
    if (setup_.attitude.source == AttitudeSource::File)
        for (const Message& remark : setup_.ephemeris->remarks()) job.warn(remark);
    if (view.date && view.epochYr == standardEpochYr && std::abs(view.date->epochYr() - standardEpochYr) > 0.5)
        job.warn({TEXT("the attitude file is dated %1, but sky.epoch_yr keeps the stars at 2000; leave it out, or give "
                       "that year"),
                  view.date->epochYr()});
    const AttitudeSource source = setup_.attitude.source;
    if (source == AttitudeSource::File && setup_.motion.rateDegPerS != Vec3{})
        job.warn(TEXT("the attitude file sets the rates, so those of the section motion are not used"));
    if (source != AttitudeSource::File && setup_.ephemeris)
        job.warn(TEXT("the attitude file is not used until attitude.source is file"));
    const bool followsLaw = source == AttitudeSource::Nadir || source == AttitudeSource::Sun;
    if (followsLaw && setup_.motion.rateDegPerS != Vec3{})
        job.warn(TEXT("nadir and Sun pointing set the rates, so those of the section motion are not used"));
    if (view.surroundings && setup_.motion.velocityKmPerS != Vec3{})
        job.warn(TEXT("the date and the orbit set the velocity, so that of the section motion is not used"));
    if (setup_.orbitFile && setup_.orbit.observer != ObserverPlace::File)
        job.warn(TEXT("the orbit file is not used until orbit.observer is file"));
    if (setup_.baffle && !view.surroundings)
        job.warn(TEXT("the baffle file is not used until the observer has a date"));
    if (source != AttitudeSource::File && source != AttitudeSource::Quaternion && !followsLaw &&
        setup_.motion.rateAxes == RateAxes::Camera && setup_.attitude.mounting.v != Vec3{})
        job.warn(TEXT("the mounting is not used, as both the attitude and the rates are given as the camera's own"));
    if (setup_.psf.shape != PsfShape::File && setup_.psfImage)
        job.warn(TEXT("the PSF file is not used until psf.shape is file"));
    if (setup_.simulator.method == Simulator::Adaptive && stamps_->tableError(job) > tableTolerance)
        job.warn({TEXT("the table of this PSF errs by up to %1 of the peak; lower psf.stamp_px, or set "
                       "simulator.method to auto"),
                  stamps_->tableError(job)});
}

Picture Renderer::exposeMosaic(View view, Exposure exposure, Simulator simulator, const JobContext& job) {
    const std::string_view letters = lettersOf(setup_.exposure.bayer);
    const std::vector<Deposit> discs = discsOf(setup_, view, job);
    Image<float> light(exposure.width, exposure.height);
    for (const auto& [filter, letter] : {std::pair{Filter::Red, 'R'}, {Filter::Green, 'G'}, {Filter::Blue, 'B'}}) {
        view.filter = filter;
        const double gain = sunlightGain(setup_, filter);
        const Scene scene = sceneOf(setup_, view, stamps_->psf(), job);
        std::vector<Deposit> deposits = wingsOf(setup_, view, stamps_->psf(), job);
        for (const auto& [x, y, electrons] : discs) deposits.push_back({x, y, static_cast<float>(gain * electrons)});
        const Picture plane = imager_.expose({light.width(), light.height(), scene.points(), deposits}, simulator, job);
        const Image<float>& electrons = plane.pixels.host();
        for (int y = 0; y < light.height(); ++y) {
            for (int x = 0; x < light.width(); ++x) {
                if (letters[y % 2 * 2 + x % 2] != letter) continue;
                const double skyE =
                    exposure.readout ? backgroundLightE(*exposure.readout, view.camera, {1.0 * x, 1.0 * y}) : 0;
                light.at(x, y) = electrons.at(x, y) + static_cast<float>(gain * skyE);
            }
        }
    }
    std::vector<Deposit> defects;
    if (auto& readout = exposure.readout) {
        readout->skyE = readout->strayE = readout->strayEPerXPx = readout->strayEPerYPx = 0;
        defects = depositsOf(setup_, view, job);
    }
    exposure.deposits = defects;
    return finishOnCpu(std::move(light), exposure, job);
}

std::optional<SteadySky> Renderer::skyForGpu(const View& view) {
    const Simulator method = setup_.simulator.method;
    if (!imager_.mayGetGpu(std::ssize(setup_.catalog->stars())) ||
        (method != Simulator::Auto && method != Simulator::StarCentric) || setup_.exposure.bayer != Bayer::None ||
        (setup_.sensor.noise && setup_.sensor.blooms))
        return std::nullopt;
    std::optional<SteadySky> sky = steadySkyOf(setup_, view, stamps_->psf());
    if (sky) imager_.expect(*sky, setup_.sensor.noise);
    return sky && imager_.projects(*sky) ? sky : std::nullopt;
}

Frame Renderer::render(int frame, const JobContext& job, const Publish<Frame>& publish) {
    Frame result{.setup = setup_, .view = viewOf(setup_, frame), .stamps = stamps_};
    const View& view = result.view;
    const std::optional<SteadySky> sky = skyForGpu(view);
    Scene scene = sky ? partOfScene(setup_, view, stamps_->psf(), {}, job) : sceneOf(setup_, view, stamps_->psf(), job);
    result.stars = FrameStars(std::move(scene.stars), view.camera);
    result.others = std::make_shared<std::vector<Star>>(std::move(scene.others));
    Exposure exposure{view.camera.width(), view.camera.height(),
                      scene.isSmeared ? std::span<const Spot>(scene.trails) : *result.stars};
    std::vector<Deposit> deposits = discsOf(setup_, view, job);
    if (setup_.sensor.noise) {
        const std::vector<Deposit> defects = depositsOf(setup_, view, job);
        deposits.insert(deposits.end(), defects.begin(), defects.end());
        exposure.readout = readoutOf(setup_, view);
        exposure.blooms = setup_.sensor.blooms;
    }
    exposure.deposits = deposits;
    result.simulator = setup_.simulator.method;
    if (auto rough = publish && !sky ? previewOf(exposure, stamps_->psf(), result.simulator, job) : std::nullopt) {
        Frame preview = result;
        preview.picture = labelled(std::move(*rough), setup_);
        preview.isPreview = true;
        publish(std::move(preview));
    }
    if (result.simulator == Simulator::Auto) {
        result.choice = chooseSimulator(*stamps_, std::ssize(exposure.spots), job);
        result.simulator = result.choice->simulator;
    }
    warnOf(view, job);
    if (setup_.exposure.bayer != Bayer::None) {
        result.picture = labelled(exposeMosaic(view, exposure, result.simulator, job), setup_);
        return result;
    }
    const std::vector<Deposit> wings = wingsOf(setup_, view, stamps_->psf(), job);
    deposits.insert(deposits.end(), wings.begin(), wings.end());
    exposure.deposits = deposits;
    if (!sky) {
        result.picture = labelled(imager_.expose(exposure, result.simulator, job), setup_);
        return result;
    }
    job.throwIfStopped();
    DrawnSky drawn;
    result.picture = labelled(imager_.expose(*sky, exposure, drawn), setup_);
    result.stars = FrameStars(setup_, view, stamps_, std::move(drawn));
    return result;
}

Frame renderFrame(const Setup& setup, const Device& device, JobContext& job, const Publish<Frame>& publish) {
    return Renderer(setup, device).render(setup.sequence.frame, job, publish);
}

} // namespace skybeam::stars
