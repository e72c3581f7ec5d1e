#include "compute/fourier/nufft.h"

#include "compute/core/constants.h"
#include "compute/device/work.h"
#include "compute/fourier/engine.h"
#include "compute/fourier/placement-inl.h"

#include <limits>

namespace skybeam::fourier {
namespace {

/// A point has its place twice while it is sorted, its number, up to eight counters, and its strength twice. A cell has
/// its value in each plane that is in use, and as much again for cuFFT.
double deviceBytes(const Plan& plan, std::int64_t points) {
    const double real = plan.single ? sizeof(float) : sizeof(double);
    const double cells = 1.0 * plan.cellsX * plan.cellsY;
    const auto count = static_cast<double>(points);
    return count * (4 + 8 * real) + 4 * std::min(8 * count, cells * plan.layerCount()) +
           4.0 * plan.tileCount() * plan.layerCount() + cells * 2 * real * (plan.wKernel.support + 1) +
           4 * real * plan.field.width * plan.field.height;
}

} // namespace

Nufft::Nufft(Span<const Point> points, const Field& field, double accuracy, const Device& device, const JobContext& job)
    : Nufft(points, extentOf(points), field, accuracy, device, job) {}

Nufft::Nufft(Span<const Point> points, const Extent& whole, const Field& field, double accuracy, const Device& offered,
             const JobContext& job)
    : field_(field), pointCount_(points.size) {
    require(field.width > 0 && field.height > 0 && accuracy >= finestAccuracy, "a transform was asked the impossible");
    if (points.size > std::numeric_limits<std::uint32_t>::max())
        throw InputError(TEXT("%1 samples are too many for one transform; select fewer"), points.size);
    Plan plan = choosePlan(whole, field, accuracy, insistsOnGpu(offered) ? Hardware::Gpu : Hardware::Cpu);
    const Device device = deviceFor(offered, {.checks = {"fourier."}, .deviceBytes = deviceBytes(plan, points.size)});
    if (!device.isCuda() && plan.hardware == Hardware::Gpu) plan = choosePlan(whole, field, accuracy);
    method_ = {plan.kernel.support, plan.wKernel.support, plan.cellsX, plan.cellsY, plan.planeCount(), plan.single};
    engine_ = device.isCuda() ? makeCudaEngine(plan, points, device, job)
                              : makeCpuEngine(plan, points, sortIntoBins(plan, points, job));
}

Nufft::Nufft(Nufft&&) noexcept = default;
Nufft::~Nufft() = default;

void Nufft::checkSizes(const Strengths& strengths) const {
    for (const std::int64_t size : {strengths.values.size, strengths.weights.size})
        require(size == 0 || size == pointCount_, "the strengths do not match the points");
}

Image<Complex> Nufft::complexImage(const Strengths& strengths, const JobContext& job) {
    require(!field_.curved, "only the real part of a curved field can be made");
    checkSizes(strengths);
    Image<Complex> image(field_.width, field_.height);
    engine_->toImage(strengths, 2, reinterpret_cast<double*>(image.data()), job);
    return image;
}

Image<double> Nufft::realImage(const Strengths& strengths, const JobContext& job) {
    checkSizes(strengths);
    Image<double> image(field_.width, field_.height);
    engine_->toImage(strengths, 1, image.data(), job);
    return image;
}

std::vector<Complex> Nufft::predict(const Image<double>& image, const JobContext& job) {
    require(image.width() == field_.width && image.height() == field_.height, "the image does not match the field");
    std::vector<Complex> values;
    reserveHugePages(values, pointCount_);
    values.resize(pointCount_);
    engine_->toPoints(image.data(), values.data(), job);
    return values;
}

Image<double> Nufft::observe(const Image<double>& image, Span<const double> weights, const JobContext& job) {
    require(image.width() == field_.width && image.height() == field_.height, "the image does not match the field");
    checkSizes({{}, weights});
    Image<double> seen(field_.width, field_.height);
    engine_->observe(image.data(), weights, seen.data(), job);
    return seen;
}

Pixels Nufft::realImageOnDevice(const Strengths& strengths, double scale, const JobContext& job) {
    checkSizes(strengths);
    return engine_->toDeviceImage(strengths, scale, job);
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
