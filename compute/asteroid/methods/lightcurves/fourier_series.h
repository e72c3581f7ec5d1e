#pragma once

#include "compute/asteroid/model/light_runs.h"

#include <array>

// Least squares of a Fourier series through lightcurves, each with its own zero point.
namespace skybeam::asteroid {

inline constexpr int mostSeriesOrder = 10;

/// A part of one curve.
struct Stretch {
    std::vector<double> days; ///< Since the start of its season.
    std::vector<double> mags; ///< From their mean.
    double weight = 1;
    int curve = 0;
};

/// Stated errors are often only those of counting, so a curve's noise is taken from its second differences. The floor
/// stands for the systematic errors that even a smooth curve has.
double noiseVarianceOf(const Stretch& stretch);

/// The curves that share one series.
struct Season {
    double startJd = 0;
    double spanDays = 0;
    double coveredDays = 0;
    std::size_t count = 0;
    std::vector<Stretch> stretches;
};

/// What the scatter from point to point would add up to.
double noiseSquaresOf(const Season& season);

/// The best covered seasons that have well more points than a series of this order has unknowns, up to so many points
/// as settle a period. The weights have the mean 1.
std::vector<Season> seasonsOf(const LightRuns& runs, double coherentDays, int order);

struct Series {
    std::array<double, 2 * mostSeriesOrder> terms{}; ///< The cosine and the sine of each harmonic.
    double squares = 0;                              ///< Of the weighted residuals.

    [[nodiscard]] double magAt(double turns) const;
};

Series fitSeries(const Season& season, int order, double turnsPerDay);

} // namespace skybeam::asteroid
