#pragma once

#include "compute/asteroid/model/light_runs.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

/// How a period stands to the best one. Nightly gaps make an alias.
enum class Relation { Best, Harmonic, Alias, Other };

struct PeriodGuess {
    double periodH = 0;
    double errorH = 0;
    double rmsMag = 0;
    double deltaChi2 = 0; ///< From the best period's, for so many points as are independent.
    Relation relation = Relation::Best;
    bool isRival = false; ///< The data do not rule it out.
};

struct PhasedPoint {
    double phase = 0;
    double mag = 0; ///< From its curve's zero point.
    double modelMag = 0;
    int curve = 0;
};

struct PeriodScan {
    std::vector<PeriodGuess> guesses; ///< The likeliest comes first, and then the others by their residuals.
    std::vector<double> periodsH;     ///< All that were tried,
    std::vector<double> rmsMag;       ///< and the residual of each.
    std::vector<PhasedPoint> phased;  ///< At the likeliest.
    std::vector<double> seriesMag;    ///< Of the best covered season, at even steps over one turn.
    double amplitudeMag = 0;
    double explainedShare = 0; ///< Of the variance within the curves.
    double turnsCovered = 0;   ///< Of the likeliest, by the nights that share one series.
    bool hasSmallWave = false; ///< Spots or an odd shape could give it, and so any number of maxima a turn.
    double fromH = 0;          ///< The range that was searched.
    double toH = 0;

    /// Whether a period is left that is not the best or one of its multiples.
    [[nodiscard]] bool hasUnrelatedRival() const;
    /// Whether the number of maxima a turn is open.
    [[nodiscard]] bool hasHarmonicRival() const;
    /// Whether enough of the curve is seen twice to show that it repeats.
    [[nodiscard]] bool repeats() const;
    [[nodiscard]] bool isSettled() const { return !hasUnrelatedRival() && !hasHarmonicRival() && repeats(); }
    /// False if the curves show hardly more than noise.
    [[nodiscard]] bool showsPeriod() const {
        return !guesses.empty() && (!hasUnrelatedRival() || explainedShare > 1.0 / 3);
    }
};

/// Fits a Fourier series with a zero point for each curve, by default at periods from a few times the spacing of the
/// points up to 100 hours, and down to five minutes if that fits far better. The periods are synodic. There are none if
/// no lightcurve is dense enough.
PeriodScan scanPeriods(const LightRuns& runs, const SearchParams& params, const JobContext& job);

/// Harmonics stand in a ratio of small numbers, and aliases differ by whole or half turns a day.
Relation relationOf(double periodH, double bestH, double toleranceTurnsPerDay);

} // namespace skybeam::asteroid
