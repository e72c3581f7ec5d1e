// The tables from which rays of an undulator are drawn. `Undulator` has the formula.
#include "compute/beamline/methods/sources/undulator_light.h"
#include "compute/beamline/methods/sources/line_shape.h"
#include "compute/beamline/methods/sources/undulator_field.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace skybeam::beamline {
namespace {

constexpr int mostHarmonics = 200;

int nearestHarmonic(double harmonic) {
    return static_cast<int>(std::clamp(std::round(harmonic), 1.0, 1e6));
}

/// An undulator over a band of energies. Angles are in units of 1 / gamma.
class BandUndulator : public Undulator {
public:
    explicit BandUndulator(const Source& source)
        : Undulator(source), band{source.energyEv - source.bandwidthEv / 2, source.energyEv + source.bandwidthEv / 2} {}

    [[nodiscard]] double harmonicOf(double energyEv, double angle) const { return harmonicAt(energyEv, angle * angle); }
    /// Turns an integral of |A|² sinc² over the fringes and one quadrant into one electron's photons per eV.
    [[nodiscard]] double photonsPerEv() const { return 8 * fineStructure * gPerEv * periods; }

    /// Enough nodes for the lobes that a quadrant holds out to this angle.
    [[nodiscard]] int azimuthNodes(double angle) const {
        const double both = std::hypot(k, kh);
        const double phaseRad = 2 * gPerEv * band.maxEv * both * std::min(angle, both + 1);
        return static_cast<int>(std::clamp(6 + phaseRad / 2, 10.0, 40.0));
    }

    EnergyRange band;
};

/// One harmonic's light over a quadrant of the azimuth, at one polar angle.
struct Quadrant {
    std::vector<double> cumulative, sShare, pTurns;

    Quadrant(const Undulator& device, int harmonic, double angle, int nodes) {
        HarmonicAmplitudes amplitudes(device, harmonic, harmonic);
        double before = 0;
        for (int j = 0; j < nodes; ++j) {
            // The ends lie just inside the quadrant, where p has a sign.
            const double rad = pi / 2 * std::clamp(1.0 * j / (nodes - 1), 1e-3, 1 - 1e-3);
            const auto [s, p] = amplitudes.towards(angle * std::cos(rad), angle * std::sin(rad))[0];
            const double density = std::norm(s) + std::norm(p);
            cumulative.push_back(j == 0 ? 0 : cumulative.back() + pi / 4 / (nodes - 1) * (before + density));
            const double share = density > 0 ? std::abs(s) / (std::abs(s) + std::abs(p)) : 1;
            const Cf ratio = p * std::conj(s);
            sShare.push_back(device.kh > 0 ? share : std::copysign(share, ratio.real()));
            if (device.kh > 0) pTurns.push_back(std::arg(ratio) / twoPi);
            before = density;
        }
    }
};

/// The photons per eV within each of a rising series of angles, at one energy.
struct PolarRow {
    std::vector<double> angles{0}, cumulative{0};

    [[nodiscard]] double within(double angle) const {
        const auto i = std::upper_bound(angles.begin() + 1, angles.end() - 1, angle) - angles.begin();
        return std::lerp(cumulative[i - 1], cumulative[i], (angle - angles[i - 1]) / (angles[i] - angles[i - 1]));
    }

    /// So many nodes, which lie closest where the light is: in the rings, and not in the dark between them.
    [[nodiscard]] PolarRow thinnedTo(int count) const {
        std::vector<double> merit{0};
        for (std::size_t i = 1; i < angles.size(); ++i) {
            const double width = (angles[i] - angles[i - 1]) / angles.back();
            const double light = cumulative.back() > 0 ? (cumulative[i] - cumulative[i - 1]) / cumulative.back() : 0;
            merit.push_back(merit.back() + std::sqrt(light * width) + 0.1 * width);
        }
        PolarRow thinned;
        std::size_t i = 1;
        for (int node = 1; node < count; ++node) {
            const double wanted = merit.back() * node / (count - 1);
            while (i + 1 < merit.size() && merit[i] < wanted) ++i;
            const double part = (wanted - merit[i - 1]) / (merit[i] - merit[i - 1]);
            thinned.angles.push_back(std::lerp(angles[i - 1], angles[i], part));
            thinned.cumulative.push_back(std::lerp(cumulative[i - 1], cumulative[i], part));
        }
        return thinned;
    }
};

/// The light out to one angle. Amplitudes vary slowly, so they are worked out on a grid of angles and kept.
class Radiator {
public:
    Radiator(const BandUndulator& device, double aperture)
        : device_(device),
          aperture_(aperture),
          step_(std::min(0.04 / std::max(device.harmonicOf(device.band.maxEv, 0), 2.0), aperture / 48)),
          azimuthNodes_(device.azimuthNodes(aperture)) {}

