#include "compute/radio/methods/simulation/simulator.h"

#include "compute/core/constants.h"
#include "compute/core/random-inl.h"
#include "compute/device/cpu.h"
#include "compute/radio/model/chunks.h"
#include "compute/radio/model/earth.h"

#include <algorithm>
#include <utility>

namespace skybeam::radio {
namespace {

/// The directions of u, v and w, with the axes of `equatorialPositionM`.
Mat3 axesOf(const Pointing& pointing) {
    const Mat3 apparent = axesAt({-pointing.hourAngleRad / radPerDeg, pointing.declinationRad / radPerDeg});
    const double sine = std::sin(pointing.northRad);
    const double cosine = std::cos(pointing.northRad);
    return {cosine * apparent.x - sine * apparent.y, sine * apparent.x + cosine * apparent.y, apparent.z};
}

/// One time step of one configuration.
struct Step {
    Pointing pointing;
    int configuration = 0;
};

/// The antennas of a layout, each with its own horizon.
class Stations {
public:
    Stations(const Layout& layout, double lowestElevationDeg) : antennas_(layout.antennas) {
        for (const Antenna& antenna : layout.antennas) {
            positionsM_.push_back(equatorialPositionM(antenna, layout.latitudeDeg.value()));
            horizons_.emplace_back(antenna, layout, lowestElevationDeg);
        }
    }

