// What is summed and binned of traced rays.
#if defined(SKYBEAM_BEAMLINE_TALLY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_TALLY_INL_H
#undef SKYBEAM_BEAMLINE_TALLY_INL_H
#else
#define SKYBEAM_BEAMLINE_TALLY_INL_H
#endif

#include "compute/beamline/kernels/rays-inl.h"
#include "compute/beamline/model/tally.h"
#include "compute/beamline/model/units.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

/// p against s.
LANES_FUNCTION Complex coherence(const Rays& rays) {
    return rays.p * Complex{rays.s.re, -rays.s.im};
}

/// For a column that is an angle: a number with that argument.
LANES_FUNCTION Complex pointerOf(const Rays& rays, Column column) {
    const Vectors& v = rays.direction;
    switch (column) {
    case Column::Grazing: return {sqrt(abs(1.0 - rays.sinGrazing * rays.sinGrazing)), rays.sinGrazing};
    case Column::Polar: return {v.y, sqrt(v.x * v.x + v.z * v.z)};
    case Column::SPhase: return rays.s;
    case Column::PPhase: return rays.p;
    default: return coherence(rays);
    }
}

LANES_FUNCTION Doubles columnOf(const Rays& rays, Column column) {
    switch (column) {
    case Column::X: return rays.positionM.x;
    case Column::Y: return rays.positionM.y;
    case Column::Z: return rays.positionM.z;
    case Column::Radius: return sqrt(dot(rays.positionM, rays.positionM));
    case Column::AngleX: return rays.direction.x;
    case Column::Vy: return rays.direction.y;
    case Column::AngleZ: return rays.direction.z;
    case Column::Energy: return rays.wavenumberPerM * evPerWavenumber;
    case Column::Wavelength: return twoPi / rays.wavenumberPerM;
    case Column::Wavenumber: return rays.wavenumberPerM;
    case Column::Kx: return rays.wavenumberPerM * rays.direction.x;
    case Column::Ky: return rays.wavenumberPerM * rays.direction.y;
    case Column::Kz: return rays.wavenumberPerM * rays.direction.z;
    case Column::FootprintX: return rays.hitXM;
    case Column::FootprintY: return rays.hitYM;
    case Column::Path: return rays.pathM;
    case Column::Intensity: return norm(rays.s) + norm(rays.p);
    case Column::Amplitude: return sqrt(norm(rays.s) + norm(rays.p));
    case Column::Power: return (norm(rays.s) + norm(rays.p)) * rays.wavenumberPerM * evPerWavenumber;
    case Column::SIntensity: return norm(rays.s);
    case Column::PIntensity: return norm(rays.p);
    case Column::SShare: return norm(rays.s) / (norm(rays.s) + norm(rays.p));
    case Column::Stokes1: return norm(rays.s) - norm(rays.p);
    case Column::Stokes2: return 2.0 * coherence(rays).re;
    case Column::Stokes3: return -2.0 * coherence(rays).im;
    case Column::Sx: return rays.sAxis.x * sqrt(norm(rays.s));
    case Column::Sy: return rays.sAxis.y * sqrt(norm(rays.s));
    case Column::Sz: return rays.sAxis.z * sqrt(norm(rays.s));
    case Column::Px: return rays.pAxis.x * sqrt(norm(rays.p));
    case Column::Py: return rays.pAxis.y * sqrt(norm(rays.p));
    case Column::Pz: return rays.pAxis.z * sqrt(norm(rays.p));
    case Column::Number: return rays.number;
    case Column::Flag: return rays.flag;
    default: break;
    }
    const Complex pointer = pointerOf(rays, column);
    return atan2(pointer.im, pointer.re);
}

/// A dead ray has no place to show.
LANES_FUNCTION Truths isSelected(const Rays& rays, Selection selection) {
    if (selection == Selection::Good) return rays.flag > 0.0;
    const Truths traced = rays.flag >= flags::deadBelow && rays.flag != flags::notEmitted;
    return selection == Selection::All ? traced : traced && rays.flag < 0.0;
}

