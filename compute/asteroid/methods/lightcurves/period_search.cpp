#include "compute/asteroid/methods/lightcurves/period_search.h"

#include "compute/asteroid/methods/lightcurves/fourier_series.h"
#include "compute/device/cpu.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <optional>

namespace skybeam::asteroid {
namespace {

struct SeriesFit {
    double turnsPerDay = 0;
    double squares = 0;
};

constexpr double mostMagOfOneMaximum = 0.08; // Spots and odd shapes give no larger a wave.
constexpr double spinBarrierTurnsPerDay = 12;

class PeriodSearch {
public:
    PeriodSearch(std::vector<Season> seasons, const SearchParams& params)
        : seasons_(std::move(seasons)), order_(params.order) {
        constexpr double pointsPerTurn = 6;
        constexpr double usualLongestH = 100;
        constexpr double usualSteps = 30'000;
        constexpr double mostSteps = 5e6;
        std::vector<double> spacings;
        for (const Season& season : seasons_) {
            spanDays_ = std::max(spanDays_, season.spanDays);
            count_ += static_cast<double>(season.count);
            for (const Stretch& stretch : season.stretches)
                for (std::size_t k = 1; k < stretch.days.size(); ++k)
                    spacings.push_back(stretch.days[k] - stretch.days[k - 1]);
        }
        std::ranges::sort(spacings);
        step_ = 1 / (3 * order_ * std::max(spanDays_, 0.05));
        slowest_ = 24 / (params.toH > 0 ? params.toH : std::max(usualLongestH, 2 * params.fromH));
        // Uneven times show periods of two hours however far apart they lie.
        const double sampled =
            std::max(12.0, std::min(1 / (pointsPerTurn * spacings[spacings.size() / 2]), usualSteps * step_));
        fastest_ = params.fromH > 0 ? 24 / params.fromH : std::max(sampled, 2 * slowest_);
        step_ = std::min(step_, (fastest_ - slowest_) / 2000);
        if (!((fastest_ - slowest_) / step_ <= mostSteps))
            throw InputError(
                TEXT("data that span %1 days tell %2 periods apart in this range, which is too many; narrow it"),
                std::round(spanDays_), std::round((fastest_ - slowest_) / step_));
    }

    PeriodScan run(const JobContext& job) {
        constexpr std::size_t listedCount = 10;
        constexpr double rivalChi2 = 9;
        PeriodScan scan;
        std::vector<SeriesFit> fits = dips(scan, job);
        independent_ = independentCount(phasedAt(fits.front().turnsPerDay));
        std::ranges::stable_sort(fits, {}, [&](const SeriesFit& fit) { return chi2Of(fit); });
        const SeriesFit best = likeliest(fits.front());
        fits.insert(fits.begin(), best);
        for (const SeriesFit& fit : fits) {
            const auto isNear = [&](const PeriodGuess& other) {
                return std::abs(24 / other.periodH - fit.turnsPerDay) * spanDays_ < 0.1;
            };
            if (scan.guesses.size() == listedCount || std::ranges::any_of(scan.guesses, isNear)) continue;
            const double deltaChi2 = chi2Of(fit) - chi2Of(best);
            scan.guesses.push_back({24 / fit.turnsPerDay, errorH(fit), std::sqrt(fit.squares / count_), deltaChi2,
                                    scan.guesses.empty() ? Relation::Best
                                                         : relationOf(24 / fit.turnsPerDay, 24 / best.turnsPerDay,
                                                                      std::min(0.03, 0.15 / spanDays_)),
                                    !scan.guesses.empty() && deltaChi2 < rivalChi2});
        }
        scan.phased = phasedAt(best.turnsPerDay);
        const auto [faintest, brightest] =
            std::ranges::minmax(std::span(scan.phased).first(seasons_.front().count), {}, &PhasedPoint::modelMag);
        scan.amplitudeMag = brightest.modelMag - faintest.modelMag;
        const Series series = fitSeries(seasons_.front(), order_, best.turnsPerDay);
        for (int k = 0; k <= 200; ++k) scan.seriesMag.push_back(series.magAt(k / 200.0));
        scan.explainedShare = 1 - best.squares / at(0).squares;
        scan.turnsCovered = seasons_.front().coveredDays * best.turnsPerDay;
        scan.hasSmallWave = std::sqrt(std::ranges::max(powersAt(best.turnsPerDay))) < mostMagOfOneMaximum;
        scan.fromH = 24 / fastest_;
        scan.toH = 24 / slowest_;
        return scan;
    }

