#include "compute/radio/simulation/simulator.h"

#include "compute/core/constants.h"
#include "compute/core/random-inl.h"
#include "compute/device/cpu.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

std::vector<double> visibleHourAnglesRad(const ObservingParams& observing, double latitudeDeg) {
    const double latitude = latitudeDeg * radPerDeg;
    const double declination = observing.declinationDeg * radPerDeg;
    std::vector<double> angles;
    for (int step = 0; step < observing.times; ++step) {
        const double hours = observing.startHourAngleH + observing.durationH * step / std::max(1, observing.times - 1);
        const double angle = hours * 15 * radPerDeg;
        if (std::sin(latitude) * std::sin(declination) + std::cos(latitude) * std::cos(declination) * std::cos(angle) >
            0)
            angles.push_back(angle);
    }
    if (angles.empty())
        throw InputError(TEXT("the source is below the horizon all the time; change the declination or the hours"));
    return angles;
}

/// Each antenna's (u, v, w) in metres.
std::vector<Uvw> project(const Layout& layout, double hourAngleRad, double declinationRad) {
    std::vector<Uvw> projected;
    for (const Antenna& antenna : layout.antennas) {
        const auto [x, y, z] = equatorialPositionM(antenna, layout.latitudeDeg.value());
        const double toward = x * std::cos(hourAngleRad) - y * std::sin(hourAngleRad);
        projected.push_back({x * std::sin(hourAngleRad) + y * std::cos(hourAngleRad),
                             z * std::cos(declinationRad) - toward * std::sin(declinationRad),
                             z * std::sin(declinationRad) + toward * std::cos(declinationRad)});
    }
    return projected;
}

/// A time at which the source has this hour angle, counted from its first transit after noon.
double timeJd(const Layout& layout, const ObservingParams& observing, double hourAngleRad) {
    double transitDeg = observing.rightAscensionDeg - layout.longitudeDeg - siderealTimeAtDayStartDeg;
    transitDeg -= 360 * std::floor((transitDeg - 180) / 360);
    return simulationDayJd + (transitDeg + hourAngleRad / radPerDeg) / siderealDegPerDay;
}

Description describe(const Layout& layout, const ObservingParams& observing, const std::vector<Row>& rows) {
    Description facts{.object = "SIMULATED",
                      .telescope = layout.telescope,
                      .sources = {"SIMULATED"},
                      .raDeg = observing.rightAscensionDeg,
                      .decDeg = observing.declinationDeg,
                      .correlations = {1},
                      .channels = observing.channels,
                      .lowestHz = 1e6 * observing.frequencyMhz,
                      .highestHz =
                          1e6 * (observing.frequencyMhz + (observing.channels - 1) * observing.channelWidthMhz),
                      .channelWidthHz = 1e6 * observing.channelWidthMhz,
                      .firstJd = rows.front().timeJd,
                      .lastJd = rows.back().timeJd,
                      .rowCount = std::ssize(rows)};
    for (int i = 0; i < std::ssize(layout.antennas); ++i) facts.antennas[i + 1] = layout.antennas[i].name;
    return facts;
}

void addNoise(std::vector<Complex>& values, const ObservingParams& observing, const JobContext& job) {
    using namespace lanes::scalar;
    parallelFor(std::ssize(values), 8192, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        for (auto i = first; i < end; ++i) {
            const RandomBits bits = randomBits(observing.seed, i, 0);
            double real = 0;
            double imaginary = 0;
            normalPair(bits.a, bits.b, real, imaginary);
            values[i] += observing.noiseJy * Complex(real, imaginary);
        }
    });
}

} // namespace

std::array<double, 3> equatorialPositionM(const Antenna& antenna, double latitudeDeg) {
    const double sine = std::sin(latitudeDeg * radPerDeg);
    const double cosine = std::cos(latitudeDeg * radPerDeg);
    return {antenna.upM * cosine - antenna.northM * sine, antenna.eastM, antenna.northM * cosine + antenna.upM * sine};
}

Observation planObservation(const Layout& layout, const ObservingParams& observing, const JobContext& job) {
    const std::vector<double> hourAngles = visibleHourAnglesRad(observing, layout.latitudeDeg.value());
    const int antennas = static_cast<int>(layout.antennas.size());
    const double weight = observing.noiseJy > 1e-100 ? std::pow(observing.noiseJy, -2) : 1;
    Observation observation;
    observation.samples.reserve(std::ssize(hourAngles) * antennas * (antennas - 1) / 2 * observing.channels);
    for (const double hourAngle : hourAngles) {
        const std::vector<Uvw> at = project(layout, hourAngle, observing.declinationDeg * radPerDeg);
        const double time = timeJd(layout, observing, hourAngle);
        for (int i = 0; i < antennas; ++i) {
            job.throwIfStopped();
            for (int j = i + 1; j < antennas; ++j) {
                for (int channel = 0; channel < observing.channels; ++channel) {
                    const double perM =
                        1e6 / speedOfLightMPerS * (observing.frequencyMhz + channel * observing.channelWidthMhz);
                    observation.samples.add(
                        {(at[i].u - at[j].u) * perM, (at[i].v - at[j].v) * perM, (at[i].w - at[j].w) * perM}, 0, weight,
                        observation.rows.size());
                }
                observation.rows.push_back({time, i + 1, j + 1});
            }
        }
    }
    observation.description = describe(layout, observing, observation.rows);
    return observation;
}

Observation simulate(const Layout& layout, const ObservingParams& observing, const Sky& sky, const Device& device,
                     const JobContext& job) {
    Observation observation = planObservation(layout, observing, job);
    std::ranges::copy(observeSky(sky, observation.samples.uvw, device, job), observation.samples.values.begin());
    if (observing.noiseJy > 0) addNoise(observation.samples.values, observing, job);
    return observation;
}

} // namespace skybeam::radio
