// The usual case of the mapping to delay and Doppler, with weights in single precision. Places are found in double
// precision, and a cell sums few terms before it joins the canvas, so its error stays near 1e-7 and has no bias.
#if defined(SKYBEAM_ASTEROID_QUICK_DEPOSIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_ASTEROID_QUICK_DEPOSIT_INL_H
#undef SKYBEAM_ASTEROID_QUICK_DEPOSIT_INL_H
#else
#define SKYBEAM_ASTEROID_QUICK_DEPOSIT_INL_H
#endif

#include "compute/asteroid/kernels/echo_map.h"
#include "compute/asteroid/kernels/footprint-inl.h"

#include <bit>

SKYBEAM_LANES_BEGIN
namespace skybeam::asteroid::SKYBEAM_LANES {

inline constexpr int quickColumns = 6;
inline constexpr int mostQuickRows = 12;

/// A cell of a spectrum, or of an image much coarser than the sky grid, would sum too many terms.
LANES_FUNCTION bool suitsQuickDeposit(const EchoView& echo) {
    constexpr int fewestFragments = 256;
    constexpr int longestSide = 1 << 14;
    constexpr double leastCellsPerPixel = 0.02;
    constexpr double mostSteepness = 6; // The law multiplies the rounding error of a cosine by twice this.
    const SkyGrid& sky = echo.body.sky;
    const Scattering& law = echo.body.laws[echo.frame.law];
    if (law.kind != LawKind::Cosine || law.stride != 0) return false;
    const double steepness = echo.body.lawValues[law.first + 1];
    return steepness >= 0 && steepness <= mostSteepness && sky.sincSamples == 1 && sky.sincWidth == quickColumns &&
           echo.frame.footprintRows <= mostQuickRows && echo.fragments.count >= fewestFragments &&
           echo.frame.rows >= echo.frame.footprintRows && echo.frame.columns >= Canvas::slotSize &&
           std::max(echo.frame.rows, echo.frame.columns) <= longestSide &&
           std::abs(echo.view.rowsPerKm) * sky.pixelKm * std::hypot(echo.view.columnsPerI, echo.view.columnsPerJ) >
               leastCellsPerPixel;
}

/// Takes blocks of fragments. It first works out their places and their rows' values a vector at a time, and then adds
/// each one's columns as a vector. Those vectors go to the canvas's slots, since a load that overlaps a recent store
/// only in part must wait for it. `Rows` and `Terms` are ints, or constants for which the loops unroll.
template <class Rows, class Terms>
class QuickDeposit {
public:
    LANES_FUNCTION QuickDeposit(const EchoView& echo, Canvas& canvas, Rows rows, Terms terms)
        : echo_(echo), canvas_(canvas), rows_(rows), terms_(terms) {}

    /// Returns the ranges of fragments that it has left out, since not all of them fit the canvas.
    LANES_FUNCTION std::vector<std::pair<int, int>> run() {
        top_ = left_ = hn::Set(WordTag(), ~0U);
        bottom_ = right_ = hn::Zero(WordTag());
        canvas_.provideSlots();
        bool hasDrawn = false;
        for (int first = 0; first < echo_.fragments.count; first += blockSize) {
            const int count = place(first, std::min(first + blockSize, echo_.fragments.count));
            weigh(count);
            scatter(count);
            hasDrawn = hasDrawn || count > 0;
        }
        if (hasDrawn) moveToCanvas();
        return std::move(leftOut_);
    }

private:
    using WordTag = Tag<std::uint32_t>;
    using Counts = hn::Vec<WordTag>;
    static constexpr int blockSize = 128;
    static constexpr int slotSize = Canvas::slotSize;
    static constexpr int slotStep = Canvas::slotStep;
    static_assert(quickColumns + slotStep - 1 == slotSize);

    /// Added to a place, it leaves the fraction in the double's lower half, and the whole number in its upper half.
    static constexpr double splitter = 0x1.8p20;

    /// Of two vectors of places that hold the `splitter`. A place that is negative or not finite gives a huge number.
    struct Split {
        Counts whole;
        Floats fraction; ///< Less one half, and never a multiple of a sixth.

