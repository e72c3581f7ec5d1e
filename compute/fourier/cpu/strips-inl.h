// What goes into a strip of lines before its FFT and comes out of it afterwards, for each of Highway's targets.
#if defined(SKYBEAM_FOURIER_STRIPS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_FOURIER_STRIPS_INL_H
#undef SKYBEAM_FOURIER_STRIPS_INL_H
#else
#define SKYBEAM_FOURIER_STRIPS_INL_H
#endif

#include "compute/fourier/cpu/line_fft-inl.h"
#include "compute/fourier/cpu/vector_ops.h"

#include <algorithm>

SKYBEAM_LANES_BEGIN
namespace skybeam::fourier::SKYBEAM_LANES {

/// The cell along y that a line has, or for a vector of lines the lowest such cell.
LANES_FUNCTION int cellOfLines(const Window& window, int line, int lines) {
    return window.firstY + (window.mirrored ? linesPerStrip - lines - line : line);
}

template <class T, int Width>
void addSlab(const T* slab, int rows, const Window& window, LineCell<T>* strip) {
    constexpr int rowCells = tileCells + Width;
    const StripTag<T> tag;
    for (int line = 0; line < linesPerStrip; line += stripLanes<T>) {
        const int y = cellOfLines(window, line, stripLanes<T>);
        if (y >= 0 && y + stripLanes<T> <= rowCells) {
            for (int x = 0; x < rows; ++x) {
                Waves<T> waves;
                hn::LoadInterleaved2(tag, slab + 2 * (x * rowCells + y), waves.real, waves.imaginary);
                if (window.mirrored) waves = {hn::Reverse(tag, waves.real), hn::Neg(hn::Reverse(tag, waves.imaginary))};
                LineCell<T>& cell = strip[window.places[x]];
                (Waves<T>::of(cell, line) + waves).storeIn(cell, line);
            }
            continue;
        }
        // Only a mirrored window reaches past the slab's edges.
        for (int one = line; one < line + stripLanes<T>; ++one) {
            const int own = cellOfLines(window, one, 1);
            for (int x = 0; x < rows && own >= 0 && own < rowCells; ++x) {
                strip[window.places[x]].real[one] += slab[2 * (x * rowCells + own)];
                strip[window.places[x]].imaginary[one] -= slab[2 * (x * rowCells + own) + 1];
            }
        }
    }
}

template <class T, int Width>
void setSlab(const LineCell<T>* strip, int rows, const Window& window, T* slab) {
    constexpr int rowCells = tileCells + Width;
    const StripTag<T> tag;
    for (int line = 0; line < linesPerStrip; line += stripLanes<T>) {
        const int y = cellOfLines(window, line, stripLanes<T>);
        if (y >= 0 && y + stripLanes<T> <= rowCells) {
            for (int x = 0; x < rows; ++x) {
                const Waves<T> waves = Waves<T>::of(strip[window.places[x]], line);
                T* const cells = slab + 2 * (x * rowCells + y);
                if (window.mirrored)
                    hn::StoreInterleaved2(hn::Reverse(tag, waves.real), hn::Reverse(tag, waves.imaginary), tag, cells);
                else
                    hn::StoreInterleaved2(waves.real, hn::Neg(waves.imaginary), tag, cells);
            }
            continue;
        }
        for (int one = line; one < line + stripLanes<T>; ++one) {
            const int own = cellOfLines(window, one, 1);
            for (int x = 0; x < rows && own >= 0 && own < rowCells; ++x) {
                slab[2 * (x * rowCells + own)] = strip[window.places[x]].real[one];
                slab[2 * (x * rowCells + own) + 1] = strip[window.places[x]].imaginary[one];
            }
        }
    }
}

/// The weights of a loose point that reaches a window: one for each row, and one for each line that includes the
/// plane's.
template <class T, int Width>
struct LooseTaps {
    alignas(64) std::array<T, Width> rows;
    alignas(64) std::array<T, linesPerStrip> lines;