    /// The deepest dip alone.
    [[nodiscard]] PeriodGuess deepest(const JobContext& job) const {
        PeriodScan ignored;
        const SeriesFit fit = dips(ignored, job).front();
        return {.periodH = 24 / fit.turnsPerDay, .rmsMag = std::sqrt(fit.squares / count_)};
    }

    /// The points beyond the unknowns.
    [[nodiscard]] double spareCount() const {
        double fitted = 1;
        for (const Season& season : seasons_) fitted += 2 * order_ + std::ssize(season.stretches);
        return std::max(count_ - fitted, 1.0);
    }

private:
    /// Scans the range, and returns the deepest dips, best first.
    [[nodiscard]] std::vector<SeriesFit> dips(PeriodScan& scan, const JobContext& job) const {
        constexpr std::size_t refinedCount = 30;
        std::vector<SeriesFit> fits(static_cast<std::size_t>((fastest_ - slowest_) / step_) + 1);
        parallelFor(std::ssize(fits), 64, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            for (std::int64_t k = first; k < end; ++k) fits[k] = at(fastest_ - k * step_);
        });
        std::vector<SeriesFit> found;
        for (std::size_t k = 0; k < fits.size(); ++k) {
            scan.periodsH.push_back(24 / fits[k].turnsPerDay);
            scan.rmsMag.push_back(std::sqrt(fits[k].squares / count_));
            if ((k == 0 || fits[k].squares < fits[k - 1].squares) &&
                (k + 1 == fits.size() || fits[k].squares <= fits[k + 1].squares))
                found.push_back(fits[k]);
        }
        std::ranges::stable_sort(found, {}, &SeriesFit::squares);
        found.resize(std::min(found.size(), refinedCount));
        for (SeriesFit& fit : found) fit = bestNear(fit.turnsPerDay);
        std::ranges::stable_sort(found, {}, &SeriesFit::squares);
        return found;
    }

    /// Few asteroids turn in under two hours, and there are many such periods for noise to choose from.
    [[nodiscard]] double chi2Of(const SeriesFit& fit) const {
        constexpr double barrierChi2 = 12;
        return independent_ * std::log(fit.squares) + (fit.turnsPerDay > spinBarrierTurnsPerDay ? barrierChi2 : 0);
    }

    /// Clouds and field stars make neighbouring residuals alike, so the points count for fewer.
    [[nodiscard]] double independentCount(const std::vector<PhasedPoint>& points) const {
        const auto correlation = [&](std::size_t lag) {
            double sum = 0;
            for (std::size_t k = lag; k < points.size(); ++k)
                if (points[k].curve == points[k - lag].curve)
                    sum += (points[k].mag - points[k].modelMag) * (points[k - lag].mag - points[k - lag].modelMag);
            return sum;
        };
        const double variance = correlation(0);
        double run = 1;
        for (std::size_t lag = 1; lag < 100 && correlation(lag) > 0; ++lag) run += 2 * correlation(lag) / variance;
        return spareCount() / run;
    }

    /// The squared amplitude of each harmonic.
    [[nodiscard]] std::vector<double> powersAt(double turnsPerDay) const {
        std::vector<double> powers(order_);
        for (const Season& season : seasons_) {
            const Series series = fitSeries(season, order_, turnsPerDay);
            for (int k = 0; k < 2 * order_; ++k)
                powers[k / 2] += season.count / count_ * series.terms[k] * series.terms[k];
        }
        return powers;
    }

    /// Whether a series with so many more terms gains more than chance would, on so many independent points.
    [[nodiscard]] bool gains(const SeriesFit& fewer, const SeriesFit& more, int harmonics, double points) const {
        const double terms = 2.0 * harmonics * std::ssize(seasons_);
        return points * std::log(fewer.squares / more.squares) > terms + 3 * std::sqrt(2 * terms);
    }

