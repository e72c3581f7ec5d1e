#include "compute/beamline/methods/diffraction/diffraction.h"

#include "compute/beamline/kernels/field_sum.h"
#include "compute/beamline/kernels/pace.h"
#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/methods/sources/undulator_light.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/beamline/methods/waves/wave_optics.h"
#include "compute/beamline/model/columns.h"
#include "compute/core/files.h"
#include "compute/device/cpu.h"
#include "compute/device/ranks.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

Beam litPilot(const Setup& setup, const Program& program, const JobContext& job) {
    Beam rays = pilotRays(program, job);
    std::erase_if(rays, [](const Ray& ray) { return !(ray.intensity() > 0); });
    if (rays.empty()) throwBeamLost(setup, program);
    return rays;
}

/// The source's angles and polarisation, from one point, at one energy and in phase.
Source pointSource(const Setup& setup, const JobContext& job) {
    Source point = setup.source.kind == SourceKind::GaussianUndulator ? asGeometric(setup.source) : setup.source;
    if (point.kind != SourceKind::Geometric) {
        if (point.kind == SourceKind::Undulator && point.apertureUrad == 0) // A Gaussian cannot stand for its rings.
            point.apertureUrad = std::min(compile(setup).apertureRad, centralConeRad(point)) / micro;
        const Setup bare{.source = point, .tracing = setup.tracing, .files = setup.files};
        const Beam rays = litPilot(bare, compile(bare), job);
        point = {.seed = point.seed,
                 .divergenceXUrad = momentsOf(rays, [](const Ray& ray) { return ray.direction.x; }).sigma / micro,
                 .divergenceZUrad = momentsOf(rays, [](const Ray& ray) { return ray.direction.z; }).sigma / micro};
    }
    point.energyEv = typicalEnergyEv(
        {.source = setup.source, .elements = setup.elements, .tracing = setup.tracing, .files = setup.files}, job);
    point.bandwidthEv = 0;
    point.lines.clear();
    point.sigmaEv = 0;
    point.spectrumFile.clear();
    // A parallel beam has nothing but its size.
    if (point.spread != Spread::Gaussian || (point.divergenceXUrad > 0 && point.divergenceZUrad > 0))
        point.profile = Profile::Point;
    point.depth = Depth::None;
    point.coherent = true;
    return point;
}

/// The setup whose rays emit.
Setup emittingSetup(const Setup& setup, const JobContext& job) {
    diffractionSchema().validate(setup.diffraction);
    Setup emitting = setup;
    if (setup.diffraction.pointSource && !isInPhase(setup.source)) {
        freezeTuning(emitting);
        emitting.source = pointSource(setup, job);
        if (setup.diffraction.distanceM == 0) emitting.diffraction.plane = EmitterPlane::LastElement;
    }
    emitting.source.rays = setup.diffraction.rays;
    emitting.diffraction.pointSource = false;
    return emitting;
}

/// An undulator or a bending magnet keeps the field of one electron, and any other source becomes a point.
Setup ofOneElectron(Setup setup, const JobContext& job) {
    Source& s = setup.source;
    if (s.kind != SourceKind::Undulator && s.kind != SourceKind::BendingMagnet) return emittingSetup(setup, job);
    diffractionSchema().validate(setup.diffraction);
    s.electronSigmaXUm = s.electronSigmaZUm = s.electronDivergenceXUrad = s.electronDivergenceZUrad = s.energySpread =
        0;
    return setup;
}

/// The density of rays is the intensity, and a sum over them would take it for the amplitude. For a Gaussian spread of
/// angles from a point, this makes each ray stand for its share of the field.
void weighAsField(const Source& source, Span<const Ray> starts, Beam& rays) {
    for (std::int64_t i = 0; i < starts.size; ++i) {
        const Vector& v = starts[i].direction;
        const double squared =
            std::pow(v.x / (source.divergenceXUrad * micro), 2) + std::pow(v.z / (source.divergenceZUrad * micro), 2);
        const double weight = std::exp(std::min(squared, 20.0) / 4); // The few rays beyond would only add noise.
        for (Amplitude* a : {&rays[i].s, &rays[i].p}) *a = {a->re * weight, a->im * weight};
    }
}

