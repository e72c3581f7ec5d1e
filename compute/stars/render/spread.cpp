// The CPU's simulators. A thread owns a tile, adds its stars' stamps in a private canvas with vectors that run along
// the stamp's rows, and then adds the canvas to the image.
#include "compute/device/cpu.h"
#include "compute/stars/render/simulators.h"
#include "compute/stars/render/tiles.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/stars/render/spread.cpp"
#include <hwy/foreach_target.h>

#include "compute/core/lanes-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::stars::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

constexpr int step = laneCount<float>;

template <int Degree>
LANES_FUNCTION Floats polynomial(const float* coefficients, int stride, Floats t) {
    Floats sum = load(coefficients);
#pragma GCC unroll 8
    for (int term = 1; term <= Degree; ++term) sum = mulAdd(sum, t, load(coefficients + term * stride));
    return sum;
}

/// `Side` is the stamp's side where it is known when compiling, and else 0.
template <int Degree, int Side>
void addSeparable(std::span<const PlacedSpot> spots, const AxisShares& axis, ImageSpan<float> canvas) {
    const int side = Side > 0 ? Side : axis.sidePx;
    const int stride = paddedSide(side);
    const auto pieces = static_cast<float>(axis.pieces);
    const float* const coefficients = axis.coefficients.data();
    alignas(64) float down[paddedSide(Side > 0 ? Side : largestStampPx)];
    for (const PlacedSpot& spot : spots) {
        const float placeX = spot.phaseX * pieces;
        const float placeY = spot.phaseY * pieces;
        const int pieceX = static_cast<int>(placeX);
        const int pieceY = static_cast<int>(placeY);
        const float* const termsX = coefficients + pieceX * (Degree + 1) * stride;
        const float* const termsY = coefficients + pieceY * (Degree + 1) * stride;
        const Floats tX = placeX - static_cast<float>(pieceX) - 0.5F;
        const Floats tY = placeY - static_cast<float>(pieceY) - 0.5F;
        for (int row = 0; row < side; row += step) store(polynomial<Degree>(termsY + row, stride, tY), down + row);
        for (int column = 0; column < side; column += step) {
            const Floats across = polynomial<Degree>(termsX + column, stride, tX) * spot.electrons;
            float* pixels = &canvas.at(spot.left + column, spot.top);
#pragma GCC unroll 10
            for (int row = 0; row < side; ++row, pixels += canvas.width)
                store(mulAdd(across, down[row], load(pixels)), pixels);
        }
    }
}

void addFromAxis(std::span<const PlacedSpot> spots, const AxisShares& axis, ImageSpan<float> canvas) {
    constexpr int usualSide = 10;
    const bool isExact = axis.degree == exactDegree;
    if (axis.sidePx == usualSide)
        return (isExact ? addSeparable<exactDegree, usualSide> : addSeparable<tableDegree, usualSide>)(spots, axis,
                                                                                                       canvas);
    (isExact ? addSeparable<exactDegree, 0> : addSeparable<tableDegree, 0>)(spots, axis, canvas);
}

void addFromTable(std::span<const PlacedSpot> spots, const StampTable& table, ImageSpan<float> canvas) {
    const int stride = paddedSide(table.sidePx);
    const std::int64_t nextInX = stride * table.sidePx;
    const std::int64_t nextInY = nextInX * (table.phases + 1);
    for (const PlacedSpot& spot : spots) {
        const float placeX = spot.phaseX * static_cast<float>(table.phases);
        const float placeY = spot.phaseY * static_cast<float>(table.phases);
        const float right = placeX - std::trunc(placeX);
        const float lower = spot.electrons * (placeY - std::trunc(placeY));
        const float upper = spot.electrons - lower;
        const float* stamp = &table.byPhase[static_cast<int>(placeY) * nextInY + static_cast<int>(placeX) * nextInX];
        for (int row = 0; row < table.sidePx; ++row, stamp += stride) {
            for (int column = 0; column < table.sidePx; column += step) {
                float* const pixels = &canvas.at(spot.left + column, spot.top + row);
                Floats sum = load(stamp + column) * (upper * (1 - right));
                sum = mulAdd(load(stamp + column + nextInX), upper * right, sum);
                sum = mulAdd(load(stamp + column + nextInY), lower * (1 - right), sum);
                sum = mulAdd(load(stamp + column + nextInY + nextInX), lower * right, sum);
                store(load(pixels) + sum, pixels);
            }
        }
    }
}

