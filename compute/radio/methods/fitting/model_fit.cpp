#include "compute/radio/methods/fitting/model_fit.h"

#include "compute/core/files.h"
#include "compute/core/text.h"
#include "compute/radio/formats/difmap_model.h"
#include "compute/radio/kernels/gridder.h"
#include "compute/radio/methods/imaging/noise.h"
#include "compute/radio/methods/imaging/visibilities.h"
#include "compute/radio/methods/simulation/simulator.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

/// Closure phases cannot place the source, and closure amplitudes cannot weigh it, so the first component does.
SourceModel anchored(SourceModel model, FittedData kind) {
    const auto allHave = [&](bool Freedom::* member) {
        return std::ranges::all_of(model, [member](const ModelComponent& each) { return each.free.*member; });
    };
    if (model.empty() || kind == FittedData::Visibilities) return model;
    if (allHave(&Freedom::position)) model[0].free.position = false;
    if (kind == FittedData::Closures && allHave(&Freedom::flux)) model[0].free.flux = false;
    return model;
}

/// Minus twice the logarithm of a model's likelihood, but for a constant, if besides the noise of `count` numbers each
/// baseline has a complex error that scales its values and lasts throughout. Both have their likeliest variances.
/// Such errors do not average down, and on short tracks they look just like faint components.
double devianceOf(const Observation& data, const std::vector<Complex>& model, std::int64_t count) {
    struct Sums {
        double power = 0;
        Complex cross;
    };
    std::map<std::pair<int, int>, Sums> baselines;
    const Samples& samples = data.samples;
    double chi2 = 1e-300;
    double power = 1e-300;
    for (std::int64_t i = 0; i < samples.size(); ++i) {
        const Row& row = data.rows[samples.rows[i]];
        const Complex left = samples.values[i] - model[i];
        const Complex cross = samples.weights[i] * left * std::conj(model[i]);
        Sums& sums = baselines[std::minmax(row.antenna1, row.antenna2)];
        sums.power += samples.weights[i] * std::norm(model[i]);
        sums.cross += row.antenna1 < row.antenna2 ? cross : std::conj(cross);
        chi2 += samples.weights[i] * std::norm(left);
        power += samples.weights[i] * std::norm(model[i]);
    }
    double least = static_cast<double>(count) * std::log(chi2);
    for (int step = -20; step <= 80; ++step) {
        // The errors' variance over the noise's, times the power of all baselines.
        const double ratio = std::pow(10, 0.1 * step) * static_cast<double>(baselines.size());
        double left = chi2;
        double cost = 0;
        for (const auto& [pair, sums] : baselines) {
            const double share = ratio * (sums.power / power);
            left -= std::norm(sums.cross) / power * ratio / (1 + share);
            cost += 2 * std::log1p(share);
        }
        if (left > 0) least = std::min(least, static_cast<double>(count) * std::log(left) + cost);
    }
    return least;
}

class ModelFitter {
public:
    ModelFitter(const Setup& setup, const Observation& data, const JobContext& job)
        : setup_(setup), data_(data), job_(job) {
        for (const Complex& value : data.samples.values) brightestJy_ = std::max(brightestJy_, std::norm(value));
        brightestJy_ = std::sqrt(brightestJy_);
    }

