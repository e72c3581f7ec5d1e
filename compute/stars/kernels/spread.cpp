// The CPU's simulators. A thread owns a tile, adds its stars' stamps in a private canvas with vectors that run along
// the stamp's rows, and then adds the canvas to the image.
#include "compute/device/cpu.h"
#include "compute/stars/kernels/simulators.h"
#include "compute/stars/kernels/tiles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/stars/kernels/spread.cpp"
#include <hwy/foreach_target.h>

#include "compute/stars/kernels/psf-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::stars::SKYBEAM_LANES {

constexpr int step = laneCount<float>;
constexpr int usualSide = 10;
constexpr std::size_t linesPerTileRow = smallTileWidth / stampPadding;

/// The spots of one tile from several batches. None is empty.
using TileParts = std::span<const std::span<const TiledSpot>>;

/// Along one axis, the pixels of a stamp that lie within the frame. A large stamp may have few there.
struct Within {
    int first, end;
};

LANES_FUNCTION Within rowsWithin(const PlacedSpot& spot, int side, const Canvas& canvas) {
    return {std::max(0, canvas.frameTop - spot.top), std::min(side, canvas.frameBottom - spot.top)};
}

/// They start with a whole vector.
LANES_FUNCTION Within columnsWithin(const PlacedSpot& spot, int side, const Canvas& canvas) {
    return {std::max(0, canvas.frameLeft - spot.left) / step * step, std::min(side, canvas.frameRight - spot.left)};
}

/// Which polynomial a phase falls in, and its variable there.
struct Piece {
    std::size_t index;
    Floats t;
};

LANES_FUNCTION Piece pieceOf(std::uint32_t phase, std::uint64_t pieces) {
    const std::uint64_t place = phase * pieces;
    const auto fromMiddle = hn::Set(Tag<std::int32_t>(), static_cast<std::int32_t>(place ^ 0x80000000U));
    return {place >> 32, Floats(hn::ConvertTo(Tag<float>(), fromMiddle)) * 0x1p-32F};
}

template <int Degree>
LANES_FUNCTION Floats polynomial(const float* coefficients, int stride, Floats t) {
    Floats sum = load(coefficients);
#pragma GCC unroll 8
    for (int term = 1; term <= Degree; ++term) sum = mulAdd(sum, t, load(coefficients + term * stride));
    return sum;
}

/// On AMD's Zen a fused multiply-add holds up the stores, and takes half as long again as the two steps apart.
LANES_FUNCTION void addProduct(Floats a, Floats b, float* sum) {
    Floats product = a * b;
    asm("" : "+v"(product.v.raw));
    store(product + load(sum), sum);
}

template <int Degree>
void addSeparable(std::span<const TiledSpot> spots, const AxisShares& axis, const Canvas canvas) {
    const int side = axis.sidePx;
    const int stride = paddedSide(side);
    alignas(64) float down[largestStampPx];
    for (const TiledSpot& tiled : spots) {
        const PlacedSpot spot = canvas.placed(tiled);
        const Piece x = pieceOf(spot.phaseX, axis.pieces);
        const Piece y = pieceOf(spot.phaseY, axis.pieces);
        const float* const termsX = axis.terms() + x.index * (Degree + 1) * stride;
        const float* const termsY = axis.terms() + y.index * (Degree + 1) * stride;
        for (int row = 0; row < side; row += step) store(polynomial<Degree>(termsY + row, stride, y.t), down + row);
        const Within rows = rowsWithin(spot, side, canvas);
        const Within columns = columnsWithin(spot, side, canvas);
        for (int column = columns.first; column < columns.end; column += step) {
            const Floats across = polynomial<Degree>(termsX + column, stride, x.t) * spot.electrons;
            float* pixels = &canvas.at(spot.left + column, spot.top + rows.first);
#pragma GCC unroll 2
            for (int row = rows.first; row < rows.end; ++row, pixels += canvas.width)
                addProduct(across, down[row], pixels);
        }
    }
}

void addFromAxis(std::span<const TiledSpot> spots, const AxisShares& axis, const Canvas& canvas) {
    (axis.degree == exactDegree ? addSeparable<exactDegree> : addSeparable<tableDegree>)(spots, axis, canvas);
}

