#pragma once

#include "compute/core/job.h"
#include "compute/measure/raster.h"

namespace skybeam::measure {

/// ground + height exp(-d·C⁻¹d / 2), for offsets d in pixels from the centre.
struct Gaussian {
    double height = 0;
    double ground = 0;
    Point centre;
    Mat2 covariance;
};

struct GaussianFit {
    Gaussian best;
    double residualRms = 0;
    std::vector<double> parameters;
    Image<double> parameterCovariance;

    /// The standard error of a quantity that follows from the Gaussian. Differences wrap at `period`, if it has one.
    [[nodiscard]] double errorOf(const std::function<double(const Gaussian&)>& quantity, double period = 0) const;
};

/// Fits a peak or a dip on a flat ground by least squares, and throws an InputError if none is there.
///
/// The errors come from the residuals. With a beam, the noise is taken to be even and correlated as that beam is, which
/// holds for an interferometer's image. Without one it is independent from pixel to pixel, and may differ between them.
GaussianFit fitGaussian(const Image<float>& pixels, const std::vector<Stripe>& stripes, const std::optional<Mat2>& beam,
                        const JobContext& job = {});

} // namespace skybeam::measure
