#include "compute/asteroid/methods/lightcurves/convex_fit.h"

#include "compute/asteroid/model/harmonics.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/constants.h"
#include "compute/core/random-inl.h"
#include "compute/numerics/linear_algebra.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace skybeam::asteroid {
namespace {

int roundedUp(std::size_t count, int multiple) {
    return static_cast<int>((count + multiple - 1) / multiple * multiple);
}

class ConvexProblem {
public:
    ConvexProblem(const ConvexBasis& basis, const ConvexData& data, const ConvexFitOptions& options)
        : basis_(basis),
          data_(data),
          isRobust_(options.isRobust),
          terms_(basis.termCount()),
          count_(static_cast<int>(data.points.size())),
          directions_(roundedUp(count_, convexPadding), 6),
          results_(directions_.width(), basis.facets().terms.width() + 4),
          others_(directions_.width(), OtherCount + 1),
          weights_(directions_.width()),
          turns_(count_) {
        for (int k = 0; k < terms_; ++k) rows_.push_back(&results_.at(0, k));
        for (int k = 0; k <= OtherCount; ++k) rows_.push_back(&others_.at(0, k)); // The residuals come last.
        namespace random = lanes::SKYBEAM_LANES;
        draws_.resize(terms_ + OtherCount);
        for (std::size_t k = 0; options.member > 0 && k < draws_.size(); ++k) {
            const random::RandomBits bits = random::randomBits(4, k, options.member);
            double unused = 0;
            random::normalPair(bits.a, bits.b, draws_[k], unused);
        }
    }

    ConvexEquations at(const ConvexModel& model) {
        const std::vector<float> areas = basis_.areasOf(model);
        turn(model);
        shineOnConvex(basis_.facets(), areas, directions_, results_);
        ConvexEquations equations{.residuals = addOtherRows(model)};
        centreResiduals(equations);
        const Image<double> products = centredProducts(rows_, weights_, data_.zeroPointEnds);
        const int size = terms_ + OtherCount;
        equations.matrix = Image<double>(size, size);
        for (int row = 0; row < size; ++row) {
            std::copy_n(&products.at(0, row), size, &equations.matrix.at(0, row));
            equations.downhill.push_back(products.at(size, row));
        }
        addPriors(model, equations);
        addClosure(areas, equations);
        return equations;
    }

private:
    [[nodiscard]] double halfSpan() const { return data_.spanDays / 2; }

    void turn(const ConvexModel& model) {
        for (int i = 0; i < count_; ++i) {
            const ConvexData::Point& point = data_.points[i];
            const double turns = (model.radPerDay + model.radPerDay2 * point.days / 2) * point.days / twoPi;
            const auto rad = static_cast<float>(twoPi * (turns - std::floor(turns)));
            const auto [cosine, sine] = turns_[i] = {std::cos(rad), std::sin(rad)};
            for (int row = 0; const Vec3& direction : {model.frame * point.toEarth, model.frame * point.toSun}) {
                directions_.at(i, row++) = static_cast<float>(cosine * direction.x + sine * direction.y);
                directions_.at(i, row++) = static_cast<float>(cosine * direction.y - sine * direction.x);
                directions_.at(i, row++) = static_cast<float>(direction.z);
            }
        }
    }

