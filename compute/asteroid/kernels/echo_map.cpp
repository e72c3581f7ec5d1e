#include "compute/asteroid/kernels/echo_map.h"

#include "compute/asteroid/kernels/adjoint.h"

#include <hwy/cache_control.h>

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "compute/asteroid/kernels/echo_map.cpp"
#include <hwy/foreach_target.h>

#include "compute/asteroid/kernels/quick_deposit-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::asteroid::SKYBEAM_LANES {

constexpr int width = laneCount<double>;
constexpr int groupColumns = 4;
using GroupTag = hn::CappedTag<double, groupColumns>;
using LaneArray = std::array<double, width>;

LANES_FUNCTION LaneArray lanesOf(Doubles values) {
    LaneArray array;
    store(values, array.data());
    return array;
}

/// `function(facet, mu)` for each lit fragment of a vector, and 0 for the others.
template <class Function>
LANES_FUNCTION Doubles forEachLit(const Fragments& fragments, int first, Function function) {
    LaneArray values;
    for (int k = first; k < first + width; ++k)
        values[k - first] = fragments.mu[k] > 0 ? function(fragments.facet(k), fragments.mu[k]) : 0;
    return load(values.data());
}

/// The footprints of one vector of fragments, also turned so that each fragment's columns lie side by side.
class FootprintBatch {
public:
    Footprint<double> footprint;
    Doubles km2;

    LANES_FUNCTION explicit FootprintBatch(const EchoView& echo)
        : echo_(echo),
          law_(echo.body.laws[echo.frame.law]),
          isPlainCosine_(law_.kind == LawKind::Cosine && law_.stride == 0),
          groups_((echo.view.footprintColumns + groupColumns - 1) / groupColumns),
          rows_(echo.frame.footprintRows) {
        for (int c = echo.view.footprintColumns; c < groups_ * groupColumns; ++c) footprint.columnWeights[c] = 0.0;
        const double power = isPlainCosine_ ? 2 * echo.body.lawValues[law_.first + 1] - 1 : 0;
        if (power >= 1 && power <= 8 && power == std::floor(power)) wholePower_ = static_cast<int>(power);
    }

    LANES_FUNCTION void place(int first) {
        const Fragments& fragments = echo_.fragments;
        const SkyGrid& sky = echo_.body.sky;
        constexpr double keysPerFacet = 1 << Fragments::pixelBits;
        const Doubles key = load(&fragments.keys[first]);
        const Doubles pixel = key - floor(key * (1 / keysPerFacet)) * keysPerFacet;
        const Doubles y = floor((pixel + 0.5) * (1.0 / sky.size()));
        footprint.place(sky, echo_.frame, echo_.view, pixel - y * (1.0 * sky.size()) - 1.0 * sky.halfSize,
                        y - 1.0 * sky.halfSize, load(&fragments.zKm[first]));
        km2 = echoKm2(first);
        for (int g = 0; g < groups_; ++g) {
            const Doubles* w = &footprint.columnWeights[g * groupColumns];
            hn::StoreInterleaved4(w[0].v, w[1].v, w[2].v, w[3].v, Tag<double>(), columnGroups_[g]);
        }
    }

    [[nodiscard]] LANES_FUNCTION Doubles logSlope(int first) const {
        if (isPlainCosine_) return (2 * echo_.body.lawValues[law_.first + 1] - 1) / load(&echo_.fragments.mu[first]);
        return forEachLit(echo_.fragments, first,
                          [&](int facet, double mu) { return echoLogSlope(echo_.body, echo_.frame.law, facet, mu); });
    }

    /// Adds `scale` times the echoes of the chosen lanes.
    LANES_FUNCTION void deposit(Mask<double> chosen, double scale, Canvas& canvas) {
        const Doubles total = select(chosen, km2 * footprint.share * scale, 0.0);
        for (int r = 0; r < rows_; ++r) store(select(chosen, total * footprint.rowWeights[r], 0.0), rowValues_[r]);
        forShape([&](auto rows, auto groups) HWY_ATTR {
            forEachCell(chosen, canvas, rows, groups, [&](int lane, int r, double* cells, auto weights) HWY_ATTR {
                const GroupTag tag;
                hn::StoreU(hn::MulAdd(weights, hn::Set(tag, rowValues_[r][lane]), hn::LoadU(tag, cells)), tag, cells);
            });
        });
    }

