#pragma once

#include "compute/device/device.h"
#include "compute/stars/render/simulators.h"

#include <optional>

// The paper's two benchmarks, and the choice of simulator that follows from them.
namespace skybeam::stars {

/// `auto` takes the table only if it errs by less than this part of a star's peak.
inline constexpr double tableTolerance = 1e-4;

/// The time for a whole picture, with any table and transfer.
struct Timing {
    std::int64_t stars = 0;
    int stampPx = 0;
    double sequentialS = 0;
    double starCentricS = 0;
    double adaptiveS = 0;

    [[nodiscard]] std::int64_t stampPixels() const { return stars * stampPx * stampPx; }
    [[nodiscard]] Simulator fastest() const;
};

/// The paper's turning point: the first of a series from which on the adaptive simulator is always the fastest.
std::optional<Timing> turningPoint(const std::vector<Timing>& series);

struct SimulatorTimings {
    std::vector<Timing> byStars; ///< 2^5 to 2^17 stars, with stamps of 10 pixels.
    std::vector<Timing> byStamp; ///< 2^13 stars, with stamps of 2 to 32 pixels.

    /// The number of stamp pixels in a frame from which on the adaptive simulator was always the fastest.
    [[nodiscard]] std::optional<std::int64_t> crossover() const;
};

/// The paper's stars: evenly spread over the frame, with magnitudes from 0 to 15.
std::vector<Spot> benchmarkSpots(std::int64_t count, int sizePx);

/// Times the simulators on a 1024 x 1024 frame with a sampled Gaussian of sigma 1.
SimulatorTimings timeSimulators(const Device& device, JobContext& job, const Publish<SimulatorTimings>& publish = {});

/// Keeps the crossover in the user's cache folder. It is never measured during a render, because a frame would then
/// depend on how busy the machine was.
void storeCrossover(const Device& device, std::optional<std::int64_t> stampPixels);

/// What `auto` stands for. With no stored crossover, a Gaussian takes the star-centric simulator.
Simulator chooseSimulator(const Stamps& stamps, std::int64_t spots, const Device& device, const JobContext& job);

} // namespace skybeam::stars
