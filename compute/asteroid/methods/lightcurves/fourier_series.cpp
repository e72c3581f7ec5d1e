#include "compute/asteroid/methods/lightcurves/fourier_series.h"

#include "compute/core/constants.h"

#include <algorithm>
#include <complex>
#include <numeric>

namespace skybeam::asteroid {
namespace {

/// The normal equations of the cosines and sines, from which each curve's mean has been taken.
class SeriesEquations {
public:
    explicit SeriesEquations(int order) : order_(order), size_(2 * order) {
        for (int row = 0; row < size_; ++row) std::fill_n(matrix_[row].begin(), size_, 0);
    }

    void add(const Stretch& stretch, double turnsPerDay) {
        std::array<std::complex<double>, 2 * mostSeriesOrder + 1> sums{}; // Of each power of the wave.
        for (std::size_t i = 0; i < stretch.days.size(); ++i) {
            const double turns = turnsPerDay * stretch.days[i];
            const auto rad = static_cast<float>(twoPi * (turns - std::floor(turns)));
            const double cosine = std::cos(rad);
            const double sine = std::sin(rad);
            const double weighted = stretch.weight * stretch.mags[i];
            double re = 1;
            double im = 0;
            for (int k = 1; k <= size_; ++k) {
                const double next = re * cosine - im * sine;
                im = re * sine + im * cosine;
                re = next;
                sums[k] += std::complex(re, im);
                if (k > order_) continue;
                series_.terms[2 * k - 2] += re * weighted;
                series_.terms[2 * k - 1] += im * weighted;
            }
            series_.squares += weighted * stretch.mags[i];
        }
        const auto count = static_cast<double>(stretch.days.size());
        const double half = stretch.weight / 2;
        sums[0] = count;
        for (int a = 1; a <= order_; ++a) {
            for (int b = 1; b <= a; ++b) {
                const std::complex<double> plus = sums[a + b] - sums[a] * sums[b] / count;
                const std::complex<double> minus = sums[a - b] - sums[a] * std::conj(sums[b]) / count;
                matrix_[2 * a - 2][2 * b - 2] += half * (minus + plus).real();
                matrix_[2 * a - 1][2 * b - 1] += half * (minus - plus).real();
                matrix_[2 * a - 1][2 * b - 2] += half * (plus + minus).imag();
                matrix_[2 * a - 2][2 * b - 1] += half * (plus - minus).imag();
            }
        }
    }