/// Adds the canvas, whose corner is at (left, top), to the image, and leaves it blank.
void moveCanvas(ImageSpan<float> canvas, int left, int top, ImageSpan<float> image) {
    const int first = std::max(left, 0);
    const int count = std::min(left + canvas.width, image.width) - first;
    for (int y = std::max(top, 0); y < std::min(top + canvas.height, image.height) && count > 0; ++y) {
        const float* const from = &canvas.at(first - left, y - top);
        float* const to = &image.at(first, y);
        int x = 0;
        for (; x + step <= count; x += step) store(load(to + x) + load(from + x), to + x);
        storeFirst(loadFirst(to + x, count - x) + loadFirst(from + x, count - x), to + x, count - x);
    }
    std::fill_n(canvas.data, canvas.width * canvas.height, 0.0F);
}

} // namespace skybeam::stars::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::stars {

HWY_EXPORT(addFromAxis);
HWY_EXPORT(addFromTable);
HWY_EXPORT(moveCanvas);

namespace {

using AddSpots = std::function<void(std::span<const PlacedSpot>, ImageSpan<float>)>;

void spreadRow(const TiledSpots& tiles, int row, const AddSpots& add, ImageSpan<float> canvas, ImageSpan<float> image,
               const JobContext& job) {
    const int side = tiles.sidePx();
    const std::size_t spotsPerPoll = 1 + (1 << 22) / (side * paddedSide(side));
    for (int column = 0; column < tiles.columns(); ++column) {
        bool isLit = false;
        for (int batch = 0; batch < tiles.batches(); ++batch) {
            const auto spots = tiles.in(batch, column, row);
            for (std::size_t first = 0; first < spots.size(); first += spotsPerPoll) {
                job.throwIfStopped();
                add(spots.subspan(first, std::min(spotsPerPoll, spots.size() - first)), canvas);
                isLit = true;
            }
        }
        if (isLit)
            HWY_DYNAMIC_DISPATCH(moveCanvas)(canvas, column * tiles.tileWidth() - side, row * tiles.tileHeight() - side,
                                             image);
    }
}

AddSpots adderFor(const Stamps& stamps, Simulator simulator, const JobContext& job) {
    if (!stamps.psf().isSeparable()) {
        require(simulator == Simulator::Adaptive, "the star-centric simulator was given a PSF that is not separable");
        return [&table = stamps.table(job)](auto spots, auto canvas) {
            HWY_DYNAMIC_DISPATCH(addFromTable)(spots, table, canvas);
        };
    }
    return [&axis = simulator == Simulator::Adaptive ? stamps.tabulatedAxis() : stamps.exactAxis()](
               auto spots, auto canvas) { HWY_DYNAMIC_DISPATCH(addFromAxis)(spots, axis, canvas); };
}

} // namespace

void spreadOnCpu(std::span<const Spot> spots, const Stamps& stamps, Simulator simulator, ImageSpan<float> image,
                 const JobContext& job) {
    const int side = stamps.psf().sidePx();
    const AddSpots add = adderFor(stamps, simulator, job);
    const TiledSpots tiles(spots, image.width, image.height, side, job);
    PerThread<Image<float>> canvases;
    // Even rows of tiles and then odd ones, so that no two threads touch the same pixels.
    for (const int parity : {0, 1}) {
        parallelFor((tiles.rows() + 1 - parity) / 2, 1, [&](std::int64_t pair, std::int64_t) {
            Image<float>& canvas = canvases.local(tiles.tileWidth() + paddedSide(side), tiles.tileHeight() + side - 1);
            spreadRow(tiles, 2 * static_cast<int>(pair) + parity, add, canvas.span(), image, job);
        });
    }
}

} // namespace skybeam::stars
#endif
