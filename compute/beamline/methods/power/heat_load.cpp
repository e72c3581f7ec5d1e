#include "compute/beamline/methods/power/heat_load.h"

#include "compute/beamline/kernels/tables-inl.h"
#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/optics/compile.h"
#include "compute/beamline/methods/optics/grooves.h"
#include "compute/beamline/methods/power/white_line.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"

#include <algorithm>

namespace skybeam::beamline {
namespace {

constexpr int powerSpectrumBins = 300;
constexpr double mostNoise = 0.05; ///< Of the power that reaches an element, before a warning.

/// A monochromator passes a ten-thousandth of the white beam, so its bands get rays of their own.
Beam whiteRays(WhiteSource& source, const WhiteLine& line, std::int64_t count, const JobContext& job) {
    const auto& bands = line.passbands;
    Beam rays = source.drawWhole(bands.empty() ? count : count * 2 / 3, job);
    std::erase_if(rays, [&](const Ray& ray) {
        const double energyEv = ray.wavenumberPerM * evPerWavenumber;
        const auto holds = [&](const EnergyRange& band) { return energyEv >= band.minEv && energyEv < band.maxEv; };
        return std::ranges::any_of(bands, holds) && line.slit.passes(ray);
    });
    constexpr std::int64_t raysAtOneEnergy = 128;
    for (std::size_t b = 0; b < bands.size(); ++b) {
        const std::int64_t own = b == 0 ? count / 4 : count / (8 * std::ssize(bands));
        const std::int64_t energies = std::max<std::int64_t>(own / raysAtOneEnergy, 16);
        const double stepEv = (bands[b].maxEv - bands[b].minEv) / static_cast<double>(energies);
        for (std::int64_t i = 0; i < energies; ++i) {
            job.throwIfStopped();
            const double energyEv = bands[b].minEv + (static_cast<double>(i) + 0.5) * stepEv;
            const double watts = source.photonsPerSPerEv(energyEv) * stepEv * energyEv * joulesPerEv;
            if (!(watts > 0)) continue;
            rays.resize(rays.size() + raysAtOneEnergy);
            const Span<Ray> added(&rays[rays.size() - raysAtOneEnergy], raysAtOneEnergy);
            source.drawAt(energyEv, i * raysAtOneEnergy, added);
            for (std::int64_t n = 0; n < added.size; ++n) {
                weigh(added[n], watts / raysAtOneEnergy);
                added[n].wavenumberPerM +=
                    (static_cast<double>(n * 37 % raysAtOneEnergy) / raysAtOneEnergy - 0.5) * stepEv / evPerWavenumber;
            }
        }
    }
    for (Ray& ray : rays) line.confine(ray);
    return rays;
}

Beam bandRays(const Program& program, std::int64_t count) {
    Beam rays(program.given ? std::min(count, program.rays) : count);
    traceOnCpu(sampledAtRandom(program.sourceView()), 0, rays);
    double tries = 0;
    for (const Ray& ray : rays) tries += ray.tries;
    std::erase_if(rays, [](const Ray& ray) { return !ray.isGood(); });
    for (Ray& ray : rays) weigh(ray, program.photonsPerS / tries * ray.wavenumberPerM * evPerWavenumber * joulesPerEv);
    return rays;
}

/// The share of a ray's power that a Laue crystal's thickness absorbs.
double slabAbsorption(const Program& program, const Surface& surface, const Ray& ray) {
    double factors[6];
    scalar::interpolate(program.pool.data(), surface.table, ray.wavenumberPerM, factors);
    const double perM = 2 * twoPi / ray.wavenumberPerM * surface.lattice.electronRadiusPerVolume * factors[1];
    return 1 - std::exp(-perM * surface.lattice.thicknessM / ray.sinGrazing);
}

/// Takes the rays through one stage after another, and notes what each takes.
class Calorimeter {
public:
    Calorimeter(const Program& program, Beam rays, bool withMaps, HeatLoads& result)
        : program_(program), rays_(std::move(rays)), withMaps_(withMaps), result_(result) {
        const EnergyRange& band = program.band;
        stepEv_ = (band.maxEv - band.minEv) / powerSpectrumBins;
        for (int i = 0; i < powerSpectrumBins && stepEv_ > 0; ++i)
            result.energiesEv.push_back(band.minEv + (i + 0.5) * stepEv_);
        for (const Ray& ray : rays_) result.sourceW += ray.intensity();
        result.sourceWPerEv = spectrum();
    }

