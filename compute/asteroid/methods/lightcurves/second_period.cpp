#include "compute/asteroid/methods/lightcurves/second_period.h"

#include "compute/asteroid/methods/lightcurves/fourier_series.h"
#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/numerics/linear_algebra.h"

#include <algorithm>
#include <complex>
#include <numeric>

namespace skybeam::asteroid {
namespace {

/// Two rates in turns a day, and the sum of the squared residuals of their series.
struct RatePair {
    std::array<double, 2> rates{};
    double squares = std::numeric_limits<double>::infinity();
};

/// How many turns of each rate a wave makes.
using Waves = std::vector<std::array<int, 2>>;
constexpr int mostTurns = 4;

Waves mixedWaves(int order) {
    Waves waves;
    for (int second = 0; second <= order; ++second)
        for (int first = second == 0 ? 1 : -order; first <= order; ++first) waves.push_back({first, second});
    return waves;
}

Waves separateWaves() {
    Waves waves;
    for (int turns = 1; turns <= mostTurns; ++turns) waves.insert(waves.end(), {{turns, 0}, {0, turns}});
    return waves;
}

double squaresOfWaves(const Season& season, const Waves& waves, const std::array<double, 2>& rates) {
    constexpr double ridge = 0.05;
    const int terms = 2 * static_cast<int>(waves.size());
    Image<double> rows(static_cast<int>(season.count), terms + 1); // The magnitudes come last.
    for (int first = 0; const Stretch& stretch : season.stretches) {
        const int count = static_cast<int>(stretch.days.size());
        for (int i = 0; i < count; ++i) {
            std::array<std::array<std::complex<double>, mostTurns + 1>, 2> powers;
            for (int r = 0; r < 2; ++r) {
                powers[r] = {1, std::polar(1.0, twoPi * rates[r] * stretch.days[i])};
                for (int k = 2; k <= mostTurns; ++k) powers[r][k] = powers[r][k - 1] * powers[r][1];
            }
            for (int row = 0; const auto& [a, b] : waves) {
                const std::complex<double> wave = (a < 0 ? std::conj(powers[0][-a]) : powers[0][a]) * powers[1][b];
                rows.at(first + i, row++) = wave.real();
                rows.at(first + i, row++) = wave.imag();
            }
            rows.at(first + i, terms) = stretch.mags[i];
        }
        const double root = std::sqrt(stretch.weight);
        for (int row = 0; row <= terms; ++row) {
            const std::span values(&rows.at(first, row), count);
            const double mean = std::reduce(values.begin(), values.end()) / count;
            for (double& value : values) value = root * (value - mean);
        }
        first += count;
    }
    const Image<double> products = numerics::productsOfRows(rows);
    Image<double> matrix(terms, terms);
    for (int row = 0; row < terms; ++row) {
        std::copy_n(&products.at(0, row), terms, &matrix.at(0, row));
        matrix.at(row, row) += ridge;
    }
    const std::vector<double> right(&products.at(0, terms), &products.at(terms, terms));
    const std::vector<double> solved = numerics::solveSymmetric(matrix, right);
    return products.at(terms, terms) - std::inner_product(right.begin(), right.end(), solved.begin(), 0.0);
}

RatePair refinedPair(const Season& season, const Waves& waves, RatePair best, double step) {
    best.squares = squaresOfWaves(season, waves, best.rates);
    for (int round = 0; round < 16; ++round) {
        for (int move = 0; move < 4; ++move) {
            RatePair trial = best;
            trial.rates[move / 2] += std::ldexp(move % 2 == 0 ? step : -step, -round / 2);
            trial.squares = squaresOfWaves(season, waves, trial.rates);
            if (trial.squares < best.squares) best = trial;
        }
    }
    return best;
}

/// Half the rates of the strongest few waves, of which some will be aliases.
std::vector<double> firstRatesOf(const Season& season, const PeriodScan& scan) {
    std::vector<RatePair> waves;
    waves.reserve(scan.periodsH.size());
    for (const double periodH : scan.periodsH)
        waves.push_back({{24 / periodH}, fitSeries(season, 1, 48 / periodH).squares});
    std::ranges::sort(waves, {}, &RatePair::squares);
    std::vector<double> rates;
    for (const RatePair& wave : waves) {
        const auto isNear = [&](double rate) { return std::abs(rate - wave.rates[0]) * season.spanDays < 0.5; };
        if (rates.size() < 3 && std::ranges::none_of(rates, isNear)) rates.push_back(wave.rates[0]);
    }
    return rates;
}

RatePair bestPair(const Season& season, const Waves& waves, double firstRate, const JobContext& job) {
    constexpr double widestRatio = 4;
    constexpr double mostSteps = 4000;
    const double step = std::max(1 / (8 * season.spanDays), widestRatio * firstRate / mostSteps);
    std::vector<RatePair> pairs(static_cast<std::size_t>(widestRatio * firstRate / step) + 1);
    parallelFor(std::ssize(pairs), 16, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        for (std::int64_t k = first; k < end; ++k) {
            pairs[k].rates = {firstRate, firstRate / (2 * widestRatio) + k * step};
            pairs[k].squares = squaresOfWaves(season, waves, pairs[k].rates);
        }
    });
    return refinedPair(season, waves, std::ranges::min(pairs, {}, &RatePair::squares), step);
}

} // namespace

std::optional<TwoPeriods> scanSecondPeriod(const LightRuns& runs, const PeriodScan& scan, const JobContext& job) {
    constexpr double clearRatio = 3;  // Of variances. Changing views and seeing leave less than that to gain.
    constexpr double fewestTurns = 5; // So many terms could follow any shorter curve.
    constexpr std::size_t fewestPoints = 100;
    const double bestH = scan.guesses.front().periodH;
    const std::vector<Season> seasons = seasonsOf(runs, std::max(10.0, bestH / 2), mostTurns);
    if (seasons.empty() || seasons.front().count < fewestPoints) return std::nullopt;
    const Season& season = seasons.front();
    double single = std::numeric_limits<double>::infinity();
    for (int k = -8; k <= 8; ++k) // Each season has its own synodic period.
        single = std::min(single, fitSeries(season, 8, 24 / bestH + k / (100 * season.spanDays)).squares);
    if (single < clearRatio * noiseSquaresOf(season)) return std::nullopt;

    RatePair mixed;
    RatePair separate;
    for (const double rate : firstRatesOf(season, scan)) {
        if (rate * season.coveredDays < fewestTurns) continue;
        mixed = std::ranges::min(mixed, bestPair(season, mixedWaves(2), rate, job), {}, &RatePair::squares);
        separate = std::ranges::min(separate, bestPair(season, separateWaves(), rate, job), {}, &RatePair::squares);
    }
    const bool tumbles = 1.3 * mixed.squares < separate.squares;
    const RatePair best = tumbles ? mixed : separate;
    if (!(clearRatio * best.squares < single)) return std::nullopt;
    double weights = 0;
    for (const Stretch& stretch : season.stretches) weights += stretch.weight * std::ssize(stretch.days);
    return TwoPeriods{24 / best.rates[0], 24 / std::abs(best.rates[1]), std::sqrt(best.squares / weights),
                      std::sqrt(single / weights), tumbles};
}

} // namespace skybeam::asteroid
