#include "compute/radio/methods/calibration/closures.h"

#include "compute/core/constants.h"
#include "compute/numerics/linear_algebra.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skybeam::radio {

ClosureGroup::ClosureGroup(std::vector<Link> links) : links_(std::move(links)) {
    const auto indexOf = [this](int number) {
        const auto index = std::ranges::find(antennas_, number) - antennas_.begin();
        if (index == std::ssize(antennas_)) antennas_.push_back(number);
        return static_cast<int>(index);
    };
    double total = 0;
    for (Link& link : links_) {
        link = {indexOf(link.first), indexOf(link.second), link.weight};
        total += link.weight;
    }
    growTree();
    phaseCount_ = size() - static_cast<int>(tree_.size());

    const int count = static_cast<int>(antennas_.size());
    const double ridge = 1e-11 * total; // It settles what the baselines leave open, such as a phase common to all.
    for (const double sign : {-1.0, 1.0}) {
        Image<double> normal(count, count);
        for (const auto& [first, second, weight] : links_) {
            normal.at(first, first) += weight;
            normal.at(second, second) += weight;
            normal.at(first, second) += sign * weight;
            normal.at(second, first) += sign * weight;
        }
        for (int i = 0; i < count; ++i) normal.at(i, i) += ridge;
        (sign > 0 ? amplitudeInverse_ : phaseInverse_) = numerics::invertSymmetric(normal);
    }
    double open = 0;
    for (int i = 0; i < count; ++i) open += ridge * amplitudeInverse_.at(i, i);
    amplitudeCount_ = size() - count + static_cast<int>(std::lround(open));
}

void ClosureGroup::growTree() {
    std::vector<char> isJoined(antennas_.size());
    for (std::size_t root = 0; root < antennas_.size(); ++root) {
        if (std::exchange(isJoined[root], 1) != 0) continue;
        for (;;) {
            int best = -1;
            for (int i = 0; i < size(); ++i)
                if (isJoined[links_[i].first] != isJoined[links_[i].second] &&
                    (best < 0 || links_[i].weight > links_[best].weight))
                    best = i;
            if (best < 0) break;
            tree_.emplace_back(best, isJoined[links_[best].first] != 0);
            isJoined[links_[best].first] = isJoined[links_[best].second] = 1;
        }
    }
}

std::vector<double> ClosureGroup::solve(const Image<double>& inverse, double sign, const double* misfits) const {
    const int count = inverse.width();
    std::vector<double> numbers(2 * count); // The solution, and then the right-hand side.
    double* const sums = numbers.data() + count;
    for (int i = 0; i < size(); ++i) {
        sums[links_[i].first] += links_[i].weight * misfits[i];
        sums[links_[i].second] += sign * links_[i].weight * misfits[i];
    }
    for (int y = 0; y < count; ++y)
        for (int x = 0; x < count; ++x) numbers[y] += inverse.at(x, y) * sums[x];
    numbers.resize(count);
    return numbers;
}

void ClosureGroup::closePhases(double* radians) const {
    std::vector<double> phases(antennas_.size());
    for (const auto& [index, leadsToSecond] : tree_) {
        const Link& link = links_[index];
        if (leadsToSecond)
            phases[link.second] = phases[link.first] - radians[index];
        else
            phases[link.first] = phases[link.second] + radians[index];
    }
    // The curvature of the cosine is at most the weight, so each of these steps goes downhill.
    std::vector<double> sines(size());
    for (int step = 0; step < 30; ++step) {
        double moved = 0;
        for (int i = 0; i < size(); ++i) {
            const double change = phases[links_[i].first] - phases[links_[i].second];
            sines[i] = std::sin(radians[i] -= change);
            moved = std::max(moved, std::abs(change));
        }
        if (step > 0 && moved < 1e-7) break;
        phases = solve(phaseInverse_, -1, sines.data());
    }
}

void ClosureGroup::projectPhases(double* radians) const {
    const std::vector<double> phases = solve(phaseInverse_, -1, radians);
    for (int i = 0; i < size(); ++i) radians[i] -= phases[links_[i].first] - phases[links_[i].second];
}

void ClosureGroup::projectAmplitudes(double* logarithms) const {
    const std::vector<double> found = solve(amplitudeInverse_, 1, logarithms);
    for (int i = 0; i < size(); ++i) logarithms[i] -= found[links_[i].first] + found[links_[i].second];
}

std::vector<std::vector<std::int64_t>> simultaneousSamples(const Observation& observation, const Timeline& timeline) {
    const Samples& samples = observation.samples;
    std::map<std::pair<int, std::uint32_t>, std::vector<std::int64_t>> groups;
    for (std::int64_t i = 0; i < samples.size(); ++i)
        groups[{timeline.ofRows[samples.rows[i]], samples.channels[i]}].push_back(i);
    std::vector<std::vector<std::int64_t>> list;
    list.reserve(groups.size());
    for (auto& [key, members] : groups) list.push_back(std::move(members));
    return list;
}

void requireAntennas(const Observation& observation) {
    if (const std::size_t count = antennaNames(observation.description).size(); count < 3)
        throw InputError(
            TEXT("closure quantities and self-calibration need at least three antennas, and the data name %1; "
                 "open a UVFITS file or a Measurement Set with more"),
            count);
}

} // namespace skybeam::radio
