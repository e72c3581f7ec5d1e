#pragma once

#include "compute/core/image.h"
#include "compute/core/job.h"
#include "compute/stars/kernels/solid_angles.h"

namespace skybeam::stars {

/// What turns a frame's mean electrons into digital numbers, after the linear model of EMVA 1288.
struct Readout {
    std::uint64_t seed = 0;
    std::uint64_t frame = 0; ///< Which of the seed's streams of noise.
    std::uint64_t patternSeed = 0;
    float centreXPx = 0, centreYPx = 0;
    float skyE = 0; ///< At the principal point, before it is vignetted like starlight.
    SolidAngles solidAngles;
    float vignettingPerPx2 = 0;
    float strayE = 0; ///< At the centre.
    float strayEPerXPx = 0, strayEPerYPx = 0;
    float darkE = 0;
    float prnu = 0;
    float dsnuE = 0;
    float fullWellE = 1;
    float readNoiseE = 0;
    float gainDnPerE = 1;
    float offsetDn = 0;
    float largestDn = 65535;
};

/// Replaces each pixel's mean starlight by a digital number.
void readOutOnCpu(const Readout& readout, ImageSpan<float> image, const JobContext& job = {});

} // namespace skybeam::stars
