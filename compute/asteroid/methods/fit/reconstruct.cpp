#include "compute/asteroid/methods/fit/reconstruct.h"

#include "compute/asteroid/methods/fit/convex_start.h"
#include "compute/asteroid/methods/fit/physical_limits.h"
#include "compute/asteroid/methods/fit/reweighting.h"
#include "compute/asteroid/methods/fit/rigid_fit.h"
#include "compute/asteroid/methods/fit/search.h"
#include "compute/asteroid/methods/lightcurves/convex_seed.h"
#include "compute/asteroid/methods/score/sense.h"
#include "compute/asteroid/methods/tools/align_delays.h"
#include "compute/asteroid/methods/tools/coarsen.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/moments.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

constexpr double distinctPolesDeg = 12;

/// One fit. Its data are summed into cells of the mean radius over `cellsPerRadius`, or for 0 taken as they are.
struct Stage {
    ComponentKind kind;
    int size; ///< The harmonic degree, or the number of vertices.
    double cellsPerRadius;
    double roughnessWeight;
};

/// Coarse cells draw a far model in, but they also bias it, so rivals are compared on nearly the real data.
constexpr double fineCells = 30;
constexpr Stage ellipsoidStage{ComponentKind::Ellipsoid, 0, fineCells, 0};
constexpr std::array coarseStages{Stage{ComponentKind::Harmonic, 3, 6, 10}, Stage{ComponentKind::Harmonic, 5, 9, 10}};
constexpr Stage decidingStage{ComponentKind::Harmonic, 5, fineCells, 10};
constexpr std::array laterStages{Stage{ComponentKind::Harmonic, 8, fineCells, 10},
                                 Stage{ComponentKind::Harmonic, 12, 0, 3}, Stage{ComponentKind::Vertex, 1002, 0, 3},
                                 Stage{ComponentKind::Vertex, 2562, 0, 3}, Stage{ComponentKind::Vertex, 10242, 0, 3}};

/// How hard a fit tries.
struct Effort {
    double tolerance = 2e-3;
    int iterations = 60;
    bool resizes = false; ///< The stage starts with a rigid fit.
};

struct Candidate {
    double objective = 0;
    Problem problem;
    double chi2 = 0;
    bool isPossible = false;
};

/// Where the data allow a wide range of sizes, chance decides which fits best. One from the middle errs least.
/// Returns the factor that would take that one to the very middle.
double leadWithMiddleSize(std::vector<Candidate>& ranked) {
    constexpr double wideRatio = 1.15;
    const auto possible =
        std::ranges::subrange(ranked.begin(), std::ranges::stable_partition(ranked, &Candidate::isPossible).begin());
    const auto logSizeOf = [](const Candidate& each) {
        return std::log(Moments(surfaceOf(each.problem.model)).radiusKm());
    };
    const double low = logSizeOf(*std::ranges::min_element(possible, {}, logSizeOf));
    const double high = logSizeOf(*std::ranges::max_element(possible, {}, logSizeOf));
    if (high - low < std::log(wideRatio)) return 1;
    const auto middle = std::ranges::min_element(
        possible, {}, [&](const Candidate& each) { return std::abs(2 * logSizeOf(each) - low - high); });
    const double factor = std::exp((low + high) / 2 - logSizeOf(*middle));
    std::rotate(ranked.begin(), middle, middle + 1);
    return factor;
}

