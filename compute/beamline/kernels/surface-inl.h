// Where rays meet a surface, and its normal there. Coordinates have their origin at the pole and z along its normal.
#if defined(SKYBEAM_BEAMLINE_SURFACE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_SURFACE_INL_H
#undef SKYBEAM_BEAMLINE_SURFACE_INL_H
#else
#define SKYBEAM_BEAMLINE_SURFACE_INL_H
#endif

#include "compute/beamline/kernels/tables-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

template <class T>
inline constexpr T farAwayM = static_cast<T>(1e30);

/// A surface's equation F = 0, and its gradient, at a point.
template <class T>
struct ImplicitOf {
    Pack<T> value;
    VectorsOf<T> gradient;
};

/// The gradient of a conic's terms of second order.
template <class T>
LANES_FUNCTION VectorsOf<T> curvedGradient(const T* c, const VectorsOf<T>& p) {
    return {dot(p, {2 * c[0], c[3], c[5]}), dot(p, {c[3], 2 * c[1], c[4]}), dot(p, {c[5], c[4], 2 * c[2]})};
}

template <class T>
LANES_FUNCTION ImplicitOf<T> conicAt(const T* c, const VectorsOf<T>& p) {
    const VectorsOf<T> linear{c[6], c[7], c[8]};
    const VectorsOf<T> gradient = curvedGradient(c, p) + linear;
    return {mulAdd(dot(gradient + linear, p), 0.5F, c[9]), gradient};
}

/// F = (distance from the tube's centre line)² - tube², written about the pole: a ring may be kilometres wide.
template <class T>
LANES_FUNCTION ImplicitOf<T> toroidAt(const SurfaceShapeOf<T>& shape, const VectorsOf<T>& p) {
    const Pack<T> poleRadiusM = abs(Pack<T>(shape.axisZM));
    const Pack<T> fromAxisZM = p.z - shape.axisZM;
    const Pack<T> radiusM = sqrt(p.y * p.y + fromAxisZM * fromAxisZM);
    const Pack<T> beyondPoleM = (p.y * p.y + p.z * (p.z - 2 * shape.axisZM)) / (radiusM + poleRadiusM);
    const Pack<T> outward = 2.0F * (beyondPoleM + shape.tubeM) / radiusM;
    return {beyondPoleM * (beyondPoleM + 2 * shape.tubeM) + p.x * p.x,
            {2.0F * p.x, outward * p.y, outward * fromAxisZM}};
}

/// Returns base^exponent, and sets its derivative.
template <class T>
LANES_FUNCTION Pack<T> power(Pack<T> base, T exponent, Pack<T>& slope) {
    Pack<T> value = 1.0F;
    slope = 0.0F;
    for (int i = 0; i < static_cast<int>(exponent); ++i) {
        slope = mulAdd(slope, base, value);
        value *= base;
    }
    return value;
}

template <class T>
LANES_FUNCTION ImplicitOf<T> polynomialAt(const T* pool, const SurfaceShapeOf<T>& shape, const VectorsOf<T>& p) {
    ImplicitOf<T> sum{0.0F, {0.0F, 0.0F, 0.0F}};
    for (int i = 0; i < shape.termCount; ++i) {
        const T* term = pool + shape.termOffset + 4 * i;
        VectorsOf<T> slope;
        const VectorsOf<T> f{power(p.x, term[0], slope.x), power(p.y, term[1], slope.y), power(p.z, term[2], slope.z)};
        sum.value += f.x * f.y * f.z * term[3];
        sum.gradient = along(sum.gradient, {slope.x * f.y * f.z, f.x * slope.y * f.z, f.x * f.y * slope.z}, term[3]);
    }
    return sum;
}

template <class T>
LANES_FUNCTION ImplicitOf<T> surfaceAt(const T* pool, const SurfaceShapeOf<T>& shape, const VectorsOf<T>& p) {
    if (shape.kind == ShapeKind::Toroid) return toroidAt(shape, p);
    return shape.kind == ShapeKind::Polynomial ? polynomialAt(pool, shape, p) : conicAt(shape.conic, p);
}

/// A conic along a ray, as square t² + 2 half t + constant. Counting t from the closest approach to the pole keeps the
/// digits of a small lens far from the source.
template <class T>
struct ConicOnRayOf {
    Pack<T> approachM, square, half, constant;
    VectorsOf<T> gradient, gradientPerM;
};

template <class T>
LANES_FUNCTION ConicOnRayOf<T> conicOnRay(const T* c, const VectorsOf<T>& positionM, const VectorsOf<T>& v) {
    const Pack<T> approachM = -dot(positionM, v);
    const ImplicitOf<T> start = conicAt(c, along(positionM, v, approachM));
    const VectorsOf<T> gradientPerM = curvedGradient(c, v);
    return {approachM,   0.5F * dot(gradientPerM, v), 0.5F * dot(start.gradient, v), start.value, start.gradient,
            gradientPerM};
}

