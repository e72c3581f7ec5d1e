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

/// Rays where they cross the plane y = 0, with their slopes against y. The field is s along `sAxis` and p along
/// sAxis × direction, in a right-handed frame, but for a phase that both share. `sAxis` need not have unit length.
template <class T>
struct OffsetRays {
    Pack<T> xM, zM, slopeX, slopeZ;
    Pack<T> forward; ///< The y of the unit direction.
    Pack<T> startM;  ///< The y at which the ray entered the medium that it is in.
    Pack<T> detuning;
    VectorsOf<T> sAxis;
    ComplexOf<T> s, p;
    Mask<T> good;
};

/// The product of a vector with the rays' direction, over `forward`.
template <class T>
LANES_FUNCTION Pack<T> alongRays(const OffsetRays<T>& rays, const VectorsOf<T>& a) {
    return mulAdd(a.x, rays.slopeX, mulAdd(a.z, rays.slopeZ, a.y));
}

template <class T>
LANES_FUNCTION VectorsOf<T> pointAt(const OffsetRays<T>& rays, Like<T> yM) {
    return {mulAdd(rays.slopeX, yM, rays.xM), yM, mulAdd(rays.slopeZ, yM, rays.zM)};
}

/// Moves the origin along the axis.
template <class T>
LANES_FUNCTION void advanceOffsets(T distanceM, OffsetRays<T>& rays) {
    rays.xM = mulAdd(rays.slopeX, distanceM, rays.xM);
    rays.zM = mulAdd(rays.slopeZ, distanceM, rays.zM);
}

template <class T>
LANES_FUNCTION void setForward(OffsetRays<T>& rays) {
    rays.forward = inverseRoot(mulAdd(rays.slopeX, rays.slopeX, mulAdd(rays.slopeZ, rays.slopeZ, 1.0F)));
}

template <class T>
LANES_FUNCTION VectorsOf<T> vectorOf(const T (&a)[3]) {
    return {a[0], a[1], a[2]};
}

/// first + a · (x, 0, z)
template <class T>
LANES_FUNCTION Pack<T> plusAcross(Like<T> first, const T (&a)[3], Like<T> x, Like<T> z) {
    return mulAdd(x, a[0], mulAdd(z, a[2], first));
}

/// The uniform numbers of one word of a draw. A word spans two floats, which come from an even ray and an odd one.
template <class T>
LANES_FUNCTION Pack<T> uniformOf(const RandomBits* bits, Words RandomBits::* word) {
    if constexpr (std::is_same_v<T, double>) {
        return uniform(bits[0].*word);
    } else {
#ifdef HWY_TARGET_INCLUDE
        const Words both = bits[0].*word | (bits[1].*word << 32);
        const auto halved = hn::ShiftRight<1>(hn::BitCast(Tag<std::uint32_t>(), both.v));
        const Floats whole = hn::ConvertTo(Tag<float>(), hn::BitCast(Tag<std::int32_t>(), halved));
#else
        const auto whole = static_cast<float>(static_cast<int>(bits[0].*word >> 1));
#endif
        return mulAdd(whole, 0x1p-31F, 0x1p-32F);
    }
}

