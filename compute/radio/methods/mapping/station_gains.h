#pragma once

#include "compute/radio/methods/calibration/closures.h"

namespace skybeam::radio {

/// The gains of one interval that bring a model closest to the data, where each phase is free and each amplitude is
/// known to be near 1. What is left is the misfit of the closure quantities. Unlike that of their phases and logarithms
/// it stays smooth where the model's visibility passes through 0, so a search can move a null across a baseline.
class StationGains {
public:
    struct Misfit {
        double phases = 0;
        double amplitudes = 0; ///< With that of the gains against their spreads.
    };

    /// A link's weight is the inverse variance of its visibility, over the square of that.
    explicit StationGains(std::vector<ClosureGroup::Link> links);

    /// `ratios` has the model over the data for each link, and gets the slopes of chi-square by their real and
    /// imaginary parts. `spreads` has the standard deviation of each antenna's amplitude, by its number.
    Misfit fit(Complex* ratios, const std::map<int, double>& spreads);

    [[nodiscard]] std::size_t size() const { return links_.size(); }
    [[nodiscard]] std::map<int, double> amplitudes() const;

private:
    /// Returns the square of the change.
    double improve(int antenna, const Complex* ratios, double spread);

    std::vector<ClosureGroup::Link> links_; ///< With indices into `antennas_`.
    std::vector<int> antennas_;
    std::vector<std::vector<int>> linksOf_;
    std::vector<Complex> gains_; ///< Each fit starts from the last.
};

} // namespace skybeam::radio
