// The tracer of offsets, which offsets.h describes. It draws the same rays as the general tracer.
#if defined(SKYBEAM_BEAMLINE_OFFSETS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_OFFSETS_INL_H
#undef SKYBEAM_BEAMLINE_OFFSETS_INL_H
#else
#define SKYBEAM_BEAMLINE_OFFSETS_INL_H
#endif

#include "compute/beamline/kernels/offsets.h"
#include "compute/beamline/kernels/reflectivity-inl.h"
#include "compute/beamline/kernels/surface-inl.h"
#include "compute/beamline/kernels/tally-inl.h"
#include "compute/core/random-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

/// The field is s * sAxis + p * (sAxis × direction), in a right-handed frame, but for a phase that both share.
template <class T>
struct OffsetRays {
    VectorsOf<T> positionM, direction, sAxis;
    ComplexOf<T> s, p;
    Pack<T> detuning, wavenumberPerM, sinGrazing;
    Mask<T> good;
};

/// The four uniform numbers of one draw, for the rays from `first` on.
LANES_FUNCTION void drawUniforms(std::uint64_t seed, std::int64_t first, std::uint64_t draw, Doubles (&u)[4]) {
    const RandomBits bits = randomBits(seed, iota<std::uint64_t>(first), draw);
    u[0] = uniform(bits.a);
    u[1] = uniform(bits.b);
    u[2] = uniform(bits.c);
    u[3] = uniform(bits.d);
}

LANES_FUNCTION void drawUniforms(std::uint64_t seed, std::int64_t first, std::uint64_t draw, Floats (&u)[4]) {
#ifdef HWY_TARGET_INCLUDE
    // A word spans two floats, so the even rays and the odd ones are drawn apart.
    const Words items = (iota<std::uint64_t>(0) << 1) + static_cast<std::uint64_t>(first);
    const RandomBits even = randomBits(seed, items, draw);
    const RandomBits odd = randomBits(seed, items + 1U, draw);
    const Words both[4] = {even.a | (odd.a << 32), even.b | (odd.b << 32), even.c | (odd.c << 32),
                           even.d | (odd.d << 32)};
    for (int i = 0; i < 4; ++i) {
        const auto halved = hn::ShiftRight<1>(hn::BitCast(Tag<std::uint32_t>(), both[i].v));
        const Floats whole = hn::ConvertTo(Tag<float>(), hn::BitCast(Tag<std::int32_t>(), halved));
        u[i] = mulAdd(whole, 0x1p-31F, 0x1p-32F);
    }
#else
    const RandomBits bits = randomBits(seed, first, draw);
    const Words each[4] = {bits.a, bits.b, bits.c, bits.d};
    for (int i = 0; i < 4; ++i) u[i] = static_cast<float>(static_cast<int>(each[i] >> 1)) * 0x1p-31F + 0x1p-32F;
#endif
}

/// Two coordinates of each ray, from the uniform numbers `at` and the next. Both laws are normal, or neither.
template <class T, int Count>
LANES_FUNCTION void drawOffsetPairs(const T* pool, const LawOf<T>& first, const LawOf<T>& second,
                                    const Pack<T> (&u)[Count][4], int at, ComplexOf<T> (&pairs)[Count]) {
    if (first.kind != LawKind::Normal) {
        for (int i = 0; i < Count; ++i)
            pairs[i] = {valueAtQuantile(pool, first, u[i][at]), valueAtQuantile(pool, second, u[i][at + 1])};
        return;
    }
    for (int i = 0; i < Count; ++i) pairs[i].re = -2.0F * log(u[i][at]);
    for (int i = 0; i < Count; ++i) {
        const ComplexOf<T> pair = phasor(u[i][at + 1]) * sqrt(pairs[i].re);
        pairs[i] = {pair.im * first.scale, pair.re * second.scale};
    }
}

// As in the general tracer, roots and divisions get short loops of their own, in which a CPU overlaps them.

