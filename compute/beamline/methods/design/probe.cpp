#include "compute/beamline/methods/design/probe.h"
#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/model/places.h"

#include <algorithm>
#include <numbers>

namespace skybeam::beamline {
namespace {

double lightOf(const Ray& ray) {
    return ray.isGood() ? ray.intensity() : 0;
}

void traceThrough(const Program& program, int from, int to, Beam& rays) {
    if (from < to) advance(program, program.stepsBetween(from, to), rays);
}

} // namespace

const FieldInfo& Handle::field() const {
    static Element any;
    return *elementSchema().bind(any).find(key);
}

double Handle::valueIn(const Setup& setup) const {
    if (key == "position_m") return positionsOf(setup.elements)[element];
    Element copy = setup.elements[element];
    return std::get<double>(elementSchema().bind(copy).get(key));
}

void Handle::set(Setup& setup, double value) const {
    if (key != "position_m") return elementSchema().bind(setup.elements[element]).set(key, value);
    const std::vector<double> positionsM = positionsOf(setup.elements);
    if (value == positionsM[element]) return;
    const Element& own = setup.elements[element];
    const bool isEnd = element + 1 == setup.elements.size() && own.imageDistanceM == 0;
    if (!(value > (element == 0 ? 0 : positionsM[element - 1] + ownLengthM(setup.elements[element - 1])) &&
          (isEnd || value + ownLengthM(own) < positionsM[element + 1])))
        throw InputError(TEXT("%1 cannot pass its neighbours"), describe(own, element));
    moveElement(setup, element, value, static_cast<int>(element));
}

std::vector<std::string> figureKeys(Element& element) {
    if (element.find<IdealLens>()) return {"focal_x_m", "focal_z_m"};
    if (auto* kb = element.find<KbPair>()) {
        if (kb->objectM == 0) kb->objectM = element.distanceM;
        if (kb->secondObjectM == 0) kb->secondObjectM = kb->objectM;
        return {"pair_object_m", "second_object_m"};
    }
    std::vector<std::string> keys;
    if (element.get<Ruling>().kind == RulingKind::Varied) keys = {"lines_per_mm2", "lines_per_mm3"};
    auto* figure = element.find<Figure>();
    if (!figure) return keys;
    if (figure->shape == Shape::Bent) keys.insert(keys.end(), {"upstream_moment_n_m", "downstream_moment_n_m"});
    if (!elementSchema().bind(element).isEnabled("design") || element.get<Ruling>().mount == Mount::Rowland)
        return keys;
    if (figure->design == Design::Distances) {
        figure->design = Design::Foci;
        figure->objectM = element.distanceM;
        figure->imageM = element.imageDistanceM;
        figure->designGrazingMrad = 0;
    }
    const bool collimates = figure->shape == Shape::Paraboloid && !figure->focusing;
    keys.emplace_back(figure->design == Design::Radii ? "radius_m" : collimates ? "object_m" : "image_m");
    if (figure->design == Design::Radii && figure->shape != Shape::Sphere && figure->shape != Shape::Paraboloid)
        keys.emplace_back("minor_radius_m");
    return keys;
}

std::vector<std::string> pitchKeys(const Element& element) {
    if (element.find<Pair>()) return {"first_pitch_urad", "second_pitch_urad"};
    if (element.find<Glancing>()) return {"pitch_urad"};
    return {};
}

std::size_t shownElements(const Setup& setup) {
    return setup.plot.afterElement < 0 ? setup.elements.size()
                                       : std::min<std::size_t>(setup.plot.afterElement, setup.elements.size());
}

Probe::Probe(const Setup& setup, std::size_t firstChanged, double wanted, int draw, const JobContext& job)
    : source_(setup.source) {
    const Program program = compileForPlot(setup);
    requireRaysSuffice({setup.elements.begin(), setup.elements.begin() + static_cast<int>(shownElements(setup))});
    band_ = program.band;
    // A formula may carry a change upstream.
    const auto changing = std::ranges::find_if(program.stages, [&](const Stage& stage) {
        return stage.element >= firstChanged || !setup.elements[stage.element].formulas.empty();
    });
    const int steps = static_cast<int>(program.steps.size());
    const int fixedSteps = changing == program.stages.end() ? steps : changing->firstStep;

    const bool isEndless = !program.given && setup.source.sampling != Sampling::WholeGrid;
    const std::int64_t most = isEndless ? 4'000'000 : program.rays;
    double light = 0;
    double squares = 0;
    double brightest = 0;
    for (std::int64_t first = 0; first < most; first += 4096) {
        if (isEndless && (light * light > wanted * squares || std::ssize(rays_) > 20 * wanted)) break;
        job.throwIfStopped();
        Beam emitted(std::min<std::int64_t>(4096, most - first));
        traceOnCpu(program.sourceView(), first + (isEndless ? draw * most : 0), emitted);
        Beam traced = emitted;
        traceThrough(program, 0, fixedSteps, traced);
        for (const Ray& ray : traced) brightest = std::max(brightest, lightOf(ray));
        // Russian roulette: of the rays that arrive faint, a few go on and stand for all.
        for (std::size_t i = 0; i < emitted.size(); ++i) {
            Ray& ray = emitted[i];
            drawn_ += 1;
            const double chance = std::min(lightOf(traced[i]) / (0.3 * brightest), 1.0);
            if (!(std::fmod(drawn_ * std::numbers::phi, 1) < chance)) continue;
            for (double* part : {&ray.s.re, &ray.s.im, &ray.p.re, &ray.p.im}) *part /= std::sqrt(chance);
            rays_.push_back(ray);
        }
        traceThrough(program, fixedSteps, steps, traced);
        for (const Ray& ray : traced) {
            light += lightOf(ray);
            squares += lightOf(ray) * lightOf(ray);
        }
    }
    if (!(light > 0)) throwBeamLost(setup, program);
}

Spot Probe::measure(Setup setup) const {
    settleWithFormulas(setup);
    if (setup.source != source_)
        throw InputError(TEXT("a formula ties the source to an element that is to change; remove that formula"));
    // The rays are there already, so a plain source of the same band saves the work of the real one.
    setup.source = {.energyEv = (band_.minEv + band_.maxEv) / 2, .bandwidthEv = band_.maxEv - band_.minEv};
    const Program program = compileForPlot(setup);
    Beam rays = rays_;
    if (!program.fusedSteps.empty()) advance(program, Span<const Step>(program.fusedSteps), rays);
    std::erase_if(rays, [](const Ray& ray) { return !(lightOf(ray) > 0); });
    Spot spot;
    for (const Ray& ray : rays) spot.light += ray.intensity() / drawn_;
    spot.horizontalM = momentsOf(rays, [](const Ray& ray) { return ray.positionM.x; });
    spot.verticalM = momentsOf(rays, [](const Ray& ray) { return ray.positionM.z; });
    if (bearingOfX(program) == Bearing::Vertical) std::swap(spot.horizontalM, spot.verticalM);
    spot.divergenceRad = std::hypot(momentsOf(rays, [](const Ray& ray) { return ray.direction.x; }).sigma,
                                    momentsOf(rays, [](const Ray& ray) { return ray.direction.z; }).sigma);
    spot.bandEv = momentsOf(rays, [](const Ray& ray) { return ray.wavenumberPerM * evPerWavenumber; }).sigma;
    return spot;
}

} // namespace skybeam::beamline
