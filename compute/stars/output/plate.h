#pragma once

#include "compute/core/fits.h"
#include "compute/stars/geometry/attitude.h"

namespace skybeam::stars {

/// The pinhole camera that a photograph's WCS describes at its middle.
struct Plate {
    Pointing pointing;
    double fovDeg = 0;
    bool isBottomUp = false; ///< Its rows must be reversed to show the sky as the eye sees it.
};

/// Nothing unless the image has a tangent projection in RA and Dec. Its distortion is left out.
std::optional<Plate> plateOf(const FitsReader& reader);

} // namespace skybeam::stars