    ModelFit run() {
        const SourceModel given = sourceModelOf(setup_);
        if (given.empty() && params_.data != FittedData::Visibilities)
            throw InputError(
                TEXT("a fit to closure quantities needs a model to start from; give --model, or click on the map"));
        const SourceModel start = anchored(given, params_.data);
        ModelFit fit;
        Minimum best = descendFrom(start, misfit_, params_.iterations, job_);
        fit.startReducedChi2 = best.startChi2 / static_cast<double>(freedomOf(best));
        fit.iterations = best.iterations;
        if (const auto number = runaway(best.model); number && params_.iterations > 0)
            throw InputError(
                TEXT("component %1 has run away, to a flux or a size that these baselines cannot measure; start it "
                     "nearer to the source, fix its size, or remove it"),
                *number);
        const int additions = params_.additions == 0 && given.empty() ? 4 : params_.additions;
        for (int added = 0; added < additions && fit.proposals.emplace_back(propose(best)).isTaken; ++added) {
            fit.iterations += best.iterations;
            job_.setProgress(added + 1, additions + (params_.bootstrap > 0 ? additions : 0));
        }
        if (best.model.empty())
            throw InputError(
                TEXT("the data support no component within the image; calibrate them, or widen the image"));
        finish(best, fit);
        for (std::size_t i = 0; i < given.size(); ++i) fit.model[i].free = given[i].free;
        return fit;
    }

private:
    [[nodiscard]] std::int64_t freedomOf(const Minimum& minimum) const {
        const std::int64_t count = std::ssize(minimum.equations.downhill);
        if (misfit_.count() <= count)
            throw InputError(TEXT("the model has %1 free numbers, and the data only %2; fix some of them"), count,
                             misfit_.count());
        return misfit_.count() - count;
    }

    /// The number of a component that has grown until only its own flux makes up for how little of it is seen.
    [[nodiscard]] std::optional<std::size_t> runaway(const SourceModel& model) const {
        for (std::size_t i = 0; i < model.size(); ++i) {
            const ModelComponent& each = model[i];
            const bool isTooBright = each.free.flux && params_.data != FittedData::Closures && each.referenceHz == 0 &&
                                     !(std::abs(each.fluxJy) < 100 * brightestJy_);
            const bool isTooWide =
                each.free.size && !(each.minorRad * survey_.shortest < 3 && each.majorRad * survey_.shortest < 300);
            if (isTooBright || isTooWide) return i + 1;
        }
        return std::nullopt;
    }

    /// Under closure quantities, the data take the antennas' phases that suit the model.
    [[nodiscard]] Observation dataBeside(const std::vector<Complex>& values) const {
        Observation data = data_;
        Samples& samples = data.samples;
        if (params_.data != FittedData::Visibilities) {
            for (const std::vector<std::int64_t>& members : simultaneousSamples(data, Timeline(data.rows))) {
                std::vector<ClosureGroup::Link> links;
                std::vector<double> phases;
                std::vector<double> logarithms;
                for (const std::int64_t i : members) {
                    const Row& row = data.rows[samples.rows[i]];
                    links.push_back(
                        {row.antenna1, row.antenna2, samples.weights[i] * std::norm(samples.values[i]) + 1e-30});
                    phases.push_back(std::arg(samples.values[i] * std::conj(values[i])));
                    logarithms.push_back(
                        std::log((std::abs(samples.values[i]) + 1e-30) / (std::abs(values[i]) + 1e-30)));
                }
                const ClosureGroup group(std::move(links));
                group.closePhases(phases.data());
                if (params_.data == FittedData::Closures) group.projectAmplitudes(logarithms.data());
                for (std::size_t k = 0; k < members.size(); ++k)
                    samples.values[members[k]] = values[members[k]] * std::polar(std::exp(logarithms[k]), phases[k]);
            }
        }
        return data;
    }

