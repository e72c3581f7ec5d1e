// The amplitudes that coatings and crystals reflect.
#if defined(SKYBEAM_BEAMLINE_REFLECTIVITY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_REFLECTIVITY_INL_H
#undef SKYBEAM_BEAMLINE_REFLECTIVITY_INL_H
#else
#define SKYBEAM_BEAMLINE_REFLECTIVITY_INL_H
#endif

#include "compute/beamline/kernels/lattice-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

/// What is known of rays at a surface, beside their new state.
template <class T>
struct HitsOf {
    VectorsOf<T> normal, incoming;
    ComplexOf<T> s, p; ///< The reflectivities.
};
using Hits = HitsOf<double>;

/// Fresnel's coefficients, with p from s by Abelès's relation. `inner` is the index times the sine of the refracted
/// grazing angle.
template <class T>
LANES_FUNCTION void setFresnel(Like<T> sine, const ComplexOf<T>& inner, HitsOf<T>& hits) {
    const Pack<T> cosineSquared = 1.0F - sine * sine;
    const ComplexOf<T> tilted = inner * sine;
    const Pack<T> sUnder = norm(inner + sine);
    const Pack<T> pUnder = norm(tilted + cosineSquared);
    const Pack<T> perBoth = inverse(sUnder * pUnder);
    const Pack<T> twiceLoss = -2.0F * tilted.im;
    hits.s = ComplexOf<T>{sine * sine - norm(inner), twiceLoss} * (pUnder * perBoth);
    hits.p = hits.s * ComplexOf<T>{cosineSquared * cosineSquared - norm(tilted), twiceLoss * cosineSquared} *
             (sUnder * perBoth);
}

/// From one material, whose table has what the permittivity lacks of 1, and its imaginary part.
template <class T, class AnyRays, int Count>
LANES_FUNCTION void reflectFromMaterial(const T* pool, const TableOf<T>& table, T roughnessM,
                                        const AnyRays (&rays)[Count], HitsOf<T> (&hits)[Count]) {
    ComplexOf<T> inner[Count];
    Pack<T> twice[Count][2], moduli[Count];
    interpolateAll(pool, table, WavenumberOf<AnyRays>{rays}, twice);
    for (int i = 0; i < Count; ++i) {
        inner[i] = {rays[i].sinGrazing * rays[i].sinGrazing - twice[i][0], twice[i][1]};
        moduli[i] = modulus(inner[i]);
    }
    for (int i = 0; i < Count; ++i) inner[i] = root(inner[i], moduli[i]);
    for (int i = 0; i < Count; ++i) setFresnel(rays[i].sinGrazing, inner[i], hits[i]);
    for (int i = 0; i < Count && roughnessM > 0; ++i) { // The factor of Névot and Croce.
        const Pack<T> phase = rays[i].wavenumberPerM * roughnessM;
        const ComplexOf<T> exponent = inner[i] * (-2.0F * phase * phase * rays[i].sinGrazing);
        const ComplexOf<T> factor = phasor(exponent.im * static_cast<T>(1 / twoPi)) * exp(exponent.re);
        hits[i].s = hits[i].s * factor;
        hits[i].p = hits[i].p * factor;
    }
}

template <int Count>
LANES_FUNCTION void reflectFromCoating(const double* pool, const Step& step, const Rays (&rays)[Count],
                                       Hits (&hits)[Count]) {
    reflectFromMaterial(pool, step.surface.table, step.surface.roughnessM, rays, hits);
    for (int i = 0; i < Count && step.shadow3Compatible; ++i) { // It keeps only the magnitudes.
        hits[i].s = {modulus(hits[i].s), 0.0};
        hits[i].p = {modulus(hits[i].p), 0.0};
    }
}

LANES_FUNCTION void reflectAsMeasured(const double* pool, const Surface& surface, const Rays& rays, Hits& hits) {
    const Doubles at = surface.reflectivity == Surface::Reflectivity::OverAngle ? rays.sinGrazing : rays.wavenumberPerM;
    hits.s = hits.p = {sqrt(abs(lookUp(pool, surface.table, at))), 0.0};
}

/// The theories of multilayers and crystals below have waves exp(-iky), and optical paths have exp(iky). SHADOW3
/// mixes the two, so that light seems to leave a crystal before it has arrived.
template <class T>
LANES_FUNCTION void toPathConvention(HitsOf<T>& hits) {
    hits.s.im = -hits.s.im;
    hits.p.im = -hits.p.im;
}