/// Says what the data leave open, which is no fault of the model.
void warnOfWhatIsOpen(const Result& result, const Model& given, const JobContext& job) {
    constexpr double equatorialDeg = 15;
    constexpr double mostSizeRatio = 1.5;
    const Problem& problem = result.problem;
    std::vector<std::string> poles;
    for (const Rival& rival : result.rivals)
        if (rival.isPossible)
            poles.push_back('(' + formatFixed(rival.model.spin.poleLambdaDeg(), 0) + "°, " +
                            formatFixed(rival.model.spin.poleBetaDeg(), 0) + "°)");
    if (poles.size() > 1)
        job.warn({TEXT("the poles %1 fit about equally well; data from another direction would choose among them"),
                  join(poles, ", ")});
    double highestDeg = 0;
    std::vector<Vec3> views;
    for (const DataSet& set : problem.observations.sets) {
        const auto [least, most] = subObserverLatitudesDeg(problem, set);
        highestDeg = std::max({highestDeg, -least, most});
        for (const Frame& frame : set.frames) views.push_back(positionAt(*set.ephemeris, frame.date.jd(), {}));
        if (set.isLightcurve()) views.push_back(positionAt(*set.ephemeris, set.curve.points->front().jd, {}));
    }
    double arcRad = 0;
    for (const Vec3& view : views) arcRad = std::max(arcRad, angleBetweenRad(view, views.front()));
    if (highestDeg < equatorialDeg)
        job.warn({TEXT("all views lie within %1° of the equator, so the polar axis is loose, and north is hardly told "
                       "from south"),
                  std::ceil(highestDeg)});
    if (arcRad < 10 * radPerDeg && std::ranges::all_of(problem.observations.sets, &DataSet::isRadar))
        job.warn({TEXT("the echoes span only %1° of the sky, so the pole may lie anywhere on a ring about the line of "
                       "sight, and the mirror twin fits as well"),
                  std::ceil(arcRad / radPerDeg)});
    if (const int count = unitCount(problem.observations); count < 10 && imagePlaces(problem.observations).empty())
        job.warn({TEXT("%1 lightcurves or spectra do not settle a pole; that takes images, or ten or more curves from "
                       "three apparitions"),
                  count});
    const double ratio = Moments(result.evaluation.scene->surface).radiusKm() / Moments(surfaceOf(given)).radiusKm();
    if (std::abs(std::log(ratio)) > std::log(mostSizeRatio))
        job.warn(
            {TEXT("the model is %1 times as large as the one that was given; check the period and the frames' scales"),
             formatNumber(ratio, 2)});
}

/// The best few that are not near a better one, and more of them if they are close to a tie.
std::vector<PoleTrial> rivalsAmong(const std::vector<PoleTrial>& trials) {
    std::vector<PoleTrial> rivals;
    for (const PoleTrial& trial : trials) {
        const auto isNear = [&](const PoleTrial& rival) {
            return dot(rival.pole(), trial.pole()) > std::cos(distinctPolesDeg * radPerDeg);
        };
        const std::size_t most = trial.objective < 1.05 * trials.front().objective ? 5 : 3;
        if (rivals.size() < most && std::ranges::none_of(rivals, isNear)) rivals.push_back(trial);
    }
    return rivals;
}

class Reconstruction {
public:
    Reconstruction(const Problem& problem, const Device& device, JobContext& job, const Publish<Result>& publish)
        : device_(device),
          job_(job),
          publish_(publish),
          input_(problem),
          problem_(problem),
          radiusKm_(Moments(surfaceOf(problem.model)).radiusKm()) {
        problem_.options.thetaSteps = 0;
        problem_.options.action = "fit";
        problem_.options.sequential.firstParameter = 0;
        problem_.options.penaltyWeights = {};
        setFree(problem_, Group::Pole, true);
        setFree(problem_, Group::Phase, true);
    }

