// Takes rays through a program's steps.
#if defined(SKYBEAM_BEAMLINE_TRACE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_TRACE_INL_H
#undef SKYBEAM_BEAMLINE_TRACE_INL_H
#else
#define SKYBEAM_BEAMLINE_TRACE_INL_H
#endif

#include "compute/beamline/kernels/deflection-inl.h"
#include "compute/beamline/kernels/imperfect_crystal-inl.h"
#include "compute/beamline/kernels/surface-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

LANES_FUNCTION void transform(const Frame& frame, Rays& rays) {
    rays.positionM = moved(frame, rays.positionM);
    rays.direction = turned(frame, rays.direction);
    rays.sAxis = turned(frame, rays.sAxis);
    rays.pAxis = turned(frame, rays.pAxis);
}

/// Adds a flight through a medium to the optical path, and absorbs along it. A step backwards undoes both.
LANES_FUNCTION void fly(const double* pool, const Medium& medium, bool shadow3Compatible, Doubles distanceM,
                        Rays& rays) {
    if (medium.isVacuum()) {
        rays.pathM += distanceM;
        return;
    }
    const Refraction refraction = refractionOf(pool, medium, rays.wavenumberPerM);
    rays.pathM += distanceM * (shadow3Compatible ? Doubles(medium.index) : refraction.index);
    attenuate(rays, refraction.attenuationPerM * (shadow3Compatible ? abs(distanceM) : distanceM));
}

template <int Count>
LANES_FUNCTION void transformAll(const Frame frame, Rays (&rays)[Count]) { // A copy stays in registers.
    for (Rays& each : rays) transform(frame, each);
}

LANES_FUNCTION void drift(const double* pool, const Step& step, Rays& rays) {
    const Doubles distanceM = -rays.positionM.y / rays.direction.y;
    lose(rays, !(abs(distanceM) < 1e30), flags::parallelToImage);
    rays.positionM = along(rays.positionM, rays.direction, distanceM);
    rays.positionM.y = 0.0;
    fly(pool, step.medium, step.shadow3Compatible, step.shadow3Compatible ? abs(distanceM) : distanceM, rays);
}

LANES_FUNCTION void passScreen(const double* pool, const Step& step, Rays& rays) {
    const Aperture& aperture = step.aperture;
    const Vectors v = turned(step.frame, rays.direction);
    if (aperture.region.kind != Region::Kind::Everything) {
        const Vectors fromM = moved(step.frame, rays.positionM);
        const Vectors atM = along(fromM, v, -fromM.y / v.y);
        const Truths within = inside(pool, aperture.region, atM.x, atM.z);
        lose(rays, aperture.blocks ? within : !within, aperture.flag);
    }
    if (aperture.thicknessM > 0)
        attenuate(rays, refractionOf(pool, step.medium, rays.wavenumberPerM).attenuationPerM * aperture.thicknessM /
                            abs(v.y));
}

LANES_FUNCTION void passThinLens(const Step& step, Rays& rays) {
    const Vectors& p = rays.positionM;
    const Vectors kick{p.x * step.powerPerM[0], 0.0, p.z * step.powerPerM[1]};
    rays.direction = unit(along(rays.direction, kick, -rays.direction.y));
    rays.pathM -= 0.5 * dot(kick, p);
    rays.sAxis = unit(along(rays.sAxis, rays.direction, -dot(rays.sAxis, rays.direction)));
    rays.pAxis = unit(along(rays.pAxis, rays.direction, -dot(rays.pAxis, rays.direction)));
}

/// Takes rays to the ideal surface. The normal is left as its gradient.
LANES_FUNCTION void land(const Surface& surface, const CrossingOf<double>& crossing, Rays& rays, Hits& hits,
                         Doubles& distanceM) {
    lose(rays, !crossing.found, flags::perMiss * surface.number);
    if (surface.shape.nearSide != 0)
        lose(rays, crossing.gradient.z * surface.shape.nearSide < 0.0, flags::perOutline * surface.number);
    rays.positionM = crossing.pointM;
    hits.normal = crossing.gradient;
    distanceM = crossing.distanceM;
}

