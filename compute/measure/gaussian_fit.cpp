#include "compute/measure/gaussian_fit.h"

#include "compute/numerics/least_squares.h"
#include "compute/numerics/linear_algebra.h"

#include <algorithm>

namespace skybeam::measure {
namespace {

// The parameters are the height, the ground, the centre, and a, b and c of the exponent -(u² + v²) / 2, where
// u = exp(a) dx + b dy and v = exp(c) dy. Any values of those give a Gaussian.
constexpr int parameterCount = 7;
using Slopes = std::array<double, parameterCount>;

struct Sample {
    int x = 0;
    int y = 0;
    double value = 0;
};

Gaussian gaussianOf(const std::vector<double>& p) {
    const Mat2 sigmas = Mat2{{std::exp(p[4]), 0}, {p[5], std::exp(p[6])}}.inverse();
    return {p[0], p[1], {p[2], p[3]}, sigmas * sigmas.transposed()};
}

class GaussianModel {
public:
    explicit GaussianModel(const std::vector<double>& p) : p_(p), a_(std::exp(p[4])), c_(std::exp(p[6])) {}

    [[nodiscard]] Slopes slopesAt(const Sample& at) const {
        const double dx = at.x - p_[2];
        const double dy = at.y - p_[3];
        const double u = a_ * dx + p_[5] * dy;
        const double v = c_ * dy;
        const double exponent = (u * u + v * v) / 2;
        const double shape = exponent < 40 ? std::exp(-exponent) : 0;
        const double g = p_[0] * shape;
        return {shape, 1, g * u * a_, g * (u * p_[5] + v * c_), -g * u * a_ * dx, -g * u * dy, -g * v * v};
    }
    [[nodiscard]] double residual(const Sample& at, const Slopes& slopes) const {
        return at.value - p_[1] - p_[0] * slopes[0];
    }

private:
    const std::vector<double>& p_;
    double a_;
    double c_;
};

void addProduct(Image<double>& sum, const Slopes& left, const Slopes& right, double weight) {
    for (int i = 0; i < parameterCount; ++i)
        for (int j = 0; j < parameterCount; ++j) sum.at(i, j) += weight * left[i] * right[j];
}

Image<double> matrixProduct(const Image<double>& a, const Image<double>& b) {
    Image<double> product(parameterCount, parameterCount);
    for (int i = 0; i < parameterCount; ++i)
        for (int j = 0; j < parameterCount; ++j)
            for (int k = 0; k < parameterCount; ++k) product.at(j, i) += a.at(k, i) * b.at(j, k);
    return product;
}

/// Its values are divided by their range, so that the minimiser's constants suit any unit.
class GaussianSearch : public numerics::Objective {
public:
    GaussianSearch(const std::vector<Sample>& samples, const numerics::Point& start, const JobContext& job)
        : samples_(samples), job_(job), best_(start) {
        const double sigma = std::exp(-(start[4] + start[6]) / 2);
        steps_ = {0.05, 0.05, 0.05 * sigma, 0.05 * sigma, 0.05, 0.05 / sigma, 0.05};
        GaussianSearch::objective(start);
    }

    double objective(const numerics::Point& point) override {
        job_.throwIfStopped();
        const GaussianModel model(point);
        double sum = 0;
        for (const Sample& sample : samples_) sum += std::pow(model.residual(sample, model.slopesAt(sample)), 2);
        if (sum < lowest_) std::tie(lowest_, best_) = std::pair(sum, point);
        return sum;
    }
    [[nodiscard]] const numerics::Point& best() const override { return best_; }
    [[nodiscard]] double bestObjective() const override { return lowest_; }
    [[nodiscard]] const std::vector<double>& steps() const override { return steps_; }