/// A grating's computed efficiency. Beyond the table's angles and energies, its edges hold.
LANES_FUNCTION void reflectFromGrooves(const double* pool, const Surface& surface, const Rays& rays, Hits& hits) {
    const Cell energy = locate(pool, surface.table.grid, rays.wavenumberPerM);
    Cell angle = locate(pool, surface.grooves.sines, rays.sinGrazing);
    angle.fraction = min(max(angle.fraction, 0.0), 1.0);
    Doubles rows[2][3];
    for (int i = 0; i < 2; ++i) {
        const Doubles first =
            (energy.index + static_cast<double>(i)) * static_cast<double>(surface.grooves.sines.count);
        blendRows(pool + surface.table.offset, {first + angle.index, angle.fraction}, rows[i]);
    }
    const Doubles fraction = min(max(energy.fraction, 0.0), 1.0);
    hits.s = {blend(rows[0][0], rows[1][0], fraction), 0.0};
    hits.p = {blend(rows[0][1], rows[1][1], fraction), blend(rows[0][2], rows[1][2], fraction)};
}

/// One material of a multilayer, with the index 1 - delta - i beta.
struct Stratum {
    Complex sine;    ///< The index times the sine of the grazing angle within it.
    Complex pSine;   ///< That over the index squared.
    Complex ownSine; ///< The sine alone.
};

LANES_FUNCTION Stratum stratumOf(Doubles delta, Doubles beta, Doubles sinGrazing) {
    const Complex index{1.0 - delta, -beta};
    const Complex sine = root({sinGrazing * sinGrazing + delta * (delta - 2.0) - beta * beta, -2.0 * beta * index.re});
    const Complex perIndex = reciprocal(index);
    return {sine, sine * perIndex * perIndex, sine * perIndex};
}

/// An interface's Fresnel coefficients, with the roughness factor of Névot and Croce, and the layer above it.
struct Interface {
    Complex s, p, roundTrip;
};

LANES_FUNCTION Interface interfaceOf(const Stratum& under, const Stratum& over, Doubles phaseThickness,
                                     Doubles phaseRoughness) {
    const Complex damping = exponential(under.ownSine * over.ownSine * (-2.0 * phaseRoughness * phaseRoughness));
    return {(over.sine - under.sine) / (over.sine + under.sine) * damping,
            (over.pSine - under.pSine) / (over.pSine + under.pSine) * damping,
            exponential(Complex{over.sine.im, -over.sine.re} * (2.0 * phaseThickness))};
}

LANES_FUNCTION void climb(const Interface& step, Hits& hits) {
    hits.s = step.roundTrip * (hits.s + step.s) / (hits.s * step.s + 1.0);
    hits.p = step.roundTrip * (hits.p + step.p) / (hits.p * step.p + 1.0);
}

/// Parratt's recursion, from the substrate up. SHADOW3 leaves the substrate and the top smooth.
LANES_FUNCTION void reflectFromLayers(const double* pool, const Step& step, const Rays& rays, Hits& hits) {
    const Surface& surface = step.surface;
    Doubles constants[6];
    interpolate(pool, surface.table, rays.wavenumberPerM, constants);
    Stratum strata[3]; // The substrate, the lower material and the upper.
    for (int i = 0; i < 3; ++i) strata[i] = stratumOf(constants[2 * i], constants[2 * i + 1], rays.sinGrazing);
    const double* g = surface.layers.grading;
    const Doubles y = rays.hitYM;
    const Doubles k = rays.wavenumberPerM;
    const Doubles phasePerM = k * (g[0] + y * (g[1] + y * (g[2] + y * g[3])));

    hits.s = hits.p = {0.0, 0.0};
    Interface known[2] = {};
    for (int layer = 0; layer < 2 * surface.layers.pairs; ++layer) {
        const int upper = layer % 2;
        const double* given = pool + surface.layers.offset + 4 * (layer / 2) + upper;
        // Most stacks repeat one pair. The first layer lies on the substrate, and so never stands for a later one.
        if (layer < 3 || given[0] != given[-4] || given[2] != given[-2])
            known[upper] = interfaceOf(strata[layer == 0 ? 0 : 2 - upper], strata[1 + upper], phasePerM * given[0],
                                       k * (layer == 0 && step.shadow3Compatible ? 0 : given[2]));
        climb(known[upper], hits);
    }
    const Complex vacuum{rays.sinGrazing, 0.0};
    // The top is as rough as the upper material's other tops, which lie under the lower one.
    const double topM = step.shadow3Compatible ? 0 : pool[surface.layers.offset + 4 * surface.layers.pairs - 2];
    climb(interfaceOf(strata[2], {vacuum, vacuum, vacuum}, 0.0, k * topM), hits);
}