/// Some spots by columns, as `addAligned` reads them.
struct alignas(64) SpotColumns {
    static constexpr std::size_t most = 128, room = most + stampPadding;
    float acrossT[room], downT[room], electrons[room];
    std::int32_t acrossTerms[room], downTerms[room], corner[room];
    std::size_t count = 0;

    /// For a loop that looks one spot ahead.
    void addBlank() {
        acrossT[count] = downT[count] = electrons[count] = 0;
        acrossTerms[count] = downTerms[count] = 0;
    }
};

/// Appends them. A stamp is shifted by up to `mostShift` pixels within its vectors, so that those are the canvas's own.
LANES_FUNCTION void takeApart(std::span<const TiledSpot> spots, const AxisShares& axis, const Canvas& canvas,
                              int mostShift, SpotColumns& columns) {
    using Integers = Pack<std::int32_t>;
    const Tag<std::uint32_t> words;
    const Tag<std::int32_t> integers;
    const auto pieces = static_cast<float>(axis.pieces);
    const auto along = [&](hn::Vec<Tag<std::uint32_t>> place, int bits, float* t) HWY_ATTR {
        const auto phase = hn::BitCast(integers, hn::ShiftRight<8>(hn::Not(hn::ShiftLeftSame(place, bits))));
        const Floats steps = hn::ConvertTo(Tag<float>(), phase);
        const Integers piece = hn::ConvertInRangeTo(integers, min(steps * (pieces * 0x1p-24F), pieces - 1).v);
        store(mulAdd(steps, pieces * 0x1p-24F, -0.5F - Floats(hn::ConvertTo(Tag<float>(), piece.v))), t);
        return piece * ((axis.degree + 1) * stampPadding);
    };
    const std::size_t first = std::exchange(columns.count, columns.count + spots.size());
    for (std::size_t i = first; i < first + spots.size(); i += step) {
        hn::Vec<Tag<std::uint32_t>> x, y, electrons;
        hn::LoadInterleaved3(words, &spots[i - first].x, x, y, electrons);
        const Integers left = hn::BitCast(integers, hn::ShiftRightSame(x, 32 - canvas.widthBits));
        const Integers top = hn::BitCast(integers, hn::ShiftRightSame(y, 32 - canvas.heightBits));
        const Integers shift = min(left & (step - 1), mostShift);
        store(along(x, canvas.widthBits, columns.acrossT + i) - shift, columns.acrossTerms + i);
        store(along(y, canvas.heightBits, columns.downT + i), columns.downTerms + i);
        store(top * canvas.width + left - shift, columns.corner + i);
        store(Floats(hn::BitCast(Tag<float>(), electrons)), columns.electrons + i);
    }
}