template <class T, int Count>
LANES_FUNCTION void emitOffsets(const T* pool, const OffsetSource<T>& source, std::int64_t first,
                                OffsetRays<T> (&rays)[Count]) {
    Pack<T> u[Count][4];
    ComplexOf<T> acrossM[Count], angles[Count], depthsM[Count];
    for (int i = 0; i < Count; ++i) drawUniforms(source.seed, first + i * laneCount<T>, 0, u[i]);
    drawOffsetPairs(pool, source.x, source.z, u, 0, acrossM);
    drawOffsetPairs(pool, source.vx, source.vz, u, 2, angles);
    for (int i = 0; i < Count && source.elliptical; ++i) {
        const ComplexOf<T> onDisc = phasor(u[i][0]) * (0.5F * sqrt(u[i][1]));
        acrossM[i] = {onDisc.re * source.x.scale, onDisc.im * source.z.scale};
    }
    if (source.y.scale != 0 || source.detuning.scale != 0 || source.detuning.kind == LawKind::Tabulated)
        for (int i = 0; i < Count; ++i) drawUniforms(source.seed, first + i * laneCount<T>, 1, u[i]);
    drawOffsetPairs(pool, source.y, source.y, u, 0, depthsM);
    Pack<T> perLength[Count], perAcross[Count];
    for (int i = 0; i < Count; ++i) {
        VectorsOf<T> v{angles[i].re, 1.0F, angles[i].im};
        if (source.conical) {
            const ComplexOf<T> across = phasor(v.z) * sqrt(v.x * (2.0F - v.x));
            v = {across.re, 1.0F - v.x, across.im};
        }
        rays[i].direction = v;
        perAcross[i] = mulAdd(v.y, v.y, v.z * v.z);
        perLength[i] = mulAdd(v.x, v.x, perAcross[i]);
    }
    for (int i = 0; i < Count; ++i) {
        perLength[i] = inverseRoot(perLength[i]);
        perAcross[i] = inverseRoot(perAcross[i]);
    }
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        const Pack<T> cosine = each.direction.y * perAcross[i];
        const Pack<T> sine = each.direction.z * perAcross[i];
        const VectorsOf<T> v = each.direction * perLength[i];
        each.positionM = {acrossM[i].re, depthsM[i].re, acrossM[i].im};
        each.direction = v;
        each.sAxis = {mulAdd(v.y, cosine, v.z * sine), -v.x * cosine, -v.x * sine};
        each.s = {source.s, 0.0F};
        each.p = {source.p[0], source.p[1]};
        each.detuning = valueAtQuantile(pool, source.detuning, u[i][2]);
        each.wavenumberPerM = mulAdd(each.detuning, source.wavenumberPerM, source.wavenumberPerM);
        each.good = Mask<T>(true);
    }
}

template <class T>
struct OffsetRefraction {
    Pack<T> decrement, attenuationPerM;
};

template <class T>
LANES_FUNCTION OffsetRefraction<T> refractionOf(const T* pool, const OffsetMedium<T>& medium,
                                                const OffsetRays<T>& rays) {
    if (medium.table.grid.count == 0) return {medium.decrement, medium.attenuationPerM};
    Pack<T> twice[2];
    interpolate(pool, medium.table, rays.wavenumberPerM, twice);
    return {0.5F * twice[0], rays.wavenumberPerM * twice[1]};
}

template <class T>
LANES_FUNCTION void absorb(const T* pool, const OffsetMedium<T>& medium, Like<T> distanceM, OffsetRays<T>& rays) {
    if (medium.isVacuum) return;
    const Pack<T> factor = exp(-0.5F * refractionOf(pool, medium, rays).attenuationPerM * distanceM);
    rays.s = rays.s * factor;
    rays.p = rays.p * factor;
}

template <class T>
LANES_FUNCTION void clip(const T* pool, const OffsetStep<T>& step, Like<T> aM, Like<T> bM, OffsetRays<T>& rays) {
    if (step.outline.kind != RegionKind::Everything) rays.good = rays.good && inside(pool, step.outline, aM, bM);
    if (step.hole.kind != RegionKind::Everything) rays.good = rays.good && !inside(pool, step.hole, aM, bM);
}

/// A screen, a drift or a thin lens.
template <class T, int Count>
LANES_FUNCTION void passPlane(const T* pool, const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count]) {
    if (step.kind == OffsetKind::ThinLens) {
        for (OffsetRays<T>& each : rays) {
            const VectorsOf<T> kick{each.positionM.x * step.powerPerM[0], 0.0F, each.positionM.z * step.powerPerM[1]};
            each.direction = unit(along(each.direction, kick, -each.direction.y));
            each.sAxis = unit(along(each.sAxis, each.direction, -dot(each.sAxis, each.direction)));
        }
        return;
    }
    const OffsetFrame<T> frame = step.frame; // A copy, which no store can change, stays in registers.
    for (OffsetRays<T>& each : rays) {
        const VectorsOf<T> v = turned(frame, each.direction);
        const VectorsOf<T> fromM = moved(frame, each.positionM);
        const Pack<T> perVy = inverse(v.y);
        const Pack<T> distanceM = -fromM.y * perVy;
        const VectorsOf<T> atM{mulAdd(v.x, distanceM, fromM.x), 0.0F, mulAdd(v.z, distanceM, fromM.z)};
        if (step.kind == OffsetKind::Screen) {
            clip(pool, step, atM.x, atM.z, each);
            absorb(pool, step.medium, step.thicknessM * abs(perVy), each);
            continue;
        }
        each.positionM = atM;
        each.direction = v;
        each.sAxis = turned(frame, each.sAxis);
        each.good = each.good && abs(distanceM) < farAwayM<T>;
        absorb(pool, step.medium, distanceM, each);
    }
}

