// Spreading points into slabs and interpolating them back, for each of Highway's targets.
#if defined(SKYBEAM_FOURIER_SPREADING_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_FOURIER_SPREADING_INL_H
#undef SKYBEAM_FOURIER_SPREADING_INL_H
#else
#define SKYBEAM_FOURIER_SPREADING_INL_H
#endif

#include "compute/fourier/cpu/vector_ops.h"
#include "compute/fourier/placement-inl.h"

#include <algorithm>
#include <array>
#include <bit>

SKYBEAM_LANES_BEGIN
namespace skybeam::fourier::SKYBEAM_LANES {

constexpr int batchPoints = 64;
using Column = std::array<double, batchPoints>;

/// The cosine and sine of whole turns that have been reduced to [-0.5, 0.5] in double precision.
template <class T>
LANES_FUNCTION void phasor(const T* turns, T* cosines, T* sines) {
    Pack<T> sine;
    Pack<T> cosine;
    sinCos(load(turns) * static_cast<T>(twoPi), sine, cosine);
    store(cosine, cosines);
    store(sine, sines);
}

template <class T>
LANES_FUNCTION void storeAs(Doubles values, T* to) {
    if constexpr (std::is_same_v<T, double>) {
        store(values, to);
    } else {
        const hn::Rebind<T, Tag<double>> narrow;
        hn::StoreU(hn::DemoteTo(narrow, values.v), narrow, to);
    }
}

/// Where a few points lie within their slabs, and their kernels' weights.
template <class T, int Width>
struct Batch {
    static constexpr int rowLength = 2 * (tileCells + Width);

    alignas(64) std::array<T, batchPoints * Width> tapsX;
    alignas(64) std::array<T, batchPoints * Width> tapsY;
    alignas(64) std::array<T, batchPoints * Width> tapsW;
    std::array<T, batchPoints> x, y; ///< The first cell that the kernel reaches.
    std::array<T, batchPoints> offsetX, offsetY, offsetW;
    std::array<T, batchPoints> sign, cosine, sine;

