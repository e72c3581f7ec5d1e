#include "compute/beamline/methods/trace/survey.h"

#include "compute/beamline/model/columns.h"

#include "compute/beamline/kernels/tracer.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

constexpr std::size_t drawnRays = 160;
constexpr std::size_t drawnHits = 4000;

struct Totals {
    double good = 0, intensity = 0, energyEv = 0;

    explicit Totals(const Beam& rays) {
        const double share = 1 / static_cast<double>(rays.size());
        for (const Ray& ray : rays) {
            if (!ray.isGood()) continue;
            good += share;
            intensity += share * ray.intensity();
            energyEv += share * ray.intensity() * ray.wavenumberPerM * evPerWavenumber;
        }
    }
};

Offset halfSizeOf(const Stage& stage) {
    const Element& part = stage.part;
    if (part.kind() == ElementKind::Slit) {
        if (part.get<Screen>().opening == Opening::Open || part.get<Screen>().opening == Opening::Polygons ||
            part.get<Screen>().blocks)
            return {};
        return {part.get<Screen>().widthUm * micro / 2, part.get<Screen>().heightUm * micro / 2};
    }
    if (part.get<Outline>().shape == OutlineShape::Unlimited) return {};
    return {part.get<Outline>().widthMm * milli / 2,
            part.get<Outline>().lengthMm * milli / 2 * std::abs(std::cos(stage.incidenceRad))};
}

/// Notes the rays as they arrive.
void noteStage(const Stage& stage, const Beam& rays, Survey& survey) {
    const Element& part = stage.part;
    const Frame turn = Frame::rotation(1, part.orientationDeg * radPerDeg);
    Offset widest;
    for (std::size_t i = 0; i < survey.paths.size(); ++i) {
        if (!rays[i].isGood()) continue;
        const Vector& p = rays[i].positionM;
        const Vector& v = rays[i].direction;
        const double stepM = (part.distanceM - p.y) / v.y;
        const Vector pointM = turn.point({p.x + stepM * v.x, 0, p.z + stepM * v.z});
        survey.paths[i].push_back({pointM.x, pointM.z});
        widest = {std::max(widest.x, std::abs(pointM.x)), std::max(widest.z, std::abs(pointM.z))};
    }
    const Offset own = halfSizeOf(stage);
    survey.stages.push_back({stage.element, part.kind(), part.distanceM, part.imageDistanceM,
                             part.orientationDeg * radPerDeg, stage.incidenceRad, stage.exitRad,
                             own.x > 0 ? own : widest});
}

/// Adds the straight stretch from `fromM` to `toM` along y of the rays' frame, whose origin lies at `originM`.
void addStretch(const Beam& rays, const Frame& toLab, double originM, double fromM, double toM, Survey& survey) {
    struct Line { // The moments of offset + slope * y.
        double offset = 0, slope = 0, offsets = 0, product = 0, slopes = 0;

        void add(double weight, double a, double b) {
            *this = {offset + weight * a, slope + weight * b, offsets + weight * a * a, product + weight * a * b,
                     slopes + weight * b * b};
        }
        [[nodiscard]] Moments at(double y, double total, double axisM) const {
            const double mean = (offset + slope * y) / total;
            return {axisM + mean,
                    std::sqrt(std::max(0.0, (offsets + y * (2 * product + y * slopes)) / total - mean * mean))};
        }
    } across, up;
    const Frame turn = toLab.then(Frame::shift({-toLab.shiftM.x, -toLab.shiftM.y, -toLab.shiftM.z}));
    double total = 0;
    for (const Ray& ray : rays) {
        const Vector& v = ray.direction;
        if (!ray.isGood() || v.y == 0) continue;
        const Vector slope = turn.point({v.x / v.y, 0, v.z / v.y});
        const Vector offset = turn.point(
            {ray.positionM.x - ray.positionM.y * v.x / v.y, 0, ray.positionM.z - ray.positionM.y * v.z / v.y});
        across.add(ray.intensity(), offset.x, slope.x);
        up.add(ray.intensity(), offset.z, slope.z);
        total += ray.intensity();
    }
    const int steps = toM - fromM > 0.1 ? 32 : 1;
    for (int i = 0; i <= steps && total > 0 && toM >= fromM; ++i) {
        const double y = std::lerp(fromM, toM, 1.0 * i / steps);
        const Vector axisM = toLab.point({0, y, 0});
        survey.envelope.push_back({originM + y, across.at(y, total, axisM.x), up.at(y, total, axisM.z)});
    }
}

void describeSurface(const Stage& stage, const Surface& surface, double pathM, Footprint& f) {
    const auto radiusM = [&](double square) { return square == 0 ? 0 : -surface.shape.conic[8] / (2 * square); };
    const auto& turn = stage.poleToLab.turn;
    f.pathM = pathM;
    f.axisGrazingRad = pi / 2 - stage.incidenceRad;
    f.poleM = stage.poleToLab.shiftM;
    f.normal = {turn[0][2], turn[1][2], turn[2][2]};
    f.radiusM = radiusM(surface.shape.conic[1]);
    f.sagittalRadiusM = radiusM(surface.shape.conic[0]);
    f.lengthM = 2 * surface.outline.halfM[1];
    const auto& figure = stage.part.get<Figure>();
    if (figure.shape == Shape::Plane || figure.shape > Shape::Hyperboloid || figure.design == Design::Radii) return;
    f.objectM = figure.design == Design::Foci ? figure.objectM : stage.part.distanceM;
    f.imageM = figure.design == Design::Foci ? figure.imageM : stage.part.imageDistanceM;
}

