// How the echo of one sky pixel spreads over delay and Doppler.
#if defined(SKYBEAM_ASTEROID_FOOTPRINT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_ASTEROID_FOOTPRINT_INL_H
#undef SKYBEAM_ASTEROID_FOOTPRINT_INL_H
#else
#define SKYBEAM_ASTEROID_FOOTPRINT_INL_H
#endif

#include "compute/asteroid/model/scene.h"
#include "compute/core/lanes-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::asteroid::SKYBEAM_LANES {
using namespace lanes::SKYBEAM_LANES;

/// sin(pi x) / (pi x), for x within 1/2 of 0, by Taylor's series in two halves that are summed side by side.
template <class T>
LANES_FUNCTION Pack<T> sincNearZero(Pack<T> x) {
    const Pack<T> u = x * x * T(pi * pi);
    const Pack<T> v = u * u;
    Pack<T> even = T(1 / 6227020800.0);
    Pack<T> odd = T(-1 / 39916800.0);
    if constexpr (sizeof(T) == sizeof(double)) {
        even = mulAdd(v, 1 / 355687428096000.0, even);
        odd = mulAdd(mulAdd(v, -1 / 121645100408832000.0, -1 / 1307674368000.0), v, odd);
    }
    even = mulAdd(mulAdd(even, v, T(1 / 362880.0)), v, T(1 / 120.0));
    odd = mulAdd(mulAdd(odd, v, T(-1 / 5040.0)), v, T(-1 / 6.0));
    return mulAdd(even, v, mulAdd(odd, u, T(1)));
}

/// Added to a square, it keeps a quotient finite at 0.
inline constexpr double tinySquare = 1e-20;

/// (sin(pi x) / pi)^2, plus `tinySquare`. Over x^2 plus the same, that is sinc^2.
template <class T>
LANES_FUNCTION Pack<T> sineOverPiSquared(Pack<T> x) {
    const Pack<T> near = x - roundToEven(x);
    const Pack<T> sine = near * sincNearZero<T>(near);
    return mulAdd(sine, sine, T(tinySquare));
}

/// The cells that a pixel reaches, and their weights. Cell (r, c) gets `share * rowWeights[r] * columnWeights[c]` of
/// the echo. Weights past the last row or column, up to the frame's and the view's footprint sizes, are 0. The place
/// is always found in double precision. With one lane, T may be float for all the rest.
template <class T>
struct Footprint {
    using Reals = Pack<T>;

    Reals firstRow, lastRow, rowSum;
    Reals firstColumn, lastColumn, columnSum;
    Reals share;
    Reals rowWeights[maxFootprintRows];
    Reals columnWeights[maxFootprintColumns];

    LANES_FUNCTION void place(const SkyGrid& sky, const FrameLayout& frame, const RadarView& view, Doubles i, Doubles j,
                              Doubles zKm) {
        spreadInDelay(frame, mulAdd(zKm, view.rowsPerKm, view.rowAtCentre));
        const Doubles column = mulAdd(i, view.columnsPerI, mulAdd(j, view.columnsPerJ, view.columnAtCentre));
        spreadInDoppler(sky, view, column);
        if (frame.filterTurnsPerColumn > 0) {
            const auto turns = static_cast<Reals>((column - frame.dcColumn) * frame.filterTurnsPerColumn);
            share = sineOverPiSquared<T>(turns) / (mulAdd(turns, turns, T(tinySquare)) * rowSum * columnSum);
        } else {
            share = T(1) / (rowSum * columnSum);
        }
    }

    [[nodiscard]] LANES_FUNCTION Mask<T> fitsIn(const Window& window) const {
        return firstRow >= T(window.firstRow) && lastRow < T(window.firstRow + window.rows) &&
               firstColumn >= T(window.firstColumn) && lastColumn < T(window.firstColumn + window.columns);
    }

