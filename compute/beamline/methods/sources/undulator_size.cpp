// The size of one electron's light, by a Hankel transform of its far field.
#include "compute/beamline/methods/sources/undulator_field.h"
#include "compute/beamline/methods/sources/undulator_light.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

constexpr int hankelNodes = 128;
constexpr double keptFringes = 12; ///< On either side of a harmonic. The field fades out over the outer half.

struct Annulus {
    double outerM, share;
};

/// The index of the first of a row's cumulative values that reaches this share of the last.
std::size_t quantileIndex(const double* cumulative, int count, double share) {
    return std::lower_bound(cumulative, cumulative + count - 1, share * cumulative[count - 1]) - cumulative;
}

/// Of the harmonic that the electron sends into this angle. Its field is taken as the same at every azimuth, but that
/// an even harmonic changes its sign across the axis.
std::vector<Annulus> annuliAt(const Undulator& device, double energyEv, double angle) {
    const int harmonic = static_cast<int>(std::clamp(std::round(device.harmonicAt(energyEv, angle * angle)), 1.0, 1e6));
    const double brightest = std::max<double>(harmonic, device.harmonicAt(energyEv, 0));
    const double from = device.angleOf(energyEv, brightest - keptFringes / device.periods);
    const double to = device.angleOf(energyEv, brightest + keptFringes / device.periods);
    HarmonicAmplitudes amplitudes(device, harmonic, harmonic);
    std::array<double, hankelNodes> angles{};
    std::array<double, hankelNodes> field{};
    for (int i = 0; i < hankelNodes; ++i) {
        const double at = angles[i] = std::lerp(from, to, (i + 0.5) / hankelNodes);
        double strength = 0;
        for (const double rad : {pi / 8, 3 * pi / 8})
            for (const Cf amplitude : amplitudes.towards(at * std::cos(rad), at * std::sin(rad))[0])
                strength += std::norm(amplitude);
        const double here = device.harmonicAt(energyEv, at * at);
        const double faded = std::max(2 * device.periods * std::abs(here - brightest) / keptFringes - 1, 0.0);
        field[i] = at * std::sqrt(strength) * sincOfFringes(device.periods * (here - harmonic)) *
                   std::pow(std::cos(pi / 2 * faded), 2);
    }
    // Light from the undulator's ends lies furthest out.
    const double stepM = 0.6 * to / device.gamma * device.lengthM / hankelNodes;
    std::vector<Annulus> annuli;
    double total = 0;
    for (int j = 0; j < hankelNodes; ++j) {
        const double phasePerAngle = energyEv / evPerWavenumber * (j + 0.5) * stepM / device.gamma;
        double sum = 0;
        for (int i = 0; i < hankelNodes; ++i)
            sum += field[i] * (harmonic % 2 == 1 ? ::j0 : ::j1)(phasePerAngle * angles[i]);
        total += annuli.emplace_back((j + 1) * stepM, sum * sum * (j + 0.5)).share;
    }
    for (Annulus& annulus : annuli) annulus.share = total > 0 ? annulus.share / total : 1.0 / hankelNodes;
    return annuli;
}

} // namespace

StartRadii startRadiiOf(const Source& source, const UndulatorLight& light) {
    const Undulator device(source);
    const int energies = source.bandwidthEv > 0 ? 9 : 1;
    std::vector<Annulus> all;
    for (int i = 0; i < energies; ++i) {
        const std::size_t energy = quantileIndex(light.cumulative[0].data(), light.nodes[0], (i + 0.5) / energies);
        const std::size_t row = energy * light.nodes[1];
        const double medianRad = light.values[1][row + quantileIndex(&light.cumulative[1][row], light.nodes[1], 0.5)];
        std::ranges::copy(annuliAt(device, light.values[0][energy], medianRad * device.gamma), std::back_inserter(all));
    }
    std::ranges::sort(all, {}, &Annulus::outerM);
    StartRadii radii{{0}, {0}};
    for (const Annulus& annulus : all) {
        radii.cumulative.push_back(radii.cumulative.back() + annulus.share / energies);
        radii.radiiM.push_back(annulus.outerM);
    }
    return radii;
}

} // namespace skybeam::beamline