/// From the rays after the stage, and which of them were good before it.
Footprint footprintOf(const std::vector<bool>& arrived, const Beam& rays) {
    Footprint footprint;
    Beam good;
    for (std::size_t i = 0; i < rays.size(); ++i) {
        const Ray& ray = rays[i];
        if (!arrived[i] || ray.flag < flags::deadBelow) continue;
        if (ray.isGood()) good.push_back(ray);
        if (footprint.hits.size() < drawnHits)
            footprint.hits.push_back({ray.hitXM, ray.hitYM, std::asin(std::min(ray.sinGrazing, 1.0)), !ray.isGood()});
    }
    footprint.xM = momentsOf(good, [](const Ray& ray) { return ray.hitXM; });
    footprint.yM = momentsOf(good, [](const Ray& ray) { return ray.hitYM; });
    footprint.grazingRad = momentsOf(good, [](const Ray& ray) { return std::asin(std::min(ray.sinGrazing, 1.0)); });
    return footprint;
}

} // namespace

Survey surveyBeamline(const Setup& setup, std::int64_t rays, const JobContext& job) {
    const Program program = compile(setup);
    Beam beam(std::min(rays, program.rays));
    traceOnCpu(sampledAtRandom(program.sourceView()), 0, beam);
    Survey survey{.elements = std::vector<ElementSurvey>(setup.elements.size())};
    for (std::size_t i = 0; i < std::min(drawnRays, beam.size()); ++i)
        survey.paths.push_back({{beam[i].positionM.x, beam[i].positionM.z}});

    survey.sourceIntensity = Totals(beam).intensity;
    double tries = 0;
    for (const Ray& ray : beam) tries += ray.tries;
    double photonsPerS = program.photonsPerS * static_cast<double>(beam.size()) / tries;
    std::vector<bool> arrived(beam.size());
    double pathM = 0;
    double flownM = 0; // From the last pole to the plane where the rays are.
    Frame toLab;
    for (const Stage& stage : program.stages) {
        job.throwIfStopped();
        const bool isFirstPart = survey.stages.empty() || survey.stages.back().element != stage.element;
        if (isFirstPart || stage.part.kind() != ElementKind::Refractor)
            addStretch(beam, toLab, pathM, -flownM, stage.part.distanceM, survey);
        noteStage(stage, beam, survey);
        std::transform(beam.begin(), beam.end(), arrived.begin(), std::mem_fn(&Ray::isGood));
        advance(program, program.stepsBetween(stage.firstStep, stage.endStep), beam);
        const Totals after(beam);
        ElementSurvey& element = survey.elements[stage.element];
        if (isFirstPart)
            element = {.pathM = pathM + stage.part.distanceM,
                       .grazingRad = pi / 2 - stage.incidenceRad,
                       .poleM = stage.poleToLab.shiftM};
        if (stage.surfaceStep >= 0 && (isFirstPart || stage.part.kind() != ElementKind::Refractor)) {
            element.footprints.push_back(footprintOf(arrived, beam));
            describeSurface(stage, program.steps[stage.surfaceStep].surface, pathM + stage.part.distanceM,
                            element.footprints.back());
        }
        if (!stage.hasEfficiency) photonsPerS = 0;
        element.photonsPerS = after.intensity * photonsPerS;
        element.powerW = after.energyEv * photonsPerS * joulesPerEv;
        flownM = stage.part.imageDistanceM;
        toLab = stage.imageToLab;
        element.goodFraction = after.good;
        element.intensityPerRay = after.intensity;
        pathM += stage.part.distanceM + stage.part.imageDistanceM;
    }
    addStretch(beam, toLab, pathM, -flownM, 0, survey);

    for (std::size_t i = 0; i < survey.paths.size(); ++i)
        if (beam[i].isGood()) survey.paths[i].push_back({beam[i].positionM.x, beam[i].positionM.z});
    return survey;
}

double commonFocusM(const BeamStatistics& beam) {
    const double x = beam.xRad.sigma * beam.xRad.sigma;
    const double z = beam.zRad.sigma * beam.zRad.sigma;
    return x + z > 0 ? (x * beam.focusXM + z * beam.focusZM) / (x + z) : 0;
}

Caustic causticOf(const BeamStatistics& beam) {
    // Rays are straight, so each size is a hyperbola about its waist.
    const auto depthM = [](double waistM, const Moments& angle) {
        return angle.sigma > 1e-12 ? waistM / angle.sigma : 1;
    };
    const double xReachM = std::abs(beam.focusXM) + 3 * depthM(beam.waistXM, beam.xRad);
    const double zReachM = std::abs(beam.focusZM) + 3 * depthM(beam.waistZM, beam.zRad);
    const double reachM =
        roundUp(std::clamp(std::min(std::max(xReachM, zReachM), 10 * std::min(xReachM, zReachM)), 1e-6, 100.0));
    Caustic caustic;
    for (int i = -150; i <= 150; ++i) {
        const double distanceM = reachM * i / 150;
        caustic.distanceM.push_back(distanceM);
        caustic.sigmaXM.push_back(std::hypot(beam.waistXM, beam.xRad.sigma * (distanceM - beam.focusXM)));
        caustic.sigmaZM.push_back(std::hypot(beam.waistZM, beam.zRad.sigma * (distanceM - beam.focusZM)));
    }
    return caustic;
}

} // namespace skybeam::beamline