    /// Each step is a function of those before, so a run that was cut off is resumed by replaying their records.
    void run(const ScanParams& scan, const std::filesystem::path& checkpointsIn) {
        show(input_);
        const std::string request = describe(scan);
        if (!checkpointsIn.empty()) records_ = checkpointsIn / checkpointName(request);
        if (std::error_code ignored; std::filesystem::exists(records_, ignored))
            job_.warn(TEXT("this reconstruction was cut off before, and goes on from its checkpoint"));
        alignIfBetter(problem_);
        boundCalibrations(problem_, resultOn(problem_).problem);
        const bool wasLawHeld = freeRadarLaws(problem_);
        const ConvexStart convex = convexStartFor(problem_, scan, job_.stage(0, 0.2));
        if (convex.isEnough) return chooseConvex(convex);
        std::vector<Problem> starts = convex.starts;
        dimGlints();
        if (starts.empty()) {
            // Seen from high latitudes, a pancake would glint best.
            problem_.options.weight(Penalty::Flattening) = 0.3 * misfitOf(coarsened(problem_, radiusKm_ / 6));
            for (const PoleTrial& trial :
                 rivalsAmong(scanSpins(problem_, scan, device_, job_.stage(0, 0.2), {records_, request}).poles)) {
                adoptParameters(trial.problem, starts.emplace_back(problem_));
                setFree(starts.back(), Group::Pole, true);
            }
        }
        chooseAmong(starts);
        dimGlints();
        yardstick_ = problem_;
        improve(problem_, decidingStage);
        if (wasLawHeld) holdLawUnlessNeeded();
        radiusKm_ = Moments(surfaceOf(problem_.model)).radiusKm();
        addDetail();
        problem_ = withMasksOf(input_.observations, problem_);
        boundCalibrations(problem_, resultOn(problem_).problem);
        keepInputIfBetter();
    }

    Result finish(Outcome outcome) {
        Result result = score(withMasksOf(input_.observations, problem_), JobContext());
        result.outcome = outcome;
        if (outcome == Outcome::Converged) {
            result.rivals = rivals_;
            const std::vector<Message> doubts = doubtsAbout(result);
            if (!doubts.empty()) result.outcome = Outcome::Doubtful;
            for (const Message& doubt : doubts) job_.warn(doubt);
            warnOfWhatIsOpen(result, input_.model, job_);
        }
        holdBoundedCalibrations(result.problem);
        return result;
    }

    void removeRecords() const {
        std::error_code ignored;
        if (!records_.empty()) std::filesystem::remove_all(records_, ignored);
    }

private:
    /// The first objective stands for the data, the options and whatever else is not a parameter.
    [[nodiscard]] std::string describe(const ScanParams& scan) {
        std::string text = formatNumber(history_.front().objective, 9);
        for (const double value : {1.0 * scan.poles, scan.periodFromH, scan.periodToH})
            text += ' ' + formatNumber(value);
        for (const Parameter& parameter : parametersOf(problem_, false))
            text += (parameter.param->isFree() ? " f" : " c") + formatNumber(parameter.param->value);
        return text;
    }

    /// Whether the data and the sky grid are finer than the facets of so many vertices.
    [[nodiscard]] bool resolves(int vertices) const {
        const double sideKm = radiusKm_ * std::sqrt(4 * pi / vertices);
        const auto& sets = problem_.observations.sets;
        return std::ranges::count(sets, SetKind::DelayDoppler, &DataSet::kind) > 0 &&
               sideKm > 1.5 * std::max(resolutionKm(problem_), problem_.options.skyPixelKm());
    }

    [[nodiscard]] Result resultOn(const Problem& problem) const {
        Evaluator evaluator(problem, makeRenderer(device_, job_));
        return resultOf(problem, evaluator);
    }

    [[nodiscard]] double chi2Of(const Problem& problem) const { return resultOn(problem).evaluation.chi2; }

    /// The part of the reduced chi-square that a better model could remove.
    [[nodiscard]] double misfitOf(const Problem& problem) const {
        const Result result = resultOn(problem);
        return std::min(excessChi2(result) / result.evaluation.dof, 30.0);
    }

    /// Weighs the echoes for how well the present model meets them.
    void dimGlints() { problem_ = withGlintsDimmed(resultOn(withMasksOf(input_.observations, problem_))); }

    /// An ephemeris can be off by more than the body's radius, and a fit would then shrink the body to reach the echo.
    void alignIfBetter(Problem& problem) const {
        if (std::ranges::count(parametersOf(problem), Group::Delay, &Parameter::group) == 0 ||
            placesOf(problem.observations, SetKind::DelayDoppler).empty())
            return;
        Problem aligned = problem;
        alignDelays(aligned, job_);
        if (chi2Of(aligned) < chi2Of(problem)) problem = std::move(aligned);
    }