    /// The derivative of a row's weight with respect to the pixel's own row.
    [[nodiscard]] LANES_FUNCTION Reals rowSlope(const FrameLayout& frame, int r) const {
        Reals amplitude = T(0);
        Reals slope = T(0);
        for (int term = 0; term < frame.delayTerms; ++term) {
            const Reals bauds = baudsOff(frame, r, term);
            const Reals triangle = max(T(1) - abs(bauds), T(0));
            amplitude += triangle;
            slope -= select(triangle > T(0), copySign(Reals(T(1)), bauds), T(0));
        }
        return amplitude * slope * (2 * baudsPerRow_);
    }

private:
    [[nodiscard]] LANES_FUNCTION Reals baudsOff(const FrameLayout& frame, int r, int term) const {
        const T shift = frame.delayTerms == 1 ? T(0) : T(frame.delayTerms - 1 - 2 * term) / T(2 * frame.delayTerms);
        return mulAdd(rowOffset_, baudsPerRow_, shift - T(r) * baudsPerRow_);
    }

    LANES_FUNCTION void spreadInDelay(const FrameLayout& frame, Doubles row) {
        const Doubles first = floor(row - frame.reachRows) + 1.0;
        firstRow = static_cast<Reals>(first);
        lastRow = static_cast<Reals>(ceil(row + frame.reachRows)) - T(1);
        rowOffset_ = static_cast<Reals>(row - first);
        baudsPerRow_ = static_cast<T>(frame.baudsPerRow);
        rowSum = T(0);
        for (int r = 0; r < frame.footprintRows; ++r) {
            Reals amplitude = T(0);
            for (int term = 0; term < frame.delayTerms; ++term)
                amplitude += max(T(1) - abs(baudsOff(frame, r, term)), T(0));
            rowWeights[r] = select(firstRow + T(r) <= lastRow, amplitude * amplitude, T(0));
            rowSum += rowWeights[r];
        }
    }

    /// One over each column's squared distance, times the product of them all, which spares the divisions.
    LANES_FUNCTION void spreadByProducts(Reals offset, int columns) {
        Reals product = T(1);
        for (int c = 0; c < columns; ++c) {
            columnWeights[c] = product;
            product *= (offset - T(c)) * (offset - T(c));
        }
        product = T(1);
        for (int c = columns - 1; c >= 0; --c) {
            columnSum += columnWeights[c] *= product;
            product *= (offset - T(c)) * (offset - T(c));
        }
    }

    LANES_FUNCTION void spreadInDoppler(const SkyGrid& sky, const RadarView& view, Doubles column) {
        const double reach = view.reachColumns + 0.5 * sky.sincWidth;
        const Doubles first = floor(column + (1 - reach));
        firstColumn = static_cast<Reals>(first);
        lastColumn = min(static_cast<Reals>(floor(column + reach)), firstColumn + T(view.footprintColumns - 1));
        const auto offset = static_cast<Reals>(column - first);
        columnSum = T(0);
        if (sky.sincSamples == 1) {
            // All columns have the same sine, which the normalisation cancels.
            if (view.footprintColumns == 6) return spreadByProducts(offset, 6); // SHAPE's default, unrolled.
            if (view.footprintColumns <= 16) return spreadByProducts(offset, view.footprintColumns);
            for (int c = 0; c < view.footprintColumns; ++c) {
                const Reals x = offset - T(c);
                columnSum += columnWeights[c] = T(1) / mulAdd(x, x, T(tinySquare));
            }
            return;
        }
        for (int c = 0; c < view.footprintColumns; ++c) columnWeights[c] = T(0);
        const T middle = T(sky.sincSamples - 1) / 2;
        const T perA = static_cast<T>(view.columnsPerI) / T(sky.sincSamples);
        const T perB = static_cast<T>(view.columnsPerJ) / T(sky.sincSamples);
        for (int a = 0; a < sky.sincSamples; ++a) {
            for (int b = 0; b < sky.sincSamples; ++b) {
                const Reals x = offset + ((T(a) - middle) * perA + (T(b) - middle) * perB);
                const Reals sineSquared = sineOverPiSquared<T>(x);
                for (int c = 0; c < view.footprintColumns; ++c)
                    columnWeights[c] += sineSquared / mulAdd(x - T(c), x - T(c), T(tinySquare));
            }
        }
        for (int c = 0; c < view.footprintColumns; ++c)
            columnSum += columnWeights[c] = select(firstColumn + T(c) <= lastColumn, columnWeights[c], T(0));
    }

    Reals rowOffset_; ///< From the first row.
    T baudsPerRow_;
};

} // namespace skybeam::asteroid::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
