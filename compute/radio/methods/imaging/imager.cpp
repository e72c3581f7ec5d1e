#include "compute/radio/methods/imaging/imager.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/device/ranks.h"
#include "compute/device/work.h"
#include "compute/radio/kernels/device_clean.h"
#include "compute/radio/kernels/gridder.h"
#include "compute/radio/methods/imaging/mask.h"
#include "compute/radio/methods/imaging/multiscale.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/methods/imaging/positive_clean.h"
#include "compute/radio/methods/imaging/primary_beam.h"
#include "compute/radio/methods/imaging/products.h"
#include "compute/radio/methods/imaging/spectral_slope.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "compute/radio/model/chunks.h"

#include <algorithm>
#include <numeric>
#include <thread>

namespace skybeam::radio {
namespace {

/// A CLEAN that has taken sidelobes for sources comes to rest well above the thermal noise. Its holes then do not stand
/// out from its residual.
bool hasStalled(double peakJy, const CleanProgress& progress) {
    return progress.outcome == CleanOutcome::Threshold && progress.noiseFloorJy > 0 &&
           progress.spreadJy > std::max(2 * progress.noiseFloorJy, peakJy / 500);
}

constexpr int previewPx = 320;
constexpr std::int64_t previewSamples = 100'000;

std::shared_ptr<const AmplitudePlot> amplitudePlot(const Samples& samples, const UvGeometry& geometry) {
    auto plot = std::make_shared<AmplitudePlot>();
    std::tie(plot->unit, plot->unitWavelengths) = baselineUnit(geometry.half * geometry.cellWavelengths);
    for (const std::int64_t i : scatteredIndices(samples.size(), 12'000)) {
        plot->baselines.push_back(baselineLength(samples.uvw[i]) / plot->unitWavelengths);
        plot->amplitudesJy.push_back(std::sqrt(std::norm(samples.values[i])));
    }
    return plot;
}

/// The mean frequency of the data by their weights in the image, and the band that they cover. `some` stands in for
/// the weights that only a pass over all samples would give.
Channel bandOf(const Observation& observation, const ImagingParams& imaging, const Survey& survey,
               const Samples& some) {
    const std::vector<Channel>& channels = observation.channels;
    if (channels.empty()) return {};
    std::vector<double> weights = survey.channelWeights;
    double lowestHz = std::numeric_limits<double>::infinity();
    double highestHz = 0;
    for (std::size_t i = 0; i < channels.size(); ++i) {
        if (weights[i] == 0) continue;
        lowestHz = std::min(lowestHz, channels[i].centreHz - channels[i].widthHz / 2);
        highestHz = std::max(highestHz, channels[i].centreHz + channels[i].widthHz / 2);
    }
    if ((imaging.weighting != Weighting::Natural || imaging.taperArcsec > 0) && std::ranges::max(some.weights) > 0) {
        std::ranges::fill(weights, 0.0);
        for (std::int64_t i = 0; i < some.size(); ++i) weights[some.channels[i]] += some.weights[i];
    }
    const double total = std::reduce(weights.begin(), weights.end());
    double meanHz = 0;
    for (std::size_t i = 0; i < channels.size(); ++i) meanHz += weights[i] / total * channels[i].centreHz;
    return {meanHz, highestHz - lowestHz};
}

class Imager {
public:
    Imager(const Setup& setup, const Device& device, JobContext& job, const Publish<ImagingResult>& publish)
        : setup_(setup), device_(device), job_(job), publish_(publish) {}

    ImagingResult run(const Image<double>* givenModel = nullptr) {
        const bool cleans = givenModel || setup_.clean.method != CleanMethod::None;
        Image<std::uint8_t> mask = cleans ? cleanMask(setup_, data_.observation().description) : Image<std::uint8_t>();
        describe();
        if (const std::int64_t count = countUndersampled(data_.selection(), setup_.imaging, job_); count > 0)
            job_.warn({TEXT("the cell is too coarse for %1 of the %2 samples; %3″ would suit the baselines"), count,
                       survey_.count, proposeCellArcsec(survey_)});
        if (setup_.imaging.correctsPrimaryBeam) overPrimaryBeam({}, result_, setup_.input); // It may refuse.
        if (publish_) showData();
        const double dirtyShare = cleans ? 0.25 : 0.95;
        result_.dirty = imageOfData(true, job_.stage(0, dirtyShare));
        quiet_ = job_.stage(dirtyShare, dirtyShare);
        result_.method = gridder_ ? gridder_->method() : std::nullopt;
        show();
        chooseBeam();
        if (cleans || publish_) result_.dirtyBeam = imageOfData(false, quiet_);
        if (givenModel) {
            takeModel(*givenModel);
        } else if (cleans) {
            show();
            runClean(std::move(mask));
        }
        if (setup_.imaging.correctsPrimaryBeam)
            result_.corrected = skyImage(overPrimaryBeam(
                *(result_.restored.pixels ? result_.restored : result_.dirty).pixels, result_, setup_.input));
        return std::move(result_);
    }

    /// One frame of a replay.
    ImagingResult sketch() {
        describe();
        result_.uv = gridUv(data_, uvGeometry(), device_, job_);
        result_.dirty.picture = preview(true);
        result_.dirtyBeam.picture = preview(false);
        return std::move(result_);
    }

private:
    void show() const {
        if (publish_) publish_(result_);
    }

    [[nodiscard]] SkyImage skyImage(Image<double> pixels, const std::string& unit = "Jy/beam") const {
        PicturePtr picture = publish_ ? skyPicture(pixels, setup_.imaging.cellArcsec, unit) : nullptr;
        return {SkyPixels(std::move(pixels)), std::move(picture)};
    }

    [[nodiscard]] SkyImage deviceImage(const Pixels& pixels, const std::string& unit = "Jy/beam") const {
        return {SkyPixels(pixels), skyPictureOf(pixels, setup_.imaging.cellArcsec, unit)};
    }

    void describe() {
        result_.description = data_.observation().description;
        result_.imaging = setup_.imaging;
        result_.band = bandOf(data_.observation(), setup_.imaging, survey_, some_);
        result_.usableVisibilities = survey_.count;
        result_.chunks = chunkCount(data_.observation());
        result_.sumOfWeights = survey_.sumOfWeights;
        result_.largestW = survey_.reach.w;
        result_.elapsedH = std::max(0.0, 24 * (survey_.lastJd - result_.description.firstJd));
    }

    /// It holds the flagged samples too, so that it stands still while flags change.
    [[nodiscard]] UvGeometry uvGeometry() const {
        return uvGeometryFor(setup_.flags == FlagParams() ? survey_
                                                          : Selection(data_.observation(), {}, job_).survey());
    }

    /// Samples in memory are sorted once, and a chunk each time that it is read.
    Gridder& gridderFor(const Samples& samples) {
        if (!gridder_ || data_.selection().isStreamed())
            gridder_.emplace(samples.uvw, field_, setup_.gridder, device_, survey_.extent());
        return *gridder_;
    }

    /// The dirty image, or without the values the dirty beam. One that a GPU makes for a view stays there.
    SkyImage imageOfData(bool withValues, const JobContext& job) {
        const auto strengthsOf = [withValues](const Samples& samples, Span<const double> weights) {
            return fourier::Strengths{withValues ? samples.values : Span<const Complex>(), weights};
        };
        const auto requireFinite = [](double number) {
            if (!std::isfinite(number))
                throw InputError(
                    TEXT("the visibilities are too large to be summed; check their unit, or the sky's fluxes"));
        };
        const std::string unit = withValues ? "Jy/beam" : "";
        Pixels onDevice;
        if (publish_ && device_.feedsViews && !data_.selection().isStreamed() && ranks().count() == 1)
            data_.forEach(job, [&](const Samples& samples, Span<const double> weights, const JobContext& stage) {
                onDevice = gridderFor(samples).imageOnDevice(strengthsOf(samples, weights), stage);
            });
        if (!onDevice.empty()) {
            SkyImage shown = deviceImage(onDevice, unit);
            requireFinite(shown.pixels.peak());
            return shown;
        }
        Image<double> image = data_.meanImage(
            field_, job, [&](const Samples& samples, Span<const double> weights, const JobContext& stage) {
                return gridderFor(samples).image(strengthsOf(samples, weights), stage);
            });
        requireFinite(std::reduce(image.begin(), image.end()));
        return skyImage(std::move(image), unit);
    }

    Image<double> imageOfModel(const Image<double>& model, const JobContext& job) {
        constexpr std::size_t fewPoints = 64; // Their exact sum is quicker than a transform.
        const bool mayBeSummed = setup_.imaging.wCorrection && !insistsOnGpu(device_);
        const auto points = mayBeSummed ? pointsOf(model, field_, fewPoints) : std::nullopt;
        return data_.meanImage(field_, job,
                               [&](const Samples& samples, Span<const double> weights, const JobContext& stage) {
                                   Gridder& gridder = gridderFor(samples);
                                   if (!points) return gridder.observe(model, weights, stage);
                                   const std::vector<Complex> values = observeSky(*points, samples.uvw, device_, stage);
                                   return gridder.image({values, weights}, stage);
                               });
    }

    /// The uv grid as it fills, the plot, and a rough image if the real one will take a while.
    void showData() {
        const UvGeometry geometry = uvGeometry();
        result_.amplitudes = amplitudePlot(some_, geometry);
        result_.uv = gridUv(data_, geometry, device_, job_, [&](const UvPictures& partial) {
            result_.uv = partial;
            show();
        });
        if (setup_.imaging.sizePx <= 512 && survey_.count <= previewSamples &&
            setup_.gridder.kind == GridderKind::WStacking)
            return;
        result_.dirty.picture = preview(true);
        show();
    }

    /// The same field in fewer pixels, from some of the baselines that they can hold.
    [[nodiscard]] PicturePtr preview(bool withValues) const {
        ImagingParams coarse = setup_.imaging;
        coarse.sizePx = std::min(previewPx, coarse.sizePx);
        coarse.cellArcsec *= 1.0 * setup_.imaging.sizePx / coarse.sizePx;
        Samples some;
        for (std::int64_t i = 0; i < some_.size(); ++i)
            if (some_.weights[i] > 0 && baselineLength(some_.uvw[i]) * coarse.cellArcsec * radPerArcsec < 0.5)
                some.add(some_.uvw[i], withValues ? some_.values[i] : 1, some_.weights[i], 0);
        if (some.size() == 0) return nullptr;
        Gridder gridder(some.uvw, fieldOf(coarse), {.accuracy = 1e-2}, {});
        return skyPicture(gridder.image({some.values, some.weights}, quiet_), coarse.cellArcsec,
                          withValues ? "Jy/beam" : "");
    }

    void chooseBeam() {
        const CleanParams& given = setup_.clean;
        if (given.beamMinorArcsec > given.beamMajorArcsec)
            throw InputError(TEXT("the beam's minor axis is longer than its major axis; give the major axis too"));
        if (given.beamMajorArcsec > 0) {
            const double minorArcsec = given.beamMinorArcsec > 0 ? given.beamMinorArcsec : given.beamMajorArcsec;
            result_.beam = Beam{given.beamMajorArcsec, minorArcsec, given.beamAngleDeg};
            return;
        }
        result_.beam = fitBeam(some_.uvw, some_.weights, quiet_);
        if (!result_.beam)
            job_.warn(TEXT("no Gaussian fits the dirty beam; give clean.beam_major_arcsec for a restoring beam"));
    }

    /// Cotton-Schwab's images stay on a GPU that has made the dirty one for a view.
    void keepCleanOnDevice(const Image<std::uint8_t>& mask) {
        if (setup_.clean.method != CleanMethod::CottonSchwab || !result_.dirty.picture) return;
        const Pixels& dirty = result_.dirty.picture->pixels;
        if (!dirty.isOnDevice() || !deviceFor(device_, {.checks = {"radio.clean"}, .followsData = true}).isCuda())
            return;
        const auto observe = [this](const Pixels& model, const JobContext& job) {
            Pixels seen;
            data_.forEach(job, [&](const Samples& samples, Span<const double> weights, const JobContext& stage) {
                seen = gridderFor(samples).observeOnDevice(model, weights, stage);
            });
            return seen;
        };
        onDevice_ = {makeDeviceClean(dirty, mask, scatteredIndices(std::ssize(mask), noisePixels)), dirty, observe};
    }

    void runClean(Image<std::uint8_t> mask) {
        keepCleanOnDevice(mask);
        std::optional<SpectralSlope> slope;
        const auto observe = [&](const Image<double>& model, const JobContext& job) {
            return slope ? slope->observe(model, job) : imageOfModel(model, job);
        };
        const auto watch = [this](const CleanState& state) {
            keep(state);
            show();
        };
        const auto thermalNoise = [gauge = NoiseGauge(data_, field_, quiet_)](const Image<double>& model,
                                                                              const JobContext& job) {
            return gauge.measure(model, job);
        };
        JobContext stage = job_.stage(0.25, 1);
        const Image<double> none;
        const CleanOnDevice* const gpu = onDevice_.images ? &onDevice_ : nullptr;
        const CleanProblem problem{gpu ? none : *result_.dirty.pixels,
                                   cleanBeamOf(data_, field_, device_, quiet_),
                                   std::move(mask),
                                   observe,
                                   thermalNoise,
                                   gpu};
        if (setup_.clean.method == CleanMethod::Multifrequency)
            slope.emplace(
                data_, field_, [this](const Samples& samples) -> Gridder& { return gridderFor(samples); }, problem,
                setup_.clean, quiet_);
        CleanState state =
            clean(problem, setup_.clean, stage, publish_ ? watch : std::function<void(const CleanState&)>());
        keep(std::move(state));
        if (!slope) mendHoles(problem);
        warnOf(*result_.clean);
        if (!slope || !result_.beam || job_.stopRequested()) return;
        const Image<double> index =
            slope->index(*result_.model.pixels, *result_.restored.pixels, result_.clean->noiseJy, *result_.beam,
                         setup_.imaging.cellArcsec, job_.stage(1, 1));
        result_.spectralIndex.pixels = SkyPixels(index);
        if (publish_)
            result_.spectralIndex.picture = skyPicture(index, setup_.imaging.cellArcsec, "", TEXT("Spectral index"));
    }

    /// A sparse array's CLEAN that has chosen its own depth, and has left false holes, is set against a positive one.
    void mendHoles(const CleanProblem& problem) {
        const int code = result_.description.productCode;
        const bool isIntensity = code == 1 || code == -1 || code == -2 || code == -5 || code == -6;
        const CleanOutcome outcome = result_.clean->outcome;
        if (!isIntensity || !result_.beam || setup_.clean.thresholdJy > 0 || outcome == CleanOutcome::Stopped ||
            (outcome == CleanOutcome::IterationLimit && setup_.clean.iterations < CleanParams().iterations))
            return;
        if (problem.onDevice) { // The images come down only if they may have a hole.
            const Pixels& restored = result_.restored.picture->pixels;
            const auto ranked = rankedOnDevice(CudaStream(restored.device()), restored.deviceSpan(), 1, 0, 1);
            if (!mayBeFalseHole(-ranked[0], ranked[1], *result_.clean) && !hasStalled(ranked[1], *result_.clean))
                return;
        }
        double holeJy = falseDepthJy(*result_.restored.pixels, *result_.clean);
        const auto [leastJy, peakJy] = std::ranges::minmax(*result_.restored.pixels);
        double toBeatJy = hasStalled(peakJy, *result_.clean) && peakJy >= -4 * leastJy ? -leastJy : holeJy;
        takeFromFirstRank({&toBeatJy, 1});
        if (toBeatJy <= 0 || robustNoise(problem.beam, 10'000) <= 0.01) return;
        try {
            CleanState state = cleanPositive(
                {*result_.dirty.pixels, problem.beam, problem.mask, problem.observe, problem.thermalNoise},
                job_.stage(1, 1));
            double leftJy =
                -std::ranges::min(restore(state.model, state.residual, *result_.beam, setup_.imaging.cellArcsec));
            takeFromFirstRank({&leftJy, 1});
            if (leftJy < 0.5 * toBeatJy) {
                job_.warn(
                    {TEXT("CLEAN left false holes of %1 Jy/beam, so it was done again with positive points alone"),
                     toBeatJy});
                keep(std::move(state));
                holeJy = falseDepthJy(*result_.restored.pixels, *result_.clean);
            }
        } catch (const Cancelled&) {
            result_.clean->outcome = CleanOutcome::Stopped;
        }
        if (holeJy > 0)
            job_.warn({TEXT("the image has holes of %1 Jy/beam, far below its noise, so peaks as high may be false; "
                            "check the calibration, or draw boxes"),
                       holeJy});
        else if (const CleanProgress& left = *result_.clean; hasStalled(peakJy, left))
            job_.warn({TEXT("CLEAN came to rest at %1 times the thermal noise, so faint peaks may be false; check the "
                            "calibration, or draw boxes"),
                       std::round(10 * left.spreadJy / left.noiseFloorJy) / 10});
    }

    void takeModel(const Image<double>& model) {
        CleanState state{model, imageOfModel(model, quiet_), {.outcome = CleanOutcome::Threshold}};
        std::ranges::transform(*result_.dirty.pixels, state.residual, state.residual.begin(), std::minus());
        CleanProgress& progress = state.progress;
        progress.modelFluxJy = std::reduce(model.begin(), model.end());
        progress.peakJy = std::max(std::ranges::max(state.residual), -std::ranges::min(state.residual));
        progress.spreadJy = robustNoise(state.residual);
        progress.noiseFloorJy = NoiseGauge(data_, field_, quiet_).measure(model, quiet_);
        progress.noiseJy = std::max(progress.spreadJy, progress.noiseFloorJy);
        keep(std::move(state));
    }

    void warnOf(const CleanProgress& end) const {
        if (end.outcome == CleanOutcome::Diverged)
            job_.warn(TEXT("CLEAN began to diverge, and ended early; lower its gains, or draw boxes"));
        const bool hasGivenMask = !setup_.clean.boxes.empty() || !setup_.clean.mask.empty();
        if (hasGivenMask && end.outsidePeakJy > std::max({end.peakJy, 2 * end.thresholdJy, 6 * end.noiseFloorJy}) &&
            end.outsidePeakJy > 4 * end.spreadJy)
            job_.warn({TEXT("the residual's peak of %1 Jy/beam lies outside the boxes and the mask, and was not "
                            "cleaned; move or widen them"),
                       end.outsidePeakJy});
        if (end.floorIsSettled && end.peakJy < end.noiseFloorJy && end.spreadJy < 0.5 * end.noiseFloorJy)
            job_.warn({TEXT("CLEAN has gone below the data's noise of %1 Jy/beam, and the model now holds some of it; "
                            "raise the threshold, or draw boxes"),
                       end.noiseFloorJy});
    }

    /// It does not stop, because a stopped CLEAN still ends with its images.
    void keep(CleanState state) {
        const double cellArcsec = setup_.imaging.cellArcsec;
        result_.clean = state.progress;
        if (const auto& images = onDevice_.images; state.residualOnDevice.isOnDevice()) {
            if (result_.beam)
                result_.restored = deviceImage(images->restored(state.model, state.residualOnDevice,
                                                                stampOf(*result_.beam, cellArcsec, field_.width)));
            result_.model = deviceImage(images->imageOf(state.model), "Jy/pixel");
            result_.residual = deviceImage(state.residualOnDevice);
            return;
        }
        if (result_.beam) result_.restored = skyImage(restore(state.model, state.residual, *result_.beam, cellArcsec));
        result_.model = skyImage(std::move(state.model), "Jy/pixel");
        result_.residual = skyImage(std::move(state.residual));
    }

    const Setup& setup_;
    const Device& device_;
    JobContext& job_;
    const Publish<ImagingResult>& publish_;
    JobContext quiet_ = job_.stage(0, 0); ///< For short steps, during which the progress stands still.
    const Visibilities data_{observationOf(setup_, device_, quiet_), setup_.flags, setup_.imaging, setup_.gridder,
                             job_};
    const Survey& survey_ = data_.selection().survey();
    const Samples some_ = data_.scattered(previewSamples, job_); ///< For the plot, the previews and the beam's fit.
    const fourier::Field field_ = fieldOf(setup_.imaging);
    std::optional<Gridder> gridder_;
    CleanOnDevice onDevice_;
    ImagingResult result_;
};

} // namespace

ImagingResult makeImages(const Setup& setup, const Device& device, JobContext& job,
                         const Publish<ImagingResult>& publish) {
    Setup checked = setup;
    for (const Section& section : sections(checked)) section.validate();
    requireCalibrated(setup);
    const int size = setup.imaging.sizePx;
    constexpr std::array bytesOfMethods{26, 170, 170, 300, 500};
    const double bytesPerPixel = bytesOfMethods.at(static_cast<std::size_t>(setup.clean.method)) + (publish ? 24 : 0);
    requireMemory(bytesPerPixel * size * size, {TEXT("an image of %1 by %2 pixels"), size, size});
    return Imager(setup, device, job, publish).run();
}

ImagingResult imagesOfModel(const Setup& setup, const Image<double>& model, const Device& device, JobContext& job) {
    return Imager(setup, device, job, {}).run(&model);
}

void replay(const Setup& setup, const Device& device, JobContext& job, const Publish<ImagingResult>& publish) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::duration<double> length(1.2);
    constexpr std::chrono::milliseconds frameTime(60);
    requireCalibrated(setup);
    Setup frame = setup;
    frame.recorded = observationOf(setup, device, job);
    const auto start = Clock::now();
    for (auto now = start; now - start < length; now = Clock::now()) {
        frame.flags.elapsedPercent = setup.flags.elapsedPercent * ((now - start) / length);
        try {
            publish(Imager(frame, device, job, publish).sketch());
        } catch (const InputError&) {
            job.throwIfStopped(); // The flags may leave nothing yet. Any other fault is the real job's to report.
        }
        for (; Clock::now() < now + frameTime; std::this_thread::sleep_for(std::chrono::milliseconds(3)))
            job.throwIfStopped();
    }
}

bool isQuickToReplay(const Setup& setup) {
    const double antennas =
        setup.layoutFile ? static_cast<double>(setup.layoutFile->antennas.size()) : setup.array.antennas;
    const double samples = setup.recorded
                               ? static_cast<double>(setup.recorded->samples.size())
                               : 0.5 * antennas * antennas * setup.observing.times * setup.observing.channels;
    return samples < 3e5 && !(setup.recorded && setup.recorded->chunks);
}

} // namespace skybeam::radio
