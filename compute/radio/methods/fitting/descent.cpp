#include "compute/radio/methods/fitting/descent.h"

#include "compute/numerics/linear_algebra.h"

#include <algorithm>
#include <numeric>

namespace skybeam::radio {
namespace {

/// A symmetric matrix on the sky.
struct SkyMatrix {
    double eastEast = 0;
    double eastNorth = 0;
    double northNorth = 0;

    /// The matrix with the same axes, and this function of each eigenvalue.
    template <class Function>
    [[nodiscard]] SkyMatrix mapped(const Function& function) const {
        const double mean = (eastEast + northNorth) / 2;
        const double half = (eastEast - northNorth) / 2;
        const double spread = std::hypot(half, eastNorth);
        const double middle = (function(mean + spread) + function(mean - spread)) / 2;
        const double slope = spread > 0 ? (function(mean + spread) - function(mean - spread)) / (2 * spread) : 0;
        return {middle + slope * half, slope * eastNorth, middle - slope * half};
    }
};

/// Steps are taken in the square root of a blob's matrix, so that no step makes an axis imaginary.
SkyMatrix rootOf(const Blob& blob) {
    return SkyMatrix{blob.eastEast, blob.eastNorth, blob.northNorth}.mapped(
        [](double value) { return std::sqrt(std::max(0.0, value)); });
}

/// The equations for steps in those roots. Where the data press an axis towards 0, its first derivative vanishes, and
/// the term that Gauss and Newton leave out is all the curvature there is.
NormalEquations byRoots(const std::vector<Blob>& blobs, const NormalEquations& plain) {
    const int size = plain.curvature.width();
    NormalEquations result = plain;
    for (int end = 0; const Blob& blob : blobs) {
        end += blob.freeCount();
        if (!blob.free.size) continue;
        const int count = blob.free.elongation ? 3 : 1;
        const int first = end - (blob.free.index ? 1 : 0) - count;
        const auto [a, b, c] = rootOf(blob);
        const Mat3 chain = count == 3 ? Mat3{{2 * a, b, 0}, {2 * b, a + c, 2 * b}, {0, b, 2 * c}} : Mat3{{2 * a, 0, 0}};
        const auto apply = [&](double* numbers, std::int64_t stride) {
            Vec3 before;
            for (int i = 0; i < count; ++i) before[i] = numbers[i * stride];
            for (int i = 0; i < count; ++i) numbers[i * stride] = dot(chain[i], before);
        };
        apply(&result.downhill[first], 1);
        for (int i = 0; i < size; ++i) apply(&result.curvature.at(first, i), 1);
        for (int i = 0; i < size; ++i) apply(&result.curvature.at(i, first), size);

        const double* const slopes = &plain.downhill[first];
        const auto [p, q, r] = (count == 3 ? SkyMatrix{-slopes[0], -slopes[1] / 2, -slopes[2]} : SkyMatrix{-slopes[0]})
                                   .mapped([](double value) { return 2 * std::max(0.0, value); });
        const Mat3 bend{{p, q, 0}, {q, p + r, q}, {0, q, r}};
        for (int y = 0; y < count; ++y)
            for (int x = 0; x < count; ++x) result.curvature.at(first + x, first + y) += bend[y][x];
    }
    return result;
}

std::vector<Blob> afterStep(std::vector<Blob> blobs, const std::vector<double>& step) {
    const double* next = step.data();
    for (Blob& blob : blobs) {
        if (blob.free.flux) blob.fluxJy += *next++;
        if (blob.free.position) {
            blob.eastRad += *next++;
            blob.northRad += *next++;
        }
        if (blob.free.size) {
            auto [a, b, c] = rootOf(blob);
            a += *next++;
            b = blob.free.elongation ? b + *next++ : 0;
            c = blob.free.elongation ? c + *next++ : a;
            blob.eastEast = a * a + b * b;
            blob.eastNorth = b * (a + c);
            blob.northNorth = b * b + c * c;
        }
        if (blob.free.index) blob.spectralIndex += *next++;
    }
    return blobs;
}

/// `scales` has the largest curvature that each number has had.
std::vector<double> dampedStep(const NormalEquations& equations, const std::vector<double>& scales, double damping) {
    const int size = equations.curvature.width();
    std::vector<double> units(size);
    std::ranges::transform(scales, units.begin(), [](double scale) { return scale > 0 ? 1 / std::sqrt(scale) : 0; });
    Image<double> matrix = equations.curvature;
    std::vector<double> downhill = equations.downhill;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) matrix.at(x, y) *= units[x] * units[y];
        matrix.at(y, y) += damping;
        downhill[y] *= units[y];
    }
    std::vector<double> step = numerics::solveSymmetric(matrix, downhill);
    std::ranges::transform(step, units, step.begin(), std::multiplies());
    return step;
}

} // namespace

Minimum descendFrom(const SourceModel& start, const Misfit& misfit, int mostIterations, const JobContext& job) {
    std::vector<Blob> blobs(start.size());
    std::ranges::transform(start, blobs.begin(), blobOf);
    Minimum best{start, misfit.at(blobs, job)};
    best.startChi2 = best.equations.chi2;
    std::vector<double> scales(best.equations.downhill.size());
    best.hasConverged = scales.empty();
    for (double damping = 1e-2; !best.hasConverged && damping < 1e12;) {
        const NormalEquations equations = byRoots(blobs, best.equations);
        for (int i = 0; i < std::ssize(scales); ++i) scales[i] = std::max(scales[i], equations.curvature.at(i, i));
        const std::vector<double> full = dampedStep(equations, scales, 1e-11);
        const double promise = std::inner_product(full.begin(), full.end(), equations.downhill.begin(), 0.0);
        // Chi-square is good to about 1e-12 of itself, and cannot show a smaller gain.
        best.hasConverged =
            promise <= best.equations.chi2 * std::max(1e-4 / static_cast<double>(misfit.count()), 1e-11);
        if (best.hasConverged || best.iterations >= mostIterations) break;

        const std::vector<Blob> tried = afterStep(blobs, dampedStep(equations, scales, damping));
        const auto isOnSky = [](const Blob& blob) { return std::hypot(blob.eastRad, blob.northRad) < 1; };
        NormalEquations there = std::ranges::all_of(tried, isOnSky) ? misfit.at(tried, job) : NormalEquations{INFINITY};
        if (there.chi2 < best.equations.chi2) {
            blobs = tried;
            best.equations = std::move(there);
            ++best.iterations;
            damping = std::max(damping / 5, 1e-11);
        } else {
            damping *= 8;
            // No step, however short, goes downhill: data without noise have been fitted to rounding.
            best.hasConverged = damping >= 1e12;
        }
    }
    if (best.iterations > 0) std::ranges::transform(blobs, start, best.model.begin(), withNumbersOf);
    return best;
}

} // namespace skybeam::radio