/// Where rays have met a surface, in its own frame.
template <class T>
struct Landing {
    VectorsOf<T> pointM, direction, normal;
};

/// Takes the rays to the surface.
template <class T, int Count>
LANES_FUNCTION void landOffsets(const T* pool, const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count],
                                Landing<T> (&landings)[Count]) {
    const OffsetFrame<T> frame = step.frame;
    const SurfaceShapeOf<T> shape = step.shape;
    const T advanceM = step.advanceM;
    Pack<T> flownM[Count];
    ConicOnRayOf<T> conics[Count];
    for (int i = 0; i < Count; ++i) {
        const VectorsOf<T> v = rays[i].direction;
        VectorsOf<T> p = rays[i].positionM;
        flownM[i] = advanceM - p.y;
        p = {mulAdd(v.x, flownM[i], p.x), (v.y - 1.0F) * flownM[i], mulAdd(v.z, flownM[i], p.z)};
        rays[i].positionM = p;
        landings[i].pointM = moved(frame, p);
        landings[i].direction = turned(frame, v);
    }
    for (int i = 0; i < Count && shape.kind != ShapeKind::Plane; ++i) { // The rays are beside the pole already.
        const VectorsOf<T> v = landings[i].direction;
        const ImplicitOf<T> start = conicAt(shape.conic, landings[i].pointM);
        const VectorsOf<T> perM = curvedGradient(shape.conic, v);
        conics[i] = {0.0F, 0.5F * dot(perM, v), 0.5F * dot(start.gradient, v), start.value, start.gradient, perM};
    }
    Pack<T> distancesM[Count];
    for (int i = 0; i < Count; ++i) {
        Landing<T>& at = landings[i];
        const CrossingOf<T> crossing = shape.kind == ShapeKind::Plane
                                           ? crossPlane(shape, at.pointM, at.direction)
                                           : crossCurved(pool, step.shape, conics[i], at.pointM, at.direction);
        rays[i].good = rays[i].good && crossing.found && crossing.gradient.z * shape.nearSide >= 0.0F;
        at.pointM = crossing.pointM;
        at.normal = crossing.gradient;
        distancesM[i] = crossing.distanceM;
    }
    for (int i = 0; i < Count; ++i) {
        Landing<T>& at = landings[i];
        if (step.heights.kind != ReliefKind::None)
            at.normal =
                crossHeights(pool, step.shape, step.heights, at.direction, at.pointM, distancesM[i], rays[i].good);
        else if (shape.kind != ShapeKind::Plane)
            at.normal = unit(at.normal);
        else
            at.normal = {0.0F, 0.0F, 1.0F};
        rays[i].positionM = along(rays[i].positionM, rays[i].direction, distancesM[i]);
        clip(pool, step, at.pointM.x, at.pointM.y, rays[i]);
        absorb(pool, step.before, flownM[i] + distancesM[i], rays[i]);
    }
}

/// One of the surface's own axes, in the rays' frame.
template <class T>
LANES_FUNCTION VectorsOf<T> axisOf(const OffsetFrame<T>& frame, int axis) {
    return {frame.turn[axis][0], frame.turn[axis][1], frame.turn[axis][2]};
}

