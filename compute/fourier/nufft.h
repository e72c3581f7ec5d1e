#pragma once

#include "compute/core/image.h"
#include "compute/core/job.h"
#include "compute/device/check.h"

#include <complex>
#include <memory>

// The non-uniform FFT between strengths at scattered frequencies and a regular image:
//
//     image(x, y) = sum over points of  strength * exp(-2 pi i (u l + v m + w (n - 1)))
//     l = (x - width / 2) stepX,    m = (y - height / 2) stepY,    n = sqrt(1 - l^2 - m^2)
//
// The halves are rounded down. The w term counts only on a curved field, where n is 0 beyond the horizon.
namespace skybeam {
class Pixels;
}

namespace skybeam::fourier {

using Complex = std::complex<double>;

/// Frequencies, in turns per unit of l, m and n. Any finite value will do; high ones alias as in the exact sum.
struct Point {
    double u = 0;
    double v = 0;
    double w = 0;
};

struct Field {
    int width = 0;
    int height = 0;
    double stepX = 1; ///< Either step may be negative.
    double stepY = 1;
    bool curved = false;
};

/// Each point's strength is its value times its weight. An empty span stands for ones.
struct Strengths {
    Span<const Complex> values;
    Span<const double> weights;
};

/// All that the choice of a method needs to know of the points.
struct Extent {
    std::int64_t count = 0;
    Point reach; ///< The largest magnitude of each coordinate; infinite if any is not finite.
};
Extent extentOf(Span<const Point> points);

/// What a transform has chosen in order to reach its accuracy.
struct Method {
    int support = 0;
    int wSupport = 0;
    int gridWidth = 0;
    int gridHeight = 0;
    int planes = 0; ///< The number of two-dimensional FFTs.
    bool singlePrecision = false;
};

inline constexpr double finestAccuracy = 1e-12;

class Engine;

/// Sorts the points once, and then transforms any number of times, on one thread at a time.
/// Each call reports progress from 0 to 1, and throws Cancelled when the job is stopped.
class Nufft {
public:
    /// The points must outlive this. `accuracy` is the relative L2 error allowed against the exact sum.
    /// An image too large for the memory is an InputError.
    Nufft(Span<const Point> points, const Field& field, double accuracy, const Device& device, const JobContext& job);
    /// For a part of a larger set, by that set's method: the parts' images then add up to the whole's, to rounding.
    Nufft(Span<const Point> points, const Extent& whole, const Field& field, double accuracy, const Device& device,
          const JobContext& job);
    Nufft(Nufft&&) noexcept;
    ~Nufft();

    /// For a field that is not curved.
    Image<Complex> complexImage(const Strengths& strengths, const JobContext& job);
    /// The real part of the sum.
    Image<double> realImage(const Strengths& strengths, const JobContext& job);
    /// The adjoint of `realImage`: for each point, the sum over pixels of image * exp(+2 pi i (...)).
    std::vector<Complex> predict(const Image<double>& image, const JobContext& job);
    /// `realImage` of what `predict` gives, with these weights. On a GPU the points' values never leave it, and the
    /// weights of the first call stay there, so every call must give the same.
    Image<double> observe(const Image<double>& image, Span<const double> weights, const JobContext& job);
    /// `realImage` times `scale`, left on the GPU. It is empty, and nothing is summed, unless the transform runs in
    /// single precision on a GPU that feeds views.
    Pixels realImageOnDevice(const Strengths& strengths, double scale, const JobContext& job);
    /// `observe` times `scale`, from the GPU to the GPU, for a transform whose `realImageOnDevice` is not empty.
    Pixels observeOnDevice(const Pixels& image, Span<const double> weights, double scale, const JobContext& job);

    [[nodiscard]] const Method& method() const { return method_; }

private:
    void checkSizes(const Strengths& strengths) const;

    /// Asks for the GPU for the transforms so far, and makes its engine if it gets one.
    void askForGpu(const JobContext& job);
    /// Under `auto`, a transform that is repeated moves to the GPU once that pays.
    Engine& engineForNext(const JobContext& job);

    Span<const Point> points_;
    Extent whole_;
    Field field_;
    double accuracy_;
    Device offered_;         ///< It is the CPU once a GPU has been taken.
    double coreSeconds_ = 0; ///< Of one transform.
    int transforms_ = 0;
    Method method_;
    std::unique_ptr<Engine> engine_;
};

/// One pixel of the sum as it is written above, in double precision: the plain reference.
Complex exactPixel(Span<const Point> points, const Strengths& strengths, const Field& field, int x, int y);

/// Between them they run every CUDA kernel of the transform. An engine that uses it adds them to its own.
std::vector<DeviceCheck> deviceChecks();

} // namespace skybeam::fourier