/// Newton's method from a first guess at the distance. Returns the lanes in which it found the surface.
template <class T>
LANES_FUNCTION Mask<T> refine(const T* pool, const SurfaceShapeOf<T>& shape, const VectorsOf<T>& from,
                              const VectorsOf<T>& direction, Pack<T>& distanceM) {
    // The step that is this small has squared the error.
    constexpr T closeEnoughM = static_cast<T>(sizeof(T) == sizeof(double) ? 1e-10 : 2e-6);
    Mask<T> found(false);
    for (int round = 0; round < 24; ++round) {
        const ImplicitOf<T> here = surfaceAt(pool, shape, along(from, direction, distanceM));
        const Pack<T> stepM = here.value / dot(here.gradient, direction);
        distanceM = select(found, distanceM, distanceM - stepM);
        found = found || abs(stepM) < closeEnoughM;
        if (all(found || !(abs(distanceM) < farAwayM<T>))) break;
    }
    return found;
}

template <class T>
struct CrossingOf {
    VectorsOf<T> pointM, gradient;
    Pack<T> distanceM;
    Mask<T> found;
};

template <class T>
LANES_FUNCTION CrossingOf<T> crossPlane(const SurfaceShapeOf<T>& shape, const VectorsOf<T>& positionM,
                                        const VectorsOf<T>& v) {
    const Pack<T> distanceM = -positionM.z / v.z;
    return {along(positionM, v, distanceM), {0.0F, 0.0F, shape.conic[8]}, distanceM, abs(distanceM) < farAwayM<T>};
}

/// The crossing nearest to the pole; or, if `nominalM` is given, a conic's root nearest to that distance.
template <class T>
LANES_FUNCTION CrossingOf<T> crossCurved(const T* pool, const SurfaceShapeOf<T>& shape, const ConicOnRayOf<T>& conic,
                                         const VectorsOf<T>& positionM, const VectorsOf<T>& v,
                                         const T* nominalM = nullptr) {
    const VectorsOf<T> from = along(positionM, v, conic.approachM);
    const Pack<T> discriminant = conic.half * conic.half - conic.square * conic.constant;
    const Mask<T> real = discriminant >= 0.0F;
    // The roots are constant / pivot, which is the nearer, and pivot / square.
    const Pack<T> pivot = -(conic.half + copySign(positiveRoot(select(real, discriminant, 0.0F)), conic.half));
    Pack<T> restM = conic.constant / pivot;
    if (shape.kind != ShapeKind::Conic) {
        const Mask<T> found = refine(pool, shape, from, v, restM);
        const VectorsOf<T> pointM = along(from, v, restM);
        return {pointM, surfaceAt(pool, shape, pointM).gradient, conic.approachM + restM,
                found && abs(restM) < farAwayM<T>};
    }
    if (nominalM) {
        const Pack<T> otherM = pivot / conic.square;
        const Pack<T> aimM = *nominalM - conic.approachM;
        restM = select(abs(otherM - aimM) < abs(restM - aimM), otherM, restM);
    }
    return {along(from, v, restM), along(conic.gradient, conic.gradientPerM, restM), conic.approachM + restM,
            real && abs(restM) < farAwayM<T>};
}

template <class T>
struct HeightOf {
    Pack<T> valueM, slopeX, slopeY;
};

template <class T>
LANES_FUNCTION HeightOf<T> rippleAt(const SurfaceHeightsOf<T>& h, const VectorsOf<T>& p) {
    const ComplexOf<T> x = phasor(mulAdd(p.x, h.turnsPerM[0], h.phaseTurns[0])) * h.amplitudeM[0];
    const ComplexOf<T> y = phasor(mulAdd(p.y, h.turnsPerM[1], h.phaseTurns[1])) * h.amplitudeM[1];
    return {x.re + y.re, x.im * (static_cast<T>(-twoPi) * h.turnsPerM[0]),
            y.im * (static_cast<T>(-twoPi) * h.turnsPerM[1])};
}

/// The weights of a cell's first value, first slope, last value and last slope in a cubic and in its derivative.
template <class T>
struct HermiteOf {
    Pack<T> index, value[4], slope[4];
};

