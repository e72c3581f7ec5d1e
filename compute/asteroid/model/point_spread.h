#pragma once

#include "compute/core/image.h"

// The point-spread function of an optical image, on that image's pixels.
namespace skybeam::asteroid {

/// The variance, in square pixels, that a fit may take from a point-spread function or add to it.
inline constexpr double leastBlurPx2 = -0.5;
inline constexpr double mostBlurPx2 = 12;

/// The square of `2 * reach + 1` pixels about the brightest one, in shares of the whole light, after a blur that adds
/// `blurPx2` to the variance along each axis. The light must add up to more than 0.
Image<float> centredSpread(const Image<float>& psf, int reach, double blurPx2);

/// The number of pixels over which it spreads the light, in effect.
double effectivePixels(const Image<float>& psf);

} // namespace skybeam::asteroid
