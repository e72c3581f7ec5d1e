#include "compute/radio/methods/calibration/self_calibration.h"

#include "compute/radio/methods/calibration/closures.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace skybeam::radio {

SelfCalibration::SelfCalibration(const Observation& data, const JobContext& job)
    : data_(data), job_(job), weightScale_(weightScaleOf(data)), gains_{Timeline(data.rows)} {
    requireAntennas(data);
    const Samples& samples = data.samples;
    for (const auto& [number, name] : data.description.antennas) gains_.antennas.push_back(number);
    std::set<int> bands;
    for (const Channel& channel : data.channels) bands.insert(channel.band);
    gains_.bands.assign(bands.begin(), bands.end());
    cells_.resize(bands.size() * timeline().timesJd.size());
    gains_.values.assign(cells_.size() * gains_.antennas.size(), 1);
    amplitudes_.assign(gains_.values.size(), 1);

    const auto indexIn = [](const std::vector<int>& list, int number) {
        return static_cast<int>(std::ranges::lower_bound(list, number) - list.begin());
    };
    std::vector<double> weights(gains_.antennas.size());
    for (std::int64_t i = 0; i < samples.size(); ++i) {
        const Row& row = data.rows[samples.rows[i]];
        const Member member{i, indexIn(gains_.antennas, row.antenna1), indexIn(gains_.antennas, row.antenna2)};
        const int band = indexIn(gains_.bands, data.channels[samples.channels[i]].band);
        cells_[band * timeline().timesJd.size() + timeline().ofRows[samples.rows[i]]].push_back(member);
        for (const int antenna : {member.first, member.second})
            weights[antenna] += samples.weights[i] * std::norm(samples.values[i]);
    }
    ranking_.resize(weights.size());
    std::iota(ranking_.begin(), ranking_.end(), 0);
    std::ranges::stable_sort(ranking_, std::greater(), [&](int antenna) { return weights[antenna]; });
}

void SelfCalibration::forEachInterval(Span<const Complex> model, const std::vector<int>& intervals, bool withPhases,
                                      const std::function<void(const Sums&)>& visit) const {
    const int count = static_cast<int>(ranking_.size());
    Sums sums{.cross = Image<Complex>(count, count), .power = Image<double>(count, count)};
    for (sums.band = 0; sums.band < gains_.bands.size(); ++sums.band) {
        for (sums.endIntegration = 0; sums.endIntegration < intervals.size();) {
            job_.throwIfStopped();
            std::ranges::fill(sums.cross, 0.0);
            std::ranges::fill(sums.power, 0.0);
            std::size_t& end = sums.endIntegration;
            for (sums.firstIntegration = end;
                 end < intervals.size() && intervals[end] == intervals[sums.firstIntegration]; ++end) {
                const std::size_t at = gains_.indexOf(sums.band, end, 0);
                for (const auto& [sample, first, second] : cells_[sums.band * intervals.size() + end]) {
                    const Complex expected =
                        model[sample] * (withPhases ? gains_.values[at + first] * std::conj(gains_.values[at + second])
                                                    : amplitudes_[at + first] * amplitudes_[at + second]);
                    const double weight = weightScale_ * data_.samples.weights[sample];
                    sums.cross.at(second, first) += weight * data_.samples.values[sample] * std::conj(expected);
                    sums.power.at(second, first) += weight * std::norm(expected);
                }
            }
            for (int y = 0; y < count; ++y) {
                for (int x = 0; x < y; ++x) {
                    sums.cross.at(y, x) = std::conj(sums.cross.at(x, y) += std::conj(sums.cross.at(y, x)));
                    sums.power.at(y, x) = sums.power.at(x, y) += sums.power.at(y, x);
                }
            }
            visit(sums);
        }
    }
}

