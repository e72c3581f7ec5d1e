#pragma once

#include "compute/beamline/kernels/program.h"
#include "compute/beamline/methods/waves/phase_space.h"

#include <complex>

// The beamline as waves see it: linear optics about the chief ray, and screens. All of it is measured with rays through
// the compiled program, so every element that rays know acts on waves too.
namespace skybeam::beamline::coherence {

/// A plane across the chief ray.
struct CrossSection {
    Vector pointM, direction{0, 1, 0};
    PerAxis<Vector> axes{Vector{1, 0, 0}, Vector{0, 0, 1}};
};

using Box = PerAxis<Range>;

/// The bounds of a region, or of each of its polygons, in its own two coordinates.
std::vector<Box> boundsOf(const Region& region, const std::vector<double>& pool);

/// What a block does to one ray of a wavefront, beyond its linear optics. All is referred to the plane of its entry.
struct Probe {
    bool passes = false;
    std::complex<double> amplitude; ///< Given even for a ray that an edge stops; 0 for one that misses.
    double pathM = 0;
    PerAxis<double> placeM{}, slopeRad{};
};

/// An aperture, a surface, or some lenses in a row.
struct Block {
    std::size_t element = 0;
    PerAxis<Abcd> way; ///< From the entry of the block before, or from the source.
    PerAxis<Abcd> own;
    std::vector<Step> steps;
    CrossSection entry, exit;
    Ray chief;                                   ///< As it arrives, with unit intensity.
    std::array<std::complex<double>, 3> leaving; ///< The chief ray's field behind the block.
    Box opening{Range::all(), Range::all()};     ///< Nothing passes outside it.
    std::vector<Box> details;                    ///< Stops and holes, which a coarse search might miss.
    /// A crystal filters angles. Its plane is then the far field, with places of 1 m for each radian along these axes.
    PerAxis<bool> isAngular{};

    /// For each pair of an x and a z, with x fastest.
    [[nodiscard]] std::vector<Probe> probe(const Program& program, const PerAxis<Wavefront>& fronts,
                                           const PerAxis<std::vector<double>>& placesM) const;
};

struct WaveLine {
    std::vector<Block> blocks;
    PerAxis<Abcd> lastWay; ///< From the last block's entry to the end.
    CrossSection end;      ///< In the last image plane's frame.
};

/// `polarisation` is the field along x and along z.
WaveLine waveLineOf(const Setup& setup, const Program& program, double energyEv,
                    const PerAxis<std::complex<double>>& polarisation);

} // namespace skybeam::beamline::coherence
