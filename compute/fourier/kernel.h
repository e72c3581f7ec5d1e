#pragma once

#include <vector>

// Gridding kernels. A point at the position p, in cells, is spread over `support` cells with the weights c[j], so that
//
//     exp(-2 pi i p f)  ~  correction(f) * sum over j of c[j] exp(-2 pi i (first + j) f)      for |f| <= band,
//
// where first = floor(p - support / 2 + 1). The correction is that of a Kaiser-Bessel window. The weights are not that
// window, but the least-squares solution of the equation above. They beat the window at any padding, and become
// Lagrange interpolation as the band shrinks, which is what a narrow field needs along w.
namespace skybeam::fourier {

inline constexpr int maxSupport = 16;

struct KernelShape {
    int support = 1;
    double band = 0; ///< In turns per cell: half the share of the padded image that is kept.
    double beta = 1; ///< Of the Kaiser-Bessel window.
};

KernelShape kernelShape(int support, double band);

/// What multiplies the image at `frequency` turns per cell. It is 1 at 0.
double correction(const KernelShape& shape, double frequency);

struct KernelQuality {
    double error = 0;         ///< The largest error of the equation above, over all positions and frequencies.
    double amplification = 1; ///< Of rounding errors: the root mean square of the correction.
};
/// Remembers its answers. Any thread may call it.
KernelQuality rateKernel(const KernelShape& shape);

/// Each weight as a polynomial in the offset 2 (p - support / 2 + 1 - first) - 1, which runs from -1 to 1.
struct KernelPolynomials {
    int degree = 0;
    std::vector<double> coefficients; ///< A row of `support` for each power, the highest first.
};
KernelPolynomials kernelPolynomials(const KernelShape& shape);

} // namespace skybeam::fourier