    /// Takes the best, and notes one rival for each pole.
    void rank(std::vector<Candidate> candidates) {
        std::ranges::stable_sort(candidates, {}, &Candidate::objective);
        const Result best = resultOn(candidates.front().problem);
        for (Candidate& candidate : candidates) {
            candidate.chi2 = chi2Of(candidate.problem);
            candidate.isPossible = candidate.chi2 < best.evaluation.chi2 + marginChi2(best);
        }
        const double factor = leadWithMiddleSize(candidates);
        problem_ = candidates.front().problem;
        if (factor != 1) {
            stretch(problem_.model, {factor, factor, factor});
            Problem held = problem_;
            setFree(held, Group::Shape, false);
            adoptParameters(fitRigidly(coarsened(held, radiusKm_ / fineCells), 1e-5, 4, device_, job_), problem_);
        }
        for (const Candidate& candidate : candidates) {
            const Model& model = candidate.problem.model;
            const auto isNear = [&](const Rival& rival) {
                return angleBetweenRad(poleOf(rival.model.spin), poleOf(model.spin)) < distinctPolesDeg * radPerDeg;
            };
            if (std::ranges::any_of(rivals_, isNear)) continue;
            rivals_.push_back({model, candidate.chi2 / noiseChi2(problem_), candidate.isPossible});
        }
    }

    /// Lightcurves at small phase angles show no hollows, so the convex models stand as they are.
    void chooseConvex(const ConvexStart& convex) {
        for (std::size_t k = 0; k < convex.starts.size(); ++k) {
            const Result result = resultOn(convex.starts[k]);
            rivals_.push_back(
                {result.problem.model, result.evaluation.chi2 / result.evaluation.dof, k < convex.possibleCount});
        }
        problem_ = convex.starts.front();
        dimGlints();
        keepInputIfBetter();
    }

    /// An ellipsoid alone can prefer the wrong pole for a rough body, and coarse data can for a smooth one. So each
    /// pole goes both ways, and the best ellipsoid then meets all the harmonic models at one degree.
    void chooseAmong(std::vector<Problem> starts) {
        problem_ = starts.front();
        yardstick_ = problem_;
        std::vector<Candidate> ellipsoids;
        for (Problem start : starts) {
            if (!start.model.components.front().isAnalytic()) continue;
            const double objective = improve(start, ellipsoidStage);
            ellipsoids.push_back({objective, start});
        }
        if (!ellipsoids.empty()) problem_ = std::ranges::min(ellipsoids, {}, &Candidate::objective).problem;
        yardstick_ = problem_;
        const std::size_t roughCount = starts.size();
        if (!ellipsoids.empty()) starts.push_back(problem_);
        std::vector<Candidate> candidates;
        for (std::size_t k = 0; k < starts.size(); ++k) {
            for (const Stage& stage : coarseStages)
                if (k < roughCount) improve(starts[k], stage);
            const double objective = improve(starts[k], decidingStage, {.resizes = true});
            candidates.push_back({objective, starts[k]});
            problem_ = std::ranges::min(candidates, {}, &Candidate::objective).problem;
            job_.setProgress(0.2 + 0.35 * (k + 1) / std::ssize(starts), 1);
        }
        // The first guess may have missed echoes that these models meet. Dimmed, those could not tell them apart.
        const double dimmedChi2 = noiseChi2(problem_);
        dimGlints();
        if (constexpr double clearRatio = 1.02; noiseChi2(problem_) > clearRatio * dimmedChi2) {
            yardstick_ = problem_;
            for (Candidate& candidate : candidates) {
                candidate.problem = withMasksOf(problem_.observations, candidate.problem);
                candidate.objective = improve(candidate.problem, decidingStage);
            }
        }
        rank(std::move(candidates));
    }

