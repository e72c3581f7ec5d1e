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

SKYBEAM_LANES_BEGIN
namespace skybeam::asteroid::SKYBEAM_LANES {

inline constexpr int quickColumns = 6;
inline constexpr int mostQuickRows = 12;

/// A cell of a spectrum, or of an image much coarser than the sky grid, would sum too many terms.
LANES_FUNCTION bool suitsQuickDeposit(const EchoView& echo) {
    constexpr int fewestFragments = 256;
    constexpr double leastCellsPerPixel = 0.02;
    constexpr double mostSteepness = 6; // The law multiplies the rounding error of a cosine by twice this.
    const SkyGrid& sky = echo.body.sky;
    const Scattering& law = echo.body.laws[echo.frame.law];
    if (law.kind != LawKind::Cosine || law.stride != 0) return false;
    const double steepness = echo.body.lawValues[law.first + 1];
    return steepness >= 0 && steepness <= mostSteepness && sky.sincSamples == 1 && sky.sincWidth == quickColumns &&
           echo.frame.footprintRows <= mostQuickRows && echo.fragments.count >= fewestFragments &&
           echo.frame.window().cellCount() < 1 << 30 &&
           std::abs(echo.view.rowsPerKm) * sky.pixelKm * std::hypot(echo.view.columnsPerI, echo.view.columnsPerJ) >
               leastCellsPerPixel;
}

/// Takes blocks of fragments. It first works out their rows' values a vector at a time, and then adds each one's
/// columns as a vector. `Rows` and `Terms` are ints, or constants for which the loops unroll.
template <class Rows, class Terms>
class QuickDeposit {
public:
    LANES_FUNCTION QuickDeposit(const EchoView& echo, Canvas& canvas, Rows rows, Terms terms)
        : echo_(echo),
          canvas_(canvas),
          rows_(rows),
          terms_(terms),
          top_(1e9F),
          bottom_(-1e9F),
          left_(1e9F),
          right_(-1e9F) {}

    /// Returns the ranges of fragments that it has left out, since not all of them fit the canvas.
    LANES_FUNCTION std::vector<std::pair<int, int>> run() {
        for (int first = 0; first < echo_.fragments.count; first += blockSize) {
            weigh(first, std::min(first + blockSize, echo_.fragments.count));
            scatter();
        }
        moveToCanvas();
        return std::move(leftOut_);
    }

private:
    static constexpr int blockSide = 16;
    static constexpr int blockSize = 32 * blockSide;

    /// Of a vector of doubles: the first cell of each footprint, and how far beyond its usual place the pixel lies.
    struct Cells {
        Doubles row, rowOffset, column, columnOffset;
    };

    static LANES_FUNCTION Floats narrowed(Doubles low, Doubles high) {
        const hn::Rebind<float, Tag<double>> half;
#if HWY_TARGET == HWY_SCALAR
        static_cast<void>(high);
        return hn::DemoteTo(half, low.v);
#else
        return hn::Combine(Tag<float>(), hn::DemoteTo(half, high.v), hn::DemoteTo(half, low.v));
#endif
    }

    /// The sum of the six columns' weights, which are one over their squared distances, as a fraction.
    static LANES_FUNCTION void sumOfColumns(Floats offset, Floats& numerator, Floats& denominator) {
        const auto square = [&](float column) HWY_ATTR { return (offset + column) * (offset + column); };
        const Floats inner = square(0) * square(-1);
        const Floats middle = square(1) * square(-2);
        const Floats outer = square(2) * square(-3);
        denominator = inner * (middle * outer);
        numerator = mulAdd(square(0) + square(-1), middle * outer,
                           inner * mulAdd(square(1) + square(-2), outer, (square(2) + square(-3)) * middle));
    }