    /// Returns the residuals, before their zero points.
    std::vector<double> addOtherRows(const ConvexModel& model) {
        constexpr float faintest = 0.05F; // The straight line would reach 0 at phase angles above 100 degrees.
        const int first = basis_.facets().terms.width();
        const PhaseFunction& phase = model.phase;
        std::vector<double> residuals(count_);
        for (int i = 0; i < count_; ++i) {
            const ConvexData::Point& point = data_.points[i];
            const auto [cosine, sine] = turns_[i];
            const auto share = static_cast<float>(point.days / halfSpan());
            others_.at(i, TiltX) = cosine * results_.at(i, first) - sine * results_.at(i, first + 1);
            others_.at(i, TiltY) = sine * results_.at(i, first) + cosine * results_.at(i, first + 1);
            others_.at(i, Rate) = share * results_.at(i, first + 2);
            others_.at(i, Yorp) = share * others_.at(i, Rate);
            const auto widths = static_cast<float>(point.phaseRad / phase.widthRad);
            const float surge = std::exp(-std::min(widths, 20.0F));
            const float factor = std::max(
                faintest, static_cast<float>(1 + phase.amplitude * surge + phase.slopePerRad * point.phaseRad));
            const float inverse = factor > faintest ? 1 / factor : 0;
            others_.at(i, SurgeAmplitude) = surge * inverse;
            others_.at(i, LogSurgeWidth) = static_cast<float>(phase.amplitude) * surge * widths * inverse;
            others_.at(i, PhaseSlope) = static_cast<float>(point.phaseRad) * inverse;
            residuals[i] = point.logFlux - std::log(factor * results_.at(i, first + 3));
        }
        return residuals;
    }

    /// It also sums chi-square, and sets the weights for this step.
    void centreResiduals(ConvexEquations& equations) {
        constexpr double farSigmas = 3;
        std::vector<double>& residuals = equations.residuals;
        std::ranges::copy(data_.weights, weights_.begin());
        for (int first = 0; const int end : data_.zeroPointEnds) {
            double chi2 = 0;
            for (int pass = 0; pass < (isRobust_ ? 3 : 1); ++pass) {
                double sum = 0;
                double total = 1e-30;
                for (int i = first; i < end; ++i) {
                    sum += weights_[i] * weights_[i] * residuals[i];
                    total += weights_[i] * weights_[i];
                }
                const double mean = sum / total;
                chi2 = 0;
                for (int i = first; i < end; ++i) {
                    residuals[i] -= mean;
                    others_.at(i, OtherCount) = static_cast<float>(residuals[i]);
                    const double sigmas = std::abs(residuals[i]) * data_.weights[i];
                    const bool isFar = isRobust_ && sigmas > farSigmas;
                    chi2 += isFar ? farSigmas * (2 * sigmas - farSigmas) : sigmas * sigmas;
                    weights_[i] =
                        isFar ? static_cast<float>(data_.weights[i] * std::sqrt(farSigmas / sigmas)) : data_.weights[i];
                }
            }
            equations.chi2 += chi2;
            first = end;
        }
    }

    /// The deviations are wide beside what real shapes and phase curves have. Only the flattening is held more tightly
    /// where curves are dense: it hardly changes a relative curve, and their systematic errors would drive it.
    void addPriors(const ConvexModel& model, ConvexEquations& equations) const {
        constexpr int flattening = 3;
        constexpr double usualFlattening = 0.35; // That of the axes 1.45 : 1.2 : 1.
        const auto add = [&](int unknown, double offset, double deviation) {
            equations.addPrior(unknown, offset - draws_[unknown] * deviation, deviation);
        };
        for (int k = 0; k < terms_; ++k)
            if (k != flattening) add(k, model.shape[k], harmonicDegreeOf(k + 1) <= 2 ? 0.4 : 0.15);
        equations.addPrior(flattening, model.shape[flattening] - usualFlattening - 0.15 * draws_[flattening],
                           std::lerp(0.2, 0.04, data_.denseShare));
        const PhaseFunction usual;
        add(terms_ + SurgeAmplitude, model.phase.amplitude - usual.amplitude, 0.5);
        add(terms_ + LogSurgeWidth, std::log(model.phase.widthRad / usual.widthRad), 0.7);
        add(terms_ + PhaseSlope, model.phase.slopePerRad - usual.slopePerRad, 0.5);
    }

