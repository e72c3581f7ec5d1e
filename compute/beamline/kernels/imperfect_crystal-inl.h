// Bent and mosaic crystals.
#if defined(SKYBEAM_BEAMLINE_IMPERFECT_CRYSTAL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_IMPERFECT_CRYSTAL_INL_H
#undef SKYBEAM_BEAMLINE_IMPERFECT_CRYSTAL_INL_H
#else
#define SKYBEAM_BEAMLINE_IMPERFECT_CRYSTAL_INL_H
#endif

#include "compute/beamline/kernels/reflectivity-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

LANES_FUNCTION CrystalWaves crystalWavesOf(const double* pool, const Step& step, const Rays& rays, const Hits& hits) {
    Doubles factors[6];
    interpolate(pool, step.surface.table, rays.wavenumberPerM, factors);
    CrystalWaves waves = crystalWaves(step, factors, rays, hits);
    takeNearestOrder(pool, step.surface, rays, waves);
    return waves;
}

/// How fast the deviation from Bragg's condition grows with the depth in a bent, isotropic plate: the second
/// derivative of the displacement along the reflecting vector, taken along the two beams.
LANES_FUNCTION Doubles deviationPerM(const Lattice& lattice, const Rays& rays, const Hits& hits) {
    const Vectors up = hits.normal * copySign(Doubles(1.0), -dot(hits.incoming, hits.normal));
    const Vectors lengthwise = unit({0.0, up.z, -up.y});
    const Vectors sideways = cross(lengthwise, up);
    const Vectors a{dot(hits.incoming, sideways), dot(hits.incoming, lengthwise), dot(hits.incoming, up)};
    const Vectors b{dot(rays.direction, sideways), dot(rays.direction, lengthwise), dot(rays.direction, up)};
    const Vectors h = b - a;
    const double* c = lattice.strainPerM;
    const Doubles second = h.z * (a.x * b.x * c[0] + a.y * b.y * c[1] + a.z * b.z * c[2]) -
                           h.x * (a.x * b.z + a.z * b.x) * c[0] - h.y * (a.y * b.z + a.z * b.y) * c[1];
    return -2.0 * second / a.z;
}

/// The equations of Takagi (1962) and Taupin (1964) for the forward wave and the reflected one, against the depth t:
///     d(forward, reflected)/dt = i phasePerM ((mean + z, fromH), (toH, mean - z)) (forward, reflected),
/// where z = zAtEntry + zPerM t, and mean + z is constant. Their two modes have the values mean ± w.
struct StrainedSlab {
    Complex forward, toH, fromH, coupling, zAtEntry;
    Doubles zPerM, phasePerM;
    bool transmits;

    struct Depth {
        Complex z, w; ///< w points as z does, so that the first mode is mostly the forward wave.
    };
    struct Waves {
        Complex forward, reflected;
    };

    [[nodiscard]] LANES_FUNCTION Depth at(Doubles depthM, Doubles side) const {
        const Complex z = zAtEntry + zPerM * depthM;
        const Complex w = root(z * z + coupling);
        return {z, w * copySign(Doubles(1.0), transmits ? side : z.re * w.re + z.im * w.im)};
    }

    /// Each mode at `from` becomes the same mode at `to`. `beyond` is the integral of w - z over the way, and `plain`
    /// that of z. A Bragg crystal is crossed from its back, and only the ratio of its two waves is kept.
    LANES_FUNCTION void cross(const Depth& from, const Depth& to, const Complex& beyond, const Complex& plain,
                              Doubles thicknessM, Waves& waves) const {
        const Complex perUnit{0.0, phasePerM};
        const Complex s = from.z + from.w;
        const Complex t = to.z + to.w;
        Complex first = s * waves.forward + fromH * waves.reflected;
        Complex second = s * waves.reflected - toH * waves.forward;
        if (transmits) {
            const Complex scale = reciprocal(root(from.w * s) * root(to.w * t)) * 0.5;
            first = first * scale * exponential((forward * thicknessM + beyond) * perUnit);
            second = second * scale * exponential((forward * thicknessM - beyond - plain * 2.0) * perUnit);
        } else {
            second = second * exponential((beyond + plain) * perUnit * 2.0);
        }
        waves = {t * first - fromH * second, toH * first + t * second};
        if (!transmits) waves = {{1.0, 0.0}, waves.reflected / waves.forward};
    }

    /// Far from Bragg's condition the modes follow the strain without mixing (Penning and Polder 1961).
    LANES_FUNCTION void follow(Doubles nearM, Doubles farM, Doubles side, Waves& waves) const {
        const Depth near = at(nearM, side);
        const Depth far = at(farM, side);
        const Complex perNear = reciprocal(near.z + near.w);
        const Complex ratio = (far.z + far.w) * perNear;
        const Complex logarithm{0.5 * log(norm(ratio)), atan2(ratio.im, ratio.re)};
        const Complex beyond = coupling * (far.z / (far.z + far.w) - near.z * perNear + logarithm) * (0.5 / zPerM);
        cross(transmits ? near : far, transmits ? far : near, beyond, (near.z + far.z) * (0.5 * (farM - nearM)),
              farM - nearM, waves);
    }
};