/// Snell's law. The axis goes straight on, and the polarisation turns with each ray.
template <class T>
LANES_FUNCTION void refractOffsets(const T* pool, const OffsetStep<T>& step, const Landing<T>& at,
                                   OffsetRays<T>& rays) {
    const Pack<T> before = refractionOf(pool, step.before, rays).decrement;
    const Pack<T> after = refractionOf(pool, step.medium, rays).decrement;
    const Pack<T> shortfall = (before - after) / (1.0F - after); // 1 less the first index over the second.
    const Pack<T> ratio = 1.0F - shortfall;
    const Pack<T> cosine = dot(at.direction, at.normal) * ratio;
    const Pack<T> gain = shortfall * (2.0F - shortfall);
    const Pack<T> squared = mulAdd(cosine, cosine, gain);
    rays.good = rays.good && squared >= 0.0F;
    const Pack<T> kick = gain / (cosine + copySign(sqrt(abs(squared)), cosine));
    const VectorsOf<T> normal = along(along(axisOf(step.frame, 0) * at.normal.x, axisOf(step.frame, 1), at.normal.y),
                                      axisOf(step.frame, 2), at.normal.z);
    const VectorsOf<T> change = along(normal * kick, rays.direction, -shortfall);
    const VectorsOf<T> v = rays.direction + change;
    const VectorsOf<T> both = rays.direction + v;
    rays.sAxis = along(rays.sAxis, both, -dot(rays.sAxis, change) / dot(both, v));
    rays.direction = v;
}

/// The excess of each ray's angle over Bragg's is a sum of small terms, and so keeps its digits.
template <class T, int Count>
LANES_FUNCTION void reflectOffsetsFromCrystal(const T* pool, const OffsetStep<T>& step,
                                              const OffsetRays<T> (&rays)[Count], HitsOf<T> (&hits)[Count]) {
    const OffsetLattice<T>& lattice = step.lattice;
    const T* up = step.frame.turn[2];
    Pack<T> factors[Count][6];
    CrystalWavesOf<T> waves[Count];
    interpolateAll(pool, step.table, WavenumberOf<OffsetRays<T>>{rays}, factors);
    for (int i = 0; i < Count; ++i) {
        const VectorsOf<T>& v = hits[i].incoming;
        const Pack<T> perWavenumber = inverse(rays[i].wavenumberPerM);
        const Pack<T> perTuning = inverse(1.0F + rays[i].detuning);
        const Pack<T> lessForward = mulAdd(v.x, v.x, v.z * v.z) * inverse(1.0F + v.y);
        const Pack<T> excess = lattice.excess + lattice.sinBragg * rays[i].detuning * perTuning -
                               mulAdd(v.x, up[0], mulAdd(v.z, up[2], lessForward * lattice.sinAxis));
        CrystalWavesOf<T>& c = waves[i];
        c.wavelengthM = perWavenumber * static_cast<T>(twoPi);
        c.sinBragg = perTuning * lattice.sinBragg;
        c.sinIn = c.sinOut = c.sinToPlanes = rays[i].sinGrazing;
        c.deviation = 4.0F * c.sinBragg * excess;
        setSusceptibilities(lattice, factors[i], excess * rays[i].wavenumberPerM * static_cast<T>(1 / twoPi), c);
    }
    reflectBragg(waves, hits);
    for (HitsOf<T>& each : hits) toPathConvention(each);
}

/// The frame is reflected in the plane z = 0 as the rays are in the surface, so only the difference turns them.
template <class T, int Count>
LANES_FUNCTION void reflectOffsets(const T* pool, const OffsetStep<T>& step, const Landing<T> (&landings)[Count],
                                   OffsetRays<T> (&rays)[Count]) {
    const OffsetFrame<T> frame = step.frame;
    const VectorsOf<T> up = axisOf(frame, 2);
    HitsOf<T> hits[Count];
    for (int i = 0; i < Count; ++i) {
        const VectorsOf<T>& n = landings[i].normal;
        const VectorsOf<T>& d = landings[i].direction;
        const VectorsOf<T> tilt = along(axisOf(frame, 0) * n.x, axisOf(frame, 1), n.y);
        const Pack<T> alongTilt = mulAdd(d.x, n.x, d.y * n.y);
        const Pack<T> cosine = mulAdd(d.z, n.z, alongTilt);
        const Pack<T> rise = n.z * alongTilt - d.z * mulAdd(n.x, n.x, n.y * n.y);
        hits[i].normal = along(tilt, up, n.z);
        hits[i].incoming = rays[i].direction;
        rays[i].sinGrazing = abs(cosine);
        rays[i].direction = along(rays[i].direction, along(up * rise, tilt, -cosine), 2.0F);
        rays[i].positionM = along(rays[i].positionM, up, -2.0F * landings[i].pointM.z);
    }
    if (step.kind == OffsetKind::CoatedMirror)
        reflectFromMaterial(pool, step.table, step.roughnessM, rays, hits);
    else if (step.kind == OffsetKind::Crystal)
        reflectOffsetsFromCrystal(pool, step, rays, hits);
    else
        for (HitsOf<T>& each : hits) each.s = each.p = {1.0F, 0.0F};
    VectorsOf<T> across[Count];
    Pack<T> perAcross[Count];
    for (int i = 0; i < Count; ++i) {
        across[i] = cross(hits[i].incoming, hits[i].normal);
        perAcross[i] = dot(across[i], across[i]);
    }
    for (Pack<T>& each : perAcross) each = inverseRoot(each);
    const T sense = -step.handedness;
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        const VectorsOf<T> sAxis = across[i] * perAcross[i];
        const Pack<T> cosine = dot(each.sAxis, across[i]) * perAcross[i];
        const Pack<T> sine = dot(each.sAxis, hits[i].normal) * (perAcross[i] * sense);
        const ComplexOf<T> s = each.s * cosine + each.p * sine;
        each.p = (each.p * cosine - each.s * sine) * hits[i].p;
        each.s = s * hits[i].s;
        each.sAxis = along(sAxis, up, -2.0F * dot(sAxis, up));
    }
}

