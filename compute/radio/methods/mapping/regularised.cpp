#include "compute/radio/methods/mapping/regularised.h"

#include "compute/radio/kernels/smoothing.h"
#include "compute/radio/methods/mapping/station_gains.h"
#include "compute/radio/model/sky.h"

#include <algorithm>
#include <nlopt.h>
#include <numeric>

namespace skybeam::radio {
namespace {

/// The weights of the three penalties, each of which is made free of the pixels' size and of the flux, as in the
/// Event Horizon Telescope Collaboration's fourth paper on M87 (2019).
constexpr double entropyWeight = 10;
constexpr double variationWeight = 2;
constexpr double squaredVariationWeight = 1;
constexpr double usualGainSpread = 0.1;

/// A round Gaussian, with a tenth of its flux again in a halo four times as wide, where the knots of a jet may lie.
double priorAt(double widths) {
    return std::exp2(-4 * widths * widths) + 0.1 / 16 * std::exp2(-4 * widths * widths / 16) + 1e-6;
}

/// A little more than the strongest baselines between sites see.
double firstFluxOf(const ClosureData& data) {
    std::vector<double> amplitudes;
    for (std::size_t i = 0; i < data.uvw.size(); ++i)
        if (baselineLength(data.uvw[i]) > data.siteWavelengths) amplitudes.push_back(std::abs(data.values[i]));
    const auto high = amplitudes.end() - 1 - std::ssize(amplitudes) / 50;
    std::ranges::nth_element(amplitudes, high);
    return std::min(1.3 * *high, data.fluxJy);
}

/// The unknowns are the roots of the pixels, so the image stays positive. A known flux is kept by scaling them.
class Regulariser {
public:
    Regulariser(const ClosureData& data, const fourier::Field& field, double priorRad, const JobContext& job)
        : data_(data), job_(job), transform_(data.uvw, field, 1e-8, {}, job), shares_(field.width, field.height) {
        double longest = 0;
        for (const Uvw& each : data.uvw) longest = std::max(longest, baselineLength(each));
        fringePx_ = 1 / (longest * field.stepY);
        const int centre = field.width / 2;
        for (int y = 0; y < field.height; ++y)
            for (int x = 0; x < field.width; ++x)
                shares_.at(x, y) = priorAt(std::hypot(x - centre, y - centre) * field.stepY / priorRad);
        for (const double sum = std::reduce(shares_.begin(), shares_.end()); double& share : shares_)
            logPrior_.push_back(std::log(share /= sum));
        for (const auto& links : data.groups) {
            groups_.emplace_back(links);
            closures_ += ClosureGroup(links).phaseCount();
            for (const ClosureGroup::Link& link : links) spreads_[link.first] = spreads_[link.second] = usualGainSpread;
        }
    }

    /// Smoothing between rounds frees the image from detail that an earlier one has fitted too soon.
    void smooth() { shares_ = Image<double>(smoothedOn({}, Image<float>(shares_), 0.25 * fringePx_)); }

    void minimise(double dataWeight) {
        dataWeight_ = dataWeight;
        unitJy_ = fluxJy_;
        std::vector<double> roots(shares_.size());
        std::ranges::transform(shares_, roots.begin(), [](double share) { return std::sqrt(share + 1e-20); });
        const std::shared_ptr<nlopt_opt_s> search(nlopt_create(NLOPT_LD_LBFGS, roots.size()), nlopt_destroy);
        search_ = search.get();
        const auto objective = [](unsigned /*count*/, const double* place, double* gradient, void* owner) {
            auto& self = *static_cast<Regulariser*>(owner);
            try {
                return self.valueAt(place, gradient);
            } catch (...) { // No exception may pass through the library's C.
                self.failure_ = std::current_exception();
                nlopt_force_stop(self.search_);
                return 0.0;
            }
        };
        nlopt_set_min_objective(search_, objective, this);
        nlopt_set_vector_storage(search_, 8);
        nlopt_set_maxeval(search_, 130);
        lowest_ = INFINITY;
        // The first step is as long as the gradient, and NLopt gives up if that is far too long.
        std::vector<double> gradient(roots.size());
        scale_ = 1;
        valueAt(roots.data(), gradient.data());
        scale_ = 0.02 / std::sqrt(std::transform_reduce(gradient.begin(), gradient.end(), gradient.begin(), 1e-20));
        double value = 0;
        nlopt_optimize(search_, roots.data(), &value);
        if (failure_) std::rethrow_exception(failure_);
        valueAt(std::vector(bestRoots_).data(), nullptr);
    }