    /// The number and the (u, v, w) in metres of each antenna that sees the source.
    [[nodiscard]] std::vector<std::pair<int, Vec3>> observing(const Step& step) const {
        const Mat3 axes = axesOf(step.pointing);
        std::vector<std::pair<int, Vec3>> found;
        for (int i = 0; i < std::ssize(horizons_); ++i)
            if (antennas_[i].configuration == step.configuration && horizons_[i].sees(axes.z))
                found.emplace_back(i + 1, axes * positionsM_[i]);
        return found;
    }

private:
    const std::vector<Antenna>& antennas_;
    std::vector<Vec3> positionsM_;
    std::vector<Horizon> horizons_;
};

/// Each further configuration meets the same hour angles, whole sidereal days later.
std::vector<Step> stepsOf(const Layout& layout, const ObservingParams& observing, Undated undated) {
    const std::vector<Pointing> schedule = scheduleOf(observing, layout.longitudeDeg, undated);
    const double daysApart = (observing.durationH < 23 ? 1 : 2) * 360 / siderealDegPerDay;
    std::vector<Step> steps;
    for (int number = 0; number <= (layout.antennas.empty() ? 0 : layout.antennas.back().configuration); ++number)
        for (const Pointing& pointing : schedule)
            steps.emplace_back(pointing, number).pointing.timeJd += number * daysApart;
    return steps;
}

Description describe(const Layout& layout, const ObservingParams& observing) {
    return {.object = "SIMULATED",
            .telescope = layout.telescope,
            .sources = {"SIMULATED"},
            .raDeg = observing.rightAscensionDeg,
            .decDeg = observing.declinationDeg,
            .correlations = {-1, -2},
            .product = "I from RR,LL",
            .channels = observing.channels,
            .lowestHz = 1e6 * observing.frequencyMhz,
            .highestHz = 1e6 * (observing.frequencyMhz + (observing.channels - 1) * observing.channelWidthMhz),
            .channelWidthHz = 1e6 * observing.channelWidthMhz};
}

/// `before` is the number of samples in earlier chunks.
void addNoise(Samples& samples, std::int64_t before, const ObservingParams& observing, const JobContext& job) {
    using namespace lanes::scalar;
    parallelFor(samples.size(), 8192, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        for (auto i = first; i < end; ++i) {
            const RandomBits bits = randomBits(observing.seed, before + i, 0);
            double real = 0;
            double imaginary = 0;
            normalPair(bits.a, bits.b, real, imaginary);
            samples.values[i] += Complex(real, imaginary) / std::sqrt(samples.weights[i]);
        }
    });
}

/// Of a baseline's Stokes I, whose two hands each follow the radiometer equation for a correlator without losses.
double weightOfBaseline(const Antenna& first, const Antenna& second, const ObservingParams& observing) {
    const auto sefdOf = [&](const Antenna& antenna) { return antenna.sefdJy > 0 ? antenna.sefdJy : observing.sefdJy; };
    double variance = observing.noiseJy * observing.noiseJy;
    if (observing.integrationS > 0)
        variance += sefdOf(first) * sefdOf(second) / (4e6 * observing.channelWidthMhz * observing.integrationS);
    return variance > 1e-200 ? 1 / variance : 1;
}

/// An antenna's phase passes smoothly through independent values, and has the same spread at all times.
Complex faultyGain(int antenna, double seconds, const ObservingParams& observing) {
    using namespace lanes::scalar;
    const auto normalAt = [&](std::uint64_t draw) { // The noise has the draw 0.
        const RandomBits bits = randomBits(observing.seed, antenna, draw);
        double first = 0;
        double second = 0;
        normalPair(bits.a, bits.b, first, second);
        return first;
    };
    const double steps = seconds / observing.phaseTimeS + 1e-6;
    const auto knot = static_cast<std::uint64_t>(steps);
    const double turn = pi / 2 * (steps - static_cast<double>(knot));
    return std::polar(std::exp(observing.gainErrorPercent / 100 * normalAt(1)),
                      observing.phaseErrorDeg * radPerDeg *
                          (std::cos(turn) * normalAt(2 + knot) + std::sin(turn) * normalAt(3 + knot)));
}

void addGainErrors(Observation& chunk, const ObservingParams& observing) {
    std::map<int, Complex> gains;
    double timeJd = 0;
    const auto gainOf = [&](int antenna) {
        const auto [entry, isNew] = gains.try_emplace(antenna);
        // Whole seconds do not depend on the day that an undated observation is given.
        if (isNew)
            entry->second = faultyGain(antenna, std::round(86400 * (timeJd - chunk.description.firstJd)), observing);
        return entry->second;
    };
    for (std::int64_t i = 0; i < chunk.samples.size(); ++i) {
        const Row& row = chunk.rows[chunk.samples.rows[i]];
        if (std::exchange(timeJd, row.timeJd) != row.timeJd) gains.clear();
        chunk.samples.values[i] *= gainOf(row.antenna1) * std::conj(gainOf(row.antenna2));
    }
}

/// A sky with places of its own, as it lies about this phase centre.
Sky pointedAt(Sky sky, const LonLat& centre) {
    if (!sky.staysInPlace) return sky;
    const Mat3 turn = axesAt(centre) * transposed(axesAt(sky.centre.value()));
    for (std::size_t i = 0; i < sky.components.size(); ++i) {
        const auto placed = turnedBy(turn, sky.components[i]);
        if (!placed)
            throw InputError(
                TEXT("source %1 lies over 90° from the phase centre; list the sources of one field, and point at it"),
                i + 1);
        sky.components[i] = *placed;
    }
    return sky;
}

void addWithSpectrum(const Component& source, const ObservingParams& observing, Samples& samples,
                     const JobContext& job) {
    std::vector<double> shares(observing.channels);
    for (int channel = 0; channel < observing.channels; ++channel)
        shares[channel] =
            std::pow(1e6 * (observing.frequencyMhz + channel * observing.channelWidthMhz) / source.referenceHz,
                     source.spectralIndex);
    const std::vector<Complex> values = observeSky({{source}}, samples.uvw, {}, job);
    for (std::int64_t i = 0; i < samples.size(); ++i) samples.values[i] += shares[samples.channels[i]] * values[i];
}

/// Calls `setValues` for each chunk, with the number of samples before it.
Observation observe(const Layout& layout, const ObservingParams& observing, double memoryGb, Undated undated,
                    const JobContext& job, const std::function<void(Observation&, std::int64_t before)>& setValues) {
    const Stations stations(layout, observing.lowestElevationDeg);
    std::vector<Step> schedule = stepsOf(layout, observing, undated);
    Observation observation{describe(layout, observing)};
    Description& facts = observation.description;
    std::erase_if(schedule, [&](const Step& step) {
        const std::int64_t count = std::ssize(stations.observing(step));
        facts.rowCount += count * (count - 1) / 2;
        return count < 2;
    });
    if (schedule.empty())
        throw InputError(TEXT("no two antennas ever have the source above their horizons together; change the "
                              "declination or the hours"));
    facts.firstJd = schedule.front().pointing.timeJd;
    facts.lastJd = schedule.back().pointing.timeJd;
    facts.usable = facts.rowCount * observing.channels;
    std::vector<double> wavelengthsPerM;
    for (int channel = 0; channel < observing.channels; ++channel) {
        const double megahertz = observing.frequencyMhz + channel * observing.channelWidthMhz;
        observation.channels.push_back({1e6 * megahertz, facts.channelWidthHz, channel + 1});
        wavelengthsPerM.push_back(1e6 / speedOfLightMPerS * megahertz);
    }
    Samples& samples = observation.samples;
    const std::int64_t limit = std::max<std::int64_t>(samplesWithin(memoryGb), observing.channels);
    const auto rowCount = static_cast<double>(facts.rowCount);
    if (rowCount * observing.channels > static_cast<double>(limit))
        requireRoomToSpill(rowCount, rowCount * observing.channels);
    samples.reserve(std::min(limit, facts.rowCount * observing.channels));
    observation.rows.reserve(std::min(limit / observing.channels, facts.rowCount));
    std::int64_t before = 0;
    for (const Step& step : schedule) {
        const auto at = stations.observing(step);
        for (std::size_t i = 0; i < at.size(); ++i) {
            job.throwIfStopped();
            facts.antennas.try_emplace(at[i].first, layout.antennas[at[i].first - 1].name);
            for (std::size_t j = i + 1; j < at.size(); ++j) {
                if (samples.size() + observing.channels > limit) {
                    setValues(observation, std::exchange(before, before + samples.size()));
                    spill(observation);
                }
                const double weight =
                    weightOfBaseline(layout.antennas[at[i].first - 1], layout.antennas[at[j].first - 1], observing);
                const Vec3 baselineM = at[i].second - at[j].second;
                for (int channel = 0; channel < observing.channels; ++channel) {
                    const auto [u, v, w] = wavelengthsPerM[channel] * baselineM;
                    samples.add({u, v, w}, 0, weight, observation.rows.size(), channel);
                }
                observation.rows.push_back({step.pointing.timeJd, at[i].first, at[j].first});
            }
        }
    }
    setValues(observation, before);
    finishSpilling(observation);
    return observation;
}

} // namespace

