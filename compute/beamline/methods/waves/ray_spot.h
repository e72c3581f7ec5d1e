#pragma once

#include "compute/beamline/kernels/program.h"
#include "compute/beamline/methods/waves/wave_optics.h"

// What rays can say in place of waves.
namespace skybeam::beamline::coherence {

struct RaySpot {
    WaveResult result;
    double effectiveRays = 0;
    std::optional<std::size_t> element; ///< Whose aperture widens the spot most, if one does.

    [[nodiscard]] bool isNoise() const { return effectiveRays < 1000; }
};

/// For a setup of one energy, and its program up to the place that is shown.
RaySpot raySpotOf(const Setup& setup, const Program& program, const JobContext& job);

/// Says so if the rays of the whole band make a wider spot than those of one energy, as behind a lens or a grating.
void warnOfBand(const Setup& whole, const Setup& single, const WaveResult& result, const JobContext& job);

} // namespace skybeam::beamline::coherence