/// Each antenna in turn takes the phase that is best beside the others'. `snrs` gets those of all that have data.
std::vector<Complex> SelfCalibration::phasesFor(const Sums& sums, double leastSnr, std::vector<double>& snrs) const {
    const int count = sums.cross.width();
    std::vector<Complex> phases(count);
    std::vector<int> active = ranking_;
    const auto pullOn = [&](int antenna) {
        Complex sum;
        for (const int other : active) sum += sums.cross.at(other, antenna) * phases[other];
        return sum;
    };
    const auto lacksBaselines = [&](int antenna) {
        return std::ranges::count_if(active, [&](int other) { return sums.power.at(other, antenna) > 0; }) < 2;
    };
    const auto snrOf = [&](int antenna) {
        double power = 0;
        for (const int other : active) power += sums.power.at(other, antenna);
        return std::sqrt(std::norm(pullOn(antenna)) / power);
    };
    const auto drop = [&](std::vector<int>::iterator antenna) {
        phases[*antenna] = 0;
        active.erase(antenna);
    };
    for (bool isFirst = true;; isFirst = false) {
        for (auto lone = active.end(); (lone = std::ranges::find_if(active, lacksBaselines)) != active.end();)
            drop(lone);
        if (active.empty()) return phases;
        double moved = 1;
        for (int sweep = 0; sweep < 100 && moved > 1e-10; ++sweep) {
            moved = 0;
            for (const int antenna : active) {
                const Complex pull = pullOn(antenna);
                const Complex phase = std::norm(pull) > 0 ? pull / std::sqrt(std::norm(pull)) : 1;
                moved = std::max(moved, std::norm(phase - std::exchange(phases[antenna], phase)));
            }
        }
        if (isFirst) std::ranges::transform(active, std::back_inserter(snrs), snrOf);
        const auto weakest = std::ranges::min_element(active, {}, snrOf);
        if (snrOf(*weakest) >= leastSnr) return phases;
        drop(weakest);
    }
}

double SelfCalibration::solvePhases(Span<const Complex> model, const std::vector<int>& intervals, double leastSnr) {
    std::vector<double> snrs;
    std::vector<Complex> latest;
    forEachInterval(model, intervals, false, [&](const Sums& sums) {
        if (sums.firstIntegration == 0) latest.assign(ranking_.size(), 1);
        std::vector<Complex> phases = phasesFor(sums, leastSnr, snrs);
        // The best antenna that has a solution keeps its phase from the interval before.
        const auto reference = std::ranges::find_if(ranking_, [&](int antenna) { return phases[antenna] != 0.0; });
        const Complex turn = reference == ranking_.end() ? 1 : latest[*reference] * std::conj(phases[*reference]);
        for (std::size_t i = 0; i < phases.size(); ++i) {
            phases[i] *= turn;
            if (phases[i] != 0.0) latest[i] = phases[i];
        }
        for (std::size_t integration = sums.firstIntegration; integration < sums.endIntegration; ++integration)
            std::ranges::copy(phases, &gains_.values[gains_.indexOf(sums.band, integration, 0)]);
    });
    if (snrs.empty()) return 0;
    const auto middle = snrs.begin() + std::ssize(snrs) / 2;
    std::ranges::nth_element(snrs, middle);
    return *middle;
}

std::vector<double> SelfCalibration::meanAmplitudes(std::size_t band) const {
    std::vector<double> means(ranking_.size());
    for (std::size_t antenna = 0; antenna < means.size(); ++antenna) {
        double sum = 0;
        int count = 0;
        for (std::size_t integration = 0; integration < timeline().timesJd.size(); ++integration) {
            const std::size_t at = gains_.indexOf(band, integration, antenna);
            if (gains_.values[at] == 0.0) continue;
            sum += std::log(amplitudes_[at]);
            ++count;
        }
        if (count > 0) means[antenna] = std::exp(sum / count);
    }
    return means;
}

void SelfCalibration::solveAmplitudes(Span<const Complex> model, const std::vector<int>& intervals, double spread) {
    std::vector<double> usual;
    forEachInterval(model, intervals, true, [&](const Sums& sums) {
        if (sums.firstIntegration == 0) {
            usual = meanAmplitudes(sums.band);
            std::ranges::replace(usual, 0.0, 1.0);
        }
        std::vector<double> found = usual;
        double moved = 1;
        for (int sweep = 0; sweep < 300 && moved > 1e-6; ++sweep) {
            moved = 0;
            for (const int antenna : ranking_) {
                double below = std::pow(spread * usual[antenna], -2);
                double above = below * usual[antenna];
                for (const int other : ranking_) {
                    above += sums.cross.at(other, antenna).real() * found[other];
                    below += sums.power.at(other, antenna) * found[other] * found[other];
                }
                const double amplitude = std::max(above / below, 1e-3);
                moved = std::max(moved, std::abs(std::exchange(found[antenna], amplitude) / amplitude - 1));
            }
        }
        for (std::size_t integration = sums.firstIntegration; integration < sums.endIntegration; ++integration)
            std::ranges::copy(found, &amplitudes_[gains_.indexOf(sums.band, integration, 0)]);
    });
}