/// The four uniform numbers of one draw, for the rays from `first` on; or only the third.
template <class T, bool All, int Count>
LANES_FUNCTION void drawUniforms(std::uint64_t seed, std::int64_t first, std::uint64_t draw, Pack<T> (&u)[Count][4]) {
    constexpr int perPack = laneCount<T> / laneCount<double>;
    constexpr int words = Count == 1 ? perPack : 4;
    for (int i = 0; i < Count; i += words / perPack) {
        Words items[words];
        RandomBits bits[words];
        SKYBEAM_UNROLL
        for (int j = 0; j < words; ++j)
            items[j] = (iota<std::uint64_t>(0) << (perPack - 1)) +
                       static_cast<std::uint64_t>(first + (i + j / perPack) * laneCount<T> + j % perPack);
        randomBits(seed, items, draw, bits);
        SKYBEAM_UNROLL
        for (int j = 0; j < words; j += perPack) {
            Pack<T>(&own)[4] = u[i + j / perPack];
            own[2] = uniformOf<T>(bits + j, &RandomBits::c);
            if constexpr (!All) continue;
            own[0] = uniformOf<T>(bits + j, &RandomBits::a);
            own[1] = uniformOf<T>(bits + j, &RandomBits::b);
            own[3] = uniformOf<T>(bits + j, &RandomBits::d);
        }
    }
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
    drawUniforms<T, true>(source.seed, first, 0, u);
    drawOffsetPairs(pool, source.x, source.z, u, 0, acrossM);
    drawOffsetPairs(pool, source.vx, source.vz, u, 2, angles);
    for (int i = 0; i < Count && source.elliptical; ++i) {
        const ComplexOf<T> onDisc = phasor(u[i][0]) * (0.5F * sqrt(u[i][1]));
        acrossM[i] = {onDisc.re * source.x.scale, onDisc.im * source.z.scale};
    }
    if (source.y.scale != 0)
        drawUniforms<T, true>(source.seed, first, 1, u);
    else if (source.detuning.scale != 0 || source.detuning.kind == LawKind::Tabulated)
        drawUniforms<T, false>(source.seed, first, 1, u);
    drawOffsetPairs(pool, source.y, source.y, u, 0, depthsM);
    for (int i = 0; i < Count && source.conical; ++i) {
        const Pack<T> drop = angles[i].re;
        angles[i] = phasor(angles[i].im) * (sqrt(drop * (2.0F - drop)) / (1.0F - drop));
    }
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        each.slopeX = angles[i].re;
        each.slopeZ = angles[i].im;
        setForward(each);
        each.startM = depthsM[i].re;
        each.xM = acrossM[i].re - each.slopeX * each.startM;
        each.zM = acrossM[i].im - each.slopeZ * each.startM;
        each.sAxis = {mulAdd(each.slopeZ, each.slopeZ, 1.0F), -each.slopeX, -each.slopeX * each.slopeZ};
        each.s = {source.s, 0.0F};
        each.p = {source.p[0], source.p[1]};
        each.good = Mask<T>(true);
    }
    const LawOf<T> detuning = source.detuning;
    for (int i = 0; i < Count; ++i) rays[i].detuning = valueAtQuantile(pool, detuning, u[i][2]);
}

template <class T>
struct DetunedWavenumber {
    const OffsetRays<T>* rays;
    T tunedPerM;
    LANES_FUNCTION Pack<T> operator()(int i) const { return mulAdd(rays[i].detuning, tunedPerM, tunedPerM); }
};

template <class T, int Count, int Columns>
LANES_FUNCTION void lookUpRows(const T* pool, const OffsetTable<T>& table, const OffsetRays<T> (&rays)[Count],
                               Pack<T> (&rows)[Count][Columns]) {
    if (table.kneeOffset < 0)
        return interpolateAll(pool, table.whole, DetunedWavenumber<T>{rays, table.wavenumberPerM}, rows);
    const T knee = pool[table.kneeOffset];
    for (int j = 0; j < Columns; ++j) {
        const T* terms = pool + table.kneeOffset + 1 + 3 * j;
        const Pack<T> value = terms[0];
        const Pack<T> slope = terms[1];
        const Pack<T> bend = terms[2];
        for (int i = 0; i < Count; ++i) {
            const Pack<T> beyond = rays[i].detuning - knee;
            rows[i][j] = mulAdd(max(beyond, 0.0F), bend, mulAdd(beyond, slope, value));
        }
    }
}

/// Sets what the index lacks of 1, and then the attenuation in a metre.
template <class T, int Count>
LANES_FUNCTION void lookUpMedium(const T* pool, const OffsetMedium<T>& medium, const OffsetRays<T> (&rays)[Count],
                                 Pack<T> (&rows)[Count][2]) {
    if (medium.table.whole.grid.count == 0) {
        for (int i = 0; i < Count; ++i) {
            rows[i][0] = medium.decrement;
            rows[i][1] = medium.attenuationPerM;
        }
        return;
    }
    lookUpRows(pool, medium.table, rays, rows);
    const DetunedWavenumber<T> wavenumberPerM{rays, medium.table.wavenumberPerM};
    for (int i = 0; i < Count; ++i) {
        rows[i][0] *= 0.5F;
        rows[i][1] *= wavenumberPerM(i);
    }
}

template <class T>
LANES_FUNCTION void scaleField(Like<T> factor, OffsetRays<T>& rays) {
    rays.s = rays.s * factor;
    rays.p = rays.p * factor;
}