        LANES_FUNCTION Split(Doubles low, Doubles high) {
            const WordTag tag;
#if HWY_TARGET == HWY_SCALAR
            static_cast<void>(high);
            const auto bits = std::bit_cast<std::uint64_t>(hn::GetLane(low.v));
            const Counts upper = hn::Set(tag, static_cast<std::uint32_t>(bits >> 32));
            const Counts lower = hn::Set(tag, static_cast<std::uint32_t>(bits));
#else
            const Counts upper = hn::ConcatOdd(tag, hn::BitCast(tag, high.v), hn::BitCast(tag, low.v));
            const Counts lower = hn::ConcatEven(tag, hn::BitCast(tag, high.v), hn::BitCast(tag, low.v));
#endif
            whole = hn::Sub(upper, hn::Set(tag, std::bit_cast<std::uint64_t>(splitter) >> 32));
            fraction = (floatsOf(hn::Or(hn::ShiftRight<8>(lower), hn::Set(tag, 1))) - 0x1p23F) * 0x1p-24F;
        }
    };

    static LANES_FUNCTION Floats floatsOf(Counts counts) {
        return hn::ConvertTo(Tag<float>(), hn::BitCast(Tag<std::int32_t>(), counts));
    }

    static LANES_FUNCTION Floats narrowed(Doubles low, Doubles high) {
        const hn::Rebind<float, Tag<double>> half;
#if HWY_TARGET == HWY_SCALAR
        static_cast<void>(high);
        return hn::DemoteTo(half, low.v);
#else
        return hn::Combine(Tag<float>(), hn::DemoteTo(half, high.v), hn::DemoteTo(half, low.v));
#endif
    }

    /// The sum of the six columns' weights, which are one over their squared distances, as a fraction. The columns
    /// pair off about the pixel, which lies `distance` from the nearest.
    static LANES_FUNCTION void sumOfColumns(Floats distance, Floats& numerator, Floats& denominator) {
        const Floats u = distance * (1.0F - distance);
        const Floats middle = (u + 2.0F) * (u + 2.0F);
        const Floats outer = (u + 6.0F) * (u + 6.0F);
        denominator = u * u * (middle * outer);
        numerator = mulAdd(mulAdd(u, -2.0F, 1.0F), middle * outer,
                           u * u * mulAdd(mulAdd(u, -2.0F, 5.0F), outer, mulAdd(u, -2.0F, 13.0F) * middle));
    }

    /// Lists the fragments that fit, and returns their number.
    HWY_NOINLINE int place(int first, int end) {
        constexpr double keysPerFacet = 1 << Fragments::pixelBits;
        const RadarView& view = echo_.view;
        const Window window = canvas_.window();
        const double* const keys = echo_.fragments.keys.data();
        const double* const depths = echo_.fragments.zKm.data();
        const double* const cosines = echo_.fragments.mu.data();
        const double size = echo_.body.sky.size();
        const double perSize = 1 / size;
        const double rowsPerKm = view.rowsPerKm;
        const double rowAtZero = view.rowAtCentre + 1 - echo_.frame.reachRows - window.firstRow + splitter;
        const double perPixel = view.columnsPerI / slotStep;
        const double perLine = (view.columnsPerJ - size * view.columnsPerI) / slotStep;
        const double columnAtZero = view.columnAtCentre - 2 - window.firstColumn -
                                    echo_.body.sky.halfSize * (view.columnsPerI + view.columnsPerJ);
        const double slotAtZero = columnAtZero / slotStep + splitter;
        const auto slotsAt = [&](int k) HWY_ATTR {
            const Doubles key = load(keys + k);
            const Doubles pixel = mulAdd(floor(key * (1 / keysPerFacet)), -keysPerFacet, key);
            return mulAdd(floor(mulAdd(pixel, perSize, perSize / 2)), perLine, mulAdd(pixel, perPixel, slotAtZero));
        };
        const auto rowsAt = [&](int k) HWY_ATTR { return mulAdd(load(depths + k), rowsPerKm, rowAtZero); };

        const WordTag tag;
        const Counts lastRow = hn::Set(tag, window.rows - rows_);
        const Counts lastSlot = hn::Set(tag, (window.columns - slotSize) / slotStep);
        const Counts stride = hn::Set(tag, canvas_.slotStride());
        Counts top = top_, bottom = bottom_, left = left_, right = right_;
        int at = 0;
        for (int k = first; k < end; k += laneCount<float>) {
            const int next = k + laneCount<double>;
            const Split row(rowsAt(k), rowsAt(next));
            const Split slot(slotsAt(k), slotsAt(next));
            if (!hn::AllTrue(tag, hn::And(hn::Eq(hn::Min(row.whole, lastRow), row.whole),
                                          hn::Eq(hn::Min(slot.whole, lastSlot), slot.whole)))) [[unlikely]] {
                leftOut_.emplace_back(k, std::min(k + laneCount<float>, end));
                continue;
            }
            top = hn::Min(top, row.whole);
            bottom = hn::Max(bottom, row.whole);
            left = hn::Min(left, slot.whole);
            right = hn::Max(right, slot.whole);
            hn::StoreU(hn::MulAdd(row.whole, stride, hn::ShiftLeft<std::countr_zero(1U * slotSize)>(slot.whole)), tag,
                       &corners_[at]);
            store(slot.fraction * (1.0F * slotStep), &offsets_[at]);
            store(floatsOf(slot.whole), &slots_[at]);
            store(row.fraction, &rowOffsets_[at]);
            store(narrowed(load(cosines + k), load(cosines + next)), &cosines_[at]);
            at += laneCount<float>;
        }
        top_ = top;
        bottom_ = bottom;
        left_ = left;
        right_ = right;
        return at;
    }