template <class T, int Count>
LANES_FUNCTION void traceOffsets(const T* pool, Span<const OffsetStep<T>> steps, OffsetRays<T> (&rays)[Count]) {
    for (const OffsetStep<T>& step : steps) {
        if (step.kind <= OffsetKind::ThinLens) {
            passPlane(pool, step, rays);
            continue;
        }
        Landing<T> landings[Count];
        landOffsets(pool, step, rays, landings);
        if (step.kind != OffsetKind::Refraction)
            reflectOffsets(pool, step, landings, rays);
        else
            for (int i = 0; i < Count; ++i) refractOffsets(pool, step, landings[i], rays[i]);
    }
}

/// As `TalliedRay`, with the values counted from the binning's centres.
template <class T>
struct OffsetMoments {
    Pack<T> values[offsetValues], weight, sWeight;
};

template <class T>
LANES_FUNCTION OffsetMoments<T> momentsOf(const OffsetRays<T>& rays, const OffsetBinning<T>& binning) {
    const Pack<T> perVy = inverse(rays.direction.y);
    OffsetMoments<T> result{{rays.positionM.x, rays.positionM.z, rays.direction.x * perVy, rays.direction.z * perVy,
                             rays.detuning * binning.referenceEv},
                            select(rays.good, norm(rays.s) + norm(rays.p), 0.0F),
                            select(rays.good, norm(rays.s), 0.0F)};
    for (int i = 0; i < offsetValues; ++i)
        result.values[i] = select(rays.good, result.values[i] - binning.centres[i], 0.0F);
    return result;
}

template <class T>
LANES_FUNCTION Pack<T> columnOf(const OffsetRays<T>& rays, Column column, T referenceEv) {
    switch (column) {
    case Column::X: return rays.positionM.x;
    case Column::Z: return rays.positionM.z;
    case Column::AngleX: return rays.direction.x;
    case Column::AngleZ: return rays.direction.z;
    default: return rays.detuning * referenceEv;
    }
}

/// The sums that this tracer makes. The caller counts the tries.
inline constexpr int offsetSums = sums::ZVz + 1;

/// Adds the good rays to the sums, and returns what they add to the histogram.
template <class T>
LANES_FUNCTION DepositOf<T> tallyOffsetRays(const OffsetRays<T>& rays, const OffsetBinning<T>& binning,
                                            Pack<T> (&total)[offsetSums]) {
    const OffsetMoments<T> m = momentsOf(rays, binning);
    total[sums::Good] += select(rays.good, Pack<T>(1.0F), 0.0F);
    total[sums::Weight] += m.weight;
    total[sums::SWeight] += m.sWeight;
    total[sums::WeightSquared] += m.weight * m.weight;
#ifndef __CUDACC__
#pragma GCC unroll 5 // The sums then stay in registers.
#endif
    for (int i = 0; i < offsetValues; ++i) {
        total[sums::X + i] += m.weight * m.values[i];
        total[sums::XX + i] += m.weight * m.values[i] * m.values[i];
    }
    total[sums::XVx] += m.weight * m.values[0] * m.values[2];
    total[sums::ZVz] += m.weight * m.values[1] * m.values[3];

    DepositOf<T> deposit;
    deposit.goodWeight = m.weight;
    deposit.weight = binning.weighted ? m.weight : Pack<T>(1.0F);
    deposit.weightedEv = deposit.weight * rays.detuning * binning.referenceEv;
    placeDeposit(binning, columnOf(rays, binning.horizontal.column, binning.referenceEv),
                 columnOf(rays, binning.vertical.column, binning.referenceEv), rays.good, deposit);
    return deposit;
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
