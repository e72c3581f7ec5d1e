#include "compute/beamline/methods/waves/ray_spot.h"

#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/power/white_line.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/beamline/methods/waves/blocks.h"
#include "compute/core/numbers.h"

#include <numeric>

namespace skybeam::beamline::coherence {
namespace {

constexpr double fwhmPerSigma = 2.35482;
constexpr double wantedRays = 20'000;

/// The share of the diffraction's squared blur that rays lack. A source whose rays fill as much phase space as a wave
/// must has its own diffraction in them, and only what the beamline cuts off adds more.
double shareThatRaysLack(const Program& program, const JobContext& job) {
    const auto hasHeights = [](const Step& step) { return step.surface.heights.kind != SurfaceHeights::Kind::None; };
    if (program.given || std::ranges::any_of(program.steps, hasHeights)) return 1;
    Beam starts(smallestPiece(program));
    traceOnCpu(sampledAtRandom(program.sourceView()), 0, starts);
    job.throwIfStopped();
    Beam passing = starts;
    advance(program, program.fusedSteps, passing);
    for (std::size_t n = 0; n < starts.size(); ++n) {
        const double amplitude = passing[n].isGood() ? std::sqrt(passing[n].intensity()) : 0;
        passing[n] = starts[n];
        passing[n].s = {amplitude, 0};
        passing[n].p = {};
    }
    double share = 0;
    for (const auto along : {&Vector::x, &Vector::z}) {
        double modes = 2 * starts[0].wavenumberPerM;
        for (const auto quantity : {&Ray::positionM, &Ray::direction}) {
            const auto value = [&](const Ray& ray) { return ray.*quantity.*along; };
            const double sigma = momentsOf(starts, value).sigma;
            modes *= sigma;
            if (sigma > 0) share = std::max(share, 1 - std::pow(momentsOf(passing, value).sigma / sigma, 2));
        }
        if (modes < 0.9) return 1;
    }
    return share;
}

/// How far the end of the beamline sees a ray move that leaves a step turned by this much along one of its two axes.
PerAxis<double> shiftAtEnd(const Program& program, int index, const Ray& leaving, int axis, double turnRad) {
    const Step& step = program.steps[index];
    const bool isScreen = step.kind == Step::Kind::Screen;
    const Frame own = isScreen ? step.frame : Frame();
    const auto axisOf = [&](int i) { return Vector{own.turn[i][0], own.turn[i][1], own.turn[i][2]}; };
    const Vector along = axisOf(isScreen ? 2 * axis : axis);
    const Vector normal = axisOf(isScreen ? 1 : 2);
    const auto part = [](const Vector& a, const Vector& b) { return a.x * b.x + a.y * b.y + a.z * b.z; };
    const double rise = -part(leaving.direction, along) / part(leaving.direction, normal);
    Beam pair(2, leaving);
    // Both start in the aperture's plane, where a screen has not taken them.
    const double flightM = isScreen ? -step.frame.point(leaving.positionM).y / part(leaving.direction, normal) : 0;
    for (const auto each : {&Vector::x, &Vector::y, &Vector::z}) {
        for (Ray& ray : pair) ray.positionM.*each += flightM * leaving.direction.*each;
        pair[1].direction.*each += 1e-3 * turnRad * (along.*each + rise * normal.*each);
    }
    advance(program, program.stepsBetween(index + 1, static_cast<int>(program.steps.size())), pair);
    if (!(pair[0].flag >= flags::deadBelow && pair[1].flag >= flags::deadBelow)) return {};
    return {1e3 * std::abs(pair[1].positionM.x - pair[0].positionM.x),
            1e3 * std::abs(pair[1].positionM.z - pair[0].positionM.z)};
}

struct ApertureBlur {
    double fwhmM = 0;
    std::size_t element = 0;
};

/// An opening of the width w spreads light by 0.886 λ / w. These are the widest such blurs at the end, along x and z.
PerAxis<ApertureBlur> apertureBlurs(const Program& program, double energyEv) {
    PerAxis<ApertureBlur> blurs;
    Beam ray{{.direction = {0, 1, 0},
              .sAxis = {1, 0, 0},
              .pAxis = {0, 0, 1},
              .s = {1, 0},
              .wavenumberPerM = energyEv / evPerWavenumber}};
    for (const Stage& stage : program.stages) {
        for (int index = stage.firstStep; index < stage.endStep; ++index) {
            advance(program, program.stepsBetween(index, index + 1), ray);
            const Step& step = program.steps[index];
            const bool isOpening = step.kind == Step::Kind::Screen && !step.aperture.blocks;
            for (const Box& box : boundsOf(isOpening ? step.aperture.region : step.surface.outline, program.pool)) {
                for (const int axis : {0, 1}) {
                    const auto shiftM =
                        shiftAtEnd(program, index, ray[0], axis, 0.886 * hcEvM / (energyEv * box[axis].width()));
                    for (const int i : {0, 1})
                        if (shiftM[i] > blurs[i].fwhmM) blurs[i] = {shiftM[i], stage.element};
                }
            }
        }
    }
    return blurs;
}

/// Puts rays that are aimed at the first slit in place of a magnet's whole fan. Returns their photons in a second and
/// an eV, and their share of the source's; or nothing for any other source.
std::optional<std::pair<double, double>> aimAtSlit(Setup& setup) {
    Source& s = setup.source;
    if ((s.kind != SourceKind::BendingMagnet && s.kind != SourceKind::Wiggler) || !hasWhiteBeam(s) ||
        s.acceptance != Acceptance::All || setup.tracing.shadow3Compatible)
        return std::nullopt;
    Setup shown = setup;
    if (setup.plot.afterElement >= 0) shown.elements.resize(setup.plot.afterElement);
    const EnergyRange energy{s.energyEv, s.energyEv};
    const auto source = whiteSourceOf(setup, WhiteLine(shown, energy).slit, energy);
    const double flux = source->photonsPerSPerEv(s.energyEv);
    const double share = flux / whiteSourceOf(setup, {}, energy)->photonsPerSPerEv(s.energyEv);
    if (!(share > 0)) return std::nullopt;
    Beam rays(200'000);
    source->drawAt(s.energyEv, 0, rays);
    for (Ray& ray : rays) {
        const double elevationMrad = std::asin(ray.direction.z) / milli;
        if (s.elevationMinMrad < s.elevationMaxMrad &&
            (elevationMrad < s.elevationMinMrad || elevationMrad > s.elevationMaxMrad))
            ray.flag = flags::notEmitted;
    }
    setup.givenRays = std::make_shared<const Beam>(std::move(rays));
    s.kind = SourceKind::RayFile;
    s.photonsPerS = 0;
    return std::pair(flux, share);
}

/// Takes more rays if few get through.
TraceResult traceEnough(Setup setup, const JobContext& job) {
    setup.source.rays = std::clamp<std::int64_t>(setup.source.rays, 200'000, 1'000'000);
    JobContext tracing = job.stage(0, 0);
    TraceResult rays = traceBeam(setup, {}, tracing);
    if (rays.beam.effectiveRays >= wantedRays / 2 || setup.source.kind == SourceKind::RayFile) return rays;
    const double needed = static_cast<double>(rays.beam.rays) * wantedRays / rays.beam.effectiveRays;
    const double most = 2e7 * static_cast<double>(rays.beam.rays) / static_cast<double>(rays.beam.raysTried);
    if (most < 2.0 * static_cast<double>(rays.beam.rays)) return rays;
    setup.source.rays = std::llround(std::min(needed, most));
    return traceBeam(setup, {}, tracing);
}

/// The highest of many noisy bins is too high, so the peak is a mean over as many as hold 5000 rays, within a fifth of
/// the width. Returns its relative error.
double setProfile(const SideHistogram& side, const Axis& axis, double effectiveRays, WaveResult::Profile& profile) {
    const double sum = std::accumulate(side.intensity.begin(), side.intensity.end(), 0.0);
    for (std::size_t n = 0; n < side.intensity.size(); ++n) {
        profile.placesUm.push_back(axis.coordinate(static_cast<double>(n)));
        profile.sharesPerUm.push_back(side.intensity[n] / (sum * axis.step));
    }
    profile.fwhmUm = side.fwhm;
    const double widthUm = side.fwhm * std::min(5000 / effectiveRays, 0.2);
    const int bins = static_cast<int>(std::clamp(widthUm / axis.step, 1.0, static_cast<double>(side.intensity.size())));
    for (auto first = profile.sharesPerUm.begin(); bins <= profile.sharesPerUm.end() - first; ++first) {
        const double mean = std::accumulate(first, first + bins, 0.0) / bins;
        if (mean <= profile.peakPerUm) continue;
        profile.peakPerUm = mean;
        profile.peakAtUm = axis.coordinate(static_cast<double>(first - profile.sharesPerUm.begin()) + (bins - 1) / 2.0);
    }
    return 1 / std::sqrt(effectiveRays * profile.peakPerUm * bins * axis.step);
}

} // namespace

RaySpot raySpotOf(const Setup& setup, const Program& program, const JobContext& job) {
    Setup traced = setup;
    const auto aimed = aimAtSlit(traced);
    const TraceResult rays = traceEnough(traced, job);
    RaySpot spot{{.energyEv = rays.beam.energyEv.mean}, rays.beam.effectiveRays};
    WaveResult& result = spot.result;
    result.transmitted = rays.beam.intensityPerRay * static_cast<double>(rays.beam.rays) /
                         static_cast<double>(std::max(rays.beam.raysTried, rays.beam.rays));
    result.photonsPerS = rays.beam.photonsPerS;
    if (aimed) {
        result.photonsPerSPerEv = aimed->first * result.transmitted;
        result.transmitted *= aimed->second;
    }
    result.error = 0;
    Picture picture = *rays.image;
    const double lacking = std::sqrt(shareThatRaysLack(program, job));
    const PerAxis<ApertureBlur> apertures = apertureBlurs(program, result.energyEv);
    for (const int i : {0, 1}) {
        const SideHistogram& side = i == 0 ? rays.horizontal : rays.vertical;
        const double peakError =
            setProfile(side, i == 0 ? picture.x : picture.y, spot.effectiveRays, result.profiles[i]);
        result.error = std::max({*result.error, peakError, side.fwhm > 0 ? side.fwhmError / side.fwhm : 0});
        // Light of this spread of angles cannot be narrower than a coherent Gaussian beam's waist, and a sharp aperture
        // gives a quarter more. Away from a focus, the apertures' own blurs are wider.
        const double sigmaRad = (i == 0 ? rays.beam.xRad : rays.beam.zRad).sigma;
        const double waistM = 1.25 * fwhmPerSigma * hcEvM / (result.energyEv * 2 * twoPi * sigmaRad);
        double widening = std::hypot(1, lacking * std::max(waistM, apertures[i].fwhmM) / (side.fwhm * micro)) - 1;
        if (!std::isfinite(widening)) widening = 1e9;
        if (widening <= result.diffractionWidening) continue;
        result.diffractionWidening = widening;
        spot.element = apertures[i].fwhmM > waistM / 2 ? std::optional(apertures[i].element) : std::nullopt;
    }
    const double sum = std::accumulate(rays.horizontal.intensity.begin(), rays.horizontal.intensity.end(), 0.0);
    const double scale = result.transmitted / (sum * picture.x.step * picture.y.step);
    for (float& value : picture.pixels.edit()) value *= static_cast<float>(scale);
    picture.valueLabel = TEXT("Share of the source's light");
    picture.valueUnit = "1/µm²";
    result.intensity = std::make_shared<const Picture>(std::move(picture));
    return spot;
}

void warnOfBand(const Setup& whole, const Setup& single, const WaveResult& result, const JobContext& job) {
    std::array<Setup, 2> setups{whole, single};
    setups[0].plot = single.plot;
    std::array<TraceResult, 2> rays;
    for (const int n : {0, 1}) {
        setups[n].source.rays = 100'000;
        const Program program = compileForPlot(setups[n]);
        if (n == 0 && program.band.minEv == program.band.maxEv) return;
        if (smallestPiece(program) < 1000) setups[n].source.rays = 5000; // Each takes many tries.
        if (pilotRays(program, job).size() < 300) return;
        JobContext tracing = job.stage(0, 0);
        rays[n] = traceBeam(setups[n], {}, tracing);
    }
    for (const int i : {0, 1}) {
        const auto sideOf = [&](int n) -> const SideHistogram& {
            return i == 0 ? rays[n].horizontal : rays[n].vertical;
        };
        const auto rmsWidthUm = [&](int n) {
            return fwhmPerSigma * (i == 0 ? rays[n].beam.xM : rays[n].beam.zM).sigma / micro;
        };
        const auto addedUm = [](double wide, double narrow) { return std::sqrt(wide * wide - narrow * narrow); };
        // A band may flatten the spot's top, or give it wings, without changing the other of the two widths.
        double blurUm = rmsWidthUm(0) > 1.15 * rmsWidthUm(1) ? addedUm(rmsWidthUm(0), rmsWidthUm(1)) : 0;
        if (sideOf(0).fwhm > sideOf(1).fwhm + 3 * std::hypot(sideOf(0).fwhmError, sideOf(1).fwhmError))
            blurUm = std::max(blurUm, addedUm(sideOf(0).fwhm, sideOf(1).fwhm));
        if (blurUm > 0.3 * result.profiles[i].fwhmUm)
            job.warn({TEXT("the waves are those of %1 eV alone; the rest of the band blurs the spot by about %2 µm "
                           "along %3"),
                      result.energyEv, formatNumber(blurUm, 2), i == 0 ? "x" : "z"});
    }
}

} // namespace skybeam::beamline::coherence
