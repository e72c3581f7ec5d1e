#include "compute/radio/methods/calibration/saving.h"

#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/radio/formats/readers.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "compute/radio/model/selection.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

Correlations correlationsOfSimulation(const Observation& observation, const Layout& layout) {
    Correlations all{.bands = {{.correlations = {-1, -2}}}, .layout = layout};
    for (const Channel& channel : observation.channels) {
        all.bands[0].frequenciesHz.push_back(channel.centreHz);
        all.bands[0].widthsHz.push_back(channel.widthHz);
    }
    const Samples& samples = observation.samples;
    const double hz = observation.channels[0].centreHz;
    const double stepS = std::max(1.0, Timeline(observation.rows).stepS);
    for (std::int64_t i = 0; i < samples.size(); ++i) {
        const auto [u, v, w] = samples.uvw[i];
        if (samples.channels[i] == 0)
            all.entries.push_back(
                {observation.rows[samples.rows[i]], {u / hz, v / hz, w / hz}, stepS, 0, 2 * i, samples.rows[i]});
        all.data.insert(all.data.end(), 2, {samples.values[i], samples.weights[i] / 2});
    }
    return all;
}

} // namespace

ObservationPtr withAllCorrelations(const Setup& setup, const Device& device, const JobContext& job) {
    requireCalibrated(setup);
    Setup unlimited = setup;
    unlimited.input.memoryGb = 1e6;
    if (setup.isSimulated()) {
        auto observation = std::make_shared<Observation>(*observationOf(unlimited, device, job, Undated::TruestDay));
        observation->correlations =
            std::make_shared<Correlations>(correlationsOfSimulation(*observation, setup.layout()));
        return observation;
    }
    if (setup.input.file.empty() || setup.input.moreFiles != InputParams().moreFiles)
        throw InputError(
            TEXT("only the data of one file can be saved; name a single file, or switch map.save_data off"));
    unlimited.input.keepsCorrelations = true;
    return std::make_shared<Observation>(
        readObservation(unlimited.input, job.reportingTo({}))); // It has warned already.
}

Correlations editedCorrelations(const Observation& whole, const FlagParams& flags, const Gains* gains,
                                const JobContext& job) {
    Correlations all = *whole.correlations;
    Observation everyRow{whole.description};
    for (const Correlations::Entry& entry : all.entries) {
        everyRow.rows.push_back(entry.row);
        if (flags.elapsedPercent == 100)
            everyRow.description.lastJd = std::max(everyRow.description.lastJd, entry.row.timeJd + 1);
    }
    const std::vector<char> rowIsKept = keptRows(everyRow, flags);
    const std::vector<char> sampleIsKept = keptSamples(whole, whole.channels, flags, job);
    const Samples& samples = whole.samples;
    std::int64_t sample = 0;
    for (std::size_t index = 0; index < all.entries.size(); ++index) {
        job.throwIfStopped();
        const Correlations::Entry& entry = all.entries[index];
        const Band& band = all.bands[entry.band];
        std::vector<Complex> factors(band.frequenciesHz.size(), rowIsKept[index] != 0 ? 1 : 0);
        for (int first = 0; gains && first < std::ssize(factors); first += band.ifLength())
            std::fill_n(factors.begin() + first, band.ifLength(),
                        factors[first] * gains->ofBaseline(entry.row, band.ifOf(first)));
        for (; sample < samples.size() && samples.rows[sample] == entry.used; ++sample)
            if (sampleIsKept[sample] == 0)
                factors[whole.channels[samples.channels[sample]].number - band.firstChannel] = 0;
        Correlation* next = &all.data[entry.first];
        for (const Complex factor : factors) {
            const double power = std::norm(factor);
            for (std::size_t i = 0; i < band.correlations.size(); ++i, ++next)
                *next = power > 0 ? Correlation{next->value * std::conj(factor) / power, next->weight * power}
                                  : Correlation{next->value, -std::abs(next->weight)};
        }
    }
    return all;
}

std::string antennaLabel(const Description& facts, int number) {
    const auto found = facts.antennas.find(number);
    return found == facts.antennas.end() || found->second.empty() ? std::to_string(number % antennasPerSubarray)
                                                                  : found->second;
}

std::string gainsAsCsv(const Gains& gains, const Description& facts) {
    std::string text = gainsHeading;
    for (std::size_t integration = 0; integration < gains.timeline.timesJd.size(); ++integration) {
        const double timeJd = gains.timeline.timesJd[integration];
        const std::string time = formatFixed(24 * (timeJd - facts.firstJd), 6) + ',' + formatFixed(timeJd, 8) + ',';
        for (std::size_t antenna = 0; antenna < gains.antennas.size(); ++antenna) {
            for (std::size_t band = 0; band < gains.bands.size(); ++band) {
                const Complex gain = gains.values[gains.indexOf(band, integration, antenna)];
                if (gain == 0.0) continue;
                text += time + csvCell(antennaLabel(facts, gains.antennas[antenna])) + ',' + std::to_string(band + 1) +
                        ',' + formatNumber(std::abs(gain), 6) + ',' + formatFixed(std::arg(gain) / radPerDeg, 3) + '\n';
            }
        }
    }
    return text;
}

} // namespace skybeam::radio
