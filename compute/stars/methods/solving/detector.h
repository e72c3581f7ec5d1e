#pragma once

#include "compute/core/image.h"
#include "compute/stars/model/detection.h"

namespace skybeam::stars {

struct DetectorParams {
    double thresholdSigmas = 5;
    int mostStars = 100;
    bool keepsLonePixels = false; ///< They are usually hot pixels or cosmic rays.
    int binning = 1;              ///< So many pixels squared are added first, which brings out wide and trailed stars.
    bool ranksByHeight = false;   ///< And not by flux, of which a wide patch of noise may have more than a faint star.
};

struct Detections {
    std::vector<Detection> stars; ///< The brightest first.
    double saturatedShare = 0;    ///< Of the picture.
    int clearCount = 0;           ///< Of the stars that stand well above the noise.
};

Detections detectStars(const Image<float>& picture, const DetectorParams& params);

} // namespace skybeam::stars