    void passElement(Span<const Stage> stages, const JobContext& job) {
        ElementLoad& load = result_.elements.emplace_back();
        const auto& all = result_.elements;
        load.incidentW = all.size() > 1 ? all[all.size() - 2].passedW : result_.sourceW;
        std::vector<Deposit> deposits;
        if (withMaps_) {
            const Frame plane = Frame::shift({0, -stages[0].part.distanceM, 0});
            for (const Ray& ray : rays_) deposits.push_back(depositOn(plane, ray, ray.intensity()));
            load.incidentPeakWPerMm2 = peakDensityOf(std::exchange(deposits, {}));
        }
        double takenW = 0;
        for (const Stage& stage : stages) {
            job.throwIfStopped();
            takenW += passStage(stage, load, deposits);
            const bool isFace = stage.surfaceStep >= 0 &&
                                program_.steps[stage.surfaceStep].surface.deflection != Surface::Deflection::Refraction;
            if (!isFace && &stage != stages.end() - 1) continue;
            load.hasFaces = isFace;
            load.surfacesW.push_back(std::exchange(takenW, 0));
            load.maps.push_back(powerMapOf(std::exchange(deposits, {}), isFace ? TEXT("y") : TEXT("z")));
            double& peakWPerMm2 = load.maps.back().peakWPerMm2;
            peakWPerMm2 = std::max(peakWPerMm2, std::exchange(stoppedShare_, 0) * load.incidentPeakWPerMm2);
        }
        double squares = 0;
        for (const Ray& ray : rays_) {
            load.passedW += ray.intensity();
            squares += ray.intensity() * ray.intensity();
        }
        load.absorbedW = load.incidentW - load.passedW;
        if (load.absorbedW < 1e-9 * load.incidentW) load.absorbedW = 0; // Rounding.
        load.passedErrorW = std::sqrt(squares);
        load.passedWPerEv = spectrum();
    }

private:
    /// Where the ray crosses the plane y = 0 of a frame.
    static Deposit depositOn(const Frame& frame, const Ray& ray, double watts) {
        const Vector p = frame.point(ray.positionM);
        const Vector ahead = frame.point(ray.direction);
        const Vector v{ahead.x - frame.shiftM.x, ahead.y - frame.shiftM.y, ahead.z - frame.shiftM.z};
        return {static_cast<float>((p.x - p.y * v.x / v.y) / milli),
                static_cast<float>((p.z - p.y * v.z / v.y) / milli), static_cast<float>(watts)};
    }