/// How far before the final image plane the waves start.
double setBackM(const Diffraction& diffraction, const Program& program) {
    return diffraction.plane == EmitterPlane::Image ? 0 : lastFlightM(program);
}

void moveBack(Ray& ray, double distanceM) {
    if (distanceM == 0) return;
    const double stepM = -(distanceM + ray.positionM.y) / ray.direction.y;
    ray.positionM = {ray.positionM.x + stepM * ray.direction.x, 0, ray.positionM.z + stepM * ray.direction.z};
    ray.pathM += stepM;
}

/// The part of a * b after its whole number, without rounding the product.
double fractionOfProduct(double a, double b) {
    const double product = a * b;
    return product - std::rint(product) + std::fma(a, b, -product);
}

Emitter emitterOf(const Ray& ray, const Diffraction& d) {
    const double turnsPerM = d.energyEv > 0 ? d.energyEv / hcEvM : ray.wavenumberPerM / twoPi;
    const double yM = d.shape == DetectorShape::Line ? 0 : ray.positionM.y;
    const double pathM = ray.pathM < 1e-12 ? centi : ray.pathM;
    const double turns = fractionOfProduct(turnsPerM, pathM) + fractionOfProduct(turnsPerM, d.distanceM) -
                         fractionOfProduct(turnsPerM, yM);
    const auto wave = std::polar(turnsPerM / pathM * centi * centi * centi, twoPi * turns);
    const auto amplitude = [&](const Amplitude& a) {
        return wave * (d.usesPhases ? std::complex(a.re, a.im) : std::hypot(a.re, a.im));
    };
    const auto s = amplitude(ray.s);
    const auto p = amplitude(ray.p);
    return {ray.positionM.x,
            ray.positionM.z,
            d.distanceM - yM,
            turnsPerM,
            ray.direction.y,
            {s * ray.sAxis.x + p * ray.pAxis.x, s * ray.sAxis.z + p * ray.pAxis.z, s * ray.sAxis.y + p * ray.pAxis.y}};
}

/// The beam's shadow, and three of the fringes that its width gives on either side.
Interval limitsAlong(const Beam& rays, double cosine, double sine, double distanceM, double wavelengthM) {
    const auto along = [&](const Vector& v) { return v.x * cosine + v.z * sine; };
    const double widthM = std::sqrt(12) * momentsOf(rays, [&](const Ray& ray) { return along(ray.positionM); }).sigma;
    const Moments shadow = momentsOf(rays, [&](const Ray& ray) {
        return along(ray.positionM) + along(ray.direction) / ray.direction.y * distanceM;
    });
    const double halfM =
        std::sqrt(3) * shadow.sigma + (widthM > 100 * wavelengthM ? 3 * wavelengthM * distanceM / widthM : 0);
    return roundLimits((shadow.mean - halfM) / micro, (shadow.mean + halfM) / micro);
}

bool hasLimits(const Diffraction& d, double fromUm, double toUm, int pixels) {
    return fromUm != toUm || (pixels == 1 && d.distanceM > 0);
}

/// Adds this rank's waves to its field, and counts the pieces of all ranks.
FastSum addEmitters(EmittedLight& light, FieldSum& field, const SumOptions& options, const JobContext& job) {
    FastSum sum{0, 1};
    if (options.method != DiffractionMethod::Direct && !light.emitters.empty())
        sum = sumFast(light.emitters, field, options, job);
    else if (!light.emitters.empty())
        field.addDirectly(light.emitters, {field.detector()}, options, job);
    const double share = static_cast<double>(light.emitters.size()) / static_cast<double>(light.allEmitters);
    std::vector<double> counts{1.0 * sum.transforms, sum.directShare * share};
    ranks().sum(counts);
    return {static_cast<int>(counts[0]), counts[1]};
}