/// The rays' ways through the medium are so long along y.
template <class T, int Count>
LANES_FUNCTION void absorb(const T* pool, const OffsetMedium<T>& medium, const Pack<T> (&lengthsM)[Count],
                           OffsetRays<T> (&rays)[Count]) {
    Pack<T> constants[Count][2];
    lookUpMedium(pool, medium, rays, constants);
    for (int i = 0; i < Count; ++i) scaleField(exp(-0.5F * constants[i][1] * lengthsM[i] / rays[i].forward), rays[i]);
}

/// The points are in the step's own two coordinates.
template <class T, int Count>
LANES_FUNCTION void clip(const T* pool, const OffsetStep<T>& step, const Pack<T> (&pointsM)[Count][2],
                         OffsetRays<T> (&rays)[Count]) {
    const RegionOf<T> outline = step.outline; // A copy, which no store can change, stays in registers.
    for (int i = 0; i < Count && outline.kind != RegionKind::Everything; ++i)
        rays[i].good = rays[i].good && inside(pool, outline, pointsM[i][0], pointsM[i][1]);
    for (int i = 0; i < Count && step.hole.kind != RegionKind::Everything; ++i)
        rays[i].good = rays[i].good && !inside(pool, step.hole, pointsM[i][0], pointsM[i][1]);
}

/// Where rays cross the plane y = 0 of a step's own frame.
template <class T>
struct PlaneCrossing {
    Pack<T> xM, zM, slopeX, slopeZ; ///< In that frame.
    Pack<T> rise;                   ///< Its y for each unit of the rays' own.
    Pack<T> beyondM;                ///< The rays' own y, from where the axis crosses.
};

template <class T>
LANES_FUNCTION PlaneCrossing<T> crossingOf(const OffsetFrame<T>& frame, T advanceM, const OffsetRays<T>& rays) {
    const auto& m = frame.turn;
    const VectorsOf<T> p = pointAt(rays, advanceM);
    const Pack<T> rise = alongRays(rays, vectorOf(m[1]));
    const Pack<T> perRise = inverse(rise);
    const Pack<T> slopeX = alongRays(rays, vectorOf(m[0])) * perRise;
    const Pack<T> slopeZ = alongRays(rays, vectorOf(m[2])) * perRise;
    const Pack<T> yM = plusAcross(frame.shiftM.y, m[1], p.x, p.z);
    return {plusAcross(frame.shiftM.x, m[0], p.x, p.z) - slopeX * yM,
            plusAcross(frame.shiftM.z, m[2], p.x, p.z) - slopeZ * yM,
            slopeX,
            slopeZ,
            rise,
            -yM * perRise};
}

template <class T, int Count>
LANES_FUNCTION void passScreen(const T* pool, const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count]) {
    const OffsetFrame<T> frame = step.frame;
    const T advanceM = step.advanceM;
    Pack<T> pointsM[Count][2], lengthsM[Count];
    for (int i = 0; i < Count; ++i) {
        const PlaneCrossing<T> at = crossingOf(frame, advanceM, rays[i]);
        pointsM[i][0] = at.xM;
        pointsM[i][1] = at.zM;
        lengthsM[i] = at.rise;
    }
    clip(pool, step, pointsM, rays);
    if (step.medium.isVacuum) return;
    for (int i = 0; i < Count; ++i) lengthsM[i] = copySign(step.thicknessM / lengthsM[i], rays[i].forward);
    absorb(pool, step.medium, lengthsM, rays);
}

template <class T, int Count>
LANES_FUNCTION void driftOffsets(const T* pool, const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count]) {
    const OffsetFrame<T> frame = step.frame;
    const T advanceM = step.advanceM;
    if (!step.medium.isVacuum) {
        Pack<T> lengthsM[Count];
        for (int i = 0; i < Count; ++i)
            lengthsM[i] = advanceM - rays[i].startM + crossingOf(frame, advanceM, rays[i]).beyondM;
        absorb(pool, step.medium, lengthsM, rays);
    }
    for (OffsetRays<T>& each : rays) {
        const PlaneCrossing<T> at = crossingOf(frame, advanceM, each);
        each.xM = at.xM;
        each.zM = at.zM;
        each.slopeX = at.slopeX;
        each.slopeZ = at.slopeZ;
        each.forward *= at.rise;
        each.startM = 0.0F;
        each.sAxis = turned(frame, each.sAxis);
        each.good = each.good && abs(at.beyondM) < farAwayM<T>;
    }
}

