#pragma once

#include "compute/asteroid/kernels/renderer.h"
#include "compute/asteroid/methods/score/penalties.h"
#include "compute/asteroid/methods/score/scene_builder.h"
#include "compute/numerics/spline.h"

namespace skybeam::asteroid {

struct FrameScore {
    double chi2 = 0;
    double dof = 0;
    double calfact = 1;
    EchoSums sums;
    Pixels modelKm2;        ///< Cropped and uncalibrated; only on request.
    FramePictures onDevice; ///< Only on request, and only from a GPU that feeds views.
};

/// Intensities are in units of the Sun's at 1 AU, and the model's are uncalibrated.
struct CurveScore {
    double calfact = 1;
    std::vector<double> calculated; ///< At the calculation epochs.
    std::vector<double> modelled;   ///< At the data's.
};

struct SetScore {
    double chi2 = 0;
    double dof = 0;
    std::vector<FrameScore> frames;
    CurveScore curve;
};

struct Evaluation {
    double objective = 0; ///< Infinite if it cannot be worked out.
    double chi2 = 0;
    double dof = 0;
    std::vector<SetScore> sets;
    std::vector<OccultationScore> occultations;
    std::vector<PenaltyValue> penalties;
    Flags flags;
    std::shared_ptr<const Scene> scene;
    std::vector<Vec3> vertexGradient; ///< Of the objective; only on request.
    Device viewsDevice;               ///< Where further pictures of it are to be drawn.
};

enum class Detail { Score, Images, Pictures, Gradient };

/// A lightcurve's data as intensities, and its times at the asteroid.
struct CurveData {
    std::vector<double> epochs; ///< As in its SetPlan.
    numerics::Spline spline;
    std::vector<double> jds; ///< Each point's views in turn.
    std::vector<double> intensities;
    std::vector<double> weights; ///< One over the variance.
};

double intensityOf(double magnitude, double sunMagnitude);
double magnitudeOf(double intensity, double sunMagnitude);

/// Works out SHAPE's objective for problems that differ only in their parameters' values.
class Evaluator {
public:
    Evaluator(const Problem& problem, std::unique_ptr<Renderer> renderer);

    void setRenderer(std::unique_ptr<Renderer> renderer) { renderer_ = std::move(renderer); }

    /// Ties must be resolved.
    Evaluation evaluate(const Problem& problem, Detail detail = Detail::Score);
    /// Scores so many problems, or gives their images too. A GPU draws several in each launch. `problemAt` may be
    /// asked for each twice, and `take` gets the evaluations in order.
    void evaluateAll(int count, const std::function<const Problem&(int)>& problemAt, Detail detail,
                     const std::function<void(int, Evaluation)>& take);

    [[nodiscard]] const SceneBuilder& scenes() const { return scenes_; }
    [[nodiscard]] const CurveData& curve(int set) const { return curves_[set]; }

private:
    Evaluation withScene(const Problem& problem);
    /// Turns what has been drawn into scores, and finishes any gradient.
    void complete(const Problem& problem, Rendering drawn, SurfaceGradient* gradient, Evaluation& result);
    /// Fills the derivatives of chi-square with respect to the set's share of `lightKm2`.
    void scoreCurve(const Problem& problem, int set, const std::vector<double>& lightKm2, SetScore& score,
                    std::vector<double>& slopes) const;

    SceneBuilder scenes_;
    std::vector<CurveData> curves_;
    std::unique_ptr<Renderer> renderer_;
    std::shared_ptr<const Scene> lastScene_;
};

/// Writes the solved calibration factors into the observations.
void adoptCalfacts(const Evaluation& evaluation, Observations& observations);

} // namespace skybeam::asteroid
