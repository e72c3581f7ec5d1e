#include "compute/asteroid/methods/tools/first_guess.h"

#include "compute/asteroid/methods/score/scene_builder.h"

#include <algorithm>
#include <numeric>

namespace skybeam::asteroid {
namespace {

std::optional<double> quantile(std::vector<double> values, double share) {
    if (values.empty()) return std::nullopt;
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

/// Where the running sum of a profile passes a share of its total.
double crossing(const std::vector<double>& profile, double share) {
    double left = share * std::accumulate(profile.begin(), profile.end(), 0.0);
    std::size_t i = 0;
    for (; i + 1 < profile.size() && left > profile[i]; ++i) left -= profile[i];
    return static_cast<double>(i) - 0.5 + (profile[i] > 0 ? left / profile[i] : 0);
}

/// The median over the frames of `measure(set, frame, blob)`, where that is above 0.
template <class Measure>
std::optional<double> medianOverFrames(const Observations& observations, Measure measure) {
    std::vector<double> values;
    for (const DataSet& set : observations.sets)
        for (const Frame& frame : set.frames)
            if (const auto blob = findBlob(frame.pixels->sigmas); blob && measure(set, frame, *blob) > 0)
                values.push_back(measure(set, frame, *blob));
    return quantile(values, 0.5);
}

} // namespace

std::optional<Blob> findBlob(const Image<float>& sigmas) {
    constexpr double threshold = 4;
    std::vector<double> rows(sigmas.height());
    std::vector<double> columns(sigmas.width());
    int count = 0;
    for (int y = 0; y < sigmas.height(); ++y) {
        for (int x = 0; x < sigmas.width(); ++x) {
            double sum = 0;
            int cells = 0;
            for (int j = std::max(0, y - 2); j <= std::min(y + 2, sigmas.height() - 1); ++j)
                for (int i = std::max(0, x - 2); i <= std::min(x + 2, sigmas.width() - 1); ++i, ++cells)
                    sum += sigmas.at(i, j);
            if (sum < threshold * std::sqrt(cells)) continue;
            rows[y] += sigmas.at(x, y);
            columns[x] += sigmas.at(x, y);
            ++count;
        }
    }
    if (count < 4) return std::nullopt;
    for (auto* profile : {&rows, &columns})
        for (double& sum : *profile) sum = std::max(sum, 0.0);
    return Blob{crossing(rows, 0.02), crossing(rows, 0.98), crossing(columns, 0.02), crossing(columns, 0.98)};
}

std::optional<Disc> findDisc(const Image<float>& sigmas) {
    const auto blob = findBlob(sigmas);
    if (!blob) return std::nullopt;
    // The median of nine pixels keeps edges, and ignores hot pixels.
    Image<float> smooth(sigmas.width(), sigmas.height());
    for (int y = 1; y + 1 < sigmas.height(); ++y) {
        for (int x = 1; x + 1 < sigmas.width(); ++x) {
            std::array<float, 9> around{};
            for (int k = 0; k < 9; ++k) around[k] = sigmas.at(x - 1 + k % 3, y - 1 + k / 3);
            std::nth_element(around.begin(), around.begin() + 4, around.end());
            smooth.at(x, y) = around[4];
        }
    }
    const double half = std::ranges::max(smooth) / 2;
    if (half < 2) { // Noise would pass that level too. An even disc has its blob's share within 0.85 diameters.
        const double width = std::sqrt((blob->lastRow - blob->firstRow) * (blob->lastColumn - blob->firstColumn));
        return Disc{(blob->firstColumn + blob->lastColumn) / 2, (blob->firstRow + blob->lastRow) / 2, width / 0.85};
    }
    // A body spans few pixels, so the outline is interpolated between them.
    constexpr int parts = 8;
    Vec3 sums;
    for (int y = 0; y + 1 < smooth.height(); ++y) {
        for (int x = 0; x + 1 < smooth.width(); ++x) {
            if (std::max({smooth.at(x, y), smooth.at(x + 1, y), smooth.at(x, y + 1), smooth.at(x + 1, y + 1)}) <
                half / 2)
                continue;
            for (int k = 0; k < parts * parts; ++k) {
                const int line = k / parts;
                const double right = (k % parts + 0.5) / parts;
                const double up = (line + 0.5) / parts;
                const auto along = [&](int row) {
                    return (1 - right) * sigmas.at(x, row) + right * sigmas.at(x + 1, row);
                };
                if (std::lerp(along(y), along(y + 1), up) >= half) sums += Vec3{x + right, y + up, 1};
            }
        }
    }
    if (sums.z == 0) return std::nullopt;
    Disc disc{sums.x / sums.z, sums.y / sums.z, 2 * std::sqrt(sums.z / pi) / parts};
    double all = 0;
    double outside = 0;
    for (int y = 0; y < smooth.height(); ++y) {
        for (int x = 0; x < smooth.width(); ++x) {
            if (smooth.at(x, y) < 2) continue;
            all += smooth.at(x, y);
            if (std::hypot(x - disc.column, y - disc.row) > 0.75 * disc.diameter + 1) outside += smooth.at(x, y);
        }
    }
    disc.haloShare = outside / all;
    return disc;
}

Noise noiseOf(const Image<float>& frame) {
    constexpr double deviationsPerMedianGap = 1.4826;
    const auto isRim = [](int at, int size) { return size > 1 && std::min(at, size - 1 - at) <= size / 10; };
    std::vector<double> values;
    for (int y = 0; y < frame.height(); ++y)
        for (int x = 0; x < frame.width(); ++x)
            if (isRim(x, frame.width()) || isRim(y, frame.height())) values.push_back(frame.at(x, y));
    const double median = quantile(values, 0.5).value_or(0);
    std::vector<double> gaps(values.size());
    std::ranges::transform(values, gaps.begin(), [&](double value) { return std::abs(value - median); });
    // The noise of few looks is skew, so the median and its gaps only tell which pixels are noise.
    const double limit = 8 * deviationsPerMedianGap * quantile(gaps, 0.5).value_or(0);
    std::erase_if(values, [&](double value) { return std::abs(value - median) > limit; });
    Noise noise{.count = std::max<double>(1, std::ssize(values))};
    for (const double value : values) noise.mean += value / noise.count;
    for (const double value : values) noise.deviation += (value - noise.mean) * (value - noise.mean) / noise.count;
    noise.deviation = std::sqrt(noise.deviation);
    return noise;
}

std::optional<double> elongationFromLightcurves(const Observations& observations) {
    std::vector<double> amplitudes;
    for (const DataSet& set : observations.sets) {
        if (!set.isLightcurve() || set.curve.pointCount < 10) continue;
        std::vector<double> magnitudes(set.curve.pointCount);
        std::ranges::transform(*set.curve.points, magnitudes.begin(), &Photometry::magnitude);
        amplitudes.push_back(*quantile(magnitudes, 0.95) - *quantile(magnitudes, 0.05));
    }
    const auto amplitude = quantile(amplitudes, 0.7);
    return amplitude ? std::optional(std::pow(10, 0.4 * *amplitude)) : std::nullopt;
}

// The factors are those of a sphere that scatters as the square of the cosine.

std::optional<double> diameterFromFramesKm(const Observations& observations) {
    if (const auto& events = observations.occultations; !events.empty())
        return std::ranges::max(events, {}, &Occultation::longestChordKm).longestChordKm();
    return medianOverFrames(observations, [](const DataSet& set, const Frame& frame, const Blob& blob) {
        const double rows = blob.lastRow - blob.firstRow;
        if (set.isRadar()) return set.kind == SetKind::Doppler ? 0 : 2 * rows * set.radar.rowUs / delayUsPerKm / 0.72;
        const double distanceKm = kmPerAu * norm(positionAt(*set.ephemeris, frame.date.jd(), {}));
        return findDisc(frame.pixels->sigmas).value_or(Disc()).diameter * set.pixelArcsec * radPerArcsec * distanceKm;
    });
}

std::optional<double> breadthKmRadPerDay(const Observations& observations) {
    return medianOverFrames(observations, [](const DataSet& set, const Frame&, const Blob& blob) {
        const double hz = (blob.lastColumn - blob.firstColumn) * set.radar.columnHz / 0.83;
        return set.isRadar() ? hz / (hzPerKmMhzRadPerDay * set.radar.transmitterMhz) : 0;
    });
}

} // namespace skybeam::asteroid
