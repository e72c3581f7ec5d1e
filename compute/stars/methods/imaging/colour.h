#pragma once

#include "compute/stars/methods/imaging/scene.h"

namespace skybeam::stars {

/// What each colour gains in the camera's response and the filter, over a star with a B-V of 0 in the mean of all
/// pixels. Nothing if the camera sees the V band.
std::optional<ColourGains> colourGainsOf(const Setup& setup, Filter filter);

/// Multiplies each star's electrons by that.
void applyColours(const Setup& setup, Filter filter, Scene& scene);

/// What sunlight gives behind the filter, over the mean of all pixels. The sky, the discs and false stars have its
/// colour.
double sunlightGain(const Setup& setup, Filter filter);

/// Such as RGGB: the first two pixels of the top row, and then of the second.
std::string_view lettersOf(Bayer pattern);

} // namespace skybeam::stars