    LANES_FUNCTION void weigh(int first, int end) {
        constexpr double keysPerFacet = 1 << Fragments::pixelBits;
        constexpr float margin = 1e-6F; // From a column's centre, where its weight is infinite.
        const FrameLayout& frame = echo_.frame;
        const RadarView& view = echo_.view;
        const Window window = canvas_.window();
        const double* const keys = echo_.fragments.keys.data();
        const double* const depths = echo_.fragments.zKm.data();
        const double* const cosines = echo_.fragments.mu.data();
        const double size = echo_.body.sky.size();
        const double perSize = 1 / size;
        const double rowsPerKm = view.rowsPerKm;
        const double rowAtZero = view.rowAtCentre + 1 - frame.reachRows - window.firstRow;
        const double perPixel = view.columnsPerI;
        const double perLine = view.columnsPerJ - size * view.columnsPerI;
        const double columnAtZero = view.columnAtCentre - 2 - window.firstColumn -
                                    echo_.body.sky.halfSize * (view.columnsPerI + view.columnsPerJ);
        const auto cellsAt = [&](int k) HWY_ATTR {
            const Doubles key = load(keys + k);
            const Doubles pixel = mulAdd(floor(key * (1 / keysPerFacet)), -keysPerFacet, key);
            const Doubles line = floor(mulAdd(pixel, perSize, perSize / 2));
            const Doubles row = mulAdd(load(depths + k), rowsPerKm, rowAtZero);
            const Doubles column = mulAdd(pixel, perPixel, mulAdd(line, perLine, columnAtZero));
            return Cells{floor(row), row - floor(row), floor(column), column - floor(column)};
        };

        const double power = 2 * echo_.body.lawValues[echo_.body.laws[frame.law].first + 1] - 1;
        const int wholePower = power >= 1 && power <= 8 && power == std::floor(power) ? static_cast<int>(power) : 0;
        const auto baudsPerRow = static_cast<float>(frame.baudsPerRow);
        const auto firstBauds = static_cast<float>((frame.reachRows - 1) * frame.baudsPerRow + 0.5 - 0.5 / terms_);
        const auto turnsPerColumn = static_cast<float>(frame.filterTurnsPerColumn);
        const auto turnsAtZero =
            static_cast<float>((2 + window.firstColumn - frame.dcColumn) * frame.filterTurnsPerColumn);
        const auto lastRow = static_cast<float>(window.rows - rows_);
        const auto lastColumn = static_cast<float>(window.columns - quickColumns);
        const hn::RebindToSigned<Tag<float>> ints;
        const auto stride = hn::Set(ints, canvas_.stride());
        int at = 0;
        for (int k = first; k < end; k += laneCount<float>, at += laneCount<float>) {
            const Cells low = cellsAt(k);
            const Cells high = cellsAt(k + laneCount<double>);
            const Floats row = narrowed(low.row, high.row);
            const Floats column = narrowed(low.column, high.column);
            const Floats mu = narrowed(load(cosines + k), load(cosines + k + laneCount<double>));
            Mask<float> lit = mu > 0.0F;
            if (any(lit && !(row >= 0.0F && row <= lastRow && column >= 0.0F && column <= lastColumn))) {
                leftOut_.emplace_back(k, std::min(k + laneCount<float>, end));
                lit = false;
            }
            top_ = select(lit, min(top_, row), top_);
            bottom_ = select(lit, max(bottom_, row), bottom_);
            left_ = select(lit, min(left_, column), left_);
            right_ = select(lit, max(right_, column), right_);
            const auto whole = [&](Floats value)
                                   HWY_ATTR { return hn::ConvertInRangeTo(ints, select(lit, value, 0.0F).v); };
            hn::StoreU(hn::MulAdd(whole(row), stride, whole(column)), ints, &corners_[at]);

            const Floats offset =
                select(lit, min(max(narrowed(low.columnOffset, high.columnOffset), margin), 1 - margin), 0.5F);
            store(offset, &offsets_[at]);
            Floats divisor;
            Floats echo;
            sumOfColumns(offset, divisor, echo);
            if (wholePower == 0) echo *= exp(log(max(mu, 1e-30F)) * static_cast<float>(power));
            for (int n = 0; n < wholePower; ++n) echo *= mu;
            if (turnsPerColumn > 0) {
                const Floats turns = mulAdd(column + offset, turnsPerColumn, turnsAtZero);
                echo *= sineOverPiSquared<float>(turns);
                divisor *= mulAdd(turns, turns, static_cast<float>(tinySquare));
            }
            const Floats bauds = mulAdd(narrowed(low.rowOffset, high.rowOffset), baudsPerRow, firstBauds);
            Floats weights[mostQuickRows];
            Floats rowSum = 0.0F;
            for (int r = 0; r < rows_; ++r) {
                Floats amplitude = 0.0F;
                for (int term = 0; term < terms_; ++term)
                    amplitude += max(1.0F - abs(bauds - (static_cast<float>(r) * baudsPerRow +
                                                         static_cast<float>(term) / static_cast<float>(terms_))),
                                     0.0F);
                rowSum += weights[r] = amplitude * amplitude;
            }
            echo /= divisor * rowSum;
            for (int r = 0; r < rows_; ++r) store(select(lit, echo * weights[r], 0.0F), &values_[r][at]);
        }
        for (; at < blockSize; ++at) {
            corners_[at] = 0;
            offsets_[at] = 0.5F;
            for (int r = 0; r < rows_; ++r) values_[r][at] = 0;
        }
    }

