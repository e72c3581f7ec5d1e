#include "compute/radio/kernels/gridder.h"

#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/radio/kernels/exact.h"

#include <numeric>

namespace skybeam::radio {

fourier::Field fieldOf(const ImagingParams& imaging) {
    const double cellRad = imaging.cellArcsec * radPerArcsec;
    return {imaging.sizePx, imaging.sizePx, -cellRad, cellRad, imaging.wCorrection};
}

bool isOnSky(const fourier::Field& field, int x, int y) {
    const int fromCentreX = x - field.width / 2;
    const int fromCentreY = y - field.height / 2;
    const double l = fromCentreX * field.stepX;
    const double m = fromCentreY * field.stepY;
    return l * l + m * m < 1;
}

Gridder::Gridder(Span<const Uvw> uvw, const fourier::Field& field, const GridderParams& params, Device device,
                 const std::optional<fourier::Extent>& whole)
    : uvw_(uvw),
      whole_(whole ? *whole : fourier::extentOf(uvw)),
      field_(field),
      params_(params),
      device_(std::move(device)) {}

fourier::Nufft& Gridder::transform(const JobContext& job) {
    if (!transform_) transform_.emplace(uvw_, whole_, field_, params_.accuracy, device_, job);
    return *transform_;
}

std::int64_t Gridder::prepare(const JobContext& job) {
    if (params_.kind == GridderKind::WStacking) transform(job);
    if (params_.kind == GridderKind::Hec && !projector_)
        projector_ = makeHecProjector(uvw_, whole_.reach.w, field_, params_, job);
    if (params_.kind == GridderKind::WProjection && !projector_)
        projector_ = makeTiledProjector(uvw_, whole_.reach.w, field_, params_, device_, job);
    return projector_ ? projector_->kernelBytes() : 0;
}

Image<double> Gridder::sum(const fourier::Strengths& strengths, const JobContext& job) {
    if (params_.kind == GridderKind::Exact) {
        const std::vector<Term> terms = weightedTerms(uvw_, strengths);
        return exactImage(terms, field_, device_, job);
    }
    prepare(job);
    return projector_ ? projector_->image(strengths, job) : transform(job).realImage(strengths, job);
}

double Gridder::totalOf(Span<const double> weights) const {
    return weights.size > 0 ? std::reduce(weights.begin(), weights.end()) : static_cast<double>(uvw_.size);
}

Image<double> Gridder::normalised(Image<double> pixels, Span<const double> weights) const {
    const bool allOnSky = isOnSky(field_, 0, 0);
    parallelFor(field_.height, 64, [&, scale = 1 / totalOf(weights)](std::int64_t first, std::int64_t end) {
        for (int y = first; y < end; ++y)
            for (int x = 0; x < field_.width; ++x)
                pixels.at(x, y) = allOnSky || isOnSky(field_, x, y) ? scale * pixels.at(x, y) : 0;
    });
    return pixels;
}

Image<double> Gridder::image(const fourier::Strengths& strengths, const JobContext& job) {
    return normalised(sum(strengths, job), strengths.weights);
}

Pixels Gridder::imageOnDevice(const fourier::Strengths& strengths, const JobContext& job) {
    if (params_.kind != GridderKind::WStacking || !isOnSky(field_, 0, 0)) return {};
    return transform(job).realImageOnDevice(strengths, 1 / totalOf(strengths.weights), job);
}

Image<double> Gridder::observe(const Image<double>& model, Span<const double> weights, const JobContext& job) {
    if (params_.kind == GridderKind::WStacking) return normalised(transform(job).observe(model, weights, job), weights);
    const std::vector<Complex> values = predict(model, job);
    return image({values, weights}, job);
}

Pixels Gridder::observeOnDevice(const Pixels& model, Span<const double> weights, const JobContext& job) {
    return transform(job).observeOnDevice(model, weights, 1 / totalOf(weights), job);
}

std::vector<Complex> Gridder::predict(const Image<double>& model, const JobContext& job) {
    return transform(job).predict(model, job);
}

std::optional<fourier::Method> Gridder::method() const {
    return transform_ ? std::optional(transform_->method()) : std::nullopt;
}

} // namespace skybeam::radio