    /// A curve with two maxima a turn fits as well at half its period, and nearly as well at multiples of that. An
    /// elongated body has two, so another count must be shown by the data.
    [[nodiscard]] SeriesFit likeliest(const SeriesFit& best) const {
        const std::vector<double> powers = powersAt(best.turnsPerDay);
        const auto strongest = std::ranges::max_element(powers);
        const auto maxima = static_cast<double>(strongest - powers.begin() + 1);
        const bool isSmall = std::sqrt(*strongest) < mostMagOfOneMaximum;
        if (isSmall)
            if (const auto shorter = repeatedWithin(best)) return *shorter;
        const double turnsPerDay = best.turnsPerDay * maxima / 2;
        if (order_ == 1 || turnsPerDay < slowest_ || turnsPerDay > fastest_) return best;
        const SeriesFit twoMaxima = bestNear(turnsPerDay);
        if (maxima == 1 && !isSmall) return twoMaxima;
        // Half the period has twice the harmonics to follow a curve's details with, so it must win clearly.
        const double allowed = (maxima == 1 ? 1.5 : 1.1) + 4 * order_ / count_;
        return twoMaxima.squares < allowed * best.squares ? twoMaxima : best;
    }

    /// No round body is so symmetric that a curve with much detail comes twice in a turn. So if such a curve fills a
    /// part of this period, and the parts do not differ, that part is the period.
    [[nodiscard]] std::optional<SeriesFit> repeatedWithin(const SeriesFit& fit) const {
        constexpr double leastDetail = 0.15; // Of the first harmonic's power.
        double noiseSquares = 0;
        for (const Season& season : seasons_) noiseSquares += noiseSquaresOf(season);
        const auto differ = [&](double turnsPerDay, int parts) {
            const int order = std::min(order_, mostSeriesOrder / parts);
            const SeriesFit alike = at(turnsPerDay, order);
            const SeriesFit apart = at(turnsPerDay / parts, order * parts);
            // More terms take up some of any other variation, such as a satellite's events, but not two thirds of it.
            return gains(alike, apart, order * (parts - 1), independent_) &&
                   3 * apart.squares < alike.squares + 2 * std::min(noiseSquares, apart.squares);
        };
        for (int parts = std::min(order_, 4); parts >= 1; --parts) {
            if (parts * fit.turnsPerDay > std::min(fastest_, spinBarrierTurnsPerDay)) continue;
            const SeriesFit part = bestNear(parts * fit.turnsPerDay);
            const std::vector<double> powers = powersAt(part.turnsPerDay);
            // The errors that neighbours share are slow, and leave the quick waves of the detail alone.
            if (std::reduce(powers.begin() + 1, powers.end()) > leastDetail * powers[0] &&
                gains(at(part.turnsPerDay, 1), part, order_ - 1, spareCount()) &&
                !differ(part.turnsPerDay, std::max(parts, 2)))
                return part;
        }
        return std::nullopt;
    }

    [[nodiscard]] double errorH(const SeriesFit& fit) const {
        const double move = 1 / (12 * order_ * spanDays_);
        const double bend = (at(fit.turnsPerDay + move).squares + at(fit.turnsPerDay - move).squares) / fit.squares - 2;
        return 24 / (fit.turnsPerDay * fit.turnsPerDay) * move * std::sqrt(2 / (independent_ * std::max(bend, 1e-9)));
    }

    /// Each season is turned to match the first.
    [[nodiscard]] std::vector<PhasedPoint> phasedAt(double turnsPerDay) const {
        constexpr int shifts = 100;
        std::vector<PhasedPoint> points;
        const Series first = fitSeries(seasons_.front(), order_, turnsPerDay);
        for (const Season& season : seasons_) {
            const Series series = fitSeries(season, order_, turnsPerDay);
            std::pair<double, double> closest{std::numeric_limits<double>::infinity(), 0};
            for (int k = 0; k < shifts; ++k) {
                double misfit = 0;
                for (int i = 0; i < 24; ++i)
                    misfit += std::pow(series.magAt(i / 24.0) - first.magAt(i / 24.0 + 1.0 * k / shifts), 2);
                closest = std::min(closest, {misfit, 1.0 * k / shifts});
            }
            for (const Stretch& stretch : season.stretches) {
                double zeroMag = 0;
                for (const double days : stretch.days)
                    zeroMag += series.magAt(turnsPerDay * days) / std::ssize(stretch.days);
                for (std::size_t k = 0; k < stretch.days.size(); ++k) {
                    const double turns = turnsPerDay * stretch.days[k];
                    points.push_back({std::fmod(turns + closest.second, 1), stretch.mags[k] + zeroMag,
                                      series.magAt(turns), stretch.curve});
                }
            }
        }
        return points;
    }