    /// Returns the watts that stay in the stage's surface, or in its screen if it has no surface.
    double passStage(const Stage& stage, ElementLoad& load, std::vector<Deposit>& deposits) {
        const Surface* surface = stage.surfaceStep >= 0 ? &program_.steps[stage.surfaceStep].surface : nullptr;
        Frame plane = program_.steps[stage.firstStep].frame;
        if (!stage.screenSteps.empty()) plane = plane.then(program_.steps[stage.screenSteps[0]].frame);
        std::vector<Deposit> arriving(rays_.size());
        std::vector<double> beforeW(rays_.size());
        for (std::size_t n = 0; n < rays_.size(); ++n) {
            beforeW[n] = rays_[n].intensity();
            if (!surface && withMaps_) arriving[n] = depositOn(plane, rays_[n], 0);
        }
        // A surface's own screens act apart from it, so that a filter's heat does not appear on a mirror.
        int split = stage.firstStep;
        std::vector<double> besideW(rays_.size());
        if (surface && !stage.screenSteps.empty()) {
            advance(program_, program_.stepsBetween(split, stage.surfaceStep), rays_);
            split = stage.surfaceStep;
            for (std::size_t n = 0; n < rays_.size(); ++n) besideW[n] = beforeW[n] - wattsOf(rays_[n]);
        }
        const bool isFace = surface && surface->deflection != Surface::Deflection::Refraction;
        const bool hasMore = isFace && (!stage.screenSteps.empty() || stage.part.imageSlit.active);
        const int end = hasMore ? stage.surfaceStep + 1 : stage.endStep;
        advance(program_, program_.stepsBetween(split, end), rays_);

        double takenW = 0;
        double lostW = 0;
        for (std::size_t n = 0; n < rays_.size(); ++n) {
            const Ray& ray = rays_[n];
            const double reachingW = beforeW[n] - besideW[n];
            double watts = reachingW - wattsOf(ray);
            if (isFace && !ray.isGood() && ray.flag != flags::noOrder) watts = 0;
            if (isFace && watts > 0 && surface->reflectivity == Surface::Reflectivity::Laue)
                watts = std::min(watts, reachingW * slabAbsorption(program_, *surface, ray));
            lostW += beforeW[n];
            takenW += watts;
            const Deposit deposit =
                surface ? Deposit{static_cast<float>(ray.hitXM / milli), static_cast<float>(ray.hitYM / milli)}
                        : arriving[n];
            if (withMaps_ && std::abs(watts) > 1e-9 * reachingW && std::isfinite(deposit.xMm + deposit.yMm))
                deposits.push_back({deposit.xMm, deposit.yMm, static_cast<float>(watts)});
        }
        if (!surface && withMaps_) noteStoppedShare(std::move(arriving), beforeW);
        advance(program_, program_.stepsBetween(end, stage.endStep), rays_);
        std::erase_if(rays_, [](const Ray& ray) { return !(wattsOf(ray) > 0); });
        for (const Ray& ray : rays_) lostW -= ray.intensity();
        if (lostW - takenW > 1e-9 * load.incidentW) load.besideW += lostW - takenW;
        return std::max(takenW, 0.0);
    }

    /// A blade is hottest at its very edge, which smoothing rounds off. But it takes all that arrives there, and the
    /// arriving beam is smooth.
    void noteStoppedShare(std::vector<Deposit> arriving, const std::vector<double>& watts) {
        if (std::ranges::all_of(rays_, &Ray::isGood)) return;
        std::vector<Deposit> stopped;
        for (std::size_t n = 0; n < arriving.size(); ++n) {
            arriving[n].watts = static_cast<float>(watts[n]);
            if (!rays_[n].isGood()) stopped.push_back(arriving[n]);
        }
        std::erase_if(arriving, [](const Deposit& each) { return !std::isfinite(each.xMm + each.yMm); });
        const PicturePtr map = powerMapOf(arriving, {}).density;
        if (!map) return;
        const Image<float>& pixels = map->pixels.host();
        const double highest = std::ranges::max(pixels);
        for (const Deposit& each : stopped) {
            const double x = map->x.pixel(each.xMm);
            const double y = map->y.pixel(each.yMm);
            if (!(x >= 0 && x < pixels.width() - 1 && y >= 0 && y < pixels.height() - 1)) continue;
            const int column = static_cast<int>(x);
            const int row = static_cast<int>(y);
            const auto along = [&](int j) {
                return std::lerp(1.0 * pixels.at(column, j), 1.0 * pixels.at(column + 1, j), x - column);
            };
            stoppedShare_ = std::max(stoppedShare_, std::lerp(along(row), along(row + 1), y - row) / highest);
        }
    }

