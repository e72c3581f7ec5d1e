#include "compute/asteroid/start/first_guess.h"

#include "compute/asteroid/score/scene_builder.h"

#include <algorithm>
#include <complex>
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

/// The normal equations of a cosine and a sine, fitted to curves that each have their own mean.
struct WaveFit {
    double cc = 0, cs = 0, ss = 0, cy = 0, sy = 0;

    void add(const std::vector<Photometry>& points, double radPerDay) {
        std::complex<double> sum;
        double sumY = 0;
        for (const Photometry& point : points) {
            const std::complex<double> wave = std::polar(1.0, std::fmod(radPerDay * point.jd, twoPi));
            const double y = point.magnitude - points.front().magnitude;
            sum += wave;
            sumY += y;
            *this = {cc + wave.real() * wave.real(), cs + wave.real() * wave.imag(), ss + wave.imag() * wave.imag(),
                     cy + wave.real() * y, sy + wave.imag() * y};
        }
        const std::complex<double> mean = sum / static_cast<double>(points.size());
        *this = {cc - mean.real() * sum.real(), cs - mean.real() * sum.imag(), ss - mean.imag() * sum.imag(),
                 cy - mean.real() * sumY, sy - mean.imag() * sumY};
    }
    /// The fall in the sum of squares. The ridge keeps a short stretch from passing for a huge, slow wave.
    [[nodiscard]] double gain() const {
        constexpr double ridge = 0.5;
        return ((ss + ridge) * cy * cy - 2 * cs * cy * sy + (cc + ridge) * sy * sy) /
               ((cc + ridge) * (ss + ridge) - cs * cs);
    }
};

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

std::pair<double, double> noiseOf(const Image<float>& frame) {
    constexpr double deviationsPerMedianGap = 1.4826;
    const auto isRim = [](int at, int size) { return size > 1 && std::min(at, size - 1 - at) <= size / 10; };
    std::vector<double> values;
    for (int y = 0; y < frame.height(); ++y)
        for (int x = 0; x < frame.width(); ++x)
            if (isRim(x, frame.width()) || isRim(y, frame.height())) values.push_back(frame.at(x, y));
    const double median = quantile(values, 0.5).value_or(0);
    for (double& value : values) value = std::abs(value - median);
    return {median, deviationsPerMedianGap * quantile(values, 0.5).value_or(0)};
}

std::optional<double> periodFromLightcurvesH(const Observations& observations) {
    constexpr double coherentDays = 10; // Over longer times the changing view shifts the phase.
    constexpr double shortestH = 2;
    constexpr double longestH = 100;
    std::vector<const std::vector<Photometry>*> curves;
    for (const DataSet& set : observations.sets)
        if (set.isLightcurve() && set.curve.pointCount >= 5) curves.push_back(set.curve.points.get());
    std::ranges::sort(curves, {}, [](const auto* curve) { return curve->front().jd; });

    std::pair<double, std::optional<double>> best; // A gain and its period.
    constexpr double stepTurnsPerDay = 0.04 / coherentDays;
    for (int step = 0; 24 / longestH + step * stepTurnsPerDay < 24 / shortestH; ++step) {
        const double turnsPerDay = 24 / longestH + step * stepTurnsPerDay;
        double gain = 0;
        for (auto curve = curves.begin(); curve != curves.end();) {
            WaveFit fit;
            for (const double endJd = (*curve)->front().jd + coherentDays;
                 curve != curves.end() && (*curve)->front().jd < endJd;)
                fit.add(**curve++, 2 * twoPi * turnsPerDay); // An elongated body brightens twice in each turn.
            gain += fit.gain();
        }
        if (gain > best.first) best = {gain, 24 / turnsPerDay};
    }
    return best.second;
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

// The factors are those of a sphere that scatters as the square of the cosine, or of an even disc.

std::optional<double> diameterFromFramesKm(const Observations& observations) {
    return medianOverFrames(observations, [](const DataSet& set, const Frame& frame, const Blob& blob) {
        const double rows = blob.lastRow - blob.firstRow;
        if (set.isRadar()) return set.kind == SetKind::Doppler ? 0 : 2 * rows * set.radar.rowUs / delayUsPerKm / 0.72;
        const double distanceKm = kmPerAu * norm(positionAt(*set.ephemeris, frame.date.jd(), {}));
        return std::sqrt(rows * (blob.lastColumn - blob.firstColumn)) * set.pixelArcsec * radPerArcsec * distanceKm /
               0.85;
    });
}

std::optional<double> breadthKmRadPerDay(const Observations& observations) {
    return medianOverFrames(observations, [](const DataSet& set, const Frame&, const Blob& blob) {
        const double hz = (blob.lastColumn - blob.firstColumn) * set.radar.columnHz / 0.83;
        return set.isRadar() ? hz / (hzPerKmMhzRadPerDay * set.radar.transmitterMhz) : 0;
    });
}

} // namespace skybeam::asteroid