Observation planObservation(const Layout& layout, const ObservingParams& observing, const JobContext& job,
                            double memoryGb) {
    return observe(layout, observing, memoryGb, Undated::AnyDay, job, [](Observation&, std::int64_t) {});
}

Observation simulate(const Layout& layout, const ObservingParams& observing, const Sky& sky, const Device& device,
                     const JobContext& job, double memoryGb, Undated undated) {
    Sky flat = pointedAt(sky, {observing.rightAscensionDeg, observing.declinationDeg});
    const auto hasSpectrum = [](const Component& each) { return each.referenceHz > 0 && each.spectralIndex != 0; };
    std::vector<Component> coloured;
    std::ranges::copy_if(flat.components, std::back_inserter(coloured), hasSpectrum);
    std::erase_if(flat.components, hasSpectrum);
    return observe(layout, observing, memoryGb, undated, job, [&](Observation& chunk, std::int64_t before) {
        Samples& samples = chunk.samples;
        std::ranges::copy(observeSky(flat, samples.uvw, device, job), samples.values.begin());
        for (const Component& source : coloured) addWithSpectrum(source, observing, samples, job);
        if (observing.gainErrorPercent > 0 || observing.phaseErrorDeg > 0) addGainErrors(chunk, observing);
        if (observing.noiseJy > 1e-100 || observing.integrationS > 0) addNoise(samples, before, observing, job);
    });
}

ObservationPtr observationOf(const Setup& setup, const Device& device, const JobContext& job, Undated undated) {
    if (setup.recorded) return setup.recorded;
    return std::make_shared<Observation>(simulate(setup.layout(), setup.observing,
                                                  makeSky(setup.sky, setup.skyFile.get()), device, job,
                                                  setup.input.memoryGb, undated));
}

} // namespace skybeam::radio