    /// A station that the image shows to be far worse calibrated than most is trusted less in the next round. Errors
    /// that most stations share are the image's own, and must not pass into the gains.
    void widenSpreads() {
        std::map<int, std::vector<double>> squares;
        for (const StationGains& group : groups_)
            for (const auto& [antenna, amplitude] : group.amplitudes())
                squares[antenna].push_back((amplitude - 1) * (amplitude - 1));
        const auto spreadOf = [](const std::vector<double>& list) {
            return std::sqrt(std::reduce(list.begin(), list.end()) / static_cast<double>(list.size()));
        };
        std::vector<double> all;
        all.reserve(squares.size());
        for (const auto& [antenna, list] : squares) all.push_back(spreadOf(list));
        std::ranges::sort(all);
        for (const auto& [antenna, list] : squares)
            if (spreadOf(list) > 2 * all[all.size() / 2])
                spreads_[antenna] = std::max(spreads_[antenna], spreadOf(list));
    }

    [[nodiscard]] double meanGain() const {
        double sum = 0;
        double count = 0;
        for (const StationGains& group : groups_) {
            for (const auto& [antenna, amplitude] : group.amplitudes()) {
                sum += amplitude;
                ++count;
            }
        }
        return sum / count;
    }

    [[nodiscard]] RegularisedImage result() const {
        RegularisedImage image{shares_, phaseChi2_ / closures_, amplitudeChi2_ / static_cast<double>(data_.uvw.size())};
        for (double& pixel : image.modelJy) pixel *= fluxJy_;
        return image;
    }

private:
    double valueAt(const double* roots, double* gradient) {
        job_.throwIfStopped();
        const std::size_t count = shares_.size();
        const double sum = std::transform_reduce(roots, roots + count, roots, 0.0);
        std::transform(roots, roots + count, shares_.begin(), [sum](double root) { return root * root / sum; });
        if (!data_.isFluxKnown) fluxJy_ = unitJy_ * sum;
        Image<double> slopes;
        double byLogFlux = 0;
        double value = dataTerm(slopes, byLogFlux);
        // The penalties are those of the pixels in units of the prior's flux, so flux that the data do not need costs.
        const double excess = fluxJy_ / priorJy_;
        const double penalty = excess * (penalties(slopes, excess) + entropyWeight * std::log(excess));
        value += penalty + entropyWeight * (1 - excess);
        byLogFlux = data_.isFluxKnown ? 0 : byLogFlux + penalty;
        if (value < lowest_ || bestRoots_.empty()) {
            lowest_ = value;
            bestRoots_.assign(roots, roots + count);
        }
        const double mean = std::transform_reduce(slopes.begin(), slopes.end(), shares_.begin(), 0.0);
        for (std::size_t i = 0; gradient && i < count; ++i)
            gradient[i] = scale_ * 2 * roots[i] * (slopes.data()[i] - mean + byLogFlux) / sum;
        return scale_ * value;
    }

