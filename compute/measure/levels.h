#pragma once

#include "compute/core/error.h"
#include "compute/core/image.h"

// How a picture's values are distributed.
namespace skybeam::measure {

/// The number of pixels in each of `bins` equal steps from `low` to `high`.
std::vector<double> histogramOf(const Image<float>& pixels, double low, double high, int bins);

/// A contour's level as the user has given it.
struct Level {
    enum class Unit { Value, PercentOfPeak, Sigma };

    double number = 0;
    Unit unit = Unit::Value;
};

/// Takes a list like "0.1, 50%, 3sigma". Bad text is an InputError.
std::vector<Level> parseLevels(std::string_view text, const FilePosition& where);

/// The values of the levels, rising. The noise is 1.4826 times the median deviation, and counts from the median if that
/// is further from zero than the noise. Without any levels they start at three times the noise and double, with one
/// negative level; a picture that has no noise, or nothing above it, gets five even levels.
std::vector<double> valuesOf(const std::vector<Level>& levels, const Image<float>& pixels);

} // namespace skybeam::measure
