// Bending magnets and wigglers. With y = energy / critical energy and X = gamma * psi, one electron emits
//     dN / (dtheta dX dln y) = (3 alpha gamma / 4 pi²) y² (1 + X²)² [K(2/3)² + X² / (1 + X²) K(1/3)²]
// photons, where the Bessel functions' argument is y (1 + X²)^(3/2) / 2 (Jackson, Classical Electrodynamics, 14.6).
#include "compute/beamline/formats/number_stream.h"
#include "compute/beamline/methods/sources/sources.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

std::vector<double> evenNodes(double first, double last, int count) {
    std::vector<double> nodes(count);
    for (int i = 0; i < count; ++i) nodes[i] = first + (last - first) * i / (count - 1);
    return nodes;
}

/// Linear, and extrapolating.
double interpolate(const std::vector<double>& nodes, const std::vector<double>& values, double at) {
    const auto i = std::upper_bound(nodes.begin() + 1, nodes.end() - 1, at) - nodes.begin();
    return std::lerp(values[i - 1], values[i], (at - nodes[i - 1]) / (nodes[i] - nodes[i - 1]));
}

/// -ln of the integral from each node onwards, of a function that is exponential between its even nodes.
std::vector<double> rarities(const std::vector<double>& density, double step, double beyond) {
    std::vector<double> result(density.size(), -std::log(beyond));
    for (std::size_t i = density.size() - 1; i-- > 0;) {
        const double fall = std::log(density[i] / density[i + 1]);
        beyond += step * (std::abs(fall) < 1e-9 ? density[i] : (density[i] - density[i + 1]) / fall);
        result[i] = -std::log(beyond);
    }
    return result;
}

/// The contents of `SynchrotronTables`. They are the same for every source.
struct Light {
    std::vector<double> logArguments = evenNodes(-19, 5, 512);
    std::vector<double> besselRatio, logScaledBessel; ///< K(1/3) / K(2/3), and ln K(2/3) + its argument.
    std::vector<double> logEnergies = evenNodes(-18, 5, 384);
    std::vector<double> deviates = evenNodes(0, 6, 49);
    std::vector<double> rarity, elevation;

    Light() {
        for (const double logArgument : logArguments) {
            const double argument = std::exp(logArgument);
            const double twoThirds = std::cyl_bessel_k(2.0 / 3, argument);
            besselRatio.push_back(std::cyl_bessel_k(1.0 / 3, argument) / twoThirds);
            logScaledBessel.push_back(std::log(twoThirds) + argument);
        }
        std::vector<double> spectrum;
        spectrum.reserve(logEnergies.size());
        for (const double logEnergy : logEnergies) spectrum.push_back(addElevations(std::exp(logEnergy)));
        rarity = rarities(spectrum, logEnergies[1] - logEnergies[0], spectrum.back() / std::exp(logEnergies.back()));
    }

    /// Its density lacks the constant factor.
    [[nodiscard]] ArcLight at(double y, double x) const {
        const double widened = 1 + x * x;
        const double argument = y * widened * std::sqrt(widened) / 2;
        const double logArgument = std::log(argument);
        const double pPerS = x / std::sqrt(widened) * interpolate(logArguments, besselRatio, logArgument);
        const double twoThirds = std::exp(interpolate(logArguments, logScaledBessel, logArgument) - argument);
        return {std::pow(y * widened * twoThirds, 2) * (1 + pPerS * pPerS), pPerS};
    }

    /// Returns the integral over X.
    double addElevations(double y) {
        const auto xs = evenNodes(0, std::sqrt(std::pow(1 + 30 / y, 2.0 / 3) - 1), 160);
        std::vector<double> densities(xs.size());
        std::ranges::transform(xs, densities.begin(), [&](double x) { return at(y, x).density; });
        const auto tail = rarities(densities, xs[1], densities.back() * xs[1]);
        for (const double deviate : deviates)
            elevation.push_back(interpolate(tail, xs, tail[0] - std::log(std::erfc(deviate / std::sqrt(2.0)))));
        return 2 * std::exp(-tail[0]);
    }
};

const Light& light() {
    static const Light tables;
    return tables;
}

/// Within the band, from one electron.
double photonsPerM(double gamma, double curvaturePerM, const EnergyRange& band) {
    const double scaleEv = criticalEv(gamma, curvaturePerM);
    if (band.minEv >= 100 * scaleEv) return 0;
    const auto above = [&](double energyEv) {
        return std::exp(-interpolate(light().logEnergies, light().rarity, std::log(energyEv / scaleEv)));
    };
    return 3 * fineStructure * gamma / (4 * pi * pi) * std::abs(curvaturePerM) *
           (above(band.minEv) - above(band.maxEv));
}

/// One line has no flux, but the orbit's points still differ in how bright they are.
EnergyRange widened(const EnergyRange& band) {
    return {band.minEv, std::max(band.maxEv, band.minEv * (1 + 1e-6))};
}

