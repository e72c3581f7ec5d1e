// Linear interpolation in the pool's tables.
#if defined(SKYBEAM_BEAMLINE_TABLES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_TABLES_INL_H
#undef SKYBEAM_BEAMLINE_TABLES_INL_H
#else
#define SKYBEAM_BEAMLINE_TABLES_INL_H
#endif

#include "compute/beamline/kernels/rays-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

/// The node before a value, and how far the value lies towards the next. The end cells extrapolate.
template <class T>
struct CellOf {
    Pack<T> index, fraction;
};
using Cell = CellOf<double>;

/// Bisection among `count` rising nodes, which start at `first` in each lane.
template <class T>
LANES_FUNCTION CellOf<T> search(const T* pool, Like<T> first, int count, Like<T> value) {
    Pack<T> at = first;
    for (int left = count - 1; left > 1; left -= left / 2) {
        const int half = left / 2;
        const Pack<T> middle = at + static_cast<T>(half);
        at = select(gather(pool, middle) <= value, middle, at);
    }
    const Pack<T> low = gather(pool, at);
    const Pack<T> width = gather(pool + 1, at) - low;
    return {at - first, select(width > 0.0F, (value - low) / width, 0.0F)};
}

/// The index is valid even for NaN.
template <class T>
LANES_FUNCTION CellOf<T> locate(const T* pool, const GridOf<T>& grid, Like<T> value) {
    if (grid.nodesPerUnit == 0) return search(pool + grid.offset, 0.0F, grid.count, value);
    const Pack<T> place = (value - grid.first) * grid.nodesPerUnit;
    const Pack<T> index = select(place > 0.0F, min(floor(place), static_cast<T>(grid.count - 2)), 0.0F);
    return {index, place - index};
}

template <class T>
LANES_FUNCTION Mask<T> spans(const T* pool, const GridOf<T>& grid, Like<T> value) {
    return value >= grid.first && value <= pool[grid.offset + grid.count - 1];
}

template <class T>
LANES_FUNCTION Pack<T> blend(Pack<T> low, Like<T> high, Like<T> fraction) {
    return mulAdd(high - low, fraction, low);
}

template <class T, int Columns>
LANES_FUNCTION void blendRows(const T* rows, const CellOf<T>& cell, Pack<T> (&result)[Columns]) {
    const Pack<T> row = cell.index * static_cast<T>(Columns);
    for (int i = 0; i < Columns; ++i)
        result[i] = blend(gather(rows + i, row), gather(rows + Columns + i, row), cell.fraction);
}

/// For a batch of values, which it fetches as `valueAt(i)`. A narrow band falls within two neighbouring cells, and
/// then needs no gathers, which are slow.
template <class T, int Count, int Columns, class ValueAt>
LANES_FUNCTION void interpolateAll(const T* pool, const TableOf<T>& table, const ValueAt& valueAt,
                                   Pack<T> (&results)[Count][Columns]) {
    const GridOf<T> grid = table.grid;
    const T* rows = pool + table.offset;
    if constexpr (Count * laneCount<T> == 1) {
        blendRows(rows, locate(pool, grid, valueAt(0)), results[0]);
    } else {
        CellOf<T> cells[Count];
        Pack<T> sum = 0.0F;
        for (int i = 0; i < Count; ++i) {
            cells[i] = locate(pool, grid, valueAt(i));
            sum += cells[i].index;
        }
        const int low = static_cast<int>(sumOfLanes(sum) / (Count * laneCount<T>));
        Mask<T> near(true);
        for (const CellOf<T>& cell : cells) near = near && abs(cell.index - (static_cast<T>(low) + 0.5F)) < 1.0F;
        if (!all(near)) {
            for (int i = 0; i < Count; ++i) blendRows(rows, cells[i], results[i]);
            return;
        }
        const T* row = rows + low * Columns;
        const T* next = low + 2 < grid.count ? row + Columns : row;
        for (int j = 0; j < Columns; ++j) {
            const Pack<T> starts[2] = {row[j], next[j]};
            const Pack<T> rises[2] = {row[Columns + j] - row[j], next[Columns + j] - next[j]};
            for (int i = 0; i < Count; ++i) {
                const Mask<T> inLow = cells[i].index == static_cast<T>(low);
                results[i][j] =
                    mulAdd(select(inLow, rises[0], rises[1]), cells[i].fraction, select(inLow, starts[0], starts[1]));
            }
        }
    }
}

/// The wavenumbers of a batch of either kind of rays, for `interpolateAll`.
template <class AnyRays>
struct WavenumberOf {
    const AnyRays* rays;
    LANES_FUNCTION auto operator()(int i) const { return rays[i].wavenumberPerM; }
};

template <class T>
struct OneValue {
    Pack<T> value;
    LANES_FUNCTION Pack<T> operator()(int) const { return value; }
};

template <class T, int Columns>
LANES_FUNCTION void interpolate(const T* pool, const TableOf<T>& table, Like<T> value, Pack<T> (&result)[Columns]) {
    Pack<T> results[1][Columns];
    interpolateAll(pool, table, OneValue<T>{value}, results);
    for (int i = 0; i < Columns; ++i) result[i] = results[0][i];
}

template <class T>
LANES_FUNCTION Pack<T> lookUp(const T* pool, const TableOf<T>& table, Like<T> value) {
    Pack<T> result[1];
    interpolate(pool, table, value, result);
    return result[0];
}

/// The value at a quantile, for any law but a normal one.
template <class T>
LANES_FUNCTION Pack<T> valueAtQuantile(const T* pool, const LawOf<T>& law, Pack<T> u) {
    return law.kind == LawKind::Tabulated ? lookUp(pool, law.inverse, u) : mulAdd(u, law.scale, law.first);
}

struct Refraction {
    Doubles index, attenuationPerM;
};

LANES_FUNCTION Refraction refractionOf(const double* pool, const Medium& medium, Doubles wavenumberPerM) {
    if (medium.table.grid.count == 0) return {medium.index, medium.attenuationPerM};
    Doubles twice[2];
    interpolate(pool, medium.table, wavenumberPerM, twice);
    return {1.0 - 0.5 * twice[0], wavenumberPerM * twice[1]};
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