    [[nodiscard]] int start(int i) const { return static_cast<int>(x[i] * rowLength + 2 * y[i]); }
};

/// Half a vector of taps, each twice: for the two parts of a complex number.
template <class T>
LANES_FUNCTION Pack<T> loadPaired(const T* taps) {
    const Tag<T> tag;
    const auto halves = hn::ShiftRight<1>(hn::Iota(hn::RebindToUnsigned<Tag<T>>(), 0));
    return hn::TableLookupLanes(hn::ResizeBitCast(tag, hn::LoadU(hn::Half<Tag<T>>(), taps)),
                                hn::IndicesFromVec(tag, halves));
}

/// Splits a position into a cell of the tile and the kernel's offset. Rounding may have put the point a hair outside
/// the tile that it was sorted into, or across the grid's edge; the polynomials hold there too.
template <class T>
LANES_FUNCTION Doubles cellInTile(Doubles position, int tile, double cells, T* offsets) {
    Doubles inTile = position - 1.0 * tile * tileCells;
    inTile -= roundToEven((inTile - 0.5 * tileCells) * (1 / cells)) * cells;
    const Doubles cell = min(max(floor(inTile), 0.0), tileCells - 1.0);
    storeAs((inTile - cell) * 2.0 - 1.0, offsets);
    return cell;
}

/// Horner's rule for `Length` taps of each point. Four points at a time hide the latency of the multiplications.
template <int Length, class T>
LANES_FUNCTION void evaluateTaps(const TapTable<T>& table, const T* offsets, int count, T* taps) {
    const hn::CappedTag<T, Length> tag;
    const T* const last = table.row(table.degree);
    for (int i = 0; i < count; i += 4) {
        for (int tap = 0; tap < Length; tap += hn::MaxLanes(tag)) {
            const T* row = table.row(0);
            auto a = hn::LoadU(tag, row + tap);
            auto b = a;
            auto c = a;
            auto d = a;
            while (row != last) {
                row += table.pitch;
                const auto coefficient = hn::LoadU(tag, row + tap);
                a = hn::MulAdd(a, hn::Set(tag, offsets[i]), coefficient);
                b = hn::MulAdd(b, hn::Set(tag, offsets[i + 1]), coefficient);
                c = hn::MulAdd(c, hn::Set(tag, offsets[i + 2]), coefficient);
                d = hn::MulAdd(d, hn::Set(tag, offsets[i + 3]), coefficient);
            }
            hn::Store(a, tag, taps + i * Length + tap);
            hn::Store(b, tag, taps + (i + 1) * Length + tap);
            hn::Store(c, tag, taps + (i + 2) * Length + tap);
            hn::Store(d, tag, taps + (i + 3) * Length + tap);
        }
    }
}

/// Fills in all but the taps.
template <class T, int Width>
void locate(const Run<T>& run, std::int64_t first, int count, Batch<T, Width>& batch) {
    Column u;
    Column v;
    Column w;
    const int padded = (count + 15) / 16 * 16;
    for (int i = 0; i < padded; ++i) {
        const Point& point = run.points[run.indices[first + std::min(i, count - 1)]];
        u[i] = point.u;
        v[i] = point.v;
        w[i] = point.w;
    }
    const Plan& plan = run.plan;
    std::array<T, batchPoints> turns;
    for (int i = 0; i < padded; i += laneCount<double>) {
        const Placement at = place(plan, load(&u[i]), load(&v[i]), load(&w[i]));
        const Doubles x = cellInTile(at.x, run.bin.tile / plan.tilesY(), plan.cellsX, &batch.offsetX[i]);
        const Doubles y = cellInTile(at.y, run.bin.tile % plan.tilesY(), plan.cellsY, &batch.offsetY[i]);
        storeAs(x, &batch.x[i]);
        storeAs(y, &batch.y[i]);
        storeAs((at.layer - 1.0 * run.bin.layer) * 2.0 - 1.0, &batch.offsetW[i]);
        storeAs(at.sign, &batch.sign[i]);
        storeAs(at.turns - roundToEven(at.turns), &turns[i]);
    }
    for (int i = 0; i < count; i += laneCount<T>) phasor(&turns[i], &batch.cosine[i], &batch.sine[i]);
}

template <class T, int Width>
void locateLoose(const Run<T>& run, LoosePoint<T>* points) {
    Batch<T, Width> batch;
    const int firstX = run.bin.tile / run.plan.tilesY() * tileCells;
    const int firstY = run.bin.tile % run.plan.tilesY() * tileCells;
    for (std::int64_t first = 0; first < run.indices.size; first += batchPoints) {
        const int count = std::min<std::int64_t>(batchPoints, run.indices.size - first);
        locate(run, first, count, batch);
        for (int i = 0; i < count; ++i)
            points[first + i] = {run.indices[first + i],
                                 firstX + static_cast<int>(batch.x[i]),
                                 firstY + static_cast<int>(batch.y[i]),
                                 batch.offsetX[i],
                                 batch.offsetY[i],
                                 batch.offsetW[i],
                                 batch.sign[i],
                                 {batch.cosine[i], batch.sine[i]}};
    }
}

template <class T, int Width>
void prepare(const Run<T>& run, std::int64_t first, int count, Batch<T, Width>& batch) {
    locate(run, first, count, batch);
    evaluateTaps<Width>(run.taps, batch.offsetX.data(), count, batch.tapsX.data());
    evaluateTaps<Width>(run.taps, batch.offsetY.data(), count, batch.tapsY.data());
    evaluateTaps<Width>(run.wTaps, batch.offsetW.data(), count, batch.tapsW.data());
}

/// Into the second cache, which can wait for more lines at once than the first.
LANES_FUNCTION void prefetch(const void* address) {
    __builtin_prefetch(address, 0, 2);
}

/// The index of the point that the next batch holds in this place, for prefetching.
template <class T>
LANES_FUNCTION std::uint32_t upcoming(const Run<T>& run, std::int64_t position) {
    return run.indices.data[std::min<std::int64_t>(position + batchPoints, run.lastIndex - run.indices.data)];
}

template <class T, int Width>
LANES_FUNCTION void spreadPoint(const Run<T>& run, const Batch<T, Width>& batch, int i, Pack<T> value) {
    const int support = run.plan.kernel.support;
    const int planes = run.plan.wKernel.support;
    for (int part = 0; part < 2 * support; part += laneCount<T>) {
        const Pack<T> alongY = value * loadPaired(&batch.tapsY[Width * i + part / 2]);
        const int start = batch.start(i) + part;
        for (int plane = 0; plane < planes; ++plane) {
            const Pack<T> inPlane = alongY * batch.tapsW[Width * i + plane];
            T* const cells = run.slabs[plane] + start;
            HWY_UNROLL(16)
            for (int x = 0; x < Width; ++x) {
                if (x >= support) break;
                T* const row = cells + x * batch.rowLength;
                store(mulAdd(inPlane, batch.tapsX[Width * i + x], load(row)), row);
            }
        }
    }
}

/// The sums of one square of a tile, with all the planes of a cell side by side. A point then updates whole, aligned
/// vectors in the first cache; in the slabs each update straddles two cache lines, and waits for the last point's.
template <class T, int Width>
class Stack {
public:
    /// Emptying it costs about as much as so many points save.
    static constexpr int worthwhilePoints = 8;

