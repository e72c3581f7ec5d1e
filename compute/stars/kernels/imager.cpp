#include "compute/stars/kernels/imager.h"

#include "compute/device/cuda/resident.h"
#include "compute/device/work.h"
#include "compute/stars/kernels/resident_stars.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

/// Half of a pixel's surplus flows up its column and half down, and fills the wells that it passes. What reaches the
/// sensor's edge is lost.
void bloom(Image<float>& charge, float fullWellE) {
    Image<float> surplus(charge.width(), charge.height());
    for (std::size_t i = 0; i < charge.size(); ++i) {
        surplus.data()[i] = std::max(charge.data()[i] - fullWellE, 0.0F) / 2;
        charge.data()[i] = std::min(charge.data()[i], fullWellE);
    }
    for (const bool isDown : {true, false}) {
        std::vector<float> flow(charge.width());
        for (int step = 0; step < charge.height(); ++step) {
            const int y = isDown ? step : charge.height() - 1 - step;
            for (int x = 0; x < charge.width(); ++x) {
                const float taken = std::min(flow[x], fullWellE - charge.at(x, y));
                charge.at(x, y) += taken;
                flow[x] += surplus.at(x, y) - taken;
            }
        }
    }
    // The readout's own limit must hold the full wells, or their shot noise would show.
    for (float& each : charge) each *= each >= 0.9999F * fullWellE ? 2 : 1;
}

/// In a sparser frame most cells would hold one spot, and sorting would not pay.
bool isCrowded(std::int64_t spots, int width, int height, const Psf& psf) {
    return psf.isSeparable() && psf.sidePx() <= widestCrowdStampPx &&
           spots >= std::max<std::int64_t>(2048, std::int64_t{width} * height / 16);
}

/// So many keep a launch short even if they all fall in one cell, so that a stop or a display's watchdog never waits
/// long.
std::int64_t mostInCrowd(const Psf& psf) {
    return (1 << 30) / std::max(psf.sidePx() * psf.sidePx(), 64);
}

std::int64_t starCountOf(const SteadySky& sky) {
    std::int64_t count = 0;
    for (const auto& [first, end] : sky.ranges) count += end - first;
    return count;
}

/// No more can come from the sky.
double mostElectronsOf(const SteadySky& sky) {
    const double brightestE = sky.projection.electronsAtZero * std::pow(10, -0.4 * sky.catalog->summary().brightestMag);
    return static_cast<double>(starCountOf(sky)) * std::min(brightestE, 1e30) *
           (sky.colourGains ? std::ranges::max(*sky.colourGains) : 1);
}

} // namespace

Picture finishOnCpu(Image<float> starlight, const Exposure& exposure, const JobContext& job) {
    for (const Deposit& deposit : exposure.deposits) starlight.at(deposit.x, deposit.y) += deposit.electrons;
    if (exposure.blooms) bloom(starlight, exposure.readout->fullWellE);
    if (exposure.readout) readOutOnCpu(*exposure.readout, starlight.span(), job);
    return {.pixels = std::move(starlight)};
}

struct Imager::Gpu {
    CudaStream stream;
    DeviceImage image;
    Resident<unsigned long long> sums;
    Resident<float> pixels;
    Resident<Spot> spots;
    Resident<Deposit> deposits;
    Resident<float> psfSamples;
    DeviceSpan<const float> samples;
    StampTexture texture;
    Resident<CrowdSpot> crowdSpots, ordered;
    Resident<CellTicket> tickets;
    Resident<std::int32_t> counts, starts, members;
    Resident<StarPiece> pieces;
    Resident<GroupSummary> summaries;
    DeviceBuffer<float> axisTerms;
    std::shared_ptr<const ResidentStars> stars;

    /// `electrons` come beside the exposure's own.
    void startImage(const Exposure& exposure, double electrons) {
        for (const Spot& spot : exposure.spots) electrons += spot.electrons;
        for (const Deposit& deposit : exposure.deposits) electrons += deposit.electrons;
        image = {sums.zeroed(stream, std::int64_t{2} * exposure.width * exposure.height), exposure.width,
                 exposure.height, countsPerElectron(electrons)};
    }

    Crowd emptyCrowd(int sidePx, std::int64_t places) {
        Crowd crowd = crowdFor(image.width, image.height, sidePx);
        crowd.spots = crowdSpots.sized(stream, places);
        crowd.tickets = tickets.sized(stream, places);
        crowd.members = members.sized(stream, places);
        crowd.ordered = ordered.sized(stream, places);
        crowd.starts = starts.sized(stream, std::int64_t{crowd.columns} * crowd.rows);
        crowd.counts = counts.zeroed(stream, crowd.starts.size + 1);
        return crowd;
    }

