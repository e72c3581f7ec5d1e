#include "compute/beamline/methods/checks.h"

#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/fourier/nufft.h"

#include <algorithm>

namespace skybeam::beamline {
namespace {

/// One of each kind of step, surface, deflection and reflectivity.
std::vector<Element> assortedElements() {
    Element slit = newElement(ElementKind::Slit);
    slit.edit<Screen>().absorbs = true;
    Element toroid = newElement(ElementKind::Mirror);
    toroid.imageDistanceM = 5;
    toroid.edit<Figure>().shape = Shape::Toroid;
    toroid.edit<Coating>().kind = CoatingKind::Single;
    toroid.edit<Outline>().shape = OutlineShape::Rectangle;
    toroid.edit<HeightErrors>().kind = HeightKind::Random;
    Element grating = newElement(ElementKind::Grating);
    grating.edit<Ruling>() = {
        .kind = RulingKind::Varied, .mount = Mount::FixedDeviation, .energyEv = 10'000, .terms = {0.01}};
    grating.edit<Glancing>().grazingMrad = 5;
    grating.edit<Coating>().kind = CoatingKind::Multilayer;
    grating.edit<Coating>().pairs = 3;
    Element laue = newElement(ElementKind::Crystal);
    laue.edit<Crystal>().laue = true;
    laue.edit<Crystal>().thicknessMm = 0.008;
    return {slit,    newElement(ElementKind::Monochromator), laue, newElement(ElementKind::Lens), toroid,
            grating, newElement(ElementKind::IdealLens)};
}

std::vector<double> tracedRays(const Setup& setup, const Device& device) {
    const Program program = compile(setup);
    Beam rays(40);
    makeTracer(program, device)->trace(0, rays);
    std::vector<double> numbers;
    for (const Ray& ray : rays)
        if (ray.isGood())
            numbers.insert(numbers.end(), {ray.positionM.x / milli, ray.direction.z / milli, std::sqrt(ray.intensity()),
                                           ray.wavenumberPerM * 1e-11});
    return numbers;
}

std::vector<double> elements(const Device& device) {
    return tracedRays({.source = {.bandwidthEv = 0.5, .sShare = 0.6}, .elements = assortedElements()}, device);
}

std::vector<double> sources(const Device& device) {
    std::vector<double> numbers;
    for (const SourceKind kind : {SourceKind::BendingMagnet, SourceKind::Wiggler, SourceKind::Undulator})
        std::ranges::copy(tracedRays({.source = {.kind = kind,
                                                 .energyEv = 8000,
                                                 .bandwidthEv = 10,
                                                 .periods = 4,
                                                 .acceptance = Acceptance::Angles,
                                                 .acceptanceUrad = {0, 1e3, -1e3, 1e3}}},
                                     device),
                          std::back_inserter(numbers));
    return numbers;
}

std::vector<double> histogram(const Device& device) {
    JobContext job;
    const TraceResult result = traceBeam(
        {.source = {.rays = 300}, .elements = {newElement(ElementKind::Slit)}, .plot = {.bins = 8}}, device, job);
    std::vector<double> numbers(result.image->pixels.begin(), result.image->pixels.end());
    numbers.insert(numbers.end(), {result.beam.xM.sigma / micro, result.beam.goodFraction, result.vertical.fwhm,
                                   result.horizontal.fwhm});
    return numbers;
}

/// Through one of each kind of step that the tracer of offsets has.
std::vector<double> offsets(Precision precision, const Device& device) {
    std::vector<Element> line = assortedElements();
    std::erase_if(
        line, [](const Element& e) { return e.kind() == ElementKind::Grating || e.kind() == ElementKind::Crystal; });
    const Program program = compile({.source = {.bandwidthEv = 0.5, .sShare = 0.6}, .elements = line});
    const Binning binning{{Column::X, -0.1, 15, 3}, {Column::Energy, 9999, 2, 4}, 10'000};
    const TallyPlan plan = planTally(program, binning, precision);
    require((precision == Precision::Double ? !!plan.inDouble : !!plan.inSingle), "the tracer of offsets is not taken");
    const auto tracer = makeTracer(program, device);
    tracer->startTally(plan);
    tracer->tally(0, 300);
    const Harvest harvest = tracer->harvest(false);
    std::vector<double> numbers = harvest.profiles;
    const double weight = harvest.sums[sums::Weight];
    numbers.insert(numbers.end(), {harvest.sums[sums::Good], harvest.sums[sums::SWeight],
                                   std::sqrt(harvest.sums[sums::XX] / weight) / micro,
                                   std::sqrt(harvest.sums[sums::VzVz] / weight) / micro});
    return numbers;
}

/// Over the narrow and the exact form of the phase.
std::vector<double> fresnel(DiffractionMethod method, GpuAlgorithm algorithm, Device device) {
    device.feedsViews = true;
    std::vector<double> numbers;
    for (const double distanceM : {1.0, 0.01}) {
        const Setup setup{.source = {.energyEv = 100, .sShare = 0.6},
                          .diffraction = {.rays = 300,
                                          .pointSource = false,
                                          .distanceM = distanceM,
                                          .xFromUm = -50,
                                          .xToUm = 50,
                                          .zFromUm = -9,
                                          .zToUm = 9,
                                          .xPixels = 13,
                                          .zPixels = 5,
                                          .method = method,
                                          .gpuAlgorithm = algorithm}};
        const PicturePtr picture = diffract(setup, device, {}, DiffractionUse::Picture).picture;
        for (const double value : picture->pixels) numbers.push_back(value * distanceM * distanceM);
    }
    return numbers;
}

} // namespace

std::vector<DeviceCheck> deviceChecks() {
    std::vector<DeviceCheck> checks{
        {"beamline.elements", 1e-6, elements},
        {"beamline.sources", 1e-8, sources},
        {"beamline.histogram", 1e-6, histogram},
        {"beamline.histogram_of_offsets", 1e-4,
         [](const Device& device) { return offsets(Precision::Automatic, device); }},
        {"beamline.histogram_of_double_offsets", 1e-8,
         [](const Device& device) { return offsets(Precision::Double, device); }},
        {"beamline.fresnel_by_pixel", 2e-5,
         [](const Device& device) { return fresnel(DiffractionMethod::Direct, GpuAlgorithm::ImageBased, device); }},
        {"beamline.fresnel_by_ray", 2e-5,
         [](const Device& device) { return fresnel(DiffractionMethod::Direct, GpuAlgorithm::RayBased, device); }},
        {"beamline.fast_fresnel", 1e-4,
         [](const Device& device) { return fresnel(DiffractionMethod::Fast, GpuAlgorithm::ImageBased, device); }}};
    std::ranges::copy(fourier::deviceChecks(), std::back_inserter(checks));
    return checks;
}

} // namespace skybeam::beamline
