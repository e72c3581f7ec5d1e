#pragma once

#include "compute/beamline/optics/program.h"
#include "compute/device/picture.h"

namespace skybeam::beamline {

/// Weighted by intensity.
struct Moments {
    double mean = 0, sigma = 0;
};

/// Of the good rays.
struct BeamStatistics {
    std::int64_t rays = 0; ///< Traced so far, lost ones included.
    double goodFraction = 0;
    double intensityPerRay = 0;
    double sFraction = 0;
    double effectiveRays = 0;
    Moments xM, zM, xRad, zRad, energyEv;
    double focusXM = 0, focusZM = 0;    ///< From this plane to where the rms size is least.
    double waistXM = 0, waistZM = 0;    ///< That size.
    double photonsPerS = 0, powerW = 0; ///< 0 if the source has no absolute flux.
};

/// An image's intensity summed along its other axis.
struct SideHistogram {
    std::vector<double> intensity;
    double fwhm = 0; ///< In the axis's unit, between the outermost crossings of half the peak.
};

struct TraceResult {
    BeamStatistics beam;
    PicturePtr image;
    SideHistogram horizontal, vertical;
};

/// The program up to the place that the setup's plot shows.
Program compileForPlot(const Setup& setup);

/// Streams all the source's rays into statistics and an image. A beam that is wholly lost is a BeamLost.
TraceResult traceBeam(const Setup& setup, const Device& device, JobContext& job,
                      const Publish<TraceResult>& publish = {});

/// About a thousand good rays, or as many as a while brings, to judge the beam's extent from.
Beam pilotRays(const Program& program, const JobContext& job);

class BeamLost : public InputError {
public:
    using InputError::InputError;
};

/// Names the element that stops the last of the rays, and how.
[[noreturn]] void throwBeamLost(const Setup& setup, const Program& program);

} // namespace skybeam::beamline