    /// The spots take the crowd's last places.
    void spread(const Crowd& crowd, std::span<const Spot> last, const AxisShares& axis) {
        if (axisTerms.size() == 0) axisTerms = stream.upload(axis.coefficients);
        placeSpots(stream, spots.holding(stream, last), crowd);
        spreadCrowd(stream, crowd, axis, axisTerms.span(), image);
    }

    Picture finishImage(const Exposure& exposure, std::vector<Download> others = {}) {
        addDeposits(stream, deposits.holding(stream, exposure.deposits), image);
        const DeviceSpan<float> numbers = pixels.sized(stream, std::int64_t{image.width} * image.height);
        readOut(stream, exposure.readout, image, numbers);
        return pictureFromDevice(stream, numbers, image.width, image.height, std::move(others));
    }
};

Imager::Imager(std::shared_ptr<const Stamps> stamps, const Device& offered)
    : stamps_(std::move(stamps)), offered_(offered) {
    if (insistsOnGpu(offered)) askForGpu({});
}

void Imager::askForGpu(const Cost& cost) {
    const Device device = deviceFor(offered_, {{"stars."}, cost});
    if (device.isCuda()) gpu_ = std::make_unique<Gpu>(CudaStream(device));
}

// The counts are the harness's, and the times those of the benchmarks `sampled`, `noisy_frame` and `million_stars`.
Cost Imager::costOf(double pixels, bool isNoisy, double spots, double evaluationsPerSpot) const {
    return {.coreSeconds = pixels * (isNoisy ? 4.5e-9 : 0.5e-9) + spots * (5e-9 + 0.12e-9 * evaluationsPerSpot),
            .others = pixels * (isNoisy ? 400 : 50) + spots * (400 + 8 * evaluationsPerSpot),
            .busBytes = offered_.feedsViews ? 0 : pixels * sizeof(float),
            .memoryBytes = 40 * pixels + 100 * spots,
            .roundTrips = 1};
}

void Imager::expect(const SteadySky& sky, bool isNoisy) {
    if (gpu_ || !suitsProjection(sky)) return;
    const Camera& camera = sky.projection.camera;
    const auto stars = static_cast<double>(starCountOf(sky));
    Cost each = costOf(1.0 * camera.width() * camera.height(), isNoisy, stars, std::pow(stamps_->psf().sidePx(), 2));
    each.coreSeconds += 12e-9 * stars;
    each.others += 500 * stars;
    Cost cost = each.times(frames_ + 1);
    cost.busBytes += stars * sizeof(DeviceStar);
    cost.hostSeconds += 20e-9 * stars;
    askForGpu(cost);
}

bool Imager::mayGetGpu(std::int64_t mostStars) const {
    return gpu_ || mayTakeGpu(offered_, (frames_ + 1) * (5e-3 + 30e-9 * static_cast<double>(mostStars)));
}

Imager::~Imager() = default;

Picture Imager::exposeOnCpu(const Exposure& exposure, Simulator simulator, const JobContext& job) const {
    Image<float> image;
    if (simulator == Simulator::Sequential) {
        image = Image<float>(spreadSequentially(exposure.spots, stamps_->psf(), exposure.width, exposure.height, job));
    } else {
        image = Image<float>(exposure.width, exposure.height);
        spreadOnCpu(exposure.spots, *stamps_, simulator, image.span(), job);
    }
    return finishOnCpu(std::move(image), exposure, job);
}

void Imager::spreadOnGpu(const Exposure& exposure, Simulator simulator, const JobContext& job) {
    const CudaStream& stream = gpu_->stream;
    const DeviceImage& image = gpu_->image;
    if (simulator == Simulator::Adaptive && gpu_->texture.phases == 0)
        gpu_->texture = bindTexture(stream, stamps_->table(job));
    const Psf& psf = stamps_->psf();
    if (simulator == Simulator::StarCentric && isCrowded(std::ssize(exposure.spots), image.width, image.height, psf)) {
        for (std::span<const Spot> rest = exposure.spots; !rest.empty();) {
            if (rest.size() < exposure.spots.size()) stream.synchronise();
            job.throwIfStopped();
            const auto some = rest.first(std::min<std::size_t>(rest.size(), mostInCrowd(psf)));
            gpu_->spread(gpu_->emptyCrowd(psf.sidePx(), std::ssize(some)), some, stamps_->exactAxis());
            rest = rest.subspan(some.size());
        }
        return;
    }
    const bool isWorkedOut = simulator == Simulator::StarCentric && !psf.isSeparable();
    if (isWorkedOut && gpu_->samples.size == 0)
        gpu_->samples = gpu_->psfSamples.holding(stream, stamps_->kernel().samples);
    const DeviceSpan<const Spot> spots = gpu_->spots.holding(stream, exposure.spots);
    // Launches stay short, so that a stop or a display's watchdog never waits long.
    const double workPerSpot = psf.sidePx() * psf.sidePx() * (isWorkedOut ? evaluationsPerPixel(psf) : 1);
    const auto spotsPerLaunch = static_cast<std::int64_t>(1 + (1 << 27) / std::max(workPerSpot, 64.0));
    for (std::int64_t first = 0; first < spots.size; first += spotsPerLaunch) {
        if (first > 0) stream.synchronise();
        job.throwIfStopped();
        const auto some = spots.subspan(first, std::min(spotsPerLaunch, spots.size - first));
        if (simulator == Simulator::Adaptive) {
            spreadAdaptive(stream, some, gpu_->texture, image);
        } else if (isWorkedOut) {
            spreadStarCentric(stream, some, stamps_->kernel().kernel, gpu_->samples, image);
        } else {
            spreadStarCentric(stream, some, psf, image);
        }
    }
}

