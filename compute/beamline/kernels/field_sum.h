#pragma once

#include "compute/beamline/kernels/waves.h"
#include "compute/device/picture.h"

namespace skybeam::fourier {
class Nufft;
}

namespace skybeam::beamline {

/// A rectangle of a detector's pixels.
struct Tile {
    Detector detector;
    int column = 0, row = 0; ///< Of its first pixel in the whole detector.
};

/// The part of a detector's field that a GPU has summed.
class DeviceField {
public:
    virtual ~DeviceField() = default;

    [[nodiscard]] virtual const CudaStream& stream() const = 0;
    [[nodiscard]] virtual DeviceSpan<const double> planes() const = 0;
    virtual void addWaves(const Waves& waves, const Tile& tile, GpuAlgorithm algorithm, const JobContext& job) = 0;
    /// Adds the product of a complex image and a carrier of (real, imaginary) pairs to one component.
    virtual void addProduct(DeviceSpan<const float> real, DeviceSpan<const float> imaginary,
                            DeviceSpan<const double> carrier, int component, const Tile& tile) = 0;
    /// Of its sum with more planes, if there are any.
    [[nodiscard]] virtual Pixels intensity(DeviceSpan<const double> more, double scale) const = 0;
};

std::unique_ptr<DeviceField> makeDeviceField(const Detector& whole, const Device& device);

/// A detector's field. Each piece is added on the device that has computed it, and they are joined at the end.
class FieldSum {
public:
    explicit FieldSum(const Detector& whole) : whole_(whole) {}

    [[nodiscard]] const Detector& detector() const { return whole_; }

    /// Visits every pair of emitter and pixel.
    void addDirectly(Span<const Emitter> emitters, const Tile& tile, const SumOptions& options, const JobContext& job);
    /// Adds the transform of the strengths, times the carrier, to one component.
    void addTransform(fourier::Nufft& transform, Span<const std::complex<double>> strengths,
                      Span<const std::complex<double>> carrier, int component, const Tile& tile, const JobContext& job);

    /// Either ends the sum. The pixels stay on a GPU that has had a part in it, if that feeds views.
    [[nodiscard]] Pixels intensity(double scale);
    [[nodiscard]] FieldPlanes takePlanes();

private:
    DeviceField& on(const Device& device);
    double& hostAt(int plane, const Tile& tile, std::int64_t pixel);

    Detector whole_;
    FieldPlanes host_; ///< Empty until the CPU adds to it.
    std::unique_ptr<DeviceField> device_;
};

/// |E|² times the scale.
Image<double> intensityOf(const FieldPlanes& planes, const Detector& detector, double scale);

struct FastSum {
    int transforms = 0;     ///< The pieces, each some emitters on a tile of pixels, that took a non-uniform FFT.
    double directShare = 0; ///< Of the pairs, which were summed directly.
};
/// Reorders the emitters.
FastSum sumFast(Span<Emitter> emitters, FieldSum& field, const SumOptions& options, const JobContext& job);

} // namespace skybeam::beamline
