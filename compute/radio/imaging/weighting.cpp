#include "compute/radio/imaging/weighting.h"

#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <numeric>

namespace skybeam::radio {
namespace {

/// The sum of the weights in each cell of the half plane v >= 0.
class Density {
public:
    Density(const Samples& samples, const ImagingParams& imaging, const JobContext& job)
        : cellsPerWavelength_(imaging.sizePx * imaging.cellArcsec * radPerArcsec) {
        double reach = 0;
        for (const Uvw& each : samples.uvw) reach = std::max({reach, std::abs(each.u), std::abs(each.v)});
        half_ = static_cast<int>(std::min(reach * cellsPerWavelength_, 0.5 * imaging.sizePx)) + 1;
        inside_ = Image<double>(2 * half_, half_);
        for (std::int64_t i = 0; i < samples.size(); ++i) {
            if (i % 65536 == 0) job.throwIfStopped();
            at(samples.uvw[i]) += samples.weights[i];
        }
    }

    /// Several threads may ask for the cells of the samples.
    double& at(const Uvw& position) {
        const double scale = position.v < 0 ? -cellsPerWavelength_ : cellsPerWavelength_;
        const double x = position.u * scale;
        const double y = position.v * scale;
        if (x >= -half_ && x < half_ && y < half_)
            return inside_.at(static_cast<int>(std::floor(x)) + half_, static_cast<int>(y));
        const std::pair cell(std::floor(x), std::floor(y));
        const auto found = outside_.find(cell);
        return found != outside_.end() ? found->second : outside_[cell];
    }

    [[nodiscard]] double sumOfSquares() const {
        double sum = std::transform_reduce(inside_.begin(), inside_.end(), inside_.begin(), 0.0);
        for (const auto& [cell, weight] : outside_) sum += weight * weight;
        return sum;
    }

private:
    double cellsPerWavelength_;
    int half_ = 0;
    Image<double> inside_;
    std::map<std::pair<double, double>, double> outside_; ///< Cells that the pixels are too coarse for.
};

} // namespace

std::vector<double> imagingWeights(const Samples& samples, const ImagingParams& imaging, const JobContext& job) {
    if (imaging.weighting == Weighting::Natural && imaging.taperArcsec == 0) return {};
    std::vector<double> weights = samples.weights;
    if (imaging.weighting != Weighting::Natural) {
        Density density(samples, imaging, job);
        const double factor = std::pow(5 * std::pow(10, -imaging.robust), 2) *
                              std::reduce(weights.begin(), weights.end()) / density.sumOfSquares();
        forEach(samples.size(), [&](std::int64_t i) {
            const double inCell = density.at(samples.uvw[i]);
            weights[i] /= imaging.weighting == Weighting::Uniform ? inCell : 1 + inCell * factor;
        });
    }
    if (imaging.taperArcsec > 0) {
        const double scale = pi * imaging.taperArcsec * radPerArcsec / std::sqrt(4 * std::numbers::ln2);
        forEach(samples.size(),
                [&](std::int64_t i) { weights[i] *= std::exp(-std::pow(scale * baselineLength(samples.uvw[i]), 2)); });
        if (!(std::ranges::max(weights) > 1e-20 * std::ranges::max(samples.weights)))
            throw InputError(TEXT("the taper leaves no baseline any weight; choose a narrower one"));
    }
    return weights;
}

std::int64_t countUndersampled(const Samples& samples, const ImagingParams& imaging) {
    const double limit = 0.5 / (imaging.cellArcsec * radPerArcsec);
    return std::ranges::count_if(
        samples.uvw, [limit](const Uvw& each) { return std::max(std::abs(each.u), std::abs(each.v)) > limit; });
}

double proposeCellArcsec(const Samples& samples) {
    double longest = 0;
    for (const Uvw& each : samples.uvw) longest = std::max(longest, baselineLength(each));
    const double cellArcsec = std::clamp(1 / (5 * longest * radPerArcsec), 1e-9, 1800.0);
    const double digit = std::pow(10, std::floor(std::log10(cellArcsec)) - 1);
    return toNumber(formatNumber(std::floor(cellArcsec / digit + 1e-9) * digit, 2)).value();
}

int proposeSizePx(const Samples& samples, double cellArcsec) {
    std::vector<double> lengths;
    for (const std::int64_t i : scatteredIndices(samples.size(), 20'000))
        lengths.push_back(baselineLength(samples.uvw[i]));
    const auto shortOne = lengths.begin() + std::ssize(lengths) / 100;
    std::ranges::nth_element(lengths, shortOne);
    const double cellRad = cellArcsec * radPerArcsec;
    // A field wider than a radian would mostly cost w planes.
    int size = 256;
    while (size < 1024 && size * cellRad * *shortOne < 2 && 2 * size * cellRad < 1) size *= 2;
    while (size > 32 && size * cellRad > 1.2) size /= 2;
    return size;
}

} // namespace skybeam::radio
