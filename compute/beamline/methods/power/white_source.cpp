#include "compute/beamline/methods/power/white_source.h"

#include "compute/beamline/kernels/tracer.h"
#include "compute/beamline/methods/optics/compile.h"
#include "compute/beamline/methods/power/aimed_orbit.h"
#include "compute/beamline/methods/sources/undulator_field.h"

#include <algorithm>
#include <map>

namespace skybeam::beamline {
namespace {

/// The highest energy for which xraylib has constants, with room for the tables' margins.
constexpr double highestKnownEv = 7.5e5;

/// A bending magnet or a wiggler. The light beside the slit comes from the tracer's own source, in one band after
/// another.
class WhiteOrbit final : public WhiteSource {
public:
    WhiteOrbit(const Setup& setup, const FirstSlit& slit, const EnergyRange& range)
        : bare_(bareOf(setup)),
          slit_(slit),
          range_(range),
          aimed_(programIn(bare_, range), setup.source.currentMa, slit) {}

    double photonsPerSPerEv(double energyEv) override {
        const double place = std::log(energyEv) / logStep;
        const int below = static_cast<int>(std::floor(place));
        return std::pow(fluxAtNode(below), below + 1 - place) * std::pow(fluxAtNode(below + 1), place - below);
    }

    void drawAt(double energyEv, std::int64_t first, Span<Ray> rays) override {
        const double flux = photonsPerSPerEv(energyEv);
        for (std::int64_t i = 0; i < rays.size; ++i) {
            rays[i] = aimed_.rayAt(energyEv, evenPoint(first + i));
            weigh(rays[i], flux > 0 ? 1 / flux : 0);
        }
    }

    Beam drawWhole(std::int64_t count, const JobContext& job) override {
        // The bands are narrow enough for the rays of each to have like watts, and get rays in proportion to theirs.
        const int bands = static_cast<int>(std::ceil(std::log(range_.maxEv / range_.minEv) / 0.6));
        const auto edgeEv = [&](int i) {
            return range_.minEv * std::pow(range_.maxEv / range_.minEv, 1.0 * i / bands);
        };
        std::vector<Program> programs;
        std::vector<double> shares;
        double total = 0;
        for (int i = 0; i < bands; ++i) {
            programs.push_back(programIn(bare_, {edgeEv(i), edgeEv(i + 1)}));
            total += shares.emplace_back(programs[i].photonsPerS * edgeEv(i));
        }
        Beam all;
        std::int64_t drawn = 0;
        for (int i = 0; i < bands && total > 0; ++i) {
            job.throwIfStopped();
            if (!(shares[i] > 0)) continue;
            const auto own =
                static_cast<std::int64_t>(static_cast<double>(count) * (0.9 * shares[i] / total + 0.1 / bands));
            Beam rays(slit_.exists() ? own / 3 + 1 : own + 1);
            traceOnCpu(programs[i].sourceView(), i * seedsApart, rays);
            for (Ray& ray : rays) weigh(ray, programs[i].photonsPerS / static_cast<double>(rays.size()));
            if (slit_.exists()) {
                std::erase_if(rays, [&](const Ray& ray) { return slit_.passes(ray); });
                const std::int64_t aimed = own - own / 3 + 1;
                const double logWidth = std::log(edgeEv(i + 1) / edgeEv(i));
                for (std::int64_t n = 0; n < aimed; ++n) {
                    const EvenPoint u = evenPoint(drawn++);
                    const double energyEv = edgeEv(i) * std::exp(logWidth * u.back());
                    weigh(rays.emplace_back(aimed_.rayAt(energyEv, u)),
                          energyEv * logWidth / static_cast<double>(aimed));
                }
            }
            for (Ray& ray : rays) weigh(ray, ray.wavenumberPerM * evPerWavenumber * joulesPerEv);
            std::ranges::copy_if(rays, std::back_inserter(all),
                                 [](const Ray& ray) { return ray.isGood() && ray.intensity() > 0; });
        }
        return all;
    }

private:
    static constexpr double logStep = 0.04;
    static constexpr std::int64_t seedsApart = std::int64_t{1} << 32;

    static Setup bareOf(const Setup& setup) {
        Setup bare{.source = setup.source, .tracing = {.unit = setup.tracing.unit}, .files = setup.files};
        bare.source.acceptance = Acceptance::All;
        bare.source.elevationMinMrad = bare.source.elevationMaxMrad = 0;
        return bare;
    }