    /// False if the point does not reach the window.
    LANES_FUNCTION bool evaluate(const LooseRun<T>& run, const LoosePoint<T>& point) {
        const int shift = run.window.firstY - point.y;
        if (shift <= -linesPerStrip || shift >= run.support) return false;
        const StripTag<T> tag;
        T alongW = 0;
        for (int row = 0; row <= run.wTaps.degree; ++row) alongW = alongW * point.offsetW + run.wTaps.row(row)[run.tap];
        const auto horner = [&](int firstTap, T offset) HWY_ATTR {
            auto sum = hn::LoadU(tag, run.taps.row(0) + firstTap);
            for (int row = 1; row <= run.taps.degree; ++row)
                sum = hn::MulAdd(sum, hn::Set(tag, offset), hn::LoadU(tag, run.taps.row(row) + firstTap));
            return sum;
        };
        for (int row = 0; row < Width; row += stripLanes<T>) hn::Store(horner(row, point.offsetX), tag, &rows[row]);
        for (int line = 0; line < linesPerStrip; line += stripLanes<T>) {
            const auto taps = hn::Mul(horner(cellOfLines(run.window, line, stripLanes<T>) - point.y, point.offsetY),
                                      hn::Set(tag, alongW));
            hn::Store(run.window.mirrored ? hn::Reverse(tag, taps) : taps, tag, &lines[line]);
        }
        return true;
    }
};

template <class T, int Width>
void addLoose(const LooseRun<T>& run, LineCell<T>* strip) {
    const StripTag<T> tag;
    LooseTaps<T, Width> taps;
    for (const LoosePoint<T>& point : run.points) {
        if (!taps.evaluate(run, point)) continue;
        const int* const places = run.window.places + point.x;
        const T imaginary = run.window.mirrored ? -point.value.imag() : point.value.imag();
        for (int line = 0; line < linesPerStrip; line += stripLanes<T>) {
            const auto alongY = hn::Load(tag, &taps.lines[line]);
            const Waves<T> waves{hn::Mul(alongY, hn::Set(tag, point.value.real())),
                                 hn::Mul(alongY, hn::Set(tag, imaginary))};
            for (int x = 0, rows = run.support; x < rows; ++x) {
                LineCell<T>& cell = strip[places[x]];
                Waves<T>::of(cell, line).plus(waves, taps.rows[x]).storeIn(cell, line);
            }
        }
    }
}

template <class T, int Width>
void readLoose(const LooseRun<T>& run, const LineCell<T>* strip, std::complex<T>* sums) {
    const StripTag<T> tag;
    LooseTaps<T, Width> taps;
    for (const LoosePoint<T>& point : run.points) {
        std::complex<T>& sum = *sums++ = 0;
        if (!taps.evaluate(run, point)) continue;
        const int* const places = run.window.places + point.x;
        Waves<T> total{hn::Zero(tag), hn::Zero(tag)};
        for (int line = 0; line < linesPerStrip; line += stripLanes<T>) {
            Waves<T> waves = Waves<T>::of(strip[places[0]], line) * taps.rows[0];
            for (int x = 1; x < run.support; ++x)
                waves = waves.plus(Waves<T>::of(strip[places[x]], line), taps.rows[x]);
            const auto alongY = hn::Load(tag, &taps.lines[line]);
            total = {hn::MulAdd(waves.real, alongY, total.real), hn::MulAdd(waves.imaginary, alongY, total.imaginary)};
        }
        const T imaginary = hn::ReduceSum(tag, total.imaginary);
        sum = {hn::ReduceSum(tag, total.real), run.window.mirrored ? imaginary : -imaginary};
    }
}

template <class T>
void putBlocks(const LineCell<T>* strip, Span<const int> places, LineCell<T>* blocks, std::int64_t stride) {
    constexpr int ahead = 4;
    for (std::int64_t first = 0; first < places.size; first += linesPerStrip, blocks += stride) {
        const bool hasLater = first + ahead * linesPerStrip < places.size;
        for (int i = 0; i < linesPerStrip; ++i) {
            if (hasLater) __builtin_prefetch(blocks + ahead * stride + i, 1);
            for (int line = 0; line < linesPerStrip; line += stripLanes<T>)
                Waves<T>::of(strip[places[first + i]], line).storeIn(blocks[i], line);
        }
    }
}

/// Turns the square of 16 bytes a side that starts at a cell and a line of one part of a block.
template <class T>
LANES_FUNCTION void transposeSquare(const LineCell<T>* block, std::array<T, linesPerStrip> LineCell<T>::* part,
                                    int cell, int line, const int* places, LineCell<T>* strip) {
    const hn::Full128<T> tag;
    const auto in = [&](int i) HWY_ATTR { return hn::Load(tag, &(block[cell + i].*part)[line]); };
    const auto out = [&](int i, auto row) HWY_ATTR { hn::Store(row, tag, &(strip[places[line + i]].*part)[cell]); };
    if constexpr (std::is_same_v<T, double>) {
        const auto a = in(0);
        const auto b = in(1);
        out(0, hn::InterleaveLower(tag, a, b));
        out(1, hn::InterleaveUpper(tag, a, b));
    } else {
        const auto a = hn::InterleaveLower(tag, in(0), in(2));
        const auto b = hn::InterleaveLower(tag, in(1), in(3));
        const auto c = hn::InterleaveUpper(tag, in(0), in(2));
        const auto d = hn::InterleaveUpper(tag, in(1), in(3));
        out(0, hn::InterleaveLower(tag, a, b));
        out(1, hn::InterleaveUpper(tag, a, b));
        out(2, hn::InterleaveLower(tag, c, d));
        out(3, hn::InterleaveUpper(tag, c, d));
    }
}

template <class T>
void takeBlocks(const LineCell<T>* blocks, Span<const int> places, LineCell<T>* strip) {
    constexpr int side = 16 / sizeof(T);
    for (std::int64_t first = 0; first < places.size; first += linesPerStrip) {
        std::array<int, linesPerStrip> own;
        std::copy_n(&places[first], linesPerStrip, own.begin());
        HWY_UNROLL(4)
        for (int line = 0; line < linesPerStrip; line += side) {
            HWY_UNROLL(4)
            for (int cell = 0; cell < linesPerStrip; cell += side) {
                transposeSquare(blocks + first, &LineCell<T>::real, cell, line, own.data(), strip);
                transposeSquare(blocks + first, &LineCell<T>::imaginary, cell, line, own.data(), strip);
            }
        }
    }
}

/// The screen's phasors for some lines of the rows at this distance from the centre.
template <class T>
LANES_FUNCTION Waves<T> phasorsOf(const Screen& screen, int distance, int line) {
    const StripTag<T> tag;
    if (!screen.frequencies) return {hn::Set(tag, 1), hn::Zero(tag)};
    const auto turnsAt = [&](auto wide, int first) HWY_ATTR {
        const auto whole = hn::Mul(hn::LoadU(wide, screen.frequencies + distance * linesPerStrip + first),
                                   hn::Set(wide, -screen.plane));
        return hn::Sub(whole, hn::Round(whole));
    };
    hn::Vec<StripTag<T>> turns;
    if constexpr (std::is_same_v<T, double>) {
        turns = turnsAt(tag, line);
    } else {
        const hn::Half<StripTag<T>> half;
        const hn::Rebind<double, hn::Half<StripTag<T>>> wide;
        turns = hn::Combine(tag, hn::DemoteTo(half, turnsAt(wide, line + stripLanes<T> / 2)),
                            hn::DemoteTo(half, turnsAt(wide, line)));
    }
    Waves<T> phasors;
    hn::SinCos(tag, hn::Mul(turns, hn::Set(tag, static_cast<T>(twoPi))), phasors.imaginary, phasors.real);
    return phasors;
}

/// Calls `visit(phasors, row, line, cell)` for each vector of a strip's pixels, with the cell that their row has.
template <class T, class Visit>
LANES_FUNCTION void forEachScreened(const Screen& screen, const Visit& visit) {
    const int centre = screen.rows / 2;
    for (int distance = 0; distance <= centre; ++distance) {
        for (int line = 0; line < linesPerStrip; line += stripLanes<T>) {
            const Waves<T> phasors = phasorsOf<T>(screen, distance, line);
            if (centre + distance < screen.rows) visit(phasors, centre + distance, line, distance);
            if (distance > 0) visit(phasors, centre - distance, line, screen.cells - distance);
        }
    }
}

template <class T>
void addScreened(const LineCell<T>* strip, const int* places, Screen screen, bool takesImaginary, T* pixels) {
    const StripTag<T> tag;
    forEachScreened<T>(screen, [&](const Waves<T>& phasors, int row, int line, int cell) HWY_ATTR {
        Waves<T> waves = Waves<T>::of(strip[places[cell]], line);
        if (takesImaginary) waves = {waves.imaginary, hn::Neg(waves.real)};
        T* const sums = pixels + row * linesPerStrip + line;
        hn::StoreU(hn::NegMulAdd(waves.imaginary, phasors.imaginary,
                                 hn::MulAdd(waves.real, phasors.real, hn::LoadU(tag, sums))),
                   tag, sums);
    });
}

template <class T>
void setScreened(const T* pixels, Screen screen, LineCell<T>* strip) {
    forEachScreened<T>(screen, [&](const Waves<T>& phasors, int row, int line, int cell) HWY_ATTR {
        const auto values = hn::LoadU(StripTag<T>(), pixels + row * linesPerStrip + line);
        Waves<T>{hn::Mul(values, phasors.real), hn::Mul(values, phasors.imaginary)}.storeIn(strip[cell], line);
    });
}

} // namespace skybeam::fourier::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