    /// The area vectors of a closed surface add up to 0. Spots of another albedo leave a small rest.
    void addClosure(const std::vector<float>& areas, ConvexEquations& equations) const {
        constexpr double deviation = 0.003;
        const ConvexFacets& facets = basis_.facets();
        Vec3 gap;
        const auto normalOf = [&](std::size_t j) {
            return Vec3{facets.normals[j][0], facets.normals[j][1], facets.normals[j][2]};
        };
        for (std::size_t j = 0; j < areas.size(); ++j) gap += areas[j] * normalOf(j);
        std::vector<Vec3> slopes(terms_);
        for (int j = 0; j < std::ssize(areas); ++j) {
            const Vec3 share = areas[j] / deviation * (normalOf(j) - gap);
            const float* terms = &facets.terms.at(0, j);
            for (int k = 0; k < terms_; ++k) slopes[k] += terms[k] * share;
        }
        gap = (1 / deviation) * gap;
        equations.chi2 += dot(gap, gap);
        for (int a = 0; a < terms_; ++a) {
            equations.downhill[a] -= dot(slopes[a], gap);
            for (int b = 0; b < terms_; ++b) equations.matrix.at(b, a) += dot(slopes[a], slopes[b]);
        }
    }

    const ConvexBasis& basis_;
    const ConvexData& data_;
    bool isRobust_;
    int terms_;
    int count_;
    Image<float> directions_;
    Image<float> results_;
    Image<float> others_;
    std::vector<float> weights_;
    std::vector<std::pair<float, float>> turns_; ///< The cosine and the sine of each point's rotation phase.
    std::vector<float*> rows_;
    std::vector<double> draws_; ///< Of each prior, in its deviations.
};

} // namespace

void ConvexEquations::addPrior(int unknown, double offset, double deviation) {
    matrix.at(unknown, unknown) += 1 / (deviation * deviation);
    downhill[unknown] -= offset / (deviation * deviation);
    chi2 += std::pow(offset / deviation, 2);
}

Spin ConvexModel::spin(double epochJd) const {
    const Vec3 deg = eulerAnglesDeg(frame);
    return {.epoch = Date::fromJd(epochJd),
            .anglesDeg = {{{deg.x}, {deg.y}, {deg.z}}},
            .degPerDay = {{{}, {}, {radPerDay / radPerDeg}}},
            .degPerDay2 = {{{}, {}, {radPerDay2 / radPerDeg}}}};
}

ConvexModel ConvexModel::spinning(const Vec3& pole, double radPerDay, double radPerDay2) {
    return {eulerMatrix({std::atan2(pole.x, -pole.y), std::acos(std::clamp(pole.z, -1.0, 1.0)), 0}), radPerDay,
            radPerDay2};
}

std::vector<Vec3> spiralDirections(int count) {
    constexpr double goldenRad = twoPi / (std::numbers::phi * std::numbers::phi);
    std::vector<Vec3> directions;
    for (int k = 0; k < count; ++k) {
        const double z = 1 - (2 * k + 1.0) / count;
        directions.push_back(
            {std::sqrt(1 - z * z) * std::cos(k * goldenRad), std::sqrt(1 - z * z) * std::sin(k * goldenRad), z});
    }
    return directions;
}

ConvexBasis::ConvexBasis(int degree) : termCount_(harmonicCount(degree) - 1) {
    constexpr int facetsPerTerm = 10;
    const std::vector<Vec3> normals = spiralDirections(facetsPerTerm * harmonicCount(degree));
    facets_.terms = Image<float>(roundedUp(termCount_, convexTermBlock), static_cast<int>(normals.size()));
    for (int j = 0; const Vec3& normal : normals) {
        facets_.normals.push_back(
            {static_cast<float>(normal.x), static_cast<float>(normal.y), static_cast<float>(normal.z)});
        const std::vector<double> terms = harmonicTerms(degree, normal);
        for (int k = 1; k <= termCount_; ++k) { // Each gets the mean square 1.
            const int own = harmonicDegreeOf(k);
            facets_.terms.at(k - 1, j) = static_cast<float>(terms[k] * (k == own * own ? 1 : std::numbers::sqrt2));
        }
        ++j;
    }
}