    HWY_NOINLINE void weigh(int count) {
        const FrameLayout& frame = echo_.frame;
        const double power = 2 * echo_.body.lawValues[echo_.body.laws[frame.law].first + 1] - 1;
        const int wholePower = power >= 1 && power <= 8 && power == std::floor(power) ? static_cast<int>(power) : 0;
        const auto baudsPerRow = static_cast<float>(frame.baudsPerRow);
        const auto firstBauds = static_cast<float>((frame.reachRows - 0.5) * frame.baudsPerRow + 0.5 - 0.5 / terms_);
        const float baudsPerTerm = 1.0F / static_cast<float>(terms_);
        const auto turnsPerColumn = static_cast<float>(frame.filterTurnsPerColumn);
        const double columnsFromDc = 2 + 0.5 * slotStep + canvas_.window().firstColumn - frame.dcColumn;
        const auto turnsAtZero = static_cast<float>(columnsFromDc * frame.filterTurnsPerColumn);
        const bool isNearDc = (std::abs(columnsFromDc) + canvas_.window().columns) * frame.filterTurnsPerColumn < 0.1;
        for (int k = 0; k < count; k += laneCount<float>) {
            const Floats offset = load(&offsets_[k]);
            const Floats mu = load(&cosines_[k]);
            Floats divisor;
            Floats echo;
            sumOfColumns(abs(offset - (floor(offset) + 0.5F)), divisor, echo);
            if (wholePower == 0) echo *= exp(log(max(mu, 1e-30F)) * static_cast<float>(power));
            for (int n = 0; n < wholePower; ++n) echo *= mu;
            if (turnsPerColumn > 0) {
                const Floats turns =
                    mulAdd(mulAdd(load(&slots_[k]), 1.0F * slotStep, offset), turnsPerColumn, turnsAtZero);
                if (isNearDc) {
                    const Floats u = turns * turns * static_cast<float>(pi * pi); // Taylor's series of sinc squared.
                    echo *= mulAdd(mulAdd(mulAdd(u, -1.0F / 315, 2.0F / 45), u, -1.0F / 3), u, 1.0F);
                } else {
                    echo *= sineOverPiSquared<float>(turns);
                    divisor *= mulAdd(turns, turns, static_cast<float>(tinySquare));
                }
            }
            Floats bauds = mulAdd(load(&rowOffsets_[k]), baudsPerRow, firstBauds);
            Floats weights[mostQuickRows];
            Floats rowSum = 0.0F;
            for (int r = 0; r < rows_; ++r, bauds -= baudsPerRow) {
                Floats amplitude = max(1.0F - abs(bauds), 0.0F);
                for (int term = 1; term < terms_; ++term)
                    amplitude += max(1.0F - abs(bauds - static_cast<float>(term) * baudsPerTerm), 0.0F);
                rowSum += weights[r] = amplitude * amplitude;
            }
            echo = select(mu > 0.0F, echo / (divisor * rowSum), 0.0F);
            for (int r = 0; r < rows_; ++r) store(echo * weights[r], &values_[r][k]);
        }
    }

