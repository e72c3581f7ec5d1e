#include "compute/beamline/formats/number_stream.h"
#include "compute/beamline/optics/workshop.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// One electron's light over the energy in eV, the polar angle and one quadrant of the azimuth. Each level has one row
/// for each node of the level before.
struct UndulatorLight {
    std::array<int, 3> nodes{};
    std::array<std::vector<double>, 3> values, cumulative;
    std::vector<double> sShare;
};

UndulatorLight readUndulator(const std::filesystem::path& path) {
    NumberStream in(path, TEXT("an undulator file"));
    UndulatorLight light;
    for (int& count : light.nodes) count = in.count(2);
    if (in.integer() != 1)
        throw InputError(in.where(), TEXT("only polar grids, marked by 1, are supported; write the file with one"));
    for (auto* levels : {&light.values, &light.cumulative}) {
        std::size_t size = 1;
        for (int level = 0; level < 3; ++level) (*levels)[level] = in.numbers(size *= light.nodes[level]);
    }
    light.sShare = in.numbers(light.values[2].size());
    in.requireEnd();
    return light;
}

/// The far field of a planar undulator (Alferov, Bashmakov and Bessonov 1974), in units of 1 / gamma for angles.
class Radiator {
public:
    Radiator(const Source& source, double gamma) : source_(source), gamma_(gamma) {}

    /// The energy over that of the fundamental in this direction.
    [[nodiscard]] double harmonicAt(double energyEv, double polarRad) const {
        return energyEv / hcEvM * source_.periodMm * milli * slowness(polarRad) / (2 * gamma_ * gamma_);
    }

    /// Photons for each steradian and eV, over the squared amplitude of the nearest harmonic.
    [[nodiscard]] double lineShape(double energyEv, double polarRad) const {
        const double harmonic = harmonicAt(energyEv, polarRad);
        const double detuningRad = pi * (harmonic - nearest(harmonic)) + 1e-12;
        const double interference = std::sin(source_.periods * detuningRad) / detuningRad;
        return fineStructure * std::pow(2 * gamma_ * harmonic * interference / slowness(polarRad), 2) / energyEv;
    }

    /// The s and p amplitudes of a harmonic: a mean over one period.
    [[nodiscard]] std::array<double, 2> amplitudes(int harmonic, double polarRad, double azimuthRad) const {
        const double k = source_.deflection;
        const double x = gamma_ * polarRad * std::cos(azimuthRad);
        const double z = gamma_ * polarRad * std::sin(azimuthRad);
        const int points = 8 + 2 * harmonic;
        std::array<double, 2> mean{};
        for (int i = 0; i < points; ++i) { // The integrand is even, so half a period will do.
            const double u = pi * (i + 0.5) / points;
            const double wave =
                std::cos(harmonic * (u + k * std::sin(u) * (k * std::cos(u) / 2 - 2 * x) / slowness(polarRad))) /
                points;
            mean = {mean[0] + (x - k * std::cos(u)) * wave, mean[1] + z * wave};
        }
        return {std::abs(mean[0]), std::abs(mean[1])};
    }

    static int nearest(double harmonic) { return static_cast<int>(std::max(1.0, std::round(harmonic))); }

private:
    [[nodiscard]] double slowness(double polarRad) const {
        return 1 + source_.deflection * source_.deflection / 2 + std::pow(gamma_ * polarRad, 2);
    }

    const Source& source_;
    double gamma_;
};

/// Adds a node to a level, and returns the integral along its row so far.
double addNode(UndulatorLight& light, int level, double value, double density, double& previousDensity) {
    std::vector<double>& values = light.values[level];
    std::vector<double>& sums = light.cumulative[level];
    const bool startsRow = values.size() % light.nodes[level] == 0;
    sums.push_back(startsRow ? 0 : sums.back() + (value - values.back()) * (density + previousDensity) / 2);
    values.push_back(value);
    previousDensity = density;
    return sums.back();
}