    /// While the model lacks much of the source, the residual is full of the sidelobes of the rest. A peak that does
    /// not stand out from those gives way to the highest beside the model's components.
    [[nodiscard]] std::int64_t likeliestPeak(const Image<double>& residual, const SourceModel& model) const {
        const std::int64_t highest = std::ranges::max_element(residual) - residual.begin();
        if (residual.data()[highest] > 5 * robustNoise(residual, 10'000)) return highest;
        const fourier::Field field = fieldOf(setup_.imaging);
        std::optional<std::int64_t> best;
        for (std::int64_t i = 0; i < std::ssize(residual); ++i) {
            if (best && residual.data()[i] <= residual.data()[*best]) continue;
            const int x = static_cast<int>(i % field.width) - field.width / 2;
            const int y = static_cast<int>(i / field.width) - field.height / 2;
            const auto isBeside = [&](const ModelComponent& each) {
                return std::pow(x * field.stepX - each.eastRad, 2) + std::pow(y * field.stepY - each.northRad, 2) <
                       std::pow(each.majorRad + 5 / survey_.longest, 2);
            };
            if (std::ranges::any_of(model, isBeside)) best = i;
        }
        return best.value_or(highest);
    }

    /// Tries round Gaussians of three sizes at the residual's peak, and takes the best into the model if it is real.
    ModelFit::Proposal propose(Minimum& best) const {
        const std::vector<Complex> before = predictModel(best.model, data_, job_);
        const Observation dataBefore = dataBeside(before);
        const Image<double> residual = residualImage(setup_, dataBefore, before, job_);
        const fourier::Field field = fieldOf(setup_.imaging);
        const std::int64_t peak = likeliestPeak(residual, best.model);
        const int x = static_cast<int>(peak % field.width) - field.width / 2;
        const int y = static_cast<int>(peak / field.width) - field.height / 2;
        ModelComponent added{{x * field.stepX, y * field.stepY, residual.data()[peak]}, {true, true, true}};
        std::optional<Minimum> winner;
        for (const double fringes : {0.3, 1.5, 5.0}) {
            added.majorRad = added.minorRad = fringes / survey_.longest;
            SourceModel model = best.model;
            model.push_back(added);
            Minimum tried = descendFrom(model, misfit_, std::max(1, params_.iterations), job_);
            const auto turnsNegative = [](const ModelComponent& start, const ModelComponent& end) {
                return start.fluxJy * end.fluxJy <= 0;
            };
            const bool isSensible =
                !runaway(tried.model) && std::ranges::equal(model, tried.model, std::not_fn(turnsNegative));
            if (isSensible && (!winner || tried.equations.chi2 < winner->equations.chi2)) winner = std::move(tried);
        }
        // Schwarz's criterion for four more numbers, and what the highest of so many beams of noise would gain.
        const double beams = std::max(1.0, std::pow(field.width * field.stepY * survey_.longest, 2));
        ModelFit::Proposal proposal{added, 0, std::sqrt(4 * std::log(misfit_.count()) + 2 * std::log(beams))};
        if (!winner || misfit_.count() <= std::ssize(winner->equations.downhill)) return proposal;
        // What a model without noise leaves is the rounding of the file's numbers.
        const double variance = std::max(winner->equations.chi2 / static_cast<double>(freedomOf(*winner)),
                                         1e-12 * brightestJy_ * brightestJy_ * survey_.sumOfWeights);
        proposal.component = winner->model.back();
        const std::vector<Complex> after = predictModel(winner->model, data_, job_);
        const double againstNoise = (best.equations.chi2 - winner->equations.chi2) / variance;
        const double againstErrors =
            devianceOf(dataBefore, before, misfit_.count()) - devianceOf(dataBeside(after), after, misfit_.count());
        proposal.significance = std::sqrt(std::max(0.0, std::min(againstNoise, againstErrors)));
        proposal.isTaken = proposal.significance > proposal.needed;
        if (proposal.isTaken) best = std::move(*winner);
        return proposal;
    }

    void finish(const Minimum& best, ModelFit& fit) const {
        fit.model = best.model;
        fit.chi2 = best.equations.chi2;
        if (!std::isfinite(fit.chi2))
            throw InputError(TEXT("the model's visibilities are not finite; check its fluxes and spectral indices"));
        fit.degreesOfFreedom = freedomOf(best);
        fit.freeParameters = static_cast<int>(best.equations.downhill.size());
        fit.hasConverged = best.hasConverged;
        fit.sigmas.resize(fit.model.size());
        if (params_.iterations == 0) return;
        fit.sigmas = formalErrors(best);
        // An axis that the data press towards 0 never arrives, and a size of 0 would be read back as a fixed point.
        const double leastRad = 1e-5 / survey_.longest;
        for (ModelComponent& each : fit.model) {
            if (!each.free.size) continue;
            each.majorRad = std::max(each.majorRad, leastRad);
            if (each.minorRad < leastRad)
                each.minorRad = each.free.elongation && each.majorRad > leastRad ? 0 : leastRad;
        }
        if (const double misfit = fit.proposals.empty() ? 0 : fit.reducedChi2() * weightScaleOf(data_); misfit > 10)
            job_.warn({TEXT("the model misses the data by a chi-square of %1 for each number, so its components only "
                            "sketch the source; add more, or calibrate the data with radio map"),
                       misfit});
        if (!best.hasConverged)
            job_.warn({TEXT("the fit has not converged in %1 iterations, so its errors do not hold; fit again from "
                            "this model"),
                       params_.iterations});
        if (params_.bootstrap > 0)
            fit.bootstrap =
                bootstrapErrors(best.model, misfit_, params_, job_.stage(fit.proposals.empty() ? 0 : 0.5, 1));
    }

    const Setup& setup_;
    const Observation& data_;
    const JobContext& job_;
    const FitParams& params_ = setup_.fit;
    const Misfit misfit_{data_, params_.data, job_};
    const Survey survey_ = Selection(data_, {}, job_).survey();
    double brightestJy_ = 0;
};

} // namespace

SourceModel sourceModelOf(const Setup& setup) {
    if (trim(setup.model.components).empty()) return setup.modelFile ? *setup.modelFile : SourceModel();
    std::string lines = setup.model.components;
    std::ranges::replace(lines, ';', '\n');
    return parseDifmapModel(lines, "model.components");
}

std::string componentsText(const SourceModel& model) {
    return model.empty() ? "0" : join(difmapLines(model, 9), "; "); // A line without flux hides the file's model.
}

Observation dataToModel(const Setup& setup, const Device& device, const JobContext& job) {
    requireCalibrated(setup);
    return selectedInMemory(*observationOf(setup, device, job), setup.flags, job);
}

Image<double> residualImage(const Setup& setup, Observation data, const std::vector<Complex>& values,
                            const JobContext& job) {
    const int size = setup.imaging.sizePx;
    requireMemory(50.0 * size * size, {TEXT("an image of %1 by %2 pixels"), size, size});
    std::ranges::transform(data.samples.values, values, data.samples.values.begin(), std::minus());
    const auto kept = std::make_shared<Observation>(std::move(data));
    const std::vector<double> weights = Visibilities(kept, {}, setup.imaging, {}, job).imagingWeightsOf(kept->samples);
    return Gridder(kept->samples.uvw, fieldOf(setup.imaging), {.accuracy = 1e-3}, {})
        .image({kept->samples.values, weights}, job);
}

ModelFit fitModel(const Setup& setup, const Observation& data, const JobContext& job) {
    return ModelFitter(setup, data, job).run();
}

Derived derivedFor(const ModelFit& fit, std::size_t index, const Observation& data, double redshift) {
    const ModelComponent& component = fit.model[index];
    const double eastRad = component.eastRad - fit.model[0].eastRad;
    const double northRad = component.northRad - fit.model[0].northRad;
    Derived derived{std::hypot(eastRad, northRad), std::atan2(eastRad, northRad)};
    const double margin = 2 * std::sqrt(fit.reducedChi2());
    const auto limitOf = [&](double axisRad, double errorOfSquare) {
        if (axisRad * axisRad >= margin * errorOfSquare) return axisRad;
        derived.isResolved = false;
        return std::sqrt(axisRad * axisRad + margin * errorOfSquare);
    };
    derived.majorLimitRad = limitOf(component.majorRad, fit.sigmas[index].majorSquared);
    const double areaSr = derived.majorLimitRad * limitOf(component.minorRad, fit.sigmas[index].minorSquared);
    if (!(areaSr > 0) || component.shape == Shape::Ring) return derived;
    // The flux over the peak brightness, as a share of the product of the axes.
    const double share = component.shape == Shape::Gaussian ? pi / (4 * std::numbers::ln2)
                         : component.shape == Shape::Disc   ? pi / 4
                                                            : pi / 6;
    const double hz = component.referenceHz > 0 ? component.referenceHz
                                                : (data.description.lowestHz + data.description.highestHz) / 2;
    constexpr double boltzmannJyM2PerK = 1380.649;
    derived.temperatureK = (1 + redshift) * component.fluxJy * std::pow(speedOfLightMPerS / hz, 2) /
                           (2 * boltzmannJyM2PerK * share * areaSr);
    return derived;
}

} // namespace skybeam::radio