    /// For each row of the chosen lanes' footprints, the sum of the canvas times the column weights.
    LANES_FUNCTION void gather(Mask<double> chosen, Canvas& canvas, Doubles* rowSums) {
        const GroupTag tag;
        for (int r = 0; r < rows_; ++r)
            for (int part = 0; part < groupColumns; ++part) store(Doubles(0.0), &rowParts_[r][part * width]);
        forShape([&](auto rows, auto groups) HWY_ATTR {
            forEachCell(chosen, canvas, rows, groups, [&](int lane, int r, double* cells, auto weights) HWY_ATTR {
                double* sum = &rowParts_[r][lane * groupColumns];
                hn::StoreU(hn::MulAdd(weights, hn::LoadU(tag, cells), hn::LoadU(tag, sum)), tag, sum);
            });
        });
        for (int r = 0; r < rows_; ++r) {
            Doubles a, b, c, d;
            hn::LoadInterleaved4(Tag<double>(), rowParts_[r], a.v, b.v, c.v, d.v);
            rowSums[r] = a + b + c + d;
        }
    }

private:
    [[nodiscard]] LANES_FUNCTION Doubles echoKm2(int first) const {
        const Body& body = echo_.body;
        if (!isPlainCosine_)
            return forEachLit(echo_.fragments, first,
                              [&](int facet, double mu) { return body.echoKm2(echo_.frame.law, facet, mu); });
        const double c = body.lawValues[law_.first + 1];
        const Doubles mu = load(&echo_.fragments.mu[first]);
        Doubles falloff = mu;
        if (wholePower_ == 0) falloff = exp(log(max(mu, 1e-300)) * (2 * c - 1));
        for (int power = 1; power < wholePower_; ++power) falloff *= mu;
        return select(mu > 0.0, falloff * (body.lawValues[law_.first] * (c + 1) * body.sky.pixelKm * body.sky.pixelKm),
                      0.0);
    }

    /// Unrolls the loops over the commonest footprint: one sample a baud, and five to eight columns.
    template <class Action>
    LANES_FUNCTION void forShape(Action action) const {
        constexpr std::integral_constant<int, 2> two;
        if (groups_ != 2)
            action(rows_, groups_);
        else if (rows_ == 2)
            action(two, two);
        else
            action(rows_, two);
    }

    /// Lanes that are not chosen visit the canvas's first cells, which saves a branch.
    template <class Rows, class Groups, class Visit>
    LANES_FUNCTION void forEachCell(Mask<double> chosen, Canvas& canvas, Rows rows, Groups groups, Visit visit) const {
        const Window& window = canvas.window();
        const std::int64_t stride = canvas.stride();
        double* const origin = canvas.at(window.firstRow, window.firstColumn);
        const Doubles offset = mulAdd(footprint.firstRow - 1.0 * window.firstRow, 1.0 * stride,
                                      footprint.firstColumn - 1.0 * window.firstColumn);
        const LaneArray offsets = lanesOf(select(chosen, offset, 0.0));
        constexpr int step = hn::MaxLanes(GroupTag());
        for (int lane = 0; lane < width; ++lane) {
            double* const corner = origin + static_cast<std::int64_t>(offsets[lane]);
            for (int c = 0; c < groups * groupColumns; c += step) {
                const auto weights =
                    hn::LoadU(GroupTag(), &columnGroups_[c / groupColumns][lane * groupColumns + c % groupColumns]);
                for (int r = 0; r < rows; ++r) visit(lane, r, corner + r * stride + c, weights);
            }
        }
    }

    const EchoView& echo_;
    const Scattering& law_;
    bool isPlainCosine_;
    int wholePower_ = 0; ///< Of mu in a cosine law, if it is a small whole number.
    int groups_;
    int rows_;
    double columnGroups_[maxFootprintColumns / groupColumns][width * groupColumns];
    double rowValues_[maxFootprintRows][width];
    double rowParts_[maxFootprintRows][width * groupColumns];
};

/// The box around some footprints.
class Bounds {
public:
    LANES_FUNCTION Bounds() : top_(1e9), bottom_(-1e9), left_(1e9), right_(-1e9) {}

    LANES_FUNCTION void include(Mask<double> chosen, const Footprint<double>& footprint) {
        top_ = select(chosen, min(top_, footprint.firstRow), top_);
        bottom_ = select(chosen, max(bottom_, footprint.lastRow), bottom_);
        left_ = select(chosen, min(left_, footprint.firstColumn), left_);
        right_ = select(chosen, max(right_, footprint.lastColumn), right_);
    }
    LANES_FUNCTION void markOn(Canvas& canvas) const {
        const Tag<double> tag;
        canvas.markDrawn(hn::ReduceMin(tag, top_.v), hn::ReduceMax(tag, bottom_.v), hn::ReduceMin(tag, left_.v),
                         hn::ReduceMax(tag, right_.v));
    }

private:
    Doubles top_, bottom_, left_, right_;
};

