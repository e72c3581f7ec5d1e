#pragma once

#include "compute/beamline/model/diffraction.h"
#include "compute/beamline/model/ray.h"
#include "compute/beamline/model/units.h"
#include "compute/core/job.h"
#include "compute/device/device.h"

#include <array>
#include <complex>

// Each ray becomes a spherical wave, and the detector adds their fields (Fresnel-Kirchhoff, as SHADOW3's FFresnel2D):
//     E = sum of (vy + D / rho) k / (2 pi L rho) exp(i k (rho + L)) A
// for a ray with the optical path L and the complex field A, at a distance rho from the pixel.
namespace skybeam::beamline {

struct Emitter {
    double xM = 0, zM = 0;
    double depthM = 0; ///< To the detector's plane.
    double turnsPerM = 0;
    double cosine = 1; ///< vy
    /// x, z and y of all that does not depend on the pixel, with the phase of the way straight to the detector.
    std::array<std::complex<double>, 3> field;
};

/// Pixel (i, j) lies at x + i * columnX, z + i * columnZ + j * rowZ.
struct Detector {
    double distanceM = 0;
    double xM = 0, zM = 0;
    double columnXM = 0, columnZM = 0, rowZM = 0;
    int columns = 0, rows = 0;

    [[nodiscard]] HOST_DEVICE std::int64_t pixels() const { return static_cast<std::int64_t>(columns) * rows; }
    [[nodiscard]] HOST_DEVICE double xAt(double column) const { return xM + column * columnXM; }
    [[nodiscard]] HOST_DEVICE double zAt(double column, double row) const {
        return zM + column * columnZM + row * rowZM;
    }
};

/// An emitter as the direct sum's inner loop wants it.
struct Wave {
    double xM, zM, depthM, turnsPerM, cosine;
    double linear, square; ///< The phase in turns, as a series in the squared distance from the emitter's axis.
    float field[6];
};

inline constexpr int tilePixels = 128;

struct Waves {
    std::vector<Wave> each;
    /// Every pixel is seen at so small an angle that the series is exact, and the amplitude, which `field` then
    /// includes, is constant.
    bool narrow = false;
    int components = 3; ///< 2 if the field along the beam is too weak to count.
    /// The width of the tiles of `tilePixels` across which each wave's phase is a quadratic; 0 if there are none.
    int tileColumns = 0;
};

/// The real and imaginary parts of the field's three components: six planes of pixels.
using FieldPlanes = std::vector<double>;

struct SumOptions {
    Device device;
    GpuAlgorithm gpuAlgorithm = GpuAlgorithm::ImageBased;
    DiffractionMethod method = DiffractionMethod::Auto;
};

/// The least and greatest of the emitters' numbers.
struct EmitterBox {
    std::array<double, 5> low, high; ///< In the order of Emitter's members.

    explicit EmitterBox(Span<const Emitter> emitters);
    /// The largest distance across the beam from an emitter to a pixel.
    [[nodiscard]] double reachM(const Detector& detector) const;
};

int componentsThatCount(Span<const Emitter> emitters);

/// The emitters as the direct sum wants them on this detector.
Waves wavesOf(Span<const Emitter> emitters, const Detector& detector);
/// Visits every pair of wave and pixel.
FieldPlanes sumOnCpu(const Waves& waves, const Detector& detector, const JobContext& job);

/// |E|² at one pixel, from the formula as it stands, in double precision: the reference for the other paths.
double plainIntensity(Span<const Emitter> emitters, const Detector& detector, int column, int row);

} // namespace skybeam::beamline
