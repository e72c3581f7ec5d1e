// What is summed and binned of traced rays.
#if defined(SKYBEAM_BEAMLINE_TALLY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_TALLY_INL_H
#undef SKYBEAM_BEAMLINE_TALLY_INL_H
#else
#define SKYBEAM_BEAMLINE_TALLY_INL_H
#endif

#include "compute/beamline/model/units.h"
#include "compute/beamline/physics/rays-inl.h"
#include "compute/beamline/trace/tally.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

LANES_FUNCTION Doubles columnOf(const Rays& rays, Column column) {
    switch (column) {
    case Column::X: return rays.positionM.x;
    case Column::Z: return rays.positionM.z;
    case Column::AngleX: return rays.direction.x;
    case Column::AngleZ: return rays.direction.z;
    case Column::Energy: return rays.wavenumberPerM * evPerWavenumber;
    case Column::FootprintX: return rays.hitXM;
    case Column::FootprintY: return rays.hitYM;
    case Column::Grazing: return atan2(rays.sinGrazing, sqrt(abs(1.0 - rays.sinGrazing * rays.sinGrazing)));
    case Column::Y: return rays.positionM.y;
    case Column::Path: return rays.pathM;
    case Column::Intensity: return norm(rays.s) + norm(rays.p);
    case Column::SShare: return norm(rays.s) / (norm(rays.s) + norm(rays.p));
    case Column::Phase: break;
    }
    const Complex relative = rays.p * Complex{rays.s.re, -rays.s.im};
    return atan2(relative.im, relative.re);
}

struct Deposit {
    Doubles bin; ///< Negative for a ray that is lost or outside.
    Doubles weight, weightedEv;
};

LANES_FUNCTION Doubles binOf(const Rays& rays, const BinAxis& axis) {
    return floor((columnOf(rays, axis.column) - axis.first) * axis.binsPerUnit);
}

/// Adds the good rays to the sums, and returns what they add to the histogram.
LANES_FUNCTION Deposit tallyRays(const Rays& rays, const Binning& binning, Doubles (&total)[sums::Count]) {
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
    total[sums::XVx] += weight * values[0] * values[2];
    total[sums::ZVz] += weight * values[1] * values[3];

    const Doubles column = binOf(rays, binning.horizontal);
    const Doubles row = binOf(rays, binning.vertical);
    const double columns = binning.horizontal.bins;
    const Truths shown =
        good && column >= 0.0 && column < columns && row >= 0.0 && row < static_cast<double>(binning.vertical.bins);
    return {select(shown, mulAdd(row, columns, column), -1.0), weight, weight * values[4]};
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
