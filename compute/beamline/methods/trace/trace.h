#pragma once

#include "compute/beamline/methods/optics/compile.h"
#include "compute/core/empty_result.h"
#include "compute/device/picture.h"

#include <cmath>

namespace skybeam::beamline {

/// Weighted by intensity.
struct Moments {
    double mean = 0, sigma = 0;
};

/// Zero if the rays carry no light.
template <class Value>
Moments momentsOf(const Beam& rays, const Value& value) {
    double total = 0;
    double mean = 0;
    double squares = 0;
    for (const Ray& ray : rays) {
        total += ray.intensity();
        mean += ray.intensity() * value(ray);
    }
    if (!(total > 0)) return {};
    mean /= total;
    for (const Ray& ray : rays) squares += ray.intensity() * std::pow(value(ray) - mean, 2);
    return {mean, std::sqrt(squares / total)};
}

/// How an axis across the beam lies in the laboratory.
enum class Bearing { Oblique, Horizontal, Vertical };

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
    std::int64_t raysTried = 0;         ///< With those that the source's acceptance turned away.
    Bearing bearingOfX = Bearing::Oblique;
};

/// The beam along one axis of the image.
struct SideHistogram {
    std::vector<double> intensity; ///< The image, summed along its other axis.
    /// Of the good rays' intensity, in the axis's unit. The image's limits, bins and choice of rays play no part.
    double fwhm = 0, fwhmError = 0;
};

struct TraceResult {
    BeamStatistics beam;
    PicturePtr image;
    SideHistogram horizontal, vertical;
    bool isSingle = false;    ///< The rays were traced in single precision.
    double roundingError = 0; ///< As `TallyPlan::error`.
};

/// At the program's end.
Bearing bearingOfX(const Program& program);
/// The column's label, which says whether x or z is horizontal or vertical in the laboratory.
Message labelOf(Column column, Bearing ofX);

/// The program up to the place that the setup's plot shows.
Program compileForPlot(const Setup& setup);

/// Streams all the source's rays into statistics and an image. A beam that is wholly lost is a BeamLost. Ranks share
/// the rays.
TraceResult traceBeam(const Setup& setup, const Device& device, JobContext& job,
                      const Publish<TraceResult>& publish = {});

/// About a thousand rays, or as many as a while brings, to judge the beam's extent from.
Beam pilotRays(const Program& program, const JobContext& job, Selection selection = Selection::Good);

/// The rays to trace between two looks at the clock. Within a narrow acceptance, each takes many tries.
std::int64_t smallestPiece(const Program& program);

class BeamLost : public EmptyResult {
public:
    using EmptyResult::EmptyResult;

    [[nodiscard]] std::vector<std::string> zeros() const override {
        return {"good_fraction", "intensity_per_ray", "photons_per_s", "power_w"};
    }
};

/// Names the element that stops the last of the rays, and how.
[[noreturn]] void throwBeamLost(const Setup& setup, const Program& program);

} // namespace skybeam::beamline