std::vector<float> ConvexBasis::areasOf(const ConvexModel& model) const {
    std::vector<float> areas(facets_.normals.size());
    for (int j = 0; j < std::ssize(areas); ++j) {
        const double logarithm =
            std::transform_reduce(model.shape.begin(), model.shape.end(), &facets_.terms.at(0, j), 0.0);
        areas[j] = std::exp(static_cast<float>(std::clamp(logarithm, -15.0, 15.0)));
    }
    const float sum = std::reduce(areas.begin(), areas.end());
    for (float& area : areas) area /= sum;
    return areas;
}

ConvexModel movedBy(ConvexModel model, const std::vector<double>& move, const ConvexData& data) {
    const double halfSpan = data.spanDays / 2;
    const double* other = &move[model.shape.size()];
    for (std::size_t k = 0; k < model.shape.size(); ++k) model.shape[k] += move[k];
    const double azimuth = std::atan2(other[TiltY], other[TiltX]);
    model.frame = eulerMatrix({azimuth, std::hypot(other[TiltX], other[TiltY]), -azimuth}) * model.frame;
    model.radPerDay += other[Rate] / halfSpan;
    model.radPerDay2 += 2 * other[Yorp] / (halfSpan * halfSpan);
    model.phase.amplitude += other[SurgeAmplitude];
    model.phase.widthRad *= std::exp(other[LogSurgeWidth]);
    model.phase.slopePerRad += other[PhaseSlope];
    return model;
}

bool ConvexFitOptions::holds(int other, const ConvexData& data) const {
    return other >= SurgeAmplitude ? !data.showsPhaseFunction
                                   : (other == Rate && holdsPeriod) || (other == Yorp && !freesYorp);
}

ConvexEquations convexEquations(const ConvexModel& model, const ConvexBasis& basis, const ConvexData& data,
                                const ConvexFitOptions& options) {
    return ConvexProblem(basis, data, options).at(model);
}

ConvexModel fitConvex(ConvexModel model, const ConvexBasis& basis, const ConvexData& data,
                      const ConvexFitOptions& options, const JobContext& job) {
    const int terms = basis.termCount();
    bool holdsSpin = model.shape.empty();
    model.shape.resize(terms);
    ConvexProblem problem(basis, data, options);
    ConvexEquations here = problem.at(model);
    // All unknowns are of order 1, so one damping suits them. It starts from the curvature of a term of degree 2.
    double damping = 1 + (holdsSpin ? 2e-3 : 1e-4) * here.matrix.at(std::min(6, terms - 1), std::min(6, terms - 1));
    for (int iteration = 0; iteration < options.mostIterations; ++iteration) {
        job.throwIfStopped();
        Image<double> damped = here.matrix;
        for (int k = 0; k < damped.width(); ++k) {
            const int other = k - terms;
            const bool isHeld = options.holds(other, data) || (holdsSpin && other >= 0 && other < SurgeAmplitude);
            damped.at(k, k) += isHeld ? 1e30 : damping;
        }
        const std::vector<double> move = numerics::solveSymmetric(damped, here.downhill);
        double foreseen = 0;
        for (std::size_t k = 0; k < move.size(); ++k) foreseen += move[k] * (here.downhill[k] + damping * move[k]);
        if (!std::isfinite(foreseen)) break;
        const ConvexModel trial = movedBy(model, move, data);
        ConvexEquations there = problem.at(trial);
        const double gain = here.chi2 - there.chi2;
        const bool isFirst = std::exchange(holdsSpin, holdsSpin && !(gain > 0));
        damping *= !(gain > 0) ? 6 : gain > 0.6 * foreseen ? 0.25 : gain < 0.25 * foreseen ? 2 : 1;
        if (gain > 0) {
            model = trial;
            here = std::move(there);
        }
        if (!isFirst && foreseen < options.tolerance * here.chi2) break;
        if (options.targetRms > 0 && data.rms(here.residuals) <= options.targetRms) break;
    }
    model.chi2 = here.chi2;
    return model;
}

std::vector<double> convexResiduals(ConvexModel model, const ConvexBasis& basis, const ConvexData& data) {
    model.shape.resize(basis.termCount());
    return ConvexProblem(basis, data, {}).at(model).residuals;
}

} // namespace skybeam::asteroid
