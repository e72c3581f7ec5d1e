#include "compute/fourier/plan.h"

#include "compute/core/files.h"
#include "compute/device/cpu.h"
#include "compute/fourier/fft.h"
#include "compute/fourier/placement-inl.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>

namespace skybeam::fourier {
namespace {

constexpr std::array paddings{1.2, 1.25, 1.33, 1.4, 1.5, 1.6, 1.75, 2.0, 2.5, 3.0};
constexpr int maxSingleSupport = 8; // One cache line of complex floats.
constexpr double smallCost = 1e7;
constexpr double maxBins = 4e9 / squaresPerTile; // The key of the sort has 32 bits.

std::optional<KernelShape> narrowestKernel(double band, double allowedError) {
    for (int support = 1; support <= maxSupport; ++support)
        if (const KernelShape shape = kernelShape(support, band); rateKernel(shape).error <= allowedError) return shape;
    return std::nullopt;
}

/// Bands for the kernel along w, down to the last one that is at least `singleLayerBand`.
std::vector<double> wBands(double singleLayerBand) {
    std::vector<double> bands(paddings.size());
    std::ranges::transform(paddings, bands.begin(), [](double padding) { return 0.5 / padding; });
    double band = 0.125;
    while (band >= singleLayerBand && band > 1e-14) {
        bands.push_back(band);
        band *= band > 0.02 ? 0.7 : 0.25;
    }
    // Where one layer holds every point, the narrowest band is the best.
    if (singleLayerBand < 0.01) return {bands.back()};
    return bands;
}

/// Plans in which only the members about w are set.
std::vector<Plan> wChoices(const Field& field, double largestW, double allowedError) {
    const int halfWidth = field.width / 2;
    const int halfHeight = field.height / 2;
    const double corner = std::pow(halfWidth * field.stepX, 2) + std::pow(halfHeight * field.stepY, 2);
    const double halfDepth = -0.5 * scalar::depthAt(corner);
    if (!field.curved || 2 * twoPi * largestW * halfDepth <= allowedError) return {Plan{.wKernel = kernelShape(1, 0)}};

    std::vector<Plan> choices;
    for (const double band : wBands(2.01 * largestW * halfDepth)) {
        const auto kernel = narrowestKernel(band, allowedError);
        if (!kernel) continue;
        Plan plan{.wKernel = *kernel, .planesPerUnit = halfDepth / band, .depthCentre = -halfDepth};
        plan.lastLayer = plan.firstLayer() + static_cast<int>(std::min(largestW * plan.planesPerUnit + 0.5, 1e9));
        choices.push_back(plan);
    }
    return choices;
}

/// Where rounding errors, which the correction amplifies towards the edges, must stay within the accuracy.
enum class Rounding { OnAverage, InCorners };

double roundingError(const Plan& plan, double epsilon, Rounding where) {
    const auto gain = [where](const KernelShape& shape) {
        return where == Rounding::OnAverage ? rateKernel(shape).amplification : correction(shape, shape.band);
    };
    return epsilon * std::pow(gain(plan.kernel), 2) * gain(plan.wKernel);
}

/// Rough nanoseconds on one core, or on a laptop's GPU. Only the ratios matter.
struct Costs {
    double perPoint, perPlane;
};

/// A GPU's threads cover a whole square of 8 or 16 cells for each point, and its planes are bound by memory.
Costs gpuCostsOf(const Plan& plan) {
    const bool isWide = std::max(plan.kernel.support, plan.wKernel.support) > 8;
    const double perPoint = (plan.wKernel.support > 1 ? 1.3 : 0.4) * (plan.single ? 1 : isWide ? 80 : 10);
    return {perPoint, (plan.single ? 0.16 : 1.0) * plan.cellsX * plan.cellsY};
}

Costs costsOf(const Plan& plan, const Point& extent) {
    if (plan.hardware == Hardware::Gpu) return gpuCostsOf(plan);
    const double wordScale = plan.single ? 1 : 2;
    const double lineScale = wordScale * (std::max(plan.kernel.support, plan.wKernel.support) > 8 ? 2 : 1);
    const double perPoint = lineScale * (6 + 0.6 * plan.kernel.support * plan.wKernel.support);
    const double filled = std::min(1.0, 0.05 + 1.5 * extent.v * std::abs(plan.field.stepY));
    const double values = plan.cellsY * (filled * plan.cellsX + plan.field.width);
    const double perPlane = wordScale * values * (1 + 0.15 * std::log2(plan.cellsX));
    return {perPoint, perPlane};
}

double cost(const Plan& plan, std::int64_t pointCount, const Point& extent) {
    const auto [perPoint, perPlane] = costsOf(plan, extent);
    return static_cast<double>(pointCount) * perPoint + plan.planeCount() * perPlane;
}

std::optional<Plan> quickestPlan(std::int64_t pointCount, const Point& extent, const Field& field, double accuracy,
                                 Rounding rounding, Hardware hardware) {
    // The errors of the three axes can add up, when all points fall alike between the cells.
    const double allowedError = accuracy / 3;
    const std::vector<Plan> alongW = wChoices(field, extent.w, allowedError);
    std::optional<Plan> best;
    for (const double padding : paddings) {
        const auto kernel = narrowestKernel(0.5 / padding, allowedError);
        if (!kernel) continue;
        const auto cells = [padding](int pixels) {
            return goodFftSize(std::max(2 * tileCells, static_cast<int>(std::ceil(padding * pixels))), tileCells);
        };
        for (Plan plan : alongW) {
            plan.field = field;
            plan.hardware = hardware;
            plan.kernel = *kernel;
            plan.cellsX = cells(field.width);
            plan.cellsY = cells(field.height);
            plan.single = std::max(plan.kernel.support, plan.wKernel.support) <= maxSingleSupport &&
                          roundingError(plan, 1e-7, rounding) <= allowedError && accuracy >= 1e-6;
            if (hardware == Hardware::Gpu && std::ldexp(2.0, -plan.fractionBits()) > accuracy) plan.single = false;
            if (roundingError(plan, 2e-16, rounding) > allowedError ||
                1.0 * plan.tileCount() * plan.planeCount() > maxBins || plan.planeCount() > 1'000'000)
                continue;
            if (!best || cost(plan, pointCount, extent) < cost(*best, pointCount, extent)) best = plan;
        }
    }
    return best;
}

void requireRoomFor(const Field& field, double bytesPerPixel) {
    requireMemory(bytesPerPixel * field.width * field.height,
                  {TEXT("an image of %1 by %2 pixels"), field.width, field.height});
}

} // namespace

Extent extentOf(Span<const Point> points) {
    constexpr std::int64_t grain = 1 << 16;
    std::vector<Point> parts(points.size / grain + 1);
    parallelFor(points.size, grain, [&](std::int64_t first, std::int64_t end) {
        Point part;
        bool finite = true;
        for (const Point& point : points.subspan(first, end - first)) {
            part = {std::max(part.u, std::abs(point.u)), std::max(part.v, std::abs(point.v)),
                    std::max(part.w, std::abs(point.w))};
            finite &= std::isfinite(point.u + point.v + point.w);
        }
        if (!finite) part.u = std::numeric_limits<double>::infinity();
        parts[first / grain] = part;
    });
    Point extent;
    for (const Point& part : parts)
        extent = {std::max(extent.u, part.u), std::max(extent.v, part.v), std::max(extent.w, part.w)};
    return {points.size, extent};
}

int Plan::fractionBits() const {
    const auto largest = static_cast<unsigned>(std::max({cellsX, cellsY, 2 * layerCount()}) - 1);
    return (single ? 32 : 52) - static_cast<int>(std::bit_width(largest));
}

Plan choosePlan(const Extent& points, const Field& field, double accuracy, Hardware hardware) {
    requireRoomFor(field, 14);
    const Point& extent = points.reach;
    if (!(extent.u * std::abs(field.stepX) + extent.v * std::abs(field.stepY) < 1e9))
        throw InputError(TEXT("the pixels are far too coarse for the spatial frequencies; choose smaller ones"));

    std::optional<Plan> best = quickestPlan(points.count, extent, field, accuracy, Rounding::OnAverage, hardware);
    // A small transform can afford the padding that keeps even its worst pixel within the accuracy.
    if (best && cost(*best, points.count, extent) < (hardware == Hardware::Gpu ? smallCost / 30 : smallCost))
        best = quickestPlan(points.count, extent, field, accuracy, Rounding::InCorners, hardware).value_or(*best);
    if (!best) throw InputError(TEXT("the field is too wide for these baselines; choose fewer or smaller pixels"));
    return *best;
}

double pointsPerUnitOfW(const Plan& plan, const Point& extent) {
    const auto [perPoint, perPlane] = costsOf(plan, extent);
    // From a profile of millions of points, which no cache holds. `costsOf` counts only a point's arithmetic.
    constexpr double slowdown = 3.5;
    return plan.planesPerUnit * perPlane / (slowdown * perPoint);
}

std::vector<double> axisCorrection(const KernelShape& kernel, int pixels, int cells) {
    std::vector<double> factors(pixels);
    const int centre = pixels / 2;
    for (int i = 0; i < pixels; ++i) factors[i] = correction(kernel, static_cast<double>(i - centre) / cells);
    return factors;
}

} // namespace skybeam::fourier
