#pragma once

#include "compute/beamline/kernels/program.h"
#include "compute/beamline/methods/waves/light.h"

#include <cmath>

// A source as waves: a few coherent fields, each moved and turned at random as the electrons are.
namespace skybeam::beamline::coherence {

/// How finely everything is taken. Each level roughly halves the error.
struct Effort {
    int level = 0;

    /// The lobes of an edge's diffraction that are kept on either side.
    [[nodiscard]] double edgeCycles() const { return 8 << level; }
    /// The band that is kept for an edge's Fresnel fringes, in cycles for each √(λ distance). A sketch has none.
    [[nodiscard]] double fringeCycles() const { return level == 0 ? 0 : 1.5 + level; }
    /// The standard deviations of a Gaussian that are kept.
    [[nodiscard]] double reach() const { return std::min(4.6 + 0.5 * level, 6.5); }
    /// What a factorisation may drop.
    [[nodiscard]] double lostShare() const { return std::max(1e-3 / std::pow(3, level), 2e-5); }
};

/// The fields are given against the angle, and blurred in place; or the other way round, for a wide, parallel beam.
struct SourceAxis {
    bool isByPlace = false;
    Range limits = Range::all(); ///< Of the fields.
    bool hasEdges = false;       ///< Their limits are straight and sharp.
    double sigma = 0;            ///< Of their intensity, if it is Gaussian.
    Range core;                  ///< Holds nearly all of their light.
    double limitsPerM = 0;       ///< One over the distance at which the angles are taken; 0 for the far field.
    double smearSigma = 0;       ///< The electrons' divergence, which shifts the fields.
    double fromWaistM = 0;
    double smoothStep = 0; ///< Resolves the fields, if they are shifted.
    Range blur;            ///< In the other quantity, a blur has sharp limits,
    double blurSigma = 0;  ///< or is Gaussian.
    double ownSigma = 0;   ///< The fields' own spread in that quantity,
    double ownHalf = 0;    ///< and how far their faint parts reach beyond it.

    /// From the plane whose places are the fields' coordinate to the source's own. An angle counts 1 m for a radian.
    [[nodiscard]] Abcd toSource() const { return isByPlace ? Abcd{} : Abcd{0, -1, 1, limitsPerM}; }
    [[nodiscard]] Range window(const Effort& effort) const;
    /// The light over a part of the window, in the fields' plane.
    [[nodiscard]] Patch patch(const Range& part, const Effort& effort, double wavelengthM) const;
    [[nodiscard]] Patch corePatch(double wavelengthM) const;
};

/// The part of an axis's window that is kept. The fields fade out beyond `whole`.
struct SourceCut {
    WaveGrid grid;
    Range whole = Range::all();
};

struct WaveSource {
    double wavelengthM = 0;
    PerAxis<SourceAxis> axes;
    int states = 1; ///< The mutually incoherent fields.
    /// Gives their values at a point, as means over a cell where they have an edge.
    std::function<void(const PerAxis<double>& at, const PerAxis<double>& cell, Cf* values)> fields;
    bool isRoundBlur = false;                     ///< The sharp limits of the blur are those of an ellipse.
    double total = 0;                             ///< The integral of the fields' squares.
    double photonsPerS = 0, photonsPerSPerEv = 0; ///< That it stands for, where known.
    double depthSigmaM = 0, orbitRadiusM = 0;
    std::vector<Message> leftOut;

    /// In shares of the total.
    [[nodiscard]] Light light(const PerAxis<SourceCut>& cuts, const Effort& effort, const JobContext& job) const;
};

/// The field along x and z, on the axis.
PerAxis<std::complex<double>> polarisationOf(const Source& source);

/// For a source of one energy. `firstWays` lead to where the light first meets something.
WaveSource waveSourceOf(const Source& source, const Program& program, const PerAxis<Abcd>& firstWays);

} // namespace skybeam::beamline::coherence