template <class T>
LANES_FUNCTION void passThinLens(const OffsetStep<T>& step, OffsetRays<T>& rays) {
    rays.slopeX -= rays.xM * step.powerPerM[0];
    rays.slopeZ -= rays.zM * step.powerPerM[1];
    setForward(rays);
    rays.sAxis =
        along(rays.sAxis, {rays.slopeX, 1.0F, rays.slopeZ}, -alongRays(rays, rays.sAxis) * rays.forward * rays.forward);
}

/// Where rays have met a surface, in their own frame. Its normal there is that of its plane z = 0 plus `tilt`, and
/// need not have unit length.
template <class T>
struct Landing {
    Pack<T> yM;
    VectorsOf<T> tilt;
    Pack<T> heightM; ///< Above that plane.
};

template <class T, int Count>
LANES_FUNCTION void landOnPlane(const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count],
                                Landing<T> (&landings)[Count]) {
    const VectorsOf<T> up = vectorOf(step.frame.turn[2]);
    const T advanceM = step.advanceM;
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        advanceOffsets(advanceM, each);
        landings[i] = {-mulAdd(each.xM, up.x, each.zM * up.z) / alongRays(each, up), {0.0F, 0.0F, 0.0F}, 0.0F};
        each.good = each.good && abs(landings[i].yM) < farAwayM<T>;
    }
}

/// At the root that is nearer to the plane y = 0.
template <class T, int Count>
LANES_FUNCTION void landOnQuadric(const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count],
                                  Landing<T> (&landings)[Count]) {
    const OffsetQuadric<T> q = step.quadric;
    const auto& c = q.curvaturePerM;
    const T advanceM = step.advanceM;
    const VectorsOf<T> up = vectorOf(step.frame.turn[2]);
    const VectorsOf<T> normal = up + vectorOf(q.tilt);
    Pack<T> twiceConstants[Count], linears[Count], discriminants[Count];
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        advanceOffsets(advanceM, each);
        const VectorsOf<T> gradient{plusAcross(normal.x, c[0], each.xM, each.zM),
                                    plusAcross(normal.y, c[1], each.xM, each.zM),
                                    plusAcross(normal.z, c[2], each.xM, each.zM)};
        const Pack<T> twiceSquare =
            mulAdd(each.slopeX, mulAdd(each.slopeX, c[0][0], mulAdd(each.slopeZ, 2 * c[0][2], 2 * c[0][1])),
                   mulAdd(each.slopeZ, mulAdd(each.slopeZ, c[2][2], 2 * c[1][2]), c[1][1]));
        twiceConstants[i] =
            mulAdd(each.xM, normal.x + gradient.x, mulAdd(each.zM, normal.z + gradient.z, 2 * q.constantM));
        linears[i] = alongRays(each, gradient);
        discriminants[i] = linears[i] * linears[i] - twiceSquare * twiceConstants[i];
    }
    for (int i = 0; i < Count; ++i) { // A ray that misses gets NaN.
        landings[i].yM = -twiceConstants[i] / (linears[i] + copySign(positiveRoot(discriminants[i]), linears[i]));
        rays[i].good = rays[i].good && abs(landings[i].yM) < farAwayM<T>;
    }
    const VectorsOf<T> front = up * (step.shape.conic[8] < 0 ? -step.shape.nearSide : step.shape.nearSide);
    const Pack<T> least = -dot(front, up);
    for (int i = 0; i < Count; ++i) {
        const VectorsOf<T> p = pointAt(rays[i], landings[i].yM);
        const VectorsOf<T> tilt{plusAcross(mulAdd(p.y, c[0][1], q.tilt[0]), c[0], p.x, p.z),
                                plusAcross(mulAdd(p.y, c[1][1], q.tilt[1]), c[1], p.x, p.z),
                                plusAcross(mulAdd(p.y, c[2][1], q.tilt[2]), c[2], p.x, p.z)};
        landings[i].tilt = tilt;
        // The surface's equation gives the height with all of its digits, which up · p would not.
        landings[i].heightM = mulAdd(dot(tilt + vectorOf(q.tilt), p), -0.5F, -q.constantM);
        rays[i].good = rays[i].good && dot(tilt, front) >= least;
    }
}

