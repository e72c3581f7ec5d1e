// Linear interpolation in the pool's tables.
#if defined(SKYBEAM_BEAMLINE_TABLES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_TABLES_INL_H
#undef SKYBEAM_BEAMLINE_TABLES_INL_H
#else
#define SKYBEAM_BEAMLINE_TABLES_INL_H
#endif

#include "compute/beamline/physics/rays-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

/// The node before a value, and how far the value lies towards the next. The end cells extrapolate.
struct Cell {
    Doubles index, fraction;
};

/// Bisection among `count` rising nodes, which start at `first` in each lane.
LANES_FUNCTION Cell search(const double* pool, Doubles first, int count, Doubles value) {
    Doubles at = first;
    for (int left = count - 1; left > 1; left -= left / 2) {
        const int half = left / 2;
        const Doubles middle = at + static_cast<double>(half);
        at = select(gather(pool, middle) <= value, middle, at);
    }
    const Doubles low = gather(pool, at);
    const Doubles width = gather(pool + 1, at) - low;
    return {at - first, select(width > 0.0, (value - low) / width, 0.0)};
}

/// The index is valid even for NaN.
LANES_FUNCTION Cell locate(const double* pool, const Grid& grid, Doubles value) {
    if (grid.nodesPerUnit == 0) return search(pool + grid.offset, 0.0, grid.count, value);
    const Doubles place = (value - grid.first) * grid.nodesPerUnit;
    const Doubles index = select(place > 0.0, min(floor(place), grid.count - 2.0), 0.0);
    return {index, place - index};
}

LANES_FUNCTION Truths spans(const double* pool, const Grid& grid, Doubles value) {
    return value >= grid.first && value <= pool[grid.offset + grid.count - 1];
}

LANES_FUNCTION Doubles blend(Doubles low, Doubles high, Doubles fraction) {
    return mulAdd(high - low, fraction, low);
}

template <int Columns>
LANES_FUNCTION void interpolate(const double* pool, const Table& table, Doubles value, Doubles (&result)[Columns]) {
    const Cell cell = locate(pool, table.grid, value);
    const double* rows = pool + table.offset;
    // A narrow band falls within two neighbouring cells, and then needs no gathers, which are slow.
    const int low = static_cast<int>(sumOfLanes(cell.index) / laneCount<double>);
    if (const Truths inLow = cell.index == static_cast<double>(low); all(inLow || cell.index == low + 1.0)) {
        const double* row = rows + low * Columns;
        const double* next = all(inLow) ? row : row + Columns;
        for (int i = 0; i < Columns; ++i)
            result[i] = blend(select(inLow, Doubles(row[i]), next[i]),
                              select(inLow, Doubles(row[Columns + i]), next[Columns + i]), cell.fraction);
        return;
    }
    const Doubles row = cell.index * static_cast<double>(Columns);
    for (int i = 0; i < Columns; ++i)
        result[i] = blend(gather(rows + i, row), gather(rows + Columns + i, row), cell.fraction);
}

LANES_FUNCTION Doubles lookUp(const double* pool, const Table& table, Doubles value) {
    Doubles result[1];
    interpolate(pool, table, value, result);
    return result[0];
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