    /// Without photons, if the magnets give none there.
    static Program programIn(Setup setup, const EnergyRange& band) {
        setup.source.energyMinEv = band.minEv;
        setup.source.energyMaxEv = band.maxEv;
        try {
            return compile(setup);
        } catch (const InputError&) {
            return {}; // The source as typed has compiled before, so only the band can be at fault.
        }
    }

    /// Every node takes the same points, so that the spectrum is smooth.
    double fluxAtNode(int index) {
        constexpr int rays = 4096;
        const auto [node, isNew] = fluxes_.try_emplace(index);
        for (int i = 0; i < rays && isNew; ++i)
            node->second += aimed_.rayAt(std::exp(index * logStep), evenPoint(i)).intensity() / rays;
        return node->second;
    }

    Setup bare_;
    FirstSlit slit_;
    EnergyRange range_;
    AimedOrbit aimed_;
    std::map<int, double> fluxes_;
};

/// The undulator that a Gaussian one stands for.
Source asMagnet(const Source& source) {
    return source.kind == SourceKind::GaussianUndulator ? asComputedUndulator(source) : source;
}

} // namespace

bool FirstSlit::passes(const Ray& ray) const {
    if (!exists()) return true;
    const double flightM = (distanceM - ray.positionM.y) / ray.direction.y;
    const double xM = ray.positionM.x + flightM * ray.direction.x;
    const double zM = ray.positionM.z + flightM * ray.direction.z;
    return xM >= fromM[0] && xM <= toM[0] && zM >= fromM[1] && zM <= toM[1];
}

void weigh(Ray& ray, double factor) {
    const double scale = std::sqrt(factor);
    ray.s = {ray.s.re * scale, ray.s.im * scale};
    ray.p = {ray.p.re * scale, ray.p.im * scale};
}

bool hasWhiteBeam(const Source& source) {
    // A file of SHADOW's trajectory has its band built in.
    const bool hasOwnBand = source.kind == SourceKind::Wiggler && source.wigglerField == WigglerField::Trajectory;
    return hasRingCurrent(source) && !hasOwnBand;
}

EnergyRange whiteRange(const Setup& setup) {
    const Source s = asMagnet(setup.source);
    const double gamma = s.ringEnergyGev * gammaPerGev;
    double curvaturePerM = 1 / std::abs(s.radiusM);
    if (s.kind == SourceKind::Undulator) {
        const Undulator device(s);
        const double k = std::hypot(device.k, device.kh);
        return {device.energyEvOf(0.9, (k + 5) * (k + 5)),
                std::min(device.energyEvOf(4 + 9 * k * device.slowness(0), 0), highestKnownEv)};
    }
    if (s.kind == SourceKind::Wiggler) {
        const Program program = compile({.source = s, .tracing = setup.tracing, .files = setup.files});
        const Table& orbit = program.emission.trajectory;
        curvaturePerM = 0;
        for (int i = 0; i < orbit.grid.count; ++i)
            curvaturePerM = std::max(curvaturePerM, std::abs(program.pool[orbit.offset + 4 * i + 3]));
    }
    const double criticalEv = 1.5 * gamma * gamma * gamma * curvaturePerM * evPerWavenumber;
    return {1e-3 * criticalEv, std::min(10 * criticalEv, highestKnownEv)};
}

std::unique_ptr<WhiteSource> whiteSourceOf(const Setup& setup, const FirstSlit& slit, const EnergyRange& range) {
    Setup own{.source = asMagnet(setup.source), .tracing = setup.tracing, .files = setup.files};
    Source& s = own.source;
    if (s.kind == SourceKind::Undulator) {
        // Hundreds of harmonics merge into a wiggler's smooth spectrum.
        const Undulator device(s);
        if (device.kh > 0 || device.k < 6 || device.harmonicAt(range.maxEv, 0) < 300)
            return whiteUndulator(s, slit, range);
        s.kind = SourceKind::Wiggler;
        s.deflection = device.k;
        s.wigglerField = WigglerField::Sinusoid;
        s.angleZero = s.placeZero = OrbitZero::Middle;
    }
    return std::make_unique<WhiteOrbit>(own, slit, range);
}

} // namespace skybeam::beamline
