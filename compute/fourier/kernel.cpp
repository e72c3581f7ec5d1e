#include "compute/fourier/kernel.h"

#include "compute/core/constants.h"
#include "compute/fourier/placement-inl.h"

#include <Eigen/QR>

#include <cmath>
#include <map>
#include <mutex>

namespace skybeam::fourier {
namespace {

using Matrix = Eigen::MatrixXd;

constexpr int frequencyCount = 20;
constexpr double ridge = 1e-14; // Keeps the weights small where a narrow band leaves them undetermined.

/// Chebyshev's nodes, from the band's edge to 0: least squares on them come close to the smallest largest error.
double sampledFrequency(const KernelShape& shape, int i) {
    return shape.band * std::cos(0.5 * pi * i / (frequencyCount - 1));
}

/// Rows for the real parts, then for the imaginary parts, then for the ridge.
Matrix designMatrix(const KernelShape& shape) {
    Matrix design = Matrix::Zero(2 * frequencyCount + shape.support, shape.support);
    for (int i = 0; i < frequencyCount; ++i) {
        const double frequency = sampledFrequency(shape, i);
        const double gain = correction(shape, frequency);
        for (int j = 0; j < shape.support; ++j) {
            const double rad = twoPi * frequency * (j - 0.5 * (shape.support - 1));
            design(i, j) = gain * std::cos(rad);
            design(frequencyCount + i, j) = gain * std::sin(rad);
        }
    }
    for (int j = 0; j < shape.support; ++j) design(2 * frequencyCount + j, j) = ridge;
    return design;
}

/// A column for each offset.
Matrix wantedWaves(const KernelShape& shape, const std::vector<double>& offsets) {
    Matrix waves = Matrix::Zero(2 * frequencyCount + shape.support, std::ssize(offsets));
    for (int i = 0; i < frequencyCount; ++i) {
        for (int k = 0; k < std::ssize(offsets); ++k) {
            const double rad = pi * sampledFrequency(shape, i) * offsets[k];
            waves(i, k) = std::cos(rad);
            waves(frequencyCount + i, k) = std::sin(rad);
        }
    }
    return waves;
}

Matrix solve(const Matrix& left, const Matrix& right) {
    return Eigen::HouseholderQR<Matrix>(left).solve(right);
}

KernelQuality measure(const KernelShape& shape) {
    const Matrix design = designMatrix(shape);
    const Matrix waves = wantedWaves(shape, {0, 0.5, 1});
    const Matrix misfit = design.lazyProduct(solve(design, waves)) - waves;
    KernelQuality quality;
    double sumOfSquares = 0;
    for (int i = 0; i < frequencyCount; ++i) {
        for (int k = 0; k < misfit.cols(); ++k)
            quality.error = std::max(quality.error, std::hypot(misfit(i, k), misfit(frequencyCount + i, k)));
        sumOfSquares += std::pow(correction(shape, shape.band * (i + 0.5) / frequencyCount), 2);
    }
    quality.amplification = std::sqrt(sumOfSquares / frequencyCount);
    return quality;
}

/// The wave's Chebyshev series in the offset has the terms 2 J_n(pi band), below 2 (pi band / 2)^n / n!.
int degreeFor(const KernelShape& shape) {
    const double allowed = std::max(0.1 * rateKernel(shape).error, 1e-15);
    int degree = 0;
    double omitted = pi * shape.band;
    while (omitted > allowed) {
        ++degree;
        omitted *= 0.5 * pi * shape.band / (degree + 1);
    }
    return degree;
}

} // namespace

KernelShape kernelShape(int support, double band) {
    // Beatty, Nishimura and Pauly (2005), eq. 5, but always wider than the band.
    const double squared = std::pow(support * (1 - band), 2) - 0.8;
    return {support, band, pi * std::sqrt(std::max(squared, std::pow(support * band, 2) + 0.3))};
}

double correction(const KernelShape& shape, double frequency) {
    return scalar::correctionAt(shape, frequency);
}

KernelQuality rateKernel(const KernelShape& shape) {
    static std::mutex mutex;
    static std::map<std::pair<int, double>, KernelQuality> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace({shape.support, shape.band});
    if (isNew) entry->second = measure(shape);
    return entry->second;
}

KernelPolynomials kernelPolynomials(const KernelShape& shape) {
    const int degree = degreeFor(shape);
    std::vector<double> offsets(degree + 1);
    Matrix powers(degree + 1, degree + 1);
    for (int k = 0; k <= degree; ++k) {
        offsets[k] = std::cos(pi * (k + 0.5) / (degree + 1));
        for (int power = 0; power <= degree; ++power) powers(k, degree - power) = std::pow(offsets[k], power);
    }
    const Matrix weights = solve(designMatrix(shape), wantedWaves(shape, offsets));
    const Matrix byTap = solve(powers, weights.transpose()).transpose();
    return {degree, {byTap.data(), byTap.data() + byTap.size()}};
}

} // namespace skybeam::fourier
