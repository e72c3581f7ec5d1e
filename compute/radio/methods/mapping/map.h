#pragma once

#include "compute/radio/methods/imaging/imager.h"
#include "compute/radio/model/gains.h"

namespace skybeam::radio {

/// What either way of mapping finds.
struct Calibration {
    Gains gains;
    Observation data; ///< Calibrated, and as they are to be imaged.
    std::int64_t unsolved = 0;
    double phaseIntervalS = 0;
    double amplitudeIntervalS = 0; ///< 0 if amplitudes were not solved for.
    std::vector<double> misfits;   ///< Chi-square for each number after each round, by the measured noise.

    // Only from closure quantities.
    Image<double> modelJy;
    double priorArcsec = 0;
    double phaseMisfit = 0;
    double amplitudeMisfit = 0;
};

/// Sees the model in Jy per pixel and the residual, which may be empty, as they improve.
using MapWatcher = std::function<void(const Image<double>& model, const Image<float>& residual)>;

/// Takes turns of a positive multi-scale CLEAN and of self-calibration, first of phases and then of amplitudes too.
/// `start` has the visibilities of a model to begin with, and may be empty.
Calibration mapByTurns(const Setup& setup, const Observation& data, const std::vector<Complex>& start,
                       const Device& device, JobContext& job, const MapWatcher& watch);

/// Finds the positive image that fits the closure quantities, and the amplitudes as far as the
/// gains are known, and that is smooth and close to a round Gaussian otherwise. The gains then follow from that image.
Calibration mapFromClosures(const Setup& setup, const Observation& data, JobContext& job, const MapWatcher& watch);

/// Whether a few stations see the source either whole or in its finest detail, as those of the EHT do. Hybrid mapping
/// would mislead there.
bool needsClosures(const Survey& survey, const Description& facts);

struct MapResult {
    Calibration calibration;
    ImagingResult images;
};

/// `data` are in memory, and flagged already. Snapshots have only the restored image and the residual.
MapResult makeMap(const Setup& setup, const Observation& data, const Device& device, JobContext& job,
                  const Publish<ImagingResult>& publish = {});

} // namespace skybeam::radio
