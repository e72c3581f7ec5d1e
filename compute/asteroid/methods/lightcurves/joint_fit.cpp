#include "compute/asteroid/methods/lightcurves/joint_fit.h"

#include "compute/asteroid/methods/lightcurves/minkowski.h"
#include "compute/asteroid/methods/score/parameters.h"
#include "compute/asteroid/methods/score/sense.h"
#include "compute/asteroid/methods/tools/first_guess.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/harmonics.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/point_spread.h"
#include "compute/core/random-inl.h"
#include "compute/numerics/linear_algebra.h"

#include <algorithm>
#include <numeric>

namespace skybeam::asteroid {
namespace {

/// A mesh whose values are the radii toward evenly spread directions.
Component radialComponent() {
    constexpr int vertices = 1002;
    Mesh mesh = asVertices({.values = {{2}, {1}, {1}}, .thetaSteps = 20}, vertices).base->mesh;
    std::vector<Vec3> directions;
    directions.reserve(mesh.vertices.size());
    for (Vec3& vertex : mesh.vertices) directions.push_back(unit(std::exchange(vertex, {})));
    return {.kind = ComponentKind::Vertex,
            .values = std::vector<Param>(directions.size(), {1}),
            .base = std::make_shared<const VertexBase>(VertexBase{std::move(mesh), std::move(directions)})};
}

Mesh meshOfRadii(const Component& radial, const std::vector<double>& radii, double scale) {
    Mesh mesh = radial.base->mesh;
    for (std::size_t v = 0; v < radii.size(); ++v) mesh.vertices[v] = scale * radii[v] * radial.base->directions[v];
    return mesh;
}

/// The volume, and the centre of mass.
std::pair<double, Vec3> bulkOf(const Mesh& mesh) {
    double volume = 0;
    Vec3 moment;
    for (const Facet& facet : mesh.facets) {
        const double cone = dot(areaVector(mesh, facet), mesh.vertices[facet[0]]) / 6;
        volume += cone;
        moment += 0.75 * cone * centroid(mesh, facet);
    }
    return {volume, (1 / volume) * moment};
}

double sumOfSquares(const std::vector<double>& values) {
    return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

/// The images' free offsets and blurs.
std::vector<Parameter> imageParametersOf(Problem& problem) {
    std::vector<Parameter> parameters = parametersOf(problem);
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.kind != ParameterClass::ImageOffset; });
    return parameters;
}

} // namespace

JointFit::JointFit(const ConvexModel& model, const ConvexBasis& basis, const ConvexData& data,
                   const Observations& others, const ConvexFitOptions& options, const JobContext& job)
    : basis_(basis),
      data_(data),
      events_(others.occultations),
      options_(options),
      job_(job),
      firstChi2_(model.chi2),
      images_{{.skyPixels = 151, .rebinning = Rebinning::Exact},
              {.components = {radialComponent()},
               .opticalLaws = {{.kind = LawKind::Kaasalainen,
                                .values = {{1}, {convexLambert / (4 + convexLambert)}, {0}, {1}, {0}}}}}},
      edges_(edgesOf(images_.model.components.front().base->mesh.facets)),
      state_{.model = model, .diameterKm = diameterFromFramesKm(others).value_or(0)} {
    if (!(state_.diameterKm > 0)) throw InputError(TEXT("nothing stands out of the images' noise; leave them out"));
    bool hasWeight = false;
    for (const DataSet& set : others.sets) {
        if (set.kind != SetKind::OpticalImage) continue;
        images_.observations.sets.emplace_back(set).law = 0;
        trusts_.insert(trusts_.end(), set.frames.size(), 1);
        for (const Frame& frame : set.frames) hasWeight = hasWeight || frame.weight > 0;
    }
    for (const Parameter& parameter : imageParametersOf(images_)) state_.imageValues.push_back(parameter.param->value);
    if (hasWeight) evaluator_ = std::make_shared<Evaluator>(images_, makeRenderer({}, job));
}

std::vector<std::vector<double>> JointFit::radiiOf(const std::vector<ConvexModel>& models) const {
    std::vector<std::vector<double>> areaSets;
    for (const ConvexModel& model : models) {
        const std::vector<float> areas = basis_.areasOf(model);
        areaSets.emplace_back(areas.begin(), areas.end());
    }
    const std::vector<Vec3> normals = spiralDirections(static_cast<int>(areaSets.front().size()));
    const Component& radial = images_.model.components.front();
    const auto radiiAbout = [&](const Vec3& centre, const std::vector<double>& heights) {
        std::vector<Vec3> poles; // A ray leaves through the face whose pole lies farthest along it.
        poles.reserve(heights.size());
        for (std::size_t j = 0; j < heights.size(); ++j)
            poles.push_back(1 / (heights[j] - dot(centre, normals[j])) * normals[j]);
        std::vector<double> radii;
        radii.reserve(radial.values.size());
        for (const Vec3& direction : radial.base->directions) {
            double farthest = 0;
            for (const Vec3& pole : poles) farthest = std::max(farthest, dot(pole, direction));
            radii.push_back(1 / farthest);
        }
        return radii;
    };
    std::vector<std::vector<double>> all = minkowskiHeights(normals, std::move(areaSets), job_);
    const Vec3 centre = bulkOf(meshOfRadii(radial, radiiAbout({}, all.front()), 1)).second;
    for (std::vector<double>& values : all) {
        values = radiiAbout(centre, values);
        const double diameter = std::cbrt(6 / pi * bulkOf(meshOfRadii(radial, values, 1)).first);
        for (double& radius : values) radius /= diameter;
    }
    return all;
}