template <class T, int Count>
LANES_FUNCTION void landOnFreeFigure(const T* pool, const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count],
                                     Landing<T> (&landings)[Count]) {
    const OffsetFrame<T> frame = step.frame;
    const SurfaceShapeOf<T> shape = step.shape;
    VectorsOf<T> directions[Count];
    CrossingOf<T> crossings[Count];
    ConicOnRayOf<T> conics[Count];
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        advanceOffsets(step.advanceM, each);
        crossings[i].pointM = moved<T>(frame, {each.xM, 0.0F, each.zM});
        directions[i] = turned<T>(frame, {each.slopeX, 1.0F, each.slopeZ});
        const ImplicitOf<T> start = conicAt(shape.conic, crossings[i].pointM);
        const VectorsOf<T> perM = curvedGradient(shape.conic, directions[i]);
        conics[i] = {0.0F,
                     0.5F * dot(perM, directions[i]),
                     0.5F * dot(start.gradient, directions[i]),
                     start.value,
                     start.gradient,
                     perM};
    }
    for (int i = 0; i < Count; ++i) {
        CrossingOf<T>& at = crossings[i];
        at = shape.kind == ShapeKind::Plane ? crossPlane(shape, at.pointM, directions[i])
                                            : crossCurved(pool, shape, conics[i], at.pointM, directions[i]);
        rays[i].good = rays[i].good && at.found && at.gradient.z * shape.nearSide >= 0.0F;
    }
    for (int i = 0; i < Count; ++i) {
        CrossingOf<T>& at = crossings[i];
        if (step.heights.kind != ReliefKind::None)
            at.gradient = crossHeights(pool, shape, step.heights, directions[i], at.pointM, at.distanceM, rays[i].good);
        const VectorsOf<T> across =
            along(vectorOf(frame.turn[0]) * at.gradient.x, vectorOf(frame.turn[1]), at.gradient.y);
        landings[i] = {at.distanceM, across * inverse(at.gradient.z), at.pointM.z};
    }
}

/// Takes the rays to the surface.
template <class T, int Count>
LANES_FUNCTION void landOffsets(const T* pool, const OffsetStep<T>& step, OffsetRays<T> (&rays)[Count],
                                Landing<T> (&landings)[Count]) {
    if (step.figure == OffsetFigure::Plane)
        landOnPlane(step, rays, landings);
    else if (step.figure == OffsetFigure::Quadric)
        landOnQuadric(step, rays, landings);
    else
        landOnFreeFigure(pool, step, rays, landings);
    if (step.outline.kind != RegionKind::Everything || step.hole.kind != RegionKind::Everything) {
        const OffsetFrame<T> frame = step.frame;
        Pack<T> pointsM[Count][2];
        for (int i = 0; i < Count; ++i) {
            const VectorsOf<T> p = moved(frame, pointAt(rays[i], landings[i].yM));
            pointsM[i][0] = p.x;
            pointsM[i][1] = p.y;
        }
        clip(pool, step, pointsM, rays);
    }
    if (step.before.isVacuum) return;
    Pack<T> lengthsM[Count];
    for (int i = 0; i < Count; ++i) lengthsM[i] = step.advanceM - rays[i].startM + landings[i].yM;
    absorb(pool, step.before, lengthsM, rays);
}

/// Adds a change to each direction (slopeX, 1, slopeZ), where the ray has landed. Its length must stay the same.
template <class T, int Count>
LANES_FUNCTION void bendOffsets(const VectorsOf<T> (&changes)[Count], const Landing<T> (&landings)[Count],
                                OffsetRays<T> (&rays)[Count]) {
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        const VectorsOf<T> change = changes[i];
        const Pack<T> perRise = inverse(1.0F + change.y);
        const Pack<T> turnX = (change.x - each.slopeX * change.y) * perRise;
        const Pack<T> turnZ = (change.z - each.slopeZ * change.y) * perRise;
        const Pack<T> yM = each.startM = landings[i].yM;
        each.xM -= turnX * yM;
        each.zM -= turnZ * yM;
        each.slopeX += turnX;
        each.slopeZ += turnZ;
        each.forward = mulAdd(each.forward, change.y, each.forward);
    }
}

