#include "compute/asteroid/methods/fit/search.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {

Search::Search(Problem problem, double target, const Device& device, const JobContext& job, Publish<Result> publish,
               Moves moves)
    : problem_(std::move(problem)),
      parameters_(parametersOf(problem_)),
      publish_(std::move(publish)),
      evaluator_(problem_,
                 moves == Moves::One ? makePatchRenderer(makeRenderer(device, job_)) : makeRenderer(device, job_)),
      target_(target) {
    start(job);
}

Search::Search(Problem problem, std::unique_ptr<Renderer> renderer, const JobContext& job)
    : problem_(std::move(problem)),
      parameters_(parametersOf(problem_)),
      evaluator_(problem_, std::move(renderer)),
      target_(0) {
    start(job);
}

void Search::start(const JobContext& job) {
    for (const Parameter& parameter : parameters_) best_.push_back(parameter.param->value);
    // Stops count only from here, so that there is always a model to keep.
    const Evaluation first = evaluator_.evaluate(at(best_));
    job_ = job;
    bestObjective_ = first.objective;
    bestReducedChi2_ = first.chi2 / first.dof;
    steps_ = naturalSteps(problem_, parameters_, first.scene->surface.radiusKm);
    history_.push_back({1, bestObjective_, bestReducedChi2_});
}

const Problem& Search::at(const Point& point) {
    for (std::size_t i = 0; i < point.size(); ++i) parameters_[i].param->value = point[i];
    resolveTies(problem_);
    return problem_;
}

Evaluation Search::evaluate(const Point& point, Detail detail) {
    job_.throwIfStopped();
    if (bestObjective_ <= target_) throw TargetReached();
    Evaluation evaluation = evaluator_.evaluate(at(point), detail);
    note(point, evaluation);
    return evaluation;
}

void Search::evaluateAll(int count, const std::function<Point(int)>& pointAt, Detail detail,
                         const std::function<void(int, Evaluation)>& take) {
    const auto problemAt = [&](int k) -> const Problem& {
        job_.throwIfStopped();
        if (bestObjective_ <= target_) throw TargetReached();
        return at(pointAt(k));
    };
    evaluator_.evaluateAll(count, problemAt, detail, [&](int k, Evaluation evaluation) {
        note(pointAt(k), evaluation);
        take(k, std::move(evaluation));
    });
}

void Search::note(const Point& point, const Evaluation& evaluation) {
    ++evaluations_;
    if (evaluation.objective < bestObjective_) {
        bestObjective_ = evaluation.objective;
        bestReducedChi2_ = evaluation.chi2 / evaluation.dof;
        best_ = point;
    }
}

Point Search::legal(Point point) const {
    for (std::size_t i = 0; i < point.size(); ++i) {
        const Limits& limits = parameters_[i].limits;
        const double margin = limits.includesEnds ? 0 : 1e-3 * steps_[i];
        point[i] = std::min(std::max(point[i], limits.low + margin), limits.high - margin);
    }
    return point;
}

bool Search::useCheckpoints(const std::filesystem::path& folder, std::string_view method) {
    auto progress = checkpoint_.emplace(folder, best_, bestObjective_, method).read();
    if (!progress) return false;
    // Neither a stop nor the target may come between, or a worse model would take the place of the stored one.
    const JobContext job = std::exchange(job_, {});
    const Evaluation stored = evaluator_.evaluate(at(progress->values));
    job_ = job;
    ++evaluations_;
    if (!(stored.objective <= bestObjective_)) return false;
    best_ = std::move(progress->values);
    place_ = std::move(progress->place);
    bestObjective_ = stored.objective;
    bestReducedChi2_ = stored.chi2 / stored.dof;
    return true;
}

void Search::saveCheckpoint() const {
    if (checkpoint_) checkpoint_->write({best_, place_});
}

void Search::removeCheckpoint() const {
    if (checkpoint_) checkpoint_->remove();
}

void Search::report() {
    if (!(bestObjective_ < history_.back().objective)) return;
    history_.push_back({static_cast<double>(evaluations_), bestObjective_, bestReducedChi2_});
    if (checkpoint_) checkpoint_->offer({best_, place_});
    if (target_ > 0)
        job_.setProgress(history_.front().objective - bestObjective_, history_.front().objective - target_);
    if (publish_ && job_.snapshotDue()) publish_(result(Outcome::Running));
}

Result Search::finish(Outcome outcome) {
    job_ = JobContext();
    history_.push_back({static_cast<double>(evaluations_), bestObjective_, bestReducedChi2_});
    return result(outcome);
}

Result Search::result(Outcome outcome) {
    Result result = resultOf(at(best_), evaluator_);
    result.outcome = outcome;
    result.evaluations = evaluations_;
    result.history = history_;
    return result;
}

} // namespace skybeam::asteroid