JointFit::State JointFit::moved(const std::vector<double>& move) const {
    State state = state_;
    state.model = movedBy(state.model, move, data_);
    state.diameterKm *= std::exp(move[convexCount()]);
    for (std::size_t k = 0; k < state.imageValues.size(); ++k) state.imageValues[k] += move[convexCount() + 1 + k];
    return state;
}

Problem JointFit::problemOf(const State& state) const {
    Problem problem = images_;
    for (std::size_t v = 0; Param& value : problem.model.components.front().values)
        value.value = state.diameterKm * state.radii[v++];
    problem.model.spin = state.model.spin(data_.epochJd);
    for (std::size_t k = 0; const Parameter& parameter : imageParametersOf(problem))
        parameter.param->value = std::clamp(state.imageValues[k++], parameter.limits.low, parameter.limits.high);
    resolveTies(problem);
    return problem;
}

std::vector<double> JointFit::residualsOf(const State& state) const {
    job_.throwIfStopped();
    const Problem problem = problemOf(state);
    std::vector<double> residuals;
    const Mesh mesh = meshOfRadii(problem.model.components.front(), state.radii, state.diameterKm);
    for (const Occultation& event : events_)
        std::ranges::copy(scoreOccultation(event, mesh, edges_, problem.model.spin).residuals,
                          std::back_inserter(residuals));
    if (!evaluator_) return residuals;
    const Evaluation evaluation = evaluator_->evaluate(problem, Detail::Images);
    const Measurements& measured = *evaluation.scene->measurements;
    for (std::size_t f = 0; const SetScore& set : evaluation.sets) {
        for (const FrameScore& score : set.frames) {
            const FrameLayout& layout = evaluation.scene->frames[f];
            const double weight = layout.weight * trusts_[f++];
            for (std::int64_t pixel = layout.firstPixel; const float km2 : score.modelKm2) {
                if (const double own = measured.weights[pixel]; own > 0)
                    residuals.push_back(std::sqrt(weight * own) *
                                        (score.calfact * km2 - measured.weightedData[pixel] / own));
                ++pixel;
            }
        }
    }
    return residuals;
}

void JointFit::differentiate(bool freesAll) {
    constexpr double step = 0.02; // It moves the limb by about one pixel of the sky grid.
    const int terms = basis_.termCount();
    const int count = convexCount() + 1 + static_cast<int>(state_.imageValues.size());
    freesAll_ = freesAll;
    images_.options.skyWidthKm = 2.5 * state_.diameterKm * std::ranges::max(state_.radii);
    residuals_ = residualsOf(state_);

    const auto stepOf = [&](int k) {
        return k < terms ? step * (1 + harmonicDegreeOf(k + 1)) : k > convexCount() ? 10 * step : step;
    };
    std::vector<ConvexModel> shapes(freesAll ? terms + 1 : 0, state_.model);
    for (int k = 0; freesAll && k < terms; ++k) shapes[k + 1].shape[k] += stepOf(k);
    const auto radii = freesAll ? radiiOf(shapes) : std::vector<std::vector<double>>();

    slopes_ = Image<double>(static_cast<int>(residuals_.size()), count);
    for (int k = freesAll ? 0 : convexCount(); k < count; ++k) {
        if (k >= terms + SurgeAmplitude && k < convexCount()) continue; // Each image has its own calibration.
        std::vector<double> move(count);
        move[k] = stepOf(k);
        State state = moved(move);
        if (k < terms) state.radii = radii[k + 1];
        const std::vector<double> residuals = residualsOf(state);
        for (int i = 0; i < slopes_.width(); ++i) slopes_.at(i, k) = (residuals[i] - residuals_[i]) / move[k];
    }
    curvature_ = numerics::productsOfRows(slopes_);
}

std::vector<double> JointFit::stepFor(const ConvexEquations& light, const std::vector<double>& residuals,
                                      double damping) const {
    constexpr double held = 1e30;
    Image<double> matrix = curvature_;
    std::vector<double> downhill(matrix.width());
    for (int k = 0; k < matrix.width(); ++k) {
        downhill[k] = -std::inner_product(residuals.begin(), residuals.end(), &slopes_.at(0, k), 0.0);
        matrix.at(k, k) = matrix.at(k, k) * (1 + damping) + 0.1;
        if (k >= convexCount()) continue;
        downhill[k] += light.downhill[k];
        for (int other = 0; other < convexCount(); ++other) matrix.at(other, k) += light.matrix.at(other, k);
        matrix.at(k, k) +=
            !freesAll_ || options_.holds(k - basis_.termCount(), data_) ? held : damping * light.matrix.at(k, k);
    }
    return numerics::solveSymmetric(matrix, downhill);
}