/// For a stamp of up to `stampPadding` pixels, which `Vectors` vectors span. `Side` is its side where that is known
/// when compiling, and else 0.
template <int Degree, int Vectors, int Side>
HWY_FLATTEN void addAligned(TileParts parts, const AxisShares& axis, const Canvas canvas) {
    const int side = Side > 0 ? Side : axis.sidePx;
    const float* const terms = axis.terms();
    constexpr std::ptrdiff_t rowStep = smallTileWidth + stampPadding;
    SpotColumns columns;
    alignas(64) float downs[2][stampPadding];
    // The shares of one spot are worked out while the one before it is added, a step for every four rows. A step waits
    // for the last, and the rows' stores would wait behind it.
    std::array<Floats, Vectors> next, nextDown;
    const auto prepare = [&](std::size_t i, int stage) HWY_ATTR {
        const float *const termsX = terms + columns.acrossTerms[i], *const termsY = terms + columns.downTerms[i];
#pragma GCC unroll 4
        for (int k = 0; k < Vectors; ++k) {
            if (stage == 0) {
                next[k] = load(termsX + k * step);
                nextDown[k] = load(termsY + k * step);
            }
            if (stage < Degree) {
                const int term = (stage + 1) * stampPadding + k * step;
                next[k] = mulAdd(next[k], columns.acrossT[i], load(termsX + term));
                nextDown[k] = mulAdd(nextDown[k], columns.downT[i], load(termsY + term));
            } else if (stage == Degree) {
                next[k] *= columns.electrons[i];
                store(nextDown[k], downs[i % 2] + k * step);
            }
        }
    };
    // Each spot also fetches a cache line of the image under the tile, which is then at hand when the tile is done.
    std::size_t line = 0;
    const std::size_t lines = canvas.underRows * linesPerTileRow;
    for (std::span<const TiledSpot> spots; !spots.empty() || !parts.empty();) {
        for (columns.count = 0; columns.count < SpotColumns::most && (!spots.empty() || !parts.empty());) {
            if (spots.empty()) spots = std::exchange(parts, parts.subspan(1)).front();
            const std::size_t some = std::min(SpotColumns::most - columns.count, spots.size());
            takeApart(std::exchange(spots, spots.subspan(some)).first(some), axis, canvas, Vectors * step - side,
                      columns);
        }
        for (const auto& ahead : parts.first(std::min<std::size_t>(parts.size(), 3)))
            for (std::size_t i = 0; i < 60; i += 5) __builtin_prefetch(ahead.data() + i);
        const std::size_t count = columns.count;
        columns.addBlank();
#pragma GCC unroll 4
        for (int stage = 0; stage <= Degree; ++stage) prepare(0, stage);
        for (std::size_t i = 0; i < count; ++i) {
            const std::array<Floats, Vectors> across = next;

            if (line < lines)
                __builtin_prefetch(canvas.under + line / linesPerTileRow * canvas.underStep +
                                       line % linesPerTileRow * stampPadding,
                                   0, 2);
            ++line;
            float* const pixels = canvas.data + columns.corner[i];
            const auto addRow = [&](int row, Floats share) HWY_ATTR {
#pragma GCC unroll 4
                for (int k = 0; k < Vectors * step; k += step)
                    addProduct(across[k / step], share, pixels + row * rowStep + k);
            };
#pragma GCC unroll 8
            for (int row = 0; row < stampPadding; row += 4) {
                prepare(i + 1, row / 4);
                if (row >= side) continue;
                const auto four = hn::LoadDup128(Tag<float>(), downs[i % 2] + row);
                addRow(row, hn::Broadcast<0>(four));
                if (row + 1 < side) addRow(row + 1, hn::Broadcast<1>(four));
                if (row + 2 < side) addRow(row + 2, hn::Broadcast<2>(four));
                if (row + 3 < side) addRow(row + 3, hn::Broadcast<3>(four));
            }
        }
    }
}

template <int Degree, int Vectors = 1>
void addSmallOfDegree(TileParts spots, const AxisShares& axis, const Canvas& canvas) {
    if constexpr (Vectors * step < stampPadding)
        if (axis.sidePx > Vectors * step) return addSmallOfDegree<Degree, Vectors + 1>(spots, axis, canvas);
    if constexpr (Vectors == (usualSide + step - 1) / step)
        if (axis.sidePx == usualSide) return addAligned<Degree, Vectors, usualSide>(spots, axis, canvas);
    addAligned<Degree, Vectors, 0>(spots, axis, canvas);
}

void addSmall(TileParts spots, const AxisShares& axis, const Canvas& canvas) {
    (axis.degree == exactDegree ? addSmallOfDegree<exactDegree> : addSmallOfDegree<tableDegree>)(spots, axis, canvas);
}

/// The spot's electrons in the lanes that lie within its stamp, from this column on.
LANES_FUNCTION Floats electronsWithin(const PlacedSpot& spot, int column, int side) {
    return select(iota(static_cast<float>(column)) < static_cast<float>(side), Floats(spot.electrons), 0.0F);
}

HWY_FLATTEN void addWorkedOut(std::span<const TiledSpot> spots, const PsfKernelData& data, const Canvas canvas) {
    const PsfKernel psf = data.kernel;
    const auto offsetPx = [&](int pixel) { return 0.5F * static_cast<float>(2 * pixel - psf.sidePx); };
    for (const TiledSpot& tiled : spots) {
        const PlacedSpot spot = canvas.placed(tiled);
        const Within rows = rowsWithin(spot, psf.sidePx, canvas);
        const Within columns = columnsWithin(spot, psf.sidePx, canvas);
        for (int row = rows.first; row < rows.end; ++row) {
            for (int column = columns.first; column < columns.end; column += step) {
                float* const pixels = &canvas.at(spot.left + column, spot.top + row);
                const Floats share =
                    pixelShare(psf, psf.nodes, data.samples.data(), iota(offsetPx(column)) + phaseOf(spot.phaseX),
                               offsetPx(row) + phaseOf(spot.phaseY));
                store(mulAdd(share, electronsWithin(spot, column, psf.sidePx), load(pixels)), pixels);
            }
        }
    }
}

