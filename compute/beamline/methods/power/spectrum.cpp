#include "compute/beamline/methods/power/spectrum.h"

#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/optics/grooves.h"
#include "compute/beamline/methods/power/white_line.h"
#include "compute/beamline/methods/sources/undulator_field.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <ranges>

namespace skybeam::beamline {
namespace {

std::vector<double> energiesOver(const EnergyRange& range, int points) {
    std::vector<double> energiesEv(points);
    for (int i = 0; i < points; ++i) energiesEv[i] = std::lerp(range.minEv, range.maxEv, i / (points - 1.0));
    return energiesEv;
}

/// A source that has only its band gives a histogram of its rays.
Spectrum spectrumOfBand(const Setup& setup, EnergyRange range, const JobContext& job) {
    const Program program = compileForPlot(setup);
    if (range.maxEv == 0) range = program.band;
    if (!(range.maxEv > range.minEv))
        throw InputError(TEXT("this source has one energy, and so no spectrum; give it a bandwidth, or choose an "
                              "undulator, a wiggler or a bending magnet"));
    Spectrum result{energiesOver(range, setup.spectrum.points), std::vector<double>(setup.spectrum.points),
                    program.photonsPerS > 0 && program.passesKnownFlux()};
    const double stepEv = result.energiesEv[1] - result.energiesEv[0];
    std::vector<double> squares(result.flux.size());
    double tries = 0;
    Beam rays;
    for (std::int64_t first = 0; first < program.rays; first += std::ssize(rays)) {
        job.throwIfStopped();
        rays.resize(std::min(smallestPiece(program), program.rays - first));
        traceOnCpu(program.view(), first, rays);
        for (const Ray& ray : rays) {
            tries += ray.tries;
            const double bin = std::round((ray.wavenumberPerM * evPerWavenumber - range.minEv) / stepEv);
            if (!ray.isGood() || !(bin >= 0 && bin < setup.spectrum.points)) continue;
            result.flux[static_cast<std::size_t>(bin)] += ray.intensity();
            squares[static_cast<std::size_t>(bin)] += ray.intensity() * ray.intensity();
        }
    }
    double noise = 0;
    double light = 0;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        noise += std::sqrt(squares[i]);
        light += result.flux[i];
        // The band may end within a bin.
        const double litEv = std::min(result.energiesEv[i] + stepEv / 2, program.band.maxEv) -
                             std::max(result.energiesEv[i] - stepEv / 2, program.band.minEv);
        result.flux[i] *=
            (result.isAbsolute ? program.photonsPerS : 1) / (tries * (litEv > 0.49 * stepEv ? litEv : stepEv));
    }
    result.relativeError = light > 0 ? noise / light : 0;
    return result;
}

/// The first crystal's band, or else the part of the white beam that is bright.
EnergyRange suggestedRange(const Setup& setup) {
    const EnergyRange white = whiteRange(setup);
    const double toEv = white.maxEv / 2;
    const EnergyRange bright{std::max(toEv / 200, white.minEv), toEv};
    const WhiteLine line(setup, bright);
    return line.passbands.empty() ? EnergyRange{line.program.band.minEv, toEv} : line.passbands[0];
}

/// The mean transmission of the rays of one energy.
struct Transmission {
    double count = 0, sum = 0, squares = 0;

    [[nodiscard]] double mean() const { return count > 0 ? sum / count : 1; }
    [[nodiscard]] double error() const {
        return count > 0 ? std::sqrt(std::max(squares - sum * mean(), 0.0)) / count : 0;
    }