    static int squareOf(const Batch<T, Width>& batch, int i) {
        return (static_cast<unsigned>(batch.x[i]) / squareCells) * tileCells +
               static_cast<unsigned>(batch.y[i]) / squareCells;
    }
    [[nodiscard]] int square() const { return square_; }

    LANES_FUNCTION void moveTo(const Run<T>& run, int square) {
        if (square_ < 0)
            sums_.fill(0);
        else
            empty(run);
        square_ = square;
    }

    /// A point waits for another in the same cell, since two together need half as many stores.
    LANES_FUNCTION void add(const Run<T>& run, const Batch<T, Width>& batch, int i, Pack<T> value) {
        const unsigned index = static_cast<unsigned>(batch.x[i]) % squareCells * squareCells +
                               static_cast<unsigned>(batch.y[i]) % squareCells;
        const std::uint64_t bit = std::uint64_t{1} << index;
        Taps& own = taps_[(waiting_ & bit) != 0 ? cellCount : index];
        HWY_UNROLL(16)
        for (int part = 0; part < 2 * Width; part += laneCount<T>)
            store(value * loadPaired(&batch.tapsW[Width * i + part / 2]), &own.alongW[part]);
        std::copy_n(&batch.tapsX[Width * i], Width, own.x.begin());
        std::copy_n(&batch.tapsY[Width * i], Width, own.y.begin());
        waiting_ ^= bit;
        if ((waiting_ & bit) == 0) addTo<true>(run.plan, index);
    }

    /// Adds the sums to the slabs, and clears them.
    void empty(const Run<T>& run) {
        if (square_ < 0) return;
        for (; waiting_ != 0; waiting_ &= waiting_ - 1) addTo<false>(run.plan, std::countr_zero(waiting_));
        const int reach = squareCells + run.plan.kernel.support - 1;
        for (int x = 0; x < reach; ++x) {
            const int start = (square_ / tileCells * squareCells + x) * Batch<T, Width>::rowLength +
                              2 * (square_ % tileCells * squareCells);
            int plane = 0;
            if constexpr (std::is_same_v<T, float>)
                for (; plane + 1 < run.plan.wKernel.support; plane += 2)
                    addTwoPlanes(cell(x, 0) + 2 * plane, run.slabs[plane] + start, run.slabs[plane + 1] + start);
            for (; plane < run.plan.wKernel.support; ++plane)
                addPlane(cell(x, 0) + 2 * plane, run.slabs[plane] + start);
            HWY_UNROLL(64)
            for (int i = 0; i < length * 2 * Width; i += laneCount<T>) store<T>(T{0}, cell(x, 0) + i);
        }
    }

private:
    static constexpr int length = squareCells + Width; ///< The cells of a row that are emptied, in whole vectors.
    static constexpr int side = length + 1;            ///< The odd cell keeps the rows apart in the cache.
    static constexpr unsigned cellCount = squareCells * squareCells;