    [[nodiscard]] SeriesFit at(double turnsPerDay) const { return at(turnsPerDay, order_); }
    [[nodiscard]] SeriesFit at(double turnsPerDay, int order) const {
        SeriesFit fit{turnsPerDay};
        for (const Season& season : seasons_) fit.squares += fitSeries(season, order, turnsPerDay).squares;
        return fit;
    }

    [[nodiscard]] SeriesFit bestNear(double turnsPerDay) const {
        const double reach = std::min(1 / (3 * order_ * spanDays_), 0.05 * turnsPerDay);
        SeriesFit best = at(turnsPerDay);
        for (int halving = 0; halving <= 10; ++halving) {
            const double centre = best.turnsPerDay;
            for (const int sign : {-1, 1})
                if (const SeriesFit fit =
                        at(std::clamp(centre + sign * std::ldexp(reach, -halving), slowest_, fastest_));
                    fit.squares < best.squares)
                    best = fit;
        }
        return best;
    }

    std::vector<Season> seasons_;
    int order_;
    double count_ = 0;
    double independent_ = 1;
    double spanDays_ = 0.01;
    double step_ = 0; ///< These three are in turns a day.
    double slowest_ = 0;
    double fastest_ = 0;
};

} // namespace

bool PeriodScan::hasHarmonicRival() const {
    return hasSmallWave && std::ranges::any_of(guesses, [](const PeriodGuess& guess) {
               return guess.isRival && guess.relation == Relation::Harmonic;
           });
}

bool PeriodScan::repeats() const {
    const double fewestTurns = hasSmallWave ? 3 : 1.5; // Clouds or a satellite can distort a small wave.
    constexpr double mostErrorShare = 0.05;
    return turnsCovered >= fewestTurns && guesses.front().errorH < mostErrorShare * guesses.front().periodH;
}

bool PeriodScan::hasUnrelatedRival() const {
    return std::ranges::any_of(
        guesses, [](const PeriodGuess& guess) { return guess.isRival && guess.relation != Relation::Harmonic; });
}

Relation relationOf(double periodH, double bestH, double toleranceTurnsPerDay) {
    const double turns = 24 / periodH;
    const double best = 24 / bestH;
    for (const double ratio : {2.0, 0.5, 3.0, 1.5, 2.0 / 3, 1.0 / 3, 0.25})
        if (std::abs(turns - ratio * best) < ratio * toleranceTurnsPerDay) return Relation::Harmonic;
    const double halfTurns = 2 * (turns - best) / 1.0027; // Of a sidereal day.
    return std::abs(halfTurns) > 0.5 && std::abs(halfTurns) < 4.5 &&
                   std::abs(std::remainder(halfTurns, 1)) < 2 * toleranceTurnsPerDay + 0.01
               ? Relation::Alias
               : Relation::Other;
}

PeriodScan scanPeriods(const LightRuns& runs, const SearchParams& params, const JobContext& job) {
    params.requireRange();
    // Over longer times the changing view shifts the phase and the amplitude. A slow rotator needs them all the same.
    const double coherentDays = std::max(10.0, 2.4 * std::max(params.toH, 2 * params.fromH) / 24);
    const std::vector<Season> seasons = seasonsOf(runs, coherentDays, params.order);
    if (seasons.empty()) return {};
    PeriodSearch usual(seasons, params);
    PeriodScan scan = usual.run(job);
    constexpr double shortestH = 5.0 / 60;
    if (params.fromH > 0 || scan.fromH < 1.1 * shortestH) return scan;

    // A body that turns faster than the points follow shows a slow alias. Its many rivals among the short periods
    // call for a gain beyond all chance.
    constexpr double leastChi2 = 40;
    const double usualMag = std::ranges::min(scan.rmsMag);
    const PeriodGuess fast =
        PeriodSearch(seasons, {.fromH = shortestH, .toH = scan.fromH, .order = std::min(2, params.order)}).deepest(job);
    const double gain = 2 * std::log(usualMag / fast.rmsMag);
    if (gain > std::numbers::ln2 && usual.spareCount() * gain > leastChi2) {
        const double toH = scan.toH;
        scan = PeriodSearch(seasons, {.fromH = fast.periodH / 2.2, .toH = 2.2 * fast.periodH, .order = params.order})
                   .run(job);
        scan.toH = toH;
    }
    scan.fromH = std::min(scan.fromH, shortestH);
    return scan;
}

} // namespace skybeam::asteroid
