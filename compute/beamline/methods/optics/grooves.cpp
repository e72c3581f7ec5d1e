#include "compute/beamline/methods/optics/grooves.h"

#include "compute/beamline/kernels/tables-inl.h"
#include "compute/beamline/methods/optics/groove_efficiency.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// Grooves whose depth or blaze is left open get the one that suits the grating's angles.
GrooveProblem grooveProblemOf(const Stage& stage, const Grooves& grooves) {
    const Ruling& ruling = stage.part.get<Ruling>();
    const double inRad = pi / 2 - stage.incidenceRad - stage.part.movement.pitchUrad * micro;
    const double outRad = pi / 2 - stage.exitRad + stage.part.movement.pitchUrad * micro;
    GrooveProblem problem{.periodM = 1 / std::abs(grooves.density[0]),
                          .depthM = ruling.depthNm * nano,
                          .share = 1 - ruling.grooveShare,
                          .sinIncidence = std::cos(inRad),
                          .order = static_cast<int>(grooves.density[0] > 0 ? grooves.order : -grooves.order)};
    if (ruling.grooves == GrooveProfile::Blazed) {
        const double blazeRad = ruling.blazeDeg > 0 ? ruling.blazeDeg * radPerDeg : std::abs(outRad - inRad) / 2;
        if (!(blazeRad > 1e-6))
            throw InputError(TEXT("its angles suggest no blaze; type the blaze angle, or tune the grating"));
        const double rising = 1 / std::tan(blazeRad);
        const double both = rising + 1 / std::tan(ruling.antiblazeDeg * radPerDeg);
        problem.profile = GrooveProblem::Profile::Triangle;
        problem.depthM = problem.periodM / both;
        // A blaze that is left open faces away from the beam for an outside order.
        problem.share = ruling.blazeDeg == 0 && outRad < inRad ? 1 - rising / both : rising / both;
        return problem;
    }
    if (ruling.grooves == GrooveProfile::Sinusoidal) problem.profile = GrooveProblem::Profile::Sinusoid;
    if (problem.depthM > 0) return problem;
    // The light from the lands and that from the grooves are then half a wavelength apart.
    const double change = std::abs(std::cos(inRad) - std::cos(outRad));
    const bool isDeflected = problem.order != 0 && std::abs(stage.incidenceRad - stage.exitRad) > 0;
    const double wavelengthM =
        isDeflected ? problem.periodM * change / std::abs(problem.order) : hcEvM / ruling.energyEv;
    problem.depthM = wavelengthM / (2 * (std::sin(inRad) + std::sin(outRad)));
    return problem;
}

/// Steps of 3 %, or wider ones across a white beam.
std::vector<double> efficiencyWavenumbers(const EnergyRange& band) {
    const double ratio = band.maxEv / band.minEv;
    if (ratio < 1.005) return {(band.minEv + band.maxEv) / 2 / evPerWavenumber};
    const int steps = static_cast<int>(std::min(std::ceil(std::log(ratio) / 0.03), 48.0));
    std::vector<double> wavenumbersPerM;
    for (int i = 0; i <= steps; ++i)
        wavenumbersPerM.push_back(band.minEv * std::pow(ratio, 1.0 * i / steps) / evPerWavenumber);
    return wavenumbersPerM;
}