/// Snell's law. The axis goes straight on, and the polarisation turns with each ray.
template <class T, int Count>
LANES_FUNCTION void refractOffsets(const T* pool, const OffsetStep<T>& step, const Landing<T> (&landings)[Count],
                                   OffsetRays<T> (&rays)[Count]) {
    const VectorsOf<T> up = vectorOf(step.frame.turn[2]);
    Pack<T> before[Count][2], after[Count][2];
    VectorsOf<T> changes[Count];
    lookUpMedium(pool, step.before, rays, before);
    lookUpMedium(pool, step.medium, rays, after);
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        const VectorsOf<T> normal = up + landings[i].tilt;
        const Pack<T> shortfall = (before[i][0] - after[i][0]) / (1.0F - after[i][0]); // 1 less the indices' ratio.
        const Pack<T> gain = shortfall * (2.0F - shortfall);
        const Pack<T> cosine = alongRays(each, normal) * each.forward * (1.0F - shortfall);
        const Pack<T> squared = mulAdd(gain, dot(normal, normal), cosine * cosine);
        each.good = each.good && squared >= 0.0F;
        const Pack<T> kick = gain / ((cosine + copySign(sqrt(abs(squared)), cosine)) * each.forward);
        changes[i] = along<T>(normal * kick, {each.slopeX, 1.0F, each.slopeZ}, -shortfall);
    }
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        const VectorsOf<T> v{each.slopeX, 1.0F, each.slopeZ};
        const VectorsOf<T> both = along(changes[i], v, 2.0F);
        each.sAxis = along(each.sAxis, both, -dot(each.sAxis, changes[i]) / alongRays(each, both));
    }
    bendOffsets(changes, landings, rays);
}

/// Fresnel's coefficients as `reflectFromMaterial` has them, but without the phase of s, which no intensity depends on.
template <class T, int Count>
LANES_FUNCTION void reflectOffsetsFromCoating(const T* pool, const OffsetStep<T>& step, const Pack<T> (&sines)[Count],
                                              OffsetRays<T> (&rays)[Count]) {
    Pack<T> twice[Count][2], moduli[Count], strengths[Count];
    ComplexOf<T> inner[Count];
    lookUpRows(pool, step.table, rays, twice);
    for (int i = 0; i < Count; ++i) {
        inner[i] = {sines[i] * sines[i] - twice[i][0], twice[i][1]};
        moduli[i] = modulus(inner[i]);
        strengths[i] = modulus<T>({twice[i][0], twice[i][1]});
    }
    for (int i = 0; i < Count; ++i) inner[i] = root(inner[i], moduli[i]) * (sines[i] + sines[i]);
    const DetunedWavenumber<T> phase{rays, step.table.wavenumberPerM * step.roughnessM};
    for (int i = 0; i < Count && step.roughnessM > 0; ++i) strengths[i] *= exp(-phase(i) * phase(i) * inner[i].re);
    for (int i = 0; i < Count; ++i) {
        const Pack<T> sineSquared = sines[i] * sines[i];
        const Pack<T> cosineSquared = 1.0F - sineSquared;
        const Pack<T> tilted = sineSquared * moduli[i];
        const Pack<T> pUnder = mulAdd(cosineSquared, cosineSquared + inner[i].re, tilted);
        const Pack<T> share = strengths[i] * inverse((sineSquared + moduli[i] + inner[i].re) * pUnder);
        const ComplexOf<T> pOver{cosineSquared * cosineSquared - tilted, -inner[i].im * cosineSquared};
        rays[i].s = rays[i].s * (share * pUnder);
        rays[i].p = rays[i].p * (pOver * share);
    }
}

