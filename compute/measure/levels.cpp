#include "compute/measure/levels.h"

#include "compute/core/text.h"
#include "compute/core/units.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skybeam::measure {
namespace {

struct Spread {
    double least = INFINITY;
    double peak = -INFINITY;
    double ground = 0;
    double noise = 0;
};

Spread spreadOf(const Image<float>& pixels) {
    Spread spread;
    for (const double value : pixels) {
        if (!std::isfinite(value)) continue;
        spread.least = std::min(spread.least, value);
        spread.peak = std::max(spread.peak, value);
    }
    std::size_t stride = pixels.size() / 100'000 + 1;
    while (std::gcd(stride, pixels.width()) > 1) ++stride;
    std::vector<double> sample;
    for (std::size_t i = 0; i < pixels.size(); i += stride)
        if (const float value = pixels.data()[i]; std::isfinite(value)) sample.push_back(value);
    if (sample.empty()) return spread;
    const auto middle = sample.begin() + std::ssize(sample) / 2;
    std::ranges::nth_element(sample, middle);
    const double median = *middle;
    for (double& value : sample) value = std::abs(value - median);
    std::ranges::nth_element(sample, middle);
    spread.noise = 1.4826 * *middle;
    if (std::abs(median) > spread.noise) spread.ground = median;
    return spread;
}

std::vector<double> usualLevels(const Spread& spread) {
    std::vector<double> values;
    const double height = spread.peak - spread.ground;
    if (spread.noise > 0 && height > 6 * spread.noise) {
        const double first = std::max(3 * spread.noise, 1e-4 * height);
        if (spread.least < spread.ground - first) values.push_back(spread.ground - first);
        for (int doublings = 0; std::ldexp(first, doublings) < height; ++doublings)
            values.push_back(spread.ground + std::ldexp(first, doublings));
    } else if (spread.least < spread.peak) {
        for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9})
            values.push_back(std::lerp(spread.least, spread.peak, share));
    }
    return values;
}

} // namespace

std::vector<double> histogramOf(const Image<float>& pixels, double low, double high, int bins) {
    std::vector<double> counts(bins);
    const double perValue = bins / (high - low);
    if (!(perValue > 0 && std::isfinite(perValue))) return counts;
    for (const double value : pixels)
        if (value >= low && value <= high) ++counts[std::min(static_cast<int>((value - low) * perValue), bins - 1)];
    return counts;
}

std::vector<Level> parseLevels(std::string_view text, const FilePosition& where) {
    constexpr std::size_t mostLevels = 64;
    std::string spaced(text);
    std::ranges::replace_if(spaced, [](char c) { return c == ',' || c == ';'; }, ' ');
    std::vector<Level> levels;
    bool takesUnit = false;
    for (const std::string_view word : splitWords(spaced)) {
        const auto quantity = toQuantity(word);
        const std::string_view unit = quantity ? quantity->unit : word;
        const bool isSigma = unit == "sigma" || unit == "σ";
        if ((!quantity && !takesUnit) || !(unit.empty() || unit == "%" || isSigma))
            throw InputError(where, TEXT("'%1' is no level; write a list like 0.5, 10%, 3sigma"), excerpt(word));
        if (quantity) levels.push_back({quantity->number});
        if (!unit.empty()) levels.back().unit = isSigma ? Level::Unit::Sigma : Level::Unit::PercentOfPeak;
        takesUnit = unit.empty();
    }
    if (levels.size() > mostLevels) throw InputError(where, TEXT("there are over %1 levels; give fewer"), mostLevels);
    return levels;
}

std::vector<double> valuesOf(const std::vector<Level>& levels, const Image<float>& pixels) {
    const Spread spread = spreadOf(pixels);
    if (levels.empty()) return usualLevels(spread);
    std::vector<double> values;
    values.reserve(levels.size());
    for (const auto& [number, unit] : levels)
        values.push_back(unit == Level::Unit::Value   ? number
                         : unit == Level::Unit::Sigma ? spread.ground + number * spread.noise
                                                      : number / 100 * spread.peak);
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    return values;
}

} // namespace skybeam::measure
