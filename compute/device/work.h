#pragma once

#include "compute/device/device.h"

#include <vector>

// How an engine asks for a GPU. A job is given a Device with an offer, which stands for the CPU. Where the engine knows
// what it is about to compute, it exchanges that for the device to compute on. A job that never asks never starts CUDA.
namespace skybeam {

/// Counts from which the time on either device is estimated. They are good to about a factor of two.
struct Cost {
    double coreSeconds = 0; ///< On one CPU core. With 0 nothing is known, and `auto` keeps to the CPU.
    double doubles = 0;     ///< The kernels' instructions in double precision.
    double others = 0;      ///< Their other instructions.
    double busBytes = 0;
    double memoryBytes = 0; ///< The traffic in the card's memory.
    double roundTrips = 0;  ///< Each is a few launches and copies, and a wait.
    double hostSeconds = 0; ///< The part of `coreSeconds` that stays on the CPU.

    /// Where nobody knows how often some work will be repeated, it is taken to come as often again as it has come. A
    /// long run so moves to the GPU once it has spent about the time of the move, and a short one never does.
    [[nodiscard]] Cost times(double count) const {
        return {count * coreSeconds, count * doubles,    count * others,     count * busBytes,
                count * memoryBytes, count * roundTrips, count * hostSeconds};
    }
};

/// A part of a job that has kernels.
struct Work {
    std::vector<std::string> checks; ///< The device checks whose names start with one of these must have passed.
    Cost cost;
    double deviceBytes = 0;   ///< The most that it holds on a GPU at once, where that can be much.
    bool followsData = false; ///< Its input lies on the job's GPU, so that `auto` need not weigh it.
};

/// The GPU if it is allowed, passes the checks, has the memory and, under `auto`, saves a third of the time. A device
/// without an offer is returned as it is. Any thread may call this; the first use of a GPU takes a moment.
Device deviceFor(const Device& offered, const Work& work);

/// False if `deviceFor` would give the CPU for any work of this length, so that nobody need count it more closely.
bool mayTakeGpu(const Device& offered, double coreSeconds);

/// Whether work that a GPU can do will go there whatever it costs. For choosing between algorithms.
bool insistsOnGpu(const Device& offered);

/// Without the time to start the GPU.
double estimatedSeconds(const Cost& cost, const Card& card);

} // namespace skybeam