/// The excess of each ray's angle over Bragg's is a sum of small terms, and so keeps its digits.
template <class T, int Count>
LANES_FUNCTION void reflectOffsetsFromCrystal(const T* pool, const OffsetStep<T>& step, const Pack<T> (&sines)[Count],
                                              OffsetRays<T> (&rays)[Count]) {
    const OffsetLattice<T>& lattice = step.lattice;
    const T tunedPerM = step.table.wavenumberPerM;
    Pack<T> factors[Count][6];
    CrystalWavesOf<T> waves[Count];
    HitsOf<T> hits[Count];
    lookUpRows(pool, step.table, rays, factors);
    for (int i = 0; i < Count; ++i) {
        const OffsetRays<T>& each = rays[i];
        const Pack<T> tuning = 1.0F + each.detuning;
        const Pack<T> perTuning = inverse(tuning);
        const Pack<T> lessForward =
            norm<T>({each.slopeX, each.slopeZ}) * each.forward * inverse(1.0F + each.forward); // Over `forward`.
        const Pack<T> excess =
            lattice.excess + lattice.sinBragg * each.detuning * perTuning -
            each.forward * plusAcross(lessForward * lattice.sinAxis, step.frame.turn[2], each.slopeX, each.slopeZ);
        CrystalWavesOf<T>& c = waves[i];
        c.wavelengthM = perTuning * (static_cast<T>(twoPi) / tunedPerM);
        c.sinBragg = perTuning * lattice.sinBragg;
        c.sinIn = c.sinOut = c.sinToPlanes = sines[i];
        c.deviation = 4.0F * c.sinBragg * excess;
        setSusceptibilities(lattice, factors[i], excess * tuning * (tunedPerM / static_cast<T>(twoPi)), c);
    }
    reflectBragg(waves, hits);
    for (int i = 0; i < Count; ++i) {
        toPathConvention(hits[i]);
        rays[i].s = rays[i].s * hits[i].s;
        rays[i].p = rays[i].p * hits[i].p;
    }
}

/// Takes s across the plane of incidence, and reflects its axis with the frame.
template <class T, int Count>
LANES_FUNCTION void turnToIncidence(const OffsetStep<T>& step, const Landing<T> (&landings)[Count],
                                    OffsetRays<T> (&rays)[Count]) {
    const VectorsOf<T> up = vectorOf(step.frame.turn[2]);
    const VectorsOf<T> twiceDown = up * -2.0F;
    const T sense = -step.handedness;
    ComplexOf<T> turns[Count];
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        const VectorsOf<T> n = up + landings[i].tilt;
        const VectorsOf<T> across{n.z - each.slopeZ * n.y, each.slopeZ * n.x - each.slopeX * n.z,
                                  each.slopeX * n.y - n.x};
        turns[i] = {dot(each.sAxis, across) * each.forward, dot(each.sAxis, n) * sense};
        each.sAxis = along(across, twiceDown, dot(across, up));
    }
    for (int i = 0; i < Count; ++i) {
        OffsetRays<T>& each = rays[i];
        const ComplexOf<T> turn = turns[i] * inverseRoot(norm(turns[i]));
        const ComplexOf<T> s = each.s * turn.re + each.p * turn.im;
        each.p = each.p * turn.re - each.s * turn.im;
        each.s = s;
    }
}

/// The frame is reflected in the plane z = 0 as the rays are in the surface, so only the difference turns them.
template <class T, int Count>
LANES_FUNCTION void reflectOffsets(const T* pool, const OffsetStep<T>& step, const Landing<T> (&landings)[Count],
                                   OffsetRays<T> (&rays)[Count]) {
    const VectorsOf<T> up = vectorOf(step.frame.turn[2]);
    const VectorsOf<T> twiceUp = up * 2.0F;
    turnToIncidence(step, landings, rays);
    Pack<T> sines[Count];
    if (step.figure == OffsetFigure::Plane) {
        for (int i = 0; i < Count; ++i) {
            sines[i] = abs(alongRays(rays[i], up) * rays[i].forward);
            rays[i].startM = landings[i].yM;
        }
    } else {
        Pack<T> shares[Count]; // Of the normal, in the direction.
        for (int i = 0; i < Count; ++i) {
            const VectorsOf<T> normal = up + landings[i].tilt;
            const Pack<T> perLength = inverseRoot(dot(normal, normal));
            const Pack<T> cosine = alongRays(rays[i], normal) * perLength;
            sines[i] = abs(cosine * rays[i].forward);
            shares[i] = cosine * perLength;
        }
        VectorsOf<T> changes[Count];
        for (int i = 0; i < Count; ++i) {
            const VectorsOf<T> tilt = landings[i].tilt;
            const Pack<T> rise = alongRays(rays[i], tilt) - shares[i] * dot(tilt, tilt);
            changes[i] = along(twiceUp * rise, tilt, -2.0F * shares[i]);
        }
        bendOffsets(changes, landings, rays);
        for (int i = 0; i < Count; ++i) { // The reflected frame has the point on the other side of the plane.
            OffsetRays<T>& each = rays[i];
            const Pack<T> heightM = landings[i].heightM;
            each.xM -= heightM * (twiceUp.x - each.slopeX * twiceUp.y);
            each.zM -= heightM * (twiceUp.z - each.slopeZ * twiceUp.y);
            each.startM -= heightM * twiceUp.y;
        }
    }
    if (step.kind == OffsetKind::CoatedMirror) reflectOffsetsFromCoating(pool, step, sines, rays);
    if (step.kind == OffsetKind::Crystal) reflectOffsetsFromCrystal(pool, step, sines, rays);
}