    const Quadrant& quadrantNear(double energyEv, double angle) {
        return quadrant(nearestHarmonic(device_.harmonicOf(energyEv, angle)),
                        static_cast<int>(std::lround(angle / step_)));
    }

    /// It follows the fringes near each ring and near the axis, and takes longer steps through the faint ones between.
    PolarRow rowAt(double energyEv) {
        const double periods = device_.periods;
        const double onAxis = device_.harmonicOf(energyEv, 0);
        const double firstFringe = device_.angleOf(energyEv, onAxis + 1 / periods);
        PolarRow row;
        for (double from = 0; from < aperture_ * (1 - 1e-9);) {
            const double start = device_.harmonicOf(energyEv, from);
            const int harmonic = nearestHarmonic(start + 1e-9);
            const double fringe = periods * (start - harmonic);
            const LineShape& shape = lines_.try_emplace(harmonic, device_.spreadInFringes(harmonic)).first->second;
            const bool isFaint = std::abs(fringe) > 6 + 3 * shape.sigma() && periods * (start - onAxis) > 30;
            const double end =
                std::min(start + (isFaint ? std::abs(fringe) / 4 : std::max(0.125, shape.sigma() / 4)) / periods,
                         harmonic + 0.5);
            const double to = std::min({device_.angleOf(energyEv, end), from + aperture_ / 64,
                                        from + std::max(firstFringe / 32, from / 16), aperture_});
            const double line =
                shape.below(periods * (device_.harmonicOf(energyEv, to) - harmonic)) - shape.below(fringe);
            row.angles.push_back(to);
            row.cumulative.push_back(row.cumulative.back() +
                                     device_.photonsPerEv() * std::max(line, 0.0) * strength(harmonic, from, to));
            from = to;
        }
        return row;
    }

private:
    const Quadrant& quadrant(int harmonic, int node) {
        return known_.try_emplace({harmonic, node}, device_, harmonic, node * step_, azimuthNodes_).first->second;
    }

    /// The mean of a quadrant's |A|² between two angles. It is linear in the angle's square, even beside the axis.
    double strength(int harmonic, double from, double to) {
        const double squared = (from * from + to * to) / (2 * step_ * step_);
        const int node = static_cast<int>(std::sqrt(squared));
        return std::lerp(quadrant(harmonic, node).cumulative.back(), quadrant(harmonic, node + 1).cumulative.back(),
                         (squared - 1.0 * node * node) / (2 * node + 1));
    }

    const BandUndulator& device_;
    double aperture_, step_;
    int azimuthNodes_;
    std::map<std::pair<int, int>, Quadrant> known_;
    std::map<int, LineShape> lines_;
};

/// Appends the rows of both angles for one more energy.
void addRows(UndulatorLight& light, Radiator& radiator, const PolarRow& row, double energyEv, double gamma) {
    for (std::size_t i = 0; i < row.angles.size(); ++i) {
        light.values[1].push_back(row.angles[i] / gamma);
        light.cumulative[1].push_back(row.cumulative[i]);
        const Quadrant& quadrant = radiator.quadrantNear(energyEv, row.angles[i]);
        for (int j = 0; j < light.nodes[2]; ++j) light.values[2].push_back(pi / 2 * j / (light.nodes[2] - 1));
        light.cumulative[2].insert(light.cumulative[2].end(), quadrant.cumulative.begin(), quadrant.cumulative.end());
        light.sShare.insert(light.sShare.end(), quadrant.sShare.begin(), quadrant.sShare.end());
        light.pTurns.insert(light.pTurns.end(), quadrant.pTurns.begin(), quadrant.pTurns.end());
    }
}

} // namespace