    /// Eliminates in the lower triangle. The ridge keeps a short stretch from passing for a huge, slow wave.
    Series solve() {
        constexpr double ridge = 0.05;
        auto& right = series_.terms;
        for (int k = 0; k < size_; ++k) {
            const double pivot = matrix_[k][k] += ridge;
            series_.squares -= right[k] * right[k] / pivot;
            for (int row = k + 1; row < size_; ++row) {
                const double factor = matrix_[row][k] / pivot;
                right[row] -= factor * right[k];
                for (int column = k + 1; column <= row; ++column) matrix_[row][column] -= factor * matrix_[column][k];
            }
        }
        for (int k = size_ - 1; k >= 0; --k) {
            for (int row = k + 1; row < size_; ++row) right[k] -= matrix_[row][k] * right[row];
            right[k] /= matrix_[k][k];
        }
        series_.squares = std::max(series_.squares, 1e-12);
        return series_;
    }

private:
    int order_;
    int size_;
    std::array<std::array<double, 2 * mostSeriesOrder>, 2 * mostSeriesOrder> matrix_;
    Series series_;
};

} // namespace

double noiseVarianceOf(const Stretch& stretch) {
    constexpr double floorMag = 0.01;
    constexpr double deviationsPerMedianBend = 0.605;
    std::vector<double> bends;
    for (std::size_t k = 2; k < stretch.mags.size(); ++k)
        bends.push_back(std::abs(stretch.mags[k] - 2 * stretch.mags[k - 1] + stretch.mags[k - 2]));
    std::ranges::sort(bends);
    return std::pow(deviationsPerMedianBend * bends[bends.size() / 2], 2) + floorMag * floorMag;
}

double noiseSquaresOf(const Season& season) {
    double sum = 0;
    for (const Stretch& stretch : season.stretches)
        sum += stretch.weight * std::ssize(stretch.days) * noiseVarianceOf(stretch);
    return sum;
}

std::vector<Season> seasonsOf(const LightRuns& runs, double coherentDays, int order) {
    constexpr std::size_t fewestInStretch = 5;
    constexpr std::size_t sparePoints = 8;
    constexpr std::size_t enoughPoints = 1500;
    std::vector<Stretch> stretches;
    for (int curve = 0; curve < std::ssize(runs); ++curve) {
        if (runs[curve].isSparse()) continue;
        for (const LightSample& sample : runs[curve].samples) {
            // Calibrated curves of one night share their zero point.
            const auto continues = [&](const Stretch& last) {
                return last.curve == curve || (runs[last.curve].zeroPoint == runs[curve].zeroPoint &&
                                               sample.jd > last.days.back() && sample.jd < last.days.back() + 0.3);
            };
            if (stretches.empty() || !continues(stretches.back()) ||
                sample.jd - stretches.back().days.back() > coherentDays / 10 ||
                sample.jd - stretches.back().days.front() > coherentDays)
                stretches.push_back({.curve = curve});
            stretches.back().days.push_back(sample.jd);
            stretches.back().mags.push_back(sample.mag);
        }
    }
    std::erase_if(stretches, [](const Stretch& stretch) { return stretch.days.size() < fewestInStretch; });
    std::ranges::stable_sort(stretches, {}, [](const Stretch& stretch) { return stretch.days.front(); });
    std::vector<Season> seasons;
    for (Stretch& stretch : stretches) {
        if (seasons.empty() || stretch.days.front() - seasons.back().startJd > coherentDays)
            seasons.push_back({.startJd = stretch.days.front()});
        Season& season = seasons.back();
        const double mean = std::reduce(stretch.mags.begin(), stretch.mags.end()) / std::ssize(stretch.mags);
        for (double& mag : stretch.mags) mag -= mean;
        for (double& days : stretch.days) days -= season.startJd;
        stretch.weight = 1 / noiseVarianceOf(stretch);
        season.spanDays = std::max(season.spanDays, stretch.days.back());
        season.coveredDays += stretch.days.back() - stretch.days.front();
        season.count += stretch.days.size();
        season.stretches.push_back(std::move(stretch));
    }
    std::erase_if(seasons, [&](const Season& season) {
        return season.count < 2 * order + season.stretches.size() + sparePoints;
    });
    std::ranges::stable_sort(seasons, std::greater(), &Season::coveredDays);
    std::size_t kept = 0;
    std::size_t count = 0;
    while (kept < seasons.size() && count < enoughPoints) count += seasons[kept++].count;
    seasons.resize(kept);
    double weights = 0;
    for (const Season& season : seasons)
        for (const Stretch& stretch : season.stretches) weights += stretch.weight * std::ssize(stretch.days);
    for (Season& season : seasons)
        for (Stretch& stretch : season.stretches) stretch.weight *= count / weights;
    return seasons;
}

double Series::magAt(double turns) const {
    double mag = 0;
    for (int k = 1; k <= mostSeriesOrder; ++k)
        mag += terms[2 * k - 2] * std::cos(twoPi * k * turns) + terms[2 * k - 1] * std::sin(twoPi * k * turns);
    return mag;
}

Series fitSeries(const Season& season, int order, double turnsPerDay) {
    SeriesEquations equations(order);
    for (const Stretch& stretch : season.stretches) equations.add(stretch, turnsPerDay);
    return equations.solve();
}

} // namespace skybeam::asteroid