void tabulateEfficiency(GrooveProblem problem, Surface& surface, Workshop& workshop) {
    const double side = std::copysign(1.0, problem.sinIncidence);
    const double grazingRad = std::acos(std::abs(problem.sinIncidence));
    std::vector<double> sines;
    for (const double factor : {0.6, 0.87, 1.0, 1.15, 1.5})
        if (const double sine = std::sin(std::min(factor * grazingRad, pi / 2)); sines.empty() || sine > sines.back())
            sines.push_back(sine);
    if (sines.size() < 2) throw InputError(TEXT("the beam's axis runs along its plane; check its angles"));
    const EnergyRange band = workshop.program().band;
    const bool isWhite = band.maxEv > 4 * band.minEv; // Its many energies leave time for the nominal angle alone.
    std::vector<double> wavenumbersPerM = efficiencyWavenumbers(band);
    std::vector<double> rows;
    for (const double wavenumberPerM : wavenumbersPerM) {
        double twice[2];
        scalar::interpolate(workshop.program().pool.data(), surface.table, wavenumberPerM, twice);
        problem.wavelengthM = twoPi / wavenumberPerM;
        problem.permittivity = {1 - twice[0], twice[1]};
        for (const double node : sines) {
            const double sine = isWhite ? std::sin(grazingRad) : node;
            problem.sinIncidence = side * std::sqrt(1 - sine * sine);
            const OrderAmplitudes a = orderAmplitudes(problem);
            // The factor of Névot and Croce, for the order's own change of the wave vector outside and inside.
            const double out = problem.sinIncidence + problem.order * problem.wavelengthM / problem.periodM;
            const double outside = sine + std::sqrt(std::max(1 - out * out, 0.0));
            const double inside =
                (std::sqrt(problem.permittivity - (1 - sine * sine)) + std::sqrt(problem.permittivity - out * out))
                    .real();
            const double smooth = std::exp(-std::pow(wavenumberPerM * surface.roughnessM, 2) * outside * inside / 2);
            rows.insert(rows.end(), {smooth * a.s, smooth * a.p.real(), smooth * a.p.imag()});
        }
    }
    if (wavenumbersPerM.size() == 1) {
        wavenumbersPerM.push_back(2 * wavenumbersPerM[0]);
        const std::vector<double> same = rows;
        rows.insert(rows.end(), same.begin(), same.end());
    }
    surface.reflectivity = Surface::Reflectivity::Grooved;
    surface.table = workshop.addTable(wavenumbersPerM, rows);
    surface.grooves.sines = workshop.addGrid(sines);
}

} // namespace

Message unknownEfficiency(const Element& element, std::size_t index) {
    return {TEXT("%1: its efficiency is unknown, and so are the flux and the power behind it; choose its grooves and a "
                 "coating of one material, or set element%2.grooves=typed and element%2.efficiency"),
            describe(element, index), index + 1};
}

void setEfficiency(Stage& stage, Surface& surface, Workshop& workshop) {
    using enum Surface::Reflectivity;
    const Ruling& ruling = stage.part.get<Ruling>();
    Program& program = workshop.program();
    const auto warn = [&](const Message& message) {
        program.warnings.push_back(
            {TEXT("%1: %2"), describe(workshop.elements()[stage.element], stage.element), message});
    };
    const bool isTyped = ruling.grooves == GrooveProfile::Typed;
    if (isTyped) surface.grooves.amplitude = std::sqrt(ruling.efficiency);
    if (isTyped || workshop.shadow3Compatible() || surface.grooves.density[0] == 0) return;
    if (ruling.grooves == GrooveProfile::Unknown || surface.reflectivity != Fresnel) {
        stage.hasEfficiency = false;
        if (program.photonsPerS > 0 || ruling.depthNm > 0 || ruling.blazeDeg > 0)
            program.warnings.push_back(unknownEfficiency(workshop.elements()[stage.element], stage.element));
        return;
    }
    if (ruling.order != std::round(ruling.order) || std::abs(ruling.order) > 1000)
        throw InputError(TEXT("only a whole order has an efficiency; change the order, or type the efficiency"));
    const GrooveProblem problem = grooveProblemOf(stage, surface.grooves);
    tabulateEfficiency(problem, surface, workshop);
    if ((ruling.grooves == GrooveProfile::Blazed ? ruling.blazeDeg : ruling.depthNm) == 0 && program.photonsPerS > 0)
        warn({TEXT("the flux is that of grooves %1 nm deep, which suit its angles; type the real depth or blaze"),
              formatNumber(problem.depthM / nano, 3)});
}

} // namespace skybeam::beamline
