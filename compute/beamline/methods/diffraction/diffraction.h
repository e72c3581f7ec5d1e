#pragma once

#include "compute/beamline/kernels/program.h"
#include "compute/beamline/kernels/waves.h"
#include "compute/beamline/model/setup.h"
#include "compute/device/picture.h"

namespace skybeam::beamline {

struct DiffractionResult {
    Diffraction used; ///< With the detector filled in.
    /// As FFresnel2D scales it: with lengths in cm, and over the count of all rays. A line's is over those used.
    Image<double> intensity;
    PicturePtr picture;
    std::int64_t rays = 0, emitters = 0;
    int transforms = 0; ///< 0 if the sum was direct throughout.
    double directShare = 1;
    bool isOfWaves = false; ///< The intensity is then the share of the source's light in each µm².
    bool isSpeckle = false; ///< A sum was asked for, over rays with random phases.

    [[nodiscard]] std::string method() const { return isOfWaves ? "waves" : transforms > 0 ? "fast" : "direct"; }
};

/// Fills in the distance and the limits where the setup leaves them open, so that the pattern fills the detector.
Diffraction proposeDetector(const Setup& setup, const JobContext& job);

/// Whether `diffract` adds a spherical wave for each ray. Unless that is asked for, it does so only where the sum is
/// right: for a ray file, or for even light that meets no edge before the last element, if that is in phase or its
/// speckle is wanted.
bool sumsRays(const Setup& setup);
bool isInPhase(const Source& source);
/// Whether the window's Diffraction view is that of the detector, and not the waves at the plot's place.
bool showsDetector(const Setup& setup);

/// For a picture alone, `intensity` may stay empty, and a sum that a GPU has made stays on one that feeds views.
enum class DiffractionUse { Numbers, Picture };

/// The intensity on the detector, from that sum or else from waves through the whole beamline.
DiffractionResult diffract(const Setup& setup, const Device& device, const JobContext& job,
                           DiffractionUse use = DiffractionUse::Numbers);

/// The parts of `diffract`. The detector must have been filled in.
struct EmittedLight {
    std::vector<Emitter> emitters; ///< This rank's share.
    std::int64_t rays = 0, allEmitters = 0;
};
EmittedLight emitWaves(const Setup& setup, const Device& device, const JobContext& job);
Detector detectorOf(const Diffraction& diffraction);
/// From the last element that acts on the beam to the last image plane.
double lastFlightM(const Program& program);
DiffractionResult diffractWaves(Setup setup, const JobContext& job);

/// By the name's ending: .edf as from FFresnel2D; a table for .txt, .dat or the name FFRESNEL; and otherwise FITS.
void writeDiffraction(const std::filesystem::path& path, const DiffractionResult& result, LengthUnit unit);

} // namespace skybeam::beamline
