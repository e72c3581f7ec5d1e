#include "compute/radio/methods/mapping/station_gains.h"

#include <algorithm>
#include <utility>

namespace skybeam::radio {

StationGains::StationGains(std::vector<ClosureGroup::Link> links) : links_(std::move(links)) {
    for (int i = 0; i < std::ssize(links_); ++i) {
        for (int* const antenna : {&links_[i].first, &links_[i].second}) {
            const auto index = std::ranges::find(antennas_, *antenna) - antennas_.begin();
            if (index == std::ssize(antennas_)) antennas_.push_back(*antenna);
            linksOf_.resize(antennas_.size());
            linksOf_[index].push_back(i);
            *antenna = static_cast<int>(index);
        }
    }
    gains_.resize(antennas_.size());
}

double StationGains::improve(int antenna, const Complex* ratios, double spread) {
    const double prior = 1 / (spread * spread);
    Complex pull;
    double power = 0;
    for (const int i : linksOf_[antenna]) {
        const auto& [first, second, weight] = links_[i];
        const Complex seen = first == antenna ? std::conj(ratios[i]) * gains_[second] : ratios[i] * gains_[first];
        pull += weight * seen;
        power += weight * std::norm(seen);
    }
    const double strength = std::sqrt(std::norm(pull));
    const Complex gain = (strength + prior) / (power + prior) * (strength > 0 ? pull / strength : 1);
    return std::norm(gain - std::exchange(gains_[antenna], gain));
}

StationGains::Misfit StationGains::fit(Complex* ratios, const std::map<int, double>& spreads) {
    std::vector<double> own(antennas_.size());
    std::ranges::transform(antennas_, own.begin(), [&](int number) { return spreads.at(number); });
    double moved = 1;
    for (int sweep = 0; sweep < 200 && moved > 1e-10; ++sweep) {
        moved = 0;
        for (int i = 0; i < std::ssize(own); ++i) moved = std::max(moved, improve(i, ratios, own[i]));
    }
    Misfit misfit;
    for (std::size_t i = 0; i < own.size(); ++i)
        misfit.amplitudes += std::pow((std::sqrt(std::norm(gains_[i])) - 1) / own[i], 2);
    for (std::size_t i = 0; i < links_.size(); ++i) {
        const auto& [first, second, weight] = links_[i];
        const Complex factor = gains_[first] * std::conj(gains_[second]);
        const Complex ratio = factor * ratios[i];
        const double size = std::sqrt(std::norm(ratio));
        misfit.amplitudes += weight * (size - 1) * (size - 1);
        misfit.phases += 2 * weight * (size - ratio.real());
        ratios[i] = 2 * weight * (ratio - 1.0) * std::conj(factor);
    }
    return misfit;
}

std::map<int, double> StationGains::amplitudes() const {
    std::map<int, double> found;
    for (std::size_t i = 0; i < gains_.size(); ++i) found[antennas_[i]] = std::abs(gains_[i]);
    return found;
}

} // namespace skybeam::radio
