#include "compute/asteroid/methods/score/evaluator.h"

#include <algorithm>
#include <numbers>

namespace skybeam::asteroid {
namespace {

constexpr double intensityPerKm2 = 1 / (kmPerAu * kmPerAu);

CurveData curveData(const Problem& problem, const DataSet& set, const SceneBuilder& scenes, const SetPlan& plan) {
    std::vector<double> knots(plan.viewCount);
    for (int v = 0; v < plan.viewCount; ++v) knots[v] = scenes.sightlines()[plan.firstSightline + v].jd;
    CurveData data{.epochs = plan.epochs, .spline = numerics::Spline(std::move(knots))};
    for (const Photometry& point : *set.curve.points) {
        for (int view = 0; view < set.smearing.views; ++view)
            data.jds.push_back(asteroidJdAt(set, set.smearing.viewJd(point.jd, view), problem.options.correctsLightTime,
                                            set.location));
        const double intensity = intensityOf(point.magnitude, problem.options.sunMagnitude(set.law));
        const double error = 0.4 * std::numbers::ln10 * point.errorMag * intensity;
        data.intensities.push_back(intensity);
        data.weights.push_back(1 / (error * error));
    }
    return data;
}

FrameScore scoreFrame(const FrameLayout& frame, const EchoSums& sums) {
    const double calfact = frame.calfact(sums);
    const double chi2 =
        frame.oo + sums.overflowCells - 2 * calfact * sums.om + calfact * calfact * (sums.mm + sums.overflowSquares);
    return {frame.weight * chi2, frame.dof, calfact, sums};
}

} // namespace

double intensityOf(double magnitude, double sunMagnitude) {
    return std::pow(10, -0.4 * (magnitude - sunMagnitude));
}
double magnitudeOf(double intensity, double sunMagnitude) {
    return sunMagnitude - 2.5 * std::log10(intensity);
}

Evaluator::Evaluator(const Problem& problem, std::unique_ptr<Renderer> renderer)
    : scenes_(problem), curves_(problem.observations.sets.size()), renderer_(std::move(renderer)) {
    for (std::size_t s = 0; s < curves_.size(); ++s)
        if (const DataSet& set = problem.observations.sets[s]; set.isLightcurve())
            curves_[s] = curveData(problem, set, scenes_, scenes_.plans()[s]);
}

void Evaluator::scoreCurve(const Problem& problem, int set, const std::vector<double>& lightKm2, SetScore& score,
                           std::vector<double>& slopes) const {
    const DataSet& source = problem.observations.sets[set];
    const SetPlan& plan = scenes_.plans()[set];
    const CurveData& data = curves_[set];
    const int views = source.smearing.views;
    CurveScore& curve = score.curve;
    for (int v = 0; v < plan.viewCount; ++v) curve.calculated.push_back(intensityPerKm2 * lightKm2[plan.firstView + v]);
    const std::vector<double> samples = data.spline.interpolate(curve.calculated, data.jds);
    curve.modelled.resize(data.intensities.size());
    for (std::size_t i = 0; i < samples.size(); ++i) curve.modelled[i / views] += samples[i] / views;

    double om = 0;
    double mm = 0;
    for (std::size_t i = 0; i < curve.modelled.size(); ++i) {
        om += data.weights[i] * data.intensities[i] * curve.modelled[i];
        mm += data.weights[i] * curve.modelled[i] * curve.modelled[i];
    }
    curve.calfact = !source.curve.calfact.isFree() ? source.curve.calfact.value : om > 0 ? om / mm : 1e-40;
    std::vector<double> sampleSlopes;
    for (std::size_t i = 0; i < curve.modelled.size(); ++i) {
        const double residual = curve.calfact * curve.modelled[i] - data.intensities[i];
        const double weight = source.curve.weight * data.weights[i];
        score.chi2 += weight * residual * residual;
        sampleSlopes.insert(sampleSlopes.end(), views, 2 * weight * residual * curve.calfact * intensityPerKm2 / views);
    }
    std::ranges::copy(data.spline.pullBack(sampleSlopes, data.jds), slopes.begin() + plan.firstView);
}

Evaluation Evaluator::withScene(const Problem& problem) {
    Evaluation result{.dof = scenes_.dof()};
    lastScene_ = result.scene = std::make_shared<const Scene>(scenes_.build(problem, result.flags, lastScene_.get()));
    return result;
}

Evaluation Evaluator::evaluate(const Problem& problem, Detail detail) {
    Evaluation result = withScene(problem);
    const Scene& scene = *result.scene;
    const auto gradient = detail == Detail::Gradient ? std::make_unique<SurfaceGradient>(scene.surface) : nullptr;
    renderer_->expect(scene, detail == Detail::Images, gradient != nullptr);
    if (detail == Detail::Pictures) result.viewsDevice = renderer_->viewsDevice();
    const bool staysOnGpu = result.viewsDevice.isCuda();
    const bool keepsImages = detail == Detail::Images || (detail == Detail::Pictures && !staysOnGpu);
    Rendering drawn = renderer_->render(scene, keepsImages, gradient.get());
    const auto pictures = staysOnGpu ? renderer_->picturesOnDevice(scene) : std::vector<FramePictures>();
    complete(problem, std::move(drawn), gradient.get(), result);
    for (std::size_t f = 0; SetScore& set : result.sets) {
        for (std::size_t k = 0; staysOnGpu && k < set.frames.size(); ++k, ++f) {
            set.frames[k].onDevice = pictures[f];
            set.frames[k].modelKm2 = pictures[f].km2;
        }
    }
    return result;
}

void Evaluator::evaluateAll(int count, const std::function<const Problem&(int)>& problemAt, Detail detail,
                            const std::function<void(int, Evaluation)>& take) {
    for (int first = 0; first < count;) {
        std::vector<Evaluation> batch{withScene(problemAt(first))};
        renderer_->expect(*batch.front().scene, detail == Detail::Images, false);
        const int size = std::min(count - first, renderer_->batchSize(*batch.front().scene));
        std::vector scenes{batch.front().scene.get()};
        while (std::ssize(batch) < size)
            scenes.push_back(batch.emplace_back(withScene(problemAt(first + std::ssize(scenes)))).scene.get());
        std::vector<Rendering> drawn = renderer_->renderAll(scenes, detail == Detail::Images);
        for (int k = 0; k < size; ++k, ++first) {
            complete(problemAt(first), std::move(drawn[k]), nullptr, batch[k]);
            take(first, std::move(batch[k]));
        }
    }
}

void Evaluator::complete(const Problem& problem, Rendering drawn, SurfaceGradient* gradient, Evaluation& result) {
    const Scene& scene = *result.scene;
    auto& [echoes, lightKm2] = drawn;
    std::vector<double> lightSlopes(lightKm2.size());
    for (int s = 0; s < std::ssize(curves_); ++s) {
        const DataSet& set = problem.observations.sets[s];
        const SetPlan& plan = scenes_.plans()[s];
        SetScore& score = result.sets.emplace_back(SetScore{.dof = plan.dof});
        if (set.isLightcurve()) scoreCurve(problem, s, lightKm2, score, lightSlopes);
        for (int f = plan.firstFrame; f < plan.firstFrame + std::ssize(set.frames); ++f) {
            FrameScore& frame = score.frames.emplace_back(scoreFrame(scene.frames[f], echoes.sums[f]));
            if (!echoes.imagesKm2.empty()) frame.modelKm2 = std::move(echoes.imagesKm2[f]);
            score.chi2 += frame.chi2;
        }
        result.chi2 += score.chi2;
    }

    for (const Occultation& event : problem.observations.occultations) {
        const Surface& surface = scene.surface;
        result.occultations.push_back(scoreOccultation(event, surface.mesh, surface.topology->edges, problem.model.spin,
                                                       gradient ? &gradient->vertices : nullptr));
        result.chi2 += result.occultations.back().chi2;
        result.dof += event.dof();
    }

    result.penalties = penaltiesOf(problem, scene, gradient, result.dof);
    result.objective = result.chi2 / result.dof;
    for (const PenaltyValue& penalty : result.penalties) result.objective += penalty.weight * penalty.base;
    double factor = 1;
    for (const BadFlag& flag : result.flags.all)
        factor *= flag.raised ? problem.options.badFactor * std::exp(flag.logFactor) : 1;
    result.objective *= factor;
    if (std::isnan(result.objective)) result.objective = std::numeric_limits<double>::infinity();

    if (gradient) {
        renderer_->addLightGradient(scene, lightSlopes, *gradient);
        result.vertexGradient = gradient->total(scene.surface);
        for (Vec3& slope : result.vertexGradient) slope = factor / result.dof * slope;
    }
}

void adoptCalfacts(const Evaluation& evaluation, Observations& observations) {
    for (std::size_t s = 0; s < observations.sets.size(); ++s) {
        DataSet& set = observations.sets[s];
        if (set.isLightcurve()) set.curve.calfact.value = evaluation.sets[s].curve.calfact;
        for (std::size_t f = 0; f < set.frames.size(); ++f)
            set.frames[f].calfact.value = evaluation.sets[s].frames[f].calfact;
    }
}

} // namespace skybeam::asteroid
