#pragma once

#include "compute/radio/methods/imaging/visibilities.h"
#include "compute/radio/methods/simulation/sky.h"

namespace skybeam::radio {

/// Measures an image's thermal noise from the visibilities, where sidelobes do not add to it. Only the ratios of the
/// weights count, because their scale is arbitrary in most files.
///
/// Successive samples of one baseline and channel see nearly the same sky, so their difference is mostly noise. The
/// sky's share makes the figure too high, and goes as a model of the sky is subtracted.
class NoiseGauge {
public:
    NoiseGauge(const Visibilities& data, const fourier::Field& field, const JobContext& job);

    /// In Jy/beam, once this model in Jy per pixel has been subtracted. It is 0 for a single sample.
    [[nodiscard]] double measure(const Image<double>& model, const JobContext& job) const;

private:
    fourier::Field field_;
    Samples pairs_;       ///< Each even sample and the next.
    double imageNoise_{}; ///< What the image's would be if the weights were inverse variances.
};

/// A model's pixels as point sources, unless there are more than `most`.
std::optional<Sky> pointsOf(const Image<double>& model, const fourier::Field& field, std::size_t most);

inline constexpr std::int64_t noisePixels = 40'000;

/// A standard deviation that ignores bright sources. T is float or double.
template <class T>
double robustNoise(const Image<T>& image, std::int64_t mostPixels = noisePixels);

} // namespace skybeam::radio