/// The zone in which the modes mix is cut into flat layers, and each of those is solved exactly.
LANES_FUNCTION Complex bentAmplitude(const CrystalWaves& c, const Surface& surface, Doubles gradientPerM,
                                     Doubles polarisation) {
    constexpr int layers = 32;
    const bool transmits = surface.reflectivity == Surface::Reflectivity::Laue;
    const Doubles b = c.sinIn / c.sinOut * (transmits ? 1.0 : -1.0);
    const Doubles strength = sqrt(abs(b)) * polarisation;
    StrainedSlab slab{c.forward, c.toH * strength, c.fromH * (transmits ? strength : -strength)};
    slab.transmits = transmits;
    slab.coupling = slab.toH * slab.fromH;
    slab.phasePerM = pi / (c.wavelengthM * c.sinIn);
    const Doubles squared = modulus(slab.coupling);
    Doubles thicknessM = surface.lattice.thicknessM;
    slab.zPerM = 0.5 * b * gradientPerM;
    slab.zPerM = copySign(max(abs(slab.zPerM), (1e-6 * sqrt(squared) + 1e-15) / thicknessM), slab.zPerM);
    // A Laue crystal's angles are those of its unstrained middle, and a Bragg crystal's those of its surface.
    slab.zAtEntry = c.forward * (0.5 * (1.0 - b)) + 0.5 * b * c.deviation;
    if (transmits)
        slab.zAtEntry.re -= 0.5 * slab.zPerM * thicknessM;
    else
        thicknessM = min(thicknessM, 6.0 / (slab.phasePerM * slab.zAtEntry.im)); // No light returns from deeper.

    // The mixing falls as the cube of w. In a gently bent Laue crystal it is small everywhere, and the zone vanishes.
    const Doubles fresnel = abs(slab.zPerM) / slab.phasePerM;
    const Doubles wSquared =
        select(squared > fresnel, exp(log(625.0 * squared * fresnel * fresnel + 1e-300) * (1.0 / 3)), 9.0 * fresnel);
    const Doubles halfM = sqrt(max(transmits ? wSquared - squared : wSquared + squared, 0.0)) / abs(slab.zPerM);
    const Doubles middleM = -slab.zAtEntry.re / slab.zPerM;
    const Doubles fromM = min(max(middleM - halfM, 0.0), thicknessM);
    const Doubles toM = min(max(middleM + halfM, 0.0), thicknessM);
    const Doubles layerM = (toM - fromM) * (1.0 / layers);
    const int mixingLayers = any(layerM > 0.0) ? layers : 0;

    StrainedSlab::Waves waves{{1.0, 0.0}, {0.0, 0.0}};
    for (int part = 0; part < 2; ++part) {
        const bool isNear = transmits == (part == 0);
        const Doubles nearM = isNear ? Doubles(0.0) : toM;
        const Doubles farM = isNear ? fromM : thicknessM;
        slab.follow(nearM, farM, slab.zAtEntry.re + slab.zPerM * (0.5 * (nearM + farM)), waves);
        for (int i = 0; i < mixingLayers && part == 0; ++i) {
            const Doubles depthM = fromM + layerM * (transmits ? i + 0.5 : layers - i - 0.5);
            const StrainedSlab::Depth here = slab.at(depthM, slab.zAtEntry.re + slab.zPerM * depthM);
            slab.cross(here, here, (here.w - here.z) * layerM, here.z * layerM, layerM, waves);
        }
    }
    return waves.reflected;
}

LANES_FUNCTION void reflectFromBentCrystal(const double* pool, const Step& step, const Rays& rays, Hits& hits) {
    const Surface& surface = step.surface;
    const CrystalWaves c = crystalWavesOf(pool, step, rays, hits);
    const Doubles gradientPerM = deviationPerM(surface.lattice, rays, hits);
    for (int i = 0; i < 2; ++i)
        (i == 0 ? hits.s : hits.p) =
            bentAmplitude(c, surface, gradientPerM, i == 0 ? Doubles(1.0) : 1.0 - 2.0 * c.sinBragg * c.sinBragg);
}

/// The solution of Darwin's equations for the powers of two beams that are absorbed, and scattered into each other.
LANES_FUNCTION Doubles mosaicReflectivity(const Surface& surface, Doubles absorbedPerM, Doubles scatteredPerM,
                                          Doubles sinIn, Doubles sinOut) {
    const double thicknessM = surface.lattice.thicknessM;
    const Doubles lossIn = (absorbedPerM + scatteredPerM) / sinIn;
    const Doubles lossOut = (absorbedPerM + scatteredPerM) / sinOut;
    const Doubles mean = 0.5 * (lossIn + lossOut);
    const Doubles exchange = scatteredPerM * scatteredPerM / (sinIn * sinOut);
    if (surface.reflectivity == Surface::Reflectivity::Laue) {
        const Doubles u = sqrt((mean - lossIn) * (mean - lossIn) + exchange) + 1e-6 / thicknessM;
        return scatteredPerM / sinIn * (exp((u - mean) * thicknessM) - exp(-(u + mean) * thicknessM)) / (2.0 * u);
    }
    const Doubles u = sqrt(abs(mean * mean - exchange));
    const Doubles back = exp(-2.0 * thicknessM * u);
    return scatteredPerM / sinIn * (1.0 - back) / (mean + u - (mean - u) * back);
}