    void holdLawUnlessNeeded() {
        Problem held = problem_;
        restoreRadarLaws(input_.model, held.model);
        improve(held, decidingStage);
        if (const Result free = resultOn(problem_); chi2Of(held) < free.evaluation.chi2 + marginChi2(free))
            problem_ = held;
        else
            job_.warn(TEXT(
                "the echoes do not follow the radar law that the mod file holds constant, so its C has been fitted"));
    }

    /// Climbs the stages on three quarters of the frames and curves, for as long as the other quarter gains too.
    void addDetail() {
        constexpr int fewestUnits = 4;
        yardstick_ = problem_;
        Stage reached = decidingStage;
        const auto heldOutScore = [&](const Problem& trained) {
            Problem tested = foldOf(problem_, true);
            adoptParameters(trained, tested);
            return resultOn(tested);
        };
        if (unitCount(problem_.observations) >= fewestUnits) {
            Problem trained = foldOf(problem_, false);
            improve(trained, decidingStage);
            Result best = heldOutScore(trained);
            for (int done = 0; const Stage& stage : laterStages) {
                if (stage.size > 1002 && !resolves(stage.size)) break;
                improve(trained, stage);
                job_.setProgress(0.6 + 0.05 * ++done, 1);
                const Result score = heldOutScore(trained);
                if (!(score.evaluation.chi2 < best.evaluation.chi2 - marginChi2(best) / 3)) break;
                reached = stage;
                adoptParameters(trained, problem_);
                problem_.options = trained.options;
                dimGlints();
                yardstick_ = problem_;
                trained = foldOf(problem_, false);
                best = heldOutScore(trained);
            }
        }
        dimGlints();
        reached.cellsPerRadius = 0;
        // The penalties follow the misfit, of which they cause a part. So they are eased for as long as that pays.
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            yardstick_ = problem_;
            const Result before = resultOn(problem_);
            improve(problem_, reached, {.tolerance = 3e-4, .iterations = 100});
            const Result after = resultOn(problem_);
            if (excessChi2(after) < marginChi2(after) || excessChi2(after) > 0.7 * excessChi2(before)) break;
        }
    }

    /// A model that somebody has fitted with care may be better than any that is found from nothing.
    void keepInputIfBetter() {
        const Evaluation given = resultOn(withMasksOf(problem_.observations, input_)).evaluation;
        if (given.flags.count() > 0 || chi2Of(problem_) <= given.chi2) return;
        const bool hasRivalPole = angleBetweenRad(poleOf(input_.model.spin), poleOf(rivals_.front().model.spin)) >
                                  distinctPolesDeg * radPerDeg;
        if (!hasRivalPole) rivals_.erase(rivals_.begin());
        rivals_.insert(rivals_.begin(), {input_.model, given.chi2 / given.dof, true});
        problem_ = input_;
        job_.warn(TEXT("no reconstruction fits as well as the model that was given, so that is returned"));
    }

    /// Returns the stand-in's objective. After a stop, `problem` holds the best model of the stage.
    double improve(Problem& problem, const Stage& stage, Effort effort = {}) {
        Problem next = problem;
        for (Component& component : next.model.components) {
            if (stage.kind == ComponentKind::Ellipsoid) component.thetaSteps = 20;
            if (stage.kind == ComponentKind::Harmonic) component = asHarmonics(component, stage.size);
            if (stage.kind == ComponentKind::Vertex && std::ssize(component.values) != stage.size)
                component = asVertices(component, stage.size);
        }
        // Nothing else would hold the size still.
        if (stage.kind == ComponentKind::Harmonic && !showsSize(next.observations))
            next.model.components[0].values[0].state = State::Constant;
        const auto standInOf = [&](const Problem& whole) {
            return stage.cellsPerRadius > 0 ? coarsened(whole, radiusKm_ / stage.cellsPerRadius) : whole;
        };
        const double misfit = yardstick_ ? misfitOf(standInOf(*yardstick_)) : 0;
        choosePenalties(stage, misfit, next.options);
        Problem standIn = standInOf(next);
        if (effort.resizes) standIn = fitRigidly(standIn, 1e-5, 4, device_, job_);
        const auto adopt = [&](const Problem& fitted) {
            adoptParameters(fitted, next);
            problem = next;
        };
        const Publish<Result> watch = [&](const Result& snapshot) {
            adopt(snapshot.problem);
            show(problem);
        };
        Search search(standIn, 0, device_, job_, publish_ ? watch : Publish<Result>());
        search.useCheckpoints(records_, std::to_string(++fits_));
        const std::vector<double> finished{1};
        try {
            if (search.place() != finished)
                stage.kind == ComponentKind::Ellipsoid
                    ? fitLeastSquares(search, 2e-3, 8)
                    : fitQuasiNewton(search, effort.tolerance * shareToGain(search), effort.iterations);
        } catch (const Cancelled&) {
            search.saveCheckpoint();
            adopt(search.at(search.best()));
            throw;
        }
        search.setPlace(finished);
        search.saveCheckpoint();
        adopt(search.at(search.best()));
        evaluations_ += search.evaluations();
        show(problem);
        return search.bestObjective();
    }

    /// The worse the data are met, the more a shape could gain by turning unphysical, and so the penalties grow.
    void choosePenalties(const Stage& stage, double misfit, Options& options) const {
        const double stiffness = 1 + 40 * misfit;
        options.weight(Penalty::Nonsmooth) = stage.roughnessWeight * stiffness;
        options.weight(Penalty::Concavity) = stage.kind == ComponentKind::Vertex ? stiffness : 0;
        // A body need not be uniform, so data that a model meets may move its centre of mass and tilt its axes.
        constexpr double usualOffset = 0.02; // Of the radius.
        const double prior = std::min(1.0, 1 / (usualOffset * usualOffset * noiseChi2(input_)));
        for (const Penalty penalty : {Penalty::ComDev, Penalty::InertiaDevUni, Penalty::NonPaUni})
            options.weight(penalty) = prior + 30 * misfit;
        options.weight(Penalty::Flattening) = misfit;
    }

    Result score(const Problem& problem, const JobContext& job) {
        Evaluator evaluator(problem, makeRenderer(device_, job));
        Result result = resultOf(problem, evaluator);
        history_.push_back({static_cast<double>(++evaluations_), result.evaluation.objective,
                            result.evaluation.chi2 / result.evaluation.dof});
        result.outcome = Outcome::Running;
        result.evaluations = evaluations_;
        result.history = history_;
        return result;
    }

    /// Always against the real data, under their own weights.
    void show(const Problem& problem) {
        if (!publish_ && !history_.empty()) return;
        Problem shown{problem.options, {}, input_.observations};
        adoptParameters(problem, shown);
        Result result = score(shown, history_.empty() ? JobContext() : job_);
        if (publish_) publish_(std::move(result));
    }

    const Device& device_;
    JobContext& job_;
    const Publish<Result>& publish_;
    const Problem& input_;
    Problem problem_;
    std::vector<Rival> rivals_;
    std::optional<Problem> yardstick_; ///< A good earlier model, whose misfit sets the penalties.
    double radiusKm_;
    std::filesystem::path records_; ///< Empty for none.
    int fits_ = 0;
    std::int64_t evaluations_ = 0;
    std::vector<HistoryPoint> history_;
};

} // namespace

Result reconstruct(const Problem& problem, const Device& device, JobContext& job, const Publish<Result>& publish,
                   const ScanParams& scan, const Checkpoints& checkpoints) {
    requireNoLawByFacet(problem.model);
    Reconstruction reconstruction(problem, device, job, publish);
    Outcome outcome = Outcome::Converged;
    try {
        reconstruction.run(scan, checkpoints.folder);
    } catch (const Cancelled&) {
        outcome = Outcome::Stopped;
    }
    if (!checkpoints.outlast(outcome)) reconstruction.removeRecords();
    Result result = reconstruction.finish(outcome);
    warnOfFlags(result.evaluation.flags, job);
    return result;
}

} // namespace skybeam::asteroid