    struct alignas(64) Taps {
        std::array<T, 2 * Width> alongW; ///< Times the point's value.
        std::array<T, Width> x;
        std::array<T, Width> y;
    };

    /// Adds the point that waits in a cell, and for a pair also the one after the last cell.
    template <bool IsPair>
    LANES_FUNCTION void addTo(const Plan& plan, unsigned index) {
        constexpr int together = IsPair ? 4 : 8;
        const int support = plan.kernel.support;
        const int parts = 2 * plan.wKernel.support;
        const Taps& first = taps_[index];
        const Taps& second = taps_[cellCount];
        for (int part = 0; part < parts; part += laneCount<T>) {
            for (int y = 0; y < support; y += together) {
                std::array<Pack<T>, together> ofFirst;
                std::array<Pack<T>, together> ofSecond;
                HWY_UNROLL(8)
                for (int k = 0; k < together; ++k) {
                    ofFirst[k] = load(&first.alongW[part]) * first.y[y + k];
                    if constexpr (IsPair) ofSecond[k] = load(&second.alongW[part]) * second.y[y + k];
                }
                T* row = cell(index / squareCells, index % squareCells + y) + part;
                for (int x = 0; x < support; ++x, row += side * 2 * Width) {
                    const Pack<T> firstTap = first.x[x];
                    const Pack<T> secondTap = IsPair ? second.x[x] : 0;
                    HWY_UNROLL(8)
                    for (int k = 0; k < together; ++k) {
                        T* const sums = row + k * 2 * Width;
                        const Pack<T> sum = mulAdd(ofFirst[k], firstTap, load(sums));
                        if constexpr (IsPair)
                            store(mulAdd(ofSecond[k], secondTap, sum), sums);
                        else
                            store(sum, sums);
                    }
                }
            }
        }
    }

    LANES_FUNCTION static void addPlane(const T* sums, T* row) {
        const hn::FixedTag<T, 2> pair;
        HWY_UNROLL(24)
        for (int y = 0; y < length - 1; ++y)
            hn::StoreU(hn::Add(hn::LoadU(pair, row + 2 * y), hn::LoadU(pair, sums + 2 * Width * y)), pair, row + 2 * y);
    }

    /// A complex float moves as one 64-bit number.
    LANES_FUNCTION static void addTwoPlanes(const float* sums, float* first, float* second) {
        const hn::CappedTag<T, 8> floats;
        const hn::Repartition<std::uint64_t, hn::CappedTag<T, 8>> values;
        constexpr int cells = hn::MaxLanes(hn::CappedTag<T, 8>()) / 2;
        const auto everyOther = [&](const T* from) HWY_ATTR {
            const hn::FixedTag<T, 4> block;
            if constexpr (cells == 2)
                return hn::BitCast(values, hn::LoadU(floats, from));
            else
                return hn::BitCast(values,
                                   hn::Combine(floats, hn::LoadU(block, from + 4 * Width), hn::LoadU(block, from)));
        };
        HWY_UNROLL(8)
        for (int y = 0; y < length; y += cells) {
            const auto even = everyOther(sums + 2 * Width * y);
            const auto odd = everyOther(sums + 2 * Width * (y + 1));
            hn::StoreU(
                hn::Add(hn::LoadU(floats, first + 2 * y), hn::BitCast(floats, hn::InterleaveLower(values, even, odd))),
                floats, first + 2 * y);
            hn::StoreU(
                hn::Add(hn::LoadU(floats, second + 2 * y), hn::BitCast(floats, hn::InterleaveUpper(values, even, odd))),
                floats, second + 2 * y);
        }
    }

    T* cell(int x, int y) { return &sums_[(x * side + y) * 2 * Width]; }