    /// Neighbours in the list overlap on the canvas, and each would wait for the other's store. So they are taken
    /// apart.
    LANES_FUNCTION void scatter() {
        static constexpr std::array<float, 8> distances{2, 1, 0, -1, -2, -3, -4, -5};
        static constexpr std::array<float, 8> numerators{1, 1, 1, 1, 1, 1, 0, 0};
        const hn::CappedTag<float, 8> tag;
        float* const origin = canvas_.roughCells();
        const std::int64_t stride = canvas_.stride();
        for (int c = 0; c < quickColumns; c += static_cast<int>(hn::MaxLanes(tag))) {
            const auto distance = hn::LoadU(tag, &distances[c]);
            const auto numerator = hn::LoadU(tag, &numerators[c]);
            for (int start = 0; start < blockSide; ++start) {
                for (int k = start; k < blockSize; k += blockSide) {
                    const auto x = hn::Add(hn::Set(tag, offsets_[k]), distance);
                    const auto weights = hn::Div(numerator, hn::Mul(x, x));
                    float* cells = origin + corners_[k] + c;
                    for (int r = 0; r < rows_; ++r, cells += stride)
                        hn::StoreU(hn::MulAdd(weights, hn::Set(tag, values_[r][k]), hn::LoadU(tag, cells)), tag, cells);
                }
            }
        }
    }

    LANES_FUNCTION void moveToCanvas() {
        const Tag<float> tag;
        const auto top = static_cast<int>(hn::ReduceMin(tag, top_.v));
        const auto bottom = static_cast<int>(hn::ReduceMax(tag, bottom_.v)) + rows_ - 1;
        const auto left = static_cast<int>(hn::ReduceMin(tag, left_.v));
        const auto right = static_cast<int>(hn::ReduceMax(tag, right_.v)) + quickColumns - 1;
        const Window window = canvas_.window();
        const Body& body = echo_.body;
        const double* law = body.laws[echo_.frame.law].values(body.lawValues, 0);
        const double scale = law[0] * (law[1] + 1) * body.sky.pixelKm * body.sky.pixelKm / echo_.frame.viewCount;
        const hn::Rebind<float, Tag<double>> half;
        for (int row = top; row <= bottom; ++row) {
            float* const rough = canvas_.roughCells() + static_cast<std::int64_t>(row) * canvas_.stride();
            double* const cells = canvas_.at(window.firstRow + row, window.firstColumn);
            for (int c = left; c <= right; c += laneCount<double>) {
                const Doubles sum = hn::PromoteTo(Tag<double>(), hn::LoadU(half, rough + c));
                store(select(sum != 0.0, mulAdd(sum, scale, load(cells + c)), load(cells + c)), cells + c);
                hn::StoreU(hn::Zero(half), half, rough + c);
            }
        }
        canvas_.markDrawn(window.firstRow + top, window.firstRow + bottom, window.firstColumn + left,
                          window.firstColumn + right);
    }

    const EchoView& echo_;
    Canvas& canvas_;
    Rows rows_;
    Terms terms_;
    Floats top_, bottom_, left_, right_; ///< Of the footprints' first cells.
    std::vector<std::pair<int, int>> leftOut_;
    std::int32_t corners_[blockSize];
    float offsets_[blockSize];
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