/// In the open interval from 0 to 1. It is a Weyl sequence in the ray's number, with a step for each surface and draw.
LANES_FUNCTION Doubles evenDraw(const Surface& surface, const Rays& rays, int draw) {
    const Doubles all = mulAdd(rays.number, sqrt(Doubles(surface.number * pi + draw)), 0.5);
    return mulAdd(all - floor(all), 1 - 2e-12, 1e-12);
}

/// A ray is reflected, at some depth, by a crystallite that meets Bragg's condition (Zachariasen 1945). Sets the
/// reflectivities, and leaves that crystallite's normal as the hit's.
LANES_FUNCTION void scatterInMosaic(const double* pool, const Step& step, Rays& rays, Hits& hits) {
    const Surface& surface = step.surface;
    const Lattice& lattice = surface.lattice;
    const CrystalWaves c = crystalWavesOf(pool, step, rays, hits);
    const Vectors a = hits.incoming;
    Vectors planes = planesNormal(lattice, hits.normal);
    planes = planes * copySign(Doubles(1.0), -dot(a, planes));
    // In reflection, refraction at the surface adds to the angle, as it does for a perfect crystal.
    const bool transmits = surface.reflectivity == Surface::Reflectivity::Laue;
    const Doubles cosAsymmetry = dot(planes, hits.normal);
    const Doubles perSines = 1.0 / max(c.sinIn, 1e-3) + 1.0 / max(2.0 * c.sinBragg * cosAsymmetry - c.sinIn, 1e-3);
    const Doubles sinBragg =
        min(c.sinBragg + (transmits ? 0 : 0.25) * c.forward.re * cosAsymmetry * perSines, 1 - 1e-9);
    const Doubles cosBragg = sqrt(1.0 - sinBragg * sinBragg);
    const Doubles cosToPlanes = sqrt(max(1.0 - c.sinToPlanes * c.sinToPlanes, 1e-18));
    const Doubles tilt = (c.sinToPlanes * cosBragg - cosToPlanes * sinBragg) * (1 / lattice.mosaicRad);
    const Doubles deviate = sqrt(-2.0 * log(evenDraw(surface, rays, 1))) * phasor(evenDraw(surface, rays, 2)).re;
    const Complex azimuth = phasor(deviate * (lattice.mosaicRad / twoPi) / sqrt(cosBragg * cosToPlanes));
    const Vectors inPlane = unit(along(planes, a, c.sinToPlanes));
    const Vectors crystallite = along((inPlane * azimuth.re + cross(a, inPlane) * azimuth.im) * cosBragg, a, -sinBragg);
    rays.direction = along(a, crystallite, 2.0 * sinBragg);
    const Doubles leaving = dot(rays.direction, hits.normal);
    const Doubles sinOut = max(leaving, 1e-9);
    hits.normal = crystallite;

    const Doubles absorbedPerM = rays.wavenumberPerM * c.forward.im;
    const Doubles perRad = exp(-0.5 * tilt * tilt) / (sqrt(Doubles(twoPi)) * lattice.mosaicRad);
    const Doubles scatteredPerM =
        select(leaving > 0.0 && c.sinBragg < 1.0,
               perRad * (pi * pi) * modulus(c.toH * c.fromH) / (2.0 * c.wavelengthM * sinBragg * cosBragg), 0.0);
    const Doubles polarisation = 1.0 - 2.0 * sinBragg * sinBragg;
    for (int i = 0; i < 2; ++i) {
        const Doubles own = i == 0 ? scatteredPerM : scatteredPerM * polarisation * polarisation;
        (i == 0 ? hits.s : hits.p) =
            Complex{sqrt(abs(mosaicReflectivity(surface, absorbedPerM, own, c.sinIn, sinOut))), 0.0};
    }

    // The depth is drawn as for a single reflection. A Laue crystal's surface is its middle.
    const Doubles decay =
        (absorbedPerM + scatteredPerM) * (1.0 / c.sinIn + (transmits ? -1.0 : 1.0) / sinOut) * lattice.thicknessM;
    const Doubles steepness = abs(decay) + 1e-6;
    const Doubles share = -log(1.0 - evenDraw(surface, rays, 3) * (1.0 - exp(-steepness))) / steepness;
    const Doubles flightM =
        (select(decay > 0.0, share, 1.0 - share) - (transmits ? 0.5 : 0.0)) * lattice.thicknessM / c.sinIn;
    rays.positionM = along(rays.positionM, a, flightM);
    rays.pathM += flightM;
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