    void doubleRays(double energyEv, WhiteSource& source, const Program& program) {
        Beam rays(static_cast<std::size_t>(std::clamp(count, 64.0, 32768.0)));
        source.drawAt(energyEv, static_cast<std::int64_t>(count), rays);
        advance(program, program.fusedSteps, rays);
        for (const Ray& ray : rays) {
            const double passed = ray.isGood() && std::isfinite(ray.intensity()) ? ray.intensity() : 0;
            sum += passed;
            squares += passed * passed;
        }
        count += static_cast<double>(rays.size());
    }
};

/// Multiplies the source's flux by what the line passes. Every energy gets rays until that is good to half a percent,
/// or has had its share. Then the energies whose errors are largest against the peak get as many rays again.
void transmit(WhiteSource& source, const Program& program, Spectrum& spectrum, const JobContext& job) {
    constexpr double raysInRound = 3e6;
    const std::size_t points = spectrum.flux.size();
    const double mostRays = std::clamp(raysInRound / static_cast<double>(points), 64.0, 65536.0);
    std::vector<Transmission> passed(points);
    for (std::size_t i = 0; i < points; ++i) {
        job.throwIfStopped();
        if (i % 256 == 0) job.setProgress(static_cast<double>(i), static_cast<double>(points));
        Transmission& own = passed[i];
        while (spectrum.flux[i] > 0 && 2 * own.count <= mostRays && (own.sum == 0 || own.error() > 0.005 * own.mean()))
            own.doubleRays(spectrum.energiesEv[i], source, program);
    }
    const auto indices = std::views::iota(std::size_t{0}, points);
    const auto lightAt = [&](std::size_t i) { return spectrum.flux[i] * passed[i].mean(); };
    const auto noiseAt = [&](std::size_t i) { return spectrum.flux[i] * passed[i].error(); };
    for (double spent = 0, share = 0.08; share > 0.009;) {
        const double allowed = share * lightAt(std::ranges::max(indices, {}, lightAt));
        const double before = spent;
        for (std::size_t i = 0; i < points && spent < raysInRound; ++i) {
            job.throwIfStopped();
            if (noiseAt(i) <= allowed) continue;
            spent -= passed[i].count;
            passed[i].doubleRays(spectrum.energiesEv[i], source, program);
            spent += passed[i].count;
        }
        if (spent == before) share /= 2;
    }
    double noise = 0;
    double light = 0;
    for (const std::size_t i : indices) {
        noise += noiseAt(i);
        light += spectrum.flux[i] = lightAt(i);
    }
    spectrum.relativeError = light > 0 ? noise / light : 0;
}

Spectrum withWarning(Spectrum spectrum, const JobContext& job) {
    if (spectrum.relativeError > 0.05)
        job.warn({TEXT("few rays pass, so the spectrum is uncertain by %1 %; take fewer points"),
                  formatNumber(100 * spectrum.relativeError, 3)});
    return spectrum;
}

} // namespace

Spectrum spectrumOf(const Setup& whole, const JobContext& job) {
    spectrumSchema().validate(whole.spectrum);
    EnergyRange range{whole.spectrum.fromEv, whole.spectrum.toEv};
    if (range.minEv == range.maxEv) range = {};
    if (range.maxEv < range.minEv || (range.maxEv > 0 && range.minEv <= 0))
        throw InputError(TEXT("the band runs from %1 to %2 eV; it must start above 0, and rise"), range.minEv,
                         range.maxEv);
    if (!hasWhiteBeam(whole.source)) return withWarning(spectrumOfBand(whole, range, job), job);

    Setup setup = whole;
    const int after = setup.plot.afterElement;
    if (after > std::ssize(setup.elements))
        throw InputError(
            TEXT("the beam cannot be shown after element %1, as there are %2; choose one of them, or -1 for the end"),
            after, setup.elements.size());
    if (after >= 0) setup.elements.resize(after);
    if (range.maxEv == 0) range = suggestedRange(setup);
    const WhiteLine line(setup, range);
    for (const Stage& stage : line.program.stages)
        if (!stage.hasEfficiency)
            throw InputError(Text{"%1"}, unknownEfficiency(setup.elements[stage.element], stage.element));
    if (range.minEv < line.program.band.minEv && !line.program.pool.empty())
        throw InputError(TEXT("no optical constants are known below %1 eV; start the spectrum there"),
                         line.program.band.minEv);
    const auto source = whiteSourceOf(setup, line.slit, range);
    Spectrum result{energiesOver(range, setup.spectrum.points)};
    const double stepEv = result.energiesEv[1] - result.energiesEv[0];
    if (!line.passbands.empty() && line.passbands[0].maxEv - line.passbands[0].minEv < 10 * stepEv)
        job.warn({TEXT("steps of %1 eV are too wide to show the band from %2 to %3 eV that the monochromator passes; "
                       "narrow the range"),
                  formatNumber(stepEv, 3), line.passbands[0].minEv, line.passbands[0].maxEv});

    for (const double energyEv : result.energiesEv) {
        if (result.flux.size() % 16 == 0) job.throwIfStopped();
        result.flux.push_back(source->photonsPerSPerEv(energyEv));
    }
    if (!line.isOnlyThatSlit) transmit(*source, line.program, result, job);
    return withWarning(std::move(result), job);
}

} // namespace skybeam::beamline