PicturePtr pictureOf(const DiffractionResult& result, Pixels pixels) {
    const Diffraction& d = result.used;
    const Detector detector = detectorOf(d);
    const bool isLine = d.shape == DetectorShape::Line;
    const auto step = [](double stepM) { return stepM == 0 ? 1 : stepM / micro; };
    const double columnM = isLine ? std::copysign(std::hypot(detector.columnXM, detector.columnZM), d.xToUm - d.xFromUm)
                                  : detector.columnXM;
    return std::make_shared<const Picture>(
        Picture{std::move(pixels),
                {isLine ? TEXT("Along the line") : TEXT("x"), "µm", d.xFromUm, step(columnM)},
                {TEXT("z"), "µm", isLine ? 0 : d.zFromUm, step(detector.rowZM)},
                TEXT("Intensity")});
}

} // namespace

Diffraction proposeDetector(const Setup& setup, const JobContext& job) {
    Diffraction d = setup.diffraction;
    const bool isLine = d.shape == DetectorShape::Line;
    const bool hasX = hasLimits(d, d.xFromUm, d.xToUm, d.xPixels);
    const bool hasZ = isLine || hasLimits(d, d.zFromUm, d.zToUm, d.zPixels);
    if (d.distanceM > 0 && hasX && hasZ) return d;

    const Setup emitting = emittingSetup(setup, job);
    const Program program = compile(emitting);
    Beam rays = litPilot(emitting, program, job);
    for (Ray& ray : rays) moveBack(ray, setBackM(d, program));
    const double wavelengthM = d.energyEv > 0
                                   ? hcEvM / d.energyEv
                                   : twoPi / momentsOf(rays, [](const Ray& ray) { return ray.wavenumberPerM; }).mean;
    // A lens's image plane may lie only at the end of its own holder.
    const bool endsInHolder = !setup.elements.empty() && setup.elements.back().imageDistanceM == 0 &&
                              setup.elements.back().kind() != ElementKind::Slit &&
                              setup.elements.back().kind() != ElementKind::Empty;
    if (d.distanceM == 0 && !endsInHolder) d.distanceM = setBackM(d, program);
    if (d.distanceM <= 0) { // Between the near field and the far.
        const double areaM2 = 12 * momentsOf(rays, [](const Ray& ray) { return ray.positionM.x; }).sigma *
                              momentsOf(rays, [](const Ray& ray) { return ray.positionM.z; }).sigma;
        d.distanceM = areaM2 > 1e-18 ? roundUp(std::clamp(0.8 * areaM2 / wavelengthM, 1e-3, 100.0)) : 1;
    }
    const double angleRad = isLine ? d.lineAngleDeg * radPerDeg : 0;
    const Interval x = limitsAlong(rays, std::cos(angleRad), std::sin(angleRad), d.distanceM, wavelengthM);
    const Interval z = limitsAlong(rays, 0, 1, d.distanceM, wavelengthM);
    if (!hasX) std::tie(d.xFromUm, d.xToUm) = std::pair(x.from, x.to);
    if (!hasZ) std::tie(d.zFromUm, d.zToUm) = std::pair(z.from, z.to);
    return d;
}

Detector detectorOf(const Diffraction& diffraction) {
    const Diffraction& d = diffraction;
    const double widthM = (d.xToUm - d.xFromUm) * micro;
    if (d.shape == DetectorShape::Plane)
        return {d.distanceM,
                d.xFromUm * micro,
                d.zFromUm * micro,
                widthM / d.xPixels,
                0,
                (d.zToUm - d.zFromUm) * micro / d.zPixels,
                d.xPixels,
                d.zPixels};
    const double cosine = std::cos(d.lineAngleDeg * radPerDeg);
    const double sine = std::sin(d.lineAngleDeg * radPerDeg);
    const double stepM = widthM / std::max(1, d.xPixels - 1);
    return {d.distanceM,
            d.xFromUm * micro * cosine,
            d.xFromUm * micro * sine,
            stepM * cosine,
            stepM * sine,
            0,
            d.xPixels,
            1};
}

