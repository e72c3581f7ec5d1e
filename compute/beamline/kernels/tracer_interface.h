#pragma once

#include "compute/beamline/kernels/offsets.h"
#include "compute/device/picture.h"

#include <array>
#include <limits>

// All that a tracer's CUDA source needs. It must not see the elements, whose variant nvcc 12.9 cannot compile.
namespace skybeam::beamline {

using Sums = std::array<double, sums::Count>;

/// What a tracer has gathered so far.
struct Harvest {
    Sums sums{};
    std::vector<double> profiles;  ///< The intensity in each column of bins, and then in each row.
    Picture picture;               ///< Without labels.
    std::vector<double> widthSums; ///< See `widthSumCount`.
};

/// What to gather, and by which tracer: that of offsets in one of its precisions, or else the general one.
struct TallyPlan {
    Binning binning;
    std::shared_ptr<const OffsetProgram<float>> inSingle;
    std::shared_ptr<const OffsetProgram<double>> inDouble;
    /// How far that moves a sample's rays from the general tracer's: the rms, over the beam's rms size.
    double error = 0;
    /// Those of the `OffsetBinning`.
    std::array<double, 2> focusM{};
    std::array<double, offsetValues> centres{};

    [[nodiscard]] Sums aboutOrigin(Sums total) const;
};

/// Runs a program on one device, in batches. The program must outlive it.
class Tracer {
public:
    virtual ~Tracer() = default;

    /// A batch of fewer rays leaves part of the device idle, and so ends no sooner.
    [[nodiscard]] virtual std::int64_t fillingRays() const { return 0; }

    /// Emits and traces the rays from `first` on.
    virtual void trace(std::int64_t first, Span<Ray> result) = 0;

    /// The same, but keeps only sums and a histogram.
    virtual void startTally(const TallyPlan& plan) = 0;
    virtual void tally(std::int64_t first, std::int64_t count) = 0;
    /// The picture holds intensities, or else mean energies.
    virtual Harvest harvest(bool meanEnergy) = 0;
};

/// It copies the view's steps and rays, and the pool that they point into.
std::unique_ptr<Tracer> makeCudaTracer(const ProgramView& view, Span<const double> pool, const Device& device);

/// What a picture shows of a bin's two sums.
HOST_DEVICE inline float pixelOf(double weight, double weightedEv, double referenceEv, bool meanEnergy) {
    if (!meanEnergy) return static_cast<float>(weight);
    return weight > 0 ? static_cast<float>(referenceEv + weightedEv / weight) : std::numeric_limits<float>::quiet_NaN();
}

} // namespace skybeam::beamline
