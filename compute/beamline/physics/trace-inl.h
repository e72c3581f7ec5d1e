// Takes rays through a program's steps.
#if defined(SKYBEAM_BEAMLINE_TRACE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_TRACE_INL_H
#undef SKYBEAM_BEAMLINE_TRACE_INL_H
#else
#define SKYBEAM_BEAMLINE_TRACE_INL_H
#endif

#include "compute/beamline/physics/deflection-inl.h"
#include "compute/beamline/physics/reflectivity-inl.h"
#include "compute/beamline/physics/surface-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

LANES_FUNCTION void transform(const Frame& frame, Rays& rays) {
    rays.positionM = turned(frame, rays.positionM) + spread(frame.shiftM);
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

LANES_FUNCTION void drift(const double* pool, const Step& step, Rays& rays) {
    transform(step.frame, rays);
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
        const Vectors fromM = turned(step.frame, rays.positionM) + spread(step.frame.shiftM);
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

LANES_FUNCTION void reachSurface(const double* pool, const Step& step, Rays& rays, Hits& hits) {
    const Surface& surface = step.surface;
    Crossing crossing = crossIdeal(pool, step, rays);
    lose(rays, !crossing.found, flags::perMiss * surface.number);
    rays.positionM = crossing.pointM;
    if (surface.heights.kind != SurfaceHeights::Kind::None) {
        const bool transmits = surface.deflection == Surface::Deflection::Refraction ||
                               surface.reflectivity == Surface::Reflectivity::Laue;
        hits.normal = crossHeights(pool, surface, rays, crossing.distanceM) * (transmits ? -1.0 : 1.0);
    } else if (surface.shape.kind == SurfaceShape::Kind::Plane) {
        hits.normal = crossing.gradient * surface.shape.normalSign;
    } else {
        hits.normal =
            crossing.gradient * (surface.shape.normalSign * inverseRoot(dot(crossing.gradient, crossing.gradient)));
    }
    fly(pool, surface.before, step.shadow3Compatible, crossing.distanceM, rays);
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
LANES_FUNCTION void updateField(const Step& step, Rays& rays, const Hits& hits) {
    const Surface& surface = step.surface;
    const Vectors sAxis = sAxisAt(hits.incoming, hits.normal, rays.sAxis);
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
LANES_FUNCTION void meetSurface(const double* pool, const Step& step, Rays (&rays)[Count]) {
    const Surface& surface = step.surface;
    Hits hits[Count];
    for (int i = 0; i < Count; ++i) reachSurface(pool, step, rays[i], hits[i]);
    for (int i = 0; i < Count; ++i) {
        noteHit(pool, surface, rays[i], hits[i]);
        switch (surface.deflection) {
        case Surface::Deflection::Mirror: reflect(rays[i], hits[i].normal); break;
        case Surface::Deflection::Grating: diffractAtLines(pool, step, rays[i], hits[i].normal); break;
        case Surface::Deflection::Refraction: refract(pool, step, rays[i], hits[i].normal); break;
        }
    }
    for (int i = 0; i < Count; ++i) {
        switch (surface.reflectivity) {
        case Surface::Reflectivity::Perfect: hits[i].s = hits[i].p = {1.0, 0.0}; break;
        case Surface::Reflectivity::Fresnel: reflectFromCoating(pool, step, rays[i], hits[i]); break;
        case Surface::Reflectivity::Multilayer: reflectFromLayers(pool, surface, rays[i], hits[i]); break;
        case Surface::Reflectivity::Bragg: reflectBragg(pool, surface, rays[i], hits[i]); break;
        case Surface::Reflectivity::Laue: reflectLaue(pool, step, rays[i], hits[i]); break;
        }
        if (surface.reflectivity > Surface::Reflectivity::Fresnel && !step.shadow3Compatible) toPathConvention(hits[i]);
    }
    for (int i = 0; i < Count; ++i) updateField(step, rays[i], hits[i]);
}

template <int Count>
LANES_FUNCTION void runSteps(const double* pool, Span<const Step> steps, Rays (&rays)[Count]) {
    for (const Step& step : steps) {
        switch (step.kind) {
        case Step::Kind::Transform:
            for (Rays& each : rays) transform(step.frame, each);
            break;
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