void deposit(const EchoView& echo, Canvas& canvas, Canvas& overflow) {
    FootprintBatch batch(echo);
    Bounds drawn;
    Bounds spilt;
    const double share = 1.0 / echo.frame.viewCount;
    const auto depositVector = [&](int first) HWY_ATTR {
        batch.place(first);
        // An echo that is not finite would spoil the blank margins.
        const Mask<double> lit = batch.km2 != 0.0 && abs(batch.km2 * batch.footprint.share) < 1e200;
        const Mask<double> inside = lit && batch.footprint.fitsIn(canvas.window());
        batch.deposit(inside, share, canvas);
        drawn.include(inside, batch.footprint);
        if (!any(lit && !inside)) return;
        const Mask<double> outside = lit && !inside && batch.footprint.fitsIn(overflow.window());
        batch.deposit(outside, 1, overflow);
        spilt.include(outside, batch.footprint);
    };
    std::vector<std::pair<int, int>> left{{0, echo.fragments.count}};
    if (suitsQuickDeposit(echo)) left = depositQuickly(echo, canvas);
    for (const auto& [from, to] : left)
        for (int first = from; first < to; first += width) depositVector(first);
    drawn.markOn(canvas);
    spilt.markOn(overflow);
}

void gather(const EchoView& echo, Canvas& slopes, double* perKm, double* perMu) {
    FootprintBatch batch(echo);
    const Footprint<double>& footprint = batch.footprint;
    Doubles rowSums[maxFootprintRows];
    for (int first = 0; first < echo.fragments.count; first += width) {
        batch.place(first);
        const Mask<double> inside = batch.km2 != 0.0 && footprint.fitsIn(slopes.window());
        batch.gather(inside, slopes, rowSums);
        Doubles sum = 0.0;
        Doubles sumSlope = 0.0;
        Doubles weightSlope = 0.0;
        for (int r = 0; r < echo.frame.footprintRows; ++r) {
            const Doubles slope = footprint.rowSlope(echo.frame, r);
            sum += footprint.rowWeights[r] * rowSums[r];
            sumSlope += slope * rowSums[r];
            weightSlope += slope;
        }
        const Doubles scale = batch.km2 * footprint.share * (1.0 / echo.frame.viewCount);
        store(select(inside, scale * (sumSlope - sum * weightSlope / footprint.rowSum) * echo.view.rowsPerKm, 0.0),
              perKm + first);
        store(select(inside, scale * sum * batch.logSlope(first), 0.0), perMu + first);
    }
}

/// Calls `visit(cells, weights, weighted data)` for each vector of the drawn box.
template <class Visit>
LANES_FUNCTION void forEachDrawn(const FrameLayout& frame, const Measurements& data, Canvas& canvas, Visit visit) {
    constexpr int rowsAhead = 3;
    const Window box = canvas.drawn();
    for (int row = box.firstRow; row < box.firstRow + box.rows; ++row) {
        const std::int64_t pixel = frame.firstPixel + static_cast<std::int64_t>(row) * frame.columns + box.firstColumn;
        double* cells = canvas.at(row, box.firstColumn);
        const double* const weights = &data.weights[pixel];
        const double* const weightedData = &data.weightedData[pixel];
        // The rows are too short for the processor to fetch ahead by itself.
        const std::int64_t ahead = std::int64_t{frame.columns} * std::min(rowsAhead, box.firstRow + box.rows - 1 - row);
        int c = 0;
        for (; c + width <= box.columns; c += width) {
            hwy::Prefetch(weights + ahead + c);
            hwy::Prefetch(weightedData + ahead + c);
            visit(cells + c, load(weights + c), load(weightedData + c));
        }
        if (c < box.columns)
            visit(cells + c, loadFirst(weights + c, box.columns - c), loadFirst(weightedData + c, box.columns - c));
    }
}

void compare(const FrameLayout& frame, const Measurements& data, Canvas& canvas, EchoSums& sums) {
    Doubles om = 0.0;
    Doubles mm = 0.0;
    forEachDrawn(frame, data, canvas, [&](const double* cells, Doubles weights, Doubles weightedData) HWY_ATTR {
        const Doubles km2 = load(cells);
        om = mulAdd(weightedData, km2, om);
        mm = mulAdd(weights * km2, km2, mm);
    });
    sums.om = sumOfLanes(om);
    sums.mm = sumOfLanes(mm);
}

void differentiate(const FrameLayout& frame, const Measurements& data, double calfact, Canvas& canvas) {
    forEachDrawn(frame, data, canvas, [&](double* cells, Doubles weights, Doubles weightedData) HWY_ATTR {
        store((weights * load(cells) * calfact - weightedData) * (2 * frame.weight * calfact), cells);
    });
}

} // namespace skybeam::asteroid::SKYBEAM_LANES
SKYBEAM_LANES_END

