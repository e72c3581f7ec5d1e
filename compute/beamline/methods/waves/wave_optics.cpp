#include "compute/beamline/methods/waves/wave_optics.h"

#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/beamline/methods/waves/presentation.h"
#include "compute/beamline/methods/waves/ray_spot.h"
#include "compute/core/numbers.h"

namespace skybeam::beamline {
namespace coherence {
namespace {

/// The same beamline with one photon energy, up to the place that is shown. A file's rays keep their energies.
Setup atOneEnergy(Setup setup, double energyEv) {
    freezeTuning(setup);
    for (Element& element : setup.elements)
        if (auto* empty = element.find<Empty>()) empty->diffracts = false; // Every element does so here.
    Source& s = setup.source;
    s.energyEv = s.energyMinEv = s.energyMaxEv = energyEv;
    s.bandwidthEv = s.sigmaEv = 0;
    s.lines.clear();
    s.spectrumFile.clear();
    setup.plot = {.afterElement = setup.plot.afterElement, .offsetMm = setup.plot.offsetMm};
    return setup;
}

bool hasOneEnergy(const Source& s) {
    const bool isPlain = s.kind == SourceKind::Undulator || s.kind == SourceKind::GaussianUndulator ||
                         (s.kind == SourceKind::Geometric && s.lines.empty() && s.spectrumFile.empty());
    return isPlain && s.bandwidthEv == 0;
}

double changeBetween(const WaveBeam& coarse, const WaveBeam& fine) {
    const auto change = [](double a, double b) { return std::abs(a / b - 1); };
    double greatest = change(coarse.flux * coarse.plan.transmission, fine.flux * fine.plan.transmission);
    for (const int i : {0, 1})
        greatest = std::max({greatest, change(coarse.end[i].fwhmM, fine.end[i].fwhmM),
                             change(coarse.end[i].peakPerM, fine.end[i].peakPerM)});
    return greatest;
}

class Refiner {
public:
    Refiner(const Setup& setup, const Program& program, const JobContext& job) : job_(job), problem_{setup, program} {
        problem_.line = waveLineOf(setup, program, setup.source.energyEv, polarisationOf(setup.source));
        const WaveLine& line = problem_.line;
        problem_.source = waveSourceOf(setup.source, program, line.blocks.empty() ? line.lastWay : line.blocks[0].way);
        plans_ = {planWaves(problem_, {0}, false, job), planWaves(problem_, {1}, false, job)};
    }

    /// Whether the waves would take seconds.
    [[nodiscard]] bool isSlow() const {
        const WavePlan& plan = plans_[1];
        return std::ranges::any_of(plan.stations, [&](const Station& station) {
            const auto values = [&](int i) {
                return station.legs[i] ? 1.0 * station.legs[i]->to.count * plan.source[i].grid.count : 0;
            };
            return values(0) + values(1) > 2e6 || station.mask.size() > 150'000;
        });
    }

    [[nodiscard]] WaveResult sketch() const {
        return sketchOf(problem_, std::make_shared<const WaveBeam>(problem_, plans_[0], Effort{}, job_), 128, job_);
    }

    WaveResult run(double tolerance, const Publish<WaveResult>& publish) {
        Effort effort;
        auto beam = std::make_shared<const WaveBeam>(problem_, std::move(plans_[0]), effort, job_);
        if (publish) publish(sketchOf(problem_, beam, 128, job_));
        double error = 1;
        while (effort.level == 0 || (error > tolerance && effort.level < 6 && beam->work < 3e8)) {
            job_.setProgress(effort.level + 1, effort.level + 3);
            const Effort next{effort.level + 1};
            try {
                auto finer = std::make_shared<const WaveBeam>(
                    problem_, next.level == 1 ? std::move(plans_[1]) : planWaves(problem_, next, false, job_), next,
                    job_);
                error = changeBetween(*beam, *finer);
                beam = std::move(finer);
                effort = next;
            } catch (const Unsampled&) {
                if (effort.level == 0) throw; // Without a second level nothing is known of the error.
                break;
            }
        }
        WaveResult result = sketchOf(problem_, beam, 256, job_);
        result.error = error;
        addCoherence(problem_, *beam, result, job_);
        result.sourceCoherence = sourceCoherence();
        result.strehl = strehlOf(*beam, effort);
        for (const Message& message : problem_.source.leftOut) job_.warn(message);
        if (error > 2 * tolerance)
            job_.warn(
                {TEXT("the finest grids that fit still changed the result by %1 %"), formatNumber(100 * error, 2)});
        return result;
    }

private:
    [[nodiscard]] std::optional<WaveResult::Coherence> sourceCoherence() const {
        const PerAxis<SourceCut> cuts = wholeSource(problem_.source, {});
        if (std::max(cuts[0].grid.count, cuts[1].grid.count) > 800) return std::nullopt;
        try {
            const Light light = problem_.source.light(cuts, {}, job_);
            return spectrumOfModes(light, {light.projection(0, job_), light.projection(1, job_)}, job_).shares;
        } catch (const Unsampled&) {
            return std::nullopt;
        }
    }

    /// The peak over that of the same beamline with every wavefront error taken out.
    [[nodiscard]] std::optional<double> strehlOf(const WaveBeam& beam, const Effort& effort) const {
        if (!beam.plan.aberrates) return 1;
        const auto peakOf = [&](const WaveBeam& own) {
            Box windowsM;
            for (const int i : {0, 1}) windowsM[i] = Range::about(own.end[i].peakAtM, 0.75 * own.end[i].fwhmM);
            return std::ranges::max(own.picture(windowsM, {49, 49}, false, job_));
        };
        try {
            const Effort less{std::min(effort.level, 1)};
            return peakOf(beam) / peakOf(WaveBeam(problem_, planWaves(problem_, less, true, job_), less, job_));
        } catch (const Unsampled&) {
            return std::nullopt;
        }
    }