    [[nodiscard]] numerics::Quadratic near(const numerics::Point& point) const {
        const std::vector<double> zeros(parameterCount);
        numerics::Quadratic quadratic{zeros, {parameterCount, parameterCount}, zeros};
        const GaussianModel model(point);
        for (const Sample& sample : samples_) {
            Slopes slopes = model.slopesAt(sample);
            const double residual = model.residual(sample, slopes);
            for (int i = 0; i < parameterCount; ++i) quadratic.downhill[i] += residual * (slopes[i] *= steps_[i]);
            if (slopes[0] > 0)
                addProduct(quadratic.curvature, slopes, slopes, 1);
            else
                quadratic.curvature.at(1, 1) += slopes[1] * slopes[1];
        }
        return quadratic;
    }

private:
    const std::vector<Sample>& samples_;
    const JobContext& job_;
    numerics::Point best_;
    double lowest_ = INFINITY;
    std::vector<double> steps_;
};

/// One start on the extreme pixel, and one from the moments of all that is above half its height. Where the noise is
/// high, the first may be a spike; where there are several sources, the second lies between them.
std::array<numerics::Point, 2> startsFor(const std::vector<Sample>& samples, double sign) {
    const Sample& top =
        *std::ranges::max_element(samples, {}, [sign](const Sample& each) { return sign * each.value; });
    double count = 0;
    Point sum, squares;
    for (const Sample& sample : samples) {
        if (sample.value / top.value < 0.5) continue;
        const Point offset{1.0 * sample.x - top.x, 1.0 * sample.y - top.y};
        ++count;
        sum = sum + offset;
        squares = squares + Point{offset.x * offset.x, offset.y * offset.y};
    }
    const Point mean = 1 / count * sum;
    // Within its half maximum, a Gaussian's disc has the variance 0.35 σ².
    const auto narrowness = [&](double square, double middle) {
        return -std::log(std::max(square / count - middle * middle, 0.2) / 0.35) / 2;
    };
    const double round = -std::log(std::max(count, 2.0) / (twoPi * std::numbers::ln2)) / 2;
    return {numerics::Point{top.value, 0, 1.0 * top.x, 1.0 * top.y, round, 0, round},
            {top.value, 0, top.x + mean.x, top.y + mean.y, narrowness(squares.x, mean.x), 0,
             narrowness(squares.y, mean.y)}};
}

/// The sum of J(p) R(p - q) J(q)ᵀ over all pairs of pixels, for the correlation R of the beam. A wide beam needs only
/// some of the offsets.
Image<double> correlatedProducts(const std::vector<Sample>& samples, const GaussianModel& model, const Mat2& beam,
                                 const JobContext& job) {
    const auto [left, right] = std::ranges::minmax(samples, {}, &Sample::x);
    const int bottom = samples.front().y;
    Image<std::uint8_t> isUsed(right.x - left.x + 1, samples.back().y - bottom + 1);
    for (const Sample& sample : samples) isUsed.at(sample.x - left.x, sample.y - bottom) = 1;
    const Mat2 inverse = beam.inverse();
    const double longest = std::max(isUsed.width(), isUsed.height());
    const auto stride = static_cast<int>(std::clamp(1 / std::sqrt(inverse.x.x + inverse.y.y), 1.0, longest));
    const auto reach = static_cast<int>(std::min(4 * std::sqrt(beam.x.x + beam.y.y), longest)) / stride * stride;
    std::vector<Sample> offsets;
    for (int y = -reach; y <= reach; y += stride)
        for (int x = -reach; x <= reach; x += stride)
            if (const Point d = inverse * Point{1.0 * x, 1.0 * y}; d.x * x + d.y * y < 16)
                offsets.push_back({x, y, stride * stride * std::exp(-(d.x * x + d.y * y) / 2)});
    Image<double> sum(parameterCount, parameterCount);
    for (const Sample& sample : samples) {
        job.throwIfStopped();
        Slopes smoothed{};
        for (const Sample& offset : offsets) {
            const Sample other{sample.x + offset.x, sample.y + offset.y};
            if (other.x < left.x || other.x > right.x || other.y < bottom || other.y > samples.back().y ||
                isUsed.at(other.x - left.x, other.y - bottom) == 0)
                continue;
            const Slopes slopes = model.slopesAt(other);
            for (int i = 0; i < parameterCount; ++i) smoothed[i] += offset.value * slopes[i];
        }
        addProduct(sum, model.slopesAt(sample), smoothed, 1);
    }
    return sum;
}

/// The sandwich (JᵀJ)⁻¹ Jᵀ N J (JᵀJ)⁻¹. The noise N is found from the residuals, allowing for what the fit has taken
/// up.
Image<double> covarianceOf(const std::vector<Sample>& samples, const GaussianModel& model,
                           const std::optional<Mat2>& beam, double squares, const JobContext& job) {
    Image<double> normal(parameterCount, parameterCount);
    for (const Sample& sample : samples) addProduct(normal, model.slopesAt(sample), model.slopesAt(sample), 1);
    const Image<double> inverse = numerics::invertSymmetric(normal);
    Image<double> filling(parameterCount, parameterCount);
    if (beam) {
        filling = correlatedProducts(samples, model, *beam, job);
        const Image<double> taken = matrixProduct(inverse, filling);
        auto freedom = static_cast<double>(samples.size());
        for (int i = 0; i < parameterCount; ++i) freedom -= taken.at(i, i);
        for (double& each : filling) each *= freedom > 0 ? squares / freedom : NAN;
    } else {
        for (const Sample& sample : samples) {
            const Slopes slopes = model.slopesAt(sample);
            double leverage = 0;
            for (int i = 0; i < parameterCount; ++i)
                for (int j = 0; j < parameterCount; ++j) leverage += slopes[i] * inverse.at(i, j) * slopes[j];
            addProduct(filling, slopes, slopes,
                       std::pow(model.residual(sample, slopes), 2) / std::max(1 - leverage, 1e-3));
        }
    }
    return matrixProduct(matrixProduct(inverse, filling), inverse);
}

void requireSense(const GaussianFit& fit, const std::vector<Sample>& samples, const std::vector<Stripe>& stripes) {
    const auto& [height, ground, centre, covariance] = fit.best;
    const auto [left, right] = std::ranges::minmax(samples, {}, &Sample::x);
    const double bottom = samples.front().y;
    const double top = samples.back().y;
    const Mat2 inverse = covariance.inverse();
    if (!(inverse.x.x + inverse.y.y < 25))
        throw InputError(TEXT("the peak is narrower than the pixels, so no Gaussian describes it"));
    const auto holdsCentre = [at = centre](const Stripe& stripe) {
        return std::abs(at.y - stripe.y) <= 0.5 && at.x >= stripe.first - 0.5 && at.x <= stripe.end - 0.5;
    };
    if (std::ranges::none_of(stripes, holdsCentre) ||
        !(widthPerSigma * std::sqrt(covariance.x.x) < 1.5 * (right.x - left.x + 1)) ||
        !(widthPerSigma * std::sqrt(covariance.y.y) < 1.5 * (top - bottom + 1)))
        throw InputError(TEXT("no Gaussian lies within the region; draw it about one peak, with some ground"));
    if (!(std::abs(height) > 3 * fit.errorOf([](const Gaussian& each) { return each.height; })))
        throw InputError(TEXT("no peak stands out of the noise in this region"));
}

} // namespace

double GaussianFit::errorOf(const std::function<double(const Gaussian&)>& quantity, double period) const {
    constexpr double share = 1e-2;
    Slopes slopes{};
    for (int i = 0; i < parameterCount; ++i) {
        const double step = share * std::sqrt(parameterCovariance.at(i, i));
        if (step == 0) continue;
        std::vector<double> ahead = parameters, behind = parameters;
        ahead[i] += step;
        behind[i] -= step;
        const double change = quantity(gaussianOf(ahead)) - quantity(gaussianOf(behind));
        slopes[i] = (period > 0 ? std::remainder(change, period) : change) / (2 * step);
    }
    double variance = 0;
    for (int i = 0; i < parameterCount; ++i)
        for (int j = 0; j < parameterCount; ++j) variance += slopes[i] * parameterCovariance.at(i, j) * slopes[j];
    return std::sqrt(std::abs(variance));
}

GaussianFit fitGaussian(const Image<float>& pixels, const std::vector<Stripe>& stripes, const std::optional<Mat2>& beam,
                        const JobContext& job) {
    constexpr std::size_t fewest = 16;
    constexpr std::size_t most = 1'100'000;
    std::vector<Sample> samples;
    for (const Stripe& stripe : stripes)
        for (int x = stripe.first; x < stripe.end && samples.size() <= most; ++x)
            if (std::isfinite(pixels.at(x, stripe.y))) samples.push_back({x, stripe.y, pixels.at(x, stripe.y)});
    if (samples.size() < fewest || samples.size() > most)
        throw InputError(TEXT("a fit needs from %1 to %2 pixels; change the region's size"), fewest, most);

    std::vector<double> values(samples.size());
    std::ranges::transform(samples, values.begin(), &Sample::value);
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    const double median = *middle;
    const auto [least, peak] = std::ranges::minmax(values);
    const double range = peak - least;
    if (range == 0) throw InputError(TEXT("no peak stands out of the noise in this region"));
    for (Sample& sample : samples) sample.value = (sample.value - median) / range;

    GaussianFit fit;
    double squares = INFINITY;
    for (const double sign : {1.0, -1.0}) {
        // In a tight region the median lies halfway up, so both signs may need a try.
        if ((sign > 0 ? peak - median : median - least) < 0.3 * range) continue;
        for (const numerics::Point& start : startsFor(samples, sign)) {
            GaussianSearch search(samples, start, job);
            numerics::minimiseLeastSquares(
                search, [&](const numerics::Point& point, double) { return search.near(point); }, 1e-7, 60);
            if (!(search.bestObjective() < squares)) continue;
            squares = search.bestObjective();
            fit.parameters = search.best();
        }
    }
    fit.parameterCovariance = covarianceOf(samples, GaussianModel(fit.parameters), beam, squares, job);
    for (const int level : {0, 1}) {
        fit.parameters[level] *= range;
        for (int i = 0; i < parameterCount; ++i) {
            fit.parameterCovariance.at(level, i) *= range;
            fit.parameterCovariance.at(i, level) *= range;
        }
    }
    fit.parameters[1] += median;
    fit.best = gaussianOf(fit.parameters);
    fit.residualRms = range * std::sqrt(squares / static_cast<double>(samples.size()));
    requireSense(fit, samples, stripes);
    return fit;
}

} // namespace skybeam::measure