Picture Imager::expose(const Exposure& exposure, Simulator simulator, const JobContext& job) {
    require(simulator != Simulator::Auto, "no simulator was chosen");
    if (exposure.blooms || simulator == Simulator::Sequential) return exposeOnCpu(exposure, simulator, job);
    if (!gpu_) {
        const Psf& psf = stamps_->psf();
        const auto spots = static_cast<double>(exposure.spots.size());
        const bool isWorkedOut = simulator == Simulator::StarCentric && !psf.isSeparable();
        Cost each = costOf(1.0 * exposure.width * exposure.height, exposure.readout.has_value(), spots,
                           std::pow(psf.sidePx(), 2) * (isWorkedOut ? 10 * evaluationsPerPixel(psf) : 1));
        each.busBytes += spots * sizeof(Spot);
        each.hostSeconds = 12e-9 * spots; // Their projection.
        each.coreSeconds += each.hostSeconds;
        askForGpu(each.times(++frames_));
    }
    if (!gpu_) return exposeOnCpu(exposure, simulator, job);

    gpu_->startImage(exposure, 0);
    spreadOnGpu(exposure, simulator, job);
    return gpu_->finishImage(exposure);
}

bool Imager::suitsProjection(const SteadySky& sky) const {
    constexpr double longestFocalPx = 1e7; // Up to here, pairs of floats place a star to 10^-6 pixels.
    const Camera& camera = sky.projection.camera;
    const std::int64_t count = starCountOf(sky);
    return camera.lens() == Lens::Pinhole && camera.focalLengthPx() < longestFocalPx &&
           isCrowded(count, camera.width(), camera.height(), stamps_->psf()) && count <= mostInCrowd(stamps_->psf()) &&
           ResidentStars::areWorthHolding(*sky.catalog, count);
}

Picture Imager::expose(const SteadySky& sky, const Exposure& exposure, DrawnSky& drawn) {
    require(projects(sky) && !exposure.blooms, "the GPU can project this sky");
    const CudaStream& stream = gpu_->stream;
    if (!gpu_->stars || !gpu_->stars->serves(stream, sky)) gpu_->stars = ResidentStars::shared(stream, sky);
    std::vector<StarPiece> pieces;
    std::vector<std::int32_t> sources; // Of each piece's first star.
    for (const StarRange& range : sky.ranges) {
        const std::int64_t shift = gpu_->stars->placeOf(range).value() - range.first;
        for (std::int64_t first = range.first; first < range.end; first += starsPerPiece) {
            pieces.push_back({static_cast<std::int32_t>(first + shift),
                              static_cast<std::int32_t>(std::min<std::int64_t>(starsPerPiece, range.end - first))});
            sources.push_back(static_cast<std::int32_t>(first));
        }
    }
    constexpr int groupsPerPiece = starsPerPiece / starsPerGroup;
    std::vector<GroupSummary> summaries(pieces.size() * groupsPerPiece);
    const DeviceSpan<GroupSummary> onDevice = gpu_->summaries.sized(stream, std::ssize(summaries));
    gpu_->startImage(exposure, mostElectronsOf(sky));
    const Crowd crowd =
        gpu_->emptyCrowd(stamps_->psf().sidePx(), starsPerPiece * std::ssize(pieces) + std::ssize(exposure.spots));
    projectStars(stream, gpu_->stars->stars(), gpu_->pieces.holding(stream, pieces), sky, crowd, onDevice);
    gpu_->spread(crowd, exposure.spots, stamps_->exactAxis());
    Picture picture = gpu_->finishImage(exposure, {Download(onDevice, summaries.data())});

    drawn = {.resident = gpu_->stars};
    drawn.groups.reserve(summaries.size());
    for (int i = 0; i < std::ssize(summaries); ++i) {
        const int piece = i / groupsPerPiece, first = sources[piece] + i % groupsPerPiece * starsPerGroup;
        drawn.countOnSensor += summaries[i].onSensor;
        if (summaries[i].mostElectrons > 0)
            drawn.groups.push_back({summaries[i].mostElectrons, first,
                                    std::min(first + starsPerGroup, sources[piece] + pieces[piece].count)});
    }
    return picture;
}

} // namespace skybeam::stars
