#pragma once

#include "compute/core/schema.h"

#include <array>

namespace skybeam::beamline {

enum class SourceKind { Geometric, GaussianUndulator, BendingMagnet, Wiggler, Undulator, UndulatorFile, RayFile };
enum class Profile { Point, Rectangle, Ellipse, Gaussian };
enum class Depth { None, Uniform, Gaussian };
enum class Spread { Flat, Gaussian, Cone };
enum class Sampling { Random, WholeGrid, SpaceGrid, AngleGrid };
enum class WigglerField { Sinusoid, FieldTable, Trajectory, Harmonics };
enum class OrbitZero { Entry, Middle, Least, Greatest, AtZero, Typed };
enum class Acceptance { All, Slit, Angles };

/// The schema in source_schema.cpp explains each member.
struct Source {
    SourceKind kind = SourceKind::Geometric;
    std::int64_t rays = 1'000'000;
    std::int64_t seed = 1;

    double energyEv = 10'000;
    double bandwidthEv = 0;
    std::string lines;
    double sigmaEv = 0, peakEv = 0;
    std::filesystem::path spectrumFile;
    std::string spectrumColumns, fieldColumns;
    double photonsPerS = 0;

    Profile profile = Profile::Gaussian;
    double sigmaXUm = 30, sigmaZUm = 5;
    double widthUm = 100, heightUm = 100;
    Depth depth = Depth::None;
    double depthMm = 1;

    Spread spread = Spread::Gaussian;
    double divergenceXUrad = 10, divergenceZUrad = 10;
    bool clipsX = false, clipsZ = false;
    double clipXMinUrad = -10, clipXMaxUrad = 10, clipZMinUrad = -10, clipZMaxUrad = 10;
    double xMinUrad = -10, xMaxUrad = 10, zMinUrad = -10, zMaxUrad = 10;
    double coneMinUrad = 0, coneMaxUrad = 10;

    bool coherent = false;
    double sShare = 1;
    double phaseDeg = 0;

    Sampling sampling = Sampling::Random;
    int gridX = 1, gridY = 1, gridZ = 1, gridVx = 1, gridVz = 1;

    double ringEnergyGev = 6;
    double currentMa = 200;
    double energySpread = 0;
    double electronSigmaXUm = 30, electronSigmaZUm = 4;
    double electronDivergenceXUrad = 4, electronDivergenceZUrad = 1.5;
    double waistXM = 0, waistZM = 0;

    double energyMinEv = 5'000, energyMaxEv = 30'000;
    double radiusM = 25;
    double fanMinMrad = -0.5, fanMaxMrad = 0.5;
    double elevationMinMrad = -1000, elevationMaxMrad = 1000;

    double lengthM = 2;
    WigglerField wigglerField = WigglerField::Sinusoid;
    double deflection = 1.5;
    double horizontalDeflection = 0;
    int harmonic = 0; ///< Of a Gaussian undulator.
    double periodMm = 20;
    int periods = 100;
    double apertureUrad = 0;
    bool hasPhotonSize = true;
    OrbitZero angleZero = OrbitZero::Entry, placeZero = OrbitZero::Entry;
    double angleShiftMrad = 0, placeShiftUm = 0;

    Acceptance acceptance = Acceptance::All;
    double acceptanceDistanceM = 10;
    /// x from and to, then z.
    std::array<double, 4> acceptanceUm{-500, 500, -500, 500}, acceptanceUrad{-50, 50, -50, 50};
    std::filesystem::path file;
    double largestK = 0;
    bool softFan = false, reversesField = false;
    std::string formulas;
    std::string fieldPoints;
    bool isBackPropagated = false;

    bool operator==(const Source&) const = default;
};

const Schema<Source>& sourceSchema();

/// Whether the source's flux follows from the ring's current, or else is typed.
inline bool hasRingCurrent(const Source& s) {
    return s.kind == SourceKind::BendingMagnet || s.kind == SourceKind::Wiggler || s.kind == SourceKind::Undulator ||
           (s.kind == SourceKind::GaussianUndulator && s.harmonic > 0);
}

struct SpectralLine {
    double energyEv = 0;
    double weight = 1;
};
std::vector<SpectralLine> parseLines(const std::string& text);

/// The rms size of one electron's light in an undulator of this length, as Onuki and Elleaume (2003) fit it.
double photonSizeUm(double energyEv, double lengthM);

/// The geometric source that a Gaussian undulator stands for.
Source asGeometric(const Source& undulator);

} // namespace skybeam::beamline