    alignas(64) std::array<T, (length - 1) * side * 2 * Width> sums_;
    std::array<Taps, cellCount + 1> taps_;
    std::uint64_t waiting_ = 0; ///< A bit for each cell of the square.
    int square_ = -1;
};

template <class T, int Width>
void spread(const Run<T>& run, const Strengths& strengths) {
    Batch<T, Width> batch;
    Stack<T, Width> stack;
    const bool mayStack = run.plan.wKernel.support >= leastStackedPlanes;
    for (std::int64_t first = 0; first < run.indices.size; first += batchPoints) {
        const int count = std::min<std::int64_t>(batchPoints, run.indices.size - first);
        if (first % pointsPerRun == 0) stack.empty(run);
        std::array<T, batchPoints> real, imaginary;
        for (int i = 0; i < count; ++i) {
            const std::uint32_t index = run.indices[first + i];
            const double weight = strengths.weights.size > 0 ? strengths.weights[index] : 1;
            const Complex value = strengths.values.size > 0 ? strengths.values[index] : 1;
            real[i] = weight * value.real();
            imaginary[i] = weight * value.imag();
        }
        prepare(run, first, count, batch);
        for (int i = 0; i < count; ++i) {
            const std::uint32_t next = upcoming(run, first + i);
            prefetch(&run.points[next].u);
            prefetch(&run.points[next].w);
            if (strengths.values.size > 0) prefetch(&strengths.values[next]);
            if (strengths.weights.size > 0) prefetch(&strengths.weights[next]);
            const T turned = imaginary[i] * batch.sign[i];
            const Pack<T> value = hn::OddEven(Pack<T>(real[i] * batch.sine[i] + turned * batch.cosine[i]).v,
                                              Pack<T>(real[i] * batch.cosine[i] - turned * batch.sine[i]).v);
            // Points are sorted by square, so one look ahead tells whether this square has enough of them.
            const int square = stack.squareOf(batch, i);
            if (const int ahead = i + stack.worthwhilePoints - 1;
                square != stack.square() && mayStack && first + ahead < run.indices.size &&
                stack.squareOf(batch, std::min(ahead, count - 1)) == square)
                stack.moveTo(run, square);
            if (square == stack.square())
                stack.add(run, batch, i, value);
            else
                spreadPoint(run, batch, i, value);
        }
    }
    stack.empty(run);
}

/// A vector whose even lanes sum to the real part, and whose odd lanes sum to the imaginary part.
template <class T, int Width>
LANES_FUNCTION Pack<T> interpolatePoint(const Run<T>& run, const Batch<T, Width>& batch, int i) {
    const int support = run.plan.kernel.support;
    const int planes = run.plan.wKernel.support;
    Pack<T> total = T{0};
    for (int part = 0; part < 2 * support; part += laneCount<T>) {
        const int start = batch.start(i) + part;
        Pack<T> alongY = T{0};
        for (int plane = 0; plane < planes; ++plane) {
            const T* const cells = run.slabs[plane] + start;
            Pack<T> inPlane = load(cells) * batch.tapsX[Width * i];
            HWY_UNROLL(16)
            for (int x = 1; x < Width; ++x) {
                if (x >= support) break;
                inPlane = mulAdd(load(cells + x * batch.rowLength), batch.tapsX[Width * i + x], inPlane);
            }
            alongY = mulAdd(inPlane, batch.tapsW[Width * i + plane], alongY);
        }
        total = mulAdd(alongY, loadPaired(&batch.tapsY[Width * i + part / 2]), total);
    }
    return total;
}

template <class T, int Width>
void interpolate(const Run<T>& run, Complex* values) {
    Batch<T, Width> batch;
    const auto zero = hn::Zero(Tag<T>());
    for (std::int64_t first = 0; first < run.indices.size; first += batchPoints) {
        const int count = std::min<std::int64_t>(batchPoints, run.indices.size - first);
        prepare(run, first, count, batch);
        for (int i = 0; i < count; ++i) {
            const std::uint32_t next = upcoming(run, first + i);
            prefetch(&run.points[next].u);
            prefetch(&run.points[next].w);
            prefetch(values + next);
            const Pack<T> sum = interpolatePoint(run, batch, i);
            const T real = sumOfLanes<T>(hn::OddEven(zero, sum.v));
            const T imaginary = sumOfLanes<T>(hn::OddEven(sum.v, zero));
            values[run.indices[first + i]] +=
                Complex{real * batch.cosine[i] + imaginary * batch.sine[i],
                        (imaginary * batch.cosine[i] - real * batch.sine[i]) * batch.sign[i]};
        }
    }
}

} // namespace skybeam::fourier::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
