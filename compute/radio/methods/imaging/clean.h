#pragma once

#include "compute/core/image.h"
#include "compute/core/job.h"
#include "compute/device/pixels.h"
#include "compute/radio/model/params.h"

namespace skybeam::radio {

enum class CleanOutcome { Running, Threshold, IterationLimit, Diverged, Stopped };

struct CleanProgress {
    CleanOutcome outcome = CleanOutcome::Running;
    int iterations = 0;
    int majorCycles = 0;
    double modelFluxJy = 0;
    double peakJy = 0;   ///< The residual's largest magnitude within the mask.
    double spreadJy = 0; ///< Its standard deviation, from the median absolute deviation.
    double noiseJy = 0;  ///< The same, or the floor if the components have taken up some of the noise.
    double thresholdJy = 0;
    double outsidePeakJy = 0; ///< The residual's largest magnitude outside the mask.
    /// The noise of the data, which cleaning cannot lower. Until it is settled, the sky may still make it too high.
    double noiseFloorJy = 0;
    bool floorIsSettled = false;
};

struct CleanState {
    Image<double> model; ///< In Jy per pixel.
    Image<double> residual;
    CleanProgress progress;
    Pixels residualOnDevice; ///< It takes the other's place if the problem lies on a GPU.
};

class DeviceClean;

/// For Cotton-Schwab's method, where a GPU holds the dirty image for a view.
struct CleanOnDevice {
    std::shared_ptr<DeviceClean> images;
    Pixels dirty;
    std::function<Pixels(const Pixels& model, const JobContext&)> observe;
};

struct CleanProblem {
    const Image<double>& dirty;
    Image<float> beam;        ///< Of `cleanBeamWidth` by twice the height, with its peak of 1 at the centre.
    Image<std::uint8_t> mask; ///< Not zero where components may lie.
    /// The dirty image that a model would give. Cotton-Schwab calls it once in each major cycle.
    std::function<Image<double>(const Image<double>& model, const JobContext&)> observe;
    /// The image's thermal noise, as the visibilities show it once a model has been subtracted from them.
    std::function<double(const Image<double>& model, const JobContext&)> thermalNoise;
    /// With this, `dirty` and `observe` are not used.
    const CleanOnDevice* onDevice = nullptr;
};

/// A stopped job gives the last state in which model and residual agree.
CleanState clean(const CleanProblem& problem, const CleanParams& params, JobContext& job,
                 const std::function<void(const CleanState&)>& watch = {});

} // namespace skybeam::radio