void JointFit::descend(bool freesAll, int iterations) {
    constexpr int mostTries = 4;
    constexpr double longestMove = 2;
    ConvexEquations light = convexEquations(state_.model, basis_, data_, options_);
    double damping = 1e-4;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        differentiate(freesAll);
        const double resolved = sumOfSquares(residuals_);
        double gain = 0;
        for (int tries = 0; tries < mostTries && !(gain > 0); ++tries) {
            std::vector<double> move = stepFor(light, residuals_, damping);
            const double longest =
                std::max(5 * std::abs(move[convexCount()]),
                         std::abs(std::ranges::max(move, {}, [](double each) { return std::abs(each); })));
            for (double& each : move) each /= std::max(1.0, longest / longestMove);
            State trial = moved(move);
            if (freesAll) trial.radii = radiiOf({trial.model}).front();
            ConvexEquations there = freesAll ? convexEquations(trial.model, basis_, data_, options_) : light;
            std::vector<double> residuals = residualsOf(trial);
            gain = light.chi2 + resolved - there.chi2 - sumOfSquares(residuals);
            damping = gain > 0 ? std::max(damping / 10, 1e-5) : 20 * damping;
            if (!(gain > 0)) continue;
            Problem legal = problemOf(trial);
            for (std::size_t k = 0; const Parameter& parameter : imageParametersOf(legal))
                trial.imageValues[k++] = parameter.param->value;
            state_ = std::move(trial);
            light = std::move(there);
            residuals_ = std::move(residuals);
        }
        if (!(gain > 1 + 0.002 * resolved)) break;
    }
    state_.model.chi2 = light.chi2;
}

void JointFit::place() {
    state_.radii = radiiOf({state_.model}).front();
    images_.options.skyWidthKm = 2.5 * state_.diameterKm * std::ranges::max(state_.radii);
    const auto weigh = [&] {
        if (!evaluator_) return;
        const Problem problem = problemOf(state_);
        const Evaluation evaluation = evaluator_->evaluate(problem, Detail::Images);
        for (std::size_t k = 0; const auto [s, f] : placesOf(problem.observations, SetKind::OpticalImage))
            trusts_[k++] = trustInImage(problem.observations.sets[s].frames[f], evaluation.sets[s].frames[f]);
    };
    weigh();
    for (int round = 0; round < 2; ++round) {
        descend(false, 8);
        weigh();
    }
}

const ConvexModel& JointFit::refine(bool freesAll) {
    descend(freesAll, 5);
    return state_.model;
}

ResolvedScore JointFit::score() const {
    ResolvedScore score{.diameterKm = state_.diameterKm,
                        .cost = sumOfSquares(residuals_) + state_.model.chi2 - firstChi2_};
    Problem problem = problemOf(state_);
    const Mesh mesh = meshOfRadii(problem.model.components.front(), state_.radii, state_.diameterKm);
    for (const Occultation& event : events_) {
        const double km = scoreOccultation(event, mesh, edges_, problem.model.spin).rmsKm;
        score.chordRmsKm = std::hypot(score.chordRmsKm.value_or(0), km / std::sqrt(events_.size()));
        score.dof += event.dof();
    }
    for (std::size_t k = 0; const auto [s, f] : placesOf(problem.observations, SetKind::OpticalImage))
        problem.observations.sets[s].frames[f].weight *= trusts_[k++];
    score.images.problem = problem;
    if (!evaluator_) return score;
    Evaluator weighed(problem, makeRenderer({}, job_));
    score.images = resultOf(problem, weighed);
    score.dof += score.images.evaluation.dof;
    return score;
}

std::pair<ConvexModel, double> JointFit::refit(const ConvexData& data, const ConvexFitOptions& options) const {
    namespace random = lanes::SKYBEAM_LANES;
    // Each residual scatters as much as its weight says, and more if the chords are missed by more.
    double dof = 0;
    double chi2 = 0;
    for (std::size_t k = 0; const Occultation& event : events_) {
        dof += event.dof();
        for (const Chord& chord : event.chords)
            for (int end = chord.isMiss ? 1 : 0; end < 2; ++end) chi2 += std::pow(residuals_[k++], 2);
    }
    const double deviation = std::sqrt(std::max(1.0, chi2 / std::max(dof, 1.0)));
    std::vector<double> residuals = residuals_;
    for (std::size_t k = 0; k < residuals.size(); ++k) {
        const random::RandomBits bits = random::randomBits(5, k, options.member);
        double noise = 0;
        double unused = 0;
        random::normalPair(bits.a, bits.b, noise, unused);
        residuals[k] += deviation * noise;
    }
    const State state = moved(stepFor(convexEquations(state_.model, basis_, data, options), residuals, 0));
    return {freesAll_ ? state.model : fitConvex(state_.model, basis_, data, options, job_), state.diameterKm};
}

} // namespace skybeam::asteroid
