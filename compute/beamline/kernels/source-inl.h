// Draws rays from a source. Each ray depends only on the seed and its own number.
#if defined(SKYBEAM_BEAMLINE_SOURCE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SKYBEAM_BEAMLINE_SOURCE_INL_H
#undef SKYBEAM_BEAMLINE_SOURCE_INL_H
#else
#define SKYBEAM_BEAMLINE_SOURCE_INL_H
#endif

#include "compute/beamline/kernels/tables-inl.h"
#include "compute/beamline/model/units.h"
#include "compute/core/random-inl.h"

SKYBEAM_LANES_BEGIN
namespace skybeam::beamline::SKYBEAM_LANES {

/// Evenly spaced from 0 to 1 on a grid, and otherwise random.
LANES_FUNCTION Doubles quantile(const Law& law, Doubles number, Words bits) {
    if (law.gridPoints == 0) return uniform(bits);
    if (law.gridPoints == 1) return 0.5;
    const Doubles cell = floor((number - 0.5) / law.gridStride);
    return (cell - law.gridPoints * floor((cell + 0.5) / law.gridPoints)) / (law.gridPoints - 1);
}

/// For any law but a normal one.
LANES_FUNCTION Doubles draw(const double* pool, const Law& law, Doubles number, Words bits) {
    return valueAtQuantile(pool, law, quantile(law, number, bits));
}

/// Two independent standard normal numbers (Box and Muller), in two halves that a CPU does best in separate loops.
LANES_FUNCTION Doubles squaredNormalRadius(Words bits) {
    return -2.0 * log(uniform(bits));
}
LANES_FUNCTION Complex normals(Doubles squaredRadius, Words angleBits) {
    const Complex pair = phasor(uniform(angleBits)) * sqrt(squaredRadius);
    return {pair.im, pair.re};
}

/// Two coordinates of each ray, as one complex number. Both laws are normal, or neither.
template <int Count>
LANES_FUNCTION void drawPairs(const double* pool, const Law& first, const Law& second, const Rays (&rays)[Count],
                              const Words (&a)[Count], const Words (&b)[Count], Complex (&pairs)[Count]) {
    if (first.kind != Law::Kind::Normal) {
        for (int i = 0; i < Count; ++i)
            pairs[i] = {draw(pool, first, rays[i].number, a[i]), draw(pool, second, rays[i].number, b[i])};
        return;
    }
    for (int i = 0; i < Count; ++i) pairs[i].re = squaredNormalRadius(a[i]);
    for (int i = 0; i < Count; ++i) {
        const Complex pair = normals(pairs[i].re, b[i]);
        pairs[i] = {pair.re * first.scale, pair.im * second.scale};
    }
}

/// s lies in the plane of x and the ray.
LANES_FUNCTION void setAxes(Rays& rays) {
    const Vectors& v = rays.direction;
    const Doubles squared = v.y * v.y + v.z * v.z;
    const Doubles perAcross = inverseRoot(squared);
    rays.sAxis = {squared * perAcross, -v.x * v.y * perAcross, -v.x * v.z * perAcross};
    rays.pAxis = {0.0, -v.z * perAcross, v.y * perAcross};
}

LANES_FUNCTION Complex drawOnEllipse(const Emission& e, Doubles number, Words a, Words b) {
    // A grid's last azimuth stops one step short of its first.
    const double turns = e.x.gridPoints > 0 ? 1 - 1 / e.x.gridPoints : 1;
    const Complex onDisc = phasor(turns * quantile(e.x, number, a)) * (0.5 * sqrt(quantile(e.z, number, b)));
    return {onDisc.re * e.x.scale, onDisc.im * e.z.scale};
}

LANES_FUNCTION Vectors geometricDirection(const Emission& e, const Complex& drawn) {
    if (!e.conical) return {drawn.re, 1.0, drawn.im};
    const Complex across = phasor(drawn.im) * sqrt(drawn.re * (2.0 - drawn.re));
    return {across.re, 1.0 - drawn.re, across.im};
}

template <int Count>
LANES_FUNCTION void emitGeometric(const double* pool, const Emission& e, std::uint64_t seed, std::int64_t first,
                                  Rays (&rays)[Count]) {
    Words bits[8][Count]; // Two each for the place, the direction and the depth, and then the energy and the phase.
    for (int i = 0; i < Count; ++i) {
        const Words item = iota<std::uint64_t>(first + i * laneCount<double>);
        const RandomBits drawn[2] = {randomBits(seed, item, 0), randomBits(seed, item, 1)};
        for (int j = 0; j < 2; ++j) {
            bits[4 * j][i] = drawn[j].a;
            bits[4 * j + 1][i] = drawn[j].b;
            bits[4 * j + 2][i] = drawn[j].c;
            bits[4 * j + 3][i] = drawn[j].d;
        }
    }
    Complex pairs[3][Count];
    const Law* const laws[3][2] = {{&e.x, &e.z}, {&e.vx, &e.vz}, {&e.y, &e.y}};
    for (int j = 0; j < 3; ++j) drawPairs(pool, *laws[j][0], *laws[j][1], rays, bits[2 * j], bits[2 * j + 1], pairs[j]);
    for (int i = 0; i < Count; ++i) {
        const Complex acrossM = e.elliptical ? drawOnEllipse(e, rays[i].number, bits[0][i], bits[1][i]) : pairs[0][i];
        rays[i].positionM = {acrossM.re, pairs[2][i].re, acrossM.im};
        rays[i].direction = unit(geometricDirection(e, pairs[1][i]));
        rays[i].wavenumberPerM = draw(pool, e.wavenumber, rays[i].number, bits[6][i]);
    }
    for (int i = 0; i < Count; ++i) {
        const Complex phase = e.coherent ? Complex{1.0, 0.0} : phasor(uniform(bits[7][i]));
        rays[i].s = phase * e.sAmplitude;
        rays[i].p = phase * spread(e.pAmplitude);
    }
}

struct Electron {
    Doubles offsetM, angleRad;
};

/// In the plane 0 (x) or 1 (z), at a path from the device's centre.
LANES_FUNCTION Electron drawElectron(const Electrons& beam, int plane, Doubles pathM, Words a, Words b) {
    const Complex pair = normals(squaredNormalRadius(a), b);
    const Doubles angleRad = pair.im * beam.divergenceRad[plane];
    return {pair.re * beam.sizeM[plane] + angleRad * (pathM + beam.fromWaistM[plane]), angleRad};
}

LANES_FUNCTION Vectors directionOf(Doubles horizontalRad, Doubles elevationRad) {
    const Complex horizontal = phasor(horizontalRad * (1 / twoPi));
    const Complex vertical = phasor(elevationRad * (1 / twoPi));
    return {horizontal.im * vertical.re, horizontal.re * vertical.re, vertical.im};
}

/// A point of the central orbit. The curvature is positive where the orbit turns towards +x.
struct OrbitPoint {
    Doubles xM, yM, pathM, angleRad, curvaturePerM;
};

LANES_FUNCTION OrbitPoint drawOrbitPoint(const double* pool, const Emission& e, Doubles u) {
    if (e.kind == Emission::Kind::Wiggler) {
        Doubles row[4];
        interpolate(pool, e.trajectory, u, row);
        return {row[0], row[1], row[1], row[2], row[3]};
    }
    const Doubles arcRad = mulAdd(u, e.vx.scale, e.vx.first);
    const Complex half = phasor(arcRad * (0.5 / twoPi));
    const Doubles radiusM = abs(Doubles(e.radiusM));
    return {2 * e.radiusM * half.im * half.im, 2.0 * radiusM * half.im * half.re, radiusM * arcRad,
            e.radiusM > 0 ? arcRad : -arcRad, 1 / e.radiusM};
}

/// Sets the wavenumber, and returns the logarithm of its ratio to the critical one.
LANES_FUNCTION Doubles drawSynchrotronEnergy(const double* pool, const Emission& e, Doubles curvaturePerM, Doubles u,
                                             Rays& rays) {
    const double lowPerM = e.wavenumber.first;
    const double highPerM = lowPerM + e.wavenumber.scale;
    // Far above the critical energy there is hardly any light, and the tables end.
    const Doubles criticalPerM = max(abs(curvaturePerM) * (1.5 * e.gamma * e.gamma * e.gamma), lowPerM / 100);
    const Doubles low = lookUp(pool, e.light.rarity, log(lowPerM / criticalPerM));
    const Doubles high = lookUp(pool, e.light.rarity, log(highPerM / criticalPerM));
    const Doubles logEnergy = lookUp(pool, e.light.logEnergy, low - log(1.0 - u * (1.0 - exp(low - high))));
    rays.wavenumberPerM = min(max(criticalPerM * exp(logEnergy), lowPerM), highPerM);
    return logEnergy;
}

/// gamma * psi, at the same quantile as a standard normal number.
LANES_FUNCTION Doubles scaledElevation(const double* pool, const SynchrotronTables& light, const Cell& energy,
                                       Doubles deviate) {
    const Cell column = locate(pool, light.deviates, abs(deviate));
    const int columns = light.deviates.count;
    const Doubles at = mulAdd(energy.index, static_cast<double>(columns), column.index);
    const double* low = pool + light.elevation.offset;
    const double* high = low + columns;
    return copySign(blend(blend(gather(low, at), gather(low + 1, at), column.fraction),
                          blend(gather(high, at), gather(high + 1, at), column.fraction), energy.fraction),
                    deviate);
}

/// A bending magnet, or a wiggler as a chain of them.
LANES_FUNCTION void emitFromOrbit(const double* pool, const Emission& e, std::uint64_t seed, Words item, Rays& rays) {
    const RandomBits bits = randomBits(seed, item, 0);
    const OrbitPoint orbit = drawOrbitPoint(pool, e, uniform(bits.a));
    const Doubles logEnergy = drawSynchrotronEnergy(pool, e, orbit.curvaturePerM, uniform(bits.b), rays);
    const Electron across = drawElectron(e.electrons, 0, orbit.pathM, bits.c, bits.d);
    const Cell energy = locate(pool, e.light.elevation.grid, logEnergy);

    Doubles scaled = 0.0;
    Doubles heightM = 0.0;
    Doubles elevationRad = 0.0;
    Doubles sidewaysRad = 0.0;
    Truths accepted(false);
    for (int attempt = 0; attempt < e.elevationTries && !all(accepted); ++attempt) {
        const RandomBits again = randomBits(seed, item, 2 + attempt);
        const Electron up = drawElectron(e.electrons, 1, orbit.pathM, again.a, again.b);
        const Complex deviates = normals(squaredNormalRadius(again.c), again.d);
        scaled = select(accepted, scaled, scaledElevation(pool, e.light, energy, deviates.re));
        if (e.softFan && attempt == 0) sidewaysRad = scaledElevation(pool, e.light, energy, deviates.im) / e.gamma;
        heightM = select(accepted, heightM, up.offsetM);
        elevationRad = select(accepted, elevationRad, scaled / e.gamma + up.angleRad);
        accepted = elevationRad >= e.elevationRad[0] && elevationRad <= e.elevationRad[1];
    }
    lose(rays, !accepted, flags::notEmitted);

    const Complex tangent = phasor(orbit.angleRad * (1 / twoPi));
    rays.positionM = {orbit.xM + across.offsetM * tangent.re, orbit.yM - across.offsetM * tangent.im, heightM};
    rays.direction = directionOf(orbit.angleRad + across.angleRad + sidewaysRad, elevationRad);
    const Doubles widened = 1.0 + scaled * scaled;
    const Doubles pPerS = scaled / sqrt(widened) *
                          lookUp(pool, e.light.besselRatio, logEnergy + 0.5 * log(0.25 * widened * widened * widened));
    const Doubles helicity = copySign(Doubles(1.0), orbit.curvaturePerM * e.helicity);
    rays.s = phasor(uniform(randomBits(seed, item, 1).a)) * (1.0 / sqrt(1.0 + pPerS * pPerS));
    rays.p = rays.s * Complex{0.0, pPerS * helicity};
}

LANES_FUNCTION Doubles valueIn(const double* values, const Cell& cell) {
    return blend(gather(values, cell.index), gather(values + 1, cell.index), cell.fraction);
}

/// Inverts one row of an undulator's distribution at `level`. The cell's index counts from the level's first row.
LANES_FUNCTION Cell invertRow(const double* pool, const Emission& e, int level, Doubles row, Doubles u) {
    const Doubles first = row * static_cast<double>(e.nodes[level]);
    const Cell cell = search(pool + e.cumulativeOffset[level], first, e.nodes[level], u);
    return {cell.index + first, cell.fraction};
}

/// Draws the energy, then the polar angle, then the azimuth, each from the rows on either side of the one before.
LANES_FUNCTION void emitFromUndulator(const double* pool, const Emission& e, std::uint64_t seed, Words item,
                                      Rays& rays) {
    const RandomBits bits = randomBits(seed, item, 0);
    const Cell energy = invertRow(pool, e, 0, 0.0, uniform(bits.a));
    rays.wavenumberPerM = valueIn(pool + e.valueOffset[0], energy);
    Doubles polarRad = 0.0;
    Doubles azimuthRad = 0.0;
    Doubles share = 0.0;
    Doubles signedShare = 0.0;
    Complex lead{0.0, 0.0};
    for (int i = 0; i < 2; ++i) {
        const Doubles weight = i == 0 ? 1.0 - energy.fraction : energy.fraction;
        const Cell polar = invertRow(pool, e, 1, energy.index + static_cast<double>(i), uniform(bits.b));
        polarRad += weight * valueIn(pool + e.valueOffset[1], polar);
        for (int j = 0; j < 2; ++j) {
            const Doubles both = weight * (j == 0 ? 1.0 - polar.fraction : polar.fraction);
            const Cell azimuth = invertRow(pool, e, 2, polar.index + static_cast<double>(j), uniform(bits.c));
            azimuthRad += both * valueIn(pool + e.valueOffset[2], azimuth);
            const Doubles low = gather(pool + e.shareOffset, azimuth.index);
            const Doubles high = gather(pool + e.shareOffset + 1, azimuth.index);
            share += both * blend(abs(low), abs(high), azimuth.fraction);
            signedShare += both * blend(low, high, azimuth.fraction);
            if (e.turnsOffset >= 0)
                lead =
                    lead + phasor(gather(pool + e.turnsOffset, azimuth.index + roundToEven(azimuth.fraction))) * both;
        }
    }
    const Complex quadrant = phasor(uniform(bits.d));
    const Complex azimuth = phasor(azimuthRad * (1 / twoPi));
    const RandomBits more = randomBits(seed, item, 1);
    const Electron across = drawElectron(e.electrons, 0, 0.0, more.a, more.b);
    const Electron up = drawElectron(e.electrons, 1, 0.0, more.c, more.d);
    rays.positionM = {across.offsetM, 0.0, up.offsetM};
    if (e.startRadiusM.grid.count > 0) {
        const RandomBits place = randomBits(seed, item, 2);
        const Complex startM = phasor(uniform(place.a)) * lookUp(pool, e.startRadiusM, uniform(place.b));
        rays.positionM = rays.positionM + Vectors{startM.re, 0.0, startM.im};
    }
    rays.direction = directionOf(copySign(polarRad * azimuth.re, quadrant.re) + across.angleRad,
                                 copySign(polarRad * azimuth.im, quadrant.im) + up.angleRad);
    const Doubles scale = 1.0 / sqrt(norm({share, 1.0 - share}));
    rays.s = {share * scale, 0.0};
    const Doubles p = (1.0 - share) * scale;
    rays.p = e.isLinear ? Complex{copySign(p, signedShare * quadrant.re * quadrant.im), 0.0} : Complex{0.0, p};
    // In a mirrored quadrant the ellipse leans the other way, and turns the same way.
    if (e.turnsOffset >= 0)
        rays.p = Complex{lead.re * copySign(Doubles(1.0), quadrant.re * quadrant.im), lead.im} *
                 (p / sqrt(norm(lead) + 1e-300));
}

template <int Count>
LANES_FUNCTION void drawRays(const double* pool, const Emission& e, std::uint64_t seed, std::int64_t first,
                             Rays (&rays)[Count]) {
    for (int i = 0; i < Count; ++i) {
        Rays& each = rays[i];
        each.pathM = each.hitXM = each.hitYM = each.sinGrazing = 0.0;
        each.flag = flags::good;
        each.tries = 1.0;
        each.number = iota(static_cast<double>(first + i * laneCount<double> + 1));
        const Words item = iota<std::uint64_t>(first + i * laneCount<double>);
        if (e.kind == Emission::Kind::Undulator)
            emitFromUndulator(pool, e, seed, item, each);
        else if (e.kind != Emission::Kind::Geometric)
            emitFromOrbit(pool, e, seed, item, each);
    }
    if (e.kind == Emission::Kind::Geometric) emitGeometric(pool, e, seed, first, rays);
}

LANES_FUNCTION Truths passes(const AcceptanceWindow& window, const Rays& rays) {
    const Vectors& v = rays.direction;
    const Vectors at = window.kind == AcceptanceWindow::Kind::Angles
                           ? v
                           : along(rays.positionM, v, (window.distanceM - rays.positionM.y) / v.y);
    return at.x >= window.limits[0] && at.x <= window.limits[1] && at.z >= window.limits[2] && at.z <= window.limits[3];
}

/// Takes back what was drawn before, in the lanes where that was accepted.
LANES_FUNCTION void keepAccepted(const Rays& earlier, Rays& rays) {
    const Truths kept = earlier.flag > 0.0;
    rays.positionM = choose(kept, earlier.positionM, rays.positionM);
    rays.direction = choose(kept, earlier.direction, rays.direction);
    rays.s = {select(kept, earlier.s.re, rays.s.re), select(kept, earlier.s.im, rays.s.im)};
    rays.p = {select(kept, earlier.p.re, rays.p.re), select(kept, earlier.p.im, rays.p.im)};
    rays.wavenumberPerM = select(kept, earlier.wavenumberPerM, rays.wavenumberPerM);
    rays.flag = select(kept, earlier.flag, rays.flag);
    rays.tries = select(kept, earlier.tries, earlier.tries + 1.0);
}

/// Fills a batch with the rays from `first` on. Each further try at the acceptance has a key of its own.
template <int Count>
LANES_FUNCTION void emitRays(const double* pool, const Emission& e, std::int64_t first, Rays (&rays)[Count]) {
    Rays earlier[Count];
    bool done = false;
    for (std::uint64_t attempt = 0; !done && attempt < 1'000'000; ++attempt) {
        drawRays(pool, e, e.seed + attempt * 0x9E3779B97F4A7C15U, first, rays);
        if (e.window.kind == AcceptanceWindow::Kind::Everything) break;
        done = true;
        for (int i = 0; i < Count; ++i) {
            lose(rays[i], !passes(e.window, rays[i]), flags::notEmitted);
            if (attempt > 0) keepAccepted(earlier[i], rays[i]);
            earlier[i] = rays[i];
            done = done && all(rays[i].flag > 0.0);
        }
    }
    for (Rays& each : rays) setAxes(each);
}

} // namespace skybeam::beamline::SKYBEAM_LANES
SKYBEAM_LANES_END

#endif
