#include "viewers/image/rendering.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace skybeam {
namespace {

constexpr int mostTaps = 8;

/// The picture's pixel for each tap of each of the target's pixels.
std::vector<int> tapIndices(const Sampling& sampling, int targetSize, int pictureSize) {
    std::vector<int> indices;
    indices.reserve(static_cast<std::size_t>(targetSize) * sampling.taps);
    for (int i = 0; i < targetSize * sampling.taps; ++i) {
        const double at = sampling.origin + (i + 0.5) / sampling.taps * sampling.scale;
        indices.push_back(std::clamp(static_cast<int>(std::floor(at)), 0, pictureSize - 1));
    }
    return indices;
}

/// The scale's colours at many even steps between its limits: enough for the steep start of the log stretch.
class ColourLookup {
public:
    explicit ColourLookup(const ColourScale& scale)
        : scale_(scale), stepsPerValue_(steps / (scale.limits.high - scale.limits.low)) {}

    QRgb operator()(double value) {
        const double step = std::clamp((value - scale_.limits.low) * stepsPerValue_, 0.0, double{steps});
        const auto index = static_cast<std::size_t>(std::lrint(step));
        if (colours_[index] == 0)
            colours_[index] = scale_.colour(scale_.limits.low + static_cast<double>(index) / stepsPerValue_);
        return colours_[index];
    }

private:
    static constexpr int steps = 1 << 16;
    ColourScale scale_;
    double stepsPerValue_;
    std::vector<QRgb> colours_ = std::vector<QRgb>(steps + 1);
};

} // namespace

QTransform Rendering::pixelToScreen(const QRectF& target) const {
    const double flip = picture->firstRowOnTop ? 1 : -1;
    QTransform transform;
    transform.translate(target.left(), target.top());
    transform.scale(target.width() / region.width(), target.height() / region.height());
    transform.translate(-region.left(), (picture->firstRowOnTop ? 0 : 1) - region.top());
    transform.scale(1.0 / picture->pixels.width(), flip / picture->pixels.height());
    return transform.translate(0.5, 0.5);
}

std::array<Sampling, 2> samplingFor(const Rendering& rendering, QSize target) {
    const auto along = [](double start, double share, int pictureSize, int targetSize) {
        const double scale = share * pictureSize / targetSize;
        // Where the picture is shrunk, every pixel of it must count, or stars would blink as the view moves.
        return Sampling{start * pictureSize, scale,
                        std::clamp(static_cast<int>(std::ceil(std::abs(scale) - 1e-6)), 1, mostTaps)};
    };
    const QRectF& region = rendering.region;
    const Picture& picture = *rendering.picture;
    const bool down = picture.firstRowOnTop;
    return {along(region.left(), region.width(), picture.pixels.width(), target.width()),
            along(down ? region.top() : 1 - region.top(), down ? region.height() : -region.height(),
                  picture.pixels.height(), target.height())};
}

QImage rasterise(const Rendering& rendering, QSize target) {
    const Image<float>& pixels = rendering.picture->pixels;
    const auto [alongX, alongY] = samplingFor(rendering, target);
    const std::vector<int> columns = tapIndices(alongX, target.width(), pixels.width());
    const std::vector<int> rows = tapIndices(alongY, target.height(), pixels.height());
    ColourLookup colourOf(rendering.scale);
    QImage image(target, QImage::Format_RGB32);
    for (int y = 0; y < target.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < target.width(); ++x) {
            double sum = 0;
            float peak = -std::numeric_limits<float>::infinity();
            int count = 0;
            for (int j = y * alongY.taps; j < (y + 1) * alongY.taps; ++j) {
                for (int i = x * alongX.taps; i < (x + 1) * alongX.taps; ++i) {
                    const float value = pixels.at(columns[i], rows[j]);
                    if (std::isnan(value)) continue;
                    sum += value;
                    peak = std::max(peak, value);
                    ++count;
                }
            }
            const double value = rendering.keepPeaks ? peak : sum / count;
            line[x] = count == 0 || std::isnan(value) ? rendering.blank : colourOf(value);
        }
    }
    return image;
}

} // namespace skybeam