void requireLight(double photons) {
    if (!(photons > 0))
        throw InputError(TEXT("the magnets give no light in this band; lower the photon energy, or raise the field or "
                              "the ring's energy"));
}

void setLight(const Source& source, double gamma, const EnergyRange& band, double photonsPerElectron,
              Workshop& workshop) {
    Program& program = workshop.program();
    Emission& e = program.emission;
    const Light& l = light();
    setBand(band, program);
    e.gamma = gamma;
    e.light = {workshop.addTable(l.logEnergies, l.rarity), workshop.addTable(l.rarity, l.logEnergies),
               workshop.addGrid(l.deviates), workshop.addTable(l.logEnergies, l.elevation),
               workshop.addTable(l.logArguments, l.besselRatio)};
    const bool limited = source.elevationMinMrad != 0 || source.elevationMaxMrad != 0;
    if (limited && source.elevationMinMrad >= source.elevationMaxMrad)
        throw InputError(TEXT("the limits of elevation must rise, or both be 0 for none"));
    e.elevationRad[0] = limited ? source.elevationMinMrad * milli : -pi;
    e.elevationRad[1] = limited ? source.elevationMaxMrad * milli : pi;
    // SHADOW3 draws only the elevation again. That keeps too many of the soft photons, which spread most, and the rays
    // then stand for no known share of the light. Otherwise the acceptance draws the whole ray again, and counts.
    const bool cutsLight = std::min(-e.elevationRad[0], e.elevationRad[1]) * gamma <= 30;
    e.elevationTries = cutsLight && !workshop.shadow3Compatible() ? 1 : 1000;
    if (!cutsLight || e.elevationTries == 1)
        program.photonsPerS = photonsPerElectron * source.currentMa * electronsPerSPerMa;
}

struct Trajectory {
    double gamma = 0;
    EnergyRange band;
    std::vector<double> rows;       ///< As `Emission::trajectory` holds them.
    std::vector<double> cumulative; ///< Empty unless a file gives it.
};

Trajectory readTrajectory(const std::filesystem::path& path) {
    NumberStream in(path, TEXT("a wiggler trajectory"));
    const int count = in.count(2);
    const auto header = in.numbers(6);
    Trajectory trajectory{header[1] * gammaPerGev, {header[4], header[5]}};
    for (int i = 0; i < count; ++i) {
        const auto row = in.numbers(5);
        if (i > 0 && row[2] < trajectory.cumulative.back())
            throw InputError(in.where(), TEXT("%1 follows %2; these values must rise"), row[2],
                             trajectory.cumulative.back());
        trajectory.rows.insert(trajectory.rows.end(), {row[0], row[1], row[3], row[4]});
        trajectory.cumulative.push_back(row[2]);
    }
    in.requireEnd();
    return trajectory;
}

/// Integrates one period's curvature, again and again, from x = 0 and no angle. The middle period keeps its own y.
std::vector<double> followCurvature(const Curve& period, int periods) {
    if (static_cast<double>(period.x.size()) * periods > 1e7)
        throw InputError(TEXT("the field table times its periods is too long; give fewer periods"));
    double yM = period.x.front() - (period.x.back() - period.x.front()) * (periods - 1) / 2;
    double xM = 0;
    double angleRad = 0;
    std::vector<double> rows{xM, yM, angleRad, period.y[0]};
    for (int n = 0; n < periods; ++n) {
        for (std::size_t i = 1; i < period.x.size(); ++i) {
            const double stepM = period.x[i] - period.x[i - 1];
            xM += stepM * (angleRad + stepM * (2 * period.y[i - 1] + period.y[i]) / 6);
            angleRad += stepM * (period.y[i - 1] + period.y[i]) / 2;
            yM += stepM;
            rows.insert(rows.end(), {xM, yM, angleRad, period.y[i]});
        }
    }
    return rows;
}

/// What to add to one column of the rows, so that it is zero where the source says.
double shiftOf(const std::vector<double>& rows, std::size_t column, OrbitZero zero, double typed) {
    std::vector<double> yM;
    std::vector<double> values;
    for (std::size_t i = 0; i < rows.size(); i += 4) {
        yM.push_back(rows[i + 1]);
        values.push_back(rows[i + column]);
    }
    const auto [least, greatest] = std::ranges::minmax(values);
    const double atZero = interpolate(yM, values, std::clamp(0.0, yM.front(), yM.back()));
    return std::array{0.0, -(least + greatest) / 2, -least, -greatest, -atZero, typed}[static_cast<std::size_t>(zero)];
}

/// Turns the orbit about y = 0, and then moves it.
void shiftOrbit(const Source& source, std::vector<double>& rows) {
    const double turnRad = shiftOf(rows, 2, source.angleZero, source.angleShiftMrad * milli);
    for (std::size_t i = 0; i < rows.size(); i += 4) {
        rows[i] += turnRad * rows[i + 1];
        rows[i + 2] += turnRad;
    }
    const double moveM = shiftOf(rows, 0, source.placeZero, source.placeShiftUm * micro);
    for (std::size_t i = 0; i < rows.size(); i += 4) rows[i] += moveM;
}