template <class T>
LANES_FUNCTION HermiteOf<T> hermiteAt(const T* pool, const GridOf<T>& grid, Pack<T> coordinateM) {
    const CellOf<T> cell = locate(pool, grid, coordinateM);
    const Pack<T> widthM = gather(pool + grid.offset + 1, cell.index) - gather(pool + grid.offset, cell.index);
    const Pack<T> t = cell.fraction;
    const Pack<T> u = 1.0F - t;
    const Pack<T> rise = t * t * (3.0F - 2.0F * t);
    const Pack<T> risePerM = 6.0F * t * u / widthM;
    return {cell.index,
            {1.0F - rise, t * u * u * widthM, rise, -t * t * u * widthM},
            {-risePerM, u * (1.0F - 3.0F * t), risePerM, t * (3.0F * t - 2.0F)}};
}

template <class T>
LANES_FUNCTION HeightOf<T> mapAt(const T* pool, const SurfaceHeightsOf<T>& h, const VectorsOf<T>& p) {
    const HermiteOf<T> x = hermiteAt(pool, h.x, p.x);
    const HermiteOf<T> y = hermiteAt(pool, h.y, p.y);
    const Pack<T> corner = 4.0F * mulAdd(x.index, static_cast<T>(h.y.count), y.index);
    HeightOf<T> sum{0.0F, 0.0F, 0.0F};
    for (int i = 0; i < 4; ++i) {
        Pack<T> value = 0.0F;
        Pack<T> slope = 0.0F;
        for (int j = 0; j < 4; ++j) {
            const Pack<T> node =
                gather(pool + h.offset + 4 * (i / 2 * h.y.count + j / 2) + i % 2 + 2 * (j % 2), corner);
            value = mulAdd(node, y.value[j], value);
            slope = mulAdd(node, y.slope[j], slope);
        }
        sum = {mulAdd(value, x.value[i], sum.valueM), mulAdd(value, x.slope[i], sum.slopeX),
               mulAdd(slope, x.value[i], sum.slopeY)};
    }
    return sum;
}

/// Moves points along rays from the ideal surface to the real one, through three tangent planes, and returns its
/// upward normal. It clears `onMap` for those that lie beside a map.
template <class T>
LANES_FUNCTION VectorsOf<T> crossHeights(const T* pool, const SurfaceShapeOf<T>& shape,
                                         const SurfaceHeightsOf<T>& heights, const VectorsOf<T>& v,
                                         VectorsOf<T>& positionM, Pack<T>& distanceM, Mask<T>& onMap) {
    const bool isMap = heights.kind == ReliefKind::Map;
    const VectorsOf<T> up{0.0F, 0.0F, 1.0F};
    VectorsOf<T> normal = up;
    for (int round = 0; round < 3; ++round) {
        const VectorsOf<T>& p = positionM;
        Pack<T> dropM = 0.0F;
        refine(pool, shape, p, up, dropM);
        const VectorsOf<T> gradient = surfaceAt(pool, shape, along(p, up, dropM)).gradient;
        if (isMap) onMap = onMap && spans(pool, heights.x, p.x) && spans(pool, heights.y, p.y);
        const HeightOf<T> h = isMap ? mapAt(pool, heights, p) : rippleAt(heights, p);
        normal = {gradient.x / gradient.z - h.slopeX, gradient.y / gradient.z - h.slopeY, 1.0F};
        const Pack<T> stepM = (dropM + h.valueM) / dot(normal, v);
        positionM = along(p, v, stepM);
        distanceM += stepM;
    }
    return unit(normal);
}

/// By the even-odd rule within each polygon.
template <class T>
LANES_FUNCTION Mask<T> insidePolygons(const T* data, Pack<T> a, Pack<T> b) {
    Mask<T> insideAny(false);
    for (int polygons = static_cast<int>(*data++); polygons > 0; --polygons) {
        const int corners = static_cast<int>(*data++);
        Pack<T> parity = 1.0F;
        const T* from = data + 2 * (corners - 1);
        for (int i = 0; i < corners; ++i, from = data, data += 2) {
            if (from[1] == data[1]) continue;
            const Mask<T> level = (b >= from[1] && b < data[1]) || (b >= data[1] && b < from[1]);
            const Pack<T> edge = mulAdd(b - from[1], (data[0] - from[0]) / (data[1] - from[1]), from[0]);
            parity = select(level && a < edge, -parity, parity);
        }
        insideAny = insideAny || parity < 0.0F;
    }
    return insideAny;
}

/// Edges count as inside.
template <class T>
LANES_FUNCTION Mask<T> inside(const T* pool, const RegionOf<T>& region, Like<T> aM, Like<T> bM) {
    if (region.kind == RegionKind::Polygons) return insidePolygons(pool + region.offset, aM, bM);
    const Pack<T> a = aM - region.centreM[0];
    const Pack<T> b = bM - region.centreM[1];
    if (region.kind == RegionKind::Rectangle) return abs(a) <= region.halfM[0] && abs(b) <= region.halfM[1];
    return norm<T>({a * (1 / region.halfM[0]), b * (1 / region.halfM[1])}) <= 1.0F;
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