/// Takes them on to the real one.
LANES_FUNCTION void settle(const double* pool, const Step& step, Rays& rays, Hits& hits, Doubles distanceM) {
    const Surface& surface = step.surface;
    if (surface.heights.kind != SurfaceHeights::Kind::None) {
        const bool transmits = surface.deflection == Surface::Deflection::Refraction ||
                               surface.reflectivity == Surface::Reflectivity::Laue;
        Truths onMap(true);
        hits.normal =
            crossHeights(pool, surface.shape, surface.heights, rays.direction, rays.positionM, distanceM, onMap) *
            (transmits ? -1.0 : 1.0);
        lose(rays, !onMap, flags::offHeightMap);
    } else if (surface.shape.kind == SurfaceShape::Kind::Plane) {
        hits.normal = hits.normal * surface.shape.normalSign;
    } else {
        hits.normal = hits.normal * (surface.shape.normalSign * inverseRoot(dot(hits.normal, hits.normal)));
    }
    fly(pool, surface.before, step.shadow3Compatible, distanceM, rays);
}

LANES_FUNCTION void noteHit(const double* pool, const Surface& surface, Rays& rays, Hits& hits) {
    hits.incoming = rays.direction;
    rays.hitXM = rays.positionM.x;
    rays.hitYM = rays.positionM.y;
    rays.sinGrazing = abs(dot(rays.direction, hits.normal));
    const double flag = flags::perOutline * surface.number;
    if (surface.outline.kind != Region::Kind::Everything)
        lose(rays, !inside(pool, surface.outline, rays.hitXM, rays.hitYM), flag);
    if (surface.hole.kind != Region::Kind::Everything)
        lose(rays, inside(pool, surface.hole, rays.hitXM, rays.hitYM), flag);
}

/// The direction of s at a surface. At normal incidence any will do, and the old one stays.
LANES_FUNCTION Vectors sAxisAt(const Vectors& direction, const Vectors& normal, const Vectors& old) {
    const Vectors across = cross(direction, normal);
    const Doubles squared = dot(across, across);
    return choose(squared > 1e-28, across * inverseRoot(squared), old);
}

/// Resolves the complex field into the surface's own s and p, and applies the reflectivities.
LANES_FUNCTION void updateField(const Step& step, Rays& rays, const Hits& hits, const Vectors& sAxis) {
    const Surface& surface = step.surface;
    const Vectors pAxis = cross(sAxis, hits.incoming);
    Complex s = rays.s * dot(rays.sAxis, sAxis) + rays.p * dot(rays.pAxis, sAxis);
    Complex p = rays.s * dot(rays.sAxis, pAxis) + rays.p * dot(rays.pAxis, pAxis);
    if (surface.averaged) {
        const Doubles mean = sqrt(0.5 * (norm(hits.s) + norm(hits.p)));
        s = s * mean;
        p = p * mean;
    } else if (surface.reflectivity != Surface::Reflectivity::Perfect) {
        s = s * hits.s;
        p = p * hits.p;
    }
    if (step.shadow3Compatible) { // It folds each phase into a half turn, and so loses the relative sign.
        s = s * copySign(Doubles(1.0), s.re);
        p = p * copySign(Doubles(1.0), p.re);
    }
    rays.s = s;
    rays.p = p;
    rays.sAxis =
        surface.deflection == Surface::Deflection::Grating ? sAxisAt(rays.direction, hits.normal, sAxis) : sAxis;
    rays.pAxis = cross(rays.sAxis, rays.direction);
}

// Each stage below loops over a small batch. One ray's arithmetic is a long chain of roots and divisions, and short
// loops let a CPU overlap the chains of several. A CUDA thread has a batch of one, which stays in registers.

template <int Count>
LANES_FUNCTION void reachSurface(const double* pool, const Step& step, Rays (&rays)[Count], Hits (&hits)[Count]) {
    const Surface& surface = step.surface;
    Doubles distancesM[Count];
    if (surface.shape.kind == SurfaceShape::Kind::Plane) {
        for (int i = 0; i < Count; ++i)
            land(surface, crossPlane(surface.shape, rays[i].positionM, rays[i].direction), rays[i], hits[i],
                 distancesM[i]);
    } else {
        const SurfaceShape shape = surface.shape; // A copy, which no store can change, stays in registers.
        // SHADOW3 goes by the nominal distance, and the pole tells nothing of a conic that does not pass it.
        const double* nominalM = step.shadow3Compatible || shape.conic[9] != 0 ? &surface.nominalDistanceM : nullptr;
        ConicOnRayOf<double> conics[Count];
        for (int i = 0; i < Count; ++i) conics[i] = conicOnRay(shape.conic, rays[i].positionM, rays[i].direction);
        for (int i = 0; i < Count; ++i)
            land(surface, crossCurved(pool, surface.shape, conics[i], rays[i].positionM, rays[i].direction, nominalM),
                 rays[i], hits[i], distancesM[i]);
    }
    for (int i = 0; i < Count; ++i) settle(pool, step, rays[i], hits[i], distancesM[i]);
}

