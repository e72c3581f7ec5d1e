#pragma once

#include "compute/radio/methods/imaging/beam.h"
#include "compute/radio/methods/imaging/clean.h"
#include "compute/radio/methods/imaging/sky_pixels.h"
#include "compute/radio/methods/imaging/uv_grid.h"
#include "compute/radio/model/setup.h"

namespace skybeam::radio {

/// One image of the sky. The picture is made only for someone who watches; a preview has only the picture.
struct SkyImage {
    SkyPixels pixels;
    PicturePtr picture;
};

/// Some of the samples, for a plot.
struct AmplitudePlot {
    std::string unit;
    double unitWavelengths = 1;
    std::vector<double> baselines; ///< In that unit.
    std::vector<double> amplitudesJy;
};

/// Members are filled in about this order, and a snapshot has those that are ready.
struct ImagingResult {
    Description description;
    ImagingParams imaging;
    Channel band; ///< The weighted mean frequency of the samples that were used, and the width that they cover.
    std::int64_t usableVisibilities = 0;
    int chunks = 1;          ///< More if the visibilities were above the memory budget.
    double sumOfWeights = 0; ///< Of the data's own weights.
    double elapsedH = 0;     ///< From the first sample to the last one used.
    double largestW = 0;     ///< In wavelengths.
    UvPictures uv;           ///< Only for someone who watches, as is the plot.
    std::shared_ptr<const AmplitudePlot> amplitudes;
    SkyImage dirty;
    std::optional<fourier::Method> method;
    std::optional<Beam> beam; ///< The user's, or else the fit.
    SkyImage dirtyBeam;       ///< Only with CLEAN, or for someone who watches.
    std::optional<CleanProgress> clean;
    SkyImage model;
    SkyImage residual;
    SkyImage restored;
    SkyImage spectralIndex; ///< Only from multi-frequency CLEAN. It is blank where the image is faint.
    SkyImage corrected;     ///< The last of the images over the primary beam, if that was asked for.
};

/// Makes the dirty image, and CLEANs it if the setup asks. Stopping CLEAN keeps what it has found.
ImagingResult makeImages(const Setup& setup, const Device& device, JobContext& job,
                         const Publish<ImagingResult>& publish = {});

/// The same images for a model in Jy per pixel that has been found in another way than by CLEAN.
ImagingResult imagesOfModel(const Setup& setup, const Image<double>& model, const Device& device, JobContext& job);

/// Shows the uv grid and a rough dirty image growing as the observation goes on, in about a second.
void replay(const Setup& setup, const Device& device, JobContext& job, const Publish<ImagingResult>& publish);
/// Whether a replay would have enough frames to look like motion.
bool isQuickToReplay(const Setup& setup);

/// Between them they run every CUDA kernel of this workspace.
std::vector<DeviceCheck> deviceChecks();

} // namespace skybeam::radio