/// The terms of the dynamical theory (Zachariasen 1945) that both geometries need.
template <class T>
struct CrystalWavesOf {
    /// The susceptibilities, Gamma times F(0), F(H) and F(-H), without their minus sign.
    ComplexOf<T> forward, toH, fromH;
    Pack<T> wavelengthM, sinBragg;
    Pack<T> sinIn, sinOut; ///< Of the grazing angles, whose ratio is b.
    Pack<T> deviation;     ///< Alpha.
    Pack<T> sinToPlanes;
};
using CrystalWaves = CrystalWavesOf<double>;

/// Sets the three of them from the wavelength, the row `f` of the surface's table, and the offset at which the form
/// factors are taken. `lattice` is a `Lattice`, or its like in another precision.
template <class T, class AnyLattice>
LANES_FUNCTION void setSusceptibilities(const AnyLattice& lattice, const Pack<T> (&f)[6], Like<T> offsetPerM,
                                        CrystalWavesOf<T>& waves) {
    const Pack<T> gamma =
        waves.wavelengthM * waves.wavelengthM * (lattice.electronRadiusPerVolume * static_cast<T>(1 / pi));
    waves.forward = ComplexOf<T>{f[0], f[1]} * gamma;
    for (int side = 0; side < 2; ++side) {
        const auto& c = lattice.form[side];
        const Pack<T> re = mulAdd(mulAdd(offsetPerM, c[2].re, c[1].re), offsetPerM, c[0].re) + f[2 + 2 * side];
        const Pack<T> im = mulAdd(mulAdd(offsetPerM, c[2].im, c[1].im), offsetPerM, c[0].im) + f[3 + 2 * side];
        (side == 0 ? waves.toH : waves.fromH) = ComplexOf<T>{re, im} * gamma;
    }
}

/// `f` is the row of the surface's table.
LANES_FUNCTION CrystalWaves crystalWaves(const Step& step, const Doubles (&f)[6], const Rays& rays, const Hits& hits) {
    const Surface& surface = step.surface;
    const Lattice& lattice = surface.lattice;
    const Vectors& n = hits.normal;
    const Doubles sinToPlanes = abs(dot(hits.incoming, planesNormal(lattice, n)));
    const Doubles wavelengthM = twoPi / rays.wavenumberPerM;
    const Doubles sinBragg = wavelengthM * (0.5 / lattice.spacingM);
    // In transmission, SHADOW3 takes the form factor as if the ray lay in the plane of y and z, and ran
    // towards positive y.
    const Doubles sinForForm = step.shadow3Compatible && surface.reflectivity == Surface::Reflectivity::Laue
                                   ? abs(rays.sinGrazing * lattice.cosAsymmetry -
                                         sqrt(abs(1.0 - rays.sinGrazing * rays.sinGrazing)) * lattice.sinAsymmetry)
                                   : sinToPlanes;
    // A crystallite that reflects is always at Bragg's angle.
    const Doubles offsetPerM = (sinForForm - sinBragg) * rays.wavenumberPerM * (lattice.mosaicRad > 0 ? 0 : 1 / twoPi);
    CrystalWaves waves;
    waves.wavelengthM = wavelengthM;
    waves.sinBragg = sinBragg;
    waves.sinIn = rays.sinGrazing;
    waves.sinOut = abs(dot(rays.direction, n));
    waves.deviation = 4.0 * sinBragg * (sinToPlanes - sinBragg);
    waves.sinToPlanes = sinToPlanes;
    setSusceptibilities(lattice, f, offsetPerM, waves);
    return waves;
}

/// Changes the terms of the rays that are nearer to another order of the same planes than to the named one.
LANES_FUNCTION void takeNearestOrder(const double* pool, const Surface& surface, const Rays& rays, CrystalWaves& c) {
    const Lattice& lattice = surface.lattice;
    const double named = lattice.namedOrder;
    if (lattice.orders == 0) return;
    const Doubles order = nearestOrder(lattice, rays.wavenumberPerM, c.sinToPlanes);
    const Truths isNamed = order == named;
    if (all(isNamed)) return;
    Cell cell = locate(pool, surface.table.grid, rays.wavenumberPerM);
    cell.index += (order - 1.0) * static_cast<double>(surface.table.grid.count);
    Doubles f[4];
    blendRows(pool + lattice.ordersOffset, cell, f);
    const Doubles gamma = c.wavelengthM * c.wavelengthM * (lattice.electronRadiusPerVolume / pi);
    c.toH = {select(isNamed, c.toH.re, f[0] * gamma), select(isNamed, c.toH.im, f[1] * gamma)};
    c.fromH = {select(isNamed, c.fromH.re, f[2] * gamma), select(isNamed, c.fromH.im, f[3] * gamma)};
    c.sinBragg = c.sinBragg * (order / named);
    c.deviation = 4.0 * c.sinBragg * (c.sinToPlanes - c.sinBragg);
}