void SelfCalibration::keepFluxScale(double steepestIndex) {
    struct Level {
        double logHz = 0;
        std::size_t band = 0;
        double found = 0; ///< The mean logarithm of the amplitudes.
        double kept = 0;  ///< As much of that as stays in the data.
    };
    std::vector<Level> levels;
    for (std::size_t band = 0; band < gains_.bands.size(); ++band) {
        std::vector<double> means = meanAmplitudes(band);
        std::erase(means, 0.0);
        if (means.empty()) continue;
        std::ranges::sort(means);
        std::erase_if(
            means, [median = means[means.size() / 2]](double mean) { return mean < median / 2 || mean > 2 * median; });
        double sum = 0;
        for (const double mean : means) sum += std::log(mean);
        double sumHz = 0;
        for (const Channel& channel : data_.channels)
            sumHz += channel.band == gains_.bands[band] ? channel.centreHz : 0;
        const auto channels = std::ranges::count(data_.channels, gains_.bands[band], &Channel::band);
        levels.push_back(
            {std::log(sumHz / static_cast<double>(channels)), band, sum / static_cast<double>(means.size())});
    }
    std::ranges::sort(levels, {}, &Level::logHz);
    double offset = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (i > 0) {
            const Level& below = levels[i - 1];
            const double most = steepestIndex / 2 * (levels[i].logHz - below.logHz);
            levels[i].kept = below.kept + std::clamp(levels[i].found - below.found, -most, most);
        }
        offset += (levels[i].found - levels[i].kept) / static_cast<double>(levels.size());
    }
    for (const Level& level : levels) {
        const double scale = std::exp(-level.kept - offset);
        for (std::size_t i = gains_.indexOf(level.band, 0, 0); i < gains_.indexOf(level.band + 1, 0, 0); ++i)
            amplitudes_[i] *= scale;
    }
}

std::vector<Complex> SelfCalibration::factors() const {
    std::vector<Complex> all(data_.samples.size());
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        const std::size_t at = cell * ranking_.size();
        for (const auto& [sample, first, second] : cells_[cell])
            all[sample] = amplitudes_[at + first] * amplitudes_[at + second] * gains_.values[at + first] *
                          std::conj(gains_.values[at + second]);
    }
    return all;
}

double SelfCalibration::misfit(Span<const Complex> model) const {
    const std::vector<Complex> all = factors();
    double sum = 0;
    std::int64_t count = 0;
    for (std::int64_t i = 0; i < model.size; ++i) {
        if (all[i] == 0.0) continue;
        sum += data_.samples.weights[i] * std::norm(data_.samples.values[i] - all[i] * model[i]);
        count += 2;
    }
    return weightScale_ * sum / static_cast<double>(std::max<std::int64_t>(count, 1));
}

Gains SelfCalibration::gains() const {
    Gains whole = gains_;
    std::ranges::transform(whole.values, amplitudes_, whole.values.begin(), std::multiplies());
    return whole;
}

Observation calibrated(const Observation& data, const std::vector<Complex>& factors) {
    Observation result{.description = data.description, .rows = data.rows, .channels = data.channels};
    const Samples& samples = data.samples;
    result.samples.reserve(samples.size());
    for (std::int64_t i = 0; i < samples.size(); ++i)
        if (const double power = std::norm(factors[i]); power > 0)
            result.samples.add(samples.uvw[i], samples.values[i] * std::conj(factors[i]) / power,
                               samples.weights[i] * power, samples.rows[i], samples.channels[i]);
    return result;
}

} // namespace skybeam::radio
