#pragma once

#include "compute/core/image.h"
#include "compute/core/job.h"
#include "compute/radio/model/gains.h"

namespace skybeam::radio {

/// Finds the antennas' gains in each IF that bring a model's visibilities closest to the data, by least squares.
/// Phases and amplitudes have intervals of their own, and each solution starts from the data as they were recorded.
/// `intervals` numbers the interval of each integration, as a Timeline gives them.
class SelfCalibration {
public:
    /// The data must outlive this.
    SelfCalibration(const Observation& data, const JobContext& job);

    [[nodiscard]] const Timeline& timeline() const { return gains_.timeline; }
    /// Turns the data's weights into inverse variances.
    [[nodiscard]] double weightScale() const { return weightScale_; }

    /// An antenna has no solution where its signal to noise is below `leastSnr`, or where it has fewer than two
    /// baselines, which any model would fit. Returns the median signal to noise, or 0 if no interval has three
    /// antennas.
    double solvePhases(Span<const Complex> model, const std::vector<int>& intervals, double leastSnr);
    /// Each amplitude is drawn towards its mean so far, as if that were known to the share `spread`.
    void solveAmplitudes(Span<const Complex> model, const std::vector<int>& intervals, double spread);
    /// Brings the geometric mean over the antennas to 1. Those far from the median do not count. Each IF keeps its own
    /// scale as far as this spectral index could explain the step from its neighbour; the rest is the gains' error.
    void keepFluxScale(double steepestIndex);

    /// The factor that each sample has suffered; 0 without a solution.
    [[nodiscard]] std::vector<Complex> factors() const;
    /// Chi-square for each real number of the samples that have solutions.
    [[nodiscard]] double misfit(Span<const Complex> model) const;
    [[nodiscard]] Gains gains() const;

private:
    struct Member {
        std::int64_t sample = 0;
        int first = 0; ///< Indices into the gains' antennas.
        int second = 0;
    };
    /// One interval of one IF: the weighted sums of data * conj(model) and of |model|^2 for each pair of antennas.
    struct Sums {
        std::size_t band = 0;
        std::size_t firstIntegration = 0;
        std::size_t endIntegration = 0;
        Image<Complex> cross;
        Image<double> power;
    };

    /// The model is multiplied by the phases so far, or else by the amplitudes.
    void forEachInterval(Span<const Complex> model, const std::vector<int>& intervals, bool withPhases,
                         const std::function<void(const Sums&)>& visit) const;
    [[nodiscard]] std::vector<Complex> phasesFor(const Sums& sums, double leastSnr, std::vector<double>& snrs) const;
    /// The geometric mean over the times with a solution; 0 for an antenna that has none.
    [[nodiscard]] std::vector<double> meanAmplitudes(std::size_t band) const;

    const Observation& data_;
    const JobContext& job_;
    double weightScale_;
    Gains gains_; ///< Its values are the phases alone.
    std::vector<double> amplitudes_;
    std::vector<std::vector<Member>> cells_; ///< By band and integration.
    std::vector<int> ranking_;               ///< The antennas by their weight. The first is the reference for phases.
};

/// The data without their gains, and without the samples that have none. Weights follow the amplitudes.
Observation calibrated(const Observation& data, const std::vector<Complex>& factors);

} // namespace skybeam::radio