/// A thick perfect crystal in reflection. With u = eta sqrt(chi(H) chi(-H)) and the polarisation factor C, Darwin's
/// amplitude is C chi(H) / (u + w), where w² = u² - C² chi(H) chi(-H) and w points as u does.
template <class T, int Count>
LANES_FUNCTION void reflectBragg(const CrystalWavesOf<T> (&waves)[Count], HitsOf<T> (&hits)[Count]) {
    ComplexOf<T> u[Count], w[2][Count];
    Pack<T> polarisation[Count], moduli[2][Count];
    for (int i = 0; i < Count; ++i) {
        const CrystalWavesOf<T>& c = waves[i];
        u[i] = (c.forward * (c.sinIn + c.sinOut) + -c.sinIn * c.deviation) * (0.5F * inverseRoot(c.sinIn * c.sinOut));
        polarisation[i] =
            copySign(sqrt(abs((1.0F - c.sinIn * c.sinIn) * (1.0F - c.sinOut * c.sinOut))) - c.sinIn * c.sinOut,
                     0.5F - c.sinBragg * c.sinBragg);
    }
    for (int i = 0; i < Count; ++i) {
        const ComplexOf<T> coupling = waves[i].toH * waves[i].fromH;
        w[0][i] = u[i] * u[i] - coupling;
        w[1][i] = u[i] * u[i] - coupling * (polarisation[i] * polarisation[i]);
        moduli[0][i] = modulus(w[0][i]);
        moduli[1][i] = modulus(w[1][i]);
    }
    for (int side = 0; side < 2; ++side) {
        for (int i = 0; i < Count; ++i) {
            const ComplexOf<T> rooted = root(w[side][i], moduli[side][i]);
            w[side][i] = u[i] + rooted * copySign(Pack<T>(1.0F), u[i].re * rooted.re + u[i].im * rooted.im);
        }
    }
    for (int i = 0; i < Count; ++i) {
        hits[i].s = waves[i].toH / w[0][i];
        hits[i].p = waves[i].toH * polarisation[i] / w[1][i];
    }
}

/// A perfect slab in transmission, for one polarisation factor.
LANES_FUNCTION Complex laueAmplitude(const CrystalWaves& c, double thicknessM, Doubles polarisation) {
    const Doubles b = c.sinIn / c.sinOut;
    const Complex z = c.forward * (0.5 * (1.0 - b)) + 0.5 * b * c.deviation;
    const Complex w = root(c.toH * c.fromH * (b * polarisation * polarisation) + z * z);
    const Complex phasePerUnit{0.0, (pi * thicknessM) / (c.wavelengthM * c.sinIn)};
    const Complex mean = c.forward - z;
    const Complex beat = exponential((mean + w) * phasePerUnit) - exponential((mean - w) * phasePerUnit);
    return beat * c.toH / w * (0.5 * sqrt(b) * polarisation);
}

LANES_FUNCTION void reflectLaue(const Step& step, const CrystalWaves& c, Hits& hits) {
    Doubles polarisation = 1.0 - 2.0 * c.sinBragg * c.sinBragg;
    // SHADOW3 takes the angle in radians for one in degrees.
    if (step.shadow3Compatible)
        polarisation = phasor(atan2(c.sinBragg, sqrt(1.0 - c.sinBragg * c.sinBragg)) * (1.0 / 180)).re;
    for (int i = 0; i < 2; ++i)
        (i == 0 ? hits.s : hits.p) =
            laueAmplitude(c, step.surface.lattice.thicknessM, i == 0 ? Doubles(1.0) : polarisation);
}

template <int Count>
LANES_FUNCTION void reflectFromCrystal(const double* pool, const Step& step, const Rays (&rays)[Count],
                                       Hits (&hits)[Count]) {
    Doubles factors[Count][6];
    CrystalWaves waves[Count];
    interpolateAll(pool, step.surface.table, WavenumberOf<Rays>{rays}, factors);
    for (int i = 0; i < Count; ++i) waves[i] = crystalWaves(step, factors[i], rays[i], hits[i]);
    for (int i = 0; i < Count; ++i) takeNearestOrder(pool, step.surface, rays[i], waves[i]);
    if (step.surface.reflectivity == Surface::Reflectivity::Bragg) return reflectBragg(waves, hits);
    for (int i = 0; i < Count; ++i) reflectLaue(step, waves[i], hits[i]);
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