    const JobContext& job_;
    WaveProblem problem_;
    std::array<WavePlan, 2> plans_;
};

WaveResult wavesOrRays(const Setup& whole, const Setup& single, const Program& program, const JobContext& job,
                       const Publish<WaveResult>& publish) {
    std::optional<RaySpot> rays;
    try {
        Refiner refiner(single, program, job);
        if (refiner.isSlow()) rays = raySpotOf(single, program, job);
        if (!rays || rays->isNoise() || rays->result.diffractionWidening > whole.waves.tolerance / 2)
            return refiner.run(whole.waves.tolerance, publish);
        rays->result.whyRays = TEXT("the beam has very many modes");
    } catch (const Unsampled& reason) {
        if (!rays) rays = raySpotOf(single, program, job);
        if (rays->isNoise())
            throw Unsampled(TEXT("only %1 rays get through, which show no spot, and waves cannot be sampled: %2"),
                            std::llround(rays->effectiveRays), reason.message());
        rays->result.whyRays = reason.message();
        const double widening = rays->result.diffractionWidening;
        if (widening <= 3 * whole.waves.tolerance) return rays->result;
        const SourceKind kind = single.source.kind;
        if (kind != SourceKind::Wiggler && kind != SourceKind::UndulatorFile && kind != SourceKind::RayFile) {
            if (!rays->element) throw;
            throw Unsampled(TEXT("%1 diffracts, which rays leave out, and waves cannot be sampled: %2"),
                            describe(single.elements[*rays->element], *rays->element), reason.message());
        }
        job.warn({TEXT("this source has no field, so the spot is that of rays; it leaves out diffraction, which would "
                       "widen it by about %1 %"),
                  formatNumber(100 * widening, 3)});
    }
    return rays->result;
}

} // namespace
} // namespace coherence

double typicalEnergyEv(const Setup& setup, const JobContext& job) {
    if (coherence::hasOneEnergy(setup.source)) return setup.source.energyEv;
    const Program program = compileForPlot(setup);
    if (program.band.minEv == program.band.maxEv) return program.band.minEv;
    Beam rays = pilotRays(program, job);
    std::erase_if(rays, [](const Ray& ray) { return !(ray.intensity() > 0); });
    if (rays.empty()) throwBeamLost(setup, program);
    std::ranges::sort(rays, {}, &Ray::wavenumberPerM);
    const auto quantileEv = [&](double share) {
        double rest = 0;
        for (const Ray& ray : rays) rest += share * ray.intensity();
        auto ray = rays.begin();
        while ((rest -= ray->intensity()) > 0 && ray + 1 != rays.end()) ++ray;
        return std::clamp(ray->wavenumberPerM * evPerWavenumber, program.band.minEv, program.band.maxEv);
    };
    const double middleEv = (program.band.minEv + program.band.maxEv) / 2;
    const bool isCentral = setup.source.lines.empty() && quantileEv(0.25) <= middleEv && middleEv <= quantileEv(0.75);
    return isCentral ? middleEv : quantileEv(0.5);
}

std::optional<WaveResult> sketchWaves(const Setup& setup, const JobContext& job) {
    const Setup single =
        coherence::atOneEnergy(setup, setup.waves.energyEv > 0 ? setup.waves.energyEv : typicalEnergyEv(setup, job));
    const Program program = compileForPlot(single);
    try {
        const coherence::Refiner refiner(single, program, job);
        return refiner.isSlow() ? std::nullopt : std::optional(refiner.sketch());
    } catch (const coherence::Unsampled&) {
        return std::nullopt;
    }
}

WaveResult propagateWaves(const Setup& setup, const JobContext& job, const Publish<WaveResult>& publish) {
    wavesSchema().validate(setup.waves);
    const double energyEv = setup.waves.energyEv > 0 ? setup.waves.energyEv : typicalEnergyEv(setup, job);
    const Setup single = coherence::atOneEnergy(setup, energyEv);
    const Program program = compileForPlot(single);
    // A typed flux is that of the whole band.
    const Source& s = setup.source;
    const bool isFlatBand = s.bandwidthEv > 0 && s.lines.empty() && s.spectrumFile.empty() && s.sigmaEv == 0;
    const bool hasBand = !coherence::hasOneEnergy(s);
    const auto withFlux = [&](WaveResult result) {
        if (hasBand && !hasRingCurrent(s) && s.kind != SourceKind::RayFile && s.kind != SourceKind::UndulatorFile) {
            result.photonsPerSPerEv = isFlatBand ? result.photonsPerS / s.bandwidthEv : 0;
            result.photonsPerS = 0;
        }
        if (!program.passesKnownFlux()) result.photonsPerS = result.photonsPerSPerEv = 0;
        return result;
    };
    const Publish<WaveResult> sketch = [&](WaveResult result) { publish(withFlux(std::move(result))); };
    const WaveResult result = coherence::wavesOrRays(setup, single, program, job, publish ? sketch : nullptr);
    if (hasBand && setup.waves.energyEv == 0) coherence::warnOfBand(setup, single, result, job);
    return withFlux(result);
}

} // namespace skybeam::beamline