EmittedLight emitWaves(const Setup& setup, const Device& device, const JobContext& job) {
    const Setup emitting = emittingSetup(setup, job);
    const Diffraction& d = emitting.diffraction;
    const Program program = compile(emitting);
    const Ranks::Share own = ranks().share(program.rays);
    requireMemory(200.0 * static_cast<double>(own.count), TEXT("the waves of so many rays"));
    const auto tracer = makeTracer(program, device);
    const double backM = setBackM(d, program);
    EmittedLight light{.rays = program.rays};
    light.emitters.reserve(own.count);
    Beam rays;
    const std::int64_t smallest = std::max(smallestPiece(program), tracer->fillingRays());
    inPieces(own.count, smallest, 16384, job, [&](std::int64_t first, std::int64_t count) {
        rays.resize(count);
        tracer->trace(own.first + first, rays);
        if (const Source& s = emitting.source; s.kind == SourceKind::Geometric && s.coherent &&
                                               s.profile == Profile::Point && s.spread == Spread::Gaussian &&
                                               s.divergenceXUrad * s.divergenceZUrad > 0) {
            Beam starts(count);
            traceOnCpu(program.sourceView(), own.first + first, starts);
            weighAsField(s, starts, rays);
        }
        std::erase_if(rays, [&](const Ray& ray) {
            return !ray.isGood() && !(d.keepsLostRays && ray.flag >= flags::deadBelow && ray.intensity() > 0);
        });
        const std::size_t before = light.emitters.size();
        light.emitters.resize(before + rays.size());
        forEach(std::ssize(rays), [&](std::int64_t i) {
            moveBack(rays[i], backM);
            light.emitters[before + i] = emitterOf(rays[i], d);
        });
    });
    auto count = static_cast<double>(light.emitters.size());
    ranks().sum({&count, 1});
    light.allEmitters = std::llround(count);
    if (light.allEmitters == 0) throwBeamLost(emitting, program);
    if (!std::ranges::all_of(light.emitters, [](const Emitter& e) { return e.depthM > 0; }))
        throw InputError(TEXT("some rays start beyond the detector, %1 m away; move it further off"), d.distanceM);
    return light;
}

DiffractionResult diffract(const Setup& setup, const Device& device, const JobContext& job, DiffractionUse use) {
    const bool isPoint = setup.diffraction.pointSource && !isInPhase(setup.source);
    if (!sumsRays(setup)) {
        DiffractionResult result = diffractWaves(isPoint ? ofOneElectron(setup, job) : setup, job);
        result.used.pointSource = isPoint;
        return result;
    }
    Setup placed = emittingSetup(setup, job);
    placed.diffraction = proposeDetector(placed, job);
    const Diffraction& d = placed.diffraction;
    const Detector detector = detectorOf(d);
    requireMemory(140.0 * static_cast<double>(detector.pixels()), TEXT("the detector's field"));
    EmittedLight light = emitWaves(placed, device, job.stage(0, 0.2));

    const SumOptions options{device, d.gpuAlgorithm, d.method};
    FieldSum field(detector);
    const FastSum sum = addEmitters(light, field, options, job.stage(0.2, 1));
    DiffractionResult result{d, {}, nullptr, light.rays, light.allEmitters, sum.transforms, sum.directShare};
    result.used.pointSource = isPoint;
    result.isSpeckle = !isInPhase(placed.source) && d.usesPhases;
    const double perRay = 1 / static_cast<double>(d.shape == DetectorShape::Line ? result.emitters : result.rays);
    if (use == DiffractionUse::Picture && ranks().count() == 1) {
        result.picture = pictureOf(result, field.intensity(perRay));
        return result;
    }
    FieldPlanes planes = field.takePlanes();
    ranks().sum(planes);
    result.intensity = intensityOf(planes, detector, perRay);
    result.picture = pictureOf(result, Image<float>(result.intensity));
    return result;
}

} // namespace skybeam::beamline