template <int Count>
LANES_FUNCTION void findReflectivities(const double* pool, const Step& step, const Rays (&rays)[Count],
                                       Hits (&hits)[Count]) {
    switch (step.surface.reflectivity) {
    case Surface::Reflectivity::Perfect:
        for (Hits& each : hits) each.s = each.p = {1.0, 0.0};
        return;
    case Surface::Reflectivity::Fresnel: reflectFromCoating(pool, step, rays, hits); return;
    case Surface::Reflectivity::OverAngle:
    case Surface::Reflectivity::OverEnergy:
        for (int i = 0; i < Count; ++i) reflectAsMeasured(pool, step.surface, rays[i], hits[i]);
        return;
    case Surface::Reflectivity::Multilayer:
        for (int i = 0; i < Count; ++i) reflectFromLayers(pool, step, rays[i], hits[i]);
        break;
    case Surface::Reflectivity::Grooved:
        for (int i = 0; i < Count; ++i) reflectFromGrooves(pool, step.surface, rays[i], hits[i]);
        return;
    case Surface::Reflectivity::Bragg:
    case Surface::Reflectivity::Laue:
        if (!step.surface.lattice.isBent())
            reflectFromCrystal(pool, step, rays, hits);
        else
            for (int i = 0; i < Count; ++i) reflectFromBentCrystal(pool, step, rays[i], hits[i]);
        break;
    }
    for (int i = 0; i < Count && !step.shadow3Compatible; ++i) toPathConvention(hits[i]);
}

template <int Count>
LANES_FUNCTION void meetSurface(const double* pool, const Step& step, Rays (&rays)[Count]) {
    const Surface& surface = step.surface;
    Hits hits[Count];
    reachSurface(pool, step, rays, hits);
    for (int i = 0; i < Count; ++i) {
        noteHit(pool, surface, rays[i], hits[i]);
        switch (surface.deflection) {
        case Surface::Deflection::Mirror: reflect(rays[i], hits[i].normal); break;
        case Surface::Deflection::Grating: diffractAtLines(pool, step, rays[i], hits[i].normal); break;
        case Surface::Deflection::Refraction: refract(pool, step, rays[i], hits[i].normal); break;
        case Surface::Deflection::Mosaic: break;
        }
    }
    if (surface.deflection != Surface::Deflection::Mosaic)
        findReflectivities(pool, step, rays, hits);
    else
        for (int i = 0; i < Count; ++i) scatterInMosaic(pool, step, rays[i], hits[i]);
    if (surface.deflection == Surface::Deflection::Refraction && !step.shadow3Compatible) {
        // It treats s and p alike, so their axes only turn with the ray. On a lens, each ray's own plane of incidence
        // would make a polarised beam look unpolarised.
        for (int i = 0; i < Count; ++i) {
            Rays& each = rays[i];
            const Vectors both = along(hits[i].incoming, each.direction, Doubles(1.0));
            each.sAxis = along(each.sAxis, both, -dot(each.sAxis, each.direction) / dot(both, each.direction));
            each.pAxis = cross(each.sAxis, each.direction);
        }
        return;
    }
    Vectors sAxes[Count];
    for (int i = 0; i < Count; ++i) sAxes[i] = sAxisAt(hits[i].incoming, hits[i].normal, rays[i].sAxis);
    for (int i = 0; i < Count; ++i) updateField(step, rays[i], hits[i], sAxes[i]);
}

template <int Count>
LANES_FUNCTION void runSteps(const double* pool, Span<const Step> steps, Rays (&rays)[Count]) {
    for (const Step& step : steps) {
        if (step.kind == Step::Kind::Transform || step.kind == Step::Kind::Drift) transformAll(step.frame, rays);
        switch (step.kind) {
        case Step::Kind::Transform: break;
        case Step::Kind::Screen:
            for (Rays& each : rays) passScreen(pool, step, each);
            break;
        case Step::Kind::Surface: meetSurface(pool, step, rays); break;
        case Step::Kind::Drift:
            for (Rays& each : rays) drift(pool, step, each);
            break;
        case Step::Kind::ThinLens:
            for (Rays& each : rays) passThinLens(step, each);
            break;
        }
    }
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