#if HWY_ONCE
namespace skybeam::asteroid {

HWY_EXPORT(deposit);
HWY_EXPORT(gather);
HWY_EXPORT(compare);
HWY_EXPORT(differentiate);

void Canvas::cover(const Window& area) {
    window_ = area;
    // Footprints that reach past the end of a row add only zeros to the next. An odd count of cache lines in each row
    // keeps rows from competing for the same ones.
    stride_ = ((area.columns + vectorPadding) / vectorPadding + 1) / 2 * 2 * vectorPadding + vectorPadding;
    const std::size_t size = static_cast<std::size_t>(area.rows + maxFootprintRows) * stride_ + maxFootprintColumns;
    if (cells_.size() < size) cells_.resize(size);
}

void Canvas::provideSlots() {
    const std::size_t size = static_cast<std::size_t>(window_.rows) * (slotStride() / slotSize) + spareSlots;
    if (slots_.size() < size) slots_.resize(size);
}

void Canvas::markDrawn(int firstRow, int lastRow, int firstColumn, int lastColumn) {
    if (lastRow < firstRow) return;
    if (drawn_.rows > 0) {
        lastRow = std::max(lastRow, drawn_.firstRow + drawn_.rows - 1);
        lastColumn = std::max(lastColumn, drawn_.firstColumn + drawn_.columns - 1);
        firstRow = std::min(firstRow, drawn_.firstRow);
        firstColumn = std::min(firstColumn, drawn_.firstColumn);
    }
    drawn_ = {firstRow, firstColumn, lastRow - firstRow + 1, lastColumn - firstColumn + 1};
}

void Canvas::erase() {
    forEachDrawnRow([&](int, double* cells) { std::fill_n(cells, drawn_.columns, 0.0); });
    drawn_ = {};
}

Image<float> Canvas::image() {
    Image<float> image(window_.columns, window_.rows);
    forEachDrawnRow(
        [&](int row, const double* cells) { std::copy_n(cells, drawn_.columns, &image.at(drawn_.firstColumn, row)); });
    return image;
}

void addOverflow(const FrameLayout& frame, const RadarView& view, Canvas& overflow, EchoSums& sums) {
    const Window& drawn = overflow.drawn();
    double count = 0;
    double squares = 0;
    overflow.forEachDrawnRow([&](int row, const double* cells) {
        for (int k = 0; k < drawn.columns; ++k) {
            if (cells[k] == 0 || !view.counted.holds(row, drawn.firstColumn + k)) continue;
            count += 1;
            squares += cells[k] * cells[k] / frame.variance(cells[k]);
        }
    });
    sums.overflowCells += count / frame.viewCount;
    sums.overflowSquares += squares / frame.viewCount;
}

void compress(const FrameLayout& frame, Canvas& canvas) {
    if (frame.exponent == 1) return;
    canvas.forEachDrawnRow([&](int, double* cells) {
        for (double& km2 : Span(cells, canvas.drawn().columns)) km2 = frame.compressed(km2);
    });
}

void depositEcho(const EchoView& echo, Canvas& canvas, Canvas& overflow) {
    HWY_DYNAMIC_DISPATCH(deposit)(echo, canvas, overflow);
}

void compareWithData(const FrameLayout& frame, const Measurements& data, Canvas& canvas, EchoSums& sums) {
    HWY_DYNAMIC_DISPATCH(compare)(frame, data, canvas, sums);
}

void turnIntoSlopes(const FrameLayout& frame, const Measurements& data, double calfact, Canvas& canvas) {
    if (frame.exponent == 1) return HWY_DYNAMIC_DISPATCH(differentiate)(frame, data, calfact, canvas);
    canvas.forEachDrawnRow([&](int row, double* cells) {
        std::int64_t pixel = frame.firstPixel + std::int64_t{row} * frame.columns + canvas.drawn().firstColumn;
        for (double& cell : Span(cells, canvas.drawn().columns)) {
            cell = frame.slope(calfact, data.weights[pixel], data.weightedData[pixel], cell);
            ++pixel;
        }
    });
}

void gatherSlopes(const EchoView& echo, Canvas& slopes, std::vector<double>& perKm, std::vector<double>& perMu) {
    perKm.resize(echo.fragments.keys.size());
    perMu.resize(perKm.size());
    HWY_DYNAMIC_DISPATCH(gather)(echo, slopes, perKm.data(), perMu.data());
}

} // namespace skybeam::asteroid
#endif