template <class T, int Count>
LANES_FUNCTION void traceOffsets(const T* pool, Span<const OffsetStep<T>> steps, OffsetRays<T> (&rays)[Count]) {
    for (const OffsetStep<T>& step : steps) {
        if (step.kind == OffsetKind::Screen) {
            passScreen(pool, step, rays);
        } else if (step.kind == OffsetKind::Drift) {
            driftOffsets(pool, step, rays);
        } else if (step.kind == OffsetKind::ThinLens) {
            for (OffsetRays<T>& each : rays) passThinLens(step, each);
        } else {
            Landing<T> landings[Count];
            landOffsets(pool, step, rays, landings);
            if (step.kind == OffsetKind::Refraction)
                refractOffsets(pool, step, landings, rays);
            else
                reflectOffsets(pool, step, landings, rays);
        }
    }
}

/// As `TalliedRay`, with the values at the binning's foci, and counted from its centres.
template <class T>
struct OffsetMoments {
    Pack<T> values[offsetValues], weight, sWeight;
};

template <class T>
LANES_FUNCTION OffsetMoments<T> momentsOf(const OffsetRays<T>& rays, const OffsetBinning<T>& binning) {
    OffsetMoments<T> result{{mulAdd(rays.slopeX, binning.focusM[0], rays.xM),
                             mulAdd(rays.slopeZ, binning.focusM[1], rays.zM), rays.slopeX, rays.slopeZ,
                             rays.detuning * binning.referenceEv},
                            select(rays.good, norm(rays.s) + norm(rays.p), 0.0F),
                            select(rays.good, norm(rays.s), 0.0F)};
    SKYBEAM_UNROLL
    for (int i = 0; i < offsetValues; ++i)
        result.values[i] = select(rays.good, result.values[i] - binning.centres[i], 0.0F);
    return result;
}

template <class T>
LANES_FUNCTION Pack<T> columnOf(const OffsetRays<T>& rays, Column column, T referenceEv) {
    switch (column) {
    case Column::X: return rays.xM;
    case Column::Z: return rays.zM;
    case Column::AngleX: return rays.slopeX * rays.forward;
    case Column::AngleZ: return rays.slopeZ * rays.forward;
    default: return rays.detuning * referenceEv;
    }
}

/// The sums that this tracer makes. The caller counts the tries.
inline constexpr int offsetSums = sums::ZVz + 1;

template <class T>
LANES_FUNCTION void addMoments(const OffsetRays<T>& rays, const OffsetBinning<T>& binning,
                               Pack<T> (&total)[offsetSums]) {
    const OffsetMoments<T> m = momentsOf(rays, binning);
    total[sums::Good] += select(rays.good, Pack<T>(1.0F), 0.0F);
    total[sums::Weight] += m.weight;
    total[sums::SWeight] += m.sWeight;
    total[sums::WeightSquared] += m.weight * m.weight;
    SKYBEAM_UNROLL
    for (int i = 0; i < offsetValues; ++i) {
        total[sums::X + i] += m.weight * m.values[i];
        total[sums::XX + i] += m.weight * m.values[i] * m.values[i];
    }
    total[sums::XVx] += m.weight * m.values[0] * m.values[2];
    total[sums::ZVz] += m.weight * m.values[1] * m.values[3];
}

template <class T>
LANES_FUNCTION DepositOf<T> depositOf(const OffsetRays<T>& rays, const OffsetBinning<T>& binning) {
    DepositOf<T> deposit;
    deposit.goodWeight = select(rays.good, norm(rays.s) + norm(rays.p), 0.0F);
    deposit.weight = binning.weighted ? deposit.goodWeight : Pack<T>(1.0F);
    deposit.weightedEv = deposit.weight * rays.detuning * binning.referenceEv;
    placeDeposit(binning, columnOf(rays, binning.horizontal.column, binning.referenceEv),
                 columnOf(rays, binning.vertical.column, binning.referenceEv), rays.good, deposit);
    return deposit;
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