UndulatorLight computeUndulator(const Source& source, const EnergyRange& band) {
    const Radiator radiator(source, source.ringEnergyGev * gammaPerGev);
    const double apertureRad = source.apertureUrad * micro;
    const double highest = radiator.harmonicAt(band.maxEv, apertureRad);
    // The light has one fringe for each 1 / periods of the harmonic's number.
    const double energyFringes = source.periods * (highest - radiator.harmonicAt(band.minEv, apertureRad));
    const double angleFringes = source.periods * (highest - radiator.harmonicAt(band.maxEv, 0));
    const double energies = 5 + std::ceil(8 * energyFringes);
    const double angles = 48 + std::ceil(16 * angleFringes);
    if (highest > 200 || energies * angles > 4e5)
        throw InputError(TEXT(
            "the band and the aperture hold too many fringes; narrow one of them, or treat the device as a wiggler"));

    UndulatorLight light{{static_cast<int>(energies), static_cast<int>(angles), 10}};
    std::map<std::array<int, 3>, std::array<double, 2>> known;
    std::array<double, 3> previous{};
    for (int i = 0; i < light.nodes[0]; ++i) {
        const double energyEv = std::lerp(band.minEv, band.maxEv, i / (energies - 1));
        double perEv = 0;
        for (int j = 0; j < light.nodes[1]; ++j) {
            const double polarRad = apertureRad * j / (angles - 1);
            const int harmonic = Radiator::nearest(radiator.harmonicAt(energyEv, polarRad));
            double quadrant = 0;
            for (int k = 0; k < light.nodes[2]; ++k) {
                const double azimuthRad = pi / 2 * k / (light.nodes[2] - 1);
                const auto [entry, isNew] = known.try_emplace({harmonic, j, k});
                if (isNew) entry->second = radiator.amplitudes(harmonic, polarRad, azimuthRad);
                const auto [s, p] = entry->second;
                quadrant = addNode(light, 2, azimuthRad, s * s + p * p, previous[2]);
                light.sShare.push_back(s + p > 0 ? s / (s + p) : 1);
            }
            perEv = addNode(light, 1, polarRad, 4 * quadrant * polarRad * radiator.lineShape(energyEv, polarRad),
                            previous[1]);
        }
        addNode(light, 0, energyEv, perEv, previous[0]);
    }
    return light;
}

/// Makes each row run from 0 to 1. A row without light becomes uniform.
void normaliseRows(std::vector<double>& sums, std::size_t length) {
    for (std::size_t start = 0; start < sums.size(); start += length) {
        const double first = sums[start];
        const double total = sums[start + length - 1] - first;
        for (std::size_t i = 0; i < length; ++i)
            sums[start + i] = total > 0 ? (sums[start + i] - first) / total
                                        : static_cast<double>(i) / static_cast<double>(length - 1);
    }
}

} // namespace

void compileUndulator(const Source& source, Workshop& workshop) {
    Program& program = workshop.program();
    UndulatorLight light;
    if (source.kind == SourceKind::UndulatorFile) {
        light = *workshop.read(source.file, readUndulator, TEXT("no undulator file is given; name one"));
        const auto [lowestEv, highestEv] = std::ranges::minmax(light.values[0]);
        setBand({lowestEv, highestEv}, program);
    } else {
        setBand({source.energyEv - source.bandwidthEv / 2, source.energyEv + source.bandwidthEv / 2}, program);
        light = computeUndulator(source, program.band);
        program.photonsPerS = light.cumulative[0].back() * source.currentMa * electronsPerSPerMa;
        if (source.hasPhotonSize)
            for (double& sizeM : program.emission.electrons.sizeM)
                sizeM =
                    std::hypot(sizeM, photonSizeUm(source.energyEv, source.periods * source.periodMm * milli) * micro);
    }
    for (double& energy : light.values[0]) energy /= evPerWavenumber;
    Emission& e = program.emission;
    e.kind = Emission::Kind::Undulator;
    for (int level = 0; level < 3; ++level) {
        normaliseRows(light.cumulative[level], light.nodes[level]);
        e.nodes[level] = light.nodes[level];
        e.cumulativeOffset[level] = workshop.add(light.cumulative[level]);
        e.valueOffset[level] = workshop.add(light.values[level]);
    }
    e.shareOffset = workshop.add(light.sShare);
}

} // namespace skybeam::beamline
