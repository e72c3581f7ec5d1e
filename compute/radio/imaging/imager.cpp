#include "compute/radio/imaging/imager.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/radio/data/selection.h"
#include "compute/radio/gridders/gridder.h"
#include "compute/radio/imaging/products.h"
#include "compute/radio/imaging/weighting.h"

#include <algorithm>
#include <numeric>
#include <thread>

namespace skybeam::radio {
namespace {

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

Image<std::uint8_t> cleanMask(const Setup& setup) {
    const int size = setup.imaging.sizePx;
    const auto boxes = parseGroups(setup.clean.boxes, 4, "clean.boxes");
    Image<std::uint8_t> mask(size, size, boxes.empty() && !setup.maskFile ? 1 : 0);
    if (const auto& file = setup.maskFile) {
        if (file->width() != size || file->height() != size)
            throw InputError(setup.clean.mask, TEXT("the mask has %1 by %2 pixels, and the image %3; make them equal"),
                             file->width(), file->height(), size);
        std::ranges::transform(*file, mask.begin(), [](double pixel) { return std::abs(pixel) > 0; });
    }
    const auto pixel = [size](double position) { return static_cast<int>(std::clamp(position, 0.0, 1.0 * size)); };
    for (const auto& box : boxes)
        for (int y = pixel(std::min(box[1], box[3]) + 0.5); y < pixel(std::max(box[1], box[3]) + 1.5); ++y)
            for (int x = pixel(std::min(box[0], box[2]) + 0.5); x < pixel(std::max(box[0], box[2]) + 1.5); ++x)
                mask.at(x, y) = 1;
    if (std::ranges::max(mask) == 0)
        throw InputError(TEXT("the boxes and the mask leave CLEAN no pixel of the image; move or remove them"));
    return mask;
}

class Imager {
public:
    Imager(const Setup& setup, const Device& device, JobContext& job, const Publish<ImagingResult>& publish)
        : setup_(setup), device_(device), job_(job), publish_(publish) {}

    ImagingResult run() {
        const bool cleans = setup_.clean.method != CleanMethod::None;
        Image<std::uint8_t> mask = cleans ? cleanMask(setup_) : Image<std::uint8_t>();
        describe();
        if (const std::int64_t count = countUndersampled(*samples_, setup_.imaging); count > 0)
            job_.warn({TEXT("the cell is too coarse for %1 of the %2 samples; %3″ would suit the baselines"), count,
                       samples_->size(), proposeCellArcsec(*samples_)});
        if (publish_) showData();
        const double dirtyShare = cleans ? 0.25 : 0.95;
        result_.dirty = skyImage(gridder_.image({samples_->values, weights_}, job_.stage(0, dirtyShare)));
        quiet_ = job_.stage(dirtyShare, dirtyShare);
        result_.method = gridder_.method();
        show();
        chooseBeam();
        if (cleans || publish_) result_.dirtyBeam = skyImage(gridder_.image({.weights = weights_}, quiet_), "");
        if (cleans) {
            show();
            runClean(std::move(mask));
        }
        return std::move(result_);
    }

    /// One frame of a replay.
    ImagingResult sketch() {
        describe();
        result_.uv = gridUv(*samples_, weights_, uvGeometryFor(observation_->samples), device_, job_);
        result_.dirty.picture = preview(samples_->values, "Jy/beam");
        result_.dirtyBeam.picture = preview({}, "");
        return std::move(result_);
    }

private:
    void show() const {
        if (publish_) publish_(result_);
    }

    [[nodiscard]] SkyImage skyImage(Image<double> pixels, const std::string& unit = "Jy/beam") const {
        PicturePtr picture = publish_ ? skyPicture(pixels, setup_.imaging.cellArcsec, unit) : nullptr;
        return {std::make_shared<Image<double>>(std::move(pixels)), std::move(picture)};
    }

    void describe() {
        result_.description = observation_->description;
        result_.imaging = setup_.imaging;
        result_.usableVisibilities = samples_->size();
        result_.sumOfWeights = std::reduce(samples_->weights.begin(), samples_->weights.end());
        if (publish_) result_.largestW = largestW(samples_->uvw);
        for (const std::uint32_t row : samples_->rows)
            result_.elapsedH =
                std::max(result_.elapsedH, 24 * (observation_->rows[row].timeJd - result_.description.firstJd));
    }

    /// The uv grid as it fills, the plot, and a rough image if the real one will take a while.
    void showData() {
        const UvGeometry geometry = uvGeometryFor(observation_->samples);
        result_.amplitudes = amplitudePlot(*samples_, geometry);
        result_.uv = gridUv(*samples_, weights_, geometry, device_, job_, [&](const UvPictures& partial) {
            result_.uv = partial;
            show();
        });
        if (setup_.imaging.sizePx <= 512 && samples_->size() <= previewSamples &&
            setup_.gridder.kind == GridderKind::WStacking)
            return;
        result_.dirty.picture = preview(samples_->values, "Jy/beam");
        show();
    }

