#pragma once

#include "compute/beamline/kernels/offsets.h"

#include <array>
#include <span>

namespace skybeam::beamline {

/// The most that single precision can move the results of the tracer of offsets, to first order, as a mean over rays.
struct RoundingBound {
    std::array<double, offsetValues> values{}; ///< Those of `TalliedRay`.
    std::array<double, 2> atFociM{};           ///< x and z at the foci.
    double weight = 0;                         ///< As a share of a ray's intensity.
    double atEdges = 0;                        ///< The places on an aperture, over the rays' rms spread there.
};

/// For the rays with these indices, which must be good.
RoundingBound roundingBoundOf(const OffsetView<double>& view, std::span<const std::int64_t> indices,
                              const std::array<double, 2>& focusM);

} // namespace skybeam::beamline
