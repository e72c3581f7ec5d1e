#include "compute/fourier/nufft.h"

#include "compute/core/constants.h"
#include "compute/device/work.h"
#include "compute/fourier/engine.h"
#include "compute/fourier/placement-inl.h"

#include <bit>
#include <limits>

namespace skybeam::fourier {
namespace {

/// A point has its place twice while it is sorted, its number, up to eight counters, and its strength twice. A cell has
/// its value in each plane that is in use, and as much again for cuFFT.
double deviceBytes(const Plan& plan, std::int64_t points) {
    const double real = plan.single ? sizeof(float) : sizeof(double);
    const double cells = 1.0 * plan.cellsX * plan.cellsY;
    const auto count = static_cast<double>(points);
    return count * (4 + 10 * real) + 4 * std::min(8 * count, cells * plan.layerCount()) +
           4.0 * plan.tileCount() * plan.layerCount() + cells * 2 * real * (plan.wKernel.support + 1) +
           4 * real * plan.field.width * plan.field.height;
}

/// Of so many transforms by a plan. The counts are the harness's, and the times those of `gpu_meerkat_4m` and
/// `gpu_skalow_31m`.
Cost costOf(const Plan& plan, std::int64_t points, int transforms) {
    const auto count = static_cast<double>(points);
    const double pixels = 1.0 * plan.field.width * plan.field.height;
    const double cells = 1.0 * plan.cellsX * plan.cellsY * plan.planeCount();
    const double width = plan.single ? 1 : 2;
    const bool isWide = std::max(plan.kernel.support, plan.wKernel.support) > 8;
    const double perPoint = (plan.wKernel.support > 1 ? 1 : 0.3) * (isWide ? 6 : 1);
    const double hostSeconds = 4e-9 * count + 6e-9 * pixels;
    Cost cost = Cost{.coreSeconds = hostSeconds + width * (100e-9 * perPoint * count + 3e-9 * cells),
                     .doubles = plan.single ? 0 : 1200 * perPoint * count + 40 * cells,
                     .others = 4000 * perPoint * count,
                     .busBytes = width * (8 * count + 4 * pixels),
                     .memoryBytes = width * (60 * count + 30 * cells),
                     .roundTrips = 1.0 * plan.planeCount(),
                     .hostSeconds = hostSeconds}
                    .times(transforms);
    cost.busBytes += width * 12 * count;
    cost.roundTrips += 100; // Streams and cuFFT's plans.
    return cost;
}

Method methodOf(const Plan& plan) {
    return {plan.kernel.support, plan.wKernel.support, plan.cellsX, plan.cellsY, plan.planeCount(), plan.single};
}

} // namespace

Nufft::Nufft(Span<const Point> points, const Field& field, double accuracy, const Device& device, const JobContext& job)
    : Nufft(points, extentOf(points), field, accuracy, device, job) {}

Nufft::Nufft(Span<const Point> points, const Extent& whole, const Field& field, double accuracy, const Device& offered,
             const JobContext& job)
    : points_(points), whole_(whole), field_(field), accuracy_(accuracy), offered_(offered) {
    require(field.width > 0 && field.height > 0 && accuracy >= finestAccuracy, "a transform was asked the impossible");
    if (points.size > std::numeric_limits<std::uint32_t>::max())
        throw InputError(TEXT("%1 samples are too many for one transform; select fewer"), points.size);
    if (insistsOnGpu(offered)) askForGpu(job);
    if (engine_) return;
    const Plan plan = choosePlan(whole, field, accuracy);
    coreSeconds_ = costOf(plan, points.size, 1).coreSeconds;
    askForGpu(job);
    if (engine_) return;
    method_ = methodOf(plan);
    engine_ = makeCpuEngine(plan, points, sortIntoBins(plan, points, job));
}

void Nufft::askForGpu(const JobContext& job) {
    if (!mayTakeGpu(offered_, coreSeconds_ * (transforms_ + 1))) return;
    const Plan plan = choosePlan(whole_, field_, accuracy_, Hardware::Gpu);
    const Cost cost = costOf(plan, points_.size, transforms_ + 1);
    const Device device = deviceFor(offered_, {{"fourier."}, cost, deviceBytes(plan, points_.size)});
    if (!device.isCuda()) return;
    engine_ = makeCudaEngine(plan, points_, device, job);
    method_ = methodOf(plan);
    offered_ = {};
}

Engine& Nufft::engineForNext(const JobContext& job) {
    // Asking at 2, 4, 8 and so on is soon enough.
    if (transforms_ > 0 && std::has_single_bit(transforms_ + 1U)) askForGpu(job);
    ++transforms_;
    return *engine_;
}

Nufft::Nufft(Nufft&&) noexcept = default;
Nufft::~Nufft() = default;

void Nufft::checkSizes(const Strengths& strengths) const {
    for (const std::int64_t size : {strengths.values.size, strengths.weights.size})
        require(size == 0 || size == points_.size, "the strengths do not match the points");
}

Image<Complex> Nufft::complexImage(const Strengths& strengths, const JobContext& job) {
    require(!field_.curved, "only the real part of a curved field can be made");
    checkSizes(strengths);
    Image<Complex> image(field_.width, field_.height);
    engineForNext(job).toImage(strengths, 2, reinterpret_cast<double*>(image.data()), job);
    return image;
}

Image<double> Nufft::realImage(const Strengths& strengths, const JobContext& job) {
    checkSizes(strengths);
    Image<double> image(field_.width, field_.height);
    engineForNext(job).toImage(strengths, 1, image.data(), job);
    return image;
}

std::vector<Complex> Nufft::predict(const Image<double>& image, const JobContext& job) {
    require(image.width() == field_.width && image.height() == field_.height, "the image does not match the field");
    std::vector<Complex> values;
    reserveHugePages(values, points_.size);
    values.resize(points_.size);
    engineForNext(job).toPoints(image.data(), values.data(), job);
    return values;
}

Image<double> Nufft::observe(const Image<double>& image, Span<const double> weights, const JobContext& job) {
    require(image.width() == field_.width && image.height() == field_.height, "the image does not match the field");
    checkSizes({{}, weights});
    Image<double> seen(field_.width, field_.height);
    engineForNext(job).observe(image.data(), weights, seen.data(), job);
    return seen;
}

Pixels Nufft::realImageOnDevice(const Strengths& strengths, double scale, const JobContext& job) {
    checkSizes(strengths);
    return engine_->toDeviceImage(strengths, scale, job);
}

Pixels Nufft::observeOnDevice(const Pixels& image, Span<const double> weights, double scale, const JobContext& job) {
    require(image.isOnDevice() && image.width() == field_.width && image.height() == field_.height,
            "the image does not match the field");
    checkSizes({{}, weights});
    return engine_->observeOnDevice(image, weights, scale, job);
}

Complex exactPixel(Span<const Point> points, const Strengths& strengths, const Field& field, int x, int y) {
    const int fromCentreX = x - field.width / 2;
    const int fromCentreY = y - field.height / 2;
    const double l = fromCentreX * field.stepX;
    const double m = fromCentreY * field.stepY;
    const double depth = field.curved ? scalar::depthAt(l * l + m * m) : 0;
    Complex sum;
    for (std::int64_t i = 0; i < points.size; ++i) {
        const double turns = points[i].u * l + points[i].v * m + points[i].w * depth;
        const Complex value = strengths.values.size > 0 ? strengths.values[i] : 1;
        const double weight = strengths.weights.size > 0 ? strengths.weights[i] : 1;
        sum += weight * value * std::polar(1.0, -twoPi * (turns - std::rint(turns)));
    }
    return sum;
}

} // namespace skybeam::fourier
