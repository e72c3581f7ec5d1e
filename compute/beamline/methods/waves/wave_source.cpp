// The fields of each kind of source.
#include "compute/beamline/methods/waves/wave_source.h"

#include "compute/beamline/methods/sources/undulator_field.h"
#include "compute/beamline/methods/sources/undulator_light.h"
#include "compute/core/numbers.h"

namespace skybeam::beamline::coherence {
namespace {

/// The share of a cell that lies within an ellipse about the origin.
double shareInEllipse(const PerAxis<double>& at, const PerAxis<double>& cell, const PerAxis<double>& half) {
    if (!(half[0] > 0)) return 0;
    const double x = at[0] / half[0];
    const double z = at[1] / half[1];
    const double radius = std::sqrt(x * x + z * z);
    if (radius < 0.5) return 1;
    const double acrossEdge = std::hypot(x * cell[0] / half[0], z * cell[1] / half[1]) / radius;
    return std::clamp(0.5 + (1 - radius) / acrossEdge, 0.0, 1.0);
}

/// How a geometric source spreads in place or in angle, along one axis.
struct Spreading {
    Range limits = Range::all();
    double sigma = 0;

    [[nodiscard]] double rms() const { return sigma > 0 ? std::min(sigma, limits.width()) : limits.width() / 3.5; }
    [[nodiscard]] bool isClipped() const { return sigma > 0 && limits.width() < 1e100; }
    [[nodiscard]] double integral() const {
        if (sigma == 0) return limits.width();
        const double side = limits.middle() < 0 ? -1 : 1; // The complementary function keeps the digits of a wing.
        const auto tail = [&](double at) { return std::erfc(side * at / (sigma * std::numbers::sqrt2)); };
        return sigma * std::sqrt(pi / 2) * side * (tail(limits.from) - tail(limits.to));
    }
};

Spreading gaussianSpreading(double sigma, const Range& limits = Range::all()) {
    return sigma > 0 ? Spreading{limits, sigma} : Spreading{Range{}};
}

PerAxis<Spreading> placesOf(const Source& s) {
    if (s.profile == Profile::Gaussian)
        return {gaussianSpreading(s.sigmaXUm * micro), gaussianSpreading(s.sigmaZUm * micro)};
    const double halfM = s.profile == Profile::Point ? 0 : micro / 2;
    return {{{Range::about(0, s.widthUm * halfM)}, {Range::about(0, s.heightUm * halfM)}}};
}

PerAxis<Spreading> anglesOf(const Source& s) {
    const auto range = [](double a, double b) { return Range{std::min(a, b) * micro, std::max(a, b) * micro}; };
    if (s.spread == Spread::Flat) return {{{range(s.xMinUrad, s.xMaxUrad)}, {range(s.zMinUrad, s.zMaxUrad)}}};
    const Range cone = Range::about(0, std::max(s.coneMinUrad, s.coneMaxUrad) * micro);
    if (s.spread == Spread::Cone) return {{{cone}, {cone}}};
    return {
        gaussianSpreading(s.divergenceXUrad * micro, s.clipsX ? range(s.clipXMinUrad, s.clipXMaxUrad) : Range::all()),
        gaussianSpreading(s.divergenceZUrad * micro, s.clipsZ ? range(s.clipZMinUrad, s.clipZMaxUrad) : Range::all())};
}

/// A Gaussian source's sigmas are those of the whole beam, as in the Gaussian Schell model. Where their product is
/// below that of coherent light, the one that sets the beam's size at the first element is kept.
void setGeometric(const Source& s, const PerAxis<Abcd>& firstWays, WaveSource& source) {
    const PerAxis<Spreading> places = placesOf(s);
    const PerAxis<Spreading> angles = anglesOf(s);
    const bool isEllipse = s.profile == Profile::Ellipse && s.widthUm > 0 && s.heightUm > 0;
    const bool isCone = s.spread == Spread::Cone && angles[0].rms() > 0;
    const double holeRad = isCone ? std::min(s.coneMinUrad, s.coneMaxUrad) * micro : 0;
    PerAxis<bool> isByPlace{};
    for (const int i : {0, 1}) {
        const bool isWider = places[i].rms() * std::abs(firstWays[i].a) > angles[i].rms() * std::abs(firstWays[i].b);
        isByPlace[i] = angles[i].rms() == 0 || (isWider && !angles[i].isClipped() && holeRad == 0);
    }
    if ((isEllipse || isCone) && isByPlace[0] != isByPlace[1]) isByPlace.fill(angles[0].rms() * angles[1].rms() == 0);
    const bool isRound = isByPlace[0] ? isEllipse : isCone;
    source.isRoundBlur = isByPlace[0] ? isCone : isEllipse;
    source.total = 1;
    for (const int i : {0, 1}) {
        const Spreading& own = isByPlace[i] ? places[i] : angles[i];
        const Spreading& other = isByPlace[i] ? angles[i] : places[i];
        if (!(own.rms() > 0) || holeRad >= std::max(angles[i].limits.to, 1e-300))
            throw Unsampled(TEXT("the source has neither a size nor a spread of angles along one axis, which no wave "
                                 "can do; give it one of them"));
        const double ownSigma = own.sigma > 0 ? source.wavelengthM / (2 * twoPi * own.sigma) : 0;
        SourceAxis& axis = source.axes[i];
        axis = {.isByPlace = isByPlace[i],
                .limits = own.limits,
                .hasEdges = !isRound,
                .sigma = own.sigma,
                .blur = other.sigma > 0 ? Range{} : other.limits,
                .blurSigma = std::sqrt(std::max(0.0, other.sigma * other.sigma - ownSigma * ownSigma)),
                .ownSigma = ownSigma};
        // A small source with sharp limits of angle stands for a spherical wave that lights the first element so far.
        const Abcd& way = firstWays[i];
        if (!isByPlace[i] && own.sigma == 0 && way.c == 0 && way.a == 1 &&
            other.rms() < 0.05 * own.limits.width() * way.b)
            axis.limitsPerM = 1 / way.b;
        const double nearest = std::clamp(0.0, own.limits.from, own.limits.to);
        axis.core = own.sigma > 0 ? own.limits.within(Range::about(0, std::hypot(nearest, 3 * own.sigma))) : own.limits;
        source.total *= own.integral();
    }
    if (isRound) source.total = pi * (source.total / 4 - holeRad * holeRad);
    source.fields = [axes = source.axes, isRound, holeRad](const auto& at, const auto& cell, Cf* values) {
        double share = 1;
        for (const int i : {0, 1})
            if (axes[i].sigma > 0) share *= std::exp(-std::pow(at[i] / axes[i].sigma, 2) / 2);
        if (isRound)
            share *= shareInEllipse(at, cell, {axes[0].limits.to, axes[1].limits.to}) -
                     shareInEllipse(at, cell, {holeRad, holeRad});
        values[0] = static_cast<float>(std::sqrt(std::max(share, 0.0)));
    };
    source.photonsPerS = s.photonsPerS;
    source.depthSigmaM = s.depth == Depth::None ? 0 : s.depthMm * milli / (s.depth == Depth::Uniform ? 3.5 : 1);
}

void setElectrons(const Source& s, WaveSource& source) {
    source.axes[0].blurSigma = s.electronSigmaXUm * micro;
    source.axes[1].blurSigma = s.electronSigmaZUm * micro;
    source.axes[0].smearSigma = s.electronDivergenceXUrad * micro;
    source.axes[1].smearSigma = s.electronDivergenceZUrad * micro;
    source.axes[0].fromWaistM = s.waistXM;
    source.axes[1].fromWaistM = s.waistZM;
}

/// The phases refer to the middle of the undulator. There are two fields, one for each polarisation, for each of a few
/// electron energies.
void setUndulator(const Source& s, double programApertureRad, WaveSource& source) {
    const Undulator device(s);
    const double onAxis = device.harmonicAt(s.energyEv, 0);
    const double skirt = (2 + 3 * device.spreadInFringes(onAxis)) / device.periods;
    const int harmonic = static_cast<int>(std::max(1.0, std::ceil(onAxis - skirt)));
    const double brightest = std::max<double>(harmonic, onAxis);
    // Twelve fringes hold all but 1 % of a line. The rings of higher harmonics lie further out.
    const double outermost = std::min(brightest + skirt + 10 / device.periods, harmonic + 0.5);
    const double apertureRad = std::min(programApertureRad, device.angleOf(s.energyEv, outermost) / device.gamma);
    if (!(apertureRad > 0) || harmonic > 200)
        throw Unsampled(TEXT("the undulator has no central cone at this energy; tune it to a harmonic"));
    if (const double share = shareBeyond(s, apertureRad, programApertureRad); share > 0.03)
        source.leftOut.emplace_back(TEXT("the waves hold the undulator's light within %1 µrad of its axis, and leave "
                                         "out the rings beyond, which "
                                         "have %2 % of the photons; a slit usually stops them"),
                                    formatNumber(apertureRad / micro, 3), formatNumber(100 * share, 2));

    const double waistM = std::sqrt(source.wavelengthM * device.lengthM);
    const double coneRad = std::min(apertureRad, device.angleOf(s.energyEv, brightest + skirt) / device.gamma);
    for (SourceAxis& axis : source.axes)
        axis = {.limits = Range::about(0, apertureRad),
                .core = Range::about(0, coneRad),
                .smoothStep =
                    std::min(source.wavelengthM / (3 * (device.lengthM * apertureRad + waistM)), apertureRad / 24),
                .ownSigma = 2.74 / (2 * twoPi) * waistM,
                .ownHalf = device.lengthM * apertureRad / 2};
    setElectrons(s, source);

    const auto nodes = spreadNodes(device.spreadInFringes(harmonic));
    const auto amplitudes = std::make_shared<HarmonicAmplitudes>(device, harmonic, harmonic);
    source.states = 2 * static_cast<int>(nodes.size());
    source.fields = [=, energyEv = s.energyEv](const auto& at, const auto& cell, Cf* values) {
        const double share = shareInEllipse(at, cell, {apertureRad, apertureRad});
        const double x = at[0] * device.gamma;
        const double z = at[1] * device.gamma;
        const double fringes = device.periods * (device.harmonicAt(energyEv, x * x + z * z) - harmonic);
        const auto pair = share > 0 ? amplitudes->towards(x, z)[0] : HarmonicAmplitudes::Pair{};
        for (const auto& [shift, weight] : nodes) {
            const auto line =
                static_cast<float>(share > 0 ? std::sqrt(share * weight) * sincOfFringes(fringes + shift) : 0);
            for (const Cf amplitude : pair) *values++ = amplitude * line;
        }
    };
    const int rings = 24 + static_cast<int>(4 * device.periods * (outermost - onAxis));
    const int sectors = 4 + harmonic / 2;
    std::vector<Cf> values(source.states);
    for (const double squared : Range{0, apertureRad * apertureRad}.cells(rings)) {
        for (const double rad : Range{0, pi / 2}.cells(sectors)) {
            source.fields({std::sqrt(squared) * std::cos(rad), std::sqrt(squared) * std::sin(rad)}, {1e-30, 1e-30},
                          values.data());
            source.total += dotRows(values.data(), values.data(), source.states).real();
        }
    }
    source.total *= pi * apertureRad * apertureRad / (rings * sectors);
    source.photonsPerSPerEv = source.total * device.gamma * device.gamma * device.densityAt(s.energyEv);
}

/// Schwinger's amplitudes for the two polarisations, the same all across the fan.
void setBendingMagnet(const Source& s, WaveSource& source) {
    const double gamma = s.ringEnergyGev * gammaPerGev;
    const double ratio = s.energyEv / (1.5 * gamma * gamma * gamma * evPerWavenumber / std::abs(s.radiusM));
    const auto angleAt = [&](double decay) { return std::sqrt(std::pow(1 + 2 * decay / ratio, 2.0 / 3) - 1) / gamma; };
    const Range fan{std::min(s.fanMinMrad, s.fanMaxMrad) * milli, std::max(s.fanMinMrad, s.fanMaxMrad) * milli};
    Range elevation = Range::about(0, angleAt(7));
    if (s.elevationMinMrad < s.elevationMaxMrad)
        elevation = elevation.within({s.elevationMinMrad * milli, s.elevationMaxMrad * milli});
    if (fan.isEmpty() || elevation.isEmpty() || ratio > 30)
        throw Unsampled(TEXT("the bending magnet sends no light into its fan at this energy; widen the fan"));
    const double side = s.radiusM > 0 ? 1 : -1;
    const Range across{std::min(side * fan.from, side * fan.to), std::max(side * fan.from, side * fan.to)};
    source.axes = {SourceAxis{.limits = across, .core = across},
                   SourceAxis{.limits = elevation,
                              .core = elevation,
                              .smoothStep = elevation.width() / 64,
                              .ownSigma = source.wavelengthM / (pi * angleAt(3))}};
    setElectrons(s, source);
    source.axes[0].smearSigma = 0; // It changes nothing within the fan.
    const auto amplitudesAt = [=](double rad) {
        const double wide = 1 + gamma * gamma * rad * rad;
        const double argument = std::min(ratio / 2 * wide * std::sqrt(wide), 100.0);
        return std::array{ratio * wide * std::cyl_bessel_k(2.0 / 3, argument),
                          ratio * std::sqrt(wide) * gamma * rad * std::cyl_bessel_k(1.0 / 3, argument)};
    };
    source.states = 2;
    source.fields = [=, lastRad = 1e9, last = std::array<double, 2>{}](const auto& at, const auto&,
                                                                       Cf* values) mutable {
        if (std::exchange(lastRad, at[1]) != at[1]) last = amplitudesAt(at[1]);
        for (const double amplitude : last) *values++ = static_cast<float>(elevation.holds(at[1]) ? amplitude : 0);
    };
    for (const double rad : elevation.cells(128))
        for (const double amplitude : amplitudesAt(rad)) source.total += amplitude * amplitude;
    source.total *= fan.width() * elevation.width() / 128;
    source.photonsPerSPerEv = source.total * 3 * fineStructure / (twoPi * twoPi) * gamma * gamma * s.currentMa * milli /
                              (joulesPerEv * s.energyEv);
    source.orbitRadiusM = std::abs(s.radiusM);
}

} // namespace

PerAxis<std::complex<double>> polarisationOf(const Source& s) {
    if (s.kind == SourceKind::Undulator) {
        const double length = std::hypot(s.deflection, s.horizontalDeflection);
        return {s.deflection / length, std::complex(0.0, s.horizontalDeflection / length)};
    }
    if (s.kind == SourceKind::BendingMagnet) return {1, 0};
    const double length = std::hypot(s.sShare, 1 - s.sShare);
    return {s.sShare / length, std::polar((1 - s.sShare) / length, s.phaseDeg * radPerDeg)};
}

WaveSource waveSourceOf(const Source& source, const Program& program, const PerAxis<Abcd>& firstWays) {
    WaveSource result{.wavelengthM = hcEvM / source.energyEv};
    switch (source.kind) {
    case SourceKind::Geometric: setGeometric(source, firstWays, result); break;
    case SourceKind::GaussianUndulator:
        setGeometric(asGeometric(source), firstWays, result);
        if (source.harmonic == 0) break;
        result.photonsPerS = 0;
        result.photonsPerSPerEv = resonantPhotonsPerSPerEv(Undulator(asComputedUndulator(source)), source.harmonic);
        break;
    case SourceKind::Undulator: setUndulator(source, program.apertureRad, result); break;
    case SourceKind::BendingMagnet: setBendingMagnet(source, result); break;
    default: throw Unsampled(TEXT("a wiggler or a file gives rays, but no field; choose another kind of source"));
    }
    if (source.acceptance != Acceptance::All)
        result.leftOut.emplace_back(TEXT("the source's acceptance does not act on waves; only the beamline's own "
                                         "apertures do"));
    return result;
}

} // namespace skybeam::beamline::coherence
