#pragma once

#include "compute/device/pixels.h"
#include "compute/radio/kernels/vector_ops.h"

namespace skybeam::radio {

/// A run that starts at a pixel.
struct PlacedRun {
    int x = 0, y = 0;
    PixelRun run;
};

struct ResidualFigures {
    double peakJy = 0; ///< The largest magnitudes within and outside the mask.
    double outsidePeakJy = 0;
    double spreadJy = 0; ///< The standard deviation, from the median absolute deviation.
};

/// All that Cotton-Schwab's CLEAN does with whole images, on the GPU that holds the dirty one. Only components go up,
/// and only the runs that a minor cycle follows come down.
class DeviceClean {
public:
    virtual ~DeviceClean() = default;

    /// A model's image, from its pixels that are not 0.
    virtual Pixels imageOf(const Image<double>& model) = 0;
    /// The dirty image less that of a model.
    virtual Pixels residualOf(const Pixels& observed) = 0;
    virtual ResidualFigures measure(const Pixels& residual) = 0;
    /// Those that hold a magnitude of at least `floorJy` within the mask, row by row.
    virtual std::vector<PlacedRun> runsAbove(const Pixels& residual, double floorJy) = 0;
    /// The residual plus the model convolved with a square stamp of odd size.
    virtual Pixels restored(const Image<double>& model, const Pixels& residual, const Image<double>& stamp) = 0;
};

/// Deviations are taken over those of the `sampled` pixels that are not 0.
std::unique_ptr<DeviceClean> makeDeviceClean(const Pixels& dirty, const Image<std::uint8_t>& mask,
                                             const std::vector<std::int64_t>& sampled);

} // namespace skybeam::radio
