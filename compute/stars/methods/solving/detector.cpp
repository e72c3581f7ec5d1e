#include "compute/stars/methods/solving/detector.h"

#include "compute/core/constants.h"
#include "compute/stars/kernels/peaks.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

/// A symmetric matrix of second moments.
struct Spread {
    double xx = 0, xy = 0, yy = 0;

    [[nodiscard]] double determinant() const { return xx * yy - xy * xy; }
    [[nodiscard]] Spread inverse() const { return {yy / determinant(), -xy / determinant(), xx / determinant()}; }
};

/// Sums of a weight times 1, x, y and their products.
struct Moments {
    double sum = 0, x = 0, y = 0;
    Spread second;

    [[nodiscard]] Pixel mean() const { return {x / sum, y / sum}; }
    [[nodiscard]] Spread spread() const {
        const auto [meanX, meanY] = mean();
        return {second.xx / sum - meanX * meanX, second.xy / sum - meanX * meanY, second.yy / sum - meanY * meanY};
    }
};

/// Measures the peaks of one picture, the highest first.
class PeakMeasurer {
public:
    PeakMeasurer(ImageSpan<const float> image, const Background& background)
        : image_(image), background_(background), isTaken_(static_cast<std::size_t>(image.width) * image.height) {}

    /// A star lights its four neighbours too, down to a sigma of about 0.35 pixels.
    [[nodiscard]] bool isLonePixel(const Peak& peak) const {
        const float level = background_.levelAt(peak.x, peak.y);
        const float* const at = &image_.at(peak.x, peak.y);
        return at[-1] + at[1] + at[-image_.width] + at[image_.width] - 4 * level < 0.35F * (*at - level);
    }

    std::optional<Detection> measure(const Peak& peak) {
        level_ = background_.levelAt(peak.x, peak.y);
        noise_ = background_.noiseGain() * background_.noiseAt(peak.x, peak.y);
        const auto blob = flood(peak);
        if (!blob) return std::nullopt;
        // The blob's rim is cut off, and a window that is too narrow would lock the centroid to the pixels.
        const Spread spread = blob->spread();
        const Spread window{1.5 * spread.xx + 0.35, 1.5 * spread.xy, 1.5 * spread.yy + 0.35};
        const double widen = std::max(1.0, 1.1 / std::sqrt(window.determinant()));
        return centroid({peak.x + blob->mean().x, peak.y + blob->mean().y},
                        {widen * window.xx, widen * window.xy, widen * window.yy}, image_.at(peak.x, peak.y) - level_);
    }

private:
    [[nodiscard]] float heightAt(int x, int y) const { return smoothedAt(image_, x, y) - level_; }

    /// The moments, about the peak, of the smoothed pixels around it that reach a quarter of its height. Nothing if
    /// they join a brighter blob, reach the picture's edge or are too many for a star.
    std::optional<Moments> flood(const Peak& peak) {
        constexpr std::size_t mostPixels = 5000;
        const auto indexOf = [&](int x, int y) { return static_cast<std::size_t>(y) * image_.width + x; };
        if (isTaken_[indexOf(peak.x, peak.y)]) return std::nullopt;
        const float height = heightAt(peak.x, peak.y);
        const float least = std::max(height / 4, 2 * smoothedNoise * noise_);
        members_.assign(1, {peak.x, peak.y, height});
        isTaken_[indexOf(peak.x, peak.y)] = true;
        Moments moments;
        bool isStar = height > 0;
        for (std::size_t i = 0; i < members_.size(); ++i) {
            const auto [x, y, value] = members_[i];
            const double dx = x - peak.x, dy = y - peak.y;
            moments = {moments.sum + value,
                       moments.x + value * dx,
                       moments.y + value * dy,
                       {moments.second.xx + value * dx * dx, moments.second.xy + value * dx * dy,
                        moments.second.yy + value * dy * dy}};
            if (x < 2 || y < 2 || x + 2 >= image_.width || y + 2 >= image_.height || i > mostPixels ||
                value > 1.001F * height) {
                isStar = false;
                continue;
            }
            for (const auto& [nextX, nextY] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
                const bool isTaken = isTaken_[indexOf(nextX, nextY)];
                // Around the peak itself nothing can be higher.
                const float next = isTaken && i < 5 ? 0 : heightAt(nextX, nextY);
                if (isTaken && next > 1.001F * height) isStar = false;
                if (isTaken || !(next > least)) continue;
                isTaken_[indexOf(nextX, nextY)] = true;
                members_.push_back({nextX, nextY, next});
            }
        }
        return isStar ? std::optional(moments) : std::nullopt;
    }

    /// The moments about a place under a Gaussian window, whose weights each follow from the one before.
    [[nodiscard]] Moments windowed(const Pixel& centre, const Spread& window, const Spread& inverse) const {
        constexpr double reach = 3.7;
        const auto span = [](double middle, double variance, int size) {
            return std::pair(std::max(0, static_cast<int>(std::ceil(middle - reach * std::sqrt(variance)))),
                             std::min(size - 1, static_cast<int>(middle + reach * std::sqrt(variance))));
        };
        const auto [top, bottom] = span(centre.y, window.yy, image_.height);
        const double decay = std::exp(-inverse.xx);
        Moments moments;
        for (int y = top; y <= bottom; ++y) {
            const double dy = y - centre.y;
            const auto [left, right] = span(centre.x + dy * window.xy / window.yy, 1 / inverse.xx, image_.width);
            double dx = left - centre.x;
            const auto exponent = -0.5 * (inverse.xx * dx * dx + inverse.yy * dy * dy) - inverse.xy * dx * dy;
            double weight = std::exp(static_cast<float>(exponent));
            double ratio = std::exp(static_cast<float>(-inverse.xx * (dx + 0.5) - inverse.xy * dy));
            double sum = 0, first = 0, second = 0;
            for (int x = left; x <= right; ++x, ++dx, weight *= ratio, ratio *= decay) {
                const double value = weight * (image_.at(x, y) - level_);
                sum += value;
                first += value * dx;
                second += value * dx * dx;
            }
            moments = {moments.sum + sum,
                       moments.x + first,
                       moments.y + sum * dy,
                       {moments.second.xx + second, moments.second.xy + first * dy, moments.second.yy + sum * dy * dy}};
        }
        return moments;
    }