Trajectory trajectoryOf(const Source& source, Workshop& workshop) {
    const Text missing = TEXT("no file is given for the wiggler; name one, or give K and the period");
    if (source.wigglerField == WigglerField::Trajectory) return *workshop.read(source.file, readTrajectory, missing);
    const double gamma = source.ringEnergyGev * gammaPerGev;
    const double periodM = source.periodMm * milli;
    const double perMPerTesla =
        -speedOfLightMPerS / (source.ringEnergyGev * 1e9); // An upward field turns electrons to -x.
    Curve curvature;
    if (source.wigglerField == WigglerField::FieldTable) {
        curvature = source.file.empty() && !source.fieldPoints.empty()
                        ? typedPoints(source.fieldPoints)
                        : workshop.curve({CurveKind::Field, source.file, source.fieldColumns}, missing);
        if (std::ranges::adjacent_find(curvature.x, std::greater_equal()) != curvature.x.end())
            throw InputError(TEXT("the field's points must rise in y; sort them"));
        for (double& each : curvature.y) each *= perMPerTesla;
    } else {
        Curve field{{1}, {source.deflection * twoPi / (gamma * periodM * perMPerTesla)}};
        if (source.wigglerField == WigglerField::Harmonics)
            field = workshop.curve({CurveKind::Harmonics, source.file, source.fieldColumns}, missing);
        curvature.x = evenNodes(-periodM / 2, periodM / 2, field.x.size() > 1 ? 513 : 129);
        for (const double yM : curvature.x) {
            double teslas = 0;
            for (std::size_t i = 0; i < field.x.size(); ++i)
                teslas += field.y[i] * std::cos(twoPi * field.x[i] * yM / periodM);
            curvature.y.push_back(teslas * perMPerTesla);
        }
    }
    for (double& each : curvature.y) each *= source.reversesField ? -1 : 1;
    Trajectory trajectory{gamma, {source.energyMinEv, source.energyMaxEv}, followCurvature(curvature, source.periods)};
    shiftOrbit(source, trajectory.rows);
    return trajectory;
}

/// The photons that one electron has emitted up to each point.
std::vector<double> photonsAlong(const Trajectory& trajectory, const EnergyRange& band) {
    const std::vector<double>& rows = trajectory.rows;
    std::vector<double> sums{0};
    double before = photonsPerM(trajectory.gamma, rows[3], band);
    for (std::size_t i = 4; i < rows.size(); i += 4) {
        const double here = photonsPerM(trajectory.gamma, rows[i + 3], band);
        sums.push_back(sums.back() + (before + here) / 2 * (rows[i + 1] - rows[i - 3]));
        before = here;
    }
    return sums;
}

} // namespace

double criticalEv(double gamma, double curvaturePerM) {
    return 1.5 * gamma * gamma * gamma * std::abs(curvaturePerM) * evPerWavenumber;
}

ArcLight arcLight(double y, double x) {
    ArcLight result = light().at(y, x);
    result.density *= 3 * fineStructure / (4 * pi * pi);
    return result;
}

void compileBendingMagnet(const Source& source, Workshop& workshop) {
    if (source.radiusM == 0) throw InputError(TEXT("the orbit's radius is zero; give it"));
    Emission& e = workshop.program().emission;
    e.kind = Emission::Kind::BendingMagnet;
    e.radiusM = source.radiusM;
    e.softFan = source.softFan;
    e.vx = {.first = source.fanMinMrad * milli, .scale = (source.fanMaxMrad - source.fanMinMrad) * milli};
    const double gamma = source.ringEnergyGev * gammaPerGev;
    const EnergyRange band{source.energyMinEv, source.energyMaxEv};
    setLight(source, gamma, band, photonsPerM(gamma, 1 / e.radiusM, band) * std::abs(e.radiusM * e.vx.scale), workshop);
    requireLight(photonsPerM(gamma, 1 / e.radiusM, widened(band)));
}

void compileWiggler(const Source& source, Workshop& workshop) {
    Trajectory trajectory = trajectoryOf(source, workshop);
    setBand(trajectory.band, workshop.program());
    const std::vector<double> photons = photonsAlong(trajectory, widened(trajectory.band));
    std::vector<double> cumulative = trajectory.cumulative.empty() ? photons : trajectory.cumulative;
    const double first = cumulative.front();
    const double total = cumulative.back() - first;
    requireLight(std::min(total, photons.back()));
    for (double& each : cumulative) each = (each - first) / total;
    setLight(source, trajectory.gamma, trajectory.band,
             trajectory.band.maxEv > trajectory.band.minEv ? photons.back() : 0, workshop);
    Emission& e = workshop.program().emission;
    e.kind = Emission::Kind::Wiggler;
    e.helicity = workshop.shadow3Compatible() ? -1 : 1;
    e.trajectory = workshop.addTable(cumulative, trajectory.rows);
}

} // namespace skybeam::beamline