void addFromTable(std::span<const TiledSpot> spots, const StampTable& table, const Canvas canvas) {
    const int side = table.sidePx;
    const int stride = table.planeStride();
    for (const TiledSpot& tiled : spots) {
        const PlacedSpot spot = canvas.placed(tiled);
        const TableTaps across = tableTaps(phaseOf(spot.phaseX), table.phases, table.isCubic);
        const TableTaps down = tableTaps(phaseOf(spot.phaseY), table.phases, table.isCubic);
        std::array<std::int64_t, 4> inX{}, inY{};
        for (int tap = 0; tap < 4; ++tap) {
            inX[tap] = table.columnIndex(across.first + tap);
            inY[tap] = table.rowIndex(down.first + tap);
        }
        const Within rows = rowsWithin(spot, side, canvas);
        const Within columns = columnsWithin(spot, side, canvas);
        for (int row = rows.first; row < rows.end; ++row) {
            for (int column = columns.first; column < columns.end; column += step) {
                const float* const entries = table.byPhase.data() + row * stride + column;
                Floats share = 0.0F;
#pragma GCC unroll 4
                for (int j = 0; j < 4; ++j) {
                    Floats rowShare = load(entries + inY[j] + inX[0]) * across.weights[0];
#pragma GCC unroll 3
                    for (int i = 1; i < 4; ++i)
                        rowShare = mulAdd(load(entries + inY[j] + inX[i]), across.weights[i], rowShare);
                    share = mulAdd(rowShare, down.weights[j], share);
                }
                float* const pixels = &canvas.at(spot.left + column, spot.top + row);
                store(mulAdd(share, electronsWithin(spot, column, side), load(pixels)), pixels);
            }
        }
    }
}

/// Adds the canvas, whose corner is at (left, top), to the image, and leaves it blank. The columns from `litWidth` on
/// are blank already.
void moveCanvas(ImageSpan<float> canvas, int litWidth, int left, int top, ImageSpan<float> image) {
    const int first = std::max(left, 0);
    const int count = std::min(left + litWidth, image.width) - first;
    for (int y = std::max(top, 0); y < std::min(top + canvas.height, image.height) && count > 0; ++y) {
        const float* const from = &canvas.at(first - left, y - top);
        float* const to = &image.at(first, y);
        // A store that straddles two of the image's own vectors takes twice as long.
        const int head =
            std::min(count, static_cast<int>(-(reinterpret_cast<std::uintptr_t>(to) / sizeof(float)) % step));
        int x = 0;
        for (; x < head; ++x) to[x] += from[x];
#pragma GCC unroll 4
        for (; x + step <= count; x += step) store(load(to + x) + load(from + x), to + x);
        for (; x < count; ++x) to[x] += from[x];
    }
    std::fill_n(canvas.data, canvas.width * canvas.height, 0.0F);
}

} // namespace skybeam::stars::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::stars {

HWY_EXPORT(addFromAxis);
HWY_EXPORT(addSmall);
HWY_EXPORT(addWorkedOut);
HWY_EXPORT(addFromTable);
HWY_EXPORT(moveCanvas);