UndulatorLight computeUndulator(const Source& source, double apertureRad) {
    const BandUndulator device(source);
    const auto [minEv, maxEv] = device.band;
    const double aperture = apertureRad * device.gamma;
    const double highest = device.harmonicOf(maxEv, aperture);
    const int rings = 1 + nearestHarmonic(highest) - nearestHarmonic(device.harmonicOf(minEv, 0));
    const double angleFringes = device.periods * (highest - device.harmonicOf(maxEv, 0));
    const double energyFringes = device.periods * device.harmonicOf(maxEv - minEv, 0);
    // Rays between two energies blend the angles of both. Where there are several rings, that would put some rays
    // into the dark between them, so each cell of energy then has the same row at both of its ends.
    const bool isStepped = rings > 1 && maxEv > minEv;
    const double nodesPerAngle = device.azimuthNodes(aperture) * (isStepped ? 2 : 1);
    const double fewestCells = 4 + 8 * energyFringes;
    // A band that spans several harmonics needs so many energies that each gets fewer angles.
    const double angles = std::min({96 + std::ceil(16 * angleFringes), 300.0 + 30 * rings,
                                    std::max(std::floor(4e6 / (fewestCells * nodesPerAngle)), 50.0 + 25 * rings)});
    const double nodesPerCell = angles * nodesPerAngle;
    const double cells =
        maxEv > minEv ? std::ceil(std::clamp(1e6 / nodesPerCell, fewestCells, 4 + 32 * energyFringes)) : 1;
    if (!(highest <= mostHarmonics + 1) || cells * nodesPerCell > 8e6)
        throw InputError(TEXT("the band and the aperture hold too many fringes; narrow source.bandwidth_ev to what "
                              "the beamline passes, or take the whole band from the spectrum job"));

    UndulatorLight light{{0, static_cast<int>(angles), device.azimuthNodes(aperture)}};
    Radiator radiator(device, aperture);
    const double cellEv = (maxEv - minEv) / cells;
    double perEvBefore = 0;
    const auto addEnergy = [&](double nodeEv, const PolarRow& row, double rowEv) {
        const double perEv = row.cumulative.back();
        light.cumulative[0].push_back(light.nodes[0]++ == 0
                                          ? 0
                                          : light.cumulative[0].back() +
                                                (nodeEv - light.values[0].back()) * (perEv + perEvBefore) / 2);
        light.values[0].push_back(nodeEv);
        perEvBefore = perEv;
        addRows(light, radiator, row, rowEv, device.gamma);
    };
    for (int i = 0; i < static_cast<int>(cells) + (isStepped ? 0 : 1); ++i) {
        const double rowEv = minEv + cellEv * (isStepped ? i + 0.5 : i);
        const PolarRow row = radiator.rowAt(rowEv).thinnedTo(light.nodes[1]);
        if (isStepped)
            for (const double side : {-0.4999, 0.4999}) addEnergy(rowEv + side * cellEv, row, rowEv);
        else
            addEnergy(rowEv, row, rowEv);
    }
    return light;
}

double wholeConeRad(const Source& source, double limitRad) {
    const BandUndulator device(source);
    const double energyEv = device.band.minEv; // Its rings lie furthest out.
    int harmonic = nearestHarmonic(device.harmonicOf(energyEv, 0));
    // Every ring has the same integral of its line, so the rings' amplitudes alone give their shares.
    double total = 0;
    for (; harmonic <= mostHarmonics && device.angleOf(energyEv, harmonic - 0.5) < limitRad * device.gamma;
         ++harmonic) {
        const double angle = device.angleOf(energyEv, harmonic);
        const double ring = Quadrant(device, harmonic, angle, device.azimuthNodes(angle)).cumulative.back();
        if (ring < 3e-4 * total) break;
        if (angle > 0) total += ring;
    }
    return std::min(limitRad, device.angleOf(energyEv, harmonic + 0.5) / device.gamma);
}

double centralConeRad(const Source& source) {
    const BandUndulator device(source);
    const double skirt = 2 / device.periods;
    const double harmonic = std::max(1.0, std::ceil(device.harmonicOf(source.energyEv, 0) - skirt / 2));
    return device.angleOf(source.energyEv, harmonic + skirt) / device.gamma;
}

double shareBeyond(const Source& source, double innerRad, double outerRad) {
    const BandUndulator device(source);
    const double outer = std::min(outerRad * device.gamma, device.angleOf(device.band.maxEv, mostHarmonics));
    if (outer <= innerRad * device.gamma) return 0;
    Radiator radiator(device, outer);
    constexpr int energies = 16;
    double inside = 0;
    double all = 0;
    for (int i = 0; i < energies; ++i) {
        const PolarRow row = radiator.rowAt(std::lerp(device.band.minEv, device.band.maxEv, (i + 0.5) / energies));
        inside += row.within(innerRad * device.gamma);
        all += row.cumulative.back();
    }
    return all > 0 ? 1 - inside / all : 0;
}

} // namespace skybeam::beamline
