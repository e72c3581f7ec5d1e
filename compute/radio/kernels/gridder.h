#pragma once

#include "compute/device/pixels.h"
#include "compute/radio/kernels/projection.h"

#include <optional>

namespace skybeam::radio {

/// East is to the left and north up; the phase centre is the pixel (size / 2, size / 2).
fourier::Field fieldOf(const ImagingParams& imaging);

/// Turns visibilities on fixed baselines into corrected images, by whichever method was chosen.
class Gridder {
public:
    /// The baselines must outlive this. Those of a part of a larger set are gridded with the kernels of the `whole`.
    Gridder(Span<const Uvw> uvw, const fourier::Field& field, const GridderParams& params, Device device,
            const std::optional<fourier::Extent>& whole = {});

    /// The weighted sum divided by the sum of the weights, so that a point of 1 Jy reads 1. It is 0 off the sky.
    Image<double> image(const fourier::Strengths& strengths, const JobContext& job);
    /// The same image, left on the GPU for a view. It is empty, and nothing is summed, unless w-stacking runs on a GPU
    /// in single precision and all pixels lie on the sky.
    Pixels imageOnDevice(const fourier::Strengths& strengths, const JobContext& job);
    /// The image of a model's visibilities. Every call must give the same weights, which a GPU keeps.
    Image<double> observe(const Image<double>& model, Span<const double> weights, const JobContext& job);
    /// The same from the GPU to the GPU, where `imageOnDevice` is not empty.
    Pixels observeOnDevice(const Pixels& model, Span<const double> weights, const JobContext& job);
    /// The visibilities of a model in Jy per pixel. It always uses w-stacking.
    std::vector<Complex> predict(const Image<double>& model, const JobContext& job);

    /// What w-stacking has chosen, if it has been used.
    [[nodiscard]] std::optional<fourier::Method> method() const;

    /// Makes the kernels, or sorts the samples, now and not at the first image. Returns the bytes that kernels take.
    std::int64_t prepare(const JobContext& job);

private:
    fourier::Nufft& transform(const JobContext& job);
    [[nodiscard]] double totalOf(Span<const double> weights) const;
    [[nodiscard]] Image<double> normalised(Image<double> pixels, Span<const double> weights) const;
    Image<double> sum(const fourier::Strengths& strengths, const JobContext& job);

    Span<const Uvw> uvw_;
    fourier::Extent whole_;
    fourier::Field field_;
    GridderParams params_;
    Device device_;
    std::optional<fourier::Nufft> transform_;
    std::unique_ptr<Projector> projector_;
};

/// Whether a pixel's l^2 + m^2 is below 1.
bool isOnSky(const fourier::Field& field, int x, int y);

} // namespace skybeam::radio
