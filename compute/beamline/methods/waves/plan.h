#pragma once

#include "compute/beamline/methods/waves/screens.h"

// Chooses every grid before any field is computed, by following polygons in phase space through the beamline.
namespace skybeam::beamline::coherence {

/// A place at which something other than linear optics acts on the light.
struct Station {
    std::size_t element = 0;
    PerAxis<std::optional<Leg>> legs; ///< None along an axis on which nothing acts.
    Fields mask;                      ///< Over both axes, if the legs' screens cannot stand for it.
};

/// The light along one axis, at some plane.
struct Course {
    WaveGrid grid; ///< The last one on which it was given.
    Abcd way;      ///< From there.
    Extent extent;
    double fadedCycles = 0; ///< For the leg that leaves the grid.

    [[nodiscard]] Course moved(const Abcd& further) const {
        return {grid, way.then(further), extent.moved(further), fadedCycles};
    }
};

struct WavePlan {
    PerAxis<SourceCut> source;
    std::vector<Station> stations;
    double transmission = 1; ///< A factor that the screens leave out.
    bool aberrates = false;
    PerAxis<Course> end;
};

struct WaveProblem {
    const Setup& setup;
    const Program& program;
    WaveLine line;
    WaveSource source;
};

/// Leaves out the part of the source that cannot reach the end. Throws Unsampled if a grid would be too large.
WavePlan planWaves(const WaveProblem& problem, const Effort& effort, bool withoutErrors, const JobContext& job);

/// The grids for all of the source's light.
PerAxis<SourceCut> wholeSource(const WaveSource& source, const Effort& effort);

} // namespace skybeam::beamline::coherence