template <class T>
struct DepositOf {
    Pack<T> bin; ///< Negative for a ray that is not selected, or outside.
    Pack<T> weight, weightedEv;
    Pack<T> widthCells[2]; ///< Their whole parts count through the cells of both axes.
    Pack<T> goodWeight;
};

/// A value that is not a number goes to the first cell, which has no lower end and is never used.
template <class T>
LANES_FUNCTION Pack<T> widthCellOf(Pack<T> value, T centre, T scale) {
    constexpr T half = WidthAxis::cells / 2.0F;
    const Pack<T> offset = value - centre;
    const Pack<T> place = offset * inverse(abs(offset) + scale);
    return select(abs(place) < 0.9999F, mulAdd(place, half, half), 0.0F);
}

/// Sets the bin and the cells of a point of the picture. `binning` is a `Binning`, or its like in another precision.
template <class T, class AnyBinning>
LANES_FUNCTION void placeDeposit(const AnyBinning& binning, Like<T> horizontal, Like<T> vertical,
                                 std::type_identity_t<Mask<T>> selected, DepositOf<T>& deposit) {
    const Pack<T> column = floor((horizontal - binning.horizontal.first) * binning.horizontal.binsPerUnit);
    const Pack<T> row = floor((vertical - binning.vertical.first) * binning.vertical.binsPerUnit);
    const auto columns = static_cast<T>(binning.horizontal.bins);
    const Mask<T> shown =
        selected && column >= 0.0F && column < columns && row >= 0.0F && row < static_cast<T>(binning.vertical.bins);
    deposit.bin = select(shown, mulAdd(row, columns, column), -1.0F);
    deposit.widthCells[0] = widthCellOf(horizontal, binning.widths[0].centre, binning.widths[0].scale);
    deposit.widthCells[1] =
        widthCellOf(vertical, binning.widths[1].centre, binning.widths[1].scale) + static_cast<T>(WidthAxis::cells);
}

/// Adds the good rays to the sums, and returns what they add to the histogram.
LANES_FUNCTION DepositOf<double> tallyRays(const Rays& rays, const Binning& binning, Doubles (&total)[sums::Count]) {
    const Truths good = rays.flag > 0.0;
    const Doubles sWeight = select(good, norm(rays.s), 0.0);
    const Doubles weight = select(good, norm(rays.p), 0.0) + sWeight;
    const Doubles perVy = 1.0 / rays.direction.y;
    const Doubles values[5] = {select(good, rays.positionM.x, 0.0), select(good, rays.positionM.z, 0.0),
                               select(good, rays.direction.x * perVy, 0.0), select(good, rays.direction.z * perVy, 0.0),
                               select(good, rays.wavenumberPerM * evPerWavenumber - binning.referenceEv, 0.0)};
    total[sums::Good] += select(good, Doubles(1.0), 0.0);
    total[sums::Weight] += weight;
    total[sums::SWeight] += sWeight;
    total[sums::WeightSquared] += weight * weight;
    for (int i = 0; i < 5; ++i) {
        total[sums::X + i] += weight * values[i];
        total[sums::XX + i] += weight * values[i] * values[i];
    }
    total[sums::Tries] += rays.tries;
    Doubles inPlaneM[2] = {values[0], values[1]};
    if (binning.hasDepth) {
        for (int i = 0; i < 2; ++i) {
            inPlaneM[i] -= select(good, rays.positionM.y, 0.0) * values[2 + i];
            total[sums::PlaneX + i] += weight * inPlaneM[i];
            total[sums::PlaneXX + i] += weight * inPlaneM[i] * inPlaneM[i];
        }
    }
    total[sums::XVx] += weight * inPlaneM[0] * values[2];
    total[sums::ZVz] += weight * inPlaneM[1] * values[3];

    DepositOf<double> deposit;
    deposit.goodWeight = weight;
    deposit.weight = binning.weighted ? norm(rays.s) + norm(rays.p) : Doubles(1.0);
    deposit.weightedEv = deposit.weight * (rays.wavenumberPerM * evPerWavenumber - binning.referenceEv);
    placeDeposit(binning, columnOf(rays, binning.horizontal.column), columnOf(rays, binning.vertical.column),
                 isSelected(rays, binning.selection), deposit);
    return deposit;
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
