#pragma once

#include "compute/device/pixels.h"
#include "compute/fourier/bins.h"

namespace skybeam::fourier {

/// Carries out a plan on one kind of device.
class Engine {
public:
    virtual ~Engine() = default;
    /// `parts` is 1 for the real part alone, and 2 for pixels that are (real, imaginary) pairs.
    virtual void toImage(const Strengths& strengths, int parts, double* pixels, const JobContext& job) = 0;
    /// The values must start as zeros.
    virtual void toPoints(const double* pixels, Complex* values, const JobContext& job) = 0;
    /// These three are those of `Nufft`.
    virtual void observe(const double* model, Span<const double> weights, double* pixels, const JobContext& job) = 0;
    virtual Pixels toDeviceImage(const Strengths& /*strengths*/, double /*scale*/, const JobContext& /*job*/) {
        return {};
    }
    virtual Pixels observeOnDevice(const Pixels& /*model*/, Span<const double> /*weights*/, double /*scale*/,
                                   const JobContext& /*job*/) {
        return {};
    }
};

std::unique_ptr<Engine> makeCpuEngine(const Plan& plan, Span<const Point> points, Bins bins);
std::unique_ptr<Engine> makeCudaEngine(const Plan& plan, Span<const Point> points, const Device& device,
                                       const JobContext& job);

} // namespace skybeam::fourier