    HWY_NOINLINE void scatter(int count) {
        static constexpr std::array<float, slotSize> distances{3.5F, 2.5F, 1.5F, 0.5F, -0.5F, -1.5F, -2.5F, -3.5F};
        const hn::CappedTag<float, slotSize> tag;
        const auto one = hn::Set(tag, 1);
        const auto reachSquared = hn::Set(tag, 0.25F * quickColumns * quickColumns);
        float* const origin = canvas_.slots();
        const std::int64_t stride = canvas_.slotStride();
        for (int c = 0; c < slotSize; c += static_cast<int>(hn::MaxLanes(tag))) {
            const auto distance = hn::LoadU(tag, &distances[c]);
            // Neighbours in the list often share a slot, and each would wait for the other's store.
            const int part = count / laneCount<float>;
            for (int start = 0; start < part; ++start) {
                for (std::int64_t n = 0, k = start; n < laneCount<float>; ++n, k += part) {
                    const auto x = hn::Add(hn::Set(tag, offsets_[k]), distance);
                    const auto square = hn::Mul(x, x);
                    const auto weights = hn::IfThenElseZero(hn::Lt(square, reachSquared), hn::Div(one, square));
                    float* cells = origin + corners_[k] + c;
                    for (int r = 0; r < rows_; ++r, cells += stride)
                        hn::StoreU(hn::MulAdd(weights, hn::Set(tag, values_[r][k]), hn::LoadU(tag, cells)), tag, cells);
                }
            }
        }
    }

    HWY_NOINLINE void moveToCanvas() {
        const auto top = static_cast<int>(hn::ReduceMin(WordTag(), top_));
        const auto bottom = static_cast<int>(hn::ReduceMax(WordTag(), bottom_)) + rows_ - 1;
        const auto left = static_cast<int>(hn::ReduceMin(WordTag(), left_));
        const auto slots = static_cast<int>(hn::ReduceMax(WordTag(), right_)) - left + 1;
        const int firstColumn = canvas_.window().firstColumn + slotStep * left;
        const int columns = slotStep * (slots - 1) + slotSize;
        const int firstRow = canvas_.window().firstRow;
        const Body& body = echo_.body;
        const double* law = body.laws[echo_.frame.law].values(body.lawValues, 0);
        const double scale = law[0] * (law[1] + 1) * body.sky.pixelKm * body.sky.pixelKm / echo_.frame.viewCount;
        const hn::CappedTag<float, 4> tag;
        const hn::Rebind<float, Tag<double>> half;
        std::vector<float> sums(columns + 2 * vectorPadding);
        for (int row = top; row <= bottom; ++row) {
            float* const first =
                canvas_.slots() + static_cast<std::int64_t>(row) * canvas_.slotStride() + slotSize * left;
            // A cell lies in up to three slots. Each store's last lane is overwritten by the next.
            for (int c = 0; c < slotStep; c += static_cast<int>(hn::MaxLanes(tag))) {
                const auto isInThird = hn::FirstN(tag, slotSize - 2 * slotStep - c);
                for (std::int64_t s = 0; s < slots + 2; ++s) {
                    const float* const own = first + slotSize * s + c;
                    const auto third = hn::IfThenElseZero(isInThird, hn::LoadU(tag, own - 2 * (slotSize - slotStep)));
                    hn::StoreU(
                        hn::Add(hn::Add(hn::LoadU(tag, own), hn::LoadU(tag, own - (slotSize - slotStep))), third), tag,
                        &sums[slotStep * s + c]);
                }
            }
            std::fill_n(first, slotSize * slots, 0.0F);
            double* const cells = canvas_.at(firstRow + row, firstColumn);
            for (int c = 0; c < columns; c += laneCount<double>) {
                const Doubles sum = hn::PromoteTo(Tag<double>(), hn::LoadU(half, &sums[c]));
                store(select(sum != 0.0, mulAdd(sum, scale, load(cells + c)), load(cells + c)), cells + c);
            }
        }
        canvas_.markDrawn(firstRow + top, firstRow + bottom, firstColumn, firstColumn + columns - 1);
    }

    const EchoView& echo_;
    Canvas& canvas_;
    Rows rows_;
    Terms terms_;
    Counts top_, bottom_, left_, right_; ///< Of the footprints' first rows and slots.
    std::vector<std::pair<int, int>> leftOut_;
    std::uint32_t corners_[blockSize];
    float slots_[blockSize];
    float offsets_[blockSize]; ///< In columns, from the slot's middle.
    float rowOffsets_[blockSize];
    float cosines_[blockSize];
    float values_[mostQuickRows][blockSize];
};

LANES_FUNCTION std::vector<std::pair<int, int>> depositQuickly(const EchoView& echo, Canvas& canvas) {
    const int rows = echo.frame.footprintRows;
    const int terms = echo.frame.delayTerms;
    if (rows == 2 && terms == 1)
        return QuickDeposit(echo, canvas, std::integral_constant<int, 2>(), std::integral_constant<int, 1>()).run();
    return QuickDeposit(echo, canvas, rows, terms).run();
}

} // namespace skybeam::asteroid::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