namespace {

/// The form of the PSF that a simulator reads: one of the three.
struct Source {
    const AxisShares* axis = nullptr;
    const PsfKernelData* kernel = nullptr;
    const StampTable* table = nullptr;
    double evaluationsPerPixel = 1;
};

Source sourceFor(const Stamps& stamps, Simulator simulator, const JobContext& job) {
    const bool isAdaptive = simulator == Simulator::Adaptive;
    if (stamps.psf().isSeparable()) return {.axis = isAdaptive ? &stamps.tabulatedAxis() : &stamps.exactAxis()};
    if (isAdaptive) return {.table = &stamps.table(job)};
    return {.kernel = &stamps.kernel(), .evaluationsPerPixel = evaluationsPerPixel(stamps.psf())};
}

/// One thread's canvas, and the work on it.
class TilePainter {
public:
    TilePainter(const TiledSpots& tiles, const Source& source)
        : tiles_(tiles),
          source_(source),
          side_(tiles.sidePx()),
          isSmall_(source.axis && side_ <= stampPadding),
          spotsPerPoll_(1 +
                        static_cast<std::size_t>((1 << 21) / source.evaluationsPerPixel / side_ / paddedSide(side_))),
          canvas_{nullptr, tiles.tileWidth() + paddedSide(side_), tiles.tileHeight() + side_ - 1},
          memory_(canvas_.width * canvas_.height) {
        canvas_.data = memory_.data();
    }

    void paint(int column, int row, ImageSpan<float> image, const JobContext& job) {
        parts_.clear();
        for (int batch = 0; batch < tiles_.batches(); ++batch)
            if (const auto spots = tiles_.in(batch, column, row); !spots.empty()) parts_.push_back(spots);
        if (parts_.empty()) return;
        const int left = column * tiles_.tileWidth() - side_;
        const int top = row * tiles_.tileHeight() - side_;
        const int firstRow = std::clamp(top, 0, image.height - 1);
        const Canvas canvas{canvas_,
                            -left,
                            -top,
                            image.width - left,
                            image.height - top,
                            tiles_.widthBits(),
                            tiles_.heightBits(),
                            &image.at(std::clamp(left + stampPadding, 0, image.width - 1), firstRow),
                            static_cast<std::size_t>(image.width),
                            static_cast<std::size_t>(std::min(top + canvas_.height, image.height) - firstRow)};
        if (isSmall_) {
            constexpr std::size_t partsPerPoll = 16;
            for (std::size_t first = 0; first < parts_.size(); first += partsPerPoll) {
                if (job.stopRequested()) job.throwIfStopped();
                HWY_DYNAMIC_DISPATCH(addSmall)({&parts_[first], std::min(partsPerPoll, parts_.size() - first)},
                                               *source_.axis, canvas);
            }
        } else {
            for (const auto spots : parts_) {
                for (std::size_t first = 0; first < spots.size(); first += spotsPerPoll_) {
                    if (job.stopRequested()) job.throwIfStopped();
                    addLarge(spots.subspan(first, std::min(spotsPerPoll_, spots.size() - first)), canvas);
                }
            }
        }
        HWY_DYNAMIC_DISPATCH(moveCanvas)(canvas_, tiles_.tileWidth() + side_ - 1, left, top, image);
    }

private:
    void addLarge(std::span<const TiledSpot> spots, const Canvas& canvas) const {
        if (source_.axis) return HWY_DYNAMIC_DISPATCH(addFromAxis)(spots, *source_.axis, canvas);
        if (source_.table) return HWY_DYNAMIC_DISPATCH(addFromTable)(spots, *source_.table, canvas);
        HWY_DYNAMIC_DISPATCH(addWorkedOut)(spots, *source_.kernel, canvas);
    }

    const TiledSpots& tiles_;
    Source source_;
    int side_;
    bool isSmall_;
    std::size_t spotsPerPoll_;
    ImageSpan<float> canvas_;
    AlignedFloats memory_;
    std::vector<std::span<const TiledSpot>> parts_;
};

} // namespace

void spreadOnCpu(std::span<const Spot> spots, const Stamps& stamps, Simulator simulator, ImageSpan<float> image,
                 const JobContext& job) {
    const Source source = sourceFor(stamps, simulator, job);
    const TiledSpots tiles(spots, image.width, image.height, stamps.psf().sidePx(), job);
    PerThread<TilePainter> painters;
    // Even rows of tiles and then odd ones, so that no two threads touch the same pixels.
    for (const int parity : {0, 1}) {
        parallelFor((tiles.rows() + 1 - parity) / 2, 1, [&](std::int64_t pair, std::int64_t) {
            TilePainter& painter = painters.local(tiles, source);
            for (int column = 0; column < tiles.columns(); ++column)
                painter.paint(column, 2 * static_cast<int>(pair) + parity, image, job);
        });
    }
}

} // namespace skybeam::stars
#endif