    /// Sets `slopes` to its derivatives by the shares. The gains are at their best, so their own change adds nothing.
    double dataTerm(Image<double>& slopes, double& byLogFlux) {
        const std::vector<Complex> shape = transform_.predict(shares_, job_);
        const auto isWithinSite = [&](std::size_t i) { return baselineLength(data_.uvw[i]) <= data_.siteWavelengths; };
        const auto factorOf = [&](std::size_t i) {
            return (isWithinSite(i) ? data_.fluxJy : fluxJy_) * std::conj(data_.values[i]) / std::norm(data_.values[i]);
        };
        std::vector<Complex> values(shape.size());
        for (std::size_t i = 0; i < values.size(); ++i) values[i] = shape[i] * factorOf(i);
        phaseChi2_ = amplitudeChi2_ = 0;
        for (Complex* ratios = values.data(); StationGains& group : groups_) {
            const auto [phases, amplitudes] = group.fit(ratios, spreads_);
            phaseChi2_ += phases;
            amplitudeChi2_ += amplitudes;
            ratios += group.size();
        }
        const double scale = dataWeight_ / static_cast<double>(values.size());
        for (std::size_t i = 0; i < values.size(); ++i) {
            values[i] *= scale * std::conj(factorOf(i));
            if (!isWithinSite(i)) byLogFlux += (values[i] * std::conj(shape[i])).real();
        }
        slopes = transform_.realImage({values}, job_);
        return scale * (phaseChi2_ + amplitudeChi2_);
    }

    /// Adds their derivatives, times `share`, to `slopes`.
    double penalties(Image<double>& slopes, double share) const {
        double value = 0;
        for (std::size_t i = 0; i < shares_.size(); ++i) {
            const double logarithm = std::log(shares_.data()[i] + 1e-30) - logPrior_[i];
            value += entropyWeight * shares_.data()[i] * logarithm;
            slopes.data()[i] += share * entropyWeight * logarithm;
        }
        const double linear = variationWeight * fringePx_;
        const double squared = squaredVariationWeight * std::pow(fringePx_, 4);
        const double rounding = std::pow(0.01 / std::pow(fringePx_, 3), 2); // It takes the corner off the modulus.
        for (int y = 0; y + 1 < shares_.height(); ++y) {
            for (int x = 0; x + 1 < shares_.width(); ++x) {
                const double alongX = shares_.at(x + 1, y) - shares_.at(x, y);
                const double alongY = shares_.at(x, y + 1) - shares_.at(x, y);
                const double step = std::sqrt(alongX * alongX + alongY * alongY + rounding);
                value += step * (linear + squared * step);
                const double factor = share * (linear / step + 2 * squared);
                slopes.at(x + 1, y) += factor * alongX;
                slopes.at(x, y + 1) += factor * alongY;
                slopes.at(x, y) -= factor * (alongX + alongY);
            }
        }
        return value;
    }

    const ClosureData& data_;
    double priorJy_ = data_.isFluxKnown ? data_.fluxJy : firstFluxOf(data_);
    double fluxJy_ = priorJy_;
    double unitJy_ = 0; ///< The flux for which the squares of the unknowns add up to 1.
    const JobContext& job_;
    fourier::Nufft transform_;
    Image<double> shares_;
    std::vector<double> logPrior_;
    double fringePx_ = 1;
    std::map<int, double> spreads_;
    std::vector<StationGains> groups_;
    int closures_ = 0;
    double dataWeight_ = 1;
    double scale_ = 1;
    double phaseChi2_ = 0;
    double amplitudeChi2_ = 0;
    double lowest_ = INFINITY;
    std::vector<double> bestRoots_;
    nlopt_opt search_ = nullptr;
    std::exception_ptr failure_;
};

} // namespace

RegularisedImage regularisedImage(const ClosureData& data, const fourier::Field& field, double priorRad,
                                  JobContext& job, const std::function<void(const Image<double>&)>& watch) {
    const JobContext quiet = job.reportingTo({});
    Regulariser regulariser(data, field, priorRad, quiet);
    const std::array dataWeights{1.0, 3.0, 10.0, 15.0, 15.0, 60.0, 200.0};
    for (int round = 0; round < std::ssize(dataWeights); ++round) {
        // The penalties blur bright, compact knots, and the gains then make up for that. The last two rounds undo it.
        if (round > 4 && regulariser.meanGain() < 1.02) break;
        if (round > 0) regulariser.smooth();
        if (round > 2) regulariser.widenSpreads();
        regulariser.minimise(dataWeights[round]);
        job.setProgress(round + 1, dataWeights.size());
        if (watch) watch(regulariser.result().modelJy);
    }
    return regulariser.result();
}

} // namespace skybeam::radio
