#pragma once

#include "compute/core/image.h"
#include "compute/radio/model/timeline.h"

namespace skybeam::radio {

/// The baselines of one moment and one channel, and what is left of their misfits when each antenna takes the phase
/// and the amplitude that suit it best. That is the misfit of all closure quantities with their full covariance, and
/// needs no choice of triangles or quadrangles.
class ClosureGroup {
public:
    struct Link {
        int first = 0; ///< The antennas' numbers.
        int second = 0;
        double weight = 0; ///< Of the phase in radians and of the amplitude's logarithm.
    };

    explicit ClosureGroup(std::vector<Link> links);

    [[nodiscard]] int size() const { return static_cast<int>(links_.size()); }
    /// The numbers of independent closure quantities.
    [[nodiscard]] int phaseCount() const { return phaseCount_; }
    [[nodiscard]] int amplitudeCount() const { return amplitudeCount_; }

    /// Each takes one number for each link, and leaves what the antennas cannot account for. The first is for phases of
    /// any size, and minimises the sum of weight * 2 (1 - cos(misfit)). The second is its linear form.
    void closePhases(double* radians) const;
    void projectPhases(double* radians) const;
    void projectAmplitudes(double* logarithms) const;

private:
    void growTree();
    /// The antennas' numbers that best give these misfits, as first + sign * second.
    [[nodiscard]] std::vector<double> solve(const Image<double>& inverse, double sign, const double* misfits) const;

    std::vector<Link> links_; ///< With indices into `antennas_`.
    std::vector<int> antennas_;
    std::vector<std::pair<int, bool>>
        tree_; ///< The strongest links that join all, and whether each leads to its second.
    Image<double> phaseInverse_;
    Image<double> amplitudeInverse_;
    int phaseCount_ = 0;
    int amplitudeCount_ = 0;
};

/// The indices of the samples of each integration and channel.
std::vector<std::vector<std::int64_t>> simultaneousSamples(const Observation& observation, const Timeline& timeline);

/// Throws an InputError unless the data have at least three antennas.
void requireAntennas(const Observation& observation);

} // namespace skybeam::radio
