#pragma once

#include "compute/asteroid/formats/checkpoint.h"
#include "compute/asteroid/methods/score/parameters.h"
#include "compute/asteroid/methods/score/result.h"
#include "compute/numerics/least_squares.h"

namespace skybeam::asteroid {

using numerics::Point, numerics::Quadratic;

/// What all methods of fitting share: the objective as a function of the free parameters, and the best point so far.
class Search final : public numerics::Objective {
public:
    /// Thrown by `evaluate` when the objective is low enough.
    struct TargetReached : std::exception {};

    /// How many parameters change from one evaluation to the next.
    enum class Moves { Many, One };

    Search(Problem problem, double target, const Device& device, const JobContext& job, Publish<Result> publish,
           Moves moves = Moves::Many);
    /// With a renderer that somebody else has chosen, and that stops by its own job.
    Search(Problem problem, std::unique_ptr<Renderer> renderer, const JobContext& job);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    [[nodiscard]] const std::vector<Parameter>& parameters() const { return parameters_; }
    [[nodiscard]] const std::vector<double>& steps() const override { return steps_; }
    [[nodiscard]] const Evaluator& evaluator() const { return evaluator_; }
    [[nodiscard]] const Point& best() const override { return best_; }
    [[nodiscard]] std::int64_t evaluations() const { return evaluations_; }
    [[nodiscard]] double bestObjective() const override { return bestObjective_; }

    /// The problem with these values. The next call changes it.
    const Problem& at(const Point& point);
    Evaluation evaluate(const Point& point, Detail detail = Detail::Score);
    /// As a batch. `take` gets the evaluations in order.
    void evaluateAll(int count, const std::function<Point(int)>& pointAt, Detail detail,
                     const std::function<void(int, Evaluation)>& take);
    double objective(const Point& point) override { return evaluate(point).objective; }
    [[nodiscard]] Point legal(Point point) const override;

    /// Continues from what an earlier run of this very fit has left in the folder, and from now on keeps its own best
    /// point there. Returns whether there was such a run.
    bool useCheckpoints(const std::filesystem::path& folder, std::string_view method = {});
    /// Where the method stands, which checkpoints keep beside the best point.
    [[nodiscard]] const std::vector<double>& place() const { return place_; }
    void setPlace(std::vector<double> place) { place_ = std::move(place); }
    void saveCheckpoint() const;
    void removeCheckpoint() const;
    /// Notes the best point in the history, and shows it to whoever watches.
    void report() override;
    /// The result at the best point, even after a stop.
    Result finish(Outcome outcome);

private:
    void start(const JobContext& job);
    Result result(Outcome outcome);
    void note(const Point& point, const Evaluation& evaluation);

    Problem problem_;
    std::vector<Parameter> parameters_;
    JobContext job_;
    Publish<Result> publish_;
    Evaluator evaluator_;
    double target_;
    std::vector<double> steps_;
    Point best_;
    double bestObjective_ = 0;
    double bestReducedChi2_ = 0;
    std::int64_t evaluations_ = 1;
    std::vector<HistoryPoint> history_;
    std::optional<Checkpoint> checkpoint_;
    std::vector<double> place_;
};

/// Takes differences over `reach` natural steps, which smooth out the jumps of single sky pixels.
Quadratic approximate(Search& search, const Point& point, double reach);

// Each ends when it stops gaining more than the share `tolerance` of the objective, and leaves its result in the
// search.

/// Levenberg and Marquardt's method on numerical derivatives, for up to some tens of parameters.
void fitLeastSquares(Search& search, double tolerance, int maxIterations = 200);
/// Limited-memory BFGS on adjoint derivatives, from smooth changes of the surface to fine ones.
void fitQuasiNewton(Search& search, double tolerance, int maxIterationsPerStage = 400);
/// SHAPE's own method, under the par file's steps, tolerances and limits.
Outcome fitSequentially(Search& search, const JobContext& job);
/// The one of the first two that suits the problem, and then a polish.
void fitAllTogether(Search& search, double tolerance);

} // namespace skybeam::asteroid