    /// The same field in fewer pixels, from some of the baselines that they can hold.
    [[nodiscard]] PicturePtr preview(Span<const Complex> values, const std::string& unit) const {
        ImagingParams coarse = setup_.imaging;
        coarse.sizePx = std::min(previewPx, coarse.sizePx);
        coarse.cellArcsec *= 1.0 * setup_.imaging.sizePx / coarse.sizePx;
        Samples some;
        for (const std::int64_t i : scatteredIndices(samples_->size(), previewSamples))
            if (weights_[i] > 0 && baselineLength(samples_->uvw[i]) * coarse.cellArcsec * radPerArcsec < 0.5)
                some.add(samples_->uvw[i], values.size > 0 ? values[i] : 1, weights_[i], 0);
        if (some.size() == 0) return nullptr;
        Gridder gridder(some.uvw, fieldOf(coarse), {.accuracy = 1e-2}, {});
        return skyPicture(gridder.image({some.values, some.weights}, quiet_), coarse.cellArcsec, unit);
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
        result_.beam = fitBeam(samples_->uvw, weights_, quiet_);
        if (!result_.beam)
            job_.warn(TEXT("no Gaussian fits the dirty beam; give clean.beam_major_arcsec for a restoring beam"));
    }

    /// The beam without w, which is the same at every pixel. Major cycles make up for the difference.
    [[nodiscard]] Image<float> wideBeam() const {
        fourier::Field field = fieldOf(setup_.imaging);
        field = {cleanBeamWidth(field.width), 2 * field.height, field.stepX, field.stepY};
        Image<float> beam(
            fourier::Nufft(samples_->uvw, field, 1e-4, device_, quiet_).realImage({.weights = weights_}, quiet_));
        const float scale = 1 / beam.at(field.width / 2, field.height / 2);
        for (float& pixel : beam) pixel *= scale;
        return beam;
    }

    void runClean(Image<std::uint8_t> mask) {
        const auto observe = [this](const Image<double>& model, const JobContext& job) {
            const std::vector<Complex> values = gridder_.predict(model, job);
            return gridder_.image({values, weights_}, job);
        };
        const auto watch = [this](const CleanState& state) {
            keep(state);
            show();
        };
        JobContext stage = job_.stage(0.25, 1);
        CleanState state = clean({*result_.dirty.pixels, wideBeam(), std::move(mask), observe}, setup_.clean, stage,
                                 publish_ ? watch : std::function<void(const CleanState&)>());
        if (state.progress.outcome == CleanOutcome::Diverged)
            job_.warn(TEXT("CLEAN began to diverge, and ended early; lower its gains, or draw boxes"));
        keep(std::move(state));
    }

    /// It does not stop, because a stopped CLEAN still ends with its images.
    void keep(CleanState state) {
        const double cellArcsec = setup_.imaging.cellArcsec;
        if (result_.beam) result_.restored = skyImage(restore(state.model, state.residual, *result_.beam, cellArcsec));
        result_.clean = state.progress;
        result_.model = skyImage(std::move(state.model), "Jy/pixel");
        result_.residual = skyImage(std::move(state.residual));
    }

    const Setup& setup_;
    const Device& device_;
    JobContext& job_;
    const Publish<ImagingResult>& publish_;
    JobContext quiet_ = job_.stage(0, 0); ///< For short steps, during which the progress stands still.
    const ObservationPtr observation_ = observationOf(setup_, device_, quiet_);
    const std::shared_ptr<const Samples> samples_ = selectSamples(observation_, setup_.flags, job_);
    const std::vector<double> reweighted_ = imagingWeights(*samples_, setup_.imaging, job_);
    const Span<const double> weights_{reweighted_.empty() ? samples_->weights : reweighted_};
    Gridder gridder_{samples_->uvw, fieldOf(setup_.imaging), setup_.gridder, device_};
    ImagingResult result_;
};

} // namespace

ImagingResult makeImages(const Setup& setup, const Device& device, JobContext& job,
                         const Publish<ImagingResult>& publish) {
    Setup checked = setup;
    for (const Section& section : sections(checked)) section.validate();
    const int size = setup.imaging.sizePx;
    const double bytesPerPixel = (setup.clean.method == CleanMethod::None ? 26 : 170) + (publish ? 24 : 0);
    requireMemory(bytesPerPixel * size * size, {TEXT("an image of %1 by %2 pixels"), size, size});
    return Imager(setup, device, job, publish).run();
}

void replay(const Setup& setup, const Device& device, JobContext& job, const Publish<ImagingResult>& publish) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::duration<double> length(1.2);
    constexpr std::chrono::milliseconds frameTime(60);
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
    return samples < 3e5;
}

} // namespace skybeam::radio
