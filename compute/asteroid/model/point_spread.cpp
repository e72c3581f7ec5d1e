#include "compute/asteroid/model/point_spread.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skybeam::asteroid {
namespace {

/// The taps from the centre outward of many small steps of diffusion, which may also run backward.
std::vector<double> diffusionTaps(double variance) {
    constexpr int steps = 32;
    constexpr double negligible = 1e-7;
    std::vector<double> taps(steps + 2);
    taps[0] = 1;
    for (int step = 0; step < steps; ++step) {
        const std::vector<double> before = taps;
        for (int k = 0; k <= steps; ++k)
            taps[k] += variance / (2 * steps) * (before[std::abs(k - 1)] - 2 * before[k] + before[k + 1]);
    }
    while (std::abs(taps.back()) < negligible) taps.pop_back();
    return taps;
}

/// Blurs the rows about a column, and returns them as columns.
Image<float> blurredAndTurned(const Image<float>& image, int centre, int reach, const std::vector<double>& taps) {
    const int last = static_cast<int>(taps.size()) - 1;
    Image<float> turned(image.height(), 2 * reach + 1);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = centre - reach; x <= centre + reach; ++x) {
            double sum = 0;
            for (int from = std::max(0, x - last); from <= std::min(x + last, image.width() - 1); ++from)
                sum += taps[std::abs(from - x)] * image.at(from, y);
            turned.at(y, x - centre + reach) = static_cast<float>(sum);
        }
    }
    return turned;
}

} // namespace

Image<float> centredSpread(const Image<float>& psf, int reach, double blurPx2) {
    const auto peak = static_cast<int>(std::ranges::max_element(psf) - psf.begin());
    const std::vector<double> taps = diffusionTaps(std::clamp(blurPx2, leastBlurPx2, mostBlurPx2));
    Image<float> square =
        blurredAndTurned(blurredAndTurned(psf, peak % psf.width(), reach, taps), peak / psf.width(), reach, taps);
    const double sum = std::accumulate(psf.begin(), psf.end(), 0.0);
    for (float& share : square) share = static_cast<float>(share / sum);
    return square;
}

double effectivePixels(const Image<float>& psf) {
    double sum = 0;
    double squares = 0;
    for (const double light : psf) {
        sum += light;
        squares += light * light;
    }
    return sum * sum / squares;
}

} // namespace skybeam::asteroid