    /// Newton's steps to the place at which the windowed mean is the window's own centre.
    [[nodiscard]] std::optional<Detection> centroid(Pixel centre, const Spread& window, double height) const {
        const Spread inverse = window.inverse();
        const Pixel start = centre;
        for (int step = 0; step < 12; ++step) {
            const Moments moments = windowed(centre, window, inverse);
            if (!(moments.sum > 0)) break;
            // A shift of the star moves the mean by less, and the more so the wider the star is against the window.
            const Spread seen = moments.spread();
            const double filled = (seen.xx * inverse.xx + 2 * seen.xy * inverse.xy + seen.yy * inverse.yy) / 2;
            const double gain = 1 / (1 - std::clamp(filled, 0.05, 0.7));
            const Pixel shift{gain * moments.mean().x, gain * moments.mean().y};
            centre = {centre.x + shift.x, centre.y + shift.y};
            const double sizePx2 = (window.xx + window.yy) / 2, areaPx2 = std::sqrt(window.determinant());
            if (!(std::hypot(centre.x - start.x, centre.y - start.y) < 1.5 * std::sqrt(sizePx2))) break;
            // The gain in electrons is unknown. The star's own noise is taken to equal the sky's where it stands 16 of
            // those above it.
            const double errorPx = gain * noise_ * std::sqrt(pi * areaPx2 * sizePx2 / 2) / moments.sum *
                                   std::sqrt(1 + std::max(height, 0.0) / (16 * noise_ + 1e-30));
            if (std::abs(shift.x) + std::abs(shift.y) > std::max(0.01, errorPx)) continue;
            return Detection{centre, gain * moments.sum, errorPx, std::sqrt((gain - 1) * areaPx2)};
        }
        return std::nullopt;
    }

    ImageSpan<const float> image_;
    const Background& background_;
    std::vector<bool> isTaken_;
    std::vector<Peak> members_; ///< With the smoothed value in place of the excess.
    float level_ = 0, noise_ = 0;
};

Image<float> binned(const Image<float>& picture, int factor) {
    Image<float> sums(picture.width() / factor, picture.height() / factor);
    for (int y = 0; y < sums.height() * factor; ++y)
        for (int x = 0; x < sums.width(); ++x)
            for (int i = 0; i < factor; ++i) sums.at(x, y / factor) += picture.at(x * factor + i, y);
    return sums;
}

} // namespace

Detections detectStars(const Image<float>& picture, const DetectorParams& params) {
    if (const int factor = params.binning; factor > 1) {
        DetectorParams unbinned = params;
        unbinned.binning = 1;
        Detections found = detectStars(binned(picture, factor), unbinned);
        for (Detection& star : found.stars) {
            star.pixel = {factor * (star.pixel.x + 0.5) - 0.5, factor * (star.pixel.y + 0.5) - 0.5};
            star.errorPx *= factor;
            star.sigmaPx *= factor;
        }
        return found;
    }
    if (picture.width() < 8 || picture.height() < 8) return {};
    const Background background(picture.span());
    std::vector<Peak> peaks = findPeaks(picture.span(), background, static_cast<float>(params.thresholdSigmas));
    const auto isLower = [](const Peak& a, const Peak& b) { return a.excess < b.excess; };
    std::ranges::make_heap(peaks, isLower);
    PeakMeasurer measurer(picture.span(), background);
    Detections found{.saturatedShare = background.saturatedShare()};
    float highest = 0;
    std::vector<double> sigmas;
    for (; !peaks.empty() && std::ssize(found.stars) < params.mostStars; peaks.pop_back()) {
        std::ranges::pop_heap(peaks, isLower);
        const Peak& peak = peaks.back();
        if (!params.keepsLonePixels && measurer.isLonePixel(peak)) continue;
        auto star = measurer.measure(peak);
        if (!star) continue;
        const float value = picture.at(peak.x, peak.y);
        highest = std::max(highest, value);
        star->maySaturate = value >= 0.95F * highest;
        if (star->maySaturate) star->errorPx = std::hypot(star->errorPx, 0.02 * star->sigmaPx);
        found.stars.push_back(*star);
        sigmas.push_back(params.thresholdSigmas +
                         peak.excess / (smoothedNoise * background.noiseGain() * background.noiseAt(peak.x, peak.y)));
    }
    // Noise with a long tail passes the threshold in many places, and then the hundredth peak shows its height.
    // Far above the threshold, that peak is a star itself.
    const double floorSigmas = sigmas.size() < 100 ? params.thresholdSigmas : std::min(sigmas[99], 15.0);
    found.clearCount =
        static_cast<int>(std::ranges::count_if(sigmas, [&](double each) { return each > 2 * floorSigmas; }));
    // Beside a saturated block no star can be brighter.
    if (found.saturatedShare > 0 && highest > 1.02F * background.highestLevel()) found.saturatedShare = 0;
    if (!params.ranksByHeight) std::ranges::stable_sort(found.stars, std::greater{}, &Detection::flux);
    return found;
}

} // namespace skybeam::stars