    static double wattsOf(const Ray& ray) {
        return ray.isGood() && std::isfinite(ray.intensity()) ? ray.intensity() : 0;
    }

    [[nodiscard]] std::vector<double> spectrum() const {
        std::vector<double> wPerEv(result_.energiesEv.size());
        for (std::size_t n = 0; n < rays_.size() && stepEv_ > 0; ++n) {
            const double bin = (rays_[n].wavenumberPerM * evPerWavenumber - program_.band.minEv) / stepEv_;
            wPerEv[static_cast<int>(std::clamp(bin, 0.0, powerSpectrumBins - 1.0))] += rays_[n].intensity() / stepEv_;
        }
        return wPerEv;
    }

    const Program& program_;
    Beam rays_;
    bool withMaps_;
    HeatLoads& result_;
    double stepEv_ = 0;
    double stoppedShare_ = 0; ///< The highest density that the present element stops, over the highest that arrives.
};

/// As many of the first elements as have constants for the whole range.
WhiteLine longestWhiteLine(Setup setup, const EnergyRange& range, const JobContext& job) {
    Message fault;
    for (;; setup.elements.pop_back()) {
        job.throwIfStopped();
        try {
            WhiteLine line(setup, range);
            for (const Message& warning : line.program.warnings) job.warn(warning);
            if (!fault.empty())
                job.warn({TEXT("the white beam's power is known only before %1; name a material in place of a file"),
                          fault});
            return line;
        } catch (const InputError& error) {
            if (setup.elements.empty()) throw;
            fault = error.message();
        }
    }
}

} // namespace

double ElementLoad::peakWPerMm2() const {
    return maps.empty() ? 0 : std::ranges::max(maps, {}, &PowerMap::peakWPerMm2).peakWPerMm2;
}

HeatLoads heatLoadsOf(const Setup& setup, std::int64_t rays, bool withMaps, const JobContext& job) {
    requireMemory(700.0 * static_cast<double>(rays), TEXT("so many rays"));
    HeatLoads result{hasWhiteBeam(setup.source)};
    Program program;
    Beam beam;
    if (result.isWhite) {
        const EnergyRange range = whiteRange(setup);
        WhiteLine line = longestWhiteLine(setup, range, job);
        beam = whiteRays(*whiteSourceOf(setup, line.slit, range), line, rays, job);
        program = std::move(line.program);
    } else {
        program = compile(setup);
        if (!(program.photonsPerS > 0)) return result;
        beam = bandRays(program, program.emission.window.kind == AcceptanceWindow::Kind::Everything ? rays : rays / 8);
    }
    Calorimeter calorimeter(program, std::move(beam), withMaps, result);
    const Span<const Stage> stages(program.stages);
    bool mayWarnOfNoise = withMaps; // Without maps, this is the window's sketch from a sample of the rays.
    for (std::int64_t first = 0, end = 0; first < stages.size; first = end) {
        if (const Stage& stage = stages[first]; !stage.hasEfficiency) {
            job.warn(unknownEfficiency(setup.elements[stage.element], stage.element));
            break;
        }
        while (end < stages.size && stages[end].element == stages[first].element) ++end;
        if (const ElementLoad* before = first > 0 ? &result.elements.back() : nullptr;
            before && mayWarnOfNoise && !(before->passedErrorW < mostNoise * before->passedW)) {
            mayWarnOfNoise = false;
            job.warn({TEXT("so few rays reach %1 that the loads from there on are uncertain by %2 % or more; raise "
                           "power.rays, or put the narrowest slit before the first optic"),
                      describe(setup.elements[stages[first].element], stages[first].element),
                      formatNumber(before->passedW > 0 ? 100 * before->passedErrorW / before->passedW : 100, 3)});
        }
        calorimeter.passElement(stages.subspan(first, end - first), job);
        job.setProgress(static_cast<double>(end), static_cast<double>(stages.size));
    }
    return result;
}

} // namespace skybeam::beamline
